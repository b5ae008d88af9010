//! Spanish reads as if written in Spanish: the words of docs/translating.md, its grammar and its names.

use std::collections::BTreeSet;

use super::{both, messages};
use crate::domain::ids::{Name, TournamentId};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::text::{Language, Text, say};

fn spanish() -> Text {
    Text::new(Language::Spanish)
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn game(person: &str, rules: &str) -> Game {
    Game::new(1.into(), name(person), rules.parse().unwrap())
}

fn players_shown(game: &Game) -> Vec<String> {
    let (text, view) = (spanish(), game.host_view());
    view.players().map(|player| text.for_game(&view).player(&view, player.id)).collect()
}

#[test]
fn every_built_in_name_has_a_spanish_one_of_its_own_that_is_no_longer() {
    let [english, spanish] = both();
    let rules = Rules::default();
    let rivals: Vec<Name> = rules.rivals.cast.iter().map(|rival| rival.name.clone()).collect();
    let mut seen: BTreeSet<String> = rivals.iter().chain(&rules.robots.names).map(Name::to_string).collect();
    for names in [&rivals, &rules.robots.names] {
        let longest = names.iter().map(|name| name.as_str().len()).max().unwrap();
        for name in names {
            let shown = spanish.name(name);
            assert!(shown.chars().count() <= longest, "{shown} would be clipped");
            assert!(seen.insert(shown), "{name} is in English, or is shown as another name is");
            assert_eq!(english.name(name), name.as_str());
        }
    }
}

#[test]
fn a_message_translates_a_name_and_leaves_other_words_alone() {
    assert_eq!(say!(spanish(), "title-workshop", name = name("Kettle")), "Taller: Cafetera");
    assert_eq!(say!(spanish(), "title-rename", name = "Kettle"), "Renombrar Kettle");
    for own in ["kettle", "KETTLE", "Kettle 2", "Mud Crab", "Old Bruno II", "Boss"] {
        assert_eq!(spanish().name(&name(own)), own);
    }
}

#[test]
fn rivals_and_the_default_name_are_shown_in_spanish_and_saved_in_english() {
    let game = game("Boss", "rivals.count = 11");
    let shown = players_shown(&game);
    assert_eq!([&shown[0], &shown[4], &shown[11]], ["Mandamás", "Don Bruno", "Don Bruno 2"]);
    let saved = serde_json::to_string(game.journal()).unwrap();
    assert!(saved.contains("\"Boss\"") && saved.contains("\"Old Bruno 2\""));
    assert!(shown.iter().all(|name| !saved.contains(name)));
}

#[test]
fn a_typed_name_stays_as_it_is_even_if_a_robot_or_a_rival_has_it() {
    for typed in ["Ana", "Kettle", "Old Bruno", "Don Bruno"] {
        assert_eq!(players_shown(&game(typed, ""))[0], typed);
    }
}

#[test]
fn two_names_never_become_one() {
    assert_eq!(players_shown(&game("Don Bruno", ""))[4], "Old Bruno");
    let modded = game("Ana", "robots.names = ['Kettle', 'Cafetera', 'Rivet']");
    let text = spanish();
    let shown =
        ["Kettle", "Cafetera", "Rivet"].map(|robot| text.for_game(&modded.host_view()).name(&name(robot)));
    assert_eq!(shown, ["Kettle", "Cafetera", "Remache"]);
    assert_eq!(text.for_game(&game("Ana", "").host_view()).name(&name("Kettle")), "Cafetera");
}

#[test]
fn the_default_name_is_accepted_as_it_is_shown() {
    let read = |typed, usual| spanish().read_person(typed, &name(usual));
    assert_eq!(read("Mandamás", "Boss"), Some(name("Boss")));
    assert_eq!(read("Mandamás", "Ana"), Some(name("Mandamás")));
    assert_eq!(read("Cafetera", "Boss"), Some(name("Cafetera")));
    assert_eq!(read(" ", "Boss"), None);
}

#[test]
fn a_list_ends_in_y_or_in_e_before_the_sound_i() {
    for (items, list) in [
        ("", ""),
        ("2", "2"),
        ("1,7", "1 y 7"),
        ("2,4,6", "2, 4 y 6"),
        ("Ana,Inés", "Ana e Inés"),
        ("Ana,Hilda", "Ana e Hilda"),
        ("Ana,Ícaro", "Ana e Ícaro"),
        ("Imán,Hierro", "Imán y Hierro"),
        ("Ana,Yunque", "Ana y Yunque"),
    ] {
        assert_eq!(spanish().list(&items.split(',').map(str::to_owned).collect::<Vec<_>>()), list);
    }
}

/// A message's words in lower case, each between spaces, with `$` for a value and without its variants' names.
fn words(message: &str) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "$[_-".contains(letter);
    let all = message.split(|letter| !is_in_word(letter));
    let shown = all.filter_map(|word| match word.chars().next()? {
        '$' => Some("$"),
        first => first.is_alphabetic().then_some(word),
    });
    format!(" {} ", shown.collect::<Vec<_>>().join(" ").to_lowercase())
}

