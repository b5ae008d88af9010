//! The reports of `simulate`, as tables for a terminal.

use std::io::{self, Write};

use crate::cli::output::Align::{Left, Right};
use crate::cli::output::write_table;
use crate::domain::units::Money;
use crate::lab::balance::Balance;
use crate::lab::comparison::{Comparison, Measure};
use crate::lab::report::{Bar, Report, Results};
use crate::lab::stats::Estimate;
use crate::text::Text;

const LONGEST_BAR: u64 = 40;

pub struct Figures(Text);

impl Figures {
    pub fn new() -> Self {
        Self(Text::english())
    }

    pub fn count(&self, count: u64) -> String {
        self.0.count(i64::try_from(count).unwrap_or(i64::MAX))
    }

    fn dollars(&self, dollars: f64) -> String {
        self.0.money_whole(Money::whole(dollars.round() as i64))
    }

    pub fn mean(&self, mean: Estimate) -> String {
        with_reach(mean, |dollars| self.dollars(dollars))
    }

    fn seat(&self, who: String, results: &Results) -> [String; 6] {
        let Results { gain, spread, skill_gain, first, bankrupt, .. } = *results;
        [
            who,
            self.mean(gain),
            self.dollars(spread),
            self.dollars(skill_gain.value),
            share(first),
            share(bankrupt),
        ]
    }

    fn write_seats(&self, out: &mut dyn Write, rows: &[[String; 6]]) -> io::Result<()> {
        let headings = ["Strategy", "Mean gain", "Spread", "Skill gain", "First %", "Bankrupt %"];
        write_table(
            out,
            headings.map(|heading| (heading, if heading == headings[0] { Left } else { Right })),
            rows,
        )
    }

    fn write_title(&self, out: &mut dyn Write, report: &Report, subject: &str) -> io::Result<()> {
        let (seasons, plural) = (self.count(report.seasons), if report.seasons == 1 { "" } else { "s" });
        writeln!(
            out,
            "{seasons} season{plural} of {subject}, from seed {}. Intervals are at 95%.\n",
            report.seed
        )
    }
}

pub fn with_reach(estimate: Estimate, show: impl Fn(f64) -> String) -> String {
    let reach = estimate.interval.map(|[low, high]| format!(" ±{}", show((high - low) / 2.0)));
    show(estimate.value) + &reach.unwrap_or_default()
}

pub fn share(share: Estimate) -> String {
    let range = share.interval.map(|[low, high]| format!(" ({:.1}-{:.1})", 100.0 * low, 100.0 * high));
    format!("{:.1}{}", 100.0 * share.value, range.unwrap_or_default())
}

fn matchup(report: &Report) -> String {
    format!("{} against {} {} rivals", report.strategy, report.rivals.len(), <&str>::from(report.difficulty))
}

pub fn report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let figures = Figures::new();
    figures.write_title(out, report, &matchup(report))?;
    let rivals = report
        .rivals
        .iter()
        .map(|rival| figures.seat(format!("{} ({})", rival.name, <&str>::from(rival.style)), &rival.results));
    let player = figures.seat(format!("You ({})", report.strategy), &report.player);
    figures.write_seats(out, &[player].into_iter().chain(rivals).collect::<Vec<_>>())?;
    writeln!(out)?;
    write_histogram(out, &figures, &report.histogram)?;
    write_tournaments(out, report)?;
    writeln!(
        out,
        "\nA season has {:.0} steps, and {:.0} decisions of yours.",
        report.mean_steps, report.mean_decisions
    )
}

fn write_histogram(out: &mut dyn Write, figures: &Figures, bars: &[Bar]) -> io::Result<()> {
    let tallest = bars.iter().map(|bar| bar.seasons).max().unwrap_or(0).max(1);
    let edge = |dollars: Option<i64>| dollars.map_or("any".into(), |dollars| figures.dollars(dollars as f64));
    let row = |bar: &Bar| {
        let length = (bar.seasons * LONGEST_BAR).div_ceil(tallest);
        [edge(bar.from), edge(bar.to), figures.count(bar.seasons), "█".repeat(length as usize)]
    };
    let columns = [("Your gain from", Right), ("to", Right), ("Seasons", Right), ("", Left)];
    write_table(out, columns, &bars.iter().map(row).collect::<Vec<_>>())
}

