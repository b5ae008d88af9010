//! A player's own rules for a Career, laid over the built-in Career's.
//!
//! Any other list in a rules file replaces the built-in one. Gadgets, twists, stables and rivals are too many to
//! copy, so they merge by id.

use toml::{Table, Value};

use super::validate::{Checked, require};
use super::{Rules, RulesError, layers};

/// A list whose entries merge by id.
#[derive(Clone, Copy)]
struct List {
    key: &'static str,
    entry: &'static str,
}

const GADGETS: List = List { key: "career.gadgets", entry: "gadget" };
const MERGING: [List; 4] = [
    GADGETS,
    List { key: "career.ladder.twists", entry: "twist" },
    List { key: "career.ladder.stables", entry: "stable" },
    List { key: "career.ladder.cast", entry: "rival" },
];
/// Set on an entry, it takes that one out of the game.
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
        for list in MERGING {
            list.entries_mut(&mut layer).into_iter().for_each(tidy);
        }
        let placed =
            |error| MERGING.into_iter().fold(error, |error, list| list.place_in(&file, &layer, error));
        let rules = Self::layered([layers::career()].into_iter().chain(under).chain([layer.clone()]))
            .map_err(placed)?;
        check_coins(&rules, &file)?;
        if file.get("career").is_some_and(|career| career.get("ladder").is_some()) {
            rules.check_seasons().and_then(|()| check_first_gadgets(&rules)).map_err(placed)?;
        }
        Ok(rules)
    }

    /// The same file with its merging lists in full, and each entry, coin and tournament with the keys that it inherits.
    pub(crate) fn with_full_career_lists(mut file: Table) -> Result<Table, RulesError> {
        let built_in = layers::career();
        for list in MERGING {
            if let Some(own) = list.entries_mut(&mut file).filter(|own| !own.is_empty()) {
                *own = list.merged(list.entries(&built_in), own)?;
            }
        }
        for (list, naming_key, _) in layers::INHERITING {
            let Some(known) = built_in.get(list) else { continue };
            for entry in layers::entries_of(&mut file, list) {
                layers::inherit(entry, naming_key, known, Table::new());
            }
        }
        Ok(file)
    }
}

impl List {
    fn entries(self, file: &Table) -> &[Value] {
        let mut path = self.key.split('.');
        let first = path.next().and_then(|key| file.get(key));
        let list = path.fold(first, |table, key| table?.get(key));
        list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    fn entries_mut(self, file: &mut Table) -> Option<&mut Vec<Value>> {
        let mut path = self.key.split('.');
        let first = file.get_mut(path.next()?)?;
        path.try_fold(first, |table, key| table.get_mut(key))?.as_array_mut()
    }

    /// The built-in order is kept, since the draws go by it.
    fn merged(self, built_in: &[Value], own: &[Value]) -> Result<Vec<Value>, RulesError> {
        let mut all = built_in.to_vec();
        for (at, entry) in own.iter().enumerate() {
            let key = |field: &str| format!("{}[{at}]{field}", self.key);
            let (Some(changes), Some(id @ Value::String(name))) = (entry.as_table(), entry.get("id")) else {
                return Err(RulesError::new(key(""), "needs an `id` in quotes, such as id = \"grudge\""));
            };
            let is_first = place_of(own, Some(id)) == Some(at);
            require(&key(".id"), is_first, &format!("{name} is listed twice; remove or rename one"))?;
            require(
                &key(".removed"),
                changes.get(REMOVED).is_none_or(Value::is_bool),
                "must be true or false",
            )?;

            if let Some(known) = place_of(built_in, Some(id)).and_then(|place| all[place].as_table_mut()) {
                change(known, changes);
                continue;
            }
            let unknown = format!("no built-in {} has the id {name}", self.entry);
            require(&key(".id"), !is_removed(entry), &format!("{unknown}, so none can be removed"))?;
            let problem = format!("{unknown}; check its spelling, or give a new {} its `name`", self.entry);
            require(&key(".id"), changes.contains_key("name"), &problem)?;
            all.push(entry.clone());
        }
        Ok(all)
    }

    /// Turns an entry's place in the merged list into its place in the file.
    fn place_in(self, file: &Table, merged: &Table, error: RulesError) -> RulesError {
        let key = || {
            let (place, rest) = error.key.strip_prefix(self.key)?.strip_prefix('[')?.split_once(']')?;
            let id = self.entries(merged).get(place.parse::<usize>().ok()?)?.get("id");
            Some(format!("{}[{}]{rest}", self.key, place_of(self.entries(file), id)?))
        };
        match key() {
            // A file may have one key that an entry has not.
            Some(key) if error.problem.starts_with("unknown field") && !key.contains(".rules.") => {
                RulesError::new(key, format!("{}, `{REMOVED}`", error.problem))
            }
            Some(key) => RulesError::new(key, error.problem),
            None => error,
        }
    }
}

fn place_of(list: &[Value], id: Option<&Value>) -> Option<usize> {
    list.iter().position(|entry| id.is_some() && entry.get("id") == id)
}

fn is_removed(entry: &Value) -> bool {
    entry.get(REMOVED) == Some(&Value::Boolean(true))
}

/// Leaves only what the rules themselves hold.
fn tidy(entries: &mut Vec<Value>) {
    entries.retain(|entry| !is_removed(entry));
    for entry in entries.iter_mut().filter_map(Value::as_table_mut) {
        entry.remove(REMOVED);
        if let Some(Value::String(icon)) = entry.get_mut("icon") {
            icon.retain(|one| one != AS_EMOJI);
        }
    }
}

/// TOML cannot unset a key, so a new `effect` or `when` clears the keys that went with the old one.
fn change(entry: &mut Table, changes: &Table) {
    if changes.contains_key("effect") {
        entry.retain(|key, _| !["when", "at", "coin", "size", "per", "most"].contains(&key));
    } else if changes.contains_key("when") {
        entry.retain(|key, _| !["at", "coin"].contains(&key));
    }
    layers::merge(entry, changes.clone());
}

/// A stable does without a built-in gadget that a mod has removed, but any other unknown id is a slip.
fn check_first_gadgets(rules: &Rules) -> Checked {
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

/// Stored rules are not held to this: a gadget takes a missing coin for one that is down.
fn check_coins(rules: &Rules, file: &Table) -> Checked {
    for gadget in rules.career.iter().flat_map(|career| &career.gadgets) {
        let Some(coin) = gadget.coin.filter(|&coin| rules.coin(coin).is_none()) else { continue };
        let (id, own) = (gadget.id, GADGETS.entries(file));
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
        return Err(RulesError::new(format!("{}[{at}].coin", GADGETS.key), problem));
    }
    Ok(())
}
