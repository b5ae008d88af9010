use std::sync::mpsc;

use super::*;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::Seed;
use crate::domain::units::Power;
use crate::store::StoreErrorKind;

#[test]
fn people_sit_in_the_order_in_which_they_came_without_those_who_left_before_the_start() {
    let club = TestClub::new();
    let (id, [ada, bea, cy]) = club.gather(Kind::Week, Pace::Off, ["Ada", "Bea", "Cy"]);
    bea.leave(id).unwrap();
    assert_eq!((bea.place(), cy.place()), (Place::Lobby, Place::Table(id)));
    assert_eq!(cy.sit(id, &surroundings(&cy)).err(), Some(Denied::NotStarted));
    ada.start(id).unwrap();
    let session = sit(&cy, id);
    assert_eq!((session.view().me().id, session.view().me().name.as_str()), (PlayerId(1), "Cy"));
    assert_eq!(bea.sit(id, &surroundings(&bea)).err(), Some(Denied::NotYourTable));
    assert_eq!((bea.join(id), ada.start(id)), (Err(Denied::Started), Err(Denied::Started)));
}

#[test]
fn a_table_needs_two_and_takes_no_more_than_its_seats() {
    let club = TestClub::new();
    let (id, [ada]) = club.gather(Kind::Draft, Pace::Off, ["Ada"]);
    assert_eq!(ada.start(id), Err(Denied::TooFewPeople));
    club.enter("Bea").join(id).unwrap();
    let cy = club.enter("Cy");
    assert_eq!((cy.table(id).unwrap().may_join(), cy.join(id)), (false, Err(Denied::Full)));
    assert_eq!(cy.join(TableId(99)), Err(Denied::NoSuchTable));
}

#[test]
fn nobody_waits_for_an_opener_who_is_away() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.gather(Kind::Week, Pace::Usual, ["Ada", "Bea"]);
    assert_eq!([bea.start(id), bea.set_pace(id, Pace::Off)], [Err(Denied::NotTheOpener); 2]);
    drop(ada);
    assert_eq!([bea.start(id), bea.set_pace(id, Pace::Off)], [Ok(()); 2]);
    assert_eq!(bea.table(id).unwrap().pace, Pace::Off);
}

#[test]
fn an_opener_sets_a_running_tables_timer_from_the_lobby() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Usual, ["Ada", "Bea"]);
    ada.go_to_lobby();
    assert_eq!(
        [bea.set_pace(id, Pace::Off), ada.set_pace(id, Pace::Off)],
        [Err(Denied::NotTheOpener), Ok(())]
    );
}

#[test]
fn the_lobby_lists_a_table_while_a_player_is_at_it_and_always_to_its_own() {
    let club = TestClub::new();
    let (id, [ada]) = club.gather(Kind::Week, Pace::Off, ["Ada"]);
    let (bea, lists) =
        (club.enter("Bea"), |member: &Member| member.tables().iter().any(|card| card.id == id));
    assert!(lists(&bea));
    ada.go_to_lobby();
    assert_eq!((lists(&ada), lists(&bea)), (true, false));
    ada.leave(id).unwrap();
    assert_eq!(ada.table(id), None);
}

#[test]
fn an_account_has_only_so_many_tables() {
    let club = TestClub::new();
    let (ada, (others, _bea)) = (club.enter("Ada"), club.gather(Kind::Week, Pace::Off, ["Bea"]));
    let own: Vec<_> = (0..5).map(|_| ada.open(Kind::Week, Pace::Off).unwrap()).collect();
    let refusals =
        [ada.open(Kind::Draft, Pace::Off).err(), ada.daily(Challenge::Classic).err(), ada.join(others).err()];
    assert_eq!(refusals, [Some(Denied::TooManyTables { most: 5 }); 3]);
    ada.join_town().unwrap();
    ada.leave(own[0]).unwrap();
    assert_eq!(ada.join(others), Ok(()));
}

#[test]
fn an_account_stores_only_so_many_bytes_and_deleting_a_save_makes_room() {
    let club = TestClub::with(None, Limits { bytes_of_an_account: 5000, ..Limits::default() });
    let (ada, bea) = (club.enter("Ada"), club.enter("Bea"));
    let game = || Game::new(7.into(), "Ada".parse().unwrap(), Rules::default());
    let begin =
        |member| Session::begin(&surroundings(member), None, game()).map(drop).map_err(|error| error.kind());
    assert_eq!([begin(&ada), begin(&ada), begin(&bea)], [Ok(()), Err(StoreErrorKind::NoRoom), Ok(())]);
    ada.home().delete(&ada.home().slots()[0]).unwrap();
    assert_eq!(begin(&ada), Ok(()));
}

