//! Why someone is turned away or sent off, and the words that tell them.

use strum::VariantArray;

use crate::terminal::ascii;
use crate::text::{Language, Text, say};

/// The log gives its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    ServerFull,
    TooManyFromAddress,
    ConnectsTooOften,
    TooManyLogins,
    LoginTooSlow,
    NotInvited,
    InvitationExpired,
    InvitationUsed,
    NameTaken,
    WrongPassphrase,
    Banned,
    Removed,
    TooManyKeys(u32),
    TooManyAccounts,
    TooManySignUps,
    OnlyTheGame,
    Idle,
    TooMuchInput,
    NotReading,
    ServerFault,
    /// The client went first.
    HungUp,
}

impl Reason {
    pub fn words(self, text: &Text) -> String {
        match self {
            Self::ServerFull => say!(text, "door-full"),
            Self::TooManyFromAddress => say!(text, "door-too-many-from-address"),
            Self::ConnectsTooOften => say!(text, "door-too-often"),
            Self::TooManyLogins => say!(text, "door-too-many-logins"),
            Self::LoginTooSlow => say!(text, "door-login-too-slow"),
            Self::NotInvited => say!(text, "door-not-invited"),
            Self::InvitationExpired => say!(text, "door-invitation-expired"),
            Self::InvitationUsed => say!(text, "door-invitation-used"),
            Self::NameTaken => say!(text, "door-name-taken"),
            Self::WrongPassphrase => say!(text, "door-wrong-passphrase"),
            Self::Banned => say!(text, "door-banned"),
            Self::Removed => say!(text, "door-removed"),
            Self::TooManyKeys(most) => say!(text, "door-too-many-keys", most = most),
            Self::TooManyAccounts => say!(text, "door-too-many-accounts"),
            Self::TooManySignUps => say!(text, "door-too-many-sign-ups"),
            Self::OnlyTheGame => say!(text, "door-only-the-game"),
            Self::Idle => say!(text, "door-idle"),
            Self::TooMuchInput => say!(text, "door-too-much-input"),
            Self::ServerFault => say!(text, "door-fault"),
            // Nobody is there to read them.
            Self::NotReading | Self::HungUp => String::new(),
        }
    }

    pub fn for_a_stranger(self) -> String {
        in_every_language(|text| self.words(text), "\n")
    }
}

/// A client gives its language and encoding only once it has logged in.
pub fn in_every_language(words: impl Fn(&Text) -> String, joint: &str) -> String {
    thread_local! {
        // Kept, because a crowd that is turned away must cost little.
        static TEXTS: Vec<Text> = Language::VARIANTS.iter().copied().map(Text::new).collect();
    }
    TEXTS.with(|texts| texts.iter().map(|text| ascii::spell(&words(text))).collect::<Vec<_>>().join(joint))
}
