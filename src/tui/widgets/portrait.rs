//! A robot's portrait: its maker gives the head and the paint, its id the rest, and wear,
//! upgrades and scars show on top. In a Career it holds its weapon.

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
const HEADS: [[&str; 4]; 5] = [
    ["..BBBB", "..B???", "..BBBB", "..BDBD"],
    [".B.BBB", ".BB???", "..BBBB", "...BDD"],
    ["...BBB", "..B???", "..BDDD", "...BBB"],
    [".BBBBB", ".DB???", ".BBBDD", "....DD"],
    ["....BB", "..A???", "...BBB", "....BD"],
];
const EYES: [&str; 5] = ["BEB", "EEB", "DDE", "EEE", "EDB"];
const CRESTS: [&str; 6] = [".....A", "...A..", "....AA", "......", "...A.A", "....D."];
const TRUNKS: [[&str; 3]; 6] = [
    ["BBDBBB", "B.BBAA", "D.BBBB"],
    [".DBBBB", "BD.BAB", "BB.BBB"],
    ["BB.DBB", "BBDBBA", "AA.BBB"],
    ["..DBBA", ".BDBBA", "B..DBB"],
    ["DBBBBB", "B.BADA", "A.DBBB"],
    ["A.BBBB", "BDBBDA", "..BBBB"],
];
const LEGS: [[&str; 2]; 5] = [
    ["...DB.", "..BBB."],
    [".DDDDD", ".BDBDB"],
    ["....DD", "...BBB"],
    ["..D.D.", ".B..B."],
    ["..DBBD", "...A.A"],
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

fn within(width: u16, robot: &Robot, pose: Pose, rules: &Rules, theme: &Theme) -> Bitmap {
    let listed = rules.robots.makers.iter().position(|maker| maker.name == robot.maker);
    let make = listed.unwrap_or_else(|| digest(robot.maker.as_str().bytes()) as usize % HEADS.len());
    let mut picture = body(robot, make, theme);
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
    let (paint, shade) = theme.paints[make % theme.paints.len()];
    let trim = theme.paints[(make + 1 + gene(0, theme.paints.len() - 1)) % theme.paints.len()].0;

    let parts =
        [CRESTS[gene(1, CRESTS.len())]].into_iter().chain(HEADS[(make + make / HEADS.len()) % HEADS.len()]);
    let parts = parts.chain(TRUNKS[gene(2, TRUNKS.len())]).chain(LEGS[gene(3, LEGS.len())]);
    let mut halves: Vec<Vec<u8>> =
        parts.map(|half| half.replace("???", EYES[gene(4, EYES.len())]).into_bytes()).collect();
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
