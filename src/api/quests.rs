//! The day's quests.

use serde::Serialize;

use crate::domain::quests::progress;
use crate::domain::rules::{Goal, Quest};
use crate::domain::units::Money;
use crate::domain::view::View as SeatView;

/// What a quest asks, and what it pays.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestTerms {
    pub goal: Goal,
    /// The number in the goal.
    pub target: u32,
    pub credit: Money,
    pub tickets: u32,
}

impl QuestTerms {
    pub(super) fn new(quest: &Quest) -> Self {
        Self { goal: quest.goal, target: quest.target, credit: quest.credit, tickets: quest.tickets }
    }
}

/// One of today's quests, and how far the viewer has come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct QuestView {
    #[serde(flatten)]
    pub terms: QuestTerms,
    /// `None` for a goal that one fight meets.
    pub progress: Option<u32>,
    pub done: bool,
}

impl QuestView {
    pub(super) fn today(seat: &SeatView) -> Vec<Self> {
        let mut quests = Vec::new();
        for (index, quest) in (0..).zip(seat.quests()) {
            quests.push(Self {
                terms: QuestTerms::new(quest),
                progress: progress(seat.me(), quest.goal),
                done: seat.me().today.quests_done.contains(&index),
            });
        }
        quests
    }
}
