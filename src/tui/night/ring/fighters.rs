//! How two robots move in a round. Both close in alike, so nothing shows who takes a draw until they meet.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;

use super::timing::{Beat, IMPACT};
use crate::domain::career::build::Weapon;
use crate::domain::units::Wear;
use crate::session::career::ring::FoughtRound;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

/// For how long a robot that is hit flashes, in hundredths of a draw.
const FLASH: u16 = 16;

/// One robot at one moment.
struct Figure {
    pose: Pose,
    /// In hundredths of the way from its corner to the middle.
    advance: u16,
    /// In hundredths of the room above it.
    lift: u16,
    /// In hundredths of its height.
    sunk: u16,
    flash: Option<Color>,
    is_wrecked: bool,
    is_overturned: bool,
}

const AT_REST: Figure = Figure {
    pose: Pose::Rest,
    advance: 0,
    lift: 0,
    sunk: 0,
    flash: None,
    is_wrecked: false,
    is_overturned: false,
};

/// Up to 100 and down again, as `gone` runs from 0 to 100.
fn arc(gone: u16) -> u16 {
    let from_the_top = 50_u16.abs_diff(gone.min(100)) * 2;
    100 - from_the_top * from_the_top / 100
}

/// After the two have met; `gone` is the share of the way back.
fn after_impact(weapon: Option<Weapon>, is_striker: bool, gone: u16, frame: usize) -> Figure {
    let back = 100 - gone;
    let striking = Figure { pose: if gone < 70 { Pose::Strike(frame) } else { Pose::Rest }, ..AT_REST };
    match (weapon, is_striker) {
        // A wedge drives its opponent back to the wall.
        (Some(Weapon::Wedge), true) => Figure { advance: back + arc(gone) * 3 / 2, ..striking },
        (Some(Weapon::Wedge), false) => {
            Figure { advance: back.saturating_sub(gone * 2), lift: arc(gone) / 2, ..AT_REST }
        }
        (Some(Weapon::Flipper), false) => {
            Figure { advance: back, lift: arc(gone), is_overturned: (30..70).contains(&gone), ..AT_REST }
        }
        (Some(Weapon::Spinner), false) => Figure { advance: back * (frame as u16 % 2 + 1) / 2, ..AT_REST },
        (None, false) => Figure { advance: back, ..AT_REST },
        (_, true) => Figure { advance: back, ..striking },
    }
}

fn figure(round: &FoughtRound, side: usize, beat: Beat, frame: usize, theme: &Theme) -> Figure {
    let weapon_of = |side: usize| round.clash.entrants[side].robot.build.weapon;
    let entrant = &round.clash.entrants[side];
    // A spinner never stands still.
    let idle = if weapon_of(side) == Some(Weapon::Spinner) { Pose::Charge(frame) } else { Pose::Rest };
    match beat {
        Beat::Lighting(gone) => {
            let flash = (entrant.pick.boost && gone >= 85).then_some(ink(theme.gold));
            Figure { pose: idle, flash, ..AT_REST }
        }
        Beat::Draw(_, gone) if gone < IMPACT => {
            Figure { pose: Pose::Charge(frame), advance: gone * 100 / IMPACT, ..AT_REST }
        }
        Beat::Draw(draw, gone) => {
            let striker = usize::from(!round.draws[draw].is_won);
            let flash = (side != striker && gone < IMPACT + FLASH).then_some(ink(theme.strong));
            let gone = (gone - IMPACT) * 100 / (100 - IMPACT);
            Figure { flash, ..after_impact(weapon_of(striker), side == striker, gone, frame) }
        }
        Beat::Ending(gone) if side == usize::from(!round.is_won) => {
            Figure { pose: idle, lift: arc(gone * 2 % 100) / 2, ..AT_REST }
        }
        Beat::Ending(gone) => Figure {
            sunk: gone.min(50),
            is_wrecked: true,
            is_overturned: weapon_of(1 - side) == Some(Weapon::Flipper),
            ..AT_REST
        },
    }
}

/// They stand on the foot of `ring`, and can be thrown as high as its top.
pub fn draw(
    canvas: &mut Canvas,
    ring: Rect,
    round: &FoughtRound,
    beat: Beat,
    frame: usize,
    scale: u16,
    scene: &Scene,
) {
    let theme = scene.theme;
    let (width, height) = (ARMED_WIDTH * scale, portrait::HEIGHT * scale);
    let (reach, headroom) = (ring.width.saturating_sub(2 * width) / 2, ring.height.saturating_sub(height));
    for (side, entrant) in round.clash.entrants.iter().enumerate() {
        let figure = figure(round, side, beat, frame, theme);
        let mut robot = entrant.robot.clone();
        if figure.is_wrecked {
            robot.wear = Wear::MAX;
        }
        let mut picture = armed(&robot, figure.pose, scene.view.rules(), theme);
        if let Some(colour) = figure.flash {
            picture = picture.in_one_colour(colour);
        }
        if figure.is_overturned {
            picture.rows.reverse();
        }
        let mut place = ring;
        place.cut_top(headroom - (headroom * figure.lift + 50) / 100 + height * figure.sunk / 100);
        let advance = reach * figure.advance / 100;
        if side == 0 {
            place.cut_left(advance);
            picture.draw(canvas, place.cut_left(width), scale);
        } else {
            place.cut_right(advance);
            picture.mirrored().draw(canvas, place.cut_right(width), scale);
        }
    }
    if let Beat::Draw(_, gone) = beat
        && (IMPACT..IMPACT + 2 * FLASH).contains(&gone)
    {
        let sparks =
            [["\\ | /", "- ✶ -", "/ | \\"], ["· ✶ ·", "✶   ✶", "· ✶ ·"]][usize::from(gone >= IMPACT + FLASH)];
        for (row, sparks) in ring.middle(5, 3).rows().zip(sparks) {
            canvas.put(row, Line::styled(sparks, theme.gold.bold()));
        }
    }
}
