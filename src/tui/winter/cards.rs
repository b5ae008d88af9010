//! A row of cards, each a picture over some lines.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Input, Zone};
use crate::tui::widgets::card::{Cursor, draw_frame, draw_name};

const LEAST_WIDTH: u16 = 20;
const MOST_WIDTH: u16 = 38;

pub struct Card {
    pub name: String,
    /// Level with the same part of the other cards.
    pub parts: [Vec<Line<'static>>; 2],
    /// In the middle of the rule between them.
    pub link: &'static str,
    /// On its bottom edge.
    pub mark: Option<Line<'static>>,
}

/// Where the cards stand.
pub struct Spread {
    area: Rect,
    shown: u16,
    width: u16,
}

impl Spread {
    pub fn of(count: usize, area: Rect) -> Self {
        let shown = (count as u16).min(area.width / LEAST_WIDTH).max(1);
        Self { area, shown, width: (area.width / shown).min(MOST_WIDTH) }
    }

    fn margin(&self) -> u16 {
        u16::from(self.width > LEAST_WIDTH + 4)
    }

    pub fn text_width(&self) -> u16 {
        self.width.saturating_sub(2 + 2 * self.margin())
    }

    /// The row scrolls to keep the chosen card in sight. `picture` is the size of one at scale 1; it is drawn
    /// at the scale that the words leave room for.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        (cards, cursor): (Vec<Card>, &Cursor),
        picture: (u16, u16),
        draw_picture: impl Fn(&mut Canvas, usize, Rect, u16),
    ) {
        let (theme, chosen) = (canvas.theme, cursor.among(cards.len()));
        let rows =
            [0, 1].map(|part| cards.iter().map(|card| card.parts[part].len() as u16).max().unwrap_or(0));
        // The frame, the name and the rule between the parts.
        let words = 4 + rows[0] + rows[1];
        let spare = self.area.height.saturating_sub(words);
        let scale = (spare / picture.1).min(self.width.saturating_sub(2) / picture.0).min(2);
        let gap = u16::from(scale > 0 && spare >= scale * picture.1 + 2);
        let mut row = self.area.middle(self.width * self.shown, words + scale * picture.1 + 2 * gap);
        canvas.spotlight = Some(row);

        let first = (chosen + 1).saturating_sub(self.shown.into());
        for (place, card) in cards.into_iter().enumerate().skip(first).take(self.shown.into()) {
            let (frame, is_chosen) = (row.cut_left(self.width), place == chosen);
            canvas.hit(frame, Input::Pick(Zone::List, place as u32));
            let mut inside = draw_frame(canvas, frame, theme.border, is_chosen);
            if let Some(mark) = card.mark {
                let edge = frame.padded(1).cut_bottom(1).middle(width_of(&mark) + 2, 1);
                canvas.clear(edge);
                canvas.put_centre(edge, mark);
            }
            let above = inside.cut_top(scale * picture.1 + 2 * gap);
            if scale > 0 {
                draw_picture(canvas, place, above.middle(scale * picture.0, scale * picture.1), scale);
            }
            draw_name(canvas, inside.cut_top(1), card.name, is_chosen);
            let [upper, lower] = card.parts;
            canvas.centred(&mut inside.cut_top(rows[0]), upper);
            let rule = inside.cut_top(1).padded(1);
            canvas.put(rule, Line::styled("─".repeat(rule.width.into()), theme.border));
            canvas.put_centre(rule, Line::styled(card.link, theme.faint));
            canvas.centred(&mut inside, lower);
        }
    }
}
