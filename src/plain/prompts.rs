//! The three kinds of question: a numbered menu, a typed answer, and yes or no.

use super::console::Heard;
use super::{Asked, Leave, Prompter};
use crate::text::say;

const MOST_ANSWER_BYTES: usize = 500;

/// Each choice's words, and what it stands for.
pub type Choices<T> = Vec<(String, T)>;

pub fn unless_back<T>(answer: Asked<T>) -> Asked<Option<T>> {
    match answer {
        Err(Leave::Back) => Ok(None),
        answer => answer.map(Some),
    }
}

impl Prompter {
    /// Whether an answer is one of a message's words.
    fn means(&self, answer: &str, key: &str) -> bool {
        say!(self.text, key).split(' ').any(|word| word == answer.to_lowercase())
    }

    /// For a game that is busy, and so asks nothing.
    pub fn quit_if_asked(&self) -> Asked {
        let is_asked = self.console.is_asked_to_end(|line| self.means(line.trim(), "plain-words-quit"));
        if is_asked { Err(Leave::Quit) } else { Ok(()) }
    }

    /// For a player who waits on others. Gives a line that they typed, or `None` when it is time to look again.
    pub fn wait(&self) -> Asked<Option<String>> {
        self.tell_news()?;
        self.take(self.console.wait())?.map(|line| self.unless_leaving(&line)).transpose()
    }

    fn tell_news(&self) -> Asked {
        self.company.as_ref().map_or(Ok(()), |company| company.tell_news(self))
    }

    /// The line that was heard, unless it was meant for the company.
    fn take(&self, heard: Heard) -> Asked<Option<String>> {
        match heard {
            Heard::Line(line) if self.company.as_ref().is_some_and(|company| company.takes(&line, self)) => {}
            Heard::Line(line) => return Ok(Some(line)),
            Heard::NotText => self.tell(say!(self.text, "plain-not-text")),
            Heard::Woken => {}
            Heard::End => return Err(Leave::Quit),
        }
        Ok(None)
    }

    fn hear_text(&self, prompt: &str) -> Asked<String> {
        let has_news = || self.company.as_ref().is_some_and(|company| company.has_news());
        loop {
            self.tell_news()?;
            if let Some(line) = self.take(self.console.ask(prompt, &self.text, has_news))? {
                return Ok(line);
            }
        }
    }

    fn hear(&self, prompt: &str) -> Asked<String> {
        loop {
            let line = self.hear_text(prompt)?;
            if !self.console.rest_of_paste().is_empty() {
                self.tell(say!(self.text, "plain-pasted"));
            } else if line.len() > MOST_ANSWER_BYTES {
                self.tell(say!(self.text, "plain-too-long", most = MOST_ANSWER_BYTES));
            } else {
                return self.unless_leaving(&line);
            }
        }
    }

    /// An answer that may be long, and of many lines.
    pub fn hear_paste(&self, question: &str) -> Asked<String> {
        let prompt = say!(self.text, "plain-ask", question = question, usual = "", some = false);
        let first = self.hear_text(&prompt)?;
        self.unless_leaving(&[vec![first], self.console.rest_of_paste()].concat().join("\n"))
    }

    fn unless_leaving(&self, answer: &str) -> Asked<String> {
        match answer.trim() {
            answer if self.means(answer, "plain-words-quit") => Err(Leave::Quit),
            answer if self.means(answer, "plain-words-back") => Err(Leave::Back),
            answer if self.means(answer, "plain-words-main") => Err(Leave::MainMenu),
            answer => Ok(answer.to_owned()),
        }
    }

    pub fn choose<T>(&self, title: &str, choices: Choices<T>) -> Asked<T> {
        self.menu(title, choices, &mut false)
    }

    /// Gives the place of the option that is chosen, or `None` for Enter alone, which takes the suggested one.
    pub fn choose_or_take(&self, title: &str, options: &[String], suggested: usize) -> Asked<Option<usize>> {
        let count = options.len();
        let usual = options.get(suggested).ok_or_else(|| say!(self.text, "plain-nothing", title = title))?;
        self.list(title, options.iter());
        loop {
            let answer =
                self.hear(&say!(self.text, "plain-choose-or-take", count = count, usual = *usual))?;
            match answer.parse::<usize>() {
                Ok(number) if (1..=count).contains(&number) => return Ok(Some(number - 1)),
                _ if answer.is_empty() => return Ok(None),
                _ => self.list(title, options.iter()),
            }
        }
    }

