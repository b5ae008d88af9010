//! Suspending, resizing, colours, the mouse, and keeping still.

use vt100::{Color, MouseProtocolMode};

use super::*;

/// All but the footer, which may still be on its way when its words are seen.
fn cells(screen: &vt100::Screen) -> impl Iterator<Item = &vt100::Cell> {
    (0..23 * 80)
        .filter_map(|place| screen.cell(place / 80, place % 80))
        .filter(|cell| !cell.is_wide_continuation())
}

#[track_caller]
fn expect_again(game: &mut Pty, earlier: &vt100::Screen) {
    let look = |cell: &vt100::Cell| (cell.contents().trim().to_owned(), cell.fgcolor(), cell.bgcolor());
    game.wait_until("the same screen", |now| cells(now).map(look).eq(cells(earlier).map(look)));
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_draws_everything_again() {
    let home = Home::new();
    let mut shell =
        Pty::start(home.script(&format!("set -m; \"$0\" {NEW}; echo at the prompt; read line; fg")));
    let cash = fight(&mut shell);
    shell.send("1").expect("Your robot").expect("enter fight").expect(FOOTER);
    let before = shell.terminal.screen().clone();
    shell.send("\x1a").expect("at the prompt");
    assert_restored(&shell);
    expect_again(shell.send("\n"), &before);
    assert_ne!(shell.terminal.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    assert_exits(shell.send("q"));
    home.assert_saved(&cash);
}

#[test]
fn a_terminal_that_shrinks_shows_a_notice_and_loses_nothing() {
    let home = Home::new();
    let mut game = home.start(NEW);
    game.send("b123").expect("set the bet").expect("$123.00");
    game.resize(60, 15).expect("60×15");
    game.resize(140, 40).expect("$123.00").expect("News");
    game.resize(80, 24).wait_until("no news", |screen| {
        let text = screen.contents();
        text.contains("$123.00") && !text.contains("News")
    });
}

#[test]
fn a_resize_that_comes_together_with_a_key_is_followed() {
    let home = Home::new();
    let mut game = home.start(NEW);
    for width in 50..70 {
        game.send("j").resize(width, 15).expect(&format!("{width}×15"));
    }
}

#[test]
fn what_is_drawn_bit_by_bit_is_what_a_full_redraw_gives() {
    let home = Home::new();
    let mut game = home.start("new --seed 7 --name 机器人🤖e\u{301}");
    game.send("\r2j3j4j5j6?l?j1n\rT").expect("Classic").expect("enter choose");
    let before = game.terminal.screen().clone();
    game.resize(50, 24).expect("50×24");
    expect_again(game.resize(80, 24), &before);
}

#[test]
fn no_color_leaves_no_colour_and_a_selection_that_shows() {
    let home = Home::new();
    let is_plain = |cell: &vt100::Cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default);
    assert!(!cells(home.start(NEW).terminal.screen()).any(is_plain));

    let mut command = home.command(NEW);
    command.env("NO_COLOR", "1");
    let mut game = Pty::start(command);
    game.expect("[1 Arena]").expect(FOOTER);
    assert!(cells(game.terminal.screen()).all(is_plain));
    assert!(cells(game.terminal.screen()).any(|cell| cell.contents() == "▸" && cell.inverse()));
}

#[test]
fn a_plain_terminal_gets_only_its_sixteen_colours() {
    let home = Home::new();
    let mut command = home.command(NEW);
    command.env("TERM", "linux");
    let mut game = Pty::start(command);
    game.expect(FOOTER);
    let mut colours = cells(game.terminal.screen()).flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]);
    assert!(colours.all(|colour| matches!(colour, Color::Idx(0..16))));
}

pub const LEFT: u8 = 0;
const RIGHT: u8 = 2;
const WHEEL_DOWN: u8 = 65;

/// Presses and releases a button, in the SGR encoding, on the first place where a phrase shows.
pub fn click(game: &mut Pty, button: u8, phrase: &str) {
    let place_in = |(y, row): (u16, String)| Some((row[..row.find(phrase)?].chars().count() + 1, y));
    let (x, y) = (1..).zip(game.expect(phrase).terminal.screen().rows(0, 80)).find_map(place_in).unwrap();
    game.send(&format!("\x1b[<{button};{x};{y}M"));
    if button != WHEEL_DOWN {
        game.send(&format!("\x1b[<{button};{x};{y}m"));
    }
}

#[test]
fn the_mouse_turns_tabs_scrolls_and_presses_buttons() {
    let home = Home::new();
    let mut game = home.start(NEW);
    assert_eq!(game.terminal.screen().mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Sgr);
    click(&mut game, LEFT, "4 Market");
    click(game.expect("Santocoin"), WHEEL_DOWN, "SNT");
    click(game.expect("Vinewood"), LEFT, "b buy");
    click(&mut game, RIGHT, "Buy VNW");
    game.wait_until("no ticket", |screen| !screen.contents().contains("Buy VNW"));
    click(&mut game, LEFT, FOOTER);
    assert_exits(&mut game);
    home.assert_saved(OPENING_CASH);
}

#[test]
fn the_mouse_is_left_to_the_terminal_if_the_settings_say_so() {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "mouse = false").unwrap();
    let mut game = home.start("");
    assert_eq!(game.terminal.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    game.send("q")
        .wait_until("the shell's screen", |screen| !screen.alternate_screen() && !screen.hide_cursor());
    assert_exits(&mut game);
    assert_restored(&game);
}

#[test]
fn an_idle_game_draws_nothing() {
    let home = Home::new();
    let mut game = home.start(NEW);
    eventually("the first save", || home.saved_cash());
    while game.read(Duration::from_millis(300)).is_some() {}
    assert_eq!(game.read(Duration::from_secs(2)), None);
}
