//! Talk in the lobby and at each table. It is never stored.

use std::collections::VecDeque;
use std::time::Instant;

use super::records::AccountId;
use super::{Denied, Member, lock};
use crate::domain::ids::{Name, printable};

const LINES_KEPT: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChatLine {
    /// A later line has a higher one, whatever its room.
    pub number: u64,
    pub from: AccountId,
    pub name: Name,
    /// Safe to print.
    pub words: String,
}

pub type Room = VecDeque<ChatLine>;

#[derive(Default)]
pub struct Chat {
    lobby: Room,
    lines_said: u64,
    /// By account and in all rooms, so that neither moving nor logging in again resets a rate.
    recent: Vec<(AccountId, Instant)>,
}

impl Member {
    /// To those at this member's table, or else to the lobby.
    pub fn say(&self, words: &str) -> Result<(), Denied> {
        self.ensure_welcome()?;
        let (limits, from, words) = (&self.club.0.limits, self.account().id, words.trim());
        if words.is_empty() {
            return Ok(());
        }
        if words.chars().count() > limits.chat_characters {
            return Err(Denied::ChatTooLong { most: limits.chat_characters });
        }
        let (hall, now) = (&mut *self.club.hall(), Instant::now());
        hall.chat.recent.retain(|&(_, at)| now - at < limits.chat_period);
        if hall.chat.recent.iter().filter(|&&(speaker, _)| speaker == from).count() >= limits.chat_lines {
            return Err(Denied::ChatTooFast);
        }
        hall.chat.recent.push((from, now));
        hall.chat.lines_said += 1;
        let (name, words) = (self.account().name.clone(), words.chars().map(printable).collect());
        let line = ChatLine { number: hall.chat.lines_said, from, name, words };
        let table = hall.place_of(from).and_then(|place| place.table());
        let listing = table.and_then(|id| hall.tables.get_mut(&id));
        let room = listing.map_or(&mut hall.chat.lobby, |listing| &mut listing.room);
        room.push_back(line);
        room.drain(..room.len().saturating_sub(LINES_KEPT));
        hall.wake(|place| place.table() == table);
        Ok(())
    }

    /// The latest lines of this member's room, oldest first, without those of the muted.
    pub fn chat(&self) -> Vec<ChatLine> {
        let (muted, hall) = (lock(&self.muted), self.club.hall());
        let listing = hall.place_of(self.account().id).and_then(|place| hall.tables.get(&place.table()?));
        let room = listing.map_or(&hall.chat.lobby, |listing| &listing.room);
        room.iter().filter(|line| !muted.contains_key(&line.from)).cloned().collect()
    }

    /// It lasts, holds in every room, and is not told to the other.
    pub fn mute(&self, other: AccountId, is_muted: bool) -> Result<(), Denied> {
        let me = self.account().id;
        *lock(&self.muted) = self.club.consult(|records| {
            records.set_muted(me, other, is_muted && other != me)?;
            records.muted_by(me)
        })?;
        Ok(())
    }

    pub fn muted(&self) -> Vec<(AccountId, Name)> {
        lock(&self.muted).clone().into_iter().collect()
    }
}
