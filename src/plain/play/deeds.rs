//! Taking the session's next step, and telling what followed.

use std::time::Instant;

use super::Play;
use crate::domain::command::Command;
use crate::plain::{Asked, Leave};
use crate::session::aftermath::{Aftermath, Moment};
use crate::session::deed::{Confirmation, Deed, Next};
use crate::session::news::{self, Tone};
use crate::session::play_time::Alarm;
use crate::session::routine::Stop;
use crate::session::{Launch, explain, kept_aside, wording};
use crate::text::say;

/// More than this after one deed is left to the news.
const MOST_HEADLINES: usize = 4;

impl Play<'_> {
    pub(super) fn go(&mut self, next: Next) -> Asked {
        match next {
            Next::Do(deed) => self.carry_out(deed),
            Next::Fill(form) => self.carry_out(self.fill(&form)?.0),
            Next::Haggle(robot) => self.haggle(robot),
            Next::Confirm(Confirmation { warning, items, deed, .. }) => {
                let listed = if items.is_empty() { String::new() } else { format!(" {}.", items.join("; ")) };
                self.prompter.tell(warning + &listed);
                self.prompter.confirm()?;
                self.carry_out(deed)
            }
        }
    }

    pub(super) fn carry_out(&mut self, deed: Deed) -> Asked {
        self.check_play_time()?;
        let was_stranded = self.session.view().is_stranded();
        let aftermath = self.session.carry_out(deed, &mut self.prompter.settings);
        if let (Stop::Refused(refusal), true) = (&aftermath.stop, aftermath.steps.is_empty()) {
            return Err(refusal.clone().into());
        }
        self.tell_of(&aftermath);

        if self.session.game().is_over() {
            return Err(Leave::MainMenu);
        }
        self.tell_status_changes();
        let (prompter, view, text) = self.parts();
        let mut steps = self.session.steps(&aftermath).iter();
        if steps.any(|step| step.is_by(aftermath.actor) && matches!(step.command, Command::Wait { .. })) {
            prompter.tell_all(self.reports().prices_held());
        }
        let is_news = !was_stranded || aftermath.starts_afresh();
        prompter.tell_all((view.is_stranded() && is_news).then(|| say!(text, "stranded")));
        for moment in &aftermath.moments {
            if let Moment::Offer(robot) = *moment {
                let outcome = self.haggle(robot);
                self.prompter.stay(outcome)?;
            }
        }
        // The choices that the open menus were made from are gone.
        if aftermath.starts_afresh() { Err(Leave::MainMenu) } else { Ok(()) }
    }

    pub(super) fn check_play_time(&mut self) -> Asked {
        let moments = self.session.check_play_time(&mut self.prompter.settings, Instant::now());
        moments.iter().for_each(|moment| self.tell_moment(moment));
        let (prompter, _, text) = self.parts();
        prompter.tell_all(self.session.autosave().trouble().map(|_| say!(text, "save-failing")));
        let is_time_up = moments.iter().any(|moment| matches!(moment, Moment::Alarm(Alarm::TimeUp(_))));
        if is_time_up { Err(Leave::Open(Launch::Title)) } else { Ok(()) }
    }

    pub(super) fn tell_of(&mut self, aftermath: &Aftermath) {
        self.slip.follow(aftermath);
        let (prompter, view, text) = self.parts();
        prompter.tell_all(aftermath.outcome(&self.session, text).map(|news| news.line));
        let around = news::around(self.session.steps(aftermath), &view, text);
        let latest: Vec<_> = around.filter(|news| news.tone == Tone::Headline).take(MOST_HEADLINES).collect();
        prompter.tell_all(latest.into_iter().rev().map(|news| news.line));
        aftermath.moments.iter().for_each(|moment| self.tell_moment(moment));
    }

    fn tell_moment(&self, moment: &Moment) {
        let (prompter, view, text) = self.parts();
        let reports = self.reports();
        match moment {
            Moment::Handover(player) => {
                prompter.tell(say!(text, "handover", name = text.player(&view, *player)))
            }
            Moment::PrizeGiving(giving) => {
                prompter.tell_all(
                    [giving.title(text), giving.verdict(text)].into_iter().chain(giving.coins(text)),
                );
                prompter.tell_all(
                    reports.table(&giving.rules, &giving.table).into_iter().take(giving.rules.prizes.len()),
                );
            }
            Moment::Recap(recap) => {
                prompter.tell(format!(
                    "{}: {}.",
                    say!(text, "title-recap", day = recap.day),
                    text.gain(recap.gain())
                ));
                prompter.tell_all(reports.parts(recap.parts.iter().copied()));
                prompter.tell_all(reports.race().into_iter().skip(1).chain(wording::outlook(&view, text)));
            }
            // It needs an answer, so it is put after everything else has been told.
            Moment::Offer(_) => {}
            Moment::Rounds(_) | Moment::MatchOver(_) | Moment::Playoffs => {}
            Moment::SeasonEnd(recorded) => {
                self.tell_summary();
                prompter.tell(match recorded {
                    Ok(()) => say!(text, "plain-in-fame"),
                    Err(error) => explain(error, text),
                });
            }
            Moment::Alarm(alarm) => prompter.tell(alarm.describe(text)),
            Moment::KeptAside(path) => prompter.tell(kept_aside(path, text)),
            Moment::SettingsNotSaved(error) => prompter.tell(explain(error, text)),
        }
    }

    pub(super) fn tell_summary(&self) {
        let (prompter, view, text) = self.parts();
        let rank = view.my_rank();
        let place = say!(
            text,
            "summary-place",
            first = rank == 1,
            place = text.ordinal(rank),
            players = view.players().len()
        );
        prompter.tell(format!("{}: {place}", say!(text, "title-summary")));
        prompter.tell_all(self.reports().standings().into_iter().chain(self.reports().luck()));
    }
}
