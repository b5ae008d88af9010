//! Starting a Career, and killing one.

use robot_arena::{Decision, View};

use super::*;

fn move_on_until(game: &mut Game, is_there: impl Fn(&View) -> bool) {
    while !is_there(&game.view()) {
        game.play(&game.options().pop().unwrap()).unwrap();
    }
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
    assert!(eventually("the first save", || home.saved()).view().career.is_some());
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
        home.save(&whole);
        let moves_before = home.moves().len();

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
            (home.moves().len() > moves_before).then_some(())
        });
        kill(&mut game);

        // The dead game's lock is gone, and opening it again plays nothing.
        let moves = home.moves();
        let mut game = open(&home, "load game-1");
        signal(&game, "TERM");
        exit_of(&mut game.child);
        assert_eq!(home.moves(), moves);

        for command in &moves[moves_before..] {
            whole.play(&serde_json::from_value(command.clone()).unwrap()).unwrap();
        }
        let mut continued = home.saved().unwrap();
        assert_eq!(continued.view(), whole.view());
        assert!(
            decision != Decision::Match || whole.view().awaiting == Some(decision),
            "it was not mid-match"
        );
        for game in [&mut whole, &mut continued] {
            move_on_until(game, |view| view.over);
        }
        assert_eq!(continued.view(), whole.view());
        home.assert_verifies();
    }
}
