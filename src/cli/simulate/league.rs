//! The table of `simulate` for several bots.

use std::io::{self, Write};

use super::report::{Figures, Findings, Title, share, with_reach};
use crate::cli::output::Align::{Left, Right};
use crate::cli::output::write_table;
use crate::lab::league::League;

impl Findings for League {
    fn title(&self) -> Option<Title<'_>> {
        let subject = format!("{} bots with seats rotated", self.bots.len());
        Some(Title { count: self.seasons, unit: "season", subject, seed: &self.seed })
    }

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()> {
        let figures = Figures::new();
        let has_matches = self.bots.iter().any(|bot| bot.match_share.is_some());
        let rows = self.bots.iter().map(|bot| {
            let measure = bot.match_share.map_or_else(|| figures.mean(bot.gain), share);
            [
                bot.name.to_string(),
                share(bot.first),
                with_reach(bot.rank, |rank| format!("{rank:.2}")),
                measure,
                bot.command.clone(),
            ]
        });
        let rivals =
            ["Rivals".to_owned(), share(self.rivals_first), String::new(), String::new(), String::new()];
        let measure = if has_matches { "Matches won %" } else { "Mean gain" };
        let columns =
            [("", Left), ("First %", Right), ("Mean rank", Right), (measure, Right), ("Command", Left)];
        write_table(out, columns, &rows.chain([rivals]).collect::<Vec<_>>())
    }
}
