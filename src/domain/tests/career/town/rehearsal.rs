//! Dry runs, undoing, and the scout.

use super::*;

const DRY_RUN: Command = Command::DryRun {};
const UNDO: Command = Command::Undo {};

#[test]
fn a_dry_run_gives_the_exact_chance_of_the_match() {
    // One robot a side and no boosts make one round. At 80 against 40 a draw is 2/3, and the best of three 20/27.
    let mut scene =
        Scene::at_refit_under(town_rules(&["scout"], "start.robots = [40]\ncareer.ring.boosts = 0"));
    scene.equip(scene.own(0), &["double"]);
    let chance = find!(scene.play(DRY_RUN), Event::DryRunMade { chance, .. } => chance);
    assert_near(chance.0, 20 * Rate::ONE.0 / 27, 5, "the chance");
}

#[test]
fn each_refit_has_three_dry_runs_and_options_list_none() {
    let mut scene = Scene::at_refit_under(town_rules(&["scout"], ""));
    for _ in 0..2 {
        assert!(!scene.view().options().contains(&DRY_RUN));
        (0..3).for_each(|_| drop(scene.play(DRY_RUN)));
        assert_eq!(scene.refusal(DRY_RUN), Refusal::NoDryRunsLeft);
        scene.go_to(if scene.world.day == Day(0) { Decision::Action } else { Decision::Draft });
        assert!(matches!(scene.refusal(DRY_RUN), Refusal::WrongPhase { .. }));
        scene.go_to(Decision::Refit);
    }
}

#[test]
fn every_change_of_a_refit_can_be_undone_in_turn_but_not_a_dry_run() {
    let mut scene = Scene::in_the_evening("");
    scene.stock_locker(&["double", "grudge", "kit"]);
    let (first, second, spare) = (scene.own(0), scene.own(1), scene.mine("10", "0"));
    let changes = [
        fit(first, "double"),
        fit(second, "double"),
        Command::SellGadget { gadget: v("kit") },
        Command::LineUp { robots: vec![first, second, spare] },
        Command::FitGadget { robot: second, gadget: v("grudge"), from: None, replacing: Some(v("double")) },
        Command::RemoveGadget { robot: second, gadget: v("grudge") },
    ];
    let state = |scene: &Scene| {
        (scene.me().robots.clone(), scene.locker(), scene.me().stable.line_up.clone(), scene.me().cash)
    };
    let mut states = Vec::new();
    for change in changes {
        states.push(state(&scene));
        scene.play(change);
    }
    scene.play(DRY_RUN);
    while let Some(before) = states.pop() {
        scene.play(UNDO);
        assert_eq!(state(&scene), before);
    }
    assert_eq!((scene.refusal(UNDO), scene.view().dry_runs_left()), (Refusal::NothingToUndo, 2));
}

#[test]
fn nothing_of_an_earlier_refit_can_be_undone() {
    let mut scene = Scene::in_the_evening("");
    scene.stock_locker(&["double"]);
    scene.play(fit(scene.own(0), "double"));
    scene.next_morning();
    scene.go_to(Decision::Refit);
    assert_eq!(scene.refusal(UNDO), Refusal::NothingToUndo);
}

#[test]
fn the_scout_gives_dry_runs_and_leaves_tonights_rival_only_its_empty_slots() {
    let mut scene = Scene::in_town(&["scout"], "");
    scene.play_as(RIVAL, visit(1), &[]);
    scene.play_as(RIVAL, Command::Answer { answer: 1 }, &[]);
    assert_eq!(scene.view_of(RIVAL).dry_runs_left(), 5);
    scene.go_to(Decision::Refit);
    let (first, second) = (scene.own(0), scene.own(1));
    scene.equip(first, &["double"]);
    scene.stock_locker(&["grudge", "kit"]);

    let barred = [
        fit(second, "double"),
        Command::FitGadget { robot: first, gadget: v("kit"), from: None, replacing: Some(v("double")) },
        Command::RemoveGadget { robot: first, gadget: v("double") },
        Command::LineUp { robots: scene.me().stable.line_up.clone() },
    ];
    barred.into_iter().for_each(|change| assert_eq!(scene.refusal(change), Refusal::Pinned));
    scene.play(fit(first, "grudge"));
    scene.next_morning();
    scene.go_to(Decision::Refit);
    scene.play(fit(second, "double"));
}

#[test]
fn a_pinned_stable_keeps_its_weapons_in_town_too() {
    let mut scene = Scene::at("workshop", "");
    let swap = Command::SetWeapon { robot: scene.own(0), weapon: Weapon::Wedge };
    assert!(scene.view().quote(&swap).is_ok());
    scene.world.players[RIVAL.0 as usize].stable.tonight.pins_its_rival = true;
    assert_eq!(scene.refusal(swap), Refusal::Pinned);
}
