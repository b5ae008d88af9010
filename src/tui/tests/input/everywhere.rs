//! On every screen of the tour, nothing but a deliberate key moves money.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::super::career::tour::short_career;
use super::super::tour::Tour;
use super::*;
use crate::tui::input::{Effect, Receiver};

const WORDS: [&str; 12] =
    ["yes", "sí", "ok", "ls", "sell", "buy", "run", "wait", "Retire", "quit", "1500", "max"];
const LETTERS: &str = "abfgimnpqrstuvwxyERSTWY123456 ";

/// Everything that has been done in the open game, and the player's cash.
type Books = Option<(Vec<Command>, Money)>;

fn books(driver: &Driver) -> Books {
    driver.app.session().map(|_| (driver.moves(), driver.me().cash))
}

fn keys() -> Vec<KeyCode> {
    let named = [ENTER, KeyCode::Esc, KeyCode::Backspace, KeyCode::Tab, KeyCode::Down];
    named.into_iter().chain(LETTERS.chars().map(KeyCode::Char)).collect()
}

fn prose(dice: &mut ChaCha8Rng) -> String {
    let lines = dice.random_range(1..6);
    let mut line =
        || [*WORDS.choose(dice).unwrap(), *["\r", "\n", "\r\r", " "].choose(dice).unwrap()].concat();
    (0..lines).map(|_| line()).collect()
}

/// What stands between the brackets around the cursor.
fn field_text(driver: &Driver) -> String {
    let symbol = |x| driver.buffer[(x, driver.cursor.y)].symbol();
    let start = (0..driver.cursor.x).rfind(|&x| symbol(x) == "[").unwrap() + 1;
    (start..80).map(symbol).take_while(|&symbol| symbol != "]").collect::<String>().trim().to_owned()
}

/// Leaves the screen as it found it, so that the tour can go on.
fn fumble(driver: &mut Driver, dice: &mut ChaCha8Rng) {
    let typed = driver.app.is_typing().then(|| field_text(driver));
    for _ in 0..3 {
        let any: String = (0..9).filter_map(|_| keys().choose(dice)?.as_char()).collect();
        driver
            .at_leisure(marked(&(any + "\r")))
            .at_leisure(marked(&prose(dice)))
            .at_leisure(burst(&prose(dice)));
        driver.press(alt(*keys().choose(dice).unwrap()));
    }
    driver.press(alt(ENTER));
    for key in keys().into_iter().map(KeyEvent::from) {
        if driver.app.effect_of(key) == Effect::Acts {
            // As if the key had gone down on the screen before.
            driver.press_unseen(key).keep_holding(
                key,
                dice.random_range(250..=660),
                dice.random_range(15..=90),
                4,
            );
        }
    }
    if let Some(typed) = typed {
        let retype =
            |driver: &mut Driver| _ = driver.keys("end").press(control('u')).at_leisure(marked(&typed));
        retype(driver);
        // Stepping away from a preset and back makes it a suggestion again.
        if field_text(driver.keys("→ ←")) != typed {
            retype(driver);
        }
    }
}

fn tour(mut meddle: impl FnMut(&mut Driver)) -> Vec<(String, Books)> {
    let mut stops = Vec::new();
    let mut visit = |name: &str, driver: &mut Driver| {
        meddle(driver);
        stops.push((name.to_owned(), books(driver)));
    };
    Tour { settings: settings(), game: new_game(), visit: &mut visit }.go();
    Tour { settings: settings(), game: short_career(&[]), visit: &mut visit }.go_through_a_career();
    stops
}

#[test]
fn a_tour_with_pastes_chords_and_every_key_held_does_only_the_moves_of_a_careful_one() {
    let careful = tour(|_| {});
    assert!(
        careful.len() > 50 && careful.iter().any(|(_, books)| books.as_ref().is_some_and(|b| b.0.len() > 3))
    );
    for seed in 0..2 {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let clumsy = tour(|driver| {
            fumble(driver, &mut dice);
            driver.holds_keys = Some((dice.random_range(250..=660), dice.random_range(15..=90)));
        });
        for (clumsy, careful) in clumsy.iter().zip(&careful) {
            assert_eq!(clumsy, careful, "seed {seed}");
        }
    }
}
