use std::fs;

use strum::VariantArray;
use tempfile::TempDir;

use super::*;

const FROZEN: &str = include_str!("../../../saves/format-1-hall-of-fame.json");

fn home_with(fame: &str) -> (Home, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::write(home.fame_file(), fame).unwrap();
    (home, folder)
}

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn champion() -> Entry {
    Entry {
        name: name("Ada"),
        date: name("2031-04-09"),
        difficulty: Difficulty::Normal,
        seed: "daily-2031-04-09".parse().unwrap(),
        daily: true,
        worth: Money(6_123_456),
        skill: Money(4_032_109),
        rank: 1,
        players: 8,
        unranked: BTreeSet::new(),
    }
}

#[test]
fn the_frozen_hall_of_fame_opens_whole() {
    let last = Entry {
        name: name("Íñigo"),
        date: name("2031-04-10"),
        difficulty: Difficulty::Easy,
        seed: u64::MAX.into(),
        daily: false,
        worth: Money::ZERO,
        skill: Money::whole(-14_230),
        rank: 201,
        players: 201,
        unranked: Unranked::VARIANTS[..6].iter().copied().collect(),
    };
    let (home, _folder) = home_with(FROZEN);
    let fame = Fame::load(&home).unwrap();
    assert_eq!((fame.entries, fame.dailies), (vec![champion(), last], [name("2031-04-09")].into()));
}

#[test]
fn a_game_and_a_daily_are_each_noted_once_and_nothing_older_is_lost() {
    let (home, _folder) = home_with(FROZEN);
    let (before, better) = (Fame::load(&home).unwrap(), Entry { worth: Money::MAX, ..champion() });
    assert_eq!(Fame::record(&home, Entry { date: name("2032-01-01"), ..champion() }), Ok(None));
    for _ in 0..2 {
        assert_eq!(Fame::record(&home, better.clone()), Ok(Some(Unranked::RepeatedDaily)));
    }
    let tries = ["2031-04-09", "2031-04-10", "2031-04-10"]
        .map(|date| Fame::start_daily(&home, &Rules::default(), name(date)).unwrap());
    assert_eq!(tries, [false, true, false]);
    let better = Entry { unranked: [Unranked::RepeatedDaily].into(), ..better };
    assert_eq!(Fame::load(&home).unwrap().entries, [before.entries, vec![better]].concat());
}

#[test]
fn a_try_noted_by_a_clock_that_was_fast_is_dropped() {
    let (home, _folder) = home_with(FROZEN);
    let tries = ["2030-04-09", "2031-04-09"]
        .map(|date| Fame::start_daily(&home, &Rules::default(), name(date)).unwrap());
    assert_eq!(tries, [true, true]);
}

#[test]
fn a_hall_of_format_1_is_written_in_todays_format_once_it_changes() {
    let (home, _folder) = home_with(FROZEN);
    Fame::record(&home, champion()).unwrap();
    assert_eq!(fs::read_to_string(home.fame_file()).unwrap(), FROZEN);
    Fame::record(&home, Entry { seed: 1.into(), ..champion() }).unwrap();
    let fame = Fame::load(&home).unwrap();
    assert_eq!((fame.format, fame.entries.len(), fame.dailies.len()), (FORMAT, 3, 1));
}

#[test]
fn a_damaged_file_is_blamed_by_line_and_left_alone() {
    let damaged = FROZEN.replace("\"normal\"", "normal");
    let (home, _folder) = home_with(&damaged);
    let error = Fame::record(&home, champion()).unwrap_err();
    assert_eq!((error.kind(), error.line()), (StoreErrorKind::Damaged, Some(7)));
    assert_eq!(fs::read_to_string(home.fame_file()).unwrap(), damaged);
}

#[test]
fn a_newer_file_is_refused_untouched() {
    let newer = r#"{"format":3,"seasons":[]}"#;
    let (home, _folder) = home_with(newer);
    assert_eq!(Fame::record(&home, champion()).unwrap_err().kind(), StoreErrorKind::Newer);
    assert_eq!(
        Fame::start_daily(&home, &Rules::default(), name("2031-04-09")).unwrap_err().kind(),
        StoreErrorKind::Newer
    );
    assert_eq!(fs::read_to_string(home.fame_file()).unwrap(), newer);
}

#[test]
fn a_game_is_ranked_though_an_unranked_copy_ended_alike_before_it() {
    for reason in [Unranked::Branched, Unranked::Program, Unranked::Unverified] {
        let (home, _folder) = home_with("");
        let copy = Entry { unranked: [reason].into(), ..champion() };
        for entry in [copy.clone(), champion(), copy.clone(), champion()] {
            assert_eq!(Fame::record(&home, entry), Ok(None));
        }
        assert_eq!(Fame::load(&home).unwrap().entries, [copy, champion()]);
    }
}
