//! Answers a client's requests, from its login to its one channel. Russh refuses whatever is not answered here,
//! which includes every kind of forwarding.

use std::borrow::Cow;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::public::KeyData;
use russh::keys::{Algorithm, Certificate, HashAlg, PrivateKey};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, Disconnect, Error, MethodKind, Pty, SshId, cipher, kex};
use tokio::sync::oneshot;
use tokio::task::block_in_place;

use super::Server;
use super::limits::{self, MOST_LOGIN_TRIES};
use super::login::{Identity, Login};
use super::reason::{Reason, in_every_language};
use super::wire::SERVER_ID;
use crate::club::records::Credential;
use crate::text::say;

const WRONG_PASSPHRASE_DELAY: Duration = Duration::from_millis(500);
const EVERY_METHOD: &[MethodKind] =
    &[MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password];

pub fn config(host_key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.server_id = SshId::Standard(SERVER_ID.into());
    config.keys = vec![host_key];
    config.methods = EVERY_METHOD.into();
    config.max_auth_attempts = MOST_LOGIN_TRIES;
    // Every client is turned down once or more on its way to the right key.
    config.auth_rejection_time = Duration::ZERO;
    config.max_channels = 1;
    config.window_size = 64 * 1024;
    // A connection keeps its own times.
    config.inactivity_timeout = None;
    // For clients without Curve25519 or with FIPS rules, and for keys on security tokens.
    let known = &mut config.preferred;
    known.kex.to_mut().extend([kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384]);
    known.cipher.to_mut().push(cipher::AES_128_GCM);
    known.key.to_mut().extend([Algorithm::SkEd25519, Algorithm::SkEcdsaSha2NistP256]);
    config
}

/// What a client has said of its terminal.
#[derive(Clone, Default)]
pub struct Terminal {
    /// `None` without a pseudo-terminal, as with `ssh -T`.
    pub size: Option<(u16, u16)>,
    variables: Vec<(&'static str, String)>,
}

impl Terminal {
    const VARIABLES: [&str; 10] = [
        "TERM",
        "COLORTERM",
        "COLORFGBG",
        "NO_COLOR",
        "LANG",
        "LANGUAGE",
        "LC_ALL",
        "LC_CTYPE",
        "LC_MESSAGES",
        "LC_NUMERIC",
    ];
    const LONGEST_VALUE: usize = 100;

    pub fn variable(&self, name: &str) -> Option<String> {
        self.variables
            .iter()
            .find(|(known, value)| *known == name && !value.is_empty())
            .map(|(_, value)| value.clone())
    }

    fn set(&mut self, name: &str, value: &str) {
        if let Some(name) = Self::VARIABLES.into_iter().find(|&known| known == name) {
            self.variables.retain(|(known, _)| *known != name);
            self.variables.push((name, value.chars().take(Self::LONGEST_VALUE).collect()));
        }
    }
}

/// Someone who has logged in and asked for the game.
pub struct Arrival {
    pub identity: Identity,
    pub terminal: Terminal,
    pub channel: Channel<Msg>,
}

pub struct Handshake {
    server: Arc<Server>,
    address: IpAddr,
    login: Login,
    /// The latest, which is logged if the client never gets in.
    refusal: Option<Reason>,
    identity: Option<Identity>,
    terminal: Terminal,
    channel: Option<Channel<Msg>>,
    arrival: Option<oneshot::Sender<Arrival>>,
}

fn credential_of(key: &KeyData) -> Credential {
    Credential::key(key.fingerprint(HashAlg::Sha256))
}

fn reject(methods: &[MethodKind]) -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods.into()), partial_success: false }
}

impl Handshake {
    pub fn new(server: Arc<Server>, address: IpAddr, arrival: oneshot::Sender<Arrival>) -> Self {
        Self {
            login: Login::new(Arc::clone(&server), address),
            server,
            address,
            refusal: None,
            identity: None,
            terminal: Terminal::default(),
            channel: None,
            arrival: Some(arrival),
        }
    }

    fn try_login<T>(&mut self, attempt: impl FnOnce(&mut Login) -> Result<T, Reason>) -> Result<T, Reason> {
        block_in_place(|| attempt(&mut self.login)).inspect_err(|&reason| self.refusal = Some(reason))
    }

