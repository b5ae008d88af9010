//! Reads a settings file key by key, so that a mistake costs only the key that it is in.

use toml::{Table, Value};
use toml_edit::Document;

use super::{Settings, ThemeName, table_of};
use crate::domain::ids::printable;
use crate::domain::limits::Caps;
use crate::domain::sorting::Arrange;
use crate::domain::units::Money;
use crate::store::files::line_at;
use crate::store::spelling::{self, Unknown};
use crate::text::Language;

/// A file with more lines than this that are not TOML is some other file.
const MOST_BAD_LINES: usize = 20;
const MOST_KEY_CHARS: usize = 60;
/// The table whose keys the player chooses. The screen checks those against its actions.
const BINDINGS: &str = "keys";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    pub kind: MistakeKind,
}

/// Its keys are dotted, and safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MistakeKind {
    NotToml,
    UnknownKey { key: String, nearest: Option<String> },
    BadValue { key: String, examples: Vec<String> },
}

pub struct Reading {
    pub settings: Settings,
    pub mistakes: Vec<Mistake>,
}

impl Reading {
    /// A key with a bad value has the one in `fallback`. A key that is left out has its default.
    pub fn of(text: &str, fallback: &Settings) -> Self {
        let (text, mut mistakes) = without_bad_lines(text);
        let known = table_of(&example());
        let fallback = table_of(fallback);
        let mut sound = Table::new();
        for (path, value) in leaves(text.parse().unwrap_or_default(), &known) {
            let value = check(&path, value, &known).map_err(|kind| {
                mistakes.push(Mistake { line: line_of(&path, &text).unwrap_or(1), kind });
            });
            if let Some(value) = value.ok().or_else(|| find(&fallback, &path).cloned()) {
                insert(&mut sound, &path, value);
            }
        }
        mistakes.arrange_by_key(|mistake| mistake.line);
        Self { settings: sound.try_into().unwrap_or_default(), mistakes }
    }

    pub fn first_bad_line(&self) -> Option<usize> {
        self.mistakes.iter().find(|mistake| mistake.kind == MistakeKind::NotToml).map(|mistake| mistake.line)
    }
}

/// Settings in which every key has a value.
fn example() -> Settings {
    let cap = Some(Money::whole(500));
    Settings {
        name: "Ada".parse().ok(),
        language: Some(Language::English),
        theme: Some(ThemeName::Dark),
        sixteen_colours: Some(true),
        limits: Caps { stake: cap, daily_loss: cap, daily_coins: cap },
        ..Settings::default()
    }
}

/// Blanks the lines that stop the text from being TOML.
fn without_bad_lines(text: &str) -> (String, Vec<Mistake>) {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut mistakes = Vec::new();
    while mistakes.len() < MOST_BAD_LINES {
        let text = lines.join("\n");
        let Err(error) = text.parse::<Table>() else { return (text, mistakes) };
        let noticed = line_at(&text, error.span().map_or(0, |span| span.start));
        // An unclosed quote or bracket is noticed late. It opens just after the last lines that are sound.
        let is_sound = |count: &usize| lines[..*count].join("\n").parse::<Table>().is_ok();
        let place = (0..noticed).rev().take(100).find(is_sound).unwrap_or(noticed - 1);
        mistakes.push(Mistake { line: place + 1, kind: MistakeKind::NotToml });
        let Some(line) = lines.get_mut(place) else { break };
        *line = "";
    }
    (String::new(), mistakes)
}

/// A key, and the table that it is in if that is not the top one.
struct KeyPath {
    table: Option<String>,
    key: String,
}

impl KeyPath {
    fn shown(&self) -> String {
        let dotted = self.table.as_ref().map_or(self.key.clone(), |table| format!("{table}.{}", self.key));
        dotted.chars().take(MOST_KEY_CHARS).map(printable).collect()
    }
}

