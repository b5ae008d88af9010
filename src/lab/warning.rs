//! What `rules check` says of rules that are valid, but probably not what their author meant.

use std::fmt;

use super::{dead_ends, money_loops, trial};
use crate::domain::rules::Rules;
use crate::rivals::Strategy;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    /// A path such as `upgrades[0].price`.
    pub key: String,
    /// The cause, and the mend.
    pub message: String,
    /// For a money printer, the strategy with which `simulate` shows it.
    pub exploit: Option<Strategy>,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.key, self.message)?;
        self.exploit.map_or(Ok(()), |exploit| write!(f, " See it with `simulate --strategy {exploit}`."))
    }
}

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    // The printers are Classic's, and so are the strategies that would show them.
    if rules.career.is_some() {
        return dead_ends::warnings(rules);
    }
    let mut printers = money_loops::warnings(rules);
    // A trial would only find the same printers again, and explain them less well.
    if printers.is_empty() {
        printers.extend(trial::warning(rules));
    }
    [dead_ends::warnings(rules), printers].concat()
}
