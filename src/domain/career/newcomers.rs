//! The stables that enter a division with nothing to carry over.

use strum::VariantArray;

use super::build::{Build, OwnedGadget, Weapon};
use super::finds::draw_gadgets;
use super::roster::RosterEntry;
use crate::domain::ids::{GadgetId, Name, RobotId};
use crate::domain::rng::{Dice, sample};
use crate::domain::robots::{Robot, Role, draw_maker};
use crate::domain::rules::{CareerRules, Gadget, Rarity, Rival, Rules, StartingStable, TEAM};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Power, Rate, Wear};

/// A newcomer's team, as shares of its average power.
const SHAPE: [Rate; TEAM] = [Rate::percent(110), Rate::percent(100), Rate::percent(90)];

/// How far a stable has come.
#[derive(Debug, Clone, Copy, Default)]
pub struct Growth {
    /// Its team's average.
    pub power: Power,
    pub gadgets: usize,
    /// Of those gadgets.
    pub legends: usize,
    pub perks: usize,
}

impl Growth {
    /// That of one stable. A tuned gadget counts twice, as it does for a newcomer whose slots are full.
    pub fn like(stable: &RosterEntry) -> Self {
        let average = Self::default().among(std::slice::from_ref(stable));
        let fitted = stable.robots.iter().flat_map(|robot| &robot.build.gadgets);
        Self { gadgets: average.gadgets + fitted.filter(|owned| owned.is_tuned).count(), ..average }
    }

    /// A newcomer among stables that have had a season here is no weaker than their average.
    pub fn among(self, stables: &[RosterEntry]) -> Self {
        let robots = || stables.iter().flat_map(|entry| strongest(entry).take(TEAM));
        let power = Power(robots().map(|robot| robot.power.0).sum::<i64>() / robots().count().max(1) as i64);
        let gadgets = robots().map(|robot| robot.build.gadgets.len()).sum::<usize>() / stables.len().max(1);
        Self { power: self.power.max(power), gadgets: self.gadgets.max(gadgets), ..self }
    }
}

fn strongest(entry: &RosterEntry) -> impl Iterator<Item = &Robot> {
    let mut robots: Vec<&Robot> = entry.robots.iter().collect();
    robots.arrange_by_key(|robot| std::cmp::Reverse(robot.power));
    robots.into_iter()
}

pub struct Newcomers<'a> {
    /// The season's.
    pub rules: &'a Rules,
    pub career: &'a CareerRules,
    pub dice: &'a mut dyn Dice,
    pub names_taken: Vec<Name>,
}

