//! Text that a rules file gives in each language.

use super::tables;
use super::validate::{Checked, require};
use crate::domain::ids::printable;

/// The most characters of a name on the map, of a spoken line, and of a story.
pub(super) const TITLE: usize = 22;
pub(super) const LINE: usize = 72;
pub(super) const STORY: usize = 220;

tables! {
    struct Words {
        en: String,
        /// Left out, Spanish shows the English.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        es: Option<String>,
    }
}

impl Words {
    pub(super) fn check(&self, key: &str, most: usize) -> Checked {
        let dot = if key.is_empty() { "" } else { "." };
        for (language, text) in [("en", Some(&self.en)), ("es", self.es.as_ref())] {
            let Some(text) = text else { continue };
            let length = text.chars().count();
            let problem = if text.trim().is_empty() {
                "is empty; write at least one character".to_owned()
            } else if length > most {
                format!("has {length} characters, and the screen has room for {most}; shorten it")
            } else if text.chars().any(|character| printable(character) != character) {
                "holds a line break or a control character; write it as one line of text".to_owned()
            } else {
                continue;
            };
            require(&format!("{key}{dot}{language}"), false, &problem)?;
        }
        Ok(())
    }
}
