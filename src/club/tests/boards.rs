use super::*;
use crate::domain::units::Money;

fn lose_some_money(member: &Member, id: TableId) {
    let mut session = sit(member, id);
    // A bid that is turned down costs a fee.
    let bid = Command::Bid { robot: session.view().yard()[0].id, amount: Money::whole(1) };
    give(&mut session, bid);
}

#[test]
fn a_week_counts_once_for_each_pair_and_replays_from_each_seat() {
    let club = TestClub::with(short_week(), Limits { linger: Duration::ZERO, ..Limits::default() });
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    lose_some_money(&ada, id);
    play_out(id, &[&ada, &bea]);
    assert_eq!(bea.rivalries(), [Rivalry { name: ada.account().name.clone(), won: 1, lost: 0 }]);
    assert_eq!(ada.rivalries(), [Rivalry { name: bea.account().name.clone(), won: 0, lost: 1 }]);
    assert_eq!(ada.finished()[0].places[0].0.as_str(), "Bea");
    assert_eq!(ada.replay(id).unwrap().view().me().id, PlayerId(0));

    [&ada, &bea].into_iter().for_each(Member::go_to_lobby);
    eventually(|| ada.table(id).is_none());
    assert_eq!(bea.replay(id).unwrap().view().me().id, PlayerId(1));
    assert_eq!(club.enter("Cy").replay(id).err(), Some(Denied::NotYourTable));
}

#[test]
fn an_exhibition_counts_for_its_winner() {
    let club = TestClub::new();
    let (id, members) = club.start(Kind::Draft, Pace::Off, ["Ada", "Bea"]);
    play_out(id, &members.each_ref());
    let winner = club.game(id).world().division.as_ref().unwrap().champion().unwrap();
    let record = &members[winner.index()].rivalries()[0];
    assert_eq!((record.won, record.lost), (1, 0));
}

#[test]
fn an_old_save_goes_once_it_is_among_nobodys_latest_and_the_record_stays() {
    let limits = Limits { finished_tables_kept: 1, linger: Duration::ZERO, ..Limits::default() };
    let club = TestClub::with(short_week(), limits);
    let play = |names| {
        let (id, members) = club.start(Kind::Week, Pace::Off, names);
        lose_some_money(&members[1], id);
        play_out(id, &members.each_ref());
        members.iter().for_each(Member::go_to_lobby);
        eventually(|| members[0].table(id).is_none());
        club.club.save_of(id)
    };
    let first = play(["Ada", "Bea"]);
    play(["Ada", "Cy"]);
    assert!(first.exists());
    play(["Bea", "Cy"]);
    assert!(!first.exists());
    assert_eq!(club.enter("Ada").rivalries().len(), 2);
}

#[test]
fn the_daily_has_one_secret_seed_one_try_each_and_a_board() {
    let club = TestClub::with(short_week(), Limits { linger: Duration::ZERO, ..Limits::default() });
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| club.enter(name));
    let [adas, beas, cys] = [&ada, &bea, &cy].map(|member| member.daily(Challenge::Classic).unwrap());
    let seed = club.game(adas).seed().clone();
    assert_eq!((club.game(beas).seed(), ada.daily(Challenge::Classic)), (&seed, Ok(adas)));
    let elsewhere = TestClub::new();
    assert_ne!(elsewhere.game(elsewhere.enter("Ada").daily(Challenge::Classic).unwrap()).seed(), &seed);
    assert_eq!(bea.watch(adas, &surroundings(&bea)).err(), Some(Denied::Private));
    assert!(bea.tables().iter().all(|card| card.id != adas));

    lose_some_money(&ada, adas);
    play_out(adas, &[&ada]);
    play_out(beas, &[&bea]);
    let finished = sit(&ada, adas);
    assert!(finished.whole_game().is_none());
    assert!(!finished.result_to_share(&crate::text::Text::english()).contains(seed.as_str()));
    drop(finished);
    let board = Vec::from_iter(
        ada.daily_board(Challenge::Classic).into_iter().map(|row| (row.name.to_string(), row.is_mine)),
    );
    assert_eq!(board, [("Bea".to_owned(), false), ("Ada".to_owned(), true)]);

    ada.go_to_lobby();
    cy.leave(cys).unwrap();
    eventually(|| ada.table(adas).is_none());
    assert_eq!([&ada, &cy].map(|member| member.daily(Challenge::Classic)), [Err(Denied::TriedToday); 2]);
    assert_eq!(ada.daily_board(Challenge::Career), []);
}

#[test]
fn a_dailys_seed_is_given_only_once_no_try_can_reach_its_board() {
    let first_day = TestClub::with(short_week(), Limits::default());
    let [done, late] = ["Ada", "Bea"].map(|name| first_day.enter(name).daily(Challenge::Classic).unwrap());
    play_out(done, &[&first_day.enter("Ada")]);
    let (seed, date) = (first_day.game(done).seed().clone(), Clock::stopped().today());

    let second_day = first_day.after_a_stop(later::<1>());
    let ada = second_day.enter("Ada");
    assert_eq!(ada.replay(done).err(), Some(Denied::Sealed));
    assert_ne!(second_day.game(ada.daily(Challenge::Classic).unwrap()).seed(), &seed);

    let third_day = first_day.after_a_kill(later::<2>());
    assert!(third_day.enter("Ada").replay(done).is_ok());
    for (club, rows) in [(second_day, 2), (third_day, 1)] {
        let bea = club.enter("Bea");
        play_out(late, &[&bea]);
        assert_eq!(
            club.club.records().daily_board(&date, Challenge::Classic, bea.account().id).unwrap().len(),
            rows
        );
    }
}

#[test]
fn a_daily_career_is_the_homes_challenge_on_the_servers_seed() {
    let club = TestClub::new();
    let game = club.game(club.enter("Ada").daily(Challenge::Career).unwrap());
    assert_eq!(game.world().progress().unwrap().level.0, 2);
    assert_eq!(verify(&game), Ok(()));
}
