//! What the benchmarks need of the crate's insides. No part of its API.

use std::path::Path;

use strum::VariantArray;

use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::duel::Duel;
use crate::domain::career::finds::draw_gadgets;
use crate::domain::career::record::Record;
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::career::solver::Solver;
use crate::domain::command::Command;
use crate::domain::ids::{Level, Maker, PlayerId, RobotId, Seed, Tier};
use crate::domain::rng::SeededDice;
use crate::domain::robots::Robot;
use crate::domain::rules::{Counter, Effect, Gadget, MOST_BOOSTS, MOST_SLOTS, Rules, TEAM};
use crate::domain::units::{Power, Rate, Wear};
use crate::game::Game;
use crate::game::replay::Replay;
use crate::rivals::Strategy;
use crate::store::Autosave;

/// A game of so many days, played by the all-rounder until `stop_at` opens or the season ends.
pub fn season(seed: Seed, days: u32, stop_at: Option<u32>) -> Game {
    let mut rules = Rules::default();
    rules.season.days = days;
    let mut game = Game::new(seed, "Ada".parse().expect("it is a name"), rules);
    while !game.is_over() && stop_at.is_none_or(|day| game.current_view().day().0 < day) {
        game.play_turn(Strategy::AllRounder).expect("a strategy's turn is never refused");
    }
    game
}

/// The number of a game's steps, and a call that seeks its replay to one of them.
pub fn seeker(game: Game) -> (usize, impl FnMut(usize)) {
    let mut replay = Replay::new(game).expect("a played game folds");
    (replay.steps().len(), move |position| replay.seek(position))
}

/// A call that asks for a game to be autosaved, as the screen does after each command.
pub fn autosaver(path: &Path, game: &Game) -> impl FnMut(&Game) + use<> {
    let mut autosave = Autosave::create(path, game).expect("the path is free");
    move |game| autosave.request(game)
}

/// A call that solves a match afresh: three robots a side, each with four gadgets for the night drawn by the seed.
///
/// `is_the_longest` gives each side the most boosts and one robot that wins them back, and each robot a gadget that
/// counts those spent. The solver then has the most tanks to tell apart.
pub fn match_solver(seed: Seed, is_the_longest: bool) -> impl Fn() -> Rate {
    let rules = Rules::career();
    let mut career = rules.career.clone().expect("the rules are a Career's");
    if is_the_longest {
        career.ring.boosts = MOST_BOOSTS.into();
    }
    let counts_spent = |gadget: &Gadget| is_the_longest && gadget.counts(Counter::BoostsSpent);
    let recharges = |gadget: &Gadget| is_the_longest && gadget.has(Effect::Recharge);
    let is_drawn = |gadget: &Gadget| gadget.works.by_night() && !counts_spent(gadget) && !recharges(gadget);
    let mut dice = SeededDice::new(&seed);
    let mut robot = |place: usize| {
        let mut gadgets = draw_gadgets(&career, 1, counts_spent, &mut dice);
        gadgets.extend(draw_gadgets(&career, usize::from(place == 0), recharges, &mut dice));
        gadgets.extend(draw_gadgets(&career, MOST_SLOTS - gadgets.len(), is_drawn, &mut dice));
        let step = place as i64;
        let mut robot = Robot::new(
            RobotId(place as u32),
            Maker::default(),
            Power::whole(40 + 9 * step),
            Wear::whole(20 * step),
        );
        let gadgets = gadgets.into_iter().map(OwnedGadget::new).collect();
        robot.build = Build { weapon: Some(Weapon::VARIANTS[place]), gadgets };
        robot
    };
    let benches = [0, 1].map(|seat| Bench {
        player: PlayerId(seat),
        robots: (0..TEAM).map(&mut robot).collect(),
        record: Record::default(),
    });
    move || {
        let mut solver = Solver::new(Duel::new(&benches, &rules, &career));
        let opening = solver.duel().opening();
        solver.chance(&opening, Corner::Red)
    }
}

/// A Career of the built-in rules on the last day of this season. The seed is the first on which `simple` gets there.
pub fn career_late_in(season: u32) -> Game {
    let play = |seed: u64| {
        let name = "Ada".parse().expect("it is a name");
        let mut game = Game::career(seed.into(), name, Rules::career(), Default::default()).ok()?;
        while game.season().0 < season || Some(game.current_view().day()) < game.rules().last_day() {
            if game.world().is_between_seasons() {
                game.play(&Command::Ready {}).ok()?;
            }
            game.play_turn(Strategy::Simple).ok().filter(|_| !game.is_over())?;
        }
        Some(game)
    };
    (1..).find_map(play).expect("some Career lasts")
}

/// One season in this division and at this level, played by `simple` until its third day opens.
pub fn career_on_its_third_day(tier: u32, level: u32) -> Game {
    let options = CareerOptions {
        level: Some(Level(level)),
        only_division: Some(Tier(tier)),
        ..CareerOptions::default()
    };
    let name = "Ada".parse().expect("it is a name");
    let mut game = Game::career(7.into(), name, Rules::career(), options).expect("the rules have them");
    while game.current_view().day().0 < 3 {
        game.play_turn(Strategy::Simple).expect("a strategy's turn is never refused");
    }
    game
}
