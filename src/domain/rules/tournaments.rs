//! The settings of one tournament. Each edition keeps a copy, so later changes cannot reach it.

use super::{ClockRules, choices, tables};
use crate::domain::command::Funds;
use crate::domain::ids::{Name, RuleSetId, Symbol, TournamentId};
use crate::domain::math::digest;
use crate::domain::time::{Day, Seconds, Tick, WEEK};
use crate::domain::tournament::Points;
use crate::domain::units::{Money, Power, Rate, Wear};

choices! {
    /// How a tournament's attempts make a score.
    enum Scoring { Best, Segments, Percentile, Team, }
    enum Combine { Sum, Mean, Median, }
}

tables! {
    struct TournamentRules {
        id: TournamentId,
        name: Name,
        days: Vec<Day>,
        days_add_up: bool,
        opens_at_tick: u32,
        minutes: u32,
        attempts: u32,
        fight_seconds: Seconds,
        min_condition: Wear,
        scoring: Scoring,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        follows: Option<TournamentId>,
        best: u32,
        combine: Combine,
        segment_seconds: Seconds,
        scale: Points,
        attempt_cap: Points,
        fee: Money,
        prizes: Vec<Money>,
        prize_coin: Symbol,
        prize_coin_share: Rate,
        min_attempts: u32,
        /// The least score that takes a prize. Release 1 had none, so its saves read as 0.
        #[serde(default, skip_serializing_if = "Points::is_zero")]
        min_score: Points,
        weights: Weights,
        variety: Variety,
        coefficients: Coefficients,
        guards: Guards,
        card: CardRules,
    }
    struct Weights {
        points: Rate,
        quests: Rate,
        variety: Rate,
    }
    struct Variety {
        points: Points,
        makers: u32,
    }
    struct Coefficients {
        bonus: Rate,
        ticket: Rate,
    }
    struct Guards {
        daily_cap: Points,
        per_opponent: u32,
        run: u32,
        cooldown_seconds: Seconds,
    }
    struct CardRules {
        base: Power,
        per_day: Power,
        steps: Vec<Rate>,
        spread: Rate,
        replace_every_ticks: u32,
    }
}

impl TournamentRules {
    pub fn coefficient(&self, funds: Funds) -> Rate {
        match funds {
            Funds::Cash => Rate::ONE,
            Funds::Bonus => self.coefficients.bonus,
            Funds::Ticket => self.coefficients.ticket,
        }
    }

    /// How many different makers a day earn variety points.
    pub fn makers_rewarded(&self) -> usize {
        if self.weights.variety.is_zero() { 0 } else { self.variety.makers as usize }
    }

    /// How many of a day's attempts, or segments, make the score.
    pub fn marks_that_count(&self) -> u32 {
        if self.scoring == Scoring::Percentile { 1 } else { self.best }
    }

    /// How far into each of its days it opens: by the last tick at the latest.
    pub fn opens_after(&self, clock: &ClockRules) -> Seconds {
        clock.time_of(Tick(self.opens_at_tick.min(clock.ticks_per_day.saturating_sub(1))))
    }

    /// How long it stays open on each of its days.
    pub fn length(&self, clock: &ClockRules) -> Seconds {
        let rest_of_day = clock.day_length() - self.opens_after(clock);
        if self.minutes == 0 { rest_of_day } else { rest_of_day.min(Seconds(i64::from(self.minutes) * 60)) }
    }

    /// The days after which its calendar repeats: the fewest whole weeks that hold it.
    pub fn cycle(&self) -> u32 {
        self.days.last().map_or(1, |last| last.0.div_ceil(WEEK)).max(1) * WEEK
    }

    fn day_of_cycle(&self, day: Day) -> Day {
        Day(day.0.saturating_sub(1) % self.cycle() + 1)
    }

    pub fn runs_on(&self, day: Day) -> bool {
        self.days.binary_search(&self.day_of_cycle(day)).is_ok()
    }

    /// The days of the edition that would start on `day`; none if it does not run then.
    pub fn edition_days(&self, day: Day) -> Vec<Day> {
        let first = self.day_of_cycle(day);
        match (self.runs_on(day), self.days_add_up) {
            (false, _) => Vec::new(),
            (true, false) => vec![day],
            (true, true) => {
                let rest = self.days.iter().filter(|&&later| later >= first);
                rest.map(|later| Day(day.0.saturating_add(later.0 - first.0))).collect()
            }
        }
    }

    /// The same for all days of one edition. Where days add up, an edition is one turn of the calendar.
    pub fn edition_key(&self, day: Day) -> Day {
        if self.days_add_up { Day(day.0.saturating_sub(1) / self.cycle() * self.cycle()) } else { day }
    }

    pub fn next_day_after(&self, day: Day) -> Option<Day> {
        (1..=self.cycle()).map(|ahead| Day(day.0.saturating_add(ahead))).find(|&day| self.runs_on(day))
    }

    /// A digest of all that decides a score. Saves hold it, so a new setting may enter it only
    /// when it differs from its default.
    pub fn rule_set_id(&self) -> RuleSetId {
        let Self { weights, variety, coefficients, guards, .. } = self;
        let counts = [self.attempts, self.minutes, self.opens_at_tick, self.best, self.min_attempts];
        let settings = [
            [self.scoring as i64, self.combine as i64, self.days_add_up.into(), self.segment_seconds.0],
            [self.scale.0, self.attempt_cap.0, variety.points.0, variety.makers.into()],
            [weights.points.0, weights.quests.0, weights.variety.0, coefficients.bonus.0],
            [guards.daily_cap.0, guards.per_opponent.into(), guards.run.into(), guards.cooldown_seconds.0],
        ];
        let all = counts.into_iter().map(i64::from).chain(settings.into_iter().flatten());
        let hash = digest(all.chain([coefficients.ticket.0]).flat_map(i64::to_le_bytes));
        format!("r{:08x}", hash as u32).parse().unwrap_or_default()
    }
}
