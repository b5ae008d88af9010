//! A whole Career: starting one, going from season to season, and its end.

use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::ids::{Level, Tier};
use crate::domain::limits::Limit;
use crate::domain::rules::CAREER;
use crate::game::labels::Unranked;
use crate::game::tests::ladder::{arranged_career, finish_season};
use crate::store;
use crate::store::fame::{CareerEntry, Fame};
use crate::store::finds::{Find, Finds};

fn career_under(rules: &str, options: CareerOptions) -> Game {
    let rules = Rules::layered([CAREER, rules].map(|layer| layer.parse().unwrap())).unwrap();
    Game::career(7.into(), "Ada".parse().unwrap(), rules, options).unwrap()
}

fn at_the_end_of_season(count: u32, mut game: Game) -> Game {
    finish_season(&mut game);
    for _ in 1..count {
        game.play(&Command::Ready {}).unwrap();
        finish_season(&mut game);
    }
    game
}

/// By keys alone, up to its story.
fn play_the_season(driver: &mut Driver) {
    for _ in 0..100 {
        let keys = [
            ("to-the-winter", ""),
            ("what-next", ""),
            ("crew-plays", "c"),
            ("take-cash", "m"),
            ("ready", "g"),
            ("pass-the-row", "w"),
        ];
        match keys.into_iter().find(|(label, _)| driver.has_shortcut(label) && !driver.has_shortcut("cancel"))
        {
            Some((_, "")) => return,
            Some((_, key)) => driver.keys(key),
            None if driver.app.shortcuts().iter().any(|one| one.action == Action::Confirm) => {
                driver.keys("enter")
            }
            None => driver.keys("y"),
        };
    }
    panic!("the season did not end:\n{}", driver.screen());
}

#[test]
fn one_key_takes_a_newcomer_from_the_title_to_the_first_refit() {
    let mut driver = Driver::title();
    driver.shows("▸ Career Classic the original game, exactly");
    assert!(driver.keys("enter").has_shortcut("ready"));
    let seasons = driver.view().career().unwrap().ladder.seasons;
    driver
        .shows(&format!("Lightweight · season 1 of {seasons}"))
        .shows(&format!("{seasons} seasons to climb to Heavyweight"))
        .shows("the champion go up");
    assert!(driver.game().labels.unranked.is_empty());
    driver.keys("E").says("opening-stakes").shows("go up to Middleweight");
}

#[test]
fn a_later_career_offers_the_stables_a_name_and_a_seed() {
    let mut driver = Driver::title();
    driver.keys("enter T ▸career enter").shows("Win a Career at level 1 to open level 2");
    let career = Rules::built_in_career().career.as_deref().unwrap();
    let closed = career.closed_at_first().stables;
    driver.shows(&format!("Feats open {} more", closed.len()));
    for stable in career.ladder.stables.iter().filter(|stable| !closed.contains(&stable.id)) {
        driver
            .shows(stable.name.as_str())
            .shows(&driver.text().money_whole(stable.cash(Rules::built_in_career())));
        driver.shows("spinner flipper wedge");
        stable.gadgets.iter().for_each(|&id| _ = driver.shows(career.gadget(id).unwrap().name.as_str()));
        driver.keys("→");
    }
    driver.keys("→ ↓ → ↓ Quique ↓ lemon enter");
    let progress = driver.view().progress().unwrap();
    assert_eq!((progress.stable, progress.level), (career.ladder.stables[1].id, Level(1)));
    assert_eq!((driver.me().name.as_str(), driver.game().seed().as_str()), ("Quique", "lemon"));
    assert_eq!(driver.game().labels.unranked, [Unranked::ChosenSeed].into());
}

#[test]
fn a_win_opens_the_next_level_for_the_next_career() {
    let game = at_the_end_of_season(3, arranged_career(true));
    let mut driver = Driver::title();
    // The arranged Career is modded, so a fair copy of its entry opens the level.
    let entry = CareerEntry::of(&game, today()).unwrap();
    Fame::record(driver.home(), CareerEntry { seed: 1.into(), unranked: [].into(), ..entry }).unwrap();
    driver.keys("▸career enter").says("level-2").shows("to open level 3");
    assert_eq!(driver.keys("enter").view().progress().unwrap().level, Level(2));
}

#[test]
fn the_daily_career_is_one_season_and_leaves_classics_try_unused() {
    let mut driver = Driver::title();
    let offer = driver.keys("▸daily enter").screen();
    let progress = driver.keys("enter").view().progress().unwrap().clone();
    let twist = driver.view().career().unwrap().ladder.twist(progress.twist.unwrap()).unwrap();
    assert!(offer.contains(twist.name.as_str().split(' ').next().unwrap()), "{offer}");
    driver.shows(twist.name.as_str()).says("stakes-one-season");
    assert_eq!((progress.last_season.0, driver.game().labels.daily.clone()), (1, Some(today())));
    assert!(driver.keys("enter T ▸daily enter ↓ enter").game().labels.unranked.is_empty());
}

#[test]
fn the_daily_career_ends_with_its_one_season_and_a_result_that_names_the_day() {
    let mut driver = Driver::title();
    let first = driver.keys("▸daily enter enter enter").game().clone();
    let mut driver = Driver::playing(at_the_end_of_season(1, first));
    let verdict = say!(driver.text(), "finale-daily", won = false);
    driver.keys("enter").shows(&verdict);
    assert!(driver.game().is_over());
    let words = exit_words(driver.app);
    assert!(words.contains(&today().to_string()) && words.ends_with("robot-arena career --daily"), "{words}");
}

