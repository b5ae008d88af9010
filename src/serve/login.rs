//! Who gets in. It reads and writes the records, so each call may block.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::Server;
use super::limits::MOST_PASSPHRASE_TRIES;
use super::reason::Reason;
use crate::club::records::{Account, Code, Credential, Denied, Passphrase, RecordsError};
use crate::domain::ids::Name;

pub enum Identity {
    Known(Account),
    /// Someone with no key. Nothing is stored until there is a screen to show their passphrase on.
    New(Claim),
}

pub enum Claim {
    Invitation(Code),
    Name(Name),
}

/// One connection's attempts.
pub struct Login {
    server: Arc<Server>,
    address: IpAddr,
    /// A refusal that no other key or passphrase gets around.
    verdict: Option<Reason>,
    passphrases_tried: u32,
}

/// Whatever ssh calls a user, as a name that is safe to print.
fn name_of(user: &str) -> Name {
    let start: String = user.chars().take(Name::MAX_CHARS).collect();
    start.parse().or_else(|_| "Guest".parse()).unwrap_or_default()
}

impl Login {
    pub fn new(server: Arc<Server>, address: IpAddr) -> Self {
        Self { server, address, verdict: None, passphrases_tried: 0 }
    }

    /// Asked before the client signs, so that nobody has to unlock a key that is of no use here.
    pub fn wants_key(&mut self, user: &str, key: &Credential) -> Result<(), Reason> {
        self.attempt(|login| login.identify(user, Some(key)).map(drop))
    }

    pub fn by_key(&mut self, user: &str, key: &Credential) -> Result<Identity, Reason> {
        self.attempt(|login| match login.identify(user, Some(key))? {
            Identity::New(claim) => claim.settle(key, &login.server, login.address).map(Identity::Known),
            known => Ok(known),
        })
    }

    /// For a newcomer who has no key.
    pub fn without_proof(&mut self, user: &str) -> Result<Identity, Reason> {
        self.attempt(|login| {
            let identity = login.identify(user, None)?;
            let Identity::New(Claim::Name(name)) = &identity else { return Ok(identity) };
            let namesake =
                login.server.club.records().account_named(name).map_err(|error| login.fault(error))?;
            if namesake.is_some() { Err(Reason::NameTaken) } else { Ok(identity) }
        })
    }

    /// A passphrase is long and random, so it names its account by itself.
    pub fn by_passphrase(&mut self, typed: &str) -> Result<Identity, Reason> {
        self.passphrases_tried += 1;
        self.attempt(|login| {
            let is_in_time = login.passphrases_tried <= MOST_PASSPHRASE_TRIES;
            let owner = login.owner_of(&Passphrase::typed(typed).credential())?;
            owner.filter(|_| is_in_time).map(Identity::Known).ok_or(Reason::WrongPassphrase)
        })
    }

    pub fn has_tried_a_passphrase(&self) -> bool {
        self.passphrases_tried > 0
    }

    pub fn may_try_a_passphrase(&self) -> bool {
        self.verdict.is_none() && self.passphrases_tried < MOST_PASSPHRASE_TRIES
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&Self) -> Result<T, Reason>) -> Result<T, Reason> {
        use Reason::*;
        let outcome = self.verdict.map_or_else(|| work(self), Err);
        if let Err(reason @ (Banned | TooManyKeys(_) | TooManyAccounts | TooManySignUps | ServerFault)) =
            outcome
        {
            self.verdict = Some(reason);
        }
        outcome
    }

    fn identify(&self, user: &str, key: Option<&Credential>) -> Result<Identity, Reason> {
        let owner = key.map(|key| self.owner_of(key)).transpose()?.flatten();
        let Some(code) = Code::in_user_name(user) else {
            let newcomer = || self.server.is_open.then(|| Identity::New(Claim::Name(name_of(user))));
            return owner.map(Identity::Known).or_else(newcomer).ok_or(Reason::NotInvited);
        };
        let invitation = self.server.club.records().invitation(&code).map_err(|error| self.fault(error))?;
        let Some(invitation) = invitation else {
            return owner.map(Identity::Known).ok_or(Reason::NotInvited);
        };
        match (owner, invitation.check(self.server.clock.unix_time())) {
            // Two people share this computer. The one who is invited goes on to another key, or to a passphrase.
            (Some(owner), _) if invitation.account != Some(owner.id) => Err(Reason::NotInvited),
            (_, Ok(())) => Ok(Identity::New(Claim::Invitation(code))),
            (Some(owner), Err(_)) => Ok(Identity::Known(owner)),
            (None, Err(denied)) => Err(reason_for(denied, &self.server)),
        }
    }

    fn owner_of(&self, credential: &Credential) -> Result<Option<Account>, Reason> {
        match self.server.club.records().account_with(credential).map_err(|error| self.fault(error))? {
            Some(account) if account.is_banned => Err(Reason::Banned),
            owner => Ok(owner),
        }
    }

    fn fault(&self, error: RecordsError) -> Reason {
        self.server.log.fault(error)
    }
}

impl Claim {
    /// Ties the key or passphrase to an account, which is made if need be.
    pub fn settle(
        &self,
        credential: &Credential,
        server: &Server,
        address: IpAddr,
    ) -> Result<Account, Reason> {
        let (records, now) = (server.club.records(), server.clock.unix_time());
        let account = match self {
            Self::Invitation(code) => records.redeem(code, credential, now),
            Self::Name(name) => {
                server.gate.count_sign_up(address, Instant::now())?;
                records.sign_up(name, credential, now, server.limits.accounts)
            }
        };
        account.map_err(|denied| reason_for(denied, server))
    }
}

fn reason_for(denied: Denied, server: &Server) -> Reason {
    match denied {
        Denied::NotInvited => Reason::NotInvited,
        Denied::Expired => Reason::InvitationExpired,
        Denied::Used => Reason::InvitationUsed,
        Denied::Banned => Reason::Banned,
        Denied::TooManyKeys(most) => Reason::TooManyKeys(most),
        Denied::TooManyAccounts => Reason::TooManyAccounts,
        Denied::Failed(error) => server.log.fault(error),
    }
}
