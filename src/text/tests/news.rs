//! A second copy, a fusion and training are each told once.

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::division::{MatchResult, Stage};
use crate::domain::command::Command;
use crate::domain::event::{Event, GadgetSource};
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Power, Wear};
use crate::game::Game;
use crate::text::{Text, rebuilds_are_told};

fn game() -> Game {
    let rules: Rules = "rivals.count = 1\n[career]\nfinds.at_the_start = 0".parse().unwrap();
    Game::new(1.into(), "Ada".parse().unwrap(), rules)
}

fn id(word: &str) -> GadgetId {
    word.parse().unwrap()
}

fn told(step: &[Event], game: &Game) -> Vec<String> {
    let text = Text::english();
    step.iter().filter_map(|event| text.event_among(event, step, &game.host_view())).collect()
}

#[test]
fn a_second_copy_tunes_the_first_and_a_third_is_sold() {
    let mut game = game();
    let [first, second, third] = [(); 3].map(|()| {
        game.referee(&Command::GiveGadget { gadget: id("grudge") }).unwrap();
        told(&game.journal().last().unwrap().events, &game).join(" ")
    });
    assert_eq!(first, "You were given Grudge.");
    assert_eq!(second, "You were given another Grudge. Your Grudge is now tuned by its second copy.");
    assert!(third.contains("was tuned already, so its second copy is sold for $"), "{third}");
}

#[test]
fn a_drafted_copy_is_not_said_to_wait_in_the_locker() {
    let (game, gadget) = (game(), OwnedGadget::new(id("grudge")));
    let player = game.host();
    let step = [
        Event::GadgetGained { player, gadget, source: GadgetSource::Draft },
        Event::CopiesMerged { player, gadget: gadget.id, refund: Money::ZERO },
    ];
    assert!(told(&step[..1], &game)[0].contains("locker"));
    assert_eq!(told(&step, &game)[0], "You drafted another Grudge.");
}

#[test]
fn a_fusion_is_one_line() {
    let (game, legend) = (game(), OwnedGadget::new(id("racket")));
    let player = game.host();
    let step = [
        Event::GadgetGained { player, gadget: legend, source: GadgetSource::Forge },
        Event::Fused { player, from: [id("grudge"), id("lunch-money")], legend },
    ];
    assert_eq!(told(&step, &game), ["The forge fused Grudge and Lunch Money into Protection Racket!"]);
    assert!(rebuilds_are_told(&step) && !rebuilds_are_told(&step[..1]));
}

#[test]
fn only_the_power_that_follows_a_match_at_once_is_training() {
    let game = game();
    let (player, view) = (game.host(), game.host_view());
    let robot = &view.me().robots[0];
    let gain = Event::RobotAltered { player, robot: robot.id, power: Power::whole(2), wear: Wear::ZERO };
    let result = MatchResult { stage: Stage::Final, winner: player, loser: PlayerId(1), rounds: [3, 0] };
    let ended = Event::MatchEnded { result, tolls: Vec::new() };
    let lines = told(&[ended, gain.clone(), Event::ChoiceMade { player }, gain], &game);
    assert_eq!(lines[1], format!("{} gained 2 power for the rounds it won.", robot.name));
    assert!(lines[2].starts_with(&format!("{}: ", robot.name)), "{lines:?}");
}
