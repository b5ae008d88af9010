//! One season of the real engine, boiled down to what the reports need.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::tables::Attempts;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::seats::Seat;
use crate::domain::units::{Money, Rate};
use crate::game::engine::{Engine, Taken};
use crate::rivals::Strategy;
use crate::rivals::estimate::{Dollars, Rough};

/// Whoever ends with less than this share of their opening worth counts as bankrupt.
const BANKRUPT: Rate = Rate::percent(10);

/// Where the strategy under test sits.
const SEAT: PlayerId = PlayerId(0);

pub struct Season {
    /// In seat order, the strategy's first.
    pub finishes: Vec<Finish>,
    /// In the order of the rules' tournaments.
    pub attempts: Vec<Attempts>,
    /// The lines that its journal would have.
    pub steps: u64,
    /// The strategy's commands, other than waiting.
    pub decisions: u64,
}

pub struct Finish {
    pub name: Name,
    pub gain: Dollars,
    pub skill_gain: Dollars,
    pub prizes: Dollars,
    pub first: bool,
    pub bankrupt: bool,
}

impl Season {
    /// `None` if it was stopped before the end.
    pub fn play(
        seed: &Seed,
        rules: &Arc<Rules>,
        strategy: Strategy,
        stop: &AtomicBool,
    ) -> Result<Option<Self>, Refusal> {
        let seats = rules.rivals.count as usize + 1;
        let mut attempts: Vec<_> = rules.tournaments.iter().map(|_| Attempts::default()).collect();
        let (mut prizes, mut steps, mut decisions) = (vec![Money::ZERO; seats], 0, 0);
        let mut observer = |Taken { actor, command, events, .. }: Taken| {
            steps += 1;
            decisions += u64::from(actor == Some(SEAT) && !matches!(command, Command::Wait { .. }));
            for event in events {
                match event {
                    Event::Attempted { player, tournament, attempt } if attempt.counted => {
                        let place = rules.tournaments.iter().position(|one| one.id == *tournament);
                        place.into_iter().for_each(|place| attempts[place].record(*player, attempt));
                    }
                    Event::PrizePaid { player, prize, .. } => prizes[player.index()] += *prize,
                    _ => {}
                }
            }
        };
        let mut engine = Engine::start(
            seed,
            Arc::clone(rules),
            vec![Seat::person(SEAT, Name::default())],
            None,
            &mut observer,
        )?;
        while !engine.world().is_over() {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            engine.play_turn(strategy, &mut observer)?;
        }
        Ok(Some(Self { finishes: finishes(&engine, &prizes), attempts, steps, decisions }))
    }
}

fn finishes(engine: &Engine, prizes: &[Money]) -> Vec<Finish> {
    let players = &engine.world().players;
    let top = players.iter().map(|player| player.worth_last_night).max().unwrap_or_default();
    let finishes = players.iter().zip(prizes).map(|(player, prizes)| {
        let (worth, gain) = (player.worth_last_night, player.worth_last_night - player.opening_worth);
        Finish {
            name: player.name.clone(),
            gain: gain.rough(),
            skill_gain: (gain - player.luck).rough(),
            prizes: prizes.rough(),
            first: worth == top,
            bankrupt: worth < player.opening_worth.times_down(BANKRUPT),
        }
    });
    finishes.collect()
}
