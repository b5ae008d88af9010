//! A Career's night: the match, the draft and the refit. Each takes the place of the tabs.

pub mod draft;
pub mod gallery;
pub mod refit;
pub mod ring;
