//! The perks that the player has bought, and the chosen one's picture and line.

use ratatui::layout::Rect;

use crate::domain::view::View;
use crate::session::career::seasons::winter::perks::{PerkCard, held};
use crate::text::Text;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::night::draft::picture;
use crate::tui::widgets::table::{List, Row, Table, cell, words};
use crate::tui::winter::draw_perk;

pub fn table(view: &View, text: &Text) -> Table {
    let row = |(id, perk): (u32, PerkCard)| Row { id, cells: vec![cell(perk.name), cell(perk.benefit)] };
    let rows = (0..).zip(held(view, view.rules(), text)).map(row).collect();
    Table { columns: const { &[words("perk"), words("benefit")] }, rows }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let all = held(view, view.rules(), text);
    let Some(perk) = list.chosen(&all) else {
        return;
    };
    let top = area.cut_top((all.len() as u16 + 3).min(area.height.saturating_sub(2 * picture::HEIGHT + 2)));
    let inside = canvas.panel(top, "");
    list.draw(canvas, inside, &table(view, text), true);

    let mut inside = canvas.panel(area, &perk.name).padded(1);
    draw_perk(canvas, inside.cut_left(2 * picture::WIDTH + 4), perk);
    let lines =
        [wrap(&perk.benefit, inside.width, theme.strong), wrap(&perk.line, inside.width, theme.faint)]
            .concat();
    canvas.lines(&mut inside.middle(inside.width, lines.len() as u16), lines);
}
