//! The ladder's words are those of its rules, and a mod's are left as they were written.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::both;
use crate::domain::ids::Level;
use crate::domain::rules::Rules;
use crate::text::Cue;

#[test]
fn in_english_each_level_twist_and_stable_reads_as_the_rules_describe_it() {
    let [english, _] = both();
    let ladder = Rules::career().career.unwrap().ladder;
    for (level, rules) in (1..).map(Level).zip(&ladder.levels) {
        assert_eq!(english.level_line(&ladder, level), rules.description.as_str());
    }
    for twist in &ladder.twists {
        assert_eq!(english.twist_line(twist), twist.description.as_str());
    }
    for stable in &ladder.stables {
        assert_eq!(english.stable_line(stable), stable.description.as_str());
    }
}

#[test]
fn a_twist_that_a_mod_has_reworded_is_not_translated() {
    let [_, spanish] = both();
    let mut twist = Rules::career().career.unwrap().ladder.twists.remove(0);
    assert_ne!(spanish.twist_line(&twist), twist.description.as_str());
    twist.description = String::from("Mine.").try_into().unwrap();
    assert_eq!(spanish.twist_line(&twist), "Mine.");
}

#[test]
fn no_two_rivals_share_a_face_or_a_line_and_each_line_fits_beside_its_name() {
    let cast = Rules::career().career.unwrap().ladder.cast;
    assert_eq!(cast.iter().map(|rival| &rival.face).collect::<BTreeSet<_>>().len(), cast.len());
    for text in both() {
        let mut lines = BTreeSet::new();
        for (rival, &cue) in cast.iter().flat_map(|rival| Cue::VARIANTS.iter().map(move |cue| (rival, cue))) {
            let line = text.voice(rival, cue).unwrap();
            assert!(line.chars().count() <= 52 && lines.insert(line.clone()), "{line}");
        }
    }
}
