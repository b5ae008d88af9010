//! The market's calls, for programs that build on the game.

use super::Game;
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::market::CoinListing;
use crate::domain::refusal::Refusal;
use crate::domain::units::{Money, Units};

/// The coin market. The calls that change it are recorded as the referee's steps.
impl Game {
    /// Every listed coin, with its price, change and history.
    ///
    /// ```
    /// # use robot_arena::*;
    /// let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let omen = game.coins().find(|coin| coin.name == "Omen").unwrap();
    /// assert_eq!((omen.price, omen.history.len()), (Money::whole(4), 48));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn coins(&self) -> impl Iterator<Item = CoinListing<'_>> {
        self.current_view().exchange().coins()
    }

    /// One coin's price, unless it is unknown or delisted.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// assert_eq!(game.coin_price("BAY".parse()?)?, Money::whole(180));
    /// assert_eq!(game.coin_price("XYZ".parse()?).unwrap_err().code(), "unknown_coin");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn coin_price(&self, coin: Symbol) -> Result<Money, Refusal> {
        Ok(self.current_view().exchange().price(coin)?.quoted())
    }

    /// How much of a coin the awaited player holds, listed or not.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// assert_eq!(game.holding("OMN".parse()?), Units::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn holding(&self, coin: Symbol) -> Units {
        self.current_view().me().holding(coin).units
    }

    /// What selling all the awaited player's coins would pay, after impact and fees.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// game.add_coins("BAY".parse()?, Units::whole(1))?;
    /// assert_eq!(game.wallet_value(), "176.38".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wallet_value(&self) -> Money {
        self.current_view().exchange().wallet_value(self.current_view().me())
    }

    /// Gives the awaited player coins from the house.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let omen = "OMN".parse()?;
    /// game.add_coins(omen, "12.5".parse()?)?;
    /// assert_eq!(game.holding(omen).to_string(), "12.500000");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_coins(&mut self, coin: Symbol, units: Units) -> Result<(), Refusal> {
        self.referee(&Command::AddCoin { coin, units })
    }

    /// Takes coins from the awaited player. If they have too few, nothing moves.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let omen = "OMN".parse()?;
    /// game.add_coins(omen, Units::whole(3))?;
    /// assert!(game.remove_coins(omen, Units::whole(4)).is_err());
    /// game.remove_coins(omen, Units::whole(1))?;
    /// assert_eq!(game.holding(omen), Units::whole(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_coins(&mut self, coin: Symbol, units: Units) -> Result<(), Refusal> {
        self.referee(&Command::RemoveCoin { coin, units })
    }

    /// How much of a coin any player holds. This is the referee's knowledge: no view shows it.
    pub fn holding_of(&self, player: PlayerId, coin: Symbol) -> Result<Units, Refusal> {
        Ok(self.world().player(player)?.holding(coin).units)
    }

    /// What selling all of any player's coins would pay. This too is the referee's knowledge.
    pub fn wallet_value_of(&self, player: PlayerId) -> Result<Money, Refusal> {
        let view = self.seat_view(player)?;
        Ok(view.exchange().wallet_value(view.me()))
    }

    /// Gives any player coins from the house.
    pub fn add_coins_to(&mut self, player: PlayerId, coin: Symbol, units: Units) -> Result<(), Refusal> {
        self.referee(&Command::MoveCoins { from: None, to: Some(player), coin, units })
    }

    /// Takes coins from any player. If they have too few, nothing moves.
    pub fn remove_coins_from(&mut self, player: PlayerId, coin: Symbol, units: Units) -> Result<(), Refusal> {
        self.referee(&Command::MoveCoins { from: Some(player), to: None, coin, units })
    }

    /// Moves coins from one player to another: all of them, or none.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let (omen, marla, gus) = ("OMN".parse()?, PlayerId(1), PlayerId(2));
    /// game.add_coins_to(marla, omen, Units::whole(5))?;
    /// game.transfer_coins(marla, gus, omen, Units::whole(2))?;
    /// assert!(game.remove_coins_from(gus, omen, Units::whole(3)).is_err());
    /// assert_eq!(game.holding_of(marla, omen)?, Units::whole(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transfer_coins(
        &mut self,
        from: PlayerId,
        to: PlayerId,
        coin: Symbol,
        units: Units,
    ) -> Result<(), Refusal> {
        self.referee(&Command::MoveCoins { from: Some(from), to: Some(to), coin, units })
    }

    /// Sets a price, which must lie between the coin's floor and ceiling.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// let omen = "OMN".parse()?;
    /// game.set_coin_price(omen, Money::whole(9))?;
    /// assert!(game.set_coin_price(omen, Money::whole(61)).is_err());
    /// assert_eq!(game.coin_price(omen)?, Money::whole(9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_coin_price(&mut self, coin: Symbol, price: Money) -> Result<(), Refusal> {
        self.referee(&Command::SetPrice { coin, price })
    }
}
