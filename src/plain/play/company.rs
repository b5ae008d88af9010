//! Among others: hearing what they have done, and waiting for them.

use std::time::Instant;

use super::{Item, Play};
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::career::ring::{Entrant, Ringside};
use crate::session::company::watchers_heading;
use crate::session::news;
use crate::text::say;

impl<'a> Play<'a> {
    /// Comes back once the player has something to decide, or the game is over. A watcher stays for good.
    pub(super) fn wait_for_others(&mut self) -> Asked {
        let mut said = None;
        loop {
            self.catch_up()?;
            if !self.session.has_to_wait() && !self.session.is_watching() {
                self.tell_time_left();
                return Ok(());
            }
            let text = &self.prompter.text;
            let awaited = self.session.saving_trouble(text).or_else(|| self.session.awaited(text));
            if said.as_ref() != Some(&awaited) {
                self.prompter.tell_all(awaited.clone());
                self.prompter.tell_all(said.is_none().then(|| say!(text, "plain-while-waiting")));
                said = Some(awaited);
            }
            if self.prompter.wait()?.is_some() {
                return self.look_on();
            }
        }
    }

    fn catch_up(&mut self) -> Asked {
        if !self.session.is_behind() {
            return Ok(());
        }
        let aftermath = self.session.look(&mut self.prompter.settings);
        if self.session.is_watching() {
            let (prompter, view, text) = self.parts();
            let news = Vec::from_iter(news::feed(self.session.steps(&aftermath), &view, text));
            prompter.tell_all(news.into_iter().rev().map(|news| news.line));
            if view.is_over() {
                self.tell_a_watcher();
            }
            return Ok(());
        }
        self.tell_of(&aftermath);
        if !self.session.has_to_wait() {
            self.tell_status_changes();
        }
        self.answer_offers(&aftermath)
    }

    /// Once for each turn.
    fn tell_time_left(&mut self) {
        let turn = self.session.view().turn();
        if self.timed_turn != turn
            && let Some(left) = self.session.time_left(Instant::now())
        {
            self.timed_turn = turn;
            self.prompter.tell(left.describe(&self.prompter.text));
        }
    }

    pub(super) fn tell_a_watcher(&self) {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell(watchers_heading(&view, text) + ".");
        prompter.tell_all((reports.layout().standings)(&reports));
    }

    /// The wait goes on afterwards, unless it is over.
    fn look_on(&mut self) -> Asked {
        let (_, view, text) = self.parts();
        let mut items: Choices<Item<'a>> = vec![(say!(text, "do-standings"), |play| {
            let reports = play.reports();
            play.prompter.tell_all((reports.layout().standings)(&reports));
            Ok(())
        })];
        if !Ringside::of_others(&view).is_empty() {
            items.push((say!(text, "plain-other-matches"), Self::tell_other_matches));
        }
        if !self.session.is_watching() {
            items.push((say!(text, "do-look-around"), |play| play.reports().browse(play.prompter)));
        }
        items.push((say!(text, "title-news"), Self::news));
        items.push((say!(text, "title-help"), Self::help));
        items.push(self.more_item("plain-career-more"));
        self.prompter.tell_all(self.session.time_left(Instant::now()).map(|left| left.describe(text)));
        self.offer("plain-meanwhile", items, &mut false)?;
        Err(Leave::MainMenu)
    }

    fn tell_other_matches(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        for ringside in Ringside::of_others(&view) {
            prompter.tell(ringside.in_a_line(&view, text) + ".");
            let rounds = ringside.mine.rounds(&view);
            prompter.tell_all(rounds.iter().map(|round| round.describe_with(Entrant::describe, false, text)));
        }
        Ok(())
    }
}
