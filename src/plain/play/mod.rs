//! A game being played: what the main menus of all modes share.

mod arena;
mod career;
mod classic;
mod company;
mod form;
mod garage;
mod market;
mod moves;
mod standings;
#[cfg(test)]
#[cfg(feature = "serve")]
mod tests;
mod tournaments;
mod yard;

use super::prompts::Choices;
use super::reports::Reports;
use super::status::Status;
use super::{Asked, Leave, Prompter, replay, settings};
use crate::domain::command::Verb;
use crate::domain::ids::PlayerId;
use crate::domain::mode::Mode;
use crate::domain::seats::Decision;
use crate::domain::turn::TurnId;
use crate::domain::view::View;
use crate::session::slip::BetSlip;
use crate::session::{ExitMessage, Launch, Session, explain, player_move, wording};
use crate::text::{Text, say};

struct Play<'a> {
    prompter: &'a mut Prompter,
    session: Session,
    slip: BetSlip,
    walk: career::Walk,
    /// An exhibition keeps none.
    status: Option<Status>,
    /// The fight menu is the same for every opponent, so it is read out once.
    was_fight_menu_listed: bool,
    /// The latest turn whose time has been told.
    timed_turn: Option<TurnId>,
}

type Item<'a> = fn(&mut Play<'a>) -> Asked;

/// Plays until the game is left, and gives the way on.
pub fn play(prompter: &mut Prompter, mut session: Session) -> (Asked, ExitMessage) {
    session.on_change(prompter.console.waker());
    let mut play = Play {
        prompter,
        session,
        slip: BetSlip::default(),
        walk: career::Walk::default(),
        status: None,
        was_fight_menu_listed: false,
        timed_turn: None,
    };
    let left = play.serve();
    let Play { prompter, session, .. } = play;
    let exit_message = session.close(&mut prompter.settings, &prompter.text);
    prompter.save_settings();
    (left, exit_message)
}

impl<'a> Play<'a> {
    fn parts(&self) -> (&Prompter, View<'_>, &Text) {
        (self.prompter, self.session.view(), &self.prompter.text)
    }

