//! What `rules check` says of rules that are valid, but probably not what their author meant.

use std::fmt;

use super::{career_printers, dead_ends, idle_keys, money_loops, town_dead_ends, trial};
use crate::domain::rules::Rules;
use crate::rivals::Strategy;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    /// A path such as `upgrades[0].price`.
    pub key: String,
    /// The cause, and the mend.
    pub message: String,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    DeadEnd,
    /// In Classic, with the strategy by which `simulate` shows it.
    MoneyPrinter(Option<Strategy>),
}

impl Warning {
    pub fn dead_end(key: impl Into<String>, message: impl Into<String>) -> Self {
        Self { key: key.into(), message: message.into(), kind: Kind::DeadEnd }
    }

    pub fn prints_money(&self) -> bool {
        self.kind != Kind::DeadEnd
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.key, self.message)?;
        let Kind::MoneyPrinter(Some(strategy)) = self.kind else { return Ok(()) };
        write!(f, " See it with `simulate --strategy {strategy}`.")
    }
}

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    if rules.career.is_some() {
        let checks =
            [idle_keys::warnings, dead_ends::warnings, town_dead_ends::warnings, career_printers::warnings];
        return checks.into_iter().flat_map(|check| check(rules)).collect();
    }
    let mut printers = money_loops::warnings(rules);
    // A trial would only find the same printers again, and explain them less well.
    if printers.is_empty() {
        printers.extend(trial::warning(rules));
    }
    [dead_ends::warnings(rules), printers].concat()
}
