//! Lays partial rules over the built-in ones.

use toml::{Table, Value};

use super::{Rules, RulesError, Unchecked, choices};

pub const BUILT_IN: &str = include_str!("../../../rules.toml");

choices! {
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
const INHERITING: [(&str, &str, &str); 2] =
    [("coins", "symbol", "coin_defaults"), ("tournaments", "id", "tournament_defaults")];

impl Rules {
    /// The built-in rules with each layer laid over them in turn, checked.
    pub(crate) fn layered(layers: impl IntoIterator<Item = Table>) -> Result<Self, RulesError> {
        let mut table: Table = BUILT_IN.parse().expect("the built-in rules are valid TOML");
        let built_in_lists = INHERITING.map(|(list, ..)| table[list].clone());
        layers.into_iter().for_each(|layer| merge(&mut table, layer));
        for ((list, key, defaults), built_in) in INHERITING.into_iter().zip(built_in_lists) {
            let Some(Value::Table(defaults)) = table.remove(defaults) else {
                return Err(RulesError::new(defaults, "must be a table"));
            };
            let entries = table.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
            entries
                .filter_map(Value::as_table_mut)
                .for_each(|entry| inherit(entry, key, &built_in, &defaults));
        }
        let rules: Unchecked = serde_path_to_error::deserialize(table)
            .map_err(|error| RulesError::new(error.path(), error.inner().message()))?;
        rules.try_into()
    }
}

impl std::str::FromStr for Rules {
    type Err = RulesError;
    fn from_str(text: &str) -> Result<Self, RulesError> {
        Self::layered([text
            .parse()
            .map_err(|error: toml::de::Error| RulesError::new("rules", error.message()))?])
    }
}

fn inherit(entry: &mut Table, key: &str, built_in: &Value, defaults: &Table) {
    let mut full = defaults.clone();
    let Some(id) = entry.get(key) else { return };
    full.insert("name".into(), id.clone());
    let mut known = built_in.as_array().into_iter().flatten().filter_map(Value::as_table);
    if let Some(namesake) = known.find(|known| known.get(key) == Some(id)) {
        merge(&mut full, namesake.clone());
    }
    merge(&mut full, std::mem::take(entry));
    *entry = full;
}

fn merge(base: &mut Table, layer: Table) {
    for (key, value) in layer {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => merge(below, above),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}
