//! What must hold of every stop on the tour.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Color;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::career::tour::short_career;
use super::tour::Tour;
use super::*;
use crate::domain::ids::printable;
use crate::game::tests::exhibition::drafted;
use crate::game::tests::ladder::arranged_career;
use crate::store::Home;
use crate::store::settings::ThemeName;
use crate::tui::canvas::Canvas;

fn tour(settings: Settings, mut visit: impl FnMut(&str, &mut Driver)) {
    Tour { settings: settings.clone(), game: new_game(), visit: &mut visit }.go();
    Tour { settings: settings.clone(), game: short_career(&[]), visit: &mut visit }.go_through_a_career();
    Tour { settings: settings.clone(), game: arranged_career(true), visit: &mut visit }
        .go_through_a_history();
    Tour { settings, game: drafted(2), visit: &mut visit }.go_among_friends();
}

/// The screen without today's date or the temporary folder.
fn timeless(driver: &mut Driver) -> String {
    let home = std::mem::replace(&mut driver.app.ui.surroundings.home, Home::at("home"));
    // A save is dated by the disk's clock.
    let dates = [today(), Clock::new(std::time::SystemTime::now).today()];
    let undated =
        dates.iter().fold(driver.draw().screen(), |screen, date| screen.replace(date.as_str(), "YYYY-MM-DD"));
    driver.app.ui.surroundings.home = home;
    undated.replace("home\\", "home/")
}

/// Only Classic's, since a Career's change with every tuning of its rules.
/// To remake them: `INSTA_UPDATE=always cargo test --lib snapshot`.
#[test]
fn every_screen_of_classic_matches_its_snapshot() {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        let mut visit = |name: &str, driver: &mut Driver| insta::assert_snapshot!(name, timeless(driver));
        Tour { settings: settings(), game: new_game(), visit: &mut visit }.go();
    });
}

/// The town's signs, which stand beside its buildings, cut a long name short. A stop's details have it whole.
fn is_a_row_of_signs(row: &str, name: &str, screen: &str) -> bool {
    // The details and Help lie over the map's streets, and leave some of its signs in sight.
    let is_beside_help =
        name == "career-help" && row.split('│').nth(1).is_some_and(|page| !page.contains('…'));
    (screen.contains("├──") || name == "career-details" || is_beside_help) && row.contains(['█', '▀', '▄'])
}

#[test]
fn nothing_is_clipped_in_either_language() {
    let mut clipped = Vec::new();
    for &language in Language::VARIANTS {
        tour(in_language(language), |name, driver| {
            for (width, height) in [(140, 40), (80, 24)] {
                let screen = timeless(driver.resize(width, height));
                let rows =
                    screen.lines().filter(|row| row.contains('…') && !is_a_row_of_signs(row, name, &screen));
                clipped.extend(rows.map(|row| format!("{name}, {language:?}, {width}×{height}:\n{row}")));
            }
        });
    }
    assert!(clipped.is_empty(), "{}", clipped.join("\n"));
}

const ODD_NAMES: &str = r#"
    robots.names = ["鉄人二十八号", "🤖👩‍👩‍👧🇪🇸❤️", "\u001b[2J\u0007\r\nx", "e\u0301\u200b\u202eabc", "鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼鋼"]
    rivals.cast = [{ name = "龍\u001b]0;x\u0007王", style = "dealer" }, { name = "🎲\t🎲", style = "gambler" }]
    rivals.teams = ["火花", "\u009b31m⚙️"]
"#;

fn game_with_odd_names() -> Game {
    let rules = Rules::layered([ODD_NAMES.parse().unwrap()]).unwrap();
    Game::new("種\x1b[H".parse().unwrap(), "愛\x1b[31m🦾".parse().unwrap(), rules)
}

#[track_caller]
fn assert_printable(buffer: &Buffer, name: &str) {
    for (place, cell) in buffer.content.iter().enumerate().filter(|(_, cell)| cell.symbol() != " ") {
        let symbol = cell.symbol();
        assert!(symbol.chars().all(|one| printable(one) == one), "{name}, {}: {symbol:?}", buffer.area);
        let is_last = (place + 1) % usize::from(buffer.area.width) == 0;
        assert!(!is_last || symbol.width() <= 1, "{name}, {}: {symbol} is cut in half", buffer.area);
    }
}

fn drawing_at(sizes: impl Iterator<Item = (u16, u16)> + Clone) -> impl FnMut(&str, &mut Driver) {
    move |name: &str, driver: &mut Driver| {
        for (width, height) in sizes.clone() {
            // The screens themselves, also where the player would see only a notice.
            let area = Rect::new(0, 0, width, height);
            let mut buffer = Buffer::empty(area);
            driver.app.draw_screens(&mut Canvas::new(&mut buffer, &driver.app.ui), area);
            assert_printable(&buffer, name);
        }
    }
}

