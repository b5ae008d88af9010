//! A visitor to a server reads nothing of its files.

use std::path::Path;

use super::{both, messages, source};
use crate::text::{Arg, Text, say};

/// What a message may say to someone at their own machine, and not to a visitor.
const MARKS: [&str; 8] =
    ["SECRET", "ROBOT_ARENA_HOME", ".toml", "folder", "carpeta", " file", "archivo", "robot-arena "];

/// A visitor never meets these: they have no settings file to edit, no file to give, and always a home.
const EXEMPT: [&str; 7] = [
    "keys-unknown",
    "keys-impossible",
    "keys-clash",
    "store-no-home",
    "about-rules-file",
    "entry-rules-file",
    "plain-export",
];

#[test]
fn no_message_names_a_file_to_a_visitor() {
    let (path, mut with_paths) = (Path::new("/SECRET/game.json"), 0);
    for text in both().map(Text::hosted) {
        for (id, message) in messages(text.language).iter().filter(|(id, _)| !EXEMPT.contains(id)) {
            let names = message.split('$').skip(1).filter_map(|rest| rest.split([' ', ')', ',']).next());
            let args = Vec::from_iter(
                names.map(|name| (name, if name == "path" { &path as &dyn Arg } else { &2_u32 })),
            );
            with_paths += usize::from(message.contains("$path"));
            let said = text.say(id, &args);
            assert!(MARKS.iter().all(|mark| !said.contains(mark)), "{id}: {said}");
        }
    }
    assert!(with_paths > 40);
    assert!(say!(Text::english(), "saving-to", path = path).contains("/SECRET/game.json"));
}

#[test]
fn a_path_reaches_a_message_only_as_a_path() {
    let code = ["session", "tui", "plain"].map(source).concat().replace(' ', "");
    let given: Vec<&str> =
        code.split(",path=").skip(1).filter_map(|rest| rest.split([',', ';', '}']).next()).collect();
    assert!(given.len() > 15);
    for value in given {
        assert!(
            ["shown(", "display(", "to_str", "format!"].iter().all(|way| !value.contains(way)),
            "{value}"
        );
    }
}
