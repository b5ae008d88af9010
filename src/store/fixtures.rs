//! Makes and checks the games in `saves/`.

use crate::domain::command::Command;
use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::rules::Rules;
use crate::game::Game;

#[test]
fn remake() {
    if std::env::var_os("REMAKE_SAVES").is_none() {
        return;
    }
    let mut game = Game::new("demo".parse().unwrap(), "Ada".parse().unwrap(), Rules::default());
    let mut whims = SeededDice::new(game.seed());
    while !game.is_over() {
        whims.select(Purpose::Whim, 0, game.steps_played() as u64);
        let command = crate::rivals::choose(&game.view(), &mut whims);
        game.play(&command).or_else(|_| game.play(&Command::WAIT_A_TICK)).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    super::save(folder.path().join("demo.json"), &game).unwrap();
    std::fs::copy(folder.path().join("demo.json"), "saves/demo.json").unwrap();
}
