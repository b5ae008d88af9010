//! Fights: fair odds, a bet, and wear.

use super::sponsor::{self, Sponsorship};
use super::{Matchup, Robot};
use crate::domain::career::book::{self, DayFight};
use crate::domain::career::town::bookmaker;
use crate::domain::command::Funds;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, Fight};
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::limits;
use crate::domain::player::Player;
use crate::domain::quests::{self, FightResult};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::Rules;
use crate::domain::tournament::entry::{self, AttemptTerms};
use crate::domain::units::{Money, Rate, Wear};

pub struct Challenge {
    pub robot: RobotId,
    pub opponent: RobotId,
    pub bet: Money,
    pub tournament: Option<TournamentId>,
    pub funds: Funds,
}

#[derive(Debug, Clone)]
pub struct FightTerms<'a> {
    pub matchup: Matchup<'a>,
    pub bet: Money,
    pub funds: Funds,
    pub chance: Rate,
    pub payout: Money,
    pub sponsorship: Option<Sponsorship>,
    pub attempt: Option<AttemptTerms<'a>>,
}

/// The smallest bet: the rules' minimum, or all there is if that is less.
pub fn least_bet(me: &Player, rules: &Rules, funds: Funds) -> Money {
    rules.fight.min_bet.min(me.funds(funds, rules))
}

/// The largest bet that a player's funds and own caps allow.
pub fn most_bet(me: &Player, rules: &Rules, funds: Funds) -> Money {
    limits::on_stakes(funds)
        .iter()
        .map(|&limit| me.left_under(limit))
        .fold(me.funds(funds, rules), Money::min)
}

/// In a Career, with both robots' edges and under its book.
pub fn matchup<'a>(
    situation: Situation<'a>,
    robot: &'a Robot,
    opponent: &'a Robot,
    in_tournament: bool,
) -> Matchup<'a> {
    match DayFight::new(situation, robot, opponent, in_tournament) {
        Some(fight) => fight.matchup(),
        None => Matchup::new(situation.rules, robot, opponent),
    }
}

pub fn quote(situation: Situation, challenge: Challenge) -> Result<Quote, Refusal> {
    let Situation { rules, me, .. } = situation;
    let Challenge { bet, funds, .. } = challenge;
    let robot = situation.my_idle_robot(challenge.robot)?;
    let opponent = situation.robot(challenge.opponent)?;
    ensure(me.robot(opponent.id).is_none(), || Refusal::OwnRobot { name: opponent.name.clone() })?;
    for fighter in [robot, opponent] {
        ensure(!fighter.is_wreck(), || Refusal::Wreck { name: fighter.name.clone() })?;
    }
    if me.stable.call.is_some() {
        bookmaker::check_fight(situation, &challenge, opponent)?;
    }
    let matchup = matchup(situation, robot, opponent, challenge.tournament.is_some());
    let payout = matchup.payout(bet);
    let attempt = challenge.tournament.map(|id| entry::quote_attempt(situation, id, matchup)).transpose()?;
    check_stake(me, rules, funds, bet)?;
    book::check_bet(me, &matchup, bet, attempt.is_some())?;
    let chance = matchup.chance();
    let sponsorship = if funds.is_cash() { sponsor::back(me, rules, matchup, bet) } else { None };
    me.make_room_for(payout - bet + sponsorship.map_or(Money::ZERO, |backed| backed.purse))?;
    Ok(Quote {
        seconds: attempt.as_ref().map_or(rules.fight.seconds, |attempt| attempt.rules.fight_seconds),
        cost: if funds.is_cash() { bet } else { Money::ZERO },
        terms: Terms::Fight(FightTerms { matchup, bet, funds, chance, payout, sponsorship, attempt }),
    })
}

pub fn check_stake(me: &Player, rules: &Rules, funds: Funds, bet: Money) -> Result<(), Refusal> {
    let (has, least) = (me.funds(funds, rules), least_bet(me, rules, funds));
    ensure(bet.is_positive(), || Refusal::NotPositive)?;
    ensure(bet <= has, || Refusal::short_of(funds, bet, has))?;
    ensure(bet >= least, || Refusal::BetTooSmall { least })?;
    limits::on_stakes(funds).iter().try_for_each(|&limit| me.stay_under(limit, bet))
}

/// What getting `prize`, or not, came to beyond its expected value.
pub fn luck(prize: Money, chance: Rate, got_it: bool) -> Money {
    (if got_it { prize } else { Money::ZERO }) - prize.times_down(chance)
}

impl FightTerms<'_> {
    /// The cash that a win brings back. Of a stake that is not cash, only the gain is paid.
    pub fn paid_on_a_win(&self) -> Money {
        if self.funds.is_cash() { self.payout } else { self.payout - self.bet }
    }

    /// Gives whether it was won, and the wear.
    pub fn resolve(&self, situation: Situation, dice: &mut dyn Dice, out: &mut Vec<Event>) -> (bool, Wear) {
        let Situation { world, rules, me, .. } = situation;
        let Self { matchup, bet, funds, chance, .. } = *self;
        let Matchup { robot, opponent, .. } = matchup;
        dice.select(Purpose::Fight, me.id.0.into(), me.draws.fights.into());
        let won = dice.chance(chance);
        let wear = matchup.wear(dice.unit());
        let if_won = |amount| if won { amount } else { Money::ZERO };
        out.push(Event::Fought(Fight {
            player: me.id,
            robot: robot.id,
            name: robot.name.clone(),
            opponent: opponent.id,
            opponent_name: opponent.name.clone(),
            maker: opponent.maker,
            funds,
            bet,
            chance,
            won,
            payout: if_won(self.payout),
            paid: if_won(self.paid_on_a_win()),
            wear,
            luck: luck(self.paid_on_a_win(), chance, won),
        }));
        if won && bet.is_positive() && rules.town().is_some() {
            out.push(Event::BookLearnt {
                player: me.id,
                robot: robot.id,
                fame: robot.fame.saturating_add(1),
            });
        }
        if let Some(Sponsorship { purse }) = self.sponsorship {
            let luck = luck(purse, chance, won);
            out.push(Event::BoutFought { player: me.id, target: opponent.id, purse: if_won(purse), luck });
        }
        let result = FightResult { robot, opponent, won, is_attempt: self.attempt.is_some() };
        let quests_met = quests::reward(&world.quests, rules, me, &result, out);
        if let Some(attempt) = &self.attempt {
            out.push(attempt.record(situation, opponent, funds, bet, if_won(self.payout), quests_met));
        }
        (won, wear)
    }
}
