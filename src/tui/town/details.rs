//! All that there is to know of a stop before going: under the map, beside it, or on a page of its own.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{prose, streets};
use crate::domain::career::town::Stop;
use crate::domain::rules::StopKind;
use crate::session::career::town::{StopCard, stop_name};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::dialogs::Guide;
use crate::tui::keys::{Action, Input};
use crate::tui::pane::{Intent, Scene};

const GUIDE_WIDTH: u16 = 74;

/// `pit: a gadget`, and what the high street changes there.
pub fn summary(card: &StopCard, scene: &Scene) -> Line<'static> {
    let mut line = Line::from(Span::raw(format!("{}: {}", card.kind_name, card.pays_in)));
    line.extend(card.markup.iter().map(|markup| Span::styled(format!(" · {markup}"), scene.theme.gold)));
    line
}

/// What it holds. A tournament's terms come before its robots.
fn holdings(card: &StopCard, width: u16, scene: &Scene) -> Vec<Vec<Line<'static>>> {
    let things = card.details.iter().flat_map(|detail| prose::detail(detail, width, scene.theme)).collect();
    let notes = prose::notes(&card.notes, width, scene.theme.faint);
    if card.kind == StopKind::Tournament { vec![notes, things] } else { vec![things, notes] }
}

/// Where it leads, and who has been there.
fn whereabouts(stop: &Stop, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { view, text, theme, .. } = scene;
    let Some(town) = view.town() else { return Vec::new() };
    let onward = streets::onward(stop.id, town, scene).into_iter().filter_map(|id| town.stop(id));
    let onward = Vec::from_iter(onward.map(|next| stop_name(next, view, text)));
    let visits = town.visits.iter().filter(|visit| visit.stop == stop.id && visit.player != view.me().id);
    let callers = Vec::from_iter(visits.map(|visit| text.player(view, visit.player)));
    let sentences = [
        (!onward.is_empty()).then(|| say!(text, "map-leads-to", stops = text.list(&onward))),
        (!callers.is_empty()).then(|| say!(text, "map-callers", names = text.list(&callers))),
    ];
    sentences.into_iter().flatten().flat_map(|sentence| wrap(&sentence, width, theme.faint)).collect()
}

fn in_full(stop: &Stop, card: &StopCard, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let mut kind = wrap(&format!("{}: {}", card.kind_name, card.pays_in), width, scene.theme.faint);
    kind.extend(card.markup.iter().flat_map(|markup| wrap(markup, width, scene.theme.gold)));
    let mut parts = vec![kind, prose::speech(card, width, scene)];
    parts.extend(holdings(card, width, scene));
    parts.push(whereabouts(stop, width, scene));
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::default())
}

pub fn guide_to(stop: &Stop, scene: &Scene) -> Intent {
    let card = StopCard::of(stop, &scene.view, scene.text);
    let lines = in_full(stop, &card, GUIDE_WIDTH, scene);
    Intent::open(Guide::new(card.name, GUIDE_WIDTH, lines))
}

/// At the right of a row, the key that shows what there was no room for.
pub fn offer_more(canvas: &mut Canvas, row: Rect) {
    let words = say!(canvas.text, "map-more", key = canvas.keys.name(Action::Rules, canvas.text));
    let used = canvas.put_right(row, Line::styled(format!(" {words} "), canvas.theme.accent));
    canvas.hit(used, Input::Act(Action::Rules));
}

pub fn draw_panel(canvas: &mut Canvas, area: Rect, stop: &Stop, scene: &Scene) {
    let card = StopCard::of(stop, &scene.view, scene.text);
    let mut inside = canvas.panel(area, &card.name).padded(1);
    let lines = in_full(stop, &card, inside.width, scene);
    if lines.len() > inside.height.into() {
        offer_more(canvas, area.padded(1).cut_bottom(1));
    }
    canvas.lines(&mut inside, lines);
}

/// The last street is its heading while nobody stands there. A keeper speaks only if there is room.
pub fn draw_briefly(canvas: &mut Canvas, street: Rect, area: Rect, stop: &Stop, scene: &Scene) {
    let (card, mut area) = (StopCard::of(stop, &scene.view, scene.text), area.padded(1));
    if area.is_empty() || scene.view.town().is_some_and(|town| town.row > scene.view.last_row()) {
        return;
    }
    let mut lines = holdings(&card, area.width, scene).concat();
    let speech = prose::speech(&card, area.width, scene);
    if lines.len() + speech.len() <= area.height.into() {
        lines.splice(..0, speech);
    }
    let mut heading = summary(&card, scene);
    heading.push_span(" ");
    canvas.put(street.padded(1), heading);
    let (rows, whereabouts) = (usize::from(area.height), whereabouts(stop, area.width, scene));
    if lines.len() > rows {
        offer_more(canvas, street);
        lines = holdings_within(&card, area.width, rows, scene);
    } else if lines.len() + whereabouts.len() <= rows {
        lines.extend(whereabouts);
    }
    canvas.lines(&mut area, lines);
}

/// The first of its holdings, none of which ends in mid-sentence unless it alone is too long.
fn holdings_within(card: &StopCard, width: u16, rows: usize, scene: &Scene) -> Vec<Line<'static>> {
    let notes = |rows| prose::notes_within(&card.notes, width, rows, scene.theme.faint);
    let mut lines = if card.kind == StopKind::Tournament { notes(rows) } else { Vec::new() };
    for thing in card.details.iter().map(|detail| prose::detail(detail, width, scene.theme)) {
        if !lines.is_empty() && lines.len() + thing.len() > rows {
            return lines;
        }
        lines.extend(thing);
    }
    if card.kind != StopKind::Tournament {
        lines.extend(notes(rows.saturating_sub(lines.len())));
    }
    lines
}
