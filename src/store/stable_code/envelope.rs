//! What every version of a code has around its body, and finding a code in the text that it came in.

use data_encoding::BASE32_NOPAD;

use super::CodeError;
use crate::domain::math::digest;

const LENGTH_BYTES: usize = 2;
const CHECK_BYTES: usize = 4;
/// Twice the longest code. It bounds the work on a text that is full of prefixes.
const MOST_LETTERS: usize = 1000;

/// What a whole and unchanged code holds.
#[derive(Debug, PartialEq)]
pub struct Contents {
    pub version: u8,
    pub body: Vec<u8>,
}

impl Contents {
    pub fn sealed(&self) -> String {
        let mut bytes = (self.body.len() as u16).to_be_bytes().to_vec();
        bytes.extend(&self.body);
        bytes.extend(check_of(self.version, &bytes));
        format!("ra{}-{}", self.version, BASE32_NOPAD.encode(&bytes).to_lowercase())
    }

    /// Words such as `Sara 3-0` begin as a code does, so each beginning is tried, and the check decides.
    pub fn found_in(text: &str) -> Result<Self, CodeError> {
        let letters = Letters::of(text);
        let (mut found, mut fault) = (None, None);
        for start in &letters.starts {
            match body_of(start.version, &letters.all.as_bytes()[start.at..]) {
                Ok(body) => {
                    let contents = Self { version: start.version, body };
                    if found.as_ref().is_some_and(|first| *first != contents) {
                        return Err(CodeError::Several);
                    }
                    found = Some(contents);
                }
                Err(error) => fault = fault.or(start.is_a_word.then_some(error)),
            }
        }
        found.ok_or(fault.unwrap_or(CodeError::NotACode))
    }
}

/// Whether a code is in the text, whole or not.
pub fn is_in(text: &str) -> bool {
    Contents::found_in(text) != Err(CodeError::NotACode)
}

/// A text's letters and digits, in capitals. All else may have been added by a terminal, a mail or a chat.
struct Letters {
    all: String,
    starts: Vec<Start>,
}

/// A prefix in a text.
struct Start {
    version: u8,
    /// Where the letters after it begin.
    at: usize,
    /// It is no part of other words, so a code was meant.
    is_a_word: bool,
}

impl Letters {
    fn of(text: &str) -> Self {
        let (mut all, mut starts) = (String::new(), Vec::new());
        let mut word_start = 0;
        for sign in text.chars() {
            if sign.is_alphanumeric() {
                all.push(sign.to_ascii_uppercase());
                continue;
            }
            let is_a_dash =
                matches!(sign, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' | '\u{ff0d}');
            if is_a_dash && let [.., b'R', b'A', digit @ b'1'..=b'9'] = all.as_bytes() {
                let is_a_word = all.len() - word_start == "ra1".len();
                starts.push(Start { version: digit - b'0', at: all.len(), is_a_word });
            }
            // What is invisible may stand between the digit and its dash.
            if is_a_dash || sign.is_whitespace() || sign.is_ascii() {
                word_start = all.len();
            }
        }
        Self { all, starts }
    }
}

/// Version 1's check does not cover its version.
fn check_of(version: u8, bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let version = (version > 1).then_some(version);
    let [a, b, c, d, ..] = digest(version.into_iter().chain(bytes.iter().copied())).to_be_bytes();
    [a, b, c, d]
}

/// The length comes first, so that a code which is cut can be told from one which is changed.
fn body_of(version: u8, letters: &[u8]) -> Result<Vec<u8>, CodeError> {
    const LETTERS_OF_A_BLOCK: usize = 8;
    let decoded = |count: usize| {
        BASE32_NOPAD.decode(letters.get(..count).ok_or(CodeError::Cut)?).map_err(|_| CodeError::Edited)
    };
    let head = decoded(LETTERS_OF_A_BLOCK)?;
    let whole = LENGTH_BYTES + usize::from(u16::from_be_bytes([head[0], head[1]])) + CHECK_BYTES;
    let due = BASE32_NOPAD.encode_len(whole);
    if due > MOST_LETTERS {
        return Err(CodeError::Edited);
    }
    match decoded(due)?.split_last_chunk() {
        Some((checked, &check)) if check == check_of(version, checked) => {
            Ok(checked[LENGTH_BYTES..].to_vec())
        }
        _ => Err(CodeError::Edited),
    }
}
