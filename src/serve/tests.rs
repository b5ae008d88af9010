use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::gate::Gate;
use super::keys::Keys;
use super::limits::{Allowance, INPUT, Limits, MOST_TEXT_BYTES};
use super::lines::Lines;
use super::reason::Reason;
use crate::plain::Heard;

const SECOND: Duration = Duration::from_secs(1);

fn gate_for_one_an_address() -> Gate {
    let (login_time, idle_time, stall_time) = (SECOND, SECOND, SECOND);
    Gate::new(Limits {
        connections: 9,
        per_address: 1,
        logins: 9,
        accounts: 9,
        login_time,
        idle_time,
        stall_time,
    })
}

fn address(text: &str) -> IpAddr {
    text.parse().unwrap()
}

#[test]
fn an_allowance_fills_up_at_its_rate_and_no_further_than_its_size() {
    let start = Instant::now();
    let mut input = Allowance::new(INPUT, start);
    assert!(input.spend(64 * 1024, start) && !input.spend(1, start));
    assert!(!input.spend(4097, start + SECOND) && input.spend(4096, start + SECOND));
    assert!(!input.spend(64 * 1024 + 1, start + SECOND * 1000));
}

#[test]
fn one_subscribers_addresses_count_as_one() {
    let gate = gate_for_one_an_address();
    let _held = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1"]
        .map(|one| gate.admit(address(one), Instant::now()).unwrap());
    for same in ["::ffff:192.0.2.1", "2001:db8::ffff:2"] {
        assert_eq!(gate.admit(address(same), Instant::now()).err(), Some(Reason::TooManyFromAddress));
    }
}

#[test]
fn an_address_cannot_connect_and_hang_up_without_end() {
    let (gate, home, start) = (gate_for_one_an_address(), address("192.0.2.1"), Instant::now());
    (0..16).for_each(|_| drop(gate.admit(home, start).unwrap()));
    assert_eq!(gate.admit(home, start).err(), Some(Reason::ConnectsTooOften));
    assert!(gate.admit(address("192.0.2.2"), start).is_ok());
    assert!(gate.admit(home, start + SECOND).is_ok());
}

#[test]
fn an_address_may_sign_up_again_after_an_hour() {
    let (gate, home, start) = (gate_for_one_an_address(), address("192.0.2.1"), Instant::now());
    (0..4).for_each(|_| gate.count_sign_up(home, start).unwrap());
    assert_eq!(gate.count_sign_up(home, start + SECOND * 3599), Err(Reason::TooManySignUps));
    assert_eq!(gate.count_sign_up(address("192.0.2.2"), start), Ok(()));
    assert_eq!(gate.count_sign_up(home, start + SECOND * 3600), Ok(()));
}

fn lines_of(bytes: &[u8]) -> Vec<Option<String>> {
    let (heard, _) = Lines::default().read(Keys::default().read(bytes, Instant::now()));
    heard.into_iter().map(|one| if let Heard::Line(line) = one { Some(line) } else { None }).collect()
}

#[test]
fn a_line_ends_in_any_systems_way_and_can_be_corrected() {
    let lines = lines_of("a\rb\nc\r\n\nñx\x7f\x1b[D\x04\rwrong\x15d\r\x04".as_bytes());
    assert_eq!(
        lines,
        [Some("a"), Some("b"), Some("c"), Some(""), Some("ñ"), Some("d"), None]
            .map(|line| line.map(String::from))
    );
}

#[test]
fn the_rest_of_an_overlong_line_is_dropped() {
    let line = "x".repeat(MOST_TEXT_BYTES);
    assert_eq!(lines_of(format!("{line}more\n").as_bytes()), [Some(line)]);
}

#[test]
fn an_invitation_never_names_the_wildcard_address() {
    assert_eq!(super::reachable(address("192.0.2.1")), address("192.0.2.1"));
    assert!(["0.0.0.0", "::"].iter().all(|wildcard| !super::reachable(address(wildcard)).is_unspecified()));
}
