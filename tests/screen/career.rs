//! Starting a Career, and killing one.

use robot_arena::{Command as Move, Decision, Game, View};
use serde_json::Value;

use super::*;

const SAVE: &str = "saves/game-1.json";

fn saved(home: &Home) -> Option<Game> {
    robot_arena::load(home.path(SAVE)).ok()
}

fn move_on_until(game: &mut Game, is_there: impl Fn(&View) -> bool) {
    while !is_there(&game.view()) {
        game.play(&game.options().pop().unwrap()).unwrap();
    }
}

fn my_moves(home: &Home) -> Vec<Move> {
    let steps: Value =
        serde_json::from_slice(&home.run_without_a_terminal("replay game-1 --json").stdout).unwrap();
    let mine = steps.as_array().unwrap().iter().filter(|step| step["actor"] == 0);
    mine.map(|step| serde_json::from_value(step["command"].clone()).unwrap()).collect()
}

fn open(home: &Home, arguments: &str) -> Pty {
    let mut game = Pty::start(home.command(arguments));
    game.expect("? help");
    game
}

#[test]
fn one_key_starts_a_career_from_the_title_and_continue_shows_its_season() {
    let home = Home::new();
    let mut game = home.start("");
    game.expect("Career").send("c");
    assert!(eventually("the first save", || saved(&home)).view().career.is_some());
    signal(&game, "TERM");
    exit_of(&mut game.child);
    home.start("").expect("Continue").expect("Season 1, Lightweight, day 1");
}

#[test]
fn a_career_that_is_killed_in_any_phase_goes_on_with_the_same_draws() {
    for (decision, key) in
        [(Decision::Refit, "g"), (Decision::Action, "w"), (Decision::Match, "\r"), (Decision::Draft, "m")]
    {
        let home = Home::new();
        fs::write(home.path("settings.toml"), "motion = false\nhints = false\nlanguage = 'en'").unwrap();
        let rules = include_str!("../fixtures/career.toml").parse().unwrap();
        let mut whole = Game::new(7.into(), "Ada".parse().unwrap(), rules);
        move_on_until(&mut whole, |view| view.awaiting == Some(decision));
        fs::create_dir(home.path("saves")).unwrap();
        robot_arena::save(home.path(SAVE), &whole).unwrap();
        let moves_before = my_moves(&home).len();

        let mut game = open(&home, "load game-1");
        if decision == Decision::Draft {
            // The report of the match comes first.
            game.expect("Coach").send("\r").expect("take it");
        }
        game.send(key);
        if matches!(decision, Decision::Action | Decision::Draft) {
            game.expect("cancel").send("y");
        }
        eventually(&format!("a move in the {decision:?}"), || {
            (my_moves(&home).len() > moves_before).then_some(())
        });
        signal(&game, "KILL");
        assert!(!exit_of(&mut game.child).success());

        // The dead game's lock is gone, and opening it again plays nothing.
        let moves = my_moves(&home);
        let mut game = open(&home, "load game-1");
        signal(&game, "TERM");
        exit_of(&mut game.child);
        assert_eq!(my_moves(&home), moves);

        moves[moves_before..].iter().for_each(|command| whole.play(command).unwrap());
        let mut continued = saved(&home).unwrap();
        assert_eq!(continued.view(), whole.view());
        assert!(
            decision != Decision::Match || whole.view().awaiting == Some(decision),
            "it was not mid-match"
        );
        for game in [&mut whole, &mut continued] {
            move_on_until(game, |view| view.over);
        }
        assert_eq!(continued.view(), whole.view());
        assert!(home.run_without_a_terminal("verify game-1").status.success());
    }
}
