//! All that a Career's season starts from. It is the season's first step, so that the season replays
//! and verifies alone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::build::{Build, OwnedGadget};
use super::progress::Progress;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{Name, PlayerId, SeasonNumber, Symbol, TeamId};
use crate::domain::market::{Holding, listing};
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::Dice;
use crate::domain::robots::{Robot, RobotFactory, yard};
use crate::domain::rules::{CareerRules, Rules, RulesError, Style};
use crate::domain::time::Day;
use crate::domain::units::{FinePrice, Money, Wear};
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
    /// `None` for the player.
    pub style: Option<Style>,
    pub cash: Money,
    pub robots: Vec<Robot>,
    pub locker: Vec<OwnedGadget>,
    pub wallet: Vec<Holding>,
}

impl RosterEntry {
    /// Robots, gadgets, cash and coins carry over. Wear, tuning, hired hands and the season's counters do not.
    /// `career` is the new season's.
    pub fn carried_by(player: &Player, finished: SeasonNumber, career: &CareerRules) -> Self {
        let most_power = career.power_cap.times_down(career.ladder.after_winter);
        let untuned =
            |gadgets: &[OwnedGadget]| gadgets.iter().map(|owned| OwnedGadget::new(owned.id)).collect();
        let rested = |robot: &Robot| Robot {
            build: Build { gadgets: untuned(&robot.build.gadgets), ..robot.build },
            power: robot.power.min(most_power),
            wear: Wear::ZERO,
            rounds_won: 0,
            sold_by: Vec::new(),
            debut: Some(robot.debut_or_in(finished)),
            ..robot.without_secrets()
        };
        Self {
            name: player.name.clone(),
            style: player.style,
            cash: player.cash,
            robots: player.robots.iter().map(rested).collect(),
            locker: untuned(&player.stable.locker),
            wallet: player.wallet.clone(),
        }
    }
}

impl Roster {
    pub fn season_rules(&self) -> Result<Rules, RulesError> {
        self.rules.for_season(self.progress.level, self.progress.tier, self.progress.twist)
    }

    pub fn start(
        &self,
        world: &World,
        rules: &Rules,
        dice: &mut dyn Dice,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let has_a_player = self.stables.iter().any(|entry| entry.style.is_none());
        let fills_the_seats = self.stables.len() == rules.rivals.count as usize + 1;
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
        let mut opened = world.clone();
        out[first_event..].iter().try_for_each(|event| opened.apply(event)).map_err(|_| Refusal::Unsound)?;
        let worths = opened.players.iter().map(|player| opened.net_worth(rules, player)).collect();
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
    let RosterEntry { name, style, cash, robots, locker, mut wallet } = entry.clone();
    out.push(Event::Joined { player, name, style, is_program, team, cash });
    for robot in robots {
        let id = factory.next_id();
        let robot = Box::new(Robot { id, ..robot });
        out.push(Event::RobotArrived { robot, place: Place::Player(player) });
    }
    wallet.retain(|holding| rules.coin(holding.coin).is_some());
    out.push(Event::CarriedOver { player, locker, wallet });
}
