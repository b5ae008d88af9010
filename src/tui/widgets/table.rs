//! A table that fits its columns to their contents, scrolls, sorts, and takes clicks.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::domain::sorting::Arrange;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};

#[derive(Debug, Clone, Copy)]
pub struct Column {
    /// Its title is the message `column-<name>`.
    name: &'static str,
    is_number: bool,
    is_optional: bool,
}

pub const fn words(name: &'static str) -> Column {
    Column { name, is_number: false, is_optional: false }
}

pub const fn number(name: &'static str) -> Column {
    Column { name, is_number: true, is_optional: false }
}

impl Column {
    /// Left out when there is no room, the last such column first.
    pub const fn optional(self) -> Self {
        Self { is_optional: true, ..self }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Cell {
    text: String,
    style: Style,
    value: Option<i64>,
}

pub fn cell(text: impl Into<String>) -> Cell {
    Cell { text: text.into(), ..Cell::default() }
}

impl Cell {
    /// Sorts by this value, and not by its text.
    pub fn by(self, value: impl Into<i64>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value).then_with(|| self.text.to_lowercase().cmp(&other.text.to_lowercase()))
    }
}

#[derive(Debug, Clone)]
pub struct Row {
    /// What the row stands for, so that the cursor stays with it as rows come and go.
    pub id: u32,
    pub cells: Vec<Cell>,
}

pub struct Table {
    pub columns: &'static [Column],
    pub rows: Vec<Row>,
}

/// A table's cursor and order.
#[derive(Debug, Clone)]
pub struct List {
    zone: Zone,
    selected: Option<u32>,
    /// Where the cursor falls if its row has gone.
    place: usize,
    /// The column, and whether it descends.
    sort: Option<(usize, bool)>,
}

impl Default for List {
    fn default() -> Self {
        Self::new(Zone::List)
    }
}

/// What a list made of some input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Handled {
    No,
    Moved,
    /// Enter, or a click on the row that was already selected.
    Chosen,
}

const PAGE: usize = 6;
const MARKER_WIDTH: u16 = 2;

impl List {
    pub fn new(zone: Zone) -> Self {
        Self { zone, selected: None, place: 0, sort: None }
    }

    pub fn moves() -> [Shortcut; 6] {
        use Action::*;
        [Up.quiet(), Down.quiet(), PageUp.silent(), PageDown.silent(), First.silent(), Last.silent()]
    }

    pub fn shortcuts() -> impl Iterator<Item = Shortcut> {
        Self::moves().into_iter().chain([Action::Sort.listed(), Action::Reverse.quiet()])
    }

    pub fn select(&mut self, id: u32) {
        self.selected = Some(id);
    }

    /// This list, with its cursor on `id` unless it has been placed.
    pub fn or_at(&self, id: u32) -> Self {
        Self { selected: self.selected.or(Some(id)), ..self.clone() }
    }

    /// The id under the cursor, among those that there are.
    pub fn current(&self, ids: impl Iterator<Item = u32> + Clone) -> Option<u32> {
        let still_there = ids.clone().find(|&id| Some(id) == self.selected);
        still_there.or_else(|| ids.take(self.place + 1).last())
    }

