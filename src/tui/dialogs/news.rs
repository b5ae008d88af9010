//! The news in full.

use ratatui::layout::Rect;

use crate::session::news;
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::chrome::news_lines;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::reader::Reader;
use crate::tui::widgets::table::List;

#[derive(Default)]
pub struct NewsFeed {
    reader: Reader,
}

const MOST_NEWS: usize = 300;

impl Pane for NewsFeed {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let inside = canvas.dialog(
            area,
            (74, area.height.saturating_sub(4)),
            &say!(scene.text, "title-news"),
            &self.shortcuts(scene),
        );
        let news = news::feed(scene.steps, &scene.view, scene.text).take(MOST_NEWS);
        self.reader.draw(
            canvas,
            inside,
            news.flat_map(|news| news_lines(&news, inside.width, scene)).collect(),
        );
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        [Action::Back.called("back"), Action::News.silent(), Action::Confirm.silent()]
            .into_iter()
            .chain(List::moves())
            .collect()
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        self.reader.handle(input);
        if matches!(input, Input::Act(Action::Back | Action::News | Action::Confirm)) {
            Intent::Close
        } else {
            Intent::Stay
        }
    }
}
