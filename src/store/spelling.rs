//! Help with a misspelt key or word.

use crate::domain::sorting::Arrange;

/// A word that serde did not know, as read back from its message.
pub struct Unknown<'a> {
    /// A key, rather than one of a set of values.
    pub is_key: bool,
    pub word: String,
    pub known: Vec<&'a str>,
}

const MOST_WORD_CHARS: usize = 40;

impl<'a> Unknown<'a> {
    pub fn in_message(message: &'a str) -> Option<Self> {
        let as_key = message.strip_prefix("unknown field `");
        let (word, rest) = match as_key.or_else(|| message.strip_prefix("unknown variant `"))? {
            text if text.contains("`, expected ") => text.rsplit_once("`, expected ")?,
            text => text.rsplit_once("`, ")?,
        };
        let known = rest.split('`').skip(1).step_by(2).collect();
        Some(Self { is_key: as_key.is_some(), word: word.chars().take(MOST_WORD_CHARS).collect(), known })
    }

    pub fn suggestion(&self) -> String {
        suggestion(&self.word, &self.known)
    }
}

/// The known word that is most like this one, if any is near.
pub fn nearest<'a>(wrong: &str, known: &[&'a str]) -> Option<&'a str> {
    let wrong: String = wrong.to_lowercase().chars().take(MOST_WORD_CHARS).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&wrong, &word.to_lowercase());
    let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    nearest.filter(|word| likeness(word) >= 0.8)
}

/// Offers the nearest of the known words, or all of them if none is near.
pub fn suggestion(wrong: &str, known: &[&str]) -> String {
    match nearest(wrong, known) {
        Some(word) => format!("did you mean `{word}`?"),
        None if known.is_empty() => "leave it out.".to_owned(),
        None => format!("use one of: {}.", known.join(", ")),
    }
}

/// What a word stands for, among things that have an id and a name.
pub enum Meant<'a> {
    Nothing,
    One(&'a str),
    Several(Vec<&'a str>),
}

/// Asks which of [several](Meant::Several) ids a word was meant for.
pub fn ambiguity(word: &str, ids: &[&str]) -> String {
    format!("`{word}` could be `{}`. Write one of those exactly.", ids.join("` or `"))
}

/// The id that is exactly this word, or else those whose id or name it is in any case.
pub fn meant<'a>(word: &str, known: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Meant<'a> {
    let word = word.trim();
    if let Some((id, _)) = known.clone().find(|&(id, _)| id == word) {
        return Meant::One(id);
    }
    let word = word.to_lowercase();
    let alike = known.filter(|(id, name)| id.to_lowercase() == word || name.to_lowercase() == word);
    let mut ids: Vec<_> = alike.map(|(id, _)| id).collect();
    ids.arrange();
    ids.dedup();
    match ids[..] {
        [] => Meant::Nothing,
        [id] => Meant::One(id),
        _ => Meant::Several(ids),
    }
}
