//! The collection, whose three pages are in a Career's history and in the hall of fame.

mod feats;
mod gadgets;
mod recipes;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::session::career::collection::{Collection, Exhibit, Part};
use crate::session::explain;
use crate::store::finds::Finds;
use crate::text::Text;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::night::draft::picture::{self, family_style};
use crate::tui::theme::Theme;
use crate::tui::ui::Ui;
use crate::tui::widgets::table::{List, Table};

const LIST_WIDTH: u16 = 33;

pub fn load(ui: &mut Ui) -> Finds {
    let finds = Finds::load(&ui.surroundings.home);
    finds.inspect_err(|error| ui.notice = Some(explain(error, &ui.text))).unwrap_or_default()
}

/// Each row's id is its place.
pub fn table(part: Part, collection: &Collection, text: &Text, theme: &Theme) -> Table {
    match part {
        Part::Gadgets => gadgets::table(collection, text, theme),
        Part::Recipes => recipes::table(collection, text, theme),
        Part::Feats => feats::table(collection, text, theme),
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, part: Part, collection: &Collection) {
    let table = table(part, collection, canvas.text, canvas.theme);
    let title = collection.count(part, canvas.text);
    let inside = canvas.panel(area.cut_left(LIST_WIDTH), &title);
    list.draw(canvas, inside, &table, true);
    let Some(chosen) = list.current(0..table.rows.len() as u32) else { return };
    match part {
        Part::Gadgets => gadgets::draw(canvas, area, collection, chosen),
        Part::Recipes => recipes::draw(canvas, area, collection, &collection.fusions()[chosen as usize]),
        Part::Feats => feats::draw(canvas, area, collection, &collection.feats()[chosen as usize]),
    }
}

/// Its icon once it is met; before that a dot, or a cross while it is closed.
fn mark<'a>(exhibit: Exhibit<'a>, theme: &Theme) -> (&'a str, Style) {
    let family = family_style(exhibit.gadget.family, theme);
    match (exhibit.is_met, exhibit.is_closed) {
        (true, _) => (exhibit.gadget.icon.as_str(), family),
        (false, false) => ("·", family),
        (false, true) => ("×", theme.border),
    }
}

fn draw_picture(canvas: &mut Canvas, area: Rect, exhibit: Exhibit) {
    let draw = if exhibit.is_met { picture::draw } else { picture::draw_silhouette };
    draw(canvas, area, exhibit.gadget);
}
