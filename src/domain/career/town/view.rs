//! What a player sees of the town.

use super::dealer::{self, Bill};
use super::{Call, Stop, Town, pit, rows, workshop};
use crate::domain::career::crew;
use crate::domain::career::power::PowerPrices;
use crate::domain::career::shop::ShopItem;
use crate::domain::ids::{StopId, TownRow};
use crate::domain::rules::{Contract, Deal, Site, TownRules};
use crate::domain::time::Day;
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::domain::view::View;

impl<'a> View<'a> {
    pub fn town_rules(&self) -> Option<&'a TownRules> {
        self.rules().town()
    }

    /// The latest day's map, at night too.
    pub fn town(&self) -> Option<&'a Town> {
        self.situation.world.town()
    }

    pub fn last_row(&self) -> TownRow {
        rows::last_row(self.rules())
    }

    /// The stop that this player is at.
    pub fn call(&self) -> Option<(&'a Call, &'a Stop)> {
        self.situation.call().ok()
    }

    pub fn site_of(&self, stop: &Stop) -> Option<&'a Site> {
        self.situation.site_of(stop)
    }

    /// This player's stops today, with the one that they are at.
    pub fn my_path(&self) -> Vec<StopId> {
        let earlier = self.town().into_iter().flat_map(|town| town.path_of(self.me().id));
        earlier.chain(self.call().map(|(call, _)| call.stop)).collect()
    }

    /// Whether this player could walk from one stop to another of a later row. `None` is the edge of town.
    pub fn leads_to(&self, from: Option<StopId>, to: StopId) -> bool {
        self.situation.leads_to(from, to)
    }

    /// Whether this player can still come to a stop today, now or in a later row.
    pub fn is_ahead(&self, stop: StopId) -> bool {
        let is_to_come = self.situation.town().is_ok_and(|town| stop.row() >= town.row);
        is_to_come && self.leads_to(self.my_path().pop(), stop)
    }

    /// The stops that this player has still to take today.
    pub fn stops_left(&self) -> u32 {
        let Ok(town) = self.situation.town() else { return 0 };
        let has_had_this_row = self.call().is_some() || self.situation.now >= town.row_ends_at(self.rules());
        (self.last_row().0 + 1).saturating_sub(town.row.0 + u32::from(has_had_this_row))
    }

    /// In one visit there.
    pub fn choices_at(&self, stop: &Stop) -> u32 {
        self.situation.choices_at(stop)
    }

    /// At the stop that this player is at.
    pub fn choices_left(&self) -> u32 {
        self.call().map_or(0, |(call, stop)| self.choices_at(stop).saturating_sub(call.choices_made))
    }

    /// What a stop's list prices are multiplied by, for this player.
    pub fn prices_at(&self, stop: &Stop) -> Rate {
        self.situation.prices_at(stop)
    }

    /// What a stop would ask of this player for something of this list price.
    pub fn price_at(&self, stop: &Stop, list: Money) -> Money {
        list.times_up(self.prices_at(stop))
    }

    /// `None` if there is nothing to mend.
    pub fn overhaul_price_at(&self, stop: &Stop) -> Option<Money> {
        Some(self.price_at(stop, workshop::overhaul_price(self.situation).ok()?))
    }

    /// `None` once the crew is full.
    pub fn hand_price_at(&self, stop: &Stop) -> Option<Money> {
        Some(self.price_at(stop, crew::hand_price(self.situation).ok()?))
    }

    /// How far this player may build a robot up on a day.
    pub fn power_cap_on(&self, day: Day) -> Power {
        self.situation.power_cap_on(day)
    }

    /// Today's, at the prices of the stop that this player is at. `None` in Classic.
    pub fn power_prices(&self) -> Option<PowerPrices<'a>> {
        PowerPrices::new(self.situation).ok()
    }

    /// The same at a workshop that is still ahead.
    pub fn power_prices_at(&self, stop: &Stop) -> Option<PowerPrices<'a>> {
        Some(self.power_prices()?.times(self.prices_at(stop)))
    }

    /// A dealer's gadgets, but for those that this player has bought on this visit.
    pub fn wares_at<'s>(&self, stop: &'s Stop) -> Vec<&'s ShopItem> {
        dealer::wares_left(self.situation, stop)
    }

    /// What one of a dealer's gadgets would cost this player at today's price of its coin.
    pub fn bill(&self, stop: &Stop, item: &ShopItem) -> Option<Bill> {
        dealer::bill(self.situation, stop, item).ok()
    }

    /// With what this player's perks add.
    pub fn reward_of(&self, contract: &Contract) -> Deal {
        contract.reward_for(self.situation)
    }

    pub fn power_of_the_robot_in(&self, deal: &Deal) -> Power {
        deal.power_of_its_robot(self.situation)
    }

    pub fn pit_defeat_wear(&self) -> Wear {
        pit::defeat_wear(self.situation)
    }
}
