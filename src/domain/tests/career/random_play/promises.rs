//! What no step of a Career may do, beyond leaving a world that is unsound.

use crate::domain::command::Authority;
use crate::domain::ids::GadgetId;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::tests::career::setup::*;
use crate::domain::view::View;
use crate::domain::world::World;

pub fn check(before: &World, scene: &Scene, command: &Command, events: &[Event]) {
    for (earlier, player) in before.players.iter().zip(&scene.world.players) {
        // These melt gadgets down, give one away or take a sale back; their own tests count them.
        if !matches!(
            command,
            Command::Fuse { .. }
                | Command::Answer { .. }
                | Command::Undo {}
                | Command::House { task: HouseTask::EndMatches }
        ) {
            gadgets_are_accounted_for(before, earlier, player, events);
        }
        for robot in &player.robots {
            let Some(was) = earlier.robot(robot.id) else { continue };
            let is_a_pick = matches!(command, Command::SendIn { .. });
            assert!(robot == was || !is_a_pick, "a robot changed during a match");
            let is_its_hour = before.decision() == Decision::Refit || earlier.stable.call.is_some();
            let has_a_contract = earlier.stable.tonight.contract.is_some();
            let has_merged = all!(events, Event::CopiesMerged { player, .. } => player).contains(&player.id);
            assert!(
                robot.build == was.build || is_its_hour || has_a_contract || has_merged,
                "{command:?} refitted"
            );
            // Training in a match is held only to the division's cap.
            let cap = match command {
                Command::House { task: HouseTask::EndMatches } => career_of(&scene.rules).power_cap,
                _ => scene.view_of(player.id).power_cap_on(before.day),
            };
            assert!(robot.power <= was.power.max(cap), "{command:?} passed the cap");
        }
        let garage = earlier.robots.len().max(career_of(&scene.rules).garage as usize);
        assert!(player.robots.len() <= garage || command.authority() == Authority::Referee);
    }
    for event in events {
        keeps_to_the_days_limits(before, &scene.rules, events, event);
    }
}

fn ids_on(robot: &Robot) -> impl Iterator<Item = GadgetId> {
    robot.build.gadgets.iter().map(|owned| owned.id)
}

fn gadgets_of(player: &Player) -> Vec<GadgetId> {
    let spares = player.stable.locker.iter().map(|owned| owned.id);
    spares.chain(player.robots.iter().flat_map(ids_on)).collect()
}

/// What a stable had and gained is what it has and gave up.
fn gadgets_are_accounted_for(before: &World, earlier: &Player, later: &Player, events: &[Event]) {
    let (mut came, mut went) = (gadgets_of(earlier), gadgets_of(later));
    let on = |robot| ids_on(before.robot(robot).unwrap());
    for event in events {
        match *event {
            Event::GadgetGained { player, gadget, .. } if player == later.id => came.push(gadget.id),
            Event::RobotBought { player, robot, .. } if player == later.id => came.extend(on(robot)),
            Event::GadgetSold { player, gadget, .. } if player == later.id => went.push(gadget.id),
            Event::CopiesMerged { player, gadget, .. } if player == later.id => went.push(gadget),
            Event::RobotSold { player, robot, .. } if player == later.id => went.extend(on(robot)),
            _ => {}
        }
    }
    came.sort_unstable();
    went.sort_unstable();
    assert_eq!(came, went, "after {events:?}");
}

fn keeps_to_the_days_limits(before: &World, rules: &Rules, events: &[Event], event: &Event) {
    let view = |player| View::new(before, rules, player).unwrap();
    match event {
        Event::Fought(fight) => {
            let view = view(fight.player);
            let matchup = view.matchup(view.robot(fight.robot).unwrap(), view.robot(fight.opponent).unwrap());
            assert!(Some(fight.payout) <= matchup.payout_cap(), "{fight:?} passed the book's cap");
            assert!(!fight.won || fight.payout >= fight.bet, "{fight:?} paid less than its stake");
        }
        Event::Repaired { player, .. } => {
            let mended: Wear = all!(events, Event::Repaired { player, points, .. } => (player, points))
                .into_iter()
                .filter(|(one, _)| one == player)
                .map(|(_, points)| points)
                .sum();
            assert!(Some(mended) <= view(*player).crew_points_left(), "the crew mended too much");
        }
        Event::Busy { until, .. } => assert!(*until <= rules.clock.end_of(before.day)),
        _ => {}
    }
}
