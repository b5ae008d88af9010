//! Each word of the gadgets' vocabulary alone in a match, so that no other gadget's `reads` can cover for its own.

use strum::VariantArray;

use super::{compare_with_brute_force, stables};
use crate::domain::rules::{Clause, Counter, Effect, Gadget, Target, When, Works};
use crate::domain::tests::career::setup::*;
use crate::domain::tests::random_play::Picker;

fn gadget(id: &str, effect: Effect) -> Gadget {
    let any = career_of(Rules::built_in_career()).gadgets[0].clone();
    let clause = Clause {
        when: When::Always,
        at: Some(v("60")),
        coin: Some(v("BTC")),
        and: Vec::new(),
        to: Target::Itself,
        effect,
        size: Some(v("2")),
        per: None,
        most: Some(v("10")),
        ..any.clauses[0].clone()
    };
    Gadget { id: v(id), works: Works::Both, clauses: vec![clause], ..any }
}

/// The gadget is on each robot of three in turn, in each corner. A team-mate wins boosts back, so that those held
/// say nothing of those spent.
fn compare_matches_with(tried: Gadget) {
    let recharger = gadget("recharger", Effect::Recharge);
    let mut rules = Rules::career();
    let career = career_mut(&mut rules);
    career.ring.boosts = 1;
    career.gadgets.extend([tried.clone(), recharger.clone()]);

    for seed in 0..6 {
        let (side, slot) = (seed % 2, seed / 2);
        let mut pick = Picker::new(seed as u64);
        let sizes = if side == 0 { [3, 2] } else { [2, 3] };
        let mut benches = sizes.map(|size| stables::odd(size, &rules, &mut pick));
        for robot in benches.iter_mut().flat_map(|bench| &mut bench.robots) {
            (robot.maker, robot.heritage) = (v("Plain"), None);
            robot.build.gadgets.clear();
        }
        let team = &mut benches[side].robots;
        team[slot].build.gadgets.push(OwnedGadget::new(tried.id));
        team[(slot + 1) % 3].build.gadgets.push(OwnedGadget::new(recharger.id));
        compare_with_brute_force(&benches, &rules, &mut pick, &format!("{tried:?}, seed {seed}"));
    }
}

#[test]
fn every_condition_declares_what_it_reads() {
    for &when in When::VARIANTS {
        let mut tried = gadget("tried", Effect::Times);
        tried.clauses[0].when = when;
        compare_matches_with(tried);
    }
}

#[test]
fn every_counter_declares_what_it_reads() {
    for &counter in Counter::VARIANTS {
        let mut tried = gadget("tried", Effect::Times);
        tried.clauses[0].per = Some(counter);
        compare_matches_with(tried);
    }
}

#[test]
fn every_target_declares_what_it_reads() {
    for &to in Target::VARIANTS {
        let mut tried = gadget("tried", Effect::Bonus);
        tried.clauses[0].to = to;
        compare_matches_with(tried);
    }
}

#[test]
fn every_effect_declares_what_it_reads() {
    for &effect in Effect::VARIANTS {
        compare_matches_with(gadget("tried", effect));
    }
}
