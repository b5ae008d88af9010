//! Games under the rules of release 2 come to the town, from wherever they were left.

use std::sync::Arc;

use crate::domain::career::casting::CareerOptions;
use crate::domain::career::division::Stage;
use crate::domain::career::exhibition::Side;
use crate::domain::command::{Command, Funds, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::{Level, PlayerId, TownRow};
use crate::domain::refusal::Refusal;
use crate::domain::rules::releases::CAREER_2;
use crate::domain::rules::{Effect, Rules, StopKind};
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::units::{Money, Power, Rate};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking::shown_by_journal;
use crate::game::replay::Replay;
use crate::game::tests::ladder::finish_season;
use crate::game::verify::{Difference, Fault, verify};

fn career(rules: Rules) -> Game {
    Game::career(5.into(), "Ada".parse().unwrap(), rules, CareerOptions::default()).unwrap()
}

/// Two days between two stables, so that both play the final and go up.
fn short_rules() -> Rules {
    let mut rules = CAREER_2.rules().clone();
    (rules.season.days, rules.rivals.count) = (2, 1);
    rules
}

fn move_on_until(game: &mut Game, has_come: impl Fn(&Game) -> bool) {
    while !has_come(game) {
        game.play(&game.current_view().move_on()).unwrap();
    }
}

fn moved(game: &Game) -> Game {
    let mut game = game.clone();
    assert_eq!(game.move_to_town(), Ok(true));
    game
}

fn on_day(day: u32, rules: Rules) -> Game {
    let mut game = career(rules);
    move_on_until(&mut game, |game| {
        (game.world().day, game.world().decision()) == (Day(day), Decision::Action)
    });
    game
}

#[test]
fn a_career_moves_from_each_of_its_turns_with_all_that_it_has_and_plays_on() {
    let (mut old, mut met) = (career(short_rules()), Vec::new());
    while old.season().0 == 1 {
        let mut game = moved(&old);
        let (before, after) = (old.host_view(), game.host_view());
        let stable = |game: &Game| {
            let me = game.host_view().me();
            // The crew mends as the map opens.
            let events = game.steps_from(old.steps_played()).iter().flat_map(|step| &step.events);
            let cost = |event: &Event| match *event {
                Event::Repaired { player, cost, .. } if player == me.id => cost,
                _ => Money::ZERO,
            };
            let paid: Money = events.map(cost).sum();
            let robots = me.robots.iter().map(|robot| (robot.name.clone(), robot.power, robot.build.clone()));
            (Vec::from_iter(robots), me.stable.locker.clone(), me.stable.draft.clone(), me.cash + paid)
        };
        assert_eq!((stable(&game), after.decision()), (stable(&old), before.decision()));
        assert_eq!(after.division().unwrap().results, before.division().unwrap().results);
        assert_eq!(after.winter().is_some(), after.is_over());
        assert!(game.has_steps_of(&old) && game.rules().town().is_some());
        met.push((after.decision(), after.division().unwrap().stage));

        finish_season(&mut game);
        assert_eq!((verify(&game), game.world().check(game.rules())), (Ok(()), Ok(())), "{met:?}");
        assert!(Replay::new(game.clone()).is_ok() && game.move_to_town() == Ok(false));
        let finished = game.clone();
        game.play(&Command::Ready {}).unwrap();
        assert!(game.follows(&finished) && game.rules().clock == Rules::career().clock);
        old.play(&old.current_view().move_on()).unwrap();
    }
    for decision in [Decision::Refit, Decision::Action, Decision::Match, Decision::Draft] {
        assert!(met.contains(&(decision, Stage::Night(Day(2)))), "{decision:?}");
    }
    for decision in [Decision::Refit, Decision::Match, Decision::NextSeason] {
        assert!(met.contains(&(decision, Stage::Final)), "{decision:?}");
    }
}

#[test]
fn what_is_left_of_a_days_ten_actions_becomes_what_is_left_of_its_three_rows() {
    let mut old = on_day(1, short_rules());
    for row in [1, 1, 1, 2, 2, 2, 3, 3, 3, 3] {
        let game = moved(&old);
        assert_eq!(game.world().open_town().unwrap().row, TownRow(row));
        assert_eq!(game.current_view().actions_left(), 4 - row);
        assert!(game.current_view().options().iter().any(|option| matches!(option, Command::Visit { .. })));
        old.play(&Command::WAIT_A_TICK).unwrap();
    }
}

#[test]
fn the_night_shop_shuts_a_standing_offer_lapses_and_a_robot_above_the_days_cap_stays_so() {
    let mut old = career(short_rules());
    let shop = |game: &Game| game.world().division.as_ref().unwrap().shop.len();
    assert_eq!((shop(&old), shop(&moved(&old))), (3, 0));

    old.play(&Command::Ready {}).unwrap();
    let robot = old.host_view().me().robots[0].id;
    old.referee(&Command::GiveCash { amount: Money::whole(9000) }).unwrap();
    old.play(&Command::BuildUp { robot, points: Power::whole(30) }).unwrap();
    old.play(&Command::AskOffer { robot }).unwrap();
    let game = moved(&old);
    let view = game.host_view();
    assert!(old.host_view().me().offer_for(robot).is_some() && view.me().offer_for(robot).is_none());
    assert_eq!(view.me().robots[0].power, Power::whole(60));
}

#[test]
fn a_tournament_that_is_open_keeps_its_settings_takes_more_attempts_and_pays() {
    let mut old = on_day(2, short_rules());
    let tournament = "open".parse().unwrap();
    let attempt = |game: &mut Game, made: usize| {
        let view = game.host_view();
        let edition = view.edition(tournament).unwrap();
        let (robot, opponent) = (view.me().robots[made % 3].id, edition.card[made % 2].id);
        let (bet, tournament) = (Money::whole(10), Some(tournament));
        game.play(&Command::Fight { robot, opponent, bet, tournament, funds: Funds::Cash }).unwrap();
    };
    old.play(&Command::Enter { tournament }).unwrap();
    attempt(&mut old, 0);

    let mut game = moved(&old);
    game.play(&Command::Wait { ticks: 2 }).unwrap();
    let town = game.world().open_town().unwrap();
    let stop = town.stops_in(town.row).find(|stop| stop.kind == StopKind::Tournament).unwrap().id;
    game.play(&Command::Visit { stop }).unwrap();
    (1..4).for_each(|made| attempt(&mut game, made));
    game.play(&Command::Leave {}).unwrap();

    let mut events = game.steps_from(old.steps_played()).iter().flat_map(|step| &step.events);
    let first_prize = events.find_map(|event| match *event {
        Event::PrizePaid { prize, .. } => Some(prize),
        _ => None,
    });
    assert_eq!((first_prize, verify(&game)), (Some(Money::whole(1500)), Ok(())));
}

#[test]
fn an_unmodded_career_gets_exactly_todays_rules_and_stays_ranked() {
    for level in [1, 4].map(Level) {
        let options = CareerOptions { level: Some(level), ..CareerOptions::default() };
        let old = Game::career(5.into(), "Ada".parse().unwrap(), CAREER_2.rules().clone(), options).unwrap();
        let game = moved(&old);
        assert!(**game.career_rules() == Rules::career());
        assert_eq!((shown_by_journal(&game).count(), verify(&game)), (0, Ok(())));

        let progress = game.world().progress().unwrap();
        let today = Rules::career().for_season(level, progress.tier, progress.twist).unwrap();
        assert!(game.rules().career == today.career && game.rules().tournaments == today.tournaments);
        assert!(game.rules().clock == old.rules().clock && game.rules().market == old.rules().market);
    }
}

#[test]
fn a_mod_keeps_the_gadgets_that_it_added_changed_and_removed_and_gets_todays_others() {
    let mut rules = short_rules();
    let gadgets = &mut rules.career.as_mut().unwrap().gadgets;
    let mut own = gadgets.remove(0);
    let removed = std::mem::replace(&mut own.id, "home-made".parse().unwrap());
    let changed = gadgets.iter_mut().find(|gadget| gadget.id.as_str() == "hot-hand").unwrap();
    changed.name = "Warm Hand".parse().unwrap();
    let changed = changed.clone();
    gadgets.push(own.clone());

    let game = moved(&career(rules));
    let today = Rules::career().career.unwrap();
    let bounty = today.gadgets.iter().find(|gadget| gadget.has(Effect::Bounty)).unwrap();
    for rules in [game.career_rules(), game.rules()] {
        let career = rules.career.as_ref().unwrap();
        assert_eq!(
            [own.id, changed.id, removed].map(|id| career.gadget(id)),
            [Some(&own), Some(&changed), None]
        );
        assert_eq!((career.gadget(bounty.id), &career.shop), (Some(bounty), &today.shop));
        assert_eq!((rules.season.days, rules.rivals.count), (2, 1));
        let kept = today.recipes.iter().filter(|recipe| !recipe.from.contains(&removed));
        assert!(career.recipes.iter().eq(kept) && career.recipes != today.recipes);
    }
    assert!(game.labels.unranked.contains(&Unranked::Modded) && verify(&game).is_ok());
}

#[test]
fn twins_stay_two_and_only_a_copy_that_comes_after_the_move_merges() {
    let (mut old, gadget) = (career(short_rules()), "perpetual-motion".parse().unwrap());
    for robot in [0, 1].map(|place| old.host_view().me().robots[place].id) {
        old.referee(&Command::GiveGadget { gadget }).unwrap();
        old.play(&Command::FitGadget { robot, gadget, from: None, replacing: None }).unwrap();
    }
    let tuning = |game: &Game| {
        let copies = game.host_view().me().owned_gadgets().filter(|owned| owned.id == gadget);
        Vec::from_iter(copies.map(|owned| owned.is_tuned))
    };
    let mut game = moved(&old);
    assert_eq!(tuning(&game), [false, false]);
    game.referee(&Command::GiveGadget { gadget }).unwrap();
    assert_eq!(tuning(&game), [true, false]);
    finish_season(&mut game);
    assert_eq!((verify(&game), game.play(&Command::Ready {})), (Ok(()), Ok(())));
}

#[test]
fn a_mod_that_does_not_go_with_todays_numbers_keeps_its_own_and_gains_only_the_town() {
    // Today's price at the cap is below this price of a first point.
    let mut rules = short_rules();
    rules.career.as_mut().unwrap().power.price = Money::whole(250);
    let mut game = moved(&career(rules.clone()));
    rules.career.as_mut().unwrap().town = Rules::career().town().cloned();
    assert!(**game.career_rules() == rules);
    finish_season(&mut game);
    assert_eq!((verify(&game), game.play(&Command::Ready {})), (Ok(()), Ok(())));
}

#[test]
fn a_move_to_edited_rules_is_not_ranked() {
    let old = career(CAREER_2.rules().clone());
    let honest = moved(&old);
    for edited in 0..2 {
        let mut both = [honest.career_rules(), honest.rules()].map(|rules| Rules::clone(rules));
        both[edited].career.as_mut().unwrap().rivals.power = Rate::percent(5);
        let ([career, rules], mut forged) = (both.map(Arc::new), old.clone());
        forged.do_task(HouseTask::MoveToTown { career, rules }).unwrap();
        assert_eq!(verify(&forged), Err(Difference::MissingLabel(Unranked::Modded)));
    }
}

#[test]
fn a_move_is_taken_once_while_somebody_is_awaited_and_keeps_the_clock() {
    let old = on_day(1, short_rules());
    let mut game = moved(&old);
    let (career, rules) = (Arc::clone(game.career_rules()), Arc::clone(game.rules()));
    let to = |rules| HouseTask::MoveToTown { career: Arc::clone(&career), rules };
    assert_eq!(game.do_task(to(rules)), Err(Refusal::FixedRule { key: "career.town" }));
    assert_eq!(
        old.clone().do_task(to(Arc::clone(old.rules()))),
        Err(Refusal::FixedRule { key: "career.town" })
    );
    assert!(matches!(old.clone().do_task(to(Arc::clone(&career))), Err(Refusal::FixedRule { .. })));

    let step = game.journal[old.steps_played()].clone();
    game.journal.insert(1, step);
    assert!(matches!(verify(&game), Err(Difference::Step { index: 1, fault: Fault::OutOfTurn(_) })));
}

#[test]
fn a_lone_season_moves_but_not_once_it_is_over_and_an_exhibition_never() {
    let mut old = Game::new(5.into(), "Ada".parse().unwrap(), short_rules());
    let mut game = moved(&old);
    finish_season(&mut game);
    assert!(game.is_over() && game.world().town().is_some() && verify(&game).is_ok());
    finish_season(&mut old);
    assert_eq!(old.move_to_town(), Ok(false));

    let built_in = moved(&Game::new(5.into(), "Ada".parse().unwrap(), CAREER_2.rules().clone()));
    assert_eq!(shown_by_journal(&built_in).count(), 0);

    let sides = ["Ada", "Bo"].map(|name| Side::new(name.parse().unwrap(), None, false));
    assert_eq!(Game::exhibition(5.into(), sides, CAREER_2.rules()).unwrap().move_to_town(), Ok(false));
}

#[test]
fn a_branch_from_any_step_of_an_old_season_is_played_in_town() {
    let mut old = career(short_rules());
    finish_season(&mut old);
    let mut replay = Replay::new(old).unwrap();
    for position in (1..replay.steps().len()).step_by(5) {
        replay.seek(position);
        let mut branch = replay.branch(9.into()).unwrap();
        assert!(branch.rules().town().is_some(), "{position}");
        finish_season(&mut branch);
        assert_eq!((verify(&branch), branch.play(&Command::Ready {})), (Ok(()), Ok(())), "{position}");
    }
}

#[test]
fn a_program_in_a_rivals_seat_moves_too() {
    let mut old = career(short_rules()).against_a_program(Default::default()).unwrap();
    move_on_until(&mut old, |game| game.world().tick.0 == 4 && game.current_view().me().id == PlayerId(1));
    let mut game = moved(&old);
    move_on_until(&mut game, |game| game.world().is_over() && game.current_view().me().id == PlayerId(0));
    assert_eq!((verify(&game), game.play(&Command::Ready {})), (Ok(()), Ok(())));
    assert_eq!((game.season().0, game.program_seat()), (2, Some(PlayerId(1))));
}

#[test]
fn a_season_that_has_moved_adopts_rules_and_keeps_its_clock() {
    let mut game = moved(&career(CAREER_2.rules().clone()));
    let (clock, steps) = (game.rules().clock.clone(), game.steps_played());
    game.adopt_rules(Rules::career()).unwrap();
    assert_eq!(game.steps_played(), steps);

    game.adopt_rules("career.weapon = 5".parse().unwrap()).unwrap();
    assert_eq!((game.current_view().career().unwrap().weapon, &game.rules().clock), (Rate::whole(5), &clock));
    assert_eq!(verify(&game), Ok(()));
}
