//! A match as it is played by commands. On the first night the rival has the red corner.

use super::setup::*;

#[test]
fn the_red_corner_declares_first_and_then_whoever_holds_the_ring() {
    let mut scene = Scene::at_dawn("");
    scene.go_to(Decision::Match);
    assert_eq!((scene.my_match().0.players(), scene.turn()), ([RIVAL, ME], Turn::Player(RIVAL)));
    assert_eq!(scene.refusal(send_in(scene.own(0), false)), Refusal::NotYourTurn);

    scene.win_round(plain(1), plain(0));
    let holder = scene.own(1);
    assert_eq!(scene.view().options(), [send_in(holder, false), send_in(holder, true)]);
    scene.lose_round(plain(1), plain(2));
    assert_eq!(scene.turn(), Turn::Player(RIVAL));
}

#[test]
fn a_round_is_the_best_of_three_draws() {
    let (red, blue) = ("0.5", "0.500000001");
    for (draws, winner) in [
        (&[red, red][..], Corner::Red),
        (&[blue, blue], Corner::Blue),
        (&[red, blue, red], Corner::Red),
        (&[blue, red, red], Corner::Red),
        (&[red, blue, blue], Corner::Blue),
        (&[blue, red, blue], Corner::Blue),
    ] {
        let round = Scene::at_dawn("").roll_round(plain(0), plain(0), &[draws, &["0.1", "0.3"]].concat());
        assert_eq!((round.chance, round.winner, round.wear), (v("50%"), winner, [v("1"), v("3")]));
        assert_eq!(round.draws, draws.iter().map(|draw| v(draw)).collect::<Vec<Rate>>());
    }
}

#[test]
fn the_winner_stays_on_and_tires_with_each_round() {
    let mut scene = Scene::at_dawn("");
    for (opponent, power) in [(0, "40"), (1, "38"), (2, "36.10")] {
        assert_eq!(scene.night_matchup(plain(0), plain(opponent)).fighting_powers(), [v(power), v("40")]);
        scene.win_round(plain(0), plain(opponent));
    }
    let result = scene.division().results[0];
    assert_eq!((result.winner, result.loser, result.rounds), (ME, RIVAL, [3, 0]));
}

#[test]
fn a_boost_doubles_for_one_round_and_there_are_two() {
    let mut scene = Scene::at_dawn("");
    assert_eq!(scene.lose_round(boosted(0), plain(0)).chance, v("0.333333333"));
    assert_eq!(scene.night_matchup(plain(1), plain(0)).fighting_powers(), [v("40"), v("38")]);
    scene.lose_round(boosted(1), plain(0));
    scene.play_as(RIVAL, send_in(scene.theirs(0), true), &[]);
    assert_eq!(scene.refusal(send_in(scene.own(2), true)), Refusal::NoBoost);
}

#[test]
fn gadgets_raise_a_sides_boosts_no_further_than_four() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["tank"]);
    scene.equip(scene.own(1), &["tank"]);
    scene.go_to(Decision::Match);
    assert_eq!(scene.my_match().0.ring.boosts, [2, 4]);
}

#[test]
fn a_holder_without_a_boost_is_not_asked() {
    let mut scene = Scene::at_dawn("career.ring.boosts = 1");
    scene.win_round(boosted(2), plain(0));
    assert_eq!((scene.turn(), scene.my_match().0.ring.declared), (Turn::Player(RIVAL), Some(plain(2))));
}

#[test]
fn only_a_standing_robot_of_tonights_team_can_be_sent_in() {
    let mut scene = Scene::at_dawn("");
    let (out, holder, waiting, theirs) = (scene.own(0), scene.own(1), scene.own(2), scene.theirs(2));
    let fourth = scene.mine("60", "0");
    scene.lose_round(plain(0), plain(0));
    scene.win_round(plain(1), plain(0));
    for (robot, refusal) in [
        (out, Refusal::RobotIsOut { name: scene.name(out) }),
        (waiting, Refusal::WinnerStaysOn { name: scene.name(holder) }),
        (fourth, Refusal::NotInTeam { name: scene.name(fourth) }),
        (theirs, Refusal::NotYourRobot { name: scene.name(theirs) }),
        (RobotId(999), Refusal::UnknownRobot { robot: RobotId(999) }),
    ] {
        assert_eq!(scene.refusal(send_in(robot, false)), refusal);
    }
}

