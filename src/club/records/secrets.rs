//! Codes and passphrases. Each is 80 random bits, never chosen by a person, so a plain hash protects it.

use std::fmt;

use data_encoding::HEXLOWER;
use rand::TryRng;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};

/// Without the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH: usize = 16;
const CODE_PREFIX: &str = "join-";

fn random_letters() -> String {
    let mut bytes = [0; LENGTH];
    SysRng.try_fill_bytes(&mut bytes).expect("the system gives random numbers");
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// Forgives capitals, spaces, hyphens, and a letter typed for the digit that it looks like.
fn as_meant(typed: &str) -> String {
    let meant = |letter: char| match letter.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    typed.chars().filter(char::is_ascii_alphanumeric).map(meant).collect()
}

fn hash(letters: &str) -> String {
    HEXLOWER.encode(&Sha256::digest(letters))
}

/// The user name in an invitation's `ssh` line.
#[derive(Clone)]
pub struct Code(String);

impl Code {
    pub(super) fn fresh() -> Self {
        Self(random_letters())
    }

    /// A mistyped code is still a code, so that it never becomes a name for all to read.
    pub fn in_user_name(user: &str) -> Option<Self> {
        user.to_ascii_lowercase().strip_prefix(CODE_PREFIX).map(|letters| Self(as_meant(letters)))
    }

    pub(super) fn digest(&self) -> String {
        hash(&self.0)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{CODE_PREFIX}{}", self.0)
    }
}

pub struct Passphrase(String);

impl Passphrase {
    pub fn fresh() -> Self {
        Self(random_letters())
    }

    pub fn typed(words: &str) -> Self {
        Self(as_meant(words))
    }

    pub fn credential(&self) -> Credential {
        Credential { digest: hash(&self.0), is_key: false }
    }
}

impl fmt::Display for Passphrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let groups: Vec<_> = self.0.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

/// What proves who someone is, in the form that is stored.
pub struct Credential {
    pub(super) digest: String,
    pub(super) is_key: bool,
}

impl Credential {
    pub fn key(fingerprint: impl fmt::Display) -> Self {
        Self { digest: fingerprint.to_string(), is_key: true }
    }
}