fn leaves(file: Table, known: &Table) -> Vec<(KeyPath, Value)> {
    let mut leaves = Vec::new();
    for (name, value) in file {
        match value {
            Value::Table(table) if known.get(&name).is_some_and(Value::is_table) => {
                let path = |key| KeyPath { table: Some(name.clone()), key };
                leaves.extend(table.into_iter().map(|(key, value)| (path(key), value)));
            }
            value => leaves.push((KeyPath { table: None, key: name }, value)),
        }
    }
    leaves
}

fn find<'a>(top: &'a Table, path: &KeyPath) -> Option<&'a Value> {
    match &path.table {
        Some(table) => top.get(table)?.get(&path.key),
        None => top.get(&path.key),
    }
}

fn insert(top: &mut Table, path: &KeyPath, value: Value) {
    let table = match &path.table {
        Some(name) => top.entry(name).or_insert(Table::new().into()).as_table_mut(),
        None => Some(top),
    };
    if let Some(table) = table {
        table.insert(path.key.clone(), value);
    }
}

fn line_of(path: &KeyPath, text: &str) -> Option<usize> {
    let document = Document::parse(text).ok()?;
    let table = path.table.as_ref().map_or(Some(document.as_item()), |name| document.get(name))?;
    Some(line_at(text, table.as_table_like()?.key(&path.key)?.span()?.start))
}

/// The value, in lower case if only that makes it one.
fn check(path: &KeyPath, value: Value, known: &Table) -> Result<Value, MistakeKind> {
    let key = path.shown();
    let example = match find(known, path) {
        Some(example) => example.clone(),
        None if path.table.as_deref() == Some(BINDINGS) => "x".into(),
        None => return Err(MistakeKind::UnknownKey { key, nearest: nearest(path, known) }),
    };
    // Serde would take a list for a table, field by field.
    if example.is_table() {
        return Err(MistakeKind::BadValue { examples: vec![format!("[{key}]")], key });
    }
    let mut spellings = [value.clone(), lower_case(value)].into_iter();
    if let Some(value) = spellings.find(|value| alone(path, value).is_ok_and(|one| has_sound_limits(&one))) {
        return Ok(value);
    }
    Err(MistakeKind::BadValue { key, examples: choices(path).unwrap_or_else(|| vec![example.to_string()]) })
}

/// The settings of a file that holds only this key.
fn alone(path: &KeyPath, value: &Value) -> Result<Settings, toml::de::Error> {
    let mut file = Table::new();
    insert(&mut file, path, value.clone());
    file.try_into()
}

/// The words that a key takes, if it takes one of a few.
fn choices(path: &KeyPath) -> Option<Vec<String>> {
    let error = alone(path, &"?".into()).err()?;
    Some(Unknown::in_message(error.message())?.known.iter().map(|word| format!("\"{word}\"")).collect())
}

fn has_sound_limits(settings: &Settings) -> bool {
    let Caps { stake, daily_loss, daily_coins } = settings.limits;
    [stake, daily_loss, daily_coins].iter().flatten().all(|cap| (Money::ZERO..=Money::MAX).contains(cap))
}

fn lower_case(value: Value) -> Value {
    match value {
        Value::String(word) => word.to_lowercase().into(),
        Value::Array(values) => Value::Array(values.into_iter().map(lower_case).collect()),
        other => other,
    }
}

/// Looks in every table, since a key is easily put under the wrong heading.
fn nearest(wrong: &KeyPath, known: &Table) -> Option<String> {
    let tables = known.keys().map(|key| KeyPath { table: None, key: key.clone() });
    let paths = Vec::from_iter(leaves(known.clone(), known).into_iter().map(|(path, _)| path).chain(tables));
    let key = spelling::nearest(&wrong.key, &Vec::from_iter(paths.iter().map(|path| path.key.as_str())))?;
    paths.iter().rfind(|path| path.key == key).map(KeyPath::shown)
}
