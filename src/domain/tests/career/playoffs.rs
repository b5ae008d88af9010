//! The semi-finals, the final, and the standings that they leave.

use super::setup::*;

fn earlier_seat([red, blue]: [PlayerId; 2]) -> PlayerId {
    red.min(blue)
}

fn later_seat([red, blue]: [PlayerId; 2]) -> PlayerId {
    red.max(blue)
}

/// The draft after a round robin of eight.
fn after_seven_nights(winner: fn([PlayerId; 2]) -> PlayerId) -> Scene {
    let mut scene = Scene::at_refit("rivals.count = 7");
    for _ in 0..7 {
        scene.play_matches(winner);
    }
    scene
}

fn seats(players: impl IntoIterator<Item = PlayerId>) -> Vec<u32> {
    players.into_iter().map(|player| player.0).collect()
}

/// Gives the seats whose robots are all whole.
fn whole_stables(scene: &Scene) -> Vec<u32> {
    let whole =
        scene.world.players.iter().filter(|player| player.robots.iter().all(|one| one.wear.is_zero()));
    seats(whole.map(|player| player.id))
}

fn go_to_the_refit(scene: &mut Scene) {
    scene.move_on_until(|scene| scene.world.decision() == Decision::Refit);
}

#[test]
fn the_top_four_play_off_with_a_draft_a_mend_and_a_refit_before_each_match() {
    let mut scene = after_seven_nights(earlier_seat);
    let table = scene.view().division_table();
    assert_eq!(table.iter().map(|row| row.won).collect::<Vec<_>>(), [7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!((seats(scene.division().waiting.clone()), whole_stables(&scene)), (vec![3, 1, 2, 0], vec![]));

    go_to_the_refit(&mut scene);
    assert_eq!(scene.division().stage, Stage::SemiFinals);
    assert_eq!(seats(scene.division().fixtures.concat()), [0, 3, 1, 2]);
    assert_eq!(seats(scene.division().waiting.clone()), [1, 2, 3, 0]);
    assert_eq!(whole_stables(&scene), [0, 1, 2, 3]);

    scene.play_matches(later_seat);
    go_to_the_refit(&mut scene);
    assert_eq!(
        (scene.division().stage, seats(scene.division().fixtures.concat())),
        (Stage::Final, vec![2, 3])
    );
    assert_eq!((seats(scene.division().waiting.clone()), whole_stables(&scene)), (vec![2, 3], vec![2, 3]));

    scene.play_matches(later_seat);
    assert_eq!((scene.turn(), scene.world.day), (Turn::Over, Day(7)));
    assert_eq!((scene.division().champion(), scene.view().division_table()), (Some(PlayerId(3)), table));
    let standings = scene.view().standings();
    assert_eq!(seats(standings.iter().map(|standing| standing.player)), [3, 2, 0, 1, 4, 5, 6, 7]);
    assert_eq!(standings.iter().map(|standing| standing.rank).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(scene.refusal(Command::Ready {}), Refusal::SeasonOver);
}

#[test]
fn a_stable_outside_the_top_four_is_asked_nothing_more_however_rich() {
    let mut scene = after_seven_nights(later_seat);
    scene.set_cash("1000000");
    assert_eq!(scene.view().forecast(), None);
    scene.move_on_until(|scene| matches!(scene.turn(), Turn::Over | Turn::Player(ME)));
    assert_eq!((scene.turn(), scene.view().my_rank()), (Turn::Over, 8));
}

#[test]
fn fewer_than_four_stables_go_straight_to_a_final_of_the_top_two() {
    let mut scene = Scene::at_refit("rivals.count = 2\nseason.days = 3");
    for _ in 0..3 {
        scene.play_matches(earlier_seat);
    }
    go_to_the_refit(&mut scene);
    assert_eq!((scene.division().stage, &scene.division().fixtures[..]), (Stage::Final, &[[ME, RIVAL]][..]));
    scene.play_matches(later_seat);
    assert_eq!(seats(scene.view().standings().iter().map(|standing| standing.player)), [1, 0, 2]);
}

#[test]
fn the_forecast_in_the_draft_before_a_playoff_counts_on_the_mend() {
    let mut scene = Scene::at_dawn("season.days = 1");
    scene.edit(scene.own(0)).wear = v("80");
    scene.go_to(Decision::Draft);
    let forecast = scene.view().forecast();
    scene.go_to(Decision::Match);
    assert_eq!(forecast, scene.view().coach().map(|verdict| verdict.opening));
}

#[test]
fn the_mend_before_a_playoff_spares_the_wear_that_a_gadget_needs() {
    let mut scene = Scene::at_dawn("season.days = 1");
    scene.equip(scene.own(0), &["rattle"]);
    scene.go_to(Decision::Draft);
    for place in 0..2 {
        scene.edit(scene.own(place)).wear = v("80");
    }
    scene.go_to(Decision::Refit);
    // The rattle fires below 50 condition.
    assert_eq!(scene.wear_of_own()[..2], [v("51"), v("0")]);
}
