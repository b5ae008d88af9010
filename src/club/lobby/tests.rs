//! The pages as values. Each front end's tests show that it puts them.

use super::*;
use crate::club::tests::TestClub;
use crate::session::start::first_career;
use crate::store::{self, stable_code};

fn lobby(club: &TestClub, name: &str) -> Lobby {
    Lobby::enter(club.enter(name), Locale::read(|_| None))
}

fn names(lobby: &Lobby) -> Vec<String> {
    lobby.page(&Text::english()).entries.into_iter().map(|entry| entry.name).collect()
}

#[track_caller]
fn try_to(lobby: &Lobby, name: &str) -> Result<Next, String> {
    let entry = lobby.page(&Text::english()).entries.into_iter().find(|entry| entry.name == name);
    let Some(deed) = entry.and_then(|entry| entry.deed) else { panic!("no {name} in {:?}", names(lobby)) };
    lobby.carry_out(deed, &Text::english())
}

#[track_caller]
fn choose(lobby: &Lobby, way: &[&str]) {
    way.iter().for_each(|name| assert_eq!(try_to(lobby, name).err(), None));
}

fn is_called(lobby: &Lobby) -> bool {
    lobby.called_to_play(&Text::english()).map(Result::unwrap).is_some()
}

fn open(lobby: &Lobby, kind: Kind) {
    choose(lobby, &["Open a table", &kind.name(&Text::english())]);
}

#[test]
fn the_first_entry_is_the_quickest_way_to_a_table() {
    let club = TestClub::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| lobby(&club, name));
    assert_eq!(names(&bo)[0], "Open a table");
    open(&ada, Kind::Week);
    assert_eq!(names(&bo)[0], "Join Ada");
    choose(&bo, &["Join Ada"]);
    bo.back();
    assert_eq!(names(&bo)[..2], ["Your table", "Open a table"]);
}

#[test]
fn a_table_calls_its_people_when_it_starts_and_not_before() {
    let club = TestClub::new();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| lobby(&club, name));
    open(&ada, Kind::Week);
    assert!(try_to(&ada, "Start").is_err());
    choose(&bo, &["Join Ada", "Wait here"]);
    assert!(!names(&bo).iter().any(|name| name == "Start" || name == "Timer"));
    assert_eq!([&ada, &bo].map(is_called), [false; 2]);
    choose(&ada, &["Start"]);
    assert_eq!([&ada, &bo, &cy].map(is_called), [true, true, false]);
    assert!(!names(&cy).contains(&"Join Ada".into()));
    assert!(matches!(try_to(&cy, "Watch Ada"), Ok(Next::Play(_))));
}

#[test]
fn a_new_login_is_called_back_only_to_a_table_that_was_not_left() {
    let club = TestClub::new();
    let town = Kind::Town.name(&Text::english());
    let ada = lobby(&club, "Ada");
    choose(&ada, &[&town]);
    assert!(is_called(&ada));
    drop(ada);
    let ada = lobby(&club, "Ada");
    assert!(is_called(&ada));
    ada.come_back();
    drop(ada);
    let ada = lobby(&club, "Ada");
    assert!(!is_called(&ada));
    choose(&ada, &[&town, "Back to your seat"]);
    assert!(is_called(&ada));
}

#[test]
fn a_seat_in_a_running_game_is_given_up_only_after_a_warning() {
    let club = TestClub::new();
    let (ada, town) = (lobby(&club, "Ada"), Kind::Town.name(&Text::english()));
    let is_a_resident = || ada.member.tables().iter().any(|card| card.is_mine);
    choose(&ada, &[&town]);
    ada.back();
    choose(&ada, &[&town, "Give up your seat"]);
    assert!(ada.page(&Text::english()).lead.concat().contains("fresh start in 7 days"));
    assert_eq!(names(&ada)[0], "Keep your seat");
    choose(&ada, &["Keep your seat", "Give up your seat"]);
    assert!(is_a_resident());
    choose(&ada, &["Give up your seat"]);
    assert!(!is_a_resident());
}

#[test]
fn the_timer_goes_through_every_setting_and_round_again() {
    let club = TestClub::new();
    let ada = lobby(&club, "Ada");
    open(&ada, Kind::Season);
    assert!(
        ada.page(&Text::english()).entries[1].about.contains("1:00 for a stop or a card, 1:30 for a refit")
    );
    let paces = [(); 4].map(|()| {
        choose(&ada, &["Timer"]);
        ada.pulse().awaited.unwrap().pace
    });
    assert_eq!(paces, [Pace::Relaxed, Pace::Off, Pace::Brisk, Pace::Usual]);
}

