//! A replay as an asciicast: the frames that the screen would draw, each with its time.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use serde_json::json;

use super::canvas::Canvas;
use super::painter::Painter;
use super::screens::{ReplayScreen, Screen};
use super::ui::Ui;
use crate::game::replay::Replay;
use crate::session::Surroundings;
use crate::store::settings::Settings;
use crate::terminal::{Abilities, USUAL_SIZE};

/// Fewer frames than the screen draws, for a smaller file.
const FRAME: Duration = Duration::from_millis(80);
/// Players stop at the last frame, and some start over.
const LAST_FRAME: Duration = Duration::from_secs(4);
/// Those of the terminal that plays it, which is not this one.
const ABILITIES: Abilities = Abilities {
    moves_cursor: true,
    has_glyphs: true,
    has_256_colours: true,
    wants_colour: true,
    is_light: false,
};

/// In version 2 of the format, and in the language and theme of the settings.
pub fn write_asciicast(
    replay: Replay,
    surroundings: Surroundings,
    settings: Settings,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut ui = Ui::new(surroundings, ABILITIES, Settings { motion: true, ascii: false, ..settings }, || {});
    let view = replay.view();
    let title = Vec::from_iter(view.players().map(|player| ui.text.player(&view, player.id))).join(" – ");
    writeln!(
        out,
        "{}",
        json!({"version": 2, "width": USUAL_SIZE.0, "height": USUAL_SIZE.1, "title": title})
    )?;

    let (mut screen, start) = (ReplayScreen::new(replay, &ui), Instant::now());
    screen.play_from(start);
    let mut write_frame = |at: Instant, bytes: &[u8]| {
        let seconds = (at - start).as_millis() as f64 / 1000.0;
        writeln!(out, "{}", json!([seconds, "o", String::from_utf8_lossy(bytes)]))
    };
    let (mut painter, mut bytes, mut now) = (Painter::default(), b"\x1b[?25l".to_vec(), start);
    painter.start_over(USUAL_SIZE, &mut bytes);
    loop {
        painter.paint(|buffer| draw(&screen, buffer, &ui), &mut bytes);
        if !bytes.is_empty() {
            write_frame(now, &std::mem::take(&mut bytes))?;
        }
        let Some(next) = screen.wake_at(&ui) else { break };
        now = next.max(now + FRAME);
        screen.wake(now, &mut ui);
    }
    write_frame(now + LAST_FRAME, format!("\x1b[{};1H\x1b[?25h\r\n", USUAL_SIZE.1).as_bytes())
}

fn draw(screen: &ReplayScreen, buffer: &mut Buffer, ui: &Ui) {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, ui);
    canvas.tint(area, ui.theme.base);
    screen.draw(&mut canvas, area, ui);
}
