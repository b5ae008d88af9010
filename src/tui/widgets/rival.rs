//! A Career's rival as a person: a face, and what it says.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::domain::ids::PlayerId;
use crate::domain::rules::Rival;
use crate::domain::view::View;
use crate::session::career::house;
use crate::session::career::rivalry::Rivalry;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::night::draft::picture::family_style;
use crate::tui::theme::Theme;

/// Marks the rival who went up with the player.
pub const COMPANION: &str = "◆";

pub const CROWN: &str = "♛";

/// A face has the colour of the rival's favourite family.
pub fn face_style(rival: &Rival, theme: &Theme) -> Style {
    family_style(rival.family, theme).bold()
}

/// The name, with a mark if the two went up together.
pub fn marked(name: String, rivalry: Option<&Rivalry>) -> String {
    match rivalry.and_then(|rivalry| rivalry.went_up_together) {
        Some(_) => format!("{name} {COMPANION}"),
        None => name,
    }
}

/// The name of whoever is in a seat, with a crown for the reigning champion.
pub fn crowned(seat: PlayerId, view: &View, text: &Text) -> String {
    let name = text.player(view, seat);
    if house::champion(view) == Some(seat) { format!("{name} {CROWN}") } else { name }
}

/// `(-_-) Marla Voss ◆`, or the name alone of whoever has no face.
pub fn label(seat: PlayerId, view: &View, text: &Text) -> String {
    let name = crowned(seat, view, text);
    match Rivalry::with(seat, view) {
        Some(rivalry) => format!("{} {}", rivalry.rival.face, marked(name, Some(&rivalry))),
        None => name,
    }
}

/// The face, and the words wrapped beside it.
pub fn draw_speech(canvas: &mut Canvas, mut area: Rect, rival: &Rival, words: &str) {
    let theme = canvas.theme;
    canvas.append(&mut area, Span::styled(format!("{} ", rival.face), face_style(rival, theme)));
    canvas.paragraph(&mut area, &say!(canvas.text, "rival-quote", words = words), theme.base.italic());
}

/// What the rival in this seat says before a match, in the middle of a row.
pub fn draw_greeting(canvas: &mut Canvas, row: Rect, seat: PlayerId, view: &View) {
    let Some(rivalry) = Rivalry::with(seat, view) else { return };
    let Some(words) = rivalry.greeting(canvas.text) else { return };
    let whole = format!("{} {}", rivalry.rival.face, say!(canvas.text, "rival-quote", words = words));
    draw_speech(canvas, row.middle(width_of(&Line::raw(whole)), 1), rivalry.rival, &words);
}
