use super::*;

const THREE: [&str; 3] = ["bookmaker", "pit", "workshop"];

fn within_reach(scene: &Scene) -> Vec<u32> {
    all!(scene.view().options(), Command::Visit { stop } => stop.0)
}

#[test]
fn a_stable_moves_straight_on_or_one_aside() {
    for (first, next) in [(1, vec![4, 5]), (2, vec![4, 5, 6]), (3, vec![5, 6])] {
        let mut scene = Scene::in_town(&THREE, "");
        assert_eq!(within_reach(&scene), [1, 2, 3]);
        scene.play(visit(first));
        scene.play(LEAVE);
        assert_eq!(within_reach(&scene), next);
    }
}

#[test]
fn a_row_that_is_passed_counts_as_a_step() {
    let mut scene = Scene::in_town(&THREE, "");
    scene.play(visit(1));
    scene.play(LEAVE);
    scene.play(wait(1));
    assert_eq!(within_reach(&scene), [7, 8, 9]);
}

#[test]
fn a_stop_that_cannot_be_taken_is_refused_with_the_cause() {
    let mut scene = Scene::in_town(&THREE, "");
    assert_eq!(scene.refusal(LEAVE), Refusal::NotAtAStop);
    assert_eq!(scene.refusal(visit(0)), Refusal::UnknownStop { stop: StopId(0), last: StopId(9) });
    assert_eq!(scene.refusal(visit(4)), Refusal::WrongRow { stop: StopId(4), row: 1 });
    scene.play(visit(1));
    assert_eq!(scene.refusal(visit(2)), Refusal::AlreadyVisited { stop: StopId(1) });
    scene.play(LEAVE);
    assert_eq!(scene.refusal(visit(2)), Refusal::WrongRow { stop: StopId(2), row: 2 });
    assert_eq!(scene.refusal(visit(6)), Refusal::OutOfReach { stop: StopId(6), from: StopId(1) });
}

#[test]
fn a_choice_is_made_only_at_its_stop_and_only_so_often() {
    let mut scene = Scene::in_town(&["workshop"], "");
    let job = Command::BuildUp { robot: scene.own(0), points: v("0.5") };
    assert_eq!(scene.refusal(job.clone()), Refusal::WrongStop { belongs: StopKind::Workshop });
    scene.play(visit(1));
    assert_eq!(scene.refusal(buy("OMN", "10")), Refusal::WrongStop { belongs: StopKind::Exchange });
    assert_eq!(scene.refusal(Command::Answer { answer: 1 }), Refusal::WrongStop { belongs: StopKind::Scene });
    scene.play(job.clone());
    scene.play(job.clone());
    assert_eq!(scene.refusal(job.clone()), Refusal::NoChoicesLeft { allowed: 2 });
    scene.walk_on();
    scene.play(job);
}

#[test]
fn three_stops_make_a_day_of_any_length_and_the_refit_follows() {
    for ticks in [3, 10] {
        let mut scene = Scene::in_town(&THREE, &format!("clock.ticks_per_day = {ticks}"));
        for (stop, left) in [(2, 3), (5, 2), (8, 1)] {
            assert_eq!((scene.view().actions_left(), scene.view().options().pop()), (left, Some(wait(1))));
            scene.play(visit(stop));
            assert_eq!((scene.view().actions_left(), scene.view().options().pop()), (left - 1, Some(LEAVE)));
            scene.play(LEAVE);
        }
        assert_eq!((scene.world.decision(), scene.world.tick), (Decision::Refit, Tick(ticks)));
        scene.end_match(true);
        assert_eq!(scene.world.decision(), Decision::Draft);
        scene.move_on_until(|scene| scene.world.day == Day(2));
        let refits = all!(scene.log, Event::Readied { player: ME } => ());
        assert_eq!(refits.len(), 2, "only a season's first day has a refit before it too");
    }
}

#[test]
fn the_high_street_charges_a_quarter_more_and_pays_a_fifth_less() {
    let mut seen = Vec::new();
    let mut scene = Scene::in_town(&THREE, "");
    for _ in 0..4 {
        for stop in &scene.world.town().unwrap().stops {
            let is_dear = [2, 5, 8].contains(&stop.id.0);
            // The cap is 42 on day 1, and 3 more each day. A house robot lies within a tenth of its grade.
            let cap = 39 + 3 * i64::from(scene.world.day.0);
            match &stop.stock {
                Stock::Caps(caps) => assert_eq!(caps[1], v(if is_dear { "960" } else { "1200" })),
                _ if stop.kind == StopKind::Pit => {
                    let grade = cap * if is_dear { 125 } else { 100 };
                    assert_near(stop.robots[0].power.0, grade, grade / 10 + 50, "a pit robot's power");
                }
                _ => assert_eq!(scene.view().prices_at(stop), v(if is_dear { "1.25" } else { "1" })),
            }
            seen.push((stop.kind, is_dear));
        }
        scene.next_morning();
    }
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(seen.len(), 6);
}

#[test]
fn the_crew_mends_the_team_and_then_the_others_without_being_asked() {
    let mut scene = Scene::at_refit_under(town_rules(&THREE, "career.crew.points = 30"));
    let spare = scene.mine("10", "50");
    scene.edit(scene.own(0)).wear = v("10");
    scene.go_to(Decision::Action);
    assert_eq!((scene.robot(scene.own(0)).wear, scene.robot(spare).wear), (v("0"), v("30")));
    assert_eq!(scene.me().cash, v("9940"));
}

#[test]
fn the_crew_uses_what_it_has_left_in_the_evening() {
    let mut scene = Scene::in_town(&THREE, "career.crew.points = 30");
    scene.edit(scene.own(0)).wear = v("45");
    scene.go_to(Decision::Refit);
    assert_eq!(scene.robot(scene.own(0)).wear, v("15"));
}
