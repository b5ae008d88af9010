//! The replay viewer: playing, pausing, changing seats and branching. What it shows is its mode's [`Playback`].

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::{Flow, Screen};
use crate::domain::ids::PlayerId;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::session::start::fresh_seed;
use crate::text::say;
use crate::tui::app::FRAME;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::layout::Layout;
use crate::tui::playback::Playback;
use crate::tui::ui::Ui;

const SPEEDS: [u32; 5] = [1, 2, 5, 12, 30];
/// Its place among those.
const USUAL_SPEED: usize = 1;

pub struct ReplayScreen {
    replay: Replay,
    playback: Box<dyn Playback>,
    speed: usize,
    playing: Option<Playing>,
}

#[derive(Clone, Copy)]
struct Playing {
    /// When what is on show came up.
    since: Instant,
    drawn_at: Instant,
}

impl Playing {
    fn from(now: Instant) -> Self {
        Self { since: now, drawn_at: now }
    }
}

impl ReplayScreen {
    /// A single match plays at once.
    pub fn new(mut replay: Replay, ui: &Ui) -> Self {
        let playback = (Layout::of(&replay.view()).playback)(&mut replay, ui);
        let playing = replay.is_of_one_match().then(|| Playing::from(Instant::now()));
        Self { replay, playback, speed: USUAL_SPEED, playing }
    }

    pub fn open(game: Game, viewer: PlayerId, ui: &mut Ui) -> Flow {
        match Replay::seen_by(game, viewer) {
            Ok(replay) => Flow::open(Self::new(replay, ui)),
            Err(_) => Flow::refuse(say!(ui.text, "replay-unsound"), ui),
        }
    }

    /// With nothing left to work out, so that it shows the same every time.
    pub fn play_from(&mut self, start: Instant) {
        self.playback.wait();
        self.playing = Some(Playing::from(start));
    }

    fn next_step(&self, playing: Playing) -> Instant {
        playing.since + self.playback.length() * SPEEDS[USUAL_SPEED] / SPEEDS[self.speed]
    }

    /// At the usual speed.
    fn elapsed(&self, ui: &Ui) -> Option<Duration> {
        let playing = self.playing.filter(|_| ui.settings.motion && self.playback.has_motion())?;
        Some((playing.drawn_at - playing.since) * SPEEDS[self.speed] / SPEEDS[USUAL_SPEED])
    }

    fn change_seats(&mut self, ui: &mut Ui) {
        self.replay.change_seats();
        let position = self.replay.position();
        self.playback = (Layout::of(&self.replay.view()).playback)(&mut self.replay, ui);
        self.playback.seek(position, &mut self.replay, ui);
        let name = ui.text.player(&self.replay.view(), self.replay.viewer());
        ui.notice = Some(say!(ui.text, "replay-seen-by", name = name));
    }
}

impl Screen for ReplayScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mode = say!(ui.text, "replay-mode", playing = self.playing.is_some(), speed = SPEEDS[self.speed]);
        self.playback.draw(canvas, area, (mode, Action::Clock), self.elapsed(ui), &self.replay, ui);
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = Vec::from_iter(self.replay.next_seat().map(|_| Seat.shown()));
        shortcuts.extend([
            Clock.called(if self.playing.is_some() { "pause" } else { "play" }),
            StepForward.shown(),
        ]);
        shortcuts.extend(self.playback.shortcuts(&self.replay, ui));
        shortcuts.extend([Faster.shown(), Slower.shown(), Back.called("back")]);
        shortcuts.extend([StepBack.quiet(), PreviousFight.quiet(), First.quiet(), Last.quiet()]);
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(action) if self.shortcuts(ui).iter().all(|shortcut| shortcut.action != action) => {}
            Input::Act(Action::Back) => return Flow::Close,
            Input::Act(Action::Clock) => {
                if self.playing.is_none() && self.playback.is_at_the_end(&self.replay) {
                    self.playback.handle(Input::Act(Action::First), &mut self.replay, ui);
                }
                self.playing = self.playing.xor(Some(Playing::from(Instant::now())));
            }
            Input::Act(Action::Faster) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Input::Act(Action::Slower) => self.speed = self.speed.saturating_sub(1),
            Input::Act(Action::Branch) => {
                return match self.replay.branch(fresh_seed()) {
                    Ok(game) => {
                        ui.notice = Some(say!(ui.text, "branch-begun"));
                        Flow::begin(game, ui)
                    }
                    Err(_) => Flow::refuse(say!(ui.text, "replay-no-branch"), ui),
                };
            }
            Input::Act(Action::Seat) => self.change_seats(ui),
            Input::Act(Action::Ghost) => return Flow::begin(self.replay.race(ui.usual_name()), ui),
            _ => {
                self.playback.handle(input, &mut self.replay, ui);
                // Whoever turns to a choice that cost them wants time to read it.
                let plays_on =
                    self.playing.is_some() && !matches!(input, Input::Act(Action::Swing | Action::Summary));
                self.playing = plays_on.then(|| Playing::from(Instant::now()));
            }
        }
        Flow::Stay
    }

    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::new(self.replay.view().rules().clone()))
    }

    fn wake_at(&self, ui: &Ui) -> Option<Instant> {
        let (playing, has_motion) = (self.playing?, self.elapsed(ui).is_some());
        Some(self.next_step(playing)).into_iter().chain(has_motion.then_some(playing.drawn_at + FRAME)).min()
    }

    fn wake(&mut self, now: Instant, ui: &mut Ui) {
        let Some(playing) = self.playing else { return };
        if now < self.next_step(playing) {
            self.playing = Some(Playing { drawn_at: now, ..playing });
            return;
        }
        self.playback.handle(Input::Act(Action::StepForward), &mut self.replay, ui);
        self.playing = (!self.playback.is_at_the_end(&self.replay)).then(|| Playing::from(now));
    }
}
