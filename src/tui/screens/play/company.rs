//! What a table among others adds to the screen: the time that is left, and a watcher's header and keys.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Play;
use crate::session::company::watchers_heading;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::Header;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Scene};
use crate::tui::ui::Ui;

/// A header that gives up its right end to the time that is left.
struct Timed {
    header: Box<dyn Header>,
    time: String,
    is_pressing: bool,
}

impl Header for Timed {
    fn draw(&self, canvas: &mut Canvas, mut row: Rect) {
        let style = if self.is_pressing { canvas.theme.bad } else { canvas.theme.accent }.bold().reversed();
        // It keeps its width as it counts down, or the whole row would shift.
        let end = row.cut_right(self.time.width().max("120s".len()) as u16);
        canvas.tint(end, style);
        canvas.put_right(end, Line::styled(&*self.time, style));
        self.header.draw(canvas, row);
    }

    fn goals(&self) -> &[String] {
        self.header.goals()
    }
}

struct Watching(String);

impl Header for Watching {
    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        canvas.tint(row, canvas.theme.bar);
        canvas.put(row.padded(1), Line::styled(&*self.0, canvas.theme.strong));
    }
}

/// Whether it leads only to what is public: not to a move, nor to a page of one's own robots.
fn is_for_a_watcher(action: Action) -> bool {
    use Action::*;
    let pages = [Yard, Market, Tournaments, Standings, Town, Division, Rules, Back];
    pages.contains(&action) || [Up, Down, Left, Right, Next, Previous, Sort, Reverse].contains(&action)
}

impl Play {
    /// It has the game's own time. What the live clock has counted is not spent until it makes a tick.
    pub(super) fn header(&self, ui: &Ui) -> Box<dyn Header> {
        let view = self.session.view();
        let header = match self.session.is_watching() {
            true => Box::new(Watching(watchers_heading(&view, &ui.text))),
            false => (self.layout.header)(&view, view.now(), &ui.text),
        };
        match self.session.time_left(Instant::now()) {
            Some(left) => {
                Box::new(Timed { header, time: left.in_brief(&ui.text), is_pressing: left.is_pressing() })
            }
            None => header,
        }
    }

    pub(super) fn is_watching_the_day(&self) -> bool {
        self.session.is_watching() && self.night.is_none() && self.dialogs.is_empty()
    }

    pub(super) fn watchers_shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        self.day.shortcuts(scene).into_iter().filter(|shortcut| is_for_a_watcher(shortcut.action)).collect()
    }
}

/// What a watcher's input comes to on a page of the day, which would take it for a player's.
pub fn as_a_watcher(input: Input, handle: impl FnOnce() -> Intent) -> Intent {
    if matches!(input, Input::Act(action) if !is_for_a_watcher(action)) {
        return Intent::Stay;
    }
    let intent = handle();
    if input == Input::Act(Action::Rules) { intent } else { Intent::Stay }
}
