//! Thinking ahead saves time, and changes nothing.

use crate::domain::career::casting::CareerOptions;
use crate::domain::ids::Level;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::rivals::Strategy;

fn short_season() -> Game {
    let rules: Rules = "season.days = 3\nrivals.count = 3\n[career.draft]".parse().unwrap();
    let options = CareerOptions { level: Some(Level(5)), ..CareerOptions::default() };
    Game::career(11.into(), "Ada".parse().unwrap(), rules, options).unwrap()
}

#[test]
fn a_season_is_the_same_whether_or_not_its_moves_are_guessed() {
    let (mut plain, mut guessed, mut guesses) = (short_season(), short_season(), 0);
    while !plain.world().is_over() {
        // It guesses that the player only moves on, and `simple` does far more.
        if let Some(guess) = guessed.guess() {
            guess.think_through();
            guesses += 1;
        }
        [&mut plain, &mut guessed].into_iter().for_each(|game| game.play_turn(Strategy::Simple).unwrap());
    }
    assert!(guesses >= 9, "three days have nine rows, and there were {guesses} guesses");
    assert!(plain.journal() == guessed.journal());
}

#[test]
fn nothing_is_guessed_in_classic() {
    assert!(Game::new(11.into(), "Ada".parse().unwrap(), Rules::default()).guess().is_none());
}
