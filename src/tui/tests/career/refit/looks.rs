//! How the draft and the refit fit the screen.

use strum::VariantArray;

use super::*;

const SIZES: [(u16, u16); 3] = [(80, 24), (110, 30), (140, 40)];

fn built_in_with(more: &str) -> Game {
    let rules = Rules::layered([CAREER, more].map(|layer| layer.parse().unwrap())).unwrap();
    Game::new(7.into(), "Ada".parse().unwrap(), rules)
}

#[track_caller]
fn assert_whole(driver: &mut Driver) {
    for (width, height) in SIZES {
        let screen = driver.resize(width, height).screen();
        assert!(!screen.contains('…'), "{screen}");
    }
}

#[test]
fn the_lessons_and_the_questions_fit_in_either_language() {
    for &language in Language::VARIANTS {
        let game = built_in_with("start.robots = [30, 30, 30, 30]");
        let mut driver = Driver::with(Settings { language: Some(language), ..settings() }, Some(game));
        let lessons = ["enter", "enter", "tab", "tab", "tab"];
        for keys in lessons.into_iter().chain(["w ↓", "esc u ↓", "esc s ↓", "esc b", "esc g", "esc tab", "c"])
        {
            assert_whole(driver.keys(keys));
        }
    }
}

#[test]
fn the_first_nights_drafts_and_refits_fit_in_either_language() {
    let mut game = built_in_with("");
    let mut last = Decision::Refit;
    while game.current_view().day().0 <= 3 {
        let decision = game.current_view().decision();
        if decision != last && matches!(decision, Decision::Draft | Decision::Refit) {
            let mut driver = without_hints(game.clone());
            for &language in Language::VARIANTS {
                driver.app.ui.settings.language = Some(language);
                driver.app.ui.follow_settings();
                assert_cards_say_all(driver.resize(80, 24));
                for _page in 0..2 {
                    assert_whole(driver.keys("tab"));
                }
            }
        }
        last = decision;
        game.play_turn(Strategy::Rival).unwrap();
    }
}

#[track_caller]
fn assert_cards_say_all(driver: &Driver) {
    let career = driver.view().career().unwrap();
    for card in &driver.me().stable.draft {
        driver.shows(&driver.text().gadget_line(card.gadget, career));
    }
}

#[test]
fn cards_need_nothing_but_ascii() {
    let mut driver =
        Driver::with(Settings { ascii: true, hints: false, ..settings() }, Some(first_refit("", &[])));
    let screen = driver.keys("tab").screen();
    assert_eq!(screen.matches('?').count(), 1, "only Help's key may be a question mark:\n{screen}");
}

#[test]
fn four_robots_of_four_slots_fold_so_that_both_stables_stay_in_sight() {
    let mut driver =
        without_hints(first_refit("start.robots = [30, 30, 30, 30]\ncareer.slots = 4", &["anvil"]));
    let view = driver.view();
    let theirs = view.bench_of(view.opponent().unwrap()).unwrap().robots;
    let names: Vec<String> =
        view.me().robots.iter().chain(&theirs).map(|robot| driver.text().name(&robot.name)).collect();
    for keys in ["", "↑"] {
        driver.keys(keys);
        assert!(names.iter().all(|name| driver.has(name)) && !driver.has("↓"), "{}", driver.screen());
    }
    assert!(chosen_row(&driver).contains(&names[3]));
}

#[test]
fn a_stable_too_long_for_the_screen_scrolls_to_every_slot() {
    let rules = "start.robots = [30, 30, 30, 30, 30, 30, 30]\ncareer.garage = 7\ncareer.slots = 4";
    let mut driver = without_hints(first_refit(rules, &["anvil"]));
    let last = driver.text().name(&driver.me().robots[6].name);
    assert!(driver.has("↓"));
    driver.keys("↑").shows(&last).shows("Locker");
    assert!(chosen_row(&driver).contains(&last));
}
