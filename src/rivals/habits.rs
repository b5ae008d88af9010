//! What a player goes in for, and how well. Styles and difficulties are only these numbers.

use super::estimate::Chance;
use super::exploits::Exploit;
use crate::domain::rules::{Difficulty, Style};

#[derive(Debug, Clone, Copy)]
pub struct Habits {
    /// From 0 to 1: how closely it judges odds, bids and prices, and how hard it tries.
    pub skill: f64,
    /// Of entering a tournament that is worth its fee.
    pub contests: Chance,
    /// The power that it wants for its best robot, as a multiple of the weakest on a card.
    pub ambition: f64,
    /// Scales the chance of winning that it looks for: below 1 it prefers long shots.
    pub caution: f64,
    /// Of taking up a sponsor's bout that pays.
    pub bouts: Chance,
    /// Of looking round the yard in a free turn.
    pub yard: Chance,
    /// The share of the price that it likes to bid.
    pub bid: f64,
    /// Of looking at the market in a tick.
    pub market: Chance,
    /// Of paying the informant on a day.
    pub tips: Chance,
    /// Of a side bet, just for the thrill, in an idle turn.
    pub side_bets: Chance,
    /// Of a closing bet, if it is behind as the season ends.
    pub gambles: Chance,
    /// The share of its cash that it will put on a closing bet.
    pub nerve: f64,
    pub exploit: Option<Exploit>,
}

impl Habits {
    /// Flawless, and interested in nothing.
    pub const NOTHING: Self = Self {
        skill: 1.0,
        contests: 0.0,
        ambition: 0.0,
        caution: 1.0,
        bouts: 0.0,
        yard: 0.0,
        bid: 0.58,
        market: 0.0,
        tips: 0.0,
        side_bets: 0.0,
        gambles: 0.0,
        nerve: 1.0,
        exploit: None,
    };
    pub const TOURNAMENTS: Self = Self { contests: 1.0, ambition: 4.0, ..Self::NOTHING };
    pub const DEALING: Self = Self { yard: 1.0, bid: 0.48, ..Self::NOTHING };
    pub const MARKET: Self = Self { market: 1.0, tips: 1.0, ..Self::NOTHING };
    pub const ALL_ROUNDER: Self =
        Self { ambition: 3.0, bouts: 1.0, yard: 1.0, market: 1.0, tips: 1.0, ..Self::TOURNAMENTS };

    pub fn of_rival(style: Style, difficulty: Difficulty) -> Self {
        let normal = Self::of_style(style);
        match difficulty {
            Difficulty::Easy => normal.slackened(),
            Difficulty::Normal => normal,
            Difficulty::Hard => normal.sharpened(),
        }
    }

    pub fn of_style(style: Style) -> Self {
        let dabbler = Self {
            skill: 0.5,
            contests: 0.45,
            ambition: 2.0,
            bouts: 0.5,
            yard: 0.03,
            bid: 0.7,
            market: 0.05,
            gambles: 0.1,
            nerve: 0.4,
            ..Self::NOTHING
        };
        match style {
            Style::AllRounder => {
                Self { contests: 0.75, ambition: 2.5, yard: 0.1, market: 0.15, tips: 0.3, ..dabbler }
            }
            Style::Dealer => Self { yard: 0.5, bid: 0.62, ..dabbler },
            Style::Trader => Self { contests: 0.35, yard: 0.0, market: 0.6, tips: 0.8, ..dabbler },
            Style::Grinder => Self { contests: 1.0, ambition: 3.5, bouts: 0.8, gambles: 0.05, ..dabbler },
            Style::Gambler => Self {
                contests: 0.8,
                caution: 0.7,
                bouts: 1.0,
                side_bets: 0.08,
                gambles: 1.0,
                nerve: 0.6,
                ..dabbler
            },
        }
    }

    /// Misjudges more, overpays, and misses half of its chances.
    fn slackened(self) -> Self {
        Self {
            skill: 0.2,
            contests: self.contests * 0.85,
            ambition: self.ambition * 0.6,
            bouts: self.bouts * 0.5,
            yard: self.yard * 0.5,
            bid: self.bid + 0.12,
            market: self.market * 0.4,
            tips: self.tips * 0.3,
            ..self
        }
    }

    /// Keeps its leanings, but judges as well as the all-rounder and misses a little less.
    fn sharpened(self) -> Self {
        let closer = |own: f64, best: f64| own + (best - own) * 0.22;
        let best = Self::ALL_ROUNDER;
        Self {
            skill: best.skill,
            contests: closer(self.contests, best.contests),
            ambition: closer(self.ambition, best.ambition),
            bouts: best.bouts,
            yard: closer(self.yard, 0.6),
            bid: closer(self.bid, best.bid),
            market: closer(self.market, best.market),
            tips: closer(self.tips, best.tips),
            ..self
        }
    }
}
