//! Between two rounds: what has been declared, and what the player may pick.

use std::cmp::Reverse;

use super::{Clash, MyMatch, Score, pairings, sides};
use crate::domain::career::division::Stage;
use crate::domain::career::duel::Duel;
use crate::domain::career::ring::{Corner, Match, Pick, Ring};
use crate::domain::command::Command;
use crate::domain::rules::Effect;
use crate::domain::seats::Decision;
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::career::aids::Aids;
use crate::session::player_move::{Next, PlayerMove, Risk};
use crate::session::routine::Routine;
use crate::text::{Text, say};

/// A pick, with its chance for this round. What it does for the match is the player's to work out.
#[derive(Debug, Clone)]
pub struct Choice {
    pub pick: Pick,
    pub command: Command,
    /// One for each answer that the opponent may give, the worst first; just one if they have declared.
    pub clashes: Vec<Clash>,
}

impl Choice {
    pub fn worst(&self) -> &Clash {
        &self.clashes[0]
    }

    pub fn best(&self) -> &Clash {
        &self.clashes[self.clashes.len() - 1]
    }

    /// `62%`, or `35–80%` over the opponent's answers.
    pub fn chance(&self, text: &Text) -> String {
        let [least, most] = [self.worst(), self.best()].map(|clash| text.chance(clash.round_chance));
        if least == most { most } else { format!("{}–{most}", least.trim_end_matches('%')) }
    }

    /// The same in seven characters at most, for which a range gives up its decimals.
    pub fn chance_in_brief(&self, text: &Text) -> String {
        let in_full = self.chance(text);
        if in_full.chars().count() <= 7 {
            return in_full;
        }
        let [least, most] = [self.worst(), self.best()].map(|clash| text.chance_whole(clash.round_chance));
        if least == most || least.starts_with('>') {
            return least;
        }
        format!("{}–{}", least.trim_end_matches('%'), most.trim_start_matches('>'))
    }
}

/// The player's match, while it is being fought.
pub struct Ringside {
    pub mine: MyMatch,
    /// Each robot without a boost and then with one. Empty unless it is the player's pick.
    pub choices: Vec<Choice>,
}

impl Ringside {
    pub fn of(view: &View) -> Option<Self> {
        let (played, corner) = view.my_match().filter(|_| view.decision() == Decision::Match)?;
        let mine = MyMatch { stage: view.division()?.stage, played: played.clone(), corner };
        let duel = Duel::new(&played.benches, view.rules(), view.career()?);
        let picks = played.ring.picks().filter(|_| played.ring.to_move() == Some(corner));
        let choice = |pick: Pick| Choice {
            pick,
            command: mine.send_in(pick),
            clashes: clashes(&duel, &played.ring, pick, corner),
        };
        let choices = picks.map(choice).collect();
        Some(Self { mine, choices })
    }

    /// The matches that others are fighting, each from its red corner. Those that are still open come first.
    pub fn of_others(view: &View) -> Vec<Self> {
        let Some(division) = view.division().filter(|_| view.decision() == Decision::Match) else {
            return Vec::new();
        };
        let others = division.matches.iter().filter(|played| !played.is_of(view.me().id));
        let watched = |played: &Match| Self {
            mine: MyMatch { stage: division.stage, played: played.clone(), corner: Corner::Red },
            choices: Vec::new(),
        };
        let mut all = Vec::from_iter(others.map(watched));
        all.arrange_by_key(|one| one.mine.played.ring.winner().is_some());
        all
    }

    /// `Ada 2–1 Bruno`, in rounds.
    pub fn in_a_line(&self, view: &View, text: &Text) -> String {
        let [one, other] = self.mine.players().map(|player| text.player(view, player));
        let rounds = sides(self.mine.corner).map(|corner| self.mine.played.rounds_won(corner));
        format!("{one} {} {other}", text.score(rounds))
    }

    pub fn score(&self, view: &View) -> Option<Score> {
        let played = &self.mine.played;
        let round = played.rounds.len() + usize::from(played.ring.winner().is_none());
        Some(self.mine.score(&played.ring, round, &mut view.solver(&played.benches)?))
    }

    pub fn choice(&self, pick: Pick) -> Option<&Choice> {
        self.choices.iter().find(|choice| choice.pick == pick)
    }

    /// Where the cursor starts: on the first pick, or with the aids on the safest that spends no boost.
    pub fn starting_choice(&self, aids: Aids) -> Option<&Choice> {
        if !aids.are_on() {
            return self.choices.first();
        }
        self.choices.iter().min_by_key(|choice| (choice.pick.boost, Reverse(choice.worst().round_chance)))
    }

    pub fn declares_first(&self) -> bool {
        self.mine.played.ring.declared.is_none()
    }

