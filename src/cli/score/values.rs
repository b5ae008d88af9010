//! The values of a log, which other programs may write as text or as numbers.

use std::cmp::Ordering;
use std::ops::Deref;

use compact_str::{CompactString, ToCompactString};
use serde::de::{self, Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::domain::ids::printable;
use crate::domain::json::without_position;

/// An id or a name, as it was written: `7` and `"7"` are the same.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word(CompactString);

impl Word {
    const MAX_BYTES: usize = 200;
}

/// Numbers come first, by their value.
impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        let digits =
            |word: &str| if word.bytes().all(|byte| byte.is_ascii_digit()) { word.len() } else { usize::MAX };
        (digits(self), &self.0).cmp(&(digits(other), &other.0))
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

fn is_printable(text: &str) -> bool {
    let is_plain_ascii = text.bytes().all(|byte| (b' '..=b'~').contains(&byte));
    is_plain_ascii || text.chars().all(|character| printable(character) == character)
}

/// From here on, a float no longer holds every whole number.
const MOST_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

impl Word {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    fn of_text<E: de::Error>(text: &str) -> Result<Self, E> {
        match text.trim() {
            "" => Err(E::custom("it is empty")),
            text if text.len() > Self::MAX_BYTES => {
                Err(E::custom(format_args!("it is longer than {} bytes", Self::MAX_BYTES)))
            }
            text if is_printable(text) => Ok(Self(text.into())),
            // Escaped rather than replaced, so that two different ids stay different.
            text => Ok(Self(text.escape_default().collect())),
        }
    }

    /// Every digit is kept, however many there are.
    fn of_number<E: de::Error>(json: &str) -> Result<Self, E> {
        if json.contains(['e', 'E']) {
            let number = json.parse::<f64>().ok().filter(|number| number.abs() < MOST_EXACT_FLOAT);
            let rounded =
                || E::custom(format_args!("{json:.30} may have been rounded; write all its digits"));
            return Self::of_text(&number.ok_or_else(rounded)?.to_compact_string());
        }
        Self::of_text(if json.contains('.') {
            json.trim_end_matches('0').trim_end_matches('.')
        } else {
            json
        })
    }
}

/// It is read from the JSON text itself, since serde would round a long number to a float.
impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        match json.as_bytes() {
            [b'"', inner @ .., b'"'] if !inner.contains(&b'\\') => Self::of_text(&json[1..json.len() - 1]),
            [b'"', ..] => match serde_json::from_str::<String>(json) {
                Ok(text) => Self::of_text(&text),
                Err(error) => Err(de::Error::custom(without_position(&error))),
            },
            [b'-' | b'0'..=b'9', ..] => Self::of_number(json),
            _ => Err(de::Error::custom(format_args!("it is {json:.30}, but must be text or a number"))),
        }
    }
}

/// A whole number: `3`, `3.0` or `"3"`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub u32);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = Word::deserialize(deserializer)?;
        word.parse().map(Self).map_err(|_| {
            de::Error::custom(format_args!("{} is not a whole number from 0 to {}", word.0, u32::MAX))
        })
    }
}

/// An optional field that is `null` or `""` is absent, as an empty cell is.
pub fn none_if_empty<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    match <&RawValue>::deserialize(deserializer)?.get() {
        "null" | "\"\"" => Ok(None),
        json => {
            serde_json::from_str(json).map(Some).map_err(|error| de::Error::custom(without_position(&error)))
        }
    }
}
