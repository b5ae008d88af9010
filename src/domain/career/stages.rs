//! The house's step between two stages: it opens the next refit, or ends the season.

use super::division::{Division, Stage};
use super::night::refitting_order;
use super::{crew, exhibition, finds, shop};
use crate::domain::event::{Event, Place};
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;
use crate::domain::rng::Dice;
use crate::domain::robots::{RobotFactory, Role};
use crate::domain::rules::{CareerRules, Rules};
use crate::domain::time::Day;
use crate::domain::units::Wear;
use crate::domain::world::{Standing, World};

pub fn open_next(
    world: &World,
    rules: &Rules,
    career: &CareerRules,
    division: &Division,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let stables = world.players.len() as u32;
    let Some(stage) = division.next_stage(rules.last_day().unwrap_or_default(), stables) else {
        out.push(Event::SeasonEnded { standings: world.placings(rules, division) });
        return Ok(());
    };
    if let Some(exhibition) = &division.exhibition {
        out.push(exhibition::open_refit(world, exhibition));
        return Ok(());
    }
    let fixtures = division.fixtures_for(stage, stables);
    let mut players = division.placings(stables);
    if !matches!(stage, Stage::Night(_)) {
        players.retain(|player| fixtures.iter().any(|pair| pair.contains(player)));
    }
    let mut factory = RobotFactory::new(world, rules);
    for &id in &players {
        let player = world.player(id)?;
        match stage {
            Stage::Night(Day(1)) if division.progress.is_none() => {
                finds::first_gadgets(id, career, dice, out)
            }
            Stage::Night(_) | Stage::Exhibition => {}
            Stage::SemiFinals | Stage::Final => out.push(playoff_mend(player, career)),
        }
        let has_only_wrecks = matches!(stage, Stage::Night(_)) && player.team().is_empty();
        if player.robots.is_empty() || (has_only_wrecks && player.robots.len() < career.garage as usize) {
            out.push(scrap_robot(player, rules, &mut factory));
        }
    }
    // In town the refit follows the day, and only a season's first comes before it as well.
    if career.town.is_some() && matches!(stage, Stage::Night(Day(2..))) {
        out.push(Event::StageOpened { stage, fixtures });
        return Ok(());
    }
    let shop = if career.town.is_some() { Vec::new() } else { shop::stock(world, career, stage, dice) };
    out.push(Event::RefitOpened { stage, players: refitting_order(world, rules, players), fixtures, shop });
    Ok(())
}

/// It spares the wear that gadgets need, or a build that wants to be worn would fall apart for the title.
fn playoff_mend(player: &Player, career: &CareerRules) -> Event {
    let spared = player.robots.iter().map(|robot| (robot.id, crew::spared_wear(robot, career)));
    Event::StableMended { player: player.id, spared: spared.filter(|(_, wear)| wear.is_positive()).collect() }
}

/// So that a stable with nothing to fight with still has a week to play. It is too poor a robot to sell one's own for.
fn scrap_robot(player: &Player, rules: &Rules, factory: &mut RobotFactory) -> Event {
    let name = factory.name(Role::Yard, 0, 1, player.id.index());
    let robot = factory.build(
        name,
        rules.robots.makers[0].name,
        rules.yard.power.min,
        Wear::MAX - rules.yard.condition.min,
    );
    factory.send(robot, Place::Player(player.id))
}

impl World {
    /// A Career's standings, which go by the ring and not by worth.
    pub fn placings(&self, rules: &Rules, division: &Division) -> Vec<Standing> {
        let placed =
            division.placings(self.players.len() as u32).into_iter().filter_map(|id| self.player(id).ok());
        let standing = |(rank, player): (u32, &Player)| Standing {
            rank,
            player: player.id,
            worth: self.net_worth(rules, player),
        };
        (1..).zip(placed).map(standing).collect()
    }
}
