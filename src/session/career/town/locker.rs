//! The locker by day: fitting a gadget that has just been gained, and selling a spare to make room.

use super::menu::{Choice, Lead, Menu, Phrase};
use super::wording::{Place, what_it_does};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::resale_of;
use crate::domain::command::Command;
use crate::domain::view::View;
use crate::session::career::refit::changes::spares_for_sale;
use crate::text::{Text, say};

/// Each slot that it could take, the free ones first, and last the locker, which leads on to `rest` or else out of the stop.
/// `None` if it fits nowhere.
pub(super) fn fitting(gadget: OwnedGadget, rest: Option<&Menu>, place: Place) -> Option<Menu> {
    let Place { view, text, .. } = place;
    let (mut choices, mut in_place_of_another) = (Vec::new(), Vec::new());
    for robot in &view.me().robots {
        for old in [None].into_iter().chain(robot.build.gadgets.iter().copied().map(Some)) {
            let replacing = old.map(|old| old.id);
            let command = Command::FitGadget { robot: robot.id, gadget: gadget.id, from: None, replacing };
            let (label, mut facts) = match old {
                None => (say!(text, "stop-fit-on", robot = robot.name), place.robot(robot).facts),
                Some(old) => (
                    say!(text, "stop-fit-instead", robot = robot.name, gadget = place.gadget_name(old)),
                    vec![Phrase::plain(place.gadget(old))],
                ),
            };
            facts.extend(place.sets_shifted_by(&command));
            let choice = Choice::doing(command, label, facts, view);
            match (&choice.obstacle, old) {
                (Some(_), _) => {}
                (None, Some(_)) => in_place_of_another.push(choice),
                // Where there is a free slot, putting a gadget out can wait for the refit.
                (None, None) => {
                    choices.push(choice);
                    break;
                }
            }
        }
    }
    choices.append(&mut in_place_of_another);
    if choices.is_empty() {
        return None;
    }
    let onward = rest.map_or(Lead::Commands(vec![Command::Leave {}]), |rest| Lead::Menu(rest.clone()));
    choices.push(Choice::new(say!(text, "stop-keep-spare"), Vec::new(), None, onward));
    Some(Menu {
        notes: vec![format!("{}.", place.gadget(gadget))],
        ..Menu::new(say!(text, "stop-ask-fitting", gadget = place.gadget_name(gadget)), choices)
    })
}

/// `None` if the locker is empty.
pub fn selling_spares(view: &View, text: &Text) -> Option<Choice> {
    let career = view.career()?;
    let locker = &view.me().stable.locker;
    let sale = |spare: OwnedGadget| {
        let price = Phrase::good(say!(text, "deal-cash", cash = resale_of(spare.id, career)));
        let facts = vec![price, Phrase::plain(what_it_does(spare, career, text))];
        Choice::doing(Command::SellGadget { gadget: spare.id }, text.owned_gadget(spare, career), facts, view)
    };
    let sales = spares_for_sale(view).into_iter().map(sale).collect();
    let held = Phrase::plain(say!(text, "stop-locker", held = locker.len(), of = career.locker));
    let menu = Menu::new(say!(text, "stop-ask-spare"), sales);
    (!locker.is_empty()).then(|| Choice::opening(menu, say!(text, "stop-sell-spare"), vec![held]))
}
