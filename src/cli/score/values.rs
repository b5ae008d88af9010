//! The values of a log, which other programs may write as text or as numbers.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use compact_str::{CompactString, ToCompactString};
use serde::de::{self, Deserialize, Deserializer};

use crate::domain::ids::printable;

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

struct WordVisitor;

impl de::Visitor<'_> for WordVisitor {
    type Value = Word;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text or a number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Word, E> {
        match text.trim() {
            "" => Err(E::custom("it is empty")),
            text if text.len() > Word::MAX_BYTES => {
                Err(E::custom(format_args!("it is longer than {} bytes", Word::MAX_BYTES)))
            }
            text if is_printable(text) => Ok(Word(text.into())),
            // Escaped rather than replaced, so that two different ids stay different.
            text => Ok(Word(text.escape_default().collect())),
        }
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Word, E> {
        Ok(Word(number.to_compact_string()))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Word, E> {
        Ok(Word(number.to_compact_string()))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Word, E> {
        self.visit_str(&number.to_string())
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordVisitor)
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
