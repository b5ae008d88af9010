//! What to try next in a Career's day.

use crate::session::career::hints::{self, Hint};
use crate::store::settings::Lesson;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::Scene;
use crate::tui::tabs::{Tab, Tabs};
use crate::tui::ui::Ui;

/// The one idea for now, with the keys that follow it from this tab.
pub fn hint(tabs: &Tabs, scene: &Scene, ui: &Ui) -> Option<String> {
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
