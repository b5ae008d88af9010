use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};

use super::{Client, Connection, LOBBY, eventually, key_of};

/// Dropping it ends the server, and deletes its folder.
pub struct Server {
    child: Option<Child>,
    folder: tempfile::TempDir,
    pub port: u16,
    /// What it printed as it started.
    pub announcement: String,
}

impl Server {
    /// A folder with no server in it yet, for files that the server will need.
    pub fn stopped() -> Self {
        Self { child: None, folder: tempfile::tempdir().unwrap(), port: 0, announcement: String::new() }
    }

    pub fn start(options: &str) -> Self {
        let mut server = Self::stopped();
        server.restart(options);
        server
    }

    /// The data folder is `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The program, in the server's working folder, with arguments that are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_robot-arena"));
        command.args(arguments.split_whitespace()).current_dir(self.folder.path()).stdin(Stdio::null());
        command.env("ROBOT_ARENA_HOME", self.path("home"));
        command
    }

    /// Kills it if it runs, and starts it on the same data and a new port.
    pub fn restart(&mut self, options: &str) {
        self.run(self.command(&format!("serve --listen 127.0.0.1:0 --data data {options}")));
    }

    pub fn run(&mut self, mut command: Command) {
        self.kill();
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let child = self.child.insert(command.stdout(Stdio::piped()).stderr(log).spawn().unwrap());
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let lines: Vec<_> = lines.take_while(|line| !line.starts_with("Only this machine")).collect();
        let port = lines.first().and_then(|line| line.strip_prefix("Listening on 127.0.0.1:"));
        self.port = port.unwrap_or_else(|| panic!("it did not start: {}", self.log())).parse().unwrap();
        self.announcement = lines.join("\n");
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            let _ = child.kill();
            child.wait().unwrap();
        }
    }

    #[cfg(unix)]
    pub fn terminate(&mut self) -> ExitStatus {
        use rustix::process::{Pid, Signal, kill_process};
        let mut child = self.child.take().unwrap();
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        child.wait().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn expect_in_log(&self, phrase: &str) {
        eventually(phrase, || self.log().contains(phrase).then_some(()));
    }

    pub fn try_host(&self, arguments: &str) -> Output {
        self.command(&format!("serve {arguments} --data data")).output().unwrap()
    }

    /// What one of the host's commands prints.
    #[track_caller]
    pub fn host(&self, arguments: &str) -> String {
        let output = self.try_host(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The invitation's code.
    pub fn invite(&self, arguments: &str) -> String {
        self.host(&format!("invite {arguments}")).split([' ', '@']).nth(3).unwrap().to_owned()
    }

    #[track_caller]
    pub fn connect(&self) -> Connection {
        Connection::open(self.port).unwrap()
    }

    /// Logs in with the key that goes with this name, which needs an account or `--open`.
    #[track_caller]
    pub fn log_in(&self, name: &str) -> Connection {
        let mut connection = self.connect();
        assert!(connection.offer_key(name, &key_of(name)), "{name} was not let in");
        connection
    }

    /// The same, as far as the lobby, at 80x24.
    #[track_caller]
    pub fn join(&self, name: &str) -> Client {
        let mut client = self.log_in(name).screen();
        client.expect(LOBBY);
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}
