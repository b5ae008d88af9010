use std::sync::Arc;

use super::memory::Mark;
use super::{Memory, Pursuit, Ranking, rough};
use crate::domain::career::casting::{CareerOptions, first_season};
use crate::domain::career::duel::Duel;
use crate::domain::career::ring::Corner;
use crate::domain::career::solver::Solver;
use crate::domain::command::{Command, HouseTask};
use crate::domain::decide::decide;
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Tier};
use crate::domain::rng::SeededDice;
use crate::domain::robots::Robot;
use crate::domain::rules::{Rules, StopKind};
use crate::domain::turn::Turn;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::rivals::estimate::Rough;
use crate::rivals::{Approach, RivalDice, Strategy};

/// A turn that has not ended after this many commands never will.
const LONGEST_TURN: usize = 60;

type Test = fn(&Command) -> bool;

struct Played {
    world: World,
    rules: Rules,
    /// The first seat's.
    commands: Vec<Command>,
}

/// Plays a season, of three days unless told, and fails on any command that is refused.
fn season(changes: &str, tier: u32, approach: impl Into<Approach>) -> Played {
    let days = if changes.contains("season.days") { "" } else { "season.days = 3" };
    let rules: Rules = format!("{days}\nrivals.count = 3\n{changes}\n[career.power]").parse().unwrap();
    let options = CareerOptions { only_division: Some(Tier(tier)), ..CareerOptions::default() };
    let cast = first_season(&[], 7.into(), Name::default(), Arc::new(rules), options).unwrap();
    let (rules, approach) = (&cast.rules, approach.into());
    let mut dice = SeededDice::new(&cast.seed);
    let mut rolls = RivalDice::beside(&mut dice);
    let mut step = |world: &mut World, actor, command: &Command| {
        let mut events: Vec<Event> = Vec::new();
        let decided = decide(world, rules, actor, command, &mut dice, &mut events);
        decided.unwrap_or_else(|refusal| panic!("{command:?} under {changes:?}: {refusal}"));
        events.iter().for_each(|event| world.apply(event).unwrap());
    };

    let mut played = Played { world: World::default(), rules: rules.clone(), commands: Vec::new() };
    let world = &mut played.world;
    step(world, None, &Command::House { task: HouseTask::StartSeason { roster: Arc::new(cast.roster) } });
    loop {
        let turn = world.turn(rules);
        let player = match turn.0.clone() {
            Turn::Over => return played,
            Turn::House(task) => {
                step(world, None, &Command::House { task });
                continue;
            }
            Turn::Player(player) => player,
        };
        let is_first_seat = player == PlayerId::PERSON;
        let mut choose =
            if is_first_seat { approach } else { Strategy::Rival.into() }.for_a_turn(Memory::default());
        for given in 0.. {
            assert!(given < LONGEST_TURN, "a turn under {changes:?} does not end");
            let command = choose(&View::new(world, rules, player).unwrap(), &mut rolls);
            step(world, Some(player), &command);
            played.commands.extend(is_first_seat.then(|| command.clone()));
            if world.turn(rules) != turn || matches!(command, Command::SendIn { .. }) {
                break;
            }
        }
    }
}

#[test]
fn everyone_finishes_a_season_under_odd_rules() {
    let odd_rules = [
        "career.slots = 0",
        "career.book.cap = 0\ncareer.hardship = 0",
        "career.garage = 9\ncareer.shop.tuning_price = 0\ncareer.shop.weapon_price = 0",
        "career.power_cap = 1\ncareer.rivals.refit_last = true",
        "career.ring.boosts = 0\ncareer.crew.points = 0\nfight.max_wear = 100",
        "clock.ticks_per_day = 2\ncareer.shop.gadgets = 0\nmarket.pull = 0",
    ];
    for changes in odd_rules {
        let Played { world, .. } = season(changes, 1, Strategy::Expert);
        assert!(world.division.unwrap().champion().is_some(), "{changes}");
    }
}

