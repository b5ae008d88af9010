//! The lists of a Career's rules that are too long to copy, and so merge by id. Any other replaces the built-in one.

use toml::{Table, Value};

use crate::domain::rules::validate::require;
use crate::domain::rules::{RulesError, layers};

#[derive(Clone, Copy)]
pub struct List {
    pub key: &'static str,
    entry: &'static str,
    /// An unknown id without this key is taken for a slip, and not for a new entry.
    named_by: &'static str,
}

pub const GADGETS: List = List::of("career.gadgets", "gadget");
pub const STOPS: List = List::of("career.town.stops", "stop");
pub const SCENES: List = List { named_by: "title", ..List::of("career.town.scenes", "scene") };
pub const CONTRACTS: List = List::of("career.town.contracts", "contract");
pub const TRAITS: List = List::of("career.town.winter.traits", "trait");
pub const RECIPES: List = List { named_by: "from", ..List::of("career.recipes", "recipe") };
pub const FEATS: List = List::of("career.feats", "feat");
pub const SETS: List = List::of("career.sets", "set");
pub const MAKERS: List = List::of("career.makers", "maker's trait");
pub const HOUSE_RULES: List = List::of("career.house_rules", "house rule");
pub const CAST: List = List::of("career.ladder.cast", "rival");
pub const MERGING: [List; 14] = [
    GADGETS,
    RECIPES,
    FEATS,
    SETS,
    MAKERS,
    HOUSE_RULES,
    List::of("career.ladder.twists", "twist"),
    List::of("career.ladder.stables", "stable"),
    CAST,
    STOPS,
    SCENES,
    CONTRACTS,
    List::of("career.town.winter.perks", "perk"),
    TRAITS,
];
/// Set on an entry, it takes that one out of the game.
pub const REMOVED: &str = "removed";
/// An emoji picker puts this, unseen, after a symbol such as ⚙.
const AS_EMOJI: char = '\u{fe0f}';

/// TOML cannot unset a key, so a change that gives one of these clears the keys that went with its old value.
const CLEARS: [(&str, &[&str]); 8] = [
    (
        "effect",
        &["when", "and", "at", "coin", "size", "per", "most", "to", "what", "of", "benefit", "stop", "also"],
    ),
    ("when", &["and", "at", "coin"]),
    ("kind", &["prices", "family", "coin", "answers"]),
    ("benefit", &["stop"]),
    ("count", &["family", "least"]),
    ("opens", &["opens"]),
    ("reward", &["reward"]),
    ("forfeit", &["forfeit"]),
];

impl List {
    const fn of(key: &'static str, entry: &'static str) -> Self {
        Self { key, entry, named_by: "name" }
    }

    pub fn entries(self, file: &Table) -> &[Value] {
        let mut path = self.key.split('.');
        let first = path.next().and_then(|key| file.get(key));
        let list = path.fold(first, |table, key| table?.get(key));
        list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    pub fn entries_mut(self, file: &mut Table) -> Option<&mut Vec<Value>> {
        let mut path = self.key.split('.');
        let first = file.get_mut(path.next()?)?;
        path.try_fold(first, |table, key| table.get_mut(key))?.as_array_mut()
    }

    /// The built-in order is kept, since the draws go by it.
    pub fn merged(self, built_in: &[Value], own: &[Value]) -> Result<Vec<Value>, RulesError> {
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
            let problem = format!(
                "{unknown}; check its spelling, or give a new {} its `{}`",
                self.entry, self.named_by
            );
            require(&key(".id"), changes.contains_key(self.named_by), &problem)?;
            all.push(entry.clone());
        }
        Ok(all)
    }

    /// Turns an entry's place in the merged list into its place in the file.
    pub fn place_in(self, file: &Table, merged: &Table, error: RulesError) -> RulesError {
        let placed = || {
            let (place, rest) = error.key.strip_prefix(self.key)?.strip_prefix('[')?.split_once(']')?;
            let id = self.entries(merged).get(place.parse::<usize>().ok()?)?.get("id");
            let key = format!("{}[{}]{rest}", self.key, place_of(self.entries(file), id)?);
            // A file may have one key that an entry has not.
            let may_be_that_key =
                error.problem.starts_with("unknown field") && rest.matches('.').count() == 1;
            let also = if may_be_that_key { format!(", `{REMOVED}`") } else { String::new() };
            Some(RulesError::new(key, format_args!("{}{also}", error.problem)))
        };
        placed().unwrap_or(error)
    }
}

pub fn place_of(list: &[Value], id: Option<&Value>) -> Option<usize> {
    list.iter().position(|entry| id.is_some() && entry.get("id") == id)
}

pub fn is_removed(entry: &Value) -> bool {
    entry.get(REMOVED) == Some(&Value::Boolean(true))
}

/// Leaves only what the rules themselves hold.
pub fn tidy(entries: &mut Vec<Value>) {
    entries.retain(|entry| !is_removed(entry));
    for entry in entries.iter_mut().filter_map(Value::as_table_mut) {
        entry.remove(REMOVED);
        if let Some(Value::String(icon)) = entry.get_mut("icon") {
            icon.retain(|one| one != AS_EMOJI);
        }
    }
}

/// A built-in recipe goes with a gadget that it names. One that the file wrote or changed stays, to be found wrong.
pub fn drop_broken_recipes(layer: &mut Table, built_in: &Table) {
    let Some(gadgets) = GADGETS.entries_mut(layer).cloned() else { return };
    let known = RECIPES.entries(built_in);
    let is_whole = |recipe: &Value| {
        let parts = recipe.get("from").and_then(Value::as_array).into_iter().flatten();
        parts.chain(recipe.get("id")).all(|id| place_of(&gadgets, Some(id)).is_some())
    };
    if let Some(Value::Table(career)) = layer.get_mut("career") {
        career.entry("recipes").or_insert_with(|| known.to_vec().into());
    }
    if let Some(recipes) = RECIPES.entries_mut(layer) {
        recipes.retain(|recipe| is_whole(recipe) || !known.contains(recipe));
    }
}

fn change(entry: &mut Table, changes: &Table) {
    for (_, cleared) in CLEARS.into_iter().filter(|&(key, _)| changes.contains_key(key)) {
        entry.retain(|key, _| !cleared.contains(&key));
    }
    // New English must not be left with the Spanish of the old.
    entry.retain(|key, _| changes.get(key).is_none_or(|words| words.get("en").is_none()));
    layers::merge(entry, changes.clone());
}
