//! The saved games: to continue, watch, rename or delete one.

mod rename;

use std::path::Path;

use ratatui::layout::Rect;

use rename::Rename;

use super::{Flow, Play, ReplayScreen, Screen};
use crate::session::clock::{date_and_time, seconds_of};
use crate::session::start;
use crate::session::start::describe;
use crate::session::{Session, explain, warnings};
use crate::store::{self, Deleted, Slot, StoreError};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::Progress;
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
    /// The save that an undo would bring back.
    deleted: Option<Deleted>,
    renaming: Option<Rename>,
}

const DEMO: u32 = u32::MAX;

pub fn resume(path: &Path, ui: &mut Ui) -> Flow {
    match Session::resume(&ui.surroundings, path) {
        Ok((session, amiss)) => {
            ui.notice = warnings(&amiss, &ui.text);
            Flow::Switch(Box::new(Play::new(session, ui)))
        }
        Err(error) => Flow::refuse(explain(&error, &ui.text), ui),
    }
}

impl Saves {
    pub fn new(purpose: OpenTo, ui: &Ui) -> Self {
        let (text, slots) = (&ui.text, ui.surroundings.home.slots());
        let row = |(id, slot): (u32, &Slot)| {
            let details = match slot.summary() {
                Ok(summary) => {
                    let [progress, worth, place] = describe(&summary, text);
                    [
                        cell(text.person(&summary.player)),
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
            let (date, _) = slot.modified.and_then(date_and_time).unwrap_or_default();
            let saved = cell(date).by(slot.modified.map_or(0, seconds_of)).styled(ui.theme.faint);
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
        Self {
            purpose,
            slots,
            table,
            list: List::default(),
            deleted: ui.surroundings.home.last_deleted(),
            renaming: None,
        }
    }

    fn chosen(&self) -> Option<&Slot> {
        self.slots.get(self.list.current(self.table.rows.iter().map(|row| row.id))? as usize)
    }

    /// Lists the saves afresh, with the cursor on the one of this name, or else where it was.
    fn reload(&mut self, name: Option<&str>, ui: &Ui) {
        *self = Self { list: std::mem::take(&mut self.list), ..Self::new(self.purpose, ui) };
        if let Some(id) = self.slots.iter().position(|slot| Some(slot.name.as_str()) == name) {
            self.list.select(id as u32);
        }
    }

    fn delete(&mut self, ui: &mut Ui) -> Result<(), StoreError> {
        let Some(slot) = self.chosen() else { return Ok(()) };
        ui.surroundings.home.delete(slot)?;
        ui.notice = Some(say!(ui.text, "save-deleted", name = slot.name));
        self.reload(None, ui);
        Ok(())
    }

    fn undo(&mut self, ui: &mut Ui) -> Result<(), StoreError> {
        let Some(deleted) = &self.deleted else { return Ok(()) };
        let name = ui.surroundings.home.restore(deleted)?;
        ui.notice = Some(say!(ui.text, "save-restored", name = name));
        self.reload(Some(&name), ui);
        Ok(())
    }

    fn go_on_renaming(&mut self, input: Input, ui: &Ui) -> Result<(), StoreError> {
        let Some(renaming) = &mut self.renaming else { return Ok(()) };
        match renaming.form.handle(input) {
            Progress::Pending => {}
            Progress::Cancelled => self.renaming = None,
            Progress::Submitted => {
                let name = renaming.name();
                ui.surroundings.home.rename(&renaming.slot, &name)?;
                self.reload(Some(&name), ui);
            }
        }
        Ok(())
    }

    fn open(&self, ui: &mut Ui) -> Flow {
        let Some(id) = self.list.current(self.table.rows.iter().map(|row| row.id)) else { return Flow::Stay };
        let game = match (self.slots.get(id as usize), self.purpose) {
            (Some(slot), OpenTo::Play) => return resume(&slot.path, ui),
            (Some(slot), OpenTo::Watch) => store::read(&slot.path).map(|opened| {
                ui.notice = warnings(&opened.warnings, &ui.text);
                opened.game
            }),
            (None, _) => Ok(start::demo()),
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
        let folder = say!(text, "saves-folder", path = ui.surroundings.home.saves_dir().as_path());
        canvas.paragraph(&mut inside.cut_bottom(2).padded(1), &folder, theme.faint);
        if self.table.rows.is_empty() {
            canvas.paragraph(&mut inside.padded(1), &say!(text, "saves-none"), theme.base);
        } else {
            self.list.draw(canvas, inside, &self.table, true);
        }
        if let Some(renaming) = &self.renaming {
            renaming.draw(canvas, area, ui);
        }
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        if let Some(renaming) = &self.renaming {
            return renaming.shortcuts();
        }
        let is_loading = self.purpose == OpenTo::Play;
        let mut shortcuts = vec![Action::Confirm.called(if is_loading { "continue" } else { "watch" })];
        if is_loading && self.deleted.is_some() {
            shortcuts.push(Action::Undo.shown());
        }
        if is_loading && !self.slots.is_empty() {
            shortcuts.extend((!ui.surroundings.home.is_hosted()).then(|| Action::Rename.shown()));
            shortcuts.push(Action::Delete.shown());
        }
        shortcuts.push(Action::Back.called("back"));
        shortcuts.extend(List::shortcuts());
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let outcome = match input {
            _ if self.renaming.is_some() => self.go_on_renaming(input, ui),
            Input::Act(Action::Back) => return Flow::Close,
            Input::Act(Action::Delete) => self.delete(ui),
            Input::Act(Action::Undo) => self.undo(ui),
            Input::Act(Action::Rename) => {
                self.renaming = self.chosen().map(|slot| Rename::new(slot.clone(), &ui.text));
                Ok(())
            }
            _ => match self.list.handle(input, &self.table) {
                Handled::Chosen => return self.open(ui),
                _ => Ok(()),
            },
        };
        outcome.map_or_else(|error| Flow::refuse(explain(&error, &ui.text), ui), |()| Flow::Stay)
    }

    fn is_typing(&self) -> bool {
        self.renaming.as_ref().is_some_and(|renaming| renaming.form.is_typing())
    }
}
