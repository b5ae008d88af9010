//! The sponsor's bouts and purses.

use std::collections::BTreeSet;

use super::scene::*;
use crate::domain::robots::Bout;
use crate::domain::rules::Span;

const SPONSOR: &str = "[sponsor]
    bouts = 3
    band = '10%'
    odds = { min = '20%', max = '75%' }
    stake = { min = 700, max = 1300 }
    purse = { min = '35%', max = '65%' }";

/// A bout against power 60, at odds from 25 to 50%, paying half the gain on up to $1,000.
fn with_bout() -> (Scene, RobotId) {
    let mut scene = Scene::new("");
    let target = scene.add(Place::Player(RIVAL), "60", "0", "Plain");
    let odds = Span { min: v("25%"), max: v("50%") };
    let bouts = vec![Bout { target, owner: RIVAL, odds, stake: v("1000"), purse: v("50%") }];
    scene.world.apply(&Event::BoutsOffered { player: ME, bouts }).unwrap();
    (scene, target)
}

fn purses(events: &[Event]) -> Vec<Money> {
    all!(events, Event::BoutFought { purse, .. } => purse)
}

#[test]
fn each_day_brings_three_different_bouts_against_rivals() {
    let mut scene = Scene::new(SPONSOR);
    let mut terms = BTreeSet::new();
    for day in 1..=7 {
        for player in &scene.world.players {
            let targets: BTreeSet<_> = player.bouts.iter().map(|bout| bout.target).collect();
            assert_eq!((player.bouts.len(), targets.len()), (3, 3));
            for bout in &player.bouts {
                assert!(bout.owner != player.id && scene.player(bout.owner).robot(bout.target).is_some());
                assert!(
                    (v("700")..=v("1300")).contains(&bout.stake)
                        && (v("35%")..=v("65%")).contains(&bout.purse)
                );
                assert_eq!(bout.odds.max - bout.odds.min, v("20%"));
                assert!(
                    player
                        .robots
                        .iter()
                        .any(|mine| bout.suits(scene.view().matchup(mine, scene.robot(bout.target)).chance()))
                );
                terms.insert((bout.stake, bout.purse));
            }
        }
        scene.wait_for_day(day + 1);
    }
    assert!(terms.len() > 20, "63 bouts had only {} sets of terms", terms.len());
}

#[test]
fn with_no_rival_robot_to_fight_there_are_no_bouts() {
    for layer in ["rivals.count = 0", "start.robots = []", "start.robots = [0]"] {
        assert_eq!(Scene::new(&format!("{layer}\n{SPONSOR}")).me().bouts, []);
    }
}

#[test]
fn the_purse_is_a_line_of_its_own_on_a_limited_stake() {
    for (maker, bet, payout, purse) in
        [("Plain", "100", "300", "100"), ("Plain", "5000", "15000", "1000"), ("Purser", "100", "300", "120")]
    {
        let (mut scene, target) = with_bout();
        let robot = scene.add(Place::Player(ME), "30", "0", maker);
        let events = scene.roll(fight(robot, target, bet), &WIN);
        assert_eq!((fought(&events).payout, purses(&events)), (v(payout), vec![v(purse)]));
        assert_eq!(scene.me().cash, Money::whole(10_000) - v(bet) + v(payout) + v(purse));
    }
}

#[test]
fn a_bout_is_fought_once_win_or_lose() {
    for (draws, purse) in [(WIN, "100"), (LOSE, "0")] {
        let (mut scene, target) = with_bout();
        let robot = scene.mine("30", "0");
        assert_eq!(purses(&scene.roll(fight(robot, target, "100"), &draws)), [v(purse)]);
        assert_eq!(purses(&scene.roll(fight(robot, target, "100"), &WIN)), []);
    }
}

#[test]
fn only_a_cash_fight_within_the_band_is_the_bout() {
    for (power, funds, is_bout) in [
        ("19.99", Funds::Cash, false),
        ("20", Funds::Cash, true),
        ("60", Funds::Cash, true),
        ("60.01", Funds::Cash, false),
        ("30", Funds::Bonus, false),
    ] {
        let (mut scene, target) = with_bout();
        let robot = scene.mine(power, "0");
        let events = scene.roll(fight_with(robot, target, "10", funds), &WIN);
        assert_eq!([purses(&events).len() == 1, scene.me().bouts.is_empty()], [is_bout; 2], "{power}");
    }
}