#[test]
fn the_expert_leaves_out_what_it_is_told_to_and_only_then() {
    let pursuits: [(Pursuit, Test); 6] = [
        (Pursuit::Bets, |command| matches!(command, Command::Fight { tournament: None, .. })),
        (Pursuit::Pit, |command| matches!(command, Command::Challenge { .. })),
        (Pursuit::Workshop, |command| matches!(command, Command::BuildUp { .. })),
        (Pursuit::Sponsor, |command| matches!(command, Command::Sign { .. })),
        (Pursuit::Tournaments, |command| matches!(command, Command::Enter { .. })),
        (Pursuit::Gadgets, |command| matches!(command, Command::FitGadget { .. })),
    ];
    // With its cash and a high cap, a bet is worth a stop.
    let changes = "season.days = 12\nstart.cash = 4000\ncareer.book.cap = 6000\ncareer.ladder.twists = []";
    let with_all = season(changes, 1, Strategy::Expert).commands;
    for (pursuit, is_of_it) in pursuits {
        let without =
            season(changes, 1, Approach { without: Some(pursuit), ..Strategy::Expert.into() }).commands;
        assert_eq!((with_all.iter().any(is_of_it), without.iter().any(is_of_it)), (true, false), "{pursuit}");
    }
}

#[test]
fn stakes_grow_with_the_division() {
    let ranking = Some(Ranking::of(&[StopKind::Bookmaker]));
    let largest_stake = |tier| {
        let stake =
            |command: &Command| if let Command::Fight { bet, .. } = command { *bet } else { Money::ZERO };
        season("season.days = 7", tier, Approach { ranking, ..Strategy::Simple.into() })
            .commands
            .iter()
            .map(stake)
            .max()
            .unwrap()
    };
    // The third division's sums are four times the first's.
    assert!(largest_stake(3).0 > 2 * largest_stake(1).0);
}

#[test]
fn the_rough_solver_is_near_the_exact_one() {
    let mut errors = Vec::new();
    for tier in 1..=3 {
        let Played { world, rules, .. } = season("", tier, Strategy::Simple);
        for (one, other) in
            world.players.iter().flat_map(|one| world.players.iter().map(move |other| (one, other)))
        {
            let benches = [one, other].map(|player| world.bench_of(&rules, player));
            let duel = || Duel::new(&benches, &rules, rules.career.as_ref().unwrap());
            let exactly = Solver::new(duel()).chance(&duel().opening(), Corner::Red).rough();
            errors.push(
                [rough::at_a_glance, rough::by_every_opening].map(|solve| (solve(duel()) - exactly).abs()),
            );
        }
    }
    let [glance, openings] =
        [0, 1].map(|way| errors.iter().map(|error| error[way]).sum::<f64>() / errors.len() as f64);
    assert!(openings < 0.08 && openings < glance && glance < 0.15, "{glance} {openings}");
}

#[test]
fn the_expert_puts_an_amplifier_beside_what_it_amplifies() {
    let changes = "career.ladder.twists = []
        career.ladder.stables = [{ id = 'old-firm', gadgets = ['lens', 'big'] }]
        career.gadgets = [
            { id = 'big', name = 'Big', icon = 'b', family = 'order', rarity = 'legend', works = 'night', effect = 'bonus', size = 9 },
            { id = 'lens', name = 'Lens', icon = 'l', family = 'order', rarity = 'legend', works = 'night', effect = 'amplify', size = 3 },
        ]";
    let played = season(changes, 1, Strategy::Expert);
    let has_both = |robot: &Robot| ["big", "lens"].iter().all(|id| robot.build.has(id.parse().unwrap()));
    assert!(played.world.players[0].team().into_iter().any(has_both));
}

#[test]
fn the_expert_pays_for_fresh_cards_less_often_when_they_are_dear() {
    let [cheap, dear] = [1, 400].map(|price| {
        let played = season(&format!("career.draft.fresh_price = {price}"), 1, Strategy::Expert);
        played.commands.iter().filter(|command| matches!(command, Command::Redraft {})).count()
    });
    assert!(cheap > dear, "{cheap} {dear}");
}

#[test]
fn a_match_is_tried_once_for_all_who_share_a_memory() {
    let memory = Memory::default();
    assert_eq!(memory.recall(Mark::of("one"), || 0.25), 0.25);
    assert_eq!(memory.clone().recall(Mark::of("one"), || unreachable!()), 0.25);
    assert_eq!(memory.recall(Mark::of("another"), || 0.5), 0.5);
}
