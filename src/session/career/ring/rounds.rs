//! The rounds that have been fought, each with its draws and what it did to the match.

use super::{Clash, Entrant, MyMatch, Score, Tally, sides};
use crate::domain::career::coach::rings_before;
use crate::domain::career::division::Stage;
use crate::domain::career::progress::Sequel;
use crate::domain::career::ring::{Corner, Ring};
use crate::domain::time::Day;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::exhibition::is_for_two;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy)]
pub struct Draw {
    /// Turned to the player's side, so that they take a low one.
    pub roll: Rate,
    pub is_won: bool,
}

/// What the last round of a final can win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Honour {
    Title,
    Career,
}

impl Honour {
    fn of_a_final(view: &View) -> Self {
        let is_a_whole_career = view.progress().is_some_and(|progress| !progress.is_one_season());
        if is_a_whole_career && view.sequel() == Some(Sequel::CareerWon) { Self::Career } else { Self::Title }
    }
}

#[derive(Debug, Clone)]
pub struct FoughtRound {
    pub clash: Clash,
    /// From the two effective powers to the two fighting powers.
    pub tallies: Vec<Tally>,
    pub draws: Vec<Draw>,
    pub is_won: bool,
    /// As the player last saw it: with the opponent's pick if that came first, and without their own.
    pub before: Score,
    /// The chance of the match with both picks made, and no draw yet.
    pub once_picked: Rate,
    pub after: Score,
    /// If the player won one with it.
    pub honour: Option<Honour>,
}

impl FoughtRound {
    /// `Round 2: Rivet with a boost beat Anvil 2–1. You had 62%.`
    pub fn describe(&self, text: &Text) -> String {
        self.describe_with(Entrant::describe, true, text)
    }

    /// With another way to name each robot. The chance is left out of another's round.
    pub fn describe_with(&self, name: fn(&Entrant, &Text) -> String, is_own: bool, text: &Text) -> String {
        let [own, other] = &self.clash.entrants;
        let taken = self.draws.iter().filter(|draw| draw.is_won).count();
        say!(
            text,
            "ring-round",
            mine = is_own,
            round = self.before.round,
            won = self.is_won,
            own = name(own, text),
            other = name(other, text),
            taken = taken,
            dropped = self.draws.len() - taken,
            chance = text.chance(self.clash.round_chance)
        )
    }

    pub fn ends_the_match(&self) -> bool {
        self.after.standing.contains(&0)
    }

    /// Who is out, or who has the match.
    pub fn verdict(&self, view: &View, text: &Text) -> String {
        if self.ends_the_match() {
            let winner = text.player(view, self.after.players[usize::from(!self.is_won)]);
            return say!(text, "ring-match-over", won = self.is_won && !is_for_two(view), rival = winner);
        }
        say!(text, "ring-is-out", robot = self.clash.entrants[usize::from(self.is_won)].robot.name)
    }

    /// On the first night, the one thing to watch in this round.
    pub fn lesson(&self, text: &Text) -> Option<String> {
        match self.before.round {
            _ if !matches!(self.before.stage, Stage::Night(Day(1)) | Stage::Exhibition) => None,
            1 => Some(say!(text, "ring-lesson-draws")),
            2 => Some(say!(text, "ring-lesson-reasons")),
            3 => Some(say!(text, "ring-lesson-bar")),
            _ => None,
        }
    }

    /// `The match went from 48% to 71%.`
    pub fn swing(&self, text: &Text) -> String {
        let [before, after] = [self.before, self.after].map(|score| text.chance(score.chance));
        say!(text, "ring-swing", before = before, after = after)
    }
}

impl MyMatch {
    pub fn rounds(&self, view: &View) -> Vec<FoughtRound> {
        let Some(mut solver) = view.solver(&self.played.benches) else { return Vec::new() };
        let (corner, mut rounds) = (self.corner, Vec::new());
        for (round, ring) in self.played.rounds.iter().zip(rings_before(&self.played, &solver)) {
            let number = rounds.len() + 1;
            let seen = match ring.declarer() == corner {
                true => ring,
                false => Ring { declared: Some(round.picks[corner.other().index()]), ..ring },
            };
            let after = solver.duel().after_round(&ring, round.picks, round.winner);
            let draw = |&roll: &Rate| Draw {
                roll: corner.share(roll),
                is_won: (roll <= round.chance) == (corner == Corner::Red),
            };
            let clash = Clash::of(solver.duel(), &ring, round.picks, corner);
            let [if_won, if_lost] = sides(corner).map(|winner| {
                let next = solver.duel().after_round(&ring, round.picks, winner);
                solver.chance(&next, corner)
            });
            rounds.push(FoughtRound {
                tallies: Tally::all_of(&clash, view.rules()),
                honour: (self.stage == Stage::Final && after.winner() == Some(corner))
                    .then(|| Honour::of_a_final(view)),
                once_picked: if_lost.toward(if_won, clash.round_chance),
                clash,
                draws: round.draws.iter().map(draw).collect(),
                is_won: round.winner == corner,
                before: self.score(&seen, number, &mut solver),
                after: self.score(&after, number, &mut solver),
            });
        }
        rounds
    }
}
