//! The screen in Spanish.

use super::tour::Tour;
use super::*;

#[test]
fn no_screen_shows_a_robot_or_a_rival_by_its_english_name() {
    let rules = Rules::default();
    let rivals = rules.rivals.cast.iter().map(|rival| &rival.name);
    let english: Vec<String> = rivals.chain(&rules.robots.names).map(|name| format!(" {name} ")).collect();
    let mut has_shown_a_rival = false;
    let mut visit = |stop: &str, driver: &mut Driver| {
        for (width, height) in [(140, 40), (80, 24)] {
            let screen = driver.resize(width, height).screen();
            let words = screen.replace(|letter: char| !letter.is_alphabetic() && letter != '-', " ");
            assert_eq!(english.iter().find(|name| words.contains(*name)), None, "{stop}\n{screen}");
            has_shown_a_rival |= words.contains(" Don Bruno ");
        }
    };
    Tour { settings: in_language(Language::Spanish), game: new_game(), visit: &mut visit }.go();
    assert!(has_shown_a_rival);
}

#[test]
fn the_key_for_yes_does_not_read_as_and() {
    let mut driver = Driver::with(in_language(Language::Spanish), Some(new_game()));
    let screen = driver.keys("b 9000 enter enter").screen();
    assert!(screen.contains(" s pelear ") && !screen.contains(" y pelear "), "{screen}");
}

#[test]
fn a_tournaments_rules_are_never_cut_in_the_middle_of_a_sentence() {
    let mut driver = Driver::with(in_language(Language::Spanish), Some(played_to(2, new_game())));
    driver.read_on().keys("5 home").resize(140, 40).shows("Suma de tus 20 mejores");
    let screen = driver.screen();
    let rows: Vec<&str> = screen.lines().collect();
    let last = rows[rows.iter().rposition(|row| row.starts_with('╰')).unwrap() - 1];
    assert!(last.split("││").nth(1).unwrap().trim_end().ends_with('.'), "{screen}");
}
