//! The perks on offer, and those that a stable has.

use super::NextSeason;
use crate::domain::command::Command;
use crate::domain::ids::PerkId;
use crate::domain::rules::{Benefit, Rules};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::text::{Text, say};

pub struct PerkCard {
    pub kind: Benefit,
    pub name: String,
    pub benefit: String,
    /// Its author's.
    pub line: String,
    pub buy: Command,
}

impl PerkCard {
    /// With its sums at the scale of `rules`.
    pub fn of(id: PerkId, view: &View, rules: &Rules, text: &Text) -> Option<Self> {
        let perk = [rules, view.rules()].into_iter().find_map(|rules| rules.town()?.winter.perk(id))?;
        Some(Self {
            kind: perk.benefit,
            name: text.words(&perk.name),
            benefit: text.benefit(perk),
            line: text.words(&perk.line),
            buy: Command::BuyPerk { perk: id },
        })
    }
}

pub struct Offer {
    pub cards: Vec<PerkCard>,
    /// Of any one of them.
    pub price: Money,
    pub is_affordable: bool,
    pub terms: String,
}

impl Offer {
    pub fn of(view: &View, next: &NextSeason, text: &Text) -> Self {
        let on_offer = view.winter().map_or(&[][..], |winter| &winter.perks_on_offer);
        let cards =
            Vec::from_iter(on_offer.iter().filter_map(|&id| PerkCard::of(id, view, &next.rules, text)));
        let (price, cash) = (view.perk_price().unwrap_or_default(), text.money_whole(view.me().cash));
        let terms = say!(text, if cards.is_empty() { "perks-sold-out" } else { "perks-terms" }, cash = cash);
        Self { is_affordable: !cards.is_empty() && price <= view.me().cash, cards, price, terms }
    }
}

/// The viewer's, oldest first, with their sums at the scale of `rules`.
pub fn held(view: &View, rules: &Rules, text: &Text) -> Vec<PerkCard> {
    view.me().stable.perks.iter().filter_map(|&id| PerkCard::of(id, view, rules, text)).collect()
}

/// Their names in a sentence, if there are any.
pub fn held_in_a_line(view: &View, text: &Text) -> Option<String> {
    let names = Vec::from_iter(held(view, view.rules(), text).into_iter().map(|perk| perk.name));
    (!names.is_empty()).then(|| say!(text, "perks-held", perks = text.list(&names)))
}
