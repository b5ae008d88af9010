//! The standing town's residents, who come and go.

use super::desk::Desk;
use super::limits::in_days;
use super::records::{AccountId, RecordsError};
use super::roll::{Entrant, Roll};
use super::{Club, Denied, Kind, Member, Pace, TableId};
use crate::domain::ids::{Name, PlayerId};
use crate::game::Game;
use crate::session::table::Table;

impl Club {
    fn town(&self) -> Option<TableId> {
        self.hall().find(|roll| roll.kind == Kind::Town)
    }

    /// Its game, and so its clock, starts with the first resident.
    pub(super) fn lay_out_the_town(&self) -> Result<(), RecordsError> {
        if self.town().is_none() {
            let opened_at = self.0.clock.unix_time();
            let roll = Roll { kind: Kind::Town, pace: Pace::Off, opened_at, entrants: Vec::new() };
            self.list(self.records().add_table(&roll)?, roll);
        }
        Ok(())
    }
}

impl Member {
    pub fn join_town(&self) -> Result<TableId, Denied> {
        let id = self.club.town().ok_or(Denied::NoSuchTable)?;
        self.join(id).map(|()| id)
    }
}

impl Desk<'_> {
    pub fn move_in(&mut self, newcomer: Entrant) -> Result<(), Denied> {
        let (limits, now, shared) = (&self.club.0.limits, newcomer.seen_at, self.game()?);
        let wait = |one: &Entrant| one.seen_at + limits.between_fresh_starts.as_secs().cast_signed() - now;
        self.roll.entrants.retain(|one| !one.has_left || wait(one) > 0);
        if let Some(earlier) = self.roll.entrants.iter().find(|one| one.account == newcomer.account) {
            return Err(Denied::TooSoonForTown { days: in_days(wait(earlier).cast_unsigned()) });
        }
        if self.roll.players().count() >= Kind::Town.seats() {
            let longest_absent = self.roll.players().min_by_key(|one| one.seen_at);
            let absent =
                longest_absent.filter(|one| now - one.seen_at >= limits.town_absence.as_secs().cast_signed());
            let (account, seat) = absent.map(|one| (one.account, one.seat)).ok_or(Denied::Full)?;
            self.roll.entrants.retain(|one| one.account != account);
            self.store()?;
            vacate(&mut shared.lock(), seat);
        }
        let (seat, name) = {
            let table = &mut *shared.lock();
            if table.autosave().trouble().is_some() {
                return Err(Denied::Storage);
            }
            let seat = table.game.move_in(newcomer.name.clone()).map_err(|_| Denied::Full)?;
            table.publish(None);
            (seat, table.game.world().players[seat.index()].name.clone())
        };
        self.roll.entrants.push(Entrant { seat, name, ..newcomer });
        self.store().inspect_err(|_| vacate(&mut shared.lock(), seat))
    }

    /// The roll remembers them, for the wait until their next fresh start.
    pub fn move_out(&mut self, account: AccountId) -> Result<(), Denied> {
        let shared = self.game()?;
        let leaver = self.roll.player_mut(account).ok_or(Denied::NotYourTable)?;
        (leaver.has_left, leaver.seen_at) = (true, self.club.0.clock.unix_time());
        let seat = leaver.seat;
        self.store()?;
        vacate(&mut shared.lock(), seat);
        Ok(())
    }

    /// A kill may have come between a change to the roll and the same change to the save. Whoever is in only one
    /// of them had just come, or was just going. The stable of a removed account goes too.
    pub fn take_a_census(&mut self, table: &mut Table) -> Result<(), Denied> {
        let (residents, before) = (residents(&table.game), self.roll.entrants.len());
        let has_an_account = |one: &Entrant| !matches!(self.club.records().account(one.account), Ok(None));
        let is_settled = |one: &Entrant| residents.contains(&(one.seat, one.name.clone()));
        self.roll.entrants.retain(|one| one.has_left || (is_settled(one) && has_an_account(one)));
        if self.roll.entrants.len() < before {
            self.store()?;
        }
        let strays = residents.iter().filter(|(seat, _)| self.roll.players().all(|one| one.seat != *seat));
        strays.for_each(|&(seat, _)| vacate(table, seat));
        Ok(())
    }
}

pub fn residents(game: &Game) -> Vec<(PlayerId, Name)> {
    let people =
        game.world().players.iter().filter(|one| !one.is_scripted() && !game.world().is_vacant(one.id));
    people.map(|person| (person.id, person.name.clone())).collect()
}

fn vacate(table: &mut Table, seat: PlayerId) {
    // A game that refuses is halted, and the census puts it right when it is next opened.
    let _ = table.game.move_out(seat);
    table.publish(None);
}
