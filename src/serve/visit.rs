//! One connection, from its first byte to its last words.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::Disconnect;
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::block_in_place;
use tokio::time::timeout;

use super::Server;
use super::channel::{self, Incoming, Input, Outgoing};
use super::front_end::FrontEnd;
use super::gate::Place;
use super::handshake::{Arrival, Handshake, Terminal};
use super::limits::GREETING_TIME;
use super::login::{Claim, Identity};
use super::reason::Reason;
use super::wire::Wire;
use crate::club::home_folder;
use crate::club::records::{Account, AccountId, Passphrase};
use crate::store::Home;
use crate::store::settings::Settings;
use crate::terminal::ascii;
use crate::text::{Locale, Text, say};
use crate::tui::{Event, KeyCode};

/// For a client to take its last words and hang up.
pub const GRACE: Duration = Duration::from_secs(1);

pub async fn attend(server: Arc<Server>, socket: TcpStream, address: IpAddr, mut place: Place) {
    let (arrived, arrival) = oneshot::channel();
    let Ok(wire) = Wire::new(socket) else { return };
    let handshake = Handshake::new(Arc::clone(&server), address, arrived);
    let greeting = russh::server::start_stream(Arc::clone(&server.ssh), wire, handshake);
    let Ok(Ok((handle, ssh))) = timeout(GREETING_TIME.min(server.limits.login_time), greeting).await else {
        return;
    };
    let mut ssh = tokio::spawn(ssh);
    match timeout(server.limits.login_time, arrival).await {
        Ok(Ok(Arrival { identity, terminal, channel })) => {
            place.finish_login();
            let (incoming, out) = channel::split(channel, terminal.size.is_some(), &server.limits);
            Visit { server, address, terminal, out }.run(identity, incoming).await;
            let _ = timeout(GRACE, &mut ssh).await;
        }
        Ok(Err(_)) => {}
        Err(_) => {
            server.log.refused(address, Reason::LoginTooSlow);
            let words = Reason::LoginTooSlow.for_a_stranger();
            let told = async {
                (handle.disconnect(Disconnect::ByApplication, words, String::new()).await, (&mut ssh).await)
            };
            let _ = timeout(GRACE, told).await;
        }
    }
    ssh.abort();
}

struct Visit {
    server: Arc<Server>,
    address: IpAddr,
    terminal: Terminal,
    out: Outgoing,
}

impl Visit {
    async fn run(mut self, identity: Identity, mut incoming: Incoming) {
        let account = match identity {
            Identity::Known(account) => Ok(account),
            Identity::New(claim) => self.give_passphrase(&claim, &mut incoming).await,
        };
        let (last_words, has_failed) = match account {
            Ok(account) => self.play(account, incoming).await,
            Err(reason) => {
                self.server.log.refused(self.address, reason);
                (self.line(None, |text| reason.words(text)), true)
            }
        };
        let _ = timeout(GRACE, self.out.send(last_words.as_bytes())).await;
        let _ = timeout(GRACE, self.out.close(has_failed.into())).await;
    }

