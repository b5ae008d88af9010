//! The ids and symbols by which a file points at other rules. Stored rules are not held to these checks.

use toml::{Table, Value};

use super::lists::{
    CAST, CONTRACTS, FEATS, GADGETS, HOUSE_RULES, List, MAKERS, REMOVED, SCENES, SETS, STOPS, TRAITS,
    is_removed, place_of,
};
use crate::domain::rules::validate::{Checked, naming, require};
use crate::domain::rules::{CareerRules, Content, Gadget, Rules, RulesError};

/// A stable or a rival does without a built-in gadget that a mod has removed, but any other unknown id is a slip.
fn check_gadget(rules: &Rules, key: &str, id: &str) -> Checked {
    let careers = [rules, Rules::built_in_career()].into_iter().flat_map(|rules| &rules.career);
    let is_known = careers.flat_map(|career| &career.gadgets).any(|gadget| gadget.id.as_str() == id);
    require(key, is_known, &format!("no gadget has the id {id}; `rules print --career` lists them"))
}

pub fn check_first_gadgets(rules: &Rules) -> Checked {
    for (at, stable) in rules.career.iter().flat_map(|career| &career.ladder.stables).enumerate() {
        let key = format!("career.ladder.stables[{at}].gadgets");
        stable.gadgets.iter().try_for_each(|id| check_gadget(rules, &key, id.as_str()))?;
    }
    Ok(())
}

/// The coins, makers, signatures and champions that the file names. A division does without a built-in champion
/// whom a mod has removed.
pub fn check_builds(rules: &Rules, file: &Table, built_in: &Table) -> Checked {
    for list in [SETS, MAKERS, HOUSE_RULES, CAST] {
        check_entries(rules, list, file, built_in)?;
    }
    let ladders = || {
        [rules, Rules::built_in_career()].into_iter().flat_map(|rules| &rules.career).map(|one| &one.ladder)
    };
    for (at, division) in ladders().take(1).flat_map(|ladder| &ladder.divisions).enumerate() {
        let Some(id) = division.champion else { continue };
        require(
            &format!("career.ladder.divisions[{at}].champion"),
            ladders().any(|ladder| ladder.rival(id).is_some()),
            &format!("no member of the cast has the id {id}; `rules print --career` lists them"),
        )?;
    }
    Ok(())
}

/// A gadget would take a missing coin for one that is down.
pub fn check_coins(rules: &Rules, file: &Table) -> Checked {
    for gadget in rules.career.iter().flat_map(|career| &career.gadgets) {
        let mut coins = gadget.clauses.iter().enumerate().filter_map(|(place, one)| Some((place, one.coin?)));
        let Some((place, coin)) = coins.find(|&(_, coin)| rules.coin(coin).is_none()) else { continue };
        let (id, own, written_in) =
            (gadget.id, GADGETS.entries(file), if place == 0 { "coin" } else { "also" });
        let at = place_of(own, Some(&id.as_str().into())).filter(|&at| own[at].get(written_in).is_some());
        let Some(at) = at else {
            let mend = format!("list that coin, or give the gadget another `coin` or `{REMOVED} = true`");
            return Err(RulesError::new(
                "coins",
                format!("has no {coin}, which the gadget {id} watches; {mend}"),
            ));
        };
        let key = format!("{}[{at}].{}", GADGETS.key, Gadget::key_in(place, "coin"));
        naming(id, check_coin(rules, &key, coin.as_str()))?;
    }
    Ok(())
}

