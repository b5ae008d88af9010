//! The fights on offer: the player's robots down the side, and the stop's along the top.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::counter::{draw_list, obstacle};
use super::prose;
use crate::domain::career::town::Stock;
use crate::session::career::town::{Detail, Grid, Menu, Phrase, cut};
use crate::session::news::Tone;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Zone};
use crate::tui::pane::Scene;
use crate::tui::widgets::portrait;
use crate::tui::widgets::robot_card::{self, Facing};

/// The least and the most columns of a cell.
const CELL: (u16, u16) = (13, 24);
const WIDEST_ROW_HEADING: u16 = 24;
const FACE_OFF: (u16, u16) = (90, 2 * portrait::HEIGHT);

/// Where a key moves the cursor. A menu without a grid is one column, and so are the choices under a grid.
pub fn step(menu: &Menu, cursor: usize, action: Action) -> usize {
    let (rows, columns) = menu.grid.as_ref().map_or((0, 1), |grid| (grid.rows.len(), grid.columns.len()));
    let (cells, last) = (rows * columns, menu.choices.len().saturating_sub(1));
    let is_a_cell = cursor < cells;
    let next = match action {
        Action::Up if is_a_cell => cursor.checked_sub(columns).unwrap_or(cursor),
        Action::Up => cursor.saturating_sub(1),
        Action::Down if is_a_cell => (cursor + columns).min(cells),
        Action::Down => cursor + 1,
        Action::Left if is_a_cell && !cursor.is_multiple_of(columns) => cursor - 1,
        Action::Right if is_a_cell && cursor % columns + 1 < columns => cursor + 1,
        Action::First => 0,
        Action::Last => last,
        _ => cursor,
    };
    if next <= last { next } else { cursor }
}

/// Its weapon and power.
fn build(robot: &Detail) -> &str {
    robot.facts.first().map_or("", |fact| &fact.words)
}

/// Cuts off the rows that it used.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, menu: &Menu, grid: &Grid, cursor: usize, scene: &Scene) {
    let (theme, columns) = (scene.theme, grid.columns.len());
    let cells = grid.rows.len() * columns;
    let headings = Vec::from_iter(
        grid.rows.iter().map(|robot| Line::raw(format!("{} {}", robot.heading, build(robot)))),
    );
    let side = (headings.iter().map(width_of).max().unwrap_or(0) + 1).min(WIDEST_ROW_HEADING);
    let room = area.width.saturating_sub(side);
    let width = (room / columns.max(1) as u16).clamp(CELL.0, CELL.1);
    let shown = usize::from(room / width).min(columns);
    let first = if cursor < cells { (cursor % columns + 1).saturating_sub(shown) } else { 0 };
    let place =
        |row: Rect, column: usize| Rect { x: row.x + side + (column - first) as u16 * width, width, ..row };

    let has_more = grid.columns.iter().any(|robot| robot.facts.len() > 1);
    let top = area.cut_top(2 + u16::from(has_more));
    for (column, robot) in grid.columns.iter().enumerate().skip(first).take(shown) {
        // It may reach into the next column's margin.
        let heading = Rect { x: place(top, column).x + 2, width: width - 1, ..top };
        let mut heading = heading.intersection(Rect { width: top.width + 1, ..top });
        // What a gadget does is told under the grid.
        let more = robot.facts.get(1).and_then(|fact| {
            let words = fact.words.split(':').next()?;
            // A prize is known by the start of its name, but half a sum would mislead.
            let words =
                if fact.tone == Tone::Good { cut(words, heading.width.into()) } else { words.to_owned() };
            Some(Line::styled(words, theme.faint.patch(theme.by_tone(fact.tone))))
        });
        let more = more.filter(|line| width_of(line) <= heading.width);
        let lines = [Line::styled(robot.heading.as_str(), theme.strong), Line::raw(build(robot))];
        canvas.lines(&mut heading, lines.into_iter().chain(more));
    }
    for (is_cut, x, arrow) in [(first > 0, top.x + side, "◂"), (first + shown < columns, top.right(), "▸")]
    {
        canvas.put(Rect { x, width: is_cut.into(), ..top }, Line::styled(arrow, theme.accent));
    }
    for (row, heading) in headings.into_iter().enumerate() {
        let line = area.cut_top(1);
        canvas.put(Rect { width: side - 1, ..line }, heading);
        canvas.tint(
            Rect { width: width_of(&Line::raw(&grid.rows[row].heading)).min(side), ..line },
            theme.strong,
        );
        for column in first..first + shown {
            let (at, cell) = (row * columns + column, place(line, column));
            let Some(choice) = menu.choices.get(at) else { continue };
            let (marker, style) = match (at == cursor, &choice.obstacle) {
                (true, _) => ('▸', theme.accent.bold()),
                (false, Some(_)) => ('×', theme.border),
                (false, None) => (' ', theme.base),
            };
            canvas.put(
                cell,
                Line::styled(format!("{marker} {}", choice.cell.as_deref().unwrap_or_default()), style),
            );
            canvas.hit(cell, Input::Pick(Zone::Entry, at as u32));
            if at == cursor {
                canvas.tint(cell, theme.selected);
                canvas.cursor = Some(cell.as_position());
            }
        }
    }
    draw_list(canvas, area, &menu.choices, cells.min(menu.choices.len()), cursor, scene);
    if let Some(choice) = menu.choices.get(cursor).filter(|_| cursor < cells) {
        let mut lines = obstacle(choice, area.width, scene);
        lines.extend(prose::detail(
            &Detail { heading: choice.label.clone(), facts: choice.facts.clone() },
            area.width,
            theme,
        ));
        for robot in [&grid.columns[cursor % columns], &grid.rows[cursor / columns]] {
            let facts: Vec<Phrase> = robot.facts.iter().skip(1).cloned().collect();
            if !facts.is_empty() {
                lines.extend(prose::detail(
                    &Detail { heading: robot.heading.clone(), facts },
                    area.width,
                    theme,
                ));
            }
        }
        area.cut_top(u16::from(lines.len() < area.height.into()));
        canvas.lines(area, lines);
        draw_face_off(canvas, area, (cursor / columns, cursor % columns), scene);
    }
}

/// The two robots of a cell, if there is room for them at the bottom of `area`.
fn draw_face_off(canvas: &mut Canvas, area: &mut Rect, (row, column): (usize, usize), scene: &Scene) {
    let view = &scene.view;
    let theirs = view.call().and_then(|(_, stop)| match stop.stock {
        Stock::Tournament { tournament, .. } => view.edition(tournament)?.card.get(column),
        _ => stop.robots.get(column),
    });
    let Some((own, theirs)) = view.me().robots.get(row).zip(theirs).filter(|_| area.height >= FACE_OFF.1)
    else {
        return;
    };
    let mut stage = area.cut_bottom(FACE_OFF.1).middle(FACE_OFF.0, FACE_OFF.1);
    robot_card::draw(
        canvas,
        stage.cut_left(stage.width / 2),
        own,
        view.rules(),
        Facing::Right,
        String::new(),
    );
    robot_card::draw(canvas, stage, theirs, view.rules(), Facing::Left, String::new());
}
