//! Reads a log that a spreadsheet saved as CSV.

use csv::{ReaderBuilder, StringRecord, Trim};
use serde_json::{Map, Value};

use super::log::{self, Fault, Line};
use super::numerals::{self, Mark};

const REQUIRED: [&str; 7] = ["id", "player", "day", "second", "bet", "win", "maker"];
const OPTIONAL: [&str; 7] = ["funds", "tournament", "rule_set_id", "player_id", "team", "opponent", "quests"];
const NUMBERS: [&str; 5] = ["day", "second", "bet", "win", "quests"];
const DELIMITERS: [u8; 4] = *b",;\t|";
/// Room for a title and some notes above the header.
const MOST_LINES_ABOVE: usize = 30;

/// The field that each column holds, if it is one of ours.
type Columns = Vec<Option<&'static str>>;

pub fn parse(first_number: usize, text: &str) -> Result<Vec<Line>, Fault> {
    let (above, delimiter) = find_header(text).ok_or_else(|| {
        let blank = text.lines().take_while(|line| line.trim().is_empty()).count();
        let problem = format!(
            "it is not a JSON object, nor a CSV header. Write one attempt a line in {{braces}}, or start with \
             the columns {}.",
            REQUIRED.join(", ")
        );
        Fault::new(first_number + blank, problem)
    })?;
    let start: usize = text.split_inclusive('\n').take(above).map(str::len).sum();
    let rows = || rows(first_number + above, &text[start..], delimiter);
    let Some((number, header)) = rows().next() else { return Ok(Vec::new()) };
    let columns = columns_of(&header);
    check_header(&columns).map_err(|problem| Fault::new(number, problem))?;

    let mut marks = Vec::new();
    for (_, row) in rows().skip(1) {
        let numbers = cells(&columns, &row).filter(|(field, _)| NUMBERS.contains(field));
        marks.extend(numbers.filter_map(|(_, cell)| numerals::decimal_mark(cell)));
        marks.dedup();
    }
    let mark = if let [only] = marks[..] { Some(only) } else { None };

    // Sheets that were joined end to end repeat their header.
    let attempts = rows().skip(1).filter(|(_, row)| columns_of(row) != columns);
    let line = |(number, row)| {
        let object = object_of(&columns, &row, mark).map_err(|problem| Fault::new(number, problem))?;
        log::parse_attempt(number, &Value::Object(object).to_string())
    };
    attempts.map(line).collect()
}

/// How many lines stand above the header, and its delimiter.
fn find_header(text: &str) -> Option<(usize, u8)> {
    text.lines().take(MOST_LINES_ABOVE).enumerate().find_map(|(above, line)| {
        let is_header = |&delimiter: &u8| {
            rows(0, line, delimiter)
                .next()
                .is_some_and(|(_, row)| columns_of(&row).iter().flatten().count() >= 3)
        };
        Some((above, DELIMITERS.into_iter().find(is_header)?))
    })
}

/// The rows that are not empty, each with the number of the line on which it starts.
fn rows(first_number: usize, text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    // A flexible reader of text that is already in memory has no way to fail.
    let records = builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok);
    records.filter(|row| row.iter().any(|cell| !cell.is_empty())).map(move |row| {
        let (line, byte) = row.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        // A row's position is that of any blank lines before it.
        let blank = text.as_bytes().iter().skip(byte).take_while(|&&byte| byte == b'\n').count();
        (first_number + line - 1 + blank, row)
    })
}

/// `Player ID`, `player_id` and `playerId` are one heading, as are `bet` and `Bet ($)`.
fn columns_of(header: &StringRecord) -> Columns {
    fn letters(heading: &str) -> impl Iterator<Item = char> {
        let name = heading.chars().take_while(|character| !matches!(character, '(' | '['));
        name.filter(|character| character.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase())
    }
    let field =
        |heading| REQUIRED.into_iter().chain(OPTIONAL).find(|field| letters(field).eq(letters(heading)));
    header.iter().map(field).collect()
}

fn check_header(columns: &Columns) -> Result<(), String> {
    let count = |field| columns.iter().filter(|&&column| column == Some(field)).count();
    if let Some(field) = REQUIRED.into_iter().find(|&field| count(field) == 0) {
        return Err(format!("the header has no column `{field}`. It needs {}.", REQUIRED.join(", ")));
    }
    match columns.iter().flatten().find(|&&field| count(field) > 1) {
        Some(field) => Err(format!("the header has the column `{field}` twice. Remove or rename one.")),
        None => Ok(()),
    }
}

/// The cells of our fields that hold something.
fn cells<'a>(columns: &'a Columns, row: &'a StringRecord) -> impl Iterator<Item = (&'static str, &'a str)> {
    columns
        .iter()
        .zip(row)
        .filter_map(|(&field, cell)| Some((field?, cell)))
        .filter(|(_, cell)| !cell.is_empty())
}

/// A row as the JSON line that says the same, so that both forms are checked alike.
fn object_of(
    columns: &Columns,
    row: &StringRecord,
    mark: Option<Mark>,
) -> Result<Map<String, Value>, String> {
    if row.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
        return Err(format!(
            "it has {} cells, and the header has {}. Put quotes round a value that holds the delimiter.",
            row.len(),
            columns.len()
        ));
    }
    if row
        .iter()
        .any(|cell| cell.contains('\n') && cell.split([',', ';', '\t', '|']).count() >= columns.len())
    {
        return Err("a quote opens here and takes in the rows below. Close it, or remove it.".into());
    }
    let mut object = Map::new();
    for (field, cell) in cells(columns, row) {
        let value = if NUMBERS.contains(&field) {
            numerals::plain(cell, mark).map_err(|unclear| format!("in `{field}`: {unclear}"))?
        } else if numerals::is_rounded(cell) {
            return Err(format!(
                "in `{field}`: a spreadsheet has rounded {cell}. Format that column as text."
            ));
        } else {
            cell.to_owned()
        };
        object.insert(field.to_owned(), value.into());
    }
    Ok(object)
}
