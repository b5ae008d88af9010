//! Events and worlds from a damaged file are errors, never panics.

use serde_json::Value;

use super::scene::*;
use crate::domain::apply::Unsound;
use crate::domain::decide::decide;
use crate::domain::world::World;

/// A day with most kinds of event in it.
fn busy_day() -> Scene {
    let mut scene =
        Scene::new("rivals.count = 1\nmarket.history = 2\ncoins = [{ symbol = 'OMN' }]\nquests.per_day = 2");
    let (robot, listed) = (scene.mine("40", "10"), scene.in_yard("1", "0"));
    scene.play(enter("cup"));
    for _ in 0..5 {
        scene.compete(ME, "cup", 0, 3, true);
    }
    for command in [
        Command::Repair { robot, points: None },
        Command::Upgrade { robot, upgrade: v("flat") },
        Command::AskOffer { robot },
        Command::AcceptOffer { robot },
        bid(listed, "60"),
        buy("OMN", "100"),
        Command::SendCoin { to: RIVAL, coin: v("OMN"), units: v("1") },
    ] {
        scene.play(command);
    }
    scene
}

/// Copies of some JSON, each with one number, amount or list damaged.
pub fn damaged(value: &Value) -> Vec<Value> {
    let with = |put: &dyn Fn(&mut Value) -> &mut Value, part: &Value| -> Vec<Value> {
        let copy = |part| {
            let mut whole = value.clone();
            *put(&mut whole) = part;
            whole
        };
        damaged(part).into_iter().map(copy).collect()
    };
    match value {
        Value::Number(_) => [0, -1, u32::MAX.into(), i64::MAX, i64::MIN].map(Value::from).to_vec(),
        Value::String(_) => {
            ["0", "-1", "92233720368", "9223372036854", "-92233720368547758.08"].map(Value::from).to_vec()
        }
        Value::Array(list) => (list.iter().enumerate().take(1))
            .flat_map(|(place, part)| with(&|whole| &mut whole[place], part))
            .chain([Value::Array(Vec::new())])
            .collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, part)| with(&|whole| &mut whole[key], part)).collect()
        }
        _ => Vec::new(),
    }
}

/// Applies each event, after trying its damaged copies on the side. Gives how many of those were rejected.
pub fn fold_with_damage(world: &mut World, events: &[Event]) -> usize {
    let mut rejected = 0;
    for event in events {
        for json in damaged(&serde_json::to_value(event).unwrap()) {
            let applied = serde_json::from_value(json).map(|event| world.clone().apply(&event));
            rejected += usize::from(matches!(applied, Ok(Err(_))));
        }
        world.apply(&stored(event)).unwrap();
    }
    rejected
}

#[test]
fn a_world_is_the_fold_of_its_events_and_survives_any_damaged_one() {
    let mut scene = busy_day();
    scene.wait_for_day(2);
    let mut world = World::default();
    let rejected = fold_with_damage(&mut world, &scene.log);
    assert_eq!(world, scene.world);
    assert!(rejected > 100, "only {rejected} damaged events were rejected");
}

#[test]
fn a_damaged_world_is_rejected_or_can_be_read_without_a_panic() {
    let mut scene = busy_day();
    let (mut rejected, opponent, robot) = (0, scene.card("cup", 0), scene.me().robots[0].id);
    for json in damaged(&serde_json::to_value(&scene.world).unwrap()) {
        let Ok(world) = serde_json::from_value::<World>(json) else { continue };
        if world.check(&scene.rules).is_err() {
            rejected += 1;
            continue;
        }
        scene.world = world;
        let (world, rules) = (&scene.world, &scene.rules);
        assert_eq!(scene.view().standings().len(), 2);
        world.turn(rules);
        let house =
            [HouseTask::Tick, HouseTask::News, HouseTask::Settle, HouseTask::CloseDay, HouseTask::OpenDay];
        let mine =
            [fight_in("cup", robot, opponent, Funds::Cash), buy("OMN", "9"), sell("OMN", "9"), wait(1)];
        let steps = house
            .map(|task| (None, Command::House { task }))
            .into_iter()
            .chain(mine.map(|one| (Some(ME), one)));
        for (actor, command) in steps {
            decide(world, rules, actor, &command, &mut Scripted::new(0, &[]), &mut Vec::new()).ok();
        }
        assert!(world.editions.iter().all(|edition| world.table(edition).len() <= 2));
    }
    assert!(rejected > 50, "only {rejected} damaged worlds were rejected");
}

#[test]
fn the_check_names_what_is_wrong() {
    let scene = busy_day();
    let check = |damage: fn(&mut World)| {
        let mut world = scene.world.clone();
        damage(&mut world);
        world.check(&scene.rules).unwrap_err().0
    };
    assert_eq!(check(|world| world.players[1].cash += Money::CENT), "the money does not add up");
    assert_eq!(check(|world| world.players[1].wallet[0].units += Units(1)), "the coins do not add up");
    assert_eq!(check(|world| world.yard[0].wear = Wear(10_001)), "a robot's wear is outside 0 to 100");
    assert_eq!(check(|world| world.yard[0].id = world.yard[1].id), "a robot's id is used twice");
    assert_eq!(
        check(|world| world.market.coins[0].price = FinePrice::MAX),
        "a coin's price is outside its bounds"
    );
    assert_eq!(check(|world| world.day = Day(5)), "the day and the tick disagree");
}

#[test]
fn an_attempt_or_a_close_seen_twice_is_not_taken_twice() {
    let mut scene = busy_day();
    let attempt = find!(scene.log, event @ Event::Attempted { .. } => event);
    assert_eq!(scene.world.apply(&attempt), Err(Unsound("an attempt's id is used twice")));
    let close = find!(scene.wait_for_day(2), event @ Event::TournamentClosed { .. } => event);
    assert_eq!(scene.world.apply(&close), Err(Unsound("an event names a tournament that is not open")));
}
