//! The Garage: your robots, and what the workshop can do for each.

use ratatui::layout::Rect;

use crate::domain::decide::Terms;
use crate::domain::robots::Robot;
use crate::session::jobs::{Job, coming_upgrade, jobs};
use crate::session::problem::Problem;
use crate::session::{forms, player_move};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::gallery;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::robot_card;
use crate::tui::widgets::table::{Cell, Handled, List, Row, Table, cell, number, words};

pub struct Garage {
    pub robots: List,
    jobs: List,
    is_in_workshop: bool,
}

/// The place of the first upgrade among the jobs.
const FIRST_UPGRADE: u32 = 2;

fn job_table(jobs: &[Job], scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |(id, job): (u32, &Job)| {
        let quote = view.quote(&job.command).ok();
        let adds = quote
            .as_ref()
            .and_then(|quote| if let Terms::Work(work) = &quote.terms { Some(work.adds) } else { None });
        let style = if quote.is_some() { theme.base } else { theme.faint };
        let cells = [
            cell(&job.name),
            cell(&job.gives),
            cell(&job.cost).by(quote.as_ref().map_or(0, |quote| quote.cost.0)),
            adds.map_or_else(Cell::default, |adds| cell(text.gain_whole(adds)).by(adds.0)),
            quote.map_or_else(|| cell("×"), |quote| cell(text.duration(quote.seconds)).by(quote.seconds.0)),
        ];
        Row { id, cells: cells.map(|cell| cell.styled(style)).into() }
    };
    let columns =
        const { &[words("job"), words("gives"), number("cost"), number("adds-to-price"), number("takes")] };
    Table { columns, rows: (0..).zip(jobs).map(row).collect() }
}

fn robot_table(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |robot: &Robot| {
        let (price, worth) = (robot.price(view.rules()), robot.resale(view.rules()));
        let paid = view.paid_for(robot);
        let cells = vec![
            cell(format!(
                "{}{}",
                text.name(&robot.name),
                if view.me().offer_for(robot.id).is_some() { " $?" } else { "" }
            )),
            cell(text.power(robot.power)).by(robot.power.0),
            cell(text.condition(robot.condition()))
                .by(robot.condition().0)
                .styled(condition_style(robot.condition(), theme)),
            cell(text.money_whole(price)).by(price.0),
            cell(if paid.is_zero() { "–".to_owned() } else { text.money_whole(paid) })
                .by(paid.0)
                .styled(theme.faint),
            cell(text.money_whole(worth)).by(worth.0),
        ];
        Row { id: robot.id.0, cells }
    };
    let columns = const {
        &[
            words("robot"),
            number("power"),
            number("condition"),
            number("price"),
            number("cost"),
            number("robot-worth").optional(),
        ]
    };
    Table { columns, rows: view.me().robots.iter().map(row).collect() }
}

impl Default for Garage {
    fn default() -> Self {
        Self { robots: List::default(), jobs: List::new(Zone::SecondList), is_in_workshop: false }
    }
}

impl Garage {
    fn robot<'a>(&self, scene: &Scene<'a>) -> Option<&'a Robot> {
        let robots = &scene.view.me().robots;
        let chosen = self.robots.current(robots.iter().map(|robot| robot.id.0))?;
        robots.iter().find(|robot| robot.id.0 == chosen)
    }

    fn handle_job(&mut self, input: Input, robot: &Robot, scene: &Scene) -> Intent {
        let jobs = jobs(robot, &scene.view, scene.text);
        let had_focus = std::mem::replace(&mut self.is_in_workshop, true);
        let is_chosen = self.jobs.handle(input, &job_table(&jobs, scene)) == Handled::Chosen && had_focus;
        match self.jobs.chosen(&jobs).filter(|_| is_chosen) {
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
        robot_card::draw_panel(canvas, card, robot, view.rules(), robot_card::record(robot, text));
        let mut inside = canvas.panel(top, &say!(text, "title-your-robots"));
        gallery::draw(
            canvas,
            &mut inside,
            view.me().robots.len() + 1,
            &view.me().robots,
            Some(robot),
            view.rules(),
        );
        self.robots.draw(canvas, inside, &robot_table(scene), !self.is_in_workshop);

        let jobs = jobs(robot, &scene.view, scene.text);
        let inside = canvas.panel(area, &say!(text, "title-workshop", name = robot.name));
        self.jobs.draw(canvas, inside, &job_table(&jobs, scene), self.is_in_workshop);
        let obstacle = self
            .jobs
            .chosen(&jobs)
            .filter(|_| self.is_in_workshop)
            .and_then(|job| scene.obstacle(&job.command));
        match (obstacle, coming_upgrade(view, text)) {
            (Some(obstacle), _) => canvas.caption(area, &[obstacle], theme.bad),
            (None, Some(coming)) => canvas.caption(area, &[coming], theme.faint),
            (None, None) => {}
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
            .chain([Repair.shown(), Upgrade.shown()])
            .chain(own)
            .chain(List::shortcuts())
            .collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let Some(robot) = self.robot(scene) else { return Intent::Refuse(Problem::NoRobot) };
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
                    self.robots.handle(input, &robot_table(scene)) == Handled::Chosen && had_focus;
            }
        }
        Intent::Stay
    }
}
