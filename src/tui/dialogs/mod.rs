//! What opens over a tab: forms with their facts, notices, the menu and the season's summary.

mod ending;
mod form;
mod menu;
mod moments;
mod notice;
mod offer;
mod save_as;
mod seasons;
mod summary;
mod tournament;

pub use ending::Ending;
pub use form::FormDialog;
pub use menu::{Menu, NewsFeed};
pub use moments::{alarm, confirmation, handover, prize_giving, recap};
pub use notice::Notice;
pub use offer::offer;
pub use save_as::SaveAs;
pub use seasons::{BetweenSeasons, CareerEnding, SeasonOpening};
pub use summary::SeasonSummary;
pub use tournament::tournament_rules;
