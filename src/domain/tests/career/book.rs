//! The book: what it pays, how it learns, and which bets it takes.

use super::setup::*;

/// Two robots of 40, the person's with an edge of 2.
fn with_an_edge() -> Scene {
    let mut scene = Scene::at_dawn("");
    scene.arm(Weapon::Wedge, Weapon::Spinner);
    scene
}

#[test]
fn an_edge_of_two_is_paid_double_at_first_and_fairly_after_six_wins() {
    // The book takes 40 for 40, 60, 80 and 80. The chance stays two in three.
    for (wins, payout, gain) in [(0, "600", "100"), (3, "500", "33.33"), (6, "450", "0"), (7, "450", "0")] {
        let mut scene = with_an_edge();
        scene.win_bets(wins);
        let bet = fight(scene.own(0), scene.theirs(0), "300");
        let terms = scene.terms(&bet);
        assert_eq!((terms.chance, terms.payout), (v("0.666666666"), v(payout)), "after {wins} wins");
        assert_eq!(terms.matchup.expected_gain(v("300")), v(gain), "after {wins} wins");

        let cash = scene.me().cash;
        scene.roll(bet, &WIN);
        assert_eq!(scene.me().cash - cash, v::<Money>(payout) - v("300"));
    }
}

#[test]
fn the_book_learns_the_opponents_edge_too() {
    let mut scene = Scene::at_dawn("");
    scene.arm(Weapon::Spinner, Weapon::Wedge);
    assert_eq!(scene.day_matchup().expected_gain(v("300")), v("-100"));
    scene.win_bets(3);
    // 40 × (1 − ½ × 3/6) = 30, and 70/30 of $300 is $700.
    assert_eq!(scene.day_matchup().payout(v("300")), v("700"));
    scene.win_bets(3);
    assert_eq!(scene.day_matchup().payout(v("300")), v("900"));
}

#[test]
fn it_learns_nothing_from_a_loss_or_from_another_stable() {
    let mut scene = with_an_edge();
    scene.roll(fight(scene.own(1), scene.theirs(1), "10"), &LOSE);
    scene.play_as(RIVAL, fight(scene.theirs(1), scene.own(1), "10"), &WIN);
    assert_eq!(scene.day_matchup().multiple(), v("2"));
}

#[test]
fn it_forgets_wins_and_bets_by_morning() {
    let mut scene = with_an_edge();
    scene.roll(fight(scene.own(1), scene.theirs(0), "10"), &WIN);
    scene.win_bets(5);
    scene.go_to(Decision::Refit);
    scene.go_to(Decision::Action);
    for robot in [scene.own(0), scene.theirs(0)] {
        scene.edit(robot).wear = Wear::ZERO;
    }
    assert_eq!(scene.day_matchup().multiple(), v("2"));
}

#[test]
fn a_bet_past_the_cap_is_refused_with_the_most_that_it_takes() {
    let mut scene = with_an_edge();
    let robot = scene.own(0);
    // The cap counts the stake, so it holds against the weakest robot too.
    for (power, most, over) in [("40", "600", "600.01"), ("120", "300", "300.01"), ("10", "960", "960.01")] {
        let opponent = scene.in_yard(power, "0");
        let refusal = Refusal::OverBookCap { cap: v("1200"), most: v(most) };
        assert_eq!(scene.refusal(fight(robot, opponent, over)), refusal);
        assert_eq!(scene.terms(&fight(robot, opponent, most)).payout, v("1200"));
    }
}

#[test]
fn it_takes_one_bet_a_day_on_each_opponent_from_each_stable() {
    let mut scene = Scene::at_dawn("");
    let opponent = scene.in_yard("40", "0");
    scene.roll(fight(scene.own(0), opponent, "10"), &LOSE);
    let refusal = Refusal::AlreadyBet { name: scene.name(opponent) };
    assert_eq!(scene.refusal(fight(scene.own(1), opponent, "10")), refusal);
    assert!(fought(&scene.play_as(RIVAL, fight(scene.theirs(0), opponent, "10"), &WIN)).won);
}

#[test]
fn a_tournament_takes_a_second_bet_but_keeps_the_cap() {
    let mut scene = Scene::at_dawn("");
    scene.play(enter("open"));
    let (robot, opponent) = (scene.own(0), scene.card("open", 0));
    scene.roll(fight_in("open", scene.own(1), opponent, Funds::Cash), &LOSE);
    let large =
        Command::Fight { robot, opponent, bet: v("601"), tournament: Some(v("open")), funds: Funds::Cash };
    assert_eq!(scene.refusal(large), Refusal::OverBookCap { cap: v("1200"), most: v("600") });
    assert!(fought(&scene.roll(fight_in("open", robot, opponent, Funds::Cash), &WIN)).won);
}

#[test]
fn an_attempt_scores_on_the_books_payout_so_an_edge_scores() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["double"]);
    scene.play(enter("open"));
    let events = scene.roll(fight_in("open", scene.own(0), scene.card("open", 1), Funds::Cash), &WIN);
    // An even fight of 80 against 80 is paid as 40 against 80, and ×3 scores 200.
    assert_eq!((fought(&events).chance, fought(&events).payout), (v("50%"), v("30")));
    assert_eq!(find!(events, Event::Attempted { attempt, .. } => attempt.points.0), 200);
}

#[test]
fn a_robot_of_a_card_is_offered_in_and_out_of_its_tournament_each_at_its_own_odds() {
    let mut scene = Scene::at_dawn("");
    let (own, on_the_card) = (scene.own(0), scene.card("open", 0));
    scene.equip(own, &["show", "double"]);
    scene.play(enter("open"));
    scene.win_bets(3);
    let offered = |option: Command| match option {
        Command::Fight { robot, opponent, bet, tournament, .. }
            if (robot, opponent) == (own, on_the_card) =>
        {
            Some((tournament, bet))
        }
        _ => None,
    };
    // The book takes 40 for 60 outside and for 140 inside, so $1,200 is paid on $720 and on $933.33.
    let bets: Vec<_> = scene.view().options().into_iter().filter_map(offered).collect();
    assert_eq!(bets, [(None, v("720")), (Some(v("open")), v("933"))]);
}
