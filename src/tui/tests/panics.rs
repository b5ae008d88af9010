//! A panic on a real terminal. No input causes one, so this test runs itself there, with a clock that breaks.

#[allow(dead_code, reason = "the tests of the binary use the rest")]
#[path = "../../../tests/screen/pty.rs"]
mod pty;

use std::path::Path;
use std::time::SystemTime;
use std::{env, fs};

use pty::{PATIENCE, Pty};

use super::*;
use crate::session::{Launch, Session};
use crate::store;
use crate::text::Text;

const THIS_TEST: &str = "tui::tests::panics::a_panic_saves_restores_the_terminal_and_can_be_read";
const IS_THE_GAME: &str = "IS_THE_GAME";

fn play_until_the_clock_breaks() {
    let clock = Clock::new(|| {
        assert!(!Path::new("broken").exists(), "the clock broke");
        SystemTime::now()
    });
    let surroundings = Surroundings { clock, ..Surroundings::at(".") };
    let launch = Launch::Play(Session::begin(&surroundings, None, new_game()).unwrap().into());
    crate::tui::run(surroundings, Abilities::read(|_| None), settings(), launch, None).unwrap();
}

#[test]
fn a_panic_saves_restores_the_terminal_and_can_be_read() {
    if env::var_os(IS_THE_GAME).is_some() {
        return play_until_the_clock_breaks();
    }
    let (folder, program) = (tempfile::tempdir().unwrap(), env::current_exe().unwrap());
    let mut command = pty::command(program.to_str().unwrap(), "--nocapture --exact", folder.path());
    command.arg(THIS_TEST);
    command.env(IS_THE_GAME, "1");
    let mut game = Pty::start(command);
    let header = game.expect("q quit").send("\r6").expect("Net worth").terminal.screen().rows(0, 80).next();
    assert!(game.terminal.screen().alternate_screen() && game.modes() != game.first_modes);

    // Quitting reads the clock before it saves anything.
    fs::write(folder.path().join("broken"), "").unwrap();
    game.send("q");
    while game.read(PATIENCE).is_some() {}
    let screen = game.expect("the clock broke").terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!((screen.fgcolor(), screen.bgcolor()), (vt100::Color::Default, vt100::Color::Default));
    assert_eq!(game.modes(), game.first_modes);

    let saved = store::load(folder.path().join("saves/game-1.json")).unwrap();
    assert!(saved.cash() != new_game().cash() && verify(&saved).is_ok());
    assert!(header.unwrap().contains(&Text::english().money(saved.cash())));
}
