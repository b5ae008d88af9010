//! The night's match as one player sees it. Every pair here is the player's own, then the opponent's,
//! and every chance is the player's.

mod choices;
pub mod formula;
pub mod missed;
mod report;
mod rounds;
mod takings;
mod tallies;

pub use choices::{Choice, Ringside, crews_pick, foregone_pick, leave_it_to_the_crew};
pub use missed::RefitSearch;
pub use report::{MatchReport, playoffs, result_line, tell_mistake};
pub use rounds::{FoughtRound, Honour};
pub use tallies::Tally;

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::division::Stage;
use crate::domain::career::duel::{Duel, best_of_three};
use crate::domain::career::edge::{Factor, Outcome, Total};
use crate::domain::career::ring::{Corner, Match, Pick, Ring};
use crate::domain::career::solver::Solver;
use crate::domain::event::Event;
use crate::domain::ids::{AbilityId, PlayerId};
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, HouseRule};
use crate::domain::units::{Power, Rate};
use crate::game::journal::Step;
use crate::text::{Text, say};

/// A robot as it fights one round.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub robot: Robot,
    pub pick: Pick,
    pub holds_the_ring: bool,
    /// The reasons for its fighting power, idle gadgets too.
    pub factors: Vec<Factor>,
    pub power: Power,
}

impl Entrant {
    /// `Rivet with a boost`.
    pub fn describe(&self, text: &Text) -> String {
        say!(text, "ring-entrant", robot = self.robot.name, boost = self.pick.boost)
    }
}

/// `+150% Grudge`, `×2 boost`, `Grudge (idle)`, or the name alone of what acts on no fighting power.
pub fn reason(factor: &Factor, career: &CareerRules, text: &Text) -> String {
    with_outcome(text.source(factor.source, career), factor.outcome, text)
}

/// The same, for any name or icon of its source.
pub fn with_outcome(source: String, outcome: Outcome, text: &Text) -> String {
    match outcome {
        Outcome::Times(size) => format!("{} {source}", text.times(size)),
        Outcome::Adds(size) => format!("{} {source}", text.bonus(size)),
        Outcome::Jammed => say!(text, "ring-jammed", gadget = source),
        Outcome::Idle => say!(text, "ring-idle", gadget = source),
        Outcome::Acts => source,
    }
}

/// A robot's gadgets, and then an heir's trait.
pub fn with_trait(robot: &Robot) -> Vec<OwnedGadget> {
    robot.build.gadgets.iter().copied().chain(robot.heritage.map(OwnedGadget::new)).collect()
}

/// The power that the reasons multiply. It keeps its decimal, which they would multiply too.
pub fn base_power(robot: &Robot, text: &Text) -> String {
    say!(text, "reasons-power", power = robot.effective())
}

/// Whether the base and the reasons, as they are written, come to the total as it is written.
pub fn adds_up(robot: &Robot, factors: &[Factor], total: Power) -> bool {
    let tenth = Power::ONE.0 / 10;
    let base = Power((robot.effective().0 + tenth / 2) / tenth * tenth);
    let as_written = |factor: &Factor| match factor.outcome {
        Outcome::Adds(size) => Outcome::Adds(size.rounded_to(Rate::percent(1))),
        Outcome::Times(size) => Outcome::Times(size.rounded_to(Rate::percent(1))),
        outcome => outcome,
    };
    let edge = factors.iter().map(as_written).fold(Total::START, Total::with).edge();
    whole_points(base.times_down(edge)) == whole_points(total)
}

/// Which weapon beats which, and by how much.
pub fn pairings(career: &CareerRules, text: &Text) -> String {
    say!(text, "ring-lesson-weapons", reversed = career.reversed, times = text.times(career.weapon))
}

/// A power in whole points, which is all that a match turns on.
pub fn points(power: Power, text: &Text) -> String {
    text.count(whole_points(power))
}

pub fn whole_points(power: Power) -> i64 {
    (power.0 + Power::ONE.0 / 2) / Power::ONE.0
}

