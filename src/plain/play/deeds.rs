//! Weighing a deed, doing it, and telling what followed.

use std::ops::Range;
use std::time::Instant;

use super::Play;
use crate::domain::command::Command;
use crate::domain::decide::Quote;
use crate::domain::time::Day;
use crate::domain::units::Money;
use crate::plain::{Asked, Leave};
use crate::session::clock::today;
use crate::session::facts::Facts;
use crate::session::news::{self, Tone};
use crate::session::play_time::Alarm;
use crate::session::routine::Routine;
use crate::session::{Launch, explain, lessons, moments};
use crate::text::say;

/// More than this after one deed is left to the news.
const MOST_HEADLINES: usize = 4;

impl Play<'_> {
    pub(super) fn quote(&self, command: &Command) -> Result<Quote<'_>, String> {
        self.session.view().quote(command).map_err(|refusal| self.prompter.text.refusal(&refusal))
    }

    /// Reads out a deed's facts, or gives the reason why it cannot be done.
    pub(super) fn weigh<T>(&self, review: impl FnOnce(&mut Facts) -> Result<T, String>) -> Result<T, String> {
        let mut facts = Facts::new(self.session.view(), &self.prompter.text);
        let deed = review(&mut facts)?;
        self.prompter.tell_all(facts.lines.iter().map(|(label, value, _)| format!("{label}: {value}")));
        Ok(deed)
    }

    pub(super) fn confirm_and_give(&mut self, command: &Command) -> Asked {
        self.prompter.confirm()?;
        self.give(command)
    }

    pub(super) fn give(&mut self, command: &Command) -> Asked {
        self.check_play_time()?;
        let day = self.session.view().day();
        let steps = self.session.play(command).map_err(|refusal| self.prompter.text.refusal(&refusal))?;
        self.tell_of(steps, None);
        self.go_on(day)
    }

    pub(super) fn confirm_and_repeat(&mut self, routine: Routine) -> Asked {
        self.prompter.confirm()?;
        self.check_play_time()?;
        let day = self.session.view().day();
        let (steps, stop) = self.session.repeat(routine);
        self.tell_of(steps, stop.reason(&self.prompter.text));
        self.go_on(day)
    }

    /// A new day starts from the main menu, since yesterday's choices are gone.
    fn go_on(&self, day: Day) -> Asked {
        let (prompter, view, text) = self.parts();
        if view.is_over() {
            self.end_season();
            return Err(Leave::MainMenu);
        }
        prompter.tell(self.reports().status());
        prompter.tell_all(view.is_stranded().then(|| say!(text, "stranded")));
        if view.day() == day { Ok(()) } else { Err(Leave::MainMenu) }
    }

    pub(super) fn check_play_time(&mut self) -> Asked {
        let alarm = self.timer.look(&mut self.prompter.settings.play_time, today().as_str(), Instant::now());
        let (prompter, _, text) = self.parts();
        prompter.tell_all(alarm.map(|alarm| alarm.describe(text)));
        prompter.tell_all(self.session.autosave().trouble().map(|_| say!(text, "save-failing")));
        if prompter.settings.play_time.cap_today().is_some() {
            prompter.save_settings();
        }
        if let Some(Alarm::TimeUp(_)) = alarm { Err(Leave::Open(Launch::Title)) } else { Ok(()) }
    }

    /// `stop` is why a routine stopped short.
    pub(super) fn tell_of(&mut self, fresh: Range<usize>, stop: Option<String>) {
        let steps = &self.session.game().journal()[fresh];
        self.prompter.settings.learned.extend(lessons::learned_in(self.session.view().me().id, steps));
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell_all(news::outcome(steps, &view, text).map(|news| news.line).into_iter().chain(stop));

        let latest: Vec<_> = news::around(steps, &view, text)
            .filter(|news| news.tone == Tone::Headline)
            .take(MOST_HEADLINES)
            .collect();
        prompter.tell_all(latest.into_iter().rev().map(|news| news.line));
        for giving in moments::prize_givings(steps, &view, text) {
            prompter.tell_all([giving.title, giving.verdict].into_iter().chain(giving.coins));
            prompter.tell_all(
                reports.table(giving.rules, giving.table).into_iter().take(giving.rules.prizes.len()),
            );
        }
        if let Some(day) = news::day_to_recap(steps, &view) {
            let gain: Money = self.session.last_day().map(|(_, amount)| amount).sum();
            prompter.tell(format!("{}: {}.", say!(text, "title-recap", day = day), text.gain(gain)));
            prompter.tell_all(reports.parts(self.session.last_day()));
            prompter.tell_all(reports.race().into_iter().skip(1).chain(moments::outlook(&view, text)));
        }
    }

    pub(super) fn end_season(&self) {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        let (rank, players) = (view.my_rank(), view.players().len());
        let place =
            say!(text, "summary-place", first = rank == 1, place = text.ordinal(rank), players = players);
        prompter.tell(format!("{}: {place}", say!(text, "title-summary")));
        prompter.tell_all(reports.standings().into_iter().chain(reports.luck()));
        prompter.tell(match self.session.enter_hall_of_fame(&prompter.home) {
            Ok(_) => say!(text, "plain-in-fame"),
            Err(error) => explain(&error, text),
        });
    }
}
