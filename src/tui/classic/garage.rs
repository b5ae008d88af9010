//! Classic's Garage: what each robot and each job is worth.

use ratatui::layout::Rect;

use crate::domain::decide::Terms;
use crate::domain::robots::Robot;
use crate::session::jobs::Job;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::Action;
use crate::tui::pane::Scene;
use crate::tui::tabs::garage::GarageLayout;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::robot_card::{self, Facing};
use crate::tui::widgets::table::{Cell, Row, Table, cell, number, words};

pub const LAYOUT: GarageLayout = GarageLayout {
    robots: robot_table,
    jobs: job_table,
    draw_card,
    draw_above_workshop: |_, _, _, _, _| {},
    notes: |_| Vec::new(),
    shortcuts: || vec![Action::Repair.shown(), Action::Upgrade.shown()],
    act: |_, _, _| None,
};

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

fn draw_card(canvas: &mut Canvas, area: Rect, robot: &Robot, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let inside = canvas.panel(area, "").padded(1);
    let record = say!(text, "robot-record", wins = robot.wins, fights = robot.fights);
    robot_card::draw(canvas, inside, robot, view.rules(), Facing::Right, record);
    let perk = view.rules().maker(robot.maker).map(|maker| text.perk(maker));
    canvas.caption(area, perk.as_slice(), theme.accent);
}
