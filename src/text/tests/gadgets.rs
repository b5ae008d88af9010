//! Gadgets, sets, traits and house rules, in words.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::both;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::edge::Source;
use crate::domain::rules::{
    Benefit, CareerRules, Clause, Counter, Effect, Rarity, Rules, Silenced, Target, When,
};
use crate::domain::units::{Money, Rate};
use crate::text::Text;
use crate::text::clauses::Bearer;

/// What a card has room for. A legend is never on a card of the draft.
const LONGEST_LINE: usize = 84;
/// What nine in ten of the cards stay within.
const USUAL_LINE: usize = 64;

pub fn built_in() -> CareerRules {
    Rules::career().career.as_deref().unwrap().clone()
}

/// Rules whose only gadget, `mine`, has these keys. Tuning adds half, or else gives +80%.
pub fn with_gadget(keys: &str) -> CareerRules {
    let own = "id = 'mine', name = 'My Own', icon = 'x', family = 'order', rarity = 'rare'";
    let mut career = built_in();
    career.gadgets = vec![table(&format!("{own}, {keys}"))];
    (career.shop.tuning, career.coin_lot) = (Rate::percent(150), Money::whole(250));
    (career.shop.tuned_adds, career.shop.tuned_bonus) = (Rate::percent(80), Rate::ONE);
    career
}

fn table<T: serde::de::DeserializeOwned>(keys: &str) -> T {
    toml::from_str::<BTreeMap<String, T>>(&format!("it = {{ {keys} }}")).unwrap().remove("it").unwrap()
}

fn mine(is_tuned: bool) -> OwnedGadget {
    OwnedGadget { id: "mine".parse().unwrap(), is_tuned }
}

fn line(keys: &str, is_tuned: bool) -> String {
    Text::english().gadget_line(mine(is_tuned), &with_gadget(&format!("works = 'both', {keys}")))
}

#[test]
fn every_built_in_gadget_has_a_name_and_a_line_of_its_own_that_fit_a_card() {
    let career = built_in();
    for text in both() {
        let (mut names, mut lines, mut lengths) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
        for gadget in &career.gadgets {
            let name = text.gadget_name(gadget.id, &career);
            assert!(name.chars().count() <= 17 && names.insert(name.clone()), "{name}");
            assert!(lines.insert(text.gadget_line(OwnedGadget::new(gadget.id), &career)), "{name}");
            let tuned = text.gadget_line(OwnedGadget { id: gadget.id, is_tuned: true }, &career);
            assert!(!lines.contains(&tuned), "tuning changes nothing in the line of {name}");
            if gadget.rarity != Rarity::Legend {
                lengths.push(tuned.chars().count());
                assert!(tuned.chars().count() <= LONGEST_LINE, "{tuned}");
            }
        }
        assert!(lengths.iter().filter(|&&length| length > USUAL_LINE).count() * 10 <= lengths.len());
    }
}

fn in_a_slot(is_tuned: bool, career: &CareerRules) -> Bearer<'_> {
    Bearer { career, is_tuned, family: None, is_in_a_slot: true }
}

/// Each effect with each of its details and targets, gains and losses alike.
fn every_action() -> Vec<Clause> {
    let plain: Clause = table("effect = 'bonus', size = 2, most = 3, at = 50, coin = 'OMN'");
    let with = |effect, size| Clause { effect, size: Some(Rate::whole(size)), ..plain.clone() };
    let mut all = Vec::new();
    for &effect in Effect::VARIANTS {
        let one = with(effect, 2);
        match effect {
            // Short for `times` with a target.
            Effect::Relay | Effect::Rally | Effect::Curse => {}
            Effect::Times | Effect::Bonus => {
                let counters = Counter::VARIANTS.iter().copied().map(Some).chain([None]);
                for per in counters {
                    all.extend(Target::VARIANTS.iter().map(|&to| Clause { per, to, ..one.clone() }));
                }
            }
            Effect::Silence => {
                for what in Silenced::VARIANTS.iter().copied().map(Some) {
                    all.extend([Target::Itself, Target::Opponent].map(|to| Clause {
                        what,
                        to,
                        ..one.clone()
                    }));
                }
            }
            Effect::Perk => {
                all.extend(Benefit::VARIANTS.iter().map(|&it| Clause { benefit: Some(it), ..one.clone() }));
                // The crew's perk does just what the effect does.
                all.retain(|clause| clause.benefit != Some(Benefit::Crew));
            }
            Effect::ExtraBoosts => {
                for to in [Target::Itself, Target::Opponent] {
                    all.extend([-2, -1, 1, 2].map(|size| Clause { to, ..with(effect, size) }));
                }
            }
            Effect::Copy => all.extend([Clause { of: "grudge".parse().ok(), ..one.clone() }, one]),
            Effect::Mend => all.extend([one, with(effect, -2)]),
            Effect::SoftenWear | Effect::SlowBook => all.extend([0, 1, 2].map(|size| with(effect, size))),
            _ => all.push(one),
        }
    }
    all
}

#[test]
fn every_combination_of_the_vocabulary_has_a_line_of_its_own() {
    let (career, actions, mut seen) = (built_in(), every_action(), BTreeSet::new());
    for text in both() {
        for &when in When::VARIANTS {
            for action in &actions {
                let line = text.line(&[Clause { when, ..action.clone() }], in_a_slot(false, &career));
                assert!(!line.contains(['{', '\n']) && !line.starts_with(char::is_lowercase), "{line}");
                assert!(seen.insert(line.clone()), "{line}");
            }
        }
    }
}

