//! Where a season stands in its Career, what came before it, and what follows from its end.

use serde::{Deserialize, Serialize};

use super::division::{Division, MatchResult, Stage};
use super::exhibition::Exhibition;
use super::guests::Guest;
use crate::domain::ids::{
    AbilityId, Fingerprint, Level, Name, PlayerId, RivalId, RobotId, SceneId, SeasonNumber, Seed, StableId,
    Tier, TwistId,
};
use crate::domain::json;
use crate::domain::math::digest;
use crate::domain::robots::{Robot, is_default};
use crate::domain::rules::{Content, Ladder, Rival};
use crate::domain::seats::Decision;
use crate::domain::world::World;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub level: Level,
    pub stable: StableId,
    /// The Career is won with this division's final, by this season.
    pub goal: Tier,
    pub last_season: SeasonNumber,
    pub tier: Tier,
    pub twist: Option<TwistId>,
    /// The first season's, if it was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen_twist: Option<TwistId>,
    /// This season's, each with the stage that has it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house_rules: Vec<(Stage, AbilityId)>,
    /// Who is in each seat; `None` is a person.
    pub rivals: Vec<Option<RivalId>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Guest>,
    /// What the player had yet to open when the Career began. None of it is drawn, for anyone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub closed: Content,
    /// The stable with which the player last won a Career. It is the top division's champion.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_winner: Option<Box<Guest>>,
    /// Oldest first. A Career needs nothing else of its earlier seasons.
    pub past: Vec<SeasonRecord>,
    /// In those seasons.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scenes_seen: Vec<SceneId>,
}

/// A finished season. Its players are its own seats.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeasonRecord {
    pub seed: Seed,
    pub fingerprint: Fingerprint,
    pub tier: Tier,
    pub twist: Option<TwistId>,
    /// From first to last.
    pub placings: Vec<Placing>,
    pub results: Vec<MatchResult>,
    /// The player's, as the season left them.
    pub robots: Vec<Robot>,
    /// The one of them that left an heir.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retired: Option<RobotId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub player: PlayerId,
    pub name: Name,
    pub rival: Option<RivalId>,
    pub is_promoted: bool,
}

/// What follows a season's final, for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Promoted,
    Stays,
    CareerWon,
    /// Too few seasons are left to win it.
    CareerLost,
}

impl Progress {
    pub fn season(&self) -> SeasonNumber {
        SeasonNumber(self.past.len() as u32 + 1)
    }

    /// Whether the Career is this season alone, as a daily challenge is.
    pub fn is_one_season(&self) -> bool {
        self.last_season == SeasonNumber(1)
    }

    /// Whether several people play it. It is then one season long.
    pub fn is_shared(&self) -> bool {
        self.rivals.iter().filter(|rival| rival.is_none()).count() > 1
    }

    /// Everyone who may have a seat in this Career.
    pub fn cast<'a>(&'a self, ladder: &'a Ladder) -> impl Iterator<Item = &'a Rival> {
        self.guests.iter().chain(self.last_winner.as_deref()).map(|guest| &guest.rival).chain(&ladder.cast)
    }

    /// This season's: the one to beat, and not the winner of its final.
    pub fn champion<'a>(&'a self, ladder: &'a Ladder) -> Option<&'a Rival> {
        self.last_winner_here().map(|winner| &winner.rival).or_else(|| ladder.champion(self.tier))
    }

    pub(super) fn last_winner_here(&self) -> Option<&Guest> {
        self.last_winner.as_deref().filter(|winner| winner.rival.division == self.tier)
    }

    pub fn rival_in(&self, seat: PlayerId) -> Option<RivalId> {
        *self.rivals.get(seat.index())?
    }
}

impl SeasonRecord {
    /// The player's for `None`.
    pub fn placing_of(&self, rival: Option<RivalId>) -> Option<&Placing> {
        self.placings.iter().find(|placing| placing.rival == rival)
    }
}

impl Division {
    /// The top of the table and the winner of the final; if they are one, the other finalist too.
    /// Nobody before the final, nor from the Career's last division.
    pub fn promoted(&self, stables: u32) -> Vec<PlayerId> {
        let has_one_above = self.progress.as_ref().is_some_and(|progress| progress.tier < progress.goal);
        let last_match = self.results_of(Stage::Final).next().filter(|_| has_one_above);
        let (Some(last_match), Some(top)) = (last_match, self.table(stables).first().copied()) else {
            return Vec::new();
        };
        vec![last_match.winner, if top.player == last_match.winner { last_match.loser } else { top.player }]
    }
}

impl World {
    /// `None` in Classic, and in a season that is played on its own.
    pub fn progress(&self) -> Option<&Progress> {
        self.division.as_ref()?.progress.as_ref()
    }

    /// Whether people are refitting unseen by each other. If they saw each other's changes, it would pay to be ready last.
    pub fn is_at_a_blind_refit(&self) -> bool {
        self.decision() == Decision::Refit && self.progress().is_some_and(Progress::is_shared)
    }

    pub fn exhibition(&self) -> Option<&Exhibition> {
        self.division.as_ref()?.exhibition.as_ref()
    }

    /// `None` until a Career's season is over.
    pub fn sequel(&self) -> Option<Sequel> {
        self.result.as_ref()?;
        let (division, progress, host) = (self.division.as_ref()?, self.progress()?, self.host()?);
        if progress.tier >= progress.goal && division.champion() == Some(host) {
            return Some(Sequel::CareerWon);
        }
        let is_promoted = division.promoted(self.players.len() as u32).contains(&host);
        let divisions_above = progress.goal.0.saturating_sub(progress.tier.0);
        let seasons_needed = divisions_above.saturating_add(u32::from(!is_promoted));
        let seasons_left = progress.last_season.0.saturating_sub(progress.season().0);
        Some(match (seasons_left >= seasons_needed, is_promoted) {
            (false, _) => Sequel::CareerLost,
            (true, true) => Sequel::Promoted,
            (true, false) => Sequel::Stays,
        })
    }

    /// The season is over, and the Career is not.
    pub fn is_between_seasons(&self) -> bool {
        matches!(self.sequel(), Some(Sequel::Promoted | Sequel::Stays))
    }

    /// `None` until a Career's season is over.
    pub fn season_record(&self, seed: &Seed) -> Option<SeasonRecord> {
        let (division, progress) = (self.division.as_ref()?, self.progress()?);
        let promoted = division.promoted(self.players.len() as u32);
        let placing = |player: PlayerId| {
            let name = self.player(player).ok()?.name.clone();
            Some(Placing {
                player,
                name,
                rival: progress.rival_in(player),
                is_promoted: promoted.contains(&player),
            })
        };
        let host = self.player(self.host()?).ok()?;
        Some(SeasonRecord {
            seed: seed.clone(),
            placings: self.result.as_ref()?.iter().filter_map(|standing| placing(standing.player)).collect(),
            fingerprint: self.fingerprint(),
            tier: progress.tier,
            twist: progress.twist,
            results: division.results.clone(),
            robots: host.robots.iter().map(Robot::without_secrets).collect(),
            retired: host.stable.winter.as_ref().and_then(|winter| winter.retiring),
        })
    }

    /// It has 53 bits, which any reader of JSON keeps whole.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint(digest(json::text(self).bytes()) >> 11)
    }
}
