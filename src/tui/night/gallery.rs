//! What there is to look at with nothing to decide: the others' matches, and the division.

use ratatui::layout::Rect;

use crate::domain::ids::PlayerId;
use crate::session::career::exhibition::is_for_two;
use crate::session::career::ring::Ringside;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::career::division::{Division, draw_stable};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::night::ring::draw_watched;
use crate::tui::pane::{Intent, Pane, Scene};

/// Stands in for a phase of the night that the player has finished, or has no part in.
#[derive(Default)]
pub struct Gallery {
    /// Someone in the match that was turned to. Until then it follows whichever is still open.
    following: Option<PlayerId>,
    prefers_the_table: bool,
    division: Division,
}

impl Gallery {
    /// The matches, from the one on show onward. There are none outside their phase.
    fn matches(&self, scene: &Scene) -> Vec<Ringside> {
        let mut all = Ringside::of_others(&scene.view);
        let is_followed =
            |one: &Ringside| self.following.is_some_and(|seat| one.mine.players().contains(&seat));
        let place = all.iter().position(is_followed).unwrap_or(0);
        all.rotate_left(place);
        all
    }

    fn shows_the_table(&self, scene: &Scene) -> bool {
        !is_for_two(&scene.view) && (self.prefers_the_table || self.matches(scene).is_empty())
    }
}

impl Pane for Gallery {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        if self.shows_the_table(scene) {
            return self.division.draw(canvas, area, scene);
        }
        if let Some(ringside) = self.matches(scene).first() {
            return draw_watched(canvas, area, ringside, scene);
        }
        // An exhibition has no table, and two builds that grow.
        let half = area.height / 2;
        scene.view.players().for_each(|side| draw_stable(canvas, area.cut_top(half), side, scene));
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let matches = self.matches(scene).len();
        if self.shows_the_table(scene) {
            let back = (matches > 0).then(|| Action::Division.called("see-matches"));
            return back.into_iter().chain(self.division.shortcuts(scene)).collect();
        }
        let next = (matches > 1).then(|| Action::Next.called("next-match"));
        next.into_iter().chain((!is_for_two(&scene.view)).then(|| Action::Division.shown())).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match input {
            Input::Act(Action::Division) => self.prefers_the_table = !self.prefers_the_table,
            _ if self.shows_the_table(scene) => return self.division.handle(input, scene),
            Input::Act(Action::Next) => {
                self.following = self.matches(scene).get(1).map(|next| next.mine.players()[0])
            }
            _ => {}
        }
        Intent::Stay
    }
}