#[test]
fn a_listener_hears_no_sign() {
    let career = built_in();
    for text in both().map(Text::spoken) {
        for action in every_action() {
            let line = text.line(&[action], in_a_slot(true, &career));
            assert!(!line.contains(['×', '+', '…']), "{line}");
        }
    }
    assert_eq!(both().map(|text| text.spoken().bonus(Rate::percent(-25))), ["minus 25%", "menos 25%"]);
}

#[test]
fn a_bonus_always_has_its_sign() {
    let written = [110, 0, -25, 1200].map(|percent| Text::english().bonus(Rate::percent(percent)));
    assert_eq!(written, ["+110%", "+0%", "-25%", "+1,200%"]);
}

#[test]
fn a_line_gives_the_gadgets_own_numbers_and_says_who_gets_them() {
    let career = with_gadget("works = 'both', when = 'worn', at = 50, effect = 'times', size = 2.25");
    assert_eq!(
        both().map(|text| text.gadget_line(mine(false), &career)),
        ["×2.25 below 50% condition", "×2,25 con estado inferior al 50%"]
    );
    for (keys, english) in [
        ("effect = 'times', size = 2", "×2 always"),
        (
            "effect = 'bonus', size = 1, when = 'entering', and = ['boosted']",
            "+100% on entering and when boosted",
        ),
        ("effect = 'bonus', size = 1, per = 'coins', most = 3", "+100% per $250 held in coins, up to +300%"),
        (
            "effect = 'bonus', size = 1, per = 'family', most = 3",
            "+100% per Order gadget on the team, up to +300%",
        ),
        ("effect = 'bonus', size = -0.1, per = 'scars', most = 0.5", "-10% per scar it has, up to -50%"),
        (
            "effect = 'relay', size = 2, when = 'worn', at = 70",
            "Below 70% condition, the next one enters at ×2",
        ),
        ("effect = 'rally', size = 2, when = 'boosted'", "While it waits, team-mates get ×2 when boosted"),
        (
            "effect = 'times', size = 0.5, to = 'opponent', when = 'boosted'",
            "When boosted, its opponent fights at ×0.5",
        ),
        ("effect = 'bounty', size = 1500", "Pays $1,500 per round it wins"),
        ("effect = 'extra-boosts', size = 1", "One more boost (4 at most)"),
        ("effect = 'soften-wear', size = 0.35", "Takes 35% of the wear"),
        ("effect = 'perk', size = 1, benefit = 'cards'", "One more card in each draft"),
    ] {
        assert_eq!(line(keys, false), english);
    }
}

#[test]
fn a_drawback_comes_last_after_but_and_tuning_leaves_it() {
    let keys = "effect = 'times', size = 0.5, also = [{ effect = 'bonus', size = 2, to = 'next' }]";
    assert_eq!(line(keys, false), "The next one enters at +200%, but ×0.5 for itself");
    assert_eq!(line(keys, true), "The next one enters at +300%, but ×0.5 for itself");
}

#[test]
fn a_multiplier_that_counts_shows_that_its_steps_add_and_tuning_raises_them() {
    let keys = "effect = 'times', size = 1.4, per = 'fallen', most = 2";
    assert_eq!(line(keys, false), "×1.4, ×1.8 etc. per team-mate who is out, up to ×2");
    assert_eq!(line(keys, true), "×1.6, ×2.2 etc. per team-mate who is out, up to ×2.5");
    assert_eq!(
        line(&keys.replace("most = 2", "most = 1.8"), false),
        "×1.4 per team-mate who is out, up to ×1.8"
    );
}

#[test]
fn a_gadget_with_nothing_to_raise_shows_the_gift_of_tuning_on_its_own_terms() {
    assert_eq!(line("effect = 'soften-wear', size = 0", true), "+80%; takes no wear");
    assert_eq!(
        line("effect = 'soften-wear', size = 0, when = 'fresh', at = 90", true),
        "At 90% condition or better, takes no wear; +80% at 90% condition or better"
    );
}

#[test]
fn a_mod_gives_its_own_spanish_name_and_its_own_words() {
    let career =
        with_gadget("works = 'both', effect = 'jam', es = 'El mío', text = { en = 'Hm.', es = 'Eh.' }");
    assert_eq!(both().map(|text| text.gadget_name(mine(false).id, &career)), ["My Own", "El mío"]);
    assert_eq!(both().map(|text| text.gadget_text(mine(false).id, &career).unwrap()), ["Hm.", "Eh."]);
}

#[test]
fn a_set_and_a_house_rule_tell_what_each_robot_has_from_what_a_side_has_once() {
    let does = "does = [{ effect = 'extra-boosts', size = -1 }, { effect = 'amplify', size = 2 }]";
    let keys = format!("id = 'mine', name = {{ en = 'Mine', es = 'Mío' }}, {does}");
    let (mut career, [english, spanish]) = (built_in(), both());
    career.house_rules = vec![table(&keys)];
    career.sets = vec![table(&format!("{keys}, family = 'order', needs = 3"))];
    let (rule, set) = (&career.house_rules[0], &career.sets[0]);
    assert_eq!(
        english.house_rule_line(rule, &career),
        "Every robot: its gadgets' bonuses count 2 times. Each side: one boost fewer"
    );
    assert_eq!(
        english.set_line(set, &career),
        "Each robot: its gadgets' bonuses count 2 times. One boost fewer"
    );
    assert_eq!(
        [Source::House(rule.id), Source::Set(set.id)].map(|it| spanish.source(it, &career)),
        ["Mío"; 2]
    );
}
