//! The replay viewer: the game's own tabs or town, over a timeline of everyone's net worth.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::{Flow, Screen};

use crate::domain::ids::PlayerId;
use crate::domain::math::mul_div_nearest;
use crate::domain::rules::Rules;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::units::Rate;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::session::career::seasons::winter::NextSeason;
use crate::session::news::{self, is_fight_of, is_notable};
use crate::session::start::fresh_seed;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome;
use crate::tui::day;
use crate::tui::keys::{Action, Input, Prominence, Shortcut};
use crate::tui::layout::Layout;
use crate::tui::pane::Scene;
use crate::tui::tabs::standings::worth_line;
use crate::tui::theme::ink;
use crate::tui::ui::Ui;
use crate::tui::widgets::plot::{Plot, Series};
use crate::tui::winter::WinterPane;

/// Steps shown in a second.
const SPEEDS: [u32; 5] = [1, 2, 5, 12, 30];

pub struct ReplayScreen {
    replay: Replay,
    layout: &'static Layout,
    day: Box<dyn day::Day>,
    /// Until the viewer picks a page, it follows the play.
    follows: bool,
    /// Of a season that another follows.
    winter: Option<WinterPane>,
    speed: usize,
    /// When the next step is due, while it is playing.
    next_step: Option<Instant>,
    /// How many of the biggest swings have been visited.
    swings_seen: usize,
}

