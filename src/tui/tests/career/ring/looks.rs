//! What must hold of every picture of a match.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::*;
use crate::tui::canvas::Canvas;

/// Visits each pick of a match, one in `stride` of the frames of its scenes, and its report.
fn play_through(settings: Settings, game: &Game, stride: usize, mut visit: impl FnMut(&mut Driver)) {
    let mut driver = Driver::with(Settings { motion: true, ..settings }, Some(game.clone()));
    while driver.view().decision() == Decision::Match {
        visit(&mut driver);
        visit(driver.keys("↓ →"));
        driver.keys("enter");
        while driver.has_shortcut("skip-scene") {
            visit(driver.draw());
            for _ in 0..stride {
                driver.app.wake_at().into_iter().for_each(|when| driver.app.wake(when));
            }
        }
        // Spends the key that would be taken for a late skip.
        driver.keys("z");
    }
    visit(&mut driver);
}

#[test]
fn nothing_is_clipped_or_without_an_ascii_stand_in_in_either_language() {
    let game = career_at(Decision::Match, 5);
    for &language in Language::VARIANTS {
        for game in [&game, &first_night("LL WLW LWL WW WW")] {
            play_through(Settings { language: Some(language), ..settings() }, game, 30, |driver| {
                for (width, height) in [(140, 40), (80, 24)] {
                    let screen = driver.resize(width, height).screen();
                    assert!(!screen.contains('…'), "{screen}");
                }
                let questions = driver.screen().matches(['?', '¿']).count();
                driver.app.ui.settings.ascii = true;
                let ascii = driver.draw().screen();
                assert!(ascii.is_ascii() && ascii.matches('?').count() == questions, "{ascii}");
                driver.app.ui.settings.ascii = false;
            });
        }
    }
}

#[test]
fn a_match_draws_at_any_size() {
    let sizes =
        [(0, 0), (1, 1), (5, 40), (30, 9), (400, 3), (79, 23), (100, 30), (121, 36), (133, 33), (220, 70)];
    play_through(settings(), &first_night("LL WLW LWL WW WW"), 25, |driver| {
        for (width, height) in sizes {
            let area = Rect::new(0, 0, width, height);
            let mut buffer = Buffer::empty(area);
            driver.app.draw_screens(&mut Canvas::new(&mut buffer, &driver.app.ui), area);
            let shown: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
            assert!(width < 79 || height < 23 || shown.contains("Night 1"), "{area}");
        }
    });
}
