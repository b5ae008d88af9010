//! The places at which the replay of a season stops. It stops before a choice, while all that was on offer is still there.

use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::game::replay::Replay;
use crate::session::career::ring::missed;
use crate::session::career::seasons::winter::{self, NextSeason};
use crate::session::career::town::stop_name;
use crate::session::news;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Beat {
    /// How many steps have been played.
    pub position: usize,
    pub stage: Stage,
    pub kind: BeatKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BeatKind {
    /// The next step is the viewer's.
    Choice,
    Round,
    Report {
        is_won: bool,
    },
    /// As the season ended.
    Table,
    /// Where the journal ends.
    Now,
}

/// In order, and never empty.
pub fn beats(replay: &Replay) -> Vec<Beat> {
    let (viewer, world) = (replay.viewer(), replay.game().world());
    let (mut beats, mut stage, mut last_command) = (Vec::new(), Stage::default(), None);
    for (before, step) in replay.steps().iter().enumerate() {
        if step.is_by(viewer) {
            let has_just_come = matches!(last_command.replace(&step.command), Some(Command::Visit { .. }));
            let is_a_choice = match step.command {
                Command::Leave {} => has_just_come,
                Command::SetLimit { .. } | Command::RenameRobot { .. } => false,
                _ => true,
            };
            beats.extend(is_a_choice.then_some(Beat { position: before, stage, kind: BeatKind::Choice }));
        }
        let mut kinds = Vec::new();
        kinds.extend(
            step.result_for(viewer).map(|result| BeatKind::Report { is_won: result.winner == viewer }),
        );
        for event in &step.events {
            match *event {
                Event::RefitOpened { stage: next, .. } => stage = next,
                Event::DayOpened { day, .. } => stage = Stage::Night(day),
                Event::ExhibitionOpened { .. } => stage = Stage::Exhibition,
                Event::RoundFought { players, .. } if players.contains(&viewer) => {
                    kinds.push(BeatKind::Round)
                }
                Event::SeasonEnded { .. } if stage != Stage::Exhibition => kinds.push(BeatKind::Table),
                _ => {}
            }
        }
        // Playoffs that go on without the viewer are no stage of theirs.
        let stage_of =
            |kind| beats.last().filter(|_| kind == BeatKind::Table).map_or(stage, |last| last.stage);
        let new = kinds.into_iter().map(|kind| Beat { position: before + 1, stage: stage_of(kind), kind });
        beats.extend(Vec::from_iter(new));
        stage = beats.last().filter(|last| last.kind == BeatKind::Table).map_or(stage, |last| last.stage);
    }
    if !world.is_over() || beats.last().is_none_or(|last| last.kind == BeatKind::Choice) {
        beats.push(Beat { position: replay.steps().len(), stage, kind: BeatKind::Now });
    }
    beats
}

/// What the viewer chose at the replay's position, and what came of it by the position `until`.
pub fn tell_choice(replay: &Replay, until: usize, text: &Text) -> Option<String> {
    let (view, steps) = (replay.view(), replay.steps().get(replay.position()..until)?);
    let command = &steps.first()?.command;
    let later = replay.state_after(if view.decision() == Decision::NextSeason { &steps[..1] } else { steps });
    let after = later.view(replay.viewer())?;
    Some(match *command {
        _ if view.decision() == Decision::NextSeason => {
            winter::tell(command, &after, &NextSeason::after(replay.game())?, text)?
        }
        Command::Visit { stop } => {
            say!(text, "beat-visit", stop = stop_name(view.town()?.stop(stop)?, &view, text))
        }
        Command::Leave {} => say!(text, "beat-leave"),
        Command::Wait { .. } => say!(text, "beat-wait"),
        Command::Ready {} => say!(text, "beat-ready"),
        Command::Undo {} => say!(text, "plain-change-undone"),
        Command::DryRun {} => {
            say!(text, "plain-dry-run-gave", chance = text.chance(view.forecast()?))
        }
        Command::SendIn { .. } => tell_pick(command, &view, replay.has_a_result_ahead(), text)?,
        Command::FitGadget { .. } | Command::RemoveGadget { .. } | Command::LineUp { .. } => {
            let change = missed::name(command, &view.bench_of(view.me().id)?, &view, text)?;
            format!("{}.", change.trim_end_matches(','))
        }
        _ => news::outcome(steps, &after, text)?.line,
    })
}

/// A pick is not judged while its match is still being played.
fn tell_pick(command: &Command, view: &View, is_judged: bool, text: &Text) -> Option<String> {
    let Command::SendIn { robot, boost } = *command else { return None };
    let entrant = say!(text, "ring-entrant", robot = view.robot(robot)?.name, boost = boost);
    Some(match view.judge_pick(robot, boost).filter(|_| is_judged) {
        Some(pick) => say!(
            text,
            "beat-pick",
            entrant = entrant,
            taken = text.chance(pick.taken.match_chance),
            slip = pick.is_a_slip(),
            best = text.chance(pick.best.match_chance)
        ),
        None => entrant + ".",
    })
}
