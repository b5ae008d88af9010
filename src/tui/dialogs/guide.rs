//! A page that says what some weapons and gadgets do.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::reader::Reader;
use crate::tui::widgets::table::List;

pub struct Guide {
    title: String,
    width: u16,
    lines: Vec<Line<'static>>,
    reader: Reader,
}

impl Guide {
    pub fn new(title: String, width: u16, lines: Vec<Line<'static>>) -> Self {
        Self { title, width, lines, reader: Reader::default() }
    }
}

impl Pane for Guide {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let height = (self.lines.len() as u16).min(area.height.saturating_sub(4));
        let inside = canvas.dialog(area, (self.width, height), &self.title, &self.shortcuts(scene));
        self.reader.draw(canvas, inside, self.lines.clone());
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let closing = [Action::Back.called("back"), Action::Rules.silent(), Action::Confirm.silent()];
        closing.into_iter().chain(List::moves()).collect()
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        self.reader.handle(input);
        let closes = matches!(input, Input::Act(Action::Back | Action::Rules | Action::Confirm));
        if closes { Intent::Close } else { Intent::Stay }
    }
}
