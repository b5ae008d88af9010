//! Turns a frame into the fewest bytes that take the terminal there from the last one.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// The colours and modifiers in which the terminal writes.
type Pen = (Color, Color, Modifier);

const PLAIN: Pen = (Color::Reset, Color::Reset, Modifier::empty());
const MODIFIERS: [(Modifier, &[u8]); 6] = [
    (Modifier::BOLD, b"1;"),
    (Modifier::DIM, b"2;"),
    (Modifier::ITALIC, b"3;"),
    (Modifier::UNDERLINED, b"4;"),
    (Modifier::REVERSED, b"7;"),
    (Modifier::CROSSED_OUT, b"9;"),
];
const SIXTEEN: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// Where the cursor was put to rest, unless something has been written since.
    cursor: Option<Position>,
}

impl Painter {
    /// Clears the terminal, which has this size, so that the next frame is drawn in full.
    pub fn start_over(&mut self, (width, height): (u16, u16), out: &mut Vec<u8>) {
        self.shown = Buffer::empty(Rect::new(0, 0, width, height));
        self.next = self.shown.clone();
        self.cursor = None;
        out.extend(b"\x1b[0m\x1b[2J");
    }

    /// Each frame starts and ends with the plain pen.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer), out: &mut Vec<u8>) {
        self.next.reset();
        draw(&mut self.next);
        let (width, mut pen) = (usize::from(self.next.area.width.max(1)), PLAIN);
        let rows = self.shown.content.chunks(width).zip(self.next.content.chunks(width));
        for (y, (old, new)) in rows.enumerate().filter(|(_, (old, new))| old != new) {
            paint_row(y, old, new, &mut pen, out);
            self.cursor = None;
        }
        change_pen(&mut pen, PLAIN, out);
        std::mem::swap(&mut self.shown, &mut self.next);
    }

    /// Screen readers, magnifiers and input methods follow the cursor even while it is hidden.
    pub fn rest_cursor(&mut self, place: Position, out: &mut Vec<u8>) {
        if self.cursor.replace(place) != Some(place) {
            move_to(place.x.into(), place.y.into(), out);
        }
    }
}

/// The cells that the tables give it, and the most that it may cover. Some terminals draw ☠, ♥ and ☯ two cells wide
/// where the tables give them one, so only Latin letters, lines, blocks and braille are taken on trust.
fn columns_and_reach(cell: &Cell) -> (usize, usize) {
    let is_trusted = |character| matches!(character, ' '..='\u{24f}' | '─'..='▟' | '\u{2800}'..='\u{28ff}');
    let symbol = cell.symbol();
    let mut characters = symbol.chars();
    if symbol.len() <= 1 || (characters.next().is_some_and(is_trusted) && characters.as_str().is_empty()) {
        return (1, 1);
    }
    let columns = symbol.width().max(1);
    (columns, columns.max(2))
}

fn reach(cell: &Cell) -> usize {
    columns_and_reach(cell).1
}

fn paint_row(y: usize, old: &[Cell], new: &[Cell], pen: &mut Pen, out: &mut Vec<u8>) {
    let mut cursor = None;
    let mut write = |x: usize| {
        let cell = &new[x];
        if cursor != Some(x) {
            move_to(x, y, out);
        }
        change_pen(pen, (cell.fg, cell.bg, cell.modifier), out);
        out.extend(cell.symbol().as_bytes());
        cursor = (reach(cell) == 1).then_some(x + 1);
    };
    // Writing over half of a wide character spoils its other half.
    let (mut spoilt_until, mut x) = (0, 0);
    while let Some(cell) = new.get(x) {
        // A doubtful glyph may have the blank after it. That is written first, or it would rub the glyph out.
        let (columns, its_reach) = columns_and_reach(cell);
        let has_a_spare = its_reach > columns && new.get(x + 1).is_some_and(|next| next.symbol() == " ");
        let end = (x + columns + usize::from(has_a_spare)).min(new.len());
        if x < spoilt_until || *cell != old[x] || (has_a_spare && new[x + 1] != old[x + 1]) {
            if has_a_spare {
                write(x + 1);
            }
            write(x);
            spoilt_until = (end - 1 + reach(&old[end - 1])).max(x + its_reach);
        }
        x = end;
    }
}

fn move_to(x: usize, y: usize, out: &mut Vec<u8>) {
    out.extend(b"\x1b[");
    add_parameters(&[y + 1, x + 1], out);
    out.pop();
    out.push(b'H');
}

/// Each with a semicolon after it.
fn add_parameters(numbers: &[usize], out: &mut Vec<u8>) {
    for &number in numbers {
        out.extend(itoa::Buffer::new().format(number).as_bytes());
        out.push(b';');
    }
}

fn change_pen(pen: &mut Pen, wanted @ (ink, paper, modifiers): Pen, out: &mut Vec<u8>) {
    if *pen == wanted {
        return;
    }
    out.extend(b"\x1b[");
    // The Linux console makes a bright ink by turning bold on, and only a reset turns that off.
    let is_bright = |colour| SIXTEEN[8..].contains(&colour);
    if pen.2 != modifiers || (is_bright(pen.0) && !is_bright(ink)) {
        *pen = PLAIN;
        out.extend(b"0;");
        MODIFIERS.iter().filter(|(one, _)| modifiers.contains(*one)).for_each(|(_, code)| out.extend(*code));
    }
    for (now, colour, base) in [(pen.0, ink, 30), (pen.1, paper, 40)] {
        match colour {
            _ if now == colour => {}
            Color::Indexed(index) => add_parameters(&[base + 8, 5, index.into()], out),
            Color::Rgb(red, green, blue) => {
                add_parameters(&[base + 8, 2, red.into(), green.into(), blue.into()], out)
            }
            // The oldest codes, since a terminal of sixteen colours may know no others.
            _ => match SIXTEEN.iter().position(|&named| named == colour) {
                Some(place) => add_parameters(&[base + place % 8 + place / 8 * 60], out),
                None => add_parameters(&[base + 9], out),
            },
        }
    }
    out.pop();
    out.push(b'm');
    *pen = wanted;
}
