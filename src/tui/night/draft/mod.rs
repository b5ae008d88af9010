//! The draft: one gadget of a few, or the cash.

pub mod card;
pub mod picture;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::refit::picker::{self, centred_buttons};
use super::refit::stable::{robot_name, slot_icon};
use crate::domain::view::View;
use crate::session::career::draft::{Alternative, cards, heading};
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use card::{Choice, Face};

#[derive(Default)]
pub struct DraftPane {
    /// In a replay, where its buttons would do nothing.
    is_watched: bool,
    choice: Choice,
    /// By the number of fresh drafts before it.
    deal_shown: Option<u32>,
}

/// What the other side has drafted so far, in one row.
fn draw_opposition(canvas: &mut Canvas, row: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(other) = view.others().next() else { return };
    let mut line =
        Line::styled(say!(text, "exhibition-against", name = text.player(view, other.id)) + " ", theme.faint);
    for robot in other.robots {
        line.extend(robot_name(robot, scene));
        line.push_span(" ");
        line.extend(robot.build.gadgets.iter().map(|&gadget| slot_icon(Some(gadget), scene)));
        line.push_span("  ");
    }
    canvas.put_centre(row, line);
}

fn shortcut_for(alternative: Alternative) -> Shortcut {
    match alternative {
        Alternative::Cash(_) => Action::Cash.listed().called("take-cash"),
        Alternative::Redraft(_) => Action::Redraft.listed().called("fresh-draft"),
    }
}

impl DraftPane {
    pub fn watched() -> Self {
        Self { is_watched: true, ..Self::default() }
    }
}

impl Pane for DraftPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, aids, .. } = scene;
        let cards = cards(view, *aids);
        let mut faces = Vec::new();
        for card in &cards {
            let tuned = || card.gadget.is_tuned.then(|| (say!(text, "draft-tuned"), theme.good));
            let mark = card.salvage_mark(view, text).map(|mark| (mark, theme.gold.bold())).or_else(tuned);
            faces.push(Face { card, mark });
        }
        let chosen = self.choice.among(faces.len());
        let row = card::draw_spread(canvas, area, &heading(view, *aids, text), (&faces, chosen), scene);
        let button = |alternative| match alternative {
            Alternative::Cash(cash) => (Action::Cash, say!(text, "draft-cash", cash = cash)),
            Alternative::Redraft(price) => (Action::Redraft, say!(text, "draft-fresh", price = price)),
        };
        let buttons: Vec<_> = Alternative::all(view).into_iter().map(button).collect();
        if buttons.is_empty() {
            return draw_opposition(canvas, row, scene);
        }
        if !self.is_watched {
            centred_buttons(canvas, row, &buttons);
        }
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let mut shortcuts = vec![Action::Confirm.called("take-card"), Action::Right.called("next-card")];
        shortcuts.extend(Alternative::all(&scene.view).into_iter().map(shortcut_for));
        shortcuts.extend([Action::Left.silent(), Action::Up.silent(), Action::Down.silent()]);
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let cards = cards(&scene.view, scene.aids);
        if let Some(card) = self.choice.handle(input, cards.len()).and_then(|place| cards.get(place)) {
            // In an exhibition the next pick is another person's.
            self.choice = Choice::default();
            return picker::follow(card.take(&scene.view, scene.text));
        }
        let is_asked_for = |&one: &Alternative| input == Input::Act(shortcut_for(one).action);
        let chosen = Alternative::all(&scene.view).into_iter().find(is_asked_for);
        chosen.map_or(Intent::Stay, |alternative| alternative.take(&scene.view, scene.text).into())
    }

    fn take_flourish(&mut self, view: &View) -> bool {
        let deal = view.me().stable.redrafts;
        self.deal_shown.replace(deal) != Some(deal)
    }
}
