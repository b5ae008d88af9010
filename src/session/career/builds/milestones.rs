//! What a build's player should be stopped for: a set completed, and a legend made.

use super::Ability;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::fighter::Makeup;
use crate::domain::event::Event;
use crate::domain::ids::{AbilityId, GadgetId};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    Set(AbilityId),
    Fusion { from: [GadgetId; 2], legend: OwnedGadget },
}

impl Milestone {
    /// `known` has the sets that the team has had, so that each is an event once, however gadgets move.
    /// It is `None` at the first look, when none is news.
    pub fn all_in(steps: &[Step], known: &mut Option<Vec<AbilityId>>, view: &View) -> Vec<Self> {
        let Some(career) = view.career().filter(|_| !view.is_over()) else { return Vec::new() };
        let fusion = |event: &Event| match *event {
            Event::Fused { player, from, legend } if player == view.me().id => {
                Some(Self::Fusion { from, legend })
            }
            _ => None,
        };
        let mut all = Vec::from_iter(steps.iter().flat_map(|step| &step.events).filter_map(fusion));
        let mut held = Vec::from_iter(Makeup::of(view.me().team(), career).sets(career).map(|set| set.id));
        let known = known.get_or_insert_with(|| held.clone());
        held.retain(|set| !known.contains(set));
        known.extend(&held);
        all.extend(held.into_iter().map(Self::Set));
        all
    }

    /// A fusion has none, since it is in the news.
    pub fn line(self, view: &View, text: &Text) -> Option<String> {
        let (Self::Set(id), career) = (self, view.career()?) else { return None };
        let set = career.set(id)?;
        let Ability { name, line } = Ability::of_set(set, career, text);
        Some(say!(text, "set-completed", name = name, line = line))
    }
}
