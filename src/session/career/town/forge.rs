//! The forge: tuning a gadget, or fusing two: a recipe's into its legend, and any others into its mould.

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Menu, Phrase};
use super::wording::{Place, what_it_does};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::Stock;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::Recipe;
use crate::session::career::builds::{Prospect, counting};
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

/// Its price, and what the gadget that is made does.
fn facts_of_making(made: OwnedGadget, place: Place) -> Vec<Phrase> {
    let Place { view, career, town, text, .. } = place;
    let prospect = Prospect::of_offered(made, view);
    let does = Phrase::good(what_it_does(prospect.gadget, career, text));
    let mut facts = vec![place.costs(place.price(town.fusing_price)), does];
    facts.extend(prospect.copy_link(text).map(|link| Phrase::plain(link.words)));
    facts.extend(counting::on_the_team(prospect.gadget, view, text).map(Phrase::plain));
    facts
}

fn fusing(made: OwnedGadget, place: Place) -> Detail {
    let heading = say!(place.text, "stop-fuse", gadget = place.gadget_name(made));
    Detail { heading, facts: facts_of_making(made, place) }
}

/// A recipe whose two gadgets the player has.
struct Legend {
    line: StockLine,
    detail: Detail,
    command: Command,
}

fn legends(place: Place) -> Vec<Legend> {
    let Place { view, career, text, .. } = place;
    let legend = |recipe: &Recipe| {
        let [one, other] = recipe.from.map(|id| view.me().owned_gadgets().find(|owned| owned.id == id));
        let (one, other) = one.zip(other)?;
        let made = OwnedGadget { id: recipe.id, is_tuned: one.is_tuned || other.is_tuned };
        let command = Command::Fuse { gadget: one.id, with: other.id };
        let [one, other, legend] = [one, other, made].map(|gadget| place.gadget_name(gadget));
        let heading = say!(text, "fusion-choice", one = one, other = other, legend = legend);
        let long = say!(text, "fusion-on-the-map", one = one, other = other, legend = legend);
        let line = StockLine::of(format!("★ {legend}")).in_full(long);
        Some(Legend { line, detail: Detail { heading, facts: facts_of_making(made, place) }, command })
    };
    career.recipes.iter().filter_map(legend).collect()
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
    let (mut stock, mut details): (Vec<_>, Vec<_>) =
        legends(place).into_iter().map(|legend| (legend.line, legend.detail)).unzip();
    stock.push(priced(say!(text, "stock-tune"), career.shop.tuning_price));
    if let Some(made) = mould(place) {
        stock.extend([
            priced(say!(text, "stock-fuse"), town.fusing_price),
            StockLine::of(place.gadget_name(made)),
        ]);
        details.push(fusing(made, place));
    }
    details.extend(tunings(place).into_iter().map(|(_, detail)| detail));
    Contents { stock, notes: notes(place), details }
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let doing = |(command, Detail { heading, mut facts })| {
        facts.extend(place.sets_shifted_by(&command));
        Choice::doing(command, heading, facts, view)
    };
    let mut choices = Vec::from_iter(legends(place).into_iter().map(|one| doing((one.command, one.detail))));
    let pairs = first_to_melt(&view.me().gadgets(), place);
    if let Some(made) = mould(place).filter(|_| !pairs.choices.is_empty()) {
        let Detail { heading, facts } = fusing(made, place);
        choices.push(Choice::opening(pairs, heading, facts));
    }
    choices.extend(tunings(place).into_iter().map(doing));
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

/// A recipe's two are no pair for the mould, since they would make their legend.
fn first_to_melt(held: &[Held], place: Place) -> Menu {
    let Place { view, career, text, .. } = place;
    let facts = |gadget| vec![Phrase::plain(what_it_does(gadget, career, text))];
    let first = |(at, one): (usize, Held)| {
        let mut rest = [&held[..at], &held[at + 1..]].concat();
        rest.retain(|other| career.recipe_for([one.0.id, other.0.id]).is_none());
        let second = |(_, other): (usize, Held)| {
            let command = Command::Fuse { gadget: one.0.id, with: other.0.id };
            let facts = [facts(other.0), place.sets_shifted_by(&command)].concat();
            Choice::doing(command, whereabouts(other, place), facts, view)
        };
        let title = say!(text, "stop-ask-second", gadget = place.gadget_name(one.0));
        let menu = Menu::new(title, would_melt(&rest).into_iter().map(second).collect());
        (!rest.is_empty()).then(|| Choice::opening(menu, whereabouts(one, place), facts(one.0)))
    };
    Menu::new(say!(text, "stop-ask-first"), would_melt(held).into_iter().filter_map(first).collect())
}
