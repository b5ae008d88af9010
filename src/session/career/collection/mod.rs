//! What the player has found in all their Careers, among what there is: gadgets, recipes and feats.

pub mod feats;

use crate::domain::career::build::OwnedGadget;
use crate::domain::ids::GadgetId;
use crate::domain::rules::{CareerRules, Content, Feat, Gadget, Recipe};
use crate::store::finds::Finds;
use crate::text::{Text, say};

/// Stands for a name that the player has yet to learn.
pub const UNKNOWN: &str = "???";

/// The collection's pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Part {
    Gadgets,
    Recipes,
    Feats,
}

impl Part {
    pub fn title(self, text: &Text) -> String {
        match self {
            Self::Gadgets => say!(text, "page-collection"),
            Self::Recipes => say!(text, "page-recipes"),
            Self::Feats => say!(text, "page-feats"),
        }
    }
}

pub struct Collection<'a> {
    career: &'a CareerRules,
    finds: &'a Finds,
    /// In the player's next Career.
    closed: Content,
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
    pub is_closed: bool,
}

/// A recipe. Until it is found it names only its legend, if that has been met, and one of its two.
#[derive(Clone, Copy)]
pub struct Fusion<'a> {
    pub legend: Exhibit<'a>,
    pub parts: [Exhibit<'a>; 2],
    pub is_found: bool,
}

impl<'a> Collection<'a> {
    pub fn new(career: &'a CareerRules, finds: &'a Finds) -> Self {
        Self { career, finds, closed: finds.closed(career) }
    }

    fn exhibit(&self, gadget: &'a Gadget) -> Exhibit<'a> {
        let is_closed = !self.career.closed_parts(gadget.id, &self.closed).is_empty();
        Exhibit { gadget, is_met: self.finds.has_met(gadget.id), is_closed }
    }

    pub fn shelves(&self, text: &Text) -> Vec<Shelf<'a>> {
        let shelf = |(name, gadgets): (String, Vec<&'a Gadget>)| Shelf {
            name,
            exhibits: gadgets.into_iter().map(|gadget| self.exhibit(gadget)).collect(),
        };
        text.gadget_families(self.career).into_iter().map(shelf).collect()
    }

    pub fn fusions(&self) -> Vec<Fusion<'a>> {
        let exhibit = |id| self.career.gadget(id).map(|gadget| self.exhibit(gadget));
        let fusion = |recipe: &Recipe| {
            let (one, mut other) = (exhibit(recipe.from[0])?, exhibit(recipe.from[1])?);
            let is_found = self.finds.has_fused(recipe.id);
            other.is_met &= is_found || !one.is_met;
            Some(Fusion { legend: exhibit(recipe.id)?, parts: [one, other], is_found })
        };
        self.career.recipes.iter().filter_map(fusion).collect()
    }

    /// `12 of 51 met`.
    pub fn count(&self, part: Part, text: &Text) -> String {
        let (career, finds) = (self.career, self.finds);
        match part {
            Part::Gadgets => {
                let met = career.gadgets.iter().filter(|gadget| finds.has_met(gadget.id)).count();
                say!(text, "collection-count", met = met, all = career.gadgets.len())
            }
            Part::Recipes => {
                let found = career.recipes.iter().filter(|recipe| finds.has_fused(recipe.id)).count();
                say!(text, "recipes-count", found = found, all = career.recipes.len())
            }
            Part::Feats => {
                let earned = career.feats.iter().filter(|feat| finds.has_earned(feat.id)).count();
                say!(text, "feats-count", earned = earned, all = career.feats.len())
            }
        }
    }

    pub fn name_of(&self, exhibit: Exhibit, text: &Text) -> String {
        if exhibit.is_met { text.gadget_name(exhibit.gadget.id, self.career) } else { UNKNOWN.to_owned() }
    }

    /// What it does, or else where to look for it, unless it is closed.
    pub fn line_of(&self, exhibit: Exhibit, text: &Text) -> Option<String> {
        let id = exhibit.gadget.id;
        match exhibit {
            Exhibit { is_met: true, .. } => Some(text.gadget_line(OwnedGadget::new(id), self.career)),
            Exhibit { is_closed: true, .. } => None,
            _ if self.career.recipes.iter().any(|recipe| recipe.id == id) => {
                Some(say!(text, "collection-where-legend"))
            }
            _ => Some(say!(text, "collection-where")),
        }
    }

    /// For each closed gadget that this one needs, the feat that opens it and what that asks.
    pub fn ways_to_open(&self, gadget: GadgetId, text: &Text) -> Vec<String> {
        let parts = self.career.closed_parts(gadget, &self.closed).into_iter();
        let mut feats = Vec::from_iter(
            parts.filter_map(|part| self.career.feats.iter().find(|feat| feat.opens.gadgets.contains(&part))),
        );
        feats.dedup();
        let line = |feat: &&Feat| {
            say!(text, "collection-closed", feat = text.words(&feat.name), asks = text.words(&feat.asks))
        };
        feats.iter().map(line).collect()
    }

    /// `Fuse Snowball and Squatter's Rights`, or as much of that as the player knows.
    pub fn how_to_fuse(&self, fusion: &Fusion, text: &Text) -> String {
        match fusion.parts.map(|part| part.is_met.then(|| self.name_of(part, text))) {
            [Some(one), Some(other)] => say!(text, "recipe-of-two", one = one, other = other),
            [Some(one), None] | [None, Some(one)] => say!(text, "recipe-of-one", one = one),
            [None, None] => say!(text, "recipe-of-none"),
        }
    }
}

impl Shelf<'_> {
    pub fn count(&self, text: &Text) -> String {
        let met = self.exhibits.iter().filter(|exhibit| exhibit.is_met).count();
        say!(text, "collection-count", met = met, all = self.exhibits.len())
    }
}
