//! Finds the line of a rules file that an error is about, and words the cause for its author.

use toml_edit::{Document, Item, Key};

use crate::domain::rules::RulesError;
use crate::store::spelling::Unknown;

/// The offset in `text` of the key at fault, and what is wrong with it.
pub fn explain(text: &str, error: &RulesError) -> (Option<usize>, String) {
    let RulesError { key, problem } = error;
    let path: Vec<&str> = key.split(['.', '[', ']']).filter(|part| !part.is_empty()).collect();
    let document = Document::parse(text).ok();
    if let Some(key) = document.as_ref().and_then(|document| odd_key(document.as_item())) {
        let mend =
            if key.contains('.') { "the quotes make it one word, so leave them out" } else { "remove it" };
        return (
            key.span().map(|span| span.start),
            format!("\"{:.60}\": there is no such key; {mend}", key.get()),
        );
    }
    let find =
        |path: &[&str]| document.as_ref().map_or((0, None), |document| follow(document.as_item(), path));
    let (depth, offset) = find(&path);
    if depth < path.len() {
        // An entry of these lists takes what it leaves out from a table of defaults.
        let inherited = match path.as_slice() {
            ["coins", _, rest @ ..] => [&["coin_defaults"], rest].concat(),
            ["tournaments", _, rest @ ..] => [&["tournament_defaults"], rest].concat(),
            _ => Vec::new(),
        };
        if let (depth @ 2.., offset) = find(&inherited)
            && depth == inherited.len()
        {
            return (offset, format!("{}: {}", inherited.join("."), reworded(problem)));
        }
    }
    let is_built_in = depth < path.len() && !problem.starts_with("unknown");
    let mend = if is_built_in { "; that is the built-in value, so set this key too" } else { "" };
    (offset, format!("{key}: {}{mend}", reworded(problem)))
}

/// The first key that would be lost in a path, such as `"season.days"` in its quotes.
fn odd_key(item: &Item) -> Option<&Key> {
    let Some(table) = item.as_table_like() else {
        return (0_usize..).map_while(|at| item.get(at)).find_map(odd_key);
    };
    table.iter().find_map(|(name, value)| {
        if name.is_empty() || name.contains(['.', '[', ']']) { table.key(name) } else { odd_key(value) }
    })
}

/// How many parts of a path the file has, and where the last of those is.
fn follow(mut item: &Item, path: &[&str]) -> (usize, Option<usize>) {
    let mut offset = None;
    for (depth, part) in path.iter().enumerate() {
        let by_key = item.as_table_like().and_then(|table| table.get_key_value(part));
        let next = by_key.map(|(key, next)| (key.span(), next)).or_else(|| {
            let next = item.get(part.parse::<usize>().ok()?)?;
            Some((next.span(), next))
        });
        let Some((span, next)) = next else { return (depth, offset) };
        (item, offset) = (next, span.map(|span| span.start).or(offset));
    }
    (path.len(), offset)
}

/// Puts serde's messages in the words of the rules file.
fn reworded(problem: &str) -> String {
    match Unknown::in_message(problem) {
        Some(key) if key.is_key => return format!("there is no such key; {}", key.suggestion()),
        Some(choice) => return format!("`{}` is not a choice; {}", choice.word, choice.suggestion()),
        None => {}
    }
    if let Some(key) = problem.strip_prefix("missing field ") {
        return format!("the key {key} is missing; add it");
    }
    let Some((found, expected)) = problem.rsplit_once(", expected ") else { return problem.to_owned() };
    if (found, expected) == ("invalid type: map", "a sequence") {
        return "is a table, but must be a list; head each entry with [[double brackets]]".to_owned();
    }
    if matches!(expected, "string or map" | "map with a single key") {
        return "must be one word, in quotes".to_owned();
    }
    if expected == "struct Words" {
        return "needs its language, as in { en = \"Hello\", es = \"Hola\" }".to_owned();
    }
    let expected = match expected {
        "u32" => "a whole number from 0 to 4294967295",
        "i32" | "i64" => "a whole number",
        "a boolean" => "true or false",
        "a sequence" => "a list in [brackets]",
        _ if expected.starts_with("struct") => "a table",
        _ => expected,
    };
    format!("{found}, expected {expected}")
}
