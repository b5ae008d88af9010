//! Who acts next.

use super::command::HouseTask;
use super::ids::PlayerId;
use super::rules::Rules;
use super::time::Seconds;
use super::world::World;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Turn {
    House(HouseTask),
    Player(PlayerId),
    Over,
}

impl World {
    /// Whose turn it is, and at what moment.
    pub fn turn(&self, rules: &Rules) -> (Turn, Seconds) {
        let this_tick = rules.clock.time_of(self.tick);
        if self.is_over() {
            return (Turn::Over, this_tick);
        }
        if let Some(turn) =
            self.division.as_ref().and_then(|division| division.turn(self.last_closed_day == self.day))
        {
            return (turn, this_tick);
        }
        if let Some(task) = self.task_due(rules, this_tick) {
            return (Turn::House(task), this_tick);
        }
        let next_tick = this_tick + rules.clock.tick_seconds;
        let earliest = self.free_at.iter().copied().min().unwrap_or(next_tick);
        if earliest >= next_tick {
            return (Turn::House(HouseTask::Tick), next_tick);
        }
        // Ties go to a different seat each tick, starting with the first.
        let (before, after) = self.free_at.split_at(self.tick.0 as usize % self.free_at.len());
        let seat_in = |seats: &[Seconds]| seats.iter().position(|&free| free == earliest);
        let seat = seat_in(after).map(|seat| seat + before.len()).or_else(|| seat_in(before));
        (Turn::Player(PlayerId(seat.unwrap_or(0) as u32)), earliest)
    }

    fn task_due(&self, rules: &Rules, now: Seconds) -> Option<HouseTask> {
        if self.market.story.is_some_and(|story| story.tick <= self.tick) {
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
