//! The collection's gadgets, by family.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{draw_picture, mark};
use crate::session::career::collection::{Collection, Exhibit, Shelf};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::draft::picture::{self, family_style};
use crate::tui::theme::Theme;
use crate::tui::widgets::table::{Row, Table, cell, words};

/// A picture and the gap after it.
const STAND_WIDTH: u16 = picture::WIDTH + 1;
/// `12/17`, and the gap before it.
const COUNT_WIDTH: u16 = 6;

fn exhibits_of<'a>(shelves: &[Shelf<'a>]) -> Vec<Exhibit<'a>> {
    shelves.iter().flat_map(|shelf| shelf.exhibits.iter().copied()).collect()
}

pub fn table(collection: &Collection, text: &Text, theme: &Theme) -> Table {
    let row = |(id, exhibit): (u32, Exhibit)| {
        let ((mark, style), name) = (mark(exhibit, theme), cell(collection.name_of(exhibit, text)));
        let name = if exhibit.is_met { name } else { name.styled(theme.border) };
        Row { id, cells: vec![cell(mark).styled(style), name] }
    };
    Table {
        columns: const { &[words("blank"), words("gadgets")] },
        rows: (0..).zip(exhibits_of(&collection.shelves(text))).map(row).collect(),
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, collection: &Collection, chosen: u32) {
    let text = canvas.text;
    let shelves = collection.shelves(text);
    let exhibits = exhibits_of(&shelves);
    let inside = canvas.panel(area.cut_bottom(shelves.len() as u16 + 2), "").padded(1);
    draw_shelves(canvas, inside, &shelves, chosen);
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
    draw_exhibit(canvas, area, exhibit, collection);
}

fn draw_exhibit(canvas: &mut Canvas, area: Rect, exhibit: Exhibit, collection: &Collection) {
    let (text, theme, gadget) = (canvas.text, canvas.theme, exhibit.gadget);
    let name =
        if exhibit.is_met { collection.name_of(exhibit, text) } else { say!(text, "collection-unmet") };
    let mut inside = canvas.panel(area, &name).padded(1);
    // A narrow panel has its words under the picture, where they have room.
    let is_wide = inside.width >= 60;
    let mut top = if is_wide { inside } else { inside.cut_top(picture::HEIGHT) };
    draw_picture(canvas, top.cut_left(if is_wide { 2 * picture::WIDTH } else { picture::WIDTH }), exhibit);
    top.cut_left(2);
    top.cut_top(1);
    let family = Line::styled(text.say_of("family", gadget.family), family_style(gadget.family, theme));
    canvas.put(top.cut_top(1), family);
    let kind = if exhibit.is_met { text.gadget_kind(gadget) } else { text.say_of("rarity", gadget.rarity) };
    canvas.put(top.cut_top(2), Line::styled(kind, theme.faint));

    let mut words = if is_wide { top } else { inside };
    if let Some(line) = collection.line_of(exhibit, text) {
        canvas.paragraph(&mut words, &line, theme.base);
    }
    for way in collection.ways_to_open(gadget.id, text) {
        canvas.paragraph(&mut words, &way, theme.accent);
    }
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
fn draw_shelves(canvas: &mut Canvas, area: Rect, shelves: &[Shelf], chosen: u32) {
    let theme = canvas.theme;
    let label_width =
        shelves.iter().map(|shelf| Span::raw(&shelf.name).width()).max().unwrap_or(0) as u16 + 1;
    let longest = shelves.iter().map(|shelf| shelf.exhibits.len()).max().unwrap_or(0) as u16;
    let step = if label_width + 2 * longest + COUNT_WIDTH <= area.width { 2 } else { 1 };
    let mut places = 0..;
    for (mut row, shelf) in area.rows().zip(shelves) {
        canvas.put(row.cut_left(label_width), shelf.name.as_str());
        let met = shelf.exhibits.iter().filter(|exhibit| exhibit.is_met).count();
        let style = if met == shelf.exhibits.len() { theme.gold } else { theme.faint };
        canvas.put_right(
            row.cut_right(COUNT_WIDTH),
            Line::styled(format!("{met}/{}", shelf.exhibits.len()), style),
        );
        for (exhibit, place) in shelf.exhibits.iter().zip(&mut places) {
            let (icon, style) = mark(*exhibit, theme);
            let style = if place == chosen { theme.chosen } else { style };
            let slot = row.cut_left(step);
            canvas.put(slot, Line::styled(icon, style));
            canvas.hit(slot, Input::Pick(Zone::List, place));
        }
    }
}