    fn accept(&mut self, identity: Identity) -> Auth {
        (self.identity, self.refusal) = (Some(identity), None);
        Auth::Accept
    }

    fn judge_key(&mut self, user: &str, key: &KeyData) -> Auth {
        let outcome = self.try_login(|login| login.by_key(user, &credential_of(key)));
        outcome.map_or_else(|_| Auth::reject(), |identity| self.accept(identity))
    }

    async fn reject_passphrase(&self, method: MethodKind) -> Auth {
        tokio::time::sleep(WRONG_PASSPHRASE_DELAY).await;
        let methods = [MethodKind::PublicKey, method];
        reject(if self.login.may_try_a_passphrase() { &methods } else { &methods[..1] })
    }

    /// A question is the only place where `ssh` shows why it is not let in, so even a last word is put as one.
    fn explain(&self, reason: Reason) -> Auth {
        let asks = self.login.may_try_a_passphrase() && reason != Reason::InvitationExpired;
        let reason =
            if asks && self.login.has_tried_a_passphrase() { Reason::WrongPassphrase } else { reason };
        let prompt = in_every_language(|text| say!(text, "door-passphrase"), " / ") + ": ";
        let prompts = Vec::from_iter(asks.then_some((Cow::from(prompt), false)));
        Auth::Partial {
            name: "".into(),
            instructions: reason.for_a_stranger().into(),
            prompts: prompts.into(),
        }
    }

    fn refuse_all_but_the_game(&mut self, session: &mut Session) -> Result<(), Error> {
        self.refusal = Some(Reason::OnlyTheGame);
        session.disconnect(Disconnect::ServiceNotAvailable, &Reason::OnlyTheGame.for_a_stranger(), "")
    }
}

impl Drop for Handshake {
    fn drop(&mut self) {
        self.refusal.inspect(|&reason| self.server.log.refused(self.address, reason));
    }
}

impl Handler for Handshake {
    type Error = Error;

    async fn auth_publickey_offered(&mut self, user: &str, offer: PublicKeyOffer<'_>) -> Result<Auth, Error> {
        let key = credential_of(offer.public_key.key_data());
        Ok(self.try_login(|login| login.wants_key(user, &key)).map_or(Auth::reject(), |()| Auth::Accept))
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(self.judge_key(user, key.public_key.key_data()))
    }

    /// No authority is trusted. The client has shown that it holds the key inside, and that is all that counts.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Error> {
        Ok(self.judge_key(user, certificate.public_key()))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        let Some(mut answers) = response else {
            return Ok(match self.try_login(|login| login.without_proof(user)) {
                Ok(identity) => self.accept(identity),
                Err(reason) => self.explain(reason),
            });
        };
        let Some(typed) = answers.next().filter(|typed| !typed.is_empty()) else {
            return Ok(reject(&[MethodKind::PublicKey]));
        };
        Ok(match self.try_login(|login| login.by_passphrase(&String::from_utf8_lossy(&typed))) {
            Ok(identity) => self.accept(identity),
            // The next question says so.
            Err(Reason::Banned) => reject(&EVERY_METHOD[..2]),
            Err(_) => self.reject_passphrase(MethodKind::KeyboardInteractive).await,
        })
    }

    /// For clients that can only ask for a password. A newcomer may type anything.
    async fn auth_password(&mut self, user: &str, typed: &str) -> Result<Auth, Error> {
        Ok(match self.try_login(|login| login.by_passphrase(typed).or_else(|_| login.without_proof(user))) {
            Ok(identity) => self.accept(identity),
            Err(_) => self.reject_passphrase(MethodKind::Password).await,
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.arrival.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.terminal.size = Some(limits::window(columns, rows));
        self.terminal.set("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.terminal.set(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        let (Some(identity), Some(channel), Some(arrival)) =
            (self.identity.take(), self.channel.take(), self.arrival.take())
        else {
            return session.channel_failure(id);
        };
        let _ = arrival.send(Arrival { identity, terminal: self.terminal.clone(), channel });
        session.channel_success(id)
    }

    async fn exec_request(&mut self, _: ChannelId, _: &[u8], session: &mut Session) -> Result<(), Error> {
        self.refuse_all_but_the_game(session)
    }

    async fn subsystem_request(&mut self, _: ChannelId, _: &str, session: &mut Session) -> Result<(), Error> {
        self.refuse_all_but_the_game(session)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }
}
