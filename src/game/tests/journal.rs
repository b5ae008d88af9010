//! The journal and what is read from it: folding, verifying, seeking, the ledger, branches and ghosts.

use crate::domain::command::{Command, Funds};
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Units};
use crate::domain::view::View;
use crate::game::Game;
use crate::game::engine::{Engine, Taken};
use crate::game::labels::Unranked;
use crate::game::ledger::Ledger;
use crate::game::replay::{Replay, WorthHistory};
use crate::game::verify::{Difference, Fault, verify};
use crate::rivals::Strategy;

fn new_game(seed: u64, days: u32, rivals: u32) -> Game {
    let mut rules = Rules::default();
    (rules.season.days, rules.rivals.count) = (days, rivals);
    Game::new(seed.into(), "Ada".parse().unwrap(), rules)
}

fn played_out(mut game: Game, strategy: Strategy) -> Game {
    while !game.is_over() {
        game.play_turn(strategy).unwrap();
    }
    game
}

fn strategy_for(seed: u64) -> Strategy {
    if seed.is_multiple_of(2) { Strategy::AllRounder } else { Strategy::Random }
}

#[test]
fn at_every_step_of_a_hundred_seasons_the_fold_is_the_live_world() {
    for seed in 0..100 {
        let game =
            played_out(Game::new(seed.into(), "Ada".parse().unwrap(), Rules::default()), strategy_for(seed));
        let mut folded = game.origin().clone();
        // The live world is decided anew from the commands; the fold sees only events that went through JSON.
        let mut live = Engine::resume(game.seed(), folded.rules.clone(), folded.world.clone());
        for step in game.journal() {
            live.step(step.at, step.actor, &step.command, &mut |_: Taken| {}).unwrap();
            folded.fold(&serde_json::from_str(&serde_json::to_string(step).unwrap()).unwrap()).unwrap();
            assert!(folded.world == *live.world(), "seed {seed}, step {}", folded.steps);
        }
        assert!(folded.world == *game.world(), "seed {seed}");
        assert_eq!(verify(&game), Ok(()), "seed {seed}");
    }
}

#[test]
fn changing_any_one_payout_fails_verification_at_that_step() {
    let mut game = played_out(new_game(3, 2, 3), Strategy::AllRounder);
    let mut changed = 0;
    for index in 0..game.journal.len() {
        for place in 0..game.journal[index].events.len() {
            let honest = game.journal[index].events[place].clone();
            match &mut game.journal[index].events[place] {
                Event::Fought(fight) => fight.payout += Money::CENT,
                Event::Traded(trade) => trade.total += Money::CENT,
                Event::PrizePaid { cash: paid, .. }
                | Event::BoutFought { purse: paid, .. }
                | Event::RobotSold { price: paid, .. } => *paid += Money::CENT,
                _ => continue,
            }
            let found = verify(&game);
            assert!(
                matches!(found, Err(Difference::Step { index: at, fault: Fault::Events(_) }) if at == index)
            );
            game.journal[index].events[place] = honest;
            changed += 1;
        }
    }
    assert!(changed > 30, "only {changed} payouts");
}

#[test]
fn verification_checks_turns_moments_and_labels() {
    let mut honest = new_game(1, 1, 2);
    honest.referee(&Command::GiveCash { amount: Money::whole(5) }).unwrap();
    honest.play(&Command::WAIT_A_TICK).unwrap();
    let rivals = honest.journal.iter().position(|step| step.actor == Some(PlayerId(1))).unwrap();
    let after = |change: &dyn Fn(&mut Game)| {
        let mut game = honest.clone();
        change(&mut game);
        verify(&game)
    };
    let at_rivals_step = |fault| Err(Difference::Step { index: rivals, fault });

    let its_turn = Fault::OutOfTurn(crate::domain::turn::Turn::Player(PlayerId(1)));
    assert_eq!(after(&|game| game.journal[rivals].actor = Some(PlayerId::PERSON)), at_rivals_step(its_turn));
    assert_eq!(
        after(&|game| game.journal[rivals].at = Seconds(1)),
        at_rivals_step(Fault::Moment(Seconds::ZERO))
    );
    assert_eq!(
        after(&|game| game.journal[rivals].command = Command::GiveCash { amount: Money::CENT }),
        at_rivals_step(Fault::Refused(Refusal::RefereeOnly))
    );
    assert!(matches!(after(&|game| drop(game.journal.pop())), Err(Difference::World(_))));
    assert_eq!(after(&|game| game.journal.clear()), Err(Difference::NoStart));
    assert_eq!(
        after(&|game| game.labels.unranked.clear()),
        Err(Difference::MissingLabel(Unranked::Refereed))
    );
}

