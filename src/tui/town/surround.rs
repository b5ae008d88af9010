//! What lies around the map and a stop: the player's robots, the messages, and on a wide screen a side panel.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::building::Size;
use super::plan::Plan;
use super::stable;
use crate::session::career::town::Hint;
use crate::session::news;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::day::Told;
use crate::tui::pane::Scene;

/// The least and the most columns of the side panel.
const SIDE: (u16, u16) = (38, 56);
/// The small map alone.
const LEAST_ROWS: u16 = 16;
/// The least rows of the side panel.
const TALL: u16 = 28;
/// They leave the rest of the screen something to show.
const MOST_MESSAGE_ROWS: usize = 4;

/// The most pressing first.
#[derive(Default)]
pub struct Messages(Vec<(String, Style)>);

impl Messages {
    pub fn of(told: &Told, hint: Option<Hint>, scene: &Scene) -> Self {
        let Scene { view, text, theme, .. } = scene;
        let has_coins = !view.me().wallet.is_empty();
        let headline = news::headlines(told.fresh, view, text).next().filter(|_| has_coins);
        let messages = [
            told.warning.clone().map(|warning| (warning, theme.bad.bold())),
            told.awaited.clone().map(|awaited| (awaited, theme.accent.bold())),
            told.outcome.map(|news| (news.line.clone(), theme.by_tone(news.tone).bold())),
            hint.map(|hint| (format!("→ {}", hint.words(text)), theme.accent)),
            headline.map(|news| (format!("★ {}", news.line), theme.gold)),
        ];
        Self(messages.into_iter().flatten().collect())
    }

    /// Cuts their rows off the bottom of `area`. The first is always told whole.
    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let mut lines: Vec<Line> = Vec::new();
        for (words, style) in &self.0 {
            let more = wrap(words, area.padded(1).width, *style);
            if lines.is_empty() || lines.len() + more.len() <= MOST_MESSAGE_ROWS {
                lines.extend(more);
            }
        }
        canvas.message(area, lines);
    }
}

/// Draws the player's robots, cuts their room off `area`, and gives what is left of a side panel.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) -> Option<Rect> {
    if scene.view.is_a_watchers() {
        return None;
    }
    let spare = area.width.saturating_sub(Plan::least_width(Size::Large) + 2);
    if spare < SIDE.0 || area.height < TALL {
        if area.height > LEAST_ROWS {
            stable::draw_strip(canvas, area.cut_top(1), scene);
        }
        return None;
    }
    let mut side = area.cut_right(spare.min(SIDE.1));
    stable::draw_teams(canvas, &mut side, scene);
    Some(side)
}