    /// It is written on the ordinary screen, where it can still be read after the game.
    async fn give_passphrase(&mut self, claim: &Claim, incoming: &mut Incoming) -> Result<Account, Reason> {
        let passphrase = Passphrase::fresh();
        let account = block_in_place(|| claim.settle(&passphrase.credential(), &self.server, self.address))?;
        let (name, passphrase) = (account.name.to_string(), passphrase.to_string());
        let welcome =
            self.line(None, |text| say!(text, "door-welcome", name = name, passphrase = passphrase));
        self.out.send(welcome.as_bytes()).await?;
        if self.terminal.size.is_none() {
            return Ok(account);
        }
        self.out.send(self.line(None, |text| say!(text, "door-press-enter")).as_bytes()).await?;
        loop {
            let events = match incoming.next().await? {
                Input::Events(events) => events,
                Input::End => return Err(Reason::HungUp),
                Input::Size(size) => {
                    self.terminal.size = Some(size);
                    continue;
                }
            };
            for event in events {
                match event {
                    Event::Key(key) if key.code == KeyCode::Enter || key.is_control('j') => {
                        return Ok(account);
                    }
                    Event::Key(key) if key.is_control('c') || key.is_control('d') => {
                        return Err(Reason::HungUp);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Gives what is left to write, and whether the visit was cut short.
    async fn play(&self, account: Account, mut incoming: Incoming) -> (String, bool) {
        let (server, id) = (Arc::clone(&self.server), account.id);
        let who = format!("{} {} (account {id})", self.address, account.name);
        let (mut front_end, mut finish) =
            match FrontEnd::start(server.club.clone(), account, &self.terminal, self.out.clone()) {
                Ok(started) => started,
                Err(error) => {
                    let reason = server.log.fault(format_args!("no thread for {who}: {error}"));
                    return (self.line(Some(id), |text| reason.words(text)), true);
                }
            };
        server.log.note(format_args!("{who} came in"));
        let ended = tokio::select! {
            biased;
            reason = self.pass_input(&mut incoming, &mut front_end, id) => Err(reason),
            finished = &mut finish => Ok(finished),
        };
        tokio::spawn(incoming.discard());
        let ended = match ended {
            Ok(finished) => finished.map_err(|_| Reason::ServerFault),
            Err(reason) => {
                front_end.stop();
                let _ = finish.await;
                Err(reason)
            }
        };
        if ended == Err(Reason::Removed) {
            // Their game has saved itself once more since the host deleted this.
            let _ = block_in_place(|| std::fs::remove_dir_all(home_folder(&server.data, id)));
        }
        let last_words = match &ended {
            Ok(words) => {
                words.as_ref().map_or_else(String::new, |words| self.line(Some(id), |_| words.clone()))
            }
            Err(reason) => self.line(Some(id), |text| reason.words(text)),
        };
        let cause = ended.as_ref().err().map_or_else(String::new, |reason| format!(": {reason}"));
        server.log.note(format_args!("{who} left{cause}"));
        (front_end.undoing().to_owned() + &last_words, ended.is_err())
    }

    /// Until there is a reason to stop.
    async fn pass_input(&self, incoming: &mut Incoming, front_end: &mut FrontEnd, id: AccountId) -> Reason {
        let mut rulings = self.server.rulings.subscribe();
        loop {
            let step = tokio::select! {
                biased;
                reason = self.out.broken() => Err(reason),
                _ = rulings.changed() => self.check_standing(id),
                input = incoming.next() => match input {
                    Ok(input) => {
                        self.server.rulings.look();
                        front_end.pass_on(input).await
                    }
                    Err(Reason::HungUp) => Err(self.out.break_off(Reason::HungUp)),
                    Err(reason) => Err(reason),
                },
            };
            if let Err(reason) = step {
                return reason;
            }
        }
    }

    fn check_standing(&self, id: AccountId) -> Result<(), Reason> {
        let reason = match block_in_place(|| self.server.club.records().account(id)) {
            Ok(None) => Reason::Removed,
            Ok(Some(account)) if account.is_banned => Reason::Banned,
            _ => return Ok(()),
        };
        self.server.club.dismiss(id);
        Err(reason)
    }

    /// In the language that the account has chosen, or else in the client's.
    fn line(&self, account: Option<AccountId>, words: impl FnOnce(&Text) -> String) -> String {
        let locale = Locale::read(|name| self.terminal.variable(name));
        block_in_place(|| {
            let stored =
                account.and_then(|id| Settings::open(&Home::at(home_folder(&self.server.data, id))).ok());
            let settings = stored.map(|(settings, _)| settings).unwrap_or_default();
            let line = words(&Text::in_locale(settings.language, &locale)) + "\n";
            if settings.ascii || !locale.is_utf8 { ascii::spell(&line) } else { line }
        })
    }
}
