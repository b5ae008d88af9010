//! Events that open, fill and close tournaments.

use super::{Applied, Unsound, count, require};
use crate::domain::ids::{PlayerId, TournamentId};
use crate::domain::tournament::{Attempt, Edition, Entrant, Row};
use crate::domain::units::Money;
use crate::domain::world::World;

impl World {
    pub(super) fn edition_mut(&mut self, id: TournamentId) -> Result<&mut Edition, Unsound> {
        let found = self.editions.iter_mut().find(|edition| edition.is_open() && edition.rules.id == id);
        found.ok_or(Unsound("an event names a tournament that is not open"))
    }

    pub(super) fn open_edition(&mut self, edition: &Edition) -> Applied {
        require(self.edition_mut(edition.rules.id).is_err(), "a tournament opens twice")?;
        edition.check()?;
        self.editions.retain(|earlier| earlier.rules.id != edition.rules.id);
        self.editions.push(edition.clone());
        Ok(())
    }

    pub(super) fn enter(&mut self, player: PlayerId, id: TournamentId, fee: Money) -> Applied {
        self.collect(player, fee)?;
        let team = Some(self.player_mut(player)?.team);
        let entrants = &mut self.edition_mut(id)?.entrants;
        let Err(place) = entrants.binary_search_by_key(&player, |entrant| entrant.player) else {
            return Err(Unsound("a player enters twice"));
        };
        entrants.insert(place, Entrant { player, team, attempts: Vec::new() });
        Ok(())
    }

    pub(super) fn record_attempt(
        &mut self,
        player: PlayerId,
        id: TournamentId,
        attempt: &Attempt,
    ) -> Applied {
        require(attempt.id > self.last_attempt, "an attempt's id is used twice")?;
        self.last_attempt = attempt.id;
        count(&mut self.player_mut(player)?.today.attempts);
        let entrants = &mut self.edition_mut(id)?.entrants;
        let place = entrants.binary_search_by_key(&player, |entrant| entrant.player);
        entrants[place.map_err(|_| Unsound("an attempt comes without an entry"))?].attempts.push(*attempt);
        Ok(())
    }

    pub(super) fn close_edition(&mut self, id: TournamentId, table: &[Row]) -> Applied {
        let edition = self.edition_mut(id)?;
        (edition.card, edition.entrants, edition.result) = (Vec::new(), Vec::new(), Some(table.to_vec()));
        Ok(())
    }
}
