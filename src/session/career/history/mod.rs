//! A Career's seasons, as its history tells them.

pub mod robots;
#[cfg(test)]
mod tests;

use strum::VariantArray;

use super::division::rounds_seen_by;
use super::seasons::describe_twist;
use crate::domain::career::division::{Division, MatchResult, Stage};
use crate::domain::career::progress::{Placing, SeasonRecord};
use crate::domain::ids::{PlayerId, RobotId, SeasonNumber, Tier};
use crate::domain::robots::Robot;
use crate::domain::rules::{Ladder, Twist};
use crate::domain::view::View;
use crate::game::Game;
use crate::store;
use crate::text::{Text, say};

/// One that is finished, or the one that is being played. Its players are its own seats.
pub struct Season<'a> {
    pub number: SeasonNumber,
    pub twist: Option<&'a Twist>,
    /// From first to last.
    pub placings: Vec<Placing>,
    /// The player's seat.
    pub me: PlayerId,
    /// The player's.
    pub robots: &'a [Robot],
    /// The one of them that left an heir.
    pub retired: Option<RobotId>,
    tier: Tier,
    results: &'a [MatchResult],
    ladder: &'a Ladder,
    /// `None` for the Career's latest season, which is the game itself.
    record: Option<&'a SeasonRecord>,
}

/// What a stable has to show for a finished season.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Honour {
    Title,
    TopOfTheTable,
    Unbeaten,
    Promotion,
}

/// One of the player's matches.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Played {
    pub season: SeasonNumber,
    pub stage: Stage,
    pub against: Placing,
    pub is_won: bool,
    /// The player's first.
    pub rounds: [u32; 2],
}

/// Oldest first. There are none in Classic, nor in a season that is played on its own.
pub fn seasons<'a>(view: &View<'a>) -> Vec<Season<'a>> {
    let (Some(career), Some(division), Some(progress)) = (view.career(), view.division(), view.progress())
    else {
        return Vec::new();
    };
    let ladder = &career.ladder;
    let finished = |(number, record): (u32, &'a SeasonRecord)| Season {
        number: SeasonNumber(number),
        twist: record.twist.and_then(|twist| ladder.twist(twist)),
        placings: record.placings.clone(),
        me: record.placing_of(None).map_or(PlayerId::PERSON, |own| own.player),
        robots: &record.robots,
        retired: record.retired,
        tier: record.tier,
        results: &record.results,
        ladder,
        record: Some(record),
    };
    let stables = view.players().len() as u32;
    let promoted = division.promoted(stables);
    let placing = |player: PlayerId| {
        let name = view.player(player)?.name.clone();
        Some(Placing {
            player,
            name,
            rival: progress.rival_in(player),
            is_promoted: promoted.contains(&player),
        })
    };
    let latest = Season {
        number: progress.season(),
        twist: progress.twist.and_then(|twist| ladder.twist(twist)),
        placings: division.placings(stables).into_iter().filter_map(placing).collect(),
        me: view.me().id,
        robots: &view.me().robots,
        retired: None,
        tier: progress.tier,
        results: &division.results,
        ladder,
        record: None,
    };
    (1..).zip(&progress.past).map(finished).chain([latest]).collect()
}

