//! How the draft and the refit fit the screen.

use strum::VariantArray;

use super::*;
use crate::domain::rules::Rarity;
use crate::session::career::builds::Prospect;
use crate::text::Text;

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
        let mut game = built_in_with("start.robots = [30, 30, 30, 30]");
        for _refit in 0..3 {
            let mut driver = arriving(Settings { language: Some(language), ..settings() }, game.clone());
            for keys in ["", "s ↓", "esc b", "esc enter", "enter", "d", "enter enter d d"] {
                assert_whole(driver.keys(keys));
            }
            game = moved_on(game, Decision::Refit);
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
                assert_whole(&mut driver);
            }
        }
        last = decision;
        game.play_turn(Strategy::Rival).unwrap();
    }
}

#[test]
fn the_longest_lines_are_whole_on_four_cards_and_in_the_refit() {
    for &language in Language::VARIANTS {
        let game = built_in_with("rivals.count = 1\ncareer.finds.at_the_start = 0\ncareer.draft.cards = 4");
        let (mut rules, text) = (Rules::clone(game.rules()), Text::new(language));
        let career = rules.career.as_mut().unwrap();
        let line = |id| text.gadget_line(OwnedGadget::new(id), career);
        let mut lines = Vec::from_iter(career.gadgets.iter().map(|gadget| (line(gadget.id), gadget.id)));
        lines.sort_by_key(|(line, _)| std::cmp::Reverse(line.chars().count()));
        let settings = Settings { language: Some(language), hints: false, ..settings() };
        let spare = lines[0].1.to_string();
        arriving(settings.clone(), given(game, &[&spare])).shows(&lines[0].0.replace('-', "- "));

        lines.retain(|(_, id)| career.gadget(*id).unwrap().rarity != Rarity::Legend);
        for gadget in career.gadgets.iter_mut().filter(|one| lines[..4].iter().all(|(_, id)| *id != one.id)) {
            gadget.rarity = Rarity::Legend;
        }
        let game = moved_on(Game::new(7.into(), "Ada".parse().unwrap(), rules), Decision::Draft);
        let driver = arriving(settings, game);
        assert_eq!(driver.me().stable.draft.len(), 4);
        assert_cards_say_all(&driver);
    }
}

#[track_caller]
fn assert_cards_say_all(driver: &Driver) {
    let career = driver.view().career().unwrap();
    for card in &driver.me().stable.draft {
        let held = Prospect::of_offered(card.gadget, &driver.view()).gadget;
        driver.shows(&driver.text().gadget_line(held, career).replace('-', "- "));
    }
}

#[test]
fn the_cards_and_the_refit_need_nothing_but_ascii() {
    for game in [cards::first_draft(""), evening("", &["anvil", "ink"])] {
        let mut driver = arriving(Settings { ascii: true, hints: false, ..settings() }, game);
        let keys = if driver.view().decision() == Decision::Refit { "enter enter enter enter d" } else { "" };
        let screen = driver.keys(keys).screen();
        assert!(screen.is_ascii() && !screen.replace("? help", "").contains('?'), "{screen}");
    }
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
    driver.keys("↓ enter enter ↑ ↑");
    assert!(driver.has("A ●"), "a folded robot's gadget keeps its mark:\n{}", driver.screen());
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
