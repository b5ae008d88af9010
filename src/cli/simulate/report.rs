//! What every report of `simulate` has: a title, tables, a JSON form, and one way to write each kind of figure.

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::domain::ids::Seed;
use crate::domain::json;
use crate::domain::units::Money;
use crate::lab::stats::Estimate;
use crate::text::Text;

pub trait Findings: Json {
    /// `None` if it was interrupted before it began.
    fn title(&self) -> Option<Title<'_>>;

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()>;
}

pub trait Json {
    fn json(&self) -> String;
}

impl<T: Serialize> Json for T {
    fn json(&self) -> String {
        json::text(self)
    }
}

/// `30 seasons of market against 7 hard rivals, from seed 1.`
pub struct Title<'a> {
    pub count: u64,
    pub unit: &'static str,
    pub subject: String,
    pub seed: &'a Seed,
}

impl fmt::Display for Title<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { unit, subject, seed, .. } = self;
        let (count, plural) = (Figures::new().count(self.count), if self.count == 1 { "" } else { "s" });
        write!(f, "{count} {unit}{plural} of {subject}, from seed {seed}.\nIntervals are at 95%.")
    }
}

pub struct Figures(Text);

impl Figures {
    pub fn new() -> Self {
        Self(Text::english())
    }

    pub fn count(&self, count: u64) -> String {
        self.0.count(i64::try_from(count).unwrap_or(i64::MAX))
    }

    pub fn dollars(&self, dollars: f64) -> String {
        self.0.money_whole(Money::whole(dollars.round() as i64))
    }

    pub fn mean(&self, mean: Estimate) -> String {
        with_reach(mean, |dollars| self.dollars(dollars))
    }
}

pub fn with_reach(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    let reach = estimate.interval.map(|[low, high]| format!(" ±{}", show((high - low) / 2.0)));
    show(estimate.value) + &reach.unwrap_or_default()
}

pub fn share(share: Estimate) -> String {
    let range = share.interval.map(|[low, high]| format!(" ({:.1}-{:.1})", 100.0 * low, 100.0 * high));
    format!("{:.1}{}", 100.0 * share.value, range.unwrap_or_default())
}
