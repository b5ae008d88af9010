//! A program on a pseudo-terminal, and the screen that a person would see. The benchmark shares it.

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it ends the program.
pub struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.exit_status().is_none() {
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

pub struct Pty {
    pub child: Process,
    pub terminal: vt100::Parser,
    /// All the output that has been taken in.
    pub heard: Vec<u8>,
    /// Just before the program was started.
    pub started: Instant,
    /// The terminal's modes at that moment.
    pub first_modes: String,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    reader: JoinHandle<()>,
}

/// A command that knows nothing of this machine's settings, with `folder` as its home.
pub fn command(program: &str, arguments: &str, folder: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    command.cwd(folder);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    for name in ["HOME", "ROBOT_ARENA_HOME", "TMPDIR"] {
        command.env(name, folder);
    }
    command
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    format!(
        "{:?}",
        master.get_termios().map(|modes| (modes.input_flags, modes.output_flags, modes.local_flags))
    )
}

impl Pty {
    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize { cols: 80, rows: 24, ..PtySize::default() }).unwrap();
        let (mut source, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        let reader = thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = source.read(&mut bytes)
                && sender.send((Instant::now(), bytes[..count].to_vec())).is_ok()
            {}
        });
        let (keyboard, terminal) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(cells(24), cells(80), 0));
        let (first_modes, started) = (modes(&*pair.master), Instant::now());
        let child = Process(pair.slave.spawn_command(command).unwrap());
        Self {
            child,
            terminal,
            heard: Vec::new(),
            started,
            first_modes,
            master: pair.master,
            keyboard,
            output,
            reader,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn modes(&self) -> String {
        modes(&*self.master)
    }

    pub fn id(&self) -> u32 {
        self.child.0.process_id().unwrap()
    }

    /// Takes in the next piece of output, and says when it arrived and how long it was.
    pub fn read(&mut self, patience: Duration) -> Option<(Instant, usize)> {
        let (arrived, bytes) = self.output.recv_timeout(patience).ok()?;
        self.terminal.process(&bytes);
        self.heard.extend(&bytes);
        Some((arrived, bytes.len()))
    }

    /// Gives the moment at which the output that made it so arrived.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&vt100::Screen) -> bool) -> Instant {
        let (mut arrived, deadline) = (Instant::now(), Instant::now() + PATIENCE);
        while !is_so(self.terminal.screen()) {
            let Some((at, _)) = self.read(deadline.saturating_duration_since(Instant::now())) else {
                panic!("never saw {what} on:\n{}", self.text());
            };
            arrived = at;
        }
        arrived
    }

    #[track_caller]
    pub fn expect(&mut self, phrase: &str) -> &mut Self {
        self.wait_until(phrase, |screen| screen.contents().contains(phrase));
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(cells(rows), cells(cols));
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    /// Closes the terminal under the program. `key` must draw something, to wake the reading thread.
    pub fn hang_up(self, key: &str) -> Process {
        let Self { child, mut keyboard, output, reader, .. } = self;
        drop(output);
        keyboard.write_all(key.as_bytes()).unwrap();
        reader.join().unwrap();
        child
    }
}
