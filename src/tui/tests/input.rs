//! Pastes, held keys, chords and case.

mod bindings;
mod everywhere;

use ratatui::layout::Position;

use super::*;
use crate::tui::widgets::field::Field;

const ENTER: KeyCode = KeyCode::Enter;

fn one(key: impl Into<KeyEvent>) -> Vec<Sent> {
    vec![Sent::Key(key.into())]
}

fn alt(code: KeyCode) -> KeyEvent {
    KeyEvent { alt: true, ..code.into() }
}

fn control(character: char) -> KeyEvent {
    KeyEvent { control: true, ..KeyCode::Char(character).into() }
}

/// The keys that a terminal makes of these bytes.
fn burst(text: &str) -> Vec<Sent> {
    let key = |character| match character {
        '\r' => ENTER.into(),
        '\n' => control('j'),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        _ => KeyCode::Char(character).into(),
    };
    text.chars().map(key).map(Sent::Key).collect()
}

fn marked(text: &str) -> Vec<Sent> {
    vec![Sent::Paste(text.to_owned())]
}

fn at(keys: &str) -> Driver {
    let mut driver = Driver::playing(new_game());
    driver.keys(keys);
    driver
}

fn stakes(driver: &Driver) -> Vec<Money> {
    let stake = |player_move| if let Command::Fight { bet, .. } = player_move { Some(bet) } else { None };
    driver.moves().into_iter().filter_map(stake).collect()
}

#[test]
fn a_held_enter_opens_one_dialog_whatever_the_keyboards_delay_and_rate() {
    for (delay, gap) in [(250, 33), (250, 92), (375, 90), (500, 30), (660, 40), (1000, 33), (20, 20)] {
        for (tab, title) in [("4", "Buy SNT"), ("3", "Bid for"), ("5", "pay and enter")] {
            let mut driver = at(tab);
            driver.after(2000, one(ENTER)).keep_holding(ENTER.into(), delay, gap, 2000 / gap).shows(title);
            assert_eq!(driver.moves(), [], "{delay} ms, then every {gap} ms");
        }
    }
}

#[test]
fn a_link_that_stalls_and_bunches_the_repeats_confirms_nothing() {
    let mut driver = at("4");
    driver.after(2000, one(ENTER));
    for (stall, count) in [(1500, 9), (150, 4), (400, 1), (30, 1), (3000, 2), (33, 1)] {
        driver.after(stall, burst(&"\r".repeat(count)));
    }
    assert_eq!(driver.pause(500).moves(), []);
}

#[test]
fn the_enter_that_started_the_game_starts_no_fight() {
    assert_eq!(at("").keep_holding(ENTER.into(), 400, 33, 20).moves(), []);
}

#[test]
fn a_second_tap_always_counts_and_a_brisk_one_at_once() {
    for gap in [0, 40, 90, 100, 130, 180, 250, 400, 660, 1000, 1500] {
        let mut driver = at("4");
        driver.after(2000, one(ENTER)).after(gap, one(ENTER));
        if (100..=180).contains(&gap) || gap == 1500 {
            assert_eq!(driver.moves().len(), 1, "{gap} ms");
        }
        assert_eq!(driver.pause(95).moves().len(), 1, "{gap} ms");
    }
}

#[test]
fn steady_tapping_loses_no_tap_and_another_key_does_not_wait_behind_one() {
    for gap in [100, 150, 300] {
        let mut driver = at("");
        (0..6).for_each(|_| _ = driver.after(gap, burst("w")));
        assert_eq!(driver.after(10, burst("4")).view().tick().0, 6, "{gap} ms");
        assert!(driver.has_shortcut("tip"));
    }
}

#[test]
fn where_releases_are_reported_no_tap_waits_and_not_even_one_repeat_counts() {
    let kind = |stroke| one(KeyEvent { stroke, ..ENTER.into() });
    let mut driver = at("4");
    driver.after(2000, one(ENTER)).after(70, kind(Stroke::Release)).after(300, one(ENTER));
    assert_eq!(driver.moves().len(), 1);
    driver.after(70, kind(Stroke::Release)).after(300, one(ENTER)).after(500, one(ENTER));
    assert_eq!(driver.after(10, kind(Stroke::Release)).pause(500).moves().len(), 1);
    assert_eq!(at("4 enter").at_leisure(kind(Stroke::Repeat)).moves(), []);

    // A remote console follows each repeat with a release of its own making.
    let mut remote = at("4");
    for gap in [2000, 500, 33, 33, 33] {
        remote.after(gap, [one(ENTER), kind(Stroke::Release)].concat());
    }
    assert_eq!(remote.pause(500).moves(), []);
}

