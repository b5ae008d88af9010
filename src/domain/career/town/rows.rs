//! The rows of a day: when each ends, and the house's steps around them.

use super::{MOST_ROWS, Town, Visit, yard};
use crate::domain::career::division::{Division, Phase};
use crate::domain::career::{crew, night};
use crate::domain::command::HouseTask;
use crate::domain::decide::Situation;
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, TownRow};
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;
use crate::domain::rng::Dice;
use crate::domain::rules::Rules;
use crate::domain::time::{Day, Seconds, Tick};
use crate::domain::world::World;

pub fn last_row(rules: &Rules) -> TownRow {
    TownRow(rules.clock.ticks_per_day.min(MOST_ROWS))
}

/// The rows share out a day's ticks.
pub fn end_of(row: TownRow, day: Day, rules: &Rules) -> Seconds {
    let (clock, rows) = (&rules.clock, last_row(rules).0);
    clock.start_of(day) + clock.time_of(Tick(row.0.min(rows) * clock.ticks_per_day / rows))
}

/// The first, unless a Career of release 2 comes to the town late in a day.
pub(super) fn row_now(world: &World, rules: &Rules) -> TownRow {
    let now = rules.clock.time_of(world.tick);
    let past = (1..=last_row(rules).0).filter(|&row| end_of(TownRow(row), world.day, rules) <= now);
    TownRow(past.count() as u32 + 1)
}

impl Town {
    pub fn row_began_at(&self, rules: &Rules) -> Seconds {
        end_of(TownRow(self.row.0.saturating_sub(1)), self.day, rules)
    }

    pub fn row_ends_at(&self, rules: &Rules) -> Seconds {
        end_of(self.row, self.day, rules)
    }
}

impl World {
    /// By day, under rules that have a town.
    pub(in crate::domain) fn town_task_due(&self, rules: &Rules, now: Seconds) -> Option<HouseTask> {
        rules.town()?;
        match self.town().filter(|town| town.day == self.day) {
            None => Some(HouseTask::OpenTown),
            Some(town) => {
                (town.row <= last_row(rules) && now >= town.row_ends_at(rules)).then_some(HouseTask::CloseRow)
            }
        }
    }

    /// People and programs walk a row before the scripts do, so that not even the news tells them of it.
    pub(in crate::domain) fn first_walker(&self, rules: &Rules, next_tick: Seconds) -> Option<PlayerId> {
        rules.town()?;
        let is_free = |player: &&Player| !player.is_scripted() && self.free_at[player.id.index()] < next_tick;
        self.players.iter().find(is_free).map(|player| player.id)
    }

    /// The map, while it is being walked.
    pub fn open_town(&self) -> Option<&Town> {
        self.division.as_ref().filter(|division| division.phase == Phase::Day)?.town.as_ref()
    }
}

/// Tries the bids, lets the offers lapse, and shows where everyone has been.
pub fn close(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) -> Result<(), Refusal> {
    yard::try_bids(world, rules, dice, out)?;
    night::lapse_offers(world, out);
    let visit = |player: &Player| Some(Visit { player: player.id, stop: player.stable.call.as_ref()?.stop });
    out.push(Event::RowClosed { visits: world.players.iter().filter_map(visit).collect() });
    Ok(())
}

/// The crews use the points that they have left, and the refit opens.
pub fn open_evening(
    world: &World,
    rules: &Rules,
    division: &Division,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    for player in &world.players {
        out.extend(crew::unasked_repairs(Situation::new(world, rules, player.id)?));
    }
    out.push(Event::RefitOpened {
        stage: division.stage,
        players: night::refitting_order(world, rules, division.placings(world.players.len() as u32)),
        fixtures: division.fixtures.clone(),
        shop: Vec::new(),
    });
    Ok(())
}
