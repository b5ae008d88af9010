//! Taking the session's next step, and telling what followed.

use std::time::{Duration, Instant};

use super::Play;
use super::career::Phase;
use crate::domain::command::Command;
use crate::plain::{Asked, Leave};
use crate::session::aftermath::{Aftermath, Moment};
use crate::session::career::collection::feats::announcement;
use crate::session::career::story::Story;
use crate::session::career::{exhibition, prizes, ring};
use crate::session::news::{self, Tone};
use crate::session::play_time::Alarm;
use crate::session::player_move::{self, Confirmation, Next, PlayerMove};
use crate::session::routine::Stop;
use crate::session::{Launch, explain, kept_aside};
use crate::text::say;

/// More than this after one move is left to the news.
const MOST_HEADLINES: usize = 4;
/// A shorter silence needs no explaining.
const LONG_THOUGHT: Duration = Duration::from_secs(1);

impl Play<'_> {
    pub(super) fn go(&mut self, next: Next) -> Asked {
        match next {
            Next::Do(player_move) => self.carry_out(player_move),
            Next::Fill(form) => self.submit(self.fill(&form)?.0),
            Next::Haggle(robot) => self.haggle(robot),
            Next::Confirm(question) => self.carry_out(self.ask_first(question)?),
        }
    }

    pub(super) fn submit(&mut self, player_move: PlayerMove) -> Asked {
        self.go(player_move::submitted(player_move, &self.session.view(), &self.prompter.text))
    }

    fn ask_first(&self, Confirmation { warning, items, player_move, .. }: Confirmation) -> Asked<PlayerMove> {
        let stop = if items.is_empty() { "" } else { "." };
        self.prompter.tell(format!("{warning} {}{stop}", items.join("; ")));
        self.prompter.confirm().map(|()| player_move)
    }

    pub(super) fn carry_out(&mut self, player_move: PlayerMove) -> Asked {
        self.check_play_time()?;
        let was_stranded = self.session.view().is_stranded();
        let phase = Phase::of(&self.session.view());
        let aftermath = self.session.carry_out(player_move, &mut self.prompter.settings);
        let aftermath = self.wait_for(aftermath)?;
        if let (Stop::Refused(refusal), true) = (&aftermath.stop, aftermath.steps.is_empty()) {
            return Err(refusal.clone().into());
        }
        self.tell_of(&aftermath);

        if self.session.is_over() || Phase::of(&self.session.view()) != phase {
            return Err(Leave::MainMenu);
        }
        self.tell_status_changes();
        let (prompter, view, text) = self.parts();
        let mut steps = self.session.steps(&aftermath).iter();
        if steps.any(|step| step.is_by(aftermath.actor) && matches!(step.command, Command::Wait { .. })) {
            prompter.tell_all(self.reports().prices_held());
        }
        let is_news = !was_stranded || aftermath.starts_afresh();
        let stranded =
            || if view.is_standing_town() { say!(text, "stranded-in-town") } else { say!(text, "stranded") };
        prompter.tell_all((view.is_stranded() && is_news).then(stranded));
        self.answer_offers(&aftermath)?;
        // The choices that the open menus were made from are gone.
        let is_over_for_now = self.session.has_to_wait() || aftermath.stop == Stop::TooLate;
        if aftermath.starts_afresh() || is_over_for_now { Err(Leave::MainMenu) } else { Ok(()) }
    }

    pub(super) fn answer_offers(&mut self, aftermath: &Aftermath) -> Asked {
        for moment in &aftermath.moments {
            if let Moment::Offer(robot) = *moment {
                let outcome = self.haggle(robot);
                self.prompter.stay(outcome)?;
            }
        }
        Ok(())
    }

    /// There is no aftermath while a bot thinks, and the player may quit meanwhile.
    pub(super) fn wait_for(&mut self, mut aftermath: Option<Aftermath>) -> Asked<Aftermath> {
        let mut tell_at = Some(Instant::now() + LONG_THOUGHT);
        loop {
            if let Some(aftermath) = aftermath {
                return Ok(aftermath);
            }
            self.prompter.quit_if_asked()?;
            if tell_at.take_if(|when| *when <= Instant::now()).is_some() {
                self.prompter.tell_all(self.session.thinker(&self.prompter.text));
            }
            aftermath = self.session.go_on(&mut self.prompter.settings);
        }
    }

    pub(super) fn check_play_time(&mut self) -> Asked {
        let moments = self.session.check_play_time(&mut self.prompter.settings, Instant::now());
        moments.iter().for_each(|moment| self.tell_moment(moment));
        let (prompter, _, text) = self.parts();
        prompter.tell_all(self.session.saving_trouble(text));
        let is_time_up = moments.iter().any(|moment| matches!(moment, Moment::Alarm(Alarm::TimeUp(_))));
        if is_time_up { Err(Leave::Open(Launch::Title)) } else { Ok(()) }
    }

    pub(super) fn tell_of(&mut self, aftermath: &Aftermath) {
        self.slip.follow(aftermath);
        let (prompter, view, text) = self.parts();
        prompter.tell_all(aftermath.fight.iter().flat_map(|fight| self.reports().reasons_by_day(fight)));
        prompter.tell_all(aftermath.outcome(&self.session, text).map(|news| news.line));
        let around = news::around(self.session.steps(aftermath), &view, text);
        let latest: Vec<_> = around.filter(|news| news.tone == Tone::Headline).take(MOST_HEADLINES).collect();
        prompter.tell_all(latest.into_iter().rev().map(|news| news.line));
        prompter.tell_all(self.reports().side_effects(self.session.steps(aftermath)));
        aftermath.moments.iter().for_each(|moment| self.tell_moment(moment));
    }

    fn sum_up(&mut self) {
        let recorded = self.session.enter_hall_of_fame();
        self.tell_summary();
        let ((prompter, _, text), reports) = (self.parts(), self.reports());
        match recorded {
            Ok(()) => prompter.tell_all((reports.layout().fame)(&reports)),
            Err(error) => prompter.tell(explain(&error, text)),
        }
    }

    fn tell_moment(&mut self, moment: &Moment) {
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
                prompter.tell_all(prizes::gadget_prize(giving.rules.id, reports.steps, &view, text));
                prompter.tell_all(
                    reports.table(&giving.rules, &giving.table).into_iter().take(giving.rules.prizes.len()),
                );
            }
            Moment::Recap(recap) => self.tell_recap(recap),
            // It needs an answer, so it is put after everything else has been told.
            Moment::Offer(_) => {}
            Moment::Milestone(milestone) => prompter.tell_all(milestone.line(&view, text)),
            Moment::Rounds(rounds) => self.tell_rounds(rounds),
            Moment::MatchOver(report) => self.tell_report(report),
            Moment::Playoffs => prompter.tell_all(ring::playoffs(&view, text)),
            Moment::SeasonOpens => self.tell_opening(false),
            Moment::SeasonEnd => self.sum_up(),
            Moment::ExhibitionEnd => self.tell_summary(),
            Moment::Alarm(alarm) => prompter.tell(alarm.describe(text)),
            Moment::KeptAside(path) => prompter.tell(kept_aside(path, text)),
            Moment::BotStopped(bot) => prompter.tell(bot.describe(text)),
            Moment::Feats(feats) => prompter.tell_all(announcement(feats, &view, text)),
            Moment::SettingsNotSaved(error) | Moment::FeatsNotSaved(error) => {
                prompter.tell(explain(error, text))
            }
        }
    }

    pub(super) fn tell_summary(&self) {
        let (prompter, view, text) = self.parts();
        if let Some(report) = exhibition::report(self.session.journal(), &view, Some(&self.session)) {
            return self.tell_report(&report);
        }
        if let Some(story) = Story::of(self.session.journal(), &view, text) {
            return self.tell_story(story);
        }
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
