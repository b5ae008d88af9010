//! The odds to look for in a tournament: those that suit its format, and the player's place in it.

use std::f64::consts::LN_2;

use super::estimate::{Chance, Rough, exp, ln};
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::rules::{Scoring, TournamentRules};
use crate::domain::tournament::{Attempt, Edition, Entrant, Points};

/// Shorter odds than these are rarely on a card.
const SUREST: Chance = 0.9;
/// Where nearly every attempt counts, steady wins beat long shots.
pub const STEADY: Chance = 0.6;

/// The chance at which the wins to be expected just fill the places that count.
pub fn suited_to(rules: &TournamentRules) -> Chance {
    match rules.scoring {
        Scoring::Segments => 0.8,
        _ => (f64::from(places(rules)) / f64::from(rules.attempts)).min(SUREST),
    }
}

fn places(rules: &TournamentRules) -> u32 {
    rules.marks_that_count().min(rules.attempts)
}

pub fn points_at(rules: &TournamentRules, chance: Chance) -> f64 {
    rules.scale.rough() * ln(1.0 / chance + 1.0) / LN_2
}

/// The best chance at which a win still scores this much.
fn chance_for(rules: &TournamentRules, points: f64) -> Chance {
    1.0 / (exp(points * LN_2 / rules.scale.rough()) - 1.0).max(1.0)
}

/// The lowest of the marks that count, once every place is filled.
fn weakest_mark(today: &[Attempt], places: u32) -> Points {
    let marks = || today.iter().map(|attempt| attempt.points);
    let counts = |mark: &Points| marks().filter(|other| other > mark).count() < places as usize;
    marks().filter(counts).min().unwrap_or_default()
}

impl Planner<'_> {
    /// The chance of winning to look for in the next attempt; `None` once more are not worth their wear.
    pub fn aim(&self, edition: &Edition, entrant: &Entrant, left: u32) -> Option<Chance> {
        let (rules, today) = (&edition.rules, entrant.today(self.view.day()));
        if let Some(expert) = self.as_expert().filter(|expert| expert.can_read_table(edition)) {
            return expert.aim(edition, entrant, left);
        }
        let subject = edition.closes_at.0.cast_unsigned();
        let qualified = today.len() >= rules.min_attempts.max(1) as usize;
        let effort = 0.55 + 0.6 * self.habits.skill + 0.3 * self.rolls.today(Topic::Effort, subject);
        let farming = self.farms(rules);
        if qualified && (farming || today.len() as f64 >= effort * f64::from(rules.attempts)) {
            return None;
        }
        let suited = suited_to(rules);
        let reads_table = self.rolls.today(Topic::Table, subject) < self.habits.skill;
        let aim = match rules.scoring {
            _ if farming => SUREST,
            Scoring::Best | Scoring::Percentile if reads_table => {
                self.aim_from_table(edition, entrant, left).or((!qualified).then_some(SUREST))?
            }
            _ => suited,
        };
        let caution = if suited < STEADY { self.habits.caution } else { self.habits.caution.max(0.85) };
        Some(
            (aim * caution * self.misjudged(self.rolls.today(Topic::Odds, subject), 0.8)).clamp(0.01, SUREST),
        )
    }

    fn aim_from_table(&self, edition: &Edition, entrant: &Entrant, left: u32) -> Option<Chance> {
        let (rules, day) = (&edition.rules, self.view.day());
        let (today, suited, places) = (entrant.today(day), suited_to(rules), places(rules));
        let wins = today.iter().filter(|attempt| attempt.points > Points::ZERO).count() as u32;
        let open = places.saturating_sub(wins);
        let pace = f64::from(open) / f64::from(left);
        if suited >= STEADY || edition.days.last() != Some(&day) {
            return (open > 0).then_some(pace.max(suited * 0.9));
        }
        // Others may have attempts in hand, so the score to beat is at least a good day's.
        let leader = edition.best_total_besides(self.me.id).rough();
        let behind = leader.max(f64::from(places) * points_at(rules, suited)) - entrant.total().rough();
        if open == 0 {
            let needed = chance_for(rules, weakest_mark(today, places).rough() + behind + 1.0);
            return (behind >= 0.0 && needed > suited / 5.0).then_some(needed.min(suited * 0.7));
        }
        let needed = chance_for(rules, behind / f64::from(open) + 1.0);
        // With the lead out of reach, it plays for a place.
        Some(if needed > pace / 3.0 { needed.min(pace.max(suited)) } else { pace })
    }
}
