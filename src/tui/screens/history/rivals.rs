//! The record against every rival met, and the chosen one in person.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::seasons::result;
use crate::domain::view::View;
use crate::session::career::ring::match_name;
use crate::session::career::rivalry::Rivalry;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Theme;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::gallery;
use crate::tui::widgets::rival::{self, COMPANION, face_style};
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};

pub fn table(view: &View, text: &Text, theme: &Theme) -> Table {
    let row = |(id, rivalry): (u32, &Rivalry)| {
        let (rival, record) = (rivalry.rival, rivalry.record());
        let lead = i64::from(record.won) - i64::from(record.lost);
        let name = rival::marked(text.name(&rival.name), Some(rivalry));
        let cells = vec![
            cell(rival.face.as_str()).styled(face_style(rival, theme)),
            cell(name).styled(if rivalry.seat.is_some() { theme.strong } else { theme.base }),
            cell(record.score(text)).by(lead).styled(theme.by_sign(lead)),
            cell(text.say_of("family", rival.family)).styled(theme.faint),
            cell(text.say_of("style", rival.style)).styled(theme.faint),
        ];
        Row { id, cells }
    };
    let columns = const {
        &[
            words("blank"),
            words("rival"),
            number("matches"),
            words("gadgets").optional(),
            words("style").optional(),
        ]
    };
    Table { columns, rows: (0..).zip(&Rivalry::all(view)).map(row).collect() }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let all = Rivalry::all(view);
    let left = area.cut_left(area.width * 12 / 25);
    let inside = canvas.panel(left, "");
    list.draw(canvas, inside, &table(view, text, theme), true);
    if all.iter().any(|rivalry| rivalry.went_up_together.is_some()) {
        canvas.caption(left, &[format!("{COMPANION} {}", say!(text, "rival-companion"))], theme.faint);
    }
    if let Some(rivalry) = list.chosen(&all) {
        draw_rivalry(canvas, area, rivalry, view);
    }
}

fn draw_rivalry(canvas: &mut Canvas, area: Rect, rivalry: &Rivalry, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let (rival, record) = (rivalry.rival, rivalry.record());
    let mut inside = canvas.panel(area, &text.name(&rival.name)).padded(1);
    let whereabouts = match rivalry.seat {
        Some(_) => say!(text, "rival-here"),
        None => say!(text, "rival-last-seen", season = rivalry.last_season.0),
    };
    canvas.caption(area, &[whereabouts], theme.faint);
    let scale = if inside.height >= 30 { 2 } else { 1 };
    let style = theme.by_sign(i64::from(record.won) - i64::from(record.lost));
    inside.cut_top(1);
    draw_large(canvas, inside.cut_top(3 * scale), &format!("{}-{}", record.won, record.lost), style, scale);
    if let Some(words) = rivalry.greeting(text) {
        rival::draw_speech(canvas, inside.cut_top(3), rival, &words);
    }
    for sentence in rivalry.describe(text) {
        canvas.paragraph(&mut inside, &sentence, theme.base);
    }
    inside.cut_top(1);
    if let Some(stable) = rivalry.seat.and_then(|seat| view.player(seat)) {
        gallery::draw(canvas, &mut inside, rivalry.matches.len(), stable.robots, None, view.rules());
    }
    for (mut row, played) in inside.rows().zip(rivalry.matches.iter().rev()) {
        canvas.put(row.cut_left(7), result(played, text, theme));
        let when =
            say!(text, "history-when", season = played.season.0, stage = match_name(played.stage, text));
        canvas.put(row, Line::styled(when, theme.faint));
    }
}
