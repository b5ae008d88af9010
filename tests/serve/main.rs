//! The real server on loopback, through russh's client. Only the ignored tests need OpenSSH's.

#[allow(dead_code, reason = "the benchmark uses the rest")]
mod harness;
mod host;
mod limits;
mod logins;
#[cfg(unix)]
mod openssh;
#[cfg(unix)]
#[path = "../screen/pty.rs"]
#[allow(dead_code, reason = "the screen's tests use the rest")]
mod pty;
mod tables;
mod terminals;
mod walk;

#[track_caller]
fn assert_says(text: impl AsRef<[u8]>, phrase: &str) {
    let text = String::from_utf8_lossy(text.as_ref());
    assert!(text.contains(phrase), "no {phrase:?} in: {text}");
}

/// The one that a newcomer without a key was given.
#[track_caller]
fn passphrase_in(text: &str) -> String {
    let is_one = |word: &&str| word.len() == 19 && word.split('-').all(|group| group.len() == 4);
    text.split_whitespace().find(is_one).unwrap_or_else(|| panic!("no passphrase in: {text}")).to_owned()
}
