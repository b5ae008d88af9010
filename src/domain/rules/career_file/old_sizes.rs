//! A file that was written for release 2 may change only a gadget's size, and mean that of the effect which it then had.

use toml::{Table, Value};

use super::lists::{GADGETS, place_of};
use crate::domain::json;
use crate::domain::rules::releases::CAREER_2;
use crate::domain::rules::{Effect, Gadget, Rules};
use crate::domain::units::Rate;

/// What a change leaves out of these, it takes from release 2. `when` and `effect` say what the others are for.
const OLD_KEYS: [&str; 8] = ["works", "when", "at", "coin", "effect", "size", "per", "most"];

/// Gives each such change the rest of release 2's gadget, so that it means what it did.
pub fn spell_out(file: &mut Table) {
    for old in CAREER_2.rules().career.iter().flat_map(|career| &career.gadgets) {
        let Some(at) = place_of(GADGETS.entries(file), Some(&old.id.as_str().into())) else { continue };
        let change = GADGETS.entries_mut(file).and_then(|own| own[at].as_table_mut());
        let Some(change) = change.filter(|change| is_written_for(old, change)) else { continue };
        let written: Table = serde_json::from_str(&json::text(old)).expect("a gadget is a table");
        let has_its_own_condition = change.contains_key("when");
        for (key, value) in written.into_iter().filter(|(key, _)| OLD_KEYS.contains(&key.as_str())) {
            if !(has_its_own_condition && matches!(key.as_str(), "at" | "coin")) {
                change.entry(key).or_insert(value);
            }
        }
    }
}

/// A bonus is written as a percentage. So a plain number that the old effect could have had is that one's.
fn is_written_for(old: &Gadget, change: &Table) -> bool {
    let today = Rules::built_in_career().career.iter().find_map(|career| career.gadget(old.id));
    let Some(effect) = today.map(|gadget| gadget.clauses[0].effect) else { return false };
    let (first, written) = (&old.clauses[0], change.get("size").or(change.get("most")));
    let number = match written {
        Some(&Value::Integer(number)) => number.to_string(),
        Some(&Value::Float(number)) => number.to_string(),
        Some(Value::String(text)) if !text.contains('%') => text.clone(),
        _ => return false,
    };
    let fits = |size: Rate| match first.effect {
        Effect::SlowBook | Effect::SoftenWear => size <= Rate::ONE,
        Effect::Times | Effect::Relay | Effect::Rally | Effect::RaiseCap => size >= Rate::ONE,
        _ => true,
    };
    !change.contains_key("effect") && effect != first.effect && number.parse().is_ok_and(fits)
}
