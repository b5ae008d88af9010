//! A game being played: the main menu, and the small things that it leads to.

mod arena;
mod career;
mod deeds;
mod form;
mod garage;
mod market;
mod standings;
mod tournaments;
mod yard;

use career::Phase;

use super::prompts::Choices;
use super::reports::Reports;
use super::status::Status;
use super::{Asked, Leave, Prompter, history, replay, settings};
use crate::domain::command::Command;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::session::career::hints::Hint;
use crate::session::career::refit::Forecasts;
use crate::session::career::seasons;
use crate::session::clock::unix_time;
use crate::session::position::ticks_to_next_stop;
use crate::session::slip::BetSlip;
use crate::session::{Launch, Parting, Session, deed, explain, lessons, wording};
use crate::store::files::shown;
use crate::store::settings::Lesson;
use crate::text::{Text, say};

struct Play<'a> {
    prompter: &'a mut Prompter,
    session: Session,
    slip: BetSlip,
    /// The hint given last, which is not repeated.
    hinted: Option<Lesson>,
    career_hints_given: Vec<Hint>,
    forecasts: Forecasts,
    status: Status,
    /// The fight menu is the same for every opponent, so it is read out once.
    was_fight_menu_listed: bool,
}

type Item<'a> = fn(&mut Play<'a>) -> Asked;

