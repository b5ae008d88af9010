//! A keeper at work, with real threads.

use super::*;
use crate::game::tests::exhibition::stable;

fn tick(club: &TestClub, id: TableId) -> u32 {
    club.game(id).world().tick.0
}

#[test]
fn the_crew_plays_for_whoever_is_away_and_the_game_verifies() {
    for (kind, rules) in [(Kind::Week, short_week()), (Kind::Draft, None)] {
        let club = TestClub::with(rules, impatient());
        let (id, [ada, bea]) = club.start(kind, Pace::Off, ["Ada", "Bea"]);
        drop(bea);
        play_out(id, &[&ada]);
        assert_eq!(verify(&club.game(id)), Ok(()));
    }
}

#[test]
fn a_seat_that_is_given_up_gets_no_grace_and_still_has_its_result() {
    let club = TestClub::with(short_week(), Limits { grace: Duration::from_secs(3600), ..Limits::default() });
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    bea.leave(id).unwrap();
    assert_eq!(bea.join(id), Err(Denied::Started));
    play_out(id, &[&ada]);
    assert_eq!(bea.finished()[0].places.len(), 2);
}

#[test]
fn the_clock_of_a_week_passes_a_tick_and_stakes_nothing_for_whoever_is_there() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Brisk, ["Ada", "Bea"]);
    [&ada, &bea, &ada].into_iter().for_each(|member| give(&mut sit(member, id), Command::WAIT_A_TICK));
    eventually(|| tick(&club, id) > 1);
    let game = club.game(id);
    assert_eq!(game.seat_view(PlayerId(1)).unwrap().me().cash, game.rules().start.cash);
}

#[test]
fn only_the_first_phase_of_a_table_has_twice_its_time() {
    // Relaxed: the seconds of the first phase, and of the one after it.
    for (kind, first, second) in
        [(Kind::Week, 60, 30), (Kind::Season, 540, 180), (Kind::Draft, 360, 180), (Kind::Challenge, 540, 90)]
    {
        let club = TestClub::new();
        let (id, members) = club.gather(kind, Pace::Relaxed, ["Ada", "Bea"]);
        if kind == Kind::Challenge {
            members[0].bring(id, stable("Ada", 1, [60, 45, 20], 2)).unwrap();
        }
        members[0].start(id).unwrap();
        let mut sessions = members.each_ref().map(|member| sit(member, id));
        let wait_for_a_timer_of = |seconds: u64, session: &mut Session| {
            session.look(&mut Settings::default());
            let is_running_in = |seconds| {
                let left = session.time_left(Instant::now() + Duration::from_secs(seconds));
                left.is_some_and(|left| left.changes_at().is_some())
            };
            eventually(|| is_running_in(seconds * 2 / 3) && !is_running_in(seconds));
        };
        wait_for_a_timer_of(first, &mut sessions[0]);
        while club.game(id).world().is_in_its_first_phase() {
            let session = &mut sessions[club.game(id).movers()[0].index()];
            session.look(&mut Settings::default());
            give(session, session.view().move_on());
        }
        wait_for_a_timer_of(second, &mut sessions[0]);
    }
}

#[test]
fn a_table_that_nobody_is_at_waits_on_the_disk_and_goes_on_from_there() {
    let club = TestClub::with(None, Limits { linger: Duration::ZERO, ..Limits::default() });
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Relaxed, ["Ada", "Bea"]);
    give(&mut sit(&ada, id), Command::WAIT_A_TICK);
    let steps = club.game(id).steps_played();
    drop((ada, bea));
    eventually(|| !club.club.hall().has_a_keeper());
    assert_eq!(crate::store::load(club.club.save_of(id)).unwrap().steps_played(), steps);
    let bea = club.enter("Bea");
    assert_eq!(bea.place(), Place::Table(id));
    give(&mut sit(&bea, id), Command::WAIT_A_TICK);
    assert_eq!((tick(&club, id), club.reports()), (1, vec![]));
}

#[test]
fn a_table_that_all_have_given_up_is_deleted() {
    let club = TestClub::with(None, Limits { linger: Duration::ZERO, ..Limits::default() });
    let (id, members) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    members.iter().for_each(|member| member.leave(id).unwrap());
    eventually(|| members[0].table(id).is_none());
    assert!(!club.club.save_of(id).exists());
}

