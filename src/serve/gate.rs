//! Counts connections, and says whether there is room for one more.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::limits::{Allowance, Limits};
use super::reason::Reason;

use crate::game::locking::lock;

const HOUR: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Gate {
    limits: Limits,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    connections: u32,
    logins: u32,
    by_origin: HashMap<IpAddr, u32>,
    /// Only of those who have connected lately.
    paces: HashMap<IpAddr, Allowance>,
    /// Since when each origin's new accounts have been counted, and how many there are.
    sign_ups: HashMap<IpAddr, (Instant, u32)>,
}

/// One connection's place, which is free again once this is dropped.
pub struct Place {
    gate: Gate,
    origin: IpAddr,
    is_logging_in: bool,
}

/// One IPv6 subscriber has a whole /64 to choose from, so it counts as one address.
fn origin_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    pub fn new(limits: Limits) -> Self {
        Self { limits, counts: Arc::default() }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        lock(&self.counts)
    }

    pub fn admit(&self, address: IpAddr, now: Instant) -> Result<Place, Reason> {
        let (mut counts, origin) = (self.counts(), origin_of(address));
        if counts.connections >= self.limits.connections {
            return Err(Reason::ServerFull);
        }
        if counts.by_origin.get(&origin).is_some_and(|&count| count >= self.limits.per_address) {
            return Err(Reason::TooManyFromAddress);
        }
        if counts.logins >= self.limits.logins {
            return Err(Reason::TooManyLogins);
        }
        counts.paces.retain(|_, pace| !pace.is_whole(now));
        let pace = counts.paces.entry(origin).or_insert(Allowance::new(self.limits.new_connections(), now));
        if !pace.spend(1, now) {
            return Err(Reason::ConnectsTooOften);
        }
        counts.connections += 1;
        counts.logins += 1;
        *counts.by_origin.entry(origin).or_default() += 1;
        Ok(Place { gate: self.clone(), origin, is_logging_in: true })
    }

    pub fn count_sign_up(&self, address: IpAddr, now: Instant) -> Result<(), Reason> {
        let mut counts = self.counts();
        counts.sign_ups.retain(|_, (since, _)| now < *since + HOUR);
        let (_, count) = counts.sign_ups.entry(origin_of(address)).or_insert((now, 0));
        if *count >= self.limits.sign_ups() {
            return Err(Reason::TooManySignUps);
        }
        *count += 1;
        Ok(())
    }
}

impl Place {
    pub fn finish_login(&mut self) {
        self.gate.counts().logins -= u32::from(std::mem::take(&mut self.is_logging_in));
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.finish_login();
        let mut counts = self.gate.counts();
        counts.connections -= 1;
        if let Some(count @ 2..) = counts.by_origin.remove(&self.origin) {
            counts.by_origin.insert(self.origin, count - 1);
        }
    }
}
