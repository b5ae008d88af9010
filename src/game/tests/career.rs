//! A Career's journal: its ledger, and branches from every phase.

use crate::domain::event::Event;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::game::verify::verify;

/// Takes some other option at every second turn, so that money moves.
fn played_out(mut game: Game) -> Game {
    for turn in 0_usize.. {
        let options = game.current_view().options();
        let Some(last) = options.last() else { break };
        game.play(if turn % 2 == 0 { last } else { &options[turn * 31 % options.len()] }).unwrap();
    }
    game
}

fn short_career() -> Game {
    let rules = "season.days = 1\nrivals.count = 3\n[career]".parse().unwrap();
    played_out(Game::new(7.into(), "Ada".parse().unwrap(), rules))
}

#[test]
fn the_ledger_adds_up_to_the_gain_with_nothing_unexplained() {
    let mut replay = Replay::new(short_career()).unwrap();
    replay.seek(usize::MAX);
    let (view, ledger) = (replay.view(), replay.ledger());
    assert_eq!(ledger.gain(), view.net_worth() - view.me().opening_worth);
    assert!(ledger.other.is_zero(), "{ledger:?}");
}

#[test]
fn a_branch_from_each_kind_of_step_plays_on_and_verifies() {
    let mut replay = Replay::new(short_career()).unwrap();
    let mut kinds: Vec<&str> = Vec::new();
    for position in 1..replay.steps().len() {
        let kind = replay.steps()[position - 1].events.last().map_or("nothing", <&Event>::into);
        if kinds.contains(&kind) {
            continue;
        }
        kinds.push(kind);
        replay.seek(position);
        let branch = played_out(replay.branch(9.into()).unwrap());
        assert_eq!(branch.journal()[..position], replay.steps()[..position]);
        assert_eq!((branch.is_over(), verify(&branch)), (true, Ok(())), "after {kind}");
    }
    for kind in ["refit_opened", "declared", "round_fought", "draft_opened"] {
        assert!(kinds.contains(&kind), "no {kind} in {kinds:?}");
    }
}
