//! The chances that the solver has worked out. Most of its time goes on looking them up, so each has a
//! fixed place: a ring or a round has a sheet, with a cell for each pair of tanks that it can tell apart.

use super::keys::Key;
use super::ring::{Tank, both};
use crate::domain::rules::{MOST_BOOSTS, TEAM};
use crate::domain::units::Rate;

/// No chance is this large.
const UNKNOWN: u32 = u32::MAX;
/// A side spends at most one boost in each round before the last.
const MOST_SPENT: u8 = 2 * (TEAM as u8 - 1);

#[derive(Clone, Copy)]
pub struct Sheet {
    start: u32,
    /// For each side, how far on one more boost held lies, and one more spent. Zero where nothing reads it.
    steps: [[u16; 2]; 2],
}

#[derive(Clone, Copy)]
pub struct Cell(usize);

impl Sheet {
    /// `choice` tells apart the cells that the sheet has for these tanks.
    #[inline(always)]
    pub fn cell(&self, tanks: [Tank; 2], choice: usize) -> Cell {
        let along = |side: usize| {
            let (Tank { held, spent }, [to_held, to_spent]) = (tanks[side], self.steps[side]);
            u16::from(held.min(MOST_BOOSTS)) * to_held + u16::from(spent.min(MOST_SPENT)) * to_spent
        };
        Cell(self.start as usize + usize::from(along(0) + along(1)) + choice)
    }
}

#[derive(Default)]
pub struct Chances(Vec<u32>);

impl Chances {
    /// With so many `choices` for each pair of tanks.
    pub fn add_sheet(&mut self, key: &Key, choices: u16) -> Sheet {
        let mut size = choices;
        let mut step = |is_read: bool, most: u8| {
            let step = if is_read { size } else { 0 };
            size += step * u16::from(most);
            step
        };
        let steps =
            both(|side| [step(key.reads_held[side], MOST_BOOSTS), step(key.reads_spent[side], MOST_SPENT)]);
        let start = self.0.len();
        self.0.resize(start + usize::from(size), UNKNOWN);
        Sheet { start: start as u32, steps }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Rate> {
        let chance = self.0[cell.0];
        (chance != UNKNOWN).then_some(Rate(chance.into()))
    }

    /// Gives the chance back.
    pub fn set(&mut self, cell: Cell, chance: Rate) -> Rate {
        self.0[cell.0] = u32::try_from(chance.0).unwrap_or(UNKNOWN);
        chance
    }
}
