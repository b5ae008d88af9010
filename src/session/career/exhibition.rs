//! An exhibition as people play it. Nothing in one is private, so two of them share one screen.

use super::ring::{MatchReport, MyMatch, result_line};
use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::seats::{Controller, Decision};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::Session;
use crate::text::{Text, say};

/// Whether two people play it, so that nobody is "you".
pub fn is_for_two(view: &View) -> bool {
    view.exhibition().is_some() && view.players().all(|player| player.controller == Controller::Person)
}

/// Whose turn it is, while two people are playing.
pub fn mover(view: &View) -> Option<PlayerId> {
    view.division()?.to_move().filter(|_| is_for_two(view))
}

/// `Ada drafts`.
pub fn turn(view: &View, text: &Text) -> Option<String> {
    const MOST_LETTERS: usize = 16;
    let name: String = text.player(view, mover(view)?).chars().take(MOST_LETTERS).collect();
    Some(say!(text, "exhibition-turn", name = name, decision = <&str>::from(view.decision())))
}

/// Which pack it is, and whether the other side still picks from it.
pub fn pack_heading(view: &View, text: &Text) -> Option<String> {
    let exhibition = view.exhibition().filter(|_| view.decision() == Decision::Draft)?;
    let next = view.division()?.waiting.get(1).map(|&next| text.player(view, next));
    Some(say!(
        text,
        "exhibition-pack",
        pack = exhibition.packs_opened,
        packs = exhibition.packs,
        first = next.is_some(),
        next = next.unwrap_or_default()
    ))
}

/// Once it is over. Two people's is told from the winner's corner. Only a session has looked back on the refit.
pub fn report(journal: &[Step], view: &View, session: Option<&Session>) -> Option<MatchReport> {
    view.exhibition()?;
    let winner = view.division()?.champion()?;
    let reader = if is_for_two(view) { winner } else { view.me().id };
    let mut report = MatchReport::of(MyMatch::latest(journal, reader)?, journal, view)?;
    session.inspect(|session| session.add_hindsight(&mut report));
    Some(report)
}

/// The matches that each side has won, once there has been a rematch.
pub fn running_score(view: &View) -> Option<[u32; 2]> {
    let is_a_rematch = view.exhibition()?.wins != [0; 2];
    view.division()?.running_score().filter(|_| is_a_rematch)
}

/// `Matches: Ada 2–1 Bruno`.
pub fn series(view: &View, text: &Text) -> Option<String> {
    let [name, other] = [0, 1].map(|seat| text.player(view, PlayerId(seat)));
    Some(say!(
        text,
        "exhibition-series",
        name = name,
        score = text.score(running_score(view)?),
        other = other
    ))
}

/// `Exhibition: Ada beat Bruno 3–1`.
pub fn result(view: &View, text: &Text) -> Option<String> {
    let result = view.division()?.results_of(Stage::Exhibition).next()?;
    let series = series(view, text).map(|series| format!(" {series}.")).unwrap_or_default();
    Some(format!("{}: {}.{series}", say!(text, "exhibition"), result_line(result, view, text)))
}
