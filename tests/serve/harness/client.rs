use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{Shutdown, TcpStream};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use russh::client::{self, Config, DisconnectReason, Handle, KeyboardInteractiveAuthResponse, Msg};
use russh::keys::{Algorithm, HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg, ChannelWriteHalf};
use tokio::runtime::Runtime;

use super::{PATIENCE, eventually};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

#[track_caller]
fn wait<T>(work: impl Future<Output = T>) -> T {
    RUNTIME.block_on(async { tokio::time::timeout(PATIENCE, work).await }).expect("the server answers")
}

pub type Key = PrivateKeyWithHashAlg;

/// The same Ed25519 key for the same word.
pub fn key_of(word: &str) -> Key {
    let mut hasher = DefaultHasher::new();
    word.hash(&mut hasher);
    let key = PrivateKey::random(&mut ChaCha8Rng::seed_from_u64(hasher.finish()), Algorithm::Ed25519);
    Key::new(Arc::new(key.unwrap()), None)
}

/// What the server says outside any channel.
#[derive(Clone, Default)]
pub struct Overheard {
    fingerprint: Arc<OnceLock<String>>,
    last_words: Arc<OnceLock<String>>,
}

impl client::Handler for Overheard {
    type Error = russh::Error;

    async fn check_server_key(&mut self, key: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        let PublicKeyOrCertificate::PublicKey { key, .. } = key else { return Ok(false) };
        Ok(self.fingerprint.set(key.fingerprint(HashAlg::Sha256).to_string()).is_ok())
    }

    async fn disconnected(&mut self, reason: DisconnectReason<Self::Error>) -> Result<(), Self::Error> {
        let words = match reason {
            DisconnectReason::ReceivedDisconnect(said) => said.message,
            DisconnectReason::Error(_) => String::new(),
        };
        let _ = self.last_words.set(words);
        Ok(())
    }
}

/// Dropping it cuts the link without a word.
pub struct Connection {
    pub ssh: Handle<Overheard>,
    overheard: Overheard,
    socket: TcpStream,
}

impl Drop for Connection {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

impl Connection {
    pub fn open(port: u16) -> Result<Self, russh::Error> {
        Self::open_with(port, |_| {})
    }

    pub fn open_with(port: u16, change: impl FnOnce(&mut Config)) -> Result<Self, russh::Error> {
        let (socket, overheard) = (TcpStream::connect(("127.0.0.1", port))?, Overheard::default());
        socket.set_nodelay(true)?;
        socket.set_nonblocking(true)?;
        let mut config = Config::default();
        change(&mut config);
        let ssh = wait(async {
            let stream = tokio::net::TcpStream::from_std(socket.try_clone()?)?;
            client::connect_stream(Arc::new(config), stream, overheard.clone()).await
        })?;
        Ok(Self { ssh, overheard, socket })
    }

    /// For the library's own calls on `ssh` or on a channel.
    #[track_caller]
    pub fn wait<T>(work: impl Future<Output = T>) -> T {
        wait(work)
    }

    pub fn host_fingerprint(&self) -> &str {
        self.overheard.fingerprint.get().unwrap()
    }

    /// Waits until the server has hung up, and gives what it said as it did.
    #[track_caller]
    pub fn last_words(&self) -> String {
        eventually("the server hang up", || self.overheard.last_words.get().cloned())
    }

    pub fn offer_key(&mut self, user: &str, key: &Key) -> bool {
        wait(self.ssh.authenticate_publickey(user, key.clone())).is_ok_and(|result| result.success())
    }

    pub fn offer_password(&mut self, user: &str, password: &str) -> bool {
        wait(self.ssh.authenticate_password(user, password)).is_ok_and(|result| result.success())
    }

    /// Logs in as `ssh` does when it has no key. A refusal gives what the server explained.
    pub fn without_a_key(&mut self, user: &str, passphrase: &str) -> Result<(), String> {
        let (mut reply, mut explained) =
            (wait(self.ssh.authenticate_keyboard_interactive_start(user, None)), String::new());
        while let Ok(KeyboardInteractiveAuthResponse::InfoRequest { instructions, prompts, .. }) = reply {
            explained += &instructions;
            let answers = prompts.iter().map(|_| passphrase.to_owned()).collect();
            reply = wait(self.ssh.authenticate_keyboard_interactive_respond(answers));
        }
        if matches!(reply, Ok(KeyboardInteractiveAuthResponse::Success)) { Ok(()) } else { Err(explained) }
    }

    /// A channel on which the game has been asked for, and which nobody reads yet.
    #[track_caller]
    pub fn shell(&self, terminal: Option<(&str, u16, u16)>, variables: &[(&str, &str)]) -> Channel<Msg> {
        let asked = wait(async {
            let channel = self.ssh.channel_open_session().await?;
            if let Some((term, columns, rows)) = terminal {
                channel.request_pty(true, term, columns.into(), rows.into(), 0, 0, &[]).await?;
            }
            for &(name, value) in variables {
                channel.set_env(false, name, value).await?;
            }
            channel.request_shell(true).await.map(|()| channel)
        });
        asked.unwrap()
    }

