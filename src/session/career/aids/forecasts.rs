//! The chance of the next match, remembered for each team that has been tried.

use std::cell::RefCell;

use rayon::prelude::*;

use crate::domain::career::ring::{Bench, Corner};
use crate::domain::player::Player;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::game::workers;

/// A forecast solves a whole match, and a screen asks for dozens each time that it is drawn. They hold for one
/// season's rules.
#[derive(Default)]
pub struct Forecasts(RefCell<Memory>);

#[derive(Default)]
struct Memory {
    /// The opponent's, and the corner that it leaves the player.
    against: Option<(Bench, Corner)>,
    chances: Vec<(Bench, Option<Rate>)>,
}

impl Forecasts {
    /// For this player as each of these. Those that are new are solved side by side. `None` if no match lies ahead.
    pub fn of_each(&self, players: &[Player], view: &View) -> Option<Vec<Option<Rate>>> {
        let matches = players.iter().map(|me| view.next_benches(me)).collect::<Option<Vec<_>>>()?;
        let &(ref benches, corner) = matches.first()?;
        let against = Some((benches[corner.other().index()].clone(), corner));
        let mut memory = self.0.borrow_mut();
        if memory.against != against {
            *memory = Memory { against, chances: Vec::new() };
        }

        let all = || matches.iter().map(|(benches, _)| benches);
        let mut new: Vec<&[Bench; 2]> =
            all().filter(|benches| memory.recall(&benches[corner.index()]).is_none()).collect();
        // Moving a gadget onto any robot that sits out leaves the same team.
        new.dedup();
        memory.chances.extend(solve_each(&new, corner, view));
        Some(all().map(|benches| memory.recall(&benches[corner.index()]).flatten()).collect())
    }
}

impl Memory {
    fn recall(&self, own: &Bench) -> Option<Option<Rate>> {
        self.chances.iter().find(|(known, _)| known == own).map(|&(_, chance)| chance)
    }
}

fn solve_each(matches: &[&[Bench; 2]], corner: Corner, view: &View) -> Vec<(Bench, Option<Rate>)> {
    let solve =
        |benches: &&[Bench; 2]| (benches[corner.index()].clone(), view.opening_chance(benches, corner));
    if matches.len() > 1
        && let Some(pool) = workers::pool()
    {
        return pool.install(|| matches.par_iter().map(solve).collect());
    }
    matches.iter().map(solve).collect()
}
