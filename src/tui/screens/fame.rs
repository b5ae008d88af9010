//! The hall of fame: a page for each difficulty, and one for unranked games.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::rules::Difficulty;
use crate::session::explain;
use crate::store::fame::{Entry, Fame};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};
use crate::tui::widgets::turn;

pub struct HallOfFame {
    entries: Vec<Entry>,
    /// A place in the difficulties; past their end, the unranked games.
    page: usize,
    by_skill: bool,
    list: List,
}

const PAGES: usize = Difficulty::VARIANTS.len() + 1;

impl HallOfFame {
    pub fn new(ui: &mut Ui) -> Self {
        let fame = Fame::load(&ui.home)
            .inspect_err(|error| ui.notice = Some(explain(error, &ui.text)))
            .unwrap_or_default();
        let page = fame.entries.last().map_or(ui.settings.difficulty as usize, Self::page_of);
        Self { entries: fame.entries, page, by_skill: false, list: List::default() }
    }

    fn page_of(entry: &Entry) -> usize {
        if entry.unranked.is_empty() { entry.difficulty as usize } else { PAGES - 1 }
    }

    fn table(&self, ui: &Ui) -> Table {
        let (text, theme) = (&ui.text, &ui.theme);
        let mut entries: Vec<&Entry> =
            self.entries.iter().filter(|entry| Self::page_of(entry) == self.page).collect();
        entries.sort_by_key(|entry| Reverse(if self.by_skill { entry.skill } else { entry.worth }));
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
        let (text, theme) = (canvas.text, canvas.theme);
        let area = area.middle(100, area.height);
        let mut inside = canvas.panel(area, &say!(text, "title-fame", skill = self.by_skill));
        let difficulties =
            Difficulty::VARIANTS.iter().map(|&difficulty| text.say_of("difficulty", difficulty));
        canvas.pages(
            inside.cut_top(2).padded(1),
            &difficulties.chain([say!(text, "fame-unranked")]).collect::<Vec<_>>(),
            self.page,
        );
        canvas.paragraph(&mut inside.cut_bottom(2).padded(1), &say!(text, "luck-note"), theme.faint);
        match self.table(ui) {
            table if table.rows.is_empty() => {
                canvas.paragraph(&mut inside.padded(2), &say!(text, "fame-empty"), theme.base)
            }
            table => self.list.draw(canvas, inside, &table, true),
        }
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let own = [
            Right.called("next-page"),
            Left.silent(),
            Next.called(if self.by_skill { "by-worth" } else { "by-skill" }),
            Back.called("back"),
        ];
        own.into_iter().chain(List::shortcuts()).collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(Action::Back) => return Flow::Close,
            Input::Act(action @ (Action::Left | Action::Right)) => {
                self.page = turn(self.page, PAGES, action == Action::Right)
            }
            Input::Pick(Zone::Page, page) => self.page = page as usize % PAGES,
            Input::Act(Action::Next) => (self.by_skill, self.list) = (!self.by_skill, List::default()),
            _ => drop(self.list.handle(input, &self.table(ui))),
        }
        Flow::Stay
    }
}
