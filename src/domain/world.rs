//! The whole state of a game: the fold of its events.

use serde::{Deserialize, Serialize};

use super::career::division::Division;
use super::event::Place;
use super::ids::{AttemptId, Name, PlayerId, RobotId, Seed, TournamentId};
use super::market::{Exchange, Market};
use super::player::Player;
use super::refusal::Refusal;
use super::robots::Robot;
use super::rules::{Part, Quest, Rules};
use super::sorting::Arrange;
use super::time::{Day, Seconds, Tick};
use super::tournament::Edition;
use super::units::Money;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct World {
    pub tick: Tick,
    pub day: Day,
    pub last_closed_day: Day,
    pub players: Vec<Player>,
    /// When each player next acts. Apart from `players`, because every turn scans it.
    pub free_at: Vec<Seconds>,
    pub teams: Vec<Name>,
    /// The other side of every payment, so all cash sums to zero.
    pub house_cash: Money,
    /// Oldest first.
    pub yard: Vec<Robot>,
    /// Arrivals still to be skipped, for robots that were sold back.
    pub sold_back: u32,
    pub market: Market,
    /// The latest edition of each tournament.
    pub editions: Vec<Edition>,
    pub quests: Vec<Quest>,
    pub part: Option<Part>,
    pub last_robot: RobotId,
    pub last_attempt: AttemptId,
    /// Takes the place of the game's seed from the step at which it branched.
    pub branch_seed: Option<Seed>,
    /// The final standings, once the season is over.
    pub result: Option<Vec<Standing>>,
    /// Only in a Career.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub division: Option<Box<Division>>,
    /// See [`standing_town`](super::standing_town).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_standing_town: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// In Classic, equal worth shares a rank.
    pub rank: u32,
    pub player: PlayerId,
    pub worth: Money,
}

impl World {
    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    #[inline]
    pub fn player(&self, id: PlayerId) -> Result<&Player, Refusal> {
        // Not `ok_or`, which would make a refusal and drop it again at each of these many calls.
        let Some(player) = self.players.get(id.index()) else {
            return Err(Refusal::UnknownPlayer { player: id });
        };
        Ok(player)
    }

    pub fn edition(&self, id: TournamentId) -> Option<&Edition> {
        self.editions.iter().find(|edition| edition.rules.id == id)
    }

    /// Every robot and where it stands: cards first, since most fights are there.
    pub fn robots(&self) -> impl Iterator<Item = (&Robot, Place)> {
        self.robots_seen_by(None)
    }

    /// To a viewer, others' are [those on show](Player::robots_on_show).
    pub fn robots_seen_by(&self, viewer: Option<PlayerId>) -> impl Iterator<Item = (&Robot, Place)> {
        let cards =
            self.editions.iter().flat_map(|e| e.card.iter().map(|robot| (robot, Place::Card(e.rules.id))));
        let owned = self.players.iter().flat_map(move |player| {
            let robots = if viewer.is_none_or(|id| id == player.id) {
                &player.robots
            } else {
                player.robots_on_show()
            };
            robots.iter().map(|robot| (robot, Place::Player(player.id)))
        });
        cards
            .chain(self.yard.iter().map(|robot| (robot, Place::Yard)))
            .chain(owned)
            .chain(self.house_robots())
    }

    fn house_robots(&self) -> impl Iterator<Item = (&Robot, Place)> {
        let stops = self.town().map_or(&[][..], |town| &town.stops);
        stops.iter().flat_map(|stop| stop.robots.iter().map(|robot| (robot, Place::Stop(stop.id))))
    }

    pub fn robot(&self, id: RobotId) -> Result<&Robot, Refusal> {
        // The order of `robots`, without the cost of saying where each one stands.
        let has_it = |robot: &&Robot| robot.id == id;
        let found = (self.editions.iter().find_map(|edition| edition.card.iter().find(has_it)))
            .or_else(|| self.yard.iter().find(has_it))
            .or_else(|| self.players.iter().find_map(|player| player.robots.iter().find(has_it)))
            .or_else(|| self.house_robots().map(|(robot, _)| robot).find(has_it));
        let Some(robot) = found else { return Err(Refusal::UnknownRobot { robot: id }) };
        Ok(robot)
    }

    /// What a player could cash out: robots at the average offer, coins at what selling them pays.
    pub fn net_worth(&self, rules: &Rules, player: &Player) -> Money {
        player.cash + player.robots_value(rules) + Exchange::new(self, rules).wallet_value(player)
    }

    /// Everyone's, in seat order.
    pub(super) fn worths(&self, rules: &Rules) -> Vec<Money> {
        self.players.iter().map(|player| self.net_worth(rules, player)).collect()
    }
}

/// Ranks worths that are given in seat order.
pub fn rank(worths: impl IntoIterator<Item = Money>) -> Vec<Standing> {
    let mut standings: Vec<_> =
        (0..).zip(worths).map(|(seat, worth)| Standing { rank: 1, player: PlayerId(seat), worth }).collect();
    standings.arrange_by_key(|standing| std::cmp::Reverse(standing.worth));
    for place in 1..standings.len() {
        let above = standings[place - 1];
        standings[place].rank =
            if above.worth == standings[place].worth { above.rank } else { place as u32 + 1 };
    }
    standings
}
