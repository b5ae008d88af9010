//! The records of the player's robots, past and present, and the chosen one's portrait.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::view::View;
use crate::session::career::history::robots::{Service, services};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::theme::Theme;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};
use crate::tui::widgets::weapon::Pose;

pub fn table(view: &View, text: &Text, theme: &Theme) -> Table {
    let row = |(id, service): (u32, &Service)| {
        let (robot, history) = (service.robot, service.robot.history);
        let style = if service.has_left { theme.faint } else { theme.base };
        let [first, last] = [service.debut.season, service.last_season];
        let seasons = if first == last { first.to_string() } else { format!("{first}–{last}") };
        let cells = vec![
            cell(text.with_nickname(robot)).styled(style),
            cell(seasons).by(first.0).styled(style),
            cell(text.score([history.rounds_won, history.rounds_lost])).by(history.rounds_won).styled(style),
            cell("★".repeat(history.titles.min(9) as usize)).by(history.titles).styled(theme.gold),
            cell(history.scars.to_string()).by(history.scars).styled(style),
            cell(text.score([robot.wins, robot.fights.saturating_sub(robot.wins)]))
                .by(robot.wins)
                .styled(style),
        ];
        Row { id, cells }
    };
    let columns = const {
        &[
            words("robot"),
            number("seasons"),
            number("rounds"),
            number("titles"),
            number("scars"),
            number("by-day").optional(),
        ]
    };
    Table { columns, rows: (0..).zip(&services(view)).map(row).collect() }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, list: &List, view: &View) {
    let (text, theme) = (canvas.text, canvas.theme);
    let all = services(view);
    let Some(service) = list.chosen(&all) else {
        let mut inside = canvas.panel(area, "").padded(1);
        return canvas.paragraph(&mut inside, &say!(text, "no-robot"), theme.faint);
    };
    let top = area.cut_top((all.len() as u16 + 3).min(area.height.saturating_sub(2 * portrait::HEIGHT + 2)));
    let inside = canvas.panel(top, "");
    list.draw(canvas, inside, &table(view, text, theme), true);
    draw_robot(canvas, area, service, view);
}

fn draw_robot(canvas: &mut Canvas, area: Rect, service: &Service, view: &View) {
    let (text, theme, robot) = (canvas.text, canvas.theme, service.robot);
    let mut inside = canvas.panel(area, &text.with_nickname(robot)).padded(1);
    let scale = if inside.width >= 120 && inside.height >= 4 * portrait::HEIGHT { 4 } else { 2 };
    let frame =
        inside.cut_left(ARMED_WIDTH * scale + 2).middle(ARMED_WIDTH * scale, portrait::HEIGHT * scale);
    armed(robot, Pose::Rest, view.rules(), theme).draw(canvas, frame, scale);

    let mut lines = Vec::new();
    for sentence in service.story(view, text) {
        lines.extend(wrap(&sentence, inside.width, if lines.is_empty() { theme.strong } else { theme.base }));
    }
    lines.push(Line::default());
    if let Some(career) = view.career() {
        let gadgets = robot.build.gadgets.iter().map(|&gadget| text.owned_gadget(gadget, career));
        let weapon = robot.build.weapon.map(|weapon| text.weapon(weapon));
        let power = say!(text, "ring-base-power", power = robot.power);
        let build: Vec<String> = [power].into_iter().chain(weapon).chain(gadgets).collect();
        lines.extend(wrap(&build.join(", "), inside.width, theme.faint));
    }
    canvas.lines(&mut inside.middle(inside.width, lines.len() as u16), lines);
}
