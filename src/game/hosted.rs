//! The games of a server's tables: how each starts, and what its host does between people's moves.

use super::Game;
use super::journal::recorder;
use crate::domain::career::casting::{self, CareerError};
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::mode::Mode;
use crate::domain::refusal::Refusal;
use crate::domain::rng::Dice;
use crate::domain::rules::Rules;
use crate::domain::seats::{Decision, Seat};
use crate::domain::turn::TurnId;
use crate::domain::view::View;
use crate::rivals::{Approach, Strategy};

impl Game {
    /// These people have the first seats, in this order.
    pub(crate) fn classic_among(seed: Seed, names: &[Name], rules: Rules) -> Result<Self, Refusal> {
        let seats = (0..).map(PlayerId).zip(names).map(|(seat, name)| Seat::person(seat, name.clone()));
        Self::with_seats(seed, seats, rules)
    }

    /// One season of a Career, seated in the same way.
    pub(crate) fn career_among(seed: Seed, names: &[Name], rules: Rules) -> Result<Self, CareerError> {
        Ok(Self::of_first_season(casting::shared_season(seed, names, casting::playable(rules)?)?))
    }

    /// With nobody in it yet. Classic's rules are made endless for it.
    pub(crate) fn standing_town(seed: Seed, mut rules: Rules) -> Result<Self, Refusal> {
        (rules.season.days, rules.clock.live, rules.clock.catch_up_days) = (0, false, 0);
        Self::start(seed, HouseTask::FoundTown, rules, None)
    }

    /// Gives a newcomer to the standing town a seat, and a fresh start.
    pub(crate) fn move_in(&mut self, name: Name) -> Result<PlayerId, Refusal> {
        let seat = self.world().free_seat();
        self.do_task(HouseTask::MoveIn { name }).map(|()| seat)
    }

    /// For good. Someone who is only away keeps their stable.
    pub(crate) fn move_out(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.do_task(HouseTask::MoveOut { player })
    }

    /// Classic's live clock strikes. Nothing else ends a tick of the standing town.
    pub(crate) fn end_tick(&mut self) -> Result<(), Refusal> {
        if !self.world().awaits_the_clock(self.rules()) {
            self.do_task(HouseTask::EndTick)?;
        }
        if self.world().is_standing_town { self.do_task(HouseTask::Tick) } else { Ok(()) }
    }

    /// It changes when the seat has something new to decide. `None` unless it is one of the [`Game::movers`].
    pub(crate) fn turn_of(&self, player: PlayerId) -> Option<TurnId> {
        self.seat_view(player).ok()?.turn()
    }

    /// The crew plays one [turn](Game::turn_of) of a mover's, and the journal says so first.
    pub(crate) fn crew_plays(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.ensure_may_act(player)?;
        let strategy = match self.seat_view(player)?.mode() {
            // It keeps up the tournaments, and sells and buys nothing.
            Mode::Classic => Strategy::Tournaments,
            // A manager would pass every pick of a pack.
            Mode::Exhibition if self.world().decision() == Decision::Draft => Strategy::Lazy,
            Mode::Career | Mode::Exhibition => Strategy::Simple,
        };
        self.record(|engine, steps| {
            let (view, mut observer) = (engine.view_of(player)?, recorder(steps));
            let (at, turn) = (view.now(), view.turn());
            engine.step(at, None, &Command::House { task: HouseTask::StandIn { player } }, &mut observer)?;
            while engine.view_of(player)?.turn() == turn {
                let mut choose = Approach::from(strategy).for_a_turn(engine.memory.clone());
                // A longer wait would keep out a person who comes back.
                let crew = |view: &View, dice: &mut dyn Dice| match choose(view, dice) {
                    Command::Wait { .. } | Command::Retire {} => Command::WAIT_A_TICK,
                    command => command,
                };
                engine.take_turn(player, engine.view_of(player)?.now(), crew, &mut observer)?;
                engine.advance(&mut observer)?;
            }
            Ok(())
        })
    }
}
