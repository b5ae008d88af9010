//! What there is to do with a friend.

mod draft;
mod share;
mod visit;

use std::sync::Arc;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::rules::Rules;
use crate::session::friends::{Pastime, describe};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::offers::Offers;
use crate::tui::widgets::portrait::{self, portrait};
use draft::NewDraft;
use share::Share;
use visit::Visit;

const WIDTH: u16 = 74;
const STABLE_ROWS: u16 = portrait::HEIGHT + 7;

pub struct Friends(Offers);

impl Friends {
    pub fn new(ui: &Ui) -> Self {
        let told = |&pastime| ["pastime", "about-pastime"].map(|set| ui.text.say_of(set, pastime));
        Self(Offers::new(Pastime::VARIANTS.iter().map(told)))
    }
}

impl Screen for Friends {
    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::new(Rules::career()))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let title = say!(canvas.text, "item-friends");
        let mut inside = canvas.dialog(area, (WIDTH, self.0.height() + 1), &title, &self.shortcuts(ui));
        inside.cut_top(1);
        self.0.draw(canvas, &mut inside);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        Offers::shortcuts("choose")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.0.handle(input).map(|place| Pastime::VARIANTS[place]) {
            Some(Pastime::Draft) => Flow::open(NewDraft::new(ui)),
            Some(Pastime::Challenge) => Flow::open(Visit::for_a_match(ui)),
            Some(Pastime::Invite) => Flow::open(Visit::for_a_career(ui)),
            Some(Pastime::Share) => Share::open(ui),
            None if input == Input::Act(Action::Back) => Flow::Close,
            None => Flow::Stay,
        }
    }
}

/// Whose it is, its robots' portraits, and a line on each.
fn draw_stable(canvas: &mut Canvas, mut area: Rect, stable: &SharedStable) {
    let (theme, rules) = (canvas.theme, Rules::built_in_career());
    let mut lines = describe(stable, rules, canvas.text).into_iter();
    let mut gallery = area.cut_top(portrait::HEIGHT + 1).cut_top(portrait::HEIGHT);
    for robot in &stable.robots {
        let stand = gallery.cut_left(portrait::WIDTH + 3).cut_left(portrait::WIDTH);
        portrait(robot, rules, theme).draw(canvas, stand, 1);
    }
    canvas.paragraph(&mut gallery.cut_bottom(3), &lines.next().unwrap_or_default(), theme.gold.bold());
    lines.for_each(|line| canvas.paragraph(&mut area, &line, theme.base));
}
