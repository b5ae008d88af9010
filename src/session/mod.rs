//! A game as a person plays it: saved as it goes, with its news, shortcuts and real-time limits.
//! The screen and the plain mode are both built on this.

pub mod calendar;
pub mod clock;
pub mod facts;
pub mod jobs;
pub mod lessons;
pub mod moments;
pub mod news;
pub mod opponents;
pub mod play_time;
pub mod position;
pub mod routine;
pub mod start;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;

use routine::{Routine, Stop};
use strum::VariantArray;

use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::limits::{Caps, Limit};
use crate::domain::refusal::Refusal;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::ledger::Ledger;
use crate::game::replay::{Replay, WorthHistory};
use crate::store::fame::{Entry, Fame};
use crate::store::files::shown;
use crate::store::{self, Autosave, Home, StoreError};
use crate::text::{Text, say};

/// What a front end opens on.
pub enum Launch {
    Title,
    Play(Box<Session>),
    Replay(Box<Replay>),
}

pub struct Session {
    game: Game,
    autosave: Autosave,
    history: WorthHistory,
    /// How much of the journal the history has read.
    read: usize,
    /// The ledger at the end of the last two days.
    nights: [Ledger; 2],
}

impl Session {
    pub fn new(game: Game, autosave: Autosave) -> Self {
        let history = WorthHistory::new(&game, game.host());
        let nights = [history.accounts.ledger; 2];
        let mut session = Self { game, autosave, history, read: 0, nights };
        session.read_journal();
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        self.game.current_view()
    }

    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// Goes on saving in a new file. The old one stays as the game is now.
    pub fn save_as(&mut self, path: &Path) -> Result<(), StoreError> {
        self.autosave = Autosave::create(path, &self.game)?;
        Ok(())
    }

    pub fn history(&self) -> &WorthHistory {
        &self.history
    }

    /// The parts of the gain on the day that last closed.
    pub fn last_day(&self) -> impl Iterator<Item = (&'static str, Money)> {
        let [before, after] = &self.nights;
        let earlier = |name| {
            before.parts().find(|&(part, _)| part == name).map(|(_, amount)| amount).unwrap_or_default()
        };
        after.parts().map(move |(name, amount)| (name, amount - earlier(name)))
    }

    /// Carries out a command, and gives the places in the journal of all that followed from it.
    pub fn play(&mut self, command: &Command) -> Result<Range<usize>, Refusal> {
        self.game.play(command)?;
        Ok(self.settle())
    }

    /// Repeats a command until the routine says to stop.
    pub fn repeat(&mut self, mut routine: Routine) -> (Range<usize>, Stop) {
        let stop = loop {
            let played = routine.next(&self.game.current_view()).map(|command| self.game.play(&command));
            match played {
                Ok(Ok(())) => {}
                Ok(Err(refusal)) => break Stop::Refused(refusal),
                Err(stop) => break stop,
            }
        };
        (self.settle(), stop)
    }

    /// Sets whichever of the player's caps differ from these.
    pub fn set_limits(&mut self, caps: Caps) -> Range<usize> {
        for &limit in Limit::VARIANTS {
            if self.view().me().caps_tomorrow.get(limit) != caps.get(limit) {
                // A finished game, or a cap that cannot be one, leaves the caps as they are.
                let _ = self.game.play(&Command::SetLimit { limit, amount: caps.get(limit) });
            }
        }
        self.settle()
    }

    /// Lets the time pass that went by while a game that catches up was closed.
    pub fn catch_up(&mut self, now: i64) -> Option<Range<usize>> {
        let ticks = clock::ticks_away(&self.game.rules().clock, self.game.labels.played_until?, now);
        self.play(&Command::Wait { ticks }).ok()
    }

    /// Stamps and saves the game, and gives the places of the steps that are new.
    fn settle(&mut self) -> Range<usize> {
        self.stamp();
        self.autosave.request(&self.game);
        self.read_journal()
    }

    /// A clock that went backwards leaves the stamp where it is, so no time is counted twice.
    fn stamp(&mut self) {
        if self.game.rules().clock.catch_up_days > 0 {
            self.game.labels.played_until = self.game.labels.played_until.max(Some(clock::unix_time()));
        }
    }

    fn read_journal(&mut self) -> Range<usize> {
        let journal = self.game.journal();
        let closes_a_day = |step: &Step| matches!(step.events.first(), Some(Event::DayClosed { .. }));
        // A journal that cannot be folded costs the charts, not the game.
        for end in (self.read..journal.len()).filter(|&place| closes_a_day(&journal[place])) {
            let _ = self.history.catch_up(&journal[..=end]);
            self.nights = [self.nights[1], self.history.accounts.ledger];
        }
        let _ = self.history.catch_up(journal);
        std::mem::replace(&mut self.read, journal.len())..journal.len()
    }

    /// Puts a finished game in the hall of fame, once.
    pub fn enter_hall_of_fame(&self, home: &Home) -> Result<bool, StoreError> {
        Fame::record(home, Entry::of(&self.game, clock::today()))
    }

    /// Saves for the last time, lets go of the file, and gives the words to part with. If the save
    /// cannot be written, the game is rescued to the temporary folder.
    pub fn close(mut self, home: &Home, text: &Text) -> Result<String, String> {
        self.stamp();
        let path = self.autosave.path().to_owned();
        if let Err(error) = self.autosave.finish(&self.game) {
            let rescue =
                std::env::temp_dir().join(format!("robot-arena-rescue-{}.json", start::fresh_seed()));
            let rescued =
                store::save(&rescue, &self.game).map(|()| say!(text, "save-rescued", path = shown(&rescue)));
            return Err(format!("{} {}", explain(&error, text), rescued.unwrap_or_default()));
        }
        if self.game.is_over() {
            return Ok(news::result_to_share(&self.game, &self.history.samples, text));
        }
        let slot = path.file_stem().filter(|_| path.parent() == Some(home.saves_dir().as_ref()));
        let save = shown(slot.map_or(&path, Path::new));
        Ok(say!(text, "saved-as", save = if save.contains(' ') { format!("\"{save}\"") } else { save }))
    }
}

/// A problem with a file, in the player's language.
pub fn explain(error: &StoreError, text: &Text) -> String {
    say!(text, &format!("store-{}", <&str>::from(error.kind())), path = shown(error.path()))
}
