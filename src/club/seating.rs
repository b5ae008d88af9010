//! Opening, joining, starting and leaving a table, and sitting down at its game.

use super::desk::Desk;
use super::roll::{Entrant, Roll};
use super::{Denied, Kind, Member, Pace, Place, Stage, TableId};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::PlayerId;
use crate::session::{Session, Surroundings};

impl Member {
    /// Opens a table of one of [`Kind::TO_OPEN`], and goes there.
    pub fn open(&self, kind: Kind, pace: Pace) -> Result<TableId, Denied> {
        let roll = self.new_roll(kind, pace)?;
        let id = self.club.consult(|records| records.add_table(&roll))?;
        self.club.list(id, roll);
        self.go_to(Place::Table(id));
        Ok(id)
    }

    /// Takes a seat, or goes back to one.
    pub fn join(&self, id: TableId) -> Result<(), Denied> {
        self.at_desk(id, |desk| match desk.roll.player(self.account().id) {
            Some(_) => Ok(()),
            None if desk.roll.kind == Kind::Town => desk.move_in(self.entrant(PlayerId::default())),
            None if desk.stage != Stage::Gathering => Err(Denied::Started),
            None if desk.roll.entrants.len() >= desk.roll.kind.seats() => Err(Denied::Full),
            None => {
                self.ensure_room_for_a_table()?;
                desk.roll.entrants.push(self.entrant(PlayerId(desk.roll.entrants.len() as u32)));
                desk.store()
            }
        })?;
        self.go_to(Place::Table(id));
        Ok(())
    }

    /// Gives up the seat for good, and goes to the lobby.
    pub fn leave(&self, id: TableId) -> Result<(), Denied> {
        let me = self.account().id;
        self.at_desk(id, |desk| {
            desk.roll.player(me).ok_or(Denied::NotYourTable)?;
            if desk.roll.kind == Kind::Town {
                return desk.move_out(me);
            }
            desk.roll.player_mut(me).into_iter().for_each(|player| player.has_left = true);
            if desk.stage == Stage::Gathering {
                desk.roll.entrants.retain(|entrant| !entrant.has_left);
                desk.roll.entrants.iter_mut().zip(0..).for_each(|(one, seat)| one.seat = PlayerId(seat));
            }
            desk.store()?;
            desk.clear_away();
            Ok(())
        })?;
        if self.place().table() == Some(id) {
            self.go_to_lobby();
        }
        Ok(())
    }

    /// Before or after the start.
    pub fn set_pace(&self, id: TableId, pace: Pace) -> Result<(), Denied> {
        self.as_opener(id, |desk| {
            desk.roll.pace = pace;
            desk.store()
        })
    }

    /// For a [`Kind::Challenge`]. Whoever brings none borrows one as strong as the other's.
    pub fn bring(&self, id: TableId, stable: SharedStable) -> Result<(), Denied> {
        self.at_desk(id, |desk| {
            if desk.stage != Stage::Gathering {
                return Err(Denied::Started);
            }
            if desk.roll.kind != Kind::Challenge || !self.club.0.rules.allow(&stable) {
                return Err(Denied::IllegalStable);
            }
            desk.roll.player_mut(self.account().id).ok_or(Denied::NotYourTable)?.stable = Some(stable);
            desk.store()
        })
    }

    pub fn start(&self, id: TableId) -> Result<(), Denied> {
        self.as_opener(id, |desk| match desk.stage {
            Stage::Gathering if desk.roll.entrants.len() < 2 => Err(Denied::TooFewPeople),
            Stage::Gathering => desk.game().map(drop),
            _ => Err(Denied::Started),
        })
    }

    /// This member's seat at a table that has started.
    pub fn sit(&self, id: TableId, surroundings: &Surroundings) -> Result<Session, Denied> {
        let (table, seat) = self.at_desk(id, |desk| {
            desk.roll.player(self.account().id).ok_or(Denied::NotYourTable)?;
            let table = desk.started_game()?;
            let player = desk.roll.player_mut(self.account().id).ok_or(Denied::NotYourTable)?;
            let seat = player.seat;
            player.seen_at = self.club.0.clock.unix_time();
            if desk.roll.kind == Kind::Town {
                // A full disk must not keep a resident from looking.
                let _ = desk.store();
            }
            Ok((table, seat))
        })?;
        self.go_to(Place::Table(id));
        Ok(Session::at(surroundings, table, Some(seat)))
    }

    pub fn watch(&self, id: TableId, surroundings: &Surroundings) -> Result<Session, Denied> {
        let table = self.at_desk(id, |desk| match desk.roll.kind {
            // Whoever has still to try would learn its prices and its town.
            Kind::Daily(_) => Err(Denied::Private),
            Kind::Town if desk.roll.players().next().is_none() => Err(Denied::NotStarted),
            _ => desk.started_game(),
        })?;
        self.go_to(Place::Watching(id));
        Ok(Session::watching(surroundings, table))
    }

    pub(super) fn new_roll(&self, kind: Kind, pace: Pace) -> Result<Roll, Denied> {
        self.ensure_welcome()?;
        self.ensure_room_for_a_table()?;
        let first = self.entrant(PlayerId::PERSON);
        Ok(Roll { kind, pace, opened_at: first.seen_at, entrants: vec![first] })
    }

    fn entrant(&self, seat: PlayerId) -> Entrant {
        let (account, name) = (self.account().id, self.account().name.clone());
        Entrant { account, name, seat, stable: None, has_left: false, seen_at: self.club.0.clock.unix_time() }
    }

    fn ensure_room_for_a_table(&self) -> Result<(), Denied> {
        let most = self.club.0.limits.tables_of_an_account;
        let has_room = self.club.hall().count_tables_of(self.account().id) < most;
        has_room.then_some(()).ok_or(Denied::TooManyTables { most })
    }

    fn at_desk<T>(&self, id: TableId, act: impl FnOnce(&mut Desk) -> Result<T, Denied>) -> Result<T, Denied> {
        self.ensure_welcome()?;
        self.club.at_desk(id, act)
    }

    fn as_opener(
        &self,
        id: TableId,
        act: impl FnOnce(&mut Desk) -> Result<(), Denied>,
    ) -> Result<(), Denied> {
        self.at_desk(id, |desk| {
            let opener = self.club.hall().opener(id, &desk.roll).map(|opener| opener.account);
            if opener == Some(self.account().id) { act(desk) } else { Err(Denied::NotTheOpener) }
        })
    }
}
