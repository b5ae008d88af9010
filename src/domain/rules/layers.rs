//! Lays partial rules over the built-in ones.

use toml::{Table, Value};

use super::{Rules, RulesError, choices};

pub const BUILT_IN: &str = include_str!("../../../rules.toml");

pub const CAREER: &str = concat!(
    include_str!("../../../career.toml"),
    "\n",
    include_str!("../../../builds/gadgets.toml"),
    "\n",
    include_str!("../../../builds/legends.toml"),
    "\n",
    include_str!("../../../builds/abilities.toml"),
    "\n",
    include_str!("../../../builds/feats.toml"),
    "\n",
    include_str!("../../../ladder.toml"),
    "\n",
    include_str!("../../../town/town.toml"),
    "\n",
    include_str!("../../../town/stops.toml"),
    "\n",
    include_str!("../../../town/scenes.toml"),
    "\n",
    include_str!("../../../town/contracts.toml"),
    "\n",
    include_str!("../../../town/winter.toml"),
);

/// What makes a Career of the built-in rules.
pub fn career() -> Table {
    CAREER.parse().expect("the built-in rules are valid TOML")
}

choices! {
    #[derive(strum::EnumString)]
    enum Preset { Standard, Quick, Sandbox, }
}

impl Preset {
    pub fn layer(self) -> Table {
        let text = match self {
            Self::Standard => "",
            Self::Quick => "season.days = 3",
            Self::Sandbox => "season.days = 0\nclock = { live = true, catch_up_days = 7 }",
        };
        text.parse().expect("presets are valid TOML")
    }
}

/// The lists whose entries inherit: the list, the key that names an entry, and its defaults.
pub(super) const INHERITING: [(&str, &str, &str); 2] =
    [("coins", "symbol", "coin_defaults"), ("tournaments", "id", "tournament_defaults")];

impl Rules {
    /// The built-in rules with each layer laid over them in turn, checked.
    pub(crate) fn layered(layers: impl IntoIterator<Item = Table>) -> Result<Self, RulesError> {
        let mut table: Table = BUILT_IN.parse().expect("the built-in rules are valid TOML");
        let built_in_lists = INHERITING.map(|(list, ..)| table[list].clone());
        let mut shapes = table.clone();
        shapes.insert("tournaments".into(), vec![table["tournament_defaults"].clone()].into());
        for mut layer in layers {
            check_shapes("", &layer, &shapes)?;
            layer.iter_mut().for_each(|(key, value)| plain_choices(key, value));
            // The first layer that has a Career is the built-in one.
            if let Some(career) = layer.get("career").filter(|_| !shapes.contains_key("career")) {
                shapes.insert("career".into(), career.clone());
            }
            merge(&mut table, layer);
        }
        for ((list, key, defaults), built_in) in INHERITING.into_iter().zip(built_in_lists) {
            let defaults = take_table(&mut table, defaults)?;
            for entry in entries_of(&mut table, list) {
                let name = entry.get(key).map(|id| ("name".to_owned(), id.clone()));
                inherit(entry, key, &built_in, defaults.clone().into_iter().chain(name).collect());
            }
        }
        Self::checked(as_json(Value::Table(table)))
    }
}

/// What JSON lacks, such as a date or `inf`, becomes its text, for the error to quote.
pub(super) fn as_json(value: Value) -> serde_json::Value {
    match value {
        Value::String(text) => text.into(),
        Value::Integer(number) => number.into(),
        Value::Float(number) if number.is_finite() => number.into(),
        Value::Float(number) => number.to_string().into(),
        Value::Boolean(truth) => truth.into(),
        Value::Datetime(date) => date.to_string().into(),
        Value::Array(list) => list.into_iter().map(as_json).collect(),
        Value::Table(table) => table.into_iter().map(|(key, value)| (key, as_json(value))).collect(),
    }
}

impl std::str::FromStr for Rules {
    type Err = RulesError;
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let file =
            text.parse().map_err(|error: toml::de::Error| RulesError::new("rules", error.message()))?;
        if Self::is_career_file(&file) { Self::career_of_file(None, file) } else { Self::layered([file]) }
    }
}

