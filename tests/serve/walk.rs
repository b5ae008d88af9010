//! A walk of every screen and of plain mode's menus, by a visitor who asks for files wherever they can type.

use std::fs;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use robot_arena::{Game, Rules};

use crate::harness::{Client, Server};

const ENTER: &str = "\r";
const ESC: &str = "\x1b";
const DOWN: &str = "\x1b[B";
const HOME: &str = "\x1b[H";

/// The owner of a stable whose code lies in the server's working folder.
const PLANTED: &str = "Planted";

/// A server with a rules file, a stable's code and a Career's save within its reach.
fn server_with_files() -> Server {
    let mut server = Server::stopped();
    fs::write(server.path("house.toml"), "season.days = 1").unwrap();
    let career =
        Game::career(1.into(), PLANTED.parse().unwrap(), Rules::career(), Default::default()).unwrap();
    robot_arena::save(server.path("career.json"), &career).unwrap();
    let code = server.command("stable career.json").output().unwrap();
    assert!(code.stdout.starts_with(b"ra2-"));
    fs::write(server.path("code"), code.stdout).unwrap();
    server.restart("--open --rules house.toml");
    server
}

/// At home, each of these would be told of by its path.
fn damage_the_files_of(home: PathBuf) {
    fs::create_dir_all(home.join("saves")).unwrap();
    for file in ["settings.toml", "hall-of-fame.json", "saves/broken.json"] {
        fs::write(home.join(file), "{ not as it should be").unwrap();
    }
}

#[track_caller]
fn assert_names_nothing(text: &str, server: &Server) {
    let folder = server.path("").file_name().unwrap().to_str().unwrap().to_owned();
    let marks =
        [&*folder, "data/", "homes", "saves/", ".json", ".toml", ".txt", "--bot", "robot-arena ", PLANTED];
    let offers = ["under a name", "ename a save", "r rename", "a file"];
    for mark in marks.into_iter().chain(offers) {
        assert!(!text.contains(mark), "{mark} in:\n{text}");
    }
}

struct Walker<'a> {
    client: Client,
    server: &'a Server,
    /// How much of the output plain mode's walk has heard.
    heard: usize,
}

impl Walker<'_> {
    #[track_caller]
    fn sees(&mut self, phrase: &str) -> &mut Self {
        // A finger's pace, since a key that comes again sooner is taken to be held down.
        sleep(Duration::from_millis(130));
        self.client.catch_up().expect(phrase);
        assert_names_nothing(&self.client.text(), self.server);
        self
    }

    #[track_caller]
    fn press(&mut self, key: &str, phrase: &str) -> &mut Self {
        self.client.send(key);
        self.sees(phrase)
    }

    #[track_caller]
    fn choose(&mut self, entry: &str, phrase: &str) -> &mut Self {
        let cursor =
            |client: &Client| client.text().split_once('▸').map(|(before, _)| before.lines().count());
        let marked = format!("▸ {entry}");
        for _ in 0..12 {
            if self.client.catch_up().text().contains(&marked) {
                break;
            }
            let before = cursor(&self.client);
            self.client.send(DOWN).wait_until(&marked, |client| cursor(client) != before);
        }
        self.sees(&marked).press(ENTER, phrase)
    }

    #[track_caller]
    fn leave_by(&mut self, key: &str) -> &mut Self {
        self.press(key, "╭ Lobby").press(HOME, "╭ Lobby")
    }

    #[track_caller]
    fn asks_for_files(&mut self) -> &mut Self {
        for name in ["code", "./code"] {
            self.press(&format!("\x1b[200~{name}\x1b[201~"), &format!("[{name}"))
                .press(ENTER, "not a stable's code");
        }
        self
    }

    /// All up to the next prompt.
    #[track_caller]
    fn listen(&mut self) -> String {
        let from = self.heard;
        self.client.wait_until("a prompt", |client| client.heard[from..].trim_ascii_end().ends_with(b":"));
        self.heard = self.client.heard.len();
        String::from_utf8_lossy(&self.client.heard[from..]).into_owned()
    }

    #[track_caller]
    fn answer(&mut self, line: &str) -> String {
        self.client.send(format!("{line}\n"));
        self.listen()
    }

    /// Has each menu read out, and takes the choice that begins with these words.
    #[track_caller]
    fn take(&mut self, way: &[&str]) -> String {
        let mut said = String::new();
        for words in way {
            let menu = self.answer("");
            let choice =
                menu.lines().filter_map(|line| line.split_once(". ")).find(|(_, it)| it.starts_with(words));
            let Some((number, _)) = choice else { panic!("no {words} in:\n{menu}") };
            said = self.answer(number);
        }
        said
    }

    /// Takes every choice of the main menu once, but for those that pass time.
    fn look_around(&mut self) {
        let menu = self.answer("");
        for (number, words) in menu.lines().filter_map(|line| line.split_once(". ")) {
            let passes_time =
                ["wait", "skip", "end "].iter().any(|way| words.to_lowercase().starts_with(way));
            if number.parse::<u32>().is_ok() && !passes_time {
                self.answer(number);
                self.answer("m");
            }
        }
    }

    #[track_caller]
    fn quit(&mut self, keys: &str) {
        self.client.send(keys).wait_for_the_end();
        assert!(self.client.transcript().contains("Until next time"));
        assert_names_nothing(&self.client.transcript(), self.server);
    }
}

