//! Each connection has its own size, language and kind of terminal.

use crate::assert_says;
use crate::harness::{Client, LOBBY, Server};

fn open(server: &Server, name: &str, terminal: (&str, u16, u16), variables: &[(&str, &str)]) -> Client {
    server.log_in(name).client(Some(terminal), variables)
}

#[test]
fn the_terminal_is_taken_over_and_given_back() {
    let server = Server::start("--open");
    let mut ada = server.join("Ada");
    let modes = |client: &Client| {
        let screen = client.terminal.screen();
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        [screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste(), has_mouse]
    };
    assert_eq!(modes(&ada), [true; 4]);
    assert_eq!(ada.send("\x03").wait_for_the_end(), Some(0));
    assert_eq!(modes(&ada), [false; 4]);
}

#[test]
fn language_and_glyphs_are_each_visitors_own() {
    let server = Server::start("--open");
    let mut ada = server.join("Ada");
    let mut bo =
        open(&server, "Bo", ("xterm", 80, 24), &[("LANG", "es_MX.UTF-8"), ("ROBOT_ARENA_HOME", "elsewhere")]);
    let mut cy = open(&server, "Cy", ("vt100", 80, 24), &[("LANG", "C")]);
    bo.expect("mesa");
    assert!(cy.expect("Open a table").heard.is_ascii());
    assert!(!ada.expect("3 here").heard.is_ascii());
    assert!(!server.path("elsewhere").exists());
}

#[test]
fn no_size_is_too_small_or_too_large() {
    let server = Server::start("--open");
    open(&server, "Bo", ("xterm", 0, 0), &[]).hear("Lobby");
    let mut ada = open(&server, "Ada", ("xterm", 20, 5), &[]);
    ada.wait_until("a word on the size", |client| !client.text().trim().is_empty());
    for (columns, rows) in [(0, 0), (1, 1), (u32::MAX, u32::MAX), (65_536, 65_537), (1, 10_000)] {
        ada.claim_size(columns, rows);
    }
    ada.resize(500, 200).claim_size(10_000, 10_000);
    ada.wait_until("the footer", |client| {
        client.text().lines().nth(99).is_some_and(|row| row.contains("quit"))
    });
    let drawn = ada.text();
    assert!(
        drawn.lines().count() == 100 && drawn.lines().all(|row| row.trim_end().chars().count() <= 320),
        "{drawn}"
    );
    ada.resize(80, 24).wait_until("the footer", |client| {
        client.text().lines().nth(23).is_some_and(|row| row.contains("quit"))
    });
}

#[test]
fn without_a_terminal_the_game_is_plain_lines_until_the_input_ends() {
    let server = Server::start("--open");
    let mut ada = server.log_in("Ada").plain();
    ada.hear(LOBBY).hear("Open a table").send("nonsense\r\n").end_input();
    assert_eq!(ada.wait_for_the_end(), Some(0));
    assert!(!ada.transcript().chars().any(|one| one.is_control() && one != '\n'), "{}", ada.transcript());
}

#[test]
fn a_dumb_terminal_gets_plain_lines_with_an_echo() {
    let server = Server::start("--open");
    let mut ada = open(&server, "Ada", ("dumb", 80, 24), &[]);
    ada.hear("Open a table")
        .send("helq\x7fp\x1b[A\r")
        .hear("helq\x08 \x08p\r\n")
        .send("\x04")
        .wait_for_the_end();
    assert_says(&ada.heard, LOBBY);
    assert!(!ada.heard.contains(&0x1b));
}
