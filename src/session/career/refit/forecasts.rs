//! The chance of the next match, remembered for each team that has been tried.

use std::cell::RefCell;
use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::next_opponent;
use crate::domain::career::ring::Bench;
use crate::domain::command::Command;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::units::{FinePrice, Rate};
use crate::domain::view::View;

/// A gadget has about so many places to try.
const MOST_THREADS: usize = 12;

/// A forecast solves a whole match, and a screen asks for dozens each time that it is drawn.
#[derive(Default)]
pub struct Forecasts(RefCell<Memory>);

#[derive(Default)]
struct Memory {
    opponent: Option<Bench>,
    /// Some gadgets watch a coin.
    prices: Vec<FinePrice>,
    chances: Vec<(Vec<Robot>, Option<Rate>)>,
}

impl Forecasts {
    /// `None` if no match lies ahead, or the rules keep its chance from the player.
    pub fn now(&self, view: &View) -> Option<Rate> {
        self.of(view.me(), view)
    }

    /// `None` also if the command would be refused.
    pub fn after(&self, command: &Command, view: &View) -> Option<Rate> {
        self.of(&view.me_after(command).ok()?, view)
    }

    pub fn of(&self, me: &Player, view: &View) -> Option<Rate> {
        self.of_each(std::slice::from_ref(me), view).pop()?
    }

    /// For this player as each of these. Those that are new are solved side by side.
    pub fn of_each(&self, players: &[Player], view: &View) -> Vec<Option<Rate>> {
        let are_shown = view.career().is_some_and(|career| career.forecast);
        let Some(opponent) = next_opponent(view).filter(|_| are_shown) else {
            return vec![None; players.len()];
        };
        let opponent = view.bench_of(opponent);
        let prices: Vec<FinePrice> = view.exchange().books().map(|book| book.coin.price).collect();
        let mut memory = self.0.borrow_mut();
        if memory.opponent != opponent || memory.prices != prices {
            *memory = Memory { opponent, prices, chances: Vec::new() };
        }

        let mut new: Vec<&Player> = players.iter().filter(|me| memory.recall(me).is_none()).collect();
        // Moving a gadget onto any robot that sits out leaves the same team.
        new.dedup_by(|one, other| one.team() == other.team());
        memory.chances.extend(solve_each(&new, view));
        players.iter().map(|me| memory.recall(me).flatten()).collect()
    }
}

impl Memory {
    fn recall(&self, me: &Player) -> Option<Option<Rate>> {
        let team = me.team();
        let known = self.chances.iter().find(|(known, _)| known.iter().eq(team.iter().copied()));
        known.map(|&(_, chance)| chance)
    }
}

fn solve_each(players: &[&Player], view: &View) -> Vec<(Vec<Robot>, Option<Rate>)> {
    /// `None` where no threads can be had.
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let cores = std::thread::available_parallelism().ok()?.get();
        ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS)).build().ok()
    });
    let solve = |me: &&Player| (me.team().into_iter().cloned().collect(), view.forecast_for(me));
    if players.len() > 1
        && let Some(pool) = &*POOL
    {
        return pool.install(|| players.par_iter().map(solve).collect());
    }
    players.iter().map(solve).collect()
}
