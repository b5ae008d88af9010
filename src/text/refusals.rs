//! What a refusal tells the player: the cause, and the mend.

use std::fmt;

use super::{Arg, Text};
use crate::domain::refusal::{Detail, Refusal};
use crate::domain::rules::{CareerRules, Rules};

impl Text {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        self.refusal_in(refusal, None)
    }

    /// With a Career's rules at hand, a mod's gadget goes by its name too, as a built-in one always does.
    pub fn refusal_in(&self, refusal: &Refusal, career: Option<&CareerRules>) -> String {
        // A shortfall may be a matter of cents, so both of its sums show them.
        let is_a_shortfall =
            matches!(refusal, Refusal::NotEnoughCash { .. } | Refusal::NotEnoughCredit { .. });
        let filled = |(name, detail)| -> (&str, Box<dyn Arg>) {
            match detail {
                Detail::Cash(amount) if is_a_shortfall => (name, Box::new(self.money(amount))),
                detail => (name, self.detail(detail, career)),
            }
        };
        let values: Vec<_> = refusal.details().into_iter().map(filled).collect();
        let args: Vec<(&str, &dyn Arg)> = values.iter().map(|(name, value)| (*name, &**value)).collect();
        self.say(&format!("refused-{}", refusal.code()), &args)
    }

    fn detail(&self, detail: Detail, career: Option<&CareerRules>) -> Box<dyn Arg> {
        match detail {
            Detail::Cash(amount) => Box::new(amount),
            Detail::Units(units) => Box::new(units),
            Detail::Power(power) => Box::new(power),
            Detail::Gadget(gadget) => {
                let career = career.or_else(|| Rules::built_in_career().career.as_deref());
                Box::new(career.map_or_else(|| gadget.to_string(), |career| self.gadget_name(gadget, career)))
            }
            Detail::Decision(decision) => Box::new(<&str>::from(decision)),
            Detail::Stop(stop) => Box::new(stop.to_string()),
            Detail::StopKind(kind) => Box::new(<&str>::from(kind)),
            Detail::Wear(wear) => Box::new(wear),
            Detail::Time(time) => Box::new(time),
            // Only a bare number can choose a plural, and only a large one needs its digits grouped.
            Detail::Count(count @ ..1000) => Box::new(count),
            Detail::Count(count) => Box::new(self.count(count.into())),
            Detail::Points(points) => Box::new(self.count(points)),
            Detail::Day(day) => Box::new(day),
            Detail::DayIfAny(day) => Box::new(day.unwrap_or_default()),
            Detail::Name(name) => Box::new(name),
            Detail::Key(key) => Box::new(key),
            Detail::Limit(limit) => Box::new(<&str>::from(limit)),
            Detail::Robot(robot) => Box::new(robot),
            Detail::Player(player) => Box::new(player),
            Detail::Coin(coin) => Box::new(coin),
            Detail::Upgrade(upgrade) => Box::new(upgrade),
            Detail::Tournament(tournament) => Box::new(tournament),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        thread_local!(static ENGLISH: Text = Text::english());
        ENGLISH.with(|text| f.write_str(&text.refusal(self)))
    }
}

impl std::error::Error for Refusal {}
