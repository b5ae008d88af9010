//! What lets a player try things at the refit: dry runs and undoing. And the scout's pin, which limits it.

use serde::{Deserialize, Serialize};

use super::build::{Build, OwnedGadget};
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::Event;
use crate::domain::ids::RobotId;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Benefit;
use crate::domain::seats::Decision;
use crate::domain::units::Money;
use crate::domain::view::View;

/// A refit can go back by this many changes.
pub const MOST_UNDOING: usize = 50;

/// A stable as it was before one change of a refit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub builds: Vec<(RobotId, Build)>,
    pub locker: Vec<OwnedGadget>,
    pub line_up: Vec<RobotId>,
    /// What the change brought in, if it was a sale.
    pub takings: Money,
}

impl Arrangement {
    pub fn of(player: &Player, takings: Money) -> Self {
        Self {
            builds: player.robots.iter().map(|robot| (robot.id, robot.build.clone())).collect(),
            locker: player.stable.locker.clone(),
            line_up: player.stable.line_up.clone(),
            takings,
        }
    }
}

/// Goes before the events of a change that can be undone. A script never looks back.
pub(in crate::domain) fn note(situation: Situation, command: &Command, quote: &Quote) -> Option<Event> {
    use Command::{FitGadget, LineUp, RemoveGadget, SellGadget};
    let is_a_change =
        matches!(command, FitGadget { .. } | RemoveGadget { .. } | LineUp { .. } | SellGadget { .. });
    if !is_a_change || situation.me.is_scripted() || situation.world.decision() != Decision::Refit {
        return None;
    }
    let takings = match &quote.terms {
        Terms::Certain(events) => events.iter().map(price_of_a_sale).sum(),
        _ => Money::ZERO,
    };
    Some(Event::ChangeNoted { player: situation.me.id, takings })
}

fn price_of_a_sale(event: &Event) -> Money {
    if let Event::GadgetSold { price, .. } = *event { price } else { Money::ZERO }
}

pub fn quote_undoing(situation: Situation) -> Result<Quote, Refusal> {
    let (me, player) = (situation.me, situation.me.id);
    let Arrangement { builds, locker, line_up, takings } =
        me.stable.undo.last().ok_or(Refusal::NothingToUndo)?.clone();
    me.afford(takings)?;
    let has_changed =
        |(robot, build): &(RobotId, Build)| me.robot(*robot).is_some_and(|robot| robot.build != *build);
    let rebuilt =
        builds.into_iter().filter(has_changed).map(|(robot, build)| Event::Rebuilt { player, robot, build });

    let mut events = Vec::from_iter(rebuilt);
    events.extend((locker != me.stable.locker).then_some(Event::LockerChanged { player, locker }));
    events.extend((line_up != me.stable.line_up).then_some(Event::LinedUp { player, robots: line_up }));
    events.push(Event::ChangeUndone { player, repaid: takings });
    Ok(Quote::instant(takings, events))
}

impl Situation<'_> {
    /// In this refit, or by day in the one to come.
    pub fn dry_runs_left(&self) -> u32 {
        let (stable, usual) = (&self.me.stable, self.rules.town().map_or(0, |town| town.dry_runs));
        let extra = stable.tonight.dry_runs.saturating_add(self.me.perks(self.rules).count(Benefit::DryRuns));
        usual.saturating_add(extra).saturating_sub(stable.dry_runs.len() as u32)
    }

    /// Whether tonight's rival has scouted this player.
    pub fn is_pinned(&self) -> bool {
        let rival = self.division().ok().and_then(|division| division.opponent_of(self.me.id));
        let rival = rival.and_then(|rival| self.world.player(rival).ok());
        rival.is_some_and(|rival| rival.on_show().stable.tonight.pins_its_rival)
    }
}

/// Holds nothing of the chance, since anyone may ask for a quote without paying.
pub fn quote_dry_run(situation: Situation) -> Result<Quote, Refusal> {
    situation.division()?.fixture_of(situation.me.id).ok_or(Refusal::NoMatchAhead)?;
    ensure(situation.dry_runs_left() > 0, || Refusal::NoDryRunsLeft)?;
    Ok(Quote::at_once(Money::ZERO, Terms::DryRun))
}

pub(in crate::domain) fn dry_run(situation: Situation) -> Option<Event> {
    Some(Event::DryRunMade { player: situation.me.id, chance: View { situation }.forecast()? })
}

/// A stable that is pinned may fill its empty slots from the locker, and move nothing that its rival has seen.
pub(super) fn check_pin(situation: Situation, command: &Command) -> Result<(), Refusal> {
    let is_a_spare = |gadget| situation.me.stable.locker.iter().any(|spare| spare.id == gadget);
    let moves_something = match *command {
        Command::FitGadget { gadget, from: None, replacing: None, .. } => !is_a_spare(gadget),
        Command::FitGadget { .. } | Command::RemoveGadget { .. } | Command::LineUp { .. } => true,
        Command::SetWeapon { .. } => true,
        _ => false,
    };
    ensure(!moves_something || !situation.is_pinned(), || Refusal::Pinned)
}
