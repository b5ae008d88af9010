//! When a player hears of each step of the journal.

use super::event::Event;
use crate::domain::event::Event as Recorded;
use crate::domain::ids::PlayerId;
use crate::game::Game;
use crate::game::journal::Step;

impl Game {
    /// What a player hears during the `latest` steps of this game's journal.
    pub(super) fn heard_by(&self, viewer: PlayerId, latest: &[Step]) -> Vec<Event> {
        let (earlier, latest) = self.journal().split_at(self.journal().len() - latest.len());
        let morning = self.rules().town().and_then(|_| earlier.iter().rposition(opens_the_town));
        let mut listener = Listener { viewer, is_in_town: false, held_back: Vec::new(), heard: Vec::new() };
        earlier[morning.unwrap_or(earlier.len())..].iter().for_each(|step| listener.follow(step));
        listener.heard.clear();
        latest.iter().for_each(|step| listener.follow(step));

        let events = listener.heard.into_iter().flat_map(|step| &step.events);
        events.filter_map(|event| Event::known_to(viewer, event)).collect()
    }
}

/// What others do in a row of the town is heard only as that row closes, so that nobody gains by acting last.
struct Listener<'a> {
    viewer: PlayerId,
    is_in_town: bool,
    held_back: Vec<&'a Step>,
    heard: Vec<&'a Step>,
}

impl<'a> Listener<'a> {
    fn follow(&mut self, step: &'a Step) {
        if self.is_in_town && step.actor.is_some_and(|actor| actor != self.viewer) {
            return self.held_back.push(step);
        }
        for event in &step.events {
            match event {
                Recorded::TownOpened { .. } => self.is_in_town = true,
                Recorded::RowClosed { .. } => self.heard.append(&mut self.held_back),
                Recorded::RefitOpened { .. } => self.is_in_town = false,
                _ => {}
            }
        }
        self.heard.push(step);
    }
}

fn opens_the_town(step: &Step) -> bool {
    step.events.iter().any(|event| matches!(event, Recorded::TownOpened { .. }))
}
