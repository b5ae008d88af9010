//! The game as one sitting last saw it. A front end draws the game from this alone, so it needs no lock for that,
//! and is given nothing that its seats may not know.

use std::sync::Arc;

use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::domain::rules::Rules;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::labels::Labels;

pub struct Sight {
    /// Read only through a [`View`].
    world: World,
    pub rules: Arc<Rules>,
    pub labels: Labels,
    pub season: SeasonNumber,
    /// How many steps the game had archived.
    archived: usize,
    /// How many steps come before `steps`.
    skipped: usize,
    steps: Vec<Step>,
    /// How many of `steps` are told in full. Of the later ones, others' are [held back](Game::open_steps).
    told: usize,
}

impl Sight {
    pub fn of(game: &Game, seats: &[PlayerId]) -> Self {
        // What came before belongs to whoever had the seat then.
        let moves_in = |step: &Step| seats.iter().any(|&seat| step.moves_in(seat));
        let archived = game.origin().steps;
        let mut sight = Self {
            world: game.world().clone(),
            rules: Arc::clone(game.rules()),
            labels: game.labels.clone(),
            season: game.season(),
            archived,
            skipped: archived + game.journal().iter().rposition(moves_in).unwrap_or(0),
            steps: Vec::new(),
            told: 0,
        };
        sight.read_on(game, seats);
        sight
    }

    /// A step that is held back keeps its place, and gets its events once they may be known.
    fn read_on(&mut self, game: &Game, seats: &[PlayerId]) {
        let first = self.skipped + self.told;
        let (open, held_back) = game.steps_from(first).split_at(game.open_steps().saturating_sub(first));
        self.steps.truncate(self.told);
        self.steps.extend(open.iter().map(|step| step.known_to(seats)));
        self.told = self.steps.len();

        let is_another = |actor| {
            !seats.contains(&actor) && game.world().player(actor).is_ok_and(|player| !player.is_scripted())
        };
        let hidden = |step: &Step| match step.actor.is_some_and(is_another) {
            true => Step { events: Vec::new(), ..step.known_to(seats) },
            false => step.known_to(seats),
        };
        self.steps.extend(held_back.iter().map(hidden));
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        (self.season, self.steps_played()) != (game.season(), game.steps_played())
    }

    pub fn follow(&mut self, game: &Game, seats: &[PlayerId]) {
        if (self.season, self.archived) != (game.season(), game.origin().steps) {
            *self = Self::of(game, seats);
        } else if self.is_behind(game) {
            self.read_on(game, seats);
            self.world.clone_from(game.world());
            self.rules = Arc::clone(game.rules());
        }
        self.labels.clone_from(&game.labels);
    }

    pub fn view(&self, seat: PlayerId) -> Option<View<'_>> {
        View::seen_by(&self.world, &self.rules, seat)
    }

    pub fn steps_played(&self) -> usize {
        self.skipped + self.steps.len()
    }

    /// Those after the first `count` of the whole game, as far as they are at hand.
    pub fn steps_from(&self, count: usize) -> &[Step] {
        self.steps.get(count.saturating_sub(self.skipped)..).unwrap_or_default()
    }
}
