//! The coach's look back on a refit: every single change that was open, solved against the bench that came.

use super::refit::{self, Fitting};
use super::rehearsal::check_pin;
use crate::domain::command::Command;
use crate::domain::decide::Situation;
use crate::domain::player::Player;
use crate::domain::seats::Decision;
use crate::domain::units::Rate;
use crate::domain::view::View;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hindsight {
    /// The chance with which the match began.
    pub opening: Rate,
    /// How many other teams one change could have made.
    pub tried: u32,
    /// The best of those changes and its chance, if that is better by a point.
    pub better: Option<(Command, Rate)>,
}

/// This player after a change, if the refit would have allowed it.
fn changed(situation: Situation, change: &Command) -> Option<Player> {
    check_pin(situation, change).ok()?;
    let quote = match *change {
        Command::FitGadget { robot, gadget, from, replacing } => {
            refit::quote_fitting(situation, Fitting { robot, gadget, from, replacing })
        }
        Command::RemoveGadget { robot, gadget } => refit::quote_removal(situation, robot, gadget),
        Command::LineUp { ref robots } => refit::quote_line_up(situation, robots),
        _ => return None,
    };
    Some(refit::player_after(situation.me, quote.ok()?))
}

impl View<'_> {
    /// Every fitting, exchange, removal and other team that can be put into words. Not all are allowed.
    fn single_changes(&self) -> Vec<Command> {
        let (team, mut changes) = (self.me().team(), Vec::new());
        self.add_refitting(&mut changes);
        changes.retain(|change| match change {
            Command::LineUp { robots } => team.iter().any(|robot| !robots.contains(&robot.id)),
            _ => true,
        });
        changes
    }

    /// Only while this player's match is on, since its wear and its rewards then change the stable. It solves
    /// a match for each change, which in the last division is over a hundred.
    pub fn hindsight(&self) -> Option<Hindsight> {
        let (played, corner) = self.my_match().filter(|_| self.decision() == Decision::Match)?;
        let opening = self.opening_chance(&played.benches, corner)?;
        let mut seen = vec![played.bench(corner).clone()];
        let mut best: Option<(Command, Rate)> = None;
        for change in self.single_changes() {
            let Some(me) = changed(self.situation, &change) else { continue };
            let bench = self.situation.world.bench_of(self.rules(), &me);
            if seen.contains(&bench) {
                continue;
            }
            let mut benches = played.benches.clone();
            benches[corner.index()].clone_from(&bench);
            seen.push(bench);
            let chance = self.opening_chance(&benches, corner)?;
            if best.as_ref().is_none_or(|&(_, best)| chance > best) {
                best = Some((change, chance));
            }
        }
        let better = best.filter(|&(_, chance)| chance - opening >= Rate::percent(1));
        Some(Hindsight { opening, tried: seen.len() as u32 - 1, better })
    }
}