/// `Night 3`, `Semi-final` or `Final`.
pub fn match_name(stage: Stage, text: &Text) -> String {
    match stage {
        Stage::Night(day) => say!(text, "ring-night", day = day),
        Stage::SemiFinals => say!(text, "ring-semi-final"),
        Stage::Final => say!(text, "ring-final"),
        Stage::Exhibition => say!(text, "exhibition"),
    }
}

/// Two robots in a round, fought or only thought of.
#[derive(Debug, Clone)]
pub struct Clash {
    pub entrants: [Entrant; 2],
    pub round_chance: Rate,
}

impl Clash {
    fn of(duel: &Duel, ring: &Ring, picks: [Pick; 2], corner: Corner) -> Self {
        let entrant = |corner: Corner| {
            let matchup = duel.matchup(ring, picks, corner);
            Entrant {
                robot: matchup.robot.clone(),
                pick: picks[corner.index()],
                holds_the_ring: ring.holder.is_some_and(|holder| holder.corner == corner),
                factors: duel.factors(ring, picks, corner),
                power: matchup.fighting_powers()[0],
            }
        };
        let reds = duel.matchup(ring, picks, Corner::Red).chance();
        Self { entrants: sides(corner).map(entrant), round_chance: corner.share(best_of_three(reds)) }
    }
}

/// How a match stands.
#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub stage: Stage,
    /// The one that is being fought or chosen for, counted from 1.
    pub round: usize,
    pub house_rule: Option<AbilityId>,
    pub players: [PlayerId; 2],
    pub fielded: [usize; 2],
    pub standing: [usize; 2],
    pub boosts: [usize; 2],
    /// Of the match, with best play on both sides.
    pub chance: Rate,
}

impl Score {
    pub fn house_rule<'a>(&self, career: &'a CareerRules) -> Option<&'a HouseRule> {
        career.house_rule(self.house_rule?)
    }

    /// Whether the next round can end the match.
    pub fn is_match_point(&self) -> bool {
        self.standing.iter().min() == Some(&1)
    }
}

/// A match, and the player's corner in it.
#[derive(Debug, Clone)]
pub struct MyMatch {
    pub stage: Stage,
    pub played: Match,
    pub corner: Corner,
}

impl MyMatch {
    /// The player's latest. It is read from the journal, since the world forgets it if the playoffs
    /// go on without them.
    pub fn latest(journal: &[Step], me: PlayerId) -> Option<Self> {
        let mut later: Vec<&Event> = Vec::new();
        for event in journal.iter().rev().flat_map(|step| step.events.iter().rev()) {
            if let Event::MatchesBegan { stage, matches } = event
                && let Some(played) = matches.iter().find(|played| played.is_of(me))
            {
                let mut mine = Self { stage: *stage, played: played.clone(), corner: played.corner_of(me)? };
                later.iter().rev().for_each(|event| mine.follow(event));
                return Some(mine);
            }
            later.push(event);
        }
        None
    }

    fn follow(&mut self, event: &Event) {
        if let Event::RoundFought { players, round, ring, .. } = event
            && *players == self.played.players()
            && self.played.ring.winner().is_none()
        {
            self.played.rounds.push(round.clone());
            self.played.ring = *ring;
        }
    }

    pub fn players(&self) -> [PlayerId; 2] {
        sides(self.corner).map(|corner| self.played.bench(corner).player)
    }

    fn score(&self, ring: &Ring, round: usize, solver: &mut Solver) -> Score {
        let sides = sides(self.corner);
        Score {
            stage: self.stage,
            round,
            house_rule: self.played.bench(self.corner).record.house_rule,
            players: self.players(),
            fielded: sides.map(|corner| self.played.bench(corner).robots.len()),
            standing: sides.map(|corner| ring.standing[corner.index()].count() as usize),
            boosts: sides.map(|corner| ring.boosts[corner.index()].into()),
            chance: solver.chance(ring, self.corner),
        }
    }
}

fn sides(corner: Corner) -> [Corner; 2] {
    [corner, corner.other()]
}
