//! A Career's history: its seasons, rivals, robots and perks, and the collection.

mod honours;
mod perks;
mod rivals;
mod robots;
mod seasons;

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Flow, ReplayScreen, Screen, collection};
use crate::domain::rules::Rules;
use crate::domain::view::View;
use crate::game::Game;
use crate::session::career::collection::{Collection, Part};
use crate::session::career::history;
use crate::store::finds::Finds;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{Handled, List, Table};
use crate::tui::widgets::turn;

const MOST_WIDTH: u16 = 140;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Seasons,
    Rivals,
    Robots,
    Perks,
    Collection(Part),
}

const PAGES: [Page; 7] = [
    Page::Seasons,
    Page::Rivals,
    Page::Robots,
    Page::Perks,
    Page::Collection(Part::Gadgets),
    Page::Collection(Part::Recipes),
    Page::Collection(Part::Feats),
];

impl Page {
    fn place(self) -> usize {
        PAGES.iter().position(|&page| page == self).unwrap_or(0)
    }

    fn title(self, text: &Text) -> String {
        match self {
            Self::Seasons => say!(text, "page-seasons"),
            Self::Rivals => say!(text, "page-rivals"),
            Self::Robots => say!(text, "page-robots"),
            Self::Perks => say!(text, "page-perks"),
            Self::Collection(part) => part.title(text),
        }
    }
}

pub struct HistoryScreen {
    game: Game,
    finds: Finds,
    page: Page,
    /// One for each page.
    lists: [List; PAGES.len()],
}

impl HistoryScreen {
    pub fn new(game: Game, ui: &mut Ui) -> Self {
        let mut lists: [List; PAGES.len()] = Default::default();
        lists[Page::Seasons.place()].select(game.season().0);
        Self { game, finds: collection::load(ui), page: Page::Seasons, lists }
    }

    fn view(&self) -> View<'_> {
        self.game.host_view()
    }

    /// Those that have something on them, and the place of the one on show.
    fn pages(&self) -> (Vec<Page>, usize) {
        let has_perks = !self.view().me().stable.perks.is_empty();
        let pages = Vec::from_iter(PAGES.into_iter().filter(|&page| has_perks || page != Page::Perks));
        let place = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        (pages, place)
    }

    fn list(&self) -> &List {
        &self.lists[self.page.place()]
    }

    fn table(&self, ui: &Ui) -> Option<Table> {
        let view = self.view();
        Some(match self.page {
            Page::Seasons => seasons::table(&history::seasons(&view), &ui.text, &ui.theme),
            Page::Rivals => rivals::table(&view, &ui.text, &ui.theme),
            Page::Robots => robots::table(&view, &ui.text, &ui.theme),
            Page::Perks => perks::table(&view, &ui.text),
            Page::Collection(part) => {
                collection::table(part, &Collection::new(view.career()?, &self.finds), &ui.text, &ui.theme)
            }
        })
    }

    fn replay(&self, ui: &mut Ui) -> Flow {
        let all = history::seasons(&self.view());
        let Some(season) = seasons::chosen(self.list(), &all) else { return Flow::Stay };
        match season.open(&self.game, &ui.text) {
            Ok(game) => ReplayScreen::open(game, season.me, ui),
            Err(why) => Flow::refuse(why, ui),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, mut row: Rect) {
        let (text, theme) = (canvas.text, canvas.theme);
        canvas.tint(row, theme.bar);
        let name = text.person(&self.view().me().name);
        canvas.append(
            &mut row,
            Line::styled(format!(" {} ", say!(text, "title-history", name = name)), theme.strong),
        );
        let overview = Line::raw(history::overview(&self.view(), text).join(" · ") + " ");
        if width_of(&overview) <= row.width {
            canvas.put_right(row, overview);
        }
    }
}

impl Screen for HistoryScreen {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let view = self.view();
        ui.text.for_game(&view);
        self.draw_header(canvas, area.cut_top(1));
        let mut area = area.middle(MOST_WIDTH, area.height);
        let (pages, place) = self.pages();
        let titles: Vec<String> = pages.iter().map(|page| page.title(&ui.text)).collect();
        canvas.pages(area.cut_top(1).padded(1), &titles, place);
        match (self.page, view.career()) {
            (Page::Seasons, _) => seasons::draw(canvas, area, self.list(), &view),
            (Page::Rivals, _) => rivals::draw(canvas, area, self.list(), &view),
            (Page::Robots, _) => robots::draw(canvas, area, self.list(), &view),
            (Page::Perks, _) => perks::draw(canvas, area, self.list(), &view),
            (Page::Collection(part), Some(career)) => {
                collection::draw(canvas, area, self.list(), part, &Collection::new(career, &self.finds))
            }
            (Page::Collection(_), None) => {}
        }
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = vec![Right.called("next-page"), Left.silent(), Next.silent(), Previous.silent()];
        if self.page == Page::Seasons {
            shortcuts.extend([Confirm.called("replay-season"), Replay.silent()]);
        }
        shortcuts.extend([Back.called("back"), History.silent()]);
        shortcuts.extend(List::shortcuts());
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let (pages, place) = self.pages();
        let turned = |forward| pages[turn(place, pages.len(), forward)];
        match input {
            Input::Act(Action::Back | Action::History) => return Flow::Close,
            Input::Act(Action::Right | Action::Next) => self.page = turned(true),
            Input::Act(Action::Left | Action::Previous) => self.page = turned(false),
            Input::Pick(Zone::Page, page) => self.page = pages[page as usize % pages.len()],
            Input::Act(Action::Replay) if self.page == Page::Seasons => return self.replay(ui),
            _ => {
                let Some(table) = self.table(ui) else { return Flow::Stay };
                let handled = self.lists[self.page.place()].handle(input, &table);
                if handled == Handled::Chosen && self.page == Page::Seasons {
                    return self.replay(ui);
                }
            }
        }
        Flow::Stay
    }

    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::clone(self.game.rules()))
    }
}