#[test]
fn a_table_that_cannot_be_saved_pauses_and_then_goes_on_with_nothing_lost() {
    let club = TestClub::with(None, impatient());
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let save = club.club.save_of(id);
    let writable = fs::metadata(&save).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&save, read_only).unwrap();
    give(&mut sit(&ada, id), Command::WAIT_A_TICK);
    eventually(|| stage(&ada, id) == Stage::Paused);

    let steps = club.game(id).steps_played();
    sit(&bea, id).carry_out(Command::WAIT_A_TICK.into(), &mut Settings::default());
    drop(bea);
    // Long enough for the crew, if it were to play.
    std::thread::sleep(Duration::from_millis(200));
    assert_eq!(club.game(id).steps_played(), steps);
    assert!(matches!(&club.reports()[..], [only] if only.contains("paused") && only.contains("game.json")));

    fs::set_permissions(&save, writable).unwrap();
    eventually(|| tick(&club, id) == 1);
    club.wait_until_saved(id);
    assert_eq!(verify(&crate::store::load(&save).unwrap()), Ok(()));
}

#[test]
fn a_table_that_is_busy_holds_up_neither_the_lobby_nor_another_table() {
    let club = TestClub::with(short_week(), impatient());
    let (busy, [ada, _bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let shared = club.club.at_desk(busy, |desk| desk.game()).unwrap();
    let _thinking = shared.lock();
    ada.say("so slow").unwrap();
    ada.go_to_lobby();
    let (id, [cy, dot]) = club.start(Kind::Week, Pace::Off, ["Cy", "Dot"]);
    drop(dot);
    play_out(id, &[&cy]);
    assert_eq!(ada.tables().len(), 3);
}

#[test]
fn a_panic_in_a_move_costs_only_that_move() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let (mut unlucky, mut other) = (sit(&ada, id), sit(&bea, id));
    give(&mut other, Command::WAIT_A_TICK);
    club.club.at_desk(id, |desk| desk.game()).unwrap().lock().game.break_the_dice();
    assert!(std::thread::spawn(move || give(&mut unlucky, Command::WAIT_A_TICK)).join().is_err());
    assert_eq!((tick(&club, id), club.game(id).movers()), (0, vec![PlayerId(0)]));
    give(&mut sit(&ada, id), Command::WAIT_A_TICK);
    give(&mut other, Command::WAIT_A_TICK);
    assert_eq!((tick(&club, id), verify(&club.game(id))), (1, Ok(())));
}

#[test]
fn a_panic_in_the_crews_move_is_taken_back_reported_and_tried_again() {
    let club = TestClub::with(None, impatient());
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    give(&mut sit(&ada, id), Command::WAIT_A_TICK);
    club.club.at_desk(id, |desk| desk.game()).unwrap().lock().game.break_the_dice();
    drop(bea);
    eventually(|| tick(&club, id) == 1);
    assert_eq!((club.reports().len(), verify(&club.game(id))), (1, Ok(())));
}

#[test]
fn a_season_of_eight_ends_while_some_are_away_and_replays_from_every_seat() {
    let short = "season.days = 2\ncareer.slots = 2".parse().unwrap();
    let club = TestClub::with(Some(Rules::career_of_file(None, short).unwrap()), impatient());
    let names = ["Ada", "Bea", "Cy", "Dot", "Ed", "Flo", "Gil", "Hal"];
    let (id, [ada, bea, cy, rest @ ..]) = club.start(Kind::Season, Pace::Off, names);
    drop(rest);
    play_out(id, &[&ada, &bea, &cy]);
    let game = club.game(id);
    assert_eq!((verify(&game), club.reports()), (Ok(()), vec![]));
    drop((ada, bea, cy));
    for (name, seat) in names.into_iter().zip((0..).map(PlayerId)) {
        let member = club.enter(name);
        let (division, record) = (game.world().division.as_ref().unwrap(), member.rivalries());
        assert_eq!(member.replay(id).unwrap().view().me().id, seat);
        assert_eq!(record.iter().map(|rivalry| rivalry.won).sum::<u32>(), division.matches_won(seat));
    }
}

#[test]
fn commands_that_take_no_time_cannot_swell_a_shared_save_without_end() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let (mut session, settings) = (sit(&ada, id), &mut Settings::default());
    let buy = || Command::BuyCoin { coin: "BAY".parse().unwrap(), units: None, amount: "20".parse().ok() };
    (0..300).for_each(|_| give(&mut session, buy()));
    assert_eq!(session.carry_out(buy().into(), settings).unwrap().stop, Stop::TooManyMoves);
    give(&mut session, Command::WAIT_A_TICK);
    give(&mut sit(&bea, id), Command::WAIT_A_TICK);
    give(&mut session, buy());
}