fn draws_at(sizes: impl Iterator<Item = (u16, u16)> + Clone) {
    Tour { settings: settings(), game: game_with_odd_names(), visit: &mut drawing_at(sizes) }.go();
}

fn grid(
    widths: std::ops::Range<u16>,
    heights: std::ops::Range<u16>,
) -> impl Iterator<Item = (u16, u16)> + Clone {
    widths.flat_map(move |width| heights.clone().map(move |height| (width, height)))
}

#[test]
fn every_screen_draws_odd_names_at_every_narrow_size() {
    draws_at(grid(0..48, 0..26));
}

#[test]
fn every_screen_draws_odd_names_at_every_size_up_to_the_usual() {
    draws_at(grid(48..82, 0..26));
}

#[test]
fn every_screen_draws_odd_names_at_large_and_lopsided_sizes() {
    let widths = [0, 1, 80, 99, 100, 118, 123, 124, 132, 141, 400];
    draws_at(
        widths
            .into_iter()
            .flat_map(|width| [0, 1, 24, 31, 33, 34, 35, 41, 120].map(|height| (width, height))),
    );
}

/// Fewer sizes than Classic's, since its tour is long.
#[test]
fn every_screen_of_a_career_draws_odd_names_at_odd_sizes() {
    let sizes =
        [(0, 0), (1, 1), (9, 24), (80, 3), (31, 9), (47, 15), (79, 23), (100, 33), (124, 35), (400, 120)];
    let visit = &mut drawing_at(sizes.into_iter());
    Tour { settings: settings(), game: short_career(&[ODD_NAMES]), visit: &mut *visit }.go_through_a_career();
    Tour { settings: settings(), game: arranged_career(true), visit: &mut *visit }.go_through_a_history();
    Tour { settings: settings(), game: drafted(2), visit }.go_among_friends();
}

#[test]
fn below_80_by_24_there_is_only_a_notice_and_only_quitting_works() {
    let mut driver = Driver::playing(game_with_odd_names());
    let before = driver.keys("b 12").screen();
    for (width, height) in grid(0..82, 0..26) {
        assert_printable(&driver.resize(width, height).buffer, "the notice");
        assert_eq!(driver.app.hits.is_empty(), width < 80 || height < 24);
    }
    driver.resize(79, 24).keys("3 enter enter").shows("80×24 79×24");
    assert_eq!(driver.resize(80, 24).screen(), before);
    assert!(driver.keys("esc").resize(80, 23).keys("q").app.is_done());
}

fn every_cell(settings: Settings, holds: impl Fn(&Cell) -> bool) {
    tour(settings, |name, driver| {
        for (width, height) in [(140, 40), (80, 24)] {
            let odd = driver.resize(width, height).buffer.content.iter().find(|cell| !holds(cell));
            assert_eq!(odd, None, "{name}");
        }
    });
}

#[test]
fn ascii_mode_has_a_stand_in_for_everything_that_the_game_draws() {
    let mut missing = std::collections::BTreeSet::new();
    for &language in Language::VARIANTS {
        tour(in_language(language), |name, driver| {
            let unicode = driver.resize(140, 40).buffer.clone();
            driver.app.ui.settings.ascii = true;
            for (ascii, unicode) in driver.draw().buffer.content.iter().zip(&unicode.content) {
                let (ascii, unicode) = (ascii.symbol(), unicode.symbol());
                assert!(ascii.is_ascii(), "{name}: {unicode}");
                missing.extend((ascii == "?" && !"?¿".contains(unicode)).then(|| unicode.to_owned()));
            }
            driver.app.ui.settings.ascii = false;
            driver.resize(80, 24);
        });
    }
    assert!(missing.is_empty(), "{missing:?}");
    assert!(
        Driver::with(Settings { ascii: true, ..settings() }, Some(game_with_odd_names())).screen().is_ascii()
    );
}

#[test]
fn the_theme_none_has_no_colour() {
    let colourless = Settings { theme: Some(ThemeName::None), ..settings() };
    every_cell(colourless, |cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
}

#[test]
fn each_theme_paints_its_own_paper_hides_no_text_and_keeps_to_sixteen_colours_if_asked() {
    for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
        for sixteen in [true, false] {
            let is_allowed = |colour| match colour {
                Color::Reset | Color::Rgb(..) => false,
                Color::Indexed(_) => !sixteen,
                _ => true,
            };
            every_cell(
                Settings { theme: Some(theme), sixteen_colours: Some(sixteen), ..settings() },
                |cell| {
                    let is_hidden = cell.fg == cell.bg && cell.symbol().starts_with(char::is_alphanumeric);
                    is_allowed(cell.fg) && is_allowed(cell.bg) && !is_hidden
                },
            );
        }
    }
}
