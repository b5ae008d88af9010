//! A Career's phases. Each has a main menu of its own, and begins by saying how things stand.

mod bets;
mod draft;
mod exhibition;
mod refit;
mod ring;
mod seasons;

use super::{Item, Play};
use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::plain::prompts::Choices;
use crate::plain::status::Status;
use crate::plain::{Asked, Leave};
use crate::session::career::hints::{self, Hint};
use crate::session::career::rivalry::Rivalry;
use crate::session::career::seasons::division_above;
use crate::session::career::story::Story;
use crate::session::opponents::Source;
use crate::session::wording;
use crate::text::say;

/// What is being decided, for which night and by whom. The menus of one phase are no use in the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Phase {
    pub decision: Decision,
    stage: Stage,
    player: PlayerId,
}

impl Phase {
    /// `None` in Classic, and once the season is over.
    pub fn of(view: &View) -> Option<Self> {
        let stage = view.division().filter(|_| !view.is_over())?.stage;
        Some(Self { decision: view.decision(), stage, player: view.me().id })
    }
}

impl<'a> Play<'a> {
    pub(super) fn introduce(&mut self, phase: Phase) {
        match phase.decision {
            Decision::Action => {
                self.status = Status::default();
                self.tell_status_changes();
                let (prompter, view, text) = self.parts();
                prompter.tell_all(wording::outlook(&view, text));
            }
            Decision::Match => {
                self.tell_status_changes();
                self.introduce_the_match();
            }
            Decision::Draft | Decision::NextSeason => {}
            Decision::Refit => {
                self.introduce_the_refit();
                self.status = Status::default();
                self.tell_status_changes();
            }
        }
    }

    /// The numbers are those of Classic's main menu.
    pub(super) fn day_menu(&self) -> Choices<Item<'a>> {
        let text = &self.prompter.text;
        vec![
            (say!(text, "plain-book"), |play| play.fight_at(Source::Book)),
            (say!(text, "plain-career-garage"), Self::garage),
            (say!(text, "plain-yard"), Self::yard),
            (say!(text, "plain-coins"), Self::market),
            (say!(text, "do-tournaments"), Self::tournaments),
            (say!(text, "plain-division"), Self::division),
            (say!(text, "plain-pass"), Self::wait),
            (say!(text, "plain-end-day"), Self::skip),
        ]
    }

    pub(super) fn way_to_look_around(&self) -> String {
        say!(self.prompter.text, if self.is_an_exhibition() { "do-look-around" } else { "plain-look-around" })
    }

    /// The main menu without its deeds: for the match and the draft.
    pub(super) fn look_around(&mut self) -> Asked {
        let text = &self.prompter.text;
        let mut pages: Choices<Item<'a>> = vec![(say!(text, "plain-division"), Self::division)];
        pages.extend(self.last_of_the_main_menu());
        if self.is_an_exhibition() {
            pages = self.exhibition_pages();
        }
        let mut was_listed = false;
        loop {
            let title = say!(self.prompter.text, "plain-looking");
            let page = self.prompter.menu(&title, pages.clone(), &mut was_listed)?;
            let outcome = page(self);
            self.prompter.stay(outcome)?;
        }
    }

    pub(super) fn career_hint(&mut self) {
        let due = hints::due(&self.prompter.settings, &self.session.view());
        let is_new = |hint: &Hint| !self.career_hints_given.iter().any(|given| given.is_like(*hint));
        let Some(hint) = due.filter(is_new) else { return };
        self.career_hints_given.push(hint);
        let text = &self.prompter.text;
        let lead = hint.lead(&self.session.view(), text).unwrap_or_default();
        self.prompter.tell(match hint {
            Hint::Bargain(_) => say!(text, "plain-hint-bargain", lead = lead),
            Hint::CheapCoin(..) => say!(text, "plain-hint-cheap-coin", lead = lead),
            Hint::Edge => say!(text, "plain-hint-edge"),
            Hint::BookLearns => say!(text, "plain-hint-book"),
            Hint::Mend => say!(text, "plain-hint-mend"),
            Hint::BuildUp => say!(text, "plain-hint-build-up"),
            Hint::Tournament => say!(text, "plain-hint-gadget-prizes"),
            Hint::NoEdgeLeft => say!(text, "plain-hint-no-edge"),
        });
    }

    /// The table, and then any stable's season and robots.
    fn division(&mut self) -> Asked {
        self.prompter.tell_all(self.reports().division());
        let (prompter, view, text) = self.parts();
        let above = division_above(&view, text).filter(|_| !view.is_over());
        prompter.tell_all(above.map(|above| say!(text, "plain-promotion", above = above)));
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                let rows = view.division_table().into_iter();
                let stables = rows.map(|row| (text.player(&view, row.player), row.player));
                Ok((say!(text, "plain-stables"), stables.collect()))
            },
            |play, player| {
                let (prompter, view, text) = play.parts();
                let profile = view.player(player).ok_or(Leave::Back)?;
                match Rivalry::with(player, &view) {
                    Some(rivalry) => prompter.tell_all(rivalry.describe(text)),
                    None => prompter.tell_all(profile.style.map(|style| text.say_of("motto", style))),
                }
                prompter.tell_all(play.reports().season_of(player));
                prompter
                    .tell_all(profile.robots.iter().flat_map(|robot| play.reports().build_in_full(robot)));
                Ok(())
            },
        )
    }

    pub(super) fn tell_story(&self, story: Story) {
        let (prompter, _, text) = self.parts();
        prompter.tell(format!(
            "{}: {}.",
            say!(text, "title-summary"),
            story.verdict.trim_matches(['★', ' '])
        ));
        self.tell_chapters(&story.chapters);
        self.tell_sequel();
    }
}
