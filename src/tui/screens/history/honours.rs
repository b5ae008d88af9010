//! A season's honours: their marks in a table, and the cabinet of trophies.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::sorting::Arrange;
use crate::session::career::history::{Honour, Season};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Theme;
use crate::tui::widgets::bitmap::{Bitmap, paint};

/// A frame around a trophy and two rows of words.
pub const CABINET_HEIGHT: u16 = TROPHY_HEIGHT + 4;
const TROPHY_HEIGHT: u16 = 5;
const STAND_WIDTH: u16 = 15;

// Left halves. Y is gold, L silver, C the accent and D the plinth.
const CUP: [&str; 10] =
    ["..YYYY", "YYYYYY", "Y.YYYY", "Y.YYYY", ".YYYYY", "...YYY", ".....Y", ".....Y", "...YYY", "..DDDD"];
const SHIELD: [&str; 10] =
    ["......", ".LLLLL", ".LCCCC", ".LLLLL", ".LCCCC", ".LLLLL", "..LLLL", "...LLL", ".....L", "..DDDD"];
const MEDAL: [&str; 10] =
    [".CC...", "..CC..", "...CC.", "....CC", "....YY", "...YYY", "..YYYL", "..YYYL", "...YYY", "....YY"];

fn mark(honour: Honour) -> &'static str {
    match honour {
        Honour::Title => "★",
        Honour::TopOfTheTable => "≡",
        Honour::Unbeaten => "○",
        Honour::Promotion => "⇑",
    }
}

pub fn marks(honours: &[Honour]) -> String {
    honours.iter().map(|&honour| mark(honour)).collect::<Vec<_>>().join(" ")
}

/// `★ champion`.
pub fn legend(honour: Honour, text: &Text) -> String {
    format!("{} {}", mark(honour), text.say_of("honour", honour))
}

/// Going up is its own reward, and has none.
fn trophy(honour: Honour, theme: &Theme) -> Option<Bitmap> {
    let halves = match honour {
        Honour::Title => CUP,
        Honour::TopOfTheTable => SHIELD,
        Honour::Unbeaten => MEDAL,
        Honour::Promotion => return None,
    };

    let whole =
        |half: &&str| half.chars().chain(half.chars().rev()).map(|pixel| paint(pixel, theme)).collect();
    Some(Bitmap { rows: halves.iter().map(whole).collect() })
}

/// The titles come first, in case there is no room for all.
pub fn draw_cabinet(canvas: &mut Canvas, area: Rect, seasons: &[Season]) {
    let (text, theme) = (canvas.text, canvas.theme);
    let inside = canvas.panel(area, &say!(text, "title-trophies"));
    let mut trophies = Vec::new();
    for season in seasons {
        for honour in season.honours_of(season.me) {
            trophies.extend(trophy(honour, theme).map(|picture| (honour, season, picture)));
        }
    }
    if trophies.is_empty() {
        canvas.put_middle(inside, Line::styled(say!(text, "history-no-trophies"), theme.faint));
        return;
    }
    trophies.arrange_by_key(|&(honour, ..)| honour as u8);
    trophies.truncate(usize::from(inside.width / STAND_WIDTH));
    let mut shelf = inside.middle(STAND_WIDTH * trophies.len() as u16, inside.height);
    for (honour, season, picture) in trophies {
        let mut stand = shelf.cut_left(STAND_WIDTH);
        let (width, height) = picture.size(1);
        picture.draw(canvas, stand.cut_top(TROPHY_HEIGHT).middle(width, height), 1);
        canvas.put_centre(stand.cut_top(1), Line::styled(text.say_of("honour", honour), theme.gold));
        canvas.put_centre(stand, Line::styled(season.division_name(text), theme.faint));
    }
}
