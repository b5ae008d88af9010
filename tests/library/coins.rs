//! The market's calls for any player.

use robot_arena::{Game, PlayerId, Refusal, Units, load, save};
use serde_json::json;

use crate::common::Sandbox;
use crate::scene::{new_game, of};

const GUS: PlayerId = PlayerId(2);
const PRIYA: PlayerId = PlayerId(3);

fn holdings(game: &Game) -> [Units; 2] {
    [GUS, PRIYA].map(|player| game.holding_of(player, of("BAY")).unwrap())
}

#[test]
fn coins_are_given_moved_and_taken_and_the_game_still_verifies() {
    let mut game = new_game(7);
    game.add_coins_to(GUS, of("BAY"), of("5")).unwrap();
    game.transfer_coins(GUS, PRIYA, of("BAY"), of("1.5")).unwrap();
    game.remove_coins_from(PRIYA, of("BAY"), of("0.5")).unwrap();
    assert_eq!(holdings(&game), [of("3.5"), of("1")]);
    assert_eq!(game.holding(of("BAY")), Units::ZERO);
    // $180, less the impact and the fee of 2%.
    assert_eq!(game.wallet_value_of(PRIYA), Ok(of("176.38")));

    let sandbox = Sandbox::new();
    save(sandbox.path("game.json"), &game).unwrap();
    sandbox.run("verify game.json").succeeds();
    assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!(["refereed"]));
}

#[test]
fn a_refused_move_moves_nothing() {
    let mut game = new_game(7);
    let coin = of("BAY");
    let nobody = PlayerId(8);
    game.add_coins_to(GUS, coin, of("5")).unwrap();

    let too_few = Refusal::NotEnoughCoins { coin, needs: of("6"), has: of("5") };
    let unknown = Refusal::UnknownPlayer { player: nobody };
    assert_eq!(game.transfer_coins(GUS, PRIYA, coin, of("6")), Err(too_few.clone()));
    assert_eq!(game.remove_coins_from(GUS, coin, of("6")), Err(too_few));
    assert_eq!(game.transfer_coins(GUS, GUS, coin, of("1")), Err(Refusal::SendToSelf));
    assert_eq!(game.transfer_coins(GUS, PRIYA, coin, of("-1")), Err(Refusal::NotPositive));
    assert_eq!(game.transfer_coins(GUS, nobody, coin, of("1")), Err(unknown.clone()));
    assert_eq!(game.holding_of(nobody, coin), Err(unknown.clone()));
    assert_eq!(game.wallet_value_of(nobody), Err(unknown));
    assert_eq!(game.add_coins_to(GUS, of("XYZ"), of("1")), Err(Refusal::UnknownCoin { coin: of("XYZ") }));
    assert_eq!(holdings(&game), [of("5"), Units::ZERO]);
}

#[test]
fn run_takes_and_quotes_move_coins_only_from_the_referee() {
    let sandbox = Sandbox::new();
    let give = json!({ "do": "move_coins", "to": 2, "coin": "BAY", "units": 5 });
    sandbox.bot("--seed 7").is_refused(give.clone(), "referee_only");

    let mut referee = sandbox.bot("--seed 7 --referee --save game.json");
    assert_eq!(referee.does(json!({ "do": "quote", "command": give }))["cost"], "0.00");
    // A move between others is not the seat's business, even when the seat is the referee's.
    assert_eq!(referee.does(give)["events"], json!([]));
    referee.does(json!({ "do": "move_coins", "from": 2, "to": 3, "coin": "BAY", "units": 1 }));
    let to_me = referee.does(json!({ "do": "move_coins", "from": 2, "to": 0, "coin": "BAY", "units": 2 }));
    assert_eq!(to_me["events"][0]["reason"], "referee");
    assert_eq!(referee.view()["me"]["wallet"], json!({ "BAY": "2.000000" }));
    referee
        .is_refused(json!({ "do": "move_coins", "from": 3, "coin": "BAY", "units": 2 }), "not_enough_coins");
    referee.finish();

    assert_eq!(holdings(&load(sandbox.path("game.json")).unwrap()), [of("2"), of("1")]);
    sandbox.run("verify game.json").succeeds();
}
