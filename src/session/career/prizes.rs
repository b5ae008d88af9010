//! The gadgets among a tournament's prizes.

use crate::domain::event::{Event, GadgetSource};
use crate::domain::ids::TournamentId;
use crate::domain::rules::TournamentRules;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, merging_of, say};

/// How many of a tournament's places win a gadget as well as cash.
pub fn gadget_places(rules: &TournamentRules, view: &View) -> u32 {
    view.career().map_or(0, |career| career.finds.prize_places.min(rules.prizes.len() as u32))
}

/// The gadget that came with the player's prize when a tournament last closed.
pub fn gadget_prize(closed: TournamentId, journal: &[Step], view: &View, text: &Text) -> Option<String> {
    let (career, me) = (view.career()?, view.me().id);
    let closes =
        |event: &Event| matches!(event, Event::TournamentClosed { tournament, .. } if *tournament == closed);
    let events = &journal.iter().rfind(|step| step.events.iter().any(closes))?.events;
    // Tournaments that close together give their gadgets in the order of their prizes.
    let mut prizes = events.iter().filter_map(|event| match *event {
        Event::PrizePaid { player, tournament, place, .. }
            if player == me && place <= career.finds.prize_places =>
        {
            Some(tournament)
        }
        _ => None,
    });
    let mut gadgets = events.iter().enumerate().filter_map(|(at, event)| match *event {
        Event::GadgetGained { player, gadget, source: GadgetSource::Prize } if player == me => {
            Some((at, gadget))
        }
        _ => None,
    });
    let (at, gadget) = gadgets.nth(prizes.position(|tournament| tournament == closed)?)?;
    if let Some(merged) = merging_of(gadget.id, me, events).and_then(|event| text.event(event, view)) {
        return Some(say!(
            text,
            "prize-gadget-again",
            name = text.gadget_name(gadget.id, career),
            merged = merged
        ));
    }
    let name = text.owned_gadget(gadget, career);
    Some(match events.get(at + 1) {
        Some(&Event::GadgetSold { price, .. }) => say!(text, "prize-gadget-sold", name = name, price = price),
        _ => {
            say!(text, "prize-gadget", name = name, line = text.gadget_line(gadget, career))
        }
    })
}
