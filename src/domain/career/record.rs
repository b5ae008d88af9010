//! What gadgets may know of a stable, and of the market. A match shows all of it to both sides.

use serde::{Deserialize, Serialize};

use crate::domain::ids::{AbilityId, Symbol};
use crate::domain::market::curve::Value;
use crate::domain::market::{Exchange, Holding};
use crate::domain::player::Player;
use crate::domain::robots::is_default;
use crate::domain::rules::{Benefit, CareerRules, Rules};
use crate::domain::units::{Money, Rate};
use crate::domain::world::World;

/// However many deals go wrong in a day, a team loses no more than this.
const WORST_FORM: Rate = Rate::percent(-75);

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Record {
    pub wins_today: u32,
    pub matches_lost: u32,
    /// The coins that stand above their anchor.
    pub coins_up: Vec<Symbol>,
    /// What the day and its perks add to its boosts, and to its team's fighting power, at night.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boosts: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub form: Rate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub counts: Counts,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rule: Option<AbilityId>,
}

/// What a stable has done in town this season. In a [`Stable`](super::build::Stable), only what the world has no other record of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Counts {
    pub matches_won: u32,
    pub gadgets_sold: u32,
    /// Those that were kept.
    pub contracts: u32,
    /// Given at scenes and to the scout.
    pub answers: u32,
    pub hands: u32,
    /// Its wallet, at the market's prices.
    pub coins: Money,
}

impl Counts {
    pub fn lots_of_coins(&self, career: &CareerRules) -> u32 {
        self.coins.0.checked_div(career.coin_lot.0).map_or(0, |lots| lots.try_into().unwrap_or(u32::MAX))
    }
}

impl World {
    /// All but the matches won, which no stop changes.
    pub(in crate::domain) fn counts_of(&self, player: &Player) -> Counts {
        let worth =
            |held: &Holding| Some(Value::at_price(self.market.coin(held.coin)?.price, held.units).floor());
        let kept = player.stable.counts;
        Counts {
            hands: kept.hands.saturating_add(player.stable.hands),
            coins: kept.coins + player.wallet.iter().filter_map(worth).sum(),
            ..kept
        }
    }

    pub fn record_of(&self, rules: &Rules, player: Option<&Player>) -> Record {
        let is_up = Exchange::new(self, rules).books().filter(|book| book.coin.price > book.coin.anchor);
        let coins_up = is_up.map(|book| book.coin.symbol).collect();
        let Some((player, division)) = player.zip(self.division.as_deref()) else {
            return Record { coins_up, ..Record::default() };
        };
        let (tonight, perks) = (&player.stable.tonight, player.perks(rules));
        let counts = || Counts { matches_won: division.matches_won(player.id), ..self.counts_of(player) };
        let is_a_rival = self.progress().is_some_and(|progress| progress.rival_in(player.id).is_some());
        let of_a_rival = rules.career.as_ref().filter(|_| is_a_rival).map(|career| career.rivals.form);
        let head_start =
            of_a_rival.or_else(|| division.exhibition?.handicaps.get(player.id.index()).copied());
        Record {
            wins_today: player.today.wins,
            matches_lost: division.matches_lost(player.id),
            coins_up,
            boosts: tonight.boosts.saturating_add_unsigned(perks.count(Benefit::Boosts)),
            form: (tonight.form + perks.sum(Benefit::Form) + head_start.unwrap_or_default()).max(WORST_FORM),
            counts: rules.town().map(|_| counts()).unwrap_or_default(),
            house_rule: division.house_rule_at(division.stage),
        }
    }
}
