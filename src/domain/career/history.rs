//! What a robot has lived through in the ring. None of it changes a fight.

use serde::{Deserialize, Serialize};

use super::division::Stage;
use super::duel::best_of_three;
use super::ring::{Corner, Match, Round, Slot};
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::Event;
use crate::domain::ids::{Name, RobotId, SeasonNumber};
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::{Rules, TEAM};
use crate::domain::units::{Money, Rate};

/// A defeat that deals this share of the most wear leaves a scar.
const SCARRING: Rate = Rate::percent(50);
/// A round that is won against these odds makes a giant-killer.
const UPSET: Rate = Rate::percent(15);
const ROUNDS_OF_A_VETERAN: u32 = 30;
const SCARS_OF_A_PATCHWORK: u32 = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub rounds_won: u32,
    pub rounds_lost: u32,
    /// Finals won by a team that it was in.
    pub titles: u32,
    pub scars: u32,
    /// The first that it earned, which it keeps.
    pub nickname: Option<Nickname>,
}

impl History {
    pub fn rounds_fought(&self) -> u32 {
        self.rounds_won.saturating_add(self.rounds_lost)
    }
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Nickname {
    /// Beat a whole team, as the last one standing.
    Miracle,
    /// Beat a whole team, going in first.
    Broom,
    /// Won the last round of a final.
    Closer,
    /// Won a round against long odds.
    GiantKiller,
    /// Bears many scars.
    Patchwork,
    /// Has fought many rounds.
    Veteran,
}

/// A robot has a new id in each season. Its first tells it from every other in its Career.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Debut {
    pub season: SeasonNumber,
    pub id: RobotId,
}

impl Robot {
    /// `season` is the one that it is in now.
    pub fn debut_or_in(&self, season: SeasonNumber) -> Debut {
        self.debut.unwrap_or(Debut { season, id: self.id })
    }
}

/// One robot's part in a match that is over.
pub struct Appearance<'a> {
    pub played: &'a Match,
    pub stage: Stage,
    pub corner: Corner,
    pub slot: Slot,
}

impl Appearance<'_> {
    fn has_fought(&self, round: &Round) -> bool {
        round.picks[self.corner.index()].slot == self.slot
    }

    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.played.rounds.iter().filter(|round| self.has_fought(round))
    }

    pub fn wins(&self) -> impl Iterator<Item = &Round> {
        self.rounds().filter(|round| round.winner == self.corner)
    }

    fn has_won_the_title(&self) -> bool {
        self.stage == Stage::Final && self.played.ring.winner() == Some(self.corner)
    }

    /// `taken` are its team's nicknames, of which it earns none.
    pub fn added_to(&self, before: History, taken: &[Nickname], rules: &Rules) -> History {
        let defeat = self.rounds().find(|round| round.winner != self.corner);
        let scarring = rules.fight.max_wear.times_down(SCARRING);
        let is_scarred = defeat.is_some_and(|round| round.wear[self.corner.index()] > scarring);
        let after = History {
            rounds_won: before.rounds_won.saturating_add(self.wins().count() as u32),
            rounds_lost: before.rounds_lost.saturating_add(defeat.is_some().into()),
            titles: before.titles.saturating_add(self.has_won_the_title().into()),
            scars: before.scars.saturating_add(is_scarred.into()),
            nickname: before.nickname,
        };
        History { nickname: before.nickname.or_else(|| self.nickname(after, taken)), ..after }
    }

    fn nickname(&self, history: History, taken: &[Nickname]) -> Option<Nickname> {
        let has_swept = self.wins().count() == TEAM;
        let team_mates_lost = self.played.rounds_won(self.corner.other()) as usize;
        let has_ended_it = self.played.rounds.last().is_some_and(|round| self.has_fought(round));
        let is_an_upset = |round: &Round| best_of_three(self.corner.share(round.chance)) < UPSET;
        let moves = [
            (Nickname::Miracle, has_swept && team_mates_lost == TEAM - 1),
            (Nickname::Broom, has_swept && team_mates_lost == 0),
            (Nickname::Closer, has_ended_it && self.has_won_the_title()),
            (Nickname::GiantKiller, self.wins().any(is_an_upset)),
            (Nickname::Patchwork, history.scars >= SCARS_OF_A_PATCHWORK),
            (Nickname::Veteran, history.rounds_fought() >= ROUNDS_OF_A_VETERAN),
        ];
        moves
            .into_iter()
            .find(|(nickname, is_done)| *is_done && !taken.contains(nickname))
            .map(|(nickname, _)| nickname)
    }
}

pub fn quote_renaming<'a>(
    situation: Situation<'a>,
    robot: RobotId,
    name: &Name,
) -> Result<Quote<'a>, Refusal> {
    situation.career()?;
    let robot = situation.my_robot(robot)?.id;
    Ok(Quote::instant(
        Money::ZERO,
        vec![Event::RobotRenamed { player: situation.me.id, robot, name: name.clone() }],
    ))
}

#[cfg(test)]
mod tests;
