//! What the weapons and gadgets of some robots do.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::builds::{armed_name, gadgets_explained, triangle};
use crate::domain::robots::Robot;
use crate::text::say;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::reader::Reader;
use crate::tui::widgets::table::List;

const WIDTH: u16 = 74;

pub struct Guide {
    robots: Vec<Robot>,
    reader: Reader,
}

impl Guide {
    pub fn to<'a>(robots: impl IntoIterator<Item = &'a Robot>) -> Self {
        Self { robots: robots.into_iter().cloned().collect(), reader: Reader::default() }
    }
}

impl Pane for Guide {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some(career) = view.career() else { return };
        let mut lines = wrap(&triangle(career, text), WIDTH, theme.accent);
        for robot in &self.robots {
            lines.extend([Line::default(), Line::styled(armed_name(robot, text), theme.strong)]);
            lines.extend(gadgets_explained(robot, WIDTH, scene));
        }
        let size = (WIDTH, (lines.len() as u16).min(area.height.saturating_sub(4)));
        let inside =
            canvas.dialog(area, size, &say!(text, "title-weapons-and-gadgets"), &self.shortcuts(scene));
        self.reader.draw(canvas, inside, lines);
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
