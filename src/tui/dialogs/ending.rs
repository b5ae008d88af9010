//! The end of a Career's season: how far the player came, and the story of it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::chapter_lines;
use crate::domain::career::division::Stage;
use crate::domain::seats::Decision;
use crate::session::career::division;
use crate::session::career::story::Story;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

const WIDTH: u16 = 74;
/// The dialog's frame, the header and the footer.
const SURROUNDINGS: u16 = 4;

pub struct Ending {
    pub story: Story,
    /// The page that says how the Career has ended, if this was its last season.
    pub sequel: Option<Box<dyn Pane>>,
}

impl Ending {
    /// The best robot, beside the verdict and the season's wins and losses.
    fn draw_podium(&self, canvas: &mut Canvas, mut area: Rect, scale: u16, scene: &Scene) {
        let Scene { view, theme, .. } = scene;
        let style = if self.story.is_champion { theme.gold } else { theme.accent };
        area = area.middle(ARMED_WIDTH * scale + 40, area.height);
        if let Some(robot) = &self.story.best_robot {
            armed(robot, Pose::Rest, view.rules(), theme).draw(
                canvas,
                area.cut_left(ARMED_WIDTH * scale),
                scale,
            );
        }
        let season = division::season_of(view.me().id, view);
        let count = |is_won| season.iter().filter(|meeting| meeting.is_won() == Some(is_won)).count();
        let mut area = area.middle(area.width, 3 * scale + 2);
        canvas.put_centre(area.cut_top(1), Line::styled(&*self.story.verdict, style.bold()));
        let promotion = self.story.promotion.as_deref().unwrap_or_default();
        canvas.put_centre(area.cut_top(1), Line::styled(promotion, theme.gold));
        draw_large(canvas, area, &format!("{}-{}", count(true), count(false)), style, scale);
    }
}

/// Each of the player's matches: its stage, and under that its score.
fn draw_matches(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    const COLUMN: u16 = 8;
    let Scene { view, text, theme, .. } = scene;
    let season = division::season_of(view.me().id, view);
    let latest = &season[season.len().saturating_sub(usize::from(area.width / COLUMN))..];
    let mut strip = area.middle(COLUMN * latest.len() as u16, area.height);
    for meeting in latest {
        let mut column = strip.cut_left(COLUMN);
        let Some((is_won, score)) = meeting.is_won().zip(meeting.score()) else { continue };
        let stage = match meeting.stage {
            Stage::Night(day) => say!(text, "chart-day", day = day),
            Stage::SemiFinals => say!(text, "strip-semi-final"),
            Stage::Final | Stage::Exhibition => say!(text, "strip-final"),
        };
        let style = if is_won { theme.good } else { theme.bad };
        let letter = Span::styled(say!(text, "form-letter", won = is_won), style.bold());
        let result = Line::from(vec![letter, Span::styled(format!(" {score}"), style)]);
        canvas.put_centre(column.cut_top(1), Line::styled(stage, theme.faint));
        canvas.put_centre(column, result);
    }
}

impl Pane for Ending {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let lines = |chapter| chapter_lines(chapter, scene.theme.accent, scene);
        let chapters = Vec::from_iter(self.story.chapters.iter().flat_map(lines));
        // A row above the podium, and the matches' two with one on either side.
        let height = |scale: u16| portrait::HEIGHT * scale + 5 + chapters.len() as u16;
        let scale = if height(2) + SURROUNDINGS <= area.height { 2 } else { 1 };
        let title = say!(scene.text, "title-summary");
        let mut inside = canvas.dialog(area, (WIDTH, height(scale)), &title, &self.shortcuts(scene));
        inside.cut_top(1);
        self.draw_podium(canvas, inside.cut_top(portrait::HEIGHT * scale), scale, scene);
        draw_matches(canvas, inside.cut_top(4).middle(inside.width, 2), scene);
        canvas.lines(&mut inside, chapters);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        if scene.view.decision() == Decision::NextSeason {
            return vec![
                Confirm.called("to-the-winter"),
                Replay.called("see-replay"),
                Back.silent(),
                Title.silent(),
            ];
        }
        if self.sequel.is_some() {
            return vec![
                Confirm.called("what-next"),
                Replay.called("see-replay"),
                Back.called("look-around"),
                Title.silent(),
            ];
        }
        vec![
            Career.called("new-career"),
            Replay.called("see-replay"),
            Title.shown(),
            Back.called("look-around"),
        ]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        match input {
            Input::Act(Action::Confirm) => self.sequel.take().map_or(Intent::Close, Intent::Open),
            Input::Act(Action::Back) => Intent::Close,
            Input::Act(action @ (Action::Career | Action::Title | Action::Replay)) => Intent::Act(action),
            _ => Intent::Stay,
        }
    }
}
