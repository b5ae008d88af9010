//! What follows a final that is won: the team with its cup, under fireworks. A Career has more of everything.

use std::f32::consts::TAU;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::fighters::paint_confetti;
use super::picture::{Picture, Point, scatter};
use super::timing::{arc, slowing};
use crate::session::career::ring::Honour;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::{Bitmap, paint};
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait::{self, unarmed};

/// As large as a portrait.
const CUP: &str = "..YYYYYYYY.. YYYWYYYYYsYY Y.YWYYYYYs.Y Y.YWYYYYYs.Y .YYYYYYYYsY. ...YYYYYs... \
                   ....YYYs.... .....YY..... ....YYYY.... ..LLLLLLLL..";
/// The moment of the sky that a still page shows, in seconds.
const STILL: f32 = 2.0;

pub fn length(honour: Honour) -> Duration {
    Duration::from_secs(match honour {
        Honour::Title => 3,
        Honour::Career => 6,
    })
}

pub fn cup(theme: &Theme) -> Bitmap {
    Bitmap::painted(CUP, |pixel| paint(pixel, theme))
}

/// Each bursts, spreads and fades, and then another does somewhere else.
fn paint_fireworks(sky: &mut Picture, count: usize, seconds: f32, theme: &Theme) {
    const SPARKS: usize = 18;
    for rocket in 0..count {
        let age = seconds / 1.2 + rocket as f32 / count as f32;
        let (burst, gone) = (rocket + count * age as usize, age.fract());
        let x = sky.reach() * (2.0 * (rocket as f32 + scatter(burst, 11)) / count as f32 - 1.0);
        let y = sky.height() * (0.35 + 0.6 * scatter(burst, 12));
        let (bright, dim) = theme.liveries[burst % theme.liveries.len()];
        let radius = sky.height() / 5.0 * slowing(gone);
        for spark in 0..SPARKS {
            let (rise, run) = (TAU * spark as f32 / SPARKS as f32).sin_cos();
            for (flown, colour) in [(0.7 * radius, dim), (radius, if gone < 0.8 { bright } else { dim })] {
                sky.dot(Point { x: x + run * flown, y: y + rise * flown - 3.0 * gone * gone }, 1, colour);
            }
        }
    }
}

fn sky(area: Rect, honour: Honour, seconds: f32, theme: &Theme) -> Picture {
    let mut sky = Picture::new(area, 1);
    let cells_to_a_rocket = if honour == Honour::Career { 10 } else { 20 };
    paint_fireworks(&mut sky, (area.width / cells_to_a_rocket).into(), seconds, theme);
    if honour == Honour::Career {
        paint_confetti(&mut sky, (seconds / 3.0).fract(), theme);
    }
    sky
}

/// Fireworks in the part of `area` that the dialog just drawn leaves free.
pub fn draw_around_the_dialog(canvas: &mut Canvas, mut area: Rect, honour: Honour) {
    // The header keeps its row.
    area.cut_top(1);
    let mut sky = sky(area, honour, STILL, canvas.theme);
    canvas.spotlight.into_iter().for_each(|dialog| sky.erase(dialog));
    sky.draw(canvas);
}

pub fn draw(canvas: &mut Canvas, area: Rect, honour: Honour, elapsed: Duration, scene: &Scene) {
    let (Scene { view, text, theme, .. }, seconds) = (scene, elapsed.as_secs_f32());
    let is_a_career = honour == Honour::Career;
    sky(area, honour, seconds, theme).draw(canvas);

    let scale = if area.width >= 120 && area.height >= 34 && !canvas.is_ascii { 3 } else { 2 };
    let letters = (portrait::HEIGHT * scale).div_ceil(2);
    let mut stage = area.middle(area.width, letters + 2 + portrait::HEIGHT * (2 * scale - 1));
    let (cheer, caption) = (stage.cut_top(letters), stage.cut_top(1));
    let words = say!(text, "ring-cheer-caption", career = is_a_career);
    let caption = caption.middle(words.chars().count() as u16 + 2, 1);
    let word = say!(text, "ring-cheer", career = is_a_career);
    // A letter and its gap are four pixels wide.
    canvas.clear(cheer.middle((4 * word.chars().count() as u16 + 1) * scale, letters));
    draw_large(canvas, cheer, &word, theme.gold, scale);
    canvas.clear(caption);
    canvas.put(caption, Line::styled(format!(" {words} "), theme.gold.bold().reversed()));

    // They hop in turn. A title's cup comes down to the one in the middle; after a Career each has one, and is gilded.
    let (mut robots, mut cups) = (Picture::new(stage, scale), Picture::new(stage, scale - 1));
    let (team, enlarged) = (view.me().team(), f32::from(scale) / f32::from(scale - 1));
    for (place, robot) in team.iter().enumerate() {
        let x = f32::from(portrait::WIDTH + 1) * (place as f32 - (team.len() - 1) as f32 / 2.0);
        let hop = arc((2.0 * seconds + place as f32 / 3.0).fract());
        let mut body = unarmed(robot, view.rules(), theme);
        if is_a_career && seconds > 1.0 + place as f32 / 2.0 {
            body = gilded(body, theme);
        }
        robots.stamp(&body, Point { x, y: hop }, 0.0);
        if is_a_career || place == team.len() / 2 {
            let above = f32::from(2 * portrait::HEIGHT) * (2.0 - slowing((2.0 * seconds).min(1.0)));
            cups.stamp(&cup(theme), Point { x: x * enlarged, y: (above + hop) * enlarged }, 0.0);
        }
    }
    robots.draw(canvas);
    cups.draw(canvas);
}

fn gilded(mut body: Bitmap, theme: &Theme) -> Bitmap {
    let is_a_shade = |colour| theme.liveries.iter().any(|&(_, shade)| shade == colour);
    for pixel in body.rows.iter_mut().flatten().flatten().filter(|pixel| **pixel != theme.eye) {
        *pixel = if is_a_shade(*pixel) { paint('s', theme).unwrap_or(*pixel) } else { ink(theme.gold) };
    }
    body
}