/// A feat does without a built-in thing that a mod has removed, but any other unknown id is a slip.
pub fn check_feats(rules: &Rules, file: &Table) -> Checked {
    let Some(career) = rules.career.as_deref() else { return Ok(()) };
    let is_set = career.closed != Content::default();
    require("career.closed", !is_set, "follows from a player's feats; name these in a feat's `opens`")?;
    let is_known = |has: &dyn Fn(&CareerRules) -> bool| {
        has(career) || Rules::built_in_career().career.as_deref().is_some_and(has)
    };
    for feat in &career.feats {
        let Some(at) = place_of(FEATS.entries(file), Some(&feat.id.as_str().into())) else { continue };
        let check = |list: &str, holds: bool, problem: String| {
            naming(feat.id, require(&format!("{}[{at}].opens.{list}", FEATS.key), holds, &problem))
        };
        let unknown =
            |what: &str, id: &str| format!("no {what} has the id {id}; `rules print --career` lists them");
        for &id in &feat.opens.gadgets {
            check(
                "gadgets",
                is_known(&|career| career.gadget(id).is_some()),
                unknown("gadget", id.as_str()),
            )?;
            let is_fused = career.recipes.iter().any(|recipe| recipe.id == id);
            check(
                "gadgets",
                !is_fused,
                format!("{id} is open when its recipe's two are; name one of those"),
            )?;
        }
        for &id in &feat.opens.stables {
            let has_it = |career: &CareerRules| career.ladder.stable(id).is_some();
            check("stables", is_known(&has_it), unknown("stable", id.as_str()))?;
        }
        for &id in &feat.opens.scenes {
            let has_it = |career: &CareerRules| career.town.iter().any(|town| town.scene(id).is_some());
            check("scenes", is_known(&has_it), unknown("scene", id.as_str()))?;
        }
    }
    Ok(())
}

/// Only what the file itself says can be a slip. The built-in town does without a coin or a rival that a mod drops.
pub fn check_town(rules: &Rules, file: &Table, built_in: &Table) -> Checked {
    for list in [STOPS, SCENES, CONTRACTS, TRAITS] {
        check_entries(rules, list, file, built_in)?;
    }
    // A robot's gadgets and its trait are told apart by their ids alone.
    for (at, entry) in TRAITS.entries(file).iter().enumerate() {
        let is_new = place_of(TRAITS.entries(built_in), entry.get("id")).is_none();
        let id = entry.get("id").and_then(Value::as_str).unwrap_or_default();
        let mut gadgets = rules.career.iter().flat_map(|career| &career.gadgets);
        require(
            &format!("{}[{at}].id", TRAITS.key),
            !is_new || gadgets.all(|one| one.id.as_str() != id),
            &format!("a gadget has the id {id}; give the trait another"),
        )?;
    }
    Ok(())
}

fn check_entries(rules: &Rules, list: List, file: &Table, built_in: &Table) -> Checked {
    let known = list.entries(built_in);
    for (at, entry) in list.entries(file).iter().enumerate().filter(|(_, entry)| !is_removed(entry)) {
        let (key, id) = (format!("{}[{at}]", list.key), entry.get("id"));
        let before = place_of(known, id).map(|place| &known[place]);
        naming(id.and_then(Value::as_str).unwrap_or_default(), check_names(rules, &key, entry, before))?;
    }
    Ok(())
}

/// `before` is what the built-in rules have under the same key.
fn check_names(rules: &Rules, key: &str, value: &Value, before: Option<&Value>) -> Checked {
    match value {
        _ if before == Some(value) => Ok(()),
        Value::Table(table) => table.iter().try_for_each(|(field, value)| {
            check_names(rules, &format!("{key}.{field}"), value, before.and_then(|before| before.get(field)))
        }),
        Value::Array(list) => list.iter().enumerate().try_for_each(|(at, value)| {
            check_names(rules, &format!("{key}[{at}]"), value, before.and_then(|before| before.get(at)))
        }),
        Value::String(symbol) if key.ends_with(".coin") => check_coin(rules, key, symbol.trim()),
        Value::String(id) if key.contains(".signature[") => check_gadget(rules, key, id.trim()),
        Value::String(name) if key.ends_with(".maker") => {
            let makers = rules.robots.makers.iter().map(|maker| maker.name.as_str());
            check_among(key, "no maker has the name", name.trim(), makers)
        }
        Value::String(id) if key.ends_with(".with") => {
            let cast = rules.career.iter().flat_map(|career| &career.ladder.cast);
            check_among(
                key,
                "no member of the cast has the id",
                id.trim(),
                cast.map(|rival| rival.id.as_str()),
            )
        }
        _ => Ok(()),
    }
}

fn check_coin(rules: &Rules, key: &str, symbol: &str) -> Checked {
    check_among(key, "no coin has the symbol", symbol, rules.coins.iter().map(|coin| coin.symbol.as_str()))
}

fn check_among<'a>(key: &str, lack: &str, word: &str, known: impl Iterator<Item = &'a str>) -> Checked {
    let known = Vec::from_iter(known);
    let mend =
        if known.is_empty() { "list it".to_owned() } else { format!("use one of: {}", known.join(", ")) };
    require(key, known.contains(&word), &format!("{lack} `{word}`; {mend}"))
}
