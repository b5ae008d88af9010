//! Before a fight: a second look at a large bet, a run of fights, and a tournament's rules and entry.

use super::ask::{Ask, presets, quote};
use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::TournamentId;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Rate, Units, Wear};
use crate::session::routine::{Fights, MOST_REPEATS, Routine};
use crate::text::{Typed, say};
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::Entry;

/// Enter also fights again, so a bet of most of the cash is asked about first.
pub fn fight(command: Command, scene: &Scene) -> Intent {
    let (text, cash) = (scene.text, scene.view.me().cash);
    match scene.view.quote(&command) {
        Ok(Quote { terms: Terms::Fight(terms), cost, .. })
            if cost > cash - cost && cost > scene.view.rules().fight.min_bet =>
        {
            let warning = say!(
                text,
                "large-bet",
                bet = cost,
                chance = text.chance(terms.chance.complement()),
                left = cash - cost
            );
            let notice = Notice::new(say!(text, "title-large-bet"), 56).saying([warning], scene.theme.base);
            Intent::open(notice.choice(Action::Confirm.called("fight"), command.into()).or_back("cancel"))
        }
        _ => command.into(),
    }
}

pub fn run_of_fights(command: &Command, scene: &Scene) -> Intent {
    let Scene { view, text, .. } = scene;
    let Command::Fight { robot, opponent, bet, tournament, funds } = *command else { return Intent::Stay };
    let (terms, seconds) = match quote(command, scene) {
        Ok(Quote { terms: Terms::Fight(terms), seconds, .. }) => (terms, seconds),
        Ok(_) => return Intent::Stay,
        Err(problem) => return Intent::Refuse(problem),
    };
    let (odds, wear) = (terms.chance, terms.matchup.wear(view.rules(), Rate::percent(50)));
    let in_time =
        || u32::try_from(view.left_today().0 / seconds.0.max(1)).unwrap_or(0).clamp(1, MOST_REPEATS);
    let most = tournament
        .and_then(|id| view.edition(id))
        .map_or_else(in_time, |edition| view.attempts_left(edition));
    let against = say!(
        text,
        "run-against",
        card = tournament.is_some(),
        odds = text.chance(odds),
        name = terms.matchup.opponent.name
    );
    let entries = vec![
        Entry::field(
            say!(text, "entry-fights"),
            if tournament.is_some() { "max" } else { "3" },
            presets(["3", "5", "10", "max"]),
        ),
        Entry::field(say!(text, "entry-floor"), "60", presets(["20", "40", "60", "80"])),
        Entry::choice(say!(text, "entry-then"), vec![say!(text, "then-repair"), say!(text, "then-stop")], 0),
    ];
    Ask::open(
        (say!(text, "title-run", name = terms.matchup.robot.name), "run"),
        entries,
        5,
        move |form, scene, facts| {
            let Scene { view, text, theme, .. } = scene;
            facts.add("against", against.clone());
            let count = match text.read_amount::<Units>(form.text(0))? {
                Typed::Exact(count) => count.0 / Units::ONE.0,
                Typed::Share(share) => Units(most.into()).times_down(share).0,
                Typed::Max => most.into(),
            };
            let count = count.min(most.into());
            let left = u32::try_from(count)
                .ok()
                .filter(|&left| left > 0)
                .ok_or_else(|| say!(text, "refused-not_positive"))?;
            let floor = match text.read_amount(form.text(1))? {
                Typed::Exact(floor) => floor,
                Typed::Share(share) => Wear::MAX.times_down(share),
                Typed::Max => Wear::MAX,
            };
            let (all_wear, staked) = (Wear(wear.0 * count), Money(bet.0.saturating_mul(count)));
            facts.stress(
                "stakes",
                say!(text, "run-stakes", count = left, bet = bet, total = staked),
                theme.gold,
            );
            facts.add(
                "wear",
                say!(
                    text,
                    "run-wear",
                    wear = all_wear,
                    repair = text.money_whole(repair_cost(all_wear, view.rules()))
                ),
            );
            facts.add(
                "takes",
                say!(text, "run-time", time = Seconds(seconds.0 * count), left = view.left_today()),
            );
            let (floor, repairs) = (floor.min(Wear::MAX), form.chosen(2) == 0);
            Ok(Intent::Repeat(Routine::Fights(Fights {
                robot,
                opponent,
                tournament,
                odds,
                bet,
                funds,
                left,
                floor,
                repairs,
                day: view.day(),
            })))
        },
    )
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
    let is_entered = view.edition(tournament).is_some_and(|edition| edition.entrant(view.me().id).is_some());
    let notice = match scene.obstacle(&Command::Enter { tournament }) {
        None => notice
            .choice(Action::Confirm.called("pay-and-enter"), Intent::Compete { tournament, enter: true }),
        Some(obstacle) => notice
            .saying((!is_entered).then_some(obstacle), theme.bad)
            .choice(Action::Confirm.silent(), Intent::Close),
    };
    Intent::open(notice.or_back("back"))
}
