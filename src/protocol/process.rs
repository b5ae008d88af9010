//! A bot's program: starting it without a shell, lines to and from it, and making sure that it ends.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use super::fault::Cause;
use super::lines::Lines;
use super::patience::TimeLeft;
use super::request::Rejection;
use crate::domain::ids::{Name, printable};

/// How long a program's exit and the end of its output wait for each other.
const LINGER: Duration = Duration::from_millis(500);
/// Between two looks for an exit that is due.
const PAUSE: Duration = Duration::from_millis(1);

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

type Line = Result<String, Rejection>;

pub enum Heard {
    Line(Line),
    NothingYet,
    TimeUp,
    End(Cause),
}

pub struct Process {
    child: Child,
    exit: Option<ExitStatus>,
    /// Dropping it ends the program's input, whatever the relay is waiting for.
    input: Option<Arc<ChildStdin>>,
    has_closed_output: bool,
    linger: TimeLeft,
    requests: Receiver<Line>,
    replies: Sender<Vec<u8>>,
}

impl Process {
    pub fn start(command: &BotCommand, errors: Stdio) -> Result<Self, Cause> {
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        // A group of its own, so that whatever it starts ends with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut program, 0);
        let not_started = |why: std::io::Error| Cause::NotStarted(why.to_string());
        let mut child = program.spawn().map_err(not_started)?;

        let (output, input) = child.stdout.take().zip(child.stdin.take()).expect("both are piped");
        let input = Arc::new(input);
        let pipes = (output, Arc::downgrade(&input));
        let ((requests_in, requests), (replies, replies_out)) = (channel(), channel());
        let process = Self {
            child,
            exit: None,
            input: Some(input),
            has_closed_output: false,
            linger: TimeLeft(LINGER),
            requests,
            replies,
        };
        std::thread::Builder::new()
            .spawn(move || relay(pipes, &requests_in, &replies_out))
            .map_err(not_started)?;
        Ok(process)
    }

    /// Waits only for a moment. Each line that is heard must be answered before the next is read, and those
    /// that were written before an exit are heard before it.
    pub fn hear(&mut self, time: &mut TimeLeft) -> Heard {
        let is_leaving = self.has_exited() || self.has_closed_output;
        let end = Heard::End(self.exit.map_or(Cause::ClosedOutput, Cause::of_exit));
        let time = if is_leaving { &mut self.linger } else { time };
        if time.is_up() {
            return if is_leaving { end } else { Heard::TimeUp };
        }
        match time.spend(|glance| self.requests.recv_timeout(glance)) {
            Ok(line) => {
                self.linger = TimeLeft(LINGER);
                return Heard::Line(line);
            }
            Err(RecvTimeoutError::Disconnected) if self.exit.is_some() => return end,
            Err(RecvTimeoutError::Disconnected) => {
                self.has_closed_output = true;
                self.linger.spend(|_| std::thread::sleep(PAUSE));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        Heard::NothingYet
    }

    /// Never waits. If the bot has gone, [`Self::hear`] says so.
    pub fn answer(&self, reply: Vec<u8>) {
        self.replies.send(reply).ok();
    }

    /// Ends its input, and waits for it to exit. What it still prints is passed over.
    pub fn let_finish(mut self, mut time: TimeLeft, is_interrupted: impl Fn() -> bool) {
        self.input = None;
        while !(self.has_exited() || time.is_up() || is_interrupted()) {
            time.spend(|glance| match self.requests.recv_timeout(glance) {
                Ok(_) => self.answer(Vec::new()),
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(PAUSE),
                Err(RecvTimeoutError::Timeout) => {}
            });
        }
    }

    /// Its workers end with it, since they would keep its output open.
    fn has_exited(&mut self) -> bool {
        if self.exit.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            self.exit = Some(status);
            self.kill_group();
        }
        self.exit.is_some()
    }

    fn kill_group(&self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.child), Signal::KILL).ok();
        }
    }
}

/// Only this thread waits on the pipes, so a bot that neither writes nor reads cannot hold the game up.
fn relay(
    (output, input): (ChildStdout, Weak<ChildStdin>),
    requests: &Sender<Line>,
    replies: &Receiver<Vec<u8>>,
) {
    let mut lines = Lines::new(output);
    while let Ok(Some(line)) = lines.read()
        && requests.send(line.map(str::to_owned)).is_ok()
        && let Ok(reply) = replies.recv()
    {
        if let Some(input) = input.upgrade() {
            // One that has closed its input may still have requests on their way.
            input.as_ref().write_all(&reply).ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Long after an exit, its id may have passed to another process.
        if self.exit.is_none() {
            self.kill_group();
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
