//! A player's own rules for a Career, laid over the built-in Career's.
//!
//! Any other list in a rules file replaces the built-in one. Gadgets are too many to copy, so they merge by id.

use toml::{Table, Value};

use super::validate::{Checked, require};
use super::{Rules, RulesError, layers};

const GADGETS: &str = "career.gadgets";
/// Set on an entry, it takes that gadget out of the game.
const REMOVED: &str = "removed";
/// An emoji picker puts this, unseen, after a symbol such as ⚙.
const AS_EMOJI: char = '\u{fe0f}';

impl Rules {
    /// The text of a rules file says that it is a Career's by having a `career` table.
    pub(crate) fn is_career_file(file: &Table) -> bool {
        file.contains_key("career")
    }

    /// The built-in Career with `under` and then `file` laid over it. An error's key is a path in `file`.
    pub(crate) fn career_of_file(under: Option<Table>, file: Table) -> Result<Self, RulesError> {
        let mut layer = Self::with_full_career_lists(file.clone())?;
        let mut ids = Vec::new();
        if let Some(gadgets) = gadgets_mut(&mut layer) {
            gadgets.retain(|gadget| gadget.get(REMOVED) != Some(&Value::Boolean(true)));
            for gadget in gadgets.iter_mut().filter_map(Value::as_table_mut) {
                gadget.remove(REMOVED);
                if let Some(Value::String(icon)) = gadget.get_mut("icon") {
                    icon.retain(|one| one != AS_EMOJI);
                }
            }
            ids = gadgets.iter().map(|gadget| gadget.get("id").cloned()).collect();
        }
        let rules = Self::layered([layers::career()].into_iter().chain(under).chain([layer]));
        let rules = rules.map_err(|error| placed_in(&file, &ids, error))?;
        check_coins(&rules, &file)?;
        Ok(rules)
    }

    /// The same file with all the gadgets in it, and each gadget and tournament with the keys that it inherits.
    pub(crate) fn with_full_career_lists(mut file: Table) -> Result<Table, RulesError> {
        let built_in = layers::career();
        if let Some(own) = gadgets_mut(&mut file).filter(|own| !own.is_empty()) {
            *own = merged_gadgets(gadgets(&built_in), own)?;
        }
        let known = built_in.get("tournaments").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let tournaments = file.get_mut("tournaments").and_then(Value::as_array_mut).into_iter().flatten();
        for own in tournaments.filter_map(Value::as_table_mut) {
            let namesake = place_of(known, own.get("id")).and_then(|at| known[at].as_table());
            for (key, value) in namesake.into_iter().flatten() {
                own.entry(key).or_insert_with(|| value.clone());
            }
        }
        Ok(file)
    }
}

fn gadgets(file: &Table) -> &[Value] {
    let list = file.get("career").and_then(|career| career.get("gadgets")?.as_array());
    list.map_or(&[], Vec::as_slice)
}

fn gadgets_mut(file: &mut Table) -> Option<&mut Vec<Value>> {
    file.get_mut("career")?.get_mut("gadgets")?.as_array_mut()
}

fn place_of(list: &[Value], id: Option<&Value>) -> Option<usize> {
    list.iter().position(|entry| id.is_some() && entry.get("id") == id)
}

/// The built-in order is kept, since the draws of a draft go by it.
fn merged_gadgets(built_in: &[Value], own: &[Value]) -> Result<Vec<Value>, RulesError> {
    let mut all = built_in.to_vec();
    for (at, entry) in own.iter().enumerate() {
        let key = |field: &str| format!("{GADGETS}[{at}]{field}");
        let (Some(changes), Some(id @ Value::String(name))) = (entry.as_table(), entry.get("id")) else {
            return Err(RulesError::new(key(""), "needs an `id` in quotes, such as id = \"grudge\""));
        };
        let is_first = place_of(own, Some(id)) == Some(at);
        require(&key(".id"), is_first, &format!("{name} is listed twice; remove or rename one"))?;
        require(&key(".removed"), changes.get(REMOVED).is_none_or(Value::is_bool), "must be true or false")?;

        match place_of(built_in, Some(id)).and_then(|place| all[place].as_table_mut()) {
            Some(gadget) => change(gadget, changes),
            None => {
                let problem = format!("no built-in gadget has the id {name}, so none can be removed");
                require(&key(".id"), changes.get(REMOVED) != Some(&Value::Boolean(true)), &problem)?;
                let mend = "check its spelling, or give a new gadget its `name`";
                let problem = format!("no built-in gadget has the id {name}; {mend}");
                require(&key(".id"), changes.contains_key("name"), &problem)?;
                all.push(entry.clone());
            }
        }
    }
    Ok(all)
}

/// TOML cannot unset a key, so a new `effect` or `when` clears the keys that went with the old one.
fn change(gadget: &mut Table, changes: &Table) {
    if changes.contains_key("effect") {
        gadget.retain(|key, _| !["when", "at", "coin", "size", "per", "most"].contains(&key));
    } else if changes.contains_key("when") {
        gadget.retain(|key, _| !["at", "coin"].contains(&key));
    }
    gadget.extend(changes.clone());
}

/// Turns a gadget's place in the merged list, whose ids these are, into its place in the file.
fn placed_in(file: &Table, ids: &[Option<Value>], error: RulesError) -> RulesError {
    let key = || {
        let (place, rest) = error.key.strip_prefix(GADGETS)?.strip_prefix('[')?.split_once(']')?;
        let at = place_of(gadgets(file), ids.get(place.parse::<usize>().ok()?)?.as_ref())?;
        Some(format!("{GADGETS}[{at}]{rest}"))
    };
    match key() {
        // A file may have one key that a gadget has not.
        Some(key) if error.problem.starts_with("unknown field") => {
            RulesError::new(key, format!("{}, `{REMOVED}`", error.problem))
        }
        Some(key) => RulesError::new(key, error.problem),
        None => error,
    }
}

/// Stored rules are not held to this: a gadget takes a missing coin for one that is down.
fn check_coins(rules: &Rules, file: &Table) -> Checked {
    for gadget in rules.career.iter().flat_map(|career| &career.gadgets) {
        let Some(coin) = gadget.coin.filter(|&coin| rules.coin(coin).is_none()) else { continue };
        let (id, own) = (gadget.id, gadgets(file));
        let at = place_of(own, Some(&id.as_str().into())).filter(|&at| own[at].get("coin").is_some());
        let Some(at) = at else {
            let mend = format!("list that coin, or give the gadget another `coin` or `{REMOVED} = true`");
            return Err(RulesError::new(
                "coins",
                format!("has no {coin}, which the gadget {id} watches; {mend}"),
            ));
        };
        let symbols: Vec<&str> = rules.coins.iter().map(|coin| coin.symbol.as_str()).collect();
        let problem =
            format!("no coin has the symbol `{coin}`; use one of: {} (in {id})", symbols.join(", "));
        return Err(RulesError::new(format!("{GADGETS}[{at}].coin"), problem));
    }
    Ok(())
}
