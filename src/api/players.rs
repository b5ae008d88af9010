//! The viewer's own affairs, and the little that is public of everyone's.

use std::collections::BTreeMap;

use serde::Serialize;

use super::market::HoldingView;
use crate::domain::ids::{Name, PlayerId, Symbol};
use crate::domain::limits::Caps;
use crate::domain::rules::Style;
use crate::domain::seats::Controller;
use crate::domain::units::{Money, Units};
use crate::domain::view::View as SeatView;
use crate::domain::world::Standing;

/// The player whose view it is, with what only they may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Me {
    pub id: PlayerId,
    pub name: Name,
    pub cash: Money,
    /// Bonus credit, which can only be staked.
    pub credit: Money,
    pub tickets: u32,
    /// What they could cash out.
    pub net_worth: Money,
    /// Their gain, with each fight and bid counted at its expected value.
    pub skill_gain: Money,
    pub rank: u32,
    /// With no robot and too little to buy one, so they may retire.
    pub stranded: bool,
    pub wallet: BTreeMap<Symbol, Units>,
    /// The wallet again, with what each coin cost and would fetch.
    pub holdings: Vec<HoldingView>,
    pub limits: LimitsView,
    pub limits_tomorrow: LimitsView,
    /// The cash won in today's fights, less the cash lost.
    pub fight_net_today: Money,
    pub spent_on_coins_today: Money,
}

impl Me {
    pub(super) fn new(seat: &SeatView) -> Self {
        let me = seat.me();
        Self {
            id: me.id,
            name: me.name.clone(),
            cash: me.cash,
            credit: me.credit,
            tickets: me.tickets,
            net_worth: seat.net_worth(),
            skill_gain: seat.skill_gain(),
            rank: seat.my_rank(),
            stranded: seat.is_stranded(),
            wallet: me.wallet.iter().map(|held| (held.coin, held.units)).collect(),
            holdings: me.wallet.iter().map(|held| HoldingView::new(held, seat.exchange())).collect(),
            limits: LimitsView::new(me.caps),
            limits_tomorrow: LimitsView::new(me.caps_tomorrow),
            fight_net_today: me.today.fight_net,
            spent_on_coins_today: me.today.spent_on_coins,
        }
    }
}

/// The cap that a player has set on each [`Limit`](crate::Limit), if any.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LimitsView {
    pub stake: Option<Money>,
    pub daily_loss: Option<Money>,
    pub daily_coins: Option<Money>,
}

impl LimitsView {
    fn new(caps: Caps) -> Self {
        Self { stake: caps.stake, daily_loss: caps.daily_loss, daily_coins: caps.daily_coins }
    }
}

/// What everyone knows of a player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerView {
    pub id: PlayerId,
    pub name: Name,
    pub controller: Controller,
    /// How a built-in rival plays.
    pub style: Option<Style>,
    /// The team's name.
    pub team: String,
    /// On the last day, another player's is that of the night before.
    pub net_worth: Money,
}

impl PlayerView {
    pub(super) fn all(seat: &SeatView) -> Vec<Self> {
        let mut players = Vec::new();
        for (player, net_worth) in seat.players().zip(seat.worths()) {
            players.push(Self {
                id: player.id,
                name: player.name.clone(),
                controller: player.controller,
                style: player.style,
                team: seat.team_name(player.team).to_owned(),
                net_worth,
            });
        }
        players
    }
}

/// A player's place in the season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StandingView {
    /// From 1. In Classic, equal worth shares a rank.
    pub rank: u32,
    pub player: PlayerId,
    pub worth: Money,
}

impl StandingView {
    pub(super) fn list(standings: &[Standing]) -> Vec<Self> {
        standings.iter().map(|one| Self { rank: one.rank, player: one.player, worth: one.worth }).collect()
    }
}
