//! The Garage: your robots, and what the workshop can do for each.

use ratatui::layout::Rect;

use crate::domain::robots::Robot;
use crate::session::jobs::{Job, coming_upgrade, jobs};
use crate::session::problem::Problem;
use crate::session::{forms, player_move};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::gallery;
use crate::tui::widgets::table::{Handled, List, Table};

/// What a mode puts in the Garage.
pub struct GarageLayout {
    pub robots: fn(&Scene) -> Table,
    pub jobs: fn(&[Job], &Scene) -> Table,
    pub draw_card: fn(&mut Canvas, Rect, &Robot, &Scene),
    /// It is given the robots' panel, and may cut rows off the workshop's area.
    pub draw_above_workshop: fn(&mut Canvas, Rect, &mut Rect, &Robot, &Scene),
    /// Under the workshop.
    pub notes: fn(&Scene) -> Vec<String>,
    pub shortcuts: fn() -> Vec<Shortcut>,
    /// `None` unless the action is the mode's own.
    pub act: fn(Action, &Robot, &Scene) -> Option<Intent>,
}

pub struct Garage {
    layout: &'static GarageLayout,
    pub robots: List,
    jobs: List,
    is_in_workshop: bool,
}

/// The place of the first upgrade among the jobs.
const FIRST_UPGRADE: u32 = 2;

impl Garage {
    pub fn new(layout: &'static GarageLayout) -> Self {
        Self { layout, robots: List::default(), jobs: List::new(Zone::SecondList), is_in_workshop: false }
    }

    fn robot<'a>(&self, scene: &Scene<'a>) -> Option<&'a Robot> {
        let robots = &scene.view.me().robots;
        let chosen = self.robots.current(robots.iter().map(|robot| robot.id.0))?;
        robots.iter().find(|robot| robot.id.0 == chosen)
    }

    fn job<'a>(&self, jobs: &'a [Job]) -> Option<&'a Job> {
        jobs.get(self.jobs.current(0..jobs.len() as u32)? as usize)
    }

    fn handle_job(&mut self, input: Input, robot: &Robot, scene: &Scene) -> Intent {
        let jobs = jobs(robot, &scene.view, scene.text);
        let had_focus = std::mem::replace(&mut self.is_in_workshop, true);
        let is_chosen =
            self.jobs.handle(input, &(self.layout.jobs)(&jobs, scene)) == Handled::Chosen && had_focus;
        match self.job(&jobs).filter(|_| is_chosen) {
            Some(job) => job.begin(robot, &scene.view, scene.text).into(),
            None => Intent::Stay,
        }
    }
}

impl Pane for Garage {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some(robot) = self.robot(scene) else {
            let mut inside = canvas.panel(area, &say!(text, "title-your-robots")).padded(1);
            return canvas.paragraph(&mut inside, &say!(text, "no-robot"), theme.faint);
        };
        let is_tall = area.height >= 28;
        let mut top = area.cut_top(if is_tall { area.height / 2 } else { 7 });
        let card = top.cut_right(if is_tall && top.width >= 96 { 47 } else { 34 });
        (self.layout.draw_card)(canvas, card, robot, scene);
        let mut inside = canvas.panel(top, &say!(text, "title-your-robots"));
        gallery::draw(
            canvas,
            &mut inside,
            view.me().robots.len() + 1,
            &view.me().robots,
            Some(robot),
            view.rules(),
        );
        self.robots.draw(canvas, inside, &(self.layout.robots)(scene), !self.is_in_workshop);

        let jobs = jobs(robot, &scene.view, scene.text);
        (self.layout.draw_above_workshop)(canvas, top, &mut area, robot, scene);
        let inside = canvas.panel(area, &say!(text, "title-workshop", name = robot.name));
        self.jobs.draw(canvas, inside, &(self.layout.jobs)(&jobs, scene), self.is_in_workshop);
        let obstacle =
            self.job(&jobs).filter(|_| self.is_in_workshop).and_then(|job| scene.obstacle(&job.command));
        match (obstacle, coming_upgrade(view, text)) {
            (Some(obstacle), _) => canvas.caption(area, &[obstacle], theme.bad),
            (None, Some(coming)) => canvas.caption(area, &[coming], theme.faint),
            (None, None) => canvas.caption(area, &(self.layout.notes)(scene), theme.gold),
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let (confirm, back) =
            if self.is_in_workshop { ("do-job", Some(Back.called("robots"))) } else { ("workshop", None) };
        let own = [
            Sell.shown(),
            Next.quiet().called("other-list"),
            Previous.silent(),
            Left.silent(),
            Right.silent(),
        ];
        [Confirm.called(confirm)]
            .into_iter()
            .chain(back)
            .chain((self.layout.shortcuts)())
            .chain(own)
            .chain(List::shortcuts())
            .collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let Some(robot) = self.robot(scene) else { return Intent::Refuse(Problem::NoRobot) };
        if let Input::Act(action) = input
            && let Some(intent) = (self.layout.act)(action, robot, scene)
        {
            return intent;
        }
        match input {
            Input::Act(Action::Repair) => return forms::repair(robot, &scene.view, scene.text).into(),
            Input::Act(Action::Sell) => return player_move::sell(robot, &scene.view, scene.text).into(),
            Input::Act(Action::Upgrade) => {
                self.is_in_workshop = true;
                self.jobs.select(FIRST_UPGRADE);
            }
            Input::Act(Action::Next | Action::Previous | Action::Left | Action::Right | Action::Back) => {
                self.is_in_workshop ^= true
            }
            Input::Pick(Zone::SecondList, _) | Input::SortBy(Zone::SecondList, _) => {
                return self.handle_job(input, robot, scene);
            }
            Input::Act(_) if self.is_in_workshop => return self.handle_job(input, robot, scene),
            _ => {
                let had_focus = !self.is_in_workshop;
                self.is_in_workshop =
                    self.robots.handle(input, &(self.layout.robots)(scene)) == Handled::Chosen && had_focus;
            }
        }
        Intent::Stay
    }
}
