//! A stable as one word of text, to paste to a friend. `docs/friends.md` gives the format.

mod envelope;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use envelope::Contents;
pub use envelope::is_in;

use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::history::{History, Nickname};
use crate::domain::career::shared_stable::{Illegal, SharedStable};
use crate::domain::ids::{GadgetId, Name, RobotId, Tier};
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Gadget, Rules};
use crate::domain::units::{Power, Wear};

/// It rises with each change that an older release could not read.
const VERSION: u8 = 2;
/// The longest message that is searched for a code.
pub const MOST_TEXT_BYTES: usize = 256 * 1024;
const MOST_NAME_BYTES: usize = 40;

/// Why a text gives no stable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    Newer,
    TooLong,
    Cut,
    Edited,
    Several,
    /// Both gadgets fit a tag of the code.
    Ambiguous([GadgetId; 2]),
    Illegal(Illegal),
}

#[derive(Serialize, Deserialize)]
struct PackedStable<T> {
    tier: u8,
    owner: Name,
    robots: Vec<PackedRobot<T>>,
}

#[derive(Serialize, Deserialize)]
struct PackedRobot<T> {
    name: Name,
    maker: T,
    power: i64,
    wear: i64,
    /// A place in the list of weapons.
    weapon: u8,
    rounds_won: u8,
    scars: u8,
    /// A place in the list of nicknames, from 1.
    nickname: u8,
    /// Each with whether it is tuned.
    gadgets: Vec<(T, bool)>,
}

/// Each robot's, if it is an heir. They follow the stable, in a code that has any.
type Traits = Vec<Option<Tag>>;

/// Stands for an id: the start of its digest. Unlike a place in a list, it stays the same when gadgets are added.
type Tag = [u8; 4];
/// Version 1's, which is so short that a modded gadget may share it with another.
type ShortTag = [u8; 2];

fn tag_of(id: &str) -> Tag {
    let [a, b, c, d, ..] = digest(id.bytes()).to_be_bytes();
    [a, b, c, d]
}

/// The empty id, which no rules have, if none fits.
fn gadget_tagged(tag: &[u8], known: &[Gadget]) -> Result<GadgetId, CodeError> {
    let mut fitting = known.iter().map(|gadget| gadget.id).filter(|id| tag_of(id.as_str()).starts_with(tag));
    match (fitting.next(), fitting.next()) {
        (Some(one), Some(other)) => Err(CodeError::Ambiguous([one, other])),
        (only, _) => Ok(only.unwrap_or_default()),
    }
}

fn shortened(name: &Name) -> Name {
    let text = name.as_str();
    text[..text.floor_char_boundary(MOST_NAME_BYTES)].parse().unwrap_or_default()
}

fn place_of<T: VariantArray + PartialEq>(value: T) -> u8 {
    T::VARIANTS.iter().position(|known| *known == value).unwrap_or(0) as u8
}

impl PackedRobot<Tag> {
    fn of(robot: &Robot) -> Self {
        let small = |count: u32| u8::try_from(count).unwrap_or(u8::MAX);
        let gadgets = robot.build.gadgets.iter();
        Self {
            name: shortened(&robot.name),
            maker: tag_of(robot.maker.as_str()),
            power: robot.power.0,
            wear: robot.wear.0,
            weapon: robot.build.weapon.map_or(0, place_of),
            rounds_won: small(robot.rounds_won),
            scars: small(robot.history.scars),
            nickname: robot.history.nickname.map_or(0, |nickname| place_of(nickname) + 1),
            gadgets: gadgets.map(|owned| (tag_of(owned.id.as_str()), owned.is_tuned)).collect(),
        }
    }
}

impl<T: AsRef<[u8]>> PackedRobot<T> {
    /// A maker only sets its looks, so one that these rules lack is no fault.
    fn unpacked(self, rules: &Rules, career: &CareerRules) -> Result<Robot, CodeError> {
        let makers = &rules.robots.makers;
        let maker = makers.iter().find(|maker| tag_of(maker.name.as_str()).starts_with(self.maker.as_ref()));
        let maker = maker.unwrap_or(&makers[0]);
        let owned = |(tag, is_tuned): (T, bool)| {
            gadget_tagged(tag.as_ref(), &career.gadgets).map(|id| OwnedGadget { id, is_tuned })
        };
        let gadgets = self.gadgets.into_iter().map(owned).collect::<Result<_, _>>()?;
        let weapon = *Weapon::VARIANTS.get(usize::from(self.weapon)).ok_or(CodeError::Edited)?;
        let nickname =
            self.nickname.checked_sub(1).and_then(|place| Nickname::VARIANTS.get(usize::from(place)));
        let mut robot = Robot::new(RobotId::default(), maker.name, Power(self.power), Wear(self.wear));
        robot.build = Build { weapon: Some(weapon), gadgets };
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
    let traits =
        Traits::from_iter(stable.robots.iter().map(|robot| robot.heritage.map(|id| tag_of(id.as_str()))));
    let body = match traits.iter().any(Option::is_some) {
        true => postcard::to_allocvec(&(packed, traits)),
        false => postcard::to_allocvec(&packed),
    };
    let body = body.expect("a stable holds only numbers, names and lists");
    Contents { version: VERSION, body }.sealed()
}

/// Words before the code and after it are passed over. `rules` are a whole Career's.
pub fn read(text: &str, rules: &Rules) -> Result<SharedStable, CodeError> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(CodeError::TooLong);
    }
    let Contents { version, body } = Contents::found_in(text)?;
    match version {
        1 => unpack::<ShortTag>(&body, rules),
        VERSION => unpack::<Tag>(&body, rules),
        _ => Err(CodeError::Newer),
    }
}

fn unpack<T: AsRef<[u8]> + DeserializeOwned>(body: &[u8], rules: &Rules) -> Result<SharedStable, CodeError> {
    let career = rules.career.as_deref().ok_or(CodeError::NotACode)?;
    let (PackedStable::<T> { tier, owner, robots }, rest) =
        postcard::take_from_bytes(body).map_err(|_| CodeError::Edited)?;
    let mut robots: Vec<Robot> =
        robots.into_iter().map(|robot| robot.unpacked(rules, career)).collect::<Result<_, _>>()?;
    if !rest.is_empty() {
        let traits: Traits = postcard::from_bytes(rest).map_err(|_| CodeError::Edited)?;
        let known = career.town.as_ref().map_or(&[][..], |town| &town.winter.traits);
        for (robot, tag) in robots.iter_mut().zip(traits) {
            robot.heritage = tag.map(|tag| gadget_tagged(&tag, known)).transpose()?;
        }
    }
    let stable = SharedStable { owner, tier: Tier(tier.into()), robots };
    stable.check(career).map(|()| stable).map_err(CodeError::Illegal)
}

#[cfg(test)]
mod tests;
