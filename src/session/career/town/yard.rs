//! The yard: a sealed bid for one of its robots, and the sale of one of the player's.

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Lead, Menu, Phrase};
use super::wording::{Place, on_offer};
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::robots::Robot;
use crate::text::say;

fn lot(robot: &Robot, place: Place) -> Detail {
    let mut detail = place.robot(robot);
    let price = place.text.money_whole(robot.price(place.view.rules()));
    detail.facts.push(Phrase::plain(say!(place.text, "stop-priced", price = price)));
    detail
        .facts
        .extend(robot.build.gadgets.iter().flat_map(|&gadget| on_offer(gadget, place.view, place.text)));
    detail
}

/// The stables that an ordinary step would bring here. Their perks and shortcuts are their own affair.
fn other_bidders(Place { stop, view, text, .. }: Place) -> Option<String> {
    let town = view.town().filter(|town| town.row == stop.id.row())?;
    let is_near = |player| {
        town.path_of(player).last().is_none_or(|from| {
            from.column().abs_diff(stop.id.column()) <= stop.id.row().0.saturating_sub(from.row().0)
        })
    };
    let near =
        Vec::from_iter(view.others().filter(|other| is_near(other.id)).map(|one| text.player(view, one.id)));
    let who = match near.len() {
        0 => "none",
        all if all == view.others().count() => "all",
        _ => "some",
    };
    Some(say!(text, "stop-note-bidders", who = who, names = text.list(&near)))
}

fn notes(place: Place) -> Vec<String> {
    let Place { view, career, text, .. } = place;
    let garage = say!(text, "stop-note-garage", held = view.me().robots.len(), of = career.garage);
    [say!(text, "stop-note-yard"), garage].into_iter().chain(other_bidders(place)).collect()
}

pub(super) fn contents(place: Place) -> Contents {
    let Place { view, text, .. } = place;
    let line = |robot: &Robot| {
        let (build, price) = (place.build_in_brief(robot), text.money_whole(robot.price(view.rules())));
        let gadgets = robot.build.gadgets.iter().map(|&gadget| place.gadget_name(gadget));
        let long = Vec::from_iter([format!("{build} {price}")].into_iter().chain(gadgets)).join(", ");
        StockLine::robot(robot, &price, text).in_full(long)
    };
    Contents {
        stock: view.yard().iter().map(line).collect(),
        notes: notes(place),
        details: view.yard().iter().map(|robot| lot(robot, place)).collect(),
    }
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let bid = |robot: &Robot| {
        let least = Command::Bid { robot: robot.id, amount: view.rules().yard.min_bid };
        let label = say!(text, "stop-bid", robot = robot.name);
        Choice::new(label, lot(robot, place).facts, view.quote(&least).err(), Lead::Bid(robot.id))
    };
    let mut choices = Vec::from_iter(view.yard().iter().map(bid));
    for (robot, offer) in view.me().standing_offers() {
        let label = say!(text, "stop-answer-offer", robot = robot.name, offer = offer);
        choices.push(Choice::new(label, Vec::new(), None, Lead::Haggle(robot.id)));
    }
    let sales = Vec::from_iter(view.me().robots.iter().map(|robot| sale(robot, place)));
    if !sales.is_empty() {
        let note = say!(text, "stop-note-sale", wear = view.rules().sale.rejection_wear);
        let menu = Menu { notes: vec![note], ..Menu::new(say!(text, "stop-ask-sale"), sales) };
        choices.push(Choice::opening(menu, say!(text, "stop-sell-robot"), Vec::new()));
    }
    Menu { notes: notes(place), ..Menu::new(say!(text, "stop-ask-answer"), choices) }
}

fn sale(robot: &Robot, place: Place) -> Choice {
    let (Place { view, text, .. }, ask) = (place, Command::AskOffer { robot: robot.id });
    let Detail { heading, mut facts } = place.robot(robot);
    if let Ok(Quote { terms: Terms::Offer(range), .. }) = view.quote(&ask) {
        let [least, most] = [range.lowest, range.highest].map(|sum| text.money_whole(sum));
        facts.push(Phrase::good(say!(text, "stop-fetches", least = least, most = most)));
    }
    Choice::doing(ask, heading, facts, view)
}
