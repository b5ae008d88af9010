//! Within a row of the town, nothing tells one stable what another does.

use std::collections::BTreeSet;

use robot_arena::{Command, Decision, Event, Game, RobotId, View};
use serde_json::json;

use crate::scene::{ADA, BEN, fight, move_on, of, two_people};
use crate::town::town_of;

/// Ada is awaited first, so quotes and options are hers while Ben walks.
fn all_known_to_ada(game: &Game) -> (View, Vec<Event>, Vec<Command>, Vec<String>) {
    let about = |robot| {
        [fight(RobotId(1), robot, "10"), Command::AskOffer { robot }, Command::Bid { robot, amount: of("9") }]
    };
    let quotes = (1..60).map(RobotId).flat_map(about).map(|command| format!("{:?}", game.quote(&command)));
    (game.view(), game.events_since_move(ADA).unwrap(), game.options(), quotes.collect())
}

/// What Ben could do now: his options in a game in which Ada has passed the row.
fn options_of_ben(game: &Game) -> Vec<Command> {
    let mut game = game.clone();
    game.play_as(ADA, &Command::Wait { ticks: 1 }).unwrap();
    game.options()
}

#[test]
fn nothing_that_one_person_does_at_a_stop_reaches_another_until_the_row_closes() {
    let gifts = "answers = [{ say.en = 'A', then.en = 'B', deal = { robot = 1, weapon = 'wedge', pin = true, form = 0.5 } }]";
    let stops = [
        ("bookmaker", "", "fought"),
        ("pit", "", "fought"),
        ("yard", "", "robot_sold"),
        ("workshop", "", "upgraded"),
        ("dealer", "coin = 'OMN'", "rebuilt"),
        ("exchange", "", "traded"),
        ("sponsor", "", "signed"),
        ("scout", gifts, "robot_arrived"),
        ("tournament", "[[tournaments]]\nid = 'first'\ndays = [1]", "attempted"),
    ];
    for (kind, keys, expected) in stops {
        let mut game = two_people(&town_of(kind, keys));
        while !game.options().iter().any(|option| matches!(option, Command::Visit { .. })) {
            move_on(&mut game);
        }
        let visit = game.options().remove(0);
        game.play_as(ADA, &visit).unwrap();
        let before = all_known_to_ada(&game);

        let mut done = BTreeSet::new();
        for _ in 0..8 {
            let command = options_of_ben(&game).remove(0);
            game.play_as(BEN, &command).unwrap();
            done.extend(
                game.last_events().iter().map(|event| json!(event)["event"].as_str().unwrap().to_owned()),
            );
            assert_eq!(all_known_to_ada(&game), before, "{command:?}");
            if command == (Command::Leave {}) {
                break;
            }
        }
        assert!(done.contains(expected), "{kind}: {done:?}");
    }
}

#[test]
fn what_was_public_in_a_row_is_heard_once_as_it_closes() {
    let mut game = two_people(&town_of("workshop", ""));
    let (mut heard, mut built) = (Vec::new(), 0);
    let mut hear = |game: &Game| heard.extend(game.events_since_move(BEN).unwrap());
    while let Some(awaited) = game.awaited().filter(|awaited| awaited.decision != Decision::Match) {
        if awaited.player == BEN {
            hear(&game);
        }
        let mut options = game.options();
        let command =
            options.swap_remove(if awaited.decision == Decision::Action { 0 } else { options.len() - 1 });
        built += usize::from(awaited.player == ADA && matches!(command, Command::BuildUp { .. }));
        game.play(&command).unwrap();
    }
    hear(&game);

    let marks = heard.iter().filter_map(|event| match event {
        Event::Upgraded { player: ADA, .. } => Some("Ada"),
        Event::Upgraded { player: BEN, .. } => Some("Ben"),
        Event::RowClosed { .. } => Some("closed"),
        _ => None,
    });
    // Ada built first in each row.
    assert_eq!((built, Vec::from_iter(marks)), (3, ["Ben", "Ada", "closed"].repeat(3)));
}
