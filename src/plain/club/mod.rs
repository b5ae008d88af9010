//! A visitor to a server, in plain lines: the lobby's pages as menus, and chat at every prompt.

#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, SyncSender};

use super::console::{Console, Heard};
use super::prompts::unless_back;
use super::{Asked, Company, Leave, Prompter, friends, settings, title};
use crate::club::Member;
use crate::club::lobby::{Deed, Entry, Lobby, Next, Pulse, Spot};
use crate::domain::rules::Rules;
use crate::session::{ExitMessage, Launch, open_settings};
use crate::text::{Locale, say};

struct Visitor {
    lobby: Lobby,
    /// The lobby's pulse when its menu was put, for as long as that is the question.
    pulse: RefCell<Option<Pulse>>,
}

/// Runs until the visitor quits or is sent away, a write fails, or [`Heard::End`] comes. The channel must have room for
/// at least one. Gives the last words.
pub fn visit(
    member: Member,
    locale: Locale,
    out: Box<dyn Write>,
    (waker, heard): (SyncSender<Heard>, Receiver<Heard>),
    is_typed: bool,
) -> Option<String> {
    let mut console = Console::new(heard, out, None).woken_through(waker);
    (console.is_typed, console.echoes) = (is_typed, is_typed);
    member.on_change(console.waker());
    let visitor = Rc::new(Visitor { lobby: Lobby::enter(member, locale), pulse: RefCell::default() });
    let lobby = &visitor.lobby;
    let (settings, notice) = open_settings(&lobby.surroundings);
    let mut prompter = Prompter::greeting(console, lobby.surroundings.clone(), settings, notice);
    prompter.company = Some(Rc::clone(&visitor) as _);
    prompter.tell_all([say!(prompter.text, "lobby-chat-plain"), lobby.company(&prompter.text)]);
    if let Some(ExitMessage::NotSaved(words)) =
        prompter.carry_on(Launch::Title, |prompter| visitor.browse(prompter))
    {
        prompter.tell(words);
    }
    let dismissal = lobby.member().dismissal().map(|dismissal| dismissal.describe(&prompter.text));
    prompter.tell(dismissal.unwrap_or_else(|| say!(prompter.text, "lobby-farewell")));
    None
}

/// The front page is heard often, so it leaves out the explanations.
fn sentence(entry: &Entry, is_in_full: bool) -> String {
    let name =
        if entry.note.is_empty() { entry.name.clone() } else { format!("{}: {}", entry.name, entry.note) };
    if is_in_full && !entry.about.is_empty() { format!("{name}. {}", entry.about) } else { name }
}

impl Visitor {
    /// Stays in the lobby until a game or a replay is opened.
    fn browse(&self, prompter: &mut Prompter) -> Asked {
        self.lobby.come_back();
        let (mut spot, mut told, mut heard) = (self.lobby.spot(), Vec::new(), Vec::new());
        loop {
            let pulse = self.lobby.pulse();
            match self.lobby.called_to_play(&prompter.text) {
                Some(Ok(session)) => return Err(Leave::Open(Launch::Play(session))),
                Some(Err(why)) => prompter.tell(why),
                None => {}
            }
            if std::mem::replace(&mut spot, self.lobby.spot()) != spot {
                (told, heard) = (Vec::new(), Vec::new());
            }
            self.pulse.replace(Some(pulse));
            let answer = self.ask(prompter, &mut told, &mut heard);
            // An interruption has taken the pulse already.
            if self.pulse.take().is_none() {
                continue;
            }
            if matches!(answer, Ok(Deed::Speak(_) | Deed::Settings)) {
                heard.clear();
            }
            let deed = unless_back(answer).map(|deed| deed.unwrap_or(Deed::Back));
            let outcome = deed.and_then(|deed| self.carry_out(deed, prompter));
            match prompter.stay(outcome) {
                Err(Leave::MainMenu) => self.carry_out(Deed::Go(Spot::Front), prompter)?,
                outcome => outcome?,
            }
        }
    }

    /// Reads out whatever on the page has not been `told`, and puts its menu.
    fn ask(&self, prompter: &Prompter, told: &mut Vec<String>, heard: &mut Vec<Deed>) -> Asked<Deed> {
        let (page, is_in_full) = (self.lobby.page(&prompter.text), self.lobby.spot() != Spot::Front);
        let rows =
            page.entries.iter().filter(|entry| entry.deed.is_none()).map(|entry| sentence(entry, true) + ".");
        let lines = Vec::from_iter(page.lead.into_iter().chain(page.to_copy).chain(rows));
        prompter.tell_all(lines.iter().filter(|line| !told.contains(line)).cloned());
        *told = lines;
        let choices =
            page.entries.iter().filter_map(|entry| Some((sentence(entry, is_in_full), entry.deed.clone()?)));
        prompter.changing_menu(&page.title, choices.collect(), heard)
    }

    fn carry_out(&self, deed: Deed, prompter: &mut Prompter) -> Asked {
        match self.lobby.carry_out(deed, &prompter.text)? {
            Next::Stay => {}
            Next::Tell(words) => prompter.tell(words),
            Next::Play(session) => return Err(Leave::Open(Launch::Play(session))),
            Next::Replay(replay) => return Err(Leave::Open(Launch::Replay(replay))),
            Next::AskCode(table) => {
                prompter.tell(say!(prompter.text, "lobby-code-about"));
                let question = say!(prompter.text, "lobby-your-code");
                let stable = friends::ask_code(&question, Rules::built_in_career(), prompter)?;
                prompter.tell(self.lobby.bring(table, stable, &prompter.text)?);
            }
            Next::OwnGames => return title::show(prompter),
            Next::Settings => return settings::change(prompter),
            Next::Speak(language) => {
                prompter.settings.language = Some(language);
                prompter.text = prompter.surroundings.text(&prompter.settings).spoken();
                prompter.save_settings();
            }
        }
        Ok(())
    }

    fn has_page_changed(&self) -> bool {
        self.pulse.borrow().as_ref().is_some_and(|pulse| *pulse != self.lobby.pulse())
    }
}

impl Company for Visitor {
    fn has_news(&self) -> bool {
        self.lobby.member().dismissal().is_some() || self.lobby.has_new_remarks() || self.has_page_changed()
    }

    fn tell_news(&self, prompter: &Prompter) -> Asked {
        let text = &prompter.text;
        if self.lobby.member().dismissal().is_some() {
            return Err(Leave::Quit);
        }
        for remark in self.lobby.take_new_remarks() {
            prompter.tell(say!(text, "lobby-says", name = text.person(&remark.name), words = remark.words));
        }
        if self.has_page_changed() {
            self.pulse.take();
            return Err(Leave::Back);
        }
        Ok(())
    }

    fn takes(&self, line: &str, prompter: &Prompter) -> bool {
        let Some(words) = line.trim().strip_prefix('/') else { return false };
        let text = &prompter.text;
        prompter.tell(match words.trim() {
            "" => say!(text, "lobby-chat-plain"),
            words => match self.lobby.speak(words, text) {
                Ok(None) => say!(text, "lobby-said"),
                Ok(Some(notice)) | Err(notice) => notice,
            },
        });
        true
    }
}
