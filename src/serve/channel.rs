//! The two directions of a visitor's channel, each with its limits.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::time::{sleep, timeout, timeout_at};

use super::keys::Keys;
use super::limits::{self, Allowance, INPUT, LEAST_PACKET_COST, Limits, RESIZE_COST};
use super::reason::Reason;
use crate::tui::Event;

pub fn split(channel: Channel<Msg>, has_pty: bool, limits: &Limits) -> (Incoming, Outgoing) {
    let ((reading, writing), now) = (channel.split(), Instant::now());
    let (half, breakage) = (Arc::new(writing), watch::Sender::new(None));
    let outgoing =
        Outgoing { half, has_pty, stall_time: limits.stall_time, breakage, runtime: Handle::current() };
    let (keys, allowance) = (Keys::default(), Allowance::new(INPUT, now));
    (Incoming { half: reading, keys, allowance, idle_time: limits.idle_time, last_input: now }, outgoing)
}

pub enum Input {
    /// Those that came together.
    Events(Vec<Event>),
    Size((u16, u16)),
    /// The client will send no more, but still reads.
    End,
}

pub struct Incoming {
    half: ChannelReadHalf,
    keys: Keys,
    allowance: Allowance,
    idle_time: Duration,
    last_input: Instant,
}

impl Incoming {
    /// Nothing is lost if this is dropped while it waits.
    pub async fn next(&mut self) -> Result<Input, Reason> {
        loop {
            let waited = timeout_at((self.last_input + self.idle_time).into(), self.half.wait()).await;
            let (message, now) = (waited.map_err(|_| Reason::Idle)?, Instant::now());
            let mut pay = |cost| self.allowance.spend(cost, now).then_some(()).ok_or(Reason::TooMuchInput);
            match message {
                None | Some(ChannelMsg::Close) => return Err(Reason::HungUp),
                Some(ChannelMsg::Eof) => return pay(LEAST_PACKET_COST).map(|()| Input::End),
                Some(ChannelMsg::Data { data }) => {
                    pay(data.len().max(LEAST_PACKET_COST))?;
                    self.last_input = now;
                    return Ok(Input::Events(self.keys.read(&data, now)));
                }
                Some(ChannelMsg::WindowChange { col_width, row_height, .. }) => {
                    return pay(RESIZE_COST).map(|()| Input::Size(limits::window(col_width, row_height)));
                }
                Some(_) => {}
            }
        }
    }

    /// Russh sends nothing while its queue of requests is full, so this keeps the way clear for the last words.
    pub async fn discard(mut self) {
        while let Some(message) = self.half.wait().await {
            // Data that is taken invites more, and a flood would be cut off before it had been told why.
            if matches!(message, ChannelMsg::Data { .. }) {
                sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

/// A write waits until the client has room, and nothing is queued behind it. So a screen whose client is slow skips
/// frames, and one whose client has stopped reading holds only one.
#[derive(Clone)]
pub struct Outgoing {
    half: Arc<ChannelWriteHalf<Msg>>,
    /// The client's terminal is then raw, and a line feed no longer returns its cursor.
    has_pty: bool,
    stall_time: Duration,
    breakage: watch::Sender<Option<Reason>>,
    runtime: Handle,
}

impl Outgoing {
    pub async fn send(&self, bytes: &[u8]) -> Result<(), Reason> {
        let ending: &[u8] = if self.has_pty { b"\r\n" } else { b"\n" };
        let bytes = bytes.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(ending);
        tokio::select! {
            biased;
            reason = self.broken() => Err(reason),
            sent = timeout(self.stall_time, self.half.data_bytes(bytes)) => match sent {
                Ok(Ok(())) => Ok(()),
                Ok(Err(_)) => Err(self.break_off(Reason::HungUp)),
                Err(_) => Err(self.break_off(Reason::NotReading)),
            },
        }
    }

    /// Ends the write that is waiting, and fails all later ones.
    pub fn break_off(&self, reason: Reason) -> Reason {
        self.breakage.send_modify(|first| *first = first.or(Some(reason)));
        reason
    }

    pub async fn broken(&self) -> Reason {
        self.breakage
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|reason| *reason)
            .unwrap_or(Reason::HungUp)
    }

    pub async fn close(&self, exit_code: u32) -> Result<(), russh::Error> {
        self.half.exit_status(exit_code).await?;
        self.half.eof().await?;
        self.half.close().await
    }
}

/// For the front end's own thread.
impl Write for Outgoing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.runtime
            .block_on(self.send(bytes))
            .map(|()| bytes.len())
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
