use super::*;
use crate::domain::units::Money;

fn residents(club: &TestClub, id: TableId) -> Vec<String> {
    super::super::town::residents(&club.game(id)).iter().map(|(_, name)| name.to_string()).collect()
}

#[test]
fn the_towns_clock_runs_with_nobody_there_and_after_a_restart() {
    let rules = "clock.tick_seconds = 60".parse().unwrap();
    // A second before each tick's end.
    let clock = || Clock::new(|| SystemTime::UNIX_EPOCH + Duration::from_secs(1_933_502_459));
    let limits = Limits { linger: Duration::ZERO, ..Limits::default() };
    let before = TestClub::open(tempfile::tempdir().unwrap(), Some(rules), clock(), limits);
    let id = before.enter("Ada").join_town().unwrap();
    let stored_tick =
        |club: &TestClub| crate::store::load(club.club.save_of(id)).map_or(0, |game| game.world().tick.0);
    eventually(|| stored_tick(&before) > 0);
    let club = before.after_a_stop(clock());
    eventually(|| stored_tick(&club) > stored_tick(&before));
    assert_eq!(verify(&club.game(id)), Ok(()));
}

#[test]
fn a_resident_keeps_their_stable_and_a_fresh_start_must_be_waited_for() {
    let before = TestClub::new();
    let ada = before.enter("Ada");
    let id = ada.join_town().unwrap();
    let buy = Command::BuyCoin { coin: "BAY".parse().unwrap(), units: None, amount: Some(Money::whole(900)) };
    give(&mut sit(&ada, id), buy);
    let cash = |member: &Member| sit(member, member.join_town().unwrap()).view().me().cash;
    let start = Rules::default().start.cash;
    ada.go_to_lobby();
    assert!(cash(&ada) < start && cash(&before.enter("Bea")) == start);
    ada.leave(id).unwrap();
    assert_eq!(residents(&before, id), ["Bea"]);
    assert_eq!(ada.join_town(), Err(Denied::TooSoonForTown { days: 7 }));
    drop(ada);
    assert_eq!(cash(&before.after_a_stop(later::<7>()).enter("Ada")), start);
}

#[test]
fn a_full_town_takes_a_newcomer_only_in_the_place_of_someone_long_gone() {
    let before = TestClub::new();
    let ids: Vec<_> =
        (0..50).map(|number| before.enter(&format!("P{number}")).join_town().unwrap()).collect();
    assert_eq!(before.enter("Ada").join_town(), Err(Denied::Full));
    let club = before.after_a_stop(later::<30>());
    sit(&club.enter("P0"), ids[0]);
    club.enter("Ada").join_town().unwrap();
    let residents = residents(&club, ids[0]);
    let lives_there = ["Ada", "P0", "P1"].map(|name| residents.contains(&name.to_owned()));
    assert_eq!((residents.len(), lives_there), (50, [true, true, false]));
}

#[test]
fn a_kill_between_the_roll_and_the_save_leaves_no_one_in_anothers_stable() {
    let before = TestClub::new();
    let id = before.enter("Ada").join_town().unwrap();
    before.wait_until_saved(id);
    let early = tempfile::tempdir().unwrap();
    copy(before.folder.path(), early.path());
    before.enter("Bea").join_town().unwrap();
    before.club.close();
    for (records, save) in [(early.path(), before.folder.path()), (before.folder.path(), early.path())] {
        let folder = tempfile::tempdir().unwrap();
        copy(records, folder.path());
        copy(&save.join("tables"), &folder.path().join("tables"));
        let club = TestClub::open(folder, None, Clock::stopped(), Limits::default());
        let bea = club.enter("Bea");
        assert_eq!((residents(&club, id), bea.place()), (vec!["Ada".to_owned()], Place::Lobby));
        assert_eq!(sit(&bea, bea.join_town().unwrap()).view().me().name.as_str(), "Bea");
    }
}
