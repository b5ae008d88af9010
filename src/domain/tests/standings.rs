//! Net worth, skill, what others may see, and retiring.

use super::scene::*;

fn places(scene: &Scene) -> Vec<(u32, PlayerId)> {
    scene.view().standings().iter().map(|standing| (standing.rank, standing.player)).collect()
}

#[test]
fn net_worth_is_what_could_be_cashed_out() {
    let mut scene = Scene::new("start.robots = []");
    scene.mine("32", "25");
    assert_eq!(scene.view().net_worth(), v("11128"), "94% of $1,200; the day's credit is not cash");
    scene.play(add_coin("OMN", "1000"));
    // 25,125 × ln(1 + 4,000 / 25,125) = 3,711.805, less a fee of 74.24.
    assert_eq!(scene.view().net_worth(), v("14765.56"));
    scene.play(sell("OMN", "1000"));
    assert_eq!(scene.view().net_worth(), v("14765.56"));
}

#[test]
fn the_richest_wins_and_equal_worth_shares_a_rank() {
    let mut scene = Scene::new("rivals.count = 3");
    scene.play_as(THIRD, give_cash("5"), &[]);
    scene.play_as(RIVAL, give_cash("5"), &[]);
    scene.play(give_cash("4.99"));
    scene.wait_until(168);
    assert_eq!(places(&scene), [(1, RIVAL), (1, THIRD), (3, ME), (4, PlayerId(3))]);
    assert_eq!(scene.world.result.unwrap()[2].worth, v("14234.99"));
}

#[test]
fn on_the_last_day_rivals_show_last_nights_worth() {
    let mut scene = Scene::new("");
    let worths = |scene: &Scene| scene.view().worths().map(|worth| worth.0 / 100).collect::<Vec<_>>();
    scene.wait_for_day(6);
    scene.play_as(RIVAL, give_cash("100"), &[]);
    assert_eq!(worths(&scene), [14_230, 14_330, 14_230]);
    scene.wait_for_day(7);
    scene.play_as(RIVAL, give_cash("1000"), &[]);
    scene.play(give_cash("500"));
    assert_eq!((worths(&scene), scene.view().my_rank()), (vec![14_730, 14_330, 14_230], 1));
    scene.wait_until(168);
    assert_eq!((worths(&scene), scene.view().my_rank()), (vec![14_730, 15_330, 14_230], 2));
}

#[test]
fn skill_counts_a_fight_at_its_expected_value() {
    for (draws, cash) in [(WIN, "13000"), (LOSE, "9000")] {
        let mut scene = Scene::new("start.robots = [20]\nfight.max_wear = 0");
        let (robot, other) = (scene.me().robots[0].id, scene.in_yard("60", "0"));
        scene.roll(fight(robot, other, "1000"), &draws);
        assert_eq!((scene.me().cash, scene.view().skill_gain()), (v(cash), Money::ZERO));
    }
}

#[test]
fn skill_counts_a_bid_at_its_expected_value() {
    for draw in ["0.1", "0.9"] {
        let mut scene = Scene::new("");
        let robot = scene.in_yard("40", "0");
        scene.roll(bid(robot, "1000"), &[draw]);
        // 22.5% of (1,880 − 1,000), less 77.5% of the penalty of 20.
        assert_eq!(scene.view().skill_gain(), v("182.50"));
    }
}

#[test]
fn a_players_money_is_their_own_business() {
    let mut scene = Scene::new("");
    let (robot, other) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    let private = [
        fight(robot, other, "10"),
        Command::Repair { robot, points: None },
        Command::AskOffer { robot },
        bid(other, "1"),
        buy("OMN", "100"),
        Command::SendCoin { to: THIRD, coin: v("OMN"), units: v("1") },
    ];
    for event in private.into_iter().flat_map(|command| scene.play(command)) {
        assert!(event.is_visible_to(ME) && !event.is_visible_to(RIVAL), "{event:?}");
    }
    assert!(!find!(scene.log, event @ Event::StoryPlanned { .. } => event).is_visible_to(ME));
}

#[test]
fn only_a_player_with_no_robot_and_too_little_may_retire() {
    // The cheapest robot that can arrive has power 30 and condition 40: $600.
    for start in ["cash = 600, robots = []", "cash = 0, robots = [1]"] {
        let mut scene = Scene::new(&format!("start = {{ {start} }}"));
        assert!(!scene.view().is_stranded());
        assert_eq!(scene.refusal(Command::Retire {}), Refusal::CannotRetire);
    }
    let mut scene = Scene::new("start = { cash = 599.99, robots = [] }");
    assert!(scene.view().is_stranded());
    scene.play(Command::Retire {});
    assert_eq!((scene.me().retired, scene.world.is_over(), scene.world.tick), (true, true, Tick(168)));
}

#[test]
fn the_person_may_end_an_endless_season_at_any_time() {
    let mut scene = Scene::new("season.days = 0");
    assert_eq!(scene.attempt(RIVAL, &Command::Retire {}), Err(Refusal::CannotRetire));
    scene.play(give_cash("1"));
    scene.play(Command::Retire {});
    assert_eq!((scene.world.is_over(), places(&scene)), (true, vec![(1, ME), (2, RIVAL), (2, THIRD)]));
}

#[test]
fn retiring_from_a_very_long_season_does_not_play_it_out() {
    let mut scene = Scene::new("season.days = 100000\nstart = { cash = 0, robots = [] }");
    scene.step(Some(RIVAL), &Command::Retire {}).unwrap();
    assert!(!scene.world.is_over());
    scene.step(Some(ME), &Command::Retire {}).unwrap();
    assert!(scene.world.is_over());
}
