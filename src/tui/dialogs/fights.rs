//! Before a fight: a second look at a large bet, a run of fights, and a tournament's rules and entry.

use super::ask::{Ask, presets, quote};
use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::TournamentId;
use crate::domain::robots::workshop::repairs_pay;
use crate::session::moments;
use crate::text::say;
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::Entry;

/// Enter also fights again, so a bet of most of the cash takes another key.
pub fn fight(command: Command, scene: &Scene) -> Intent {
    let Some(warning) = moments::large_bet(&command, &scene.view, scene.text) else { return command.into() };
    let notice = Notice::new(say!(scene.text, "title-large-bet"), 56).saying([warning], scene.theme.base);
    Intent::open(notice.choice(Action::Yes.called("fight"), command.into()).or_back("cancel"))
}

pub fn run_of_fights(command: &Command, scene: &Scene) -> Intent {
    let (text, fight) = (scene.text, command.clone());
    let terms = match quote(command, scene) {
        Ok(Quote { terms: Terms::Fight(terms), .. }) => terms,
        Ok(_) => return Intent::Stay,
        Err(problem) => return Intent::Refuse(problem),
    };
    // A weak robot is cheaper worn out than mended, so its run stops rather than repairs.
    let (floor, then) =
        if repairs_pay(terms.matchup.robot, scene.view.rules()) { ("60", 0) } else { ("20", 1) };
    let entries = vec![
        Entry::field(
            say!(text, "entry-fights"),
            if terms.attempt.is_some() { "max" } else { "3" },
            presets(["3", "5", "10", "max"]),
        ),
        Entry::field(say!(text, "entry-floor"), floor, presets(["20", "40", "60", "80"])),
        Entry::choice(
            say!(text, "entry-then"),
            vec![say!(text, "then-repair"), say!(text, "then-stop")],
            then,
        ),
    ];
    let heading = (say!(text, "title-run", name = terms.matchup.robot.name), "run");
    Ask::open(heading, entries, 5, move |form, _, facts| {
        facts.run(&fight, form.text(0), form.text(1), form.chosen(2) == 0).map(Intent::Repeat)
    })
}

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
