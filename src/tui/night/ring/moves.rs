//! How two robots move in a round. Both close in alike, so nothing shows who takes a draw until they meet.
//!
//! Distances are in a portrait's pixels.

use super::timing::{Beat, Cue, arc, slowing};
use crate::domain::career::build::Weapon;
use crate::session::career::ring::FoughtRound;
use crate::tui::widgets::portrait::ARMED_WIDTH;
use crate::tui::widgets::weapon::Pose;

/// The share of the ending that the last blow takes.
pub const LAST_BLOW: f32 = 0.45;
const LENGTH: f32 = ARMED_WIDTH as f32;

/// One robot at one moment.
#[derive(Debug, Clone, Copy, Default)]
pub struct Figure {
    pub pose: Pose,
    /// From the middle of the ring to the tip of its weapon. Below zero, it has crossed the middle.
    pub back: f32,
    pub lift: f32,
    /// Tipped backward, in whole turns.
    pub turns: f32,
    pub is_wrecked: bool,
    /// How far its head has flown, from 0 to 1.
    pub beheaded: Option<f32>,
}

/// The room that there is to move in.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    /// From the middle to an edge.
    pub reach: f32,
    /// Above a robot's head.
    pub above: f32,
}

impl Room {
    /// Where a robot waits. It leaves space behind for a run-up.
    fn corner(self) -> f32 {
        (self.reach - LENGTH).max(0.0) * 0.6
    }

    fn throw(self) -> f32 {
        self.above.max(4.0)
    }
}

/// The player's robot, then the opponent's.
pub fn figures(round: &FoughtRound, cue: Cue, room: Room) -> [Figure; 2] {
    let weapon_of = |side: usize| round.clash.entrants[side].robot.build.weapon;
    let waiting = |side: usize| {
        // A spinner never stands still.
        let is_spinning = weapon_of(side) == Some(Weapon::Spinner);
        let pose = if is_spinning { Pose::Charge(cue.flicker) } else { Pose::Rest };
        Figure { pose, back: room.corner(), ..Figure::default() }
    };
    let after_a_blow = |is_won: bool, blow: Blow| {
        let striker = usize::from(!is_won);
        let mut figures = blow(weapon_of(striker), [waiting(striker), waiting(1 - striker)], cue, room);
        figures.rotate_left(striker);
        figures
    };
    match cue.beat {
        Beat::Entering => [0, 1].map(|side| {
            let left = if round.clash.entrants[side].holds_the_ring { 0.0 } else { 1.0 - slowing(cue.gone) };
            Figure { back: room.corner() + left * room.reach, ..waiting(side) }
        }),
        Beat::Lighting(_) => [0, 1].map(waiting),
        Beat::Charge(_) => {
            let run_up = room.corner() + 2.0 * slowing(cue.between(0.0, 0.7));
            let back = run_up * (1.0 - cue.between(0.7, 1.0).powi(2));
            [Figure { pose: Pose::Charge(cue.flicker), back, ..Figure::default() }; 2]
        }
        Beat::Strike(draw) => after_a_blow(round.draws[draw].is_won, strike),
        Beat::Ending => after_a_blow(round.is_won, knock_out),
    }
}

/// Takes and gives the striker, then its target.
type Blow = fn(Option<Weapon>, [Figure; 2], Cue, Room) -> [Figure; 2];

/// Both end in their corners again.
fn strike(
    weapon: Option<Weapon>,
    [mut striker, mut target]: [Figure; 2],
    cue: Cue,
    room: Room,
) -> [Figure; 2] {
    let gone = cue.gone;
    if gone < 0.7 {
        striker.pose = Pose::Strike(cue.flicker);
    }
    striker.back *= gone;
    target.back *= gone;
    match weapon {
        // It throws both apart, the target much further.
        Some(Weapon::Spinner) => {
            let jolt = arc(slowing(gone));
            striker.back += 1.5 * jolt;
            target.back += 6.0 * jolt;
            target.lift = 2.0 * jolt;
            target.turns = 0.05 * jolt;
        }
        Some(Weapon::Flipper) => {
            target.back += 2.0 * arc(gone);
            target.lift = room.throw() * arc(gone);
            target.turns = gone;
        }
        // The target rides up its slope, and is driven back.
        Some(Weapon::Wedge) => {
            let shove = arc(gone);
            striker.back -= 9.0 * shove;
            target.back += 4.0 * shove;
            target.lift = 2.0 * shove;
            target.turns = 0.06 * shove;
        }
        None => target.back += 3.0 * arc(gone),
    }
    [striker, target]
}

fn knock_out(
    weapon: Option<Weapon>,
    [mut winner, mut loser]: [Figure; 2],
    cue: Cue,
    room: Room,
) -> [Figure; 2] {
    let gone = cue.between(0.0, LAST_BLOW);
    if gone < 0.8 {
        winner.pose = Pose::Strike(cue.flicker);
    }
    winner.back *= slowing(gone);
    winner.lift = 1.5 * arc((3.0 * cue.between(LAST_BLOW, 1.0)).fract());
    loser = Figure { pose: Pose::Rest, back: loser.back * slowing(gone), is_wrecked: gone > 0.15, ..loser };
    match weapon {
        Some(Weapon::Spinner) => {
            loser.lift = 1.5 * arc(gone);
            loser.beheaded = Some(gone);
        }
        Some(Weapon::Flipper) => {
            loser.lift = room.throw() * arc(gone);
            loser.turns = 1.5 * gone;
        }
        // Out of the ring altogether, and the winner rolls back to the middle.
        Some(Weapon::Wedge) => {
            let driven = (room.reach - 3.0) * gone;
            let returned = slowing(cue.between(LAST_BLOW, 0.8));
            winner.back = -driven + (driven - LENGTH / 2.0) * returned;
            loser.back = driven - 4.0 * (4.0 * gone).min(1.0) + LENGTH * returned;
            loser.lift = 2.0 * (4.0 * gone).min(1.0);
            loser.turns = 0.03 * loser.lift;
        }
        None => loser.lift = -4.0 * gone,
    }
    [winner, loser]
}