/// Plays until the game is left, and gives the way on.
pub fn play(prompter: &mut Prompter, session: Session) -> (Asked, Parting) {
    let mut play = Play {
        prompter,
        session,
        slip: BetSlip::default(),
        hinted: None,
        career_hints_given: Vec::new(),
        forecasts: Forecasts::default(),
        status: Status::default(),
        was_fight_menu_listed: false,
    };
    let left = play.serve();
    let Play { prompter, session, .. } = play;
    let parting = session.close(&mut prompter.settings, &prompter.text);
    prompter.save_settings();
    (left, parting)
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
        self.arrive()?;
        let mut introduced = None;
        let (mut was_listed, mut was_refit_listed, mut was_ending_listed) = (false, false, false);
        loop {
            self.check_play_time()?;
            let phase = Phase::of(&self.session.view());
            if let Some(phase) = phase.filter(|_| phase != introduced) {
                if self.is_an_exhibition() {
                    self.introduce_a_turn(phase, introduced)
                } else {
                    self.introduce(phase)
                }
            }
            introduced = phase;
            was_ending_listed &= phase.is_none();
            self.hint();
            let outcome = match phase.map(|phase| phase.decision) {
                None if self.is_an_exhibition() => self.after_the_exhibition(&mut was_ending_listed),
                None if self.is_career() => self.after_the_season(&mut was_ending_listed),
                None | Some(Decision::Action | Decision::NextSeason) => {
                    self.offer_the_main_menu(&mut was_listed)
                }
                Some(Decision::Match) => self.pick(),
                Some(Decision::Draft) => self.draft(),
                Some(Decision::Refit) => self.refit(&mut was_refit_listed),
            };
            match outcome {
                Err(Leave::MainMenu) => {}
                outcome => self.prompter.stay(outcome)?,
            }
        }
    }

    fn is_an_exhibition(&self) -> bool {
        self.session.view().exhibition().is_some()
    }

    fn is_career(&self) -> bool {
        self.session.view().career().is_some()
    }

    fn offer_the_main_menu(&mut self, was_listed: &mut bool) -> Asked {
        let mut items = if self.is_career() { self.day_menu() } else { self.classic_menu() };
        items.extend(self.last_of_the_main_menu());
        let item = self.prompter.menu(&say!(self.prompter.text, "plain-main-menu"), items, was_listed)?;
        item(self)
    }

    /// Stays at a menu until the player goes back. Its title and choices are worked out again after each deed.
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

    fn arrive(&mut self) -> Asked {
        let arrival = self.session.arrive(&mut self.prompter.settings, unix_time());
        let arrival = self.wait_for(arrival)?;
        self.tell_of(&arrival);
        if self.session.view().is_over() || self.is_an_exhibition() {
            return Ok(());
        }
        let setting = seasons::setting(&self.session.view(), &self.prompter.text);
        if !setting.is_empty() && !arrival.opens_a_season() {
            self.prompter.tell(setting.join(", ") + ".");
        }
        // A Career's phase introduces itself.
        if self.is_career() {
            self.prompter.tell_all(self.reports().race())
        } else {
            self.tell_status()
        }
        Ok(())
    }

    fn change_settings(&mut self) -> Asked {
        settings::change(self.prompter)?;
        let aftermath = self.session.look(&mut self.prompter.settings);
        self.tell_of(&aftermath);
        Ok(())
    }

    fn hint(&mut self) {
        self.career_hint();
        let due = lessons::due(&self.prompter.settings, &self.session.view()).next();
        if std::mem::replace(&mut self.hinted, due) != due {
            self.prompter.tell_all(due.map(|lesson| self.prompter.text.say_of("plain-hint", lesson)));
        }
    }

    /// The numbers never change, and the first six are those of the screen's tabs.
    fn classic_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let wait = |key, ticks| {
            let time = view.quote(&Command::Wait { ticks }).map(|quote| quote.seconds);
            say!(text, key, time = time.unwrap_or_default())
        };
        vec![
            (say!(text, "plain-arena"), Self::arena),
            (say!(text, "plain-garage"), Self::garage),
            (say!(text, "plain-yard"), Self::yard),
            (say!(text, "plain-market"), Self::market),
            (say!(text, "do-tournaments"), Self::tournaments),
            (say!(text, "do-standings"), Self::standings),
            (wait("plain-wait", 1), Self::wait),
            (wait("plain-skip", ticks_to_next_stop(&view)), Self::skip),
        ]
    }

    fn last_of_the_main_menu(&self) -> Choices<Item<'a>> {
        let (text, is_career) = (&self.prompter.text, self.is_career());
        let mut items: Choices<Item<'a>> = vec![
            (
                say!(text, if is_career { "plain-status-and-teams" } else { "plain-status-and-quests" }),
                |play| {
                    play.tell_status();
                    play.tell_opening(true);
                    let reports = play.reports();
                    play.prompter.tell_all(if play.is_career() {
                        reports.both_stables()
                    } else {
                        reports.quests()
                    });
                    Ok(())
                },
            ),
            (say!(text, "title-news"), |play| play.reports().read_news(play.prompter)),
            (say!(text, "title-help"), |play| settings::help(play.prompter, play.session.rules())),
            (say!(text, if is_career { "plain-career-more" } else { "plain-more" }), Self::more),
        ];
        if self.session.view().progress().is_some() {
            items.push((say!(text, "plain-history"), |play| history::browse(play.prompter, &play.session)));
        }
        items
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
        let mut items: Choices<Item<'a>> = vec![
            (say!(text, "do-settings"), Self::change_settings),
            (say!(text, "do-save-as"), Self::save_as),
            (say!(text, "do-replay"), |play| {
                replay::open(
                    play.prompter,
                    play.session.whole_game().ok_or(Leave::Back)?,
                    play.session.view().me().id,
                )
            }),
        ];
        if view.is_over() {
            items.push((say!(text, "do-summary"), |play| {
                play.tell_summary();
                Ok(())
            }));
        } else if !self.is_career() {
            items.push((say!(text, "do-retire"), Self::retire));
        }
        items.push((say!(text, "do-title"), |_| Err(Leave::Open(Launch::Title))));
        items.push((say!(text, "do-save-and-quit"), |_| Err(Leave::Quit)));
        items
    }

    fn tell_status(&mut self) {
        self.status = Status::default();
        self.tell_status_changes();
        let (prompter, view, text) = self.parts();
        prompter.tell_all(self.reports().race());
        if view.decision() == Decision::Action {
            prompter.tell_all(wording::outlook(&view, text));
        }
    }

    fn tell_status_changes(&mut self) {
        let view = self.session.view();
        if view.exhibition().is_some() {
            return;
        }
        self.prompter.tell_all(self.status.update(&view, view.now(), &self.prompter.text));
    }

    fn wait(&mut self) -> Asked {
        self.go(deed::wait(&self.session.view(), &self.prompter.text)?)
    }

    fn skip(&mut self) -> Asked {
        self.go(deed::skip(&self.session.view(), &self.prompter.text)?)
    }

    fn retire(&mut self) -> Asked {
        self.go(deed::retire(&self.session.view(), &self.prompter.text)?)
    }

    fn save_as(&mut self) -> Asked {
        let (prompter, _, text) = self.parts();
        let path = prompter.ask(&say!(text, "title-save-as"), "", |name| {
            prompter.home.free_slot_path(name).map_err(|error| explain(&error, text))
        })?;
        self.session.save_as(&path).map_err(|error| self.prompter.problem(error))?;
        self.prompter.tell(say!(self.prompter.text, "saving-to", path = shown(&path)));
        Ok(())
    }
}
