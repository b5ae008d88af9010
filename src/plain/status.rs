//! The day, the time and the player's money: in full when asked for, and otherwise only what has changed.

use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::text::{Text, say};

/// The parts of the status line as they were last said.
#[derive(Default)]
pub struct Status {
    clock: [String; 2],
    money: [String; 3],
}

impl Status {
    /// What differs from the last time, if anything does.
    pub fn update(&mut self, view: &View, now: Seconds, text: &Text) -> Option<String> {
        let (rules, day) = (view.rules(), view.day());
        let minutes = ((rules.clock.end_of(day) - now).0.max(0) / 60) as u32;
        let time = text.clock(&rules.clock, day, now);
        let clock = [
            say!(text, "header-day", day = day, days = rules.season.days),
            say!(text, "plain-status-time", over = view.is_over(), time = time, minutes = minutes),
        ];
        let place = text.ordinal(view.my_rank());
        let money = [
            say!(text, "plain-status-cash", cash = view.me().cash),
            say!(text, "plain-status-worth", worth = view.net_worth()),
            say!(text, "plain-status-place", place = place, players = view.players().len()),
        ];
        let sentences = [changes(&self.clock, &clock), changes(&self.money, &money)];
        *self = Self { clock, money };
        sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }
}

/// The parts that are new, as one sentence.
fn changes(before: &[String], after: &[String]) -> Option<String> {
    let new: Vec<&str> =
        after.iter().filter(|part| !before.contains(part)).map(|part| part.as_str()).collect();
    let sentence = new.join(", ");
    let mut letters = sentence.chars();
    Some(format!("{}{}.", letters.next()?.to_uppercase(), letters.as_str()))
}
