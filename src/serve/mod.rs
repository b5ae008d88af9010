//! The club over SSH. Connections are tasks that only pass bytes; each visitor's front end has a thread.

mod channel;
mod front_end;
mod gate;
mod handshake;
mod host_key;
mod keys;
mod limits;
mod lines;
mod log;
mod login;
mod reason;
mod rulings;
#[cfg(test)]
mod tests;
mod visit;
mod wire;

use std::fs::{File, TryLockError};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use russh::keys::HashAlg;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::task::{JoinSet, block_in_place};
use tokio::time::timeout;

use gate::Gate;
pub use limits::Limits;
use log::Log;
use rulings::Rulings;

use crate::club::records::{Address, Records};
use crate::club::{self, Club};
use crate::domain::rules::Rules;
use crate::session::clock::Clock;
use crate::store::files::shown;

/// Beyond these, a connection that finds no room is closed without a word.
const MOST_BEING_TOLD: usize = 64;
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_secs(3);

pub struct Options {
    pub listen: SocketAddr,
    /// For invitations, where it differs from the address that is listened on.
    pub host: Option<String>,
    pub data: PathBuf,
    pub is_open: bool,
    pub rules: Option<Rules>,
    pub limits: Limits,
}

/// What the host is told once the server listens.
pub struct Started {
    pub listening: SocketAddr,
    pub address: Address,
    pub fingerprint: String,
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("{0} cannot be used as the data folder: {1}")]
    Data(String, String),
    #[error("another server is using {0}. Stop it, or give this one another folder with --data.")]
    InUse(String),
    #[error("the host key {0} cannot be used: {1}. Restore it from a backup, or delete it to get a new one.")]
    HostKey(String, io::Error),
    #[error("cannot listen on {0}: {1}. Choose another address or port with --listen.")]
    Listen(SocketAddr, io::Error),
    #[error("the server cannot start: {0}.")]
    System(#[from] io::Error),
}

/// What every connection shares.
struct Server {
    club: Club,
    data: PathBuf,
    clock: Clock,
    is_open: bool,
    limits: Limits,
    ssh: Arc<russh::server::Config>,
    gate: Gate,
    rulings: Rulings,
    log: Arc<Log>,
}

/// Serves until it is interrupted or terminated, and then saves every table.
pub fn run(options: Options, announce: impl FnOnce(Started)) -> Result<(), ServeError> {
    let Options { listen, host, data, is_open, rules, limits } = options;
    let unusable =
        |cause: &dyn std::error::Error| ServeError::Data(shown(&data).to_string(), cause.to_string());
    // This makes the folder. The club's tables start to run as it opens, so the lock and the port come before it.
    Records::open(&data).map_err(|error| unusable(&error))?;
    let lock = File::create(data.join("lock")).map_err(|error| unusable(&error))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => ServeError::InUse(shown(&data).to_string()),
        TryLockError::Error(error) => unusable(&error),
    })?;
    let key = host_key::open(&data)
        .map_err(|error| ServeError::HostKey(shown(&data.join(host_key::FILE)).to_string(), error))?;
    #[cfg(unix)]
    allow_many_files();

    let runtime = tokio::runtime::Runtime::new()?;
    let listener =
        runtime.block_on(TcpListener::bind(listen)).map_err(|error| ServeError::Listen(listen, error))?;
    let stop = runtime.block_on(async { stop_signal() })?;
    let (listening, clock) = (listener.local_addr()?, Clock::new(SystemTime::now));
    let address = Address {
        host: host.unwrap_or_else(|| reachable(listening.ip()).to_string()),
        port: listening.port(),
    };
    let log = Arc::new(Log::start()?);
    let of_the_club = Arc::clone(&log);
    let report = Box::new(move |line: &str| of_the_club.note(line));
    let club = Club::open(&data, rules, clock.clone(), club::Limits::default(), report)
        .map_err(|error| unusable(&error))?;
    // A full disk is no reason to keep people from their tables.
    if let Err(error) = club.records().set_address(&address) {
        log.fault(format_args!("invitations may name an earlier address, since {error}"));
    }
    announce(Started { listening, address, fingerprint: key.fingerprint(HashAlg::Sha256).to_string() });

    let (ssh, gate, rulings) = (Arc::new(handshake::config(key)), Gate::new(limits), Rulings::default());
    let server = Arc::new(Server { club, data, clock, is_open, limits, ssh, gate, rulings, log });
    runtime.block_on(serve(server, listener, stop));
    runtime.shutdown_background();
    Ok(())
}

async fn serve(server: Arc<Server>, listener: TcpListener, stop: impl Future) {
    let (follower, being_told) = (Arc::clone(&server), Arc::new(Semaphore::new(MOST_BEING_TOLD)));
    tokio::spawn(async move { follower.rulings.follow(follower.club.records()).await });
    let (mut visits, mut stop) = (JoinSet::new(), std::pin::pin!(stop));
    loop {
        tokio::select! {
            _ = &mut stop => break,
            Some(_) = visits.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => receive(&server, socket, peer.ip().to_canonical(), &mut visits, &being_told),
                Err(error) => {
                    // Most likely no file descriptor is left, and trying again at once would spin.
                    server.log.fault(format_args!("cannot accept a connection: {error}"));
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listener);
    block_in_place(|| server.club.close());
    let _ = timeout(TIME_TO_SAY_GOODBYE, async { while visits.join_next().await.is_some() {} }).await;
}

fn receive(
    server: &Arc<Server>,
    socket: TcpStream,
    address: IpAddr,
    visits: &mut JoinSet<()>,
    being_told: &Arc<Semaphore>,
) {
    match server.gate.admit(address, Instant::now()) {
        Ok(place) => drop(visits.spawn(visit::attend(Arc::clone(server), socket, address, place))),
        Err(reason) => {
            server.log.refused(address, reason);
            let Ok(turn) = Arc::clone(being_told).try_acquire_owned() else { return };
            let words = reason.for_a_stranger();
            tokio::spawn(async move {
                (timeout(visit::GRACE, wire::turn_away(socket, &words)).await, drop(turn))
            });
        }
    }
}

/// `0.0.0.0` leads nowhere, so an invitation names this machine's first address on a network.
fn reachable(listening: IpAddr) -> IpAddr {
    if !listening.is_unspecified() {
        return listening;
    }
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let outward = interfaces
        .find(|one| one.ip().is_ipv4() && one.is_oper_up() && !one.is_loopback() && !one.is_link_local());
    outward.map_or(std::net::Ipv4Addr::LOCALHOST.into(), |interface| interface.ip())
}

/// Each connection and each game holds files open, and the usual soft limit is 1,024, or 256 on macOS.
#[cfg(unix)]
fn allow_many_files() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    /// The most that macOS grants where it states no hard limit.
    const MANY: u64 = 10_240;
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(MANY)), maximum });
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future + use<>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future + use<>> {
    Ok(tokio::signal::ctrl_c())
}
