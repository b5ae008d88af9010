//! Which picks of a match the player is asked for.

use super::aids::{career, sit};
use super::*;
use crate::domain::seats::Decision;

/// For each pick after a first round: how many there were to choose from, and whether the round was the last.
fn asked_in_a_season(boosts: u32, boosts_first: bool) -> Vec<(usize, bool)> {
    let (mut settings, mut asked) = (Settings::default(), Vec::new());
    let game = career(&format!("career.ring.boosts = {boosts}\ncareer.rivals.champion_gadgets = 0"));
    let (mut session, _folder) = sit(game, &mut settings);
    while !session.view().is_over() {
        let view = session.view();
        let mut command = view.move_on();
        if let Some((played, _)) = view.my_match().filter(|_| view.decision() == Decision::Match) {
            let (ring, picks) = (&played.ring, view.options());
            let is_the_last = ring.standing.iter().all(|squad| squad.count() == 1);
            asked.extend(ring.holder.map(|_| (picks.len(), is_the_last)));
            let boost = boosts_first && ring.holder.is_none();
            let is_wanted =
                |pick: &Command| matches!(*pick, Command::SendIn { boost: its, .. } if its == boost);
            command = picks.into_iter().find(is_wanted).unwrap_or(command);
        }
        session.carry_out(command.into(), &mut settings).unwrap();
    }
    asked
}

#[test]
fn the_only_pick_is_made_unasked() {
    let asked = asked_in_a_season(0, false);
    assert!(!asked.is_empty() && asked.iter().all(|&(picks, _)| picks > 1), "{asked:?}");
}

#[test]
fn a_last_rounds_boost_is_a_choice_only_for_one_who_has_never_boosted() {
    let is_asked =
        |boosts_first| asked_in_a_season(3, boosts_first).iter().any(|&(_, is_the_last)| is_the_last);
    assert_eq!([false, true].map(is_asked), [true, false]);
}
