//! A Career's gadgets and manual, in words.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::both;
use crate::domain::career::build::OwnedGadget;
use crate::domain::refusal::Refusal;
use crate::domain::rules::{CareerRules, Counter, Effect, Gadget, Rules, When};
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Rate, Wear};

/// What a card has room for.
const LONGEST_LINE: usize = 62;

/// Rules whose only gadget, `mine`, has these keys. Tuning adds half of what a multiplier has above 1.
fn with_gadget(keys: &str) -> CareerRules {
    let gadget =
        format!("id = 'mine'\nname = 'My Own'\nicon = 'x'\nfamily = 'order'\nrarity = 'rare'\n{keys}");
    let mut career = built_in();
    career.gadgets = vec![toml::from_str(&gadget.replace(", ", "\n")).unwrap()];
    career.shop.tuning = Rate::percent(150);
    career
}

fn built_in() -> CareerRules {
    Rules::career().career.as_deref().unwrap().clone()
}

fn lines(keys: &str, is_tuned: bool) -> [String; 2] {
    let gadget = OwnedGadget { id: "mine".parse().unwrap(), is_tuned };
    both().map(|text| text.gadget_line(gadget, &with_gadget(keys)))
}

#[test]
fn every_built_in_gadget_has_a_name_and_a_line_of_its_own_that_fit_a_card() {
    let career = built_in();
    for text in both() {
        let (mut names, mut lines) = (BTreeSet::new(), BTreeSet::new());
        for gadget in &career.gadgets {
            let name = text.gadget_name(gadget.id, &career);
            assert!(name.chars().count() <= 17 && names.insert(name.clone()), "{name}");
            assert!(lines.insert(text.gadget_line(OwnedGadget::new(gadget.id), &career)), "{name}");
            let dearest = OwnedGadget { id: gadget.id, is_tuned: true };
            let line = text.gadget_line(dearest, &career);
            // One that waits for a condition before it acts on others has two things to say.
            let has_an_aside =
                gadget.clauses[0].when != When::Always && gadget.clauses[0].effect != Effect::Times;
            assert!(line.chars().count() <= LONGEST_LINE + usize::from(has_an_aside) * 12, "{line}");
        }
    }
}

#[test]
fn every_combination_of_the_vocabulary_has_a_line_of_its_own() {
    let career = with_gadget("works = 'night', effect = 'times', size = 0.5, most = 3, coin = 'OMN'");
    let counted = Counter::VARIANTS.iter().map(|&counter| (Effect::Times, Some(counter)));
    let effects: Vec<_> = Effect::VARIANTS.iter().map(|&effect| (effect, None)).chain(counted).collect();
    let mut seen = BTreeSet::new();
    for text in both() {
        for (&when, &(effect, per)) in
            When::VARIANTS.iter().flat_map(|when| effects.iter().map(move |one| (when, one)))
        {
            let gadget = crate::domain::rules::Clause {
                when,
                effect,
                per,
                at: Some(Wear::ONE),
                ..career.gadgets[0].clauses[0].clone()
            };
            let line = text.clauses(&[gadget], false, &career);
            assert!(!line.contains(['{', '\n']) && seen.insert(line.clone()), "{line}");
        }
    }
}

#[test]
fn a_line_gives_the_gadgets_own_numbers() {
    assert_eq!(
        lines("works = 'both', when = 'worn', at = 50, effect = 'times', size = 2.25", false),
        ["×2.25 below 50% condition", "×2,25 con estado inferior al 50%"]
    );
    for (keys, english) in [
        ("works = 'day', effect = 'times', size = 2", "×2 in every fight by day"),
        ("works = 'night', effect = 'bounty', size = 1500", "Pays $1,500 for each round it wins"),
        (
            "works = 'night', effect = 'extra-boosts', size = 1.9",
            "One more boost each match; a side holds up to 4",
        ),
        (
            "works = 'night', effect = 'extra-boosts', size = 2",
            "2 more boosts each match; a side holds up to 4",
        ),
        ("works = 'night', effect = 'recharge'", "Gains a boost after each round it fights, up to 4"),
        ("works = 'both', effect = 'soften-wear', size = 0.35", "Takes only 35% of the wear"),
        ("works = 'both', effect = 'soften-wear', size = 0", "Takes no wear at all"),
    ] {
        assert_eq!(lines(keys, false)[0], english);
    }
}

#[test]
fn tuning_raises_the_step_and_the_most() {
    let keys = "works = 'night', effect = 'times', size = 1.4, per = 'fallen', most = 2";
    assert_eq!(lines(keys, false)[0], "+40% per team-mate who is out, up to ×2");
    assert_eq!(lines(keys, true)[0], "+60% per team-mate who is out, up to ×2.5");
}

#[test]
fn a_refusal_calls_a_gadget_by_its_name() {
    let refusal = |id: &str| Refusal::NotOnOffer { gadget: id.parse().unwrap() };
    let [english, spanish] = both();
    assert!(english.refusal(&refusal("squatters-rights")).starts_with("Squatter's Rights is"));
    assert!(spanish.refusal(&refusal("squatters-rights")).contains("De aquí no salgo"));
    let career = with_gadget("works = 'both', effect = 'jam'");
    assert!(english.refusal_in(&refusal("mine"), Some(&career)).starts_with("My Own is"));
    assert!(english.refusal(&refusal("mine")).starts_with("mine is"));
}

#[test]
fn the_manual_is_a_careers_own_and_has_its_numbers() {
    let mut career = built_in();
    career.book.cap = Money::whole(777);
    let rules = Rules { career: Some(career.into()), ..Rules::career() };
    for text in both() {
        let classic = text.manual(&Rules::default());
        let pages = text.manual(&rules);
        assert!(pages.iter().all(|(title, _)| classic.iter().all(|(other, _)| other != title)));
        assert!(pages.iter().flat_map(|(_, page)| page).any(|paragraph| paragraph.contains("$777")));
    }
}

#[test]
fn a_careers_time_is_counted_in_rows() {
    let (rules, [english, _]) = (Rules::career(), both());
    let (start, tick) = (rules.clock.start_of(Day(2)), rules.clock.tick_seconds);
    let said = [Seconds::ZERO, tick].map(|later| english.time_of_day(&rules, Day(2), start + later));
    assert_eq!(said, ["row 1", "row 2"]);
    assert_eq!(english.time_of_day(&rules, Day(1), start), "night");
}
