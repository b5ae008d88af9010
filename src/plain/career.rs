//! What a Career's reports say, where they differ from Classic's.

use super::layout::Layout;
use super::reports::Reports;
use super::status::Status;
use crate::domain::robots::Robot;
use crate::domain::seats::Decision;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::session::career::history::robots;
use crate::session::career::{bets, day, division};
use crate::session::wording;
use crate::text::{Text, say};

pub const LAYOUT: Layout = Layout {
    status,
    race,
    stakes: ("plain-teams", |reports| reports.both_stables()),
    standings: |reports| reports.division(),
    robot,
    perk: |_, _| None,
    past: |reports, robot| Some(robots::past(robot, reports.text).join(" ")),
    work: |Reports { view, text, .. }, quote| {
        let takes = || say!(text, "plain-takes", time = wording::time(quote.seconds, view, text));
        Vec::from_iter((quote.seconds != Seconds::ZERO).then(takes))
    },
    // Its tournaments last all day.
    hours: |_, _| None,
    fame: |_| Vec::new(),
};

/// Actions take the place of the clock, and the chance of the next match that of net worth.
fn status(view: &View, _: Seconds, text: &Text) -> Status {
    let is_day = view.decision() == Decision::Action && !view.is_over();
    let mut clock = Vec::new();
    if is_day {
        clock.push(say!(text, "header-day", day = view.day(), days = view.rules().season.days));
        clock.push(say!(text, "plain-status-actions", left = view.actions_left()));
    }
    let mut money = vec![say!(text, "plain-status-cash", cash = text.money_whole(view.me().cash))];
    money.extend((is_day && view.me().today.wins > 0).then(|| bets::book_learning(view, text)));
    let has_odds_at_night = view.career().is_some_and(|career| career.forecast);
    let is_preparing = is_day || (view.decision() == Decision::Refit && has_odds_at_night);
    if let Some((rival, chance)) =
        view.opponent().filter(|_| is_preparing).and_then(|rival| Some((rival, view.forecast()?)))
    {
        money.push(say!(
            text,
            "plain-status-chance",
            chance = text.chance(chance),
            rival = text.player(view, rival)
        ));
    }
    Status { clock, money }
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
        Some(_) if day::fights_tonight(robot, view) => build,
        Some(_) => say!(text, "plain-reserve", robot = build),
    }
}
