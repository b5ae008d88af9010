//! Views, quotes and events, and whole seasons from a seed.

use robot_arena::{
    Command, Controller, Day, Decision, Event, Game, PlayerId, Refusal, RobotId, Seconds, View, load, save,
};
use serde_json::{json, to_value};

use crate::active_player::choose;
use crate::common::Sandbox;
use crate::scene::{WAIT, new_game, of};

fn season(seed: u64) -> (Vec<Event>, View) {
    let mut game = new_game(seed);
    let mut events = Vec::new();
    while !game.is_over() {
        game.play(&choose(&game)).unwrap();
        events.extend(game.last_events());
    }
    (events, game.view())
}

#[test]
fn a_seed_gives_the_same_season_twice_and_another_seed_does_not() {
    let (events, view) = season(7);
    let fights = events.iter().filter(|event| matches!(event, Event::Fought { .. })).count();
    assert!(fights > 50, "only {fights} fights");
    let Some(Event::SeasonEnded { standings, .. }) = events.last() else { panic!("it did not end") };
    assert_eq!(*standings, view.standings);

    assert_ne!(season(8).0, events);
    assert_eq!(season(7), (events, view));
}

#[test]
fn the_types_serialise_to_what_run_sends() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 7 --name Ada");
    let mut game = new_game(7);
    while game.view().day < Day(3) {
        let command = choose(&game);
        assert_eq!(bot.view(), to_value(game.view()).unwrap());

        let mut quote = to_value(game.quote(&command).unwrap()).unwrap();
        quote["ok"] = true.into();
        assert_eq!(bot.ask(json!({ "do": "quote", "command": command })), quote);

        game.play(&command).unwrap();
        assert_eq!(bot.does(json!(command))["events"], json!(game.last_events()));
    }
}

#[test]
fn a_view_says_what_is_awaited_and_who_plays_each_seat() {
    let mut game = new_game(7);
    let view = game.view();
    assert_eq!(view.awaiting, Some(Decision::Action));
    assert_eq!(view.players[0].controller, Controller::Person);
    assert_eq!(json!(view)["awaiting"], "action");
    assert_eq!(json!(view)["players"][1]["controller"], "script");

    assert_eq!(game.view_of(PlayerId(1)).unwrap().awaiting, None);
    assert_eq!(game.view_of(PlayerId(8)), Err(Refusal::UnknownPlayer { player: PlayerId(8) }));

    game.play(&Command::Wait { ticks: 10_000 }).unwrap();
    assert_eq!(json!(game.view()).get("awaiting"), Some(&json!(null)));
}

#[test]
fn a_quote_is_refused_as_the_command_would_be() {
    let mut game = new_game(7);
    let refused = [
        (Command::GiveCash { amount: of("1") }, Refusal::RefereeOnly),
        (Command::AskOffer { robot: RobotId(999) }, Refusal::UnknownRobot { robot: RobotId(999) }),
        (
            Command::Enter { tournament: of("league") },
            Refusal::NotOpen { tournament: of("league"), next: Some(Day(2)) },
        ),
    ];
    for (command, refusal) in refused {
        assert_eq!(game.quote(&command), Err(refusal.clone()));
        assert_eq!(game.play(&command), Err(refusal));
    }
}

#[test]
fn the_last_events_are_those_of_the_latest_command_that_was_carried_out() {
    let mut game = new_game(7);
    assert_eq!(game.last_events(), []);

    game.play(&WAIT).unwrap();
    let events = game.last_events();
    assert!(matches!(events[0], Event::Busy { until: Seconds(300), .. }));
    assert!(events.iter().any(|event| matches!(event, Event::Ticked { .. })));

    game.play(&Command::Wait { ticks: 0 }).unwrap_err();
    assert_eq!(game.last_events(), events);

    game.play(&Command::Enter { tournament: of("cup") }).unwrap();
    assert!(matches!(game.last_events()[..], [Event::Entered { .. }]));

    let sandbox = Sandbox::new();
    save(sandbox.path("game.json"), &game).unwrap();
    assert_eq!(load(sandbox.path("game.json")).unwrap().last_events(), []);
}

#[test]
fn a_clone_plays_on_in_another_thread_and_leaves_the_original_alone() {
    fn shareable<T: Clone + Send + Sync>(value: &T) -> T {
        value.clone()
    }
    let game = new_game(7);
    let mut clone: Game = shareable(&game);
    let thread = std::thread::spawn(move || clone.play(&WAIT).map(|()| clone.view().second));
    assert_eq!(thread.join().unwrap(), Ok(Seconds(300)));
    assert_eq!(game.view().second, Seconds(0));
}
