//! One choice, and what would have been better.

use super::Before;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::coach::Mistake;
use crate::domain::career::division::Stage;
use crate::domain::career::hindsight::Hindsight;
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::units::{Money, Rate};
use crate::session::career::refit::next_opponent;
use crate::session::career::ring::{match_name, missed, tell_mistake};
use crate::text::{Text, say};

pub struct Lesson {
    before: Before,
    viewer: PlayerId,
    /// Of the match that it told on.
    pub stage: Stage,
    pub is_won: bool,
    pub better: Better,
}

/// Each pair of chances is of the match: as it was chosen, and as it could have been.
pub enum Better {
    Pick(Mistake),
    Refit(Hindsight),
    Card { card: OwnedGadget, robot: RobotId, chances: [Rate; 2] },
    Power { robots: Vec<RobotId>, cost: Money, chances: [Rate; 2] },
}

impl Better {
    pub fn chances(&self) -> [Rate; 2] {
        match self {
            Self::Pick(Mistake { taken, best, .. }) => [taken.match_chance, best.match_chance],
            Self::Refit(Hindsight { opening, better, .. }) => {
                [*opening, better.as_ref().map_or(*opening, |&(_, chance)| chance)]
            }
            Self::Card { chances, .. } | Self::Power { chances, .. } => *chances,
        }
    }
}

impl Lesson {
    pub(super) fn new(before: Before, viewer: PlayerId, stage: Stage, is_won: bool, better: Better) -> Self {
        Self { before, viewer, stage, is_won, better }
    }

    /// How many steps came before the choice.
    pub fn position(&self) -> usize {
        self.before.position
    }

    pub fn cost(&self) -> Rate {
        let [taken, best] = self.better.chances();
        best - taken
    }

    /// `Night 4, lost: Grudge on Bolt would have begun at 64%, not 48%.`
    pub fn describe(&self, text: &Text) -> String {
        let (stage, words) = (match_name(self.stage, text), self.advice(text).unwrap_or_default());
        say!(text, "lesson-of", stage = stage, won = self.is_won, words = words)
    }

    fn advice(&self, text: &Text) -> Option<String> {
        let view = self.before.state.view(self.viewer)?;
        let [taken, best] = self.better.chances().map(|chance| text.chance(chance));
        let name_of = |robot| view.robot(robot).map(|robot| text.name(&robot.name));
        match &self.better {
            Better::Pick(mistake) => {
                let (played, corner) = view.my_match()?;
                tell_mistake(mistake, played.bench(corner), text)
            }
            Better::Refit(hindsight) => {
                missed::describe(hindsight, &view.bench_of(self.viewer)?, &view, text)
            }
            &Better::Card { card, robot, .. } => Some(say!(
                text,
                "lesson-card",
                card = text.owned_gadget(card, view.career()?),
                robot = name_of(robot)?,
                rival = text.player(&view, next_opponent(&view)?),
                best = best,
                taken = taken
            )),
            Better::Power { robots, cost, .. } => Some(say!(
                text,
                "lesson-power",
                robots = text.list(&Vec::from_iter(robots.iter().copied().filter_map(name_of))),
                cost = text.money_whole(*cost),
                best = best,
                taken = taken
            )),
        }
    }
}
