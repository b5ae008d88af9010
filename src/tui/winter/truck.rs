//! The truck with its load, over a list of every gadget.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{WinterPane, draw_terms};
use crate::session::career::seasons::winter::truck::{Cargo, Truck};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::night::refit::stable::slot_icon;
use crate::tui::pane::{Intent, Scene};

const PICTURE_HEIGHT: u16 = 4;
/// No more places than this fit on the picture.
const MOST_DRAWN: usize = 30;
const STATE_WIDTH: u16 = 12;
const NAME_WIDTH: u16 = 23;
const PLACE_WIDTH: u16 = 16;
/// From this width on, each gadget says where it is.
const ROOMY: u16 = 110;

/// Its bed has a place for each gadget that it takes.
fn draw_picture(canvas: &mut Canvas, area: Rect, truck: &Truck, scene: &Scene) {
    let (theme, places) = (scene.theme, truck.holds.clamp(3, MOST_DRAWN));
    let paint = |part: String| Span::styled(part, theme.accent);
    let wheel = || Span::styled("(●)", theme.strong);
    let free = std::iter::repeat_n(Span::styled("· ", theme.faint), truck.room);
    let load = truck
        .packed()
        .map(|cargo| slot_icon(Some(cargo.gadget), scene))
        .chain(free)
        .chain(std::iter::repeat(Span::raw("  ")));
    let bed = "─".repeat(2 * places + 1);
    let lines = [
        Line::from(paint(format!("╭{bed}╮"))),
        Line::from_iter(
            [paint("│ ".into())].into_iter().chain(load.take(places)).chain([paint("├───╮".into())]),
        ),
        Line::from(paint(format!("├{bed}┤ ▒ ╰─╮"))),
        Line::from(vec![
            paint("╰─".into()),
            wheel(),
            paint(format!("{}┴─", "─".repeat(2 * places - 3))),
            wheel(),
            paint("─╯".into()),
        ]),
    ];
    canvas.lines(&mut area.middle(width_of(&lines[3]), PICTURE_HEIGHT), lines);
}

impl WinterPane {
    fn truck<'a>(&self, scene: &Scene<'a>) -> Truck<'a> {
        Truck::of(&scene.view, &self.next, scene.text)
    }

    /// Gives the part that its list has.
    pub(super) fn draw_truck(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) -> Rect {
        let (truck, Scene { text, theme, .. }) = (self.truck(scene), scene);
        match self.in_hand.and_then(|place| truck.cargo.get(place)) {
            Some(cargo) => {
                let question = say!(text, "truck-which-off", gadget = cargo.name);
                // In the rows of the terms, so that the list stays where it is.
                let mut rows = area;
                draw_terms(canvas, &mut area, &truck.terms(text));
                let mut rows = rows.cut_top(rows.height - area.height);
                canvas.clear(rows);
                canvas.centred(&mut rows, [Line::styled(question, theme.gold.bold())]);
            }
            None => draw_terms(canvas, &mut area, &truck.terms(text)),
        }
        let gap = u16::from(area.height > 20);
        draw_picture(canvas, area.cut_top(PICTURE_HEIGHT + gap).cut_top(PICTURE_HEIGHT), &truck, scene);
        let mut below = area.padded(1);
        self.draw_cargo(canvas, &mut below, &truck, scene);
        area.cut_top(area.height - below.height)
    }

    /// The list scrolls to keep the cursor in sight. Cuts off the rows that it used.
    fn draw_cargo(&self, canvas: &mut Canvas, area: &mut Rect, truck: &Truck, scene: &Scene) {
        let Scene { text, theme, .. } = scene;
        let place_width = if area.width >= ROOMY { PLACE_WIDTH } else { 0 };
        let line_width = area.width.saturating_sub(2 + STATE_WIDTH + NAME_WIDTH + place_width);
        let words = |cargo: &Cargo| {
            wrap(&cargo.line, line_width, if cargo.is_packed { theme.base } else { theme.faint })
        };
        let heights = Vec::from_iter(truck.cargo.iter().map(|cargo| words(cargo).len().max(1) as u16));
        let (cursor, last) = (self.cursor.among(truck.cargo.len()), heights.len().saturating_sub(1));
        // The entry after the cursor stays in sight too, so that the list never seems to end there.
        let fits = |first: &usize| {
            heights
                .get(*first..=last.min(cursor + 1))
                .is_none_or(|rows| rows.iter().sum::<u16>() <= area.height)
        };
        let first = (0..cursor).find(fits).unwrap_or(cursor);

        for (place, cargo) in truck.cargo.iter().enumerate().skip(first) {
            let whole = area.cut_top(heights[place]);
            let mut row = whole;
            canvas.hit(whole, Input::Pick(Zone::List, place as u32));
            let marker = match place {
                _ if place == cursor => "▸",
                _ if place == first && first > 0 => "↑",
                _ if area.is_empty() && place < last => "↓",
                _ => "",
            };
            canvas.put(row.cut_left(2), Line::styled(marker, theme.accent));
            let (mark, style) = match cargo.is_packed {
                _ if self.in_hand == Some(place) => ("→", theme.gold.bold()),
                true => ("■", theme.good),
                false => ("·", theme.faint),
            };
            let state = say!(text, "truck-state", packed = cargo.is_packed);
            canvas.put(row.cut_left(STATE_WIDTH), Line::styled(format!("{mark} {state}"), style));
            let name =
                Span::styled(cargo.name.clone(), if cargo.is_packed { theme.strong } else { theme.faint });
            canvas
                .put(row.cut_left(NAME_WIDTH), Line::from(vec![slot_icon(Some(cargo.gadget), scene), name]));
            let robot =
                cargo.robot.map_or_else(|| say!(text, "truck-in-the-locker"), |robot| text.name(&robot.name));
            canvas.put(row.cut_left(place_width), Line::styled(robot, theme.faint));
            let row_of_words = row;
            canvas.lines(&mut row, words(cargo));
            if place == cursor {
                canvas.tint(row_of_words, theme.base);
                canvas.tint(whole, theme.selected);
                canvas.cursor = Some(whole.as_position());
            }
        }
    }

    pub(super) fn truck_shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let truck = self.truck(scene);
        let take = truck.cargo.get(self.cursor.among(truck.cargo.len())).map(|cargo| match cargo.is_packed {
            _ if truck.needs_a_swap(cargo) || self.in_hand.is_some() => Action::Confirm.called("swap"),
            true => Action::Confirm.called("unpack"),
            false => Action::Confirm.called("pack"),
        });
        take.into_iter().chain(self.in_hand.map(|_| Action::Back.called("cancel"))).collect()
    }

    /// A swap is two presses in either order: off and on, or the one to pack and then the one that makes room.
    pub(super) fn handle_truck(&mut self, input: Input, scene: &Scene) -> Intent {
        let truck = self.truck(scene);
        self.in_hand.take_if(|_| input == Input::Act(Action::Back));
        let Some(cargo) = self.cursor.handle(input, &truck.cargo) else { return Intent::Stay };
        match self.in_hand.take() {
            Some(place) if cargo.is_packed => {
                truck.cargo.get(place).map_or(Intent::Stay, |held| held.in_place_of(cargo).into())
            }
            held if truck.needs_a_swap(cargo) => {
                self.in_hand =
                    Some(self.cursor.among(truck.cargo.len())).filter(|&place| held != Some(place));
                Intent::Stay
            }
            _ => scene.give(cargo.toggle()),
        }
    }
}
