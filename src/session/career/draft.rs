//! The draft's cards, and what each gadget would be worth to this stable. The night shop shows the same cards.

use super::exhibition;
use super::refit::changes::{Getting, getting};
use super::refit::places::{Placement, Spot, best, best_for_new, is_a_gain, me_with, placements};
use super::refit::{Forecasts, are_odds_hidden, is_a_day_ahead, next_opponent};
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::{Command, Verb};
use crate::domain::ids::PlayerId;
use crate::domain::rules::{Counter, Effect, Gadget, When};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::session::player_move::{Next, Risk};
use crate::session::problem::Problem;
use crate::text::{Text, say};

pub struct Card {
    pub gadget: OwnedGadget,
    /// The rival off whose robot it was copied.
    pub salvaged_from: Option<PlayerId>,
    /// Where it would do most.
    pub place: Option<Placement>,
    pub worth: Worth,
}

/// What a gadget would do for this stable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// It raises the chance of the next match.
    Chance {
        before: Rate,
        after: Rate,
    },
    WinsBets,
    BetterOdds,
    LargerBets,
    SavesRepairs,
    PaysCash,
    /// It acts in a match, and the rules leave it to the player to judge how well.
    Untold,
    /// It is idle now, but the day's wear may wake it.
    AwaitsWear,
    /// It counts wins that are still to come.
    AwaitsWins,
    /// It needs a robot in better condition than any is now.
    AwaitsMending,
    /// Its coin is on the wrong side of the anchor, and may cross it by the night.
    AwaitsItsCoin,
    /// It would act in a match, but does not improve the next one.
    NoHelpYet,
    /// It is for the day, and only playoffs are left.
    NoDayLeft,
    NoMatchLeft,
}

impl Worth {
    fn of(gadget: &Gadget, before: Option<Rate>, after: Option<Rate>, view: &View) -> Self {
        if is_a_gain(before, after)
            && let Some((before, after)) = before.zip(after)
        {
            return Self::Chance { before, after };
        }
        let is_for_the_ring = gadget.works.by_night()
            && !matches!(gadget.effect, Effect::Mend | Effect::SoftenWear | Effect::Bounty);
        if is_for_the_ring && are_odds_hidden(view) {
            return Self::Untold;
        }
        if !is_a_day_ahead(view) {
            return match next_opponent(view) {
                None => Self::NoMatchLeft,
                Some(_) if gadget.works.by_night() => Self::NoHelpYet,
                Some(_) => Self::NoDayLeft,
            };
        }
        let likes_wear = matches!(gadget.when, When::Worn | When::OpponentWorn)
            || gadget.per == Some(Counter::Wear)
            || gadget.effect == Effect::IgnoreWear;
        let are_all_too_worn = || view.me().team().iter().all(|robot| Some(robot.condition()) < gadget.at);
        match gadget.effect {
            Effect::SlowBook => Self::BetterOdds,
            Effect::RaiseCap => Self::LargerBets,
            Effect::Crew | Effect::Mend | Effect::SoftenWear => Self::SavesRepairs,
            Effect::Bounty => Self::PaysCash,
            _ if likes_wear => Self::AwaitsWear,
            _ if gadget.when == When::Fresh && are_all_too_worn() => Self::AwaitsMending,
            _ if matches!(gadget.per, Some(Counter::WinsToday | Counter::SeasonRounds)) => Self::AwaitsWins,
            _ if awaits_its_coin(gadget, view) => Self::AwaitsItsCoin,
            _ if gadget.works.by_night() => Self::NoHelpYet,
            _ => Self::WinsBets,
        }
    }

    /// Whether the gadget is known to be of use as things stand.
    pub fn is_something(self) -> bool {
        !matches!(self, Self::Untold | Self::NoHelpYet | Self::NoDayLeft | Self::NoMatchLeft)
    }

    pub fn describe(self, text: &Text) -> String {
        match self {
            Self::Chance { before, after } => {
                say!(text, "worth-chance", before = text.chance(before), after = text.chance(after))
            }
            Self::WinsBets => say!(text, "worth-wins-bets"),
            Self::BetterOdds => say!(text, "worth-better-odds"),
            Self::LargerBets => say!(text, "worth-larger-bets"),
            Self::SavesRepairs => say!(text, "worth-saves-repairs"),
            Self::PaysCash => say!(text, "worth-pays-cash"),
            Self::Untold => say!(text, "worth-untold"),
            Self::AwaitsWear => say!(text, "worth-awaits-wear"),
            Self::AwaitsWins => say!(text, "worth-awaits-wins"),
            Self::AwaitsItsCoin => say!(text, "worth-awaits-its-coin"),
            Self::AwaitsMending => say!(text, "worth-awaits-mending"),
            Self::NoHelpYet => say!(text, "worth-no-help-yet"),
            Self::NoDayLeft => say!(text, "worth-no-day-left"),
            Self::NoMatchLeft => say!(text, "worth-no-match-left"),
        }
    }
}