#[test]
fn a_held_key_scrolls_and_edits_but_passes_no_time_and_fills_no_field_that_it_opened() {
    let held = |keys: &str, code: KeyCode, repeats| {
        let mut driver = at(keys);
        driver.after(2000, one(code)).keep_holding(code.into(), 500, 33, repeats);
        driver
    };
    assert_eq!(held("4", KeyCode::Down, 3).screen(), at("4 ↓ ↓ ↓ ↓").screen());
    assert_eq!(held("b 12345", KeyCode::Backspace, 2).screen(), at("b 12").screen());
    assert_eq!(held("", KeyCode::Char('b'), 9).screen(), at("b").screen());
    assert_eq!(held("", KeyCode::Char('w'), 9).moves(), [Command::WAIT_A_TICK]);
}

#[test]
fn a_paste_outside_a_field_does_nothing() {
    for text in ["yes\r", "yes\n", "ls\r", "ok\r", "sell it\r", "11\r", "1\r2\r3\r", "quit", "да\r"] {
        for tab in ["1", "2", "4"] {
            assert_eq!(at(tab).at_leisure(marked(text)).screen(), at(tab).screen(), "{text:?}");
            let mut driver = at(tab);
            driver.at_leisure(burst(text)).says("keys-pasted");
            assert_eq!(driver.keys("z").screen(), at(tab).screen(), "{text:?}");
        }
    }
}

#[test]
fn a_paste_that_trickles_in_or_comes_in_pieces_sells_nothing() {
    let mut driver = at("2");
    "yes\r".chars().for_each(|character| _ = driver.after(2, burst(&character.to_string())));
    driver.after(2000, burst(&"some prose ".repeat(9))).after(50, burst("s\r"));
    assert_eq!(driver.pause(500).moves(), []);
}

#[test]
fn a_paste_in_a_field_is_its_first_line_and_confirms_nothing() {
    for text in ["150\r", "150\n", "150\r\n\r\n", "150\r999\r", "150\t999"] {
        for paste in [marked(text), burst(text)] {
            assert_eq!(at("4 b").at_leisure(paste).screen(), at("4 b 150").screen(), "{text:?}");
        }
    }
    assert_eq!(at("4 b").at_leisure(burst("5\r")).moves(), []);
}

#[test]
fn keys_sent_together_by_a_script_or_a_slow_link_are_keys() {
    for (sent, keys) in
        [("\r6", "enter 6"), ("4\r\r", "4 enter enter"), ("b50\r\r", "b 50 enter enter"), ("4jjk", "4 ↓")]
    {
        assert_eq!(at("").at_leisure(burst(sent)).screen(), at(keys).screen(), "{sent:?}");
    }
}

#[test]
fn an_alt_chord_is_never_esc_and_then_a_key() {
    let mut driver = at("4 b 9");
    driver.press(alt(KeyCode::Backspace)).keys("100");
    assert_eq!(driver.screen(), at("4 b 100").screen());
    assert_eq!(at("b 50").press(alt(ENTER)).screen(), at("b 50").screen());
    assert_eq!(at("b").press(alt(KeyCode::Char('w'))).screen(), at("b").screen());
    assert_eq!(at("").press(alt(KeyCode::Char('w'))).moves(), []);
}

#[test]
fn every_way_of_deleting_clears_a_suggestion_and_a_key_that_does_nothing_leaves_it_one() {
    let keys = [control('h'), control('w'), KeyCode::Delete.into(), KeyCode::F(5).into(), control('x')];
    for key in keys {
        assert_eq!(stakes(at("b").press(key).keys("50 enter enter")), [Money::whole(50)], "{key:?}");
    }
    assert_eq!(at("b").press(control('h')).keys("5").screen(), at("b 5").screen());
}

#[test]
fn a_sequence_that_is_cut_after_its_esc_is_no_keys() {
    let open = at("3 enter").screen();
    assert_eq!(
        at("3 enter").after(2000, burst("\x1b")).after(20, burst("[<35;41;2M")).pause(500).screen(),
        open
    );
    // Later than that the Esc has counted, but the digits still turn no tabs.
    let mut driver = at("3 enter");
    driver.after(2000, burst("\x1b")).after(300, burst("[<0;4")).after(300, burst("1;2M"));
    assert_eq!(driver.pause(500).screen(), at("3").screen());
}

