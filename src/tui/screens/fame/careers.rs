//! The hall of fame's page of Careers.

use ratatui::layout::Rect;

use crate::session::career::fame::{details, notes, result};
use crate::store::fame::{CareerEntry, Fame};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Theme;
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};

pub fn table(fame: &Fame, text: &Text, theme: &Theme) -> Table {
    let row = |(id, entry): (u32, &CareerEntry)| {
        let is_ranked = entry.unranked.is_empty();
        let style = if is_ranked { theme.base } else { theme.faint };
        let cells = vec![
            cell(if is_ranked { id.to_string() } else { "–".to_owned() }).by(-i64::from(id)).styled(style),
            cell(text.person(&entry.name)).styled(style),
            cell(entry.level.to_string()).by(entry.level.0).styled(style),
            cell(result(entry, text)).styled(if entry.is_won && is_ranked { theme.gold } else { style }),
            cell(entry.seasons.to_string()).by(entry.seasons).styled(style),
            cell(text.score([entry.matches_won, entry.matches_lost])).by(entry.matches_won).styled(style),
            cell(notes(entry, text).into_iter().next().unwrap_or_default()).styled(theme.faint),
        ];
        Row { id, cells }
    };
    let columns = const {
        &[
            number("rank"),
            words("name"),
            number("level"),
            words("result"),
            number("seasons"),
            number("matches"),
            words("blank").optional(),
        ]
    };
    Table { columns, rows: (1..).zip(fame.ranked_careers()).map(row).collect() }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, fame: &Fame) {
    let (text, theme) = (canvas.text, canvas.theme);
    let careers = fame.ranked_careers();
    let Some(rank) = list.current(1..=careers.len() as u32) else {
        return canvas.paragraph(&mut area.padded(2), &say!(text, "fame-no-careers"), theme.base);
    };
    let mut foot = area.cut_bottom(2).padded(1);
    canvas.put(foot.cut_top(1), details(careers[rank as usize - 1], text).join(" · "));
    canvas.paragraph(&mut foot, &say!(text, "fame-careers-order"), theme.faint);
    list.draw(canvas, area, &table(fame, text, theme), true);
}
