//! A scene in motion. What it shows has already happened, so the header keeps its old figures meanwhile.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::fight_scene::{self, FightScene};
use crate::session::aftermath::{Aftermath, Moment};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::{self, Header};
use crate::tui::keys::Action;
use crate::tui::night::ring::RoundsScene;
use crate::tui::pane::Scene;
use crate::tui::tabs::Tabs;

enum Show {
    Fight(Box<FightScene>),
    Rounds(RoundsScene),
}

pub struct Staging {
    show: Show,
    header: Box<dyn Header>,
    started: Instant,
    pub drawn_at: Instant,
}

impl Staging {
    /// If the move was a single fight, or led to rounds of a match.
    pub fn of(aftermath: &mut Aftermath, header: Box<dyn Header>, has_lessons: bool) -> Option<Self> {
        let fight = aftermath.fight.take().map(|staged| FightScene::new(staged.fight, staged.robots));
        let rounds = aftermath.moments.iter().find_map(|moment| match moment {
            Moment::Rounds(rounds) => Some(Show::Rounds(RoundsScene::new(rounds.clone(), has_lessons))),
            _ => None,
        });
        let show = fight.map(|fight| Show::Fight(Box::new(fight))).or(rounds)?;
        let started = Instant::now();
        Some(Self { show, header, started, drawn_at: started })
    }

    fn length(&self) -> Duration {
        match &self.show {
            Show::Fight(_) => fight_scene::LENGTH,
            Show::Rounds(rounds) => rounds.length(),
        }
    }

    /// The scene at a later moment, unless it is over by then.
    pub fn advanced_to(self, now: Instant) -> Option<Self> {
        (now < self.started + self.length()).then_some(Self { drawn_at: now, ..self })
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        tabs: &Tabs,
        mode: Option<(String, Action)>,
        scene: &Scene,
    ) {
        let elapsed = self.drawn_at - self.started;
        match &self.show {
            Show::Fight(fight) => {
                chrome::draw_top(canvas, &mut area, &*self.header, tabs, mode);
                fight.draw(canvas, area, elapsed, scene.view.rules());
            }
            Show::Rounds(rounds) => {
                self.header.draw(canvas, area.cut_top(1));
                rounds.draw(canvas, area, elapsed, scene);
            }
        }
    }
}
