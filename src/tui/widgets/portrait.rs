//! A robot's portrait. Its maker gives the kind of head and the trim, its weapon the crest, its name the markings,
//! and its id the chassis and the paint. Wear, upgrades and scars show on top. In a Career it holds its weapon.

use super::bitmap::Bitmap;
use super::weapon::{self, Pose};
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::domain::units::Wear;
use crate::tui::theme::{Theme, ink};

/// In cells, at scale 1.
pub const WIDTH: u16 = 12;
pub const HEIGHT: u16 = 5;
/// With its weapon held out in front.
pub const ARMED_WIDTH: u16 = 17;

// Left halves. B is paint, D its shade, E an eye, A the trim, and ??? the place of the eyes.
// Each maker has three heads: boxy, eared, round, heavy or slim.
const HEADS: [[&str; 3]; 5] = [
    ["..BBBB ..B??? ..BBBB ..BDBD", ".BBBBB .BD??? .BBBBB ....DD", "...BBB .AB??? ...BBB ...BAB"],
    [".B.BBB .BB??? ..BBBB ...BDD", "A...BB ABB??? .DBBBB ...BAB", "..B... ..B??? ..BBBB ..ADAD"],
    ["...BBB ..B??? ..BDDD ...BBB", "...AAA ..A??? ..ADDD ...AAA", "....BB ...??? .BBBBB ..BBDD"],
    [".BBBBB .DB??? .BBBDD ....DD", "..DDDD .BB??? BBBBBB BB.BAA", "....DD BBB??? BAABBB .BBBBB"],
    ["....BB ..A??? ...BBB ....BD", "A...BB .AA??? ...BBB ....BB", "....BB ...??? ...DBB ....AD"],
];
const EYES: [&str; 5] = ["BEB", "EEB", "DDE", "EEE", "EDB"];
/// Rotors for a spinner, aerials for a flipper and horns for a wedge. A robot with no weapon has any.
const CRESTS: [[&str; 2]; 3] = [["..AAAD", "...A.A"], [".....A", "....A."], ["..AA..", "...DAA"]];
/// A walker, a tank, a unicycle, a spider, a saucer, a gorilla, a barrel, a cone, a buggy and stilts.
const CHASSIS: [&str; 10] = [
    "BBDBBB B.BBAA D.BBBB ...DB. ..BBB.",
    "...BBB .BBBAA BBBBBB DDDDDD .DADAD",
    ".BBBBB A..BAB ...DBB ....DD ....DD",
    "...DBB .DDBBA D.DBBB D.D.D. B.B...",
    "...DBB .BBBBB BABABA ..DDDD ...A.A",
    "BBBBBB BBDBBA BB.BBB BB..DB AA.DD.",
    "..BBBB .BBAAA .BBBBB .BDDDD ..BBBB",
    "A..BBB .DDBAB ..BBBB .BABAB DDDDDD",
    "...DDB ..BBBB DDBBAA DADBBB DDD...",
    ".ABBBA ..BBBB ...D.. ..D... .BBB..",
];
/// Which of the paint a name's markings cover, by row and column: none, a stripe, a belt, the flanks or the crown.
const MARKINGS: [fn(usize, usize) -> bool; 5] = [
    |_, _| false,
    |row, column| row != 2 && column == 5,
    |row, _| row == 7,
    |row, column| row > 4 && column < 2,
    |row, _| row == 1,
];
/// The pixels that turn to gold with each upgrade: row and column.
const TROPHIES: [&[(usize, usize)]; 4] = [&[(5, 0), (5, 1)], &[(4, 0)], &[(7, 0), (7, 1)], &[(0, 3), (0, 5)]];
/// The pixels of each scar's weld. The first are on the left, which no weapon hides.
const SCARS: [&[(usize, usize)]; 5] = [
    &[(5, 3), (6, 4), (7, 5)],
    &[(1, 4), (3, 3), (4, 4)],
    &[(5, 8), (6, 7)],
    &[(3, 8), (4, 7)],
    &[(7, 3), (8, 4), (9, 3)],
];

/// A weapon is held close, so that it takes no more room.
pub fn portrait(robot: &Robot, rules: &Rules, theme: &Theme) -> Bitmap {
    within(WIDTH, robot, Pose::Rest, rules, theme)
}

