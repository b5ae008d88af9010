//! The title's menus, Help, key bindings, and saving.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use strum::VariantArray;

use super::*;
use crate::domain::rules::Difficulty;
use crate::game::labels::Unranked;
use crate::session::{Launch, Session};
use crate::store;
use crate::store::fame::{Entry, Fame};
use crate::store::settings::ThemeName;
use crate::tui::app::App;
use crate::tui::ui::Ui;

#[test]
fn a_new_game_takes_a_name_rivals_a_length_and_a_seed() {
    let mut driver = Driver::title();
    driver.keys("▸classic enter ↓ enter Quique enter ↓ → ↓ → ↓ enter lemon enter ↓ ↓ ↓ ↓ ↓ enter");
    let (game, rules) = (driver.game(), driver.view().rules());
    assert_eq!((driver.me().name.as_str(), game.seed().as_str()), ("Quique", "lemon"));
    assert_eq!((rules.rivals.difficulty, rules.season.days), (Difficulty::Hard, 3));
    assert_eq!(game.labels.unranked, [Unranked::Modded, Unranked::ChosenSeed].into());
    let stored = Settings::load(driver.keys("q").home()).unwrap();
    assert_eq!((stored.name, stored.difficulty), ("Quique".parse().ok(), Difficulty::Hard));
}

#[test]
fn the_daily_is_the_same_for_everyone_and_ranked_only_at_the_first_try() {
    let (mut one, mut another) = (Driver::title(), Driver::title());
    let first = one.keys("▸daily enter ↓ enter").game().clone();
    assert!(first.world() == another.keys("▸daily enter ↓ enter").game().world());
    assert!(first.labels.unranked.is_empty() && first.labels.daily == Some(today()));
    let again = one.keys("T ▸daily enter ↓ enter").game();
    assert_eq!((again.seed(), &again.labels.unranked), (first.seed(), &[Unranked::RepeatedDaily].into()));
}

#[test]
fn the_hall_of_fame_ranks_by_worth_or_skill_and_keeps_each_kind_apart() {
    let mut driver = Driver::title();
    let record = |name: &str, difficulty, worth, skill, unranked: Option<Unranked>| {
        let (name, worth, skill) = (name.parse().unwrap(), Money::whole(worth), Money::whole(skill));
        let unranked = unranked.into_iter().collect();
        let seed = worth.0.cast_unsigned().into();
        let entry =
            Entry { name, difficulty, seed, worth, skill, unranked, ..Entry::of(&new_game(), today()) };
        Fame::record(driver.home(), entry).unwrap();
    };
    (0..)
        .zip(Unranked::VARIANTS)
        .for_each(|(worth, &why)| record("Apart", Difficulty::Normal, worth, 0, Some(why)));
    record("Tough", Difficulty::Hard, 1, 1, None);
    record("Skilled", Difficulty::Normal, 20_000, 9_000, None);
    record("Wealthy", Difficulty::Normal, 30_000, 1_000, None);

    driver.keys("↑ ↑ ↑ enter").shows("Wealthy $30,000 Skilled $20,000");
    assert!(!driver.has("Apart") && !driver.has("Tough"));
    driver.keys("tab").shows("Skilled +$9,000 Wealthy +$1,000").says("luck-note");
    assert!(driver.keys("→").has("Tough") && !driver.keys("→ →").has("Wealthy"));
    Unranked::VARIANTS.iter().for_each(|&why| _ = driver.shows(&driver.text().say_of("unranked", why)));
}

