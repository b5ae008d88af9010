//! After a match: the result, the coach's word, the wear, and the rest of the night.

use super::takings::Takings;
use super::{FoughtRound, MyMatch, match_name, missed, sides};
use crate::domain::career::coach::{self, Mistake, Verdict};
use crate::domain::career::division::{Division, MatchResult, Stage, TableRow};
use crate::domain::career::hindsight::Hindsight;
use crate::domain::career::night::MatchEffect;
use crate::domain::career::ring::{Bench, Corner, Pick};
use crate::domain::event::Event;
use crate::domain::time::Day;
use crate::domain::units::{Money, Rate, Wear};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::career::division::playoff_places;
use crate::session::career::exhibition::{is_for_two, series};
use crate::session::career::history::robots::legend;
use crate::session::career::rivalry;
use crate::text::{Text, say};

#[derive(Debug, Clone)]
pub struct MatchReport {
    pub mine: MyMatch,
    pub is_won: bool,
    pub rounds: Vec<FoughtRound>,
    pub verdict: Verdict,
    /// The opponent's, if they are at the same screen.
    their_verdict: Option<Verdict>,
    /// On the player's refit, and on that opponent's. A session adds them.
    pub hindsight: [Option<Hindsight>; 2],
    pub takings: Takings,
    /// Of the player's own robots.
    pub tolls: Vec<MatchEffect>,
    /// The stage's other matches.
    pub others: Vec<MatchResult>,
    pub table: Vec<TableRow>,
    pub place: u32,
    /// `None` on the first night, before which the table means nothing.
    pub place_before: Option<u32>,
}

impl MatchReport {
    /// If these steps end the match.
    pub fn of(mine: MyMatch, steps: &[Step], view: &View) -> Option<Self> {
        let (division, me) = (view.division()?, mine.players()[0]);
        let mut events = steps.iter().flat_map(|step| step.events.iter().map(move |event| (step, event)));
        let (ending, result, tolls) = events.find_map(|(step, event)| match event {
            Event::MatchEnded { result, tolls } if result.stage == mine.stage && result.is_of(me) => {
                Some((step, result, tolls))
            }
            _ => None,
        })?;
        let place_in = |table: &[TableRow]| Some(table.iter().position(|row| row.player == me)? as u32 + 1);
        let earlier = division.results.iter().filter(|earlier| earlier.stage != mine.stage).copied();
        let before = Division { results: earlier.collect(), ..Division::default() };
        let table = view.division_table();
        let review =
            |corner| Some(coach::review(&mine.played, corner, &mut view.solver(&mine.played.benches)?));
        let verdict = review(mine.corner)?;
        let their_verdict = if is_for_two(view) { review(mine.corner.other()) } else { None };
        Some(Self {
            is_won: result.winner == me,
            rounds: mine.rounds(view),
            verdict,
            their_verdict,
            hindsight: [None, None],
            takings: Takings::of(ending, me),
            // No mark outlasts an exhibition.
            tolls: tolls
                .iter()
                .filter(|toll| toll.player == me && view.exhibition().is_none())
                .copied()
                .collect(),
            others: division.results_of(mine.stage).filter(|&other| other != result).copied().collect(),
            place: place_in(&table)?,
            place_before: place_in(&before.table(table.len() as u32))
                .filter(|_| mine.stage != Stage::Night(Day(1))),
            table,
            mine,
        })
    }

    pub fn rounds_won(&self) -> [u32; 2] {
        sides(self.mine.corner).map(|corner| self.mine.played.rounds_won(corner))
    }

    /// `You beat Bruno 3–1.`
    pub fn headline(&self, view: &View, text: &Text) -> String {
        if let Some(result) =
            view.division().filter(|_| is_for_two(view)).and_then(|division| division.results.last())
        {
            return result_line(result, view, text) + ".";
        }
        let ([own, other], rival) = (self.rounds_won(), text.player(view, self.mine.players()[1]));
        say!(text, "ring-result", won = self.is_won, rival = rival, own = own, other = other)
    }

