//! The one model of a fight: fighting power, and the chance, payout and wear that follow from it.
//! The rules, the rivals and the screens all ask it.

use super::{Robot, Strength};
use crate::domain::math::{mul_div_down, mul_div_nearest, mul_div_up};
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Power, Rate, Wear};

/// What a robot brings to a fight, in millionths of a point. No price is ever worked out from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FightingPower(i64);

impl FightingPower {
    #[inline]
    fn times(self, edge: Rate) -> Self {
        Self(mul_div_down(self.0, edge.0, Rate::ONE.0))
    }
}

/// Two robots, weighed against each other.
#[derive(Debug, Clone, Copy)]
pub struct Matchup<'a> {
    pub robot: &'a Robot,
    pub opponent: &'a Robot,
    own: FightingPower,
    other: FightingPower,
    /// What multiplies each one's effective power: the robot's, then the opponent's.
    edges: [Rate; 2],
    /// What the book takes the two for, and pays on.
    booked: [Strength; 2],
    payout_cap: Option<Money>,
    max_wear: Wear,
}

impl<'a> Matchup<'a> {
    #[inline]
    pub fn new(rules: &Rules, robot: &'a Robot, opponent: &'a Robot) -> Self {
        let (own, other) = (robot.strength(), opponent.strength());
        Self {
            robot,
            opponent,
            own: FightingPower(own.0),
            other: FightingPower(other.0),
            edges: [Rate::ONE; 2],
            booked: [own, other],
            payout_cap: None,
            max_wear: rules.fight.max_wear,
        }
    }

    /// With the robot's multipliers and the opponent's. They change the chance and the wear, but not the payout.
    #[inline]
    pub fn with_edges(self, edges: [Rate; 2]) -> Self {
        Self { own: self.own.times(edges[0]), other: self.other.times(edges[1]), edges, ..self }
    }

    pub fn with_wear_share(self, share: Rate) -> Self {
        Self { max_wear: self.max_wear.times_up(share), ..self }
    }

    /// Under a book that has learnt `seen` parts in `of` of the robot's edge over its opponent.
    pub fn with_book(self, seen: Rate, of: Rate, cap: Money) -> Self {
        let [Strength(plain), opponent] = self.booked;
        let real = mul_div_down(plain, self.edges[0].0, self.edges[1].0);
        let learnt = plain.saturating_add(mul_div_up(real - plain, seen.0, of.0));
        Self { booked: [Strength(learnt), opponent], payout_cap: Some(cap), ..self }
    }

    /// The robot's, then the opponent's.
    pub fn edges(&self) -> [Rate; 2] {
        self.edges
    }

    /// The robot's, then the opponent's, as they are shown.
    pub fn fighting_powers(&self) -> [Power; 2] {
        [self.own, self.other].map(|power| Power(power.0 / Wear::MAX.0))
    }

    fn together(&self) -> i64 {
        self.own.0.saturating_add(self.other.0)
    }

    /// The chance of a win before any rounding: so many out of so many.
    pub fn exact_chance(&self) -> (i64, i64) {
        (self.own.0, self.together())
    }

    /// The same between robots of these strengths and no edges, for one who weighs many pairs.
    pub fn exact_chance_between(own: Strength, other: Strength) -> (i64, i64) {
        (own.0, own.0.saturating_add(other.0))
    }

    pub fn chance(&self) -> Rate {
        let (wins, out_of) = self.exact_chance();
        Rate(mul_div_down(wins, Rate::ONE.0, out_of))
    }

    /// What a win pays, stake included.
    pub fn payout(&self, bet: Money) -> Money {
        let (pays, for_each) = self.odds();
        Money(mul_div_down(bet.0, pays, for_each))
    }

    fn odds(&self) -> (i64, i64) {
        let [own, other] = self.booked;
        (own.0.saturating_add(other.0), own.0)
    }

    pub fn payout_cap(&self) -> Option<Money> {
        self.payout_cap
    }

    /// The largest bet whose payout is within the book's cap, if it has one.
    pub fn most_bet_under_cap(&self) -> Money {
        let (pays, for_each) = self.odds();
        self.payout_cap.map_or(Money::MAX, |cap| Money(mul_div_down(cap.0, for_each, pays)))
    }

    /// What a cash bet gains on average, to the nearest cent. It is zero at fair odds.
    pub fn expected_gain(&self, bet: Money) -> Money {
        Money(mul_div_nearest(bet.0, self.gain_per_dollar().0, Rate::ONE.0))
    }

    fn gain_per_dollar(&self) -> Rate {
        let (wins, out_of) = self.exact_chance();
        Rate(mul_div_down(self.multiple().0, wins, out_of)) - Rate::ONE
    }

    /// Kelly's share of the funds: the stake that grows them fastest. It is zero unless the bet gains on average.
    pub fn kelly_share(&self) -> Rate {
        let winnings = self.multiple() - Rate::ONE;
        Rate(mul_div_down(self.gain_per_dollar().0.max(0), Rate::ONE.0, winnings.0.max(1)))
    }

    /// The payout as a multiple of the bet.
    pub fn multiple(&self) -> Rate {
        let (pays, for_each) = self.odds();
        Rate(mul_div_down(Rate::ONE.0, pays, for_each))
    }

    /// The wear that a draw of U(0,1) brings.
    pub fn wear(&self, draw: Rate) -> Wear {
        let fine = mul_div_up(self.max_wear.0.saturating_mul(draw.0), self.other.0, self.together());
        Wear(mul_div_up(fine, 1, Rate::ONE.0)).min(self.robot.condition())
    }

    pub fn most_wear(&self) -> Wear {
        self.wear(Rate::ONE)
    }

    pub fn average_wear(&self) -> Wear {
        self.wear(Rate::percent(50))
    }
}
