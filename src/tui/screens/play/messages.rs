//! What a player is told beside the day or the night: a warning, or what just happened.

use ratatui::layout::Rect;

use super::Play;
use crate::session::career::ring::Ringside;
use crate::session::lessons;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::day::Told;
use crate::tui::pane::Scene;
use crate::tui::ui::Ui;

/// The night has one row, at the foot of `area`: for a warning, else the outcome, else a lesson.
/// A longer message lies over what is above it.
pub fn draw_at_night(play: &Play, canvas: &mut Canvas, mut area: Rect, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = play.session.is_saving_in_trouble().then(|| (say!(text, "save-failing"), theme.bad.bold()));
    let outcome =
        play.outcome.as_ref().map(|told| (told.news.line.clone(), theme.by_tone(told.news.tone).bold()));
    let lesson = || {
        let lesson = Ringside::of(view)
            .filter(|_| lessons::is_new_to_career(&ui.settings, view))?
            .lesson(view, text)?;
        Some((format!("→ {lesson}"), theme.accent))
    };
    let Some((message, style)) = warning.or(outcome).or_else(lesson) else { return };
    let lines = wrap(&message, area.padded(1).width, style);
    let strip = area.cut_bottom(lines.len() as u16);
    canvas.clear(strip);
    canvas.lines(&mut strip.padded(1), lines);
}

pub fn by_day<'a>(play: &'a Play, ui: &Ui) -> Told<'a> {
    Told {
        warning: play.session.is_saving_in_trouble().then(|| say!(ui.text, "save-failing")),
        outcome: play.outcome.as_ref().map(|outcome| &outcome.news),
        fresh: play.session.steps_in(&play.fresh),
    }
}