    fn reports(&self) -> Reports<'_> {
        let (view, ledger) = (self.session.view(), &self.session.history().accounts.ledger);
        let ghost = self.session.labels().ghost.as_ref();
        Reports {
            text: self.prompter.text.for_game(&view),
            view,
            steps: self.session.journal(),
            ledger,
            ghost,
        }
    }

    fn serve(&mut self) -> Asked {
        let arrival = self.session.arrive(&mut self.prompter.settings);
        let arrival = self.wait_for(arrival)?;
        self.tell_of(&arrival);
        if self.session.is_watching() {
            self.tell_a_watcher();
            return self.keep_offering(|_| Ok(()));
        }
        match self.session.view().mode() {
            Mode::Classic => self.play_classic(),
            Mode::Career => self.play_career(&arrival),
            Mode::Exhibition => self.play_exhibition(),
        }
    }

    /// Comes back to the main menu until the game is left.
    fn keep_offering(&mut self, mut main_menu: impl FnMut(&mut Self) -> Asked) -> Asked {
        loop {
            self.check_play_time()?;
            match self.wait_for_others().and_then(|()| main_menu(self)) {
                Err(Leave::MainMenu) => {}
                outcome => self.prompter.stay(outcome)?,
            }
        }
    }

    /// Does whichever item is chosen. `title` is a key of the catalogue.
    fn offer(&mut self, title: &str, items: Choices<Item<'a>>, was_listed: &mut bool) -> Asked {
        self.prompter.menu(&say!(self.prompter.text, title), items, was_listed)?(self)
    }

    fn news(&mut self) -> Asked {
        self.reports().read_news(self.prompter)
    }

    fn help(&mut self) -> Asked {
        settings::help(self.prompter, self.session.rules())
    }

    /// Stays at a menu until the player goes back. Its title and choices are worked out again after each move.
    fn visit<T: Clone + PartialEq>(
        &mut self,
        menu: impl Fn(&Self) -> Asked<(String, Choices<T>)>,
        mut act: impl FnMut(&mut Self, T) -> Asked,
    ) -> Asked {
        let mut heard = Vec::new();
        loop {
            let (title, choices) = menu(self)?;
            let choice = self.prompter.changing_menu(&title, choices, &mut heard)?;
            let outcome = act(self, choice);
            self.prompter.stay(outcome)?;
        }
    }

    fn change_settings(&mut self) -> Asked {
        settings::change(self.prompter)?;
        let aftermath = self.session.look(&mut self.prompter.settings);
        self.tell_of(&aftermath);
        Ok(())
    }

    /// `label` is a key of the catalogue, and lists what one who is alone finds there.
    fn more_item(&self, label: &str) -> (String, Item<'a>) {
        let label = if self.session.is_alone() { label } else { "plain-more-among-others" };
        (say!(self.prompter.text, label), Self::more)
    }

    /// These are seldom wanted twice, so one that is done leads on to the main menu.
    fn more(&mut self) -> Asked {
        let mut was_listed = false;
        loop {
            let title = say!(self.prompter.text, "title-menu");
            let item = self.prompter.menu(&title, self.more_menu(), &mut was_listed)?;
            match item(self) {
                Ok(()) => return Ok(()),
                outcome => self.prompter.stay(outcome)?,
            }
        }
    }

    fn more_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let mut items: Choices<Item<'a>> = vec![(say!(text, "do-settings"), Self::change_settings)];
        if self.session.may_save_as() {
            items.push((say!(text, "do-save-as"), Self::save_as));
        }
        if self.session.may_see_all() {
            items.push((say!(text, "do-replay"), |play| {
                let me =
                    if play.session.is_watching() { PlayerId::PERSON } else { play.session.view().me().id };
                replay::open(play.prompter, play.session.whole_game().ok_or(Leave::Back)?, me)
            }));
        }
        let is_seated = !self.session.is_watching();
        if view.is_over() && is_seated {
            items.push((say!(text, "do-summary"), |play| {
                play.tell_summary();
                Ok(())
            }));
        } else if view.offers(Verb::Retire) && is_seated && !view.is_standing_town() {
            items.push((say!(text, "do-retire"), Self::retire));
        }
        items.push((say!(text, "do-title"), |_| Err(Leave::Open(Launch::Title))));
        items.push((say!(text, "do-save-and-quit"), |_| Err(Leave::Quit)));
        items
    }

    fn tell_whole_status(&mut self) {
        self.status = Some(Status::default());
        self.tell_status_changes();
    }

    /// With the race, and what today brings.
    fn tell_status(&mut self) {
        self.tell_whole_status();
        let (prompter, view, text) = self.parts();
        prompter.tell_all(self.reports().race());
        if view.decision() == Decision::Action {
            prompter.tell_all(wording::outlook(&view, text));
        }
    }

    fn tell_status_changes(&mut self) {
        let (view, text) = (self.session.view(), &self.prompter.text);
        self.prompter
            .tell_all(self.status.as_mut().and_then(|status| status.update(&view, view.now(), text)));
    }

    fn wait(&mut self) -> Asked {
        self.go(player_move::wait(&self.session.view(), &self.prompter.text)?)
    }

    fn skip(&mut self) -> Asked {
        self.go(player_move::skip(&self.session.view(), &self.prompter.text)?)
    }

    fn retire(&mut self) -> Asked {
        self.go(player_move::retire(&self.session.view(), &self.prompter.text)?)
    }

    fn save_as(&mut self) -> Asked {
        let (prompter, _, text) = self.parts();
        let path = prompter.ask(&say!(text, "title-save-as"), "", |name| {
            prompter.surroundings.home.free_slot_path(name).map_err(|error| explain(&error, text))
        })?;
        self.session.save_as(&path).map_err(|error| self.prompter.problem(error))?;
        self.prompter.tell(say!(self.prompter.text, "saving-to", path = path.as_path()));
        Ok(())
    }
}
