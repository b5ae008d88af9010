//! Numbers as spreadsheets write them in any country: `1,500.50`, `1.500,50`, `$ 1 500`, `1.5E+03`.

use rust_decimal::Decimal;

/// What stands before the decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

impl Mark {
    fn character(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0} could hold thousands or decimals, and the other rows do not settle it. Write {plain} or {0}0.", plain = .0.replace(['.', ','], ""))]
pub struct Ambiguous(String);

/// The number with a decimal point and no grouping, if `mark` is the decimal mark of its sheet.
/// What is no number at all comes back as it is, for its field to refuse.
pub fn plain(cell: &str, mark: Option<Mark>) -> Result<String, Ambiguous> {
    match [Mark::Point, Mark::Comma].map(|mark| read(cell, mark)) {
        [Some(point), Some(comma)] if point != comma => match mark {
            Some(Mark::Point) => Ok(point),
            Some(Mark::Comma) => Ok(comma),
            None => Err(Ambiguous(bare(cell).to_owned())),
        },
        [point, comma] => Ok(point.or(comma).unwrap_or_else(|| cell.to_owned())),
    }
}

/// The mark that a number must have been written with, if only one fits it.
pub fn decimal_mark(cell: &str) -> Option<Mark> {
    match [Mark::Point, Mark::Comma].map(|mark| read(cell, mark)) {
        [Some(_), None] => Some(Mark::Point),
        [None, Some(_)] => Some(Mark::Comma),
        _ => None,
    }
}

/// Whether a long id has lost its last digits, as in `1.84467E+19`.
pub fn is_rounded(cell: &str) -> bool {
    cell.split_once("E+").is_some_and(|(digits, exponent)| {
        digits.replace(',', ".").parse::<f64>().is_ok() && exponent.parse::<u8>().is_ok()
    })
}

fn bare(cell: &str) -> &str {
    cell.trim_matches(|character: char| character == '$' || character.is_whitespace())
}

fn read(cell: &str, mark: Mark) -> Option<String> {
    let text = bare(cell);
    if let Some((digits, exponent)) = text.split_once(['E', 'e']) {
        // Such a number is never grouped.
        let digits = read(digits, mark).filter(|_| !digits.contains(mark.other().character()))?;
        let exponent: i8 = exponent.parse().ok()?;
        return Some(Decimal::from_scientific(&format!("{digits}e{exponent}")).ok()?.normalize().to_string());
    }
    let (whole, decimals) = text.split_once(mark.character()).unwrap_or((text, ""));
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<&str> =
        whole.split([mark.other().character(), ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    let is_well_grouped = match groups[..] {
        [_] => true,
        [first, ref rest @ ..] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
        [] => false,
    };
    let whole = groups.concat();
    let is_a_number = is_digits(&whole) && is_digits(decimals) && whole.len() + decimals.len() > 0;
    (is_well_grouped && is_a_number).then(|| match decimals.trim_end_matches('0') {
        "" if whole.is_empty() => "0".to_owned(),
        "" => whole,
        decimals => format!("{whole}.{decimals}"),
    })
}
