//! Random benches, with the gadgets of some rules.

use strum::VariantArray;

use crate::domain::career::record::{Counts, Record};
use crate::domain::career::ring::Bench;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Gadget, MOST_SLOTS, TEAM};
use crate::domain::tests::career::setup::*;
use crate::domain::tests::random_play::Picker;

fn between(pick: &mut Picker, least: i64, most: i64) -> i64 {
    least + pick.below((most - least + 1) as usize) as i64
}

/// So many different gadgets, each of those that are wanted as likely as any other.
fn gadgets(
    count: usize,
    career: &CareerRules,
    pick: &mut Picker,
    is_wanted: fn(&Gadget) -> bool,
) -> Vec<OwnedGadget> {
    let mut pool: Vec<_> = career.gadgets.iter().filter(|gadget| is_wanted(gadget)).collect();
    (0..count).map(|_| OwnedGadget::new(pool.swap_remove(pick.below(pool.len())).id)).collect()
}

fn record(career: &CareerRules, pick: &mut Picker) -> Record {
    let watched = career.gadgets.iter().flat_map(|gadget| &gadget.clauses).filter_map(|clause| clause.coin);
    let coins_up =
        std::collections::BTreeSet::from_iter(watched).into_iter().filter(|_| pick.one_in(2)).collect();
    Record {
        wins_today: pick.below(7) as u32,
        matches_lost: pick.below(4) as u32,
        coins_up,
        ..Record::default()
    }
}

fn armed(place: usize, power: Power, wear: Wear, pick: &mut Picker) -> Robot {
    let mut robot = Robot::new(RobotId(place as u32), v("Plain"), power, wear);
    robot.build.weapon = Some(pick.of(Weapon::VARIANTS));
    robot.rounds_won = pick.below(6) as u32;
    robot
}

/// A stable of mid-season: from half of the cap to the cap, a little worn, with a gadget for the night in each slot.
pub fn usual(career: &CareerRules, pick: &mut Picker) -> Bench {
    let robot = |place| {
        let power = Power(between(pick, career.power_cap.0 / 2, career.power_cap.0));
        let mut robot = armed(place, power, Wear::whole(between(pick, 0, 30)), pick);
        robot.build.gadgets = gadgets(career.slots as usize, career, pick, |gadget| gadget.works.by_night());
        robot
    };
    Bench { player: ME, robots: (0..TEAM).map(robot).collect(), record: record(career, pick) }
}

/// Any wear, past and gadgets, some of them tuned, in as many slots as any rules allow.
pub fn odd(size: usize, rules: &Rules, pick: &mut Picker) -> Bench {
    let career = career_of(rules);
    let traits = career.town.iter().flat_map(|town| &town.winter.traits).map(|one| one.id);
    let robot = |place| {
        let power = Power::whole(between(pick, 20, 60));
        let mut robot = armed(place, power, Wear::whole(5 * between(pick, -5, 17).max(0)), pick);
        robot.maker = pick.among(&rules.robots.makers).unwrap().name;
        robot.heritage = pick.among(traits.clone()).filter(|_| pick.one_in(4));
        (robot.fame, robot.history.scars) = (pick.below(4) as u32, pick.below(3) as u32);
        robot.build.weapon = robot.build.weapon.filter(|_| !pick.one_in(10));
        robot.build.gadgets = gadgets(MOST_SLOTS - pick.below(2), career, pick, |_| true);
        robot.build.gadgets.iter_mut().for_each(|owned| owned.is_tuned = pick.one_in(4));
        robot
    };
    let robots = (0..size).map(robot).collect();
    let [matches_won, gadgets_sold, contracts, answers, hands, lots] = [(); 6].map(|()| pick.below(4) as u32);
    let coins = Money(career.coin_lot.0 * i64::from(lots));
    let record = Record {
        counts: Counts { matches_won, gadgets_sold, contracts, answers, hands, coins },
        boosts: pick.of(&[-1, 0, 0, 0, 0, 1]),
        form: Rate::percent(pick.of(&[-20, 0, 0, 10])),
        ..record(career, pick)
    };
    Bench { player: ME, robots, record }
}
