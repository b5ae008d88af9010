//! Who acts next.

use super::career::division::{Phase, Stage};
use super::command::HouseTask;
use super::ids::PlayerId;
use super::rules::Rules;
use super::seats::Decision;
use super::time::{Day, Seconds, Tick};
use super::view::View;
use super::world::World;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    House(HouseTask),
    Player(PlayerId),
    Over,
}

/// Tells one of a seat's turns from its others: a tick of Classic, a row of the town, a refit, a pick or a draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnId {
    tick: Tick,
    decision: Decision,
    stage: Option<Stage>,
    /// Of a match's rounds, or an exhibition's packs.
    count: usize,
}

impl View<'_> {
    /// `None` unless this player may act.
    pub fn turn(&self) -> Option<TurnId> {
        let (tick, decision) = (self.tick(), self.decision());
        let count = match self.my_match().filter(|_| decision == Decision::Match) {
            Some((played, _)) => played.rounds.len(),
            None => self.exhibition().map_or(0, |exhibition| exhibition.packs_opened as usize),
        };
        let stage = self.division().map(|division| division.stage);
        self.may_act().then_some(TurnId { tick, decision, stage, count })
    }
}

impl World {
    /// Whose turn comes first, and at what moment. Others [may act](Self::may_act) too.
    pub fn turn(&self, rules: &Rules) -> (Turn, Seconds) {
        let this_tick = rules.clock.time_of(self.tick);
        if self.is_over() {
            return (self.winter_turn(rules).unwrap_or(Turn::Over), this_tick);
        }
        if let Some(turn) = self.division.as_ref().and_then(|division| {
            division.turn(self.day, self.last_closed_day == self.day, rules.town().is_some())
        }) {
            return (turn, this_tick);
        }
        if let Some(task) = self.task_due(rules, this_tick) {
            return (Turn::House(task), this_tick);
        }
        let next_tick = this_tick + rules.clock.tick_seconds;
        if let Some(player) = self.first_walker(rules, next_tick) {
            return (Turn::Player(player), self.free_at[player.index()]);
        }
        // Ties go to a different seat each tick, starting with the first.
        let (before, after) = self.free_at.split_at(self.tick.0 as usize % self.free_at.len().max(1));
        let (mut mover, mut earliest) = (0, next_tick.0);
        let mut look_through = |seats: &[Seconds], first: usize| {
            for (place, free) in seats.iter().enumerate() {
                mover = std::hint::select_unpredictable(free.0 < earliest, first + place, mover);
                earliest = earliest.min(free.0);
            }
        };
        look_through(after, before.len());
        look_through(before, 0);
        let turn = if earliest < next_tick.0 {
            Turn::Player(PlayerId(mover as u32))
        } else {
            Turn::House(HouseTask::Tick)
        };
        (turn, Seconds(earliest))
    }

    /// Whether a seat may give a command now. Scripts keep to their turns, so that a seed's rivals are always
    /// the same; people and programs need not wait for each other.
    pub fn may_act(&self, rules: &Rules, player: PlayerId) -> bool {
        let first = match self.turn(rules).0 {
            Turn::Player(first) => first,
            Turn::Over => return self.is_between_seasons() && self.host() == Some(player),
            Turn::House(_) => return false,
        };
        let is_from_outside = |seat| self.player(seat).is_ok_and(|seat| !seat.is_scripted());
        let may_overtake = is_from_outside(first) && is_from_outside(player);
        match self.division.as_deref().filter(|division| division.phase != Phase::Day) {
            _ if first == player => true,
            Some(division) => {
                division.waits_for(player) && (may_overtake || division.phase == Phase::Matches)
            }
            None => may_overtake && self.free_at[player.index()] < rules.clock.time_of(self.tick.plus(1)),
        }
    }

    /// A Classic game's first tick, a season's opening refit, or an exhibition's first pack or else its refit.
    pub fn is_in_its_first_phase(&self) -> bool {
        match (self.exhibition(), self.decision()) {
            (Some(exhibition), Decision::Draft) => exhibition.packs_opened <= 1,
            (Some(exhibition), decision) => exhibition.packs == 0 && decision == Decision::Refit,
            (None, _) if self.division.is_some() => self.day == Day(0),
            (None, _) => self.tick == Tick(0),
        }
    }

    /// Whether the game goes no further by itself.
    pub fn is_at_rest(&self, rules: &Rules) -> bool {
        self.awaited(rules).is_some()
            || (self.is_over() && !self.is_between_seasons())
            || self.awaits_the_clock(rules)
    }

    /// The people and programs who may act.
    pub fn movers<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = PlayerId> + 'a {
        let from_outside = self.players.iter().filter(|player| !player.is_scripted());
        from_outside.map(|player| player.id).filter(|&player| self.may_act(rules, player))
    }

    /// The script that acts before anyone is asked, if it is the turn of `first`. A rival answers in its own
    /// match while another match waits for a person.
    pub fn script_to_move(&self, first: PlayerId) -> Option<PlayerId> {
        if self.is_scripted(first) {
            return Some(first);
        }
        let division = self.division.as_ref().filter(|division| division.phase == Phase::Matches)?;
        division.matches.iter().filter_map(|played| played.to_move()).find(|&seat| self.is_scripted(seat))
    }

    fn task_due(&self, rules: &Rules, now: Seconds) -> Option<HouseTask> {
        if let Some(task) = self.town_task_due(rules, now) {
            Some(task)
        } else if self.market.story.is_some_and(|story| story.tick <= self.tick) {
            Some(HouseTask::News)
        } else if self.editions.iter().any(|edition| edition.is_due(rules, now)) {
            Some(HouseTask::Settle)
        } else if self.last_closed_day == self.day {
            Some(HouseTask::OpenDay)
        } else {
            (now >= rules.clock.end_of(self.day)).then_some(HouseTask::CloseDay)
        }
    }
}
