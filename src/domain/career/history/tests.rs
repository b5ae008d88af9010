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
    let [first, second, third] = [0, 1, 2].map(|slot| after(Stage::Final, &SHARED, slot, History::default()));
    assert_eq!(first, History { rounds_won: 1, rounds_lost: 1, titles: 1, scars: 1, nickname: None });
    assert_eq!(second, History { rounds_won: 2, titles: 1, nickname: Some(Nickname::Closer), ..third });
    assert_eq!(third, History { titles: 1, ..History::default() });
    assert_eq!(after(NIGHT, &SHARED, 1, History::default()), History { rounds_won: 2, ..History::default() });
}

#[test]
fn each_move_earns_its_nickname_and_the_first_one_stays() {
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
