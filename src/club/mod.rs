//! The shared world, without any network or screen.

pub mod records;
