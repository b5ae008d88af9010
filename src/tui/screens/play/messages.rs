//! The rows under the tabs: the ticker, the latest news, a hint, and what just happened.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::domain::time::Tick;
use crate::session::career::ring::Ringside;
use crate::session::lessons;
use crate::session::news::{self, News};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::tabs::{Tab, luck};
use crate::tui::ui::Ui;

const FRESH_TICKS: u32 = 2;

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

/// Rows go first to a warning, then to the outcome, a fresh headline, a hint, the ticker, and old news.
pub fn draw(play: &Play, canvas: &mut Canvas, mut area: Rect, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = match play.session.is_saving_in_trouble() {
        true => Some(say!(text, "save-failing")),
        false => (view.is_stranded() && !view.is_over())
            .then(|| say!(text, "stranded-hint", key = ui.keys.name(Action::Retire, text))),
    };
    if let Some(warning) = warning {
        canvas.put(area.cut_bottom(1), Line::styled(warning, theme.bad.bold()));
    }
    if let Some(outcome) = play.outcome.as_ref().map(|outcome| &outcome.news) {
        let lines = wrap(&outcome.line, area.width, theme.by_tone(outcome.tone).bold());
        canvas.lines(&mut area.cut_bottom(lines.len() as u16), lines);
    }
    let draw_news = |canvas: &mut Canvas, row: Rect, news: News| {
        canvas.put(row, Line::styled(news.line, theme.by_tone(news.tone)));
        canvas.hit(row, Input::Act(Action::News));
    };
    let headline = news::headlines(play.session.steps_in(&play.fresh), view, text).next();
    // After a long wait, a headline from its start is no longer news.
    let headline =
        headline.filter(|news| view.now() - news.at <= view.rules().clock.time_of(Tick(FRESH_TICKS)));
    let had_headline = headline.is_some();
    if let Some(headline) = headline {
        let row = area.cut_bottom(1);
        canvas.spotlight = Some(row);
        draw_news(canvas, row, News { line: format!("★ {}", headline.line), ..headline });
    }
    if let Some(aside) = (play.layout.hint)(&play.tabs, scene, ui)
        .map(|hint| format!("→ {hint}"))
        .or_else(|| luck::ghost_gap(scene))
    {
        canvas.put(area.cut_bottom(1), Line::styled(aside, theme.accent));
    }
    if play.tabs.current != Tab::Market {
        (play.layout.draw_ticker)(canvas, &mut area, scene);
    }
    let recent = news::recent(scene.steps, view);
    for (row, news) in area.rows().rev().zip(news::around(recent, view, text).filter(|_| !had_headline)) {
        draw_news(canvas, row, news);
    }
}
