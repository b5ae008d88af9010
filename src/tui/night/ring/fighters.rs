//! Paints the ring: the crowd, the two robots, and what flies off them.

use std::f32::consts::PI;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::moves::{Figure, LAST_BLOW, Room, figures};
use super::picture::{Picture, Point, scatter};
use super::sum::factor_style;
use super::timing::{Beat, Cue, arc};
use crate::domain::career::build::Weapon;
use crate::domain::career::edge::{Outcome, Source};
use crate::domain::units::Wear;
use crate::session::career::ring::formula::true_multiplier;
use crate::session::career::ring::{Clash, Entrant, FoughtRound};
use crate::tui::canvas::Canvas;
use crate::tui::pane::Scene;
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::Bitmap;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};

/// A portrait's height in pixels, and how many of those rows are its head.
const TALL: f32 = 2.0 * portrait::HEIGHT as f32;
const HEAD: usize = 5;
/// The wear that a beaten robot is painted with. Any more would leave too little to know it by.
const WRECKED: Wear = Wear::whole(50);
/// A boost's flame, which trails to the left. G is its core.
const FLAMES: [[&str; 3]; 2] = [["...RG", "RRGGG", "...RG"], [".RRGG", "..RGG", ".RRGG"]];
/// How far it reaches out from behind a robot.
pub const FLAME_WIDTH: u16 = 3;

/// How a robot is painted, wherever it is.
#[derive(Clone, Copy, Default)]
struct Look {
    flash: Option<Color>,
    /// The frame of its boost's flame, if that is lit.
    flame: Option<usize>,
}

/// The way from the middle to a side's corner.
fn outward(side: usize) -> f32 {
    [-1.0, 1.0][side]
}

fn flame(frame: usize, theme: &Theme) -> Bitmap {
    let colour = |pixel| match pixel {
        'G' => Some(ink(theme.gold)),
        'R' => Some(ink(theme.bad)),
        _ => None,
    };
    Bitmap { rows: FLAMES[frame % FLAMES.len()].map(|row| row.chars().map(colour).collect()).to_vec() }
}

fn paint_robot(
    picture: &mut Picture,
    entrant: &Entrant,
    side: usize,
    figure: Figure,
    look: Look,
    scene: &Scene,
) {
    let mut robot = entrant.robot.clone();
    if figure.is_wrecked {
        robot.wear = robot.wear.max(WRECKED);
    }
    let mut body = armed(&robot, figure.pose, scene.view.rules(), scene.theme);
    if figure.is_wrecked && scene.theme.is_coloured {
        let eyes = body.rows.iter_mut().flatten().filter(|pixel| **pixel == Some(scene.theme.eye));
        eyes.for_each(|eye| *eye = None);
    }
    if let Some(colour) = look.flash {
        body = body.in_one_colour(colour);
    }
    let (out, length) = (outward(side), f32::from(ARMED_WIDTH));
    let mut stamp = |sprite: Bitmap, back: f32, lift: f32, turns: f32| {
        let sprite = if side == 0 { sprite } else { sprite.mirrored() };
        picture.stamp(&sprite, Point { x: out * back, y: lift }, -out * turns);
    };
    if let Some(frame) = look.flame {
        let back = figure.back + length + f32::from(FLAME_WIDTH) - FLAMES[0][0].len() as f32 / 2.0;
        stamp(flame(frame, scene.theme), back, figure.lift, 0.0);
    }
    let head = figure.beheaded.map(|flown| (take_head(&mut body), flown));
    stamp(body, figure.back + length / 2.0, figure.lift, figure.turns);
    if let Some((head, flown)) = head {
        let back = figure.back + length - f32::from(portrait::WIDTH) / 2.0 + 16.0 * flown;
        stamp(head, back, HEAD as f32 * (1.0 - flown) + 6.0 * arc(flown), flown);
    }
}

fn take_head(body: &mut Bitmap) -> Bitmap {
    // The last column of the portrait belongs to the weapon.
    let width = usize::from(portrait::WIDTH) - 1;
    let take = |row: &mut Vec<Option<Color>>| row[..width].iter_mut().map(Option::take).collect();
    Bitmap { rows: body.rows[..HEAD].iter_mut().map(take).collect() }
}

/// In the rows that the robots leave free. Without shades it would only be clutter.
fn paint_crowd(picture: &mut Picture, rows: u16, canvas: &Canvas, is_up: impl Fn(usize) -> bool) {
    let theme = canvas.theme;
    if let Some((near, far)) = theme.selected.bg.zip(theme.bar.bg).filter(|_| !canvas.is_ascii) {
        picture.crowd((rows / 2).min(2), [far, near], is_up);
    }
}

/// The two at rest on the foot of `area`, with `gap` cells between them.
pub fn draw_facing(canvas: &mut Canvas, area: Rect, clash: &Clash, gap: u16, scale: u16, scene: &Scene) {
    let mut picture = Picture::new(area, scale);
    paint_crowd(&mut picture, area.height.saturating_sub(portrait::HEIGHT * scale), canvas, |_| false);
    let figure = Figure { back: f32::from(gap / 2) / f32::from(scale), ..Figure::default() };
    for (side, entrant) in clash.entrants.iter().enumerate() {
        let look = Look { flash: None, flame: entrant.pick.boost.then_some(0) };
        paint_robot(&mut picture, entrant, side, figure, look, scene);
    }
    picture.draw(canvas);
}

