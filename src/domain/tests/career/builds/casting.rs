//! Each division's champion, and a season's house rules.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::domain::career::casting::{CareerOptions, first_season};
use crate::domain::career::division::pairs_on;
use crate::domain::career::roster::Roster;
use crate::domain::ids::Tier;
use crate::domain::rules::Rarity;

fn roster(seed: u64, tier: u32, rules: &Rules) -> Roster {
    let options = CareerOptions { only_division: Some(Tier(tier)), ..CareerOptions::default() };
    first_season(&[], seed.into(), v("Ada"), Arc::new(rules.clone()), options).unwrap().roster
}

#[test]
fn the_champion_is_met_on_the_house_night_with_its_signature_and_stays_in_its_own_division() {
    let rules = Rules::career();
    let ladder = &career_of(&rules).ladder;
    for (tier, seed) in (1..=ladder.top_tier().0).flat_map(|tier| (0..4).map(move |seed| (tier, seed))) {
        let (roster, champion) = (roster(seed, tier, &rules), ladder.champion(Tier(tier)).unwrap());
        let pairs = pairs_on(Day(ladder.house_night), roster.stables.len() as u32);
        let met = pairs
            .into_iter()
            .find(|pair| pair.contains(&ME))
            .unwrap()
            .into_iter()
            .find(|&seat| seat != ME)
            .unwrap();
        assert_eq!(roster.progress.rival_in(met), Some(champion.id));
        let is_a_champion =
            |rival: &&Option<_>| ladder.divisions.iter().any(|division| division.champion == **rival);
        assert_eq!(roster.progress.rivals.iter().filter(is_a_champion).count(), 1);

        let fitted = roster.stables[met.index()].robots.iter().flat_map(|robot| &robot.build.gadgets);
        let fitted = BTreeSet::from_iter(fitted.map(|owned| owned.id));
        assert!(
            !fitted.is_empty() && champion.signature.iter().take(fitted.len()).all(|id| fitted.contains(id)),
            "{fitted:?}"
        );
    }
}

#[test]
fn a_champion_has_its_extra_perks_times_the_divisions_scale() {
    let rules: Rules = v("career.rivals.champion_perks = 2");
    let ladder = &career_of(&rules).ladder;
    for tier in 1..=ladder.top_tier().0 {
        let (roster, division) = (roster(1, tier, &rules), ladder.division(Tier(tier)).unwrap());
        for (rival, entry) in roster.progress.rivals.iter().zip(&roster.stables).skip(1) {
            let extra = if *rival == division.champion { 2 * division.scale } else { 0 };
            assert_eq!(entry.perks.len() as u32, division.perks + extra, "{rival:?} in division {tier}");
        }
    }
}

#[test]
fn rivals_enter_with_their_legends_for_each_division_below_theirs() {
    let rules: Rules = v("career.rivals = { legends = 1, champion_gadgets = 0 }");
    let career = career_of(&rules);
    for tier in 1..=career.ladder.top_tier().0 {
        for entry in roster(1, tier, &rules).stables.iter().skip(1) {
            let fitted = entry.robots.iter().flat_map(|robot| &robot.build.gadgets);
            let legends = fitted.filter(|owned| career.gadget(owned.id).unwrap().rarity == Rarity::Legend);
            assert_eq!(legends.count() as u32, tier - 1, "division {tier}");
        }
    }
}

#[test]
fn a_season_draws_two_different_house_rules_for_the_house_night_and_the_final() {
    let rules: Rules = v("career.ladder.house_night = 2");
    let drawn = Vec::from_iter((0..12).map(|seed| roster(seed, 1, &rules).progress.house_rules));
    for rules in &drawn {
        assert_eq!((rules.len(), rules[0].0, rules[1].0), (2, Stage::Night(Day(2)), Stage::Final));
        assert_ne!(rules[0].1, rules[1].1);
    }
    assert!(BTreeSet::from_iter(drawn.iter().map(|rules| rules[0].1)).len() > 3);
}

#[test]
fn a_mod_may_have_no_house_night_no_house_rules_and_no_champion() {
    let champion = career_of(&Rules::career()).ladder.champion(Tier(1)).unwrap().id;
    for (file, stages) in [
        ("career.ladder.house_night = 0".to_owned(), vec![Stage::Final]),
        ("career.ladder.house_night = 99".to_owned(), vec![Stage::Final]),
        (
            format!(
                "career.house_rules = []\ncareer.ladder.cast = [{{ id = '{champion}', removed = true }}]"
            ),
            vec![],
        ),
    ] {
        let drawn = roster(1, 1, &v(&file)).progress.house_rules;
        assert_eq!(Vec::from_iter(drawn.into_iter().map(|(stage, _)| stage)), stages, "{file}");
    }
}
