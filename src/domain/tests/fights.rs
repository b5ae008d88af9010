//! Odds, payouts, wear, and the fights that are refused.

use super::scene::*;

/// Effective power 24 against 48.
fn underdog() -> (Scene, RobotId, RobotId) {
    let mut scene = Scene::new("");
    let (robot, opponent) = (scene.mine("32", "25"), scene.add(Place::Player(RIVAL), "96", "50", "Plain"));
    (scene, robot, opponent)
}

#[test]
fn power_32_at_three_quarters_is_worth_1200() {
    let (scene, robot, _) = underdog();
    assert_eq!(
        (scene.robot(robot).effective(), scene.robot(robot).price(&scene.rules)),
        (v("24"), v("1200"))
    );
}

#[test]
fn a_win_at_24_against_48_pays_300_for_100() {
    for (draw, won, payout, cash) in
        [("0.333333333", true, "300", "10200"), ("0.333333334", false, "0", "9900")]
    {
        let (mut scene, robot, opponent) = underdog();
        let result = fought(&scene.roll(fight(robot, opponent, "100"), &[draw, "0.75"]));
        assert_eq!((result.won, result.payout, scene.me().cash), (won, v(payout), v(cash)));
        assert_eq!(scene.robot(robot).wear, v("35"), "15 × 48 / 72 more, win or lose");
    }
}

#[test]
fn the_payout_rounds_down_and_the_wear_up() {
    let mut scene = Scene::new("");
    let (robot, opponent) = (scene.mine("30", "0"), scene.in_yard("50", "0"));
    let result = fought(&scene.roll(fight(robot, opponent, "10"), &["0.1", "0.1001"]));
    // 26.666…, and 2.002 × 5 / 8 = 1.25125.
    assert_eq!((result.payout, result.wear), (v("26.66"), v("1.26")));
}

#[test]
fn wear_stops_at_100_and_a_wreck_fights_on_neither_side() {
    let mut scene = Scene::new("");
    let (robot, opponent) = (scene.mine("40", "99"), scene.in_yard("40", "0"));
    scene.roll(fight(robot, opponent, "10"), &["1", "1"]);
    assert_eq!(scene.robot(robot).wear, v("100"));
    let (sound, worn_out, powerless) =
        (scene.mine("1", "0"), scene.in_yard("9", "100"), scene.in_yard("0", "0"));
    for (robot, opponent) in [(robot, opponent), (sound, worn_out), (sound, powerless)] {
        assert_eq!(scene.refusal(fight(robot, opponent, "10")), Refusal::Wreck { name: v("Extra") });
    }
}

#[test]
fn the_opponent_and_its_owner_are_untouched() {
    for draws in [WIN, LOSE] {
        let (mut scene, robot, opponent) = underdog();
        let before = (scene.player(RIVAL).clone(), scene.now(RIVAL));
        scene.roll(fight(robot, opponent, "10000"), &draws);
        assert_eq!((scene.player(RIVAL).clone(), scene.now(RIVAL)), before);
    }
}

#[test]
fn a_bad_fight_is_refused_with_its_cause() {
    let (mut scene, robot, opponent) = underdog();
    let (name, nobody) = (|| v("Extra"), RobotId(999));
    for (command, refusal) in [
        (
            fight(robot, opponent, "10000.01"),
            Refusal::NotEnoughCash { needs: v("10000.01"), has: v("10000") },
        ),
        (
            fight(robot, opponent, "92233720368547758.07"),
            Refusal::NotEnoughCash { needs: Money(i64::MAX), has: v("10000") },
        ),
        (fight(robot, opponent, "9.99"), Refusal::BetTooSmall { least: v("10") }),
        (fight(robot, opponent, "0"), Refusal::NotPositive),
        (fight(robot, opponent, "-10"), Refusal::NotPositive),
        (fight(robot, robot, "10"), Refusal::OwnRobot { name: name() }),
        (fight(scene.me().robots[0].id, robot, "10"), Refusal::OwnRobot { name: name() }),
        (fight(opponent, robot, "10"), Refusal::NotYourRobot { name: name() }),
        (fight(nobody, opponent, "10"), Refusal::UnknownRobot { robot: nobody }),
        (fight(robot, nobody, "10"), Refusal::UnknownRobot { robot: nobody }),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}

#[test]
fn below_the_minimum_the_bet_is_all_you_have_but_never_nothing() {
    let mut scene = Scene::new("start.cash = 3.50");
    let (robot, opponent) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    assert_eq!(scene.refusal(fight(robot, opponent, "3.49")), Refusal::BetTooSmall { least: v("3.50") });
    scene.roll(fight(robot, opponent, "3.50"), &LOSE);
    assert_eq!(scene.me().cash, Money::ZERO);
    assert_eq!(scene.refusal(fight(robot, opponent, "0")), Refusal::NotPositive);
}

#[test]
fn a_payout_too_large_to_hold_is_refused() {
    let mut scene = Scene::new("");
    let (robot, opponent) = (scene.mine("0.01", "99.99"), scene.in_yard("1000000000", "0"));
    assert_eq!(scene.refusal(fight(robot, opponent, "10")), Refusal::TooLarge);
}

#[test]
fn the_referee_is_held_to_the_same_ranges() {
    let mut scene = Scene::new("");
    let robot = |power, wear| Command::AddRobot {
        name: v("X"),
        power: v(power),
        wear: v(wear),
        owner: Owner::Me,
        maker: None,
    };
    for (command, refusal) in [
        (give_cash("0"), Refusal::NotPositive),
        (give_cash("100000000000000"), Refusal::TooLarge),
        (robot("-1", "0"), Refusal::NotPositive),
        (robot("1000000000.01", "0"), Refusal::TooLarge),
        (robot("1", "100.01"), Refusal::BadWear),
        (robot("1", "-0.01"), Refusal::BadWear),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}
