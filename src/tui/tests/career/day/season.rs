//! The division, the ending, and a season that is loaded, replayed or branched.

use super::*;
use crate::domain::career::division::{MatchResult, Stage};
use crate::store;

fn finished() -> Game {
    on_the_morning_of(u32::MAX, even_career(""))
}

fn results(game: &Game) -> Vec<MatchResult> {
    game.current_view().division().unwrap().results.clone()
}

#[test]
fn the_table_has_each_stables_matches_and_rounds_in_order() {
    let mut driver = Driver::playing(on_the_morning_of(2, even_career("")));
    driver.keys("6");
    for result in results(driver.game()) {
        let [won, lost] = result.rounds;
        let expected =
            [(result.winner, format!("1–0 {won}–{lost} W")), (result.loser, format!("0–1 {lost}–{won} L"))];
        for (player, record) in expected {
            let name = driver.text().player(&driver.view(), player);
            let rows: Vec<String> = (4..8)
                .map(|place| row(&driver, place).split_whitespace().collect::<Vec<_>>().join(" "))
                .collect();
            let place = rows.iter().position(|row| row.contains(&format!("{name} {record}")));
            assert_eq!(
                place.map(|place| place < 2),
                Some(player == result.winner),
                "{name} {record}: {rows:?}"
            );
        }
    }
}

#[test]
fn the_fixtures_show_each_nights_matches_and_the_bracket_its_champion() {
    let game = finished();
    let mut driver = Driver::playing(game.clone());
    driver.keys("esc tab home");
    let name = |player| game.current_view().player(player).unwrap().name.to_string();
    for result in results(&game).iter().filter(|result| result.stage == Stage::Night(crate::Day(1))) {
        let [won, lost] = result.rounds;
        let (winner, loser) = (name(result.winner), name(result.loser));
        let ways = [format!("{winner}  {won}–{lost}  {loser}"), format!("{loser}  {lost}–{won}  {winner}")];
        assert!(ways.iter().any(|way| driver.has(way)), "{ways:?} on:\n{}", driver.screen());
    }
    let last = results(&game).pop().unwrap();
    assert!(row_with(&driver, "├─").contains(&format!("★ {}", name(last.winner))));
}

#[test]
fn a_season_is_played_by_keys_from_its_first_refit_to_its_story() {
    let mut driver = Driver::playing(even_career(""));
    for _ in 0..200 {
        if driver.has_shortcut("look-around") {
            break;
        }
        let night = [("crew-plays", Action::Crew), ("take-cash", Action::Cash), ("ready", Action::Ready)];
        let keys = match night.into_iter().find(|(label, _)| driver.has_shortcut(label)) {
            _ if driver.has_shortcut("leave-to-crew") || driver.has("Take the cash?") => "y".to_owned(),
            Some((_, action)) => driver.app.ui.keys.name(action, driver.text()),
            None if driver.has_shortcut("bet") => "b 10 enter enter W enter".to_owned(),
            None => "enter".to_owned(),
        };
        driver.keys(&keys);
    }
    assert_eq!(driver.fights().len(), 3, "one each day:\n{}", driver.screen());
    assert_eq!(verify(driver.game()), Ok(()));
    driver.shows("The season is over Your best robot The turning point The title");
}

#[test]
fn the_ending_gives_the_verdict_and_every_score_and_offers_another_career() {
    let game = finished();
    let me = game.host();
    let mine: Vec<MatchResult> =
        results(&game).into_iter().filter(|result| [result.winner, result.loser].contains(&me)).collect();
    let last = mine.last().unwrap();
    let verdict = match (last.stage, last.winner == me) {
        (Stage::Final, true) => "CHAMPION",
        (Stage::Final, false) => "Beaten in the final",
        _ => "Beaten in the semi-finals",
    };
    let score = |result: &MatchResult| {
        let [won, lost] = result.rounds;
        if result.winner == me { format!("W {won}–{lost}") } else { format!("L {lost}–{won}") }
    };
    let mut driver = Driver::playing(game);
    driver.shows(verdict).shows(&mine.iter().map(score).collect::<Vec<_>>().join(" "));
    driver.keys("esc E").shows(verdict);

    driver.keys("c").says("title-new-career");
    driver.keys("enter");
    assert!(driver.view().career().is_some() && driver.has_shortcut("ready"));
}

#[test]
fn the_load_screen_tells_a_careers_record_and_continues_it() {
    let game = on_the_morning_of(2, even_career(""));
    let wins = results(&game).iter().filter(|result| result.winner == game.host()).count();
    let mut driver = Driver::title();
    store::save(driver.home().slot_path("mine").unwrap(), &game).unwrap();
    driver
        .keys("▸load enter")
        .shows("mine Ada Season 1, Lightweight, day 2")
        .shows(&format!("({wins}–{})", 1 - wins));
    driver.keys("enter").shows("Day 2 of 3 10 actions");
}

#[test]
fn help_has_a_careers_manual_and_the_keys_of_its_day() {
    let mut driver = morning();
    driver.keys("?").shows("Keys Career Edge").shows("r mend").shows("W end day");
    driver.keys("←").shows("Lucky Anvil");
}

#[test]
fn the_replay_shows_the_nights_rounds_and_branches_in_the_middle_of_a_match() {
    let mut driver = Driver::playing(finished());
    assert!(!driver.keys("v").has_shortcut("ghost"));
    driver.shows("Day 1 of 3");
    let is_in_the_ring = (0..15).any(|_| driver.keys("f").has("round 2"));
    assert!(is_in_the_ring, "{}", driver.screen());

    driver.keys("b").read_on();
    assert!(driver.has_shortcut("crew-plays"), "{}", driver.screen());
    assert_eq!(driver.view().my_match().unwrap().0.rounds.len(), 1);
    assert_eq!(verify(driver.keys("c y").game()), Ok(()));
}
