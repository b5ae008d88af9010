//! Gadgets as data. A gadget's first clause is written among its own keys, and any others under `also`.

use serde::{Deserialize, Serialize};

use super::clause::{Clause, MOST_CLAUSES};
use super::validate::{Checked, each, money, require};
use super::words::{LINE, Words};
use super::{Benefit, Counter, Effect, Family, Rarity, Silenced, StopKind, Target, When, Works, tables};
use crate::domain::ids::{GadgetId, Name, Symbol};
use crate::domain::robots::is_default;
use crate::domain::units::{Money, Rate, Wear};

/// A picture's width and height, in pixels.
const PICTURE: (usize, usize) = (12, 8);
const PIXELS: &str = ".OGSBPogsbpYCWLd";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Gadget {
    pub(crate) id: GadgetId,
    pub(crate) name: Name,
    /// Its name in Spanish, if the game does not know it.
    pub(crate) es: Option<Name>,
    pub(crate) icon: Name,
    pub(crate) family: Family,
    pub(crate) rarity: Rarity,
    pub(crate) works: Works,
    /// At least one.
    pub(crate) clauses: Vec<Clause>,
    /// In place of its rarity's.
    pub(crate) price: Option<Money>,
    /// Shown beside what it does.
    pub(crate) text: Option<Words>,
    /// Rows of pixels, in place of the game's own.
    pub(crate) picture: Vec<String>,
}

tables! {
    struct Written {
        id: GadgetId,
        name: Name,
        #[serde(default, skip_serializing_if = "is_default")]
        es: Option<Name>,
        icon: Name,
        family: Family,
        rarity: Rarity,
        works: Works,
        #[serde(default)]
        when: When,
        #[serde(default, skip_serializing_if = "is_default")]
        and: Vec<When>,
        #[serde(default, skip_serializing_if = "is_default")]
        at: Option<Wear>,
        #[serde(default, skip_serializing_if = "is_default")]
        coin: Option<Symbol>,
        effect: Effect,
        #[serde(default, skip_serializing_if = "is_default")]
        size: Option<Rate>,
        #[serde(default, skip_serializing_if = "is_default")]
        per: Option<Counter>,
        #[serde(default, skip_serializing_if = "is_default")]
        most: Option<Rate>,
        #[serde(default, skip_serializing_if = "is_default")]
        to: Target,
        #[serde(default, skip_serializing_if = "is_default")]
        what: Option<Silenced>,
        #[serde(default, skip_serializing_if = "is_default")]
        of: Option<GadgetId>,
        #[serde(default, skip_serializing_if = "is_default")]
        benefit: Option<Benefit>,
        #[serde(default, skip_serializing_if = "is_default")]
        stop: Option<StopKind>,
        #[serde(default, skip_serializing_if = "is_default")]
        also: Vec<Clause>,
        #[serde(default, skip_serializing_if = "is_default")]
        price: Option<Money>,
        #[serde(default, skip_serializing_if = "is_default")]
        text: Option<Words>,
        #[serde(default, skip_serializing_if = "is_default")]
        picture: Vec<String>,
    }
}

impl From<Written> for Gadget {
    fn from(written: Written) -> Self {
        let Written { id, name, es, icon, family, rarity, works, also, price, text, picture, .. } = written;
        let Written { when, and, at, coin, effect, size, per, most, to, what, of, benefit, stop, .. } =
            written;
        let first = Clause { when, and, at, coin, effect, size, per, most, to, what, of, benefit, stop };
        let clauses = [first].into_iter().chain(also).collect();
        Self { id, name, es, icon, family, rarity, works, clauses, price, text, picture }
    }
}

impl From<Gadget> for Written {
    #[rustfmt::skip]
    fn from(gadget: Gadget) -> Self {
        let Gadget { id, name, es, icon, family, rarity, works, clauses: mut also, price, text, picture } = gadget;
        let Clause { when, and, at, coin, effect, size, per, most, to, what, of, benefit, stop } = also.remove(0);
        Self {
            id, name, es, icon, family, rarity, works, also, price, text, picture,
            when, and, at, coin, effect, size, per, most, to, what, of, benefit, stop,
        }
    }
}

impl Gadget {
    pub fn has(&self, effect: Effect) -> bool {
        self.clauses.iter().any(|clause| clause.effect == effect)
    }

    /// Of its first clause with this effect.
    pub fn size_of(&self, effect: Effect) -> Option<Rate> {
        self.clauses.iter().find(|clause| clause.effect == effect)?.size
    }

    pub fn counts(&self, counter: Counter) -> bool {
        self.clauses.iter().any(|clause| clause.per == Some(counter))
    }

    /// The gadget that it is a copy of by name.
    pub(super) fn original(&self) -> Option<GadgetId> {
        self.clauses.iter().find_map(|clause| clause.of)
    }

    /// The key of one of a clause's own, in this gadget's table.
    pub(crate) fn key_in(place: usize, key: &str) -> String {
        place.checked_sub(1).map_or_else(|| key.to_owned(), |place| format!("also[{place}].{key}"))
    }

    pub(super) fn grow(&mut self, scale: i64) {
        self.clauses.iter_mut().for_each(|clause| clause.grow(scale));
        self.price.iter_mut().for_each(|price| price.0 = price.0.saturating_mul(scale));
    }

    pub(super) fn validate(&self) -> Checked {
        require("icon", self.icon.as_str().chars().count() == 1, "must be one character")?;
        let (first, also) = (&self.clauses[0], &self.clauses[1..]);
        first.validate()?;
        each("also", also, (0, MOST_CLAUSES - 1), Clause::validate)?;
        let copies = self.clauses.iter().filter(|clause| clause.effect == Effect::Copy).count();
        require("also", copies <= 1, "has a second `copy`; a gadget copies one other at most")?;
        let takes_tuning_off = self.clauses.iter().position(|clause| clause.what == Some(Silenced::Tuning));
        let key = Self::key_in(takes_tuning_off.unwrap_or(0), "what");
        require(&key, takes_tuning_off.is_none(), "can be \"tuning\" only in a house rule")?;
        money("price", self.price.unwrap_or_default())?;
        self.text.iter().try_for_each(|text| text.check("text", LINE))?;
        self.validate_picture()?;
        self.validate_hours()
    }

    fn validate_picture(&self) -> Checked {
        let ((width, height), rows) = (PICTURE, self.picture.len());
        let problem = format!("has {rows} rows, but needs {height}, of {width} pixels each");
        require("picture", rows == 0 || rows == height, &problem)?;
        each("picture", &self.picture, (0, height), |row| {
            if let Some(stray) = row.chars().find(|&pixel| !PIXELS.contains(pixel)) {
                return require(
                    "",
                    false,
                    &format!("has {stray:?}, which is no colour; use one of {PIXELS}"),
                );
            }
            require("", row.len() == width, &format!("has {} pixels, but needs {width}", row.len()))
        })
    }

    /// Every clause must have a time at which it acts, and every time that is named a clause.
    fn validate_hours(&self) -> Checked {
        let only = self.clauses[0]
            .only()
            .filter(|&only| self.clauses.iter().all(|clause| clause.only() == Some(only)));
        if let Some(word) = only.filter(|&only| only != self.works).map(<&str>::from) {
            return require(
                "works",
                false,
                &format!("must be \"{word}\", since this gadget can do nothing at other times"),
            );
        }
        let has_its_time = |clause: &Clause| {
            self.works == Works::Both || clause.only().is_none_or(|only| only == self.works)
        };
        require(
            "works",
            self.clauses.iter().all(has_its_time),
            "must be \"both\", since one clause acts only at the other time",
        )
    }
}
