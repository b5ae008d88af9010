//! All that a Career's season starts from. It is the season's first step, so that the season replays
//! and verifies alone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::build::OwnedGadget;
use super::progress::Progress;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{Name, PerkId, PlayerId, Symbol, TeamId};
use crate::domain::market::{Holding, listing};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::Dice;
use crate::domain::robots::{Robot, RobotFactory, yard};
use crate::domain::rules::{Rules, RulesError, Style};
use crate::domain::time::Day;
use crate::domain::units::{FinePrice, Money};
use crate::domain::world::World;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// The Career's own rules, from which each season's are made.
    pub rules: Arc<Rules>,
    pub progress: Progress,
    /// In the order of their seats.
    pub stables: Vec<RosterEntry>,
    /// Where the winter left the coins.
    pub prices: Vec<(Symbol, FinePrice)>,
    /// The rival that an outside program plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<PlayerId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RosterEntry {
    pub name: Name,
    /// `None` for a person.
    pub style: Option<Style>,
    pub cash: Money,
    pub robots: Vec<Robot>,
    pub locker: Vec<OwnedGadget>,
    pub wallet: Vec<Holding>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub perks: Vec<PerkId>,
}

impl RosterEntry {
    /// A person's, with no coins and no perks.
    pub(super) fn new(name: Name, cash: Money, robots: Vec<Robot>, locker: Vec<OwnedGadget>) -> Self {
        Self { name, style: None, cash, robots, locker, wallet: Vec::new(), perks: Vec::new() }
    }
}

impl Roster {
    pub fn season_rules(&self) -> Result<Rules, RulesError> {
        self.rules.for_progress(&self.progress)
    }

    pub fn start(
        &self,
        world: &World,
        rules: &Rules,
        dice: &mut dyn Dice,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let has_a_player = self.stables.iter().any(|entry| entry.style.is_none());
        let fills_the_seats = self.stables.len() == rules.seats() as usize;
        ensure(has_a_player && fills_the_seats, || Refusal::BadSeats { last: PlayerId(rules.rivals.count) })?;
        ensure(rules.career.is_some(), || Refusal::CareerOnly)?;

        let first_event = out.len();
        let mut factory = RobotFactory::new(world, rules);
        out.push(Event::TeamsDrawn { teams: rules.rivals.teams.clone() });
        listing::follow_rules(world, rules, dice, out);
        for &(coin, price) in &self.prices {
            out.extend(rules.coin(coin).map(|terms| Event::PriceSet { coin, price: terms.bounded(price) }));
        }
        for (player, entry) in (0..).map(PlayerId).zip(&self.stables) {
            let is_program = self.program == Some(player) && entry.style.is_some();
            seat(player, entry, is_program, rules, &mut factory, out);
        }
        let owned = self.stables.iter().flat_map(|entry| &entry.robots);
        yard::deliver(yard::stock(rules, &mut factory, dice), owned, world.tick, rules, dice, out);
        out.push(Event::DivisionFormed);
        out.push(Event::SeasonOpened { progress: Box::new(self.progress.clone()) });

        // What a wallet is worth depends on the market that these events make.
        let worths = world.after(&out[first_event..])?.worths(rules);
        out.push(Event::DayClosed { day: Day(0), worths });
        Ok(())
    }
}

pub(super) fn seat(
    player: PlayerId,
    entry: &RosterEntry,
    is_program: bool,
    rules: &Rules,
    factory: &mut RobotFactory,
    out: &mut Vec<Event>,
) {
    let team = TeamId(player.0 % rules.rivals.teams.len() as u32);
    let RosterEntry { name, style, cash, robots, locker, mut wallet, perks } = entry.clone();
    out.push(Event::Joined { player, name, style, is_program, team, cash });
    for robot in robots {
        let id = factory.next_id();
        let robot = Box::new(Robot { id, ..robot });
        out.push(Event::RobotArrived { robot, place: Place::Player(player) });
    }
    wallet.retain(|holding| rules.coin(holding.coin).is_some());
    out.push(Event::CarriedOver { player, locker, wallet });
    out.extend(perks.into_iter().map(|perk| Event::PerkGained { player, perk }));
}
