//! One login of an account: its arrival, its whereabouts and its end.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::line::Line;
use super::records::{Account, AccountId};
use super::{Club, Denied, Dismissal, Person, Place, TIME_TO_LEAVE, TableCard, TableId, home_folder, lock};
use crate::domain::ids::Name;
use crate::session::table::Listener;
use crate::store::Home;

/// All that a lobby does, it does through this. Dropping it is what a dropped link is: every seat is kept.
pub struct Member {
    pub(super) club: Club,
    account: Account,
    line: Arc<Line>,
    pub(super) muted: Mutex<BTreeMap<AccountId, Name>>,
}

impl Club {
    /// Puts the account where it was. An earlier login is dismissed, and given a moment to close its own game.
    pub fn enter(&self, account: Account) -> Member {
        let id = account.id;
        let last_table = self.consult(|records| records.last_table(id)).ok().flatten();
        let muted = self.consult(|records| records.muted_by(id)).unwrap_or_default();
        let hall = self.hall();
        let earlier = hall.place_of(id);
        hall.dismiss(id, Dismissal::Replaced);
        let mut hall = self.wait_while(hall, TIME_TO_LEAVE, |hall| hall.place_of(id).is_some());
        let still_stands = |place: &Place| match *place {
            Place::Lobby | Place::OwnGames => true,
            Place::Table(table) => hall.listing(table).is_ok_and(|table| table.roll.player(id).is_some()),
            Place::Watching(table) => hall.listing(table).is_ok(),
        };
        let place = earlier.or(last_table.map(Place::Table)).filter(still_stands).unwrap_or(Place::Lobby);
        let line = hall.admit(id, account.name.clone(), place);
        Member { club: self.clone(), account, line, muted: Mutex::new(muted) }
    }
}

impl Member {
    pub fn account(&self) -> &Account {
        &self.account
    }

    pub fn home(&self) -> Home {
        Home::at(home_folder(&self.club.0.data, self.account.id))
            .hosted()
            .within(self.club.0.limits.bytes_of_an_account)
    }

    /// It is called when something has changed that this member's place shows, and at a dismissal.
    pub fn on_change(&self, listener: Arc<Listener>) {
        *lock(&self.line.listener) = Some(Arc::clone(&listener));
        self.dismissal().iter().for_each(|_| listener());
    }

    /// Once there is one, the front end tells it and closes.
    pub fn dismissal(&self) -> Option<Dismissal> {
        self.line.dismissal.get().copied()
    }

    pub fn place(&self) -> Place {
        self.club.hall().place_of(self.account.id).unwrap_or(Place::Lobby)
    }

    /// Keeps every seat. The crew plays them while others go on.
    pub fn go_to_lobby(&self) {
        self.go_to(Place::Lobby);
    }

    pub fn go_to_own_games(&self) -> Result<(), Denied> {
        self.ensure_welcome().map(|()| self.go_to(Place::OwnGames))
    }

    pub fn people(&self) -> Vec<Person> {
        self.club.hall().people()
    }

    pub fn tables(&self) -> Vec<TableCard> {
        self.club.hall().cards(self.account.id)
    }

    pub fn table(&self, id: TableId) -> Option<TableCard> {
        self.club.hall().card(id, self.account.id)
    }

    pub(super) fn ensure_welcome(&self) -> Result<(), Denied> {
        self.dismissal().map_or(Ok(()), |dismissal| Err(Denied::Dismissed(dismissal)))
    }

    pub(super) fn go_to(&self, place: Place) {
        let before = self.place();
        if before == place || self.dismissal().is_some() {
            return;
        }
        self.club.hall().move_to(self.account.id, place);
        let seat = |place| if let Place::Table(id) = place { Some(id) } else { None };
        if seat(before) != seat(place) {
            // Without this note, the next login only starts in the lobby.
            let _ = self.club.consult(|records| records.note_table(self.account.id, seat(place)));
        }
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.club.hall().see_out(self.account.id, &self.line);
        self.club.0.departure.notify_all();
    }
}
