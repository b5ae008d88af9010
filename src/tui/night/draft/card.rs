//! Gadgets as a row of cards, over the stable that they would join.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::picture::{self, family_style};
use crate::domain::rules::Rarity;
use crate::session::career::builds::Link;
use crate::session::career::builds::sets::Tally;
use crate::session::career::draft::Card;
use crate::session::career::refit::places::{Placement, Spot};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::refit::stable::{robot_name, slot_icon, slot_line};
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::card::{draw_frame, draw_name};

const LEAST_WIDTH: u16 = 20;
const MOST_WIDTH: u16 = 32;
const LEAST_HEIGHT: u16 = 15;
const MOST_HEIGHT: u16 = 24;
const FRAME_AND_NAME_ROWS: u16 = 4;
/// For what a gadget would come to in the stable, and what the aids make of it.
const LEAST_FOOT_ROWS: u16 = 2;
const MOST_FOOT_ROWS: u16 = 8;

/// A card, and what its bottom edge says.
pub struct Face<'a> {
    pub card: &'a Card,
    pub mark: Option<(String, Style)>,
}

/// The number of diamonds tells it where colour cannot.
fn rarity_mark(rarity: Rarity, theme: &Theme) -> (&'static str, Style) {
    match rarity {
        Rarity::Common => ("◆", theme.faint),
        Rarity::Uncommon => ("◆◆", theme.accent),
        Rarity::Rare => ("◆◆◆", theme.gold),
        Rarity::Legend => ("★", theme.gold),
    }
}

/// Draws a heading, the cards and the stable. Gives the row that is left for the caller under the cards.
pub fn draw_spread(
    canvas: &mut Canvas,
    area: Rect,
    heading: &[String],
    (faces, chosen): (&[Face], usize),
    scene: &Scene,
) -> Rect {
    let slots = scene.view.career().map_or(0, |career| career.slots as u16);
    let heading = Vec::from_iter(heading.iter().flat_map(|line| wrap(line, area.width, scene.theme.strong)));
    let heading_rows = heading.len() as u16;
    // Where a row for each slot would cramp the cards, one row of icons does.
    let stable_rows = if area.height >= 2 + heading_rows + slots + LEAST_HEIGHT { 1 + slots } else { 2 };
    let gap = u16::from(area.height >= 26);
    let around = 1 + heading_rows + stable_rows + 3 * gap;
    let mut area = area.middle(4 * MOST_WIDTH, around + MOST_HEIGHT);
    canvas.centred(&mut area.cut_top(heading_rows + gap), heading);
    let stable = area.cut_bottom(stable_rows + gap).cut_bottom(stable_rows);
    let left = area.cut_bottom(1 + gap).cut_bottom(1);
    draw_cards(canvas, area, faces, chosen, gap, scene);
    draw_stable(canvas, stable, faces.get(chosen).map(|face| face.card), scene);
    left
}

/// The chosen card stands `lift` rows above the others. The row scrolls to keep it in sight.
fn draw_cards(canvas: &mut Canvas, area: Rect, faces: &[Face], chosen: usize, lift: u16, scene: &Scene) {
    let shown = faces.len().min((area.width / LEAST_WIDTH).into()).max(1);
    let first = (chosen + 1).saturating_sub(shown);
    let width = (area.width / shown as u16).min(MOST_WIDTH);
    let height = area.height.saturating_sub(lift);
    let mut row = area.middle(width * shown as u16, area.height);
    canvas.spotlight = Some(row);

    // The pictures all have the same room, so that the names stand level.
    let margin = u16::from(width > 26);
    let text_width = text_area(Rect { width: width.saturating_sub(2 + 2 * margin), ..row }).width;
    let rows = |face: &Face| {
        let foot = foot_lines(face.card, text_width, 0, scene).len() as u16;
        gadget_lines(face.card, text_width, scene).len() as u16 + foot.max(LEAST_FOOT_ROWS)
    };
    let longest = faces.iter().map(rows).max();
    let spare = height.saturating_sub(FRAME_AND_NAME_ROWS + longest.unwrap_or(0));
    let is_roomy = text_width >= 2 * picture::WIDTH && spare > 2 * picture::HEIGHT + 2;
    let picture_rows = match spare {
        _ if is_roomy => 2 * picture::HEIGHT + 2,
        _ if spare < picture::HEIGHT => 0,
        _ => (spare - 1).clamp(picture::HEIGHT, picture::HEIGHT + 2),
    };
    for (place, face) in faces.iter().enumerate().skip(first).take(shown) {
        let mut column = row.cut_left(width).padded(margin);
        canvas.hit(column, Input::Pick(Zone::List, place as u32));
        let card = if place == chosen { column.cut_top(height) } else { column.cut_bottom(height) };
        draw_card(canvas, card, face, place == chosen, picture_rows, scene);
    }
}