/// The side whose blow is landing, and how long ago it landed, from 0 to 1.
fn blow(round: &FoughtRound, cue: Cue) -> Option<(usize, f32)> {
    match cue.beat {
        Beat::Strike(draw) => Some((usize::from(!round.draws[draw].is_won), cue.gone)),
        Beat::Ending => Some((usize::from(!round.is_won), cue.between(0.0, LAST_BLOW))),
        Beat::Entering | Beat::Lighting(_) | Beat::Charge(_) => None,
    }
}

fn look(round: &FoughtRound, side: usize, figure: Figure, cue: Cue, theme: &Theme) -> Look {
    let counted = &round.clash.entrants[side].factors[..round.tallies[cue.tally(round)].counted[side]];
    let is_boosted =
        counted.iter().any(|factor| factor.source == Source::Boost && factor.outcome != Outcome::Jammed);
    let multiplied =
        cue.firing(round, side).filter(|factor| true_multiplier(factor).is_some() && cue.gone < 0.4);
    let glow = multiplied.map(|factor| ink(factor_style(factor.outcome, theme)));
    let is_hit = blow(round, cue).is_some_and(|(striker, since)| striker != side && since < 0.14);
    let is_upright = !figure.is_wrecked && figure.turns == 0.0;
    Look {
        flash: is_hit.then_some(ink(theme.strong)).or(glow),
        flame: (is_boosted && is_upright).then_some(cue.flicker),
    }
}

/// A spinner's fly far, and mostly the way that it strikes.
fn paint_sparks(picture: &mut Picture, striker: usize, weapon: Option<Weapon>, since: f32, theme: &Theme) {
    let (count, speed) = if weapon == Some(Weapon::Spinner) { (44, 26.0) } else { (14, 14.0) };
    for spark in (0..count).filter(|&spark| since < 0.3 + 0.6 * scatter(spark, 3)) {
        let (rise, run) = (PI * 0.75 * scatter(spark, 4)).sin_cos();
        let flown = speed * (0.3 + scatter(spark, 5)) * (since + 0.05);
        let place =
            Point { x: -outward(striker) * run * flown, y: 3.0 + rise * flown - 14.0 * since * since };
        picture.dot(place, 1, ink([theme.gold, theme.gold, theme.strong, theme.bad][spark % 4]));
    }
}

fn paint_smoke(picture: &mut Picture, x: f32, flicker: usize, theme: &Theme) {
    for puff in 0..9 {
        let risen = (scatter(puff, 6) + flicker as f32 / 14.0).fract();
        let place = Point { x: x + (scatter(puff, 7) - 0.5) * (3.0 + 6.0 * risen), y: 5.0 + 8.0 * risen };
        picture.dot(place, 2, ink(if risen < 0.5 { theme.faint } else { theme.border }));
    }
}

pub fn paint_confetti(picture: &mut Picture, fallen: f32, theme: &Theme) {
    let (reach, height) = (picture.reach(), picture.height());
    for scrap in 0..90 {
        let sway = (9.0 * fallen + scrap as f32).sin();
        let x = reach * (2.0 * scatter(scrap, 8) - 1.0) + sway;
        let y = height * (1.0 + scatter(scrap, 9) - fallen * (1.0 + scatter(scrap, 10)));
        picture.dot(Point { x, y }, 1, theme.paints[scrap % theme.paints.len()].0);
    }
}

/// They stand on the foot of `area`.
pub fn draw_fighting(
    canvas: &mut Canvas,
    area: Rect,
    round: &FoughtRound,
    cue: Cue,
    scale: u16,
    scene: &Scene,
) {
    let (theme, blow) = (scene.theme, blow(round, cue));
    let mut picture = Picture::new(area, scale);
    let cheering = match cue.beat {
        Beat::Ending => 0.7,
        Beat::Strike(_) => 0.3,
        Beat::Entering | Beat::Lighting(_) | Beat::Charge(_) => 0.0,
    };
    let headroom = area.height.saturating_sub(portrait::HEIGHT * scale);
    paint_crowd(&mut picture, headroom, canvas, |seat| scatter(seat, cue.flicker / 4) < cheering);

    let figures = figures(round, cue, Room { reach: picture.reach(), above: picture.height() - TALL });
    for (side, figure) in figures.into_iter().enumerate() {
        if figure.is_wrecked && cue.gone > LAST_BLOW {
            let x = outward(side) * (figure.back + f32::from(ARMED_WIDTH) * 0.6);
            paint_smoke(&mut picture, x, cue.flicker, theme);
        }
        let look = look(round, side, figure, cue, theme);
        paint_robot(&mut picture, &round.clash.entrants[side], side, figure, look, scene);
    }
    if let Some((striker, since)) = blow {
        paint_sparks(&mut picture, striker, round.clash.entrants[striker].robot.build.weapon, since, theme);
    }
    if cue.beat == Beat::Ending && round.is_won && round.ends_the_match() {
        paint_confetti(&mut picture, cue.between(0.2, 1.0), theme);
    }
    picture.draw(canvas);
}
