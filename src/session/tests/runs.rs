//! Runs of fights and of bids, and each way that they stop.

use super::*;

#[test]
fn a_run_stops_at_its_count_and_at_the_end_of_the_day() {
    let mut table = table("fight.max_wear = 0");
    assert_eq!(table.run(table.fights(3)), (3, Stop::Done));
    // A day of 7,200 seconds holds 48 fights of 150.
    assert_eq!(table.run(table.fights(100)), (45, Stop::DayOver));
}

#[test]
fn a_run_stops_at_the_first_fight_below_its_floor() {
    let mut table = table("");
    let (count, stop) = table.run(Fights { floor: Wear::whole(80), ..table.fights(40) });
    let wears: Vec<Wear> =
        news::fights_of(PlayerId::PERSON, table.session.journal()).map(|fight| fight.wear).collect();
    let worn_by = |fights: usize| wears[..fights].iter().copied().sum::<Wear>();
    assert!(stop == Stop::Worn && worn_by(count - 1) <= Wear::whole(20) && worn_by(count) > Wear::whole(20));
}

#[test]
fn a_run_that_repairs_goes_on_below_its_floor() {
    let mut table = table("");
    assert_eq!(table.run(Fights { floor: Wear::MAX, repairs: true, ..table.fights(5) }), (5, Stop::Done));
    let journal = table.session.journal();
    assert_eq!(journal.iter().filter(|step| matches!(step.command, Command::Repair { .. })).count(), 4);
}

#[test]
fn a_run_stops_at_a_refusal() {
    let mut table = table("start.cash = 50");
    let (count, stop) = table.run(Fights { bet: Money::whole(60), ..table.fights(5) });
    assert!(matches!((count, stop), (0, Stop::Refused(Refusal::NotEnoughCash { .. }))));
}

#[test]
fn a_run_of_attempts_keeps_near_its_odds_and_steps_around_the_guards() {
    let cup = "id = 'cup', card.spread = 0, card.replace_every_ticks = 24, guards.per_opponent = 6";
    let mut table = table(&format!("fight.max_wear = 0\ntournaments = [{{ {cup} }}]"));
    let run = Fights { tournament: table.enter_the_cup(), odds: Rate::percent(36), ..table.fights(11) };
    assert!(matches!(table.run(run), (10, Stop::Refused(Refusal::NoAttemptsLeft { .. }))));
    // Against the card's 67.5 and 105, a power of 40 has 37% and 27%.
    let odds = news::fights_of(PlayerId::PERSON, table.session.journal())
        .map(|fight| fight.chance.0 * 100 / Rate::ONE.0);
    assert_eq!(odds.collect::<Vec<_>>(), [37, 37, 37, 37, 37, 37, 27, 27, 27, 27]);
}

#[test]
fn bids_stop_when_one_is_accepted() {
    let mut table = table("");
    assert_eq!(table.bid(1000, 2000), Stop::Done);
    let (me, now) = (table.session.view().me(), table.session.view().now());
    let bids = table.session.journal().iter().filter(|step| matches!(step.command, Command::Bid { .. }));
    assert!(me.robot(table.target).is_some() && now > Seconds::ZERO);
    assert_eq!(me.cash, Money::whole(10_000 - 1000 - 20 * (bids.count() as i64 - 1)));
}

#[test]
fn bids_stop_before_a_rejection_could_pass_the_budget() {
    for (budget, spent) in [(1, 0), (6, 6), (7, 6)] {
        let mut table = table("yard.acceptance = 0.0001");
        assert_eq!(table.bid(100, budget), Stop::BudgetSpent);
        assert_eq!(table.session.game().cash(), Money::whole(10_000 - spent));
    }
}

#[test]
fn bids_stop_when_the_robot_has_gone_the_cash_is_short_or_the_day_ends() {
    let mut gone = table("");
    gone.target = RobotId(9999);
    assert_eq!(gone.bid(100, 100), Stop::Gone);
    let mut short = table("start.cash = 103\nyard.acceptance = 0.0001");
    assert!(matches!(short.bid(100, 100), Stop::Refused(Refusal::NotEnoughCash { .. })));
    assert_eq!(short.session.game().cash(), Money::whole(99));
    // A day of 7,200 seconds holds 12 bids of 600, and each rejection costs two cents.
    for rules in ["season.days = 1\nyard.acceptance = 0.0001", "yard.acceptance = 0.0001"] {
        let mut late = table(rules);
        assert_eq!(
            (late.bid(1, 100), late.session.game().cash()),
            (Stop::DayOver, Money::whole(10_000) - Money(24))
        );
    }
}

#[test]
fn free_and_instant_bids_still_come_to_an_end() {
    assert_eq!(
        table("yard = { acceptance = 0.0001, penalty = 0, seconds = 0 }").bid(1, 1),
        Stop::BudgetSpent
    );
}
