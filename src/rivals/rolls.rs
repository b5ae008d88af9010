//! The dice that rivals roll to vary their choices.

use super::estimate::Chance;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::units::Rate;
use crate::domain::view::View;

/// What a roll is about, so that no two questions share an answer.
#[derive(Debug, Clone, Copy)]
pub enum Topic {
    Entry,
    Start,
    Odds,
    Table,
    Effort,
    Stake,
    Bout,
    SideBet,
    Gamble,
    Yard,
    Bid,
    Market,
    Anchor,
    Tip,
    Nap,
    Pick,
    Gadget,
    Stop,
    Card,
}

/// The `count`th number of SplitMix64 from this state.
#[inline]
fn mix(state: u64, count: u64) -> u64 {
    let key = state.wrapping_add(count.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}

/// The dice that rivals are handed. Whatever purpose is selected, they tell nothing of the game's
/// own draws; and they are cheap, where a fresh ChaCha stream for each decision is not.
#[derive(Debug, Clone)]
pub struct RivalDice {
    key: u64,
    state: u64,
}

impl RivalDice {
    /// Keyed by the game's dice, and so by its seed.
    pub fn beside(dice: &mut dyn Dice) -> Self {
        dice.select(Purpose::Rivals, 0, 0);
        let key = dice.unit().0.cast_unsigned() << 32 | dice.unit().0.cast_unsigned();
        Self { key, state: key }
    }
}

impl Dice for RivalDice {
    fn select(&mut self, _: Purpose, subject: u64, count: u64) {
        self.state = mix(mix(self.key, subject), count);
    }

    fn unit(&mut self) -> Rate {
        self.state = mix(self.state, 0);
        Rate(((u128::from(self.state) * Rate::ONE.0 as u128) >> 64) as i64 + 1)
    }
}

/// One draw a day, spread over every question. Asking twice gives the same answer, which is how a
/// player with no memory keeps to a decision.
#[derive(Debug, Clone, Copy)]
pub struct Rolls {
    mood: u64,
    moment: u64,
}

impl Rolls {
    pub fn draw(view: &View, dice: &mut dyn Dice) -> Self {
        // Counted from the top, clear of the counts that the engine selects for single commands.
        dice.select(Purpose::Rivals, view.me().id.0.into(), !u64::from(view.day().0));
        Self { mood: dice.unit().0.cast_unsigned(), moment: view.now().0.cast_unsigned() }
    }

    /// U(0,1), the same all day for one topic and subject.
    #[inline]
    pub fn today(self, topic: Topic, subject: u64) -> Chance {
        f64::from((mix(self.mood << 8 | topic as u64, subject) >> 32) as u32) / (1_u64 << 32) as f64
    }

    /// Dice to imagine with, the same throughout this turn.
    pub fn dice_for(self, topic: Topic, subject: u64) -> RivalDice {
        let key = mix(mix(self.mood << 8 | topic as u64, self.moment), subject);
        RivalDice { key, state: key }
    }

    /// U(0,1), the same throughout this turn.
    pub fn now(self, topic: Topic) -> Chance {
        self.today(topic, self.moment)
    }
}
