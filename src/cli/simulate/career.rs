//! `simulate --career`: its flags, and its report as tables for a terminal.

use std::io::{self, Write};

use strum::VariantArray;

use super::report::{Figures, Findings, Title, share};
use super::{MOST_SEASONS, count};
use crate::cli::career::{parse_level, plainly};
use crate::cli::output::Align::{Left, Right};
use crate::cli::output::{Failure, write_table};
use crate::domain::career::casting::{CareerOptions, first_season};
use crate::domain::career::progress::Progress;
use crate::domain::ids::{Level, StableId, Tier};
use crate::domain::rules::{Family, Rules, StopKind};
use crate::domain::sorting::Arrange;
use crate::lab::career::report::{CareerReport, GadgetReport, SetReport};
use crate::rivals::{Approach, Pursuit, Ranking, Strategy};

const CAREERS: u64 = 100;
/// The bar for a share of 100%.
const FULL_BAR: f64 = 20.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Career")]
pub struct CareerArgs {
    /// Play Careers, with the strategy random, lazy, simple or expert
    #[arg(long, conflicts_with_all = ["against", "difficulty", "balance"])]
    pub career: bool,
    /// How many whole Careers to play [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "career")]
    #[arg(value_parser = |text: &str| count(text, MOST_SEASONS), conflicts_with_all = ["seasons", "division"])]
    careers: Option<u64>,
    /// Play single seasons of this division, counted from 1, as --seasons does [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "career")]
    division: Option<u32>,
    /// The level [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_level, requires = "career")]
    level: Option<Level>,
    /// The starting stable [default: the first in the rules]
    #[arg(long, value_name = "ID", requires = "career")]
    stable: Option<StableId>,
    /// Close all that feats open, as in a new player's Career
    #[arg(long, requires = "career")]
    first_career: bool,
    /// What the strategy does without
    #[arg(long, value_name = "X", ignore_case = true, requires = "career")]
    without: Option<Pursuit>,
    /// The family of gadgets that the strategy prefers
    #[arg(long, value_name = "FAMILY", value_parser = family, requires = "career")]
    favour: Option<Family>,
    /// Kinds of stop, the best first, by which the strategy walks in place of weighing them
    #[arg(long, value_name = "KINDS", value_parser = stop_kind, value_delimiter = ',', requires = "career")]
    ranking: Vec<StopKind>,
}

fn family(text: &str) -> Result<Family, String> {
    text.to_lowercase().parse().map_err(|_| {
        let names: Vec<&str> = Family::VARIANTS.iter().map(Into::into).collect();
        format!("write one of: {}", names.join(", "))
    })
}

fn stop_kind(text: &str) -> Result<StopKind, String> {
    let names: Vec<&str> = StopKind::VARIANTS.iter().map(Into::into).collect();
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.map(|place| StopKind::VARIANTS[place]).ok_or_else(|| format!("write some of: {}", names.join(", ")))
}

impl CareerArgs {
    /// How many to play, and how each starts.
    pub fn runs(&self, seasons: Option<u64>) -> Result<(u64, CareerOptions), Failure> {
        let only_division = self.division.or(seasons.map(|_| 1)).map(Tier);
        if self.stable.is_some() && only_division > Some(Tier(1)) {
            return Err(Failure::new(
                "a starting stable plays only in division 1; leave out --stable or --division",
            ));
        }
        let options = CareerOptions {
            level: self.level,
            stable: self.stable.map(plainly),
            only_division,
            twist: None,
            first_career: self.first_career,
        };
        Ok((seasons.or(self.careers).unwrap_or(CAREERS), options))
    }

    pub fn approach(&self, strategy: Option<Strategy>) -> Result<Approach, Failure> {
        let strategy = strategy.unwrap_or(Strategy::Simple);
        if !strategy.is_for_a_career() {
            return Err(Failure::new(format_args!(
                "`{strategy}` plays Classic; with --career, use random, lazy, simple or expert"
            )));
        }
        if matches!(strategy, Strategy::Random | Strategy::Lazy)
            && (self.without.is_some() || self.favour.is_some() || !self.ranking.is_empty())
        {
            return Err(Failure::new(format_args!(
                "`{strategy}` has no plan for --without, --favour or --ranking to change; use simple or expert"
            )));
        }
        let ranking = (!self.ranking.is_empty()).then(|| Ranking::of(&self.ranking));
        Ok(Approach { strategy, without: self.without, favour: self.favour, ranking })
    }
}

/// A level's and a division's, with no twist. A Career has one hero, so several bots play single seasons.
pub fn league_rules(rules: &Rules, options: CareerOptions) -> Result<Rules, Failure> {
    if options.only_division.is_none() || options.stable.is_some() {
        return Err(Failure::new(
            "several bots play single seasons with equal stables; give --seasons, and neither --careers nor --stable",
        ));
    }
    let progress =
        first_season(&[], 0.into(), Default::default(), rules.clone().into(), options)?.roster.progress;
    Ok(rules.for_progress(&Progress { twist: None, ..progress })?)
}

/// What each seed plays.
pub fn unit(only_division: Option<Tier>) -> &'static str {
    if only_division.is_some() { "season" } else { "Career" }
}

fn bar(share: f64) -> String {
    "█".repeat((share * FULL_BAR).round() as usize)
}

