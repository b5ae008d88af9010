//! What holds in every sound world. Loading checks it; tests check it at every step.

use super::apply::{Applied, Unsound, require};
use super::decide::MAX_WAIT;
use super::market::Coin;
use super::player::Player;
use super::robots::Robot;
use super::rules::Rules;
use super::seats::MOST_SEATS;
use super::sorting::Arrange;
use super::time::Seconds;
use super::tournament::Edition;
use super::units::{FinePrice, Money, Power, Units, Wear};
use super::world::World;

/// Far beyond any game, and far enough from the end of the type for every wait.
const LAST_TICK: u32 = u32::MAX / 2;

impl Robot {
    pub fn check(&self) -> Applied {
        require((Wear::ZERO..=Wear::MAX).contains(&self.wear), "a robot's wear is outside 0 to 100")?;
        require((Power::ZERO..=Power::MAX).contains(&self.power), "a robot's power is out of range")?;
        self.build.check()?;
        require(self.offer.is_none_or(|offer| offer >= Money::ZERO), "an offer is negative")
    }
}

impl Coin {
    pub fn check(&self) -> Applied {
        let sound = |price: FinePrice| (FinePrice::from(Money::CENT)..=FinePrice::MAX).contains(&price);
        require(
            [self.price, self.base, self.anchor].into_iter().all(sound),
            "a coin's price is out of range",
        )?;
        require(!self.history.is_empty(), "a coin has no history")
    }
}

impl Edition {
    pub fn check(&self) -> Applied {
        self.rules.validate().map_err(|_| Unsound("a tournament's settings are out of range"))?;
        require(self.entrants.is_sorted_by(|a, b| a.player < b.player), "a player has entered twice")
    }
}

impl World {
    pub fn check(&self, rules: &Rules) -> Applied {
        self.check_players()?;
        self.check_time(rules)?;
        self.check_market(rules)?;
        self.check_career(rules)?;
        let is_endless_classic = rules.career.is_none() && rules.last_day().is_none();
        require(!self.is_standing_town || is_endless_classic, "a standing town has an end")?;
        self.editions.iter().try_for_each(Edition::check)?;
        let mut tournaments: Vec<_> = self.editions.iter().map(|edition| edition.rules.id).collect();
        require(all_differ(&mut tournaments), "a tournament is open twice")?;
        let mut entrants = self.editions.iter().flat_map(|edition| &edition.entrants);
        require(entrants.all(|entrant| self.player(entrant.player).is_ok()), "an entrant is not a player")?;

        self.robots().try_for_each(|(robot, _)| robot.check())?;
        let mut ids: Vec<_> = self.robots().map(|(robot, _)| robot.id).collect();
        require(all_differ(&mut ids) && ids.last() <= Some(&self.last_robot), "a robot's id is used twice")
    }

    fn check_players(&self) -> Applied {
        require((1..=MOST_SEATS).contains(&self.players.len()), "the number of players is out of range")?;
        let seated = self.players.iter().enumerate().all(|(seat, player)| player.id.index() == seat);
        require(seated && self.free_at.len() == self.players.len(), "a player is in the wrong seat")?;
        require(self.host().is_some(), "every seat is a rival's")?;
        let solvent = |player: &Player| player.cash >= Money::ZERO && player.credit >= Money::ZERO;
        require(self.players.iter().all(solvent), "a player's cash is negative")?;
        let cash: i128 = self.players.iter().map(|player| i128::from(player.cash.0)).sum();
        require(cash + i128::from(self.house_cash.0) == 0, "the money does not add up")
    }

    fn check_time(&self, rules: &Rules) -> Applied {
        let (clock, now) = (&rules.clock, rules.clock.time_of(self.tick));
        require(self.tick.0 <= LAST_TICK, "the tick is out of range")?;
        require(
            (clock.start_of(self.day)..=clock.end_of(self.day)).contains(&now),
            "the day and the tick disagree",
        )?;
        let closed_in_turn = self.last_closed_day == self.day || self.last_closed_day.next() == self.day;
        require(closed_in_turn && rules.reaches(self.day), "the day is out of range")?;
        let horizon = clock.time_of(self.tick.plus(MAX_WAIT)).max(now + Seconds(2 * 86_400));
        let in_reach =
            |(player, free): (&Player, &Seconds)| *free >= now && (*free <= horizon || player.retired);
        require(
            self.players.iter().zip(&self.free_at).all(in_reach),
            "a player is free at an impossible time",
        )
    }

    fn check_market(&self, rules: &Rules) -> Applied {
        let mut symbols: Vec<_> = self.market.coins.iter().map(|coin| coin.symbol).collect();
        require(all_differ(&mut symbols), "a coin is listed twice")?;
        require(self.market.listed().count() == rules.coins.len(), "the coins are not those of the rules")?;
        for coin in &self.market.coins {
            coin.check()?;
            let in_bounds =
                rules.coin(coin.symbol).is_some_and(|terms| terms.bounded(coin.price) == coin.price);
            require(in_bounds == coin.listed, "a coin's price is outside its bounds")?;
            let held: i128 =
                self.players.iter().map(|player| i128::from(player.holding(coin.symbol).units.0)).sum();
            require(held + i128::from(coin.house.0) == 0, "the coins do not add up")?;
        }
        self.players.iter().try_for_each(|player| {
            let known = player
                .wallet
                .iter()
                .all(|held| held.units > Units::ZERO && self.market.coin(held.coin).is_some());
            require(
                known && player.wallet.is_sorted_by(|a, b| a.coin < b.coin),
                "a wallet holds what it cannot",
            )
        })
    }
}

fn all_differ<T: Ord>(items: &mut [T]) -> bool {
    items.arrange();
    items.is_sorted_by(|a, b| a < b)
}
