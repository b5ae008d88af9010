//! The stop that the player is at, and what can still be done there.

use super::card::StopCard;
use super::menu::Menu;
use super::wording::Place;
use super::{fights, forge, locker, market, offers, winter, workshop, yard};
use crate::domain::refusal::Refusal;
use crate::domain::rules::StopKind;
use crate::domain::view::View;
use crate::text::Text;

/// Leaving is always possible, and is not among the choices.
#[derive(Debug, Clone)]
pub struct Counter {
    pub card: StopCard,
    /// While a gadget that was gained here lies in the locker, this asks where it goes.
    pub menu: Menu,
    is_done: bool,
}

impl Counter {
    /// `None` unless the player is at a stop.
    pub fn of(view: &View, text: &Text) -> Option<Self> {
        let (call, stop) = view.call()?;
        let place = Place::of(stop, view, text)?;
        let mut menu = menu(place);
        menu.notes.splice(..0, winter::warning(place));

        let is_barred_by = |cause: fn(&Refusal) -> bool| {
            menu.choices.iter().filter_map(|one| one.obstacle.as_ref()).any(cause)
        };
        let needs_room = is_barred_by(|obstacle| matches!(obstacle, Refusal::LockerFull { .. }));
        let needs_cash = is_barred_by(|obstacle| matches!(obstacle, Refusal::NotEnoughCash { .. }));
        // Someone who can do nothing at all must still be shown why.
        let has_acted = call.choices_made > 0 || call.bid.is_some() || fights::has_attempted(place);
        let is_spent = has_acted && !needs_room && menu.choices.iter().all(|one| one.obstacle.is_some());
        if needs_room || needs_cash {
            menu.choices.extend(locker::selling_spares(view, text));
        }

        let is_new = |id| call.gained.contains(&id) && !call.merged.contains(&id);
        let in_the_locker = view.me().stable.locker.iter().filter(|spare| is_new(spare.id));
        let gained = in_the_locker.max_by_key(|spare| call.gained.iter().rposition(|&id| id == spare.id));
        let fitting = gained.and_then(|&gadget| locker::fitting(gadget, (!is_spent).then_some(&menu), place));
        let is_done = is_spent && fitting.is_none();
        Some(Self { card: StopCard::of(stop, view, text), menu: fitting.unwrap_or(menu), is_done })
    }

    /// Whether nothing is left to do here, so that a front end can leave without asking.
    pub fn is_done(&self) -> bool {
        self.is_done
    }
}

fn menu(place: Place) -> Menu {
    match place.stop.kind {
        StopKind::Bookmaker | StopKind::Pit | StopKind::Tournament => fights::menu(place),
        StopKind::Yard => yard::menu(place),
        StopKind::Workshop => workshop::menu(place),
        StopKind::Forge => forge::menu(place),
        StopKind::Exchange => market::menu(place),
        StopKind::Dealer | StopKind::Sponsor | StopKind::Scout | StopKind::Scene => offers::menu(place),
    }
}
