//! A refit's dry runs: what they have given, and how many are left.

use crate::domain::event::Event;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

pub struct DryRuns {
    pub results: Vec<Rate>,
    pub left: u32,
    /// The latest result, if both stables are as they were then.
    pub standing: Option<Rate>,
}

impl DryRuns {
    /// `None` if there is no match to try, or the rules give none.
    pub fn of(view: &View, journal: &[Step]) -> Option<Self> {
        view.opponent()?;
        let (results, left) = (view.me().stable.dry_runs.clone(), view.dry_runs_left());
        let standing = results.last().copied().filter(|_| is_as_last_tried(view, journal));
        (left > 0 || !results.is_empty()).then_some(Self { results, left, standing })
    }

    /// Whether another run would only give the latest again, so that none need be spent.
    pub fn is_known(view: &View, journal: &[Step]) -> bool {
        Self::of(view, journal).is_some_and(|runs| runs.standing.is_some())
    }

    /// `48% → 61%`: as many of the latest as there is room for.
    pub fn so_far(&self, most: usize, text: &Text) -> String {
        let latest = &self.results[self.results.len().saturating_sub(most)..];
        latest.iter().map(|&chance| text.chance(chance)).collect::<Vec<_>>().join(" → ")
    }

    pub fn describe(&self, text: &Text) -> String {
        let results: Vec<String> = self.results.iter().map(|&chance| text.chance(chance)).collect();
        say!(
            text,
            "dry-runs-told",
            left = self.left,
            any = !results.is_empty(),
            results = text.list(&results)
        )
    }
}

/// Whether every change since the latest dry run has been undone, nothing from before it has, and the rival,
/// who may be a person at the same refit, has changed nothing.
fn is_as_last_tried(view: &View, journal: &[Step]) -> bool {
    let (me, mut undone) = (view.me().id, 0_u32);
    for event in journal.iter().rev().flat_map(|step| step.events.iter().rev()) {
        match *event {
            Event::Rebuilt { player, .. } | Event::LinedUp { player, .. }
                if Some(player) == view.opponent() =>
            {
                return false;
            }
            Event::ChangeUndone { player, .. } if player == me => undone += 1,
            Event::ChangeNoted { player, .. } if player == me && undone == 0 => return false,
            Event::ChangeNoted { player, .. } if player == me => undone -= 1,
            Event::DryRunMade { player, .. } if player == me => return undone == 0,
            _ => {}
        }
    }
    false
}
