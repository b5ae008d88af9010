//! The draft's cards: what each gadget goes with, and what can be had instead.

use super::aids::advice::{Gain, gain_from, gain_from_tuning};
use super::aids::{Aids, LAST_TAUGHT};
use super::builds::{Prospect, SecondCopy};
use super::refit::changes::{Getting, drafting_onto, getting};
use super::refit::next_opponent;
use super::{exhibition, house};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::partners::Partners;
use crate::domain::command::{Command, Verb};
use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::player_move::{Next, Risk};
use crate::session::problem::Problem;
use crate::text::{Text, say};

pub struct Card {
    pub gadget: OwnedGadget,
    pub prospect: Prospect,
    /// The rival off whose robot it was copied.
    pub salvaged_from: Option<PlayerId>,
    pub partners: Partners,
    /// An aid.
    pub gain: Option<Gain>,
}

impl Card {
    pub fn offered(gadget: OwnedGadget, salvaged_from: Option<PlayerId>, view: &View, aids: Aids) -> Self {
        Self { gadget, salvaged_from, ..Self::of(Prospect::of_offered(gadget, view), view, aids) }
    }

    /// One that is in the locker already.
    pub fn spare(gadget: OwnedGadget, view: &View, aids: Aids) -> Self {
        Self::of(Prospect::of_held(gadget), view, aids)
    }

    fn of(prospect: Prospect, view: &View, aids: Aids) -> Self {
        let gadget = prospect.gadget;
        let partners =
            view.career().and_then(|career| Some(career.gadget(gadget.id)?.partners(view.me(), career)));
        let gain = match prospect.copy {
            None => gain_from(gadget, view, aids),
            Some(SecondCopy::Tunes) => gain_from_tuning(gadget, view, aids),
            Some(SecondCopy::IsSold(_)) => None,
        };
        Self { gadget, prospect, salvaged_from: None, partners: partners.unwrap_or_default(), gain }
    }

    /// What the set does that it would complete.
    pub fn set_brought(&self, view: &View, text: &Text) -> Option<String> {
        let tally = self.prospect.tally(view)?;
        Some(tally.explain(tally.gained()?, text))
    }

    pub fn has_partners(&self) -> bool {
        self.partners != Partners::default()
    }

    /// `Goes with Spare Tank, Bolt`; or, if nothing of the player's does, the kind of thing that would.
    /// Beyond `most` names, the rest are counted.
    pub fn goes_with(&self, most: usize, view: &View, text: &Text) -> Option<String> {
        let career = view.career()?;
        let gadgets = self.partners.gadgets.iter().map(|&gadget| text.gadget_name(gadget, career));
        let robots =
            self.partners.robots.iter().filter_map(|&robot| Some(text.name(&view.robot(robot)?.name)));
        let mut names: Vec<String> = gadgets.chain(robots).collect();
        if !names.is_empty() {
            let more = names.split_off(most.min(names.len())).len();
            return Some(say!(text, "card-goes-with", partners = names.join(", "), more = more));
        }
        let gadget = career.gadget(self.gadget.id)?;
        match (gadget.thrives_on().next(), gadget.brings()) {
            (Some(need), _) => Some(say!(text, "card-thrives-on", what = text.say_of("circumstance", need))),
            (None, brought) => Some(say!(text, "card-feeds", what = text.say_of("circumstance", brought?))),
        }
    }

    /// `salvage: Vera`
    pub fn salvage_mark(&self, view: &View, text: &Text) -> Option<String> {
        self.salvaged_from.map(|rival| say!(text, "draft-salvage", rival = text.player(view, rival)))
    }

    /// Takes it from the draft.
    pub fn take(&self, view: &View, text: &Text) -> Getting {
        let onto = view.exhibition().and_then(|_| drafting_onto(self.gadget, view, text));
        onto.unwrap_or_else(|| {
            getting(self.gadget.id, vec![Command::Draft { gadget: Some(self.gadget.id) }], view, text)
        })
    }
}

/// In the order in which they were dealt.
pub fn cards(view: &View, aids: Aids) -> Vec<Card> {
    let last_opponent = view.my_match().map(|(played, corner)| played.bench(corner.other()).player);
    let dealt = view.me().stable.draft.iter();
    dealt
        .map(|card| Card::offered(card.gadget, last_opponent.filter(|_| card.is_salvage), view, aids))
        .collect()
}

/// What can be had in place of a card.
#[derive(Clone, Copy)]
pub enum Alternative {
    Cash(Money),
    /// Other cards, at this price.
    Redraft(Money),
}

impl Alternative {
    /// An exhibition has none.
    pub fn all(view: &View) -> Vec<Self> {
        let Some(career) = view.career() else { return Vec::new() };
        let cash = view.offers(Verb::Draft).then_some(Self::Cash(career.draft.cash));
        let redraft = view.fresh_price().filter(|_| view.offers(Verb::Redraft)).map(Self::Redraft);
        cash.into_iter().chain(redraft).collect()
    }

    /// Each gives up the cards, so it is confirmed first.
    pub fn take(self, view: &View, text: &Text) -> Result<Next, Problem> {
        Ok(match self {
            Self::Cash(cash) => {
                let (title, warning) =
                    (say!(text, "draft-cash-title"), say!(text, "draft-cash-warning", cash = cash));
                Next::asking(Risk::TakingTheCash, title, warning, Command::Draft { gadget: None })
            }
            Self::Redraft(_) => {
                let warning =
                    say!(text, "draft-fresh-warning", price = view.quote(&Command::Redraft {})?.cost);
                Next::asking(Risk::Redrafting, say!(text, "draft-fresh-title"), warning, Command::Redraft {})
            }
        })
    }
}

/// Says who comes next, whom the aids' chances are against, under which house rule, and last where the card goes.
pub fn heading(view: &View, aids: Aids, text: &Text) -> Vec<String> {
    if let Some(heading) = exhibition::pack_heading(view, text) {
        return vec![heading];
    }
    let task = match next_opponent(view).map(|rival| text.player(view, rival)) {
        Some(rival) if aids.are_passing => {
            say!(text, "draft-heading-taught", rival = rival, day = LAST_TAUGHT)
        }
        Some(rival) if aids.are_on() => say!(text, "draft-heading-aided", rival = rival),
        Some(rival) => say!(text, "draft-heading", rival = rival),
        None => say!(text, "draft-heading-no-match"),
    };
    let rule = house::tell_next_rule(view, text).filter(|_| next_opponent(view).is_some());
    [task].into_iter().chain(rule).chain([say!(text, "draft-to-the-locker")]).collect()
}
