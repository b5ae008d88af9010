//! Runs the real program in a folder of its own.

pub mod mutate;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_robot-arena");

/// The working folder and `ROBOT_ARENA_HOME` of one test.
pub struct Sandbox(tempfile::TempDir);

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut document = self.json(name);
        change(&mut document);
        self.write(name, document.to_string());
    }

    /// The program, with arguments that are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.within(PROGRAM);
        command.args(arguments.split(' '));
        command
    }

    /// A shell script, with the program as its `"$0"`.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut command = self.within("sh");
        command.args(["-c", script, PROGRAM]);
        command
    }

    /// Knows nothing of this machine's locale or terminal.
    fn within(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("TERM")
            .env("ROBOT_ARENA_HOME", self.path("home"));
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
        Ran::of(self.command(arguments), input)
    }

    /// The replies of a `run` that must succeed.
    pub fn play(&self, options: &str, requests: &[Value]) -> Vec<Value> {
        let replies = self.feed(&format!("run {options}"), lines(requests)).succeeds();
        replies.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Of a save, which stays as it is.
    pub fn view(&self, save: &str) -> Value {
        self.play(&format!("--load {save}"), &[json!({"do": "view"})])[0]["view"].take()
    }

    #[track_caller]
    pub fn wait_until_saved(&self, save: &str, view: &Value) {
        let is_saved = || robot_arena::load(self.path(save)).is_ok_and(|game| json!(game.view()) == *view);
        assert!(comes_true(is_saved), "it was never saved");
    }

    pub fn bot(&self, options: &str) -> Bot {
        let mut command = self.command(&format!("run {options}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (child.stdin.take(), BufReader::new(child.stdout.take().unwrap()));
        Bot { child, input, output }
    }
}

impl Ran {
    /// Whatever the input, the program must end, must not panic, and must print no escape sequence.
    pub fn of(command: Command, input: impl Into<Vec<u8>>) -> Self {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let code = output.status.code().filter(|code| (0..=2).contains(code) && !err.contains("panicked"));
        assert!(
            !out.chars().chain(err.chars()).any(|one| one.is_control() && one != '\n'),
            "{out:?} {err:?}"
        );
        Self { code: code.unwrap_or_else(|| panic!("{}: {err}", output.status)), out, err }
    }

    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.code, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    pub fn fails_saying(self, phrases: &[&str]) {
        assert_eq!((self.code, self.out.as_str()), (1, ""), "{}", self.err);
        assert_says(&self.err, phrases);
    }
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in: {text}");
    }
}

/// Only a failing test waits the whole minute.
pub fn comes_true(condition: impl Fn() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}

#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

pub fn lines(values: &[Value]) -> String {
    values.iter().map(|value| format!("{value}\n")).collect()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The same text as editors on Windows may save it.
pub fn other_encodings(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
    ]
}

/// A `run` that is talked to line by line.
pub struct Bot {
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
}

impl Bot {
    pub fn ask(&mut self, request: impl std::fmt::Display) -> Value {
        self.input.as_mut().unwrap().write_all(format!("{request}\n").as_bytes()).unwrap();
        let mut reply = String::new();
        self.output.read_line(&mut reply).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    #[track_caller]
    pub fn does(&mut self, request: Value) -> Value {
        let reply = self.ask(&request);
        assert_eq!(reply["ok"], true, "{request}: {reply}");
        reply
    }

    pub fn view(&mut self) -> Value {
        self.ask(r#"{"do":"view"}"#)["view"].take()
    }

    pub fn options(&mut self) -> Vec<Value> {
        list(&self.does(json!({"do": "options"}))["options"]).to_vec()
    }

    /// Takes the last option, which always moves a game on.
    #[track_caller]
    pub fn move_on(&mut self) {
        let request = self.options().pop().expect("the game is not over");
        self.does(request);
    }

    /// The request, and its quote too, must be refused with this code and change nothing.
    #[track_caller]
    pub fn is_refused(&mut self, request: Value, code: &str) -> String {
        let before = self.view();
        let reply = self.ask(&request);
        assert_eq!((&reply["ok"], &reply["error"]), (&false.into(), &code.into()), "{request}: {reply}");
        assert_eq!(self.ask(json!({"do": "quote", "command": request})), reply);
        assert_eq!(self.view(), before, "{request}");
        reply["message"].as_str().unwrap().to_owned()
    }

    pub fn finish(mut self) {
        self.input = None;
        assert!(self.child.wait().unwrap().success());
    }
}

/// Dropping a bot is a `kill -9`.
impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
