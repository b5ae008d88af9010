//! What everyone shares: who is where, and how each table stands. It is all in memory, and quick to read.

use std::collections::BTreeMap;
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex};

use super::chat::{Chat, Room};
use super::line::{Crier, Line};
use super::records::AccountId;
use super::roll::{Entrant, Roll};
use super::timers::Presence;
use super::{Denied, Dismissal, Kind, Pace, Stage, TableId};
use crate::domain::ids::{Name, PlayerId};
use crate::session::table::SharedTable;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Lobby,
    OwnGames,
    /// In a seat, before or after the start.
    Table(TableId),
    Watching(TableId),
}

impl Place {
    pub fn table(self) -> Option<TableId> {
        match self {
            Self::Lobby | Self::OwnGames => None,
            Self::Table(id) | Self::Watching(id) => Some(id),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    pub id: AccountId,
    pub name: Name,
    pub place: Place,
}

/// A table, as one member sees it from outside.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TableCard {
    pub id: TableId,
    pub kind: Kind,
    pub pace: Pace,
    /// Who may start it and set its timer: the first to have come, of those who are at it.
    pub opener: Name,
    pub players: Vec<Name>,
    pub stage: Stage,
    pub is_mine: bool,
    pub is_opener: bool,
}

impl TableCard {
    /// Or go back to it.
    pub fn may_join(&self) -> bool {
        let has_room = self.stage == Stage::Gathering && self.players.len() < self.kind.seats();
        self.is_mine || has_room || self.kind == Kind::Town
    }

    pub fn may_watch(&self) -> bool {
        let is_empty_town = self.kind == Kind::Town && self.players.is_empty();
        self.stage != Stage::Gathering && !matches!(self.kind, Kind::Daily(_)) && !is_empty_town
    }
}

struct Visit {
    name: Name,
    place: Place,
    line: Arc<Line>,
}

pub struct Listing {
    pub roll: Arc<Roll>,
    pub stage: Stage,
    /// Its game, while that is in memory. Whoever changes the roll, or brings the game in or out, holds this lock.
    pub desk: Arc<Mutex<Option<SharedTable>>>,
    /// Wakes its keeper, if it has one.
    pub bell: Option<SyncSender<()>>,
    pub room: Room,
}

impl Listing {
    fn ring(&self) {
        // A bell that is full is ringing already.
        self.bell.iter().for_each(|bell| _ = bell.try_send(()));
    }
}

/// What a keeper needs to know of the people.
pub struct Attendance {
    pub roll: Arc<Roll>,
    pub seats: BTreeMap<PlayerId, Presence>,
    /// Of watchers too.
    pub is_empty: bool,
    pub is_closing: bool,
}

#[derive(Default)]
pub struct Hall {
    visits: BTreeMap<AccountId, Visit>,
    pub tables: BTreeMap<TableId, Listing>,
    pub chat: Chat,
    crier: Crier,
    is_closed: bool,
    are_keepers_sent_home: bool,
}

impl Hall {
    pub fn admit(&mut self, account: AccountId, name: Name, place: Place) -> Arc<Line> {
        let line = Arc::<Line>::default();
        if self.is_closed {
            line.dismiss(Dismissal::Closing);
            return line;
        }
        self.dismiss(account, Dismissal::Replaced);
        let earlier = self.visits.insert(account, Visit { name, place, line: Arc::clone(&line) });
        self.tell_of(earlier.and_then(|visit| visit.place.table()));
        self.tell_of(place.table());
        line
    }

    /// Does nothing for a login that has been replaced.
    pub fn see_out(&mut self, account: AccountId, line: &Arc<Line>) {
        if self.visits.get(&account).is_some_and(|visit| Arc::ptr_eq(&visit.line, line)) {
            let table = self.visits.remove(&account).and_then(|visit| visit.place.table());
            self.tell_of(table);
        }
    }

    pub fn dismiss(&self, account: AccountId, why: Dismissal) {
        self.visits.get(&account).iter().for_each(|visit| visit.line.dismiss(why));
    }

    pub fn close(&mut self) {
        self.is_closed = true;
        self.visits.values().for_each(|visit| visit.line.dismiss(Dismissal::Closing));
    }

    pub fn send_keepers_home(&mut self) {
        self.are_keepers_sent_home = true;
        self.tables.values().for_each(Listing::ring);
    }

    pub fn is_anyone_on(&self) -> bool {
        !self.visits.is_empty()
    }

    pub fn has_a_keeper(&self) -> bool {
        self.tables.values().any(|table| table.bell.is_some())
    }

    /// `None` unless the account is on.
    pub fn place_of(&self, account: AccountId) -> Option<Place> {
        self.visits.get(&account).map(|visit| visit.place)
    }

    pub fn move_to(&mut self, account: AccountId, place: Place) {
        let Some(visit) = self.visits.get_mut(&account) else { return };
        let before = std::mem::replace(&mut visit.place, place);
        before.table().into_iter().for_each(|table| self.tell_of(Some(table)));
        self.tell_of(place.table());
    }

    pub fn people(&self) -> Vec<Person> {
        let person =
            |(&id, visit): (&AccountId, &Visit)| Person { id, name: visit.name.clone(), place: visit.place };
        self.visits.iter().map(person).collect()
    }

