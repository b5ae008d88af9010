//! Being at a stop: its choices as a numbered menu.

use super::Pages;
use crate::domain::command::Command;
use crate::plain::play::Play;
use crate::plain::{Asked, town};
use crate::session::career::town::{Choice, Counter, Menu, Phrase, Taken};
use crate::text::say;

/// A stop's menu as it was last read out.
#[derive(Default)]
pub(super) struct Heard {
    title: String,
    preamble: Vec<String>,
    choices: Vec<String>,
}

#[derive(Clone, Copy)]
enum Item<'c> {
    Take(&'c Choice),
    WalkOn,
    LookAround,
}

/// Its notes, and the robots on both sides of its grid.
fn preamble(menu: &Menu) -> Vec<String> {
    let robots = menu.grid.iter().flat_map(|grid| grid.columns.iter().chain(&grid.rows));
    menu.notes.iter().map(|note| town::note(note)).chain(robots.map(town::detail)).collect()
}

impl Play<'_> {
    pub(super) fn at_the_stop(&mut self, counter: &Counter) -> Asked {
        if counter.is_done() && self.session.view().may_act() {
            return self.carry_out(Command::Leave {}.into());
        }
        if self.walk.stop.is_none() {
            self.prompter.tell_all(self.reports().greeting(&counter.card));
            self.town_hint();
        }
        let (menu, text) = (&counter.menu, &self.prompter.text);
        let mut items =
            Vec::from_iter(menu.choices.iter().map(|one| (self.choice_line(one), Item::Take(one))));
        items.push((say!(text, "plain-town-walk-on"), Item::WalkOn));
        items.push((say!(text, "plain-town-look-around"), Item::LookAround));

        let choices = items.iter().map(|(words, _)| words.clone()).collect();
        let mut was_listed =
            self.tell_what_is_new(Heard { title: menu.title.clone(), preamble: preamble(menu), choices });
        match self.prompter.menu(&menu.title, items, &mut was_listed)? {
            Item::Take(choice) => self.take(choice),
            Item::WalkOn => self.carry_out(Command::Leave {}.into()),
            Item::LookAround => {
                let items = [self.town_pages(), self.last_of_the_main_menu()].concat();
                self.look_around(&Pages { label: String::new(), items })
            }
        }
    }

    /// Of the same menu again, it reads only the lines that have changed. Gives whether it was the same.
    fn tell_what_is_new(&mut self, now: Heard) -> bool {
        let before = self.walk.stop.take().unwrap_or_default();
        self.prompter.tell_all(now.preamble.iter().filter(|line| !before.preamble.contains(line)).cloned());
        let is_the_same = before.title == now.title && before.choices.len() == now.choices.len();
        let changed =
            (1..).zip(&now.choices).zip(&before.choices).filter(|((_, new), old)| is_the_same && new != old);
        self.prompter.tell_all(changed.map(|((number, words), _)| format!("{number}. {words}")));
        self.walk.stop = Some(now);
        is_the_same
    }

    fn choice_line(&self, choice: &Choice) -> String {
        let (_, view, text) = self.parts();
        match choice.why_not(&view, text) {
            Some(why) => say!(text, "plain-town-barred", choice = choice.label, why = why),
            None if choice.facts.is_empty() => choice.label.clone(),
            None => format!("{}: {}", choice.label, Phrase::join(&choice.facts)),
        }
    }

    /// Going back from a further question returns to the one before it.
    pub(super) fn take(&mut self, choice: &Choice) -> Asked {
        let (prompter, view, text) = self.parts();
        if let Some(why) = choice.why_not(&view, text) {
            return Err(why.into());
        }
        let menu = match choice.take(&view, text)? {
            Taken::Next(next) => return self.go(next),
            Taken::Menu(menu) => menu,
        };
        prompter.tell_all(preamble(menu));
        let mut was_listed = false;
        loop {
            let choices = menu.choices.iter().map(|one| (self.choice_line(one), one)).collect();
            let further = self.prompter.menu(&menu.title, choices, &mut was_listed)?;
            match self.take(further) {
                Ok(()) => return Ok(()),
                outcome => self.prompter.stay(outcome)?,
            }
        }
    }
}
