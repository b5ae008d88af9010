//! Visitors to a server, each on a screen of their own.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::club::lobby::Lobby;
use crate::club::tests::{TestClub, play_out, short_week};
use crate::club::{Kind, Limits, Pace};
use crate::game::tests::exhibition::stable;
use crate::store::stable_code;
use crate::text::Locale;
use crate::tui::club;
use crate::tui::ui::Ui;

fn arrive_with(settings: Settings, club: &TestClub, name: &str) -> Driver {
    let lobby = Lobby::enter(club.enter(name), Locale::read(|_| None));
    let ui = Ui::new(lobby.surroundings.clone(), Abilities::read(|_| None), settings, || {});
    Driver::of(club::open(Rc::new(lobby), ui), tempfile::tempdir().unwrap())
}

fn arrive(club: &TestClub, name: &str) -> Driver {
    arrive_with(Settings { name: None, ..settings() }, club, name)
}

impl Driver {
    /// With the look that the loop takes after each.
    fn visit(&mut self, words: &str) -> &mut Self {
        words.split_whitespace().fold(self.look(), |driver, word| driver.keys(word).look())
    }

    /// Chooses the entry with this message for its name.
    #[track_caller]
    fn take(&mut self, message: &str) -> &mut Self {
        let marked = format!("▸ {}", say!(self.text(), message));
        self.visit("home");
        (0..20).for_each(|_| _ = self.has(&marked) || self.visit("↓").has(&marked));
        self.shows(&marked);
        self.visit("enter")
    }

    fn chat(&mut self, words: &str) -> &mut Self {
        self.visit("/").at_leisure(vec![Sent::Paste(words.into())]).visit("enter")
    }

    fn is_in_a_game(&self) -> bool {
        self.app.session().is_some()
    }
}

fn at_a_season(club: &TestClub) -> [Driver; 2] {
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(club, name));
    ada.visit("enter enter");
    bo.visit("enter");
    ada.visit("enter");
    bo.look();
    [ada, bo]
}

#[test]
fn two_keys_open_a_table_one_joins_it_and_its_start_seats_everyone() {
    let club = TestClub::new();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(&club, name));
    ada.look().shows("Robot Arena Ada 2 here").shows("Ada Bo");
    ada.visit("enter enter").says("lobby-awaits-company");
    bo.look().shows("▸ Join Ada");
    // Enter again, and Help, are what a newcomer tries while waiting.
    bo.visit("enter enter enter").shows("At the table: Ada, Bo.");
    bo.visit("?");
    ada.visit("enter");
    assert!(ada.is_in_a_game() && bo.look().is_in_a_game());
    assert_eq!([&ada, &bo].map(|driver| driver.me().name.to_string()), ["Ada", "Bo"]);
}

#[test]
fn a_game_is_left_for_the_lobby_and_taken_up_again() {
    let club = TestClub::new();
    let [mut ada, _bo] = at_a_season(&club);
    ada.read_on().visit("T").shows("▸ Your table");
    assert!(!ada.is_in_a_game() && ada.visit("enter enter").is_in_a_game());
}

#[test]
fn a_second_login_opens_on_the_game_and_ends_the_first() {
    let club = TestClub::new();
    let [mut first, _bo] = at_a_season(&club);
    let second = arrive(&club, "Ada");
    assert!(second.is_in_a_game() && first.look().app.is_done());
}

#[test]
fn the_cursor_stays_on_its_entry_as_tables_come() {
    let club = TestClub::new();
    let mut ada = arrive(&club, "Ada");
    ada.visit("↓ ↓").shows("▸ Daily challenge");
    let _table = club.gather(Kind::Week, Pace::Usual, ["Bo"]);
    ada.look().shows("Join Bo ▸ Daily challenge");
    ada.visit("enter esc").shows("▸ Daily challenge");
}

#[test]
fn chat_reaches_its_room_and_lies_over_a_game_until_a_key() {
    let club = TestClub::new();
    let [mut ada, mut bo] = at_a_season(&club);
    let mut cy = arrive(&club, "Cy");
    cy.chat("anyone?").shows("Cy: anyone?");
    ada.chat("good luck, quite Bo");
    assert!(!ada.app.is_done() && !cy.look().has("good luck"));
    bo.look().shows("Ada: good luck, quite Bo");
    assert!(!bo.has("anyone?") && !bo.visit("↓").has("good luck") && bo.has_shortcut("new-chat"));
    bo.visit("/").shows("Ada: good luck");
    assert!(!bo.visit("esc").has_shortcut("new-chat"));
    bo.chat("mute Ada").shows("Ada is muted.");
    ada.chat("hello?");
    assert!(!bo.look().has("hello?") && !bo.visit("/").has("hello?"));
}

#[test]
fn a_start_in_the_middle_of_a_remark_turns_none_of_it_into_moves() {
    let club = TestClub::new();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(&club, name));
    ada.visit("enter enter");
    bo.visit("enter / be");
    ada.visit("enter");
    bo.visit("quick enter");
    assert!(bo.is_in_a_game());
    ada.look().shows("Bo: bequick");
}

