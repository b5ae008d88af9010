//! What a program reads of a game: views, quotes and events. `run` sends these same types as JSON.
//!
//! Every field is copied by name, so nothing hidden slips out when the domain grows. Fields and their
//! JSON are promised to other programs: add to them, but never rename or remove one.

pub mod career;
pub mod event;
mod hearing;
pub mod market;
pub mod players;
pub mod quests;
pub mod quote;
pub mod robots;
pub mod tournaments;
pub mod view;

use event::Event;
use quote::Quote;
use view::View;

use crate::domain::command::{Authority, Command};
use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::domain::refusal::{Refusal, ensure};
use crate::game::Game;
use crate::game::journal::Step;

/// Reading a game. None of these calls changes it, or tells a player more than they may know.
impl Game {
    /// All that the awaited player may know.
    ///
    /// ```
    /// # use robot_arena::*;
    /// let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let view = game.view();
    /// assert_eq!((view.day, view.my_robots().count()), (Day(1), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn view(&self) -> View {
        View::new(&self.current_view(), self.awaited())
    }

    /// All that one player may know, whether or not it is their turn. Show it to that player only.
    pub fn view_of(&self, player: PlayerId) -> Result<View, Refusal> {
        Ok(View::new(&self.seat_view(player)?, self.awaited()))
    }

    /// The terms on which [`Game::play`] would carry out a command now, or the refusal that it would give.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let quote = game.quote(&Command::AskOffer { robot: RobotId(1) })?;
    /// let QuoteTerms::Offer { lowest, highest, .. } = quote.terms else { panic!("not an offer") };
    /// assert_eq!((lowest, highest), (Money::whole(1_800), Money::whole(1_960)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quote(&self, command: &Command) -> Result<Quote, Refusal> {
        ensure(command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
        self.quote_for_referee(command)
    }

    /// Like [`Game::quote`], but also takes the referee's commands.
    pub(crate) fn quote_for_referee(&self, command: &Command) -> Result<Quote, Refusal> {
        ensure(!self.is_halted(), || Refusal::Unsound)?;
        let seat = self.current_view();
        Ok(Quote::new(&seat, &seat.quote(command)?))
    }

    /// Every command that [`Game::play`] would accept now, with one sensible amount where it needs one.
    ///
    /// The last always moves the game on, and there are none once it is over. `SetLimit`,
    /// `RenameRobot` and `DryRun` are left out.
    ///
    /// ```
    /// # use robot_arena::*;
    /// let mut game = Game::new(7.into(), "Ada".parse()?, Rules::career());
    /// while let Some(command) = game.options().pop() {
    ///     game.play(&command)?;
    /// }
    /// assert!(game.view().career.unwrap().champion.is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn options(&self) -> Vec<Command> {
        if self.is_halted() { Vec::new() } else { self.current_view().options() }
    }

    /// What followed from the latest command, as its giver may know it: the command's own events, then
    /// the rivals' and the house's, up to the next input that the game awaits.
    ///
    /// It is empty before the first command, and after loading. A refused command leaves it as it was.
    pub fn last_events(&self) -> Vec<Event> {
        match self.latest_steps() {
            Some((player, steps)) => self.heard_by(player, steps),
            None => Vec::new(),
        }
    }

    /// All that a player may know of from their own latest move on, that move included. Before their
    /// first move, it is all since the game began. The referee's commands are nobody's move.
    ///
    /// Where several seats are played from outside, call it once before each [`Game::play`] for the
    /// awaited seat, and that seat hears of everything once. It also works after loading. In a Career's town,
    /// what others do in a row is heard as that row closes.
    pub fn events_since_move(&self, player: PlayerId) -> Result<Vec<Event>, Refusal> {
        self.world().player(player)?;
        let is_their_move = |step: &Step| step.is_by(player) && step.command.authority() == Authority::Player;
        let first = self.journal().iter().rposition(is_their_move).unwrap_or(0);
        Ok(self.heard_by(player, &self.journal()[first..]))
    }

    /// All that a player may know of from this step of a season on, to that season's end at the furthest.
    pub(crate) fn events_from(&self, player: PlayerId, season: SeasonNumber, step: usize) -> Vec<Event> {
        let game = self.seasons_at_hand().find(|game| game.season() == season);
        game.map(|game| game.heard_by(player, game.steps_from(step))).unwrap_or_default()
    }
}
