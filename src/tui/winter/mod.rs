//! The winter: a page for each of its three choices, and one for how the stable comes out of it.

mod cards;
mod heirs;
mod perks;
mod snow;
mod truck;

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

pub use perks::draw_perk;

use super::canvas::{Canvas, Cut, wrap};
use super::dialogs::{chapter_lines, stairs};
use super::keys::{Action, Input, Shortcut, Zone};
use super::pane::{Intent, Pane, Scene};
use super::widgets::card::Cursor;
use super::widgets::turn;
use crate::domain::command::Command;
use crate::domain::view::View;
use crate::session::career::seasons::Interlude;
use crate::session::career::seasons::winter::NextSeason;
use crate::text::{Text, say};

const MOST_WIDTH: u16 = 120;
const MOST_HEIGHT: u16 = 32;
const PROSE_WIDTH: u16 = 76;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
enum Page {
    Perks,
    Truck,
    Heir,
    Spring,
}

impl Page {
    fn title(self, text: &Text) -> String {
        match self {
            Self::Perks => say!(text, "winter-page-perks"),
            Self::Truck => say!(text, "winter-page-truck"),
            Self::Heir => say!(text, "winter-page-heir"),
            Self::Spring => say!(text, "winter-page-spring"),
        }
    }
}

pub struct WinterPane {
    next: NextSeason,
    page: Page,
    /// Each page starts with its cursor on the first entry.
    cursor: Cursor,
    /// A gadget that waits for another to come off the truck.
    in_hand: Option<usize>,
    /// By the number of perks bought before it.
    offer_shown: Option<u32>,
}

/// A page's terms, above the rest of it.
fn draw_terms(canvas: &mut Canvas, area: &mut Rect, terms: &str) {
    canvas.centred(area, wrap(terms, area.width.min(PROSE_WIDTH), canvas.theme.base));
    area.cut_top(u16::from(area.height > 20));
}

impl WinterPane {
    pub fn new(next: NextSeason) -> Self {
        Self { next, page: Page::Perks, cursor: Cursor::default(), in_hand: None, offer_shown: None }
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.cursor, self.in_hand) = (page, Cursor::default(), None);
    }

    /// Turns to where a command is given, for a replay.
    pub fn follow(&mut self, command: &Command) {
        self.turn_to(match command {
            Command::Pack { .. } | Command::Unpack { .. } => Page::Truck,
            Command::RetireRobot { .. } => Page::Heir,
            _ => Page::Perks,
        });
    }

    fn draw_top(&self, canvas: &mut Canvas, area: &mut Rect, verdict: &str) {
        let (text, theme) = (canvas.text, canvas.theme);
        let style = if self.next.is_promoted { theme.gold.bold() } else { theme.strong };
        let heading = say!(text, "winter-heading", verdict = verdict);
        canvas.put_centre(area.cut_top(1), Line::styled(format!(" ❋ {heading} ❋ "), style));
        area.cut_top(u16::from(area.height > 24));
        let titles = Vec::from_iter(Page::VARIANTS.iter().map(|page| page.title(text)));
        let width = titles.iter().map(|title| title.chars().count() as u16 + 2).sum();
        canvas.pages(area.cut_top(1).middle(width, 1), &titles, self.page as usize);
        area.cut_top(u16::from(area.height > 22));
    }

    /// The player on the next season's step, unless the words need the room. Gives the part used.
    fn draw_spring(&self, canvas: &mut Canvas, area: Rect, interlude: &Interlude, scene: &Scene) -> Rect {
        let chapters = interlude.promotion.iter().chain(&interlude.chapters);
        let chapters =
            Vec::from_iter(chapters.map(|chapter| chapter_lines(chapter, scene.theme.accent, scene)));
        let place = |_: &mut Canvas, rows| area.middle(PROSE_WIDTH - 2, rows);
        stairs::draw_over(canvas, self.next.tier, &chapters, area.height, place, scene)
    }
}

impl Pane for WinterPane {
    fn draw(&self, canvas: &mut Canvas, whole: Rect, scene: &Scene) {
        let Some(interlude) = Interlude::of(&scene.view, &self.next, scene.text) else { return };
        let mut area = whole.middle(MOST_WIDTH, MOST_HEIGHT);
        self.draw_top(canvas, &mut area, &interlude.verdict);
        let mut prose = Rect::default();
        match self.page {
            Page::Perks => self.draw_perks(canvas, area, scene),
            Page::Truck => prose = self.draw_truck(canvas, area, scene),
            Page::Heir => self.draw_heirs(canvas, area, scene),
            Page::Spring => prose = self.draw_spring(canvas, area, &interlude, scene),
        }
        snow::fall_around(canvas, whole, prose);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = match self.page {
            Page::Perks => self.perks_shortcuts(scene),
            Page::Truck => self.truck_shortcuts(scene),
            Page::Heir => self.heirs_shortcuts(scene),
            Page::Spring => vec![Confirm.called("next-season")],
        };
        // It comes before the keys of a card, which a narrow footer may leave out.
        shortcuts.insert(shortcuts.len().min(1), Next.called("next-page"));
        shortcuts.extend([Previous, Left, Right, Up, Down].map(Action::silent));
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let turned = |forward| turn(self.page as usize, Page::VARIANTS.len(), forward);
        let page = match (input, self.page) {
            (Input::Act(Action::Next), _) => turned(true),
            (Input::Act(Action::Previous), _) => turned(false),
            (Input::Pick(Zone::Page, page), _) => page as usize % Page::VARIANTS.len(),
            (_, Page::Perks) => return self.handle_perks(input, scene),
            (_, Page::Truck) => return self.handle_truck(input, scene),
            (_, Page::Heir) => return self.handle_heirs(input, scene),
            (Input::Act(Action::Confirm), Page::Spring) => return Intent::Act(Action::Ready),
            (_, Page::Spring) => return Intent::Stay,
        };
        self.turn_to(Page::VARIANTS[page]);
        Intent::Stay
    }

    fn take_flourish(&mut self, view: &View) -> bool {
        let offer = view.winter().map(|winter| winter.perks_bought);
        std::mem::replace(&mut self.offer_shown, offer) != offer
    }
}