/// Refuses a list where a table belongs, which serde would read as that table's values in order.
fn check_shapes(prefix: &str, layer: &Table, shapes: &Table) -> Result<(), RulesError> {
    let mut known = layer.iter().filter_map(|(key, value)| Some((key, value, shapes.get(key)?)));
    known.try_for_each(|(key, value, shape)| check_shape(&format!("{prefix}{key}"), value, shape))
}

fn check_shape(path: &str, value: &Value, shape: &Value) -> Result<(), RulesError> {
    match (value, shape) {
        (Value::Table(table), Value::Table(shapes)) => check_shapes(&format!("{path}."), table, shapes),
        // A range can be read in only one way.
        (Value::Array(ends), Value::Table(shapes)) if ends.len() == 2 && shapes.contains_key("min") => Ok(()),
        (Value::Array(_), Value::Table(shapes)) => {
            let key = shapes.keys().next().map_or("key", String::as_str);
            Err(RulesError::new(path, format!("is a list, but must be a table, such as {{ {key} = ... }}")))
        }
        (Value::Array(list), Value::Array(shapes)) => {
            let mut entries = list.iter().enumerate().zip(shapes.first().into_iter().cycle());
            entries.try_for_each(|((at, entry), shape)| check_shape(&format!("{path}[{at}]"), entry, shape))
        }
        _ => Ok(()),
    }
}

/// The keys that hold one of a fixed set of words.
const CHOICE_KEYS: [&str; 26] = [
    "weapon",
    "difficulty",
    "style",
    "perk",
    "wallet",
    "goal",
    "scoring",
    "combine",
    "family",
    "rarity",
    "works",
    "when",
    "and",
    "effect",
    "to",
    "what",
    "per",
    "kind",
    "stop",
    "term",
    "benefit",
    "gadget",
    "on",
    "terms",
    "occasion",
    "count",
];

/// Lets `all-rounder` be written `All Rounder` or `ALL_ROUNDER`, and a text have space around it.
fn plain_choices(key: &str, value: &mut Value) {
    match value {
        Value::Table(table) => table.iter_mut().for_each(|(key, value)| plain_choices(key, value)),
        Value::Array(list) => list.iter_mut().for_each(|value| plain_choices(key, value)),
        Value::String(word) if CHOICE_KEYS.contains(&key) => {
            *word = word.trim().to_lowercase().replace([' ', '_'], "-");
        }
        Value::String(text) if matches!(key, "en" | "es") => *text = text.trim().to_owned(),
        _ => {}
    }
}

/// One that is missing is empty.
pub(super) fn take_table(table: &mut Table, key: &str) -> Result<Table, RulesError> {
    match table.remove(key) {
        None => Ok(Table::new()),
        Some(Value::Table(taken)) => Ok(taken),
        Some(_) => Err(RulesError::new(key, "must be a table")),
    }
}

pub(super) fn entries_of<'a>(
    table: &'a mut Table,
    list: &str,
) -> impl Iterator<Item = &'a mut Table> + use<'a> {
    table.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten().filter_map(Value::as_table_mut)
}

/// Lays an entry over its namesake in the built-in list, and that over the defaults.
pub(super) fn inherit(entry: &mut Table, key: &str, built_in: &Value, mut defaults: Table) {
    let Some(id) = entry.get(key) else { return };
    let mut known = built_in.as_array().into_iter().flatten().filter_map(Value::as_table);
    if let Some(namesake) = known.find(|known| known.get(key) == Some(id)) {
        merge(&mut defaults, namesake.clone());
    }
    merge(&mut defaults, std::mem::take(entry));
    *entry = defaults;
}

/// Tables merge key by key; any other value replaces the one below.
pub(super) fn merge(base: &mut Table, layer: Table) {
    for (key, value) in layer {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => merge(below, above),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}

#[cfg(test)]
mod tests;
