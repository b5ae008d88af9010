use std::collections::BTreeSet;
use std::sync::Arc;

use strum::VariantArray;

use super::estimate::{Rough, exp, ln};
use super::{RivalDice, Strategy};
use crate::domain::command::{Command, HouseTask};
use crate::domain::decide::Terms;
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::rng::{Dice, SeededDice};
use crate::domain::rules::{Rules, Style};
use crate::domain::seats::Seat;
use crate::domain::time::{Day, Seconds};
use crate::domain::turn::Turn;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::game::engine::{Engine, Observer, Taken};
use crate::game::journal::{Step, recorder};

fn start(seed: &Seed, rules: &Arc<Rules>, observer: &mut impl Observer) -> Engine {
    let seats = vec![Seat::person(PlayerId::PERSON, Name::default())];
    Engine::start(seed, Arc::clone(rules), HouseTask::start(seats), None, observer).unwrap()
}

fn rules(layer: &str) -> Arc<Rules> {
    Arc::new(Rules::layered([layer.parse().unwrap()]).unwrap())
}

/// Plays up to `days`, showing `watch` the world before each turn. Any refused command fails the test.
fn play(
    seed: u64,
    rules: &Arc<Rules>,
    strategy: Strategy,
    days: u32,
    mut watch: impl FnMut(&World, PlayerId),
) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut record = recorder(&mut steps);
    let mut engine = start(&seed.into(), rules, &mut record);
    while engine.world().day <= Day(days) {
        match engine.world().turn(rules) {
            (Turn::Over, _) => break,
            (Turn::House(task), at) => engine.step(at, None, &Command::House { task }, &mut record).unwrap(),
            (Turn::Player(player), at) => {
                watch(engine.world(), player);
                let strategy = if player == PlayerId::PERSON { strategy } else { Strategy::Rival };
                let legal = |view: &View, rolls: &mut dyn Dice| {
                    let command = strategy.choose(view, rolls);
                    assert_eq!(view.quote(&command).err(), None, "{strategy}, seed {seed}: {command:?}");
                    command
                };
                engine.take_turn(player, at, legal, &mut record).unwrap();
            }
        }
    }
    drop(record);
    steps
}

fn season(seed: u64, strategy: Strategy) -> Vec<Step> {
    play(seed, &rules(""), strategy, 7, |_, _| {})
}

/// The rivals' steps in some seasons beside an idle person.
fn rivals_steps(seasons: u64) -> impl Iterator<Item = Step> {
    let steps = (0..seasons).flat_map(|seed| season(seed, Strategy::Idle));
    steps.filter(|step| step.actor.is_some() && !step.is_by(PlayerId::PERSON))
}

fn seat_of(style: Style) -> PlayerId {
    PlayerId(1 + Rules::default().rivals.cast.iter().position(|part| part.style == style).unwrap() as u32)
}

fn choice(world: &World, rules: &Rules, player: PlayerId) -> Command {
    let mut rolls = RivalDice::beside(&mut SeededDice::new(&Seed::from(1)));
    Strategy::Rival.choose(&View::new(world, rules, player).unwrap(), &mut rolls)
}

#[test]
fn every_strategy_plays_a_legal_season_of_under_3000_steps() {
    for (seed, &strategy) in (0..).zip(Strategy::VARIANTS) {
        let steps = season(seed, strategy);
        assert!(matches!(steps.last().unwrap().events.last(), Some(Event::SeasonEnded { .. })));
        assert!(steps.len() < 3000, "{strategy} took {} steps", steps.len());
    }
}

#[test]
fn rivals_give_only_legal_commands_under_other_rules() {
    let layers = [
        "rivals.count = 0",
        "rivals.count = 200\nseason.days = 2",
        "rivals.difficulty = 'easy'",
        "rivals.difficulty = 'hard'",
        "rivals.difficulty = 'expert'",
        "season.days = 0",
        "season.days = 1",
        "start.cash = 0",
        "start.cash = 40",
        "start.cash = 1000000000",
        "start.robots = []",
        "start.robots = [0, 0]",
        "coins = []\ntournaments = []\nupgrades = []",
        "robots.price_per_point = 0",
        "fight = { seconds = 0, max_wear = 100, min_bet = 900 }",
        "yard = { seconds = 0, penalty = 0, buy_back = true }\nsale.seconds = 0",
        "yard.acceptance = 0\nworkshop.repair_per_point = 0",
        "workshop = { repair_seconds = 5000, upgrade_seconds = 5000 }\nsale.seconds = 5000",
        "market = { pull = 0, fee = 0, volatility = 5, wallet = 'device', theft_chance = 0.5 }",
        "market.order = { min = 900, max = 1000 }",
        "clock = { tick_seconds = 7, ticks_per_day = 13 }",
        "tournament_defaults = { min_condition = 100, guards = { per_opponent = 1, daily_cap = 300 } }",
    ];
    for (seed, layer) in (0..).zip(layers) {
        for strategy in [Strategy::ClosingBet, Strategy::LowBall, Strategy::ExpertBet] {
            let rules = rules(layer);
            let steps = play(seed, &rules, strategy, 9, |_, _| {});
            let days = rules.last_day().unwrap_or(Day(9));
            assert!(steps.last().unwrap().at >= rules.clock.end_of(days), "{layer}");
        }
    }
}

