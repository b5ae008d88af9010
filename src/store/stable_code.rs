//! A stable as one word of text, to paste to a friend. `docs/friends.md` gives the format.

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::history::{History, Nickname};
use crate::domain::career::shared_stable::{Illegal, SharedStable};
use crate::domain::ids::{GadgetId, Name, RobotId, Tier};
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Rules};
use crate::domain::units::{Power, Wear};

/// The digit rises with each change that an older version could not read.
const PREFIX: &str = "ra1-";
/// More than the longest code, and no more than a line of plain mode holds.
pub const MOST_CHARS: usize = 500;
const MOST_NAME_BYTES: usize = 40;
const LENGTH_BYTES: usize = 2;
const CHECK_BYTES: usize = 4;

/// Why a text gives no stable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    Newer,
    TooLong,
    Cut,
    Edited,
    Illegal(Illegal),
}

#[derive(Serialize, Deserialize)]
struct PackedStable {
    tier: u8,
    owner: Name,
    robots: Vec<PackedRobot>,
}

#[derive(Serialize, Deserialize)]
struct PackedRobot {
    name: Name,
    maker: Tag,
    power: i64,
    wear: i64,
    /// A place in the list of weapons.
    weapon: u8,
    rounds_won: u8,
    scars: u8,
    /// A place in the list of nicknames, from 1.
    nickname: u8,
    /// Each with whether it is tuned.
    gadgets: Vec<(Tag, bool)>,
}

/// Stands for an id. Unlike a place in a list, it stays the same when gadgets are added.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Tag([u8; 2]);

impl Tag {
    fn of(id: &str) -> Self {
        let [first, second, ..] = digest(id.bytes()).to_be_bytes();
        Self([first, second])
    }
}

fn check_of(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let [a, b, c, d, ..] = digest(bytes.iter().copied()).to_be_bytes();
    [a, b, c, d]
}

fn shortened(name: &Name) -> Name {
    let text = name.as_str();
    text[..text.floor_char_boundary(MOST_NAME_BYTES)].parse().unwrap_or_default()
}

fn place_of<T: VariantArray + PartialEq>(value: T) -> u8 {
    T::VARIANTS.iter().position(|known| *known == value).unwrap_or(0) as u8
}

impl PackedRobot {
    fn of(robot: &Robot) -> Self {
        let small = |count: u32| u8::try_from(count).unwrap_or(u8::MAX);
        let gadgets = robot.build.gadgets.iter();
        Self {
            name: shortened(&robot.name),
            maker: Tag::of(robot.maker.as_str()),
            power: robot.power.0,
            wear: robot.wear.0,
            weapon: robot.build.weapon.map_or(0, place_of),
            rounds_won: small(robot.rounds_won),
            scars: small(robot.history.scars),
            nickname: robot.history.nickname.map_or(0, |nickname| place_of(nickname) + 1),
            gadgets: gadgets.map(|owned| (Tag::of(owned.id.as_str()), owned.is_tuned)).collect(),
        }
    }

    /// A maker only sets its looks, so one that these rules lack is no fault.
    fn unpacked(self, rules: &Rules, career: &CareerRules) -> Result<Robot, CodeError> {
        let makers = &rules.robots.makers;
        let maker =
            makers.iter().find(|maker| Tag::of(maker.name.as_str()) == self.maker).unwrap_or(&makers[0]);
        let owned = |&(tag, is_tuned): &(Tag, bool)| {
            let mut known = career.gadgets.iter().map(|gadget| gadget.id);
            OwnedGadget {
                id: known.find(|id: &GadgetId| Tag::of(id.as_str()) == tag).unwrap_or_default(),
                is_tuned,
            }
        };
        let weapon = *Weapon::VARIANTS.get(usize::from(self.weapon)).ok_or(CodeError::Edited)?;
        let nickname =
            self.nickname.checked_sub(1).and_then(|place| Nickname::VARIANTS.get(usize::from(place)));
        let mut robot = Robot::new(RobotId::default(), maker.name, Power(self.power), Wear(self.wear));
        robot.build = Build { weapon: Some(weapon), gadgets: self.gadgets.iter().map(owned).collect() };
        robot.name = self.name;
        robot.rounds_won = self.rounds_won.into();
        robot.history =
            History { scars: self.scars.into(), nickname: nickname.copied(), ..History::default() };
        Ok(robot)
    }
}

