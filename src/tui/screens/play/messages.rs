//! The rows under the tabs: the ticker, the latest news, a hint, and what just happened.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::domain::event::Event;
use crate::domain::time::Tick;
use crate::game::journal::Step;
use crate::session::career::day;
use crate::session::career::hints::{self, Hint};
use crate::session::career::ring::Ringside;
use crate::session::lessons;
use crate::session::news::{self, News};
use crate::session::position::left_undone;
use crate::store::settings::Lesson;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome;
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::tabs::{Tab, Tabs, luck};
use crate::tui::ui::Ui;

/// The news line does not reach further back than this.
const RECENT_STEPS: usize = 120;

const FRESH_TICKS: u32 = 2;

fn tab_of(lesson: Lesson) -> Tab {
    match lesson {
        Lesson::Fight | Lesson::Career => Tab::Arena,
        Lesson::Repair => Tab::Garage,
        Lesson::Bid => Tab::Yard,
        Lesson::Trade => Tab::Market,
        Lesson::Tournament => Tab::Tournaments,
    }
}

/// A Career's one idea for now, with the keys that follow it from this tab.
fn career_hint(tabs: &Tabs, scene: &Scene, ui: &Ui) -> Option<String> {
    let Scene { view, text, .. } = scene;
    let key = |action| format!("[{}]", ui.keys.name(action, text));
    if tabs.is_on_a_card(view) {
        let is_due = ui.settings.hints && !ui.settings.learned.contains(&Lesson::Tournament);
        return is_due.then(|| say!(text, "hint-day-attempt"));
    }
    Some(match (hints::due(&ui.settings, view)?, tabs.current) {
        (Hint::Tournament, Tab::Tournaments) => {
            say!(text, "hint-day-sign-up", confirm = key(Action::Confirm))
        }
        (Hint::Tournament, _) => say!(text, "hint-to-tournament", key = key(Action::Tournaments)),
        (Hint::Edge, Tab::Arena) => say!(text, "hint-day-edge", confirm = key(Action::Confirm)),
        (Hint::Edge, _) => say!(text, "hint-to-fight", key = key(Action::Arena)),
        (Hint::BookLearns, Tab::Arena) => say!(text, "hint-day-book"),
        (Hint::Mend, _) => say!(text, "hint-day-mend", mend = key(Action::Mend)),
        (Hint::BuildUp, Tab::Garage) => say!(text, "hint-day-build-up", build = key(Action::BuildUp)),
        (Hint::BuildUp, _) => say!(text, "hint-day-to-garage", key = key(Action::Garage)),
        (Hint::NoEdgeLeft, Tab::Arena) => {
            say!(text, "hint-day-no-edge", garage = key(Action::Garage), skip = key(Action::Skip))
        }
        (hint @ Hint::Bargain(_), Tab::Arena | Tab::Garage) => {
            format!("{} {}", hint.lead(view, text)?, say!(text, "hint-day-to-yard", key = key(Action::Yard)))
        }
        (Hint::CheapCoin(..), Tab::Market) => say!(text, "hint-trade", buy = key(Action::Buy)),
        (hint @ Hint::CheapCoin(..), _) => {
            format!(
                "{} {}",
                hint.lead(view, text)?,
                say!(text, "hint-day-to-market", key = key(Action::Market))
            )
        }
        (Hint::BookLearns | Hint::NoEdgeLeft | Hint::Bargain(_), _) => return None,
    })
}

/// The lesson of this tab if it has one to teach, or else the way to the next one along.
fn hint(tabs: &Tabs, scene: &Scene, ui: &Ui) -> Option<String> {
    if scene.view.career().is_some() {
        return career_hint(tabs, scene, ui);
    }
    let current = tabs.current;
    let key = |action| format!("[{}]", ui.keys.name(action, &ui.text));
    let due: Vec<Lesson> = lessons::due(&ui.settings, &scene.view).collect();
    if tabs.is_on_a_card(&scene.view) && due.contains(&Lesson::Tournament) {
        return Some(say!(ui.text, "hint-attempt", confirm = key(Action::Confirm), run = key(Action::Run)));
    }
    let Some(lesson) = due.iter().copied().find(|&lesson| tab_of(lesson) >= current).or(due.first().copied())
    else {
        let is_idle =
            current == Tab::Arena && !scene.view.is_over() && left_undone(&scene.view, &ui.text).is_empty();
        return (is_idle && ui.settings.hints).then(|| say!(ui.text, "hint-idle", skip = key(Action::Skip)));
    };
    let (name, tab) = (<&str>::from(lesson), tab_of(lesson));
    Some(match tab == current {
        true => say!(
            ui.text,
            &format!("hint-{name}"),
            confirm = key(Action::Confirm),
            bet = key(Action::Bet),
            repair = key(Action::Repair),
            buy = key(Action::Buy)
        ),
        false => say!(ui.text, &format!("hint-to-{name}"), key = key(tab.action())),
    })
}

