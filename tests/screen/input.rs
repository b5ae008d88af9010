//! Pastes, held keys, chords and case. What turns on timing is tested in `tui`, with a clock of its own.

use super::*;

fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// Quits, and gives the player's commands.
fn moves(home: &Home, game: &mut Pty) -> Vec<Value> {
    assert_exits(game.send("\x03"));
    home.moves()
}

#[test]
fn a_run_of_enters_opens_one_dialog_and_buys_nothing() {
    let home = Home::new();
    let mut game = home.start(NEW);
    game.send("4").expect("Santocoin").send(&"\r".repeat(30)).expect("Buy SNT");
    game.send(&"\r".repeat(30)).send(&paste("123")).expect("[123");
    assert!(moves(&home, &mut game).is_empty());
}

#[test]
fn two_taps_of_enter_buy() {
    let home = Home::new();
    home.start(NEW)
        .send("4")
        .expect("Santocoin")
        .send("\r")
        .expect("Buy SNT")
        .send("\r")
        .expect("You bought");
}

#[test]
fn a_paste_sells_nothing_whether_or_not_the_terminal_marks_it() {
    for text in ["yes\r".to_owned(), "yes\n".to_owned(), "sell it\r".repeat(200)] {
        let home = Home::new();
        let mut game = home.start(NEW);
        assert!(game.terminal.screen().bracketed_paste());
        game.send("2").expect("Workshop").send(&paste("s\r")).send(&text).expect("like pasted text");
        assert!(moves(&home, &mut game).is_empty());
    }
}

#[test]
fn caps_lock_and_enter_do_not_end_a_sandbox_game() {
    let home = Home::new();
    let mut game = home.start(&format!("{NEW} --preset sandbox"));
    game.send("R").expect("Retire?").send("\r");
    assert!(moves(&home, &mut game).iter().all(|player_move| player_move["do"] != "retire"));
}

#[test]
fn a_pasted_amount_fills_the_field_without_its_newline() {
    let home = Home::new();
    let mut game = home.start(NEW);
    game.send("4b").expect("Buy SNT").send(&paste("12\r")).expect("[12 ").send("3\r").expect("[123 ");
    assert!(moves(&home, &mut game).is_empty());
}

#[test]
fn alt_backspace_and_alt_enter_stay_in_their_field() {
    let home = Home::new();
    let mut game = home.start(NEW);
    game.send("b50").expect("[50 ").send("\x1b\r").send("\x1b\x7f").send("70").expect("[70 ");
    assert!(moves(&home, &mut game).is_empty());
}

#[test]
fn a_backspace_sent_as_ctrl_h_clears_a_suggestion() {
    Home::new().start(NEW).send("b").expect("set the bet").send("\x085").expect("[5 ");
}

#[test]
fn mouse_movement_is_not_asked_for_and_the_tail_of_a_cut_report_is_no_keys() {
    let home = Home::new();
    let mut game = home.start(NEW);
    assert_eq!(game.terminal.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    game.send("\x1b").expect("Menu").send("[<0;4;3M").send("\x1b[B").send("\x1b");
    game.wait_until("no menu", |screen| !screen.contents().contains("Menu"));
    game.expect("Your robot");
    assert!(moves(&home, &mut game).is_empty());
}

#[test]
fn the_hidden_cursor_is_on_the_selection() {
    let home = Home::new();
    let mut game = home.start(NEW);
    game.send("4j").expect("Vinewood").wait_until("the cursor at VNW", |screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, column, row, 20).starts_with("▸ ★ VNW")
    });
}
