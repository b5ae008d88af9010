//! Feats as data, and what stays closed until they are earned. `builds/feats.toml` explains each key.

use std::collections::BTreeSet;

use super::builds::with_their_parts;
use super::validate::{Checked, distinct, each, naming, require, within};
use super::words::{LINE, TITLE, Words};
use super::{CareerRules, Family, Term, choices, tables};
use crate::domain::ids::{FeatId, GadgetId, SceneId, StableId};
use crate::domain::robots::is_default;

choices! {
    /// What sets a match apart.
    enum Occasion { Champion, LastWinner, HouseRule, Playoff, Final, }

    /// What a feat counts.
    enum Measure {
        Family,
        Families,
        Tuned,
        Legends,
        OneWeapon,
        OneMaker,
        Battered,
        Scars,
        Heirs,
        Fame,
        WinsToday,
        MatchesLost,
        GadgetsSold,
        Contracts,
        Answers,
        Hands,
        BoostsSpent,
        Fused,
        Coins,
    }
}

tables! {
    struct Feat {
        id: FeatId,
        name: Words,
        asks: Words,
        #[serde(default, skip_serializing_if = "is_default")]
        terms: Vec<Term>,
        #[serde(default, skip_serializing_if = "is_default")]
        occasion: Vec<Occasion>,
        #[serde(default, skip_serializing_if = "is_default")]
        count: Option<Measure>,
        #[serde(default, skip_serializing_if = "is_default")]
        family: Option<Family>,
        #[serde(default, skip_serializing_if = "is_default")]
        least: Option<u32>,
        #[serde(default)]
        opens: Content,
    }

    /// Some of what a Career can hold.
    #[derive(Default)]
    struct Content {
        #[serde(default, skip_serializing_if = "is_default")]
        gadgets: BTreeSet<GadgetId>,
        #[serde(default, skip_serializing_if = "is_default")]
        stables: BTreeSet<StableId>,
        #[serde(default, skip_serializing_if = "is_default")]
        scenes: BTreeSet<SceneId>,
    }
}

impl Content {
    /// What is in both.
    pub fn shared_with(&self, other: &Self) -> Self {
        Self {
            gadgets: &self.gadgets & &other.gadgets,
            stables: &self.stables & &other.stables,
            scenes: &self.scenes & &other.scenes,
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self {
            gadgets: &self.gadgets - &other.gadgets,
            stables: &self.stables - &other.stables,
            scenes: &self.scenes - &other.scenes,
        }
    }

    pub fn opened_by<'f>(feats: impl IntoIterator<Item = &'f Feat>) -> Self {
        let mut all = Self::default();
        for Feat { opens, .. } in feats {
            all.gadgets.extend(&opens.gadgets);
            all.stables.extend(&opens.stables);
            all.scenes.extend(&opens.scenes);
        }
        all
    }
}

impl Feat {
    /// What its count must come to. One without a count is done once.
    pub fn goal(&self) -> u32 {
        self.least.unwrap_or(1)
    }

    pub fn needs_a_win(&self) -> bool {
        !self.terms.is_empty() || !self.occasion.is_empty()
    }

    fn validate(&self) -> Checked {
        self.name.check("name", TITLE)?;
        self.asks.check("asks", LINE)?;
        let has_a_test = self.needs_a_win() || self.count.is_some();
        require("id", has_a_test, "has no test; give it `terms`, an `occasion` or a `count`")?;
        require("count", self.count.is_none() || self.least.is_some(), "needs `least`, the number to reach")?;
        require("least", self.least.is_none() || self.count.is_some(), "needs a `count` of something")?;
        within("least", self.goal(), 1, 100)?;
        let counts_a_family = self.count == Some(Measure::Family);
        require("family", self.family.is_none() || counts_a_family, "goes only with count = \"family\"")?;
        match self.count {
            Some(Measure::BoostsSpent) => {
                require("count", self.needs_a_win(), "is of a match; add terms = [\"win\"]")
            }
            Some(Measure::Fused | Measure::Coins) => {
                require("count", !self.needs_a_win(), "is of no match; leave out `terms` and `occasion`")
            }
            _ => Ok(()),
        }
    }
}

impl CareerRules {
    pub fn feat(&self, id: FeatId) -> Option<&Feat> {
        self.feats.iter().find(|feat| feat.id == id)
    }

    /// All that a player who has earned no feat goes without.
    pub fn closed_at_first(&self) -> Content {
        let mut closed = Content::opened_by(&self.feats);
        closed.stables.retain(|&id| self.ladder.stables.first().is_some_and(|first| first.id != id));
        closed
    }

    /// The closed gadgets that keep this one from a player: itself, or those that a legend is made from.
    pub fn closed_parts(&self, gadget: GadgetId, closed: &Content) -> Vec<GadgetId> {
        let mut parts = with_their_parts(vec![gadget], self.recipes.iter());
        parts.retain(|part| closed.gadgets.contains(part));
        parts
    }

    pub(super) fn validate_feats(&self) -> Checked {
        each("career.feats", &self.feats, (0, 200), |feat| naming(feat.id, feat.validate()))?;
        distinct("career.feats", &self.feats, ".id", |feat| feat.id)
    }
}
