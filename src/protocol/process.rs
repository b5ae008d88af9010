//! A bot's program: starting it without a shell, lines to and from it, and making sure that it ends.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::fault::Fault;
use super::lines::Lines;
use super::request::Rejection;
use crate::domain::ids::{Name, printable};

/// How soon an interruption is noticed while a bot is silent.
const GLANCE: Duration = Duration::from_millis(50);

/// A program and its arguments. Quotes group words and `#` starts a comment, as in a shell. Nothing is expanded.
#[derive(Debug, Clone)]
pub struct BotCommand {
    program: String,
    arguments: Vec<String>,
}

impl FromStr for BotCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut words = shell_words::split(text).map_err(|_| "close its quote")?.into_iter();
        let program = words.next().ok_or("name a program, such as \"python3 bot.py\"")?;
        Ok(Self { program, arguments: words.collect() })
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let words = shell_words::join([&self.program].into_iter().chain(&self.arguments));
        formatter.write_str(&words.chars().map(printable).collect::<String>())
    }
}

impl BotCommand {
    /// After its script if it has one, as `clever` for `python3 bots/clever.py`.
    pub fn name(&self) -> Name {
        let script = self.arguments.iter().map(Path::new).find(|path| path.is_file());
        let stem = script.unwrap_or(Path::new(&self.program)).file_stem();
        stem.and_then(|stem| stem.to_str()?.parse().ok()).or("Bot".parse().ok()).unwrap_or_default()
    }
}

pub enum Heard {
    Line(Result<String, Rejection>),
    Nothing,
    End,
}

pub struct Process {
    child: Child,
    requests: Receiver<Result<String, Rejection>>,
    replies: Sender<Vec<u8>>,
}

impl Process {
    pub fn start(command: &BotCommand, errors: Stdio) -> Result<Self, Fault> {
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        // A group of its own, so that whatever it starts ends with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut program, 0);
        let not_started = |why: std::io::Error| Fault::NotStarted(why.to_string());
        let mut child = program.spawn().map_err(not_started)?;

        let pipes = child.stdout.take().zip(child.stdin.take()).expect("both are piped");
        let ((requests_in, requests), (replies, replies_out)) = (channel(), channel());
        let process = Self { child, requests, replies };
        std::thread::Builder::new()
            .spawn(move || relay(pipes, &requests_in, &replies_out))
            .map_err(not_started)?;
        Ok(process)
    }

    /// Each line that is heard must be answered before the next is read.
    pub fn hear(&self, deadline: Instant, stop: &AtomicBool) -> Result<Heard, Fault> {
        while !stop.load(Ordering::Relaxed) {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return Ok(Heard::Nothing);
            };
            match self.requests.recv_timeout(left.min(GLANCE)) {
                Ok(line) => return Ok(Heard::Line(line)),
                Err(RecvTimeoutError::Disconnected) => return Ok(Heard::End),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(Fault::Interrupted)
    }

    /// Never waits. If the bot has gone, the next [`Self::hear`] says so.
    pub fn answer(&self, reply: Vec<u8>) {
        self.replies.send(reply).ok();
    }
}

/// Only this thread waits on the bot, so one that neither writes nor reads cannot hold the game up.
fn relay(
    (output, mut input): (ChildStdout, ChildStdin),
    requests: &Sender<Result<String, Rejection>>,
    replies: &Receiver<Vec<u8>>,
) {
    let mut lines = Lines::new(output);
    while let Ok(Some(line)) = lines.read()
        && requests.send(line.map(str::to_owned)).is_ok()
        && let Ok(reply) = replies.recv()
    {
        // One that has closed its input may still have requests on their way.
        input.write_all(&reply).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Before it is waited for, its id cannot have passed to another process.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
