//! Whose turn it is, how long things take, and how a season ends.

use super::scene::*;
use crate::domain::decide::MAX_WAIT;
use crate::domain::turn::Turn;
use crate::game::engine::Engine;

/// Follows the turn order, with each player giving the command chosen for them.
fn turns(scene: &mut Scene, count: usize, choose: impl Fn(PlayerId) -> Command) -> String {
    let mut take_turn = || match scene.world.turn(&scene.rules) {
        (Turn::Player(player), at) => {
            scene.step(Some(player), &choose(player)).unwrap();
            format!("{player}@{}", at.0)
        }
        (Turn::House(task), at) => {
            scene.task(task.clone()).unwrap();
            format!("{task:?}@{}", at.0)
        }
        (Turn::Over, _) => "over".into(),
    };
    (0..count).map(|_| take_turn()).collect::<Vec<_>>().join(" ")
}

#[test]
fn everyone_starts_alike_in_two_equal_teams() {
    let scene = Scene::new("rivals.count = 7");
    for player in &scene.world.players {
        let powers: Vec<_> = player.robots.iter().map(|robot| (robot.power.0, robot.wear.0)).collect();
        assert_eq!((player.cash, powers), (v("10000"), vec![(4000, 0), (2500, 0), (2500, 0)]));
        assert_eq!(player.opening_worth, v("14230"));
    }
    let size = |team| scene.world.players.iter().filter(|player| player.team.0 == team).count();
    assert_eq!([size(0), size(1)], [4, 4]);
}

#[test]
fn a_city_has_from_no_rivals_to_two_hundred_with_different_names() {
    assert_eq!(Scene::new("rivals.count = 0").world.players.len(), 1);
    let crowd = Scene::new("rivals.count = 200").world.players;
    let names: std::collections::BTreeSet<_> = crowd.iter().map(|player| &player.name).collect();
    assert_eq!(names.len(), 201);
}

#[test]
fn the_person_opens_and_ties_rotate_each_tick() {
    assert_eq!(
        turns(&mut Scene::new(""), 13, |_| wait(1)),
        "0@0 1@0 2@0 Tick@300 1@300 2@300 0@300 Tick@600 2@600 0@600 1@600 Tick@900 0@900"
    );
}

#[test]
fn the_earliest_free_acts_next_and_a_tick_comes_first() {
    let mut scene = Scene::new("");
    let (mine, theirs) = (scene.me().robots[0].id, scene.player(RIVAL).robots[0].id);
    let choose = |player| if player == RIVAL { fight(theirs, mine, "10") } else { wait(2) };
    assert_eq!(turns(&mut scene, 9, choose), "0@0 1@0 2@0 1@150 Tick@300 1@300 1@450 Tick@600 2@600");
}

#[test]
fn a_rivals_instant_commands_are_capped_each_turn() {
    let Scene { world, rules, .. } = Scene::new("rivals.instant_commands = 3");
    let (mine, theirs) = (world.players[0].robots[0].id, world.players[1].robots[0].id);
    for (orders, last) in [(3, "fight"), (99, "wait")] {
        let mut engine = Engine::resume(&7.into(), rules.clone().into(), world.clone());
        let mut plan = std::iter::repeat_n(buy("OMN", "5"), orders).chain([fight(theirs, mine, "10")]);
        let mut given: Vec<&str> = Vec::new();
        let mut observer = |taken: crate::game::engine::Taken| given.push(taken.command.into());
        engine.take_turn(RIVAL, Seconds(0), |_, _| plan.next().unwrap(), &mut observer).unwrap();
        assert_eq!(given, ["buy_coin", "buy_coin", "buy_coin", last]);
    }
}

