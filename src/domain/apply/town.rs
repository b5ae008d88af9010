//! Events of a day in town.

use super::{Applied, Unsound, count, require};
use crate::domain::career::town::{Call, MOST_ROWS, SealedBid, Stock, Stop, Town, Visit};
use crate::domain::ids::{PlayerId, RobotId, StopId, TownRow};
use crate::domain::robots::Robot;
use crate::domain::units::{Power, Wear};
use crate::domain::world::World;

impl World {
    fn town_mut(&mut self) -> Result<&mut Town, Unsound> {
        self.division_mut()?.town.as_mut().ok_or(Unsound("an event names a town that has not opened"))
    }

    pub(super) fn stop_mut(&mut self, id: StopId) -> Result<&mut Stop, Unsound> {
        let found = self.town_mut()?.stops.iter_mut().find(|stop| stop.id == id);
        found.ok_or(Unsound("an event names a stop that is not on the map"))
    }

    pub(super) fn call_mut(&mut self, player: PlayerId) -> Result<&mut Call, Unsound> {
        self.player_mut(player)?.stable.call.as_deref_mut().ok_or(Unsound("a stable chooses at no stop"))
    }

    pub(super) fn lay_out_town(&mut self, stops: &[Stop], row: TownRow) -> Applied {
        require(row.0 <= MOST_ROWS + 1, "the town's row is out of range")?;
        require(stops.iter().all(|stop| stop.robots.is_empty()), "a stop's robots did not arrive")?;
        let day = self.day;
        let town = self.division_mut()?.town.get_or_insert_default();
        let scene = |stop: &Stop| if let Stock::Answers { scene, .. } = stop.stock { scene } else { None };
        town.scenes_seen.extend(stops.iter().filter_map(scene));
        town.visits.clear();
        (town.day, town.row, town.stops) = (day, row, stops.to_vec());
        Ok(())
    }

    pub(super) fn arrive_at(&mut self, player: PlayerId, stop: StopId) -> Applied {
        self.stop_mut(stop)?;
        let counts_before = self.player(player).map(|player| self.counts_of(player)).unwrap_or_default();
        let player = self.player_mut(player)?;
        let robots_before = player.robots.iter().map(Robot::without_secrets).collect();
        let (tonight_before, wins_before) = (player.stable.tonight, player.today.wins);
        player.stable.call = Some(Box::new(Call {
            stop,
            robots_before,
            tonight_before,
            wins_before,
            counts_before,
            ..Call::default()
        }));
        Ok(())
    }

    pub(super) fn close_row(&mut self, visits: &[Visit]) -> Applied {
        let town = self.town_mut()?;
        require(town.row.0 <= MOST_ROWS, "a row closes after the last")?;
        town.visits.extend(visits);
        count(&mut town.row.0);
        self.players.iter_mut().for_each(|player| player.stable.call = None);
        Ok(())
    }

    pub(super) fn seal_bid(&mut self, player: PlayerId, bid: SealedBid) -> Applied {
        self.collect(player, bid.amount)?;
        require(self.call_mut(player)?.bid.replace(bid).is_none(), "a stable bids twice in a visit")
    }

    pub(super) fn alter_robot(
        &mut self,
        player: PlayerId,
        robot: RobotId,
        power: Power,
        wear: Wear,
    ) -> Applied {
        let robot = self.wear_robot(player, robot, wear)?;
        robot.power += power;
        robot.check()
    }
}
