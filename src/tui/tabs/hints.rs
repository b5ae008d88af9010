//! What to try next in Classic.

use super::{Tab, Tabs};
use crate::session::lessons;
use crate::session::position::left_undone;
use crate::store::settings::Lesson;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::Scene;
use crate::tui::ui::Ui;

fn tab_of(lesson: Lesson) -> Tab {
    match lesson {
        Lesson::Fight | Lesson::Career | Lesson::Town => Tab::Arena,
        Lesson::Repair => Tab::Garage,
        Lesson::Bid => Tab::Yard,
        Lesson::Trade => Tab::Market,
        Lesson::Tournament => Tab::Tournaments,
    }
}

/// The lesson of this tab if it has one to teach, or else the way to the next one along.
pub fn hint(tabs: &Tabs, scene: &Scene, ui: &Ui) -> Option<String> {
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
