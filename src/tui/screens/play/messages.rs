//! What a player is told beside the day or the night: a warning, or what just happened.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::session::career::ring::Ringside;
use crate::session::{lessons, news};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome;
use crate::tui::day::Told;
use crate::tui::pane::Scene;
use crate::tui::ui::Ui;

/// The night has one row, at the foot of `area`: for a warning, else the outcome and who is awaited, else a lesson.
/// A longer message lies over what is above it.
pub fn draw_at_night(play: &Play, canvas: &mut Canvas, mut area: Rect, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = play.session.saving_trouble(text).map(|words| (words, theme.bad.bold()));
    let outcome =
        play.outcome.as_ref().map(|told| (told.news.line.clone(), theme.by_tone(told.news.tone).bold()));
    let lesson = || {
        if !lessons::is_new_to_career(&ui.settings, view) {
            return None;
        }
        let lesson = Ringside::of(view)?.lesson(view, text)?;
        Some((format!("→ {lesson}"), theme.accent))
    };
    let blind = || Some((play.session.blind_refit(text)?, theme.accent));
    let awaited = play.session.awaited(text).map(|awaited| match &outcome {
        Some((told, _)) => (format!("{told} {awaited}"), theme.accent.bold()),
        None => (awaited, theme.accent.bold()),
    });
    let Some((message, style)) = warning.or(awaited).or(outcome).or_else(lesson).or_else(blind) else {
        return;
    };
    let lines = wrap(&message, area.padded(1).width, style);
    canvas.message(&mut area, lines);
}

/// Cuts their room off `area`: a row for who is awaited and one for the latest news, and on a wide screen a column.
pub fn draw_to_a_watcher(play: &Play, canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    let Scene { view, text, theme, steps, .. } = scene;
    let awaited = play.session.saving_trouble(text).or_else(|| play.session.awaited(text));
    canvas.put(area.cut_bottom(1).padded(1), Line::styled(awaited.unwrap_or_default(), theme.accent.bold()));
    let row = area.cut_bottom(1).padded(1);
    if let Some(news) = news::feed(news::recent(steps, view), view, text).next() {
        canvas.put(row, Line::styled(news.line, theme.by_tone(news.tone)));
    }
    chrome::draw_side_news(canvas, area, scene);
}

pub fn by_day<'a>(play: &'a Play, ui: &Ui) -> Told<'a> {
    Told {
        warning: play.session.saving_trouble(&ui.text),
        awaited: play.session.awaited(&ui.text),
        outcome: play.outcome.as_ref().map(|outcome| &outcome.news),
        fresh: play.session.steps_in(&play.fresh),
    }
}
