//! Whether keys that came all at once were pasted, or were sent by a script or typed ahead.

use super::{KeyCode, KeyEvent};

pub const MOST_TYPED_AHEAD: usize = 32;

/// The character of a text that this key could have been.
pub fn as_text(key: KeyEvent) -> Option<char> {
    match key.code {
        // A line feed is read as Ctrl-J.
        _ if key.is_control('j') => Some('\n'),
        _ if key.control || key.alt => None,
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

pub fn pasted_text(keys: &[KeyEvent], is_typing: bool) -> Option<String> {
    if keys.iter().all(|&key| key == keys[0]) {
        return None;
    }
    let text: Vec<char> = keys.iter().filter_map(|&key| as_text(key)).collect();
    let is_paste = match text.len() {
        length if length > MOST_TYPED_AHEAD => true,
        // No text holds an arrow, a Backspace or a chord.
        length if length < keys.len() => false,
        _ if is_typing && !text[0].is_control() => true,
        length => length > 2 && (has_a_word(&text) || is_a_number(&text)),
    };
    is_paste.then(|| text.into_iter().collect())
}

fn has_a_word(text: &[char]) -> bool {
    let is_of_prose = |character: &char| character.is_alphabetic() || *character == ' ';
    let is_a_move = |character: &char| "hjkl".contains(*character);
    text.windows(2)
        .any(|pair| pair[0] != pair[1] && pair.iter().all(is_of_prose) && !pair.iter().all(is_a_move))
}

fn is_a_number(text: &[char]) -> bool {
    let digits = text.iter().filter(|character| character.is_ascii_digit()).count();
    digits > 1 && text.iter().all(|&character| character.is_ascii_digit() || "+-.,% \t\n".contains(character))
}
