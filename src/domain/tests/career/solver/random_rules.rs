//! Rules whose gadgets, sets, traits and house rules are random clauses.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use strum::VariantArray;

use crate::domain::json;
use crate::domain::rules::{CareerRules, Clause, Counter, Effect, Family, Rarity, Silenced, Target, When};
use crate::domain::tests::career::setup::*;
use crate::domain::tests::random_play::Picker;

/// It may well be invalid. Sizes are in quarters, so that equal bonuses are equal in floating point too.
fn clause(career: &CareerRules, pick: &mut Picker) -> Value {
    use Effect::*;
    let effect = match pick.below(8) {
        0..=2 => Bonus,
        3 => Times,
        4 | 5 => pick.of(&[Copy, Amplify, Wake, Echo, Silence, Silence, Jam]),
        _ => pick.of(Effect::VARIANTS),
    };
    let sizes: &[f64] = match effect {
        Bonus => &[-0.5, 0.25, 0.5, 1.0, 1.0, 2.0],
        Times => &[0.75, 1.25, 1.5, 2.0],
        Wake | Curse | SlowBook | SoftenWear | Perk => &[0.5, 0.75],
        ExtraBoosts => &[-1.0, 1.0],
        Outclass | Jam | Silence | Recharge | Copy => &[],
        _ => &[1.5, 2.0],
    };
    let mut clause = json!({"effect": effect, "size": pick.among(sizes.iter())});
    let is_sized = matches!(effect, Bonus | Times);
    let possible =
        if is_sized { When::VARIANTS } else { &[When::Worn, When::Fresh, When::CoinUp, When::CoinDown] };
    let conditions = Vec::from_iter(
        (0..pick.of(if is_sized { &[0, 1, 1, 1, 2, 3] } else { &[0, 0, 0, 1] })).map(|_| pick.of(possible)),
    );
    if let Some((when, and)) = conditions.split_first() {
        (clause["when"], clause["and"]) = (json!(when), json!(and));
    }
    let asks = |any: &[When]| conditions.iter().any(|when| any.contains(when));
    clause["at"] = json!(asks(&[When::Worn, When::Fresh, When::OpponentWorn]).then_some(60));
    clause["coin"] = json!(asks(&[When::CoinUp, When::CoinDown]).then_some("OMN"));
    if is_sized && pick.one_in(2) {
        (clause["per"], clause["most"]) = (json!(pick.of(Counter::VARIANTS)), json!(pick.of(&[1.5, 3.0])));
    }
    if (is_sized || matches!(effect, Silence | ExtraBoosts)) && pick.one_in(2) {
        clause["to"] = json!(if is_sized { pick.of(Target::VARIANTS) } else { Target::Opponent });
    }
    match effect {
        Silence => clause["what"] = json!(pick.of(Silenced::VARIANTS)),
        Copy if pick.one_in(3) => {
            clause["of"] = json!(pick.among(career.gadgets.iter().map(|gadget| gadget.id)))
        }
        Perk => clause["benefit"] = "purse".into(),
        _ => {}
    }
    clause
}

/// Adds an entry to a list of the rules, trying until one is valid.
fn add(rules: &mut Rules, pick: &mut Picker, put: impl Fn(&mut CareerRules, Vec<Value>, &mut Picker)) {
    loop {
        let mut tried = rules.clone();
        let clauses = (0..pick.of(&[1, 1, 2, 2, 3, 4])).map(|_| clause(career_of(rules), pick)).collect();
        put(career_mut(&mut tried), clauses, pick);
        if tried.validate().is_ok() {
            return *rules = tried;
        }
    }
}

fn parsed<T: serde::de::DeserializeOwned>(mut entry: Value, more: Value) -> T {
    entry.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    serde_json::from_value(entry).expect("the entry has the right keys")
}

fn gadget(id: String, mut clauses: Vec<Value>, pick: &mut Picker) -> crate::domain::rules::Gadget {
    let (family, rarity) = (pick.of(Family::VARIANTS), pick.of(Rarity::VARIANTS));
    let works = pick.of(&["day", "night", "night", "both", "both", "both"]);
    let first = clauses.remove(0);
    parsed(
        first,
        json!({"id": id, "name": "G", "icon": "g", "family": family, "rarity": rarity, "works": works, "also": clauses}),
    )
}

pub fn rules(pick: &mut Picker) -> Rules {
    let mut rules = crate::domain::tests::career::town::town_rules(&["pit"], "career.gadgets = []");
    let career = career_mut(&mut rules);
    (career.slots, career.shop.tuned_bonus, career.shop.tuned_adds) = (4, Rate::ONE, v("0.5"));
    career.wear_made_up_once = true;
    let town = career.town.as_mut().unwrap();
    (town.scenes, town.contracts, town.winter.perks, town.winter.traits) = Default::default();
    for at in 0..40 {
        add(&mut rules, pick, |career, clauses, pick| {
            career.gadgets.push(gadget(format!("g{at}"), clauses, pick))
        });
    }
    for (at, maker) in rules.robots.makers.clone().into_iter().enumerate().take(4) {
        let named = |kind: &str, does: Vec<Value>| json!({"id": format!("{kind}{at}"), "name": {"en": "N"}, "does": does});
        add(&mut rules, pick, |career, does, pick| {
            career.sets.push(parsed(
                named("s", does),
                json!({"family": pick.of(Family::VARIANTS), "needs": 1 + at / 2}),
            ));
        });
        add(&mut rules, pick, |career, does, _| {
            career.makers.push(parsed(named("m", does), json!({"maker": maker.name})))
        });
        add(&mut rules, pick, |career, does, _| career.house_rules.push(parsed(named("h", does), json!({}))));
        add(&mut rules, pick, |career, clauses, pick| {
            career.town.as_mut().unwrap().winter.traits.push(gadget(format!("t{at}"), clauses, pick));
        });
    }
    rules
}

fn words_of(clause: &Clause) -> impl Iterator<Item = String> {
    let conditions = clause.and.iter().chain([&clause.when]).map(|when| format!("when {}", json::text(when)));
    let others = [
        ("effect", json::text(&clause.effect)),
        ("per", json::text(&clause.per)),
        ("to", json::text(&clause.to)),
        ("what", json::text(&clause.what)),
    ];
    conditions.chain(others.map(|(key, word)| format!("{key} {word}")))
}

/// The words of the vocabulary that none of these clauses has.
pub fn unused_by(clauses: &[Clause]) -> Vec<String> {
    fn all<T: VariantArray + serde::Serialize>(key: &str) -> Vec<String> {
        T::VARIANTS.iter().map(|word| format!("{key} {}", json::text(word))).collect()
    }
    let used = BTreeSet::from_iter(clauses.iter().flat_map(words_of));
    let words = [
        all::<When>("when"),
        all::<Effect>("effect"),
        all::<Counter>("per"),
        all::<Target>("to"),
        all::<Silenced>("what"),
    ];
    words.concat().into_iter().filter(|word| !used.contains(word)).collect()
}
