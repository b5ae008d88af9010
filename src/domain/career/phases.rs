//! Whose turn it is in each phase, and which commands belong to which.

use super::division::{Division, Phase, Stage};
use super::rehearsal;
use super::town::walk;
use crate::domain::command::{Command, HouseTask, Verb};
use crate::domain::decide::Situation;
use crate::domain::ids::PlayerId;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::turn::Turn;
use crate::domain::world::World;

impl Division {
    /// `None` by day, when turns go by the clock as in Classic.
    pub fn turn(&self, today: Day, is_day_over: bool, has_a_town: bool) -> Option<Turn> {
        let task = match (self.phase, self.to_move(), self.stage) {
            (_, Some(player), _) => return Some(Turn::Player(player)),
            (Phase::Day, ..) if !is_day_over => return None,
            (Phase::Refit, _, Stage::Night(day)) if day > today => HouseTask::OpenDay,
            (Phase::Day, ..) if has_a_town => HouseTask::OpenEvening,
            (Phase::Day | Phase::Refit, ..) => HouseTask::BeginMatches,
            (Phase::Matches, ..) => HouseTask::EndMatches,
            (Phase::Draft, ..) if self.exhibition.is_some_and(|exhibition| exhibition.has_a_pack_left()) => {
                HouseTask::OpenPack
            }
            (Phase::Draft, ..) => HouseTask::OpenRefit,
        };
        Some(Turn::House(task))
    }

    pub fn to_move(&self) -> Option<PlayerId> {
        match self.phase {
            Phase::Day => None,
            Phase::Refit | Phase::Draft => self.waiting.first().copied(),
            Phase::Matches => self.matches.iter().find_map(|played| played.to_move()),
        }
    }

    /// Whether the night cannot go on without this player. In an exhibition the second sees what the first chose.
    pub fn waits_for(&self, player: PlayerId) -> bool {
        match self.phase {
            _ if self.exhibition.is_some() => self.to_move() == Some(player),
            Phase::Day => false,
            Phase::Refit | Phase::Draft => self.waiting.contains(&player),
            Phase::Matches => self.matches.iter().any(|played| played.to_move() == Some(player)),
        }
    }
}

impl World {
    pub fn decision(&self) -> Decision {
        match self.division.as_ref().map(|division| division.phase) {
            _ if self.is_between_seasons() => Decision::NextSeason,
            None | Some(Phase::Day) => Decision::Action,
            Some(Phase::Refit) => Decision::Refit,
            Some(Phase::Matches) => Decision::Match,
            Some(Phase::Draft) => Decision::Draft,
        }
    }
}

/// The decisions in a Career that a command answers; none if it has no place there.
#[deny(clippy::wildcard_enum_match_arm, reason = "a new command must not be allowed by default")]
fn decisions_for(command: &Command, has_a_town: bool) -> &'static [Decision] {
    use Decision::*;
    match command {
        Command::Fight { .. }
        | Command::AskOffer { .. }
        | Command::AcceptOffer { .. }
        | Command::RejectOffer { .. }
        | Command::Bid { .. }
        | Command::Repair { .. }
        | Command::MendTeam {}
        | Command::BuildUp { .. }
        | Command::Enter { .. }
        | Command::Wait { .. } => &[Action],
        Command::Visit { .. } | Command::Leave {} | Command::Challenge { .. } | Command::Overhaul {} => {
            &[Action]
        }
        Command::Fuse { .. } | Command::Sign { .. } | Command::Answer { .. } => &[Action],
        Command::DryRun {} | Command::Undo {} => &[Refit],
        Command::BuyPerk { .. }
        | Command::Pack { .. }
        | Command::Unpack { .. }
        | Command::RetireRobot { .. } => &[NextSeason],
        Command::Ready {} => &[Refit, NextSeason],
        // What the refit once sold, the town's stops do.
        Command::BuyCoin { .. }
        | Command::SellCoin { .. }
        | Command::BuyGadget { .. }
        | Command::TuneGadget { .. }
        | Command::SetWeapon { .. }
        | Command::HireCrew {}
            if has_a_town =>
        {
            &[Action]
        }
        Command::FitGadget { .. } if has_a_town => &[Refit, Action],
        Command::SellGadget { .. } if has_a_town => &[Refit, Draft, Action],
        Command::BuyCoin { .. } | Command::SellCoin { .. } | Command::RenameRobot { .. } => &[Action, Refit],
        Command::SendIn { .. } => &[Match],
        Command::Draft { .. } | Command::Redraft {} | Command::DraftOnto { .. } => &[Draft],
        // A full locker must not bar the draft.
        Command::SellGadget { .. } => &[Refit, Draft],
        Command::FitGadget { .. }
        | Command::RemoveGadget { .. }
        | Command::BuyGadget { .. }
        | Command::TuneGadget { .. }
        | Command::SetWeapon { .. }
        | Command::LineUp { .. }
        | Command::HireCrew {} => &[Refit],
        Command::SetLimit { .. }
        | Command::GiveCash { .. }
        | Command::AddRobot { .. }
        | Command::AddCoin { .. }
        | Command::RemoveCoin { .. }
        | Command::SetPrice { .. }
        | Command::MoveCoins { .. }
        | Command::GiveGadget { .. }
        | Command::House { .. } => &[Action, Refit, Match, Draft],
        Command::Upgrade { .. }
        | Command::BuyPart { .. }
        | Command::SendCoin { .. }
        | Command::BuyTip { .. }
        | Command::Retire {} => &[],
    }
}

pub fn is_for_the_winter(command: &Command) -> bool {
    decisions_for(command, true).contains(&Decision::NextSeason)
}

/// An exhibition has no money, so it is all drafting, fitting and picking.
pub fn suits_an_exhibition(verb: Verb) -> bool {
    use Verb::*;
    matches!(verb, DraftOnto | FitGadget | RemoveGadget | DryRun | Undo | Ready | SendIn | House)
}

/// Refuses a command that this phase of a Career has no place for.
pub fn check(situation: Situation, command: &Command) -> Result<(), Refusal> {
    let Some(division) = situation.world.division.as_deref() else { return Ok(()) };
    let passes_a_pick = *command == Command::Draft { gadget: None };
    let is_suitable = division.exhibition.is_none() || passes_a_pick || suits_an_exhibition(command.into());
    ensure(is_suitable, || Refusal::NotInAnExhibition)?;
    let now = situation.world.decision();
    let allowed = decisions_for(command, situation.rules.town().is_some());
    let &belongs = allowed.first().ok_or(Refusal::ClassicOnly)?;
    ensure(allowed.contains(&now), || Refusal::WrongPhase { now, belongs })?;
    if now == Decision::Action {
        walk::check(situation, command)?;
    } else {
        ensure(situation.world.may_act(situation.rules, situation.me.id), || Refusal::NotYourTurn)?;
    }
    rehearsal::check_pin(situation, command)
}
