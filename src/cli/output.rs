//! What all subcommands share in writing: results to stdout, messages to stderr, and the exit code.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use unicode_width::UnicodeWidthStr;

use crate::domain::ids::printable;

pub type Outcome = Result<(), Failure>;

/// Why a subcommand stopped early. `?` makes one of any error.
#[derive(Debug)]
pub enum Failure {
    /// Whoever read the output has seen enough, which is no error.
    ClosedPipe,
    Failed(String),
    Usage(String),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let any: &dyn std::error::Error = &error;
        let of_json = any.downcast_ref().and_then(serde_json::Error::io_error_kind);
        match of_json.or_else(|| any.downcast_ref().map(io::Error::kind)) {
            Some(io::ErrorKind::BrokenPipe) => Self::ClosedPipe,
            _ => Self::new(error),
        }
    }
}

pub fn conclude(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => {
            note(format_args!("error: {message}"));
            ExitCode::FAILURE
        }
        Err(Failure::Usage(message)) => {
            note(message);
            ExitCode::from(2)
        }
    }
}

/// Writes a message to stderr, without anything that a terminal would obey.
pub fn note(message: impl Display) {
    let safe = |character| if character == '\n' { character } else { printable(character) };
    let message: String = message.to_string().trim_end().chars().map(safe).chain(['\n']).collect();
    // If stderr is gone there is nowhere left to say so.
    let _ = io::stderr().write_all(message.as_bytes());
}

/// Lends buffered stdout. Unlike `println!`, it turns a failed write into an error.
pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut out = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

pub fn print(text: impl Display) -> Outcome {
    to_stdout(|out| Ok(write!(out, "{text}")?))
}

pub fn print_line(line: impl Display) -> Outcome {
    print(format_args!("{line}\n"))
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Writes rows under their headings, in columns as wide as their widest cell.
pub fn write_table<const N: usize>(
    out: &mut dyn Write,
    columns: [(&str, Align); N],
    rows: &[[impl AsRef<str>; N]],
) -> io::Result<()> {
    let cells = || rows.iter().map(|row| row.each_ref().map(AsRef::as_ref));
    let all = || [columns.map(|(heading, _)| heading)].into_iter().chain(cells());
    let width_of = |cell: &str| if cell.is_ascii() { cell.len() } else { cell.width() };
    let widths = all().fold([0; N], |most, row| std::array::from_fn(|at| width_of(row[at]).max(most[at])));
    let (spaces, mut line) = (" ".repeat(widths.into_iter().max().unwrap_or(0)), String::new());
    all().try_for_each(|row| {
        line.clear();
        for ((cell, width), (_, align)) in row.into_iter().zip(widths).zip(columns) {
            let padding = &spaces[..width - width_of(cell)];
            line.extend(match align {
                Align::Left => [cell, padding, "  "],
                Align::Right => [padding, cell, "  "],
            });
        }
        writeln!(out, "{}", line.trim_end())
    })
}