#[test]
fn a_stable_is_brought_from_a_hosted_career() {
    let club = TestClub::new();
    let [ada, bo] = ["Ada", "Bo"].map(|name| lobby(&club, name));
    let home = &ada.surroundings.home;
    let career = first_career("Ada".parse().unwrap(), home);
    std::fs::create_dir_all(home.saves_dir()).unwrap();
    store::save(home.slot_path("mine").unwrap(), &career).unwrap();
    open(&ada, Kind::Challenge);
    choose(&ada, &["Bring"]);
    choose(&bo, &["Join Ada"]);
    assert!(!names(&bo).contains(&"Bring".into()));
    choose(&ada, &["Start"]);
    let session = ada.called_to_play(&Text::english()).unwrap().unwrap();
    let team = |view: crate::domain::view::View| {
        Vec::from_iter(view.me().robots.iter().map(|robot| robot.name.clone()))
    };
    let (mut brought, mut built) = (team(session.view()), team(career.host_view()));
    brought.sort();
    built.sort();
    assert_eq!(brought, built);
}

#[test]
fn a_visitor_gives_a_stable_by_its_code_and_never_by_a_file() {
    use crate::session::friends::find_stable;
    let club = TestClub::new();
    let (ada, rules) = (lobby(&club, "Ada"), Rules::built_in_career());
    let home = &ada.surroundings.home;
    let code = stable_code::write(
        &SharedStable::of(&first_career("Bo".parse().unwrap(), home).host_view()).unwrap(),
    );
    let file = club.folder.path().join("code.txt");
    std::fs::write(&file, &code).unwrap();
    let file = file.to_str().unwrap();
    assert!(find_stable(&code, home, rules).is_ok());
    assert!(find_stable(file, &store::Home::at(club.folder.path()), rules).is_ok());
    // Nor can they learn whether one exists.
    assert!(find_stable(file, home, rules).is_err());
    assert_eq!(find_stable(file, home, rules).err(), find_stable("no/such.txt", home, rules).err());
}

#[test]
fn many_tables_to_watch_get_a_page_of_their_own() {
    let club = TestClub::new();
    let _playing = [["A", "B"], ["C", "D"], ["E", "F"]].map(|pair| {
        let (id, members) = club.gather(Kind::Week, Pace::Off, pair);
        members[0].start(id).unwrap();
        members
    });
    let ada = lobby(&club, "Ada");
    assert!(!names(&ada).contains(&"Watch A".into()));
    choose(&ada, &["Watch a table"]);
    assert_eq!(names(&ada), ["Watch A", "Watch C", "Watch E"]);
}

#[test]
fn a_finished_daily_is_on_the_board_and_offers_no_second_try() {
    let (club, text) = (TestClub::new(), Text::english());
    let ada = lobby(&club, "Ada");
    choose(&ada, &["Daily challenge", "Classic"]);
    let mut session = ada.called_to_play(&text).unwrap().unwrap();
    while !session.is_over() {
        let wait = crate::domain::command::Command::Wait { ticks: 24 };
        session.carry_out(wait.into(), &mut Default::default());
    }
    let worth = text.money_whole(session.view().net_worth());
    crate::club::tests::eventually(|| !ada.member.daily_board(Challenge::Classic).is_empty());
    ada.come_back();
    choose(&ada, &["Daily challenge", "Classic"]);
    let row = &ada.page(&text).entries[0];
    assert_eq!((&*row.name, &row.note, row.stands_out), ("1st Ada", &worth, true));
}

#[test]
fn remarks_are_new_once_and_a_mute_hides_them_until_it_is_undone() {
    let (club, text) = (TestClub::new(), Text::english());
    let [ada, bo] = ["Ada", "Bo"].map(|name| lobby(&club, name));
    let news = || Vec::from_iter(ada.take_new_remarks().into_iter().map(|remark| remark.words));
    assert_eq!([bo.speak("one", &text), ada.speak("two", &text)], [Ok(None), Ok(None)]);
    assert!(ada.has_new_remarks());
    assert_eq!(news(), ["one"]);
    assert!(!ada.has_new_remarks());

    assert_eq!(ada.speak("MUTE bo", &text), Ok(Some("Bo is muted.".into())));
    assert!(ada.speak("mute Bob", &text).is_err() && ada.speak("mute Ada", &text).is_err());
    assert_eq!(bo.remarks().len(), 2, "no mute is said aloud, not even a misspelt one");
    bo.speak("three", &text).unwrap();
    assert!(news().is_empty());
    drop(bo);
    choose(&ada, &["Who is here", "Bo"]);
    assert_eq!(ada.remarks().len(), 3);
}

#[test]
fn another_computer_gets_a_line_for_this_account() {
    let club = TestClub::new();
    let ada = lobby(&club, "Ada");
    choose(&ada, &["Settings and keys", "Add another computer"]);
    assert!(ada.page(&Text::english()).to_copy.unwrap().starts_with("ssh "));
    let open = club.club.records().open_invitations(ada.surroundings.clock.unix_time()).unwrap();
    assert_eq!(Vec::from_iter(open.iter().map(|one| one.account)), [Some(ada.member.account().id)]);
}
