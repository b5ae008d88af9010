//! The round robin, and the order of the table.

use std::collections::BTreeSet;

use super::setup::*;
use crate::domain::career::division::{MatchResult, pairs_on};

#[test]
fn every_stable_meets_every_other_once_and_none_twice_in_a_night() {
    for stables in 2..=32_u32 {
        let mut met = BTreeSet::new();
        for day in 1..stables.next_multiple_of(2) {
            let pairs = pairs_on(Day(day), stables);
            let playing: BTreeSet<_> = pairs.iter().flatten().collect();
            assert_eq!(playing.len() as u32, stables / 2 * 2, "night {day} of {stables} stables");
            for [one, other] in pairs {
                assert!(met.insert((one.min(other), one.max(other))), "{one} and {other} meet twice");
            }
        }
        assert_eq!(met.len() as u32, stables * (stables - 1) / 2);
    }
}

#[test]
fn the_built_in_season_is_one_whole_round_robin() {
    let rules = Rules::career();
    assert_eq!((rules.rivals.count + 1, rules.season.days), (8, 7));
}

/// Each result is the winner, the loser, and the rounds that the loser won.
fn division_after(results: &[(u32, u32, u32)]) -> Division {
    let result = |&(winner, loser, rounds)| MatchResult {
        stage: Stage::Night(Day(1)),
        winner: PlayerId(winner),
        loser: PlayerId(loser),
        rounds: [3, rounds],
    };
    Division { results: results.iter().map(result).collect(), ..Division::default() }
}

fn order(results: &[(u32, u32, u32)]) -> Vec<u32> {
    division_after(results).table(4).iter().map(|row| row.player.0).collect()
}

#[test]
fn matches_won_come_before_rounds() {
    // Seat 0 is one round down and seat 1 is three up.
    assert_eq!(order(&[(0, 2, 2), (0, 3, 2), (1, 0, 0)]), [0, 1, 3, 2]);
}

#[test]
fn rounds_come_before_the_match_between_two() {
    // Seat 1 beat seat 0, but is one round up against two.
    assert_eq!(order(&[(1, 0, 2), (0, 2, 0)]), [0, 1, 3, 2]);
}

#[test]
fn the_match_between_two_parts_those_who_are_still_level() {
    // Seats 0 and 1 have each won one and lost one, all by three rounds to two.
    assert_eq!(order(&[(0, 1, 2), (1, 2, 2), (3, 0, 2)]), [3, 0, 1, 2]);
    assert_eq!(order(&[(1, 0, 2), (0, 2, 2), (3, 1, 2)]), [3, 1, 0, 2]);
}

#[test]
fn the_later_seat_takes_what_nothing_else_decides() {
    assert_eq!(order(&[]), [3, 2, 1, 0]);
    assert_eq!(order(&[(0, 1, 1), (1, 2, 1), (2, 0, 1)]), [2, 1, 0, 3]);
}

#[test]
fn a_row_counts_the_nights_and_not_the_playoffs() {
    let mut division = division_after(&[(0, 1, 2), (0, 2, 0), (3, 0, 1), (0, 3, 0)]);
    division.results[3].stage = Stage::SemiFinals;
    let row = division.table(4)[0];
    assert_eq!((row.player, row.won, row.lost, row.rounds_won, row.rounds_lost), (ME, 2, 1, 7, 5));
}

#[test]
fn the_stable_higher_in_the_table_has_the_red_corner() {
    for (winner, loser) in [(ME, RIVAL), (RIVAL, ME)] {
        let mut scene = Scene::at_dawn("");
        scene.play_matches(|_| winner);
        scene.go_to(Decision::Refit);
        assert_eq!(scene.division().fixtures, [[winner, loser]]);
    }
}

#[test]
fn a_stable_with_the_night_off_still_drafts() {
    let mut scene = Scene::at_dawn("rivals.count = 2");
    scene.go_to(Decision::Draft);
    assert_eq!((scene.division().match_of(ME), scene.cards().len()), (None, 3));
}
