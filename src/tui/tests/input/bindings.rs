//! Yes and no, Caps Lock, other layouts, and bindings that cannot work.

use super::*;

#[test]
fn yes_and_no_answer_every_such_question_in_either_case_and_language() {
    let questions = ["b 8000 enter enter", "W", "5 enter"];
    for (language, yeses) in [(Language::English, "yY"), (Language::Spanish, "sSy")] {
        let asked = |question: &str| {
            let mut driver = Driver::with(in_language(language), Some(new_game()));
            driver.keys(question);
            driver
        };
        for question in questions {
            let before = asked(question).moves().len();
            for yes in yeses.chars() {
                assert_eq!(
                    asked(question).keys(&yes.to_string()).moves().len(),
                    before + 1,
                    "{question} {yes}"
                );
            }
            for no in ["n", "N"] {
                assert_eq!(asked(question).keys(no).screen(), asked(question).keys("esc").screen());
            }
        }
    }
}

#[test]
fn the_key_that_asks_for_an_offer_does_not_accept_it_in_spanish() {
    let mut driver = Driver::with(in_language(Language::Spanish), Some(new_game()));
    assert_eq!(driver.keys("2 s s").me().robots.len(), 3);
}

#[test]
fn retiring_takes_a_yes() {
    let mut driver = Driver::playing(game_under("start = { cash = 0, robots = [] }"));
    assert!(!driver.keys("R enter enter").game().is_over());
    assert!(driver.keys("y").game().is_over());
}

#[test]
fn keys_work_under_caps_lock_and_on_a_cyrillic_layout_and_other_scripts_get_a_hint() {
    at("4 B").shows("Buy SNT").says("keys-caps-lock");
    assert_eq!(at("4 и").screen(), at("4 b").screen());
    at("4 И").shows("Buy SNT").says("keys-caps-lock");
    assert_eq!(at("Ц").screen(), at("W").screen());
    at("β").says("keys-layout");
    at("S Иван").shows("Иван");
}

#[test]
fn alt_gr_as_windows_reports_it_makes_a_plain_character() {
    let with_both = |character| KeyEvent { control: true, alt: true, ..KeyCode::Char(character).into() };
    at("p").press(with_both('[')).shows("×10");
    assert_eq!(at("").press(with_both('w')).moves(), []);
}

#[test]
fn a_clash_is_told_once_and_the_footer_shows_the_key_only_where_it_works() {
    let mut driver = with_keys("repair = 'w'");
    driver.shows("w is the key of both \"repair\" and \"wait\"");
    assert!(driver.has("w repair") && !driver.has("w wait"));
    assert!(!driver.keys("2").has("both"));
    assert!(driver.keys("4").has("w wait"));
    assert!(!with_keys("repair = 't'").keys("4").has("both"));
}

#[test]
fn a_key_that_cannot_arrive_is_named_and_the_default_stays() {
    for key in ["ctrl-i", "ctrl-m", "ctrl-c", "ctrl-z", "ctrl-1", "ctrl-enter", "F99"] {
        let mut driver = with_keys(&format!("help = '{key}'"));
        driver.shows(&format!("binds {key}, which cannot reach"));
        assert!(driver.keys("?").has_shortcut("next-page"));
    }
    assert!(with_keys("Help = 'Ctrl-T'").press(control('t')).has_shortcut("next-page"));
}
