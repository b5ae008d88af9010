//! What a gadget would come to in this player's stable: a tuning, a set, a legend.

use super::counting;
use super::sets::Tally;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::fighter::Makeup;
use crate::domain::career::shop::resale_of;
use crate::domain::rules::Effect;
use crate::domain::sorting::Arrange;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::career::town::Phrase;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SecondCopy {
    Tunes,
    /// The first is tuned already.
    IsSold(Money),
}

/// One thing that a gadget has to do with the rest of the stable.
pub struct Link {
    pub words: String,
    /// For where there is little room.
    pub brief: String,
    /// Whether the stable has all that it takes.
    pub is_met: bool,
}

impl Link {
    fn new(words: String, is_met: bool) -> Self {
        Self { brief: words.clone(), words, is_met }
    }

    fn phrase(self) -> Phrase {
        if self.is_met { Phrase::good(self.words) } else { Phrase::plain(self.words) }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Prospect {
    /// As the stable would hold it.
    pub gadget: OwnedGadget,
    pub copy: Option<SecondCopy>,
}

impl Prospect {
    pub fn of_offered(gadget: OwnedGadget, view: &View) -> Self {
        let me = view.me();
        // An exhibition's cards go straight onto robots, and never merge.
        let merges =
            view.career().filter(|career| view.exhibition().is_none() && me.would_merge(gadget.id, career));
        let Some(career) = merges else { return Self::of_held(gadget) };
        let tuned = OwnedGadget { is_tuned: true, ..gadget };
        let copy = match me.owned_gadgets().any(|owned| owned == tuned) {
            true => SecondCopy::IsSold(resale_of(gadget.id, career)),
            false => SecondCopy::Tunes,
        };
        Self { gadget: tuned, copy: Some(copy) }
    }

    pub fn of_held(gadget: OwnedGadget) -> Self {
        Self { gadget, copy: None }
    }

    /// Of its family, once it is on the team. A second copy adds nothing to that.
    pub fn tally<'a>(&self, view: &View<'a>) -> Option<Tally<'a>> {
        let (career, team) = (view.career()?, view.me().team());
        let family = career.gadget(self.gadget.id)?.family;
        let is_counted = self.copy.is_some() || team.iter().any(|robot| robot.build.has(self.gadget.id));
        let before = Makeup::of(team, career).of_family(family);
        Tally::new(family, [before, before + u32::from(!is_counted)], career)
    }

    pub fn copy_link(&self, text: &Text) -> Option<Link> {
        Some(match self.copy? {
            SecondCopy::Tunes => Link::new(say!(text, "copy-tunes"), true),
            SecondCopy::IsSold(price) => Link::new(say!(text, "copy-sold", price = price), false),
        })
    }

    /// A partner is named only if the stable has it. Those come first.
    pub fn recipes(&self, view: &View, text: &Text) -> Vec<Link> {
        let Some(career) = view.career().filter(|_| view.exhibition().is_none()) else { return Vec::new() };
        let partners =
            career.recipes.iter().filter_map(|recipe| career.gadget(recipe.partner_of(self.gadget.id)?));
        let mut links = Vec::from_iter(partners.map(|partner| match view.me().owns(partner.id) {
            true => {
                Link::new(say!(text, "recipe-held", partner = text.gadget_name(partner.id, career)), true)
            }
            false => Link {
                words: say!(text, "recipe-family", family = text.say_of("family", partner.family)),
                brief: say!(text, "recipe-icon", icon = partner.icon.as_str()),
                is_met: false,
            },
        }));
        links.arrange_by_key(|link| !link.is_met);
        links.dedup_by(|one, other| one.words == other.words);
        links
    }

    /// A perk needs no place on the team.
    pub fn perk_note(&self, view: &View, text: &Text) -> Option<String> {
        view.career()?.gadget(self.gadget.id)?.has(Effect::Perk).then(|| say!(text, "perk-from-the-reserve"))
    }

    /// All but its family: what it has counted, what it fuses with, and where it works.
    pub fn links(&self, view: &View, text: &Text) -> Vec<Link> {
        let now = counting::on_the_team(self.gadget, view, text).map(|now| Link::new(now, true));
        let perk = self.perk_note(view, text).map(|note| Link::new(note, false));
        now.into_iter().chain(self.recipes(view, text)).chain(perk).collect()
    }

    /// All of it, to follow the gadget's line.
    pub fn phrases(&self, view: &View, text: &Text) -> Vec<Phrase> {
        let tally = self.tally(view).filter(|tally| tally.has_changed()).map(|tally| tally.shift(text));
        let links = self.links(view, text).into_iter().map(Link::phrase);
        self.copy_link(text).map(Link::phrase).into_iter().chain(tally).chain(links).collect()
    }
}