#[test]
fn a_damaged_or_newer_hall_of_fame_is_told_of_and_blocks_nothing() {
    for (content, problem) in [("{", "damaged"), (r#"{"format":99}"#, "newer")] {
        let mut driver = Driver::title();
        fs::write(driver.home().fame_file(), content).unwrap();
        driver.keys("↑ ↑ ↑ enter").shows(problem);
        assert!(driver.keys("esc ▸daily enter ↓ enter").has_shortcut("fight"));
    }
}

#[test]
fn help_gives_the_keys_and_this_games_own_numbers() {
    let rules = "season.days = 11\nworkshop.repair_per_point = 37\nmarket.fee = 0.07\nfight.max_wear = 13";
    let mut driver = Driver::playing(game_under(rules));
    driver.keys("4 ?").shows("Help").shows("g send");
    for figure in ["day 11", "13", "$37", "7%"] {
        assert!(driver.keys("→").has(figure), "{}", driver.screen());
    }
    assert!(driver.keys("?").has_shortcut("tip"));
}

#[test]
fn a_rebound_key_acts_shows_in_the_footer_and_beats_a_default() {
    let mut driver = with_keys("wait = ['b', 'ctrl-t', 'f5']");
    assert!(driver.has("b wait"));
    assert_eq!(driver.keys("w").moves().len(), 0);
    driver
        .keys("b")
        .press(KeyEvent { control: true, ..KeyCode::Char('t').into() })
        .press(KeyCode::F(5).into());
    assert_eq!(driver.view().tick().0, 3);
    driver.keys("?").shows("b ctrl-t F5 wait");
}

#[test]
fn a_binding_that_means_nothing_is_named_and_ignored() {
    for (bindings, word) in [("wiat = 'x'", "wiat"), ("wait = 'hyper-x'", "hyper-x")] {
        let mut driver = with_keys(bindings);
        driver.shows(word);
        assert_eq!(driver.keys("w").view().tick().0, 1);
    }
}

#[test]
fn settings_hold_at_once_and_are_stored_on_leaving() {
    let mut driver = Driver::playing(new_game());
    let paper = driver.buffer[(0, 5)].bg;
    assert_ne!(driver.keys(", → ↓ →").buffer[(0, 5)].bg, paper);
    assert!(driver.keys("↓ ↓ → ↓ ↓ → esc").screen().is_ascii() && !driver.app.wants_mouse());
    driver.shows("10.000,00");
    let stored = Settings::load(driver.home()).unwrap();
    assert_eq!((stored.language, stored.theme), (Some(Language::Spanish), Some(ThemeName::Light)));
    assert!(stored.ascii && !stored.mouse);
}

#[test]
fn a_limit_that_is_no_amount_keeps_the_settings_open() {
    let mut driver = Driver::title();
    assert!(driver.keys("↑ ↑ enter ↑ ↑ ↑ enter 5% enter esc").says("limit-unreadable").has_shortcut("type"));
}

#[test]
fn saving_under_a_name_moves_on_to_it_and_never_overwrites() {
    let mut driver = Driver::playing(new_game());
    driver.keys("w S ../up enter").says("store-bad-slot-name");
    driver.keys("esc S mine enter w S game-1 enter").shows("game-1 exists");
    let home = driver.home().clone();
    assert!(exit_words(driver.app).ends_with("load mine"));
    let tick_of = |slot| store::load(home.slot_path(slot).unwrap()).unwrap().current_view().tick().0;
    assert_eq!((tick_of("game-1"), tick_of("mine")), (1, 2));
}

#[test]
fn a_failing_save_shows_a_warning_until_it_succeeds() {
    let mut driver = Driver::title();
    let (surroundings, (redraw, redraws)) = (driver.app.ui.surroundings.clone(), mpsc::channel());
    // A folder in the place of the draft fails every write, whoever runs the test.
    let obstacle = driver.folder.path().join("saves/.game-1.json.tmp");
    fs::create_dir_all(&obstacle).unwrap();
    let launch = Launch::Play(Session::begin(&surroundings, None, new_game()).unwrap().into());
    driver.app = App::new(
        Ui::new(surroundings, driver.app.ui.abilities, settings(), move || _ = redraw.send(())),
        launch,
    );
    let next_redraw = || redraws.recv_timeout(Duration::from_secs(60)).unwrap();

    next_redraw();
    driver.keys("w 4").says("save-failing");
    fs::remove_dir(&obstacle).unwrap();
    while driver.draw().has(&say!(crate::text::Text::english(), "save-failing")) {
        next_redraw();
    }
    assert_eq!(store::load(driver.home().slot_path("game-1").unwrap()).unwrap().current_view().tick().0, 1);
}

#[test]
fn the_title_says_what_classic_is_and_its_help_tells_the_two_modes_apart() {
    let mut driver = Driver::title();
    driver.keys("▸classic").shows("The original game, exactly: fights, the yard, six coins and tournaments.");
    driver.keys("? →").shows("Keys Career Classic CAREER The title is won in the ring");
    driver.keys("→").shows("SEASON");
}

#[test]
fn a_new_game_takes_house_rules_and_any_coin_can_be_delisted() {
    let usual = Rules::default();
    for (place, coin) in usual.coins.iter().enumerate() {
        let mut driver = Driver::title();
        driver.keys(&format!("n ↑ ↑ {} ↑ → ↑ → ↓ ↓ ↓ ↓ enter", "→ ".repeat(place + 1)));
        let rules = driver.view().rules();
        assert_eq!(rules.market.volatility, usual.market.volatility + usual.market.volatility);
        assert_eq!(rules.market.wallet, crate::domain::rules::WalletMode::Device);
        assert!(rules.coin(coin.symbol).is_none() && rules.coins.len() == usual.coins.len() - 1);
        assert_eq!(driver.game().labels.unranked, [Unranked::Modded].into());
    }
    assert!(Driver::title().keys("n enter").game().labels.unranked.is_empty());
}

#[test]
fn a_new_game_takes_a_rules_file_and_says_what_is_wrong_with_one() {
    let folder = tempfile::tempdir().unwrap();
    let start = |name: &str, content: Option<&str>| {
        let (mut driver, path) = (Driver::title(), folder.path().join(name));
        content.inspect(|content| std::fs::write(&path, content).unwrap());
        driver
            .keys("n ↑ enter")
            .at_leisure(vec![Sent::Paste(format!("'{}'", path.display()))])
            .keys("enter ↓ enter");
        driver
    };
    assert_eq!(start("rich.toml", Some("start.cash = 123")).game().cash(), Money::whole(123));
    start("gone.toml", None).shows("is not a file");
    start("bad.toml", Some("\nstart.csh = 1")).shows("line 2");
    start("career.toml", Some("[career]")).shows("holds a Career's rules");
}
