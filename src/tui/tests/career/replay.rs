//! A season's replay.

use super::*;
use crate::game::labels::Unranked;
use crate::session::career::review::Review;
use crate::store::match_file;

/// On the third morning, after two nights without a gadget fitted.
fn watching() -> Driver {
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), Rules::career());
    while game.current_view().day().0 < 3 {
        let view = game.current_view();
        let last_card =
            view.me().stable.draft.last().map(|card| Command::Draft { gadget: Some(card.gadget.id) });
        let command = last_card.filter(|card| view.quote(card).is_ok()).unwrap_or(view.move_on());
        game.play(&command).unwrap();
    }
    let mut driver = Driver::playing(game);
    driver.read_on().keys("v");
    driver
}

#[test]
fn one_key_steps_through_the_costliest_choices_and_another_tries_one_again() {
    let mut driver = watching();
    let game = driver.game().clone();
    let lessons = Review::of(game.origin(), game.journal(), game.host(), &|| true).lessons;
    for (rank, lesson) in (1..=2).zip(&lessons) {
        let words = format!("{rank}. {}", lesson.describe(driver.text()));
        driver.keys("s").shows(&words);
    }
    let words = lessons[0].describe(driver.text());
    driver.keys("E").shows("Began at Your picks Theirs Luck").shows(&words);
    let branch = driver.click(Input::Pick(Zone::Entry, 0)).keys("b").game();
    let at = lessons[0].position();
    assert!(
        branch.journal()[..at] == game.journal()[..at]
            && branch.labels.unranked.contains(&Unranked::Branched)
    );
    assert_eq!(branch.current_view().quote(&game.journal()[at].command).err(), None);
}

#[test]
fn a_draft_shows_every_card_and_a_round_its_own_number_and_fighters() {
    let mut driver = watching();
    let (game, text) = (driver.game().clone(), crate::text::Text::english());
    let events = || game.journal().iter().flat_map(|step| &step.events);
    let dealt = events().find_map(|event| match event {
        Event::DraftDealt { player, cards } if *player == game.host() => Some(cards),
        _ => None,
    });
    driver.resize(140, 40).keys("home d ←").shows("Night 1").shows("Night 2");
    for card in dealt.unwrap() {
        driver.shows(&text.owned_gadget(card.gadget, game.current_view().career().unwrap()));
    }
    let rounds = events().filter_map(|event| match event {
        Event::RoundFought { players, robots, .. } if players.contains(&game.host()) => Some(robots),
        _ => None,
    });
    driver.keys("home");
    for (number, robots) in (1..=3).zip(rounds) {
        driver.keys("f").shows(&format!("Night 1 · round {number}"));
        robots
            .iter()
            .for_each(|&robot| _ = driver.shows(game.current_view().robot(robot).unwrap().name.as_str()));
    }
}

#[test]
fn a_match_is_exported_once_it_is_over() {
    let mut driver = watching();
    driver.keys("end x").says("export-no-match");
    driver.keys("home x").shows("The match is in");
    let kept = Vec::from_iter(std::fs::read_dir(driver.home().matches_dir()).unwrap().flatten());
    assert_eq!(kept.len(), 1);
    assert!(match_file::read(&kept[0].path()).unwrap().is_over());
}

#[test]
fn it_plays_to_its_end_by_itself() {
    let mut driver = watching();
    driver.keys("p");
    while driver.app.wake_at().is_some() {
        driver.next_frame();
    }
    assert!(driver.has("Day 3 of 7") && driver.has_shortcut("play"));
}
