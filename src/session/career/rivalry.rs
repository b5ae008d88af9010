//! The player's record against each rival of a Career, and what that rival makes of it.

use std::cmp::Ordering;

use crate::domain::career::division::MatchResult;
use crate::domain::ids::{PlayerId, RivalId};
use crate::domain::view::View;
use crate::text::{Cue, Text, say};

/// The player's matches against one rival, in every season so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub won: u32,
    pub lost: u32,
}

impl HeadToHead {
    pub fn against(rival: RivalId, view: &View) -> Self {
        let mut record = Self::default();
        let (Some(progress), Some(division)) = (view.progress(), view.division()) else { return record };
        for season in &progress.past {
            if let (Some(own), Some(other)) = (season.placing_of(None), season.placing_of(Some(rival))) {
                record.add(&season.results, own.player, other.player);
            }
        }
        if let Some(other) = view.players().find(|player| progress.rival_in(player.id) == Some(rival)) {
            record.add(&division.results, view.me().id, other.id);
        }
        record
    }

    fn add(&mut self, results: &[MatchResult], own: PlayerId, other: PlayerId) {
        for result in results {
            self.won += u32::from((result.winner, result.loser) == (own, other));
            self.lost += u32::from((result.winner, result.loser) == (other, own));
        }
    }
}

/// What the rival in this seat says before a match: a greeting the first time, and after that, the score.
pub fn greeting(seat: PlayerId, view: &View, text: &Text) -> Option<String> {
    let rival = view.rival_in(seat)?;
    let record = HeadToHead::against(rival.id, view);
    if record == HeadToHead::default() {
        return text.voice(rival, Cue::Greeting);
    }
    let standing = match record.lost.cmp(&record.won) {
        Ordering::Greater => "ahead",
        Ordering::Less => "behind",
        Ordering::Equal => "level",
    };
    let key = format!("memory-{}", <&str>::from(rival.style));
    Some(say!(text, &key, standing = standing, won = record.lost, lost = record.won))
}

pub fn last_word(seat: PlayerId, has_beaten_the_player: bool, view: &View, text: &Text) -> Option<String> {
    text.voice(view.rival_in(seat)?, if has_beaten_the_player { Cue::Gloat } else { Cue::Sulk })
}

/// The words with their speaker's name.
pub fn quoted(seat: PlayerId, words: &str, view: &View, text: &Text) -> String {
    say!(text, "rival-says", who = text.player(view, seat), words = words)
}
