//! A Career's events and worlds from a damaged file are errors, never panics.

use super::setup::*;
use crate::domain::decide::decide;
use crate::domain::tests::unsound::{damaged, fold_with_damage};
use crate::domain::view::View;
use crate::domain::world::World;

/// The second round of the first match, with the person to declare.
fn mid_match() -> Scene {
    let layer =
        format!("{ONE_COIN}\nstart.robots = [40, 40]\ntournaments = []\ncareer.finds.at_the_start = 2");
    let mut scene = Scene::at_refit(&layer);
    scene.play(fit(scene.own(0), scene.locker()[0].id.as_str()));
    scene.equip(scene.theirs(0), &["scars", "tank"]);
    scene.win_round(plain(0), boosted(1));
    scene
}

/// Asks all that a screen would, and decides every step that could come next.
fn read_all_of(world: &World, rules: &Rules) {
    let view = View::new(world, rules, ME).unwrap();
    assert_eq!((view.standings().len(), view.division_table().len()), (2, 2));
    world.turn(rules);
    view.coach();
    view.forecast();
    let house = [HouseTask::BeginMatches, HouseTask::EndMatches, HouseTask::OpenRefit];
    let house = house.map(|task| (None, Command::House { task }));
    for (actor, command) in view.options().into_iter().map(|option| (Some(ME), option)).chain(house) {
        decide(world, rules, actor, &command, &mut Scripted::new(0, &[]), &mut Vec::new()).ok();
    }
}

#[test]
fn a_damaged_division_is_rejected_or_can_be_read_without_a_panic() {
    let mut scene = mid_match();
    let mut rejected = 0;
    for decision in [Decision::Match, Decision::Draft, Decision::Refit] {
        scene.go_to(decision);
        for json in damaged(&serde_json::to_value(scene.division()).unwrap()) {
            let Ok(division) = serde_json::from_value(json) else { continue };
            let world = World { division: Some(division), ..scene.world.clone() };
            match world.check(&scene.rules) {
                Ok(()) => read_all_of(&world, &scene.rules),
                Err(_) => rejected += 1,
            }
        }
    }
    assert!(rejected > 20, "only {rejected} damaged divisions were rejected");
}

#[test]
fn no_damaged_event_of_a_night_panics() {
    let mut scene = mid_match();
    let (mut world, first_event) = (scene.world.clone(), scene.log.len());
    scene.go_to(Decision::Action);
    let rejected = fold_with_damage(&mut world, &scene.log[first_event..]);
    assert!(rejected > 20, "only {rejected} damaged events were rejected");
}

#[test]
fn the_check_names_what_is_wrong() {
    let scene = mid_match();
    let check = |damage: fn(&mut World)| {
        let mut world = scene.world.clone();
        damage(&mut world);
        world.check(&scene.rules).unwrap_err().0
    };
    fn played(world: &mut World) -> &mut Match {
        &mut world.division.as_mut().unwrap().matches[0]
    }
    assert_eq!(check(|world| world.division = None), "it is a Career only by half");
    assert_eq!(check(|world| world.players[0].stable.locker = owned(&["jam"; 5])), "a locker is overfull");
    assert_eq!(
        check(|world| world.yard[0].build.gadgets = owned(&["jam", "arm", "kit"])),
        "a robot has more gadgets than slots"
    );
    assert_eq!(
        check(|world| world.yard[0].build.gadgets = owned(&["jam"; 2])),
        "a robot has the same gadget twice"
    );
    assert_eq!(check(|world| played(world).ring.boosts[0] = 5), "a side has too many boosts");
    assert_eq!(
        check(|world| played(world).ring.declared = Some(plain(2))),
        "a robot is declared that is out"
    );
    assert_eq!(
        check(|world| played(world).rounds[0].draws.clear()),
        "a round is not the best of three draws"
    );
}
