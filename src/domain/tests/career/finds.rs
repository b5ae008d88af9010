//! Weapons and gadgets that nobody chooses: a stable's first, the yard's, and prizes.

use strum::VariantArray;

use super::setup::*;
use crate::domain::career::finds::draw_gadgets;
use crate::domain::decide::decide;
use crate::domain::robots::yard::{Lot, deliver};
use crate::domain::rules::{Effect, Rarity};
use crate::domain::time::Tick;

#[test]
fn every_stable_starts_with_each_weapon_and_with_common_bonuses_for_the_night() {
    let rules = Rules::career();
    let career = career_of(&rules);
    for seed in 0..5 {
        for player in &Scene::seeded(seed, rules.clone()).world.players {
            let is_carried = |&weapon| player.robots.iter().any(|robot| robot.build.weapon == Some(weapon));
            assert!(Weapon::VARIANTS.iter().all(is_carried));
            assert_eq!(player.stable.locker.len() as u32, career.finds.at_the_start);
            for gadget in player.stable.locker.iter().map(|spare| career.gadget(spare.id).unwrap()) {
                assert_eq!((gadget.rarity, gadget.clauses[0].effect), (Rarity::Common, Effect::Bonus));
                assert!(gadget.works.by_night());
            }
        }
    }
}

#[test]
fn a_gadget_turns_up_as_often_as_its_raritys_weight() {
    let rules = career_rules("");
    let career = career_of(&rules);
    let mut dice = SeededDice::new(&7.into());
    // Five commons of 6, three uncommons of 4 and three rares of 2 weigh 48 together.
    let drawn: Vec<_> = (0..24_000).flat_map(|_| draw_gadgets(career, 1, |_| true, &mut dice)).collect();
    for (id, expected) in [("double", 3000), ("wrap", 3000), ("jam", 2000), ("tank", 1000)] {
        let count = drawn.iter().filter(|gadget| gadget.as_str() == id).count();
        assert_near(count as i64, expected, 200, id);
    }
}

#[test]
fn the_yards_robots_are_armed_and_each_slot_may_hold_a_gadget() {
    let layer = "yard = { shelf = 100, opening_stock = 100 }\ncareer.finds = { on_a_yard_robot = '40%', tuned = '50%' }";
    let yard = Scene::at_refit(layer).world.yard;
    assert!(yard.iter().all(|robot| robot.build.weapon.is_some() && robot.build.gadgets.len() <= 2));
    let gadgets = || yard.iter().flat_map(|robot| &robot.build.gadgets);
    assert_near(gadgets().count() as i64, 80, 25, "gadgets in 200 slots");
    assert_near(gadgets().filter(|gadget| gadget.is_tuned).count() as i64, 40, 20, "tuned ones");
}

#[test]
fn a_new_robot_at_the_yard_takes_no_name_that_a_stable_has() {
    let mut scene = Scene::at_dawn("yard.arrivals = 10");
    let mut unchanged = scene.clone();
    let next_name = |scene: &mut Scene| {
        scene.move_on_until(|scene| scene.world.yard.len() == 2);
        scene.world.yard[1].name.clone()
    };
    let drawn = next_name(&mut unchanged);
    scene.edit(scene.own(0)).name = drawn.clone();
    assert_ne!(next_name(&mut scene), drawn);
}

#[test]
fn a_sale_pushes_no_robot_off_a_full_shelf() {
    let mut scene = Scene::at_dawn("yard = { shelf = 1, opening_stock = 1 }");
    let (robot, wanted) = (scene.own(0), scene.world.yard[0].id);
    scene.sell_robot(robot);
    assert_eq!(scene.world.yard.iter().map(|lot| lot.id).collect::<Vec<_>>(), [wanted, robot]);
}

/// Three stables take the three prizes in the order of their seats, once the tournament is settled.
fn before_the_prizes() -> Scene {
    let mut scene = Scene::at_dawn("rivals.count = 2");
    for (player, multiple) in [(ME, 5), (RIVAL, 3), (THIRD, 2)] {
        scene.play_as(player, enter("open"), &[]);
        scene.compete(player, "open", 0, multiple, true);
    }
    scene.move_on_until(|scene| scene.turn() == Turn::House(HouseTask::Settle));
    scene
}

#[test]
fn the_top_places_win_a_gadget_too_and_the_winners_is_never_common() {
    let scene = before_the_prizes();
    let settle = Command::House { task: HouseTask::Settle };
    // Every settling is added to one list, since `decide` must not read what is already there.
    let mut events = Vec::new();
    for seed in 0..20 {
        let start = events.len();
        decide(&scene.world, &scene.rules, None, &settle, &mut Scripted::new(seed, &[]), &mut events)
            .unwrap();
        let prizes = all!(events[start..], Event::GadgetGained { player, gadget, .. } => (player, gadget.id));
        assert_eq!(prizes.iter().map(|prize| prize.0).collect::<Vec<_>>(), [ME, RIVAL]);
        assert_ne!(career_of(&scene.rules).gadget(prizes[0].1).unwrap().rarity, Rarity::Common);
    }
}

#[test]
fn a_prize_that_the_locker_cannot_hold_is_sold() {
    let mut scene = before_the_prizes();
    scene.stock_locker(&["wrap"; 4]);
    let cash = scene.me().cash;
    let events = scene.task(HouseTask::Settle).unwrap();
    let prize = find!(events, Event::GadgetGained { gadget, .. } => gadget.id);
    let is_rare = career_of(&scene.rules).gadget(prize).unwrap().rarity == Rarity::Rare;
    assert_eq!(scene.me().cash - cash, v(if is_rare { "1100" } else { "1020" }));
    assert_eq!((scene.locker(), scene.player(RIVAL).stable.locker.len()), (owned(&["wrap"; 4]), 1));
}

#[test]
fn an_arrival_has_the_same_build_whatever_its_id() {
    let builds_after = |ids_used: u32| {
        let mut scene =
            Scene::at_dawn("yard = { arrivals = 10, shelf = 20 }\ncareer.finds.on_a_yard_robot = '50%'");
        scene.world.last_robot.0 += ids_used;
        scene.move_on_until(|scene| scene.world.yard.len() == 6);
        Vec::from_iter(scene.world.yard.iter().map(|robot| robot.build.clone()))
    };
    assert_eq!(builds_after(1), builds_after(0));
}

#[test]
fn two_robots_that_arrive_together_are_not_given_one_name() {
    let yard = Scene::at_refit("yard = { shelf = 8, opening_stock = 8 }").world.yard;
    let rules = career_rules("");
    let (lots, mut events) = (Vec::from([0, 0].map(|at| Lot(Box::new(yard[at].clone())))), Vec::new());
    deliver(lots, yard[..1].iter(), Tick(0), &rules, &mut SeededDice::new(&1.into()), &mut events);
    let names = all!(events, Event::RobotArrived { robot, .. } => robot.name);
    assert!(names[0] != names[1] && !names.contains(&yard[0].name), "{names:?}");
}