fn write_tournaments(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    if report.tournaments.is_empty() {
        return Ok(());
    }
    let rows = report.tournaments.iter().map(|one| {
        let quintiles =
            one.points_by_stake_quintile.map(|means| means.map(|mean| format!("{mean:4.0}")).join(" "));
        [
            one.id.to_string(),
            one.stake_points_correlation.map_or("-".into(), |link| format!("{link:+.3}")),
            quintiles.unwrap_or("-".into()),
            format!("{:.1}", one.counted_attempts_per_player),
            format!("{:.0}%", 100.0 * one.share_with_an_attempt),
        ]
    });
    let columns = [
        ("Tournament", Left),
        ("Stake~points", Right),
        ("Points by stake quintile", Right),
        ("Attempts each", Right),
        ("Took part", Right),
    ];
    writeln!(out)?;
    write_table(out, columns, &rows.collect::<Vec<_>>())
}

pub fn comparison(out: &mut dyn Write, comparison: &Comparison) -> io::Result<()> {
    let (figures, Comparison { rules, against, differences }) = (Figures::new(), comparison);
    figures.write_title(out, rules, &format!("{} under each set of rules", rules.strategy))?;
    let sides = [("--rules", rules), ("--against", against)];
    figures.write_seats(out, &sides.map(|(side, report)| figures.seat(side.into(), &report.player)))?;
    let rows = differences.iter().map(|difference| {
        let change = difference.change;
        let points = || with_reach(change, |share| format!("{:.1}", 100.0 * share));
        let (measure, shown) = match difference.measure {
            Measure::Gain => ("Gain", figures.mean(change)),
            Measure::SkillGain => ("Skill gain", figures.mean(change)),
            Measure::Prizes => ("Prizes", figures.mean(change)),
            Measure::FirstShare => ("First %", points()),
            Measure::BankruptShare => ("Bankrupt %", points()),
            Measure::RivalsGain => ("A rival's gain", figures.mean(change)),
        };
        let verdict = match change.interval {
            Some([low, _]) if low > 0.0 => "higher",
            Some([_, high]) if high < 0.0 => "lower",
            _ => "not told apart",
        };
        let needed = difference.seasons_to_tell.map_or("-".into(), |seasons| figures.count(seasons));
        [measure.into(), shown, verdict.into(), needed]
    });
    let columns =
        [("Measure", Left), ("Change", Right), ("With --against", Left), ("Seasons to tell", Right)];
    writeln!(out)?;
    write_table(out, columns, &rows.collect::<Vec<_>>())
}

pub fn balance(out: &mut dyn Write, balance: &Balance) -> io::Result<()> {
    let (figures, Some(first)) = (Figures::new(), balance.runs.first()) else { return Ok(()) };
    figures.write_title(out, first, "each strategy")?;
    let rows = balance.runs.iter().map(|run| {
        let mut who = run.strategy.to_string();
        if run.difficulty != first.difficulty {
            who += &format!(", {}", <&str>::from(run.difficulty));
        }
        if run.seasons != first.seasons {
            who += &format!(" ({} seasons)", figures.count(run.seasons));
        }
        figures.seat(who, &run.player)
    });
    figures.write_seats(out, &rows.collect::<Vec<_>>())?;
    if balance.targets.is_empty() {
        return Ok(());
    }
    let verdict = |holds| if holds { "yes" } else { "NO" }.to_owned();
    let rows = balance.targets.iter().map(|one| [one.target.clone(), one.found.clone(), verdict(one.holds)]);
    writeln!(out)?;
    write_table(out, [("Target", Left), ("Found", Right), ("Holds", Left)], &rows.collect::<Vec<_>>())
}
