//! A match from another game, set up as an exhibition that begins at the bell.

use serde::{Deserialize, Serialize};

use super::division::Stage;
use super::duel::Duel;
use super::exhibition::{Exhibition, SEATS, begin_for_two};
use super::ring::{Bench, Corner, Match};
use super::roster::{RosterEntry, seat};
use crate::domain::event::Event;
use crate::domain::ids::{Name, Tier};
use crate::domain::refusal::Refusal;
use crate::domain::rng::Dice;
use crate::domain::robots::{Robot, RobotFactory};
use crate::domain::rules::{Rules, Style};
use crate::domain::units::Money;
use crate::domain::world::World;

/// Each pair is the red corner's, then the blue's. It holds only what both sides of a match can see.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagedMatch {
    pub names: [Name; 2],
    pub benches: [Bench; 2],
    /// It has the first seat. The computer plays the other.
    pub corner: Corner,
}

fn arrival(event: &Event) -> Option<Robot> {
    if let Event::RobotArrived { robot, .. } = event { Some(Robot::clone(robot)) } else { None }
}

impl StagedMatch {
    pub fn start(
        &self,
        world: &World,
        rules: &Rules,
        dice: &mut dyn Dice,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let career = begin_for_two(world, rules, dice, out)?;
        self.benches.iter().try_for_each(Bench::check).map_err(|_| Refusal::Unsound)?;

        let (mut factory, mut benches) = (RobotFactory::new(world, rules), self.benches.clone());
        for (player, corner) in SEATS.into_iter().zip([self.corner, self.corner.other()]) {
            let (bench, first_event) = (&mut benches[corner.index()], out.len());
            let name = self.names[corner.index()].clone();
            let entry = RosterEntry {
                style: (corner != self.corner).then_some(Style::AllRounder),
                ..RosterEntry::new(name, Money::ZERO, bench.robots.clone(), Vec::new())
            };
            seat(player, &entry, false, rules, &mut factory, out);
            // Seating has given the robots new ids.
            (bench.player, bench.robots) = (player, out[first_event..].iter().filter_map(arrival).collect());
        }
        let ring = Duel::new(&benches, rules, career).opening();
        let played = Match { benches, ring, rounds: Vec::new() };
        let (stage, corners) = (Stage::Exhibition, played.players());
        let exhibition = Exhibition { tier: Tier(1), first: corners[1], ..Exhibition::default() };
        out.extend([
            Event::DivisionFormed,
            Event::ExhibitionOpened { exhibition },
            Event::RefitOpened { stage, players: Vec::new(), fixtures: vec![corners], shop: Vec::new() },
            Event::MatchesBegan { stage, matches: vec![played] },
        ]);
        Ok(())
    }
}
