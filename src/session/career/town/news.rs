//! The news of the town that takes a whole step or the day's map to tell.

use super::wording::stop_name;
use crate::domain::career::town::Visit;
use crate::domain::command::Command;
use crate::domain::event::{Event, Place};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

/// Whether it is the house's answer to the player's walking on: their bid is tried, tonight's rival is seen,
/// a wage is paid or the crew mends. A sitting is not shown the house's commands, so this goes by events.
pub fn follows_my_move(step: &Step, event: &Event, view: &View) -> bool {
    let turns_a_row = |event: &Event| matches!(event, Event::TownOpened { .. } | Event::RowClosed { .. });
    let me = view.me().id;
    match *event {
        _ if step.actor.is_some() || !event.is_visible_to(me) => false,
        Event::Repaired { .. } => true,
        Event::RobotBought { player, .. } => player == me,
        _ => step.events.iter().any(turns_a_row),
    }
}

/// For an event that names a stop, which must be one of the latest map.
pub fn on_the_map(event: &Event, view: &View, text: &Text) -> Option<String> {
    match *event {
        Event::Answered { stop, answer, is_lucky, .. } => {
            let mut answers = view.town()?.stop(stop)?.answers(view.town_rules()?);
            let (given, _) = answers.nth(answer.checked_sub(1)? as usize)?;
            Some(text.words(given.or_else.as_ref().filter(|_| !is_lucky).unwrap_or(&given.then)))
        }
        Event::RowClosed { ref visits } => where_the_rival_went(visits, view, text),
        _ => None,
    }
}

fn where_the_rival_went(visits: &[Visit], view: &View, text: &Text) -> Option<String> {
    let rival = view.opponent()?;
    let stop = view.town()?.stop(visits.iter().find(|visit| visit.player == rival)?.stop)?;
    let (name, kind) = (stop_name(stop, view, text), text.say_of("stop-kind", stop.kind));
    Some(say!(text, "event-rival-went", rival = text.player(view, rival), stop = name, kind = kind))
}

/// For an event that is news only by what caused it.
pub fn by_its_cause(step: &Step, event: &Event, view: &View, text: &Text) -> Option<String> {
    let (career, me) = (view.career()?, view.me().id);
    let is_a_deal = |event: &Event| matches!(event, Event::Answered { .. } | Event::ContractEnded { .. });
    match (&step.command, event) {
        (_, Event::RobotArrived { robot, place: Place::Player(owner) })
            if *owner == me && step.events.iter().any(is_a_deal) =>
        {
            Some(say!(text, "event-robot-joined", name = robot.name, power = robot.power))
        }
        (&Command::FitGadget { gadget, .. }, &Event::Rebuilt { robot, .. })
            if step.is_by(me) && view.call().is_some() =>
        {
            Some(say!(
                text,
                "event-fitted",
                name = view.robot(robot)?.name,
                gadget = text.gadget_name(gadget, career)
            ))
        }
        _ => None,
    }
}
