//! Every season in a line, and the chosen one with its table and the player's matches.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use super::honours::{self, CABINET_HEIGHT};
use crate::domain::career::progress::Placing;
use crate::domain::view::View;
use crate::session::career::history::{self, Honour, Played, Season, name_of};
use crate::session::career::ring::match_name;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::theme::Theme;
use crate::tui::widgets::gallery;
use crate::tui::widgets::rival::face_style;
use crate::tui::widgets::table::{Cell, List, Row, Table, cell, number, words};

/// A frame around eight stables under their headings, and two rows of words.
const SEASON_HEIGHT: u16 = 13;

pub fn table(seasons: &[Season], text: &Text, theme: &Theme) -> Table {
    let row = |season: &Season| {
        let [won, lost] = season.matches_of(season.me);
        let place = match season.place() {
            Some(place) => cell(text.ordinal(place)).by(-i64::from(place)),
            None => cell("–").styled(theme.faint),
        };
        let champion = match season.champion() {
            Some(champion) if champion.player == season.me => {
                cell(name_of(champion, text)).styled(theme.gold)
            }
            Some(champion) => cell(name_of(champion, text)),
            None => cell(say!(text, "history-under-way")).styled(theme.faint),
        };
        let twist = season.twist.map(|twist| text.named(twist.name.as_str()));
        let cells = vec![
            cell(season.number.to_string()).by(season.number.0),
            cell(season.division_name(text)),
            cell(twist.unwrap_or_else(|| "–".to_owned())).styled(theme.faint),
            place,
            cell(text.score([won, lost])).by(won),
            champion,
            cell(honours::marks(&season.honours_of(season.me))).styled(theme.gold),
        ];
        Row { id: season.number.0, cells }
    };
    let columns = const {
        &[
            number("rank"),
            words("division"),
            words("twist").optional(),
            number("place"),
            number("matches"),
            words("champion"),
            words("honours"),
        ]
    };
    Table { columns, rows: seasons.iter().map(row).collect() }
}

pub fn chosen<'s, 'a>(list: &List, seasons: &'s [Season<'a>]) -> Option<&'s Season<'a>> {
    let number = list.current(seasons.iter().map(|season| season.number.0))?;
    seasons.iter().find(|season| season.number.0 == number)
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let seasons = history::seasons(view);
    let top = area.cut_top((seasons.len() as u16 + 3).min(area.height.saturating_sub(SEASON_HEIGHT)));
    let inside = canvas.panel(top, "");
    list.draw(canvas, inside, &table(&seasons, text, theme), true);
    let legend: Vec<String> = Honour::VARIANTS.iter().map(|&honour| honours::legend(honour, text)).collect();
    canvas.caption(top, &legend, theme.faint);
    if area.height > SEASON_HEIGHT + CABINET_HEIGHT {
        honours::draw_cabinet(canvas, area.cut_bottom(CABINET_HEIGHT), &seasons);
    }
    if let Some(season) = chosen(list, &seasons) {
        draw_season(canvas, area, season, view);
    }
}

fn draw_season(canvas: &mut Canvas, area: Rect, season: &Season, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let mut inside = canvas.panel(area, &season.title(text)).padded(1);
    let mut story = wrap(&season.outcome(text), inside.width, theme.gold);
    story.extend(season.twist_line(text).iter().flat_map(|line| wrap(line, inside.width, theme.faint)));
    let rows = season.placings.len().max(season.played().len().saturating_sub(1)) as u16 + 1;
    gallery::draw(
        canvas,
        &mut inside,
        usize::from(rows) + 1 + story.len(),
        season.robots,
        None,
        view.rules(),
    );
    let mut left = inside.cut_top(rows.min(inside.height.saturating_sub(2)));
    inside.cut_top(u16::from(usize::from(inside.height) > story.len()));
    canvas.lines(&mut inside, story);

    let right = left.cut_right((2 * left.width / 5).max(31));
    left.cut_right(1);
    standings(season, view, text, theme).draw(canvas, left);
    let played = season.played();
    let latest = &played[played.len().saturating_sub(right.height.into())..];
    for (mut row, played) in right.rows().zip(latest) {
        canvas.put(row.cut_left(11), Line::styled(match_name(played.stage, text), theme.faint));
        canvas.put(row.cut_left(6), result(played, text, theme));
        canvas.put(row, name_of(&played.against, text));
    }
}

/// `W 3–1`.
pub fn result(played: &Played, text: &Text, theme: &Theme) -> Line<'static> {
    let letter = say!(text, "form-letter", won = played.is_won);
    let style = if played.is_won { theme.good } else { theme.bad };
    Line::styled(format!("{letter} {}", text.score(played.rounds)), style)
}

fn standings(season: &Season, view: &View, text: &Text, theme: &Theme) -> Table {
    let row = |(place, placing): (u32, &Placing)| {
        let style = if placing.player == season.me { theme.accent.bold() } else { theme.base };
        let rival = placing.rival.and_then(|rival| view.rival(rival));
        let cells = vec![
            cell(place.to_string()).styled(style),
            rival.map_or_else(Cell::default, |rival| {
                cell(rival.face.as_str()).styled(face_style(rival, theme))
            }),
            cell(name_of(placing, text)).styled(style),
            cell(text.score(season.matches_of(placing.player))).styled(style),
            cell(text.score(season.rounds_of(placing.player))).styled(theme.faint),
            cell(honours::marks(&season.honours_of(placing.player))).styled(theme.gold),
        ];
        Row { id: place, cells }
    };
    let columns = const {
        &[
            number("rank"),
            words("blank").optional(),
            words("stable"),
            number("matches"),
            number("rounds").optional(),
            words("blank"),
        ]
    };
    Table { columns, rows: (1..).zip(&season.placings).map(row).collect() }
}
