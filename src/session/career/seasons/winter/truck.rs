//! What goes on the truck, and what stays behind.

use super::NextSeason;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::carrying::kept_gadgets;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::player_move::PlayerMove;
use crate::text::{Text, say};

/// One copy of a gadget that the stable owns.
pub struct Cargo<'a> {
    /// As it would reach the next season, tuned or not.
    pub gadget: OwnedGadget,
    /// `None` in the locker.
    pub robot: Option<&'a Robot>,
    pub is_packed: bool,
    pub name: String,
    pub line: String,
}

pub struct Truck<'a> {
    /// In an order that no packing changes.
    pub cargo: Vec<Cargo<'a>>,
    pub holds: usize,
    pub room: usize,
    /// How many of those that are packed lose their tuning.
    untuned: usize,
}

pub(super) fn room(view: &View) -> usize {
    let packed = view.winter().map_or(0, |winter| winter.packed.len());
    (view.me().truck_holds(view.rules()) as usize).saturating_sub(packed)
}

impl<'a> Truck<'a> {
    pub fn of(view: &View<'a>, next: &NextSeason, text: &Text) -> Self {
        let (me, career) = (view.me(), next.career());
        let mut kept = kept_gadgets(me, &next.rules).into_iter().map(|(gadget, _)| gadget);
        let (mut cargo, mut untuned) = (Vec::new(), 0);
        for ((owned, robot), is_packed) in me.gadgets().into_iter().zip(me.what_is_packed()) {
            let gadget = is_packed.then(|| kept.next()).flatten().unwrap_or(OwnedGadget::new(owned.id));
            untuned += usize::from(is_packed && gadget != owned);
            let (name, line) = (text.owned_gadget(gadget, career), text.gadget_line(gadget, career));
            cargo.push(Cargo { gadget, robot, is_packed, name, line });
        }
        Self { cargo, holds: me.truck_holds(view.rules()) as usize, room: room(view), untuned }
    }

    pub fn packed(&self) -> impl Iterator<Item = &Cargo<'a>> {
        self.cargo.iter().filter(|cargo| cargo.is_packed)
    }

    pub fn room_left(&self, text: &Text) -> String {
        say!(text, "truck-room", room = self.room, packed = self.packed().count(), holds = self.holds)
    }

    pub fn terms(&self, text: &Text) -> String {
        if self.cargo.is_empty() {
            return say!(text, "truck-nothing");
        }
        let mut sentences = vec![say!(text, "truck-terms"), self.room_left(text)];
        sentences.extend((self.untuned > 0).then(|| say!(text, "truck-untunes", count = self.untuned)));
        sentences.join(" ")
    }

    /// Whether another must come off for it.
    pub fn needs_a_swap(&self, cargo: &Cargo) -> bool {
        !cargo.is_packed && self.room == 0 && self.holds > 0
    }
}

impl Cargo<'_> {
    /// Packs it, or takes it off.
    pub fn toggle(&self) -> Command {
        let gadget = self.gadget.id;
        if self.is_packed { Command::Unpack { gadget } } else { Command::Pack { gadget } }
    }

    /// Packs it in the place of one that is on the truck.
    pub fn in_place_of(&self, packed: &Self) -> PlayerMove {
        PlayerMove::Commands(vec![packed.toggle(), self.toggle()])
    }
}
