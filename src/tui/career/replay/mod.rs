//! The replay of a season or an exhibition: each choice among what was on offer, with the coach's word on it.

mod overview;
mod timeline;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::seats::Decision;
use crate::game::replay::Replay;
use crate::session::career::review::beats::{Beat, BeatKind, beats, tell_choice};
use crate::session::career::review::export::export;
use crate::session::career::review::{Coach, Lesson};
use crate::session::career::ring::{MatchReport, MyMatch};
use crate::session::career::seasons::winter::NextSeason;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome::Mode;
use crate::tui::day::Day;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::layout::Layout;
use crate::tui::night::draft::DraftPane;
use crate::tui::night::refit::RefitPane;
use crate::tui::night::ring::{Report, RingPane, RoundsScene};
use crate::tui::pane::{Pane, Scene};
use crate::tui::playback::{Playback, looking_around, scene};
use crate::tui::town::TownPane;
use crate::tui::ui::Ui;
use crate::tui::winter::WinterPane;

const CAPTION_ROWS: u16 = 2;

pub struct SeasonReplay {
    beats: Vec<Beat>,
    /// A place among those.
    at: usize,
    page: Page,
    /// What was chosen here.
    caption: Option<String>,
    town: TownPane,
    /// Of a season that another follows.
    winter: Option<WinterPane>,
    coach: Coach,
    /// The place of the lesson that was last turned to.
    lesson: Option<usize>,
}

enum Page {
    Overview,
    Town,
    /// A refit, a pick or a draft.
    Night(Box<dyn Pane>),
    Round(RoundsScene),
    Report(Box<MatchReport>),
    Winter,
}

impl SeasonReplay {
    /// A season opens on its overview, once it has a match to tell of.
    pub fn new(replay: &mut Replay, ui: &Ui) -> Self {
        let mut season = Self {
            beats: beats(replay),
            at: 0,
            page: Page::Overview,
            caption: None,
            town: TownPane::default(),
            winter: NextSeason::after(replay.game()).map(WinterPane::new),
            coach: Coach::start(replay, ui.redrawer()),
            lesson: None,
        };
        season.go_to(0, replay, ui);
        if season.has_days() && season.beats.iter().any(|beat| matches!(beat.kind, BeatKind::Report { .. })) {
            season.page = Page::Overview;
        }
        season
    }

    fn beat(&self) -> Beat {
        self.beats[self.at]
    }

    fn has_days(&self) -> bool {
        self.beat().stage != Stage::Exhibition
    }

    fn go_to(&mut self, at: usize, replay: &mut Replay, ui: &Ui) {
        self.at = at.min(self.beats.len() - 1);
        replay.seek(self.beat().position);
        let scene = scene(replay, ui);
        let is_a_choice = self.beat().kind == BeatKind::Choice;
        let chosen = replay.steps().get(replay.position()).filter(|_| is_a_choice).map(|step| &step.command);
        let until = self.beats.get(self.at + 1).map_or(replay.steps().len(), |next| next.position);
        self.caption = chosen.and_then(|_| tell_choice(replay, until, scene.text));
        self.town = TownPane::default();
        self.town.follow(chosen.unwrap_or(&Command::UNSEEN), &scene);
        self.page = self.page_for(chosen, &scene).unwrap_or(Page::Town);
    }

    /// `None` is the town's.
    fn page_for(&mut self, chosen: Option<&Command>, scene: &Scene) -> Option<Page> {
        let (view, mine) = (&scene.view, || MyMatch::latest(scene.steps, scene.view.me().id));
        Some(match (self.beat().kind, view.decision()) {
            (BeatKind::Round, _) => Page::Round(RoundsScene::new(vec![mine()?.rounds(view).pop()?], false)),
            (BeatKind::Report { .. }, _) => {
                Page::Report(Box::new(MatchReport::of(mine()?, scene.steps, view)?))
            }
            (BeatKind::Table, _) | (_, Decision::Action) => return None,
            (_, Decision::NextSeason) => {
                let latest = || scene.steps.last().map(|step| &step.command);
                self.winter.as_mut()?.follow(chosen.or_else(latest)?);
                Page::Winter
            }
            _ if view.is_over() => return None,
            (_, Decision::Refit) => Page::Night(Box::new(RefitPane::watched())),
            (_, Decision::Match) => Page::Night(Box::new(RingPane::watched(chosen, view)?)),
            (_, Decision::Draft) => Page::Night(Box::new(DraftPane::watched(chosen, view))),
        })
    }

