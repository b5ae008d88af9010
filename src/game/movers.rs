//! Several people at once: whoever may act does, and the order in which they arrive is the journal.

use super::Game;
use super::engine::Engine;
use super::journal::recorder;
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::refusal::{Refusal, ensure};

impl Game {
    /// The people and programs who may give a command now, in seat order. [`Game::awaited`] is one of them.
    ///
    /// By day, these are all who have time left in the tick. At night, they are all who have still to refit or
    /// to draft, and whoever is to pick in each match. An exhibition has one at a time.
    pub fn movers(&self) -> Vec<PlayerId> {
        self.world().movers(self.rules()).collect()
    }

    /// Like [`Game::play`], for any of the [`Game::movers`].
    ///
    /// ```
    /// use robot_arena::{Command, Game, PlayerId, Rules, Seat};
    ///
    /// let (ada, bo) = (PlayerId(0), PlayerId(1));
    /// let seats = [Seat::person(ada, "Ada".parse()?), Seat::person(bo, "Bo".parse()?)];
    /// let mut game = Game::with_seats(7.into(), seats, Rules::default())?;
    /// game.play_as(bo, &Command::Wait { ticks: 1 })?;
    /// assert_eq!(game.movers(), [ada]);
    /// game.time_up(ada)?;
    /// assert_eq!(game.view().tick.0, 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_as(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        ensure(command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
        self.ensure_may_act(player)?;
        self.give(player, command)
    }

    /// Records that one of the [`Game::movers`] has run out of time, and gives the last of their options for
    /// them; in a match, their first.
    pub fn time_up(&mut self, player: PlayerId) -> Result<(), Refusal> {
        self.ensure_may_act(player)?;
        self.record(|engine, steps| {
            let view = engine.view_of(player)?;
            let (at, move_on, mut observer) = (view.now(), view.move_on(), recorder(steps));
            engine.step(at, None, &Command::House { task: HouseTask::TimeUp { player } }, &mut observer)?;
            engine.step(at, Some(player), &move_on, &mut observer)?;
            engine.advance(&mut observer)
        })
    }

    /// How many of the game's steps others may hear of yet. What a person does in a row of the town, or at a blind
    /// refit, is held back until that is over, so that nobody gains by acting last.
    pub(crate) fn open_steps(&self) -> usize {
        if self.world().open_town().is_none() && !self.world().is_at_a_blind_refit() {
            return self.steps_played();
        }
        let opens = |event: &Event| {
            matches!(event, Event::TownOpened { .. } | Event::RowClosed { .. } | Event::RefitOpened { .. })
        };
        let opening = self.journal.iter().rposition(|step| step.events.iter().any(opens));
        self.origin.steps + opening.map_or(0, |place| place + 1)
    }

    /// Goes back to where it rested after so many steps, and is halted no more. If it cannot, it stays as it is.
    pub(crate) fn take_back_to(&mut self, steps: usize) {
        let kept = steps.checked_sub(self.origin.steps).and_then(|count| self.journal.get(..count));
        let state = kept.map(|kept| self.origin.clone().after_whole_moves(kept));
        let Some(state) = state.filter(|state| state.steps == steps) else { return };
        self.journal.truncate(steps - self.origin.steps);
        (self.engine, self.halted) = (Engine::resume(&self.seed, state.rules, state.world), false);
    }

    pub(super) fn ensure_may_act(&self, player: PlayerId) -> Result<(), Refusal> {
        let view = self.seat_view(player)?;
        ensure(!self.is_over(), || Refusal::SeasonOver)?;
        ensure(view.may_act(), || Refusal::NotYourTurn)
    }
}
