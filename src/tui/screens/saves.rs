//! The saved games: to continue one, or to watch it.

use std::path::Path;

use jiff::Timestamp;
use ratatui::layout::Rect;

use super::{Flow, Play, ReplayScreen, Screen};
use crate::session::start::describe;
use crate::session::{Session, explain};
use crate::store::files::shown;
use crate::store::{self, Slot};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{Cell, Handled, List, Row, Table, cell, number, words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpenTo {
    Play,
    Watch,
}

pub struct Saves {
    purpose: OpenTo,
    slots: Vec<Slot>,
    table: Table,
    list: List,
}

const DEMO: u32 = u32::MAX;

pub fn resume(path: &Path, ui: &mut Ui) -> Flow {
    match Session::resume(&ui.home, path) {
        Ok((session, was_recovered)) => {
            ui.notice = was_recovered.then(|| say!(ui.text, "save-recovered"));
            Flow::Switch(Box::new(Play::new(session, ui)))
        }
        Err(error) => Flow::refuse(explain(&error, &ui.text), ui),
    }
}

impl Saves {
    pub fn new(purpose: OpenTo, ui: &Ui) -> Self {
        let (text, slots) = (&ui.text, ui.home.slots());
        let row = |(id, slot): (u32, &Slot)| {
            let details = match slot.summary() {
                Ok(summary) => {
                    let [progress, worth, place] = describe(&summary, text);
                    [
                        cell(summary.player.as_str()),
                        cell(progress),
                        cell(worth).by(summary.worth.0),
                        cell(place).by(-i64::from(summary.rank)),
                    ]
                }
                Err(_) => [
                    Cell::default(),
                    cell(say!(text, "save-unreadable")).styled(ui.theme.bad),
                    Cell::default(),
                    Cell::default(),
                ],
            };
            let saved = Timestamp::try_from(slot.modified).unwrap_or_default();
            let saved = cell(saved.strftime("%F").to_string()).by(saved.as_second()).styled(ui.theme.faint);
            Row { id, cells: [cell(&slot.name)].into_iter().chain(details).chain([saved]).collect() }
        };
        let demo = (purpose == OpenTo::Watch).then(|| {
            let mut cells = vec![cell(say!(text, "save-demo")).styled(ui.theme.gold)];
            cells.resize_with(6, Cell::default);
            Row { id: DEMO, cells }
        });
        let columns = const {
            &[
                words("save"),
                words("name"),
                words("progress"),
                number("worth"),
                number("place"),
                number("saved").optional(),
            ]
        };
        let table = Table { columns, rows: demo.into_iter().chain((0..).zip(&slots).map(row)).collect() };
        Self { purpose, slots, table, list: List::default() }
    }

    fn open(&self, ui: &mut Ui) -> Flow {
        let Some(id) = self.list.current(self.table.rows.iter().map(|row| row.id)) else { return Flow::Stay };
        let game = match (self.slots.get(id as usize), self.purpose) {
            (Some(slot), OpenTo::Play) => return resume(&slot.path, ui),
            (Some(slot), OpenTo::Watch) => store::load(&slot.path),
            (None, _) => Ok(store::demo()),
        };
        match game {
            Ok(game) => {
                let host = game.host();
                ReplayScreen::open(game, host, ui)
            }
            Err(error) => Flow::refuse(explain(&error, &ui.text), ui),
        }
    }
}

impl Screen for Saves {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let area = area.middle(100, area.height);
        let mut inside = canvas.panel(
            area,
            &say!(text, if self.purpose == OpenTo::Play { "item-load" } else { "item-replays" }),
        );
        let folder = say!(text, "saves-folder", path = shown(&ui.home.saves_dir()));
        canvas.paragraph(&mut inside.cut_bottom(2).padded(1), &folder, theme.faint);
        if self.table.rows.is_empty() {
            canvas.paragraph(&mut inside.padded(1), &say!(text, "saves-none"), theme.base);
        } else {
            self.list.draw(canvas, inside, &self.table, true);
        }
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        let confirm = Action::Confirm.called(if self.purpose == OpenTo::Play { "continue" } else { "watch" });
        [confirm, Action::Back.called("back")].into_iter().chain(List::shortcuts()).collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.list.handle(input, &self.table) {
            Handled::Chosen => self.open(ui),
            Handled::No if input == Input::Act(Action::Back) => Flow::Close,
            _ => Flow::Stay,
        }
    }
}
