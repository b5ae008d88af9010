//! People and programs in any seat, alone or together.

use std::collections::BTreeMap;

use robot_arena::{
    Command, Controller, Day, Event, Game, PlayerId, Refusal, Rules, Seat, Tick, Units, load, save,
};
use serde_json::json;

use crate::active_player::{choose, play_to_the_end};
use crate::common::Sandbox;
use crate::scene::{WAIT, awaited, of, two_people};

/// What each seat heard, in order.
type Heard = BTreeMap<PlayerId, Vec<Event>>;

fn take_turn(game: &mut Game, heard: &mut Heard) {
    let player = awaited(game);
    assert_eq!(game.view().me.id, player);
    heard.entry(player).or_default().extend(game.events_since_move(player).unwrap());
    game.play(&choose(game)).unwrap();
}

/// Plays an active season that is saved and loaded on day 4, and checks its record. `host` is Ada's seat.
fn check_season(seats: &[Seat], outside: &[(PlayerId, Controller)], host: PlayerId) {
    let sandbox = Sandbox::new();
    let path = sandbox.path("game.json");
    let mut game = Game::with_seats(7.into(), seats.to_vec(), Rules::default()).unwrap();
    let mut heard = Heard::new();
    while game.view().day < Day(4) {
        take_turn(&mut game, &mut heard);
    }

    save(&path, &game).unwrap();
    sandbox.run("verify game.json").succeeds();
    let mut never_saved = std::mem::replace(&mut game, load(&path).unwrap());
    while !game.is_over() {
        take_turn(&mut game, &mut heard);
    }
    play_to_the_end(&mut never_saved);
    assert_eq!(game.view(), never_saved.view());
    assert_eq!(game.view().me.id, host);

    save(&path, &game).unwrap();
    sandbox.run("verify game.json").succeeds();
    assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!(["other-seats"]));

    let players = game.view().players.into_iter().filter(|player| player.controller != Controller::Script);
    assert_eq!(players.map(|player| (player.id, player.controller)).collect::<Vec<_>>(), outside);
    assert_eq!(heard.len(), outside.len());
    for (&player, events) in &mut heard {
        events.extend(game.events_since_move(player).unwrap());
        check_heard_the_season_once(player, events);
    }
    check_replay_speaks_as_ada(&sandbox, &heard[&host]);
}

fn check_heard_the_season_once(seat: PlayerId, events: &[Event]) {
    let mut ticks = Vec::new();
    let mut fights = 0;
    for event in events {
        match *event {
            Event::Ticked { tick, .. } => ticks.push(tick),
            Event::Fought { player, .. } => {
                assert_eq!(player, seat);
                fights += 1;
            }
            _ => {}
        }
    }
    assert_eq!(ticks, (1..=168).map(Tick).collect::<Vec<_>>());
    assert!(fights > 20, "only {fights} fights");
}

fn check_replay_speaks_as_ada(sandbox: &Sandbox, heard_by_ada: &[Event]) {
    let replay = sandbox.run("replay game.json --text").succeeds();
    assert!(replay.starts_with("Ada, seed 7"), "{replay:.40}");

    let mut purchases = 0;
    for event in heard_by_ada {
        let Event::Traded { units, .. } = event else { continue };
        purchases += usize::from(*units > Units::ZERO);
    }
    let is_of_coins =
        |line: &&str| ["SNT", "VNW", "BAY", "DST", "VLT", "OMN"].iter().any(|coin| line.contains(coin));
    let told = replay.lines().filter(is_of_coins).filter(|line| line.contains("You bought")).count();
    assert!(purchases > 0);
    assert_eq!(told, purchases);
    assert_eq!(replay.matches("Ada bought").count(), 0);
    assert!(replay.contains("Marla Voss bought"));
}

#[test]
fn the_person_plays_a_season_in_another_seat() {
    let ada = PlayerId(3);
    check_season(&[Seat::person(ada, of("Ada"))], &[(ada, Controller::Person)], ada);
}

#[test]
fn two_people_play_a_season() {
    let (ada, ben) = (PlayerId(2), PlayerId(7));
    let seats = [Seat::person(ben, of("Ben")), Seat::person(ada, of("Ada"))];
    check_season(&seats, &[(ada, Controller::Person), (ben, Controller::Person)], ada);
}

#[test]
fn a_program_plays_a_season_in_a_seat_before_the_persons() {
    let (bot, ada) = (PlayerId(0), PlayerId(4));
    let seats = [Seat::program(bot, of("Bot")), Seat::person(ada, of("Ada"))];
    check_season(&seats, &[(bot, Controller::Program), (ada, Controller::Person)], ada);
}

#[test]
fn a_program_plays_a_season_with_no_person() {
    let ada = PlayerId(5);
    check_season(&[Seat::program(ada, of("Ada"))], &[(ada, Controller::Program)], ada);
}

#[test]
fn bad_seats_are_refused() {
    let person = |seat| Seat::person(PlayerId(seat), of("Ada"));
    let script =
        serde_json::from_value(json!({ "player": 1, "name": "Ada", "controller": "script" })).unwrap();
    let twice = vec![person(1), Seat::program(PlayerId(1), of("Bot"))];
    for seats in [vec![], vec![person(8)], vec![person(0), person(u32::MAX)], twice, vec![script]] {
        let refusal = Game::with_seats(7.into(), seats, Rules::default()).unwrap_err();
        assert_eq!(refusal, Refusal::BadSeats { last: PlayerId(7) });
    }
}

#[test]
fn a_referees_command_does_not_hide_what_a_seat_has_yet_to_hear() {
    let mut game = two_people("");
    game.play(&WAIT).unwrap();
    let ben = awaited(&game);
    let before = game.events_since_move(ben).unwrap();
    game.add_coins(of("OMN"), of("1")).unwrap();
    assert_eq!(game.events_since_move(ben).unwrap(), [before, game.last_events()].concat());
    assert_eq!(game.events_since_move(PlayerId(8)), Err(Refusal::UnknownPlayer { player: PlayerId(8) }));
}

const STRANDED: &str = "start = { cash = 1, robots = [] }";

#[test]
fn when_one_of_two_people_retires_the_other_plays_on() {
    let mut game = two_people(STRANDED);
    game.play(&Command::Retire {}).unwrap();
    for _ in 0..30 {
        assert_eq!(awaited(&game), PlayerId(1));
        game.play(&WAIT).unwrap();
    }
    game.play(&Command::Retire {}).unwrap();
    assert!(game.is_over());
    assert_eq!(game.view().tick, Tick(168));
}

#[test]
fn only_the_last_to_retire_cuts_a_very_long_season_short() {
    let mut game = two_people(&format!("{STRANDED}\nseason.days = 1000"));
    game.play(&Command::Retire {}).unwrap();
    assert_eq!(awaited(&game), PlayerId(1));
    game.play(&Command::Retire {}).unwrap();
    assert!(game.is_over());
    assert_eq!(game.view().day, Day(1));
}

#[test]
fn a_person_may_end_an_endless_season_and_a_program_beside_them_may_not() {
    let seats = [Seat::program(PlayerId(0), of("Bot")), Seat::person(PlayerId(1), of("Ada"))];
    let mut game = Game::with_seats(7.into(), seats, of("season.days = 0")).unwrap();
    assert_eq!(game.play(&Command::Retire {}), Err(Refusal::CannotRetire));
    game.play(&WAIT).unwrap();
    game.play(&Command::Retire {}).unwrap();
    assert!(game.is_over());
}
