//! A line of prose in a rules file.

use serde::{Deserialize, Serialize};

use crate::domain::ids::{NameError, printable};

/// What two rows of the smallest screen hold.
const MOST_CHARACTERS: usize = 100;

/// Text that is safe to show. It may be empty, which hides an inherited one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Description(String);

impl Description {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Description {
    type Error = NameError;
    fn try_from(text: String) -> Result<Self, NameError> {
        let text = text.trim();
        if text.chars().count() > MOST_CHARACTERS {
            return Err(NameError::TooLong(MOST_CHARACTERS));
        }
        Ok(Self(text.chars().map(printable).collect()))
    }
}
