//! Finds the line of a rules file that an error is about, and words the cause for its author.

use toml_edit::{Document, Item};

use crate::domain::rules::RulesError;

/// The offset in `text` of the key at fault, and what is wrong with it.
pub fn explain(text: &str, error: &RulesError) -> (Option<usize>, String) {
    let RulesError { key, problem } = error;
    let path: Vec<&str> = key.split(['.', '[', ']']).filter(|part| !part.is_empty()).collect();
    let document = Document::parse(text).ok();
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
    let mut quoted = problem.split('`').skip(1).step_by(2);
    let (first, known) = (quoted.next().unwrap_or_default(), quoted.collect::<Vec<_>>());
    if problem.starts_with("unknown field") {
        format!("there is no such key; {}", suggestion(first, &known))
    } else if problem.starts_with("unknown variant") {
        format!("`{first}` is not a choice; {}", suggestion(first, &known))
    } else if problem.starts_with("missing field") {
        format!("the key `{first}` is missing; add it")
    } else {
        let expected = |what: &str| match what {
            "u32" => "a whole number from 0 to 4294967295",
            "i64" => "a whole number",
            "a boolean" => "true or false",
            "a sequence" => "a list in [brackets]",
            _ if what.starts_with("struct") => "a table",
            _ => "",
        };
        match problem.rsplit_once(", expected ") {
            Some((found, what)) if !expected(what).is_empty() => {
                format!("{found}, expected {}", expected(what))
            }
            _ => problem.to_owned(),
        }
    }
}

/// Offers the nearest of the known words, or all of them if none is near.
pub fn suggestion(wrong: &str, known: &[&str]) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(60).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&wrong, &word.to_lowercase());
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|word| likeness(word) >= 0.8) {
        Some(word) => format!("did you mean `{word}`?"),
        None if known.is_empty() => "leave it out".to_owned(),
        None => format!("use one of {}", known.join(", ")),
    }
}
