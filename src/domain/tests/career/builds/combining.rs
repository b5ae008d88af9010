//! Gadgets that work on each other. Here tuning triples a bonus, and gives a gadget that has none 50%.

use super::trial::START;
use super::*;
use crate::domain::career::edge::{Outcome, Total};

const ONE: &str = "effect = 'bonus', size = 1";
const TUNED_ONE: &str = "+effect = 'bonus', size = 1";
const FOUR: &str = "effect = 'bonus', size = 4";
const LOSS: &str = "effect = 'bonus', size = -0.5";
const IDLE: &str = "when = 'decider', effect = 'bonus', size = 4";
const DOUBLE: &str = "effect = 'times', size = 2";
const COPY: &str = "effect = 'copy'";
const AMPLIFY: &str = "effect = 'amplify', size = 2";
const WAKE: &str = "effect = 'wake', size = 0.5";
const ECHO: &str = "effect = 'echo', size = 2";
const JAM: &str = "effect = 'jam'";
const TRIM: &str = "effect = 'silence', what = 'largest', to = 'opponent'";

/// Each case is the first robot's gadgets, and its edge against these.
#[track_caller]
fn check(theirs: &[&str], cases: &[(&[&str], &str)]) {
    for &(own, edge) in cases {
        let trial = Trial::of(own, theirs);
        assert_eq!(trial.edge(), v(edge), "{own:?}");
        let factors = trial.in_the_ring(|duel, ring, picks| duel.factors(ring, picks, Corner::Red));
        let total = factors.iter().fold(Total::START, |total, line| total.with(line.outcome));
        assert_eq!(total.edge(), v(edge), "the lines of {own:?}");
    }
}

#[test]
fn tuning_raises_what_a_gadget_gains_and_never_what_it_costs() {
    check(
        &[],
        &[
            (&[TUNED_ONE], "4"),
            (&["+effect = 'times', size = 2"], "4"),
            (&["+effect = 'bonus', size = 1, per = 'empty-slots', most = 2"], "7"),
            (&["+effect = 'bonus', size = 1, also = [{ effect = 'times', size = 0.5 }]"], "2"),
            (&["+effect = 'recharge'"], "1.5"),
            (&["+effect = 'recharge', when = 'worn', at = 50"], "1"),
        ],
    );
}

#[test]
fn a_copy_does_what_the_slot_before_it_does_even_if_that_is_a_copy() {
    check(
        &[],
        &[
            (&[COPY, ONE], "2"),
            (&[ONE, COPY, COPY, COPY], "5"),
            (&[DOUBLE, COPY, COPY], "8"),
            (&[ONE, FOUR, COPY], "10"),
            (&[TUNED_ONE, COPY], "7"),
            (&[ONE, "+effect = 'copy'"], "3.5"),
            (&["+effect = 'recharge'", COPY], "1.5"),
            (&[LOSS, COPY], "0.25"),
            (&["effect = 'bonus', size = 1, works = 'day'", COPY], "1"),
        ],
    );
}

#[test]
fn a_copy_by_name_is_plain_and_may_lead_through_others() {
    let mut trial = Trial::new();
    let mut id = trial.define(FOUR);
    for _ in 0..2 {
        id = trial.define(&format!("{COPY}, of = '{id}', also = [{{ {ONE} }}]"));
    }
    trial.give(trial.scene.own(0), &format!("+{COPY}, of = '{id}'"));
    assert_eq!(trial.edge(), v("7.5"));
}

#[test]
fn amplifiers_reach_the_bonuses_beside_them_add_up_and_multiply_tuning() {
    check(
        &[],
        &[
            (&[ONE, AMPLIFY, FOUR, ONE], "12"),
            (&[AMPLIFY, ONE, AMPLIFY], "4"),
            (&[TUNED_ONE, AMPLIFY], "7"),
            (&[AMPLIFY, COPY, ONE], "3"),
            (&[ONE, COPY, AMPLIFY], "4"),
            (&["effect = 'bonus', size = 1, per = 'empty-slots', most = 1.5", AMPLIFY], "4"),
            (&[DOUBLE, AMPLIFY, LOSS], "1"),
            (&["+effect = 'recharge'", AMPLIFY], "1.5"),
        ],
    );
    assert_eq!(Trial::of(&[ONE, DOUBLE, FOUR], &[]).with_set(AMPLIFY).edge(), v("22"));
}

