//! The bookmaker, who pays on effective power alone, learns from each win, and caps what a bet can pay.
//!
//! In town it remembers each robot for the season. Without one it learnt a whole stable, and forgot it overnight.

use super::edge::{self, Factor, Spot, Stance};
use super::fighter::{Fighter, Hour};
use crate::domain::decide::Situation;
use crate::domain::event::Place;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::{Benefit, CareerRules, Effect, Rules};
use crate::domain::units::{Money, Rate};
use crate::domain::world::World;

impl World {
    /// A robot as it fights by day, whoever owns it.
    pub fn day_fighter<'a>(&self, rules: &Rules, career: &'a CareerRules, robot: &'a Robot) -> Fighter<'a> {
        let owner = self.players.iter().find(|player| player.robot(robot.id).is_some());
        let team = owner.map(Player::team).unwrap_or_default();
        Fighter::new(robot, team, &self.record_of(rules, owner), Hour::Day, career)
    }

    pub fn is_on_a_card(&self, robot: &Robot) -> bool {
        self.robots().any(|(other, place)| other.id == robot.id && matches!(place, Place::Card(_)))
    }
}

/// A fight by day, as the book takes it.
pub struct DayFight<'a> {
    rules: &'a Rules,
    career: &'a CareerRules,
    own: Fighter<'a>,
    other: Fighter<'a>,
    spot: Spot,
    /// The wins that the book has learnt from, after all that slows it.
    wins_seen: Rate,
    cap: Money,
}

impl<'a> DayFight<'a> {
    /// `None` outside a Career.
    pub fn new(
        situation: Situation<'a>,
        robot: &'a Robot,
        opponent: &'a Robot,
        in_tournament: bool,
    ) -> Option<Self> {
        let Situation { world, rules, me, .. } = situation;
        let career = rules.career.as_deref()?;
        let [own, other] = [robot, opponent].map(|robot| world.day_fighter(rules, career, robot));

        let (perks, pace) = (me.perks(rules), own.product_of(Effect::SlowBook));
        let (wins, pace) = match &career.town {
            Some(town) => {
                let pace = pace.times_down(perks.sum(Benefit::SlowBook).complement());
                (robot.fame, pace.max(town.slowest_book))
            }
            None => (me.today.wins, pace),
        };
        let cap = world.cap_of_bout(opponent.id).unwrap_or(career.book.cap);
        Some(Self {
            rules,
            career,
            spot: Spot { in_tournament, ..Spot::default() },
            wins_seen: Rate::whole(wins.into()).times_down(pace),
            cap: perks.raise(Benefit::BookCap, cap).times_down(own.product_of(Effect::RaiseCap)),
            own,
            other,
        })
    }

    fn stances(&self) -> [Stance<'_>; 2] {
        [Stance::alone(&self.own, self.spot), Stance::alone(&self.other, self.spot)]
    }

    /// The reasons for each robot's fighting power: the player's, then the opponent's.
    pub fn factors(&self) -> [Vec<Factor>; 2] {
        let [own, other] = self.stances();
        [edge::factors(self.career, &own, &other), edge::factors(self.career, &other, &own)]
    }

    pub fn matchup(&self) -> Matchup<'a> {
        let [own, other] = self.stances();
        let edges = [edge::product(self.career, &own, &other), edge::product(self.career, &other, &own)];
        let learns_in = Rate::whole(self.career.book.learns_in.into());
        Matchup::new(self.rules, self.own.robot, self.other.robot)
            .with_edges(edges)
            .with_wear_share(self.own.product_of(Effect::SoftenWear))
            .with_book(self.wins_seen.min(learns_in), learns_in, self.cap)
    }
}

/// Outside tournaments the book takes one bet a day on each opponent, and everywhere it caps the payout.
pub fn check_bet(me: &Player, matchup: &Matchup, bet: Money, in_tournament: bool) -> Result<(), Refusal> {
    let opponent = matchup.opponent;
    let is_first = in_tournament || !me.stable.bet_on_today.contains(&opponent.id);
    ensure(is_first, || Refusal::AlreadyBet { name: opponent.name.clone() })?;
    match matchup.payout_cap() {
        Some(cap) if matchup.payout(bet) > cap => {
            Err(Refusal::OverBookCap { cap, most: matchup.most_bet_under_cap() })
        }
        _ => Ok(()),
    }
}
