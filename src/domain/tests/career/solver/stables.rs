//! Random benches, with the built-in gadgets.

use strum::VariantArray;

use crate::domain::career::record::Record;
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
    let watched = career.gadgets.iter().filter_map(|gadget| gadget.clauses[0].coin);
    let coins_up = watched.filter(|_| pick.one_in(2)).collect();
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

/// Any wear and any gadgets, some of them tuned, in as many slots as any rules allow.
pub fn odd(size: usize, career: &CareerRules, pick: &mut Picker) -> Bench {
    let robot = |place| {
        let power = Power::whole(between(pick, 20, 60));
        let mut robot = armed(place, power, Wear::whole(5 * between(pick, 0, 17)), pick);
        robot.build.weapon = robot.build.weapon.filter(|_| !pick.one_in(10));
        robot.build.gadgets = gadgets(MOST_SLOTS - pick.below(2), career, pick, |_| true);
        robot.build.gadgets.iter_mut().for_each(|owned| owned.is_tuned = pick.one_in(4));
        robot
    };
    Bench { player: ME, robots: (0..size).map(robot).collect(), record: record(career, pick) }
}
