//! A Career's lists: the fights that the book would take, and the player's robots with the best of each.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::domain::robots::Robot;
use crate::domain::units::{Money, Rate};
use crate::session::career::bets::{self, Prospect};
use crate::session::career::day;
use crate::session::slip::ProposedFight;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::career::builds::{armed_name, icons};
use crate::tui::keys::{Action, Input, Zone};
use crate::tui::pane::Scene;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::table::{Cell, Column, List, Row, Table, cell, number, words};

const AT_THE_BOOK: &[Column] = &[
    words("opponent"),
    words("blank"),
    number("power").optional(),
    number("edge"),
    number("win"),
    number("pays").optional(),
    number("expected"),
];

const ON_A_CARD: &[Column] = &[
    words("opponent"),
    words("blank").optional(),
    number("power").optional(),
    number("edge"),
    number("win"),
    number("points"),
    number("expected"),
];

/// A bad bet is suggested at the least stake, so its loss is given as a share of any stake.
fn gain_cell(&Prospect { bet, gain, .. }: &Prospect, scene: &Scene) -> Cell {
    let Scene { text, theme, .. } = scene;
    let (words, style) = match gain {
        _ if gain >= Money::ONE => (text.gain_whole(gain), theme.good),
        _ if gain.share_of(bet) <= Rate::percent(-1) => (text.change(gain.share_of(bet), 0), theme.bad),
        _ => (text.gain_whole(Money::ZERO), theme.faint),
    };
    cell(words).by(gain.0).styled(style)
}

fn edge_cell(prospect: &Prospect, scene: &Scene) -> Cell {
    let [own, other] = prospect.matchup.edges();
    let edge = own.share_of(other);
    let theme = scene.theme;
    let style = match edge.cmp(&Rate::ONE) {
        std::cmp::Ordering::Less => theme.bad,
        std::cmp::Ordering::Equal => theme.faint,
        std::cmp::Ordering::Greater => theme.gold,
    };
    cell(scene.text.times(edge)).by(edge.0).styled(style)
}

/// The best first, each at its suggested stake.
pub fn table(proposed: &ProposedFight, scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let edition = proposed.source.tournament().and_then(|id| view.edition(id));
    let columns = if edition.is_some() { ON_A_CARD } else { AT_THE_BOOK };
    let Some((career, robot)) = view.career().zip(proposed.robot) else {
        return Table { columns, rows: Vec::new() };
    };
    let row = |prospect: &Prospect| {
        let Prospect { matchup, is_open, points, can_count, .. } = *prospect;
        let opponent = matchup.opponent;
        let reward = match points {
            Some(points) => cell(text.count(points.0)).by(points.0).styled(if can_count {
                theme.gold
            } else {
                theme.faint
            }),
            None => cell(text.multiple(matchup.multiple())).by(matchup.multiple().0),
        };
        let mut cells = vec![
            cell(armed_name(opponent, text)),
            cell(icons(opponent, career)).styled(theme.gold),
            cell(text.power(opponent.effective())).by(opponent.strength().0),
            edge_cell(prospect, scene),
            cell(text.chance(matchup.chance())).by(matchup.chance().0),
            reward,
            if is_open { gain_cell(prospect, scene) } else { cell(say!(text, "opponent-used-up")) },
        ];
        if !is_open {
            cells = cells.into_iter().map(|cell| cell.styled(theme.faint)).collect();
        }
        Row { id: opponent.id.0, cells }
    };
    Table { columns, rows: bets::prospects(view, proposed.source, robot).iter().map(row).collect() }
}

/// `●●○○○○ the book has learnt 2 of 6`, and its cap.
pub fn notes(proposed: &ProposedFight, scene: &Scene) -> Vec<String> {
    const MOST_PIPS: u32 = 10;
    let Scene { view, text, .. } = scene;
    let (wins, of) = bets::book_lesson(view);
    let mut learning = bets::book_learning(view, text);
    if of <= MOST_PIPS && wins < of {
        learning = format!("{}{} {learning}", "●".repeat(wins as usize), "○".repeat((of - wins) as usize));
    }
    let cap = proposed.matchup(view).and_then(|matchup| matchup.payout_cap());
    [learning].into_iter().chain(cap.map(|cap| say!(text, "book-cap", cap = cap))).collect()
}

pub fn draw_stable(proposed: &ProposedFight, canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let inside = canvas.panel(area, &say!(text, "title-your-robots"));
    let row = |robot: &Robot| {
        let best = bets::best_prospect(view, proposed.source, robot);
        let cells = vec![
            cell(armed_name(robot, text)),
            cell(text.condition(robot.condition())).styled(condition_style(robot.condition(), theme)),
            best.map_or_else(|| cell("–").styled(theme.faint), |best| gain_cell(&best, scene)),
        ];
        Row { id: robot.id.0, cells }
    };
    let table = Table {
        columns: const { &[words("robot"), number("condition").optional(), number("best-fight")] },
        rows: view.me().robots.iter().map(row).collect(),
    };
    let chosen = proposed.robot.map_or(0, |robot| robot.id.0);
    List::new(Zone::SecondList).or_at(chosen).draw(canvas, inside, &table, false);
    let spare = view.me().robots.iter().find(|robot| !day::fights_tonight(robot, view));
    let spare = spare.map(|robot| say!(text, "stable-spare", name = robot.name));
    canvas.caption(area, spare.as_slice(), theme.faint);
}

/// Cuts a panel off the bottom of `area` for the team that the player meets tonight, if there is one.
pub fn draw_tonights_rival(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let rival = view.opponent().filter(|_| !view.is_over());
    let Some((career, bench)) = view.career().zip(rival.and_then(|rival| view.bench_of(rival))) else {
        return;
    };
    let panel = area.cut_bottom(bench.robots.len() as u16 + 2);
    let title = say!(text, "title-tonight", name = text.player(view, bench.player));
    let inside = canvas.panel(panel, &title).padded(1);
    for (mut row, robot) in inside.rows().zip(&bench.robots) {
        canvas.put_right(row.cut_right(6), text.power(robot.effective()));
        let icons = Span::styled(format!(" {}", icons(robot, career)), theme.gold);
        canvas.put(row, vec![Span::raw(armed_name(robot, text)), icons]);
    }
    canvas.hit(panel, Input::Act(Action::Standings));
}
