//! Runs and each way that they stop, real time, and what marks a game as unranked.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::aftermath::{Aftermath, Moment};
use super::clock::{LiveClock, ticks_away, unix_time};
use super::deed::Deed;
use super::play_time::{Alarm, PlayTimer};
use super::position::ticks_to_next_stop;
use super::routine::{Fights, MOST_REPEATS, Routine, Stop};
use super::start::{Origin, new_game};
use super::{Parting, Session, news};
use crate::domain::command::{Command, Funds, Owner};
use crate::domain::ids::PlayerId;
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Preset, Rules};
use crate::domain::seats::Seat;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::store::fame::Fame;
use crate::store::settings::{PlayTime, Settings};
use crate::store::{self, Home};
use crate::text::Text;

/// A game without rivals, and in its yard a robot of power 40, priced $2,000.
struct Table {
    session: Session,
    target: RobotId,
    folder: TempDir,
}

fn table(rules: &str) -> Table {
    let layers = ["rivals.count = 0\nyard = { opening_stock = 0, arrivals = 0 }", rules];
    let rules = Rules::layered(layers.map(|layer| layer.parse().unwrap())).unwrap();
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), rules);
    let (name, power) = ("Target".parse().unwrap(), Power::whole(40));
    game.referee(&Command::AddRobot { name, power, wear: Wear::ZERO, owner: Owner::House, maker: None })
        .unwrap();
    let (target, folder) = (game.current_view().yard()[0].id, tempfile::tempdir().unwrap());
    Table { session: Session::begin(&Home::at(folder.path()), None, game).unwrap(), target, folder }
}

impl Table {
    fn fights(&self, left: u32) -> Fights {
        Fights {
            robot: self.session.view().me().robots[0].id,
            opponent: self.target,
            tournament: None,
            odds: Rate::percent(50),
            bet: Money::whole(10),
            funds: Funds::Cash,
            left,
            floor: Wear::ZERO,
            repairs: false,
            day: Day(1),
        }
    }

    /// How many fights there were, and why no more.
    fn run(&mut self, fights: Fights) -> (usize, Stop) {
        let Aftermath { steps, stop, .. } = self.carry_out(Deed::Routine(Routine::Fights(fights)));
        assert_eq!(verify(self.session.game()), Ok(()));
        (news::fights_of(PlayerId::PERSON, &self.session.game().journal()[steps]).count(), stop)
    }

    fn bid(&mut self, amount: i64, budget: i64) -> Stop {
        let (amount, budget) = (Money::whole(amount), Money::whole(budget));
        self.carry_out(Deed::Routine(Routine::Bids {
            day: Day(1),
            robot: self.target,
            amount,
            budget,
            left: MOST_REPEATS,
        }))
        .stop
    }

    fn carry_out(&mut self, deed: Deed) -> Aftermath {
        self.session.carry_out(deed, &mut Settings::default())
    }

    fn enter_the_cup(&mut self) -> Option<TournamentId> {
        let tournament = "cup".parse().unwrap();
        (self.carry_out(Command::Enter { tournament }.into()).stop == Stop::Done).then_some(tournament)
    }
}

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
        news::fights_of(PlayerId::PERSON, table.session.game().journal()).map(|fight| fight.wear).collect();
    let worn_by = |fights: usize| wears[..fights].iter().copied().sum::<Wear>();
    assert!(stop == Stop::Worn && worn_by(count - 1) <= Wear::whole(20) && worn_by(count) > Wear::whole(20));
}

#[test]
fn or_repairs_and_goes_on() {
    let mut table = table("");
    assert_eq!(table.run(Fights { floor: Wear::MAX, repairs: true, ..table.fights(5) }), (5, Stop::Done));
    let journal = table.session.game().journal();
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
    let odds = news::fights_of(PlayerId::PERSON, table.session.game().journal())
        .map(|fight| fight.chance.0 * 100 / Rate::ONE.0);
    assert_eq!(odds.collect::<Vec<_>>(), [37, 37, 37, 37, 37, 37, 27, 27, 27, 27]);
}

