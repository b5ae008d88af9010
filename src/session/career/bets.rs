//! The fights that the book would take today, the best first.

use std::cmp::Reverse;

use super::day;
use crate::domain::command::Funds;
use crate::domain::robots::fight::FightTerms;
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::Scoring;
use crate::domain::sorting::Arrange;
use crate::domain::tournament::{Edition, Points, scoring};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::opponents::Source;
use crate::session::position::guard_on;
use crate::text::{Text, say};

/// A fight at the suggested stake.
#[derive(Debug, Clone, Copy)]
pub struct Prospect<'a> {
    pub matchup: Matchup<'a>,
    pub bet: Money,
    pub gain: Money,
    /// False once the book has taken its one bet on this opponent, or a tournament's guard bars it.
    pub is_open: bool,
    /// What a win would score in a tournament.
    pub points: Option<Points>,
    /// False if that is no more than the attempts that already count.
    pub can_count: bool,
}

impl Prospect<'_> {
    /// Orders the fights of different robots. Between equals, it spares tonight's team.
    pub fn merit(&self, view: &View) -> (bool, Money, bool) {
        (self.can_count, self.gain, !day::fights_tonight(self.matchup.robot, view))
    }
}

/// One robot against everyone in a list, the best expected gain first. Those that are not open come last,
/// and before them those that could not raise the player's score.
pub fn prospects<'a>(view: &View<'a>, source: Source, robot: &'a Robot) -> Vec<Prospect<'a>> {
    let edition = source.tournament().and_then(|id| view.edition(id));
    let to_beat = edition.and_then(|edition| least_that_counts(edition, view));
    let prospect = |opponent: &'a Robot| {
        let matchup = view.matchup(robot, opponent);
        let bet = view.sensible_bet(robot, opponent, Funds::Cash);
        let is_open = match edition {
            Some(edition) => guard_on(opponent, view, edition).is_none(),
            None => !view.me().stable.bet_on_today.contains(&opponent.id),
        };
        let points = edition.map(|edition| {
            let bet = bet.max(view.rules().fight.min_bet);
            scoring::points(&edition.rules, bet, matchup.payout(bet), Funds::Cash)
        });
        Prospect {
            matchup,
            bet,
            gain: matchup.expected_gain(bet),
            is_open,
            points,
            can_count: points > to_beat || points.is_none(),
        }
    };
    let mut all: Vec<Prospect> = source.opponents(view).into_iter().map(prospect).collect();
    all.arrange_by_key(|one| Reverse((one.is_open, one.can_count, one.gain, one.matchup.chance())));
    all
}

/// The lowest of the player's attempts that count, once there are as many as can.
fn least_that_counts(edition: &Edition, view: &View) -> Option<Points> {
    let entry = view.my_entry(edition).filter(|_| edition.rules.scoring == Scoring::Best)?;
    let mut marks: Vec<Points> = entry.today(view.day()).iter().map(|attempt| attempt.points).collect();
    marks.arrange_by_key(|&points| Reverse(points));
    marks.get((edition.rules.marks_that_count() as usize).checked_sub(1)?).copied()
}

/// `None` if the robot cannot fight there, or has nobody left to fight.
pub fn best_prospect<'a>(view: &View<'a>, source: Source, robot: &'a Robot) -> Option<Prospect<'a>> {
    let edition = source.tournament().and_then(|id| view.edition(id));
    let is_too_worn = edition.is_some_and(|edition| robot.condition() < edition.rules.min_condition);
    if robot.is_wreck() || is_too_worn || view.me().offer_for(robot.id).is_some() {
        return None;
    }
    prospects(view, source, robot).into_iter().find(|prospect| prospect.is_open)
}

/// The best fight of any of the player's robots.
pub fn best_fight<'a>(view: &View<'a>, source: Source) -> Option<Prospect<'a>> {
    let bests = view.me().robots.iter().rev().filter_map(|robot| best_prospect(view, source, robot));
    bests.max_by_key(|best| best.merit(view))
}

/// The wins that the book has learnt from today, and how many teach it everything.
pub fn book_lesson(view: &View) -> (u32, u32) {
    let learns_in = view.career().map_or(0, |career| career.book.learns_in);
    (view.me().today.wins.min(learns_in), learns_in)
}

pub fn book_learning(view: &View, text: &Text) -> String {
    let (wins, of) = book_lesson(view);
    say!(text, "book-learning", all = wins == of, wins = wins, of = of)
}

pub fn expected_gain(terms: &FightTerms, text: &Text) -> String {
    let gain = terms.matchup.expected_gain(terms.bet);
    // A bad bet is suggested at the least stake, where its loss would round to nothing.
    let is_a_small_loss = gain < Money::ZERO && -gain < Money::whole(10);
    say!(text, "bet-expected", gain = if is_a_small_loss { text.gain(gain) } else { text.gain_whole(gain) })
}

/// A fight's usual wear, and what that would do to tonight's match if it went unmended.
pub fn wear(matchup: &Matchup, view: &View, text: &Text) -> String {
    let (robot, wear) = (matchup.robot, matchup.average_wear());
    let mut worn = robot.clone();
    worn.wear += wear;
    if !day::is_on_duty(robot, view) {
        return say!(text, "bet-wear-spare", wear = wear, name = robot.name);
    }
    match day::noticeable_shift(&[worn], view, text) {
        Some(shift) => say!(text, "bet-wear-tonight", wear = wear, name = robot.name, shift = shift),
        None => say!(text, "bet-wear-slight", wear = wear, name = robot.name),
    }
}
