//! The player's record against each rival of a Career, and what that rival makes of it.

use std::cmp::{Ordering, Reverse};

use super::history::{Played, Season, seasons};
use crate::domain::ids::{PlayerId, RivalId, SeasonNumber};
use crate::domain::rules::Rival;
use crate::domain::sorting::Arrange;
use crate::domain::view::View;
use crate::text::{Cue, Text, say};

/// The player's matches against one rival, in every season so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub won: u32,
    pub lost: u32,
}

impl HeadToHead {
    pub fn score(self, text: &Text) -> String {
        text.score([self.won, self.lost])
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// All that has passed between the player and one rival.
pub struct Rivalry<'a> {
    pub rival: &'a Rival,
    /// Oldest first.
    pub matches: Vec<Played>,
    /// The latest season after which the two went up together.
    pub went_up_together: Option<SeasonNumber>,
    /// The latest season that the two shared.
    pub last_season: SeasonNumber,
    /// Where the rival is in the Career's latest season, if it is in it.
    pub seat: Option<PlayerId>,
}

impl<'a> Rivalry<'a> {
    /// With whoever is in this seat. `None` for the player, and in a season that is played on its own.
    pub fn with(seat: PlayerId, view: &View<'a>) -> Option<Self> {
        Self::over(&seasons(view), view.rival_in(seat)?)
    }

    /// With everyone who has shared a division with the player, the longest first.
    pub fn all(view: &View<'a>) -> Vec<Self> {
        let seasons = seasons(view);
        let cast = view
            .progress()
            .zip(view.career())
            .into_iter()
            .flat_map(|(progress, career)| progress.cast(&career.ladder));
        let mut all: Vec<Self> = cast.filter_map(|rival| Self::over(&seasons, rival)).collect();
        all.arrange_by_key(|rivalry| Reverse((rivalry.matches.len(), rivalry.last_season)));
        all
    }

    fn over(seasons: &[Season], rival: &'a Rival) -> Option<Self> {
        let is_theirs = |played: &Played| played.against.rival == Some(rival.id);
        let last_shared = seasons.iter().rfind(|season| seat_of(rival.id, season).is_some())?;
        let together = seasons.iter().rfind(|season| {
            let has_gone_up = |seat| season.placing(seat).is_some_and(|placing| placing.is_promoted);
            has_gone_up(season.me) && seat_of(rival.id, season).is_some_and(has_gone_up)
        });
        Some(Self {
            rival,
            matches: seasons.iter().flat_map(Season::played).filter(is_theirs).collect(),
            went_up_together: together.map(|season| season.number),
            last_season: last_shared.number,
            seat: seasons.last().and_then(|season| seat_of(rival.id, season)),
        })
    }

    pub fn record(&self) -> HeadToHead {
        let won = self.matches.iter().filter(|played| played.is_won).count();
        HeadToHead { won: won as u32, lost: (self.matches.len() - won) as u32 }
    }

    /// What the rival says before a match: a greeting the first time, and after that, the score.
    pub fn greeting(&self, text: &Text) -> Option<String> {
        let record = self.record();
        if record.is_empty() {
            return text.voice(self.rival, Cue::Greeting);
        }
        let standing = match record.lost.cmp(&record.won) {
            Ordering::Greater => "ahead",
            Ordering::Less => "behind",
            Ordering::Equal => "level",
        };
        let key = format!("memory-{}", <&str>::from(self.rival.style));
        Some(say!(text, &key, standing = standing, won = record.lost, lost = record.won))
    }

    /// The rival's tastes, and whether the two went up together, in sentences.
    pub fn describe(&self, text: &Text) -> Vec<String> {
        let family = say!(text, "rival-family", family = text.say_of("family", self.rival.family));
        let money = say!(text, "rival-money", style = text.say_of("style", self.rival.style));
        let together = self.went_up_together.map(|season| say!(text, "rival-went-up", season = season.0));
        let guest = self.rival.id.is_a_guests().then(|| say!(text, "rival-guest"));
        let own = self.rival.id.is_the_last_winners().then(|| say!(text, "rival-last-winner"));
        guest.or(own).into_iter().chain([family, money]).chain(together).collect()
    }
}

fn seat_of(rival: RivalId, season: &Season) -> Option<PlayerId> {
    season.placings.iter().find(|placing| placing.rival == Some(rival)).map(|placing| placing.player)
}

pub fn greeting(seat: PlayerId, view: &View, text: &Text) -> Option<String> {
    Rivalry::with(seat, view)?.greeting(text)
}

pub fn last_word(seat: PlayerId, has_beaten_the_player: bool, view: &View, text: &Text) -> Option<String> {
    text.voice(view.rival_in(seat)?, if has_beaten_the_player { Cue::Gloat } else { Cue::Sulk })
}

/// The words with their speaker's name.
pub fn quoted(seat: PlayerId, words: &str, view: &View, text: &Text) -> String {
    say!(text, "rival-says", who = text.player(view, seat), words = words)
}
