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
    /// How many steps come before `steps`.
    archived: usize,
    steps: Vec<Step>,
}

impl Sight {
    pub fn of(game: &Game, seats: &[PlayerId]) -> Self {
        Self {
            world: game.world().clone(),
            rules: Arc::clone(game.rules()),
            labels: game.labels.clone(),
            season: game.season(),
            archived: game.origin().steps,
            steps: game.journal().iter().map(|step| step.known_to(seats)).collect(),
        }
    }

    pub fn is_behind(&self, game: &Game) -> bool {
        (self.season, self.steps_played()) != (game.season(), game.steps_played())
    }

    pub fn follow(&mut self, game: &Game, seats: &[PlayerId]) {
        if (self.season, self.archived) != (game.season(), game.origin().steps) {
            *self = Self::of(game, seats);
        } else if self.is_behind(game) {
            self.steps.extend(game.steps_from(self.steps_played()).iter().map(|step| step.known_to(seats)));
            self.world.clone_from(game.world());
            self.rules = Arc::clone(game.rules());
        }
        self.labels.clone_from(&game.labels);
    }

    pub fn view(&self, seat: PlayerId) -> Option<View<'_>> {
        View::new(&self.world, &self.rules, seat).ok()
    }

    pub fn steps_played(&self) -> usize {
        self.archived + self.steps.len()
    }

    /// Those after the first `count` of the whole game, as far as they are at hand.
    pub fn steps_from(&self, count: usize) -> &[Step] {
        self.steps.get(count.saturating_sub(self.archived)..).unwrap_or_default()
    }
}
