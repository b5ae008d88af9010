//! `serve` in a build without the server: it says how to get one.

use std::ffi::OsString;

use super::output::{Failure, Outcome};

/// Host a world that friends join with ssh (needs a build with `--features serve`)
#[derive(clap::Args)]
pub struct Args {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    _ignored: Vec<OsString>,
}

pub fn run(_: Args) -> Outcome {
    Err(Failure::new(
        "this build has no server. In the game's source folder, run `cargo run --release --features serve -- serve`.",
    ))
}

#[cfg(test)]
mod tests;
