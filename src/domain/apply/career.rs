//! Events that move a Career from phase to phase, and change its builds.

use super::{Applied, Unsound, count};
use crate::domain::career::build::{Build, OwnedGadget};
use crate::domain::career::division::{Division, MatchResult, Phase, Stage};
use crate::domain::career::exhibition::Exhibition;
use crate::domain::career::night::MatchEffect;
use crate::domain::career::progress::Progress;
use crate::domain::career::rehearsal::{Arrangement, MOST_UNDOING};
use crate::domain::career::ring::{Match, Ring, Round};
use crate::domain::career::shop::ShopItem;
use crate::domain::event::{GadgetSource, Purchase};
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::market::Holding;
use crate::domain::units::{Money, Wear};
use crate::domain::world::World;

impl World {
    pub(super) fn division_mut(&mut self) -> Result<&mut Division, Unsound> {
        self.division.as_deref_mut().ok_or(Unsound("a Career's event comes in a Classic game"))
    }

    pub(super) fn open_season(&mut self, progress: &Progress) -> Applied {
        self.division_mut()?.progress = Some(progress.clone());
        Ok(())
    }

    pub(super) fn open_exhibition(&mut self, exhibition: Exhibition) -> Applied {
        let division = self.division_mut()?;
        division.stage = Stage::Exhibition;
        division.exhibition = Some(exhibition);
        Ok(())
    }

    pub(super) fn carry_over(
        &mut self,
        player: PlayerId,
        locker: &[OwnedGadget],
        wallet: &[Holding],
    ) -> Applied {
        self.player_mut(player)?.stable.locker = locker.to_vec();
        wallet.iter().try_for_each(|held| self.change_holding(player, held.coin, held.units, held.cost))
    }

    pub(super) fn open_refit(
        &mut self,
        stage: Stage,
        players: &[PlayerId],
        fixtures: &[[PlayerId; 2]],
        shop: &[ShopItem],
    ) -> Applied {
        self.players.iter_mut().for_each(|player| player.stable.bought.clear());
        let division = self.division_mut()?;
        division.phase = Phase::Refit;
        division.stage = stage;
        division.waiting = players.to_vec();
        division.fixtures = fixtures.to_vec();
        division.shop = shop.to_vec();
        self.follow_blind_refit();
        Ok(())
    }

    /// Keeps each waiting person's stable as it is now for others to see, or shows the real ones again.
    fn follow_blind_refit(&mut self) {
        let division = self.division.as_deref().filter(|_| self.is_at_a_blind_refit());
        let refitting = division.map(|division| division.waiting.clone()).unwrap_or_default();
        for player in &mut self.players {
            player.stable.before_refit = None;
            if refitting.contains(&player.id) && !player.is_scripted() {
                player.stable.before_refit = Some(Box::new(player.clone()));
            }
        }
    }

    pub(super) fn mend_stable(&mut self, player: PlayerId, spared: &[(RobotId, Wear)]) -> Applied {
        self.player_mut(player)?.robots.iter_mut().for_each(|robot| robot.wear = Wear::ZERO);
        spared.iter().try_for_each(|&(robot, wear)| self.wear_robot(player, robot, wear).map(drop))
    }

    /// Takes a player who has drafted, or refitted, off the list.
    pub(super) fn finish_waiting(&mut self, player: PlayerId) -> Applied {
        let waiting = &mut self.division_mut()?.waiting;
        let place = waiting.iter().position(|&one| one == player);
        waiting.remove(place.ok_or(Unsound("a player drafts or refits out of turn"))?);
        let stable = &mut self.player_mut(player)?.stable;
        stable.undo.clear();
        stable.dry_runs.clear();
        Ok(())
    }

    pub(super) fn note_change(&mut self, player: PlayerId, takings: Money) -> Applied {
        let player = self.player_mut(player)?;
        let before = Arrangement::of(player, takings);
        let undo = &mut player.stable.undo;
        undo.push(before);
        undo.drain(..undo.len().saturating_sub(MOST_UNDOING));
        Ok(())
    }