fn scene<'a>(replay: &'a Replay, ui: &'a Ui) -> Scene<'a> {
    let seen = replay.samples().partition_point(|sample| sample.position <= replay.position());
    Scene {
        view: replay.view(),
        steps: &replay.steps()[..replay.position()],
        samples: &replay.samples()[..seen],
        ledger: replay.ledger(),
        ghost: replay.game().labels.ghost.as_ref(),
        text: ui.text.for_game(&replay.view()),
        theme: &ui.theme,
        aids: Default::default(),
    }
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        let layout = Layout::of(&replay.view());
        Self {
            winter: NextSeason::after(replay.game()).map(WinterPane::new),
            replay,
            layout,
            day: (layout.day)(),
            follows: true,
            speed: 1,
            next_step: None,
            swings_seen: 0,
        }
    }

    pub fn open(game: Game, viewer: PlayerId, ui: &mut Ui) -> Flow {
        match Replay::seen_by(game, viewer) {
            Ok(replay) => Flow::open(Self::new(replay)),
            Err(_) => Flow::refuse(say!(ui.text, "replay-unsound"), ui),
        }
    }

    fn seek(&mut self, position: Option<usize>, ui: &Ui) {
        let Some(position) = position else { return };
        self.replay.seek(position);
        let step = &self.replay.steps()[self.replay.position() - 1];
        self.winter.iter_mut().for_each(|winter| winter.follow(&step.command));
        let view = self.replay.view();
        if self.follows && (view.is_over() || view.decision() == Decision::Match) {
            self.day.show_standings();
        } else if self.follows && (step.is_by(self.replay.viewer()) || step.actor.is_none()) {
            self.day.follow(&step.command, &scene(&self.replay, ui));
        }
    }

    fn pace(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    /// Where an action moves to, if it is one that moves.
    fn target(&mut self, action: Action, ui: &mut Ui) -> Option<usize> {
        let (replay, day) = (&self.replay, self.replay.view().day());
        match action {
            Action::StepForward => {
                replay.find_next(is_notable(replay.viewer())).or(Some(replay.steps().len()))
            }
            Action::StepBack => replay.find_previous(is_notable(replay.viewer())),
            Action::NextFight => replay.find_next(is_fight_of(replay.viewer())),
            Action::PreviousFight => replay.find_previous(is_fight_of(replay.viewer())),
            Action::NextDay => Some(replay.start_of(day.next())),
            Action::PreviousDay => {
                let is_at_dawn = replay.position() <= replay.start_of(day);
                Some(replay.start_of(Day(day.0.saturating_sub(is_at_dawn.into()))))
            }
            Action::First => Some(replay.start_of(Day(1))),
            Action::Last => Some(replay.steps().len()),
            Action::Swing => {
                let rank = self.swings_seen % replay.swings().len().clamp(1, 10);
                let &(position, change) = replay.swings().get(rank)?;
                self.swings_seen += 1;
                let cause = news::cause_of_swing(&replay.steps()[position - 1], &replay.view(), &ui.text);
                let change = ui.text.gain(change);
                ui.notice =
                    Some(say!(ui.text, "replay-swing", rank = rank + 1, change = change, cause = cause));
                Some(position)
            }
            _ => None,
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (theme, samples) = (scene.theme, self.replay.samples());
        let mut days = area.cut_bottom(1);
        let line = |player, style| Series {
            values: worth_line(samples, player),
            colour: ink(style),
            is_dotted: !theme.is_coloured && player != self.replay.viewer(),
        };
        let rivals = scene.view.others().take(12).map(|player| line(player.id, theme.border));
        let series = rivals.chain([line(self.replay.viewer(), theme.accent)]).collect();
        let plot = Plot { series, ticks: samples.len().saturating_sub(1), ..Plot::default() };
        plot.draw_bare(canvas, area);
        plot.draw_cursor(canvas, area, scene.samples.len().saturating_sub(1), theme.gold);
        let span = i64::from(area.width.saturating_sub(1));
        for (across, column) in (0..).zip(Rect { height: area.height + 1, ..area }.columns()) {
            canvas.hit(column, Input::Seek(Rate(mul_div_nearest(across, Rate::ONE.0, span))));
        }
        let per_day = scene.view.rules().clock.ticks_per_day as usize;
        let every = (8 * plot.ticks).div_ceil(per_day * usize::from(days.width.max(1))).max(1);
        for (day, tick) in (1..).zip((0..plot.ticks).step_by(per_day)).step_by(every) {
            days.cut_left(plot.column(area, tick).saturating_sub(days.x));
            let label =
                Line::styled(format!("└{}", say!(scene.text, "chart-day", day = Day(day))), theme.faint);
            if label.width() <= days.width.into() {
                canvas.append(&mut days, label);
            }
        }
    }
}

impl Screen for ReplayScreen {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, ui: &Ui) {
        let scene = scene(&self.replay, ui);
        let (last, text) = (&scene.steps[scene.steps.len() - 1..], scene.text);
        let header = (self.layout.header)(&scene.view, last[0].at, text);
        let mut ring = area;
        let top = ring.cut_top(1);
        let is_wintering = scene.view.winter().is_some() && last[0].is_by(self.replay.viewer());
        if let Some(winter) = self.winter.as_ref().filter(|_| self.follows && is_wintering) {
            winter.draw_in_replay(canvas, ring, &scene);
            return header.draw(canvas, top);
        }
        if (self.layout.draw_in_replay)(canvas, ring, self.follows, &scene) {
            return header.draw(canvas, top);
        }
        let mode = say!(text, "replay-mode", playing = self.next_step.is_some(), speed = SPEEDS[self.speed]);
        self.day.draw_top(canvas, &mut area, &*header, Some((mode, Action::Clock)));

        let mut row = area.cut_bottom(1).padded(1);
        let in_full =
            news::outcome(last, &scene.view, text).filter(|news| news.line.width() <= row.width.into());
        if let Some(news) = in_full.or_else(|| news::feed(last, &scene.view, text).last()) {
            canvas.append(&mut row, Line::styled(news.line, ui.theme.by_tone(news.tone)));
        }
        let count =
            say!(text, "replay-step", step = self.replay.position(), steps = self.replay.steps().len());
        if count.width() < row.width.into() {
            canvas.put_right(row, Line::styled(count, ui.theme.faint));
        }
        self.draw_timeline(canvas, area.cut_bottom(if area.height >= 32 { 7 } else { 4 }).padded(1), &scene);
        chrome::draw_side_news(canvas, &mut area, &scene);
        self.day.draw(canvas, area, &scene);
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let own = [
            Clock.called(if self.next_step.is_some() { "pause" } else { "play" }),
            StepForward.shown(),
            NextFight.shown(),
            NextDay.shown(),
            Swing.shown(),
            Branch.shown(),
            Ghost.shown(),
            Faster.shown(),
            Slower.shown(),
            Back.called("back"),
            StepBack.quiet(),
            PreviousFight.quiet(),
            PreviousDay.quiet(),
            First.quiet(),
            Last.quiet(),
        ];
        // A replay lets the viewer look around a page, but not act in it.
        let is_looking = |shortcut: &Shortcut| {
            let pages = [Arena, Garage, Yard, Market, Tournaments, Standings, Town, Stable, Division];
            pages.contains(&shortcut.action) || [Up, Down, Next, Sort, Reverse].contains(&shortcut.action)
        };
        let looking = self.day.shortcuts(&scene(&self.replay, ui)).into_iter().filter(is_looking);
        (self.replay.next_seat().map(|_| Seat.shown()).into_iter())
            .chain(own)
            .chain(looking.map(|shortcut| Shortcut { prominence: Prominence::Quiet, ..shortcut }))
            .filter(|shortcut| (self.layout.replay_takes)(shortcut.action))
            .collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(action) if self.shortcuts(ui).iter().all(|shortcut| shortcut.action != action) => {}
            Input::Act(Action::Back) => return Flow::Close,
            Input::Act(Action::Clock) => {
                if self.replay.position() == self.replay.steps().len() {
                    self.seek(Some(self.replay.start_of(Day(1))), ui);
                }
                self.next_step = self.next_step.xor(Some(Instant::now()));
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
            Input::Act(Action::Seat) => {
                self.replay.change_seats();
                self.day = (self.layout.day)();
                self.seek(Some(self.replay.position()), ui);
                let name = ui.text.player(&self.replay.view(), self.replay.viewer());
                ui.notice = Some(say!(ui.text, "replay-seen-by", name = name));
            }
            Input::Act(Action::Ghost) => return Flow::begin(self.replay.race(ui.usual_name()), ui),
            Input::Seek(share) => {
                let samples = self.replay.samples();
                let sample =
                    samples.get(mul_div_nearest(share.0, samples.len() as i64 - 1, Rate::ONE.0) as usize);
                self.seek(sample.map(|sample| sample.position), ui);
            }
            _ => match if let Input::Act(action) = input { self.target(action, ui) } else { None } {
                Some(position) => self.seek(Some(position), ui),
                None if matches!(
                    input,
                    Input::Act(Action::StepBack | Action::NextFight | Action::PreviousFight | Action::Swing)
                ) => {}
                None => {
                    self.follows = false;
                    self.day.handle(input, &scene(&self.replay, ui));
                }
            },
        }
        Flow::Stay
    }

    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::new(self.replay.view().rules().clone()))
    }

    fn wake_at(&self, _: &Ui) -> Option<Instant> {
        self.next_step
    }

    fn wake(&mut self, now: Instant, ui: &mut Ui) {
        let next = self.replay.find_next(is_notable(self.replay.viewer()));
        self.seek(next.or(Some(self.replay.steps().len())), ui);
        self.next_step = next.map(|_| now + self.pace());
    }
}
