//! What things are called: ids, codes, names and seeds.

use std::fmt;
use std::str::FromStr;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::math::digest;

macro_rules! number_id {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

number_id! {
    /// A player's seat, counted from 0.
    PlayerId(u32);
    /// A robot's id, never used twice in a game.
    RobotId(u32);
    /// A team's place in the list of teams.
    TeamId(u32);
    /// A tournament attempt's id, never used twice in a game.
    AttemptId(u64);
    /// A Career's level, counted from 1.
    Level(u32);
    /// A Career's division, counted from 1 at the bottom.
    Tier(u32);
    /// A season's place in its Career, counted from 1.
    SeasonNumber(u32);
    /// A stop of the day's map, counted from 1, row by row from the left.
    StopId(u32);
    /// A row of that map, counted from 1.
    TownRow(u32);
    /// Tells one state of a world from every other.
    Fingerprint(u64);
}

impl PlayerId {
    /// The person's seat, unless a game is started with other seats.
    pub const PERSON: Self = Self(0);
    /// No seat at all. What is visible to it is public.
    pub(crate) const WATCHER: Self = Self(u32::MAX);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Why some text cannot be a name, a code or a seed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("it is empty; write at least one character")]
    Empty,
    #[error("it is too long; use at most {0} characters")]
    TooLong(usize),
}

/// Replaces whatever a terminal might obey rather than show: control and text-direction characters.
pub fn printable(character: char) -> char {
    let steers =
        matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{200e}' | '\u{200f}');
    if character.is_control() || steers { char::REPLACEMENT_CHARACTER } else { character }
}

fn clean(text: &str, most: usize) -> Result<CompactString, NameError> {
    let text = text.trim();
    match text.chars().take(most + 1).count() {
        0 => Err(NameError::Empty),
        count if count > most => Err(NameError::TooLong(most)),
        _ if text.chars().all(|character| printable(character) == character) => Ok(text.into()),
        _ => Ok(text.chars().map(printable).collect()),
    }
}

macro_rules! text_traits {
    ($name:ident) => {
        impl $name {
            /// The text itself.
            pub fn as_str(&self) -> &str {
                self.0.as_str()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TextVisitor(std::marker::PhantomData))
            }
        }
    };
}

struct TextVisitor<T>(std::marker::PhantomData<T>);

impl<T: FromStr<Err = NameError>> serde::de::Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text in quotes")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        let start = || text.chars().take(30).collect::<String>();
        text.parse().map_err(|why| E::custom(format_args!("{:?} will not do: {why}", start())))
    }
}

macro_rules! code {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(Code);

        impl FromStr for $name {
            type Err = NameError;
            fn from_str(text: &str) -> Result<Self, NameError> {
                Code::new(text).map(Self)
            }
        }

        text_traits!($name);
    )*};
}

const CODE_BYTES: usize = 24;

/// A short text, filled up with zeros. It is stored inline, so that the events which carry one need no allocation,
/// and is compared whole, which every step does many times. No text holds a zero, so the order is that of the texts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Code([u8; CODE_BYTES]);

impl Code {
    fn new(text: &str) -> Result<Self, NameError> {
        let (text, mut bytes) = (clean(text, CODE_BYTES)?, [0; CODE_BYTES]);
        bytes
            .get_mut(..text.len())
            .ok_or(NameError::TooLong(CODE_BYTES / 4))?
            .copy_from_slice(text.as_bytes());
        Ok(Self(bytes))
    }

    fn bytes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().copied().take_while(|&byte| byte != 0)
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0[..self.bytes().count()]).expect("a code is made of a whole text")
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

code! {
    /// A coin's symbol, such as `OMN`.
    Symbol;
    /// A tournament's id, such as `cup`.
    TournamentId;
    /// An upgrade's id, such as `servos`.
    UpgradeId;
    /// A gadget's id, such as `grudge`.
    GadgetId;
    /// A starting stable's id, such as `old-firm`.
    StableId;
    /// A twist's id, such as `dry-tanks`.
    TwistId;
    /// The id of one of a Career's rivals, such as `marla`.
    RivalId;
    /// A division's id, such as `lightweight`.
    DivisionId;
    /// The id of a place that can be a stop of the town, such as `pit`.
    SiteId;
    /// A scene's id.
    SceneId;
    /// The id of a sponsor's contract.
    ContractId;
    /// The id of a perk of the winter.
    PerkId;
    /// The id of a family's set, a maker's trait or a house rule.
    AbilityId;
    /// A feat's id, such as `clean-sweep`.
    FeatId;
    /// A maker of robots, such as `Acme`.
    Maker;
    /// Names the settings under which a tournament is scored.
    RuleSetId;
}

impl Symbol {
    pub(crate) fn digest(&self) -> u64 {
        digest(self.0.bytes())
    }
}

impl TournamentId {
    pub(crate) fn digest(&self) -> u64 {
        digest(self.0.bytes())
    }
}

/// The name of a player or a robot: up to 40 characters, all safe to print.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(CompactString);

impl Name {
    pub(crate) const MAX_CHARS: usize = 40;

    /// This name with a number after it, shortened if need be.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        let stem: CompactString = self.0.chars().take(Self::MAX_CHARS - 4).collect();
        Self(compact_str::format_compact!("{stem} {number}"))
    }

    /// `Bolt II` after `Bolt`, and `Bolt III` after that.
    pub(crate) fn of_an_heir(&self) -> Self {
        const LINE: [&str; 9] = [" II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X"];
        let after = LINE.windows(2).find_map(|pair| Some((self.0.strip_suffix(pair[0])?, pair[1])));
        let (stem, numeral) = after.unwrap_or((&self.0, LINE[0]));
        let stem: CompactString = stem.chars().take(Self::MAX_CHARS - numeral.len()).collect();
        Self(compact_str::format_compact!("{stem}{numeral}"))
    }

    /// This name, with the lowest number that sets it apart if it is taken.
    pub(crate) fn unlike(&self, taken: &[Self]) -> Self {
        let mut names = [self.clone()].into_iter().chain((2..).map(|number| self.numbered(number)));
        names.find(|name| !taken.contains(name)).expect("the numbers never run out")
    }
}

impl FromStr for Name {
    type Err = NameError;
    fn from_str(text: &str) -> Result<Self, NameError> {
        clean(text, Self::MAX_CHARS).map(Self)
    }
}

text_traits!(Name);

/// What every draw of a game comes from: any 64-bit number, or any word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seed(CompactString);

impl Seed {
    pub(crate) const MAX_CHARS: usize = 200;
    /// A fresh seed is a number below this: short enough to read out to a friend.
    pub(crate) const FRESH_ONES: u64 = 1_000_000_000_000;

    pub(crate) fn key(&self) -> u64 {
        let signed = || self.0.parse::<i64>().map(i64::cast_unsigned);
        self.0.parse().or_else(|_| signed()).unwrap_or_else(|_| digest(self.0.bytes()))
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(compact_str::format_compact!("{number}"))
    }
}

impl FromStr for Seed {
    type Err = NameError;
    fn from_str(text: &str) -> Result<Self, NameError> {
        clean(text, Self::MAX_CHARS).map(Self)
    }
}

text_traits!(Seed);