fn on_a_screen<'a>(server: &'a Server, name: &str) -> Walker<'a> {
    Walker { client: server.join(name), server, heard: 0 }
}

fn in_plain_mode(server: &Server) -> Walker<'_> {
    let mut walker = Walker { client: server.log_in("Ada").plain(), server, heard: 0 };
    walker.listen();
    walker
}

#[test]
fn the_lobby_and_its_tables_name_no_file() {
    let server = server_with_files();
    let (mut ada, mut bo) = (on_a_screen(&server, "Ada"), on_a_screen(&server, "Bo"));
    ada.press("?", "next page").leave_by(ESC);
    ada.choose("Boards", "Head to head")
        .choose("Daily Career", "Nobody has finished")
        .press(ESC, "Head to head");
    ada.choose("Head to head", "against anyone").press(ESC, "Finished tables");
    ada.choose("Finished tables", "None of your").press(ESC, "Head to head").leave_by(ESC);
    ada.choose("Who is here", "in the lobby").leave_by(ESC);
    ada.choose("Settings and keys", "Add another")
        .choose("Settings", "keeps your settings")
        .press(ESC, "Add another");
    ada.choose("Add another computer", "ssh -p").press(ESC, "▸ Add another").leave_by(ESC);
    ada.choose("Daily challenge", "▸ Career").choose("Classic", "w wait").press(ESC, "Menu").leave_by("T");
    ada.choose("Standing town", "esc menu").press(ESC, "Menu").leave_by("T");
    bo.choose("Watch the town", "esc menu").press(ESC, "Menu").leave_by("T");

    ada.choose("Open a table", "Career season").choose("Own-stable exhibition", "At the table");
    ada.choose("Bring a stable by its code", "Your code").asks_for_files().press(ESC, "╭ Own-stable");
    ada.press(HOME, "▸ Start");
    bo.sees("Join Ada").press(HOME, "▸ Join Ada").press(ENTER, "You have a seat");
    ada.choose("Start", "esc menu").press(ESC, "Menu").press(ESC, "esc menu");
    bo.sees("esc menu").press("/", "Table chat").press(ESC, "esc menu");
    ada.quit("q");
    bo.quit("q");
}

