//! What opens over a tab: questions with their quotes, notices, the menu and the season's summary.

mod ask;
mod coins;
mod fights;
mod menu;
mod moments;
mod notice;
mod robots;
mod summary;

pub use ask::save_as;
pub use coins::{order, send, tip};
pub use fights::{fight, run_of_fights, tournament_rules};
pub use menu::{Menu, NewsFeed};
pub use moments::{alarm, prize_givings, recap, retire, skip};
pub use robots::{bid, offer, repair};
pub use summary::SeasonSummary;
