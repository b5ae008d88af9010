//! The end of a Career: the team, the verdict, the level that it opened, and the result to paste.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{SURROUNDINGS, WIDTH, page};
use crate::session::career::ring::Honour;
use crate::session::career::seasons::Finale;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::night::ring::celebration;
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::portrait::{self, portrait};

const STAND_WIDTH: u16 = portrait::WIDTH + 4;
/// The portraits, their names, and a row to set them off.
const PODIUM_HEIGHT: u16 = portrait::HEIGHT + 2;

pub struct CareerEnding(pub Finale);

impl CareerEnding {
    /// In brief, its feats take two lines.
    fn lines(&self, is_brief: bool, scene: &Scene) -> Vec<Line<'static>> {
        let (Finale { is_won, verdict, reason, reward, legacy, near, near_in_a_line, share }, theme) =
            (&self.0, scene.theme);
        let mut lines = vec![match is_won {
            true => Line::styled(format!("★ {verdict} ★"), theme.gold.bold()),
            false => Line::styled(verdict.clone(), theme.strong),
        }];
        lines.extend(wrap(reason, WIDTH, theme.base));
        lines.extend(reward.iter().flat_map(|reward| wrap(reward, WIDTH, theme.good)));
        let (legacy, near) =
            if is_brief { (&legacy[..1], near_in_a_line.as_slice()) } else { (&legacy[..], &near[..]) };
        lines.extend(legacy.iter().flat_map(|line| wrap(line, WIDTH, theme.good)));
        lines.extend(near.iter().flat_map(|line| wrap(line, WIDTH, theme.base)));
        lines.extend((!is_brief).then(Line::default));
        lines.push(Line::styled(say!(scene.text, "finale-share"), theme.faint));
        lines.extend(share.lines().flat_map(|line| wrap(line, WIDTH, theme.accent)));
        lines
    }

    /// The team, and after it the cup if they won it.
    fn draw_podium(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let team = view.me().team();
        let stands = team.len() as u16 + u16::from(self.0.is_won);
        let mut podium = area.middle(STAND_WIDTH * stands, area.height);
        let frame =
            |stand: &mut Rect| stand.cut_top(portrait::HEIGHT).middle(portrait::WIDTH, portrait::HEIGHT);
        for robot in team {
            let mut stand = podium.cut_left(STAND_WIDTH);
            portrait(robot, view.rules(), theme).draw(canvas, frame(&mut stand), 1);
            canvas.put_centre(stand, Line::styled(text.name(&robot.name), theme.faint));
        }
        if self.0.is_won {
            celebration::cup(theme).draw(canvas, frame(&mut podium), 1);
        }
    }
}

impl Pane for CareerEnding {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let has_room = |lines: &[Line]| PODIUM_HEIGHT + lines.len() as u16 + SURROUNDINGS <= area.height;
        let lines = self.lines(!has_room(&self.lines(false, scene)), scene);
        let words = lines.len() as u16;
        let podium = if has_room(&lines) { PODIUM_HEIGHT } else { 0 };
        let title = say!(scene.text, "item-career");
        let mut inside = page(canvas, area, podium + words, &title, &self.shortcuts(scene));
        if self.0.is_won {
            celebration::draw_around_the_dialog(canvas, area, Honour::Career);
        }
        if podium > 0 {
            self.draw_podium(canvas, inside.cut_top(podium), scene);
        }
        canvas.lines(&mut inside, lines);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        use Action::*;
        vec![
            Career.called("new-career"),
            Replay.called("see-replay"),
            History.shown(),
            Title.shown(),
            Back.called("look-around"),
        ]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        match input {
            Input::Act(Action::Back) => Intent::Close,
            Input::Act(action @ (Action::Career | Action::History | Action::Title | Action::Replay)) => {
                Intent::Act(action)
            }
            _ => Intent::Stay,
        }
    }
}
