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
use crate::session::routine::Routine;
use crate::session::watch::Alarm;
use crate::session::{Launch, explain, lessons, moments};
use crate::text::say;

/// More than this after one deed is left to the news.
const MOST_HEADLINES: usize = 4;

impl Play<'_> {
    pub(super) fn quote(&self, command: &Command) -> Result<Quote<'_>, String> {
        self.session.view().quote(command).map_err(|refusal| self.desk.text.refusal(&refusal))
    }

    /// Reads out a deed's facts, or gives the reason why it cannot be done.
    pub(super) fn weigh<T>(&self, review: impl FnOnce(&mut Facts) -> Result<T, String>) -> Result<T, String> {
        let mut facts = Facts::new(self.session.view(), &self.desk.text);
        let deed = review(&mut facts)?;
        self.desk.tell_all(facts.lines.iter().map(|(label, value, _)| format!("{label}: {value}")));
        Ok(deed)
    }

    pub(super) fn confirm_and_give(&mut self, command: &Command) -> Asked {
        self.desk.confirm()?;
        self.give(command)
    }

    pub(super) fn give(&mut self, command: &Command) -> Asked {
        self.look_at_watch()?;
        let day = self.session.view().day();
        let steps = self.session.play(command).map_err(|refusal| self.desk.text.refusal(&refusal))?;
        self.tell_of(steps, None);
        self.go_on(day)
    }

    pub(super) fn confirm_and_repeat(&mut self, routine: Routine) -> Asked {
        self.desk.confirm()?;
        self.look_at_watch()?;
        let day = self.session.view().day();
        let (steps, stop) = self.session.repeat(routine);
        self.tell_of(steps, stop.reason(&self.desk.text));
        self.go_on(day)
    }

    /// A new day starts from the main menu, since yesterday's choices are gone.
    fn go_on(&self, day: Day) -> Asked {
        let (desk, view, text) = self.parts();
        if view.is_over() {
            self.end_season();
            return Err(Leave::MainMenu);
        }
        desk.tell(self.reports().status());
        desk.tell_all(view.is_stranded().then(|| say!(text, "stranded")));
        if view.day() == day { Ok(()) } else { Err(Leave::MainMenu) }
    }

    pub(super) fn look_at_watch(&mut self) -> Asked {
        let alarm = self.watch.look(&mut self.desk.settings.play_time, today().as_str(), Instant::now());
        let (desk, _, text) = self.parts();
        desk.tell_all(alarm.map(|alarm| alarm.describe(text)));
        desk.tell_all(self.session.autosave().trouble().map(|_| say!(text, "save-failing")));
        if desk.settings.play_time.cap_today().is_some() {
            desk.save_settings();
        }
        if let Some(Alarm::TimeUp(_)) = alarm { Err(Leave::Open(Launch::Title)) } else { Ok(()) }
    }

    /// `stop` is why a routine stopped short.
    pub(super) fn tell_of(&mut self, fresh: Range<usize>, stop: Option<String>) {
        let steps = &self.session.game().journal()[fresh];
        self.desk.settings.learned.extend(lessons::learned_in(steps));
        let ((desk, view, text), reports) = (self.parts(), self.reports());
        desk.tell_all(news::outcome(steps, &view, text).map(|news| news.line).into_iter().chain(stop));

        let latest: Vec<_> = news::around(steps, &view, text)
            .filter(|news| news.tone == Tone::Headline)
            .take(MOST_HEADLINES)
            .collect();
        desk.tell_all(latest.into_iter().rev().map(|news| news.line));
        for giving in moments::prize_givings(steps, &view, text) {
            desk.tell_all([giving.title, giving.verdict].into_iter().chain(giving.coins));
            desk.tell_all(
                reports.table(giving.rules, giving.table).into_iter().take(giving.rules.prizes.len()),
            );
        }
        if let Some(day) = news::day_to_recap(steps, &view) {
            let gain: Money = self.session.last_day().map(|(_, amount)| amount).sum();
            desk.tell(format!("{}: {}.", say!(text, "title-recap", day = day), text.gain(gain)));
            desk.tell_all(reports.parts(self.session.last_day()));
            desk.tell_all(reports.race().into_iter().skip(1).chain(moments::outlook(&view, text)));
        }
    }

    pub(super) fn end_season(&self) {
        let ((desk, view, text), reports) = (self.parts(), self.reports());
        let (rank, players) = (view.my_rank(), view.players().len());
        let place =
            say!(text, "summary-place", first = rank == 1, place = text.ordinal(rank), players = players);
        desk.tell(format!("{}: {place}", say!(text, "title-summary")));
        desk.tell_all(reports.standings().into_iter().chain(reports.luck()));
        desk.tell(match self.session.enter_hall_of_fame(&desk.home) {
            Ok(_) => say!(text, "plain-in-fame"),
            Err(error) => explain(&error, text),
        });
    }
}