#[test]
fn each_command_takes_its_time() {
    let mut scene = Scene::new("");
    let (robot, other) = (scene.mine("40", "10"), scene.in_yard("40", "0"));
    let coin = v("OMN");
    for (command, seconds) in [
        (fight(robot, other, "10"), 150),
        (Command::Repair { robot, points: None }, 150),
        (Command::Upgrade { robot, upgrade: v("flat") }, 300),
        (bid(other, "1"), 600),
        (Command::AskOffer { robot }, 300),
        (Command::RejectOffer { robot }, 0),
        (Command::AskOffer { robot }, 300),
        (Command::AcceptOffer { robot }, 0),
        (buy("OMN", "100"), 0),
        (sell("OMN", "90"), 0),
        (Command::SendCoin { to: RIVAL, coin, units: v("1") }, 0),
        (enter("cup"), 0),
    ] {
        let (before, quoted) = (scene.now(ME), scene.view().quote(&command).unwrap().seconds);
        scene.play(command.clone());
        assert_eq!([quoted, scene.now(ME) - before], [Seconds(seconds); 2], "{command:?}");
    }
}

#[test]
fn a_wait_runs_to_the_next_tick() {
    let mut scene = Scene::new("");
    let (robot, other) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    scene.play(fight(robot, other, "10"));
    scene.play(wait(1));
    assert_eq!((scene.now(ME), scene.world.tick), (Seconds(300), Tick(1)));
    for ticks in [0, MAX_WAIT + 1, u32::MAX] {
        assert_eq!(scene.refusal(wait(ticks)), Refusal::BadWait { most: MAX_WAIT });
    }
}

#[test]
fn a_day_turns_after_its_tournaments_are_settled() {
    let mut scene = Scene::new("rivals.count = 0");
    scene.wait_until(23);
    assert_eq!(scene.world.day, Day(1));
    assert_eq!(
        turns(&mut scene, 6, |_| wait(1)),
        "0@6900 Tick@7200 Settle@7200 CloseDay@7200 OpenDay@7200 0@7200"
    );
    assert_eq!(scene.world.day, Day(2));
}

#[test]
fn an_action_may_end_with_the_season_but_not_outlast_it() {
    let mut scene = Scene::new("");
    let (robot, other) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    scene.wait_until(167);
    assert_eq!(
        scene.refusal(bid(other, "1")),
        Refusal::OutlastsSeason { needs: Seconds(600), left: Seconds(300) }
    );
    scene.play(fight(robot, other, "10"));
    assert!(!scene.world.is_over());
    scene.play(fight(robot, other, "10"));
    assert_eq!(scene.world.turn(&scene.rules), (Turn::Over, Seconds(50_400)));
    for command in [wait(1), buy("OMN", "10"), give_cash("1"), Command::Retire {}] {
        assert_eq!(scene.refusal(command), Refusal::SeasonOver);
    }
    assert_eq!(scene.adopt(rules("season.days = 9")), Err(Refusal::SeasonOver));
}

#[test]
fn a_long_wait_stops_at_the_end_unless_the_season_is_endless() {
    for (days, expected) in [(7, (true, Tick(168), Day(7))), (0, (false, Tick(500), Day(21)))] {
        let mut scene = Scene::new(&format!("season.days = {days}"));
        scene.play(wait(500));
        assert_eq!((scene.world.is_over(), scene.world.tick, scene.world.day), expected);
    }
}

#[test]
fn only_the_house_gives_its_own_steps() {
    let mut scene = Scene::new("");
    assert_eq!(scene.refusal(Command::House { task: HouseTask::Tick }), Refusal::HouseOnly);
    assert_eq!(scene.step(None, &wait(1)), Err(Refusal::HouseOnly));
    assert_eq!(scene.step(Some(PlayerId(3)), &wait(1)), Err(Refusal::UnknownPlayer { player: PlayerId(3) }));
}

#[test]
fn new_rules_cannot_move_time_that_has_passed() {
    let mut scene = Scene::new("");
    scene.wait_for_day(3);
    for (layer, key) in [
        ("clock.tick_seconds = 60", "clock.tick_seconds"),
        ("clock.ticks_per_day = 48", "clock.ticks_per_day"),
        ("season.days = 2", "season.days"),
    ] {
        assert_eq!(scene.adopt(rules(layer)), Err(Refusal::FixedRule { key }));
    }
    scene.adopt(rules("season.days = 3")).unwrap();
    scene.play(wait(100));
    assert_eq!((scene.world.is_over(), scene.world.tick), (true, Tick(72)));
    assert!(scene.world.editions.iter().all(|edition| !edition.is_open()));
}
