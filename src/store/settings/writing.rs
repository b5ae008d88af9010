//! Changes some values of a TOML document, and leaves every other byte of it as it was.

use toml_edit::{Decor, DocumentMut, Item, RawString, TableLike, Value};

/// Makes the changes that lead from `before` to `after`.
pub fn update(document: &mut DocumentMut, before: &toml::Table, after: &toml::Table) {
    let loose_comments = update_table(document.as_table_mut(), before, after);
    let trailing = loose_comments + document.trailing().as_str().unwrap_or_default();
    document.set_trailing(trailing);
}

/// Gives the comments of the keys that it removes.
fn update_table(stored: &mut dyn TableLike, before: &toml::Table, after: &toml::Table) -> String {
    let mut loose_comments = String::new();
    for key in before.keys().filter(|key| !after.contains_key(*key)) {
        loose_comments += &remove(stored, key);
    }
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        if let (Some(before), Some(after)) =
            (before.get(key).and_then(|old| old.as_table()), value.as_table())
        {
            if !stored.get(key).is_some_and(Item::is_table_like) {
                loose_comments += &remove(stored, key);
                stored.insert(key, toml_edit::table());
            }
            if let Some(table) = stored.get_mut(key).and_then(Item::as_table_like_mut) {
                loose_comments += &update_table(table, before, after);
            }
        } else if let Ok(value) = value.to_string().parse() {
            set(stored, key, value);
        }
    }
    loose_comments
}

fn set(stored: &mut dyn TableLike, key: &str, mut value: Value) {
    match (stored.get_mut(key).and_then(Item::as_value_mut), &value) {
        // Item by item, since a list may have comments inside it.
        (Some(Value::Array(old)), Value::Array(new)) => {
            let is_in =
                |list: &toml_edit::Array, word: &Value| list.iter().any(|one| one.as_str() == word.as_str());
            old.retain(|word| is_in(new, word));
            for word in new {
                if !is_in(old, word) {
                    old.push(word.clone());
                }
            }
        }
        (Some(old), _) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (None, _) => drop(stored.insert(key, Item::Value(value))),
    }
}

/// Removes a key, and gives the comments above it and beside it.
fn remove(stored: &mut dyn TableLike, key: &str) -> String {
    let above = stored.key(key).and_then(|key| key.leaf_decor().prefix().cloned());
    let removed = stored.remove(key);
    let beside = removed.as_ref().and_then(Item::as_value).map(Value::decor).and_then(Decor::suffix);
    let around = above.iter().chain(beside).filter_map(RawString::as_str);
    let comments = around.flat_map(str::lines).map(str::trim).filter(|line| line.starts_with('#'));
    comments.flat_map(|comment| [comment, "\n"]).collect()
}