#[test]
fn bids_stop_when_one_is_accepted() {
    let mut table = table("");
    assert_eq!(table.bid(1000, 2000), Stop::Done);
    let (me, now) = (table.session.view().me(), table.session.view().now());
    let bids =
        table.session.game().journal().iter().filter(|step| matches!(step.command, Command::Bid { .. }));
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

#[test]
fn time_away_counts_second_for_second_up_to_seven_days_and_never_backwards() {
    let clock = Rules::layered([Preset::Sandbox.layer()]).unwrap().clock;
    for (away, ticks) in [(299, 0), (300, 1), (3000, 10), (i64::MAX / 2, 7 * 24), (-3000, 0), (i64::MIN, 0)] {
        assert_eq!(ticks_away(&clock, 1000, 1000 + away), ticks, "{away}");
    }
    assert_eq!(ticks_away(&Rules::default().clock, 0, 1_000_000), 0);
}

#[test]
fn a_sandbox_catches_up_once_and_drops_a_stamp_in_the_future() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let left_at = |when: i64| {
        let rules = Rules::layered([Preset::Sandbox.layer()]).unwrap();
        let mut game = Game::new(7.into(), "Ada".parse().unwrap(), rules);
        game.labels.played_until = Some(when);
        Session::begin(&home, None, game).unwrap()
    };
    let catch_up = |session: &mut Session| session.arrive(&mut Settings::default(), unix_time()).ticks_away;
    let mut session = left_at(0);
    assert_eq!([catch_up(&mut session), catch_up(&mut session)], [Some(7 * 24), None]);
    assert_eq!((session.view().day(), verify(session.game())), (Day(8), Ok(())));

    let future = unix_time() + 1_000_000;
    let mut session = left_at(future);
    assert_eq!(catch_up(&mut session), None);
    session.carry_out(Command::WAIT_A_TICK.into(), &mut Settings::default());
    assert!(session.game().labels.played_until.is_some_and(|stamp| stamp <= unix_time()));
}

/// A million turns of one second, shared by a player and six coins, are 39 whole ticks of an hour.
const HOURLY: &str = "season.days = 0\nworkshop.repair_seconds = 1\ntournaments = []\nnews.gap_ticks = { min = 900, max = 900 }
    clock = { tick_seconds = 3600, ticks_per_day = 100, catch_up_days = 7 }";

#[test]
fn a_catch_up_past_the_limit_on_work_goes_as_far_as_the_limit() {
    let mut table = table(HOURLY);
    table.session.game.labels.played_until = Some(0);
    assert_eq!(table.session.arrive(&mut Settings::default(), unix_time()).ticks_away, Some(39));
}

#[test]
fn so_does_a_skip() {
    assert_eq!(ticks_to_next_stop(&table(HOURLY).session.view()), 39);
}

#[test]
fn the_live_clock_keeps_what_it_counted_through_a_pause_and_a_change_of_speed() {
    let (start, mut clock) = (Instant::now(), LiveClock::new(true));
    let at = |seconds| start + Duration::from_secs(seconds);
    clock.run(true, at(0));
    clock.run(false, at(2));
    assert_eq!((clock.elapsed(at(50)), clock.reaches(Seconds(300))), (Seconds(60), None));
    clock.change_speed(-1, at(50));
    clock.run(true, at(50));
    assert_eq!(clock.elapsed(at(54)), Seconds(100));
    assert_eq!(clock.elapsed(clock.reaches(Seconds(300)).unwrap()), Seconds(300));
}

