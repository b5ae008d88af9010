//! Rules files: TOML laid over the built-in rules.

mod blame;
mod print;
mod syntax;

use std::fmt;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

pub use print::print;

use super::files::{MIB, line_at, read_text, shown};
use super::{StoreError, StoreErrorKind};
use crate::domain::decide::work;
use crate::domain::ids::printable;
use crate::domain::rules::{Difficulty, Preset, Rules, RulesError};

const MOST_RULES_BYTES: u64 = MIB;

#[derive(Debug, Clone, thiserror::Error)]
pub enum RulesFileError {
    #[error("{} does not exist. Check the name; `robot-arena rules print` gives a file to start from.", shown(.0))]
    Missing(PathBuf),
    #[error(transparent)]
    Unread(StoreError),
    #[error("{0}")]
    Invalid(Mistake),
}

#[derive(Debug, Clone)]
pub struct Mistake {
    file: PathBuf,
    /// `None` if the file is at odds with a built-in value that it does not set.
    line: Option<usize>,
    cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause: String = self.cause.chars().take(600).map(printable).collect();
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {cause}", shown(&self.file)),
            None => write!(f, "{}: {cause}", shown(&self.file)),
        }
    }
}

/// Which built-in rules a file is laid over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Base {
    /// A Career's if the file has a `career` table, else Classic's.
    AsTheFileSays,
    Career,
}

impl Base {
    pub fn career_if(is_career: bool) -> Self {
        if is_career { Self::Career } else { Self::AsTheFileSays }
    }

    fn is_career_for(self, file: &Table) -> bool {
        self == Self::Career || Rules::is_career_file(file)
    }
}

pub fn load_over(base: Base, file: Option<&Path>) -> Result<Rules, RulesFileError> {
    Source::of(file)?.rules(base, None, None)
}

/// The built-in rules under a preset, then a file, then a difficulty.
pub fn load(
    file: Option<&Path>,
    preset: Option<Preset>,
    difficulty: Option<Difficulty>,
) -> Result<Rules, RulesFileError> {
    Source::of(file)?.rules(Base::AsTheFileSays, preset, difficulty)
}

/// The text of a rules file. The default is an empty one.
#[derive(Default)]
struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    fn of(file: Option<&Path>) -> Result<Self, RulesFileError> {
        let Some(path) = file else { return Ok(Self::default()) };
        match read_text(path, MOST_RULES_BYTES) {
            Ok(text) => Ok(Self { path: path.to_owned(), text }),
            Err(error) if error.kind() == StoreErrorKind::Missing => {
                Err(RulesFileError::Missing(path.into()))
            }
            Err(error) => Err(RulesFileError::Unread(error)),
        }
    }

    fn rules(
        &self,
        base: Base,
        preset: Option<Preset>,
        difficulty: Option<Difficulty>,
    ) -> Result<Rules, RulesFileError> {
        let mut layer: Table = self.text.parse().map_err(|error| self.syntax_error(&error))?;
        layer.iter_mut().for_each(|(key, value)| plain_form(key, value));
        let is_career = base.is_career_for(&layer);
        let mut rules = if layer.is_empty() && preset.is_none() {
            if is_career { Rules::career() } else { Rules::default() }
        } else {
            let preset = preset.map(Preset::layer);
            let layered = if is_career {
                Rules::career_of_file(preset, layer)
            } else {
                Rules::layered(preset.into_iter().chain([layer]))
            };
            // Stored rules are not held to the limit on work, so it is no part of their validation.
            layered
                .and_then(|rules| work::check_rules(&rules).map(|()| rules))
                .map_err(|error| self.rules_error(&error))?
        };
        rules.rivals.difficulty = difficulty.unwrap_or(rules.rivals.difficulty);
        Ok(rules)
    }

    fn rules_error(&self, error: &RulesError) -> RulesFileError {
        let (offset, cause) = blame::explain(&self.text, error);
        self.mistake(offset, cause)
    }

    fn syntax_error(&self, error: &toml::de::Error) -> RulesFileError {
        let (offset, cause) = syntax::explain(&self.text, error);
        self.mistake(offset, cause)
    }

    fn mistake(&self, offset: Option<usize>, cause: String) -> RulesFileError {
        let line = offset.map(|offset| line_at(&self.text, offset));
        RulesFileError::Invalid(Mistake { file: self.path.clone(), line, cause })
    }
}

/// The keys that hold words, even one that looks like a number.
const WORD_KEYS: [&str; 20] = [
    "id",
    "face",
    "name",
    "names",
    "description",
    "teams",
    "symbol",
    "icon",
    "coin",
    "prize_coin",
    "follows",
    "en",
    "es",
    "keeper",
    "with",
    "from",
    "of",
    "maker",
    "signature",
    "champion",
];

/// Lets a count be written `7`, `7.0` or `"7"`, as an amount may.
fn plain_form(key: &str, value: &mut Value) {
    let text = match value {
        Value::Table(table) => return table.iter_mut().for_each(|(key, value)| plain_form(key, value)),
        Value::Array(list) => return list.iter_mut().for_each(|value| plain_form(key, value)),
        _ if WORD_KEYS.contains(&key) => return,
        Value::Float(number) => number.to_string(),
        Value::String(text) => text.trim().to_lowercase(),
        _ => return,
    };
    if let Ok(plain) = text.parse().map(Value::Integer).or_else(|_| text.parse().map(Value::Boolean)) {
        *value = plain;
    }
}