#[test]
fn rivals_use_every_part_of_the_game() {
    let mut seen = BTreeSet::new();
    for step in rivals_steps(6) {
        seen.insert(<&str>::from(&step.command));
        seen.extend(step.events.iter().map(<&str>::from));
        if let Command::Fight { funds, .. } = step.command {
            seen.insert(funds.into());
        }
    }
    let expected = "enter attempted bout_fought bonus ticket repair upgrade buy_part robot_bought robot_sold \
                    buy_coin sell_coin buy_tip";
    let missing: Vec<_> =
        expected.split_whitespace().filter(|player_move| !seen.contains(player_move)).collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn each_style_does_the_most_of_its_own_thing() {
    let steps: Vec<_> = rivals_steps(8).collect();
    let keenest = |does: fn(&Command) -> bool| {
        let count =
            |seat| steps.iter().filter(|step| step.actor == Some(seat) && does(&step.command)).count();
        let seat = (1..=7).map(PlayerId).max_by_key(|&seat| count(seat)).unwrap();
        Rules::default().rivals.cast[seat.index() - 1].style
    };
    assert_eq!(keenest(|command| matches!(command, Command::Bid { .. })), Style::Dealer);
    assert_eq!(keenest(|command| matches!(command, Command::BuyCoin { .. })), Style::Trader);
    assert_eq!(
        keenest(|command| matches!(command, Command::Fight { tournament: Some(_), .. })),
        Style::Grinder
    );
    assert_eq!(keenest(|command| matches!(command, Command::Fight { tournament: None, .. })), Style::Gambler);
}

#[test]
fn the_odds_suit_the_format() {
    let steps: Vec<_> = (0..5).flat_map(|seed| season(seed, Strategy::Tournaments)).collect();
    let mean_chance = |id: &str| {
        let chances =
            steps.iter().filter(|step| step.is_by(PlayerId::PERSON)).filter_map(|step| match step {
                Step { command: Command::Fight { tournament: Some(entered), .. }, events, .. }
                    if entered.as_str() == id =>
                {
                    let Event::Fought(fight) = &events[0] else { return None };
                    Some(fight.chance.rough())
                }
                _ => None,
            });
        let chances: Vec<_> = chances.collect();
        chances.iter().sum::<f64>() / chances.len() as f64
    };
    // About 78% where 20 of 25 attempts count, and 30% where 3 of 10 do.
    assert!((0.68..0.88).contains(&mean_chance("league")), "{}", mean_chance("league"));
    assert!((0.2..0.4).contains(&mean_chance("cup")), "{}", mean_chance("cup"));
}

#[test]
fn the_table_moves_all_day() {
    let is_in_league = |step: &Step| matches!(step.command, Command::Fight { tournament: Some(id), .. } if id.as_str() == "league");
    let quarters: BTreeSet<_> =
        rivals_steps(1).filter(is_in_league).map(|step| step.at.0 % 7200 / 1800).collect();
    assert_eq!(quarters.len(), 4);
}

#[test]
fn no_rival_undoes_its_own_order_within_a_turn() {
    let mut orders = BTreeSet::new();
    for seed in 0..5 {
        for step in season(seed, Strategy::Idle) {
            let (coin, buys) = match step.command {
                Command::BuyCoin { coin, .. } => (coin, true),
                Command::SellCoin { coin, .. } => (coin, false),
                _ => continue,
            };
            assert!(!orders.contains(&(seed, step.at, step.actor, coin, !buys)), "seed {seed}: {step:?}");
            orders.insert((seed, step.at, step.actor, coin, buys));
        }
    }
    assert!(orders.len() > 100);
}

#[test]
fn what_a_rival_cannot_see_does_not_change_its_choice() {
    let rules = rules("rivals.difficulty = 'hard'");
    let mut compared = 0;
    play(3, &rules, Strategy::Idle, 7, |world, player| {
        let mut other = world.clone();
        for stranger in other.players.iter_mut().filter(|stranger| stranger.id != player) {
            (stranger.cash, stranger.wallet, stranger.bouts) =
                (Money::whole(999_999), Vec::new(), Vec::new());
        }
        if let Some(story) = other.market.story.as_mut().filter(|_| !world.players[player.index()].tipped) {
            (story.coin, story.change) = (rules.coins[0].symbol, -story.change);
        }
        assert_eq!(choice(&other, &rules, player), choice(world, &rules, player));
        compared += 1;
    });
    assert!(compared > 500);
}

#[test]
fn the_gambler_bets_on_the_title_only_when_behind() {
    let (rules, gambler) = (rules(""), seat_of(Style::Gambler));
    let mut last = World::default();
    play(1, &rules, Strategy::Idle, 7, |world, _| last = world.clone());
    last.free_at[gambler.index()] = rules.season_end().unwrap() - Seconds(300);
    let me = &mut last.players[gambler.index()];
    (me.cash, me.wallet, me.today) = (Money::whole(40_000), Vec::new(), Default::default());
    let worth = last.net_worth(&rules, &last.players[gambler.index()]);
    let mut stake_and_payout = |leader: Money| {
        last.players.iter_mut().for_each(|player| player.worth_last_night = leader);
        let view = View::new(&last, &rules, gambler).unwrap();
        match view.quote(&choice(&last, &rules, gambler)).unwrap().terms {
            Terms::Fight(fight) => (fight.bet, fight.payout),
            _ => (Money::ZERO, Money::ZERO),
        }
    };
    let leader = worth + Money::whole(10_000);
    let (stake, payout) = stake_and_payout(leader);
    assert!(stake > Money::whole(10_000) && worth - stake + payout > leader, "{stake} for {payout}");
    assert!(stake_and_payout(Money::whole(15_000)).0 < Money::whole(2000));
}

#[test]
fn a_rival_without_the_cash_for_any_fee_sells_its_best_robot() {
    let (rules, grinder) = (rules(""), seat_of(Style::Grinder));
    let mut world = start(&Seed::from(1), &rules, &mut |_: Taken| {}).world().clone();
    world.players[grinder.index()].cash = Money::whole(50);
    let best = world.players[grinder.index()].robots[0].id;
    assert_eq!(choice(&world, &rules, grinder), Command::AskOffer { robot: best });
}

#[test]
fn a_reload_changes_nothing() {
    let (seed, rules) = (Seed::from(9), rules(""));
    let mut ignore = |_: Taken| {};
    let mut straight = start(&seed, &rules, &mut ignore);
    let mut reloaded = straight.clone();
    while !straight.world().is_over() {
        reloaded = Engine::resume(&seed, Arc::clone(&rules), reloaded.world().clone());
        straight.play_turn(Strategy::AllRounder, &mut ignore).unwrap();
        reloaded.play_turn(Strategy::AllRounder, &mut ignore).unwrap();
    }
    assert_eq!(straight.world(), reloaded.world());
}

#[test]
fn the_rough_logarithm_and_exponential_are_close() {
    for number in [0.003, 0.5, 1.0, 1.37, 1.999, 42_000.0_f64] {
        assert!((ln(number) - number.ln()).abs() < 1e-4, "ln {number}");
        assert!((exp(number.ln()) / number - 1.0).abs() < 1e-4, "exp to {number}");
    }
}

/// What the rival in this seat did in the first three days.
fn commands_of(seat: u32, layer: &str) -> Vec<Command> {
    let steps = play(3, &rules(layer), Strategy::Idle, 3, |_, _| ());
    steps.into_iter().filter(|step| step.is_by(PlayerId(seat))).map(|step| step.command).collect()
}

#[test]
fn a_rival_of_the_cast_may_have_a_difficulty_and_habits_of_its_own() {
    let cast = |own: &str| {
        format!("rivals.cast = [{{ name = 'A', style = 'trader' }}, {{ name = 'B', style = 'trader'{own} }}]")
    };
    let trades =
        |commands: Vec<Command>| commands.iter().any(|command| matches!(command, Command::BuyCoin { .. }));
    let abstains = cast(", habits = { market = 0, ambition = 0 }");
    assert_eq!([1, 2, 3, 4].map(|seat| trades(commands_of(seat, &abstains))), [true, false, true, false]);

    let one_rival = |layer: &str| commands_of(1, &format!("rivals.count = 1\n{layer}"));
    let own = one_rival("rivals.cast = [{ name = 'A', style = 'trader', difficulty = 'expert' }]");
    let plain = "rivals.cast = [{ name = 'A', style = 'trader' }]";
    assert_eq!(own, one_rival(&format!("rivals.difficulty = 'expert'\n{plain}")));
    assert_ne!(own, one_rival(plain));

    let refusal = Rules::layered([cast(", habits = { skill = 2 }").parse().unwrap()]).unwrap_err();
    assert_eq!(refusal.key, "rivals.cast[1].habits.skill");
}

#[test]
fn the_expert_sells_a_first_robot_buys_tips_and_skips_the_league() {
    let steps = play(1, &rules("rivals.difficulty = 'hard'"), Strategy::Expert, 7, |_, _| ());
    let own: Vec<&Command> =
        steps.iter().filter(|step| step.is_by(PlayerId::PERSON)).map(|step| &step.command).collect();
    let count = |is_one: fn(&Command) -> bool| own.iter().filter(|command| is_one(command)).count();
    assert!(count(|command| matches!(command, Command::AcceptOffer { robot } if robot.0 <= 3)) > 0);
    let stories =
        steps.iter().flat_map(|step| &step.events).filter(|event| matches!(event, Event::StoryBroke { .. }));
    assert_eq!(count(|command| matches!(command, Command::BuyTip { .. })), stories.count());
    assert!(count(|command| matches!(command, Command::Enter { .. })) > 0);
    assert_eq!(
        count(|command| matches!(command, Command::Enter { tournament } if tournament.as_str() == "league")),
        0
    );
}
