//! No layer uses one that `src/lib.rs` declares after it, and the front ends seldom ask which mode a game is.
//! Code under `#[cfg(test)]` is exempt.

use std::collections::BTreeMap;
use std::fs;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// Gives the text of a file under `src/`, if there is one.
type Reader<'a> = &'a dyn Fn(&str) -> Option<String>;

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn is_braces(group: &Group) -> bool {
    group.delimiter() == Delimiter::Brace
}

/// The tokens without comments, and without whatever is marked `#[cfg(test)]`.
fn without_tests(stream: TokenStream) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    let mut is_skipping = false;
    for token in stream {
        match &token {
            TokenTree::Group(group) if is_skipping => is_skipping = !is_braces(group),
            _ if is_skipping => is_skipping = !is(&token, ";") && !is(&token, ","),
            TokenTree::Group(group) if group.to_string().replace(' ', "") == "[cfg(test)]" => {
                is_skipping = true
            }
            _ => kept.push(token),
        }
    }
    kept
}

/// Every word and `*` among the tokens, however deep.
fn words(tokens: &[TokenTree]) -> Vec<String> {
    let mut found = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) => found.extend(words(&without_tests(group.stream()))),
            TokenTree::Ident(word) => found.push(word.to_string()),
            _ if is(token, "*") => found.push("*".into()),
            _ => {}
        }
    }
    found
}

const MOST_MODE_QUESTIONS: usize = 15;

/// Modules that only a Career reaches, with all that is in them.
const CAREER_MODULES: [&str; 7] = ["career", "town", "night", "seasons", "history", "stables", "new_career"];

/// The name of the field or method with which the tokens begin, if a front end learns the mode from it.
/// A Career's own modules may read its rules and its division, as long as they do not test for them.
fn mode_question(module: &[String], tokens: &[TokenTree]) -> Option<String> {
    let [dot, TokenTree::Ident(name), after @ ..] = tokens else { return None };
    if !is(dot, ".") || !["tui", "plain"].contains(&module[0].as_str()) {
        return None;
    }
    let is_a_call =
        matches!(after.first(), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
    let is_tested = matches!(&after[usize::from(is_a_call)..], [dot, next, ..]
        if is(dot, ".") && ["is_some", "is_none", "and"].iter().any(|test| is(next, test)));
    let is_shared = !module.iter().any(|name| CAREER_MODULES.contains(&name.as_str()));
    let name = name.to_string();
    let asks = match name.as_str() {
        "mode" | "exhibition" => is_a_call,
        "career" => is_shared || is_tested,
        "division" => is_a_call && (is_shared || is_tested),
        "progress" => is_a_call && is_shared,
        _ => {
            name.starts_with("is_")
                && ["career", "classic", "exhibition"].iter().any(|mode| name.ends_with(mode))
        }
    };
    asks.then_some(name)
}

struct Checker<'a> {
    read: Reader<'a>,
    layers: Vec<String>,
    /// For each name at the crate's root, the place in `layers` of the layer that it comes from.
    places: BTreeMap<String, usize>,
    violations: Vec<String>,
    mode_questions: Vec<String>,
}

impl<'a> Checker<'a> {
    fn new(read: Reader<'a>) -> Self {
        let root = without_tests(read("lib.rs").unwrap().parse().unwrap());
        let statements: Vec<_> = root.split(|token| is(token, ";")).map(words).collect();
        let after = |keyword: &str, statement: &[String]| -> Vec<String> {
            statement.iter().skip_while(|word| *word != keyword).skip(1).cloned().collect()
        };
        let layers: Vec<_> = statements.iter().flat_map(|statement| after("mod", statement)).collect();

        let mut places = BTreeMap::new();
        for statement in &statements {
            let path = after("use", statement);
            let Some(first) = path.first() else { continue };
            let place =
                layers.iter().position(|layer| layer == first).expect("a re-export starts at a layer");
            places.extend(path.into_iter().map(|name| (name, place)));
        }
        places.extend(layers.iter().cloned().zip(0..));
        // A glob of the root takes in every layer.
        places.insert("*".into(), layers.len() - 1);
        Self { read, layers, places, violations: Vec::new(), mode_questions: Vec::new() }
    }

    fn check_module(&mut self, module: &[String]) {
        let stem = module.join("/");
        let text = (self.read)(&format!("{stem}.rs")).or_else(|| (self.read)(&format!("{stem}/mod.rs")));
        let text = text.unwrap_or_else(|| panic!("no file for {stem}"));
        self.check_tokens(module, text.parse().unwrap());
    }

    fn check_tokens(&mut self, module: &[String], stream: TokenStream) {
        let tokens = without_tests(stream);
        let mut rest = tokens.as_slice();
        while let [first, after_first @ ..] = rest {
            if let [keyword, TokenTree::Ident(name), body, after_module @ ..] = rest
                && is(keyword, "mod")
            {
                let inner = [module, &[name.to_string()]].concat();
                match body {
                    TokenTree::Group(body) => self.check_tokens(&inner, body.stream()),
                    _ => self.check_module(&inner),
                }
                rest = after_module;
                continue;
            }
            if let Some(question) = mode_question(module, rest) {
                self.mode_questions.push(format!("{} asks {question}", module.join("::")));
            }
            match first {
                TokenTree::Group(group) => self.check_tokens(module, group.stream()),
                _ if is(first, "crate") || is(first, "super") => self.check_path(module, module.len(), rest),
                _ => {}
            }
            rest = after_first;
        }
    }

