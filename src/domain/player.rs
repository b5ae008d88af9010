//! One stable: its money, its robots and its day so far.

use serde::{Deserialize, Serialize};

use super::career::build::Stable;
use super::command::Funds;
use super::ids::{Maker, Name, PlayerId, RobotId, Symbol, TeamId};
use super::limits::Caps;
use super::market::Holding;
use super::refusal::{Refusal, ensure};
use super::robots::{Bout, Robot, is_default};
use super::rules::{Rules, Style};
use super::units::{Money, Units};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// How a built-in rival plays. A seat that is played from outside has none.
    pub style: Option<Style>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
    pub team: TeamId,
    pub cash: Money,
    pub credit: Money,
    pub tickets: u32,
    pub robots: Vec<Robot>,
    pub wallet: Vec<Holding>,
    pub bouts: Vec<Bout>,
    /// Whether they have paid to know the next story.
    pub tipped: bool,
    pub retired: bool,
    pub caps: Caps,
    pub caps_tomorrow: Caps,
    pub today: Today,
    pub draws: Draws,
    pub opening_worth: Money,
    pub worth_last_night: Money,
    /// The results of their fights and bids, less the expected values.
    pub luck: Money,
    /// Empty outside a Career.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stable: Stable,
}

/// How many of each draw a player has had: the count in the key of the next one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draws {
    pub fights: u32,
    pub offers: u32,
    pub bids: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    pub wins: u32,
    pub streak: u32,
    pub attempts: u32,
    pub makers_beaten: Vec<Maker>,
    /// Places in the day's list of quests.
    pub quests_done: Vec<u32>,
    pub fight_net: Money,
    pub spent_on_coins: Money,
    pub bought_part: bool,
}

impl Player {
    pub fn robot(&self, id: RobotId) -> Option<&Robot> {
        self.robots.iter().find(|robot| robot.id == id)
    }

    /// The house's standing offer for one of this player's robots.
    pub fn offer_for(&self, robot: RobotId) -> Option<Money> {
        self.robot(robot)?.offer
    }

    pub fn standing_offers(&self) -> impl Iterator<Item = (&Robot, Money)> {
        self.robots.iter().filter_map(|robot| Some((robot, robot.offer?)))
    }

    /// What one of this player's robots has cost them; nothing for anyone else's.
    pub fn spent_on(&self, robot: RobotId) -> Money {
        self.robot(robot).map_or(Money::ZERO, |robot| robot.cost)
    }

    pub fn holding(&self, coin: Symbol) -> Holding {
        let found = self.wallet.iter().find(|holding| holding.coin == coin);
        found.copied().unwrap_or(Holding { coin, units: Units::ZERO, cost: Money::ZERO })
    }

    /// The most that one stake of these funds can be.
    pub fn funds(&self, funds: Funds, rules: &Rules) -> Money {
        match funds {
            Funds::Cash => self.cash,
            Funds::Bonus => self.credit,
            Funds::Ticket if self.tickets > 0 => rules.quests.ticket,
            Funds::Ticket => Money::ZERO,
        }
    }

    pub fn afford(&self, needs: Money) -> Result<(), Refusal> {
        ensure(needs <= self.cash, || Refusal::NotEnoughCash { needs, has: self.cash })
    }

    pub fn make_room_for(&self, income: Money) -> Result<(), Refusal> {
        ensure(self.cash + income <= Money::MAX, || Refusal::TooLarge)
    }
}