    /// The last choice at or before it.
    fn beat_of(&self, lesson: &Lesson) -> Option<usize> {
        self.beats
            .iter()
            .rposition(|beat| beat.kind == BeatKind::Choice && beat.position <= lesson.position())
    }

    /// With its place among the lessons.
    fn lesson_here(&self) -> Option<(usize, &Lesson)> {
        let mut lessons = self.coach.review_if_done()?.lessons.iter().enumerate();
        lessons.find(|(_, lesson)| self.beat_of(lesson) == Some(self.at))
    }

    fn turn_to_lesson(&mut self, place: usize, ui: &mut Ui) -> Option<usize> {
        let lessons = &self.coach.wait().lessons;
        let Some(place) = place.checked_rem(lessons.len()) else {
            ui.notice = Some(say!(ui.text, "review-no-lessons"));
            return None;
        };
        self.lesson = Some(place);
        self.beat_of(&lessons[place])
    }

    fn draw_caption(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let (words, style) = match self.lesson_here() {
            Some((place, lesson)) => {
                (format!("{}. {}", place + 1, lesson.describe(scene.text)), scene.theme.gold)
            }
            None => (self.caption.clone().unwrap_or_default(), scene.theme.strong),
        };
        let mut lines = wrap(&words, area.width, style);
        // Whatever is left goes into the last row, which then ends in an ellipsis.
        let rest = lines.split_off(lines.len().min(usize::from(CAPTION_ROWS) - 1));
        lines.push(Line::styled(Vec::from_iter(rest.iter().map(Line::to_string)).join(" "), style));
        canvas.lines(&mut area, lines);
    }

    fn draw_report(&self, canvas: &mut Canvas, area: Rect, report: &MatchReport, scene: &Scene) {
        let mut reviewed = self.coach.review_if_done().into_iter().flat_map(|review| &review.matches);
        let hindsight =
            reviewed.find(|one| one.stage == report.mine.stage).and_then(|one| one.hindsight.clone());
        let mut report = Box::new(report.clone());
        report.hindsight[0] = hindsight;
        Report(report).draw_with(canvas, area, &[], scene);
    }
}