    /// Who is in the ring and what they have declared, or that the player must declare; then what is asked.
    pub fn prompt(&self, view: &View, text: &Text) -> Option<String> {
        let ring = &self.mine.played.ring;
        let [own, other] = &self.choices.first()?.worst().entrants;
        let (robot, rival) = (&own.robot.name, text.player(view, self.mine.players()[1]));
        let is_forced = self.choices.len() == 1;
        if self.declares_first() {
            return Some(match ring.holder {
                _ if is_forced => say!(text, "ring-ask-nothing", robot = *robot),
                Some(_) => say!(text, "ring-you-hold", robot = *robot, rival = rival),
                None => say!(text, "ring-you-open", rival = rival),
            });
        }
        let declared = match ring.holder {
            Some(_) => say!(text, "ring-they-hold", robot = other.robot.name, boost = other.pick.boost),
            None => say!(text, "ring-they-open", rival = rival, entrant = other.describe(text)),
        };
        let asked = match ring.standing[self.mine.corner.index()].count() {
            _ if is_forced => say!(text, "ring-ask-nothing", robot = *robot),
            1 => say!(text, "ring-ask-boost", robot = *robot),
            _ => say!(text, "ring-ask-robot"),
        };
        Some(format!("{declared} {asked}"))
    }

    /// On a Career's first night, the one idea that this pick turns on. The second opens with one more.
    pub fn lesson(&self, view: &View, text: &Text) -> Option<String> {
        let (career, played) = (view.career()?, &self.mine.played);
        if self.choices.is_empty() {
            return None;
        }
        if !matches!(self.mine.stage, Stage::Night(Day(1)) | Stage::Exhibition) {
            let is_due = self.mine.stage == Stage::Night(Day(2)) && played.rounds.is_empty();
            return is_due.then(|| say!(text, "ring-lesson-ahead"));
        }
        let side = self.mine.corner.index();
        let has_never_boosted = played.ring.boosts_spent[side] == 0 && played.ring.boosts[side] > 0;
        // Whoever holds the ring has only a boost to think about, and whoever lost it has a robot to pick.
        let won_the_first = played.rounds.first().is_some_and(|first| first.winner == self.mine.corner);
        match (played.rounds.len(), won_the_first) {
            (0, _) => Some(pairings(career, text)),
            (1, true) | (2, false) if has_never_boosted => {
                Some(say!(text, "ring-lesson-boosts", times = text.times(career.ring.boost)))
            }
            (1, false) | (2, true) => Some(say!(text, "ring-lesson-stays-on")),
            _ if self.declares_first() => Some(say!(text, "ring-lesson-declaring")),
            _ if has_never_boosted => Some(say!(text, "ring-lesson-spend")),
            _ => None,
        }
    }
}

impl MyMatch {
    fn send_in(&self, pick: Pick) -> Command {
        self.played.send_in(self.corner, pick)
    }
}

fn clashes(duel: &Duel, ring: &Ring, pick: Pick, corner: Corner) -> Vec<Clash> {
    let rounds: Vec<[Pick; 2]> = match ring.picks_with(pick) {
        Some(picks) => vec![picks],
        None => {
            let declared = Ring { declared: Some(pick), ..*ring };
            declared.picks().filter_map(|answer| declared.picks_with(answer)).collect()
        }
    };
    let mut clashes: Vec<Clash> =
        rounds.into_iter().map(|picks| Clash::of(duel, ring, picks, corner)).collect();
    clashes.arrange_by_key(|clash| clash.round_chance);
    clashes
}

pub fn leave_it_to_the_crew(text: &Text) -> Next {
    let (title, warning) = (say!(text, "ring-title-crew"), say!(text, "ring-crew-warning"));
    Next::asking(Risk::LeavingItToTheCrew, title, warning, PlayerMove::Routine(Routine::Crew))
}

/// A pick after a round that is not worth asking for: the only one, or the better one in a last round. A contract, a feat
/// for never boosting or a gadget that pays for spare boosts makes that a choice again. An exhibition's sides take every turn.
pub fn foregone_pick(view: &View) -> Option<Command> {
    let (played, corner) = view.my_match().filter(|_| view.exhibition().is_none())?;
    let ring = Some(&played.ring).filter(|ring| ring.holder.is_some() && ring.to_move() == Some(corner))?;
    let is_the_only_one = ring.picks().count() == 1;
    let is_the_last_round = ring.standing.iter().all(|squad| squad.count() == 1);
    let mut solver = (is_the_only_one || is_the_last_round).then(|| view.solver(&played.benches))??;
    let may_save_it = view.me().stable.tonight.contract.is_some()
        || ring.boosts_spent[corner.index()] == 0
        || solver.duel().team(corner).iter().any(|fighter| fighter.has(Effect::CashIn));
    let best = (is_the_only_one || !may_save_it).then(|| solver.best(ring))??;
    Some(played.send_in(corner, best.pick))
}

/// Like a middling rival, the crew finds the best pick half of the time, and otherwise looks no
/// further than the round. `None` once the match is over.
pub fn crews_pick(view: &View) -> Option<Command> {
    let Ringside { mine, choices } = Ringside::of(view)?;
    let (ring, mut solver) = (&mine.played.ring, view.solver(&mine.played.benches)?);
    let is_sharp = (mine.stage.number() + mine.played.rounds.len() as u64).is_multiple_of(2);
    let pick = if is_sharp { solver.best(ring)?.pick } else { solver.duel().greedy_pick(ring)? };
    (!choices.is_empty()).then(|| mine.send_in(pick))
}
