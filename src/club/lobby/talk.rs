//! Chat, as a visitor reads and types it.

use super::Lobby;
use crate::club::records::AccountId;
use crate::domain::ids::Name;
use crate::text::{Text, say};

/// Of what was said in a room before the visitor came in.
const MOST_CAUGHT_UP: usize = 3;

pub struct Remark {
    pub name: Name,
    pub words: String,
    pub is_mine: bool,
}

impl Lobby {
    pub fn longest_remark(&self) -> usize {
        self.member.club.0.limits.chat_characters
    }

    /// What has been said where the visitor is, the oldest first.
    pub fn remarks(&self) -> Vec<Remark> {
        self.remarks_after(None).0
    }

    /// With the number of the last one.
    fn remarks_after(&self, heard: Option<u64>) -> (Vec<Remark>, Option<u64>) {
        let (lines, me) = (self.member.chat(), self.member.account().id);
        let last = lines.last().map(|line| line.number).max(heard);
        let new = lines.into_iter().filter(|line| Some(line.number) > heard);
        (
            new.map(|line| Remark { is_mine: line.from == me, name: line.name, words: line.words }).collect(),
            last,
        )
    }

    fn heard_here(&self) -> Option<u64> {
        self.heard.get().filter(|&(room, _)| room == self.member.place().table()).map(|(_, number)| number)
    }

    pub fn has_new_remarks(&self) -> bool {
        self.remarks_after(self.heard_here()).0.iter().any(|remark| !remark.is_mine)
    }

    /// What others have said since the last call.
    pub fn take_new_remarks(&self) -> Vec<Remark> {
        let heard = self.heard_here();
        let (mut remarks, last) = self.remarks_after(heard);
        self.heard.set(last.map(|number| (self.member.place().table(), number)));
        remarks.retain(|remark| !remark.is_mine);
        if heard.is_none() {
            remarks.drain(..remarks.len().saturating_sub(MOST_CAUGHT_UP));
        }
        remarks
    }

    /// `mute NAME` and `unmute NAME` are obeyed, and anything else is said. Gives what to tell the visitor, if
    /// anything; an error means that what they typed is worth keeping.
    pub fn speak(&self, typed: &str, text: &Text) -> Result<Option<String>, String> {
        let (first, rest) = typed.trim().split_once(' ').unwrap_or_default();
        let means = |words: String| words.split(' ').any(|word| word == first.to_lowercase());
        let is_muting = means(say!(text, "lobby-words-mute"));
        if is_muting || means(say!(text, "lobby-words-unmute")) {
            let wanted = rest.trim().to_lowercase();
            let known = self.known().into_iter().find(|(_, name)| name.as_str().to_lowercase() == wanted);
            let (account, name) = known.ok_or_else(|| say!(text, "lobby-no-such-person"))?;
            return self.mute(account, &name, is_muting, text).map(Some);
        }
        self.member.say(typed.trim()).map(|()| None).map_err(|denied| denied.describe(text))
    }

    /// The others who are on, have spoken here, or are muted.
    fn known(&self) -> Vec<(AccountId, Name)> {
        let mut known = self.member.muted();
        known.extend(self.member.people().into_iter().map(|person| (person.id, person.name)));
        known.extend(self.member.chat().into_iter().map(|line| (line.from, line.name)));
        known.retain(|&(id, _)| id != self.member.account().id);
        known
    }

    pub(super) fn switch_mute(&self, account: AccountId, text: &Text) -> Result<String, String> {
        let known = self.known().into_iter().find(|&(id, _)| id == account);
        let (_, name) = known.ok_or_else(|| say!(text, "lobby-no-such-person"))?;
        self.mute(account, &name, self.member.muted().iter().all(|&(id, _)| id != account), text)
    }

    fn mute(&self, account: AccountId, name: &Name, is_muted: bool, text: &Text) -> Result<String, String> {
        self.member.mute(account, is_muted).map_err(|denied| denied.describe(text))?;
        Ok(say!(text, "lobby-mute-done", name = text.person(name), muted = is_muted))
    }
}