#[test]
fn no_message_has_a_word_that_the_glossary_rules_out() {
    let guide = include_str!("../../../docs/translating.md");
    let glossary = guide.split("## ").find(|section| section.starts_with("Glossary")).unwrap();
    let rows = glossary.lines().filter(|line| line.starts_with("| ")).skip(1);
    let ruled_out = rows.flat_map(|row| row.split('|').nth(3).unwrap().split(',')).map(str::trim);
    let regional = ["a por", "coste", "intro", "presiona", "ordenador", "pujar", "apuntarse", "vos", "coger"];
    let banned: Vec<&str> = ruled_out.filter(|word| !word.is_empty()).chain(regional).collect();
    assert!(["fuerza", "desgaste", "puja", "patio", "cuota"].iter().all(|word| banned.contains(word)));
    for (id, message) in messages(Language::Spanish) {
        let words = words(&message);
        for word in &banned {
            let is_used = words.contains(&format!(" {word} ")) || words.contains(&format!(" {word}s "));
            assert!(!is_used, "{id} says {word}");
        }
    }
}

#[test]
fn each_thing_has_the_same_word_in_every_message() {
    let [english, spanish] = [Language::English, Language::Spanish].map(messages);
    // Headlines and coins use these words in their everyday senses.
    let is_of_the_game = |id: &str| !["shock-", "story-", "coin-"].iter().any(|set| id.starts_with(set));
    for (word, stems) in [
        ("power", "poder"),
        ("wear", "deterioro"),
        ("bid", "ofert"),
        ("bet", "apuest apost"),
        ("upgrade", "mejor"),
        ("yard", "bazar"),
        ("net worth", "fortuna"),
        ("informant", "informante"),
        ("opponent", "oponente"),
        ("purse", "prima"),
    ] {
        // These say it another way: "como nuevo", "actualiza el juego", "cuánto ofrezcas".
        let reworded = [
            "refused-nothing_to_repair",
            "store-newer",
            "title-bids",
            "plain-bid-table",
            "ring-lesson-weapons",
        ];
        let uses: Vec<_> = (english.iter())
            .filter(|(id, message)| is_of_the_game(id) && words(message).contains(&format!(" {word} ")))
            .map(|(id, _)| id)
            .collect();
        let odd: Vec<_> = uses
            .iter()
            .filter(|id| {
                !reworded.contains(id) && !stems.split(' ').any(|stem| words(&spanish[**id]).contains(stem))
            })
            .collect();
        assert!(!uses.is_empty() && odd.is_empty(), "{word} is not {stems} in {odd:?}");
    }
    let text = spanish_of(["column-worth", "column-net-worth", "title-race"]);
    assert_eq!(text, ["Fortuna"; 3]);
}

fn spanish_of<const N: usize>(ids: [&str; N]) -> [String; N] {
    let text = spanish();
    ids.map(|id| text.say(id, &[]))
}

#[test]
fn a_sale_and_a_chance_can_be_read_in_only_one_way() {
    let (text, kettle, bruno) = (spanish(), name("Kettle"), name("Old Bruno"));
    let deal = |id, you: bool| say!(text, id, you = you, who = bruno, name = kettle, price = "$9");
    assert_eq!(deal("event-sold", true), "Vendiste tu robot Cafetera por $9.");
    assert_eq!(deal("event-sold", false), "Don Bruno vendió su robot Cafetera por $9.");
    assert_eq!(deal("event-bought", true), "Compraste el robot Cafetera por $9.");
    for (id, message) in messages(Language::Spanish) {
        let is_about_chance = message.contains("{ $chance }") || message.contains("al { $odds }");
        // These are labels, with no room for the word.
        let is_label = id == "ring-draws";
        assert!(!is_about_chance || is_label || words(&message).contains(" probabilidad "), "{id}");
        assert!(!message.contains("al { $chance }") && !message.contains("endiste a "), "{id}");
    }
}

#[test]
fn a_tournament_takes_its_article() {
    let text = spanish();
    for (id, phrase) in [
        ("league", "la Liga"),
        ("teams", "el torneo por equipos"),
        ("cup", "la Copa"),
        ("sprint", "el Sprint"),
        ("showcase", "la Gala"),
        ("gauntlet", "la Odisea"),
        ("mud", "el torneo mud"),
    ] {
        let id: TournamentId = id.parse().unwrap();
        let said = say!(text, "event-entered", you = true, tournament = id, fee = "$300");
        assert_eq!(said, format!("Te inscribiste en {phrase} por $300."));
    }
    for (id, message) in messages(Language::Spanish) {
        let wrong = ["en { $tournament", "de { $tournament", " a { ARTICLE", " de { ARTICLE"];
        assert!(id == "swing-prize" || !wrong.iter().any(|words| message.contains(words)), "{id}");
    }
}

#[test]
fn no_heading_is_abbreviated() {
    assert_eq!(
        spanish_of(["column-condition", "column-counted", "column-if-won"]),
        ["Estado", "Intentos", "Si aceptan"]
    );
    let is_label = |id: &str| ["column-", "status-", "do-", "fact-"].iter().any(|set| id.starts_with(set));
    for (id, message) in messages(Language::Spanish).into_iter().filter(|(id, _)| is_label(id)) {
        assert!(!message.contains('.'), "{id}");
    }
}

#[test]
fn no_message_writes_a_number_with_one_regions_separators() {
    for (id, message) in messages(Language::Spanish) {
        let is_separated = |three: &[u8]| matches!(three, [b'0'..=b'9', b'.' | b',', b'0'..=b'9']);
        assert!(!message.as_bytes().windows(3).any(is_separated), "{id}");
    }
}
