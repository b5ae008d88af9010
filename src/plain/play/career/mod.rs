//! A Career's phases. Each has a main menu of its own, and begins by saying how things stand.

mod day;
mod draft;
mod exhibition;
mod refit;
mod ring;
mod seasons;
mod stop;
mod winter;

pub(super) use day::Walk;

use super::{Item, Play};
use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::plain::prompts::Choices;
use crate::plain::status::Status;
use crate::plain::{Asked, Leave, history};
use crate::session::aftermath::Aftermath;
use crate::session::career::house;
use crate::session::career::rivalry::Rivalry;
use crate::session::career::seasons::{division_above, setting};
use crate::session::career::story::Story;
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

/// What can be looked at during the match and the draft, and the choice that leads there.
struct Pages<'a> {
    label: String,
    items: Choices<Item<'a>>,
}

impl<'a> Play<'a> {
    pub(super) fn play_career(&mut self, arrival: &Aftermath) -> Asked {
        self.status = Some(Status::default());
        let (prompter, view, text) = self.parts();
        if !view.is_over() {
            let setting = setting(&view, text);
            if !setting.is_empty() && !arrival.opens_a_season() {
                prompter.tell(setting.join(", ") + ".");
            }
            prompter.tell_all(self.reports().race());
        }
        let mut introduced = None;
        let (mut was_refit_listed, mut was_ending_listed) = (false, false);
        self.keep_offering(|play| {
            let phase = Phase::of(&play.session.view());
            if let Some(phase) = phase.filter(|_| phase != introduced) {
                play.introduce(phase);
            }
            introduced = phase;
            was_ending_listed &= phase.is_none();
            match phase.map(|phase| phase.decision) {
                None => play.offer("title-summary", play.menu_after_the_season(), &mut was_ending_listed),
                Some(Decision::Action | Decision::NextSeason) => play.walk(),
                Some(Decision::Match) => play.pick(&play.pages()),
                Some(Decision::Draft) => play.draft(&play.pages()),
                Some(Decision::Refit) => play.offer("plain-refit", play.refit_menu(), &mut was_refit_listed),
            }
        })
    }

    fn introduce(&mut self, phase: Phase) {
        match phase.decision {
            Decision::Action => {
                self.tell_whole_status();
                let (prompter, view, text) = self.parts();
                prompter.tell_all(house::tell_next_rule(&view, text));
                self.introduce_the_town();
            }
            Decision::Match => {
                self.tell_status_changes();
                self.introduce_the_match();
            }
            Decision::Draft | Decision::NextSeason => {}
            Decision::Refit => {
                self.introduce_the_refit();
                self.prompter.tell_all(self.session.blind_refit(&self.prompter.text));
                self.tell_whole_status();
            }
        }
    }

    fn last_of_the_main_menu(&self) -> Choices<Item<'a>> {
        let (_, view, text) = self.parts();
        let mut items: Choices<Item<'a>> = vec![
            (say!(text, "plain-status-and-teams"), |play| {
                play.tell_status();
                play.tell_opening(true);
                play.prompter.tell_all(play.reports().both_stables());
                Ok(())
            }),
            (say!(text, "title-news"), Self::news),
        ];
        if view.progress().is_some() && self.session.is_alone() {
            items.push((say!(text, "plain-history"), |play| history::browse(play.prompter, &play.session)));
        }
        items.push((say!(text, "title-help"), Self::help));
        items.push(self.more_item("plain-career-more"));
        items
    }

    /// The main menu without its moves.
    fn pages(&self) -> Pages<'a> {
        let text = &self.prompter.text;
        let mut items: Choices<Item<'a>> = vec![(say!(text, "plain-division"), Self::division)];
        items.extend(self.last_of_the_main_menu());
        Pages { label: say!(text, "plain-look-around"), items }
    }

    fn look_around(&mut self, pages: &Pages<'a>) -> Asked {
        let mut was_listed = false;
        loop {
            let page = self.prompter.menu(
                &say!(self.prompter.text, "plain-looking"),
                pages.items.clone(),
                &mut was_listed,
            )?;
            let outcome = page(self);
            self.prompter.stay(outcome)?;
        }
    }

    /// The table, and then any stable's season and robots.
    fn division(&mut self) -> Asked {
        self.prompter.tell_all(self.reports().division());
        let (prompter, view, text) = self.parts();
        let above = division_above(&view, text).filter(|_| !view.is_over());
        prompter.tell_all(above.map(|above| say!(text, "plain-promotion", above = above)));
        self.tell_chapters(&house::chapters(&view, text));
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
