//! Looking around the map, taking a stop, and the walk that follows.

use ratatui::layout::Position;

use super::*;
use crate::session::career::town::Hint;
use crate::store::settings::{Lesson, ThemeName};

fn visit(stop: u32) -> Command {
    Command::Visit { stop: StopId(stop) }
}

/// Where some words begin, the first time that they show.
#[track_caller]
fn find(driver: &Driver, words: &str) -> Position {
    let screen = driver.screen();
    let found =
        screen.lines().zip(0..).find_map(|(line, y)| Some((line[..line.find(words)?].chars().count(), y)));
    found.map(|(x, y)| Position::new(x as u16, y)).unwrap_or_else(|| panic!("no {words:?} on:\n{screen}"))
}

#[test]
fn the_map_shows_every_stop_with_its_stock_and_what_is_always_in_sight() {
    let mut driver = first_morning();
    for (width, height) in [(80, 24), (100, 30), (140, 40)] {
        driver
            .resize(width, height)
            .shows("$4,000 Day 1 of 3 power cap 36 Tonight:")
            .shows("High Street ×1.25");
        for card in (1..=9).map(|stop| driver.card(stop)) {
            let lines = card.stock.iter().map(|line| &line.short).chain([&card.name]);
            lines.for_each(|line| assert!(driver.has(line), "no {line:?} on:\n{}", driver.screen()));
        }
        for robot in &driver.me().robots {
            driver.shows(&format!("{} 30.0 100%", robot.name));
        }
    }
}

#[test]
fn a_stop_is_taken_by_enter_by_its_column_or_by_a_click() {
    assert_eq!(first_morning().keys("enter").walked(), [visit(1)]);
    assert_eq!(first_morning().keys("→ → → enter").walked(), [visit(3)]);
    for (stop, action) in (1..).zip(Action::STOPS) {
        assert_eq!(first_morning().keys(&format!("↓ {stop}")).walked(), [visit(stop)]);
        assert_eq!(first_morning().click(Input::Act(action)).walked(), [visit(stop)]);
    }
    let (mut driver, sign) = (first_morning(), Input::Pick(Zone::List, 2));
    assert_eq!(driver.click(sign).walked(), [], "a click on a sign only looks");
    assert_eq!(driver.click(sign).walked(), [visit(2)]);
}

#[test]
fn the_cursor_looks_at_later_rows_and_marks_where_they_lead_but_cannot_take_them() {
    let mut driver = first_morning();
    let arrows = |driver: &mut Driver| driver.screen().matches('▼').count();
    assert_eq!(["↓", "→", "→", "↓"].map(|key| arrows(driver.keys(key))), [2, 3, 2, 0]);
    let card = driver.card(9);
    assert!(driver.has(&format!("▸{}", card.name)));
    driver.keys("i").shows(&card.name).shows(&card.keeper.face).shows(&card.details[0].heading);
    assert_eq!(driver.keys("esc enter").walked(), []);
}

#[test]
fn the_far_side_is_out_of_reach_and_says_so_without_colour() {
    let colourless = Settings { theme: Some(ThemeName::None), ..settings() };
    let mut driver = Driver::with(colourless, Some(morning(short_career(&[]))));
    driver.keys("1 esc");
    for (mark, stop) in [('✓', 1), ('×', 2), ('×', 3), ('▸', 4), (' ', 5), ('×', 6), (' ', 9)] {
        assert!(driver.has(&format!("{mark}{}", driver.card(stop).name)), "{stop}:\n{}", driver.screen());
    }
    assert!(driver.has("[1]") && driver.has("[2]") && !driver.has("[3]"));
    assert_eq!(driver.keys("3").walked(), [visit(1), Command::Leave {}]);
}

#[test]
fn a_row_is_passed_only_after_a_question() {
    let mut driver = first_morning();
    assert_eq!(driver.keys("w w enter").row(), 1);
    assert_eq!(driver.keys("esc W").row(), 1);
    assert_eq!(driver.keys("w y").row(), 2);
}

#[test]
fn tonights_rival_walks_to_its_stop_and_any_key_skips_that_and_does_no_more() {
    let moving = || Driver::with(Settings { motion: true, ..settings() }, Some(morning(short_career(&[]))));
    let (mut watched, mut still) = (moving(), first_morning());
    let place_of_you = |driver: &Driver| find(driver, " You");
    let start = place_of_you(&watched);
    assert!(watched.keys("3 esc").has_shortcut("skip-scene"));
    let mut way = vec![place_of_you(&watched)];
    while watched.has_shortcut("skip-scene") {
        way.push(place_of_you(watched.next_frame()));
    }
    way.dedup();
    assert!(way[0] == start && way.len() > 10 && way.is_sorted_by_key(|place| place.y), "{way:?}");

    assert!(!still.keys("3 esc").has_shortcut("skip-scene"));
    assert_eq!(watched.screen(), still.screen());
    for key in ["enter", "2", "x", "esc"] {
        assert_eq!(moving().keys("3 esc").keys(key).screen(), still.screen(), "{key}");
    }

    let view = still.view();
    let theirs = view.town().unwrap().path_of(view.opponent().unwrap()).next().unwrap();
    let marker = find(&still, "(☻)");
    assert_eq!((marker.y, u32::from(marker.x) / 27 + 1), (way[way.len() - 1].y, theirs.column()));
}