#[test]
fn a_woken_bonus_gives_its_share_while_its_condition_fails() {
    check(
        &[],
        &[
            (&[IDLE, WAKE], "3"),
            (&["when = 'in-tournament', effect = 'bonus', size = 4", WAKE], "3"),
            (&[IDLE, ONE, WAKE], "2"),
            (&[WAKE, IDLE, "effect = 'wake', size = 0.25"], "3"),
            (&[WAKE, IDLE, AMPLIFY], "5"),
            (&["when = 'worn', at = 50, effect = 'bonus', size = 4", WAKE], "3"),
            (&["when = 'decider', effect = 'times', size = 4", WAKE], "1"),
            (&["when = 'decider', effect = 'bonus', size = -0.5", WAKE], "1"),
        ],
    );
}

#[test]
fn an_echo_repeats_the_smallest_bonus_that_its_robots_slots_are_giving() {
    check(
        &[],
        &[
            (&[ECHO], "1"),
            (&[FOUR, ECHO, ONE], "8"),
            (&[FOUR, IDLE, LOSS, ECHO], "12.5"),
            (&[ONE, ECHO, ECHO], "6"),
            (&[ONE, AMPLIFY, ECHO], "7"),
        ],
    );
    assert_eq!(Trial::of(&[FOUR, ECHO], &[]).with_set(ONE).edge(), v("14"));
}

#[test]
fn an_echo_does_not_hear_what_tuning_gives_a_gadget_without_a_size() {
    let tuned_echo = format!("+{ECHO}");
    check(
        &[],
        &[
            (&[FOUR, ECHO, "effect = 'recharge'"], "13"),
            (&[FOUR, ECHO, "+effect = 'recharge'"], "13.5"),
            (&[FOUR, &tuned_echo], "13.5"),
            (&[&tuned_echo], "1.5"),
        ],
    );
}

#[test]
fn only_one_largest_bonus_is_silenced_and_an_echo_does_not_hear_it() {
    check(
        &[TRIM],
        &[
            (&[ONE, FOUR], "2"),
            (&[FOUR, FOUR], "5"),
            (&[FOUR, ECHO], "1"),
            (&[ONE, IDLE], "1"),
            (&[LOSS], "0.5"),
            (&[DOUBLE], "2"),
        ],
    );
    check(&[TRIM, TRIM], &[(&[ONE, FOUR], "2")]);
}

#[test]
fn a_jam_stops_the_first_gadget_that_strengthens_its_robot_and_leaves_its_drawbacks() {
    let costly = "effect = 'times', size = 4, also = [{ effect = 'bonus', size = -0.5 }]";
    check(
        &[JAM],
        &[
            (&[FOUR, ONE], "2"),
            (&[IDLE, ONE], "2"),
            (&[costly], "0.5"),
            (&[LOSS, FOUR, ONE], "1.5"),
            (&[AMPLIFY, FOUR, ONE], "2"),
            (&[FOUR, COPY], "5"),
            (&[ECHO, ONE], "2"),
        ],
    );
    let lines =
        Trial::of(&[FOUR], &[JAM]).in_the_ring(|duel, ring, picks| duel.factors(ring, picks, Corner::Red));
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.outcome)), [Outcome::Jammed]);
}

#[test]
fn no_silence_lifts_a_drawback_a_house_rule_or_the_curse_of_a_robot_that_is_out() {
    let no_multipliers = "effect = 'silence', what = 'multipliers'";
    check(&[], &[(&["effect = 'times', size = 0.5", DOUBLE, no_multipliers], "0.5")]);
    assert_eq!(Trial::of(&[no_multipliers], &[]).with_house_rule(DOUBLE).edges(), ["2", "2"].map(v));
    assert_eq!(Trial::of(&[ONE], &[TRIM]).with_house_rule(FOUR).edge(), v("5"));
    let cursed = Trial::of(&["effect = 'curse', size = 0.2"], &[no_multipliers]);
    assert_eq!(cursed.at(Moment { mate_fights: true, first_fell: true, ..START }).edges()[1], v("0.19"));
}

#[test]
fn two_slots_of_one_robot_change_places() {
    let mut trial = Trial::of(&[COPY, ONE], &[]);
    trial.scene.go_to(Decision::Refit);
    let (robot, before) = (trial.scene.own(0), trial.scene.gadgets_on(trial.scene.own(0)));
    trial.scene.play(Command::FitGadget {
        robot,
        gadget: before[0].id,
        from: Some(robot),
        replacing: Some(before[1].id),
    });
    assert_eq!(trial.edge(), v("3"));
    trial.scene.play(Command::Undo {});
    assert_eq!(trial.scene.gadgets_on(robot), before);
}
