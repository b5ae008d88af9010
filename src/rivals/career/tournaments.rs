//! Playing a tournament against its live table.

use super::Manager;
use super::bets::Wager;
use super::day::Prospect;
use crate::domain::command::{Command, Funds};
use crate::domain::math::digest;
use crate::domain::rules::Rarity;
use crate::domain::tournament::table::Contender;
use crate::domain::tournament::{Attempt, Edition, Points, scoring};
use crate::domain::units::Money;
use crate::rivals::estimate::{Chance, Dollars, Rough, best};
use crate::rivals::rolls::Topic;

/// What another stable makes of an attempt on average, and the spread of that, in the tournament's `scale`.
const USUAL_ATTEMPT: f64 = 0.9;
const ATTEMPT_SPREAD: f64 = 0.9;
/// That a stable which has not entered still will, as the day begins.
const MAY_ENTER: Chance = 0.65;
/// What a prize gadget is worth, as a share of its price in the shop.
const PRIZE_GADGET: f64 = 0.45;
/// It looks no further ahead than this many attempts.
const HORIZON: u32 = 8;

/// Where another stable is likely to finish.
struct Forecast {
    takes_part: Chance,
    score: f64,
    spread: f64,
}

impl Forecast {
    fn beats(&self, score: f64) -> Chance {
        let lead = (self.score - score) / self.spread;
        self.takes_part * (0.5 + 0.5 * lead / (1.4 + lead * lead).sqrt())
    }
}

/// The others in a tournament, and what each place is worth.
struct Field {
    others: Vec<Forecast>,
    prizes: Vec<Dollars>,
}

impl Field {
    fn prize_for(&self, score: Points) -> Dollars {
        if score <= Points::ZERO || self.prizes.is_empty() {
            return 0.0;
        }
        let mut places = vec![0.0; self.prizes.len()];
        places[0] = 1.0;
        for beats in self.others.iter().map(|other| other.beats(score.rough())) {
            let mut pushed_down = 0.0;
            for chance in &mut places {
                (*chance, pushed_down) = (*chance * (1.0 - beats) + pushed_down, *chance * beats);
            }
        }
        places.iter().zip(&self.prizes).map(|(chance, prize)| chance * prize).sum()
    }
}

impl<'a> Manager<'a> {
    pub(super) fn attempt(&self) -> Option<Prospect> {
        let fancies = |edition: &&Edition| {
            let roll = self.planner.rolls.today(Topic::Entry, digest(edition.rules.id.as_str().bytes()));
            roll < self.method.habits.contests && self.view.attempts_left(edition) > 0
        };
        best(self.view.editions().iter().filter(fancies).filter_map(|edition| self.attempt_in(edition)))
    }

    fn field(&self, edition: &Edition) -> Field {
        let (rules, table) = (&edition.rules, self.view.table(edition));
        let (scale, actions_left) = (rules.scale.rough(), self.view.actions_left());
        let day_left = f64::from(actions_left) / f64::from(self.rules.clock.ticks_per_day);
        let that_count = (f64::from(rules.marks_that_count()) / f64::from(rules.attempts)).min(1.0).sqrt();
        let forecast = |player| {
            let row = table.iter().find(|row| row.who == Contender::Player(player));
            let left =
                f64::from(rules.attempts.saturating_sub(row.map_or(0, |row| row.counted)).min(actions_left));
            Forecast {
                takes_part: if row.is_some() { 1.0 } else { MAY_ENTER * day_left * day_left },
                score: row.map_or(0.0, |row| row.score.rough()) + scale * USUAL_ATTEMPT * left * that_count,
                spread: 1.0 + scale * ATTEMPT_SPREAD * (left * that_count).sqrt(),
            }
        };
        let gadget = PRIZE_GADGET * self.career.shop.prices.of(Rarity::Uncommon).rough();
        let with_gadget = |(place, prize): (u32, &Money)| {
            prize.rough() + if place < self.career.finds.prize_places { gadget } else { 0.0 }
        };
        Field {
            others: self.view.others().map(|other| forecast(other.id)).collect(),
            prizes: (0..).zip(&rules.prizes).map(with_gadget).collect(),
        }
    }

    fn attempt_in(&self, edition: &'a Edition) -> Option<Prospect> {
        let (rules, entry) = (&edition.rules, self.view.my_entry(edition));
        let left = self.view.attempts_left(edition).min(self.view.actions_left()).min(HORIZON);
        // The careless start late, when the book has learnt and its odds score less.
        let slack = f64::from(self.view.actions_left().saturating_sub(left + 1));
        let delay = self.planner.rolls.today(Topic::Start, 0) * (1.0 - self.method.habits.skill);
        let fee = if entry.is_some() { 0.0 } else { rules.fee.rough() };
        let has_time = entry.is_some() || left >= rules.min_attempts;
        if slack * delay > 1.5 || !has_time || self.funds() < 3.0 * fee {
            return None;
        }

        let today = entry.map_or(&[][..], |entry| entry.today(self.view.day()));
        let field = self.field(edition);
        let has_qualified = today.len() >= rules.min_attempts as usize;
        let as_it_stands =
            entry.filter(|_| has_qualified).map_or(0.0, |entry| field.prize_for(entry.total()));
        let is_allowed = |wager: &Wager| {
            let opponent = Some(wager.matchup.opponent.id);
            wager.matchup.robot.condition() >= rules.min_condition
                && scoring::admit(rules, today, opponent, Default::default()).is_ok()
        };
        let weighed = |wager: Wager<'a>| {
            let roll = self.planner.rolls.today(Topic::Odds, wager.matchup.opponent.id.0.into());
            let prize =
                expected_prize(edition, today, &wager, left, &field) * self.planner.misjudged(roll, 0.5);
            (wager, (prize - as_it_stands - fee) / f64::from(left) + wager.gain)
        };
        let (wager, gain) =
            best(self.wagers(edition.card.iter(), true).into_iter().filter(is_allowed).map(weighed))?;
        let entering = entry.is_none().then_some(Command::Enter { tournament: rules.id });
        let commands = entering.into_iter().chain([self.fight(&wager, Some(rules.id))]);
        Some((self.paying(fee + wager.stake, commands), gain))
    }
}

/// If all the attempts that are left were made at these odds.
fn expected_prize(edition: &Edition, today: &[Attempt], wager: &Wager, left: u32, field: &Field) -> Dollars {
    let (rules, stake) = (&edition.rules, Money::whole(100));
    let points = scoring::points(rules, stake, wager.matchup.payout(stake), Funds::Cash);
    let mut marks: Vec<Points> = today.iter().map(|attempt| attempt.points).collect();
    let chance = wager.chance.min(0.99);
    let mut of_so_many_wins: Chance = (0..left).map(|_| 1.0 - chance).product();
    let mut prize = 0.0;
    for wins in 0..=left {
        let score = scoring::best_of(&mut marks, rules.marks_that_count() as usize, rules.combine);
        prize += of_so_many_wins * field.prize_for(score);
        marks.push(points);
        of_so_many_wins *= chance / (1.0 - chance) * f64::from(left - wins) / f64::from(wins + 1);
    }
    prize
}
