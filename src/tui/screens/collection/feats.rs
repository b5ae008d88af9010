//! The collection's feats: what each asks, and what it opens.

use ratatui::layout::Rect;

use super::draw_picture;
use crate::session::career::collection::Collection;
use crate::session::career::collection::feats::Standing;
use crate::text::Text;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::night::draft::picture;
use crate::tui::theme::Theme;
use crate::tui::widgets::table::{Row, Table, cell, words};

pub fn table(collection: &Collection, text: &Text, theme: &Theme) -> Table {
    let row = |(id, standing): (u32, Standing)| {
        let (mark, style) = match (standing.is_earned, standing.best) {
            (true, _) => ("★".to_owned(), theme.gold),
            (false, 0) => ("·".to_owned(), theme.base),
            (false, best) => (format!("{best}/{}", standing.feat.goal()), theme.base),
        };
        Row { id, cells: vec![cell(mark).styled(style), cell(text.words(&standing.feat.name)).styled(style)] }
    };
    let rows = (0..).zip(collection.feats()).map(row).collect();
    Table { columns: const { &[words("blank"), words("feats")] }, rows }
}

pub fn draw(canvas: &mut Canvas, area: Rect, collection: &Collection, standing: &Standing) {
    let (text, theme, feat) = (canvas.text, canvas.theme, standing.feat);
    let mut inside = canvas.panel(area, &text.words(&feat.name)).padded(1);
    inside.cut_top(1);
    canvas.paragraph(&mut inside, &text.words(&feat.asks), theme.strong);
    let style = if standing.is_earned { theme.gold } else { theme.faint };
    canvas.paragraph(&mut inside, &standing.describe(text), style);
    inside.cut_top(1);
    if let Some(opens) = collection.what_it_opens(standing, text) {
        canvas.paragraph(&mut inside, &opens, theme.base);
    }
    inside.cut_top(1);
    let mut row = inside.cut_top(picture::HEIGHT);
    for exhibit in collection.gadgets_of(standing) {
        let stand = row.cut_left(picture::WIDTH);
        if stand.width == picture::WIDTH {
            draw_picture(canvas, stand, exhibit);
        }
        row.cut_left(1);
    }
}
