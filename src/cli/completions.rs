//! `completions`: a script that completes this program's arguments.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;
use super::output::{Outcome, print};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  robot-arena completions bash > ~/.local/share/bash-completion/completions/robot-arena
  robot-arena completions fish > ~/.config/fish/completions/robot-arena.fish")]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

pub fn run(args: &Args) -> Outcome {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "robot-arena", &mut script);
    // For bash it spells the name's hyphen in two ways, so that no subcommand's case would ever match.
    print(String::from_utf8_lossy(&script).replace("robot__subcmd__arena", "robot__arena"))
}
