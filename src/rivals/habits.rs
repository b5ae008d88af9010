//! What a player goes in for, and how well. Styles and difficulties are only these numbers.

use super::estimate::{Chance, Rough};
use super::expert::Expertise;
use super::exploits::Exploit;
use crate::domain::rules::{Character, Difficulty, OwnHabits, Style};
use crate::domain::units::Rate;
use crate::domain::view::View;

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
    pub expertise: Option<Expertise>,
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
        expertise: None,
    };
    pub const TOURNAMENTS: Self = Self { contests: 1.0, ambition: 4.0, ..Self::NOTHING };
    pub const DEALING: Self = Self { yard: 1.0, bid: 0.48, ..Self::NOTHING };
    pub const MARKET: Self = Self { market: 1.0, tips: 1.0, ..Self::NOTHING };
    pub const ALL_ROUNDER: Self =
        Self { ambition: 3.0, bouts: 1.0, yard: 1.0, market: 1.0, tips: 1.0, ..Self::TOURNAMENTS };

    pub const EXPERT: Self =
        Self { ambition: 0.0, bid: 0.5, expertise: Some(Expertise::ALONE), ..Self::ALL_ROUNDER };

    /// Those of the rival whose view this is.
    pub fn of_rival(view: &View) -> Self {
        let style = view.me().style.unwrap_or(Style::AllRounder);
        let difficulty = view.rules().rivals.difficulty;
        match character_of(view) {
            Some(character) => {
                let usual = Self::at(style, character.difficulty.unwrap_or(difficulty));
                character.habits.as_ref().map_or(usual, |own| usual.with(own))
            }
            None => Self::at(style, difficulty),
        }
    }

    fn at(style: Style, difficulty: Difficulty) -> Self {
        let normal = Self::of_style(style);
        match difficulty {
            Difficulty::Easy => normal.slackened(),
            Difficulty::Normal => normal,
            Difficulty::Hard => normal.sharpened(),
            Difficulty::Expert => Self::of_expert(style),
        }
    }

    fn with(self, own: &OwnHabits) -> Self {
        let or = |set: Option<Rate>, usual: f64| set.map_or(usual, Rough::rough);
        Self {
            skill: or(own.skill, self.skill),
            contests: or(own.tournaments, self.contests),
            ambition: or(own.ambition, self.ambition),
            caution: or(own.caution, self.caution),
            bouts: or(own.bouts, self.bouts),
            yard: or(own.yard, self.yard),
            bid: or(own.bid, self.bid),
            market: or(own.market, self.market),
            tips: or(own.tips, self.tips),
            side_bets: or(own.side_bets, self.side_bets),
            gambles: or(own.closing_bet, self.gambles),
            nerve: or(own.nerve, self.nerve),
            ..self
        }
    }

    /// Each is the expert with a leaning, so that no one trick beats them all.
    fn of_expert(style: Style) -> Self {
        let expertise = Some(Expertise::IN_A_CROWD);
        let expert = Self { tips: 0.4, gambles: 0.5, nerve: 0.8, expertise, ..Self::EXPERT };
        let in_a_thin_field = |thin_field| Some(Expertise { thin_field, ..Expertise::IN_A_CROWD });
        match style {
            Style::AllRounder => Self { ambition: 2.0, expertise: in_a_thin_field(0.5), ..expert },
            Style::Dealer => Self { bid: 0.56, ..expert },
            Style::Trader => Self { tips: 1.0, ..expert },
            Style::Grinder => Self { ambition: 2.5, expertise: in_a_thin_field(0.7), ..expert },
            Style::Gambler => Self { gambles: 1.0, ..expert },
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

/// The rival's entry in the cast, where the rules set any rival apart from the rest.
fn character_of<'a>(view: &View<'a>) -> Option<&'a Character> {
    let (me, cast) = (view.me(), &view.rules().rivals.cast);
    let is_set_apart = |one: &Character| one.difficulty.is_some() || one.habits.is_some();
    if !me.is_scripted() || !cast.iter().any(is_set_apart) {
        return None;
    }
    let cast_before = view.players().take(me.id.index()).filter(|other| other.style.is_some()).count();
    cast.get(cast_before % cast.len())
}