impl Findings for CareerReport {
    fn title(&self) -> Option<Title<'_>> {
        let Approach { strategy, without, favour, ranking } = self.approach;
        let mut subject = strategy.to_string();
        subject.extend(without.map(|pursuit| format!(" without {pursuit}")));
        subject.extend(favour.map(|family| format!(" favouring {}", <&str>::from(family))));
        subject.extend(ranking.map(|_| " by a fixed ranking of stops"));
        subject += &format!(" at level {}", self.level);
        subject.extend((self.division <= Some(Tier(1))).then(|| format!(" as {}", self.stable)));
        Some(Title { count: self.careers, unit: unit(self.division), subject, seed: &self.seed })
    }

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()> {
        let figures = Figures::new();
        let whole = if self.division.is_some() { "Finals won" } else { "Careers won" };
        let rows =
            [(whole, self.won_share), ("Matches won", self.match_share), ("Close matches", self.close_share)];
        let winners =
            (self.won_share.value > 0.0).then_some(("Winners' top 8 gadgets", self.top_eight_share));
        let carried = winners.map(|_| ("Gadgets that a winner had", self.carried_share));
        let rows = rows.into_iter().chain(winners).chain(carried).chain([("Gadgets met", self.met_share)]);
        let rows =
            Vec::from_iter(rows.map(|(name, estimate)| [name.into(), share(estimate), bar(estimate.value)]));
        write_table(out, [("", Left), ("%", Right), ("", Left)], &rows)?;
        writeln!(out)?;
        write_divisions(out, &figures, self)?;
        if self.division.is_none() && self.won_share.value > 0.0 {
            writeln!(out)?;
            write_lengths(out, &figures, self)?;
        }
        writeln!(out, "\nUnspent after a season's last refit: {:.1} purses (median)\n", self.unspent_purses)?;
        write_sets(out, self)?;
        write_stops(out, &figures, self)?;
        if self.gadgets.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        write_gadgets(out, &figures, self)
    }
}

fn write_divisions(out: &mut dyn Write, figures: &Figures, report: &CareerReport) -> io::Result<()> {
    let rows = report.divisions.iter().map(|one| {
        [
            one.name.to_string(),
            figures.count(one.seasons),
            share(one.match_share),
            format!("{:.0}%", 100.0 * one.close_share.value),
            share(one.passed_share),
            format!("{:.0}%", 100.0 * one.power_share.value),
        ]
    });
    let columns = [
        ("Division", Left),
        ("Seasons", Right),
        ("Matches won %", Right),
        ("Close", Right),
        ("Up or won %", Right),
        ("Power/cap", Right),
    ];
    write_table(out, columns, &rows.collect::<Vec<_>>())
}

fn write_lengths(out: &mut dyn Write, figures: &Figures, report: &CareerReport) -> io::Result<()> {
    let rows =
        (1..).zip(&report.won_in_season).skip_while(|&(_, &won)| won == 0).map(|(season, &won): (u32, _)| {
            [season.to_string(), figures.count(won), bar(won as f64 / report.careers as f64)]
        });
    write_table(out, [("Won in season", Right), ("Careers", Right), ("", Left)], &rows.collect::<Vec<_>>())
}

fn write_sets(out: &mut dyn Write, report: &CareerReport) -> io::Result<()> {
    if report.sets.iter().all(|set| set.title_share.value == 0.0) {
        return Ok(());
    }
    let row = |set: &SetReport| [set.name.clone(), share(set.title_share), bar(set.title_share.value)];
    write_table(
        out,
        [("Set", Left), ("Titles %", Right), ("", Left)],
        &Vec::from_iter(report.sets.iter().map(row)),
    )?;
    writeln!(out)
}

fn write_stops(out: &mut dyn Write, figures: &Figures, report: &CareerReport) -> io::Result<()> {
    let rows = report.stops.iter().filter(|one| one.in_reach > 0).map(|one| {
        [
            <&str>::from(one.kind).to_owned(),
            figures.count(one.in_reach),
            share(one.taken_share),
            bar(one.taken_share.value),
        ]
    });
    let columns = [("Stop", Left), ("In reach", Right), ("Taken %", Right), ("", Left)];
    write_table(out, columns, &rows.collect::<Vec<_>>())
}

/// The most drafted first.
fn write_gadgets(out: &mut dyn Write, figures: &Figures, report: &CareerReport) -> io::Result<()> {
    let mut gadgets: Vec<&GadgetReport> = report.gadgets.iter().collect();
    gadgets.arrange_by(|one, other| other.drafted_share.value.total_cmp(&one.drafted_share.value));
    let percent = |share: f64, of: u64| if of == 0 { "-".into() } else { format!("{:.0}%", 100.0 * share) };
    let rows = gadgets.into_iter().map(|one| {
        [
            one.name.to_string(),
            figures.count(one.offered),
            percent(one.drafted_share.value, one.offered),
            bar(one.drafted_share.value),
            figures.count(one.matches),
            percent(one.match_share.value, one.matches),
        ]
    });
    let columns = [
        ("Gadget", Left),
        ("Offered", Right),
        ("Drafted", Right),
        ("", Left),
        ("Matches", Right),
        ("Won", Right),
    ];
    write_table(out, columns, &rows.collect::<Vec<_>>())
}
