//! A Classic game's replay: its own tabs, over a timeline of everyone's net worth.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::header::Status;
use crate::domain::ids::PlayerId;
use crate::domain::math::mul_div_nearest;
use crate::domain::time::Day;
use crate::domain::units::Rate;
use crate::game::replay::{Replay, Sample};
use crate::session::news::{self, is_fight_of, is_notable};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::{self, Mode};
use crate::tui::day::Day as _;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Pane, Scene};
use crate::tui::playback::{Playback, looking_around, scene};
use crate::tui::tabs::Tabs;
use crate::tui::tabs::standings::worth_line;
use crate::tui::theme::ink;
use crate::tui::ui::Ui;
use crate::tui::widgets::plot::{Plot, Series};

pub struct WeekReplay {
    tabs: Tabs,
    /// Until the viewer picks a tab, it follows the play.
    follows: bool,
    /// How many of the biggest swings have been visited.
    swings_seen: usize,
}

impl WeekReplay {
    pub fn new() -> Self {
        Self { tabs: Tabs::default(), follows: true, swings_seen: 0 }
    }

    fn next_swing(&mut self, replay: &Replay, ui: &mut Ui) -> Option<usize> {
        let rank = self.swings_seen % replay.swings().len().clamp(1, 10);
        let &(position, change) = replay.swings().get(rank)?;
        self.swings_seen += 1;
        let cause = news::cause_of_swing(&replay.steps()[position - 1], &replay.view(), &ui.text);
        let change = ui.text.gain(change);
        ui.notice = Some(say!(ui.text, "replay-swing", rank = rank + 1, change = change, cause = cause));
        Some(position)
    }
}

fn draw_timeline(canvas: &mut Canvas, mut area: Rect, samples: &[Sample], scene: &Scene) {
    let (theme, viewer) = (scene.theme, scene.view.me().id);
    let mut days = area.cut_bottom(1);
    let line = |player: PlayerId, style| Series {
        values: worth_line(samples, player),
        colour: ink(style),
        is_dotted: !theme.is_coloured && player != viewer,
    };
    let rivals = scene.view.others().take(12).map(|player| line(player.id, theme.border));
    let series = rivals.chain([line(viewer, theme.accent)]).collect();
    let plot = Plot { series, ticks: samples.len().saturating_sub(1), ..Plot::default() };
    plot.draw_bare(canvas, area);
    plot.draw_cursor(canvas, area, scene.past.samples().len().saturating_sub(1), theme.gold);
    let span = i64::from(area.width.saturating_sub(1));
    for (across, column) in (0..).zip(Rect { height: area.height + 1, ..area }.columns()) {
        canvas.hit(column, Input::Seek(Rate(mul_div_nearest(across, Rate::ONE.0, span))));
    }
    let per_day = scene.view.rules().clock.ticks_per_day as usize;
    let every = (8 * plot.ticks).div_ceil(per_day * usize::from(days.width.max(1))).max(1);
    for (day, tick) in (1..).zip((0..plot.ticks).step_by(per_day)).step_by(every) {
        days.cut_left(plot.column(area, tick).saturating_sub(days.x));
        let label = Line::styled(format!("└{}", say!(scene.text, "chart-day", day = Day(day))), theme.faint);
        if label.width() <= days.width.into() {
            canvas.append(&mut days, label);
        }
    }
}

impl Playback for WeekReplay {
    fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        mode: Mode,
        _: Option<Duration>,
        replay: &Replay,
        ui: &Ui,
    ) {
        let scene = scene(replay, ui);
        let (last, text) = (&scene.steps[scene.steps.len() - 1..], scene.text);
        self.tabs.draw_top(canvas, &mut area, &Status::of(&scene.view, last[0].at, text), Some(mode));

        let mut row = area.cut_bottom(1).padded(1);
        let in_full =
            news::outcome(last, &scene.view, text).filter(|news| news.line.width() <= row.width.into());
        if let Some(news) = in_full.or_else(|| news::feed(last, &scene.view, text).last()) {
            canvas.append(&mut row, Line::styled(news.line, ui.theme.by_tone(news.tone)));
        }
        let count = say!(text, "replay-step", step = replay.position(), steps = replay.steps().len());
        if count.width() < row.width.into() {
            canvas.put_right(row, Line::styled(count, ui.theme.faint));
        }
        let timeline = area.cut_bottom(if area.height >= 32 { 7 } else { 4 }).padded(1);
        draw_timeline(canvas, timeline, replay.samples(), &scene);
        chrome::draw_side_news(canvas, &mut area, &scene);
        self.tabs.draw(canvas, area, &scene);
    }

    fn shortcuts(&self, replay: &Replay, ui: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let own = [
            NextFight.shown(),
            NextDay.shown(),
            Swing.shown(),
            Branch.shown(),
            Ghost.shown(),
            PreviousDay.quiet(),
        ];
        [own.into(), looking_around(&self.tabs, &scene(replay, ui))].concat()
    }

    fn handle(&mut self, input: Input, replay: &mut Replay, ui: &mut Ui) {
        let (viewer, day, end) = (replay.viewer(), replay.view().day(), replay.steps().len());
        let target = match input {
            Input::Act(Action::StepForward) => replay.find_next(is_notable(viewer)).or(Some(end)),
            Input::Act(Action::StepBack) => replay.find_previous(is_notable(viewer)),
            Input::Act(Action::NextFight) => replay.find_next(is_fight_of(viewer)),
            Input::Act(Action::PreviousFight) => replay.find_previous(is_fight_of(viewer)),
            Input::Act(Action::NextDay) => Some(replay.start_of(day.next())),
            Input::Act(Action::PreviousDay) => {
                let is_at_dawn = replay.position() <= replay.start_of(day);
                Some(replay.start_of(Day(day.0.saturating_sub(is_at_dawn.into()))))
            }
            Input::Act(Action::First) => Some(replay.start_of(Day(1))),
            Input::Act(Action::Last) => Some(end),
            Input::Act(Action::Swing) => self.next_swing(replay, ui),
            Input::Seek(share) => {
                let samples = replay.samples();
                let place = mul_div_nearest(share.0, samples.len() as i64 - 1, Rate::ONE.0);
                samples.get(place as usize).map(|sample| sample.position)
            }
            _ => {
                self.follows = false;
                self.tabs.handle(input, &scene(replay, ui));
                None
            }
        };
        if let Some(position) = target {
            self.seek(position, replay, ui);
        }
    }

    fn seek(&mut self, position: usize, replay: &mut Replay, ui: &Ui) {
        replay.seek(position);
        let step = &replay.steps()[replay.position() - 1];
        if self.follows && replay.view().is_over() {
            self.tabs.show_standings();
        } else if self.follows && step.is_by(replay.viewer()) {
            self.tabs.follow(&step.command, &scene(replay, ui));
        }
    }

    fn is_at_the_end(&self, replay: &Replay) -> bool {
        replay.position() == replay.steps().len()
    }

    fn length(&self) -> Duration {
        Duration::from_millis(500)
    }
}
