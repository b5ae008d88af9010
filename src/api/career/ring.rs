//! A match as it stands, a round of it, and what it did to each robot.

use serde::Serialize;

use super::ids;
use super::team::TeamView;
use crate::domain::career::night::MatchEffect;
use crate::domain::career::ring::{Corner, Match, Round, Slot};
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::rules::CareerRules;
use crate::domain::units::{Money, Rate, Wear};
use crate::domain::view::View as SeatView;

/// The viewer's match. Its robots are as the view lists them, since wear comes only afterwards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MatchView {
    pub mine: BenchView,
    pub theirs: BenchView,
    /// The robot that won the last round, and stays on.
    pub holder: Option<HolderView>,
    /// The pick of whoever declares first in this round, once it is made.
    pub declared: Option<PickView>,
    /// The viewer's, if both sides play their best from here.
    pub chance: Rate,
}

impl MatchView {
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let (played, corner) = seat.my_match()?;
        let ring = &played.ring;
        let robot = |corner, slot: Slot| Some(played.bench(corner).robots.get(slot.index())?.id);
        let holder = ring.holder.and_then(|holder| {
            Some(HolderView {
                robot: robot(holder.corner, holder.slot)?,
                beaten: ids(holder.beaten.of(&played.bench(holder.corner.other()).robots)),
                last_beaten: robot(holder.corner.other(), holder.last_beaten)?,
            })
        });
        let declared = ring
            .declared
            .and_then(|pick| Some(PickView { robot: robot(ring.declarer(), pick.slot)?, boost: pick.boost }));
        Some(Self {
            mine: BenchView::new(played, corner, seat.career()?),
            theirs: BenchView::new(played, corner.other(), seat.career()?),
            holder,
            declared,
            chance: seat.solver(&played.benches)?.chance(ring, corner),
        })
    }
}

/// One side of a match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BenchView {
    pub player: PlayerId,
    pub robots: Vec<RobotId>,
    /// Those that are not out.
    pub standing: Vec<RobotId>,
    /// Before paying for one that has only been declared.
    pub boosts: u32,
    pub boosts_spent: u32,
    pub rounds_won: u32,
    /// The stable's wins by day, which some gadgets count.
    pub wins_today: u32,
    /// What the team fights at beyond its usual power: 0.1 is ×1.1.
    pub form: Rate,
    #[serde(flatten)]
    pub team: TeamView,
}

impl BenchView {
    fn new(played: &Match, corner: Corner, career: &CareerRules) -> Self {
        let (bench, side) = (played.bench(corner), corner.index());
        Self {
            player: bench.player,
            robots: ids(&bench.robots),
            standing: ids(played.ring.standing[side].of(&bench.robots)),
            boosts: played.ring.boosts[side].into(),
            boosts_spent: played.ring.boosts_spent[side].into(),
            rounds_won: played.rounds_won(corner),
            wins_today: bench.record.wins_today,
            form: bench.record.form,
            team: TeamView::new(bench, career),
        }
    }
}

/// The robot that holds the ring.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HolderView {
    pub robot: RobotId,
    /// The opponents that it has put out.
    pub beaten: Vec<RobotId>,
    pub last_beaten: RobotId,
}

/// One side's choice for a round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PickView {
    pub robot: RobotId,
    pub boost: bool,
}

/// A round that was fought. Each pair is in the order of its event's `players`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoundView {
    pub boosted: [bool; 2],
    /// The first player's, in each draw.
    pub chance: Rate,
    /// Two or three. The first player takes each that is at most `chance`.
    pub draws: Vec<Rate>,
    pub winner: PlayerId,
    /// Dealt out after the match.
    pub wear: [Wear; 2],
}

impl RoundView {
    pub(in crate::api) fn new(round: &Round, players: &[PlayerId; 2]) -> Self {
        Self {
            boosted: round.picks.map(|pick| pick.boost),
            chance: round.chance,
            draws: round.draws.clone(),
            winner: players[round.winner.index()],
            wear: round.wear,
        }
    }
}

/// What a match did to one robot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TollView {
    pub player: PlayerId,
    pub robot: RobotId,
    /// Less what a team-mate mended, so it may be negative.
    pub wear: Wear,
    pub rounds_won: u32,
    /// The cash that its gadgets earned.
    pub bounty: Money,
}

impl TollView {
    pub(in crate::api) fn new(toll: &MatchEffect) -> Self {
        let MatchEffect { player, robot, wear, rounds_won, bounty, .. } = *toll;
        Self { player, robot, wear, rounds_won, bounty }
    }
}
