//! What screens draw on. It clips everything, and notes where a click would land.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};

use super::keys::{Input, Keymap, Prominence, Shortcut, Zone};
use super::theme::Theme;
use super::ui::Ui;
use crate::text::Text;

/// Cuts strips off a rectangle, which keeps the rest.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, columns: u16) -> Rect;
    fn cut_right(&mut self, columns: u16) -> Rect;
    /// Without a margin at either side.
    fn padded(self, columns: u16) -> Rect;
    /// A rectangle of this size in the middle.
    fn middle(self, width: u16, height: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let strip = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let kept = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, kept)
    }

    fn cut_left(&mut self, columns: u16) -> Rect {
        let strip = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Rect {
        let kept = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, kept)
    }

    fn padded(mut self, columns: u16) -> Rect {
        self.cut_left(columns);
        self.cut_right(columns);
        self
    }

    fn middle(mut self, width: u16, height: u16) -> Rect {
        self.cut_left(self.width.saturating_sub(width) / 2);
        self.cut_top(self.height.saturating_sub(height) / 2);
        self.cut_left(width).cut_top(height)
    }
}

/// The width of a line whose characters each fill one cell. Most do, and need no Unicode tables.
fn plain_width(line: &Line) -> Option<usize> {
    let is_plain = |character| matches!(character, ' '..='~' | '®'..='ÿ' | '–' | '←'..='↓' | '─'..='●');
    let mut characters = line.spans.iter().flat_map(|span| span.content.chars());
    characters.try_fold(0, |width, character| is_plain(character).then_some(width + 1))
}

pub fn width_of(line: &Line) -> u16 {
    u16::try_from(plain_width(line).unwrap_or_else(|| line.width())).unwrap_or(u16::MAX)
}

/// A paragraph broken into lines of at most this width.
pub fn wrap(paragraph: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(paragraph, usize::from(width.max(1)));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// As many of `parts`, from the first on, as fit in a line for a panel's edge.
pub fn joined_within(parts: &[String], width: u16, style: Style) -> Option<Line<'static>> {
    let joined = |count: usize| Line::styled(format!(" {} ", parts[..count].join(" · ")), style);
    (1..=parts.len()).rev().map(joined).find(|line| width_of(line) <= width)
}

