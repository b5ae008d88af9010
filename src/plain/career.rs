//! What a Career's reports say, where they differ from Classic's.

use super::layout::Layout;
use super::reports::Reports;
use super::status::Status;
use crate::domain::robots::Robot;
use crate::domain::seats::Decision;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::session::career::division;
use crate::text::{Text, say};

pub const LAYOUT: Layout = Layout {
    status,
    race,
    stakes: ("plain-teams", |reports| reports.both_stables()),
    // A season of release 2 has no town.
    outside: (
        "plain-town",
        |reports| if reports.view.town().is_some() { reports.map() } else { reports.yard() },
    ),
    standings: |reports| reports.division(),
    robot,
    fame: |_| Vec::new(),
};

/// The town's row takes the place of the clock, or in a season of release 2 its actions.
fn status(view: &View, _: Seconds, text: &Text) -> Status {
    let mut clock = Vec::new();
    if view.decision() == Decision::Action && !view.is_over() {
        clock.push(say!(text, "header-day", day = view.day(), days = view.rules().season.days));
        let rows = view.last_row().0;
        let today = view.town().filter(|town| town.day == view.day());
        clock.extend(
            today.map(|town| say!(text, "plain-status-row", row = town.row.0.min(rows), rows = rows)),
        );
        clock.extend(
            view.town_rules()
                .is_none()
                .then(|| say!(text, "plain-status-actions", left = view.actions_left())),
        );
    }
    Status { clock, money: vec![say!(text, "plain-status-cash", cash = text.money_whole(view.me().cash))] }
}

/// How the title is won, and where the player stands.
fn race(reports: &Reports) -> Vec<String> {
    let Reports { view, text, .. } = reports;
    let (days, places) = (view.rules().season.days, division::playoff_places(view));
    let goal = (!view.is_over()).then(|| say!(text, "plain-goal", days = days, places = places));
    let own = (1..).zip(view.division_table()).find(|(_, row)| row.player == view.me().id);
    let place = own.filter(|_| division::last_played(view).is_some()).map(|(place, row)| {
        say!(text, "plain-record", place = text.ordinal(place), won = row.won, lost = row.lost)
    });
    goal.into_iter().chain(place).collect()
}

/// Its build, and then what it costs at the yard, or whether it sits out tonight.
fn robot(reports: &Reports, robot: &Robot) -> String {
    let (Reports { view, text, .. }, build) = (reports, reports.build(robot));
    match view.me().robot(robot.id) {
        None => {
            say!(text, "plain-priced", robot = build, price = text.money_whole(robot.price(view.rules())))
        }
        Some(_) if view.me().team().contains(&robot) => build,
        Some(_) => say!(text, "plain-reserve", robot = build),
    }
}
