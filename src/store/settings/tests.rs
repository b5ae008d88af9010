use std::fs;

use strum::VariantArray;
use tempfile::TempDir;

use super::*;
use crate::domain::units::Money;

fn home_with(settings: impl AsRef<[u8]>) -> (Home, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::write(home.settings_file(), settings).unwrap();
    (home, folder)
}

#[test]
fn the_frozen_settings_open_whole_and_survive_being_stored_afresh() {
    let keys =
        [("wait", KeyNames::One("z".into())), ("quit", KeyNames::Several(vec!["Q".into(), "ctrl-x".into()]))];
    let expected = Settings {
        name: "Ada".parse().ok(),
        difficulty: Difficulty::Hard,
        language: Some(Language::Spanish),
        theme: Some(ThemeName::ColourBlind),
        sixteen_colours: Some(true),
        ascii: true,
        motion: false,
        mouse: false,
        hints: false,
        learned: Lesson::VARIANTS.iter().copied().collect(),
        limits: Caps {
            stake: Some(Money(50_000)),
            daily_loss: Some(Money(200_000)),
            daily_coins: Some(Money(150_050)),
        },
        play_time: PlayTime {
            minutes: 90,
            break_every_minutes: 20,
            date: "2031-04-09".into(),
            minutes_today: 45,
            seconds_played: 1234,
        },
        keys: keys.map(|(action, names)| (action.to_owned(), names)).into(),
    };
    let (home, folder) = home_with(include_str!("../../../saves/format-1-settings.toml"));
    assert_eq!(Settings::load(&home).unwrap(), expected);
    let unmade = Home::at(folder.path().join("not/yet/made"));
    assert_eq!(Settings::load(&unmade), Ok(Settings::default()));
    expected.save(&unmade).unwrap();
    assert_eq!(Settings::load(&unmade), Ok(expected));
}

#[test]
fn storing_keeps_comments_and_unknown_keys_and_drops_what_was_unset() {
    let kept = ["# mine", "# too busy", "from_the_future = 3", "# careful", "# handy"];
    let (home, _folder) = home_with(
        "\u{feff}# mine\r\nmotion = true # too busy\r\ntheme = 'light'\r\nfrom_the_future = 3\r\n\
         # careful\r\n[limits]\r\nstake = 50\r\n[keys]\r\nwait = 'z' # handy\r\n",
    );
    let changed =
        Settings { motion: false, theme: None, limits: Caps::default(), ..Settings::load(&home).unwrap() };
    changed.save(&home).unwrap();
    let text = fs::read_to_string(home.settings_file()).unwrap();
    assert!(kept.iter().all(|part| text.contains(part)), "{text}");
    assert_eq!(Settings::load(&home), Ok(changed));
}

#[test]
fn a_file_that_already_says_the_same_is_left_alone() {
    let (home, _folder) = home_with("motion=true");
    Settings::default().save(&home).unwrap();
    assert_eq!(fs::read_to_string(home.settings_file()).unwrap(), "motion=true");
}

#[test]
fn a_bad_file_is_blamed_by_line_and_kept_aside_when_replaced() {
    for bad in [&b"ascii = true\ntheme = \"\\u001b[2J\""[..], b"ascii = true\n[[", b"ascii = true\n\xff\xff"]
    {
        let (home, folder) = home_with(bad);
        let problem = Settings::load(&home).unwrap_err();
        assert!(problem.contains("settings.toml:2") || problem.contains("line 2"), "{problem}");
        assert!(!problem.contains(char::is_control), "{problem:?}");
        let changed = Settings { mouse: false, ..Settings::default() };
        changed.save(&home).unwrap();
        assert_eq!(Settings::load(&home), Ok(changed));
        assert_eq!(fs::read(folder.path().join("settings.toml.damaged-1")).unwrap(), bad);
    }
}