    /// Whether no pick cost as much as a point of the match's chance.
    pub fn is_flawless(&self) -> bool {
        mistake_in(&self.verdict).is_none()
    }

    /// The pick that cost most, or praise. A match that was never fought has neither.
    pub fn coach(&self, text: &Text) -> Option<String> {
        self.advice(&self.verdict, self.mine.corner, text)
    }

    /// Where two people played: each one's name, and what the coach says to them.
    pub fn coach_to_both(&self, view: &View, text: &Text) -> Vec<(String, String)> {
        let Some(theirs) = &self.their_verdict else { return Vec::new() };
        let told = |(corner, verdict): (Corner, &Verdict)| {
            let words = [self.advice(verdict, corner, text), self.on_the_refit(corner, view, text)];
            let words = words.into_iter().flatten().reduce(|picks, refit| format!("{picks} {refit}"))?;
            Some((text.player(view, self.mine.played.bench(corner).player), words))
        };
        sides(self.mine.corner).into_iter().zip([&self.verdict, theirs]).filter_map(told).collect()
    }

    /// The best single change that the player did not make, or that there was none.
    pub fn missed_refit(&self, view: &View, text: &Text) -> Option<String> {
        self.on_the_refit(self.mine.corner, view, text).filter(|_| self.their_verdict.is_none())
    }

    pub fn has_missed_a_refit(&self) -> bool {
        self.hindsight[0].as_ref().is_some_and(|hindsight| hindsight.better.is_some())
    }

    fn on_the_refit(&self, corner: Corner, view: &View, text: &Text) -> Option<String> {
        let hindsight = self.hindsight[usize::from(corner != self.mine.corner)].as_ref()?;
        missed::describe(hindsight, self.mine.played.bench(corner), view, text)
    }

    fn advice(&self, verdict: &Verdict, corner: Corner, text: &Text) -> Option<String> {
        self.rounds.first()?;
        let Some(worst) = mistake_in(verdict) else {
            return Some(say!(
                text,
                "ring-coach-praise",
                won = self.mine.played.ring.winner() == Some(corner)
            ));
        };
        tell_mistake(&worst, self.mine.played.bench(corner), text)
    }

    /// The chance at the opening, each side's slips, and the luck as rounds won against rounds to be expected.
    /// The points that each of them moved are not summed up, since the same point can be won and lost many times.
    pub fn luck(&self, view: &View, text: &Text) -> Option<String> {
        self.rounds.first()?;
        let (opening, [own, theirs]) = (text.chance(self.verdict.opening), self.verdict.slips);
        let expected: Rate = self.rounds.iter().map(|round| round.clash.round_chance).sum();
        let (won, expected) = (self.rounds_won()[0], text.factor(expected.rounded_to(Rate::percent(10))));
        let [name, other] = self.mine.players().map(|player| text.player(view, player));
        let is_for_two = self.their_verdict.is_some();
        Some(say!(
            text,
            if is_for_two { "exhibition-luck" } else { "ring-coach-luck" },
            name = name,
            other = other,
            opening = opening,
            own = own,
            theirs = theirs,
            won = won,
            expected = expected
        ))
    }

    /// Each robot whose condition changed, from what to what.
    pub fn wear(&self, text: &Text) -> Option<String> {
        let robots = &self.mine.played.bench(self.mine.corner).robots;
        let change = |toll: &MatchEffect| {
            let robot = robots.iter().find(|robot| robot.id == toll.robot && toll.wear != Wear::ZERO)?;
            let [before, after] =
                [robot.condition(), robot.condition() - toll.wear].map(|left| text.condition(left));
            Some(say!(text, "ring-wear-of", robot = robot.name, before = before, after = after))
        };
        let changes: Vec<String> = self.tolls.iter().filter_map(change).collect();
        (!changes.is_empty()).then(|| say!(text, "ring-wear", robots = changes.join(", ")))
    }

