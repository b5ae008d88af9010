//! `simulate --bot`.

use std::io::{self, Write};

use signal_hook::consts;

use super::text::{self, Figures, share, with_reach};
use super::{Args, SEASONS, career, classic_rules, in_the_lab, progress_bar};
use crate::cli::output::Align::{Left, Right};
use crate::cli::output::{Failure, Outcome, write_table};
use crate::domain::career::casting::{CareerOptions, first_season};
use crate::domain::rules::Rules;
use crate::lab::league::League;
use crate::store::rules_file::{self, Base};

#[cfg(unix)]
pub const ENDINGS: &[i32] = &[consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
pub const ENDINGS: &[i32] = &[consts::SIGTERM];

pub fn run(args: &Args) -> Outcome {
    let (rules, count, options) = match args.career.career {
        true => {
            let (count, options) = args.career.runs(args.seasons)?;
            (rules_file::load_over(Base::Career, args.rules.as_deref())?.into(), count, Some(options))
        }
        false => {
            (classic_rules(args.rules.as_deref(), args.difficulty)?, args.seasons.unwrap_or(SEASONS), None)
        }
    };
    let unit =
        if options.is_some_and(|options| options.only_division.is_none()) { "Careers" } else { "seasons" };
    in_the_lab(args, count, &progress_bar(count, unit), |lab, printer| {
        let start = |command| args.patience.start(command, true);
        match (args.bot.as_slice(), options) {
            ([only], None) => {
                let report = lab.simulate_a_bot(&rules, start(only)?)?;
                printer.print(&report, report.seasons == 0, text::report)
            }
            ([only], Some(options)) => {
                let report = lab.careers_of_a_bot(&rules, options, start(only)?)?;
                printer.print(&report, report.careers == 0, career::report)
            }
            (several, _) => {
                let rules =
                    options.map_or(Ok(Rules::clone(&rules)), |options| season_rules(&rules, options))?;
                let league = lab.league(&rules, several.iter().map(start).collect::<Result<_, _>>()?)?;
                printer.print(&league, league.seasons == 0, write_league)
            }
        }
    })
}

/// A level's and a division's, with no twist. A Career has one hero, so several bots play single seasons.
fn season_rules(rules: &Rules, options: CareerOptions) -> Result<Rules, Failure> {
    if options.only_division.is_none() || options.stable.is_some() {
        return Err(Failure::new(
            "several bots play single seasons with equal stables; give --seasons, and neither --careers nor --stable",
        ));
    }
    let progress = first_season(0.into(), Default::default(), rules.clone().into(), options)?.roster.progress;
    Ok(rules.for_season(progress.level, progress.tier, None)?)
}

fn write_league(out: &mut dyn Write, league: &League) -> io::Result<()> {
    let figures = Figures::new();
    let (seasons, plural) = (figures.count(league.seasons), if league.seasons == 1 { "" } else { "s" });
    writeln!(
        out,
        "{seasons} season{plural} of {} bots, from seed {}, with seats rotated. Intervals are at 95%.\n",
        league.bots.len(),
        league.seed
    )?;
    let has_matches = league.bots.iter().any(|bot| bot.match_share.is_some());
    let rows = league.bots.iter().map(|bot| {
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
        ["Rivals".to_owned(), share(league.rivals_first), String::new(), String::new(), String::new()];
    let measure = if has_matches { "Matches won %" } else { "Mean gain" };
    let columns = [("", Left), ("First %", Right), ("Mean rank", Right), (measure, Right), ("Command", Left)];
    write_table(out, columns, &rows.chain([rivals]).collect::<Vec<_>>())
}
