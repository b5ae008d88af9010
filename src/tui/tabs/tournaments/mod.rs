//! Tournaments: the week's calendar, and the table and rules of the one selected.

mod edition;

use ratatui::layout::Rect;

pub use edition::{draw_beside_card, legend, ranking};

use crate::domain::rules::TournamentRules;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::calendar::{in_season, leader, next_day, running_today, this_week};
use crate::session::position::{Position, opens_in};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::dialogs;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::table::{Cell, Column, Handled, List, Row, Table, cell, words};

#[derive(Default)]
pub struct Tournaments {
    list: List,
}

fn status(rules: &TournamentRules, scene: &Scene) -> Cell {
    let Scene { view, text, theme, .. } = scene;
    let next = next_day(rules, view);
    let place = view
        .edition(rules.id)
        .and_then(|edition| Position::of(view, edition).mine)
        .map(|row| text.ordinal(row.rank));
    match (running_today(rules, view), place, next) {
        (Some(edition), ..) if opens_in(view, edition).is_some() => {
            let opens = view.now() + opens_in(view, edition).unwrap_or_default();
            cell(text.clock(&view.rules().clock, view.day(), opens)).styled(theme.gold)
        }
        (Some(edition), ..) if !view.has_entered(edition) => {
            cell(say!(text, "status-open")).styled(theme.gold)
        }
        (Some(edition), ..) => {
            cell(say!(text, "status-left", left = view.attempts_left(edition))).styled(theme.good)
        }
        (None, _, Some(day)) => cell(say!(text, "status-day", day = day)).styled(theme.faint),
        (None, Some(place), None) => cell(place),
        (None, None, None) => cell(say!(text, "status-over")).styled(theme.faint),
    }
}

/// The columns for a week of one day, of two, and so on: a season may end within one.
static CALENDARS: [[Column; 3]; 7] = [
    [words("event"), words("week-of-1"), words("blank")],
    [words("event"), words("week-of-2"), words("blank")],
    [words("event"), words("week-of-3"), words("blank")],
    [words("event"), words("week-of-4"), words("blank")],
    [words("event"), words("week-of-5"), words("blank")],
    [words("event"), words("week-of-6"), words("blank")],
    [words("event"), words("week"), words("blank")],
];

fn calendar(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let days = this_week(view);
    let row = |(id, rules): (u32, &TournamentRules)| {
        let mark = |day: Day| match (leader(rules, view).runs_on(day), day.cmp(&view.day())) {
            (true, std::cmp::Ordering::Less) => "○",
            (true, std::cmp::Ordering::Equal) => "◆",
            (true, std::cmp::Ordering::Greater) => "●",
            (false, std::cmp::Ordering::Equal) => "┊",
            (false, _) => "·",
        };
        let week = days.iter().copied().map(mark).collect::<Vec<_>>().join(" ");
        let week = cell(week).by(leader(rules, view).days.first().map_or(0, |day| day.0));
        let style = if running_today(rules, view).is_some() { theme.gold } else { theme.faint };
        Row {
            id,
            cells: vec![cell(text.named(rules.name.as_str())), week.styled(style), status(rules, scene)],
        }
    };
    Table {
        columns: &CALENDARS[days.len().saturating_sub(1)],
        rows: (0..).zip(in_season(view)).map(row).collect(),
    }
}

impl Tournaments {
    /// Until the player moves it, the cursor rests on what is running today.
    fn list(&self, view: &View) -> List {
        let running = in_season(view).iter().position(|rules| running_today(rules, view).is_some());
        self.list.or_at(running.unwrap_or(0) as u32)
    }

    fn selected<'a>(&self, view: &View<'a>) -> Option<&'a TournamentRules> {
        self.list(view).chosen(&in_season(view)).copied()
    }
}

impl Pane for Tournaments {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let is_tall = area.height >= 28;
        let mut left = area.cut_left(area.width * 47 / 100);
        let top = left.cut_top((in_season(view).len() as u16 + 3).clamp(9, (left.height / 2).max(9)));
        let inside = canvas.panel(top, &say!(text, "title-calendar"));
        self.list(view).draw(canvas, inside, &calendar(scene), true);
        let Some(rules) = self.selected(view) else { return };
        let edition = view.edition(rules.id);
        edition::draw_attempts(canvas, left, rules, edition, scene);

        let paragraphs =
            if is_tall { text.tournament_rules(rules, view.rules()) } else { vec![text.format(rules)] };
        let tallest = area.height * 3 / 5;
        let mut lines = Vec::new();
        for paragraph in &paragraphs {
            let wrapped = wrap(paragraph, area.width.saturating_sub(4), theme.base);
            // A rule that does not fit whole is left to the page of rules.
            if !lines.is_empty() && lines.len() + wrapped.len() + 2 > tallest.into() {
                break;
            }
            lines.extend(wrapped);
        }
        let below = area.cut_bottom((lines.len() as u16 + 2).min(tallest));
        let mut inside = canvas.panel(below, &say!(text, "title-scoring")).padded(1);
        canvas.lines(&mut inside, lines);
        canvas.hit(below, Input::Act(Action::Rules));
        edition::draw_table(canvas, area, rules, edition, scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let view = &scene.view;
        let confirm = match self.selected(view).and_then(|rules| running_today(rules, view)) {
            Some(edition) if !view.has_entered(edition) => Action::Confirm.called("enter"),
            Some(edition) if opens_in(view, edition).is_none() => Action::Confirm.called("go-fight"),
            Some(_) => Action::Confirm.called("see-card"),
            None => Action::Confirm.silent(),
        };
        [confirm, Action::Rules.shown()].into_iter().chain(List::shortcuts()).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let view = &scene.view;
        let mut list = self.list(view);
        let handled = list.handle(input, &calendar(scene));
        if handled == Handled::Moved {
            self.list = list;
        }
        let Some(rules) = self.selected(view) else { return Intent::Stay };
        match (handled, running_today(rules, view)) {
            (Handled::Chosen, Some(edition)) if view.has_entered(edition) => {
                Intent::Compete { tournament: edition.rules.id, enter: false }
            }
            (Handled::Chosen, Some(edition)) => dialogs::tournament_rules(edition.rules.id, scene),
            _ if handled == Handled::Chosen || input == Input::Act(Action::Rules) => {
                dialogs::tournament_rules(rules.id, scene)
            }
            _ => Intent::Stay,
        }
    }
}