#[test]
fn each_visitor_has_a_language_of_their_own_which_is_kept() {
    let club = TestClub::new();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(&club, name));
    bo.visit("end enter").shows("Vestíbulo ▸ Abrir una mesa");
    ada.look().shows("Lobby");
    let kept = [&ada, &bo].map(|driver| Settings::open(driver.home()).unwrap().0.language);
    assert_eq!(kept, [None, Some(Language::Spanish)]);
}

#[test]
fn an_own_game_is_the_home_game_without_its_files_and_leads_back_to_the_lobby() {
    let club = TestClub::new();
    let mut ada = arrive(&club, "Ada");
    ada.take("lobby-own");
    assert!(!ada.has("Daily"));
    ada.visit("n enter");
    assert!(ada.is_in_a_game() && !ada.has_shortcut("save-as"));
    ada.visit("T").shows("Lobby");
    ada.take("lobby-own").shows("Continue Ada");
    assert!(!ada.visit("▸load enter").has_shortcut("rename") && ada.has_shortcut("delete"));
    ada.visit("esc esc").shows("Lobby");
}

#[test]
fn a_stable_whose_code_is_pasted_at_a_table_fights_there() {
    let club = TestClub::new();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(&club, name));
    let built = stable("Ada", 3, [240, 160, 80], 4);
    ada.take("lobby-open").take("club-challenge").take("lobby-bring-code");
    ada.at_leisure(vec![Sent::Paste(format!("Here is mine: {}", stable_code::write(&built)))]);
    ada.visit("enter").shows("You will fight with");
    bo.visit("enter");
    ada.take("lobby-start");
    let fighting = BTreeSet::from_iter(ada.me().robots.iter().map(|robot| robot.name.to_string()));
    assert_eq!(fighting, built.robots.iter().map(|robot| robot.name.to_string()).collect());
}

#[test]
fn a_finished_table_is_replayed_from_the_boards_in_any_seat_and_leads_back_there() {
    let club = TestClub::with(short_week(), Limits::default());
    let (id, members) = club.gather(Kind::Week, Pace::Off, ["Ada", "Bo"]);
    members[0].start(id).unwrap();
    play_out(id, &members.each_ref());
    members.iter().for_each(|member| member.go_to_lobby());
    drop(members);

    let mut bo = arrive(&club, "Bo");
    bo.take("lobby-boards").take("lobby-finished").take("club-week");
    assert!(bo.screen().starts_with(" Bo "), "{}", bo.screen());
    bo.visit("end e").shows("As Ada saw it.");
    bo.visit("esc").shows("Finished tables").shows("▸ Classic week");
}

#[test]
fn a_small_terminal_is_told_its_ways_out_and_still_gets_its_seat() {
    let club = TestClub::new();
    let [mut ada, mut bo] = ["Ada", "Bo"].map(|name| arrive(&club, name));
    ada.visit("enter enter");
    bo.visit("enter").resize(40, 12).shows("needs 80×24 -T plain lines any size.");
    ada.visit("enter");
    assert!(bo.look().is_in_a_game());
}

#[test]
fn no_page_is_clipped_in_either_language() {
    let pages: [&[&str]; 11] = [
        &[],
        &["lobby-open"],
        &["lobby-open", "club-season"],
        &["lobby-your-table"],
        &["lobby-open", "club-challenge"],
        &["item-daily"],
        &["lobby-boards"],
        &["lobby-boards", "lobby-rivalries"],
        &["lobby-people"],
        &["lobby-account"],
        &["lobby-account", "lobby-add-key"],
    ];
    for language in [Language::English, Language::Spanish] {
        let club = TestClub::new();
        let _others = Kind::TO_OPEN
            .map(|kind| club.gather(kind, Pace::Usual, [&format!("Marta {}", &format!("{kind:?}")[..1])]));
        let mut ada = arrive_with(in_language(language), &club, "Ada");
        for way in pages {
            way.iter().for_each(|message| _ = ada.take(message));
            ada.visit("home");
            for _ in 0..14 {
                let screen = ada.screen();
                let about = screen.lines().skip(21).take(2).collect::<String>();
                let is_whole = about.trim().is_empty() || about.ends_with('.') || about.contains("ssh ");
                assert!(!screen.contains('…') && is_whole, "{screen}");
                ada.visit("↓");
            }
            ada.visit("esc esc");
        }
    }
}

#[test]
fn monkeys_in_one_club_break_nothing_and_see_no_file() {
    let club = TestClub::new();
    let folder = club.folder.path().file_name().unwrap().to_str().unwrap();
    let (mut dice, mut frames_in_games) = (ChaCha8Rng::seed_from_u64(1), 0);
    let [ada, bo] = at_a_season(&club);
    let mut monkeys = [("Ada", ada), ("Bo", bo), ("Cy", arrive(&club, "Cy"))];
    for turn in 0..700 {
        for (name, driver) in &mut monkeys {
            match turn % 50 {
                20 => _ = driver.keys("/"),
                49 => _ = driver.keys("T"),
                _ => monkey::fiddle(driver, &mut dice),
            }
            if driver.look().app.is_done() {
                *driver = arrive(&club, name);
            }
            let screen = driver.screen();
            assert!(
                [folder, "homes", ".json", ".toml"].iter().all(|mark| !screen.contains(mark)),
                "{screen}"
            );
            frames_in_games += usize::from(driver.is_in_a_game());
        }
    }
    assert!(frames_in_games > 60, "{frames_in_games}");
}
