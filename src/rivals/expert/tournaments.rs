//! An expert plays its tournaments last, and takes the odds that the live table asks for.

use arrayvec::ArrayVec;

use super::Expert;
use crate::domain::command::Command;
use crate::domain::rules::{Scoring, TournamentRules};
use crate::domain::sorting::Arrange;
use crate::domain::tournament::{Edition, Entrant};
use crate::rivals::contests::{Agenda, mean_prize};
use crate::rivals::estimate::{Chance, Dollars, Rough, best, exp};
use crate::rivals::odds::{STEADY, points_at, suited_to};

/// It starts once no more than this share of the day can be spared.
const LATE: f64 = 0.08;
/// What another entrant is expected to score, as a share of a day on which every place is filled at the usual odds.
const PAR: f64 = 0.9;
/// How far off that guess may be, as a share of it.
const DOUBT: f64 = 0.2;
/// Where steady wins count, its best robot must be this likely to beat the weakest on the card.
const LEAST_CHANCE: Chance = 0.7;
/// The most entrants, places or robots that it weighs, so that a large city is no slower.
const MOST: usize = 12;

/// The score on which another entrant is likely to end.
struct Forecast {
    score: f64,
    doubt: f64,
}

impl Expert<'_, '_> {
    pub(super) fn enter(&self) -> Option<Command> {
        self.planner.enter(|edition| self.wants_to_enter(edition))
    }

    fn wants_to_enter(&self, edition: &Edition) -> bool {
        let (planner, rules) = (self.planner, &edition.rules);
        let entrants = edition.entrant_count();
        let has_an_open_place = self.expertise.fills_places && entrants <= rules.prizes.len();
        // Several days of it take most of the time that there is, so that needs a thin field.
        if edition.days.len() > 1 {
            let is_past_noon = 2 * planner.view.left_today().0 <= planner.rules.clock.day_length().0;
            let is_thin = (entrants as f64) < self.expertise.thin_field * rules.prizes.len() as f64;
            return is_thin || (has_an_open_place && is_past_noon && self.farms(rules));
        }
        let (Some(champion), Some((_, closes))) =
            (planner.champion(), edition.hours(planner.rules, planner.view.day()))
        else {
            return false;
        };
        // By waiting, it sees the field before it pays.
        let needs = rules.fight_seconds.rough() * f64::from(rules.attempts.max(2 * rules.min_attempts));
        let is_time =
            (closes - planner.now).rough() <= 1.2 * needs + 2.0 * planner.rules.yard.seconds.rough();
        let suited = suited_to(rules);
        let is_a_match =
            || edition.card.iter().any(|opponent| planner.chance(champion, opponent) >= LEAST_CHANCE);
        let cost = rules.fee.rough() + f64::from(rules.attempts) * planner.wear_cost(champion, suited);
        is_time && (suited < STEADY || has_an_open_place || is_a_match()) && mean_prize(edition) > cost
    }

    /// Whether it means to do no more than qualify each day.
    pub fn farms(&self, rules: &TournamentRules) -> bool {
        rules.days_add_up && self.expertise.fills_places && self.expertise.thin_field == 0.0
    }

    pub(super) fn compete(&self, agenda: &Agenda) -> Option<Command> {
        let is_late = agenda.spare.rough() <= LATE * self.planner.rules.clock.day_length().rough();
        is_late.then(|| self.planner.compete(agenda))?
    }

    /// Whether the table tells what to aim for: a few attempts count, and it all ends today.
    pub fn can_read_table(&self, edition: &Edition) -> bool {
        let rules = &edition.rules;
        matches!(rules.scoring, Scoring::Best | Scoring::Percentile)
            && suited_to(rules) < STEADY
            && rules.marks_that_count() as usize <= MOST
            && edition.days.last() == Some(&self.planner.view.day())
    }

    /// The chance on the card that, taken in every attempt left, promises most prize money less wear.
    /// `None` once stopping promises more.
    pub fn aim(&self, edition: &Edition, entrant: &Entrant, left: u32) -> Option<Chance> {
        let (planner, rules) = (self.planner, &edition.rules);
        let today = entrant.today(planner.view.day());
        let places = rules.marks_that_count() as usize;
        let mut marks: Vec<f64> = today.iter().map(|attempt| attempt.points.rough()).collect();
        marks.resize(marks.len().max(places), 0.0);
        marks.arrange_by(|a, b| b.total_cmp(a));
        marks.truncate(places);
        let forecasts = self.forecasts(edition);
        let score = entrant.total().rough();

        let promise = |chance: Chance| {
            let points = points_at(rules, chance);
            let (mut score, mut prize, mut of_more) = (score, 0.0, 1.0);
            let mut of_exactly = (0..left).fold(1.0, |all_lost, _| all_lost * (1.0 - chance));
            for (wins, replaced) in (0..left).zip(marks.iter().rev()) {
                prize += of_exactly * likely_prize(rules, &forecasts, score);
                of_more -= of_exactly;
                of_exactly *= f64::from(left - wins) / f64::from(wins + 1) * chance / (1.0 - chance);
                score += (points - replaced).max(0.0);
            }
            prize + of_more * likely_prize(rules, &forecasts, score)
        };
        let robots = planner.fighters().take(MOST);
        let pairs = robots.flat_map(|robot| edition.card.iter().map(move |opponent| (robot, opponent)));
        let (chance, promised) =
            best(pairs.filter(|(_, opponent)| !opponent.is_wreck()).map(|(robot, opponent)| {
                let chance = planner.chance(robot, opponent).clamp(0.01, 0.99);
                (chance, promise(chance) - f64::from(left) * planner.wear_cost(robot, chance))
            }))
            .unwrap_or((suited_to(rules), f64::INFINITY));
        let has_qualified = today.len() >= rules.min_attempts as usize;
        (!has_qualified || promised > likely_prize(rules, &forecasts, score)).then_some(chance)
    }

    /// Those of the strongest other entrants.
    fn forecasts(&self, edition: &Edition) -> ArrayVec<Forecast, MOST> {
        let (planner, rules) = (self.planner, &edition.rules);
        let par = PAR * f64::from(rules.marks_that_count()) * points_at(rules, suited_to(rules));
        let fights_in_time = (edition.closes_at - planner.now).rough() / rules.fight_seconds.rough().max(1.0);
        let others = planner.view.entrants(edition).into_iter().filter(|&(other, _)| other != planner.me.id);
        let mut all: Vec<Forecast> = others
            .map(|(other, left)| {
                let to_come = f64::from(left).min(fights_in_time) / f64::from(rules.attempts);
                let score = edition.total_of(other).unwrap_or_default().rough();
                let doubt = (DOUBT * par * to_come.sqrt()).max(1.0);
                Forecast { score: score + to_come.sqrt() * (par - score).max(0.1 * par), doubt }
            })
            .collect();
        all.arrange_by(|a, b| b.score.total_cmp(&a.score));
        all.into_iter().take(MOST).collect()
    }
}

/// The prize of the place that this score is likely to take.
fn likely_prize(rules: &TournamentRules, others: &[Forecast], score: f64) -> Dollars {
    if score < rules.min_score.rough() {
        return 0.0;
    }
    let ahead: f64 =
        others.iter().map(|other| 1.0 / (1.0 + exp((score - other.score - 1.0) / other.doubt))).sum();
    let prize = |place: usize| rules.prizes.get(place).map_or(0.0, |prize| prize.rough());
    let (place, toward_next) = (ahead as usize, ahead.fract());
    prize(place) * (1.0 - toward_next) + prize(place + 1) * toward_next
}
