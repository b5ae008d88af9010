//! A save in play: steps added over its closing, and every way in which they can be torn, lost or doubled.

use std::path::PathBuf;

use super::*;
use crate::domain::units::Money;
use crate::game::labels::Unranked;

/// A save as a kill left it, and the game before and after each move that was added to it.
struct Killed {
    folder: tempfile::TempDir,
    games: Vec<Game>,
}

impl Killed {
    fn new() -> Self {
        let rules: Rules = "rivals.count = 1\ntournaments = []\nmarket.history = 2".parse().unwrap();
        let game = Game::new(1.into(), "Año 机".parse().unwrap(), rules);
        let mut killed = Self { folder: tempfile::tempdir().unwrap(), games: vec![game.clone()] };
        save(killed.path(), &game).unwrap();
        let mut sitting = Sitting::open(&killed.path());
        let gift = serde_json::from_str(r#"{"do":"add_robot","name":"机","power":9}"#).unwrap();
        for command in
            [Command::WAIT_A_TICK, Command::GiveCash { amount: Money::ONE }, gift, Command::WAIT_A_TICK]
        {
            sitting.play(|game| game.referee(&command).unwrap());
            killed.games.push(sitting.game.clone());
        }
        killed
    }

    fn without_backup() -> Self {
        let killed = Self::new();
        fs::remove_file(backup_of(&killed.path())).unwrap();
        killed
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("saves/ada.json")
    }

    fn last(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    fn latest_within(&self, steps: usize) -> Option<&Game> {
        self.games.iter().rfind(|game| game.steps_played() <= steps)
    }
}

#[test]
fn the_file_alone_is_whole_json_with_every_move_and_its_labels() {
    let killed = Killed::without_backup();
    let document: serde_json::Value = serde_json::from_slice(&fs::read(killed.path()).unwrap()).unwrap();
    assert_eq!(document["steps"], killed.games[0].steps_played(), "the moves were added, not written whole");

    let opened = read(&killed.path()).unwrap();
    assert_eq!(
        (opened.game.journal(), opened.game.world()),
        (killed.last().journal(), killed.last().world())
    );
    assert_eq!(
        (opened.game.labels.unranked.clone(), opened.warnings),
        ([Unranked::Modded, Unranked::Refereed].into(), vec![])
    );
    assert_eq!(verify(&opened.game), Ok(()));
}

#[test]
fn a_killed_save_is_listed_as_it_now_stands_and_closes_as_if_it_had_never_stopped() {
    let killed = Killed::new();
    assert_eq!(Home::at(killed.folder.path()).slots()[0].summary().unwrap().worth, killed.last().net_worth());
    assert_eq!(reopen(&killed.path()), []);
    let whole = killed.folder.path().join("whole.json");
    save(&whole, killed.last()).unwrap();
    assert!(fs::read(killed.path()).unwrap() == fs::read(whole).unwrap());
}

#[test]
fn a_write_torn_at_any_byte_loses_only_its_own_move_and_says_so() {
    let killed = Killed::without_backup();
    let whole = fs::read(killed.path()).unwrap();
    let number_at = |cut: usize| {
        let text = String::from_utf8_lossy(&whole[..cut]);
        let steps =
            text.lines().map(|line| serde_json::from_str::<serde_json::Value>(line.trim_end_matches(',')));
        steps.filter_map(|step| step.ok()?["step"].as_u64()).next_back().unwrap() as usize
    };
    let first = format!("{{\"step\":{},", killed.games[0].steps_played() + 1);
    let start = whole.windows(first.len()).position(|bytes| bytes == first.as_bytes()).unwrap() - ",\n".len();
    let mut lengths_met = Vec::new();
    // Without its last newline the file is still whole.
    for cut in start..whole.len() - 1 {
        fs::write(killed.path(), &whole[..cut]).unwrap();
        let (opened, expected) =
            (read(&killed.path()).unwrap(), killed.latest_within(number_at(cut)).unwrap());
        assert_eq!(
            (opened.game.journal(), opened.game.world()),
            (expected.journal(), expected.world()),
            "{cut}"
        );
        assert_eq!(opened.warnings, [Warning::Torn], "{cut}");
        lengths_met.push(expected.steps_played());
    }
    lengths_met.dedup();
    assert_eq!(lengths_met.len(), killed.games.len());
}

#[test]
fn a_line_that_is_dropped_doubled_or_garbled_is_told_of_and_the_steps_before_it_are_used() {
    for is_closed in [false, true] {
        let killed = Killed::new();
        if is_closed {
            reopen(&killed.path());
        }
        fs::remove_file(backup_of(&killed.path())).unwrap();
        let text = fs::read_to_string(killed.path()).unwrap();
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        for number in killed.games[0].steps_played() + 1..=killed.last().steps_played() {
            let at =
                lines.iter().position(|line| line.starts_with(&format!("{{\"step\":{number},"))).unwrap();
            let line = lines[at];
            for (instead, sound) in
                [(&[][..], number - 1), (&[line, line], number), (&["\0\0\0\n"], number - 1)]
            {
                fs::write(killed.path(), [&lines[..at], instead, &lines[at + 1..]].concat().concat())
                    .unwrap();
                let (opened, expected) =
                    (read(&killed.path()).unwrap(), killed.latest_within(sound).unwrap());
                assert_eq!(opened.game.journal(), expected.journal(), "{number} {instead:?}");
                assert_eq!(verify(&opened.game), Ok(()));
                let [Warning::Shortened { steps, .. }] = opened.warnings[..] else {
                    panic!("{:?}", opened.warnings)
                };
                assert_eq!(steps, expected.steps_played());
                assert_eq!(load(killed.path()).unwrap_err().kind(), StoreErrorKind::Damaged);
            }
        }
    }
}

#[test]
fn a_move_that_breaks_an_invariant_costs_none_before_it_and_the_file_is_kept() {
    let killed = Killed::without_backup();
    let text =
        fs::read_to_string(killed.path()).unwrap().replace(r#""amount":"1.00""#, r#""amount":"-99999.00""#);
    fs::write(killed.path(), &text).unwrap();
    let [Warning::Shortened { .. }, Warning::DamageKept(kept)] = &reopen(&killed.path())[..] else {
        panic!()
    };
    assert_eq!(fs::read_to_string(kept).unwrap(), text);
    assert_eq!(load(killed.path()).unwrap().journal(), killed.games[1].journal());
}

#[test]
fn a_damaged_save_loses_nothing_since_its_backup_has_every_move_too() {
    for damage in [|_: &str| "{".to_owned(), |text: &str| text.replace("give_cash", "g\0")] {
        let killed = Killed::new();
        fs::write(killed.path(), damage(&fs::read_to_string(killed.path()).unwrap())).unwrap();
        assert!(matches!(reopen(&killed.path())[..], [Warning::FromBackup(_), Warning::DamageKept(_)]));
        assert_eq!(load(killed.path()).unwrap().journal(), killed.last().journal());
    }
}

#[test]
fn a_backup_that_is_broken_too_says_where_the_game_ends() {
    for is_emptied in [false, true] {
        let killed = Killed::new();
        let broken = fs::read_to_string(killed.path()).unwrap().replace("give_cash", "g");
        fs::write(backup_of(&killed.path()), &broken).unwrap();
        fs::write(killed.path(), if is_emptied { "" } else { &broken }).unwrap();
        let warnings = read(&killed.path()).unwrap().warnings;
        let Some(&Warning::Shortened { steps, .. }) = warnings.last() else { panic!("{warnings:?}") };
        assert_eq!((steps, warnings.len()), (killed.games[1].steps_played(), 1 + usize::from(is_emptied)));
        assert_eq!(load(killed.path()).unwrap_err().kind(), StoreErrorKind::Damaged);
    }
}

#[test]
fn space_that_an_editor_left_around_any_line_does_no_harm() {
    let killed = Killed::new();
    reopen(&killed.path());
    let text = fs::read_to_string(killed.path()).unwrap();
    for (end, _) in text.match_indices('\n') {
        for spaced in [" \n", "\n ", "\n\n"].map(|space| [&text[..end], space, &text[end + 1..]].concat()) {
            for copy in [killed.path(), backup_of(&killed.path())] {
                fs::write(copy, &spaced).unwrap();
            }
            let mut sitting = Sitting::open(&killed.path());
            sitting.play(|game| game.play(&Command::WAIT_A_TICK).unwrap());
            sitting.writer.close().unwrap();
            let opened = read(&killed.path()).unwrap();
            assert_eq!(
                (opened.game.journal(), opened.warnings),
                (sitting.game.journal(), vec![]),
                "at {end}"
            );
        }
    }
}

#[test]
fn a_backup_that_cannot_be_understood_is_kept_aside() {
    for content in ["{", r#"{"format":99}"#] {
        let killed = Killed::new();
        fs::write(backup_of(&killed.path()), content).unwrap();
        let kept = &Sitting::open(&killed.path()).writer.take_kept_aside()[0];
        assert_eq!(fs::read_to_string(kept).unwrap(), content);
    }
}

#[test]
fn a_backup_that_is_replaced_during_play_is_kept_aside() {
    let killed = Killed::new();
    let mut sitting = Sitting::open(&killed.path());
    fs::write(backup_of(&killed.path()), "from another machine").unwrap();
    sitting.play(|game| game.play(&Command::WAIT_A_TICK).unwrap());
    assert_eq!(fs::read_to_string(&sitting.writer.take_kept_aside()[0]).unwrap(), "from another machine");
}

#[cfg(unix)]
#[test]
fn a_copy_that_was_made_as_a_hard_link_stays_as_it_was() {
    let killed = Killed::new();
    let (mut sitting, link) = (Sitting::open(&killed.path()), killed.folder.path().join("link.json"));
    fs::hard_link(killed.path(), &link).unwrap();
    sitting.play(|game| game.play(&Command::WAIT_A_TICK).unwrap());
    assert_eq!(load(link).unwrap().journal(), killed.last().journal());
    assert_eq!(load(killed.path()).unwrap().journal(), sitting.game.journal());
}

#[test]
fn no_damage_to_the_newest_steps_can_panic() {
    let killed = Killed::new();
    assert!(survives_damage(&fs::read(killed.path()).unwrap(), 600, usize::MAX) > 200);
}
