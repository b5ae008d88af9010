//! The rows under the tabs: the ticker, the latest news, a hint, and what just happened.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Tab, Tabs, hints, luck};
use crate::domain::time::Tick;
use crate::session::news::{self, News};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome;
use crate::tui::day::Told;
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::ui::Ui;

const FRESH_TICKS: u32 = 2;

/// Rows go first to a warning, then to who is awaited, the outcome, a fresh headline, a hint, the ticker, and old news.
pub fn draw(tabs: &Tabs, canvas: &mut Canvas, mut area: Rect, told: &Told, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = told.warning.clone().or_else(|| {
        (view.is_stranded() && !view.is_over()).then(|| match view.is_standing_town() {
            true => say!(text, "stranded-in-town"),
            false => say!(text, "stranded-hint", key = ui.keys.name(Action::Retire, text)),
        })
    });
    if let Some(warning) = warning {
        canvas.put(area.cut_bottom(1), Line::styled(warning, theme.bad.bold()));
    }
    if let Some(awaited) = &told.awaited {
        canvas.put(area.cut_bottom(1), Line::styled(awaited, theme.accent.bold()));
    }
    if let Some(outcome) = told.outcome {
        let lines = wrap(&outcome.line, area.width, theme.by_tone(outcome.tone).bold());
        canvas.lines(&mut area.cut_bottom(lines.len() as u16), lines);
    }
    let draw_news = |canvas: &mut Canvas, row: Rect, news: News| {
        canvas.put(row, Line::styled(news.line, theme.by_tone(news.tone)));
        canvas.hit(row, Input::Act(Action::News));
    };
    let headline = news::headlines(told.fresh, view, text).next();
    // After a long wait, a headline from its start is no longer news.
    let headline =
        headline.filter(|news| view.now() - news.at <= view.rules().clock.time_of(Tick(FRESH_TICKS)));
    let had_headline = headline.is_some();
    if let Some(headline) = headline {
        let row = area.cut_bottom(1);
        canvas.spotlight = Some(row);
        draw_news(canvas, row, News { line: format!("★ {}", headline.line), ..headline });
    }
    if let Some(aside) =
        hints::hint(tabs, scene, ui).map(|hint| format!("→ {hint}")).or_else(|| luck::ghost_gap(scene))
    {
        canvas.put(area.cut_bottom(1), Line::styled(aside, theme.accent));
    }
    if tabs.current != Tab::Market {
        chrome::draw_ticker(canvas, &mut area, scene);
    }
    let recent = news::recent(scene.steps, view);
    for (row, news) in area.rows().rev().zip(news::around(recent, view, text).filter(|_| !had_headline)) {
        draw_news(canvas, row, news);
    }
}
