//! However a game ends, it is saved and the terminal is given back.

use super::*;

fn ends_well(end: impl FnOnce(&mut Pty)) {
    let home = Home::new();
    let mut game = home.start(NEW);
    let cash = fight(&mut game);
    assert!(game.terminal.screen().alternate_screen() && game.modes() != game.first_modes);
    end(&mut game);
    game.expect("robot-arena load game-1");
    assert_exits(&mut game);
    assert_restored(&game);
    home.assert_saved(&cash);
}

#[test]
fn q_saves_and_restores_the_terminal() {
    ends_well(|game| _ = game.send("q"));
}

#[test]
fn ctrl_c_saves_and_restores_the_terminal_even_while_typing() {
    ends_well(|game| _ = game.send("1b12\x03"));
}

#[test]
fn each_signal_that_asks_for_an_end_saves_and_restores_the_terminal() {
    for name in ["TERM", "HUP", "INT", "QUIT"] {
        ends_well(|game| signal(game, name));
    }
}

#[test]
fn a_closed_terminal_saves_and_exits_whether_or_not_it_sends_a_signal() {
    for sends_a_signal in [true, false] {
        let home = Home::new();
        // Only the session's leader is signalled, and this shell keeps it to itself.
        let shielded = home.script(&format!("trap '' HUP; \"$0\" {NEW}; exit $?"));
        let mut game = Pty::start(if sends_a_signal { home.command(NEW) } else { shielded });
        let cash = fight(&mut game);
        assert!(exit_of(&mut game.hang_up("\t")).success());
        home.assert_saved(&cash);
    }
}

#[test]
fn after_kill_9_the_game_continues_from_its_autosave() {
    let home = Home::new();
    let mut game = home.start(NEW);
    let cash = fight(&mut game);
    eventually("the autosave", || home.has_saved(&cash).then_some(()));
    // Waiting leaves the cash alone, and keeps a write under way.
    game.send(&"w6".repeat(12)).expect("21:0");
    kill(&mut game);
    home.assert_saved(&cash);
    home.start("load game-1").expect(&cash);
}