#[test]
fn wear_and_rounds_won_are_dealt_out_only_after_the_match() {
    let mut scene = Scene::at_dawn("career.ring.fatigue = 1");
    scene.equip(scene.own(1), &["wrap"]);
    scene.lose_round(plain(0), plain(0));
    scene.win_round(plain(1), plain(0));
    scene.win_round(boosted(1), plain(1));
    assert_eq!((scene.wear_of_own(), scene.robot(scene.own(1)).rounds_won), (vec![Wear::ZERO; 3], 0));

    scene.win_round(plain(1), plain(2));
    // An even round wears 10 and a boosted one a third of 20; the wrap halves both.
    assert_eq!(scene.wear_of_own(), ["10", "13.34", "0"].map(v));
    let theirs: Vec<_> = scene.player(RIVAL).robots.iter().map(|one| (one.wear, one.rounds_won)).collect();
    assert_eq!(theirs, [(v("20"), 1), (v("13.34"), 0), (v("10"), 0)]);
    assert_eq!((scene.robot(scene.own(1)).rounds_won, scene.division().results[0].rounds), (3, [3, 1]));
}

#[test]
fn a_match_wears_no_further_than_a_wreck_and_mends_no_further_than_new() {
    let mut scene = Scene::at_dawn("");
    scene.edit(scene.own(0)).wear = v("95");
    scene.edit(scene.own(1)).wear = v("4");
    scene.equip(scene.own(0), &["kit"]);
    for opponent in 0..3 {
        scene.win_round(plain(0), plain(opponent));
    }
    assert_eq!(scene.wear_of_own(), ["100", "0", "0"].map(v));
}

#[test]
fn a_short_stable_fields_what_it_has_and_an_empty_one_loses_every_round() {
    let mut scene = Scene::at_dawn("");
    for place in [0, 1] {
        scene.edit(scene.theirs(place)).wear = Wear::MAX;
    }
    let mut walkover = scene.clone();
    scene.win_round(plain(0), plain(0));
    assert_eq!((scene.division().results[0].winner, scene.division().results[0].rounds), (ME, [1, 0]));

    walkover.edit(walkover.theirs(2)).wear = Wear::MAX;
    walkover.go_to(Decision::Draft);
    assert_eq!((walkover.division().results[0].winner, walkover.division().results[0].rounds), (ME, [3, 0]));
    assert_eq!(walkover.wear_of_own(), [Wear::ZERO; 3]);
}

#[test]
fn no_pick_and_nothing_done_by_day_changes_a_rounds_draws() {
    let first_draws = |scene: &mut Scene, own, theirs| scene.roll_round(own, theirs, &[]).draws[..2].to_vec();
    let mut scene = Scene::at_dawn("");
    let mut busy = scene.clone();
    busy.win_bets(2);
    let draws = first_draws(&mut scene, plain(0), plain(0));
    assert_eq!(first_draws(&mut busy, boosted(1), boosted(2)), draws);

    scene.move_on_until(|scene| scene.world.day == Day(3));
    let mut all = all!(scene.log, Event::RoundFought { round, .. } => round.draws[0]);
    let rounds = all.len();
    all.sort_unstable();
    all.dedup();
    assert!(rounds >= 6 && all.len() == rounds, "every round has draws of its own");
}

#[test]
fn a_bench_shows_nothing_that_is_its_owners_business() {
    let mut scene = Scene::at_dawn("");
    scene.play(Command::AskOffer { robot: scene.own(0) });
    scene.go_to(Decision::Match);
    let (played, corner) = scene.my_match();
    let secrets: Vec<_> = played.bench(corner).robots.iter().map(|robot| (robot.offer, robot.cost)).collect();
    assert_eq!(secrets, [(None, Money::ZERO); 3]);
}