impl Newcomers<'_> {
    /// The player's first stable. Its gadgets are in the locker, so that fitting them is the first choice.
    pub fn starting(&mut self, name: Name, stable: &StartingStable) -> RosterEntry {
        let career = self.career;
        let robots = stable.robots(self.rules).into_iter().take(career.garage as usize);
        let robots = robots.map(|robot| self.robot(robot.power, robot.weapon)).collect();
        let gadgets = stable.gadgets.iter().filter(|&&id| career.gadget(id).is_some());
        let locker = gadgets.take(career.locker as usize).copied().map(OwnedGadget::new).collect();
        RosterEntry::new(name, stable.cash(self.rules), robots, locker)
    }

    pub fn rival(&mut self, rival: &Rival, name: Name, growth: Growth) -> RosterEntry {
        RosterEntry { style: Some(rival.style), ..self.grown(name, Some(rival), growth) }
    }

    pub fn grown(&mut self, name: Name, rival: Option<&Rival>, growth: Growth) -> RosterEntry {
        let career = self.career;
        let first_weapon = self.dice.below(Weapon::VARIANTS.len());
        let weapons = Weapon::VARIANTS.iter().cycle().skip(first_weapon);
        let team = SHAPE.into_iter().zip(weapons).take(career.garage as usize);
        let robots =
            team.map(|(share, &weapon)| self.robot(growth.power.times_down(share), weapon)).collect();
        let mut stable = RosterEntry::new(name, self.rules.start.cash, robots, Vec::new());
        self.equip(&mut stable, rival, growth);

        let all = career.town.as_ref().map_or(&[][..], |town| &town.winter.perks);
        let perks = sample(self.dice, all.len(), growth.perks).into_iter().map(|at| all[at].id).collect();
        RosterEntry { perks, ..stable }
    }

    /// Makes a stable's gadgets up to those that it is due. For each that finds no slot, one is tuned.
    pub fn equip(&mut self, stable: &mut RosterEntry, rival: Option<&Rival>, growth: Growth) {
        let team = stable.robots.len().min(TEAM);
        let slots = team * self.career.slots as usize;
        let mut owned = Vec::from_iter(
            stable
                .robots
                .iter()
                .flat_map(|robot| &robot.build.gadgets)
                .chain(&stable.locker)
                .map(|one| one.id),
        );
        while owned.len() < growth.gadgets.min(slots) {
            let drawn = self.next_gadget(&owned, rival, growth);
            let emptiest = stable.robots[..team].iter_mut().min_by_key(|robot| robot.build.gadgets.len());
            let Some((gadget, robot)) = drawn.zip(emptiest) else { break };
            robot.build.gadgets.push(OwnedGadget::new(gadget));
            owned.push(gadget);
        }
        let fitted = stable.robots.iter_mut().flat_map(|robot| &mut robot.build.gadgets);
        for owned in fitted.take(growth.gadgets.saturating_sub(slots)) {
            owned.is_tuned = true;
        }
    }

    /// Legends come first, and next a rival's signature. Then every other gadget is of its favourite family, while that has any left.
    fn next_gadget(&mut self, owned: &[GadgetId], rival: Option<&Rival>, growth: Growth) -> Option<GadgetId> {
        let career = self.career;
        let family = rival.map(|rival| rival.family).filter(|_| owned.len().is_multiple_of(2));
        let is_new = |gadget: &Gadget| gadget.works.by_night() && !owned.contains(&gadget.id);
        let is_wanted = |gadget: &Gadget| is_new(gadget) && family.is_none_or(|one| gadget.family == one);
        let lacks_a_legend = owned.iter().filter(|&&id| career.is_a_legend(id)).count() < growth.legends;
        let mut signature = rival.iter().flat_map(|rival| &rival.signature).copied();

        let legend = lacks_a_legend.then(|| self.legend(rival, is_new)).flatten();
        legend
            .or_else(|| signature.find(|&id| career.gadget(id).is_some_and(is_new)))
            .or_else(|| draw_gadgets(career, 1, is_wanted, self.dice).pop())
            .or_else(|| draw_gadgets(career, 1, is_new, self.dice).pop())
    }

    /// Of the rival's family, while that has any left.
    fn legend(&mut self, rival: Option<&Rival>, is_new: impl Fn(&Gadget) -> bool) -> Option<GadgetId> {
        let career = self.career;
        let is_open = |gadget: &Gadget| career.closed_parts(gadget.id, &career.closed).is_empty();
        let all =
            career.gadgets.iter().filter(|one| one.rarity == Rarity::Legend && is_new(one) && is_open(one));
        let (own, others): (Vec<_>, Vec<_>) =
            all.partition(|one| Some(one.family) == rival.map(|rival| rival.family));
        let pool = if own.is_empty() { others } else { own };
        pool.get(self.dice.below(pool.len())).map(|legend| legend.id)
    }

    fn robot(&mut self, power: Power, weapon: Weapon) -> Robot {
        let maker = draw_maker(self.rules, self.dice);
        Robot {
            name: Role::Stable.draw_name(self.rules, &mut self.names_taken, self.dice),
            build: Build { weapon: Some(weapon), gadgets: Vec::new() },
            ..Robot::new(RobotId::default(), maker, power.min(self.career.power_cap), Wear::ZERO)
        }
    }
}
