//! Random keys, clicks and sizes.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratatui::layout::Position;

use super::career::tour::short_career;
use super::*;
use crate::store;

const CHARACTERS: &str = "123456123456wwWWnp][,SRTEvbm+-farusxygticFdDoOjjkkhl?0059%.$ é鉄\u{1b}";

pub fn fiddle(driver: &mut Driver, dice: &mut ChaCha8Rng) {
    use KeyCode::*;
    let keys = [
        Enter, Enter, Enter, Enter, Esc, Esc, Tab, BackTab, Up, Down, Left, Right, Home, End, PageDown,
        Backspace,
    ];
    let moves = [
        MouseAction::Click,
        MouseAction::Drag,
        MouseAction::RightClick,
        MouseAction::WheelUp,
        MouseAction::WheelDown,
    ];
    let character = Char(*CHARACTERS.chars().collect::<Vec<_>>().choose(dice).unwrap());
    let target =
        driver.app.hits.choose(dice).filter(|&&(_, input)| input != Input::Act(Action::Quit)).copied();
    let anywhere = Position::new(dice.random_range(0..150), dice.random_range(0..23));
    match (dice.random_range(0..100), target) {
        (0..35, _) => driver.press(character.into()),
        (35..38, _) => driver.press(KeyEvent { alt: true, ..character.into() }),
        (38..70, _) => driver.press((*keys.choose(dice).unwrap()).into()),
        (70..88, Some((area, _))) => driver.mouse(moves[0], area.as_position()),
        (88..94, _) => driver.mouse(*moves.choose(dice).unwrap(), anywhere),
        (94..96, _) => driver.resize(dice.random_range(79..160), dice.random_range(24..50)),
        _ if driver.app.wake_at().is_some() => driver.next_frame(),
        _ => driver,
    };
}

/// Checks every save that it leaves, and gives the commands that it got through.
fn let_loose(game: Game, seed: u64, inputs: u32) -> Vec<Command> {
    let mut driver = Driver::with(Settings { motion: seed.is_multiple_of(3), ..settings() }, Some(game));
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    for _ in 0..inputs {
        if !driver.app.is_done() {
            fiddle(&mut driver, &mut dice);
        }
    }
    let home = driver.home().clone();
    assert!(!matches!(driver.app.close(), Some(crate::session::ExitMessage::NotSaved(_))), "seed {seed}");
    let mut moves = Vec::new();
    for slot in home.slots() {
        let game = store::load(&slot.path).unwrap();
        assert_eq!(verify(&game), Ok(()), "seed {seed}, {}", slot.name);
        let own = game.journal().iter().filter(|step| step.is_by(crate::PlayerId::PERSON));
        moves.extend(own.map(|step| step.command.clone()));
    }
    moves
}

#[test]
fn a_monkey_breaks_nothing_and_leaves_games_that_verify() {
    let mut moves = 0;
    let starts = ["", "season.days = 1", "rivals.count = 0\ncoins = []\ntournaments = []", "start.cash = 15"];
    for seed in 0..16 {
        let rules = Rules::layered([starts[seed % 4].parse().unwrap()]).unwrap();
        let game = Game::new((seed as u64).into(), "Ada".parse().unwrap(), rules);
        moves += let_loose(game, seed as u64, 1500).len();
    }
    assert!(moves > 200, "the monkey hardly played: {moves}");
}

#[test]
fn a_monkey_breaks_nothing_in_a_career_by_day_or_by_night() {
    let starts = [
        "rivals.count = 3\nclock.ticks_per_day = 3",
        "rivals.count = 2\nclock.ticks_per_day = 2\nseason.days = 1\ntournaments = []",
        "rivals.count = 1\nstart = { cash = 15, robots = [30] }",
    ];
    let mut moves = Vec::new();
    for seed in 0..6 {
        let mut game = short_career(&[starts[seed % 3]]);
        if seed >= 3 {
            game.play(&Command::Ready {}).unwrap();
        }
        moves.extend(let_loose(game, seed as u64, 500));
    }
    let kinds: BTreeSet<&str> = moves.iter().map(<&str>::from).collect();
    for kind in ["ready", "visit", "leave", "send_in", "draft"] {
        assert!(kinds.contains(kind), "the monkey got no further than {kinds:?}");
    }
}
