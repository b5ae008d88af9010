use proptest::prelude::*;

use super::*;
use crate::domain::tests::scene::cases;

fn key(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn read(pieces: &[&[u8]]) -> Vec<Event> {
    let (mut keys, now) = (Keys::default(), Instant::now());
    pieces.iter().flat_map(|piece| keys.read(piece, now)).collect()
}

#[test]
fn keys_clicks_and_pastes_are_read_even_in_pieces() {
    let events = read(&[b"\x1b[", b"A\xc3", b"\xb1\r\x1b[<0;5", b";3M\x1b[200~a\x1b", b"b\x1b[201~\x1b"]);
    let expected = [
        key(KeyCode::Up),
        key(KeyCode::Char('ñ')),
        key(KeyCode::Enter),
        Event::Mouse(MouseAction::Click, Position::new(4, 2)),
        Event::Paste("a\x1bb".into()),
        key(KeyCode::Esc),
    ];
    assert_eq!(events, expected);
}

#[test]
fn a_sequence_that_never_ends_does_not_swallow_the_keys_after_it() {
    for start in [&b"\x1b]"[..], b"\x1bP", b"\x1b[?", b"\x1b[<1"] {
        assert_eq!(read(&[start, b"\x1b[B"]), [key(KeyCode::Down)]);
        assert_eq!(read(&[start, &[b'7'; LONGEST_SEQUENCE]]).last(), Some(&key(KeyCode::Char('7'))));
    }
    let (mut keys, now) = (Keys::default(), Instant::now());
    assert_eq!(keys.read(b"\x1b[200~cut", now), []);
    assert_eq!(keys.read(b"q", now + PATIENCE * 2), [key(KeyCode::Char('q'))]);
}

#[test]
fn an_endless_paste_is_not_kept() {
    let (mut keys, now) = (Keys::default(), Instant::now());
    keys.read(START_OF_PASTE, now);
    assert!(!keys.read(&[b'x'; MOST_TEXT_BYTES], now).is_empty());
    assert!(keys.unfinished.is_empty());
}

/// Random bytes seldom get far into the parser, so most of these are pieces of its grammar.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let opening = "\x1b(\\[[<?>;M\\[]?|\\[20[01]~|\\]1[0-9];(rgb:|#)?|P[01]\\$r|O|\x1b)?";
    let sequence = format!("{opening}([0-9]{{0,6}}|[;:/ $]|[a-fñ€]){{0,8}}([@-~\x07]|\x1b\\\\)?");
    let piece = prop_oneof![
        4 => proptest::string::string_regex(&sequence).unwrap().prop_map(String::into_bytes),
        1 => proptest::collection::vec(any::<u8>(), 0..12),
    ];
    proptest::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn no_bytes_panic_pile_up_or_leave_the_keyboard_dead(bytes in noise(), piece in 1..40_usize) {
        let (mut keys, mut lines, now) = (Keys::default(), crate::serve::lines::Lines::default(), Instant::now());
        for piece in bytes.chunks(piece) {
            let (_, echo) = lines.read(keys.read(piece, now));
            prop_assert!(!echo.chars().any(|one| one.is_control() && !"\n\x08".contains(one)));
            prop_assert!(keys.unfinished.len() <= LONGEST_SEQUENCE || keys.unfinished.starts_with(START_OF_PASTE));
        }
        prop_assert_eq!(keys.read(b"\x1b[A", now + PATIENCE * 2), [key(KeyCode::Up)]);
    }
}