/// The night has one row, at the foot of `area`: for a warning, else the outcome, else a lesson.
/// A longer message lies over what is above it.
pub fn draw_at_night(play: &Play, canvas: &mut Canvas, mut area: Rect, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = play.session.is_saving_in_trouble().then(|| (say!(text, "save-failing"), theme.bad.bold()));
    let outcome =
        play.outcome.as_ref().map(|told| (told.news.line.clone(), theme.by_tone(told.news.tone).bold()));
    let lesson = || {
        let lesson = Ringside::of(view)
            .filter(|_| lessons::is_new_to_career(&ui.settings, view))?
            .lesson(view, text)?;
        Some((format!("→ {lesson}"), theme.accent))
    };
    let Some((message, style)) = warning.or(outcome).or_else(lesson) else { return };
    let lines = wrap(&message, area.padded(1).width, style);
    let strip = area.cut_bottom(lines.len() as u16);
    canvas.clear(strip);
    canvas.lines(&mut strip.padded(1), lines);
}

/// Rows go first to a warning, then to the outcome, a fresh headline, a hint, the ticker, and old news.
pub fn draw(play: &Play, canvas: &mut Canvas, mut area: Rect, scene: &Scene, ui: &Ui) {
    let Scene { view, text, theme, .. } = scene;
    let warning = match play.session.is_saving_in_trouble() {
        true => Some(say!(text, "save-failing")),
        false => (view.is_stranded() && !view.is_over())
            .then(|| say!(text, "stranded-hint", key = ui.keys.name(Action::Retire, text))),
    };
    if let Some(warning) = warning {
        canvas.put(area.cut_bottom(1), Line::styled(warning, theme.bad.bold()));
    }
    if let Some(outcome) = play.outcome.as_ref().map(|outcome| &outcome.news) {
        let lines = wrap(&outcome.line, area.width, theme.by_tone(outcome.tone).bold());
        canvas.lines(&mut area.cut_bottom(lines.len() as u16), lines);
    }
    let draw_news = |canvas: &mut Canvas, row: Rect, news: News| {
        canvas.put(row, Line::styled(news.line, theme.by_tone(news.tone)));
        canvas.hit(row, Input::Act(Action::News));
    };
    let headline = news::headlines(play.session.steps_in(&play.fresh), view, text).next();
    // After a long wait, a headline from its start is no longer news.
    let headline =
        headline.filter(|news| view.now() - news.at <= view.rules().clock.time_of(Tick(FRESH_TICKS)));
    let had_headline = headline.is_some();
    if let Some(headline) = headline {
        let row = area.cut_bottom(1);
        canvas.spotlight = Some(row);
        draw_news(canvas, row, News { line: format!("★ {}", headline.line), ..headline });
    }
    if let Some(aside) =
        hint(&play.tabs, scene, ui).map(|hint| format!("→ {hint}")).or_else(|| luck::ghost_gap(scene))
    {
        canvas.put(area.cut_bottom(1), Line::styled(aside, theme.accent));
    }
    // A Career's player sees the prices only once they have a stake in them.
    let follows_coins =
        view.career().is_none() || !view.me().wallet.is_empty() || !day::coin_watchers(view).is_empty();
    if play.tabs.current != Tab::Market && follows_coins {
        chrome::draw_ticker(canvas, area.cut_top(1), scene);
    }
    let mut recent = &scene.steps[scene.steps.len().saturating_sub(RECENT_STEPS)..];
    if view.career().is_some() {
        // The night has had screens of its own.
        let opens = |step: &Step| matches!(step.events.first(), Some(Event::DayOpened { .. }));
        recent = &recent[recent.iter().rposition(opens).unwrap_or(0)..];
    }
    for (row, news) in area.rows().rev().zip(news::around(recent, view, text).filter(|_| !had_headline)) {
        draw_news(canvas, row, news);
    }
}
