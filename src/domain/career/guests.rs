//! Friends' stables as rivals in a Career. A guest has a seat in every division that the player is in.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::build::OwnedGadget;
use super::newcomers::{Growth, Newcomers};
use super::roster::RosterEntry;
use super::shared_stable::SharedStable;
use crate::domain::ids::{Name, RivalId, Tier};
use crate::domain::math::mul_div_down;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Family, Rival, Style};
use crate::domain::units::{Power, Wear};

const FACES: [&str; 3] = ["(^_^)", "(o_~)", "(>v<)"];
pub const MOST_GUESTS: usize = FACES.len();
const ID_STEM: &str = "guest-";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guest {
    pub rival: Rival,
    pub stable: SharedStable,
}

impl RivalId {
    pub(crate) fn is_a_guests(self) -> bool {
        self.as_str().starts_with(ID_STEM)
    }
}

/// Each goes on drafting the family that it has most of. A name that is taken gets a number.
pub fn invite(stables: &[SharedStable], player: &Name, career: &CareerRules) -> Vec<Guest> {
    let mut names = Vec::from_iter(career.ladder.cast.iter().map(|rival| rival.name.clone()));
    names.push(player.clone());
    let mut guests = Vec::new();
    for (number, (stable, face)) in (1..).zip(stables.iter().zip(FACES)) {
        let name = stable.owner.unlike(&names);
        names.push(name.clone());
        let rival = Rival {
            id: format!("{ID_STEM}{number}").parse().unwrap_or_default(),
            name,
            face: face.parse().unwrap_or_default(),
            family: favourite_family(stable, career),
            style: Style::AllRounder,
            division: Tier(1),
            voice: None,
            signature: Vec::new(),
        };
        guests.push(Guest { rival, stable: stable.clone() });
    }
    guests
}

pub(super) fn favourite_family(stable: &SharedStable, career: &CareerRules) -> Family {
    let fitted = || stable.robots.iter().flat_map(|robot| &robot.build.gadgets);
    let count = |family: &Family| {
        fitted()
            .filter(|owned| career.gadget(owned.id).is_some_and(|gadget| gadget.family == *family))
            .count()
    };
    Family::VARIANTS.iter().copied().max_by_key(count).unwrap_or(Family::VARIANTS[0])
}

impl Newcomers<'_> {
    /// As far on as any other newcomer, but with its own robots, weapons and gadgets, as many as it is due.
    pub fn guest(&mut self, guest: &Guest, tier: Tier, growth: Growth) -> RosterEntry {
        let (own, _) = guest.stable.moved_to(tier, self.rules, self.career);
        let mut entry = self.rival(&guest.rival, guest.rival.name.clone(), growth);
        let own_power: i64 = own.iter().map(|robot| robot.power.0).sum();
        let due_power = growth.power.0 * own.len() as i64;
        for (drawn, own) in entry.robots.iter_mut().zip(own) {
            let power = Power(mul_div_down(own.power.0, due_power, own_power));
            let mut build = own.build.clone();
            build.gadgets = in_place_of(&drawn.build.gadgets, &own);
            *drawn = Robot {
                power: power.clamp(Power(1), self.career.power_cap),
                wear: Wear::ZERO,
                rounds_won: 0,
                build,
                ..own
            };
        }
        entry
    }
}

/// As many gadgets as were drawn, and as many of them tuned. The robot's own come first.
fn in_place_of(drawn: &[OwnedGadget], robot: &Robot) -> Vec<OwnedGadget> {
    let others = drawn.iter().filter(|owned| !robot.build.has(owned.id));
    let choice = robot.build.gadgets.iter().chain(others);
    drawn.iter().zip(choice).map(|(due, chosen)| OwnedGadget { id: chosen.id, ..*due }).collect()
}