fn text_area(inside: Rect) -> Rect {
    inside.padded(u16::from(inside.width > LEAST_WIDTH))
}

fn gadget_lines(card: &Card, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let line = scene.view.career().map(|career| scene.text.gadget_line(card.prospect.gadget, career));
    wrap(&line.unwrap_or_default(), width, scene.theme.base)
}

fn draw_card(
    canvas: &mut Canvas,
    area: Rect,
    face: &Face,
    is_chosen: bool,
    picture_rows: u16,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let Some(gadget) = career.gadget(face.card.gadget.id) else { return };
    let (diamonds, rarity) = rarity_mark(gadget.rarity, theme);
    let border = if gadget.rarity == Rarity::Common { theme.border } else { rarity };
    let mut inside = text_area(draw_frame(canvas, area, border, is_chosen));
    let mut edges = area.padded(1);
    let title = format!(" {diamonds} {} ", text.say_of("rarity", gadget.rarity));
    canvas.put_centre(edges.cut_top(1), Line::styled(title, rarity));
    if let Some((mark, style)) = &face.mark {
        // A long mark gives up its last words.
        let lines = wrap(mark, edges.width.saturating_sub(2), *style);
        let start = lines.first().map(Line::to_string).unwrap_or_default();
        canvas.put_centre(
            edges.cut_bottom(1),
            Line::styled(format!(" {} ", start.trim_end_matches(':')), *style),
        );
    }

    // The icon, by which lists know it, is in the corner as on a playing card.
    canvas.put(inside, Line::styled(gadget.icon.as_str(), family_style(gadget.family, theme).bold()));
    picture::draw(canvas, inside.cut_top(picture_rows), gadget);
    let name = text.owned_gadget(face.card.prospect.gadget, career);
    draw_name(canvas, inside.cut_top(1), name, is_chosen);
    let tally = face.card.prospect.tally(view).map(|tally| tally.figure(text));
    let family = tally.unwrap_or_else(|| text.say_of("family", gadget.family));
    let family = Span::styled(family, family_style(gadget.family, theme));
    let hours = match gadget.works {
        works if !works.by_night() => say!(text, "hours-day"),
        works if !works.by_day() => say!(text, "hours-night"),
        _ => say!(text, "hours-both"),
    };
    let kind = Line::from(vec![family.clone(), Span::styled(format!(" · {hours}"), theme.faint)]);
    let has_room = width_of(&kind) <= inside.width;
    canvas.put_centre(inside.cut_top(1), if has_room { kind } else { family.into() });
    if !has_room && face.mark.is_none() {
        canvas.put_centre(edges.cut_bottom(1), Line::styled(format!(" {hours} "), theme.faint));
    }

    // What the gadget does comes before all that it would come to.
    let lines = gadget_lines(face.card, inside.width, scene);
    let room = inside.height.saturating_sub(lines.len() as u16);
    let wanted = if room > LEAST_FOOT_ROWS { (room - 1).min(MOST_FOOT_ROWS) } else { room };
    let words = foot_lines(face.card, inside.width, wanted.into(), scene);
    let mut foot = inside.cut_bottom((words.len() as u16).max(LEAST_FOOT_ROWS).min(room));
    if inside.height > lines.len() as u16 && !words.is_empty() {
        canvas.put(inside.cut_bottom(1), Line::styled("─".repeat(inside.width.into()), theme.border));
    }
    canvas.centred(&mut inside.middle(inside.width, lines.len() as u16), lines);
    canvas.centred(&mut foot, words);
}

