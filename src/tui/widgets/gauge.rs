//! Bars, and the colour of a robot's condition.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::domain::math::mul_div_nearest;
use crate::domain::units::{Rate, Wear};
use crate::tui::theme::Theme;

pub fn bar(share: Rate, width: u16, style: Style, theme: &Theme) -> [Span<'static>; 2] {
    let filled = mul_div_nearest(share.0, width.into(), Rate::ONE.0).clamp(0, width.into()) as usize;
    [
        Span::styled("█".repeat(filled), style),
        Span::styled("░".repeat(usize::from(width) - filled), theme.border),
    ]
}

pub fn condition_style(condition: Wear, theme: &Theme) -> Style {
    match condition {
        _ if condition >= Wear::whole(60) => theme.good,
        _ if condition >= Wear::whole(30) => theme.gold,
        _ => theme.bad,
    }
}

pub fn condition_bar(condition: Wear, width: u16, theme: &Theme) -> [Span<'static>; 2] {
    bar(condition.share_of(Wear::MAX), width, condition_style(condition, theme), theme)
}
