//! A Career through the library.

use std::collections::BTreeSet;

use robot_arena::{Command, Decision, Event, Game, Rules, Stage};
use serde_json::json;

use crate::scene::{ADA, BEN, awaited, move_on, move_on_to, of, two_people};

const SHORT: &str = include_str!("../fixtures/career.toml");

#[test]
fn every_option_of_every_turn_is_accepted_and_the_final_names_the_champion() {
    let mut game = Game::new(3.into(), of("Ada"), of(SHORT));
    for turn in 0_usize.. {
        let options = game.options();
        let Some(last) = options.last() else { break };
        for option in &options {
            assert_eq!(game.clone().play(option), Ok(()), "{option:?}");
        }
        game.play(if turn % 2 == 0 { last } else { &options[turn * 31 % options.len()] }).unwrap();
    }
    let career = game.view().career.unwrap();
    let last = career.results.last().unwrap();
    assert!(game.is_over() && !career.career_won);
    assert_eq!((last.stage, Some(last.winner)), (Stage::Final, career.champion));
    assert!(career.table.iter().all(|row| row.won + row.lost == 3));
    assert_eq!((career.next_opponent, career.current_match), (None, None));
}

#[test]
fn a_text_with_a_career_table_is_laid_over_the_built_in_career() {
    assert_eq!(of::<Rules>("[career]"), Rules::career());
    assert_eq!(Game::new(7.into(), of("Ada"), Rules::default()).view().career, None);
}

#[test]
fn the_view_follows_the_phases() {
    let mut game = Game::new(7.into(), of("Ada"), of(SHORT));
    let mut expected_opponent = None;
    while let Some(awaited) = game.awaited() {
        let career = game.view().career.unwrap();
        assert_eq!(career.actions_left > 0, awaited.decision == Decision::Action);
        assert_eq!(career.fresh_price.is_some(), awaited.decision == Decision::Draft);
        assert_eq!(!career.draft.is_empty(), awaited.decision == Decision::Draft);
        assert_eq!(
            career.grid.is_some(),
            awaited.decision == Decision::Refit && career.next_opponent.is_some()
        );
        assert_eq!(career.current_match.is_some(), awaited.decision == Decision::Match);
        match career.current_match {
            Some(played) => assert_eq!(Some(played.theirs.player), expected_opponent),
            None => expected_opponent = career.next_opponent.map(|next| next.player),
        }
        move_on(&mut game);
    }
}

#[test]
fn nobody_hears_of_anothers_locker_draft_or_purchases() {
    let mut game = two_people(SHORT);
    let mut heard = BTreeSet::new();
    for turn in 0_usize.. {
        let Some(seat) = game.awaited() else { break };
        for event in game.events_since_move(seat.player).unwrap() {
            heard.insert(json!(event)["event"].as_str().unwrap().to_owned());
            if let Event::LockerChanged { player, .. }
            | Event::GadgetGained { player, .. }
            | Event::GadgetSold { player, .. }
            | Event::Purchased { player, .. }
            | Event::OfferLapsed { player, .. }
            | Event::DraftDealt { player, .. }
            | Event::Drafted { player, .. } = event
            {
                assert_eq!(player, seat.player, "{event:?}");
            }
        }
        let options = game.options();
        game.play(&options[if turn % 2 == 0 { options.len() - 1 } else { turn * 31 % options.len() }])
            .unwrap();
    }
    for kind in [
        "division_formed",
        "refit_opened",
        "rebuilt",
        "declared",
        "round_fought",
        "match_ended",
        "draft_dealt",
    ] {
        assert!(heard.contains(kind), "no {kind} in {heard:?}");
    }
}

#[test]
fn anothers_view_is_the_same_whichever_card_was_drafted() {
    let mut game = two_people(SHORT);
    move_on_to(&mut game, Decision::Draft);
    let drafter = awaited(&game);
    let other = if drafter == ADA { BEN } else { ADA };
    let known_after = |card: usize| {
        let mut game = game.clone();
        let gadget = game.view().career.unwrap().draft[card].gadget;
        game.play(&Command::Draft { gadget: Some(gadget) }).unwrap();
        assert_eq!(game.view_of(drafter).unwrap().career.unwrap().locker[0].id, gadget);
        (game.view_of(other).unwrap(), game.events_since_move(other).unwrap())
    };
    assert_eq!(known_after(0), known_after(1));
}
