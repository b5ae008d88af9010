//! A title looks like more than a semi-final, and a Career like more again.

use super::scenes::{frames, in_motion};
use super::*;
use crate::game::tests::ladder::{arranged_career, finish_season};

/// The frames of the last round of the player's next match at this stage, which they win.
fn last_round_of(stage: Stage, game: &mut Game) -> Vec<String> {
    while !(game.current_view().decision() == Decision::Match
        && game.current_view().division().unwrap().stage == stage)
    {
        game.play(&game.current_view().move_on()).unwrap();
    }
    let mut driver = in_motion(game.clone());
    loop {
        let frames = frames(driver.keys("z enter"));
        if driver.has("You beat") {
            return frames;
        }
    }
}

#[test]
fn each_honour_has_a_longer_scene_and_words_of_its_own() {
    let mut game = arranged_career(true);
    let [semi_final, title] = [Stage::SemiFinals, Stage::Final].map(|stage| last_round_of(stage, &mut game));
    for _ in 0..2 {
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
    }
    let career = last_round_of(Stage::Final, &mut game);

    let cheering = |frames: &[String]| {
        ["The title is yours!", "with it the Career!"]
            .map(|words| frames.iter().filter(|frame| frame.contains(words)).count())
    };
    let ([of_title, _], [_, of_career]) = (cheering(&title), cheering(&career));
    assert_eq!(
        [&semi_final, &title, &career].map(|frames| cheering(frames)),
        [[0, 0], [of_title, 0], [0, of_career]]
    );
    assert!(0 < of_title && of_title < of_career);
}

#[test]
fn each_cheer_can_be_written_in_large_letters() {
    use strum::VariantArray;
    for &language in Language::VARIANTS {
        let driver = Driver::with(Settings { language: Some(language), ..settings() }, None);
        for is_a_career in [false, true] {
            let area = ratatui::layout::Rect::new(0, 0, 80, 5);
            let mut buffer = ratatui::buffer::Buffer::empty(area);
            let mut canvas = crate::tui::canvas::Canvas::new(&mut buffer, &driver.app.ui);
            let cheer = say!(driver.text(), "ring-cheer", career = is_a_career);
            crate::tui::widgets::digits::draw_large(&mut canvas, area, &cheer, driver.app.ui.theme.gold, 2);
            assert!(buffer.content[4 * 80..].iter().any(|cell| cell.symbol() == "█"), "{cheer}");
        }
    }
}
