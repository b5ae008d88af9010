//! Seeded draws against the formulas. Each margin is about four standard errors.

use super::scene::*;
use crate::domain::decide::decide;
use crate::domain::player::Draws;

const DRAWS: i64 = 100_000;

/// The command's first event under each successive draw of one seed, with all else held still.
fn outcomes(scene: &Scene, command: &Command) -> Vec<Event> {
    let (mut world, mut dice) = (scene.world.clone(), SeededDice::new(&7.into()));
    let outcome = |count| {
        world.players[0].draws = Draws { fights: count, offers: count, bids: count };
        let mut events = Vec::new();
        decide(&world, &scene.rules, Some(ME), command, &mut dice, &mut events).unwrap();
        events.swap_remove(0)
    };
    (0..DRAWS as u32).map(outcome).collect()
}

/// Checks that values fill the range from `low` to `high` evenly, and not only at its integers.
fn assert_uniform(values: &[i64], low: i64, high: i64, what: &str) {
    let width = high - low;
    assert!(values.iter().all(|value| (low..=high).contains(value)), "{what} left its range");
    assert_near(values.iter().sum::<i64>() / DRAWS, low + width / 2, width / 250, what);
    for tenth in 0..10 {
        let inside = values.iter().filter(|&value| (value - low - 1).max(0) * 10 / width == tenth).count();
        assert_near(inside as i64, DRAWS / 10, 400, "a tenth of the range");
    }
    assert!(values.iter().collect::<std::collections::BTreeSet<_>>().len() as i64 > width * 99 / 100);
}

#[test]
fn wins_and_wear_match_the_formulas() {
    let mut scene = Scene::new("");
    let robot = scene.mine("32", "25");
    for (opponent, wins, most_wear) in [("48", 33_333, 1334), ("24", 50_000, 1000), ("6", 80_000, 400)] {
        let opponent = scene.in_yard(opponent, "0");
        let fights = all!(outcomes(&scene, &fight(robot, opponent, "100")), Event::Fought(fight) => fight);
        let wear: Vec<_> = fights.iter().map(|fight| fight.wear.0).collect();
        assert_near(fights.iter().filter(|fight| fight.won).count() as i64, wins, 630, "wins");
        assert_uniform(&wear, 0, most_wear, "mean wear, in hundredths");
        let of_wins: Vec<_> = fights.iter().filter(|fight| fight.won).map(|fight| fight.wear.0).collect();
        assert_near(
            of_wins.iter().sum::<i64>() / of_wins.len() as i64,
            most_wear / 2,
            most_wear / 150,
            "a winner's wear",
        );
    }
}

#[test]
fn offers_are_from_2_to_10_percent_under_the_price() {
    let mut scene = Scene::new("");
    let robot = scene.mine("32", "25");
    let offers =
        all!(outcomes(&scene, &Command::AskOffer { robot }), Event::OfferMade { offer, .. } => offer.0);
    assert_uniform(&offers, 108_000, 117_600, "mean offer, in cents");
}

#[test]
fn bids_are_accepted_as_often_as_the_formula_says() {
    let mut scene = Scene::new("");
    let robot = scene.in_yard("20", "0");
    for (amount, expected, margin) in
        [("1000", 90_000, 380), ("750", 50_625, 630), ("100", 900, 120), ("1054.10", DRAWS, 0)]
    {
        let accepted = all!(outcomes(&scene, &bid(robot, amount)), Event::RobotBought { .. } => ()).len();
        assert_near(accepted as i64, expected, margin, "accepted bids");
    }
}