    pub(super) fn open_career_day(&mut self) {
        let Some(division) = &mut self.division else { return };
        division.phase = Phase::Day;
        for player in &mut self.players {
            player.stable.mended_today = Wear::ZERO;
            player.stable.bet_on_today.clear();
        }
        self.follow_blind_refit();
    }

    pub(super) fn begin_matches(&mut self, matches: &[Match]) -> Applied {
        matches.iter().try_for_each(Match::check)?;
        let division = self.division_mut()?;
        division.phase = Phase::Matches;
        division.matches = matches.to_vec();
        self.follow_blind_refit();
        Ok(())
    }

    pub(super) fn move_ring(&mut self, player: PlayerId, round: Option<&Round>, ring: Ring) -> Applied {
        let mut matches = self.division_mut()?.matches.iter_mut();
        let played = matches.find(|played| played.is_of(player));
        let played = played.ok_or(Unsound("an event names a match that is not being played"))?;
        played.rounds.extend(round.cloned());
        played.ring = ring;
        played.check()
    }

    pub(super) fn end_match(&mut self, result: MatchResult, tolls: &[MatchEffect]) -> Applied {
        self.division_mut()?.results.push(result);
        for toll in tolls {
            let robot = self.wear_robot(toll.player, toll.robot, toll.wear)?;
            robot.rounds_won = robot.rounds_won.saturating_add(toll.rounds_won);
            robot.history = toll.history;
            self.pay_out(toll.player, toll.bounty)?;
        }
        Ok(())
    }

    pub(super) fn open_draft(&mut self, players: &[PlayerId]) -> Applied {
        self.players.iter_mut().for_each(|player| player.stable.tonight = Default::default());
        let division = self.division_mut()?;
        division.phase = Phase::Draft;
        if let Some(exhibition) = division.exhibition.as_mut().filter(|one| one.has_a_pack_left()) {
            count(&mut exhibition.packs_opened);
        }
        division.waiting = players.to_vec();
        Ok(())
    }

    pub(super) fn close_draft(&mut self, player: PlayerId, cash: Money) -> Applied {
        self.finish_waiting(player)?;
        self.player_mut(player)?.stable.draft.clear();
        self.pay_out(player, cash)
    }

    pub(super) fn gain_gadget(
        &mut self,
        player: PlayerId,
        gadget: OwnedGadget,
        source: GadgetSource,
    ) -> Applied {
        let stable = &mut self.player_mut(player)?.stable;
        stable.locker.push(gadget);
        // Undoing an earlier change would take it away again.
        stable.undo.clear();
        stable.call.iter_mut().for_each(|call| call.gained.push(gadget.id));
        stable.bought.extend((source == GadgetSource::Shop).then_some(gadget.id));
        Ok(())
    }

    pub(super) fn sell_gadget(&mut self, player: PlayerId, gadget: OwnedGadget, price: Money) -> Applied {
        if self.town().is_some() && price.is_positive() {
            count(&mut self.player_mut(player)?.stable.counts.gadgets_sold);
        }
        let locker = &mut self.player_mut(player)?.stable.locker;
        let place = locker.iter().rposition(|&spare| spare == gadget);
        locker.remove(place.ok_or(Unsound("a gadget is sold that is not in the locker"))?);
        self.pay_out(player, price)
    }

    pub(super) fn rebuild(&mut self, player: PlayerId, robot: RobotId, build: &Build) -> Applied {
        let robot = self.robot_mut(player, robot)?;
        robot.build.clone_from(build);
        robot.check()
    }

    pub(super) fn record_purchase(&mut self, player: PlayerId, what: Purchase, cost: Money) -> Applied {
        self.collect(player, cost)?;
        let stable = &mut self.player_mut(player)?.stable;
        match what {
            Purchase::Crew => count(&mut stable.hands),
            Purchase::FreshDraft => count(&mut stable.redrafts),
            Purchase::Weapon | Purchase::Tuning | Purchase::Overhaul | Purchase::Fusing => {}
            Purchase::Gadget | Purchase::Deal | Purchase::Perk => {}
        }
        Ok(())
    }
}