    fn list<'a>(&self, title: &str, options: impl Iterator<Item = &'a String>) {
        self.tell(if title.ends_with('?') { title.to_owned() } else { format!("{title}.") });
        self.tell_all((1..).zip(options).map(|(number, words)| format!("{number}. {words}")));
    }

    /// A menu that is come back to is read out only once, and again on request.
    pub fn menu<T>(&self, title: &str, mut choices: Choices<T>, was_listed: &mut bool) -> Asked<T> {
        if choices.is_empty() {
            return Err(say!(self.text, "plain-nothing", title = title).into());
        }
        loop {
            let is_listed = !std::mem::replace(was_listed, true);
            if is_listed {
                self.list(title, choices.iter().map(|(words, _)| words));
            }
            match self.pick(title, choices.len(), is_listed)? {
                Some(place) => return Ok(choices.swap_remove(place).1),
                None => *was_listed = false,
            }
        }
    }

    /// Stays at a menu until the player goes back.
    pub fn visit<T: Clone>(&self, title: &str, choices: Choices<T>, show: impl Fn(T) -> Asked) -> Asked {
        let mut was_listed = false;
        loop {
            let choice = self.menu(title, choices.clone(), &mut was_listed)?;
            self.stay(show(choice))?;
        }
    }

    /// A menu whose choices come and go between visits. A number keeps the meaning that it was `heard` with:
    /// a new choice is added at the end, and the list is read afresh once one has gone.
    pub fn changing_menu<T: Clone + PartialEq>(
        &self,
        title: &str,
        choices: Choices<T>,
        heard: &mut Vec<T>,
    ) -> Asked<T> {
        let is_offered = |old: &T| choices.iter().any(|(_, choice)| choice == old);
        if !heard.is_empty() && heard.iter().all(is_offered) {
            for (words, choice) in &choices {
                if !heard.contains(choice) {
                    heard.push(choice.clone());
                    self.tell(format!("{}. {words}", heard.len()));
                }
            }
            if let Some(place) = self.pick(title, heard.len(), false)? {
                return Ok(heard[place].clone());
            }
        }
        *heard = choices.iter().map(|(_, choice)| choice.clone()).collect();
        self.choose(title, choices)
    }

    /// Gives the place of a choice, or `None` if the list is asked for.
    fn pick(&self, title: &str, count: usize, mut is_listed: bool) -> Asked<Option<usize>> {
        let name = title.trim_matches(['¿', '?']);
        loop {
            let prompt = say!(self.text, "plain-choose", title = name, count = count, listed = is_listed);
            let answer = self.hear(&prompt)?;
            match answer.parse::<usize>() {
                Ok(0) => return Err(Leave::Back),
                Ok(number) if number <= count => return Ok(Some(number - 1)),
                _ if answer.is_empty() || answer == "?" => return Ok(None),

                _ => self.tell(say!(self.text, "plain-no-such-choice", count = count)),
            }
            is_listed = false;
        }
    }

    /// Asks until `read` takes the answer. An empty one stands for `usual`.
    pub fn ask<T, E: Into<Leave>>(
        &self,
        question: &str,
        usual: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Asked<T> {
        let prompt =
            say!(self.text, "plain-ask", question = question, usual = usual, some = !usual.is_empty());
        loop {
            let answer = self.hear(&prompt)?;
            match read(if answer.is_empty() { usual } else { &answer }) {
                Ok(value) => return Ok(value),
                Err(problem) => self.stay(Err(problem.into()))?,
            }
        }
    }

    /// Goes back unless the answer is yes.
    pub fn confirm(&self) -> Asked {
        if self.agrees()? { Ok(()) } else { Err(Leave::Back) }
    }

    /// Enter alone is neither yes nor no, so holding it down spends nothing.
    pub fn agrees(&self) -> Asked<bool> {
        loop {
            match self.hear(&say!(self.text, "plain-confirm"))? {
                answer if self.means(&answer, "plain-words-yes") => return Ok(true),
                answer if self.means(&answer, "plain-words-no") => return Ok(false),
                _ => {}
            }
        }
    }
}
