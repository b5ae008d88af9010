//! The town's own words, and its events as lines of news.

use super::{Language, Text, say};
use crate::domain::career::town::rows;
use crate::domain::event::{Event, GadgetSource, Income, Purchase};
use crate::domain::ids::TownRow;
use crate::domain::rules::{Rules, Words};
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Power, Wear};
use crate::domain::view::{Tip, View};

/// The row that is being walked at a moment of a day.
pub(super) fn row_at(moment: Seconds, day: Day, rules: &Rules) -> u32 {
    let last = rows::last_row(rules).0;
    (1..last).find(|&row| moment < rows::end_of(TownRow(row), day, rules)).unwrap_or(last)
}

impl Text {
    /// What a rules file gives for this language.
    pub fn words(&self, words: &Words) -> String {
        match self.language {
            Language::English => &words.en,
            Language::Spanish => words.es.as_ref().unwrap_or(&words.en),
        }
        .clone()
    }

    pub fn power_change(&self, power: Power) -> String {
        say!(self, "deal-power", more = power.is_positive(), points = power.abs())
    }

    /// Told as a change of condition.
    pub fn wear_change(&self, wear: Wear) -> String {
        say!(self, "deal-condition", more = !wear.is_positive(), points = wear.abs())
    }

    /// The town has no clock, so a story is dated by the row that it follows.
    pub fn story_heard(&self, Tip { coin, rises, tick }: Tip, view: &View) -> String {
        let at = view.rules().clock.time_of(tick);
        let day = view.rules().clock.day_ending_by(at);
        let row = row_at(at - Seconds(1), day, view.rules());
        say!(self, "event-story-heard", coin = coin, rises = rises, day = day, row = row)
    }

    /// None without a town, and for an event that is told as it is elsewhere, or not at all.
    pub(super) fn town_event(&self, event: &Event, view: &View) -> Option<String> {
        let (career, town) = (view.career()?, view.town_rules()?);
        let name_of = |robot| Some(view.robot(robot)?.name.clone());
        let sponsor = |contract| Some(self.words(&town.contract(contract)?.name));
        if !event.is_visible_to(view.me().id) {
            return None;
        }
        Some(match *event {
            Event::Fought(ref fight) if fight.bet.is_zero() => say!(
                self,
                "event-pit",
                won = fight.won,
                name = fight.name,
                opponent = fight.opponent_name,
                chance = self.chance(fight.chance)
            ),
            Event::GadgetGained {
                gadget,
                source: source @ (GadgetSource::Pit | GadgetSource::Forge),
                ..
            } => {
                let (name, is_forged) = (self.owned_gadget(gadget, career), source == GadgetSource::Forge);
                say!(self, "event-town-gadget", name = name, forged = is_forged)
            }
            Event::Purchased { what: Purchase::Crew, cost, .. } if cost.is_zero() => {
                say!(self, "event-hand-joined")
            }
            Event::Purchased {
                what: Purchase::Overhaul | Purchase::Fusing | Purchase::Gadget | Purchase::Deal,
                cost,
                ..
            } => say!(self, "event-paid", cost = cost),
            Event::Earned { amount, from: from @ (Income::Purse | Income::Wage | Income::Deal), .. } => {
                say!(self, "event-earned", amount = amount, from = <&str>::from(from))
            }
            Event::BookLearnt { robot, fame, .. } => {
                let of = career.book.learns_in;
                say!(
                    self,
                    "event-book-learnt",
                    name = name_of(robot)?,
                    all = fame >= of,
                    wins = fame,
                    of = of
                )
            }
            Event::RobotAltered { robot, power, wear, .. } => {
                let changes = [
                    (!power.is_zero()).then(|| self.power_change(power)),
                    (!wear.is_zero()).then(|| self.wear_change(wear)),
                ];
                let changes =
                    Some(Vec::from_iter(changes.into_iter().flatten())).filter(|all| !all.is_empty())?;
                format!("{}: {}.", self.name(&name_of(robot)?), changes.join(", "))
            }
            Event::BidSealed { robot, amount, .. } => {
                say!(self, "event-bid-sealed", name = name_of(robot)?, amount = amount)
            }
            Event::BidReturned { robot, amount, lost_to: Some(buyer), .. } => {
                say!(
                    self,
                    "event-outbid",
                    who = self.player(view, buyer),
                    name = name_of(robot)?,
                    amount = amount
                )
            }
            Event::Signed { contract, .. } => say!(self, "event-signed", sponsor = sponsor(contract)?),
            Event::ContractEnded { contract, is_kept, .. } => {
                say!(self, "event-contract-ended", sponsor = sponsor(contract)?, kept = is_kept)
            }
            Event::Tipped { coin, rises, tick, .. } => self.story_heard(Tip { coin, rises, tick }, view),
            _ => return None,
        })
    }
}