/// Where the wheel does something other than Up and Down, and what it gives for each.
pub type WheelArea = (Rect, [Option<Input>; 2]);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub text: &'a Text,
    pub theme: &'a Theme,
    pub keys: &'a Keymap,
    /// Whether the frame will be rewritten in ASCII, which has no half blocks.
    pub is_ascii: bool,
    /// Later ones lie on top.
    pub hits: Vec<(Rect, Input)>,
    pub wheel_areas: Vec<WheelArea>,
    /// The selection, or the place of typing.
    pub cursor: Option<Position>,
    /// What a flourish would draw the eye to.
    pub spotlight: Option<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, ui: &'a Ui) -> Self {
        Self {
            buffer,
            text: &ui.text,
            theme: &ui.theme,
            keys: &ui.keys,
            is_ascii: ui.settings.ascii || !ui.abilities.has_glyphs,
            hits: Vec::new(),
            wheel_areas: Vec::new(),
            cursor: None,
            spotlight: None,
        }
    }

    pub fn hit(&mut self, area: Rect, input: Input) {
        self.hits.push((area, input));
    }

    pub fn tint(&mut self, area: Rect, style: Style) {
        self.rows_of(area).flatten().for_each(|cell| _ = cell.set_style(style));
    }

    /// Far quicker than finding each cell by its place.
    fn rows_of(&mut self, area: Rect) -> impl Iterator<Item = &mut [Cell]> {
        let (whole, area) = (self.buffer.area, area.intersection(self.buffer.area));
        let left = usize::from(area.x.saturating_sub(whole.x));
        let height = if area.is_empty() { 0 } else { area.height.into() };
        let rows = self.buffer.content.chunks_mut(whole.width.max(1).into());
        rows.skip(area.y.saturating_sub(whole.y).into())
            .take(height)
            .map(move |row| &mut row[left..][..area.width.into()])
    }

    pub fn clear(&mut self, area: Rect) {
        let area = area.intersection(self.buffer.area);
        // A wide character that reaches in from the left would hide the first column.
        for row in area.rows().filter(|row| row.x > 0) {
            let before = &mut self.buffer[Position::new(row.x - 1, row.y)];
            if Span::raw(before.symbol()).width() > 1 {
                before.set_char(' ');
            }
        }
        Clear.render(area, self.buffer);
        self.tint(area, self.theme.base);
    }

    /// Writes on the first row of `area`, ending in an ellipsis if cut short. Gives the part used.
    pub fn put<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let (mut row, line) = (area.intersection(self.buffer.area).cut_top(1), line.into());
        if let Some(width) = plain_width(&line).filter(|&width| width <= row.width.into() && !row.is_empty())
        {
            let start = self.buffer.index_of(row.x, row.y);
            let mut cells = self.buffer.content[start..].iter_mut();
            for span in &line.spans {
                let style = line.style.patch(span.style);
                for (character, cell) in span.content.chars().zip(&mut cells) {
                    cell.set_char(character).set_style(style);
                }
            }
            return row.cut_left(width as u16);
        }
        let width = width_of(&line);
        if !row.is_empty() {
            let room = if width > row.width { row.width - 1 } else { row.width };
            let (end, _) = self.buffer.set_line(row.x, row.y, &line, room);
            if width > row.width {
                self.buffer.set_string(end, row.y, "…", line.style);
            }
        }
        row.cut_left(width)
    }

    pub fn put_right<'l>(&mut self, mut area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        self.put(area.cut_right(width_of(&line)), line)
    }

    pub fn put_centre<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        let line = line.into();
        self.put(area.middle(width_of(&line), area.height), line)
    }

    /// In the very middle of `area`.
    pub fn put_middle<'l>(&mut self, area: Rect, line: impl Into<Line<'l>>) -> Rect {
        self.put_centre(area.middle(area.width, 1), line)
    }

    /// Writes at the left of `area`, and cuts off what was used.
    pub fn append<'l>(&mut self, area: &mut Rect, line: impl Into<Line<'l>>) -> Rect {
        let used = self.put(*area, line);
        area.cut_left(used.width);
        used
    }

    /// One line a row, for as many as fit; cuts off the rows that were used.
    pub fn lines<'l>(&mut self, area: &mut Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for line in lines.into_iter().take(area.height.into()) {
            self.put(area.cut_top(1), line);
        }
    }

    pub fn paragraph(&mut self, area: &mut Rect, paragraph: &str, style: Style) {
        self.lines(area, wrap(paragraph, area.width, style));
    }

    /// Each line in the middle of a row; cuts off the rows that were used.
    pub fn centred<'l>(&mut self, area: &mut Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        for line in lines {
            self.put_centre(area.cut_top(1), line);
        }
    }

    /// Writes over whatever is in the last rows of `area`, and cuts them off.
    pub fn message(&mut self, area: &mut Rect, lines: Vec<Line>) {
        let strip = area.cut_bottom(lines.len() as u16);
        self.clear(strip);
        self.lines(&mut strip.padded(1), lines);
    }

    /// Marks the row that a list's cursor is on.
    pub fn select(&mut self, row: Rect) {
        self.put(row, Line::styled("▸", self.theme.accent));
        self.tint(row, self.theme.selected);
        self.cursor = Some(row.as_position());
    }

    /// Draws a frame with a title, and gives its inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, self.theme.border)
    }

    fn frame(&mut self, area: Rect, title: &str, border: Style) -> Rect {
        let (inside, last) = (Block::bordered().inner(area), usize::from(area.height).saturating_sub(1));
        for (place, row) in self.rows_of(area).enumerate() {
            let [left, along, right] = match place {
                0 => ["╭", "─", "╮"],
                _ if place == last => ["╰", "─", "╯"],
                _ => ["│", "", "│"],
            };
            let put = |cell: &mut Cell, symbol| _ = cell.set_symbol(symbol).set_style(border);
            if !along.is_empty() {
                row.iter_mut().for_each(|cell| put(cell, along));
            }
            row.last_mut().into_iter().for_each(|cell| put(cell, right));
            row.first_mut().into_iter().for_each(|cell| put(cell, left));
        }
        if !title.is_empty() {
            self.put(area.padded(1), Line::styled(format!(" {title} "), self.theme.strong));
        }
        inside
    }

    /// Writes as many of `parts` as fit on the bottom edge of a panel.
    pub fn caption(&mut self, mut panel: Rect, parts: &[String], style: Style) {
        let edge = panel.cut_bottom(1).padded(1);
        if let Some(line) = joined_within(parts, edge.width, style) {
            self.put(edge, line);
        }
    }

    /// A frame over the middle of `area`, with its buttons. Nothing under it can be clicked.
    pub fn dialog(
        &mut self,
        area: Rect,
        (width, height): (u16, u16),
        title: &str,
        shortcuts: &[Shortcut],
    ) -> Rect {
        let mut frame = area.middle(width.saturating_add(4), height.saturating_add(2));
        self.hits.clear();
        self.wheel_areas.clear();
        self.cursor = None;
        self.spotlight = Some(frame);
        self.dim(area);
        self.clear(frame);
        let inside = self.frame(frame, title, self.theme.accent).padded(1);
        let buttons: Vec<Shortcut> =
            shortcuts.iter().copied().filter(|shortcut| shortcut.prominence == Prominence::Footer).collect();
        self.buttons(frame.cut_bottom(1).padded(1), &buttons);
        inside
    }

    /// Greys all but the header, whose cash and time a dialog's choice depends on.
    fn dim(&mut self, mut area: Rect) {
        area.cut_top(1);
        if self.theme.is_coloured {
            self.tint(area, self.theme.base.patch(self.theme.border).not_bold());
        }
    }

    fn button(&self, shortcut: &Shortcut, among: &[Shortcut]) -> Line<'static> {
        let names = self.keys.names_among(shortcut.action, among, self.text);
        let key = names.first().map_or(" ".to_owned(), |name| format!(" {name} "));
        let key = Span::styled(key, self.theme.accent.bold());
        Line::from(vec![key, Span::styled(shortcut.describe(self.text) + " ", self.theme.faint)])
    }

    /// The footer's shortcuts that fit, and after them the pinned ones.
    pub fn buttons(&mut self, mut row: Rect, shortcuts: &[Shortcut]) {
        let of = |prominence| shortcuts.iter().filter(move |shortcut| shortcut.prominence == prominence);
        let drawn = |shortcut: &Shortcut| (self.button(shortcut, shortcuts), shortcut.action);
        let (shown, pinned): (Vec<_>, Vec<_>) =
            (of(Prominence::Footer).map(drawn).collect(), of(Prominence::Pinned).map(drawn).collect());
        let right = row.cut_right(pinned.iter().map(|(line, _)| width_of(line)).sum());
        for (mut area, buttons) in [(row, shown), (right, pinned)] {
            for (line, action) in buttons {
                if width_of(&line) <= area.width {
                    let used = self.append(&mut area, line);
                    self.hit(used, Input::Act(action));
                }
            }
        }
    }

    /// A row of page titles, of which one is chosen. It scrolls to keep that one in sight.
    pub fn pages(&mut self, mut row: Rect, titles: &[String], chosen: usize) {
        let width =
            |titles: &[String]| titles.iter().map(|title| Span::raw(title).width() + 2).sum::<usize>();
        let first = (0..chosen)
            .find(|&first| titles.get(first..=chosen).is_none_or(|shown| width(shown) <= row.width.into()));
        for (page, title) in titles.iter().enumerate().skip(first.unwrap_or(chosen)) {
            let tab = self.tab(title, page == chosen);
            if page > chosen && width_of(&tab) > row.width {
                let used = self.put(row, Line::styled("▸", self.theme.faint));
                return self.hit(used, Input::Pick(Zone::Page, page as u32));
            }
            let used = self.append(&mut row, tab);
            self.hit(used, Input::Pick(Zone::Page, page as u32));
        }
    }

    /// One of a row of choices. Without colours, brackets mark the chosen one as well.
    pub fn tab(&self, title: &str, is_chosen: bool) -> Line<'static> {
        match is_chosen {
            true if self.theme.is_coloured => Line::styled(format!(" {title} "), self.theme.chosen),
            true => Line::styled(format!("[{title}]"), self.theme.chosen),
            false => Line::styled(format!(" {title} "), self.theme.faint),
        }
    }
}
