//! The ids and symbols by which a file points at other rules. Stored rules are not held to these checks.

use toml::{Table, Value};

use super::lists::{CONTRACTS, FEATS, GADGETS, REMOVED, SCENES, STOPS, TRAITS, is_removed, place_of};
use crate::domain::rules::validate::{Checked, naming, require};
use crate::domain::rules::{CareerRules, Content, Rules, RulesError};

/// A stable does without a built-in gadget that a mod has removed, but any other unknown id is a slip.
pub fn check_first_gadgets(rules: &Rules) -> Checked {
    let is_known = |id| {
        let mut careers = [rules, Rules::built_in_career()].into_iter().flat_map(|rules| &rules.career);
        careers.any(|career| career.gadget(id).is_some())
    };
    for (at, stable) in rules.career.iter().flat_map(|career| &career.ladder.stables).enumerate() {
        if let Some(id) = stable.gadgets.iter().find(|&&id| !is_known(id)) {
            let problem = format!("no gadget has the id {id}; `rules print --career` lists them");
            return Err(RulesError::new(format!("career.ladder.stables[{at}].gadgets"), problem));
        }
    }
    Ok(())
}

/// A gadget would take a missing coin for one that is down.
pub fn check_coins(rules: &Rules, file: &Table) -> Checked {
    for gadget in rules.career.iter().flat_map(|career| &career.gadgets) {
        let mut coins = gadget.clauses.iter().filter_map(|clause| clause.coin);
        let Some(coin) = coins.find(|&coin| rules.coin(coin).is_none()) else { continue };
        let (id, own) = (gadget.id, GADGETS.entries(file));
        let at = place_of(own, Some(&id.as_str().into())).filter(|&at| own[at].get("coin").is_some());
        let Some(at) = at else {
            let mend = format!("list that coin, or give the gadget another `coin` or `{REMOVED} = true`");
            return Err(RulesError::new(
                "coins",
                format!("has no {coin}, which the gadget {id} watches; {mend}"),
            ));
        };
        naming(id, check_coin(rules, &format!("{}[{at}].coin", GADGETS.key), coin.as_str()))?;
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
        let known = list.entries(built_in);
        for (at, entry) in list.entries(file).iter().enumerate().filter(|(_, entry)| !is_removed(entry)) {
            let (key, id) = (format!("{}[{at}]", list.key), entry.get("id"));
            let before = place_of(known, id).map(|place| &known[place]);
            let id = id.and_then(Value::as_str).unwrap_or_default();
            naming(id, check_names(rules, &key, entry, before))?;

            // A robot's gadgets and its trait are told apart by their ids alone.
            let mut gadgets = rules.career.iter().flat_map(|career| &career.gadgets);
            let is_taken =
                list.key == TRAITS.key && before.is_none() && gadgets.any(|one| one.id.as_str() == id);
            require(
                &format!("{key}.id"),
                !is_taken,
                &format!("a gadget has the id {id}; give the trait another"),
            )?;
        }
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
