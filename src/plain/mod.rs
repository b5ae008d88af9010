//! The game as prompts and plain lines, for screen readers. Nothing moves, and nothing is drawn.

mod career;
mod classic;
#[cfg(feature = "serve")]
mod club;
mod collection;
mod console;
mod fame;
mod friends;
mod history;
mod layout;
mod new_career;
mod new_game;
mod play;
mod prompts;
mod replay;
mod reports;
mod saves;
mod settings;
mod stables;
mod status;
mod stdio;
#[cfg(test)]
mod tests;
mod title;
mod town;

use std::io;
use std::rc::Rc;

#[cfg(feature = "serve")]
pub use {club::visit, console::Heard};

use console::Console;

use crate::domain::ids::Name;
use crate::domain::refusal::Refusal;
use crate::game::Game;
use crate::session::problem::Problem;
use crate::session::{ExitMessage, Launch, Session, Surroundings, explain};
use crate::store::StoreError;
use crate::store::settings::Settings;
use crate::text::{Text, say};

/// Why a question got no answer, and how far back that leads.
enum Leave {
    Back,
    /// Back, saying why.
    Problem(String),
    /// The same, for a reason that the session gave.
    Cannot(Problem),
    MainMenu,
    Open(Launch),
    Quit,
}

type Asked<T = ()> = Result<T, Leave>;

impl From<String> for Leave {
    fn from(problem: String) -> Self {
        Self::Problem(problem)
    }
}

impl<T: Into<Problem>> From<T> for Leave {
    fn from(problem: T) -> Self {
        Self::Cannot(problem.into())
    }
}

/// The other people on a server, who may speak at any prompt.
trait Company {
    fn has_news(&self) -> bool;

    /// The news may be that the visit is over.
    fn tell_news(&self, prompter: &Prompter) -> Asked;

    /// Says whether a typed line was meant for them, and so answers no question.
    fn takes(&self, line: &str, prompter: &Prompter) -> bool;
}

/// What every menu shares.
struct Prompter {
    console: Console,
    surroundings: Surroundings,
    settings: Settings,
    text: Text,
    company: Option<Rc<dyn Company>>,
}

impl Prompter {
    fn greeting(
        mut console: Console,
        surroundings: Surroundings,
        settings: Settings,
        notice: Option<String>,
    ) -> Self {
        console.is_ascii = settings.ascii || !surroundings.locale.is_utf8;
        let text = surroundings.text(&settings).spoken();
        let prompter = Self { console, text, surroundings, settings, company: None };
        prompter.tell(say!(prompter.text, "plain-welcome"));
        prompter.tell_all(notice);
        prompter
    }

    /// Runs until the player quits or the input ends, with `front` between games. Only a game that could not be
    /// saved leaves words to say.
    fn carry_on(&mut self, mut launch: Launch, front: impl Fn(&mut Self) -> Asked) -> Option<ExitMessage> {
        loop {
            let left = match launch {
                Launch::Title => front(self),
                Launch::Replay(replay) => replay::watch(self, *replay),
                Launch::Play(session) => match play::play(self, *session) {
                    (left, ExitMessage::Saved(words)) => {
                        self.tell(words);
                        left
                    }
                    (_, not_saved) => return Some(not_saved),
                },
            };
            launch = match self.stay(left) {
                Err(Leave::Quit) => return None,
                Err(Leave::Open(next)) => next,
                _ => Launch::Title,
            };
        }
    }

    fn tell(&self, line: impl AsRef<str>) {
        self.console.write(line.as_ref(), &self.text);
    }

    fn tell_all(&self, lines: impl IntoIterator<Item = String>) {
        lines.into_iter().for_each(|line| self.tell(line));
    }

    /// Stops the way back at the menu that calls this.
    fn stay(&self, outcome: Asked) -> Asked {
        match outcome {
            Err(Leave::Problem(problem)) => self.tell(problem),
            // The shortfall may lie in the decimals that spoken text leaves out.
            Err(Leave::Cannot(problem @ Problem::Refused(Refusal::NotEnoughCoins { .. }))) => {
                self.tell(problem.describe(&self.surroundings.text(&self.settings)))
            }
            Err(Leave::Cannot(problem)) => self.tell(problem.describe(&self.text)),
            Err(Leave::Back) => {}
            other => return other,
        }
        Ok(())
    }

    fn problem(&self, error: StoreError) -> Leave {
        Leave::Problem(explain(&error, &self.text))
    }

    fn usual_name(&self) -> Name {
        self.surroundings.usual_name(&self.settings)
    }

    fn save_settings(&self) {
        self.tell_all(
            self.settings.save(&self.surroundings.home).err().map(|error| explain(&error, &self.text)),
        );
    }

    /// Leaves for a game that has no file yet.
    fn begin(&self, game: Game) -> Asked {
        let session = Session::begin(&self.surroundings, None, game).map_err(|error| self.problem(error))?;
        Err(Leave::Open(Launch::Play(Box::new(session))))
    }
}

/// Plays on the process's own input and output.
pub fn run(
    surroundings: Surroundings,
    settings: Settings,
    launch: Launch,
    notice: Option<String>,
) -> io::Result<Option<ExitMessage>> {
    let console = stdio::open(surroundings.clock.clone())?;
    Ok(Prompter::greeting(console, surroundings, settings, notice).carry_on(launch, title::show))
}
