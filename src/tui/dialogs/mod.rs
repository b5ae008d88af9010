//! What opens over a tab: forms with their facts, notices, the menu and the season's summary.

mod ending;
mod form;
mod guide;
mod menu;
mod moments;
mod news;
mod notice;
mod offer;
mod save_as;
mod seasons;
mod summary;
mod tournament;

pub use ending::Ending;
pub use form::FormDialog;
pub use guide::Guide;
pub use menu::Menu;
pub use moments::{alarm, confirmation, handover, prize_giving, recap};
pub use news::NewsFeed;
pub use notice::Notice;
pub use offer::offer;
pub use save_as::SaveAs;
pub use seasons::{CareerEnding, SeasonOpening, chapter_lines, stairs};
pub use summary::SeasonSummary;
pub use tournament::tournament_rules;
