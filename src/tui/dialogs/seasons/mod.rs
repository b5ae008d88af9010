//! How a Career's season opens, and how the Career ends.

mod finale;
pub mod stairs;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

pub use finale::CareerEnding;

use crate::domain::ids::Tier;
use crate::session::career::seasons::Opening;
use crate::session::career::story::Chapter;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};

const WIDTH: u16 = 74;
/// The dialog's frame and the header.
const SURROUNDINGS: u16 = 3;

pub fn chapter_lines(chapter: &Chapter, title: Style, scene: &Scene) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(chapter.title.clone(), title.bold())];
    lines.extend(wrap(&chapter.words, WIDTH, scene.theme.base));
    lines
}

/// A dialog with nothing but the header behind it, since what lies there is of another season or moment.
fn page(canvas: &mut Canvas, area: Rect, height: u16, title: &str, shortcuts: &[Shortcut]) -> Rect {
    let mut below_the_header = area;
    below_the_header.cut_top(1);
    canvas.clear(below_the_header);
    canvas.dialog(below_the_header, (WIDTH, height), title, shortcuts)
}

/// Paragraphs under the ladder, with the player on this step. The gaps between them give way first, and then the ladder.
fn draw_page(
    canvas: &mut Canvas,
    area: Rect,
    (title, shortcuts): (&str, &[Shortcut]),
    step: Tier,
    paragraphs: Vec<Vec<Line<'static>>>,
    scene: &Scene,
) {
    let picture = stairs::height(step, scene) + 1;
    let fits = |lines: &[Line]| picture + lines.len() as u16 + SURROUNDINGS <= area.height;
    let spaced = paragraphs.join(&Line::default());
    let lines = if fits(&spaced) { spaced } else { paragraphs.concat() };
    let picture = if fits(&lines) { picture } else { 0 };
    let mut inside = page(canvas, area, picture + lines.len() as u16, title, shortcuts);
    if picture > 0 {
        stairs::draw(canvas, inside.cut_top(picture).cut_top(picture - 1), step, scene);
    }
    canvas.lines(&mut inside, lines);
}

pub struct SeasonOpening(pub Opening);

impl Pane for SeasonOpening {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let (Opening { title, twist, chapters, .. }, theme) = (&self.0, scene.theme);
        let twist = twist.iter().map(|twist| chapter_lines(twist, theme.gold, scene));
        let others = chapters.iter().map(|chapter| chapter_lines(chapter, theme.accent, scene));
        let step = scene.view.progress().map_or(Tier(1), |progress| progress.tier);
        draw_page(canvas, area, (title, &self.shortcuts(scene)), step, twist.chain(others).collect(), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Confirm.called("continue"), Action::Back.silent()]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        match input {
            Input::Act(Action::Confirm | Action::Back) => Intent::Close,
            _ => Intent::Stay,
        }
    }
}