pub fn write(stable: &SharedStable) -> String {
    let packed = PackedStable {
        tier: stable.tier.0 as u8,
        owner: shortened(&stable.owner),
        robots: stable.robots.iter().map(PackedRobot::of).collect(),
    };
    sealed(&postcard::to_allocvec(&packed).expect("a stable holds only numbers, names and lists"))
}

fn sealed(body: &[u8]) -> String {
    let mut bytes = (body.len() as u16).to_be_bytes().to_vec();
    bytes.extend(body);
    bytes.extend(check_of(&bytes));
    format!("{PREFIX}{}", BASE32_NOPAD.encode(&bytes).to_lowercase())
}

/// Without what a terminal, a mail or a chat adds: breaks, quotation marks, invisible spaces and capitals.
fn bare(text: &str) -> impl Iterator<Item = char> {
    let is_added =
        |sign: &char| sign.is_whitespace() || "\"'`“”‘’«»<>│\u{feff}\u{200b}\u{ad}".contains(*sign);
    text.chars().filter(move |sign| !is_added(sign)).map(|sign| sign.to_ascii_lowercase())
}

/// The text from where a code begins in it.
fn from_its_start(bare: &str) -> Option<&str> {
    let start = bare
        .as_bytes()
        .windows(PREFIX.len())
        .position(|start| matches!(start, [b'r', b'a', b'0'..=b'9', b'-']));
    start.map(|start| &bare[start..])
}

pub fn is_in(text: &str) -> bool {
    from_its_start(&bare(text).take(MOST_CHARS).collect::<String>()).is_some()
}

/// Words before the code and after it are passed over. `rules` are a whole Career's.
pub fn read(text: &str, rules: &Rules) -> Result<SharedStable, CodeError> {
    let career = rules.career.as_deref().ok_or(CodeError::NotACode)?;
    let text: String = bare(text).take(MOST_CHARS + 1).collect();
    let code = from_its_start(&text).ok_or(CodeError::NotACode)?;
    if text.chars().count() > MOST_CHARS {
        return Err(CodeError::TooLong);
    }
    let letters = code.strip_prefix(PREFIX).ok_or(CodeError::Newer)?;
    let body = body_of(&letters.to_ascii_uppercase())?;
    let PackedStable { tier, owner, robots } = postcard::from_bytes(&body).map_err(|_| CodeError::Edited)?;
    let robots = robots.into_iter().map(|robot| robot.unpacked(rules, career)).collect::<Result<_, _>>()?;
    let stable = SharedStable { owner, tier: Tier(tier.into()), robots };
    stable.check(career).map(|()| stable).map_err(CodeError::Illegal)
}

/// The length comes first, so that a code which is cut can be told from one which is changed.
fn body_of(letters: &str) -> Result<Vec<u8>, CodeError> {
    const LETTERS_OF_A_BLOCK: usize = 8;
    let decoded = |letters: &[u8]| BASE32_NOPAD.decode(letters).map_err(|_| CodeError::Edited);
    let head = decoded(letters.as_bytes().get(..LETTERS_OF_A_BLOCK).ok_or(CodeError::Cut)?)?;
    let whole = LENGTH_BYTES + usize::from(u16::from_be_bytes([head[0], head[1]])) + CHECK_BYTES;
    let due = BASE32_NOPAD.encode_len(whole);
    if letters.len() < due && due <= MOST_CHARS {
        return Err(CodeError::Cut);
    }
    let bytes = decoded(letters.as_bytes().get(..due).ok_or(CodeError::Edited)?)?;
    match bytes.split_last_chunk() {
        Some((checked, &check)) if check == check_of(checked) => Ok(checked[LENGTH_BYTES..].to_vec()),
        _ => Err(CodeError::Edited),
    }
}

#[cfg(test)]
mod tests;