#[test]
fn a_second_login_takes_over_the_seat_and_the_first_is_told() {
    let club = TestClub::new();
    let (id, [first, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let (wake, woken) = mpsc::channel();
    first.on_change(Arc::new(move || _ = wake.send(())));
    let front_end = std::thread::spawn(move || {
        woken.iter().find(|()| first.dismissal().is_some());
        first.leave(id)
    });
    let second = club.enter("Ada");
    assert_eq!(front_end.join().unwrap(), Err(Denied::Dismissed(Dismissal::Replaced)));
    assert_eq!((second.place(), second.dismissal(), bea.people().len()), (Place::Table(id), None, 2));
    assert_eq!(sit(&second, id).view().me().id, PlayerId(0));
}

#[test]
fn a_first_login_that_is_stuck_neither_bars_the_second_nor_takes_it_along() {
    let club = TestClub::new();
    let (first, second) = (club.enter("Ada"), club.enter("Ada"));
    drop(first);
    assert_eq!(second.people().len(), 1);
    club.club.dismiss(second.account().id);
    assert_eq!(second.say("hello"), Err(Denied::Dismissed(Dismissal::Removed)));
}

#[test]
fn a_change_wakes_only_those_whose_place_shows_it() {
    let club = TestClub::new();
    let (id, [ada]) = club.gather(Kind::Week, Pace::Off, ["Ada"]);
    let (_, [bea]) = club.gather(Kind::Week, Pace::Off, ["Bea"]);
    let (dot, (wake, woken)) = (club.enter("Dot"), mpsc::channel());
    dot.go_to_own_games().unwrap();
    let listen = |member: &Member, name| {
        let wake = wake.clone();
        member.on_change(Arc::new(move || _ = wake.send(name)));
    };
    // The lobby is woken in turn, so nothing older is on its way once the last to come has heard something.
    let cy = club.enter("Cy");
    listen(&cy, "Cy");
    ada.set_pace(id, Pace::Usual).unwrap();
    assert_eq!(woken.recv(), Ok("Cy"));
    [(&ada, "Ada"), (&bea, "Bea"), (&dot, "Dot")].into_iter().for_each(|(member, name)| listen(member, name));
    ada.set_pace(id, Pace::Brisk).unwrap();
    let mut heard = std::collections::BTreeSet::new();
    eventually(|| {
        heard.extend(woken.try_iter());
        heard.len() > 1
    });
    assert_eq!(heard, ["Ada", "Cy"].into());
}

#[test]
fn a_visitor_in_the_lobby_is_woken_once_for_all_that_happens_before_their_turn() {
    let club = TestClub::new();
    let (slow, (stall, stalled), (wake, woken)) = (club.enter("Ada"), mpsc::channel::<()>(), mpsc::channel());
    let (stalled, has_stalled) = (Mutex::new(stalled), wake.clone());
    slow.on_change(Arc::new(move || {
        let _ = (has_stalled.send("Ada"), lock(&stalled).recv());
    }));
    slow.say("first").unwrap();
    assert_eq!(woken.recv(), Ok("Ada"));
    let bea = club.enter("Bea");
    bea.on_change(Arc::new(move || _ = wake.send("Bea")));
    (0..5).for_each(|_| bea.say("again").unwrap());
    drop(stall);
    assert_eq!([woken.recv(), woken.recv()], [Ok("Ada"), Ok("Bea")]);
    assert!(woken.recv_timeout(Duration::from_millis(50)).is_err());
}

#[test]
fn a_tables_seed_is_too_long_to_search_for_and_shut_to_players_and_watchers() {
    let club = TestClub::new();
    let (id, [ada, _bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let cy = club.enter("Cy");
    let watching = cy.watch(id, &surroundings(&cy)).unwrap();
    assert!(watching.whole_game().is_none() && sit(&ada, id).whole_game().is_none());
    assert_eq!((cy.place(), ada.replay(id).err()), (Place::Watching(id), Some(Denied::NotYourTable)));
    // One in 18 million is not.
    assert!(club.game(id).seed().key() >= Seed::FRESH_ONES);
}

#[test]
fn a_challenge_is_fought_with_the_stable_that_was_brought_if_that_is_legal() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.gather(Kind::Challenge, Pace::Off, ["Ada", "Bea"]);
    let career = Game::career(7.into(), "Bea".parse().unwrap(), Rules::career(), Default::default()).unwrap();
    let stable = SharedStable::of(&career.current_view()).unwrap();
    let mut forged = stable.clone();
    forged.robots[0].power = Power::whole(100_000);
    assert_eq!([bea.bring(id, forged), bea.bring(id, stable.clone())], [Err(Denied::IllegalStable), Ok(())]);
    ada.start(id).unwrap();
    let names =
        |robots: &[crate::domain::robots::Robot]| Vec::from_iter(robots.iter().map(|one| one.name.clone()));
    assert_eq!(names(&sit(&bea, id).view().me().robots), names(&stable.robots));
}

#[test]
fn an_endless_game_stops_taking_moves_once_it_has_outgrown_the_accounts_room() {
    let club = TestClub::with(None, Limits { bytes_of_an_account: 5000, ..Limits::default() });
    let (ada, settings) = (club.enter("Ada"), &mut Settings::default());
    let game = Game::new(7.into(), "Ada".parse().unwrap(), "season.days = 0".parse().unwrap());
    let mut session = Session::begin(&surroundings(&ada), None, game).unwrap();
    eventually(|| session.save_path().exists());
    let mut stops = (0..2000).map(|_| session.carry_out(Command::WAIT_A_TICK.into(), settings).unwrap().stop);
    assert_eq!(stops.find(|stop| *stop != Stop::Done), Some(Stop::NoRoom));
}
