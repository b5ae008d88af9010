//! The real program on a pseudo-terminal. Tests wait for what the screen shows, and for a set time only
//! where its passing is the thing tested.
#![cfg(unix)]

mod bots;
mod career;
mod endings;
mod glyphs;
mod input;
mod parity;
mod plain;
#[allow(dead_code, reason = "the benchmark uses the rest")]
mod pty;
mod ring;
mod saves;
mod seasons;
mod shared_files;
mod surroundings;
mod terminal;
mod town;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use portable_pty::{CommandBuilder, ExitStatus};

use pty::{PATIENCE, Process, Pty};
use robot_arena::Game;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_robot-arena");
const NEW: &str = "new --seed 7 --name Ada";
const SAVE: &str = "saves/game-1.json";
const OPENING_CASH: &str = "$10,000.00";
/// The end of the footer, which is drawn last.
const FOOTER: &str = "q quit";

/// One player's folder.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.path("settings.toml"), "motion = false\nlanguage = 'en'").unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, arguments: &str) -> CommandBuilder {
        pty::command(PROGRAM, arguments, self.0.path())
    }

    /// The program as `"$0"` of a shell script.
    fn script(&self, script: &str) -> CommandBuilder {
        let mut command = pty::command("/bin/sh", "-c", self.0.path());
        command.args([script, PROGRAM]);
        command
    }

    fn start(&self, arguments: &str) -> Pty {
        let mut game = Pty::start(self.command(arguments));
        game.expect(FOOTER);
        game
    }

    /// Like `command`, it knows nothing of this machine's settings.
    fn without_a_terminal(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).env_clear();
        command.env("LANG", "C.UTF-8").env("ROBOT_ARENA_HOME", self.0.path());
        command
    }

    fn run_without_a_terminal(&self, arguments: &str) -> Output {
        self.without_a_terminal(arguments).stdin(Stdio::null()).output().unwrap()
    }

    fn save(&self, game: &Game) {
        fs::create_dir(self.path("saves")).unwrap();
        robot_arena::save(self.path(SAVE), game).unwrap();
    }

    fn saved(&self) -> Option<Game> {
        robot_arena::load(self.path(SAVE)).ok()
    }

    /// The player's commands in the save.
    fn moves(&self) -> Vec<Value> {
        let printed = self.run_without_a_terminal("replay game-1 --json").stdout;
        let steps: Vec<Value> = serde_json::from_slice(&printed).unwrap();
        steps.into_iter().filter(|step| step["actor"] == 0).map(|step| step["command"].clone()).collect()
    }

    fn saved_cash(&self) -> Option<String> {
        self.saved().map(|game| game.cash().to_string())
    }

    /// `cash` is as the screen shows it.
    fn has_saved(&self, cash: &str) -> bool {
        self.saved_cash() == Some(cash.replace(['$', ','], ""))
    }

    #[track_caller]
    fn assert_saved(&self, cash: &str) {
        assert!(self.has_saved(cash), "{cash} is not {:?}", self.saved_cash());
        self.assert_verifies();
    }

    #[track_caller]
    fn assert_verifies(&self) {
        assert!(self.run_without_a_terminal("verify game-1").status.success());
    }
}

/// The first sum in the header.
fn cash(screen: &vt100::Screen) -> Option<String> {
    screen.rows(0, 80).next()?.split(' ').find(|word| word.starts_with('$')).map(str::to_owned)
}

/// Fights the first bout, and gives the cash that is then on screen.
fn fight(game: &mut Pty) -> String {
    game.expect(OPENING_CASH).send("\r6").expect("Net worth");
    cash(game.terminal.screen()).filter(|cash| cash != OPENING_CASH).unwrap()
}

/// For what the screen does not show.
#[track_caller]
fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "never saw {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
fn exit_of(child: &mut Process) -> ExitStatus {
    eventually("the exit", || child.exit_status())
}

#[track_caller]
fn assert_exits(game: &mut Pty) {
    assert!(exit_of(&mut game.child).success(), "{}", game.text());
}

#[track_caller]
fn kill(game: &mut Pty) {
    signal(game, "KILL");
    assert!(!exit_of(&mut game.child).success());
}

fn signal(game: &Pty, name: &str) {
    let sent = Command::new("/bin/sh").arg("-c").arg(format!("kill -{name} {}", game.id())).status();
    assert!(sent.unwrap().success());
}

#[track_caller]
fn assert_restored(game: &Pty) {
    let screen = game.terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert_eq!((screen.fgcolor(), screen.bgcolor()), (vt100::Color::Default, vt100::Color::Default));
    assert_eq!(game.modes(), game.first_modes);
}