#[test]
fn a_key_that_comes_just_too_late_to_skip_a_scene_does_nothing_else() {
    let watched = || {
        let mut driver = Driver::with(Settings { motion: true, ..settings() }, Some(new_game()));
        driver.keys("enter");
        while driver.has_shortcut("skip-scene") {
            driver.next_frame();
        }
        driver
    };
    for key in [" ", "\r", "\x1b"] {
        assert_eq!(watched().after(250, burst(key)).pause(200).screen(), watched().screen());
    }
    assert_eq!(watched().keys("enter").fights().len(), 2);
    assert!(!watched().at_leisure(burst(" ")).has_shortcut("pause"));
}

#[test]
fn a_double_click_does_not_say_yes_to_the_question_that_it_raised() {
    let first_button = Position::new(2, 23);
    let click = || vec![Sent::Mouse(MouseAction::Click, first_button)];
    let mut driver = at("b 8000 enter");
    driver.after(2000, click()).after(150, click()).after(150, click());
    assert_eq!(driver.app.under(first_button), Some(Input::Act(Action::Yes)));
    assert_eq!(stakes(&driver), []);
    assert_eq!(stakes(driver.after(600, click())), [Money::whole(8000)]);
    // One button twice is like two taps of its key.
    assert_eq!(stakes(at("").after(2000, click()).after(150, click())).len(), 2);
}

#[test]
fn a_double_click_on_the_menu_does_not_choose_the_row_under_it() {
    for row in 4..16 {
        let click = || vec![Sent::Mouse(MouseAction::Click, Position::new(30, row))];
        assert_eq!(stakes(at("esc").after(2000, click()).after(150, click())), [], "row {row}");
    }
}

#[test]
fn a_run_that_stakes_most_of_the_cash_takes_a_yes() {
    let mut driver = at("b 8000 enter a enter enter");
    assert_eq!(stakes(&driver), []);
    assert_eq!(stakes(driver.keys("y"))[0], Money::whole(8000));
}

#[test]
fn the_wheel_moves_the_list_that_is_under_it() {
    let (robots, workshop) = (Position::new(10, 4), Position::new(10, 13));
    assert_eq!(at("2").mouse(MouseAction::WheelDown, workshop).screen(), at("2 tab ↓").screen());
    assert_eq!(at("2 tab").mouse(MouseAction::WheelDown, robots).screen(), at("2 ↓").screen());
}

#[test]
fn the_cursor_rests_on_the_selection_or_where_the_next_character_goes() {
    for keys in ["", "2 ↓", "2 tab ↓", "4 ↓ ↓", "esc ↓", ", ↓"] {
        let driver = at(keys);
        assert_eq!(driver.buffer[driver.cursor].symbol(), "▸", "{keys}");
    }
    assert_eq!(at("4 ↓ ↓").cursor.y, at("4").cursor.y + 2);
    let driver = at("b 57");
    assert_eq!(driver.buffer[(driver.cursor.x - 1, driver.cursor.y)].symbol(), "7");
}

#[test]
fn a_field_is_edited_with_the_keys_of_a_shell() {
    use KeyCode::*;
    let with_control = |code: KeyCode| KeyEvent { control: true, ..code.into() };
    let x = Char('X').into();
    let edits: [(&[KeyEvent], &str); 9] = [
        (&[Home.into(), Delete.into(), End.into(), Backspace.into()], "ne tw"),
        (&[control('a'), control('f'), x, control('e'), control('h')], "oXne tw"),
        (&[Left.into(), control('b'), Right.into(), control('k')], "one tw"),
        (&[with_control(Left), x], "one Xtwo"),
        (&[Home.into(), with_control(Right), x], "one Xtwo"),
        (&[Home.into(), with_control(Delete)], "two"),
        (&[control('w'), x, control('y')], "one Xtwo"),
        (&[alt(Backspace), alt(Char('x')), control('x')], "one "),
        (&[control('u')], ""),
    ];
    for (keys, left) in edits {
        let mut field = Field::suggesting("");
        "one two".chars().for_each(|letter| field.press(Char(letter).into()));
        keys.iter().for_each(|&key| field.press(key));
        assert_eq!(field.text(), left, "{keys:?}");
    }
}