/// As it stands in the ring, facing right.
pub fn armed(robot: &Robot, pose: Pose, rules: &Rules, theme: &Theme) -> Bitmap {
    let mut picture = within(ARMED_WIDTH, robot, pose, rules, theme);
    if let Some(held) = robot.build.weapon {
        weapon::brace(&mut picture, held, theme);
    }
    picture
}

/// Without the weapon, which would hide half of it.
pub fn unarmed(robot: &Robot, rules: &Rules, theme: &Theme) -> Bitmap {
    let listed = rules.robots.makers.iter().position(|maker| maker.name == robot.maker);
    let make = listed.unwrap_or_else(|| digest(robot.maker.as_str().bytes()) as usize % HEADS.len());
    body(robot, make, theme)
}

fn within(width: u16, robot: &Robot, pose: Pose, rules: &Rules, theme: &Theme) -> Bitmap {
    let mut picture = unarmed(robot, rules, theme);
    picture.rows.iter_mut().for_each(|row| row.resize(width.into(), None));
    if let Some(held) = robot.build.weapon {
        weapon::mount(&mut picture, held, pose, theme);
    }
    picture
}

/// Without a weapon. `make` is its maker's place in the rules.
pub fn body(robot: &Robot, make: usize, theme: &Theme) -> Bitmap {
    // It keeps its looks from season to season.
    let id = robot.debut.map_or(robot.id, |debut| debut.id);
    let gene = |salt: u8, choices: usize| {
        (digest([salt].into_iter().chain(id.0.to_le_bytes())) % choices as u64) as usize
    };
    // These go round by the id, and not by lot, so that robots that were made together share none of them.
    let in_turn = |choices: usize| id.0 as usize % choices;
    let (paint, shade) = theme.liveries[in_turn(theme.liveries.len())];
    let head = HEADS[(make + make / HEADS.len()) % HEADS.len()][in_turn(HEADS[0].len())];
    let chassis = CHASSIS[in_turn(CHASSIS.len())];
    let trim = Some(theme.paints[make % theme.paints.len()].0).filter(|&trim| trim != paint);
    let trim = trim.unwrap_or(ink(theme.faint));

    let crests = CRESTS[robot.build.weapon.map_or(gene(2, CRESTS.len()), |weapon| weapon as usize)];
    let parts = [crests[gene(1, crests.len())]].into_iter().chain(head.split(' ')).chain(chassis.split(' '));
    let mut halves: Vec<Vec<u8>> =
        parts.map(|half| half.replace("???", EYES[gene(4, EYES.len())]).into_bytes()).collect();
    let is_marked = MARKINGS[(digest(robot.name.as_str().bytes()) % MARKINGS.len() as u64) as usize];
    for (row, half) in halves.iter_mut().enumerate() {
        let marked =
            half.iter_mut().enumerate().filter(|(column, pixel)| **pixel == b'B' && is_marked(row, *column));
        marked.for_each(|(_, pixel)| *pixel = b'A');
    }
    for &(row, column) in TROPHIES.into_iter().take(robot.upgrades as usize).flatten() {
        halves[row][column] = b'G';
    }

    let colour = |place: usize, pixel: u8| {
        // Each pixel rusts at a wear of its own, and a few then fall off.
        let frailty = Wear::whole(8 + gene(10 + place as u8, 220) as i64);
        match pixel {
            b'.' => None,
            b'E' if robot.is_wreck() || !theme.is_coloured => None,
            b'E' => Some(theme.eye),
            b'G' => Some(ink(theme.gold)),
            _ if robot.wear > frailty + Wear::whole(45) => None,
            _ if robot.wear > frailty => theme.is_coloured.then_some(theme.rust),
            b'A' => Some(trim),
            b'D' => Some(shade),
            _ => Some(paint),
        }
    };
    let whole = |(row, half): (usize, &Vec<u8>)| {
        half.iter()
            .chain(half.iter().rev())
            .enumerate()
            .map(|(column, &pixel)| colour(row * usize::from(WIDTH) + column, pixel))
            .collect()
    };
    let mut picture = Bitmap { rows: halves.iter().enumerate().map(whole).collect() };
    for &(row, column) in SCARS.into_iter().take(robot.history.scars as usize).flatten() {
        // Without colours, a scar is a gap.
        let pixel = &mut picture.rows[row][column];
        *pixel = pixel.and(theme.is_coloured.then_some(ink(theme.strong)));
    }
    picture
}
