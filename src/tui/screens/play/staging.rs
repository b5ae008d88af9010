//! A scene in motion. What it shows has already happened, so the header keeps its old figures meanwhile.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::fight_scene::{self, FightScene};
use super::milestone_scene;
use crate::session::aftermath::{Aftermath, Moment};
use crate::session::career::builds::Milestone;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::{Header, Mode};
use crate::tui::day::Day;
use crate::tui::night::ring::RoundsScene;
use crate::tui::pane::Scene;
use crate::tui::town::Walk;

enum Show {
    Fight(Box<FightScene>),
    Milestone(Milestone),
    Walk(Walk),
    Rounds(RoundsScene),
}

impl Show {
    fn length(&self) -> Duration {
        match self {
            Self::Fight(_) => fight_scene::LENGTH,
            Self::Milestone(_) => milestone_scene::LENGTH,
            Self::Walk(_) => Walk::LENGTH,
            Self::Rounds(rounds) => rounds.length(),
        }
    }
}

pub struct Staging {
    /// One after the other.
    shows: Vec<Show>,
    header: Box<dyn Header>,
    started: Instant,
    pub drawn_at: Instant,
}

impl Staging {
    /// If the move was a single fight, made a set or a legend, closed a row of the town, or led to rounds of a match.
    pub fn of(
        aftermath: &mut Aftermath,
        walk: Option<Walk>,
        header: Box<dyn Header>,
        has_lessons: bool,
    ) -> Option<Self> {
        let fight = aftermath.fight.take().map(|staged| FightScene::new(*staged));
        let rounds = aftermath.moments.iter().find_map(|moment| match moment {
            Moment::Rounds(rounds) => Some(Show::Rounds(RoundsScene::new(rounds.clone(), has_lessons))),
            _ => None,
        });
        let mut shows = Vec::from_iter(fight.map(|fight| Show::Fight(Box::new(fight))));
        shows.extend(aftermath.milestones().map(Show::Milestone));
        shows.extend(walk.map(Show::Walk).into_iter().chain(rounds));
        let started = Instant::now();
        (!shows.is_empty()).then_some(Self { shows, header, started, drawn_at: started })
    }

    /// What is on at a moment, and how long it has been on.
    fn show_at(&self, now: Instant) -> Option<(&Show, Duration)> {
        let mut elapsed = now.saturating_duration_since(self.started);
        for show in &self.shows {
            match elapsed.checked_sub(show.length()) {
                Some(later) => elapsed = later,
                None => return Some((show, elapsed)),
            }
        }
        None
    }

    /// The scene at a later moment, unless it is over by then.
    pub fn advanced_to(self, now: Instant) -> Option<Self> {
        self.show_at(now).is_some().then_some(Self { drawn_at: now, ..self })
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        day: &dyn Day,
        mode: Option<Mode>,
        scene: &Scene,
    ) {
        let Some((show, elapsed)) = self.show_at(self.drawn_at) else { return };
        match show {
            Show::Fight(fight) => {
                day.draw_top(canvas, &mut area, &*self.header, mode);
                fight.draw(canvas, area, elapsed, scene);
            }
            Show::Milestone(milestone) => {
                self.header.draw(canvas, area.cut_top(1));
                milestone_scene::draw(*milestone, canvas, area, elapsed, scene);
            }
            Show::Walk(walk) => {
                self.header.draw(canvas, area.cut_top(1));
                walk.draw(canvas, area, elapsed, scene);
            }
            Show::Rounds(rounds) => {
                self.header.draw(canvas, area.cut_top(1));
                rounds.draw(canvas, area, elapsed, scene);
            }
        }
    }
}
