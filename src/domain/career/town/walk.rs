//! Taking a stop and leaving it, and which commands belong at which.

use super::{Call, Stock, Stop, Town};
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, RobotId, StopId, TownRow};
use crate::domain::market::news;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::{Benefit, Site, StopKind, TownRules};
use crate::domain::units::{Money, Rate};

/// No discounts together take more off than this.
pub const LOWEST_PRICES: Rate = Rate::percent(50);

impl<'a> Situation<'a> {
    pub fn town_rules(&self) -> Result<&'a TownRules, Refusal> {
        self.rules.town().ok_or(Refusal::CareerOnly)
    }

    pub fn town(&self) -> Result<&'a Town, Refusal> {
        self.world.open_town().ok_or(Refusal::CareerOnly)
    }

    /// The stop that this player is at.
    pub fn call(&self) -> Result<(&'a Call, &'a Stop), Refusal> {
        let call = self.me.stable.call.as_ref().ok_or(Refusal::NotAtAStop)?;
        Ok((call, self.town()?.stop(call.stop).ok_or(Refusal::NotAtAStop)?))
    }

    pub fn site_of(&self, stop: &Stop) -> Option<&'a Site> {
        self.rules.town()?.site(stop.site)
    }

    /// How many things this player may do in one visit there.
    pub fn choices_at(&self, stop: &Stop) -> u32 {
        let extra = self.me.perks(self.rules).count_at(Benefit::ExtraChoice, stop.kind);
        self.site_of(stop).map_or(1, |site| site.choices) + extra
    }

    /// What a stop's prices are multiplied by, for this player.
    pub fn prices_at(&self, stop: &Stop) -> Rate {
        let own = self.site_of(stop).and_then(|site| site.prices).unwrap_or(Rate::ONE);
        let discount = self.me.perks(self.rules).sum_at(Benefit::Discount, stop.kind);
        let markup = self.rules.town().map_or(Rate::ONE, |town| town.markup_at(stop.id));
        own.times_down(markup).times_down(discount.complement()).max(LOWEST_PRICES)
    }

    /// A list price as it is asked where this player stands.
    pub fn price_here(&self, price: Money) -> Money {
        self.call().map_or(price, |(_, stop)| price.times_up(self.prices_at(stop)))
    }

    /// Whether a stable that was last at `from` can walk on to `to`. A row that it passed counts as a step too.
    pub fn leads_to(&self, from: Option<StopId>, to: StopId) -> bool {
        let Some(from) = from else { return true };
        let stride = 1 + self.me.perks(self.rules).count(Benefit::Stride);
        let rows = to.row().0.saturating_sub(from.row().0);
        let has_a_shortcut =
            self.me.stable.tonight.shortcut.is_some_and(|row| from.row() < row && row <= to.row());
        rows > 0 && (has_a_shortcut || from.column().abs_diff(to.column()) <= rows * stride)
    }
}

pub fn quote_visit(situation: Situation, stop: StopId) -> Result<Quote, Refusal> {
    let (town, me) = (situation.town()?, situation.me);
    let last = town.stops.last().map(|last| last.id).unwrap_or_default();
    town.stop(stop).ok_or(Refusal::UnknownStop { stop, last })?;
    if let Some(call) = &me.stable.call {
        return Err(Refusal::AlreadyVisited { stop: call.stop });
    }
    ensure(stop.row() == town.row, || Refusal::WrongRow { stop, row: town.row.0 })?;
    let from = town.path_of(me.id).last();
    ensure(situation.leads_to(from, stop), || Refusal::OutOfReach { stop, from: from.unwrap_or(stop) })?;
    Ok(Quote::instant(Money::ZERO, vec![Event::Visited { player: me.id, stop }]))
}

pub fn quote_leaving(situation: Situation) -> Result<Quote, Refusal> {
    situation.call()?;
    quote_passing(situation, 1)
}

