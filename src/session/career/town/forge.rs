//! The forge: tuning a gadget, or fusing two into the one that it has the mould of.

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Menu, Phrase};
use super::wording::{Place, what_it_does};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::Stock;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::text::say;

/// A gadget of the player's, and the robot that wears it.
type Held<'a> = (OwnedGadget, Option<&'a Robot>);

fn mould(place: Place) -> Option<OwnedGadget> {
    if let Stock::Mould(made) = place.stop.stock { Some(made) } else { None }
}

fn whereabouts((gadget, robot): Held, place: Place) -> String {
    let gadget = place.gadget_name(gadget);
    match robot {
        Some(robot) => say!(place.text, "stop-gadget-on", gadget = gadget, robot = robot.name),
        None => say!(place.text, "stop-gadget-spare", gadget = gadget),
    }
}

fn tunings(place: Place) -> Vec<(Command, Detail)> {
    let Place { view, career, text, .. } = place;
    let tuning = |(gadget, robot): Held| {
        let command =
            Command::TuneGadget { robot: robot.filter(|_| !gadget.is_tuned)?.id, gadget: gadget.id };
        let [now, tuned] =
            [false, true].map(|is_tuned| text.gadget_line(OwnedGadget { is_tuned, ..gadget }, career));
        let facts = vec![
            place.costs(place.price(career.shop.tuning_price)),
            Phrase::plain(say!(text, "stop-tune-now", line = now)),
            Phrase::good(say!(text, "stop-tune-then", line = tuned)),
        ];
        let heading = say!(text, "stop-tune", gadget = whereabouts((gadget, robot), place));
        Some((command, Detail { heading, facts }))
    };
    view.me().gadgets().into_iter().filter_map(tuning).collect()
}

fn fusing(made: OwnedGadget, place: Place) -> Detail {
    let Place { career, town, text, .. } = place;
    let facts =
        vec![place.costs(place.price(town.fusing_price)), Phrase::good(what_it_does(made, career, text))];
    Detail { heading: say!(text, "stop-fuse", gadget = place.gadget_name(made)), facts }
}

fn notes(place: Place) -> Vec<String> {
    let has_two = place.view.me().gadgets().len() >= 2;
    let lacks = [
        tunings(place).is_empty().then(|| say!(place.text, "stop-note-no-tuning")),
        (!has_two && mould(place).is_some()).then(|| say!(place.text, "stop-note-no-pair")),
    ];
    lacks.into_iter().flatten().collect()
}

pub(super) fn contents(place: Place) -> Contents {
    let Place { career, town, text, .. } = place;
    let priced = |job: String, list| StockLine::pair(&job, &text.money_whole(place.price(list)));
    let mut stock = vec![priced(say!(text, "stock-tune"), career.shop.tuning_price)];
    let mut details = Vec::from_iter(tunings(place).into_iter().map(|(_, detail)| detail));
    if let Some(made) = mould(place) {
        stock.extend([
            priced(say!(text, "stock-fuse"), town.fusing_price),
            StockLine::of(place.gadget_name(made)),
        ]);
        details.insert(0, fusing(made, place));
    }
    Contents { stock, notes: notes(place), details }
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let held = view.me().gadgets();
    let fusing = mould(place).filter(|_| held.len() >= 2).map(|made| {
        let Detail { heading, facts } = fusing(made, place);
        Choice::opening(first_to_melt(&held, place), heading, facts)
    });
    let tuning = |(command, detail): (_, Detail)| Choice::doing(command, detail.heading, detail.facts, view);
    let choices = fusing.into_iter().chain(tunings(place).into_iter().map(tuning)).collect();
    Menu { notes: notes(place), ..Menu::new(say!(text, "stop-ask-job"), choices) }
}

/// Of each gadget, the copy that the forge would take: a spare before a fitted one, and then the plainer.
fn would_melt<'a>(held: &[Held<'a>]) -> Vec<(usize, Held<'a>)> {
    let is_taken = |&(at, (gadget, _)): &(usize, Held)| {
        let copies = (0..held.len()).filter(|&other| held[other].0.id == gadget.id);
        copies.min_by_key(|&other| {
            (held[other].1.is_some(), held[other].0.is_tuned, held[other].1.map(|on| on.id))
        }) == Some(at)
    };
    held.iter().copied().enumerate().filter(is_taken).collect()
}

fn first_to_melt(held: &[Held], place: Place) -> Menu {
    let Place { view, career, text, .. } = place;
    let facts = |gadget| vec![Phrase::plain(what_it_does(gadget, career, text))];
    let first = |(at, one): (usize, Held)| {
        let rest = [&held[..at], &held[at + 1..]].concat();
        let second = |(_, other): (usize, Held)| {
            let command = Command::Fuse { gadget: one.0.id, with: other.0.id };
            Choice::doing(command, whereabouts(other, place), facts(other.0), view)
        };
        let title = say!(text, "stop-ask-second", gadget = place.gadget_name(one.0));
        let menu = Menu::new(title, would_melt(&rest).into_iter().map(second).collect());
        Choice::opening(menu, whereabouts(one, place), facts(one.0))
    };
    Menu::new(say!(text, "stop-ask-first"), would_melt(held).into_iter().map(first).collect())
}
