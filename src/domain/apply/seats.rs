//! Events that fill a seat, and empty one.

use super::{Applied, NO_PLAYER, require};
use crate::domain::ids::PlayerId;
use crate::domain::player::Player;
use crate::domain::time::Seconds;
use crate::domain::units::Money;
use crate::domain::world::World;

/// When a vacant seat is next free. Any reader of JSON keeps it whole.
const NEVER: Seconds = Seconds(1 << 52);

impl World {
    pub(super) fn seat(&mut self, player: Player) -> Applied {
        if self.is_vacant(player.id) {
            let seat = self.player_mut(player.id)?;
            // The counts go on, or a newcomer would meet the luck of the one before.
            *seat = Player { draws: seat.draws, ..player };
            return Ok(());
        }
        require(player.id.index() == self.players.len(), "a player joins out of turn")?;
        self.players.push(player);
        self.free_at.push(Seconds::ZERO);
        Ok(())
    }

    pub(super) fn settle_in(&mut self, player: PlayerId, credit: Money, worth: Money) -> Applied {
        let player = self.player_mut(player)?;
        (player.credit, player.opening_worth, player.worth_last_night) = (credit, worth, worth);
        Ok(())
    }

    pub(super) fn vacate(&mut self, id: PlayerId) -> Applied {
        let Player { name, cash, wallet, draws, .. } = self.player_mut(id)?.clone();
        self.collect(id, cash)?;
        wallet.iter().try_for_each(|held| self.change_holding(id, held.coin, -held.units, -held.cost))?;
        *self.player_mut(id)? = Player { id, name, draws, retired: true, ..Player::default() };
        *self.free_at.get_mut(id.index()).ok_or(NO_PLAYER)? = NEVER;
        self.editions.iter_mut().for_each(|edition| edition.entrants.retain(|entrant| entrant.player != id));
        Ok(())
    }
}