/// All that the stable has what it takes for, and what the aids make of it. Then as many hints as there are `rows` for.
fn foot_lines(card: &Card, width: u16, rows: usize, scene: &Scene) -> Vec<Line<'static>> {
    const MOST_PARTNERS: usize = 4;
    let Scene { view, text, theme, .. } = scene;
    let (prospect, tally) = (card.prospect, card.prospect.tally(view));
    let (met, hints): (Vec<Link>, Vec<Link>) =
        prospect.links(view, text).into_iter().partition(|link| link.is_met);
    let set =
        tally.and_then(Tally::gained).map(|set| say!(text, "set-brought", name = text.words(&set.name)));
    let copy = prospect.copy_link(text).map(|link| link.words);
    let facts = copy.into_iter().chain(set).chain(met.into_iter().map(|link| link.words));
    let mut lines = Vec::from_iter(facts.flat_map(|fact| wrap(&fact, width, theme.gold.bold())));
    if let Some(gain) = &card.gain {
        lines.extend(wrap(&gain.shift(text), width, theme.good.bold()));
        // The stable under the cards shows what would be replaced.
        let place = Placement { replacing: None, ..gain.place.clone() };
        lines.extend(wrap(&place.describe(view, text), width, theme.faint));
    }

    let mut add_first_that_fits = |wordings: Vec<String>, style| {
        let mut wrapped = wordings.iter().map(|words| wrap(words, width, style));
        lines.extend(wrapped.find(|more| lines.len() + more.len() <= rows).unwrap_or_default());
    };
    hints.into_iter().for_each(|hint| add_first_that_fits(vec![hint.brief], theme.faint));
    let partners = (1..=MOST_PARTNERS).rev().filter_map(|most| card.goes_with(most, view, text));
    add_first_that_fits(partners.collect(), if card.has_partners() { theme.gold } else { theme.faint });
    let ahead = tally.filter(|tally| tally.gained().is_none()).and_then(Tally::next);
    let ahead = ahead.map(|set| say!(text, "set-ahead", name = text.words(&set.name), needs = set.needs));
    add_first_that_fits(Vec::from_iter(ahead), theme.faint);
    lines
}

/// A column for each robot, with the chosen card's partners lit. The aids show the card in its best place, or
/// strike out what it would replace.
fn draw_stable(canvas: &mut Canvas, area: Rect, chosen: Option<&Card>, scene: &Scene) {
    let Scene { view, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let robots = &view.me().robots;
    let target = chosen.and_then(|card| card.gain.as_ref()).map(|gain| gain.place.to);
    let count = robots.len().max(1) as u16;
    let width = (area.width / count).min(MOST_WIDTH);
    let mut row = area.middle(width * count, area.height);
    for robot in robots {
        let mut column = row.cut_left(width);
        let name = canvas.put(column.cut_top(1).padded(1), robot_name(robot, scene));
        if chosen.is_some_and(|card| card.partners.robots.contains(&robot.id)) {
            canvas.tint(name, theme.gold);
        }
        if u32::from(column.height) < career.slots {
            let icons = (0..career.slots as usize)
                .map(|slot| slot_icon(Spot::Slot(robot.id, slot).gadget(view), scene));
            canvas.put(column.padded(2), icons.collect::<Line>());
            continue;
        }
        for slot in 0..career.slots as usize {
            let (spot, mut row) = (Spot::Slot(robot.id, slot), column.cut_top(1));
            let (fitted, is_target) = (spot.gadget(view), target == Some(spot));
            let whole = row;
            canvas.append(&mut row, Line::styled(if is_target { "▸" } else { " " }, theme.accent));
            let mut line = match (fitted, chosen) {
                (None, Some(card)) if is_target => slot_line(Some(card.gadget), scene),
                (Some(owned), Some(card)) if card.prospect.copy.is_some() && owned.id == card.gadget.id => {
                    slot_line(Some(card.prospect.gadget), scene).style(theme.gold.bold())
                }
                (Some(_), _) if is_target => slot_line(fitted, scene).style(Style::new().crossed_out()),
                (Some(owned), Some(card)) if card.partners.gadgets.contains(&owned.id) => {
                    slot_line(fitted, scene).style(theme.gold.bold())
                }
                _ => slot_line(fitted, scene),
            };
            if width_of(&line) > row.width {
                // The icon gives way to a long name.
                line.spans.remove(0);
            }
            canvas.put(row, line);
            if is_target {
                canvas.tint(whole, theme.selected);
            }
        }
    }
}
