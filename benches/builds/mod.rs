//! The other builds that a benchmark measures beside this one.

use std::path::PathBuf;

/// Each argument that names a file. Cargo's own flags name none.
pub fn others() -> impl Iterator<Item = PathBuf> {
    std::env::args().skip(1).filter_map(|argument| std::fs::canonicalize(argument).ok())
}
