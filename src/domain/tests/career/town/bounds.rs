use super::*;

#[test]
fn the_cap_on_power_rises_evenly_to_the_divisions() {
    let mut scene = Scene::in_town(&["workshop"], "");
    let robot = scene.own(0);
    for cap in ["42", "45", "48", "51", "54", "57", "60"] {
        scene.play(visit(1));
        let (name, room) = (scene.name(robot), v::<Power>(cap) - scene.robot(robot).power);
        let too_much = Command::BuildUp { robot, points: room + v("0.01") };
        assert_eq!(scene.refusal(too_much), Refusal::OverPowerCap { name, cap: v(cap), room });
        scene.play(Command::BuildUp { robot, points: room });
        if cap != "60" {
            scene.next_morning();
        }
    }
}

#[test]
fn each_match_pays_a_purse_won_or_lost_and_a_night_off_pays_as_a_defeat_does() {
    let mut scene = Scene::in_town(&["pit"], "rivals.count = 2");
    scene.play_matches(|[red, _]| red);
    let mut purses = all!(scene.log, Event::Earned { amount, from: Income::Purse, .. } => amount);
    purses.sort_unstable();
    assert_eq!(purses, ["400", "400", "600"].map(v));
}

#[test]
fn fresh_cards_cost_double_each_time_in_a_night() {
    let mut scene = Scene::in_town(&["pit"], "");
    for _ in 0..2 {
        scene.end_match(true);
        scene.go_to(Decision::Draft);
        let costs =
            [(); 3].map(|()| find!(scene.play(Command::Redraft {}), Event::Purchased { cost, .. } => cost));
        assert_eq!(costs, ["200", "400", "800"].map(v));
        scene.next_morning();
    }
}

#[test]
fn a_stable_with_no_money_and_no_sound_robot_gets_through_every_stop_and_has_a_match_the_next_day() {
    let kinds = [
        "bookmaker",
        "pit",
        "yard",
        "workshop",
        "forge",
        "dealer",
        "exchange",
        "tournament",
        "sponsor",
        "scout",
        "scene",
    ];
    for (kind, has_wrecks) in kinds.into_iter().flat_map(|kind| [(kind, true), (kind, false)]) {
        let mut scene = Scene::in_town(&[kind], "career.crew.points = 30");
        scene.set_cash("0");
        let robots = &mut scene.world.players[ME.index()].robots;
        robots.retain(|_| has_wrecks);
        robots.iter_mut().for_each(|robot| robot.wear = Wear::MAX);
        while scene.world.decision() == Decision::Action {
            // The first option does whatever can be done here, and at last it moves on.
            scene.play(scene.view().options().remove(0));
        }
        scene.next_morning();
        assert!(!scene.me().team().is_empty() && scene.me().cash.is_positive(), "at a {kind}");
    }
}
