//! A season looked back on: each match split into choices and luck, and the choices that cost most.

pub mod beats;
mod coach;
pub mod export;
mod lesson;
#[cfg(test)]
mod tests;
mod workshop;

use std::cmp::Reverse;

pub use coach::Coach;
pub use lesson::{Better, Lesson};

use super::aids::{Aids, Forecasts};
use super::draft::cards;
use crate::domain::career::coach::Verdict;
use crate::domain::career::division::{MatchResult, Stage};
use crate::domain::career::hindsight::Hindsight;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::seats::Decision;
use crate::domain::sorting::Arrange;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::game::journal::{Checkpoint, Step};
use crate::text::{Text, say};
use workshop::Opening;

const MOST_LESSONS: usize = 10;
/// Of a match's chance.
const LEAST_COST: Rate = Rate::percent(2);

/// Only matches that are over are in it, so it tells nothing of one to come.
#[derive(Default)]
pub struct Review {
    pub matches: Vec<ReviewedMatch>,
    /// The costliest first.
    pub lessons: Vec<Lesson>,
}

pub struct ReviewedMatch {
    pub stage: Stage,
    pub rival: PlayerId,
    pub is_won: bool,
    pub verdict: Verdict,
    pub hindsight: Option<Hindsight>,
}

/// The viewer's game just before one of their steps.
#[derive(Clone)]
struct Before {
    position: usize,
    state: Checkpoint,
}

/// What has been found since the last match, and awaits the end of the next.
#[derive(Default)]
struct Findings {
    choices: Vec<(Before, Better)>,
    workshops: Vec<Opening>,
    last_refit: Option<Before>,
    hindsight: Option<Hindsight>,
}

impl Review {
    /// It solves up to a few thousand matches, and gives up when it is no longer wanted.
    pub fn of(origin: &Checkpoint, steps: &[Step], viewer: PlayerId, is_wanted: &dyn Fn() -> bool) -> Self {
        let idle_cash = workshop::idle_cash(origin, steps, viewer);
        let (mut review, mut findings, mut state) = (Self::default(), Findings::default(), origin.clone());
        for (position, step) in steps.iter().enumerate() {
            if let Some(view) = state.view(viewer).filter(|_| step.is_by(viewer)) {
                let before = || Before { position, state: state.clone() };
                let cash = idle_cash.get(position).copied().unwrap_or_default();
                findings.weigh(&step.command, &view, cash, &before);
            }
            if !is_wanted() || state.fold(step).is_err() {
                break;
            }
            let Some(view) = state.view(viewer) else { continue };
            if step.events.iter().any(|event| matches!(event, Event::MatchesBegan { .. })) {
                findings.weigh_the_bench(&view);
            }
            if let Some(result) = step.result_for(viewer) {
                review.add(result, std::mem::take(&mut findings), &view);
            }
        }
        review.lessons.arrange_by_key(|lesson| Reverse(lesson.cost()));
        review.lessons.truncate(MOST_LESSONS);
        review
    }

    fn add(&mut self, result: MatchResult, findings: Findings, view: &View) {
        let (stage, is_won) = (result.stage, result.winner == view.me().id);
        let lesson = |(before, better)| Lesson::new(before, view.me().id, stage, is_won, better);
        let lessons = findings.choices.into_iter().map(lesson);
        self.lessons.extend(lessons.filter(|lesson| lesson.cost() >= LEAST_COST));
        self.matches.extend(view.coach().map(|verdict| ReviewedMatch {
            stage,
            rival: if is_won { result.loser } else { result.winner },
            is_won,
            verdict,
            hindsight: findings.hindsight,
        }));
    }

    /// Where the season's wins came from. The four parts add up to them.
    pub fn sums(&self, text: &Text) -> String {
        let sum = |part: fn(&Verdict) -> Rate| {
            self.matches.iter().map(|one| part(&one.verdict)).sum::<Rate>().rounded_to(Rate::percent(10))
        };
        let [opening, own, theirs] =
            [sum(|one| one.opening), sum(|one| one.given_away), sum(|one| one.received)];
        let won = self.matches.iter().filter(|one| one.is_won).count();
        // What is left, so that the rounded figures still add up.
        let luck = Rate::whole(won as i64) - (opening - own + theirs);
        say!(
            text,
            "review-sums",
            opening = text.factor(opening),
            own = text.factor(own),
            theirs = text.factor(theirs),
            lucky = luck >= Rate::ZERO,
            luck = text.factor(luck.abs()),
            won = won
        )
    }
}

impl Findings {
    /// `view` is from before the command.
    fn weigh(&mut self, command: &Command, view: &View, idle_cash: Money, before: &dyn Fn() -> Before) {
        let better = match *command {
            Command::SendIn { robot, boost } => view.judge_pick(robot, boost).map(Better::Pick),
            Command::Draft { gadget } => better_card(gadget, view),
            _ => None,
        };
        self.choices.extend(better.map(|better| (before(), better)));
        self.workshops.extend(Opening::passed_by(command, view, idle_cash, before));
        if *command == (Command::Ready {}) && view.decision() == Decision::Refit {
            self.last_refit = Some(before());
        }
    }

    /// As the matches begin, when both benches are known.
    fn weigh_the_bench(&mut self, view: &View) {
        if view.my_match().is_none() {
            *self = Self::default();
        }
        if let Some(before) = self.last_refit.take() {
            self.hindsight = view.hindsight();
            self.choices.extend(self.hindsight.clone().map(|hindsight| (before, Better::Refit(hindsight))));
        }
        let tried = self.workshops.drain(..).filter_map(|opening| opening.try_for(view));
        self.choices.extend(tried.max_by_key(|(_, better)| better.chances()[1]));
    }
}

/// The card that would have done most for the next match, as both stables then stood.
fn better_card(taken: Option<GadgetId>, view: &View) -> Option<Better> {
    let forecasts = Forecasts::default();
    let cards = cards(view, Aids::with(&forecasts));
    let gains = || cards.iter().filter_map(|card| Some((card.gadget, card.gain.as_ref()?)));
    let (card, best) = gains().max_by_key(|(_, gain)| gain.after)?;
    let taken = gains().find(|(card, _)| Some(card.id) == taken).map_or(best.before, |(_, gain)| gain.after);
    Some(Better::Card { card, robot: best.place.to.robot()?, chances: [taken, best.after] })
}
