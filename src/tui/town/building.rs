//! The town's pictures. A stop has its kind's building, so a mod's has one too.

use ratatui::style::Color;

use crate::domain::career::town::Stop;
use crate::domain::view::View;
use crate::tui::night::draft::picture::family_style;
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::{Bitmap, paint, picture_in};

pub const PICTURES: &str = include_str!("buildings.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Size {
    Small,
    Large,
}

impl Size {
    /// In cells.
    pub fn width(self) -> u16 {
        [9, 15][self as usize]
    }

    pub fn height(self) -> u16 {
        [4, 6][self as usize]
    }
}

/// With its lights out, only its outline shows.
fn picture(name: &str, family: Color, is_lit: bool, theme: &Theme) -> Bitmap {
    Bitmap::painted(picture_in(PICTURES, name).unwrap_or_default(), |pixel| match pixel {
        _ if !is_lit => (pixel.is_uppercase() && pixel != 'K').then_some(ink(theme.border)),
        'F' => Some(family),
        'h' => theme.bar.bg,
        _ => paint(pixel, theme),
    })
}

pub fn building(stop: &Stop, size: Size, is_lit: bool, view: &View, theme: &Theme) -> Bitmap {
    let family = view.site_of(stop).and_then(|site| site.family);
    let colour = ink(family.map_or(theme.gold, |family| family_style(family, theme)));
    picture(&format!("{}-{}", <&str>::from(stop.kind), <&str>::from(size)), colour, is_lit, theme)
}

pub fn scenery(name: &str, theme: &Theme) -> Bitmap {
    picture(name, Color::Reset, true, theme)
}