#[test]
fn a_lower_cap_on_play_time_holds_at_once_and_a_higher_one_from_the_next_date() {
    let (start, mut time) = (Instant::now(), PlayTime::default());
    let (mut watch, at) = (PlayTimer::start(start), |minutes: u64| start + Duration::from_secs(60 * minutes));
    for (cap, in_force) in [(60, 60), (30, 30), (90, 30), (0, 30), (45, 30)] {
        time.set_cap(cap, "2031-04-09");
        assert_eq!(time.cap_today(), Some(in_force));
    }
    assert_eq!(watch.look(&mut time, "2031-04-09", at(29)), None);
    assert_eq!(watch.look(&mut time, "2031-04-09", at(30)), Some(Alarm::TimeUp(30)));
    assert_eq!(watch.look(&mut time, "2031-04-10", at(74)), None);
    assert_eq!(watch.look(&mut time, "2031-04-10", at(75)), Some(Alarm::TimeUp(45)));
}

#[test]
fn breaks_come_round_again_and_without_limits_nothing_wakes_the_game() {
    let (start, mut time) = (Instant::now(), PlayTime::default());
    let (mut watch, at) = (PlayTimer::start(start), |minutes: u64| start + Duration::from_secs(60 * minutes));
    assert_eq!(watch.next_look(&time), None);
    time.break_every_minutes = 20;
    let alarms = [19, 20, 39, 40].map(|minutes| watch.look(&mut time, "2031-04-09", at(minutes)));
    assert_eq!(alarms, [None, Some(Alarm::Break(20)), None, Some(Alarm::Break(20))]);
    assert_eq!(watch.next_look(&time), Some(at(60)));
}

#[test]
fn only_a_fresh_game_or_a_first_daily_under_the_usual_rules_is_ranked() {
    let folder = tempfile::tempdir().unwrap();
    let (home, quick) = (Home::at(folder.path()), Rules::layered([Preset::Quick.layer()]).unwrap());
    for (place, (origin, rules, why)) in [
        (Origin::Fresh, Rules::default(), None),
        (Origin::Daily, Rules::default(), None),
        (Origin::Daily, Rules::default(), Some(Unranked::RepeatedDaily)),
        (Origin::Chosen(7.into()), Rules::default(), Some(Unranked::ChosenSeed)),
        (Origin::Fresh, quick, Some(Unranked::Modded)),
    ]
    .into_iter()
    .enumerate()
    {
        let game = new_game(origin, format!("Ada {place}").parse().unwrap(), rules);
        let mut session = Session::begin(&home, None, game).unwrap();
        let ending = session.carry_out(Command::Wait { ticks: 1000 }.into(), &mut Settings::default());
        assert!(matches!(ending.moments[..], [Moment::SeasonEnd(Ok(()))]));
        assert_eq!(Fame::load(&home).unwrap().entries[place].unranked, why.into_iter().collect());
    }
}

#[test]
fn a_game_that_cannot_be_saved_is_rescued_on_closing() {
    let Table { session, folder, .. } = table("");
    let (home, game) = (Home::at(folder.path()), session.game().clone());
    std::fs::create_dir_all(home.saves_dir().join(".blocked.json.tmp")).unwrap();
    let blocked = Session::begin(&home, Some(&home.slot_path("blocked").unwrap()), game).unwrap();
    let Parting::NotSaved(told) = blocked.close(&mut Settings::default(), &Text::english()) else {
        panic!("it was saved")
    };
    let name = &told[told.find("robot-arena-rescue-").unwrap()..];
    let rescue = std::env::temp_dir().join(&name[..name.find(".json").unwrap() + 5]);
    assert!(store::load(&rescue).unwrap().world() == session.game().world());
    let name = rescue.file_name().unwrap().to_str().unwrap();
    for leftover in [name.to_owned(), format!("{name}.bak"), format!(".{name}.lock")] {
        std::fs::remove_file(rescue.with_file_name(leftover)).unwrap();
    }
}

fn seated(seats: [Seat; 2]) -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::with_seats(7.into(), seats, "season.days = 2".parse().unwrap()).unwrap();
    (Session::begin(&Home::at(folder.path()), None, game).unwrap(), folder)
}

