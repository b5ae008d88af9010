//! The best refit that was missed. The search is too long for one frame, so it runs while the match is played.

use std::sync::{Arc, Once, OnceLock};

use crate::domain::career::hindsight::Hindsight;
use crate::domain::career::ring::{Bench, Match};
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, PlayerId, RobotId};
use crate::domain::view::View;
use crate::game::journal::{Checkpoint, Step};
use crate::text::{Text, say};

pub struct RefitSearch {
    /// As the match began.
    state: Checkpoint,
    player: PlayerId,
    started: Once,
    found: OnceLock<Option<Hindsight>>,
}

impl RefitSearch {
    /// If this step, which has led to this state, began a match of the player's.
    pub fn after(step: &Step, state: &Checkpoint, player: PlayerId) -> Option<Arc<Self>> {
        let is_theirs = |played: &Match| played.is_of(player);
        let begins_it = |event: &Event| matches!(event, Event::MatchesBegan { matches, .. } if matches.iter().any(is_theirs));
        let search =
            || Arc::new(Self { state: state.clone(), player, started: Once::new(), found: OnceLock::new() });
        // A match that was taken out of another game had no refit.
        let follows_a_refit = !matches!(&step.command, Command::House { task } if task.is_a_start());
        (follows_a_refit && step.events.iter().any(begins_it)).then(search)
    }

    /// Without a thread, it is made when it is asked for.
    pub fn start(self: &Arc<Self>) {
        let search = Arc::clone(self);
        self.started.call_once(|| _ = std::thread::Builder::new().spawn(move || _ = search.found()));
    }

    fn found(&self) -> Option<&Hindsight> {
        self.found.get_or_init(|| self.state.view(self.player)?.hindsight()).as_ref()
    }

    /// What it found, if it was for this match.
    pub fn result_for(&self, played: &Match) -> Option<Hindsight> {
        let (searched, _) = self.state.view(self.player)?.my_match()?;
        (searched.benches == played.benches).then(|| self.found().cloned())?
    }
}

/// `Comeback Tour on Bolt would have begun at 64%, not 48%.` `None` if nothing could have been changed.
pub fn describe(hindsight: &Hindsight, bench: &Bench, view: &View, text: &Text) -> Option<String> {
    let Some((change, chance)) = &hindsight.better else {
        return (hindsight.tried > 0).then(|| say!(text, "ring-refit-praise"));
    };
    let (better, opening) = (text.chance(*chance), text.chance(hindsight.opening));
    Some(say!(
        text,
        "ring-refit-missed",
        change = name(change, bench, view, text)?,
        better = better,
        opening = opening
    ))
}

pub fn name(change: &Command, bench: &Bench, view: &View, text: &Text) -> Option<String> {
    let career = view.career()?;
    let called = |gadget: GadgetId| text.gadget_name(gadget, career);
    let robot_name = |robot: RobotId| view.robot(robot).map(|robot| text.name(&robot.name));
    Some(match *change {
        Command::FitGadget { robot, gadget, replacing: None, .. } => {
            say!(text, "missed-fitting", gadget = called(gadget), robot = robot_name(robot)?)
        }
        Command::FitGadget { robot, gadget, from, replacing: Some(other) } if from == Some(robot) => {
            let (gadget, other) = (called(gadget), called(other));
            say!(text, "missed-reordering", gadget = gadget, other = other, robot = robot_name(robot)?)
        }
        Command::FitGadget { robot, gadget, from, replacing: Some(other) } => say!(
            text,
            "missed-replacing",
            gadget = called(gadget),
            robot = robot_name(robot)?,
            other = called(other),
            swap = from.is_some()
        ),
        Command::RemoveGadget { robot, gadget } => {
            say!(text, "missed-removal", gadget = called(gadget), robot = robot_name(robot)?)
        }
        Command::LineUp { ref robots } => {
            let joining = robots.iter().filter(|&&robot| bench.slot_of(robot).is_none());
            let leaving = bench.robots.iter().filter(|robot| !robots.contains(&robot.id));
            let joining: Vec<String> = joining.filter_map(|&robot| robot_name(robot)).collect();
            let leaving: Vec<String> = leaving.map(|robot| text.name(&robot.name)).collect();
            say!(text, "missed-line-up", robots = text.list(&joining), others = text.list(&leaving))
        }
        _ => return None,
    })
}
