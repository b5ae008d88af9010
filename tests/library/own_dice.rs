//! Games whose luck comes from outside, and what saving and verifying make of them.

use robot_arena::{
    Command, Dice, Event, Game, Money, PlayerId, Purpose, Rate, RobotId, Rules, ScriptedDice, load, save,
};
use serde_json::json;

use crate::active_player::{choose, play_to_the_end};
use crate::common::{Sandbox, list};
use crate::scene::{WAIT, new_game, of};

const ASK: Command = Command::AskOffer { robot: RobotId(1) };

/// Gives the same draw for everything.
struct Always(Rate);

impl Dice for Always {
    fn unit(&mut self) -> Rate {
        self.0
    }
}

/// A linear congruential generator.
struct Generator(u64);

impl Dice for Generator {
    fn unit(&mut self) -> Rate {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        of(&format!("0.{:09}", (self.0 >> 24) % 1_000_000_000))
    }
}

fn game_with(dice: impl Dice + Send + 'static) -> Game {
    Game::with_dice(7.into(), of("Ada"), Rules::default(), dice)
}

/// The offer for the first robot, whose price is $2,000.
fn offer(game: &mut Game) -> Money {
    game.play(&ASK).unwrap();
    let Event::OfferMade { offer, .. } = game.last_events()[0] else { panic!("no offer") };
    offer
}

#[test]
fn dice_are_told_what_each_draw_is_for() {
    struct GenerousToAda(Rate);
    impl Dice for GenerousToAda {
        fn select(&mut self, purpose: Purpose, subject: u64, _count: u64) {
            self.0 = of(if (purpose, subject) == (Purpose::Offer, 0) { "0.125" } else { "0.5" });
        }

        fn unit(&mut self) -> Rate {
            self.0
        }
    }
    assert_eq!(offer(&mut game_with(GenerousToAda(Rate::ZERO))), of("1940"));
}

#[test]
fn a_draw_out_of_range_is_moved_to_the_nearer_end() {
    for (outside, end, expected) in
        [("-3", "0.000000001", "1960"), ("0", "0.000000001", "1960"), ("7", "1", "1800")]
    {
        let mut game = game_with(Always(of(outside)));
        let mut at_the_end = game_with(Always(of(end)));
        assert_eq!(offer(&mut game), of(expected));
        assert_eq!(offer(&mut at_the_end), of(expected));

        play_to_the_end(&mut game);
        play_to_the_end(&mut at_the_end);
        assert_eq!(game.view(), at_the_end.view());

        let sandbox = Sandbox::new();
        save(sandbox.path("game.json"), &game).unwrap();
        sandbox.run("verify game.json").succeeds();
    }
}

#[test]
fn scripted_dice_with_nothing_queued_give_the_game_of_the_seed() {
    let mut scripted = game_with(ScriptedDice::new(&7.into()));
    let mut seeded = new_game(7);
    play_to_the_end(&mut scripted);
    play_to_the_end(&mut seeded);
    assert_eq!(scripted.view(), seeded.view());
}

#[test]
fn no_rival_takes_a_draw_that_is_queued_for_a_player() {
    let dice = ScriptedDice::new(&7.into());
    let mut game = game_with(dice.clone());
    dice.queue_for(PlayerId::PERSON, Purpose::Offer, [of("1")]);
    game.play(&Command::Wait { ticks: 100 }).unwrap();
    assert!(game.last_events().iter().any(|event| matches!(event, Event::RobotSold { .. })));
    assert_eq!(dice.unused(), 1);
    assert_eq!(offer(&mut game), of("1800"));
}

#[test]
fn a_game_with_its_own_dice_saves_loads_and_verifies_but_is_unranked() {
    let sandbox = Sandbox::new();
    let path = sandbox.path("game.json");
    let mut game = game_with(Generator(1));
    for _ in 0..60 {
        game.play(&choose(&game)).unwrap();
    }
    save(&path, &game).unwrap();
    sandbox.run("verify game.json").succeeds();
    assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!(["own-dice"]));

    let mut loaded = load(&path).unwrap();
    assert_eq!(loaded.view(), game.view());
    play_to_the_end(&mut loaded);
    save(&path, &loaded).unwrap();
    sandbox.run("verify game.json").succeeds();
    assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!(["own-dice"]));
}

#[test]
fn a_loaded_game_goes_on_with_the_dice_of_its_seed() {
    let sandbox = Sandbox::new();
    save(sandbox.path("game.json"), &game_with(Always(of("1")))).unwrap();
    let mut loaded = load(sandbox.path("game.json")).unwrap();
    let from_the_seed = offer(&mut new_game(7));
    assert_ne!(from_the_seed, of("1800"));
    assert_eq!(offer(&mut loaded), from_the_seed);
}

#[test]
fn verify_names_a_step_whose_draws_were_edited() {
    let sandbox = Sandbox::new();
    let mut game = game_with(Always(of("0.5")));
    game.play(&ASK).unwrap();
    game.play(&WAIT).unwrap();
    save(sandbox.path("game.json"), &game).unwrap();
    let saved = sandbox.json("game.json");
    let is_the_ask = |step: &serde_json::Value| step["actor"] == 0 && step["command"]["do"] == "ask_offer";
    let index = list(&saved["journal"]).iter().position(is_the_ask).unwrap();
    assert_eq!(saved["journal"][index]["draws"], json!(["0.5"]));

    let edits = [
        (json!(["0.25"]), "events[0].offer is \"1880.00\", but should be \"1920.00\""),
        (json!(["0.5", "0.5"]), "draws[1]"),
        (json!([]), "events[0].offer"),
    ];
    for (draws, fault) in edits {
        sandbox.edit("game.json", |save| save["journal"][index]["draws"] = draws);
        sandbox.run("verify game.json").fails_saying(&[&format!("journal[{index}]"), fault]);
    }
}

#[test]
fn verify_notices_that_the_label_was_taken_off() {
    let sandbox = Sandbox::new();
    save(sandbox.path("game.json"), &game_with(Generator(1))).unwrap();
    sandbox.edit("game.json", |save| save["labels"]["unranked"] = json!([]));
    sandbox.run("verify game.json").fails_saying(&["is not labelled own-dice"]);
}
