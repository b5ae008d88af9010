//! The tables of `simulate` for Classic's seasons.

use std::io::{self, Write};

use super::report::{Figures, Findings, Title, share, with_reach};
use crate::cli::output::Align::{Left, Right};
use crate::cli::output::write_table;
use crate::lab::balance::Balance;
use crate::lab::comparison::{Comparison, Measure};
use crate::lab::report::{Bar, Report, Results};

const LONGEST_BAR: u64 = 40;

fn seat(figures: &Figures, who: String, results: &Results) -> [String; 6] {
    let Results { gain, spread, skill_gain, first, bankrupt, .. } = *results;
    [
        who,
        figures.mean(gain),
        figures.dollars(spread),
        figures.dollars(skill_gain.value),
        share(first),
        share(bankrupt),
    ]
}

fn write_seats(out: &mut dyn Write, rows: &[[String; 6]]) -> io::Result<()> {
    let headings = ["Strategy", "Mean gain", "Spread", "Skill gain", "First %", "Bankrupt %"];
    write_table(
        out,
        headings.map(|heading| (heading, if heading == headings[0] { Left } else { Right })),
        rows,
    )
}

fn title_of(report: &Report, subject: String) -> Title<'_> {
    Title { count: report.seasons, unit: "season", subject, seed: &report.seed }
}

impl Findings for Report {
    fn title(&self) -> Option<Title<'_>> {
        let (rivals, difficulty) = (self.rivals.len(), <&str>::from(self.difficulty));
        Some(title_of(self, format!("{} against {rivals} {difficulty} rivals", self.strategy)))
    }

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()> {
        let figures = Figures::new();
        let rivals = self.rivals.iter().map(|rival| {
            seat(&figures, format!("{} ({})", rival.name, <&str>::from(rival.style)), &rival.results)
        });
        let player = seat(&figures, format!("You ({})", self.strategy), &self.player);
        write_seats(out, &[player].into_iter().chain(rivals).collect::<Vec<_>>())?;
        writeln!(out)?;
        write_histogram(out, &figures, &self.histogram)?;
        write_tournaments(out, self)?;
        writeln!(
            out,
            "\nA season has {:.0} steps, and {:.0} decisions of yours.",
            self.mean_steps, self.mean_decisions
        )
    }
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

impl Findings for Comparison {
    fn title(&self) -> Option<Title<'_>> {
        Some(title_of(&self.rules, format!("{} under each set of rules", self.rules.strategy)))
    }

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()> {
        let (figures, Self { rules, against, differences }) = (Figures::new(), self);
        let sides = [("--rules", rules), ("--against", against)];
        write_seats(out, &sides.map(|(side, report)| seat(&figures, side.into(), &report.player)))?;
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
}

impl Findings for Balance {
    fn title(&self) -> Option<Title<'_>> {
        Some(title_of(self.runs.first()?, "each strategy".into()))
    }

    fn write_tables(&self, out: &mut dyn Write) -> io::Result<()> {
        let (figures, Some(first)) = (Figures::new(), self.runs.first()) else { return Ok(()) };
        let rows = self.runs.iter().map(|run| {
            let mut who = run.strategy.to_string();
            if run.difficulty != first.difficulty {
                who += &format!(", {}", <&str>::from(run.difficulty));
            }
            if run.seasons != first.seasons {
                who += &format!(" ({} seasons)", figures.count(run.seasons));
            }
            seat(&figures, who, &run.player)
        });
        write_seats(out, &rows.collect::<Vec<_>>())?;
        if self.targets.is_empty() {
            return Ok(());
        }
        let verdict = |holds| if holds { "yes" } else { "NO" }.to_owned();
        let rows = self.targets.iter().map(|one| [one.target.clone(), one.found.clone(), verdict(one.holds)]);
        writeln!(out)?;
        write_table(out, [("Target", Left), ("Found", Right), ("Holds", Left)], &rows.collect::<Vec<_>>())
    }
}