#[test]
fn a_higher_level_opens_with_every_handicap_below_it() {
    let driver = Driver::playing(career_under(
        "career.ladder.seasons = 5",
        CareerOptions { level: Some(Level(5)), ..Default::default() },
    ));
    driver.shows("Lightweight, season 1 of 5 twist At stake 2 to spare Level 5");
    (2..=5).for_each(|level| _ = driver.says(&format!("level-{level}")));
}

#[test]
fn three_seasons_are_played_by_keys_to_a_result_that_names_the_first_seed() {
    let mut driver = Driver::playing(arranged_career(true));
    for above in ["Mid", "Top"] {
        play_the_season(&mut driver);
        driver.shows(&format!("CHAMPION ⇑ up to {above}"));
        let verdict = format!("You go up to {above} Ada (champion) (finalist)");
        driver.keys("enter shift-tab").shows(&verdict);
        driver.keys("H esc").shows(&verdict);
        driver.keys("enter y").shows(&format!("{above}, season")).shows("twist");
        assert!(driver.keys("enter").has_shortcut("ready"));
    }
    play_the_season(&mut driver);
    driver.keys("enter").shows("You have won the Career Top title in season 3 no higher level");
    assert_eq!(verify(driver.game()), Ok(()));
    assert_eq!(
        exit_words(driver.app).lines().skip(1).collect::<Vec<_>>(),
        [
            "Low: WWW WW, champion, promoted",
            "Mid: WWW WW, champion, promoted",
            "Top: WWW WW, champion",
            "robot-arena career --seed 5 --level 1 --stable old-firm --rules FILE"
        ]
    );
}

#[test]
fn a_stable_that_stays_down_hears_when_it_has_no_season_to_spare_and_why_it_ends() {
    let mut driver = Driver::playing(at_the_end_of_season(2, arranged_career(false)));
    driver.keys("enter shift-tab").shows("You stay in Low Going up to Mid").says("winter-takes-nothing");
    driver.keys("g y").shows("season 3 of 5 no season to spare");
    play_the_season(driver.keys("enter"));
    driver.keys("enter").shows("The Career is over only 2 seasons left Low: LLL L, 4th");
}

#[test]
fn the_winter_takes_what_was_told() {
    let rules =
        "season.days = 1\nrivals.count = 1\nclock.ticks_per_day = 1\ntournaments = []\ncareer.power_cap = 60
        career.ladder.after_winter = '10%'";
    let game = at_the_end_of_season(1, career_under(rules, CareerOptions::default()));
    let retiring = game.current_view().winter().unwrap().retiring;
    let robots = &game.current_view().me().robots;
    let place = robots.iter().position(|robot| Some(robot.id) != retiring).unwrap();
    let robot = robots[place].clone();
    let mut driver = Driver::playing(game);
    // Both of two stables go up, to a cap of 120.
    let loss = robot.power - crate::Power::whole(12);
    driver.keys("enter shift-tab").shows("more than 12 power");
    driver.shows(&say!(driver.text(), "winter-loss", name = robot.name, points = loss));
    assert_eq!(driver.keys("enter y").me().robots[place].power, robot.power - loss);
}

#[test]
fn a_limit_holds_in_the_next_season_and_the_pause_is_saved_as_a_game_to_continue() {
    let mut settings = settings();
    *settings.limits.slot(Limit::Stake) = Some(Money::whole(40));
    let mut driver = Driver::with(settings, Some(at_the_end_of_season(1, arranged_career(true))));
    driver.keys("enter T").shows("▸ Continue");
    driver.keys("enter enter g y");
    assert_eq!(driver.me().caps.get(Limit::Stake), Some(Money::whole(40)));

    let home = driver.home().clone();
    assert!(exit_words(driver.app).ends_with("load game-1"));
    assert_eq!(store::load(home.slot_path("game-1").unwrap()).unwrap().season().0, 2);
}

#[test]
fn the_manual_follows_a_reversed_triangle_and_dry_tanks() {
    let rules = "career.reversed = true\ncareer.ring.boosts = 0\ncareer.ladder.seasons = 5";
    let mut driver = Driver::playing(career_under(rules, CareerOptions::default()));
    driver.keys("? → → →").shows("Lightweight, Middleweight, Heavyweight 5 seasons");
    driver.keys("→").shows("Flipper beats spinner, wedge beats flipper");
    driver.keys("→ → →").shows("starts with no boost");
}

#[test]
fn the_stables_and_the_top_divisions_opening_and_refit_are_not_clipped() {
    for language in [Language::English, Language::Spanish] {
        let settings = Settings { language: Some(language), ..settings() };
        let mut driver = Driver::with(settings.clone(), None);
        let won = CareerEntry::of(&at_the_end_of_season(3, arranged_career(true)), today()).unwrap();
        for level in 1..5 {
            let seed = u64::from(level).into();
            let entry = CareerEntry { seed, level: Level(level), unranked: [].into(), ..won.clone() };
            Fame::record(driver.home(), entry).unwrap();
        }
        let career = Rules::built_in_career().career.as_deref().unwrap();
        let mut finds = Finds::default();
        finds.extend(career.feats.iter().map(|feat| Find::Feat { id: feat.id, career: None }));
        finds.store(driver.home()).unwrap();
        driver.keys("▸career enter");
        for stable in &career.ladder.stables {
            driver.shows(&driver.text().stable_line(stable)).says("level-5");
            assert!(!driver.has("…"), "{}", driver.screen());
            driver.keys("→");
        }
        let options =
            CareerOptions { level: Some(Level(5)), only_division: Some(Tier(3)), ..CareerOptions::default() };
        let mut driver = Driver::with(settings, Some(career_under("", options)));
        driver.says("level-5");
        for keys in ["", "enter"] {
            assert!(!driver.keys(keys).has("…"), "{}", driver.screen());
        }
    }
}