impl Playback for SeasonReplay {
    fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        mode: Mode,
        elapsed: Option<Duration>,
        replay: &Replay,
        ui: &Ui,
    ) {
        let (scene, review) = (scene(replay, ui), self.coach.review_if_done());
        let strip = area.cut_bottom(1);
        let (whole, top) = (area, area.cut_top(1));
        let mut above_the_caption = area;
        let caption = above_the_caption.cut_bottom(CAPTION_ROWS).padded(1);
        let is_on_a_beat = !matches!(self.page, Page::Overview);
        if is_on_a_beat {
            (Layout::of(&scene.view).header)(&scene.view, scene.view.now(), scene.text).draw(canvas, top);
        }
        match &self.page {
            Page::Overview => overview::draw(canvas, whole, review, &scene),
            Page::Round(round) => round.draw(canvas, area, elapsed.unwrap_or(round.first_verdict()), &scene),
            Page::Report(report) => self.draw_report(canvas, whole, report, &scene),
            Page::Town => self.town.draw(canvas, above_the_caption, &scene),
            Page::Night(pane) => pane.draw(canvas, above_the_caption, &scene),
            Page::Winter => self.winter.iter().for_each(|pane| pane.draw(canvas, above_the_caption, &scene)),
        }
        if matches!(self.page, Page::Town | Page::Night(_) | Page::Winter) {
            self.draw_caption(canvas, caption, &scene);
        }
        let lessons = review.iter().flat_map(|review| &review.lessons);
        let costly = Vec::from_iter(lessons.filter_map(|lesson| self.beat_of(lesson)));
        timeline::draw(canvas, strip, &self.beats, is_on_a_beat.then_some(self.at), &costly, mode);
    }

    fn shortcuts(&self, replay: &Replay, ui: &Ui) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = vec![Swing.called("next-lesson"), Branch.shown()];
        shortcuts.extend(
            self.has_days().then(|| [Summary.called("overview"), NextDay.shown()]).into_iter().flatten(),
        );
        shortcuts.extend((!ui.surroundings.home.is_hosted()).then(|| Export.shown()));
        shortcuts.push(NextFight.called("next-round"));
        if self.has_days() {
            shortcuts.push(PreviousDay.quiet());
            shortcuts.extend(looking_around(&self.town, &scene(replay, ui)));
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, replay: &mut Replay, ui: &mut Ui) {
        let (earlier, later) = (&self.beats[..self.at], self.beats.iter().enumerate().skip(self.at + 1));
        let (stage, is_on_the_overview) = (self.beat().stage, matches!(self.page, Page::Overview));
        let first_of = |stage| self.beats.iter().position(|beat| beat.stage == stage);
        let next = |is_wanted: &dyn Fn(&Beat) -> bool| {
            later.clone().find(|(_, beat)| is_wanted(beat)).map(|(at, _)| at)
        };
        let target = match input {
            Input::Act(Action::StepForward | Action::Summary) if is_on_the_overview => Some(self.at),
            Input::Act(Action::StepForward) => Some(self.at + 1),
            Input::Act(Action::StepBack) => self.at.checked_sub(1),
            Input::Act(Action::NextFight) => next(&|beat| beat.kind == BeatKind::Round),
            Input::Act(Action::PreviousFight) => {
                earlier.iter().rposition(|beat| beat.kind == BeatKind::Round)
            }
            Input::Act(Action::NextDay) => next(&|beat| beat.stage != stage).or(Some(self.beats.len())),
            Input::Act(Action::PreviousDay) => earlier.last().and_then(|beat| first_of(beat.stage)),
            Input::Act(Action::First) => Some(0),
            Input::Act(Action::Last) => Some(self.beats.len()),
            Input::Act(Action::Swing) => self.turn_to_lesson(self.lesson.map_or(0, |last| last + 1), ui),
            Input::Pick(Zone::Entry, place) if is_on_the_overview => self.turn_to_lesson(place as usize, ui),
            Input::Seek(share) => Some(timeline::beat_at(share, self.beats.len())),
            Input::Act(Action::Summary) => {
                self.page = Page::Overview;
                None
            }
            Input::Act(Action::Export) => {
                ui.notice = Some(export(replay, stage, &ui.surroundings.home, &ui.text));
                None
            }
            Input::Act(Action::Town | Action::Stable | Action::Division)
                if !matches!(self.page, Page::Town) =>
            {
                self.page = Page::Town;
                self.town.open(input);
                None
            }
            _ if matches!(self.page, Page::Town) => {
                self.town.handle(input, &scene(replay, ui));
                None
            }
            _ => None,
        };
        if let Some(at) = target {
            self.go_to(at, replay, ui);
        }
    }

    fn seek(&mut self, position: usize, replay: &mut Replay, ui: &Ui) {
        self.go_to(self.beats.partition_point(|beat| beat.position < position), replay, ui);
    }

    fn is_at_the_end(&self, _: &Replay) -> bool {
        self.at + 1 == self.beats.len()
    }

    fn length(&self) -> Duration {
        match &self.page {
            Page::Round(round) => round.length(),
            Page::Overview => Duration::ZERO,
            Page::Report(_) => Duration::from_secs(4),
            _ if self.lesson_here().is_some() => Duration::from_secs(4),
            _ => Duration::from_millis(1500),
        }
    }

    fn has_motion(&self) -> bool {
        matches!(self.page, Page::Round(_))
    }

    fn wait(&self) {
        self.coach.wait();
    }
}
