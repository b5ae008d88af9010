//! A build's great moments: a set's gadgets line up, or two gadgets run together into a legend.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::domain::career::build::OwnedGadget;
use crate::domain::ids::{AbilityId, GadgetId};
use crate::domain::rules::Gadget;
use crate::session::career::builds::{Ability, Milestone};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::night::draft::picture::{self, family_style};
use crate::tui::pane::Scene;

pub const LENGTH: Duration = Duration::from_millis(2800);
/// Until the name is given.
const BUILD_UP: Duration = Duration::from_millis(900);
const SPARKS: Duration = Duration::from_millis(700);
const WORDS_WIDTH: u16 = 70;
/// The name, a gap, and the line.
const WORDS_ROWS: u16 = 5;
const STAGE_ROWS: u16 = 2 * picture::HEIGHT + 2;

/// How much of `whole` has come about, of something that takes `length`.
fn share(whole: u16, elapsed: Duration, length: Duration) -> u16 {
    (u128::from(whole) * elapsed.min(length).as_millis() / length.as_millis()) as u16
}

pub fn draw(milestone: Milestone, canvas: &mut Canvas, area: Rect, elapsed: Duration, scene: &Scene) {
    let mut area = area.middle(area.width, 2 + STAGE_ROWS + 1 + WORDS_ROWS);
    let (banner, stage) = (area.cut_top(2), area.cut_top(STAGE_ROWS));
    let (title, outcome) = match milestone {
        Milestone::Set(set) => (say!(scene.text, "set-banner"), draw_set(set, canvas, stage, elapsed, scene)),
        Milestone::Fusion { from, legend } => {
            (say!(scene.text, "fusion-banner"), draw_fusion(from, legend, canvas, stage, elapsed, scene))
        }
    };
    canvas.put_centre(banner, Line::styled(format!("★ {title} ★"), scene.theme.gold.bold()));
    let Some((Ability { name, line }, style)) = outcome.filter(|_| elapsed >= BUILD_UP) else { return };
    area.cut_top(1);
    let name = Line::styled(format!("  {}  ", name.to_uppercase()), style.bold().reversed());
    canvas.put_centre(area.cut_top(2), name);
    canvas.centred(&mut area, wrap(&line, WORDS_WIDTH, scene.theme.strong));
}

/// A picture, twice the size if there is room, over its name.
fn draw_gadget(canvas: &mut Canvas, mut area: Rect, gadget: &Gadget, scene: &Scene) {
    let is_large = area.width >= 2 * picture::WIDTH;
    area = area.middle(area.width, if is_large { STAGE_ROWS } else { picture::HEIGHT + 3 });
    let mut under = area.cut_bottom(2);
    picture::draw(canvas, area, gadget);
    let name = scene.view.career().map(|career| scene.text.gadget_name(gadget.id, career));
    let lines = wrap(&name.unwrap_or_default(), under.width.saturating_sub(1), scene.theme.base);
    canvas.centred(&mut under, lines);
}

fn draw_set(
    set: AbilityId,
    canvas: &mut Canvas,
    stage: Rect,
    elapsed: Duration,
    scene: &Scene,
) -> Option<(Ability, Style)> {
    let Scene { view, text, theme, .. } = scene;
    let career = view.career()?;
    let set = career.set(set)?;
    let fitted = view.me().team().into_iter().flat_map(|robot| &robot.build.gadgets);
    let members = fitted.filter_map(|owned| career.gadget(owned.id)).filter(|one| one.family == set.family);
    let members = Vec::from_iter(members.take((stage.width / (picture::WIDTH + 1)).into()));
    let count = members.len().max(1) as u16;
    let width = (stage.width / count).min(2 * picture::WIDTH + 2);
    let mut row = stage.middle(width * count, stage.height);
    for gadget in members.into_iter().take(usize::from(1 + share(count, elapsed, BUILD_UP))) {
        draw_gadget(canvas, row.cut_left(width), gadget, scene);
    }
    Some((Ability::of_set(set, career, text), family_style(set.family, theme)))
}

fn draw_fusion(
    from: [GadgetId; 2],
    legend: OwnedGadget,
    canvas: &mut Canvas,
    mut stage: Rect,
    elapsed: Duration,
    scene: &Scene,
) -> Option<(Ability, Style)> {
    let (career, text) = (scene.view.career()?, scene.text);
    let width = 2 * picture::WIDTH;
    match elapsed.checked_sub(BUILD_UP) {
        None => {
            let apart = 3 * width - share(2 * width, elapsed, BUILD_UP);
            let both = stage.middle(apart, stage.height);
            draw_gadget(canvas, { both }.cut_left(width), career.gadget(from[0])?, scene);
            draw_gadget(canvas, { both }.cut_right(width), career.gadget(from[1])?, scene);
        }
        Some(since) => {
            draw_sparks(canvas, stage, since);
            stage.cut_bottom(2);
            picture::draw(canvas, stage, career.gadget(legend.id)?);
        }
    }
    let words = Ability { name: text.owned_gadget(legend, career), line: text.gadget_line(legend, career) };
    Some((words, scene.theme.gold))
}

/// They fly out to both sides, and stay where they land.
fn draw_sparks(canvas: &mut Canvas, stage: Rect, since: Duration) {
    const REACH: [u16; 8] = [6, 14, 9, 20, 17, 8, 13, 5];
    for (row, reach) in stage.rows().zip(REACH) {
        let mut span = row.middle(2 * (picture::WIDTH + 2 + share(reach, since, SPARKS)), 1);
        let spark = Line::styled(if since < SPARKS { "*" } else { "·" }, canvas.theme.gold);
        canvas.put(span.cut_left(1), spark.clone());
        canvas.put(span.cut_right(1), spark);
    }
}
