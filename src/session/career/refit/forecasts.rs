//! The chance of the next match, remembered for each team that has been tried.

use std::cell::RefCell;

use super::next_opponent;
use crate::domain::career::ring::Bench;
use crate::domain::command::Command;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::units::{FinePrice, Rate};
use crate::domain::view::View;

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
        if !view.career()?.forecast {
            return None;
        }
        let opponent = view.bench_of(next_opponent(view)?);
        let prices: Vec<FinePrice> = view.exchange().books().map(|book| book.coin.price).collect();
        let mut memory = self.0.borrow_mut();
        if memory.opponent != opponent || memory.prices != prices {
            *memory = Memory { opponent, prices, chances: Vec::new() };
        }

        let team: Vec<Robot> = me.team().into_iter().cloned().collect();
        if let Some(&(_, chance)) = memory.chances.iter().find(|(known, _)| *known == team) {
            return chance;
        }
        let chance = view.forecast_for(me);
        memory.chances.push((team, chance));
        chance
    }
}
