//! The commented built-in rules, with a file's values in their places.

use std::path::Path;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::{Base, RulesFileError, Source};
use crate::domain::ids::printable;
use crate::domain::rules::{BUILT_IN, CAREER, Rules};

/// TOML that loads as the same rules as `file`.
pub fn print(base: Base, file: Option<&Path>) -> Result<String, RulesFileError> {
    if file.is_none() {
        return Ok(if base == Base::Career { CAREER } else { BUILT_IN }.to_owned());
    }
    let source = Source::of(file)?;
    source.rules(base, None, None)?;
    // Going through plain values drops the file's own comments and layout.
    let plain = source.text.parse::<toml::Table>().map_err(|error| source.syntax_error(&error))?;
    let (built_in, plain) = if base.is_career_for(&plain) {
        (CAREER, Rules::with_full_career_lists(plain).map_err(|error| source.rules_error(&error))?)
    } else {
        (BUILT_IN, plain)
    };
    let mut document: DocumentMut = built_in.parse().expect("the built-in rules are valid TOML");
    lay_over(document.as_table_mut(), &plain);
    Ok(document.to_string())
}

fn lay_over(base: &mut dyn TableLike, layer: &toml::Table) {
    for (key, above) in layer {
        let Some(below) = base.get_mut(key) else {
            base.insert(key, Item::Value(inline(above)));
            continue;
        };
        match (below, above) {
            (below, toml::Value::Table(above)) if below.is_table_like() => {
                below.as_table_like_mut().into_iter().for_each(|below| lay_over(below, above));
            }
            (Item::ArrayOfTables(below), toml::Value::Array(above)) if !above.is_empty() => {
                *below = sections(above, below.get(0));
            }
            (Item::Value(below), above) => {
                let comment = below.decor().clone();
                *below = inline(above);
                *below.decor_mut() = comment;
            }
            (_, above) => drop(base.insert(key, Item::Value(inline(above)))),
        }
    }
}

/// A list as `[[sections]]`, in the place and under the comment of the one it replaces.
fn sections(entries: &[toml::Value], replaced: Option<&Table>) -> ArrayOfTables {
    let section = |(index, entry): (usize, &toml::Table)| {
        let mut table = Table::new();
        lay_over(&mut table, entry);
        table.set_position(replaced.and_then(Table::position));
        if let Some(replaced) = replaced.filter(|_| index == 0) {
            *table.decor_mut() = replaced.decor().clone();
        }
        table
    };
    entries.iter().filter_map(toml::Value::as_table).enumerate().map(section).collect()
}

fn inline(value: &toml::Value) -> toml_edit::Value {
    match value {
        toml::Value::String(text) => text.trim().chars().map(printable).collect::<String>().into(),
        toml::Value::Integer(number) => (*number).into(),
        toml::Value::Float(number) => (*number).into(),
        toml::Value::Boolean(flag) => (*flag).into(),
        toml::Value::Datetime(moment) => moment.to_string().into(),
        toml::Value::Array(list) => list.iter().map(inline).collect(),
        toml::Value::Table(table) => table.iter().map(|(key, value)| (key.as_str(), inline(value))).collect(),
    }
}
