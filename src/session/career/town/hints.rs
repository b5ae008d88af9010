//! What a player's first season in town teaches: one idea at a time, just before it is needed.

use crate::domain::career::town::Stop;
use crate::domain::event::Event;
use crate::domain::ids::StopId;
use crate::domain::rules::StopKind;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::store::settings::{Lesson, Settings};
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// One stop a row, and each within a step of the last.
    Walking,
    HighStreet,
    /// It is taught until the player's first visit to one is over.
    Kind(StopKind),
}

impl Hint {
    /// `looking_at` is the stop under a cursor, for a front end that has one.
    pub fn due(
        settings: &Settings,
        journal: &[Step],
        looking_at: Option<StopId>,
        view: &View,
    ) -> Option<Self> {
        let is_taught = settings.hints && !settings.learned.contains(&Lesson::Town);
        let town =
            view.town().filter(|_| is_taught && !view.is_over() && view.decision() == Decision::Action)?;
        let mut visited = visits(journal, view);
        let here = view.call().map(|(_, stop)| stop);
        if here.is_some() {
            visited.pop();
        } else if visited.is_empty() {
            return Some(Self::Walking);
        }
        let stop = here.or_else(|| town.stop(looking_at?));
        let is_new = |stop: &&Stop| visited.iter().all(|known| known.kind != stop.kind);
        let is_on_the_high_street = looking_at.is_none_or(StopId::is_on_the_high_street);
        if here.is_none() && is_on_the_high_street && visited.len() == 1 {
            return Some(Self::HighStreet);
        }
        stop.filter(is_new).map(|stop| Self::Kind(stop.kind))
    }

    pub fn words(self, text: &Text) -> String {
        match self {
            Self::Walking => say!(text, "town-hint-walking"),
            Self::HighStreet => say!(text, "town-hint-high-street"),
            Self::Kind(kind) => text.say_of("town-hint", kind),
        }
    }
}

/// This season's, in order.
fn visits<'a>(journal: &'a [Step], view: &View) -> Vec<&'a Stop> {
    let (mut map, mut visited): (&[Stop], _) = (&[], Vec::new());
    for event in journal.iter().flat_map(|step| &step.events) {
        match event {
            Event::TownOpened { stops, .. } => map = stops,
            Event::Visited { player, stop } if *player == view.me().id => {
                visited.extend(map.iter().find(|known| known.id == *stop));
            }
            _ => {}
        }
    }
    visited
}
