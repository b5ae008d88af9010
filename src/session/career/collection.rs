//! The gadgets that the player has met in any Career, among those that there are.

use std::collections::BTreeSet;

use crate::domain::ids::GadgetId;
use crate::domain::rules::{CareerRules, Gadget};
use crate::text::{Text, say};

pub struct Collection<'a> {
    pub shelves: Vec<Shelf<'a>>,
}

/// One family.
pub struct Shelf<'a> {
    pub name: String,
    /// The commonest first.
    pub exhibits: Vec<Exhibit<'a>>,
}

#[derive(Clone, Copy)]
pub struct Exhibit<'a> {
    pub gadget: &'a Gadget,
    pub is_met: bool,
}

impl<'a> Collection<'a> {
    pub fn new(career: &'a CareerRules, met: &BTreeSet<GadgetId>, text: &Text) -> Self {
        let exhibit = |gadget: &'a Gadget| Exhibit { gadget, is_met: met.contains(&gadget.id) };
        let shelf = |(name, gadgets): (String, Vec<&'a Gadget>)| Shelf {
            name,
            exhibits: gadgets.into_iter().map(exhibit).collect(),
        };
        Self { shelves: text.gadget_families(career).into_iter().map(shelf).collect() }
    }

    pub fn exhibits(&self) -> Vec<Exhibit<'a>> {
        self.shelves.iter().flat_map(|shelf| shelf.exhibits.iter().copied()).collect()
    }

    /// `12 of 51 met`.
    pub fn count(&self, text: &Text) -> String {
        count(&self.exhibits(), text)
    }
}

impl Shelf<'_> {
    pub fn count(&self, text: &Text) -> String {
        count(&self.exhibits, text)
    }
}

fn count(exhibits: &[Exhibit], text: &Text) -> String {
    let met = exhibits.iter().filter(|exhibit| exhibit.is_met).count();
    say!(text, "collection-count", met = met, all = exhibits.len())
}
