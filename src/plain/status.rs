//! The day, the time and the player's money: in full when asked for, and otherwise only what has changed.

use crate::domain::seats::Decision;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::session::career::bets;
use crate::text::{Text, say};

/// The parts of the status line as they were last said.
#[derive(Default)]
pub struct Status {
    clock: Vec<String>,
    money: Vec<String>,
}

impl Status {
    /// What differs from the last time, if anything does.
    pub fn update(&mut self, view: &View, now: Seconds, text: &Text) -> Option<String> {
        let status =
            if view.career().is_some() { Self::career(view, text) } else { Self::classic(view, now, text) };
        let sentences = [changes(&self.clock, &status.clock), changes(&self.money, &status.money)];
        *self = status;
        sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    fn classic(view: &View, now: Seconds, text: &Text) -> Self {
        let (rules, day) = (view.rules(), view.day());
        let minutes = ((rules.clock.end_of(day) - now).0.max(0) / 60) as u32;
        let time = text.clock(&rules.clock, day, now);
        let clock = vec![
            say!(text, "header-day", day = day, days = rules.season.days),
            say!(text, "plain-status-time", over = view.is_over(), time = time, minutes = minutes),
        ];
        let place = text.ordinal(view.my_rank());
        let money = vec![
            say!(text, "plain-status-cash", cash = view.me().cash),
            say!(text, "plain-status-worth", worth = view.net_worth()),
            say!(text, "plain-status-place", place = place, players = view.players().len()),
        ];
        Self { clock, money }
    }

    /// Actions take the place of the clock, and the chance of the next match that of net worth.
    fn career(view: &View, text: &Text) -> Self {
        let is_day = view.decision() == Decision::Action && !view.is_over();
        let mut clock = Vec::new();
        if is_day {
            clock.push(say!(text, "header-day", day = view.day(), days = view.rules().season.days));
            clock.push(say!(text, "plain-status-actions", left = view.actions_left()));
        }
        let mut money = vec![say!(text, "plain-status-cash", cash = text.money_whole(view.me().cash))];
        money.extend((is_day && view.me().today.wins > 0).then(|| bets::book_learning(view, text)));
        let has_odds_at_night = view.career().is_some_and(|career| career.forecast);
        let is_preparing = is_day || (view.decision() == Decision::Refit && has_odds_at_night);
        if let Some((rival, chance)) =
            view.opponent().filter(|_| is_preparing).and_then(|rival| Some((rival, view.forecast()?)))
        {
            money.push(say!(
                text,
                "plain-status-chance",
                chance = text.chance(chance),
                rival = text.player(view, rival)
            ));
        }
        Self { clock, money }
    }
}

/// The parts that are new, as one sentence.
fn changes(before: &[String], after: &[String]) -> Option<String> {
    let new: Vec<&str> =
        after.iter().filter(|part| !before.contains(part)).map(|part| part.as_str()).collect();
    (!new.is_empty()).then(|| sentence(&new.join(", ")))
}

/// With a capital and a full stop.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{first}{}.", letters.as_str())
}
