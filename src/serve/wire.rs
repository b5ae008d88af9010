//! The socket beneath SSH: how much may come in on it, noticing that its other end has gone, and turning it away.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use russh::Disconnect;
use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;

use super::limits::{Allowance, TRAFFIC};

pub const SERVER_ID: &str = "SSH-2.0-RobotArena";

pub struct Wire {
    socket: TcpStream,
    allowance: Allowance,
}

impl Wire {
    /// The kernel does the probing, so an idle server stays asleep. A machine that vanishes is missed in a minute.
    pub fn new(socket: TcpStream) -> io::Result<Self> {
        let probes =
            TcpKeepalive::new().with_time(Duration::from_secs(30)).with_interval(Duration::from_secs(10));
        SockRef::from(&socket).set_tcp_keepalive(&probes.with_retries(3))?;
        // No probe is sent while a frame waits to be acknowledged.
        #[cfg(target_os = "linux")]
        SockRef::from(&socket).set_tcp_user_timeout(Some(Duration::from_secs(60)))?;
        socket.set_nodelay(true)?;
        Ok(Self { socket, allowance: Allowance::new(TRAFFIC, Instant::now()) })
    }
}

impl AsyncRead for Wire {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(context, buffer))?;
        let is_allowed = self.allowance.spend(buffer.filled().len() - before, Instant::now());
        Poll::Ready(if is_allowed { Ok(()) } else { Err(io::ErrorKind::QuotaExceeded.into()) })
    }
}

impl AsyncWrite for Wire {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}

/// Says why in a form that `ssh` prints, without the cost of a key exchange.
pub async fn turn_away(socket: TcpStream, words: &str) -> io::Result<()> {
    let mut wire = Wire::new(socket)?;
    wire.write_all(&[SERVER_ID.as_bytes(), b"\r\n", &disconnect_packet(words)].concat()).await?;
    // A socket that is closed with bytes unread is reset, and the client may then never see the words.
    tokio::io::copy(&mut wire, &mut tokio::io::sink()).await.map(drop)
}

/// By RFC 4253, sections 6 and 11.1.
fn disconnect_packet(words: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    let number = |value: usize| (value as u32).to_be_bytes();
    let (code, no_language) = (number(Disconnect::TooManyConnections as usize), number(0));
    let payload = [&[DISCONNECT][..], &code, &number(words.len()), words.as_bytes(), &no_language].concat();
    let padding = (5 + payload.len() + 4).next_multiple_of(8) - (5 + payload.len());
    [&number(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]].concat()
}
