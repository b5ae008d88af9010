//! The market's calls, for programs that build on the game.

use super::Game;
use crate::domain::command::Command;
use crate::domain::ids::Symbol;
use crate::domain::market::CoinListing;
use crate::domain::refusal::Refusal;
use crate::domain::units::{Money, Units};

/// The coin market. The three calls that change it are recorded as the referee's steps.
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
        self.view().exchange().coins()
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
        Ok(self.view().exchange().price(coin)?.quoted())
    }

    /// How much of a coin the person holds, listed or not.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// assert_eq!(game.holding("OMN".parse()?), Units::ZERO);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn holding(&self, coin: Symbol) -> Units {
        self.view().me().holding(coin).units
    }

    /// What selling all the person's coins would pay, after impact and fees.
    ///
    /// ```
    /// # use robot_arena::*;
    /// # let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
    /// game.add_coins("BAY".parse()?, Units::whole(1))?;
    /// assert_eq!(game.wallet_value(), "176.38".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wallet_value(&self) -> Money {
        self.view().exchange().wallet_value(self.view().me())
    }

    /// Gives the person coins from the house.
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

    /// Takes coins from the person. If they have too few, nothing moves.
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
