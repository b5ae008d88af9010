//! The hall of fame: a page for each difficulty, one for unranked games, and Career's own.

mod careers;

use std::cmp::Reverse;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen, collection};
use crate::domain::rules::Difficulty;
use crate::domain::sorting::Arrange;
use crate::session::career::collection::{Collection, Part};
use crate::session::career::fame::{built_in_rules, has_career_pages};
use crate::session::explain;
use crate::store::fame::{Entry, Fame};
use crate::store::finds::Finds;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};
use crate::tui::widgets::turn;

pub struct HallOfFame {
    fame: Fame,
    finds: Finds,
    page: Page,
    by_skill: bool,
    list: List,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    /// Classic's games at a difficulty, or else those that are unranked.
    Games(Option<Difficulty>),
    Careers,
    Collection(Part),
}

impl Page {
    fn of(entry: &Entry) -> Self {
        Self::Games(entry.unranked.is_empty().then_some(entry.difficulty))
    }

    fn title(self, text: &Text) -> String {
        match self {
            Self::Games(Some(difficulty)) => text.say_of("difficulty", difficulty),
            Self::Games(None) => say!(text, "fame-unranked"),
            Self::Careers => say!(text, "page-careers"),
            Self::Collection(part) => part.title(text),
        }
    }
}

impl HallOfFame {
    /// It opens on whatever was finished last.
    pub fn new(ui: &mut Ui) -> Self {
        let fame = Fame::load(&ui.surroundings.home)
            .inspect_err(|error| ui.notice = Some(explain(error, &ui.text)))
            .unwrap_or_default();
        let finds = collection::load(ui);
        let page = match (fame.entries.last(), fame.careers.last()) {
            (Some(game), Some(career)) if game.date > career.date => Page::of(game),
            (_, Some(_)) => Page::Careers,
            (Some(game), None) => Page::of(game),
            (None, None) if has_career_pages(&fame, &finds) => Page::Collection(Part::Gadgets),
            (None, None) => Page::Games(Some(ui.settings.difficulty)),
        };
        Self { fame, finds, page, by_skill: false, list: List::default() }
    }

    fn pages(&self) -> Vec<Page> {
        let mut pages = Vec::new();
        if has_career_pages(&self.fame, &self.finds) {
            pages.push(Page::Careers);
            pages.extend(Part::VARIANTS.iter().copied().map(Page::Collection));
        }
        pages.extend(Difficulty::VARIANTS.iter().copied().map(Some).chain([None]).map(Page::Games));
        pages
    }

    fn collection(&self) -> Collection<'_> {
        Collection::new(built_in_rules(), &self.finds)
    }

    fn place_of_the_page(&self) -> usize {
        self.pages().iter().position(|&page| page == self.page).unwrap_or(0)
    }

    fn turn_to(&mut self, place: usize) {
        let pages = self.pages();
        self.page = pages[place % pages.len()];
        self.list = List::default();
    }

    fn table(&self, ui: &Ui) -> Table {
        match self.page {
            Page::Games(_) => self.table_of_games(ui),
            Page::Careers => careers::table(&self.fame, &ui.text, &ui.theme),
            Page::Collection(part) => collection::table(part, &self.collection(), &ui.text, &ui.theme),
        }
    }

    fn draw_games(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        canvas.paragraph(&mut area.cut_bottom(2).padded(1), &say!(text, "luck-note"), theme.faint);
        match self.table_of_games(ui) {
            table if table.rows.is_empty() => {
                canvas.paragraph(&mut area.padded(2), &say!(text, "fame-empty"), theme.base)
            }
            table => self.list.draw(canvas, area, &table, true),
        }
    }

    fn table_of_games(&self, ui: &Ui) -> Table {
        let (text, theme) = (&ui.text, &ui.theme);
        let mut entries: Vec<&Entry> =
            self.fame.entries.iter().filter(|entry| Page::of(entry) == self.page).collect();
        entries.arrange_by_key(|entry| Reverse(if self.by_skill { entry.skill } else { entry.worth }));
        let (worth_style, skill_style) =
            if self.by_skill { (theme.base, theme.gold) } else { (theme.gold, theme.base) };
        let row = |(id, entry): (u32, &Entry)| {
            let reason = entry.unranked.first().map(|&reason| text.say_of("unranked", reason));
            let cells = vec![
                cell(id.to_string()).by(-i64::from(id)),
                cell(text.person(&entry.name)),
                cell(text.money_whole(entry.worth)).by(entry.worth.0).styled(worth_style),
                cell(text.gain_whole(entry.skill)).by(entry.skill.0).styled(skill_style),
                cell(format!("{}/{}", entry.rank, entry.players)).by(-i64::from(entry.rank)),
                cell(entry.date.as_str()).styled(theme.faint),
                cell(reason.or_else(|| entry.daily.then(|| say!(text, "fame-daily"))).unwrap_or_default())
                    .styled(theme.faint),
            ];
            Row { id, cells }
        };
        let columns = const {
            &[
                number("rank"),
                words("name"),
                number("worth"),
                number("skill"),
                number("place"),
                words("date"),
                words("blank"),
            ]
        };
        Table { columns, rows: (1..).zip(entries).map(row).collect() }
    }
}

impl Screen for HallOfFame {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let text = canvas.text;
        let title = match self.page {
            Page::Games(_) => say!(text, "title-fame", skill = self.by_skill),
            Page::Careers | Page::Collection(_) => say!(text, "item-fame"),
        };
        let mut inside = canvas.panel(area.middle(100, area.height), &title);
        let titles: Vec<String> = self.pages().into_iter().map(|page| page.title(text)).collect();
        canvas.pages(inside.cut_top(2).padded(1), &titles, self.place_of_the_page());
        match self.page {
            Page::Games(_) => self.draw_games(canvas, inside, ui),
            Page::Careers => careers::draw(canvas, inside, &self.list, &self.fame),
            Page::Collection(part) => collection::draw(canvas, inside, &self.list, part, &self.collection()),
        }
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = vec![Right.called("next-page"), Left.silent()];
        if matches!(self.page, Page::Games(_)) {
            shortcuts.push(Next.called(if self.by_skill { "by-worth" } else { "by-skill" }));
        }
        shortcuts.push(Back.called("back"));
        shortcuts.extend(List::shortcuts());
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(Action::Back) => return Flow::Close,
            Input::Act(action @ (Action::Left | Action::Right)) => {
                self.turn_to(turn(self.place_of_the_page(), self.pages().len(), action == Action::Right))
            }
            Input::Pick(Zone::Page, page) => self.turn_to(page as usize),
            Input::Act(Action::Next) => (self.by_skill, self.list) = (!self.by_skill, List::default()),
            _ => drop(self.list.handle(input, &self.table(ui))),
        }
        Flow::Stay
    }
}
