//! What holds in every sound Career. The rules of a match index its benches, so a file's are checked first.

use super::build::{Build, OwnedGadget};
use super::division::{Phase, Stage};
use super::exhibition::Exhibition;
use super::ring::{Corner, Match, Pick, Round, Squad};
use crate::domain::apply::{Applied, require};
use crate::domain::ids::PlayerId;
use crate::domain::rules::{MOST_BOOSTS, MOST_HANDS, MOST_SLOTS, Rules, TEAM};
use crate::domain::world::World;

impl Build {
    pub fn check(&self) -> Applied {
        require(self.gadgets.len() <= MOST_SLOTS, "a robot has more gadgets than any has slots")?;
        let is_first = |(slot, owned): (usize, &OwnedGadget)| self.slot_of(owned.id) == Some(slot);
        require(self.gadgets.iter().enumerate().all(is_first), "a robot has the same gadget twice")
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
            require(self.bench(corner).robots.len() <= TEAM, "a bench has too many robots")?;
            self.bench(corner).robots.iter().try_for_each(|robot| robot.check())?;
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
        let fits = self.robots().all(|(robot, _)| robot.build.gadgets.len() <= career.slots as usize);
        require(fits, "a robot has more gadgets than slots")
    }
}
