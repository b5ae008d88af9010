//! What holds in every sound Career. The rules of a match index its benches, so a file's are checked first.

use super::build::Build;
use super::division::{Phase, Stage};
use super::exhibition::{Exhibition, MOST_HANDICAP};
use super::ring::{Bench, Corner, Match, Pick, Round, Squad};
use super::town::{COLUMNS, MOST_ROWS, SealedBid, Visit};
use crate::domain::apply::{Applied, require};
use crate::domain::ids::{PlayerId, StopId};
use crate::domain::market::Coin;
use crate::domain::robots::Robot;
use crate::domain::rules::{MOST_BOOSTS, MOST_HANDS, MOST_SLOTS, Rules, TEAM};
use crate::domain::units::Rate;
use crate::domain::world::World;

/// Far more than any rules give.
const MOST_FORM: Rate = Rate::whole(10_000);

impl Build {
    pub fn check(&self) -> Applied {
        require(self.gadgets.len() <= MOST_SLOTS, "a robot has more gadgets than any has slots")?;
        require(!self.has_one_twice(), "a robot has the same gadget twice")
    }
}

impl Bench {
    pub fn check(&self) -> Applied {
        require(self.robots.len() <= TEAM, "a bench has too many robots")?;
        require((-Rate::ONE..=MOST_FORM).contains(&self.record.form), "a bench's form is out of range")?;
        self.robots.iter().try_for_each(Robot::check)
    }
}

impl Match {
    pub fn check(&self) -> Applied {
        let whole = |corner: Corner| Squad::first(self.bench(corner).robots.len());
        let is_on_the_bench = |pick: Pick, corner: Corner| whole(corner).has(pick.slot);
        let ring = &self.ring;
        require(self.rounds.len() < 2 * TEAM, "a match has too many rounds")?;
        let has_its_draws = |round: &Round| (2..=3).contains(&round.draws.len());
        require(self.rounds.iter().all(has_its_draws), "a round is not the best of three draws")?;
        for corner in Corner::BOTH {
            let side = corner.index();
            self.bench(corner).check()?;
            require(ring.standing[side].is_within(whole(corner)), "a robot stands that is not on its bench")?;
            require(
                ring.boosts[side] <= MOST_BOOSTS && ring.boosts_spent[side] < 2 * TEAM as u8,
                "a side has too many boosts",
            )?;
            require(
                self.rounds.iter().all(|round| is_on_the_bench(round.picks[side], corner)),
                "a round is fought by nobody",
            )?;
        }
        let is_standing = |corner: Corner, slot| ring.standing[corner.index()].has(slot);
        let holds = ring.holder.is_none_or(|holder| {
            let has_beaten = holder.beaten.is_within(whole(holder.corner.other()))
                && holder.beaten.has(holder.last_beaten);
            is_standing(holder.corner, holder.slot) && has_beaten
        });
        require(holds, "the ring is held by a robot that is out")?;
        require(
            ring.declared.is_none_or(|pick| is_standing(ring.declarer(), pick.slot)),
            "a robot is declared that is out",
        )
    }
}

impl World {
    fn check_town(&self, rules: &Rules) -> Applied {
        let calls = || self.players.iter().filter_map(|player| player.stable.call.as_deref());
        let Some(town) = self.town() else {
            return require(calls().count() == 0, "a stable is at a stop of no town");
        };
        let on_the_map = StopId(1)..=StopId(MOST_ROWS * COLUMNS);
        let is_laid_out = town.stops.is_sorted_by(|one, next| one.id < next.id)
            && town.stops.iter().all(|stop| on_the_map.contains(&stop.id));
        require(is_laid_out && rules.town().is_some(), "the town's stops are out of place")?;
        require((1..=MOST_ROWS + 1).contains(&town.row.0), "the town's row is out of range")?;
        let is_sound = |visit: &Visit| town.stop(visit.stop).is_some() && self.player(visit.player).is_ok();
        require(town.visits.iter().all(is_sound), "a visit is to no stop of the town")?;
        calls().try_for_each(|call| {
            require(
                town.stop(call.stop).is_some() && self.open_town().is_some(),
                "a stable is at no stop of the town",
            )?;
            let is_for_a_lot =
                |bid: SealedBid| bid.amount.is_positive() && self.yard.iter().any(|lot| lot.id == bid.robot);
            require(call.bid.is_none_or(is_for_a_lot), "a bid is for no robot of the yard")?;
            call.coins.iter().try_for_each(Coin::check)?;
            call.robots_before.iter().try_for_each(Robot::check)
        })
    }

    pub(in crate::domain) fn check_career(&self, rules: &Rules) -> Applied {
        require(self.division.is_some() == rules.career.is_some(), "it is a Career only by half")?;
        let (Some(division), Some(career)) = (&self.division, &rules.career) else { return Ok(()) };
        division.matches.iter().try_for_each(Match::check)?;
        let is_at_its_stage = division.exhibition.is_some() == (division.stage == Stage::Exhibition);
        let is_sound = |exhibition: Exhibition| {
            let has_no_day = division.phase != Phase::Day && division.progress.is_none();
            has_no_day
                && self.players.len() == 2
                && exhibition.first.index() < 2
                && exhibition.handicaps.iter().all(|form| (Rate::ZERO..=MOST_HANDICAP).contains(form))
                && exhibition.packs as usize <= TEAM * MOST_SLOTS
        };
        require(
            is_at_its_stage && division.exhibition.is_none_or(is_sound),
            "it is an exhibition only by half",
        )?;
        let paired = division.fixtures.iter().copied().chain(division.matches.iter().map(Match::players));
        let mut named = paired.flatten().chain(division.waiting.iter().copied());
        require(
            named.all(|player: PlayerId| self.player(player).is_ok()),
            "the division names an unknown player",
        )?;
        require(
            self.players.iter().all(|player| player.stable.locker.len() <= career.locker as usize),
            "a locker is overfull",
        )?;
        require(self.players.iter().all(|player| player.stable.hands <= MOST_HANDS), "a crew is too large")?;
        self.check_town(rules)?;
        self.players.iter().flat_map(|player| player.robots_on_show()).try_for_each(Robot::check)?;
        let fits = self.robots().all(|(robot, _)| robot.build.gadgets.len() <= career.slots as usize);
        require(fits, "a robot has more gadgets than slots")
    }
}