    /// Follows a path from `depth` modules below the root, and checks the first name that it takes there.
    fn check_path(&mut self, module: &[String], depth: usize, path: &[TokenTree]) {
        match path {
            [word, colon, _, rest @ ..] if is(word, "crate") && is(colon, ":") => {
                self.check_path(module, 0, rest)
            }
            [word, colon, _, rest @ ..] if is(word, "super") && is(colon, ":") => {
                self.check_path(module, depth.saturating_sub(1), rest);
            }
            [TokenTree::Group(group), ..] => {
                for branch in without_tests(group.stream()).split(|token| is(token, ",")) {
                    self.check_path(module, depth, branch);
                }
            }
            [name, ..] if depth == 0 => {
                let used = self.places.get(&name.to_string());
                if let Some(&later) = used.filter(|&&place| place > self.places[&module[0]]) {
                    self.violations.push(format!("{} uses {}", module.join("::"), self.layers[later]));
                }
            }
            _ => {}
        }
    }
}

fn check(read: Reader) -> Checker {
    let mut checker = Checker::new(read);
    for layer in checker.layers.clone() {
        checker.check_module(&[layer]);
    }
    checker
}

fn read_source(file: &str) -> Option<String> {
    fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).ok()
}

/// The source as if `code` were added to a file, which itself stays as it is.
fn source_with(target: &str, code: &str) -> impl Fn(&str) -> Option<String> {
    move |file| read_source(file).map(|text| if file == target { text + code } else { text })
}

fn violations_with(target: &str, code: &str) -> Vec<String> {
    check(&source_with(target, code)).violations
}

#[test]
fn no_layer_uses_a_later_one() {
    assert_eq!(check(&read_source).violations, [""; 0]);
}

#[test]
fn a_planted_violation_is_caught_however_it_is_written() {
    let planted = [
        "use crate::store::Home;",
        "use crate::{domain::{ids, units}, store::{self, Home}};",
        "use super::super::store;",
        "use super::{super::store, dice};",
        "use crate::StoreError;",
        "use crate::{Money, load};",
        "fn late() { println!(\"{:?}\", crate::store::demo()); }",
        "#[cfg(test)] use std::fs; use crate::store;",
        "#[cfg(test)] mod tests {} use crate::store;",
    ];
    for code in planted {
        assert_eq!(violations_with("game/engine.rs", code), ["game::engine uses store"], "{code}");
    }
    assert_eq!(violations_with("game/mod.rs", "use super::api;"), ["game uses api"]);
    assert_eq!(
        violations_with("game/mod.rs", "mod inner { use super::super::api; }"),
        ["game::inner uses api"]
    );
    assert_eq!(violations_with("game/mod.rs", "use crate::*;").len(), 1);
    assert_eq!(
        violations_with("domain/market/news.rs", "use super::super::super::rivals;"),
        ["domain::market::news uses rivals"]
    );
}

#[test]
fn earlier_layers_tests_comments_and_strings_are_let_through() {
    let harmless = [
        "use crate::{Money, domain::ids, rivals};",
        "use super::store;",
        "#[cfg(test)] mod tests { use crate::store; }",
        "#[cfg(test)] use crate::{cli, store};",
        "/// See [`crate::store`].\nconst NOTE: &str = \"crate::store\"; // crate::store",
    ];
    for code in harmless {
        assert_eq!(violations_with("game/engine.rs", code), [""; 0], "{code}");
    }
}

#[test]
fn the_front_ends_seldom_ask_which_mode_a_game_is() {
    let questions = check(&read_source).mode_questions;
    assert!(
        questions.len() <= MOST_MODE_QUESTIONS,
        "{} questions; use the mode's `Layout`, `View::offers` or a value from `session`: {questions:#?}",
        questions.len()
    );
}

#[test]
fn a_planted_question_about_the_mode_is_counted() {
    let before = check(&read_source).mode_questions.len();
    let added = |target, code| check(&source_with(target, code)).mode_questions.len() - before;
    let anywhere =
        "fn ask() { view.mode(); view.exhibition(); view.career().is_none(); play.is_a_career(); }";
    let in_shared_code =
        "fn ask() { match view.career() {} rules.career; view.division()?; view.progress(); }";
    assert_eq!([anywhere, in_shared_code].map(|code| added("plain/mod.rs", code)), [4, 4]);
    assert_eq!([anywhere, in_shared_code].map(|code| added("tui/night/mod.rs", code)), [4, 0]);
    assert_eq!(added("session/mod.rs", anywhere), 0);
}

#[test]
fn tests_are_in_files_of_their_own_and_all_called_tests() {
    let (mut folders, mut seen) = (vec![std::path::PathBuf::from("src")], 0);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            match path.file_stem().is_some_and(|name| name == "tests") {
                true => seen += 1,
                false if path.is_dir() => folders.push(path),
                false => {
                    assert!(!fs::read_to_string(&path).unwrap().contains("#[test]"), "{}", path.display())
                }
            }
        }
    }
    assert!(seen > 10);
}