#[test]
fn a_seek_from_anywhere_shows_what_the_fold_does() {
    let game = played_out(new_game(2, 3, 7), Strategy::AllRounder);
    let mut state = game.origin().clone();
    let shown = |view: View| (view.me().clone(), view.tick(), view.standings(), view.yard().to_vec());
    let folded: Vec<_> = (game.journal().iter())
        .map(|step| {
            state.fold(step).unwrap();
            shown(state.view(PlayerId::PERSON).unwrap())
        })
        .collect();
    let (count, mut replay) = (folded.len(), Replay::new(game).unwrap());
    for position in (1..=count).chain((1..=count).rev()).chain((0..count).map(|turn| turn * 389 % count + 1))
    {
        replay.seek(position);
        assert!(shown(replay.view()) == folded[position - 1]);
    }
    replay.seek(0);
    assert_eq!(replay.position(), 1);
    replay.seek(usize::MAX);
    assert_eq!(replay.position(), count);
}

#[test]
fn a_replay_finds_days_fights_and_swings() {
    let mut replay = Replay::new(played_out(new_game(4, 3, 3), Strategy::AllRounder)).unwrap();
    replay.seek(replay.start_of(Day(2)));
    assert_eq!((replay.view().day(), replay.view().tick().0), (Day(2), 24));

    let is_my_fight = |step: &crate::game::Step| {
        step.is_by(PlayerId::PERSON) && matches!(step.command, Command::Fight { .. })
    };
    let (fights, next) = (replay.view().me().draws.fights, replay.find_next(is_my_fight).unwrap());
    replay.seek(next);
    assert_eq!(replay.view().me().draws.fights, fights + 1);
    replay.seek(next + 1);
    assert_eq!(replay.find_previous(is_my_fight), Some(next));

    let swings = replay.swings().to_vec();
    assert!(swings.is_sorted_by(|a, b| a.1.abs() >= b.1.abs()));
    replay.seek(swings[0].0 - 1);
    let before = replay.view().net_worth();
    replay.seek(swings[0].0);
    assert_eq!(replay.view().net_worth() - before, swings[0].1);
    assert_eq!(replay.samples().len(), 3 * 24 + 1, "one for each tick, and one for the start");
}

#[test]
fn the_ledgers_parts_add_up_to_the_cent_at_every_step() {
    for seed in 0..12 {
        let mut replay = Replay::new(played_out(new_game(seed, 7, 7), strategy_for(seed))).unwrap();
        for position in 1..=replay.steps().len() {
            replay.seek(position);
            let (view, ledger) = (replay.view(), replay.ledger());
            assert_eq!(
                ledger.gain(),
                view.net_worth() - view.me().opening_worth,
                "seed {seed}, step {position}"
            );
            assert_eq!(ledger.other, Money::ZERO, "seed {seed}, step {position}");
        }
    }
}

#[test]
fn each_gain_is_booked_under_its_cause() {
    let mut game = new_game(1, 7, 0);
    let ledger = |game: &Game| {
        let mut history = WorthHistory::new(game.origin(), game.host());
        game.journal().iter().for_each(|step| history.fold(step).unwrap());
        history.accounts.ledger
    };
    // One Bayview at $180 costs a little over $180, so its 2% fee rounds up to $3.61.
    game.play(&Command::BuyCoin { coin: "BAY".parse().unwrap(), units: Some(Units::whole(1)), amount: None })
        .unwrap();
    game.referee(&Command::GiveCash { amount: Money::whole(7) }).unwrap();
    let traded = ledger(&game);
    assert_eq!(
        traded,
        Ledger { fees: Money(-361), other: Money::whole(7), market: traded.market, ..Ledger::default() }
    );

    let (cash, robots) = (game.cash(), game.current_view().me().robots_value(game.rules()));
    let (opponent, bet) = (game.current_view().yard()[0].id, Money::whole(100));
    game.play(&Command::Fight { robot: RobotId(1), opponent, bet, tournament: None, funds: Funds::Cash })
        .unwrap();
    let worn = game.current_view().me().robots_value(game.rules()) - robots;
    let fought = Ledger { fights: game.cash() - cash, wear: worn, ..traded };
    assert_eq!(ledger(&game), fought);

    let robot = RobotId(2);
    game.play(&Command::AskOffer { robot }).unwrap();
    let (offered, worth) = (ledger(&game), game.current_view().net_worth());
    game.play(&Command::AcceptOffer { robot }).unwrap();
    let dealing = game.current_view().net_worth() - worth;
    assert_ne!(dealing, Money::ZERO);
    assert_eq!(ledger(&game), Ledger { dealing, ..offered });
}

