use std::fs;

use tempfile::TempDir;

use super::*;
use crate::domain::units::Money;
use crate::store::StoreErrorKind;

impl Settings {
    /// The stored settings, which must hold no mistake.
    pub fn load(home: &Home) -> Result<Self, StoreError> {
        let (settings, mistakes) = Self::open(home)?;
        assert_eq!(mistakes, []);
        Ok(settings)
    }
}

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
        aids: false,
        learned: [Lesson::Fight, Lesson::Repair, Lesson::Bid, Lesson::Trade, Lesson::Tournament].into(),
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
        baseline: Baseline::default(),
    };
    let (home, folder) = home_with(include_str!("../../../saves/format-1-settings.toml"));
    assert_eq!(Settings::load(&home).unwrap(), expected);
    let unmade = Home::at(folder.path().join("not/yet/made"));
    assert_eq!(Settings::load(&unmade), Ok(Settings::default()));
    expected.save(&unmade).unwrap();
    assert_eq!(Settings::load(&unmade), Ok(expected));
}

fn stored(home: &Home) -> String {
    fs::read_to_string(home.settings_file()).unwrap()
}

/// One window's life: it opens the settings, changes them and stores them.
fn change(home: &Home, edit: impl FnOnce(&mut Settings)) -> Result<(), StoreError> {
    let (mut settings, _) = Settings::open(home)?;
    edit(&mut settings);
    settings.save(home)
}

#[test]
fn storing_changes_only_the_values_that_were_changed() {
    let written = "# mine\r\nmotion = true # too busy\r\ntheme = 'Light'\r\nfrom_the_future = 3\r\nmouse = 'maybe'\r\n\
        # careful\r\nlimits = { stake = 50, daily_loss = 70 } # promised\r\n\
        learned = [\r\n  'fight', # easy\r\n  'bid',\r\n]\r\n[keys]\r\nwait = 'z' # handy\r\n";
    let (home, _folder) = home_with(written);
    let changed = change(&home, |settings| {
        settings.motion = false;
        settings.limits.stake = Some(Money::whole(20));
        settings.learned.insert(Lesson::Trade);
    });
    assert_eq!(changed, Ok(()));
    let expected = written.replace("true", "false").replace("50", "\"20.00\"");
    assert_eq!(stored(&home).replace(" \"trade\",", ""), expected);
    assert!(stored(&home).contains("trade"));
}

#[test]
fn a_key_that_is_unset_leaves_its_comments() {
    let (home, _folder) = home_with("[limits]\n# careful\nstake = 50 # promised\n");
    change(&home, |settings| settings.limits.stake = None).unwrap();
    assert_eq!(stored(&home), "[limits]\n# careful\n# promised\n");
}

#[test]
fn a_file_that_already_says_the_same_is_left_alone() {
    let (home, _folder) = home_with("motion=false");
    Settings { motion: false, ..Settings::default() }.save(&home).unwrap();
    assert_eq!(stored(&home), "motion=false");
}

#[test]
fn case_is_ignored_in_a_choice_and_kept_in_a_name() {
    let (home, _folder) =
        home_with(b"theme = 'Dark'\nlanguage = 'ES'\nlearned = ['Fight']\nname = 'To\xf1O' # a\xf1o");
    let settings = Settings::load(&home).unwrap();
    assert_eq!((settings.theme, settings.language), (Some(ThemeName::Dark), Some(Language::Spanish)));
    assert_eq!((settings.name, settings.learned), ("ToñO".parse().ok(), [Lesson::Fight].into()));
}

