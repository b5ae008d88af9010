//! The refit against a rival who refits last: what counts is how a layout does once it has been answered.

use super::Manager;
use super::judge::Partner;
use super::layout::Layout;
use super::method::Effort;
use crate::domain::career::ring::Bench;
use crate::domain::ids::PlayerId;
use crate::rivals::estimate::best;

/// How often it mends its layout and works out the answer again.
const EXCHANGES: usize = 5;
/// What it spends on each layout, and on each answer.
const EFFORT: Effort = Effort { tries: 120, solves: 8 };

impl<'a> Manager<'a> {
    pub(super) fn will_be_answered_by(&self, other: PlayerId) -> bool {
        self.fears_an_answer()
            && !self.me.stable.tonight.pins_its_rival
            && self.view.rival_in(other).is_some()
    }

    pub(super) fn fears_an_answer(&self) -> bool {
        self.method.is_patient && self.career.rivals.refit_last
    }

    /// Each layout is made to meet all the answers so far. Of them, it takes the one whose worst answer hurts least.
    pub(super) fn safest_layout(&self, shown: &Partner) -> Layout<'a> {
        let (mut answers, mut layouts) = (vec![shown.clone()], Vec::new());
        for _ in 0..EXCHANGES {
            let judge = self.judge_for_tonight(&answers);
            let layout = judge.best_layout(layouts.last().cloned().unwrap_or_else(|| self.layout()), EFFORT);
            let robots = judge.team_of(&layout);
            drop(judge);
            let own = Bench { player: self.me.id, robots, record: shown.own_record.clone() };
            answers.push(self.answer_to(own, shown));
            layouts.push(layout);
        }
        let at_worst = |layout: Layout<'a>| {
            let against = |answer| self.judge_for_tonight(std::slice::from_ref(answer)).exact_merit(&layout);
            let merit = answers.iter().map(against).fold(f64::MAX, f64::min);
            (layout, merit)
        };
        best(layouts.into_iter().map(at_worst)).map_or_else(|| self.layout(), |(safest, _)| safest)
    }

    /// The rival's spares are hidden, so it thinks only of the gadgets on show.
    fn answer_to(&self, own: Bench, shown: &Partner) -> Partner {
        let from_their_side = [Partner {
            bench: own,
            own_record: shown.bench.record.clone(),
            own_corner: shown.own_corner.other(),
        }];
        let judge = self.judge(&from_their_side, 0.0, 0.0);
        let theirs = judge.best_layout(Layout::of(&shown.bench.robots, Vec::new()), EFFORT);
        Partner { bench: Bench { robots: judge.team_of(&theirs), ..shown.bench.clone() }, ..shown.clone() }
    }
}
