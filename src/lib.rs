//! Robot Arena as a library: start a [`Game`] from a [`Seed`] and [`Rules`], and give it [`Command`]s.
//!
//! ```
//! use robot_arena::{Command, Game, Money, Rules};
//!
//! let mut game = Game::new("any word".parse()?, "Ada".parse()?, Rules::default());
//! assert_eq!(game.cash(), Money::whole(10_000));
//! while !game.is_over() {
//!     game.play(&Command::Wait { ticks: 24 })?;
//! }
//! assert_eq!(game.net_worth(), Money::whole(14_230));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each part uses only those listed before it.
mod domain;

mod rivals;

mod game;

mod text;

mod store;

mod lab;

mod session;

mod tui;

mod plain;

mod cli;

#[doc(hidden)]
pub mod probe;

#[doc(hidden)]
pub use cli::run_command_line;
pub use domain::command::{Command, Funds, Owner};
pub use domain::ids::{Maker, Name, NameError, PlayerId, RobotId, Seed, Symbol, TournamentId, UpgradeId};
pub use domain::limits::Limit;
pub use domain::market::CoinListing;
pub use domain::refusal::Refusal;
pub use domain::rng::{Dice, Purpose};
pub use domain::rules::{Rules, RulesError};
pub use domain::seats::{Awaited, Controller, Decision, Seat};
pub use domain::units::{AmountError, Money, Power, Rate, Units, Wear};
pub use game::Game;
pub use game::dice::ScriptedDice;
pub use store::{StoreError, StoreErrorKind, load, save};