fn awaits_its_coin(gadget: &Gadget, view: &View) -> bool {
    let book = gadget.coin.and_then(|coin| view.exchange().book(coin).ok());
    book.is_some_and(|book| book.above_anchor().is_positive() != (gadget.when == When::CoinUp))
}

impl Card {
    pub fn new(
        gadget: OwnedGadget,
        salvaged_from: Option<PlayerId>,
        view: &View,
        forecasts: &Forecasts,
    ) -> Self {
        let place = best_for_new(gadget, view, forecasts);
        let after = place.as_ref().and_then(|place| place.chance);
        let rules = view.career().and_then(|career| career.gadget(gadget.id));
        let worth =
            rules.map_or(Worth::NoHelpYet, |rules| Worth::of(rules, forecasts.now(view), after, view));
        Self {
            gadget,
            salvaged_from,
            // An exhibition's card goes onto a robot at once, whatever it is worth.
            place: place.filter(|place| {
                view.exhibition().is_some() || (worth.is_something() && place.is_advisable())
            }),
            worth,
        }
    }

    /// Of one of this player's own. A spare is worth what it would add, and a fitted one what it does add.
    pub fn owned(spot: Spot, view: &View, forecasts: &Forecasts) -> Option<Self> {
        let (gadget, now) = (spot.gadget(view)?, forecasts.now(view));
        let rules = view.career()?.gadget(gadget.id)?;
        let Some(robot) = spot.robot() else {
            let place = best(&placements(spot, view, forecasts), view).cloned();
            let worth = Worth::of(rules, now, place.as_ref().and_then(|place| place.chance), view);
            return Some(Self {
                gadget,
                salvaged_from: None,
                place: place.filter(|place| worth.is_something() && place.is_advisable()),
                worth,
            });
        };
        view.me().robot(robot)?;
        let without = me_with(view, robot, |robot| robot.build.gadgets.retain(|&fitted| fitted != gadget));
        let worth = Worth::of(rules, forecasts.of(&without, view), now, view);
        Some(Self { gadget, salvaged_from: None, place: None, worth })
    }

    /// Its worth and its place in one line.
    pub fn verdict(&self, view: &View, text: &Text) -> String {
        match (self.worth, &self.place) {
            (Worth::Chance { before, .. }, None) => say!(text, "worth-without", before = text.chance(before)),
            (Worth::Chance { .. }, Some(place)) => {
                format!("{} {}", self.worth.describe(text), place.describe(view, text))
            }
            (worth, _) => worth.describe(text),
        }
    }

    /// `salvage: Vera`
    pub fn salvage_mark(&self, view: &View, text: &Text) -> Option<String> {
        self.salvaged_from.map(|rival| say!(text, "draft-salvage", rival = text.player(view, rival)))
    }

    /// Takes it from the draft.
    pub fn take(&self, view: &View, text: &Text) -> Getting {
        if let Some(robot) = view.exhibition().and(self.place.as_ref()).and_then(|place| place.to.robot()) {
            return Getting::Now(Command::DraftOnto { gadget: self.gadget.id, robot }.into());
        }
        getting(self.gadget.id, vec![Command::Draft { gadget: Some(self.gadget.id) }], view, text)
    }
}

pub fn cards(view: &View, forecasts: &Forecasts) -> Vec<Card> {
    let last_opponent = view.my_match().map(|(played, corner)| played.bench(corner.other()).player);
    let dealt = view.me().stable.draft.iter();
    dealt
        .map(|card| Card::new(card.gadget, last_opponent.filter(|_| card.is_salvage), view, forecasts))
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
        let redraft = view.offers(Verb::Redraft).then_some(Self::Redraft(career.draft.fresh_price));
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

/// Says whom the cards' chances are against.
pub fn heading(view: &View, text: &Text) -> String {
    if let Some(heading) = exhibition::pack_heading(view, text) {
        return heading;
    }
    match next_opponent(view) {
        Some(rival) if are_odds_hidden(view) => {
            say!(text, "draft-heading-no-odds", rival = text.player(view, rival))
        }
        Some(rival) => say!(text, "draft-heading", rival = text.player(view, rival)),
        None => say!(text, "draft-heading-no-match"),
    }
}
