//! Dice that come from outside the game: a program's own, a test's script, or a journal's record.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex};

use super::locking::lock;
use crate::domain::ids::{PlayerId, Seed};
use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::units::Rate;

/// Dice in place of the seed's. They are shared, so that a game can be cloned whatever they are.
#[derive(Clone)]
pub struct OwnDice(Arc<Mutex<dyn Dice + Send>>);

impl OwnDice {
    pub fn new(dice: impl Dice + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(dice)))
    }

    /// Gives these draws in turn, as a journal has them.
    pub fn recorded(draws: &[Rate]) -> Self {
        Self::new(Recorded(draws.iter().copied().collect()))
    }

    /// Lends the dice, and adds each draw to `draws`.
    pub fn roll<T>(&self, draws: &mut Vec<Rate>, decide: impl FnOnce(&mut dyn Dice) -> T) -> T {
        decide(&mut Noted { dice: &mut *lock(&self.0), draws })
    }
}

impl fmt::Debug for OwnDice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("OwnDice")
    }
}

struct Noted<'a> {
    dice: &'a mut (dyn Dice + Send + 'static),
    draws: &'a mut Vec<Rate>,
}

impl Dice for Noted<'_> {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        self.dice.select(purpose, subject, count);
    }

    fn unit(&mut self) -> Rate {
        let draw = self.dice.unit().clamp(Rate(1), Rate::ONE);
        self.draws.push(draw);
        draw
    }
}

struct Recorded(VecDeque<Rate>);

impl Dice for Recorded {
    fn unit(&mut self) -> Rate {
        self.0.pop_front().unwrap_or(Rate::ONE)
    }
}

/// Dice for tests: they give the draws that you queue, and a seed's wherever none is queued.
///
/// Clones share one queue. Give one to [`Game::with_dice`](super::Game::with_dice) and keep the other.
///
/// ```
/// use robot_arena::{Command, Game, PlayerId, Purpose, RobotId, Rules, ScriptedDice};
///
/// let dice = ScriptedDice::new(&7.into());
/// let mut game = Game::with_dice(7.into(), "Ada".parse()?, Rules::default(), dice.clone());
///
/// // The lowest offer: 10% under the $2,000 of a robot of power 40.
/// dice.queue_for(PlayerId::PERSON, Purpose::Offer, ["1".parse()?]);
/// game.play(&Command::AskOffer { robot: RobotId(1) })?;
/// game.play(&Command::AcceptOffer { robot: RobotId(1) })?;
/// assert_eq!((game.cash(), dice.unused()), ("11800".parse()?, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct ScriptedDice {
    queue: Arc<Mutex<VecDeque<Queued>>>,
    seeded: SeededDice,
    selected: (Purpose, u64),
}

#[derive(Debug)]
struct Queued {
    purpose: Purpose,
    /// `None` is any.
    subject: Option<u64>,
    draw: Rate,
}

impl ScriptedDice {
    /// With nothing queued, these give the same game as the seed.
    pub fn new(seed: &Seed) -> Self {
        Self { queue: Arc::default(), seeded: SeededDice::new(seed), selected: (Purpose::Setup, 0) }
    }

    /// Sets the next draws of a purpose, whoever they fall to.
    pub fn queue(&self, purpose: Purpose, draws: impl IntoIterator<Item = Rate>) {
        self.add(purpose, None, draws);
    }

    /// Sets one player's next draws for a fight, an offer, a bid or the sponsor. No rival takes them.
    pub fn queue_for(&self, player: PlayerId, purpose: Purpose, draws: impl IntoIterator<Item = Rate>) {
        self.add(purpose, Some(player.0.into()), draws);
    }

    /// How many queued draws the game has not yet taken.
    pub fn unused(&self) -> usize {
        lock(&self.queue).len()
    }

    fn add(&self, purpose: Purpose, subject: Option<u64>, draws: impl IntoIterator<Item = Rate>) {
        lock(&self.queue).extend(draws.into_iter().map(|draw| Queued { purpose, subject, draw }));
    }
}

impl Dice for ScriptedDice {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        self.selected = (purpose, subject);
        self.seeded.select(purpose, subject, count);
    }

    fn unit(&mut self) -> Rate {
        // Drawn either way, so that a queued draw replaces one of the seed's and shifts no other.
        let seeded = self.seeded.unit();
        let (purpose, subject) = self.selected;
        let mut queue = lock(&self.queue);
        let fits =
            |queued: &Queued| queued.purpose == purpose && queued.subject.is_none_or(|one| one == subject);
        let place = queue.iter().position(fits);
        place.and_then(|place| queue.remove(place)).map_or(seeded, |queued| queued.draw)
    }
}