    /// The full-screen game at 80x24.
    #[track_caller]
    pub fn screen(self) -> Client {
        self.client(Some(("xterm-256color", 80, 24)), &[])
    }

    /// Plain mode, as with `ssh -T`.
    #[track_caller]
    pub fn plain(self) -> Client {
        self.client(None, &[])
    }

    #[track_caller]
    pub fn client(self, terminal: Option<(&str, u16, u16)>, variables: &[(&str, &str)]) -> Client {
        let ((mut reading, keyboard), (sender, output)) =
            (self.shell(terminal, variables).split(), mpsc::channel());
        let exit_code = Arc::new(OnceLock::new());
        let noted = Arc::clone(&exit_code);
        let (is_open, held) = tokio::sync::watch::channel(());
        RUNTIME.spawn(async move {
            let _until_the_channel_closes = held;
            while let Some(message) = reading.wait().await {
                match message {
                    ChannelMsg::Data { data } => drop(sender.send((Instant::now(), data.to_vec()))),
                    ChannelMsg::ExitStatus { exit_status } => drop(noted.set(exit_status)),
                    _ => {}
                }
            }
        });
        let (columns, rows) = terminal.map_or((80, 24), |(_, columns, rows)| (columns, rows));
        let terminal = vt100::Parser::new(cells(rows), cells(columns), 0);
        Client { connection: self, terminal, heard: Vec::new(), keyboard, output, exit_code, is_open }
    }
}

fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count.clamp(1, 500)).unwrap()
}

/// A visitor's terminal, and the screen that they would see.
pub struct Client {
    pub connection: Connection,
    pub terminal: vt100::Parser,
    /// All the output that has been taken in.
    pub heard: Vec<u8>,
    keyboard: ChannelWriteHalf<Msg>,
    output: Receiver<(Instant, Vec<u8>)>,
    exit_code: Arc<OnceLock<u32>>,
    is_open: tokio::sync::watch::Sender<()>,
}

impl Client {
    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        // The server may have hung up, which the next wait will show.
        wait(async {
            tokio::select! {
                _ = self.keyboard.data_bytes(keys.as_ref().to_vec()) => {}
                () = self.is_open.closed() => {}
            }
        });
        self
    }

    /// Tells the server a size, whatever the screen's is.
    pub fn claim_size(&mut self, columns: u32, rows: u32) -> &mut Self {
        let _ = wait(self.keyboard.window_change(columns, rows, 0, 0));
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.terminal.screen_mut().set_size(cells(rows), cells(columns));
        self.claim_size(columns.into(), rows.into())
    }

    pub fn end_input(&mut self) -> &mut Self {
        wait(self.keyboard.eof()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.heard).into_owned()
    }

    /// Takes in the next piece of output, and says when it arrived.
    pub fn read(&mut self, patience: Duration) -> Result<Instant, RecvTimeoutError> {
        let (arrived, bytes) = self.output.recv_timeout(patience)?;
        self.terminal.process(&bytes);
        self.heard.extend(&bytes);
        Ok(arrived)
    }

    /// Takes in all that has arrived.
    pub fn catch_up(&mut self) -> &mut Self {
        while self.read(Duration::ZERO).is_ok() {}
        self
    }

    /// Gives the moment at which the output that made it so arrived.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) -> Instant {
        let (mut arrived, deadline) = (Instant::now(), Instant::now() + PATIENCE);
        while !is_so(self) {
            match self.read(deadline.saturating_duration_since(Instant::now())) {
                Ok(at) => arrived = at,
                Err(why) => panic!("never saw {what} ({why}) on:\n{}", self.text()),
            }
        }
        arrived
    }

    /// On the screen as it is now.
    #[track_caller]
    pub fn expect(&mut self, phrase: &str) -> &mut Self {
        self.wait_until(phrase, |client| client.text().contains(phrase));
        self
    }

    /// Anywhere in the output so far, which suits plain mode.
    #[track_caller]
    pub fn hear(&mut self, phrase: &str) -> &mut Self {
        self.wait_until(phrase, |client| client.transcript().contains(phrase));
        self
    }

    /// Waits until the server has closed the channel, and gives the exit code if it sent one.
    #[track_caller]
    pub fn wait_for_the_end(&mut self) -> Option<u32> {
        loop {
            match self.read(PATIENCE) {
                Ok(_) => {}
                Err(RecvTimeoutError::Disconnected) => return self.exit_code.get().copied(),
                Err(RecvTimeoutError::Timeout) => panic!("it never ended:\n{}", self.text()),
            }
        }
    }
}
