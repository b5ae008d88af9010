//! The bytes that reach the terminal, read back by an emulator.

use std::num::NonZero;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::tour::Tour;
use super::*;
use crate::store::settings::ThemeName;
use crate::tui::canvas::{Canvas, width_of};
use crate::tui::painter::Painter;

fn as_emulated(colour: Color) -> vt100::Color {
    use Color::*;
    let dim = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let named = (0..).zip(dim.into_iter().chain(bright)).find(|&(_, named)| named == colour);
    match (colour, named) {
        (Indexed(index), _) | (_, Some((index, _))) => vt100::Color::Idx(index),
        _ => vt100::Color::Default,
    }
}

#[track_caller]
fn assert_same(screen: &vt100::Screen, frame: &Buffer, name: &str) {
    for y in 0..24 {
        let mut x = 0;
        while x < 80 {
            let (seen, meant) = (screen.cell(y, x).unwrap(), &frame[(x, y)]);
            let has = |modifier| meant.modifier.contains(modifier);
            assert_eq!(
                (seen.contents().trim(), seen.fgcolor(), seen.bgcolor()),
                (meant.symbol().trim(), as_emulated(meant.fg), as_emulated(meant.bg)),
                "{name} at {x}, {y}"
            );
            assert_eq!((seen.bold(), seen.inverse()), (has(Modifier::BOLD), has(Modifier::REVERSED)));
            x += meant.symbol().width().max(1) as u16;
        }
    }
}

#[test]
fn frame_after_frame_the_terminal_shows_what_was_drawn_and_an_unchanged_frame_is_no_bytes() {
    for (theme, sixteen) in [(ThemeName::Dark, false), (ThemeName::Light, true), (ThemeName::None, false)] {
        let (mut painter, mut bytes) = (Painter::default(), Vec::new());
        let mut terminal = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
        painter.start_over((80, 24), &mut bytes);
        let mut visit = |name: &str, driver: &mut Driver| {
            painter.paint(|frame| frame.clone_from(&driver.buffer), &mut bytes);
            terminal.process(&std::mem::take(&mut bytes));
            assert_same(terminal.screen(), &driver.buffer, name);
            painter.paint(|frame| frame.clone_from(&driver.buffer), &mut bytes);
            assert_eq!(bytes, b"");
        };
        let settings = Settings { theme: Some(theme), sixteen_colours: Some(sixteen), ..settings() };
        let game = game_under("robots.names = ['鉄人二十八号', 'x鋼🤖', 'Ñandú']");
        Tour { settings, game, visit: &mut visit }.go();
    }
}

#[test]
fn a_bright_ink_ends_with_a_reset_because_the_linux_console_makes_it_bold() {
    let (mut painter, mut bytes) = (Painter::default(), Vec::new());
    painter.start_over((3, 1), &mut Vec::new());
    let line = Line::from(vec![Span::styled("a", Color::LightRed), Span::styled("b", Color::Red)]);
    painter.paint(|frame| _ = frame.set_line(0, 0, &line, 3), &mut bytes);
    assert_eq!(String::from_utf8(bytes).unwrap(), "\x1b[1;1H\x1b[91ma\x1b[0;31mb\x1b[39m");
}

#[test]
fn the_quick_way_of_writing_a_line_agrees_with_the_general_one() {
    let (driver, area) = (Driver::title(), Rect::new(0, 0, 8, 1));
    for character in ' '..='\u{2fff}' {
        let spans = vec![Span::styled(character.to_string(), Style::new().red()), Span::raw("ab")];
        let line = Line::from(spans).style(Style::new().blue().bold());
        let (mut quick, mut general) = (Buffer::empty(area), Buffer::empty(area));
        Canvas::new(&mut quick, &driver.app.ui).put(area, line.clone());
        general.set_line(0, 0, &line, 8);
        assert_eq!((quick, usize::from(width_of(&line))), (general, line.width()), "{character:?}");
    }
}

#[test]
fn what_is_struck_through_is_sent_so() {
    let (mut painter, mut bytes) = (Painter::default(), Vec::new());
    painter.start_over((4, 1), &mut Vec::new());
    painter.paint(|frame| frame.set_string(0, 0, "out", Style::new().crossed_out()), &mut bytes);
    assert_eq!(bytes, b"\x1b[1;1H\x1b[0;9mout\x1b[0m");
}
