//! Playing a tournament against its live table.

use super::{Manager, Plan, Walker};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::command::{Command, Funds};
use crate::domain::robots::Matchup;
use crate::domain::robots::fight::least_bet;
use crate::domain::tournament::table::Contender;
use crate::domain::tournament::{Attempt, Edition, Points, scoring};
use crate::domain::units::Money;
use crate::rivals::estimate::{Chance, Dollars, Rough};

/// What another stable makes of an attempt on average, and the spread of that, in the tournament's `scale`.
const USUAL_ATTEMPT: f64 = 0.9;
const ATTEMPT_SPREAD: f64 = 0.9;
/// That a stable which has not entered still will.
const MAY_ENTER: Chance = 0.4;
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

impl Manager<'_> {
    pub(super) fn has_attempts_left(&self, edition: &Edition) -> bool {
        self.view.has_entered(edition) && self.view.attempts_left(edition) > 0
    }
}

impl Walker<'_, '_> {
    /// Who has come in an earlier row has made every attempt. The others may come still.
    fn field(&self, edition: &Edition, prize: Option<OwnedGadget>) -> Field {
        let (rules, table) = (&edition.rules, self.view.table(edition));
        let counting = f64::from(rules.marks_that_count() * rules.attempts).sqrt() * rules.scale.rough();
        let forecast = |player| match table.iter().find(|row| row.who == Contender::Player(player)) {
            Some(row) => Forecast { takes_part: 1.0, score: row.score.rough(), spread: 1.0 },
            None => Forecast {
                takes_part: MAY_ENTER,
                score: USUAL_ATTEMPT * counting,
                spread: 1.0 + ATTEMPT_SPREAD * (counting * rules.scale.rough()).sqrt(),
            },
        };
        let mut prizes: Vec<Dollars> = rules.prizes.iter().map(|prize| prize.rough()).collect();
        if let Some((first, gadget)) = prizes.first_mut().zip(prize) {
            *first += self.in_dollars(self.shelf.gain_from(gadget));
        }
        Field { others: self.view.others().map(|other| forecast(other.id)).collect(), prizes }
    }

    /// Its next attempt, with the gain of all that are left.
    pub(super) fn attempt(&self, stop: &Stop) -> Option<Plan> {
        let Stock::Tournament { tournament, prize } = stop.stock else { return None };
        let edition = self.view.edition(tournament)?;
        let (rules, entry) = (&edition.rules, self.view.my_entry(edition));
        let left = self.view.attempts_left(edition).min(HORIZON);
        let bet = least_bet(self.me, self.rules, Funds::Cash);
        let fee = if entry.is_some() { Money::ZERO } else { rules.fee };
        if left == 0 || fee + bet > self.me.cash {
            return None;
        }

        let today = entry.map_or(&[][..], |entry| entry.today(self.view.day()));
        let field = self.field(edition, prize);
        let has_qualified = today.len() >= rules.min_attempts as usize;
        let as_it_stands =
            entry.filter(|_| has_qualified).map_or(0.0, |entry| field.prize_for(entry.total()));
        let is_allowed = |matchup: &Matchup| {
            matchup.robot.condition() >= rules.min_condition
                && scoring::admit(rules, today, Some(matchup.opponent.id), Default::default()).is_ok()
        };
        let trying = |matchup: Matchup| {
            let prize = expected_prize(edition, today, &matchup, left, &field);
            let gain = prize - as_it_stands - fee.rough() - f64::from(left) * self.cost_of_its_wear(&matchup);
            let (robot, opponent) = (matchup.robot.id, matchup.opponent.id);
            let fight =
                Command::Fight { robot, opponent, bet, tournament: Some(tournament), funds: Funds::Cash };
            let entering = entry.is_none().then_some(Command::Enter { tournament });
            Plan { commands: entering.into_iter().chain([fight]).collect(), gain, cost: fee.rough() }
        };
        Plan::best(self.matchups(&edition.card, true).into_iter().filter(is_allowed).map(trying))
    }
}

/// If all the attempts that are left were made at these odds.
fn expected_prize(
    edition: &Edition,
    today: &[Attempt],
    matchup: &Matchup,
    left: u32,
    field: &Field,
) -> Dollars {
    let (rules, stake) = (&edition.rules, Money::whole(100));
    let points = scoring::points(rules, stake, matchup.payout(stake), Funds::Cash);
    let mut marks: Vec<Points> = today.iter().map(|attempt| attempt.points).collect();
    let chance = matchup.rough().min(0.99);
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