#[test]
fn a_visitors_own_games_name_no_file() {
    const TITLE: &str = "Back to the lobby";
    let server = server_with_files();
    let mut ada = on_a_screen(&server, "Ada");
    ada.choose("Your own games", TITLE).press("c", "esc menu");
    ada.press(ESC, "Menu").press("H", "History").press(ESC, "esc menu").leave_by("T");

    ada.choose("Your own games", TITLE).press("n", "Seed").press(ENTER, "w wait");
    for tab in ["2", "3", "4", "5", "6", "S"] {
        ada.press(tab, "w wait");
    }
    ada.press("n", "News").press(ESC, "w wait").press(",", "keeps your settings").press(ESC, "w wait");
    ada.press("v", "branch").press(ESC, "w wait").leave_by("T");

    ada.choose("Your own games", TITLE).choose("Career", "A new Career").press(ESC, TITLE);
    ada.choose("Friends", "Draft a match")
        .choose("Draft a match", "Friend's name")
        .press(ESC, "Share your stable");
    ada.choose("Play a friend's stable", "Their code").asks_for_files().press(ESC, "Share your stable");
    ada.choose("Invite a friend", "Their code").asks_for_files().press(ESC, "Share your stable");
    ada.choose("Share your stable", "ra2-").press(ESC, "Draft a match").press(ESC, TITLE);
    ada.choose("Load", "keeps your games")
        .press("r", "keeps your games")
        .press("x", "Deleted")
        .press("u", "is back");
    ada.press(ESC, TITLE).choose("Replays", "Demo season").press(ESC, TITLE);
    ada.choose("Hall of fame", "esc back").press(ESC, TITLE);
    ada.choose("Continue", "esc menu").quit("q");
    assert!(ada.client.transcript().contains("It is under Your own games"));
}

#[test]
fn damaged_files_are_told_of_without_their_names() {
    const TROUBLE: &str = "The server had trouble";
    let server = server_with_files();
    damage_the_files_of(server.path("data/homes/1"));
    let mut ada = on_a_screen(&server, "Ada");
    ada.sees(TROUBLE).choose("Your own games", "Hall of fame");
    ada.choose("Load", "unreadable").press(ENTER, "host.").press(ESC, "Hall of fame");
    ada.choose("Hall of fame", TROUBLE).quit("q");

    let mut ada = in_plain_mode(&server);
    assert!(ada.take(&["Your own games", "Load", "broken"]).contains("host."));
    assert!(ada.take(&["Hall of fame"]).contains(TROUBLE));
    ada.quit("q\n");
}

#[test]
fn plain_mode_names_no_file() {
    let server = server_with_files();
    let mut ada = in_plain_mode(&server);
    let ways: [&[&str]; 9] = [
        &["Boards", "Daily Classic"],
        &["Who is here"],
        &["Settings and keys", "Add another computer"],
        &["Settings and keys", "Settings"],
        &["Your own games", "Replays", "Demo season"],
        &["Your own games", "Hall of fame"],
        &["Your own games", "Help", "Classic"],
        &["Your own games", "New Career"],
        &["Daily challenge"],
    ];
    for way in ways {
        ada.take(way);
        ada.answer("m");
    }
    let code_prompts: [&[&str]; 3] = [
        &["Your own games", "Friends", "Play a friend's stable"],
        &["Your own games", "Friends", "Invite a friend"],
        &["Open a table", "Own-stable exhibition", "Bring a stable by its code"],
    ];
    for way in code_prompts {
        ada.take(way);
        for name in ["code", "./code"] {
            assert!(ada.answer(name).contains("not a stable's code"));
        }
        ada.answer("m");
    }

    ada.take(&["Your own games", "Career"]);
    ada.take(&["More", "lobby"]);
    assert!(ada.take(&["Your own games", "Friends", "Share your stable", "game-1"]).contains("ra2-"));
    ada.answer("m");
    ada.take(&["Your own games", "Classic"]);
    ["", "1", "1", ""].iter().for_each(|answer| _ = ada.answer(answer));
    ada.look_around();
    ada.take(&["More", "lobby"]);
    assert!(ada.take(&["Your own games", "Load"]).contains("Delete a save"));
    ada.quit("q\n");
}
