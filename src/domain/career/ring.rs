//! A match as it is recorded: two benches, how the ring stands, and the rounds so far.

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::robots::Robot;
use crate::domain::rules::{MOST_BOOSTS, TEAM};
use crate::domain::units::{Rate, Wear};

/// The red corner is the stable higher in the table, which declares first in the first round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Corner {
    Red,
    Blue,
}

impl Corner {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// This corner's share of a chance that is given as the red corner's.
    pub fn share(self, reds: Rate) -> Rate {
        if self == Self::Red { reds } else { reds.complement() }
    }
}

/// Something of each side, by its corner's index. Unlike `array::map`, it costs nothing in a build for size.
#[inline(always)]
pub fn both<T>(mut of: impl FnMut(usize) -> T) -> [T; 2] {
    [of(0), of(1)]
}

/// A place on a bench.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Slot(pub u8);

impl Slot {
    pub fn index(self) -> usize {
        self.0.into()
    }

    fn bit(self) -> u8 {
        1_u8.checked_shl(self.0.into()).unwrap_or(0)
    }
}

/// Some of a bench's slots, one bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Squad(u8);

impl Squad {
    pub fn first(count: usize) -> Self {
        Self((1 << count.min(TEAM)) - 1)
    }

    pub fn has(self, slot: Slot) -> bool {
        self.0 & slot.bit() != 0
    }

    pub fn with(self, slot: Slot) -> Self {
        Self(self.0 | slot.bit())
    }

    pub fn without(self, slot: Slot) -> Self {
        Self(self.0 & !slot.bit())
    }

    pub(super) fn bits(self) -> u8 {
        self.0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn slots(self) -> impl Iterator<Item = Slot> {
        (0..TEAM as u8).map(Slot).filter(move |&slot| self.has(slot))
    }

    pub fn of<T>(self, bench: &[T]) -> impl Iterator<Item = &T> {
        self.slots().filter_map(|slot| bench.get(slot.index()))
    }
}

/// One side's choice for a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pick {
    pub slot: Slot,
    pub boost: bool,
}

/// The robot that won the last round, and stays on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Holder {
    pub corner: Corner,
    pub slot: Slot,
    pub beaten: Squad,
    pub last_beaten: Slot,
}

/// One side's boosts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tank {
    pub held: u8,
    pub spent: u8,
}

impl Tank {
    pub fn after_round(self, has_boosted: bool, is_recharged: bool) -> Self {
        let held = self.held.saturating_sub(has_boosted.into());
        Self {
            held: if is_recharged { held.saturating_add(1).min(MOST_BOOSTS) } else { held },
            spent: self.spent.saturating_add(has_boosted.into()),
        }
    }
}

/// All that decides how a match can go on. Each pair is the red corner's, then the blue's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ring {
    pub standing: [Squad; 2],
    /// Before paying for a boost that has only been declared.
    pub boosts: [u8; 2],
    pub boosts_spent: [u8; 2],
    pub holder: Option<Holder>,
    /// The pick of whoever declares first, once it is made.
    pub declared: Option<Pick>,
}

impl Ring {
    /// If neither side has a robot, the red corner's place in the table decides.
    pub fn winner(&self) -> Option<Corner> {
        let [red, blue] = self.standing;
        if blue.is_empty() { Some(Corner::Red) } else { red.is_empty().then_some(Corner::Blue) }
    }

    pub fn tanks(&self) -> [Tank; 2] {
        both(|side| Tank { held: self.boosts[side], spent: self.boosts_spent[side] })
    }

    pub fn with_tanks(self, tanks: [Tank; 2]) -> Self {
        Self { boosts: both(|side| tanks[side].held), boosts_spent: both(|side| tanks[side].spent), ..self }
    }

    pub fn declarer(&self) -> Corner {
        self.holder.map_or(Corner::Red, |holder| holder.corner)
    }

    pub fn to_move(self) -> Option<Corner> {
        let next = if self.declared.is_some() { self.declarer().other() } else { self.declarer() };
        self.winner().is_none().then_some(next)
    }

    /// What the corner to move may pick: each robot without a boost, and then with one.
    pub fn picks(&self) -> impl Iterator<Item = Pick> + use<> {
        let corner = self.to_move();
        let slots = match (corner, self.holder) {
            (Some(corner), Some(holder)) if holder.corner == corner => Squad::default().with(holder.slot),
            (Some(corner), _) => self.standing[corner.index()],
            (None, _) => Squad::default(),
        };
        let has_a_boost = corner.is_some_and(|corner| self.boosts[corner.index()] > 0);
        let all = slots.slots().flat_map(|slot| [false, true].map(|boost| Pick { slot, boost }));
        all.filter(move |pick| has_a_boost || !pick.boost)
    }

    /// The red corner's pick and the blue's, given the answer to what was declared.
    pub fn picks_with(&self, answer: Pick) -> Option<[Pick; 2]> {
        let declared = self.declared?;
        Some(if self.declarer() == Corner::Red { [declared, answer] } else { [answer, declared] })
    }
}

/// A stable's side of a match. Its robots are copies, as they were at the start, so that the match
/// can still be solved after its wear has been dealt out.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bench {
    pub player: PlayerId,
    pub robots: Vec<Robot>,
    pub record: Record,
}

impl Bench {
    pub fn slot_of(&self, robot: RobotId) -> Option<Slot> {
        self.robots.iter().position(|one| one.id == robot).map(|place| Slot(place as u8))
    }
}

/// Each pair is the red corner's, then the blue's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub picks: [Pick; 2],
    /// The red corner's chance in each draw.
    pub chance: Rate,
    /// Two or three. The red corner takes each that is at most `chance`.
    pub draws: Vec<Rate>,
    pub winner: Corner,
    pub wear: [Wear; 2],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    /// The red corner's, then the blue's.
    pub benches: [Bench; 2],
    pub ring: Ring,
    pub rounds: Vec<Round>,
}

impl Match {
    pub fn players(&self) -> [PlayerId; 2] {
        self.benches.each_ref().map(|bench| bench.player)
    }

    pub fn bench(&self, corner: Corner) -> &Bench {
        &self.benches[corner.index()]
    }

    pub fn is_of(&self, player: PlayerId) -> bool {
        self.players().contains(&player)
    }

    pub fn corner_of(&self, player: PlayerId) -> Option<Corner> {
        Corner::BOTH.into_iter().find(|&corner| self.bench(corner).player == player)
    }

    pub fn to_move(&self) -> Option<PlayerId> {
        self.ring.to_move().map(|corner| self.bench(corner).player)
    }

    pub fn send_in(&self, corner: Corner, Pick { slot, boost }: Pick) -> Command {
        Command::SendIn { robot: self.bench(corner).robots[slot.index()].id, boost }
    }

    pub fn rounds_won(&self, corner: Corner) -> u32 {
        self.rounds.iter().filter(|round| round.winner == corner).count() as u32
    }
}
