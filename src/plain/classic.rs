//! What Classic's reports say, where they differ from a Career's.

use super::layout::Layout;
use super::reports::Reports;
use super::status::Status;
use crate::domain::robots::Robot;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::session::wording;
use crate::text::{Text, say};

pub const LAYOUT: Layout = Layout {
    status,
    race,
    stakes: ("title-quests", |reports| reports.quests()),
    outside: ("do-yard", |reports| reports.yard()),
    standings: |reports| reports.standings(),
    robot,
    fame: |reports| vec![say!(reports.text, "plain-in-fame")],
};

fn status(view: &View, now: Seconds, text: &Text) -> Status {
    let (rules, day) = (view.rules(), view.day());
    let minutes = ((rules.clock.end_of(day) - now).0.max(0) / 60) as u32;
    let time = text.clock(&rules.clock, day, now);
    let clock = vec![
        say!(text, "header-day", day = day, days = rules.season.days),
        say!(text, "plain-status-time", over = view.is_over(), time = time, minutes = minutes),
    ];
    let place = text.ordinal(view.my_rank());
    let money = vec![
        say!(text, "plain-status-cash", cash = view.me().cash),
        say!(text, "plain-status-worth", worth = view.net_worth()),
        say!(text, "plain-status-place", place = place, players = view.residents().count()),
    ];
    Status { clock, money }
}

fn race(reports: &Reports) -> Vec<String> {
    let Reports { view, text, ghost, .. } = reports;
    let goal = (!view.is_over()).then(|| say!(text, "goal-long", days = view.rules().season.days));
    let ghost = ghost.and_then(|ghost| wording::ghost_gap(ghost, view, text));
    goal.into_iter().chain(wording::race(view, text)).chain(ghost).collect()
}

fn robot(reports: &Reports, robot: &Robot) -> String {
    let Reports { view, text, .. } = reports;
    let (power, effective, worn) = (robot.power, robot.effective(), robot.wear.is_positive());
    say!(
        text,
        "plain-robot",
        name = robot.name,
        maker = robot.maker,
        power = say!(text, "plain-power", power = power, effective = effective, worn = worn),
        condition = text.condition(robot.condition()),
        price = robot.price(view.rules())
    )
}