impl Season<'_> {
    pub fn placing(&self, player: PlayerId) -> Option<&Placing> {
        self.placings.iter().find(|placing| placing.player == player)
    }

    /// `None` until the final has been played.
    pub fn champion(&self) -> Option<&Placing> {
        self.placing(self.results.iter().find(|result| result.stage == Stage::Final)?.winner)
    }

    /// The player's, once the season is over.
    pub fn place(&self) -> Option<u32> {
        self.champion()?;
        Some(self.placings.iter().position(|placing| placing.player == self.me)? as u32 + 1)
    }

    /// Won and lost, with the playoffs.
    pub fn matches_of(&self, player: PlayerId) -> [u32; 2] {
        let won = self.results.iter().filter(|result| result.winner == player).count();
        let lost = self.results.iter().filter(|result| result.loser == player).count();
        [won as u32, lost as u32]
    }

    /// Won and lost, with the playoffs.
    pub fn rounds_of(&self, player: PlayerId) -> [u32; 2] {
        let each = self.results.iter().filter_map(|result| rounds_seen_by(player, result));
        each.fold([0, 0], |sum: [u32; 2], rounds| [0, 1].map(|side| sum[side].saturating_add(rounds[side])))
    }

    pub fn honours_of(&self, player: PlayerId) -> Vec<Honour> {
        let Some(champion) = self.champion() else { return Vec::new() };
        let division = Division { results: self.results.to_vec(), ..Division::default() };
        let table = division.table(self.placings.len() as u32);
        let has_earned = |honour: &Honour| match honour {
            Honour::Title => champion.player == player,
            Honour::TopOfTheTable => table.first().is_some_and(|top| top.player == player),
            Honour::Unbeaten => division.matches_lost(player) == 0,
            Honour::Promotion => self.placing(player).is_some_and(|placing| placing.is_promoted),
        };
        Honour::VARIANTS.iter().copied().filter(has_earned).collect()
    }

    /// The player's matches, in order.
    pub fn played(&self) -> Vec<Played> {
        let played = |result: &MatchResult| {
            let is_won = result.winner == self.me;
            Some(Played {
                season: self.number,
                stage: result.stage,
                rounds: rounds_seen_by(self.me, result)?,
                against: self.placing(if is_won { result.loser } else { result.winner })?.clone(),
                is_won,
            })
        };
        self.results.iter().filter_map(played).collect()
    }

    pub fn division_name(&self, text: &Text) -> String {
        text.division_name(self.ladder, self.tier)
    }

    /// `Season 2, Middleweight`.
    pub fn title(&self, text: &Text) -> String {
        say!(text, "history-season", season = self.number.0, division = self.division_name(text))
    }

    /// The twist's name and what it does.
    pub fn twist_line(&self, text: &Text) -> Option<String> {
        self.twist.map(|twist| describe_twist(twist, text))
    }

    /// Who won the final, and who went up.
    pub fn outcome(&self, text: &Text) -> String {
        let Some(champion) = self.champion() else { return say!(text, "history-undecided") };
        let title = say!(text, "ring-champion", name = name_of(champion, text));
        let promoted = self.placings.iter().filter(|placing| placing.is_promoted);
        let names: Vec<String> = promoted.map(|placing| name_of(placing, text)).collect();
        if names.is_empty() {
            return title;
        }
        format!("{title} {}", say!(text, "history-went-up", names = text.list(&names)))
    }

    /// The season as a game to replay, or why there is none. `career` is the game that it is of.
    pub fn open(&self, career: &Game, text: &Text) -> Result<Game, String> {
        if self.record.is_none() {
            return Ok(career.clone());
        }
        store::read_season(career, self.number)
            .map_err(|_| say!(text, "history-no-replay", season = self.number.0))
    }
}

pub fn name_of(placing: &Placing, text: &Text) -> String {
    if placing.rival.is_some() { text.name(&placing.name) } else { text.person(&placing.name) }
}

/// `Level 2, The Old Firm`, and the player's record over the whole Career.
pub fn overview(view: &View, text: &Text) -> Vec<String> {
    let Some((career, progress)) = view.career().zip(view.progress()) else { return Vec::new() };
    let played: Vec<Played> = seasons(view).iter().flat_map(Season::played).collect();
    let won = played.iter().filter(|one| one.is_won).count();
    let stable = super::fame::stable_name(&career.ladder, progress.stable, text);
    vec![
        say!(text, "history-start", level = progress.level.0, stable = stable),
        say!(text, "history-in-all", record = text.score([won as u32, (played.len() - won) as u32])),
    ]
}