#[test]
fn a_held_or_mashed_key_takes_one_stop_and_nothing_in_it() {
    for key in [KeyCode::Enter, KeyCode::Char('1')].map(KeyEvent::from) {
        let at_a_scene = || Driver::playing(before(StopKind::Scene, &short_career(&[])));
        let mut held = at_a_scene();
        held.after(2000, vec![Sent::Key(key)]).keep_holding(key, 400, 30, 40);
        let mut mashed = at_a_scene();
        mashed.pause(2000);
        (0..12).for_each(|_| _ = mashed.after(70, vec![Sent::Key(key)]));
        assert_eq!([held.walked(), mashed.pause(200).walked()], [[visit(1)], [visit(1)]]);
    }
}

#[test]
fn a_quick_second_enter_is_taken() {
    let mut driver = Driver::playing(before(StopKind::Workshop, &short_career(&[])));
    driver.pause(2000);
    (0..2).for_each(|_| _ = driver.after(150, vec![Sent::Key(KeyCode::Enter.into())]));
    assert!(matches!(driver.pause(200).walked()[..], [Command::Visit { .. }, Command::BuildUp { .. }]));
}

#[test]
fn an_enter_soon_after_the_walk_is_taken() {
    let mut driver = Driver::with(Settings { motion: true, ..settings() }, Some(morning(short_career(&[]))));
    driver.keys("3 esc");
    while driver.has_shortcut("skip-scene") {
        driver.next_frame();
    }
    driver.after(250, vec![Sent::Key(KeyCode::Enter.into())]);
    assert_eq!(driver.pause(200).walked().last(), Some(&visit(6)));
}

#[test]
fn the_cursor_starts_straight_ahead() {
    for column in 1..=3 {
        let walked = first_morning().keys(&format!("{column} esc enter")).walked();
        assert_eq!(walked.last(), Some(&visit(column + 3)));
    }
}

#[test]
fn a_tournaments_preview_ends_with_a_whole_sentence() {
    let driver = Driver::playing(before(StopKind::Tournament, &short_career(&[])));
    driver.shows("Entry $100. Attempts left: each.");
}

#[test]
fn the_first_day_teaches_one_idea_at_a_time_and_only_to_a_newcomer() {
    let lessons = |driver: &Driver| {
        let screen = driver.screen();
        Vec::from_iter(screen.lines().filter_map(|line| Some(line.strip_prefix(" → ")?.to_owned())))
    };
    let teaches = |driver: &Driver, hint: Hint| assert_eq!(lessons(driver), [hint.words(driver.text())]);
    let mut driver = first_morning();
    teaches(&driver, Hint::Walking);
    let kind = driver.card(1).kind;
    teaches(driver.keys("1"), Hint::Kind(kind));
    teaches(driver.keys("esc →"), Hint::HighStreet);
    let kind = driver.card(4).kind;
    teaches(driver.keys("←"), Hint::Kind(kind));

    for settings in
        [Settings { hints: false, ..settings() }, Settings { learned: [Lesson::Town].into(), ..settings() }]
    {
        assert_eq!(lessons(&Driver::with(settings, Some(morning(short_career(&[]))))), [""; 0]);
    }
}

#[test]
fn one_key_shows_both_stables_and_another_the_table_and_each_goes_back() {
    let mut driver = first_morning();
    let (map, view) = (driver.screen(), driver.view());
    let names =
        |player| Vec::from_iter(view.player(player).unwrap().robots.iter().map(|one| one.name.to_string()));
    let robots = [names(view.me().id), names(view.opponent().unwrap())].concat();
    driver.keys("t").shows("Your robots Tonight:").shows("Locker, 2 of");
    assert!(robots.iter().all(|name| driver.has(name)), "{}", driver.screen());
    assert_eq!(driver.keys("t").screen(), map);
    assert_eq!(driver.keys("d").shows("Table Fixtures").screen(), driver.keys("t d").screen());
    assert_eq!(driver.keys("esc").screen(), map);
    assert_eq!(
        driver.keys("t ↓ N Bolt enter").shows("Your robots Bolt").me().robots[1].name.as_str(),
        "Bolt"
    );

    let counter = driver.keys("esc 1").screen();
    assert!(driver.keys("m").has("High Street") && !driver.has_shortcut("go-in"));
    assert_eq!(driver.keys("esc").screen(), counter);
}

#[test]
fn a_replay_shows_the_map_with_the_path_so_far() {
    let mut driver = first_morning();
    let (first, second) = (driver.card(3).name, driver.card(5).name);
    driver.keys("3 esc 2 esc v end").shows("High Street").shows(&format!("✓{first} ✓{second}"));
    driver.keys("← ←").shows(&format!("▸{second}")).shows(&format!("You go to {second}."));
    driver.keys("→").shows("You leave without doing anything.");
    assert_eq!(driver.place_of(Input::Act(Action::MiddleStop)), None);
    assert!(!driver.keys("home").has("✓"));
    assert_eq!(driver.keys("1 enter w esc").walked().len(), 4);
}

#[test]
fn a_replay_of_days_without_a_town_shows_the_table() {
    let old = crate::store::load(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/format-2-career.json")).unwrap();
    let mut driver = Driver::playing(old);
    driver.read_on().keys("v home →").shows("Day 1").shows("Table Fixtures");
    for key in "f f → → d → t 6 m ↓ end".split(' ') {
        assert!(driver.keys(key).has_shortcut("branch"));
    }
}

#[test]
fn a_binding_of_an_action_that_has_gone_is_passed_over_in_silence() {
    let mut driver = with_keys("mend = 'z'\nbuild-up = 'U'\nnews = 'x'");
    assert!(!driver.has("settings file"));
    assert!(driver.keys("x").has_shortcut("back"));
}
