//! Plain mode on a terminal, where lines may be pasted and keys held.

use super::*;

/// Types each answer once its prompt has come.
pub fn answer(game: &mut Pty, answers: &[(&str, &str)]) {
    for (prompt, line) in answers {
        game.wait_until(prompt, |screen| screen.contents().trim_end().ends_with(prompt));
        game.send(line);
    }
}

fn start(home: &Home) -> Pty {
    Pty::start(home.command(&format!("{NEW} --plain")))
}

pub const MAIN_MENU: &str = "1 to 12, or b for back:";

#[test]
fn pasted_lines_are_ignored_from_the_first() {
    let home = Home::new();
    let mut game = start(&home);
    let to_a_bout =
        [(MAIN_MENU, "1\r"), ("1 to 4, or b for back:", "1\r"), ("1 to 3, or b for back:", "1\r")];
    answer(&mut game, &to_a_bout);
    answer(&mut game, &[("1 to 7, or b for back:", "1\r1\r1\ry\r")]);
    game.expect("Several lines came at once").send("q\r");
    assert_exits(&mut game);
    home.assert_saved(OPENING_CASH);
}

#[test]
fn a_held_enter_after_a_yes_buys_once() {
    let home = Home::new();
    let mut game = start(&home);
    let held = format!("y{}", "\r".repeat(60));
    answer(
        &mut game,
        &[(MAIN_MENU, "2\r"), ("1 to 3, or b for back:", "1\r"), ("1 to 5, or b for back:", "3\r")],
    );
    answer(&mut game, &[("y or n:", &held), ("or Enter for the list:", "q\r")]);
    assert_exits(&mut game);
    // Heavy servos cost $1,200.
    home.assert_saved("$8,800.00");
}

#[test]
fn a_mail_with_a_code_is_pasted_in_its_lines_and_no_line_of_it_answers_the_next_question() {
    let code = include_str!("../../saves/format-2-stable.txt").trim();
    let (first, last) = code.split_at(72);
    let whole = format!("I beat Sara 3-0 with this:\r{first}\r{last}\r\rSent from my phone");
    let ending_in_the_code = format!("Here:\r{first}\r{last}");
    for (paste, lacks_its_last_line) in [(whole, false), (ending_in_the_code, true)] {
        let home = Home::new();
        let mut game = Pty::start(home.command("--plain"));
        answer(&mut game, &[("for back:", "5\r"), ("1 to 4, or b for back:", "2\r")]);
        game.expect("Their code").send(&paste);
        if lacks_its_last_line {
            game.expect("Give the rest of it").send("\r");
        }
        // It is taken for a name, and not for "back", if anything is left before it.
        answer(&mut game, &[("Enter for Bo:", "b\r"), ("or Enter for the list:", "q\r")]);
        assert_exits(&mut game);
    }
}
