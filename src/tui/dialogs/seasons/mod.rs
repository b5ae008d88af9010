//! How a Career's season opens, and how the Career ends.

mod finale;
pub mod stairs;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub use finale::CareerEnding;

use crate::domain::ids::Tier;
use crate::session::career::seasons::Opening;
use crate::session::career::story::Chapter;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::reader::Reader;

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

/// A title and its words as one paragraph, to save a row.
fn run_in(chapter: &Chapter, title: Style, scene: &Scene) -> Vec<Line<'static>> {
    let heading = format!("{}.", chapter.title);
    let mut lines = wrap(&format!("{heading} {}", chapter.words), WIDTH, scene.theme.base);
    if let Some(rest) = lines[0].to_string().strip_prefix(&heading) {
        lines[0] = Line::from(vec![Span::styled(heading, title.bold()), Span::raw(rest.to_owned())]);
    }
    lines
}

pub struct SeasonOpening {
    opening: Opening,
    reader: Reader,
}

impl SeasonOpening {
    pub fn new(opening: Opening) -> Self {
        Self { opening, reader: Reader::default() }
    }
}

impl Pane for SeasonOpening {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let (Opening { title, twist, chapters, .. }, theme) = (&self.opening, scene.theme);
        let all = || {
            twist.iter().map(|one| (one, theme.gold)).chain(chapters.iter().map(|one| (one, theme.accent)))
        };
        let step = scene.view.progress().map_or(Tier(1), |progress| progress.tier);
        let (shortcuts, room) = (self.shortcuts(scene), area.height.saturating_sub(SURROUNDINGS));
        let mut paragraphs =
            Vec::from_iter(all().map(|(chapter, style)| chapter_lines(chapter, style, scene)));
        if paragraphs.concat().len() as u16 + stairs::height(step, scene) >= room {
            paragraphs = all().map(|(chapter, style)| run_in(chapter, style, scene)).collect();
        }
        let place = |canvas: &mut Canvas, rows| page(canvas, area, rows, title, &shortcuts);
        if paragraphs.concat().len() <= room.into() {
            stairs::draw_over(canvas, step, &paragraphs, room, place, scene);
        } else {
            let inside = place(canvas, room);
            self.reader.draw(canvas, inside, paragraphs.concat());
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        use Action::*;
        vec![
            Confirm.called("continue"),
            Back.silent(),
            Up.silent(),
            Down.silent(),
            PageUp.silent(),
            PageDown.silent(),
        ]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        self.reader.handle(input);
        match input {
            Input::Act(Action::Confirm | Action::Back) => Intent::Close,
            _ => Intent::Stay,
        }
    }
}