#[test]
fn two_people_take_turns_and_each_is_told_of_their_own_day() {
    let (ada, bea) = (PlayerId(2), PlayerId(5));
    let (mut session, _folder) =
        seated([Seat::person(ada, "Ada".parse().unwrap()), Seat::person(bea, "Bea".parse().unwrap())]);
    let settings = &mut Settings::default();
    let bid = Routine::Bids {
        day: Day(1),
        robot: session.view().yard()[0].id,
        amount: Money::whole(1),
        budget: Money::whole(50),
        left: 9,
    };
    let bidding = session.carry_out(Deed::Routine(bid), settings);
    assert_eq!((bidding.actor, bidding.stop), (ada, Stop::TurnPassed));
    assert!(matches!(bidding.moments[..], [Moment::Handover(player)] if player == bea));

    let mut recaps = Vec::new();
    while session.view().tick().0 < 25 {
        for moment in session.carry_out(Command::WAIT_A_TICK.into(), settings).moments {
            if let Moment::Recap(recap) = moment {
                recaps.push((session.view().me().id, recap.gain()));
            }
        }
    }
    // A rejected bid of $1 costs 2%.
    assert_eq!(recaps, [(ada, Money(-2)), (bea, Money::ZERO)]);
}

#[test]
fn a_rival_plays_a_programs_seat() {
    let (bot, ada) = (PlayerId(0), PlayerId(1));
    let (mut session, _folder) =
        seated([Seat::program(bot, "Bot".parse().unwrap()), Seat::person(ada, "Ada".parse().unwrap())]);
    let settings = &mut Settings::default();
    session.arrive(settings, 0);
    while !session.game().is_over() {
        assert_eq!(session.view().me().id, ada);
        session.carry_out(Command::WAIT_A_TICK.into(), settings);
    }
    assert!(news::fights_of(bot, session.game().journal()).count() > 0);
    assert_eq!(verify(session.game()), Ok(()));
}

#[test]
fn a_count_of_play_time_dated_in_the_future_is_dropped() {
    let start = Instant::now();
    let mut timer = PlayTimer::start(start);
    let mut time = PlayTime { minutes: 30, ..PlayTime::default() };
    let at = |minutes: u64| start + Duration::from_secs(60 * minutes);
    assert_eq!(timer.look(&mut time, "2032-04-09", at(30)), Some(Alarm::TimeUp(30)));
    assert_eq!(timer.look(&mut time, "2031-04-09", at(31)), None);
    assert_eq!((time.date.as_str(), time.seconds_played), ("2031-04-09", 60));
}

#[test]
fn time_stopped_by_the_shell_is_not_play_time_and_puts_off_the_break() {
    let start = Instant::now();
    let mut timer = PlayTimer::start(start);
    let mut time = PlayTime { minutes: 30, break_every_minutes: 1, ..PlayTime::default() };
    timer.leave_out_stops(super::clock::time_suspended() + Duration::from_secs(60));
    for _ in 0..2 {
        assert_eq!(timer.look(&mut time, "2031-04-09", start + Duration::from_secs(70)), None);
        assert_eq!(time.seconds_played, 10);
    }
}

#[test]
fn a_limit_from_another_window_binds_the_next_deed() {
    let mut table = table("");
    std::fs::write(table.folder.path().join("settings.toml"), "limits.stake = 5").unwrap();
    assert!(matches!(table.run(table.fights(1)), (0, Stop::Refused(Refusal::OverLimit { .. }))));
}

#[test]
fn settings_that_cannot_be_stored_are_told_of_once() {
    let mut table = table("");
    std::fs::write(table.folder.path().join("settings.toml"), "[[").unwrap();
    let mut settings = Settings::default();
    settings.play_time.minutes = 30;
    let told = [(); 2].map(|()| table.session.check_play_time(&mut settings, Instant::now()).len());
    assert_eq!(told, [1, 0]);
}

