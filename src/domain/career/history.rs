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

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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
        let deeds = [
            (Nickname::Miracle, has_swept && team_mates_lost == TEAM - 1),
            (Nickname::Broom, has_swept && team_mates_lost == 0),
            (Nickname::Closer, has_ended_it && self.has_won_the_title()),
            (Nickname::GiantKiller, self.wins().any(is_an_upset)),
            (Nickname::Patchwork, history.scars >= SCARS_OF_A_PATCHWORK),
            (
                Nickname::Veteran,
                history.rounds_won.saturating_add(history.rounds_lost) >= ROUNDS_OF_A_VETERAN,
            ),
        ];
        deeds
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
mod tests {
    use super::*;
    use crate::domain::career::ring::{Bench, Pick, Ring, Squad};
    use crate::domain::ids::PlayerId;
    use crate::domain::time::Day;
    use crate::domain::units::Wear;

    /// The red corner's slot, whether it wins, its chance of each draw, and its wear.
    type Told = (u8, bool, i64, i64);

    fn after(stage: Stage, rounds: &[Told], slot: u8, before: History) -> History {
        beside(&[], stage, rounds, slot, before)
    }

    fn beside(taken: &[Nickname], stage: Stage, rounds: &[Told], slot: u8, before: History) -> History {
        let round = |&(slot, wins, chance, wear): &Told| Round {
            picks: [slot, 0].map(|slot| Pick { slot: Slot(slot), boost: false }),
            chance: Rate::percent(chance),
            draws: Vec::new(),
            winner: if wins { Corner::Red } else { Corner::Blue },
            wear: [Wear::whole(wear), Wear::ZERO],
        };
        let wins = rounds.iter().filter(|round| round.1).count();
        let standing = [rounds.len() - wins, wins].map(|out| Squad::first(TEAM - out));
        let played = Match {
            benches: [0, 1].map(|seat| Bench {
                player: PlayerId(seat),
                robots: Vec::new(),
                record: Default::default(),
            }),
            ring: Ring { standing, boosts: [0; 2], boosts_spent: [0; 2], holder: None, declared: None },
            rounds: rounds.iter().map(round).collect(),
        };
        Appearance { played: &played, stage, corner: Corner::Red, slot: Slot(slot) }.added_to(
            before,
            taken,
            &Rules::default(),
        )
    }

    const NIGHT: Stage = Stage::Night(Day(1));
    const SHARED: [Told; 4] = [(0, true, 50, 19), (0, false, 50, 11), (1, true, 50, 0), (1, true, 50, 0)];

    #[test]
    fn a_final_adds_rounds_to_those_who_fought_and_a_title_to_the_whole_team() {
        let [first, second, third] =
            [0, 1, 2].map(|slot| after(Stage::Final, &SHARED, slot, History::default()));
        assert_eq!(first, History { rounds_won: 1, rounds_lost: 1, titles: 1, scars: 1, nickname: None });
        assert_eq!(second, History { rounds_won: 2, titles: 1, nickname: Some(Nickname::Closer), ..third });
        assert_eq!(third, History { titles: 1, ..History::default() });
        assert_eq!(
            after(NIGHT, &SHARED, 1, History::default()),
            History { rounds_won: 2, ..History::default() }
        );
    }

    #[test]
    fn each_deed_earns_its_nickname_and_the_first_one_stays() {
        let earned = |rounds: &[Told], slot, before| after(NIGHT, rounds, slot, before).nickname;
        let none = History::default();
        let sweep = [(2, true, 50, 0); 3];
        let comeback = [&[(0, false, 50, 0), (1, false, 50, 0)], &sweep[..]].concat();
        assert_eq!(earned(&sweep, 2, none), Some(Nickname::Broom));
        assert_eq!(beside(&[Nickname::Broom], NIGHT, &sweep, 2, none).nickname, None);
        assert_eq!(earned(&comeback, 2, none), Some(Nickname::Miracle));
        // Two of three draws come to 14.5% at 24% a draw, and to 15.6% at 25%.
        assert_eq!(earned(&[(0, true, 24, 0)], 0, none), Some(Nickname::GiantKiller));
        assert_eq!(earned(&[(0, true, 25, 0)], 0, none), None);
        assert_eq!(earned(&SHARED, 0, History { scars: 3, ..none }), Some(Nickname::Patchwork));
        assert_eq!(earned(&[(0, false, 50, 10)], 0, History { scars: 3, ..none }), None);
        assert_eq!(earned(&SHARED, 0, History { rounds_lost: 28, ..none }), Some(Nickname::Veteran));
        assert_eq!(
            earned(&sweep, 2, History { nickname: Some(Nickname::Veteran), ..none }),
            Some(Nickname::Veteran)
        );
    }
}