    /// Those at a table are woken at once, and those at none in their turn.
    pub fn wake(&self, is_concerned: impl Fn(Place) -> bool) {
        for visit in self.visits.values().filter(|visit| is_concerned(visit.place)) {
            match visit.place.table() {
                Some(_) => visit.line.wake(),
                None => self.crier.call_on(&visit.line),
            }
        }
    }

    /// Wakes the lobby, and a table's people and keeper.
    fn tell_of(&self, table: Option<TableId>) {
        self.wake(|place| place == Place::Lobby || (table.is_some() && place.table() == table));
        table.and_then(|id| self.tables.get(&id)).into_iter().for_each(Listing::ring);
    }

    pub fn list(&mut self, id: TableId, roll: Roll, stage: Stage) {
        let (roll, desk, room) = (Arc::new(roll), Arc::default(), Room::default());
        self.tables.insert(id, Listing { roll, stage, desk, bell: None, room });
        self.tell_of(Some(id));
    }

    pub fn unlist(&mut self, id: TableId) {
        self.tables.remove(&id);
        let there = self.visits.values_mut().filter(|visit| visit.place.table() == Some(id));
        there.for_each(|visit| visit.place = Place::Lobby);
        self.tell_of(None);
    }

    pub fn listing(&self, id: TableId) -> Result<&Listing, Denied> {
        self.tables.get(&id).ok_or(Denied::NoSuchTable)
    }

    pub fn set_roll(&mut self, id: TableId, roll: Roll) {
        if let Some(table) = self.tables.get_mut(&id) {
            table.roll = Arc::new(roll);
        }
        self.tell_of(Some(id));
    }

    pub fn set_stage(&mut self, id: TableId, stage: Stage) {
        if self.tables.get_mut(&id).is_some_and(|table| std::mem::replace(&mut table.stage, stage) != stage) {
            self.tell_of(Some(id));
        }
    }

    pub fn set_bell(&mut self, id: TableId, bell: Option<SyncSender<()>>) {
        if let Some(table) = self.tables.get_mut(&id) {
            table.bell = bell;
        }
    }

    pub fn find(&self, is_wanted: impl Fn(&Roll) -> bool) -> Option<TableId> {
        self.tables.iter().find(|(_, table)| is_wanted(&table.roll)).map(|(&id, _)| id)
    }

    /// Those that count against its limit.
    pub fn count_tables_of(&self, account: AccountId) -> usize {
        let counts = |table: &&Listing| table.roll.kind != Kind::Town && table.stage != Stage::Over;
        self.tables.values().filter(counts).filter(|table| table.roll.player(account).is_some()).count()
    }

    fn is_at(&self, id: TableId, entrant: &Entrant) -> bool {
        self.place_of(entrant.account) == Some(Place::Table(id))
    }

    pub fn opener<'a>(&self, id: TableId, roll: &'a Roll) -> Option<&'a Entrant> {
        // The timer of a game that has begun is set from the lobby.
        let has_begun = self.tables.get(&id).is_some_and(|table| table.stage != Stage::Gathering);
        let is_at_hand = |player: &&Entrant| {
            self.is_at(id, player) || (has_begun && self.place_of(player.account) == Some(Place::Lobby))
        };
        let first = roll.players().find(is_at_hand).or_else(|| roll.players().next());
        first.filter(|_| roll.kind.gathers())
    }

    pub fn attendance(&self, id: TableId) -> Option<Attendance> {
        let roll = Arc::clone(&self.tables.get(&id)?.roll);
        let presence = |entrant: &Entrant| match entrant.has_left {
            true => Presence::Gone,
            false if self.is_at(id, entrant) => Presence::Here,
            false => Presence::Away,
        };
        let seats: BTreeMap<_, _> = roll.entrants.iter().map(|one| (one.seat, presence(one))).collect();
        let is_empty = !seats.values().any(|&presence| presence == Presence::Here)
            && !self.visits.values().any(|visit| visit.place.table() == Some(id));
        Some(Attendance { roll, seats, is_empty, is_closing: self.are_keepers_sent_home })
    }

    /// The town, the reader's own tables, and those that have a player at them, except others' dailies.
    pub fn cards(&self, reader: AccountId) -> Vec<TableCard> {
        let is_shown = |&(&id, Listing { roll, .. }): &(&TableId, &Listing)| {
            let is_lively = roll.kind.gathers() && roll.players().any(|player| self.is_at(id, player));
            is_lively || roll.kind == Kind::Town || roll.player(reader).is_some()
        };
        self.tables.iter().filter(is_shown).map(|(&id, table)| self.card_of(id, table, reader)).collect()
    }

    pub fn card(&self, id: TableId, reader: AccountId) -> Option<TableCard> {
        Some(self.card_of(id, self.tables.get(&id)?, reader))
    }

    fn card_of(&self, id: TableId, table: &Listing, reader: AccountId) -> TableCard {
        let (roll, opener) = (&table.roll, self.opener(id, &table.roll));
        TableCard {
            id,
            kind: roll.kind,
            pace: roll.pace,
            opener: opener.map(|opener| opener.name.clone()).unwrap_or_default(),
            players: roll.players().map(|player| player.name.clone()).collect(),
            stage: table.stage,
            is_mine: roll.player(reader).is_some(),
            is_opener: opener.is_some_and(|opener| opener.account == reader),
        }
    }
}