#[test]
fn a_reloaded_long_game_has_its_whole_history_and_so_has_a_copy_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [long, copy] = ["long", "copy"].map(|name| home.slot_path(name).unwrap());
    let mut game = Game::new(1.into(), "Ada".parse().unwrap(), "season.days = 0".parse().unwrap());
    game.play(&Command::BuyCoin {
        coin: "BAY".parse().unwrap(),
        units: None,
        amount: Some(Money::whole(500)),
    })
    .unwrap();
    game.play(&Command::Wait { ticks: 60 * 24 }).unwrap();
    store::save(&long, &game).unwrap();
    assert!(store::read_recent(&long).unwrap().game.origin().steps > 0, "nothing was archived");

    let (mut session, _) = Session::resume(&home, &long).unwrap();
    let ledger = session.history().accounts.ledger;
    assert!(ledger.other.is_zero() && ledger.fees < Money::ZERO, "{ledger:?}");
    let replay = Replay::new(session.whole_game()).unwrap();
    assert_eq!(replay.view().day(), Day(1));
    assert_eq!(replay.race("Bo".parse().unwrap()).labels.ghost.unwrap().worths.len(), 60 * 24 + 1);
    assert_eq!(verify(&replay.branch(2.into()).unwrap()), Ok(()));

    session.carry_out(Command::WAIT_A_TICK.into(), &mut Settings::default());
    session.save_as(&copy).unwrap();
    drop(session);
    assert_eq!(verify(&store::load(&copy).unwrap()), Ok(()));
    assert!(std::fs::read(long).unwrap() == std::fs::read(copy).unwrap());
}

#[test]
fn a_file_that_is_kept_aside_is_told_of_after_a_deed_or_on_closing() {
    let Table { session, folder, .. } = table("");
    let (home, path) = (Home::at(folder.path()), session.autosave().path().to_owned());
    let settings = &mut Settings::default();
    session.close(settings, &Text::english());

    let (session, _) = Session::resume(&home, &path).unwrap();
    std::fs::write(&path, "another").unwrap();
    let Parting::Saved(told) = session.close(settings, &Text::english()) else { panic!("it was not saved") };
    assert!(told.contains("game-1.json.replaced-1\nSaved."), "{told}");

    let (mut session, _) = Session::resume(&home, &path).unwrap();
    std::fs::write(&path, "a third").unwrap();
    let mut moments = session.carry_out(Command::WAIT_A_TICK.into(), settings).moments;
    let deadline = Instant::now() + Duration::from_secs(60);
    while moments.is_empty() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
        moments = session.follow_settings(settings).moments;
    }
    let [Moment::KeptAside(kept_as)] = &moments[..] else { panic!("{moments:?}") };
    assert_eq!(std::fs::read_to_string(kept_as).unwrap(), "a third");
}

#[test]
fn an_endless_game_lets_go_of_archived_steps_and_keeps_its_accounts_and_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let (home, mut settings) = (Home::at(folder.path()), Settings::default());
    let rules: Rules = "season.days = 0\nrivals.count = 3".parse().unwrap();
    let mut whole = Game::new(1.into(), "Ada".parse().unwrap(), rules);
    let mut session = Session::begin(&home, None, whole.clone()).unwrap();
    let buy = Command::BuyCoin { coin: "BAY".parse().unwrap(), units: None, amount: Some(Money::whole(900)) };
    let mut command = buy;
    while session.game().origin().steps == 0 {
        assert!(whole.steps_played() < 60_000, "nothing was ever let go of");
        whole.play(&command).unwrap();
        let aftermath = session.carry_out(command.into(), &mut settings);
        assert!(session.steps(&aftermath)[0].is_by(PlayerId::PERSON));
        std::thread::sleep(std::time::Duration::from_millis(20));
        command = Command::Wait { ticks: 24 };
    }
    assert_eq!(session.whole_game().journal(), whole.journal());
    let ledger = session.history().accounts.ledger;
    assert_ne!(ledger, Default::default());

    let path = session.autosave().path().to_owned();
    session.close(&mut settings, &Text::english());
    let (session, _) = Session::resume(&home, &path).unwrap();
    assert!(session.game().journal().len() < 2 * 4096);
    assert_eq!(session.history().accounts.ledger, ledger);
    assert_eq!(session.whole_game().journal(), whole.journal());
}