    /// The nicknames and the first scars that the player's robots earned.
    pub fn milestones(&self, text: &Text) -> Option<String> {
        let (mut sentences, mut scarred) = (Vec::new(), Vec::new());
        for before in &self.mine.played.bench(self.mine.corner).robots {
            let Some(toll) = self.tolls.iter().find(|toll| toll.robot == before.id) else { continue };
            let mut after = before.clone();
            after.history = toll.history;
            let earned = legend(&after, text).filter(|_| before.history.nickname.is_none());
            sentences.extend(earned.map(|legend| say!(text, "robot-nicknamed", legend = legend)));
            if before.history.scars == 0 && after.history.scars > 0 {
                scarred.push(text.name(&before.name));
            }
        }
        if !scarred.is_empty() {
            sentences.push(say!(text, "robot-scarred", robots = text.list(&scarred), count = scarred.len()));
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// The rival's gloat or sulk.
    pub fn last_word(&self, view: &View, text: &Text) -> Option<String> {
        rivalry::last_word(self.mine.players()[1], !self.is_won, view, text)
    }

    pub fn bounty(&self, text: &Text) -> Option<String> {
        let bounty: Money = self.tolls.iter().map(|toll| toll.bounty).sum();
        bounty.is_positive().then(|| say!(text, "ring-bounty", bounty = bounty))
    }

    /// The new place in the table, or what the match has settled.
    pub fn standing(&self, view: &View, text: &Text) -> String {
        let place = text.ordinal(self.place);
        match self.mine.stage {
            Stage::Exhibition => series(view, text).unwrap_or_default(),
            Stage::Final => say!(text, "ring-after-final", won = self.is_won),
            Stage::SemiFinals => say!(text, "ring-after-semi-final", won = self.is_won),
            Stage::Night(day) if view.rules().last_day() == Some(day) => {
                let is_through = self.place as usize <= playoff_places(view);
                say!(text, "ring-after-last-night", place = place, through = is_through)
            }
            Stage::Night(_) => match self.place_before.filter(|&before| before != self.place) {
                Some(before) => say!(text, "ring-place-moved", place = place, up = self.place < before),
                None => say!(text, "ring-place", place = place),
            },
        }
    }
}

/// Names the pick that was best.
pub fn tell_mistake(mistake: &Mistake, bench: &Bench, text: &Text) -> Option<String> {
    let Pick { slot, boost } = mistake.best.pick;
    Some(say!(
        text,
        "ring-coach-mistake",
        round = mistake.round,
        robot = bench.robots.get(slot.index())?.name,
        boost = boost,
        best = text.chance(mistake.best.match_chance),
        taken = text.chance(mistake.taken.match_chance)
    ))
}

fn mistake_in(verdict: &Verdict) -> Option<Mistake> {
    verdict.worst.filter(Mistake::is_a_slip)
}

/// `Bruno beat Carla 3–1`.
pub fn result_line(result: &MatchResult, view: &View, text: &Text) -> String {
    let [winner, loser] = [result.winner, result.loser].map(|player| text.player(view, player));
    say!(
        text,
        "ring-other-result",
        winner = winner,
        loser = loser,
        won = result.rounds[0],
        lost = result.rounds[1]
    )
}

/// Each match of the playoffs, and last of all the champion.
pub fn playoffs(view: &View, text: &Text) -> Vec<String> {
    let Some(division) = view.division() else { return Vec::new() };
    let results = division.results_of(Stage::SemiFinals).chain(division.results_of(Stage::Final));
    let line = |result: &MatchResult| {
        format!("{}: {}.", match_name(result.stage, text), result_line(result, view, text))
    };
    let champion =
        division.champion().map(|player| say!(text, "ring-champion", name = text.player(view, player)));
    results.map(line).chain(champion).collect()
}
