//! The collection's recipes: two gadgets, and the legend that they make.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{draw_picture, mark};
use crate::session::career::collection::{Collection, Fusion};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::night::draft::picture;
use crate::tui::theme::Theme;
use crate::tui::widgets::table::{Row, Table, cell, words};

/// Between two pictures.
const GAP: u16 = 5;

pub fn table(collection: &Collection, text: &Text, theme: &Theme) -> Table {
    let row = |(id, fusion): (u32, Fusion)| {
        let (mark, style) = mark(fusion.legend, theme);
        let name = cell(collection.name_of(fusion.legend, text));
        let name = name.styled(if fusion.is_found { theme.gold } else { theme.border });
        Row { id, cells: vec![cell(mark).styled(style), name] }
    };
    let rows = (0..).zip(collection.fusions()).map(row).collect();
    Table { columns: const { &[words("blank"), words("legends")] }, rows }
}

pub fn draw(canvas: &mut Canvas, area: Rect, collection: &Collection, fusion: &Fusion) {
    let (text, theme, legend) = (canvas.text, canvas.theme, fusion.legend);
    let title = if legend.is_met { collection.name_of(legend, text) } else { say!(text, "recipe-unfound") };
    let mut inside = canvas.panel(area, &title).padded(1);

    let mut row = inside.cut_top(picture::HEIGHT).middle(2 * picture::WIDTH + GAP, picture::HEIGHT);
    draw_picture(canvas, row.cut_left(picture::WIDTH), fusion.parts[0]);
    canvas.put_centre(row.cut_left(GAP).middle(GAP, 1), Line::styled("+", theme.strong));
    draw_picture(canvas, row, fusion.parts[1]);
    canvas.put_centre(inside.cut_top(1), Line::styled("↓", theme.strong));
    draw_picture(canvas, inside.cut_top(picture::HEIGHT), legend);

    canvas.paragraph(&mut inside, &collection.how_to_fuse(fusion, text), theme.strong);
    if let Some(line) = collection.line_of(legend, text) {
        canvas.paragraph(&mut inside, &line, theme.base);
    }
    for way in collection.ways_to_open(legend.gadget.id, text) {
        canvas.paragraph(&mut inside, &way, theme.accent);
    }
}
