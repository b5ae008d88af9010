//! The town's map and its stops, as sentences. A game and a replay share these.

use super::reports::Reports;
use super::status::sentence;
use crate::domain::career::town::Stop;
use crate::domain::event::Event;
use crate::domain::ids::{StopId, TownRow};
use crate::session::career::town::{Detail, Phrase, StopCard, stop_name};
use crate::text::{Text, say};

/// `Anvil: wedge, power 36; pays up to $1,400.`
pub fn detail(Detail { heading, facts }: &Detail) -> String {
    if facts.is_empty() { heading.clone() } else { format!("{heading}: {}.", Phrase::join(facts)) }
}

/// A reader would say "slash" between prizes.
pub fn note(note: &str) -> String {
    note.replace(" / $", "; $")
}

fn side(stop: StopId, text: &Text) -> String {
    say!(text, "plain-town-side", column = stop.column())
}

impl Reports<'_> {
    /// `left, Sid's Odds (bookmaker)`
    fn stop_in_brief(&self, stop: &Stop) -> String {
        let Self { view, text, .. } = self;
        format!(
            "{}, {} ({})",
            side(stop.id, text),
            stop_name(stop, view, text),
            text.say_of("stop-kind", stop.kind)
        )
    }

    pub fn stop_with_its_row(&self, stop: &Stop) -> String {
        say!(self.text, "plain-town-stop-in-row", row = stop.id.row().0, stop = self.stop_in_brief(stop))
    }

    /// With what it holds if the player can still come to it, and who came if its row has closed.
    pub fn stop_on_the_map(&self, stop: &Stop) -> String {
        let Self { view, text, .. } = self;
        let Some(town) = view.town() else { return String::new() };
        let visitors =
            town.visits.iter().filter(|visit| visit.stop == stop.id).map(|visit| match visit.player {
                me if me == view.me().id => say!(text, "you"),
                other => text.player(view, other),
            });
        let rest = if stop.id.row() < town.row {
            let names = Vec::from_iter(visitors);
            say!(text, "plain-town-visitors", any = !names.is_empty(), names = text.list(&names))
        } else if view.call().is_some_and(|(call, _)| call.stop == stop.id) {
            say!(text, "plain-town-here")
        } else if view.is_ahead(stop.id) {
            let stock = StopCard::of(stop, view, text).stock;
            Vec::from_iter(stock.into_iter().map(|line| line.long)).join("; ")
        } else {
            say!(text, "plain-town-out-of-reach")
        };
        sentence(&format!("{}: {rest}", self.stop_in_brief(stop)))
    }

    /// Row by row. Empty without a town.
    pub fn map(&self) -> Vec<String> {
        let Some(town) = self.view.town() else { return Vec::new() };
        let row = |row| {
            let stops = town.stops_in(TownRow(row)).map(|stop| self.stop_on_the_map(stop));
            [say!(self.text, "plain-town-row", row = row)].into_iter().chain(stops)
        };
        (1..=self.view.last_row().0).flat_map(row).collect()
    }

    /// A sentence for each row from this one on, with only the names and kinds of its stops.
    pub fn rows_from(&self, first: u32) -> Vec<String> {
        let Some(town) = self.view.town() else { return Vec::new() };
        let row = |row| {
            let stops = Vec::from_iter(town.stops_in(TownRow(row)).map(|stop| self.stop_in_brief(stop)));
            say!(self.text, "plain-town-row-in-brief", row = row, stops = stops.join("; "))
        };
        (first..=self.view.last_row().0).map(row).collect()
    }

    /// Its name, and what its keeper says.
    pub fn greeting(&self, card: &StopCard) -> Vec<String> {
        let (text, keeper) = (self.text, &card.keeper);
        let line = match card.has_a_story() {
            true => keeper.line.clone(),
            false => say!(text, "plain-town-says", keeper = keeper.name, line = keeper.line),
        };
        let name = say!(text, "plain-town-stop", name = card.name, kind = card.kind_name);
        [name, line].into_iter().chain(card.markup.as_deref().map(sentence)).collect()
    }

    /// All that there is to know before going.
    pub fn stop_in_full(&self, stop: &Stop) -> Vec<String> {
        let card = StopCard::of(stop, &self.view, self.text);
        let notes = card.notes.iter().map(|line| note(line));
        self.greeting(&card).into_iter().chain(notes).chain(card.details.iter().map(detail)).collect()
    }

    /// What the last step did in town, of which the news says nothing.
    pub fn town_step(&self) -> Vec<String> {
        let Self { view, text, steps, .. } = self;
        let lines = |event: &Event| match *event {
            Event::TownOpened { .. } => self.rows_from(1),
            Event::Visited { player, stop } if player == view.me().id => {
                let stop = view.town().and_then(|town| town.stop(stop));
                Vec::from_iter(
                    stop.map(|stop| say!(text, "plain-town-went", stop = self.stop_in_brief(stop))),
                )
            }
            _ => Vec::new(),
        };
        steps.last().iter().flat_map(|step| &step.events).flat_map(lines).collect()
    }
}
