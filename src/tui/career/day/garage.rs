//! What a Career's Garage shows: builds, tonight's team, the cap and the crew.

use ratatui::layout::Rect;

use crate::domain::robots::Robot;
use crate::domain::rules::CareerRules;
use crate::session::career::day::{self, Mending};
use crate::session::career::history::robots;
use crate::session::jobs::{Job, jobs};
use crate::session::{forms, wording};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::career::builds::{armed_name, gadget_names, gadgets_explained, guide_to, icons};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::{Intent, Scene};
use crate::tui::tabs::garage::GarageLayout;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::robot_card::{self, Facing};
use crate::tui::widgets::table::{Row, Table, cell, number, words};

pub const LAYOUT: GarageLayout = GarageLayout {
    robots: robot_table,
    jobs: job_table,
    draw_card,
    draw_above_workshop,
    notes: crew_notes,
    // The key for repairs mends the team, on every tab.
    shortcuts: || {
        vec![
            Action::BuildUp.shown(),
            Action::Rules.listed().called("read-gadgets"),
            Action::RenameRobot.listed(),
        ]
    },
    act,
};

fn act(action: Action, robot: &Robot, scene: &Scene) -> Option<Intent> {
    let Scene { view, text, .. } = scene;
    match action {
        Action::BuildUp => Some(forms::build_up(robot, view, text).into()),
        Action::RenameRobot => Some(forms::rename(robot, view, text).into()),
        Action::Rules => Some(guide_to(&view.me().robots, scene)),
        _ => None,
    }
}

fn robot_table(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |robot: &Robot| {
        let on_offer = if view.me().offer_for(robot.id).is_some() { " $?" } else { "" };
        let condition = robot.condition();
        let cells = vec![
            cell(armed_name(robot, text) + on_offer),
            cell(view.career().map(|career| icons(robot, career)).unwrap_or_default()).styled(theme.gold),
            cell(text.power(robot.power)).by(robot.power.0),
            cell(text.condition(condition)).by(condition.0).styled(condition_style(condition, theme)),
            cell(if day::fights_tonight(robot, view) { "✓" } else { "" }).styled(theme.accent),
        ];
        Row { id: robot.id.0, cells }
    };
    let columns = const {
        &[words("robot"), words("blank").optional(), number("power"), number("condition"), words("in-team")]
    };
    Table { columns, rows: view.me().robots.iter().map(row).collect() }
}

fn job_table(jobs: &[Job], scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |(id, job): (u32, &Job)| {
        let quote = view.quote(&job.command).ok();
        let style = if quote.is_some() { theme.base } else { theme.faint };
        let takes = quote.map_or_else(|| "×".to_owned(), |quote| wording::time(quote.seconds, view, text));
        let cells = [&job.name, &job.gives, &job.cost, &takes].map(|words| cell(words).styled(style));
        Row { id, cells: cells.into() }
    };
    let columns = const { &[words("job"), words("gives"), number("cost"), number("takes")] };
    Table { columns, rows: (0..).zip(jobs).map(row).collect() }
}

/// What the crew has left, and what mending the team would do for tonight.
fn crew_notes(scene: &Scene) -> Vec<String> {
    let Scene { view, text, .. } = scene;
    let shift = Mending::of(view).and_then(|mending| day::noticeable_shift(&mending.robots, view, text));
    let shift = shift.map(|shift| say!(text, "mend-gains", shift = shift));
    day::crew(view, text).into_iter().chain(shift).collect()
}

/// The robot with its past: a nickname above it, its record beside it, and its titles and scars below.
fn draw_card(canvas: &mut Canvas, area: Rect, robot: &Robot, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let title = robot.history.nickname.map(|_| text.with_nickname(robot)).unwrap_or_default();
    let inside = canvas.panel(area, &title).padded(1);
    robot_card::draw(canvas, inside, robot, view.rules(), Facing::Right, robots::rounds(robot, text));
    let by_day = text.score([robot.wins, robot.fights.saturating_sub(robot.wins)]);
    let mut notes = robots::marks(robot, text);
    notes.push(say!(text, "robot-by-day", record = by_day));
    canvas.caption(area, &notes, if robot.history.titles > 0 { theme.gold } else { theme.faint });
}

fn draw_above_workshop(canvas: &mut Canvas, robots: Rect, area: &mut Rect, robot: &Robot, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let holds = say!(text, "garage-holds", robots = view.me().robots.len(), most = career.garage);
    canvas.caption(robots, &[holds, say!(text, "garage-cap", cap = career.power_cap)], theme.faint);
    // Where rows are short, as in a replay, the workshop scrolls to leave two for gadgets.
    let rows = area.height.saturating_sub(jobs(robot, view, text).len() as u16 + 3).max(4);
    draw_gadgets(canvas, area.cut_top(rows), robot, career, scene);
}

fn draw_gadgets(canvas: &mut Canvas, area: Rect, robot: &Robot, career: &CareerRules, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let title = say!(text, "title-slots", fitted = robot.build.gadgets.len(), slots = career.slots);
    let mut inside = canvas.panel(area, &title).padded(1);
    let lines = gadgets_explained(robot, inside.width, scene);
    if lines.len() <= usize::from(inside.height) {
        canvas.lines(&mut inside, lines);
    } else {
        // Every name stays in sight, and a key or a click reads the rest.
        canvas.paragraph(&mut inside, &gadget_names(&robot.build.gadgets, career, text), theme.gold);
    }
    canvas.hit(area, Input::Act(Action::Rules));
    let locker = &view.me().stable.locker;
    let spares = (!locker.is_empty())
        .then(|| say!(text, "garage-locker", spares = gadget_names(locker, career, text)));
    let notes: Vec<String> = [say!(text, "garage-refit-only")].into_iter().chain(spares).collect();
    canvas.caption(area, &notes, theme.faint);
}