#[test]
fn a_mistake_costs_only_its_own_key_and_is_named_with_its_line() {
    let unknown = |key: &str, nearest: Option<&str>| MistakeKind::UnknownKey {
        key: key.into(),
        nearest: nearest.map(String::from),
    };
    let bad = |key: &str, examples: &str| MistakeKind::BadValue {
        key: key.into(),
        examples: examples.split(' ').map(String::from).collect(),
    };
    for (line, kind) in [
        ("limits.daily-loss = 100", unknown("limits.daily-loss", Some("limits.daily_loss"))),
        ("daily_loss = 100", unknown("daily_loss", Some("limits.daily_loss"))),
        ("zzz = 1", unknown("zzz", None)),
        ("theme = 'purple'", bad("theme", r#""dark" "light" "colour-blind" "none""#)),
        ("mouse = 'no'", bad("mouse", "true")),
        ("limits.daily_loss = -5", bad("limits.daily_loss", "\"500.00\"")),
        ("play_time.minutes = 1.5", bad("play_time.minutes", "0")),
        ("play_time = [3]", bad("play_time", "[play_time]")),
        ("keys.wait = 3", bad("keys.wait", "\"x\"")),
        ("theme = dark", MistakeKind::NotToml),
        ("name = \"\"\"Ada", MistakeKind::NotToml),
        ("learned = ['fight',", MistakeKind::NotToml),
        ("ascii = false", MistakeKind::NotToml),
    ] {
        let (home, _folder) = home_with(format!("ascii = true\n{line}\nlimits.stake = 50\n"));
        let limits = Caps { stake: Some(Money::whole(50)), ..Caps::default() };
        let expected = Settings { ascii: true, limits, ..Settings::default() };
        assert_eq!(Settings::open(&home), Ok((expected, vec![Mistake { line: 2, kind }])), "{line}");
    }
}

#[test]
fn a_file_that_is_not_toml_is_never_overwritten() {
    for bad in [&b"ascii = true\n[["[..], b"ascii = true\n\xff\0"] {
        let (home, _folder) = home_with(bad);
        let error = Settings { mouse: false, ..Settings::default() }.save(&home).unwrap_err();
        assert_eq!((error.kind(), error.line()), (StoreErrorKind::Damaged, Some(2)));
        assert_eq!(fs::read(home.settings_file()).unwrap(), bad);
    }
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_mode_and_a_read_only_one_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;
    for (mode, trouble, text) in [
        (0o644, None, "mouse = false\n"),
        (0o640, None, "mouse = false\n"),
        (0o444, Some(StoreErrorKind::ReadOnly), "mouse = true\n"),
    ] {
        let (home, _folder) = home_with("mouse = true\n");
        fs::set_permissions(home.settings_file(), PermissionsExt::from_mode(mode)).unwrap();
        assert_eq!(change(&home, |settings| settings.mouse = false).err().map(|error| error.kind()), trouble);
        assert_eq!(fs::metadata(home.settings_file()).unwrap().permissions().mode() & 0o777, mode);
        assert_eq!(stored(&home), text);
    }
}

#[cfg(unix)]
#[test]
fn links_of_every_kind_stay_links() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [target, hard_link] = ["not-yet-made.toml", "hard.toml"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("not-yet-made.toml", home.settings_file()).unwrap();
    change(&home, |settings| settings.mouse = false).unwrap();
    fs::hard_link(target, &hard_link).unwrap();
    change(&home, |settings| settings.mouse = true).unwrap();
    assert!(home.settings_file().is_symlink());
    assert_eq!(fs::read_to_string(hard_link).unwrap(), "mouse = true\n");
}

#[test]
fn two_windows_add_up_their_play_time_and_their_lessons() {
    let (home, _folder) = home_with("[play_time]\nminutes = 60\ndate = '2031-04-08'\nseconds_played = 999");
    let mut windows = [Settings::load(&home).unwrap(), Settings::load(&home).unwrap()];
    for (window, (cap, lesson)) in windows.iter_mut().zip([(30, Lesson::Bid), (45, Lesson::Trade)]) {
        window.play_time =
            PlayTime { date: "2031-04-09".into(), minutes_today: cap, seconds_played: 0, ..window.play_time };
        window.learned.insert(lesson);
    }
    for _ in 0..3 {
        for window in &mut windows {
            window.play_time.seconds_played += 60;
            window.save(&home).unwrap();
        }
    }
    windows[0].take_up_limits(&home);
    windows[0].save(&home).unwrap();
    let stored = Settings::load(&home).unwrap();
    assert_eq!((stored.play_time.seconds_played, stored.play_time.minutes_today), (360, 30));
    assert_eq!(stored.play_time, windows[0].play_time);
    assert_eq!(stored.learned, [Lesson::Bid, Lesson::Trade].into());
}

#[test]
fn a_limit_stays_in_force_while_an_edit_has_broken_it() {
    let (home, _folder) = home_with("limits.stake = 50");
    let mut settings = Settings::load(&home).unwrap();
    for (edited, stake) in
        [("limits.stake = 'lots'", 50), ("limits.stake = ", 50), ("", 50), ("limits.stake = 20", 20)]
    {
        fs::write(home.settings_file(), edited).unwrap();
        settings.take_up_limits(&home);
        assert_eq!(settings.limits.stake, Some(Money::whole(stake)), "{edited}");
    }
}