/// Lets this row go by, and so many more as make `rows`.
pub fn quote_passing(situation: Situation, rows: u32) -> Result<Quote, Refusal> {
    let town = situation.town()?;
    let until = super::rows::end_of(TownRow(town.row.0 + rows - 1), town.day, situation.rules);
    Ok(Quote { seconds: until - situation.now, ..Quote::instant(Money::ZERO, Vec::new()) })
}

/// Where a command is given, and whether it is one of the visit's choices.
fn place_of(command: &Command) -> Option<(StopKind, bool)> {
    use Command::*;
    Some(match command {
        Fight { tournament: None, .. } => (StopKind::Bookmaker, true),
        Challenge { .. } => (StopKind::Pit, true),
        BuildUp { .. } | Overhaul {} | SetWeapon { .. } | HireCrew {} => (StopKind::Workshop, true),
        TuneGadget { .. } | Fuse { .. } => (StopKind::Forge, true),
        BuyGadget { .. } => (StopKind::Dealer, true),
        BuyCoin { .. } | SellCoin { .. } => (StopKind::Exchange, true),
        AskOffer { .. } => (StopKind::Yard, true),
        Bid { .. } | AcceptOffer { .. } | RejectOffer { .. } => (StopKind::Yard, false),
        Enter { .. } | Fight { .. } => (StopKind::Tournament, false),
        Sign { .. } => (StopKind::Sponsor, true),
        Answer { .. } => (StopKind::Scene, true),
        _ => return None,
    })
}

/// What follows a command that has been carried out: a choice is used up, or the exchange's keeper has a word.
pub(in crate::domain) fn sequel(situation: Situation, command: &Command) -> Option<Event> {
    if let Command::Visit { stop } = *command {
        let is_the_exchange = situation.town().ok()?.stop(stop)?.kind == StopKind::Exchange;
        return news::word_of_the_next_story(situation).filter(|_| is_the_exchange);
    }
    place_of(command).filter(|&(_, counts)| counts).map(|_| Event::ChoiceMade { player: situation.me.id })
}

/// By day only a gadget that was gained at this stop can be fitted, and only out of the locker.
fn check_fitting(situation: Situation, gadget: GadgetId, from: Option<RobotId>) -> Result<(), Refusal> {
    let is_new = situation.call().is_ok_and(|(call, _)| call.gained.contains(&gadget));
    let is_a_spare = situation.me.stable.locker.iter().any(|spare| spare.id == gadget);
    ensure(is_new && is_a_spare && from.is_none(), || Refusal::NotGainedHere { gadget })
}

/// Refuses a command of the day that this player is in no place to give.
pub fn check(situation: Situation, command: &Command) -> Result<(), Refusal> {
    let Ok(town) = situation.town() else { return Ok(()) };
    ensure(situation.now < town.row_ends_at(situation.rules), || Refusal::NotYourTurn)?;
    if let Command::FitGadget { gadget, from, .. } = *command {
        return check_fitting(situation, gadget, from);
    }
    let Some((belongs, counts)) = place_of(command) else { return Ok(()) };
    let is_the_place =
        |stop: &Stop| stop.kind == belongs || (stop.kind, belongs) == (StopKind::Scout, StopKind::Scene);
    let here = situation.call().ok().filter(|(_, stop)| is_the_place(stop));
    let (call, stop) = here.ok_or(Refusal::WrongStop { belongs })?;
    match (command, &stop.stock) {
        (Command::Bid { .. }, _) => ensure(call.bid.is_none(), || Refusal::AlreadyBid)?,
        (
            Command::Enter { tournament: asked } | Command::Fight { tournament: Some(asked), .. },
            &Stock::Tournament { tournament, .. },
        ) => ensure(*asked == tournament, || Refusal::OtherTournament { tournament })?,
        _ => {}
    }
    let allowed = situation.choices_at(stop);
    ensure(!counts || call.choices_made < allowed, || Refusal::NoChoicesLeft { allowed })
}

#[cfg(test)]
mod tests;
