//! A Career's history: its seasons, rivals, robots and perks, and the collection of gadgets.

mod honours;
mod perks;
mod rivals;
mod robots;
mod seasons;

use std::collections::BTreeSet;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use super::{Flow, ReplayScreen, Screen, collection};
use crate::domain::ids::GadgetId;
use crate::domain::rules::Rules;
use crate::domain::view::View;
use crate::game::Game;
use crate::session::career::history;
use crate::session::explain;
use crate::store::fame::Fame;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{Handled, List, Table};
use crate::tui::widgets::turn;

const MOST_WIDTH: u16 = 140;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
enum Page {
    Seasons,
    Rivals,
    Robots,
    Perks,
    Collection,
}

impl Page {
    fn title(self, text: &Text) -> String {
        match self {
            Self::Seasons => say!(text, "page-seasons"),
            Self::Rivals => say!(text, "page-rivals"),
            Self::Robots => say!(text, "page-robots"),
            Self::Perks => say!(text, "page-perks"),
            Self::Collection => say!(text, "page-collection"),
        }
    }
}

pub struct HistoryScreen {
    game: Game,
    gadgets_met: BTreeSet<GadgetId>,
    page: Page,
    /// One for each page.
    lists: [List; Page::VARIANTS.len()],
}

impl HistoryScreen {
    pub fn new(game: Game, ui: &mut Ui) -> Self {
        let fame =
            Fame::load(&ui.surroundings.home).inspect_err(|error| ui.notice = Some(explain(error, &ui.text)));
        let mut lists: [List; Page::VARIANTS.len()] = Default::default();
        lists[Page::Seasons as usize].select(game.season().0);
        Self { game, gadgets_met: fame.unwrap_or_default().gadgets_met, page: Page::Seasons, lists }
    }

    fn view(&self) -> View<'_> {
        self.game.host_view()
    }

    /// Those that have something on them, and the place of the one on show.
    fn pages(&self) -> (Vec<Page>, usize) {
        let has_perks = !self.view().me().stable.perks.is_empty();
        let pages =
            Vec::from_iter(Page::VARIANTS.iter().copied().filter(|&page| has_perks || page != Page::Perks));
        let place = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        (pages, place)
    }

    fn list(&self) -> &List {
        &self.lists[self.page as usize]
    }

    fn table(&self, ui: &Ui) -> Option<Table> {
        let view = self.view();
        Some(match self.page {
            Page::Seasons => seasons::table(&history::seasons(&view), &ui.text, &ui.theme),
            Page::Rivals => rivals::table(&view, &ui.text, &ui.theme),
            Page::Robots => robots::table(&view, &ui.text, &ui.theme),
            Page::Perks => perks::table(&view, &ui.text),
            Page::Collection => collection::table(view.career()?, &self.gadgets_met, &ui.text, &ui.theme),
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
            (Page::Collection, Some(career)) => {
                collection::draw(canvas, area, self.list(), career, &self.gadgets_met)
            }
            (Page::Collection, None) => {}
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
                let handled = self.lists[self.page as usize].handle(input, &table);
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
