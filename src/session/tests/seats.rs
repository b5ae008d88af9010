//! Games with more than one seat that is played from outside.

use super::*;
use crate::game::journal::Step;
use crate::session::table::SharedTable;
use crate::store::Autosave;

fn seated(seats: [Seat; 2]) -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::with_seats(7.into(), seats, "season.days = 2".parse().unwrap()).unwrap();
    (Session::begin(&Surroundings::at(folder.path()), None, game).unwrap(), folder)
}

fn shared_by([ada, bea]: [PlayerId; 2], rules: Rules, folder: &TempDir) -> SharedTable {
    let seats = [Seat::person(ada, "Ada".parse().unwrap()), Seat::person(bea, "Bea".parse().unwrap())];
    let game = Game::with_seats(7.into(), seats, rules).unwrap();
    let autosave = Autosave::create(&folder.path().join("table.json"), &game).unwrap();
    SharedTable::new(game, autosave, Clock::stopped())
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
    let bidding = session.carry_out(PlayerMove::Routine(bid), settings).unwrap();
    assert_eq!((bidding.actor, bidding.stop), (ada, Stop::TurnPassed));
    assert!(matches!(bidding.moments[..], [Moment::Handover(player)] if player == bea));

    let mut recaps = Vec::new();
    while session.view().tick().0 < 25 {
        for moment in session.carry_out(Command::WAIT_A_TICK.into(), settings).unwrap().moments {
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
    session.arrive(settings);
    while !session.is_over() {
        assert_eq!(session.view().me().id, ada);
        session.carry_out(Command::WAIT_A_TICK.into(), settings);
    }
    assert!(news::fights_of(bot, session.game().journal()).count() > 0);
    assert_eq!(verify(&session.game()), Ok(()));
}

#[test]
fn the_news_is_the_same_from_what_a_sitting_knows_as_from_the_whole_journal() {
    let folder = tempfile::tempdir().unwrap();
    let classic = Game::new(7.into(), "Ada".parse().unwrap(), Rules::default());
    let career = Game::career(7.into(), "Ada".parse().unwrap(), Rules::career(), Default::default()).unwrap();
    for (mut game, has_a_long_shot) in [(classic, true), (career, false)] {
        (0..60).for_each(|_| game.play(&game.current_view().move_on()).unwrap());
        let session = Session::begin(&Surroundings::at(folder.path()), None, game.clone()).unwrap();
        let [known, whole] = [session.journal(), game.journal()].map(|steps| {
            Vec::from_iter(news::feed(steps, &session.view(), &Text::english()).map(|news| news.line))
        });
        assert_eq!(known, whole);
        assert!(!has_a_long_shot || known.iter().any(|line| line.contains("long shot")));
    }
}

#[test]
fn a_sitting_that_has_missed_steps_which_are_now_archived_keeps_true_accounts() {
    let (folder, ada, bea) = (tempfile::tempdir().unwrap(), PlayerId(0), PlayerId(1));
    let (surroundings, settings) = (Surroundings::at(folder.path()), &mut Settings::default());
    let table = shared_by([ada, bea], "season.days = 0".parse().unwrap(), &folder);
    let [mut busy, mut away] = [ada, bea].map(|seat| Session::at(&surroundings, table.clone(), Some(seat)));
    let buy = Command::BuyCoin { coin: "BAY".parse().unwrap(), units: None, amount: Some(Money::whole(900)) };
    away.carry_out(PlayerMove::Commands(vec![buy, Command::Wait { ticks: 2000 }]), settings);
    while table.lock().game.origin().steps == 0 {
        assert!(busy.view().tick().0 < 1900, "nothing was ever let go of");
        busy.carry_out(Command::Wait { ticks: 24 }.into(), settings);
        std::thread::sleep(Duration::from_millis(20));
    }
    away.look(settings);
    assert_eq!(away.history().accounts.worth, away.view().net_worth());
    assert_eq!(
        away.history().accounts.ledger,
        Session::at(&surroundings, table, Some(bea)).history().accounts.ledger
    );
}

#[test]
fn a_move_wakes_the_other_sittings_and_a_look_wakes_nobody() {
    let (folder, ada, bea) = (tempfile::tempdir().unwrap(), PlayerId(0), PlayerId(1));
    let (surroundings, settings) = (Surroundings::at(folder.path()), &mut Settings::default());
    let table = shared_by([ada, bea], Rules::default(), &folder);
    let (wake, woken) = std::sync::mpsc::channel();
    let [mut mover, mut other] = [ada, bea].map(|seat| {
        let (mut session, wake) = (Session::at(&surroundings, table.clone(), Some(seat)), wake.clone());
        session.on_change(std::sync::Arc::new(move || _ = wake.send(seat)));
        session
    });
    mover.carry_out(Command::WAIT_A_TICK.into(), settings);
    assert_eq!(Vec::from_iter(woken.try_iter()), [bea]);
    other.look(settings);
    assert_eq!((woken.try_iter().count(), other.is_behind()), (0, false));
}

#[test]
fn what_another_does_in_a_row_reaches_the_journal_only_as_the_row_closes() {
    let (folder, ada, bea) = (tempfile::tempdir().unwrap(), PlayerId(0), PlayerId(1));
    let (surroundings, settings) = (Surroundings::at(folder.path()), &mut Settings::default());
    let rules = "rivals.count = 1\nstart.cash = 9000\n[career]".parse().unwrap();
    let table = shared_by([ada, bea], rules, &folder);
    let [mut first, mut last] = [ada, bea].map(|seat| Session::at(&surroundings, table.clone(), Some(seat)));
    let heard_of_ada =
        |steps: &[Step]| steps.iter().filter(|step| step.is_by(ada)).flat_map(|step| &step.events).count();

    let mut rows_with_news = 0;
    while !first.is_over() {
        let (is_in_town, start) = (first.view().stops_left() > 0, first.journal().len());
        for _ in 0..if is_in_town { 4 } else { 0 } {
            let choice = first.view().options().remove(0);
            if choice != first.view().move_on() {
                first.carry_out(choice.into(), settings);
            }
        }
        last.look(settings);
        let newcomer = Session::at(&surroundings, table.clone(), Some(bea));
        assert_eq!([&last, &newcomer].map(|session| heard_of_ada(&session.journal()[start..])), [0, 0]);
        let end = last.journal().len();
        for session in [&mut first, &mut last] {
            session.look(settings);
            session.carry_out(session.view().move_on().into(), settings);
        }
        first.look(settings);
        let known =
            Vec::from_iter(table.lock().game.journal()[start..end].iter().map(|step| step.known_to(&[bea])));
        assert_eq!(last.journal()[start..end], known);
        rows_with_news += usize::from(heard_of_ada(&known) > 0);
    }
    assert!(rows_with_news > 0);
}
