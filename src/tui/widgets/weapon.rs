//! A weapon's picture, at rest and in motion. It faces right, and stands on the floor.

use super::bitmap::Bitmap;
use super::build::weapon_style;
use crate::domain::career::build::Weapon;
use crate::tui::theme::{Theme, ink};

/// In pixels.
const WIDTH: usize = 6;
const LONGEST_STRUT: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Rest,
    /// Closing in, at this frame of the motion.
    Charge(usize),
    Strike(usize),
}

// W is steel, D the mounting, and T the part that does the damage.
const SPINNER: [&str; 3] = [
    "..T... .WWWW. .W..WT TW..W. .WWWW. ...T.. ......",
    "...T.. .WWWW. TW..W. .W..WT .WWWW. ..T... ......",
    "....T. TWWWW. .W..W. .W..W. .WWWWT .T.... ......",
];
const FLIPPER_OPEN: &str = "....TT ..TT.. TT.W.. D..W.. DDDDDD";
const FLIPPER_SHUT: &str = "TTTTTT DDDDDD";
const FLIPPER_FIRED: &str = "...T.. ..T... ..T... .T.... .TW... T..W.. D..W.. DDDDDD";
const WEDGE: [&str; 2] =
    ["T..... WT.... WWT... WWWT.. WWWWT. WWWWWT", "W..... TW.... TTW... TTTW.. TTTTW. TTTTTW"];

fn sprite(weapon: Weapon, pose: Pose) -> &'static str {
    match (weapon, pose) {
        (Weapon::Spinner, Pose::Rest) => SPINNER[0],
        (Weapon::Spinner, Pose::Charge(frame) | Pose::Strike(frame)) => SPINNER[frame % SPINNER.len()],
        (Weapon::Flipper, Pose::Rest) => FLIPPER_OPEN,
        (Weapon::Flipper, Pose::Charge(_)) => FLIPPER_SHUT,
        (Weapon::Flipper, Pose::Strike(_)) => FLIPPER_FIRED,
        (Weapon::Wedge, Pose::Rest | Pose::Charge(_)) => WEDGE[0],
        (Weapon::Wedge, Pose::Strike(_)) => WEDGE[1],
    }
}

/// Paints it over the lower right of a portrait. A clear pixel at its left sets it off from the body.
pub fn mount(picture: &mut Bitmap, weapon: Weapon, pose: Pose, theme: &Theme) {
    let tip = weapon_style(weapon, theme);
    let colour = |pixel| match pixel {
        b'W' => Some(ink(theme.strong)),
        b'D' => Some(ink(theme.faint)),
        b'T' => Some(ink(tip)),
        _ => None,
    };
    for (row, pixels) in picture.rows.iter_mut().rev().zip(sprite(weapon, pose).split(' ').rev()) {
        let left = row.len() - WIDTH;
        row[left - 1] = None;
        for (place, pixel) in row[left..].iter_mut().zip(pixels.bytes()) {
            *place = colour(pixel);
        }
    }
}

/// Joins a weapon that is held out in front to the body, with a strut in the row where it is mounted.
pub fn brace(picture: &mut Bitmap, weapon: Weapon, theme: &Theme) {
    let above_the_floor = match weapon {
        Weapon::Spinner => 3,
        Weapon::Wedge => 2,
        Weapon::Flipper => 1,
    };
    let Some(row) = picture.rows.iter_mut().rev().nth(above_the_floor) else { return };
    let left = row.len() - WIDTH;
    let mounting = (left..row.len()).find(|&column| row[column].is_some()).unwrap_or(left);
    let gap = row[..mounting].iter_mut().rev().take(LONGEST_STRUT).take_while(|pixel| pixel.is_none());
    gap.for_each(|pixel| *pixel = Some(ink(theme.faint)));
}
