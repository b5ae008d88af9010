//! A tournament's rules and entry.

use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};

/// A tournament's rules on one screen, with the way in if it is open.
pub fn tournament_rules(tournament: TournamentId, scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let Some(rules) = view.tournament_rules(tournament) else { return Intent::Stay };
    let mut lines = text.tournament_rules(rules, view.rules()).into_iter();
    let notice = Notice::new(text.named(rules.name.as_str()), 74)
        .saying(lines.next(), theme.accent.bold())
        .saying(lines.next(), theme.gold)
        .saying(lines, theme.base);
    let is_entered = view.edition(tournament).is_some_and(|edition| view.has_entered(edition));
    let notice = match scene.obstacle(&Command::Enter { tournament }) {
        None => notice
            .choice(Action::Confirm.called("pay-and-enter"), Intent::Compete { tournament, enter: true }),
        Some(obstacle) => notice
            .saying((!is_entered).then_some(obstacle), theme.bad)
            .choice(Action::Confirm.silent(), Intent::Close),
    };
    Intent::open(notice.or_back("back"))
}
