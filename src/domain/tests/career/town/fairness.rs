//! No stable gains by acting first or last in a row.

use super::*;
use crate::domain::tests::random_play::Picker;

/// All that the rival can know or ask, in the forms that could give another's move away.
fn as_the_rival_sees(scene: &Scene) -> String {
    let view = scene.view_of(RIVAL);
    let quotes = Vec::from_iter(
        view.options().into_iter().map(|option| (view.quote(&option).map(|quote| quote.cost), option)),
    );
    let robots = Vec::from_iter(view.robots().map(|(robot, place)| (robot.without_secrets(), place)));
    let tables =
        Vec::from_iter(view.editions().iter().map(|edition| (view.table(edition), view.entrants(edition))));
    let prices = Vec::from_iter(view.exchange().coins().map(|coin| coin.price));
    let (bench, standings) = (view.bench_of(ME), view.standings());
    format!(
        "{quotes:?} {robots:?} {tables:?} {prices:?} {bench:?} {standings:?} {:?} {}",
        view.town(),
        view.is_pinned()
    )
}

#[test]
fn nothing_that_one_stable_does_in_a_row_shows_to_another_until_it_closes() {
    let rules = career_under(&["rivals.count = 1\nstart.cash = 9000"]);
    let mut kinds = Vec::new();
    for seed in 0..6 {
        let (mut scene, mut pick) = (Scene::seeded(seed, rules.clone()), Picker::new(seed));
        for _ in 0..21 {
            scene.go_to(Decision::Action);
            // Both go to one stop if they can, where there is most to give away.
            let stop = pick.among(all!(scene.view().options(), Command::Visit { stop } => stop.0)).unwrap();
            let _ = scene.step(Some(RIVAL), &visit(stop));
            let before = as_the_rival_sees(&scene);
            scene.play(visit(stop));
            kinds.push(scene.stop(stop).kind);
            for _ in 0..4 {
                let Some(choice) = pick.among(scene.view().options().into_iter().filter(|one| *one != LEAVE))
                else {
                    break;
                };
                scene.play(choice.clone());
                assert_eq!(as_the_rival_sees(&scene), before, "after {choice:?}");
            }
            scene.play(LEAVE);
        }
    }
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds.len(), 11);
}

#[test]
fn the_closing_of_a_row_shows_who_went_where_and_what_they_did() {
    let mut scene = Scene::at("workshop", "");
    let robot = scene.own(0);
    scene.play(Command::BuildUp { robot, points: v("2") });
    assert_eq!(scene.view_of(RIVAL).robot(robot).unwrap().power, v("40"));
    scene.play(LEAVE);
    assert_eq!(scene.view_of(RIVAL).robot(robot).unwrap().power, v("42"));
    assert_eq!(Vec::from_iter(scene.view_of(RIVAL).town().unwrap().path_of(ME)), [StopId(1)]);
}

#[test]
fn a_tournaments_table_shows_the_attempts_of_earlier_rows() {
    let mut scene = Scene::before_the_tournament();
    scene.play(visit(scene.gates()[0]));
    scene.play(enter("open"));
    scene.roll(fight_in("open", scene.own(0), scene.card("open", 0), Funds::Cash), &WIN);
    let rows = |scene: &Scene, player| scene.view_of(player).table(&scene.world.editions[0]).len();
    assert_eq!([ME, RIVAL].map(|player| rows(&scene, player)), [1, 0]);
    scene.play(LEAVE);
    assert_eq!(rows(&scene, RIVAL), 1);
}
