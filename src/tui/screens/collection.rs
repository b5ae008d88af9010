//! The collection of gadgets, which is a page of a Career's history and of the hall of fame.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::career::build::OwnedGadget;
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;
use crate::session::career::collection::{Collection, Exhibit};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::draft::picture::{self, family_style};
use crate::tui::theme::Theme;
use crate::tui::widgets::table::{List, Row, Table, cell, words};

/// Stands for a gadget that has not been met.
const BLANK: &str = "·";
const LIST_WIDTH: u16 = 31;
/// A picture and the gap after it.
const STAND_WIDTH: u16 = picture::WIDTH + 1;

pub fn table(career: &CareerRules, met: &BTreeSet<GadgetId>, text: &Text, theme: &Theme) -> Table {
    let row = |(id, exhibit): (u32, Exhibit)| {
        let Exhibit { gadget, is_met } = exhibit;
        let family = family_style(gadget.family, theme);
        let cells = match is_met {
            true => {
                vec![cell(gadget.icon.as_str()).styled(family), cell(text.gadget_name(gadget.id, career))]
            }
            false => vec![cell(BLANK).styled(family), cell("???").styled(theme.border)],
        };
        Row { id, cells }
    };
    let exhibits = Collection::new(career, met, text).exhibits();
    Table {
        columns: const { &[words("blank"), words("gadgets")] },
        rows: (0..).zip(exhibits).map(row).collect(),
    }
}

pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    list: &List,
    career: &CareerRules,
    met: &BTreeSet<GadgetId>,
) {
    let (text, theme) = (canvas.text, canvas.theme);
    let collection = Collection::new(career, met, text);
    let exhibits = collection.exhibits();
    let inside = canvas.panel(area.cut_left(LIST_WIDTH), &collection.count(text));
    list.draw(canvas, inside, &table(career, met, text, theme), true);
    let Some(chosen) = list.current(0..exhibits.len() as u32) else { return };

    let shelves = area.cut_bottom(collection.shelves.len() as u16 + 2);
    let inside = canvas.panel(shelves, "").padded(1);
    draw_shelves(canvas, inside, &collection, chosen);
    let exhibit = exhibits[chosen as usize];
    let family: Vec<(u32, Exhibit)> =
        (0..).zip(exhibits).filter(|(_, other)| other.gadget.family == exhibit.gadget.family).collect();
    let across = (area.width.saturating_sub(4) / STAND_WIDTH).max(1);
    let height = (family.len() as u16).div_ceil(across) * (picture::HEIGHT + 1) + 2;
    if area.height >= height + 2 * picture::HEIGHT + 2 {
        let title = text.say_of("family", exhibit.gadget.family);
        let inside = canvas.panel(area.cut_bottom(height), &title).padded(1);
        draw_family(canvas, inside, &family, across, chosen);
    }
    draw_exhibit(canvas, area, exhibit, career);
}

fn draw_picture(canvas: &mut Canvas, area: Rect, exhibit: Exhibit) {
    if exhibit.is_met {
        return picture::draw(canvas, area, exhibit.gadget);
    }
    let inside = canvas.panel(area.middle(picture::WIDTH - 3, picture::HEIGHT - 1), "");
    canvas.put_centre(inside, Line::styled("?", canvas.theme.faint));
}

fn draw_exhibit(canvas: &mut Canvas, area: Rect, exhibit: Exhibit, career: &CareerRules) {
    let (text, theme, gadget) = (canvas.text, canvas.theme, exhibit.gadget);
    let name =
        if exhibit.is_met { text.gadget_name(gadget.id, career) } else { say!(text, "collection-unmet") };
    let mut inside = canvas.panel(area, &name).padded(1);
    let width = if inside.width >= 60 { 2 * picture::WIDTH } else { picture::WIDTH };
    draw_picture(canvas, inside.cut_left(width), exhibit);
    inside.cut_left(2);
    let mut words = inside.middle(inside.width, 6);
    canvas.put(
        words.cut_top(1),
        Line::styled(text.say_of("family", gadget.family), family_style(gadget.family, theme)),
    );
    let (kind, line) = match exhibit.is_met {
        true => (text.gadget_kind(gadget), text.gadget_line(OwnedGadget::new(gadget.id), career)),
        false => (text.say_of("rarity", gadget.rarity), say!(text, "collection-where")),
    };
    canvas.put(words.cut_top(2), Line::styled(kind, theme.faint));
    canvas.paragraph(
        &mut Rect { height: inside.bottom().saturating_sub(words.y), ..words },
        &line,
        theme.base,
    );
}

/// The pictures of one family, each with its place in the list.
fn draw_family(canvas: &mut Canvas, mut area: Rect, family: &[(u32, Exhibit)], across: u16, chosen: u32) {
    for line in family.chunks(across.into()) {
        let mut row = area.cut_top(picture::HEIGHT + 1);
        for &(place, exhibit) in line {
            let mut stand = row.cut_left(STAND_WIDTH).cut_left(picture::WIDTH);
            canvas.hit(stand, Input::Pick(Zone::List, place));
            draw_picture(canvas, stand.cut_top(picture::HEIGHT), exhibit);
            if place == chosen {
                canvas.put_centre(stand, Line::styled("↑", canvas.theme.accent));
            }
        }
    }
}

/// A row for each family: its icons and blanks, and its count.
fn draw_shelves(canvas: &mut Canvas, area: Rect, collection: &Collection, chosen: u32) {
    let theme = canvas.theme;
    let label_width =
        collection.shelves.iter().map(|shelf| Span::raw(&shelf.name).width()).max().unwrap_or(0);
    let mut places = 0..;
    for (mut row, shelf) in area.rows().zip(&collection.shelves) {
        canvas.put(row.cut_left(label_width as u16 + 1), shelf.name.as_str());
        let met = shelf.exhibits.iter().filter(|exhibit| exhibit.is_met).count();
        let style = if met == shelf.exhibits.len() { theme.gold } else { theme.faint };
        canvas.put_right(row.cut_right(6), Line::styled(format!("{met}/{}", shelf.exhibits.len()), style));
        for (exhibit, place) in shelf.exhibits.iter().zip(&mut places) {
            let icon = if exhibit.is_met { exhibit.gadget.icon.as_str() } else { BLANK };
            let style =
                if place == chosen { theme.chosen } else { family_style(exhibit.gadget.family, theme) };
            let slot = row.cut_left(2);
            canvas.put(slot, Line::styled(icon, style));
            canvas.hit(slot, Input::Pick(Zone::List, place));
        }
    }
}
