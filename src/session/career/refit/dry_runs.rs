//! A refit's dry runs: what they have given, and how many are left.

use crate::domain::event::Event;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

pub struct DryRuns {
    pub results: Vec<Rate>,
    pub left: u32,
    /// The latest result, if the stable is as it was then.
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

/// Whether every change since the latest dry run has been undone, and nothing from before it.
fn is_as_last_tried(view: &View, journal: &[Step]) -> bool {
    let own = journal.iter().rev().filter(|step| step.is_by(view.me().id));
    let mut undone = 0_u32;
    for event in own.flat_map(|step| step.events.iter().rev()) {
        match event {
            Event::ChangeUndone { .. } => undone += 1,
            Event::ChangeNoted { .. } if undone == 0 => return false,
            Event::ChangeNoted { .. } => undone -= 1,
            Event::DryRunMade { .. } => return undone == 0,
            _ => {}
        }
    }
    false
}
