//! The catalogues against each other and against the code, and numbers in both directions.

mod career;
mod catalogues;
mod gadgets;
mod hosted;
mod ladder;
mod locale;
mod news;
mod numbers;
mod refusals;
mod spanish;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::{Language, Text};

fn both() -> [Text; 2] {
    [Language::English, Language::Spanish].map(Text::new)
}

/// Each message's id and its unformatted text.
fn messages(language: Language) -> BTreeMap<&'static str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in language.catalogue().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        let start = line.split_once(" =").filter(|_| line.starts_with(char::is_alphabetic));
        id = start.map_or(id, |(id, _)| id);
        messages.entry(id).or_default().push_str(start.map_or(line, |(_, rest)| rest));
    }
    messages
}

/// The code in a file or folder of `src`, without its files of tests and its comments.
fn source(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    match path.extension() {
        _ if path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("tests")) => String::new(),
        None => fs::read_dir(path).unwrap().map(|entry| source(entry.unwrap().path())).collect(),
        Some(extension) if extension == "rs" => {
            fs::read_to_string(path).unwrap().lines().filter(|line| !line.trim().starts_with("//")).collect()
        }
        Some(_) => String::new(),
    }
}

/// `NextDay` as `next-day`, or `next_day`.
fn lower_case(name: &str, joint: &str) -> String {
    let letter = |(at, letter): (usize, char)| {
        format!("{}{}", if at > 0 && letter.is_uppercase() { joint } else { "" }, letter.to_lowercase())
    };
    name.char_indices().map(letter).collect()
}