fn prices_by_tick(game: &Game) -> Vec<&Event> {
    let events = game.journal().iter().flat_map(|step| &step.events);
    events.filter(|event| matches!(event, Event::Ticked { .. })).collect()
}

#[test]
fn a_branch_keeps_the_past_and_draws_a_new_future() {
    // Without rivals or trades, only the draws move the prices.
    let original = played_out(new_game(5, 2, 0), Strategy::Idle);
    let mut replay = Replay::new(original.clone()).unwrap();
    replay.seek(replay.start_of(Day(2)));
    let branches = ["one", "other"]
        .map(|seed| played_out(replay.branch(seed.parse().unwrap()).unwrap(), Strategy::Idle));
    let [was, one, other] = [&original, &branches[0], &branches[1]].map(prices_by_tick);
    assert_eq!(was[..24], one[..24]);
    assert!((24..48).all(|tick| was[tick] != one[tick] && one[tick] != other[tick]));
    assert!(branches[0].labels.unranked.contains(&Unranked::Branched));
}

#[test]
fn a_branch_from_any_step_but_the_last_plays_on_and_verifies() {
    let mut replay = Replay::new(played_out(new_game(6, 1, 2), Strategy::AllRounder)).unwrap();
    let last = replay.steps().len();
    for position in 1..last {
        replay.seek(position);
        let branch = played_out(replay.branch(9.into()).unwrap(), Strategy::Idle);
        assert_eq!(branch.journal()[..position], replay.steps()[..position]);
        assert_eq!(verify(&branch), Ok(()), "from step {position}");
    }
    replay.seek(last);
    assert_eq!(replay.branch(9.into()).unwrap_err(), Refusal::SeasonOver);
}

#[test]
fn a_ghost_is_the_friends_worth_line_on_the_same_seed_and_rules() {
    let friend = played_out(new_game(8, 2, 3), Strategy::AllRounder);
    let race = Replay::new(friend.clone()).unwrap().race("Bo".parse().unwrap());
    let ghost = race.labels.ghost.clone().unwrap();
    assert_eq!((ghost.name.as_str(), ghost.worths.len()), ("Ada", 2 * 24 + 1));
    assert_eq!((ghost.worths[0], ghost.worths[48]), (race.net_worth(), friend.net_worth()));
    assert!(race.labels.unranked.contains(&Unranked::ChosenSeed));
    assert_eq!(played_out(race, Strategy::AllRounder).net_worth(), friend.net_worth(), "the same play ties");
}

#[test]
fn a_game_that_panicked_mid_step_is_never_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let mut game = new_game(1, 7, 2);
    let mut autosave = crate::store::Autosave::create(&path, &game).unwrap();
    game.play(&Command::WAIT_A_TICK).unwrap();
    autosave.request(&game);
    let sound = game.clone();

    let half_a_step = |engine: &mut Engine, _: &mut Vec<_>| {
        engine.play_as(PlayerId::PERSON, &Command::WAIT_A_TICK, &mut |_: Taken| panic!("mid-step"))
    };
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| game.record(half_a_step))).is_err());
    game.labels.unranked.insert(Unranked::Program);
    autosave.request(&game);
    drop(autosave);
    assert!(crate::store::load(&path).unwrap().world() == sound.world());
    assert_eq!(game.play(&Command::WAIT_A_TICK), Err(Refusal::Unsound));
}
