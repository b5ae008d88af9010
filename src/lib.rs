//! Robot Arena's engine: a season of fights, deals, coins and tournaments, exact to the cent and the
//! same on every machine.
//!
//! Start a [`Game`], look at its [`View`], ask for a [`Command`]'s [`Quote`], play it, and read the
//! [`Event`]s that followed. A command that the rules do not allow gives a [`Refusal`] and changes nothing.
//!
//! ```
//! use robot_arena::{Command, Event, Funds, Game, Money, Rules};
//!
//! let mut game = Game::new("any word".parse()?, "Ada".parse()?, Rules::default());
//!
//! let view = game.view();
//! let robot = view.my_robots().next().unwrap().id;
//! let opponent = view.bouts[0].target;
//! let bet = Money::whole(100);
//! let fight = Command::Fight { robot, opponent, bet, tournament: None, funds: Funds::Cash };
//! assert_eq!(game.quote(&fight)?.cost, bet);
//!
//! game.play(&fight)?;
//! assert!(matches!(game.last_events()[0], Event::Fought { .. }));
//!
//! while !game.is_over() {
//!     game.play(&Command::Wait { ticks: 24 })?;
//! }
//! println!("Ada came in at rank {}.", game.view().me.rank);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | play a Career | [`Rules::career`], [`Game::options`], [`CareerView`] |
//! | change the rules | [`Rules`], parsed from the text of a rules file |
//! | decide the luck in a test | [`Game::with_dice`], with [`ScriptedDice`] or your own [`Dice`] |
//! | set up a scene | [`Game::referee`], [`Game::add_coins_to`], [`Game::set_coin_price`] |
//! | seat several people or programs | [`Game::with_seats`], [`Game::awaited`], [`Game::events_since_move`] |
//! | keep a game | [`save`], [`load`] |
//!
//! Amounts such as [`Money`] and [`Rate`], and ids such as [`Symbol`], parse from text: `"12.50".parse()`.
//!
//! Views, quotes and events hold only what one player may know, and serialise to the JSON that
//! `robot-arena run` sends. They may gain fields and variants, so match them with `..` and `_`.

// Each layer uses only those listed before it, which `tests/layers.rs` checks.
mod domain;

mod rivals;

mod game;

mod api;

mod text;

mod store;

mod protocol;

mod lab;

mod session;

#[cfg(feature = "serve")]
mod club;

mod terminal;

mod tui;

mod plain;

#[cfg(feature = "serve")]
mod serve;

mod cli;

#[doc(hidden)]
pub mod probe;

pub use api::career::build::{BuildView, CardView, FusionView, GadgetView, RecipeView, ShopItemView, Ties};
pub use api::career::deals::{AnswerView, ContractView, DealView, RobotChange};
pub use api::career::division::{DivisionRow, ResultView, Stage};
pub use api::career::edge::{EdgeFactor, EdgeSource, Edges};
pub use api::career::grid::{FittedGadget, GadgetState, GridRobot, GridView};
pub use api::career::holdings::{Holdings, PowerView, WareView};
pub use api::career::ring::{BenchView, HolderView, MatchView, PickView, RoundView, TollView};
pub use api::career::team::{ChampionView, CountsView, HouseRuleView, TeamView};
pub use api::career::tonight::{DryRunsView, PurseView, SignedContract, TonightView};
pub use api::career::town::{BidView, MyVisit, StopView, VisitView};
pub use api::career::winter::{HeirView, WinterView};
pub use api::career::{BookView, CareerView, CrewView, OpponentView};
pub use api::event::Event;
pub use api::market::{ArrivedCoin, CoinView, HoldingView, TipView};
pub use api::players::{LimitsView, Me, PlayerView, StandingView};
pub use api::quests::{QuestTerms, QuestView};
pub use api::quote::{CoinPayment, Quote, QuoteTerms};
pub use api::robots::{
    ArrivedRobot, BoutView, NightShopView, OddsBand, PartView, PlaceView, RobotView, UpgradeView,
};
pub use api::tournaments::{
    AttemptView, EntrantView, FinalRow, OpenedEdition, OpeningHours, RowView, ToBeat, TournamentView,
};
pub use api::view::View;
#[doc(hidden)]
pub use cli::run_command_line;
pub use domain::career::build::Weapon;
pub use domain::career::casting::{CareerError, CareerOptions};
pub use domain::command::{Command, Funds, Owner};
pub use domain::event::{GadgetSource, Income, Place, Purchase, Reason};
pub use domain::ids::{
    AbilityId, AttemptId, ContractId, GadgetId, Level, Maker, Name, NameError, PerkId, PlayerId, RobotId,
    RuleSetId, SceneId, Seed, SiteId, StableId, StopId, Symbol, TeamId, Tier, TournamentId, TwistId,
    UpgradeId,
};
pub use domain::limits::Limit;
pub use domain::market::CoinListing;
pub use domain::refusal::Refusal;
pub use domain::rng::{Dice, Purpose};
pub use domain::rules::{Goal, Rules, RulesError, Scoring, StopKind, Style, Term, Whom};
pub use domain::seats::{Awaited, Controller, Decision, Seat};
pub use domain::time::{Day, Seconds, Tick};
pub use domain::tournament::Points;
pub use domain::tournament::table::{Contender, TieBreak};
pub use domain::units::{AmountError, FinePrice, Money, Power, Rate, Units, Wear};
pub use game::Game;
pub use game::dice::ScriptedDice;
pub use store::{StoreError, StoreErrorKind, load, save};