    /// The item under the cursor, where each row's id is its place.
    pub fn chosen<'a, T>(&self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.current(0..items.len() as u32)? as usize)
    }

    fn ordered<'a>(&self, table: &'a Table) -> Vec<&'a Row> {
        let mut rows: Vec<&Row> = table.rows.iter().collect();
        if let Some((column, descends)) = self.sort.filter(|&(column, _)| column < table.columns.len()) {
            let rising = |a: &Row, b: &Row| a.cells[column].compare(&b.cells[column]);
            rows.arrange_by(|a, b| if descends { rising(b, a) } else { rising(a, b) });
        }
        rows
    }

    fn cursor(&self, table: &Table, rows: &[&Row]) -> usize {
        let current = self.current(table.rows.iter().map(|row| row.id));
        rows.iter().position(|row| Some(row.id) == current).unwrap_or(0)
    }

    pub fn handle(&mut self, input: Input, table: &Table) -> Handled {
        let rows = self.ordered(table);
        let (cursor, last) = (self.cursor(table, &rows), rows.len().saturating_sub(1));
        let sorted_by = |column: usize| table.columns.get(column).map(|sorted| (column, sorted.is_number));
        let place = match input {
            Input::Act(Action::Confirm) => return Handled::Chosen,
            Input::Act(Action::Up) => cursor.saturating_sub(1),
            Input::Act(Action::Down) => cursor + 1,
            Input::Act(Action::PageUp) => cursor.saturating_sub(PAGE),
            Input::Act(Action::PageDown) => cursor + PAGE,
            Input::Act(Action::First) => 0,
            Input::Act(Action::Last) => last,
            Input::Pick(zone, id) if zone == self.zone => match rows.iter().position(|row| row.id == id) {
                Some(place) if place == cursor => return Handled::Chosen,
                place => place.unwrap_or(cursor),
            },
            Input::Act(Action::Sort) => {
                self.sort = sorted_by(self.sort.map_or(0, |(column, _)| column + 1));
                cursor
            }
            Input::Act(Action::Reverse) => {
                self.sort = self.sort.or(sorted_by(0)).map(|(column, descends)| (column, !descends));
                cursor
            }
            Input::SortBy(zone, column) if zone == self.zone => {
                let again = self.sort.filter(|&(sorted, _)| sorted == column);
                self.sort = again.map(|(column, descends)| (column, !descends)).or(sorted_by(column));
                cursor
            }
            _ => return Handled::No,
        };
        self.place = place.min(last);
        self.selected = rows.get(self.place).map(|row| row.id);
        Handled::Moved
    }

    /// Without focus, the cursor keeps its marker but not its highlight.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, table: &Table, has_focus: bool) {
        let rows = self.ordered(table);
        let cursor = self.cursor(table, &rows);
        if !has_focus {
            // Up and Down would move the list that has the focus. A click on a neighbour moves this one.
            let pick = |place: usize| rows.get(place).map(|row| Input::Pick(self.zone, row.id));
            canvas.wheel_areas.push((area, [cursor.checked_sub(1).and_then(pick), pick(cursor + 1)]));
        }
        let mut header = area.cut_top(1);
        header.cut_left(MARKER_WIDTH);
        let layout = table.draw_header(canvas, header, self.sort);
        layout.iter().for_each(|&(column, place)| canvas.hit(place, Input::SortBy(self.zone, column)));

        let height = usize::from(area.height);
        let first = cursor.saturating_sub(height / 2).min(rows.len().saturating_sub(height));
        for (line, (place, row)) in area.rows().zip(rows.iter().enumerate().skip(first)) {
            table.draw_row(canvas, line.y, row, &layout);
            canvas.hit(line, Input::Pick(self.zone, row.id));
            let marker = match place {
                _ if place == cursor => "▸",
                _ if place == first && first > 0 => "↑",
                _ if place + 1 == first + height && place + 1 < rows.len() => "↓",
                _ => continue,
            };
            canvas.put(
                line,
                Line::styled(marker, if place == cursor { canvas.theme.accent } else { canvas.theme.faint }),
            );
            if place == cursor && has_focus {
                canvas.tint(line, canvas.theme.selected);
                canvas.cursor.get_or_insert(line.as_position());
            }
        }
    }
}

impl Table {
    /// Draws it with no cursor, from the top.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let layout = self.draw_header(canvas, area.cut_top(1), None);
        area.rows().zip(&self.rows).for_each(|(line, row)| self.draw_row(canvas, line.y, row, &layout));
    }

    /// Gives each column that has room, with its place.
    fn draw_header(
        &self,
        canvas: &mut Canvas,
        mut row: Rect,
        sort: Option<(usize, bool)>,
    ) -> Vec<(usize, Rect)> {
        let title = |column: usize| match sort.filter(|&(sorted, _)| sorted == column) {
            Some((_, descends)) => {
                canvas.text.say_of("column", self.columns[column].name) + if descends { "↓" } else { "↑" }
            }
            None => canvas.text.say_of("column", self.columns[column].name),
        };
        let titles: Vec<String> = (0..self.columns.len()).map(title).collect();
        let (widths, gap) = self.fit(&titles, row.width.saturating_sub(1).into());
        let layout: Vec<_> = widths
            .into_iter()
            .map(|(column, width)| (column, row.cut_left((width + gap) as u16).cut_left(width as u16)))
            .collect();
        let header = Row {
            id: 0,
            cells: titles.into_iter().map(|title| cell(title).styled(canvas.theme.faint)).collect(),
        };
        self.draw_row(canvas, row.y, &header, &layout);
        layout
    }

    fn fit(&self, titles: &[String], room: usize) -> (Vec<(usize, usize)>, usize) {
        const WIDEST_GAP: usize = 4;
        let natural = |column: usize| {
            self.rows
                .iter()
                .map(|row| row.cells[column].text.width())
                .fold(titles[column].width(), usize::max)
        };
        let mut widths: Vec<(usize, usize)> =
            (0..titles.len()).map(|column| (column, natural(column))).collect();
        let needed = |widths: &[(usize, usize)]| {
            widths.iter().map(|(_, width)| width + 1).sum::<usize>().saturating_sub(1)
        };
        while needed(&widths) > room
            && let Some(last) = widths.iter().rposition(|&(column, _)| self.columns[column].is_optional)
        {
            widths.remove(last);
        }
        let (over, spare) = (needed(&widths).saturating_sub(room), room.saturating_sub(needed(&widths)));
        let gap = (1 + spare / widths.len().saturating_sub(1).max(1)).min(WIDEST_GAP);
        if let Some((_, width)) = widths
            .iter_mut()
            .filter(|(column, _)| !self.columns[*column].is_number)
            .max_by_key(|(_, width)| *width)
        {
            *width = width.saturating_sub(over).max(1);
        }
        (widths, gap)
    }

    fn draw_row(&self, canvas: &mut Canvas, y: u16, row: &Row, layout: &[(usize, Rect)]) {
        for &(column, place) in layout {
            let (place, cell) = (Rect { y, ..place }, &row.cells[column]);
            let line = Line::styled(cell.text.as_str(), cell.style);
            if self.columns[column].is_number {
                canvas.put_right(place, line)
            } else {
                canvas.put(place, line)
            };
        }
    }
}
