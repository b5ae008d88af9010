//! A table's roll and its save. A game is in memory only while it is needed, so the club grows with the people
//! who are on, and not with the tables that they have left waiting.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use super::records::RecordsError;
use super::roll::Roll;
use super::{Club, Denied, Kind, Stage, TableId, keeper, lock};
use crate::domain::time::Day;
use crate::session::table::SharedTable;
use crate::session::warnings;
use crate::store::{Autosave, Summary};
use crate::text::{Language, Text};

/// The sole right to change one table's roll, and to bring its game in or put it away.
pub struct Desk<'a> {
    pub club: &'a Club,
    pub id: TableId,
    /// A copy, which counts once it is [stored](Self::store).
    pub roll: Roll,
    pub stage: Stage,
    game: &'a mut Option<SharedTable>,
}

impl Club {
    fn folder_of(&self, id: TableId) -> PathBuf {
        self.0.data.join("tables").join(id.to_string())
    }

    pub(super) fn save_of(&self, id: TableId) -> PathBuf {
        self.folder_of(id).join("game.json")
    }

    pub(super) fn delete_save_of(&self, id: TableId) {
        match fs::remove_dir_all(self.folder_of(id)) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                self.failed(format_args!("The save of table {id} cannot be deleted: {error}."));
            }
            _ => {}
        }
    }

    /// The save alone says how far a table has come, so no kill can leave the records ahead of it.
    pub(super) fn list(&self, id: TableId, roll: Roll) -> Stage {
        let save = self.save_of(id);
        let stage = match save.exists().then(|| Summary::read(&save)) {
            None if roll.kind.gathers() => Stage::Gathering,
            None => Stage::Playing { day: Day(1) },
            Some(Ok(summary)) if summary.over => Stage::Over,
            Some(Ok(summary)) => Stage::Playing { day: summary.day },
            Some(Err(error)) => {
                self.failed(error);
                Stage::Paused
            }
        };
        self.hall().list(id, roll, stage);
        stage
    }

    /// A table of an earlier run.
    pub(super) fn take_up(&self, id: TableId, mut roll: Roll) -> Result<(), RecordsError> {
        let mut is_anyones = roll.kind == Kind::Town;
        for player in roll.players() {
            is_anyones |= self.records().account(player.account)?.is_some();
        }
        roll.entrants.iter_mut().for_each(|entrant| entrant.has_left |= !is_anyones);
        let runs_unwatched = roll.kind == Kind::Town && self.save_of(id).exists();
        // One that is over may have been killed before its results were recorded.
        let needs_its_keeper = self.list(id, roll) == Stage::Over || runs_unwatched;
        // Whatever fails has been reported, and costs only that table.
        let _ = self.at_desk(id, |desk| {
            if needs_its_keeper {
                desk.game()?;
            }
            desk.clear_away();
            Ok(())
        });
        Ok(())
    }

    pub(super) fn at_desk<T>(
        &self,
        id: TableId,
        act: impl FnOnce(&mut Desk) -> Result<T, Denied>,
    ) -> Result<T, Denied> {
        let desk = Arc::clone(&self.hall().listing(id)?.desk);
        let game = &mut *lock(&desk);
        let (roll, stage) = self.hall().listing(id).map(|table| (Arc::clone(&table.roll), table.stage))?;
        act(&mut Desk { club: self, id, roll: Roll::clone(&roll), stage, game })
    }
}

impl Desk<'_> {
    pub fn store(&self) -> Result<(), Denied> {
        self.club.consult(|records| records.change_table(self.id, &self.roll))?;
        self.club.hall().set_roll(self.id, self.roll.clone());
        Ok(())
    }

    pub fn started_game(&mut self) -> Result<SharedTable, Denied> {
        if self.stage == Stage::Gathering { Err(Denied::NotStarted) } else { self.game() }
    }

    /// From memory, else from its save, else newly dealt.
    pub fn game(&mut self) -> Result<SharedTable, Denied> {
        if let Some(table) = self.game {
            return Ok(table.clone());
        }
        let (club, save) = (self.club, self.club.save_of(self.id));
        let (game, autosave) = if save.exists() {
            let (opened, autosave) = Autosave::open(&save).map_err(|error| club.failed(error))?;
            warnings(&opened.warnings, &Text::new(Language::English))
                .inspect(|notice| (club.0.report)(notice));
            (opened.game, autosave)
        } else {
            let game = club.deal(&self.roll)?;
            let autosave = Autosave::create_and_wait(&save, &game).map_err(|error| club.failed(error))?;
            (game, autosave)
        };
        let table = SharedTable::new(game, autosave, club.0.clock.clone());
        table.lock().is_sealed = matches!(self.roll.kind, Kind::Daily(_));
        if self.roll.kind == Kind::Town {
            self.take_a_census(&mut table.lock())?;
        }
        self.stage = keeper::appoint(club, self.id, &table)?;
        Ok(self.game.insert(table).clone())
    }

    /// Saves the keeper's game for the last time, or gives it back if a session still has it.
    pub fn put_away(&mut self, table: SharedTable) -> Result<(), SharedTable> {
        *self.game = None;
        let table = table.try_leave().inspect_err(|table| *self.game = Some(table.clone()))?;
        match table.close() {
            Ok(_) if self.stage == Stage::Over => self.file_away(),
            Ok(_) => self.clear_away(),
            Err(unsaved) => _ = self.club.failed(unsaved.0),
        }
        self.club.hall().set_bell(self.id, None);
        Ok(())
    }

    /// From now on it is only among its players' finished tables.
    fn file_away(&self) {
        let kept = self.club.0.limits.finished_tables_kept;
        let Ok(forgotten) = self.club.consult(|records| records.finish_table(self.id, kept)) else { return };
        forgotten.into_iter().for_each(|id| self.club.delete_save_of(id));
        self.club.hall().unlist(self.id);
    }

    /// Removes a table that everyone has left, unless its keeper is still there to do so.
    pub fn clear_away(&self) {
        let is_litter = self.roll.is_deserted() && self.game.is_none();
        if is_litter && self.club.consult(|records| records.remove_table(self.id)).is_ok() {
            self.club.delete_save_of(self.id);
            self.club.hall().unlist(self.id);
        }
    }
}
