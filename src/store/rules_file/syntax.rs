//! Places and words an error in a file's TOML itself.

/// How many lines that open something are tried, in looking for the one that was never closed.
const MOST_OPENINGS: usize = 20;

/// The offset in `text` of the fault, and what is wrong there.
pub fn explain(text: &str, error: &toml::de::Error) -> (Option<usize>, String) {
    let message = error.message().trim();
    let Some(offset) = error.span().map(|span| text.floor_char_boundary(span.start)) else {
        return (None, format!("it is not valid TOML: {message}"));
    };
    let runs_to_the_end = text[offset..].trim().is_empty();
    if let Some((start, closer)) = runs_to_the_end.then(|| unclosed(text)).flatten() {
        let line = quoted(line_around(text, start));
        return (Some(start), format!("{line} is not valid TOML: it is never closed; end it with {closer}"));
    }
    let line = line_around(text, offset);
    (Some(offset), format!("{} is not valid TOML: {message}{}", quoted(line), hint(line)))
}

fn line_around(text: &str, offset: usize) -> &str {
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().next().unwrap_or_default()
}

fn quoted(line: &str) -> String {
    format!("`{:.60}`", line.trim())
}

/// The line that opens a text, list or table which the file never closes, and what would close it.
fn unclosed(text: &str) -> Option<(usize, &'static str)> {
    let (mut start, mut openings) = (0, Vec::new());
    for line in text.split_inclusive('\n') {
        let value = line.split_once('=').map_or("", |(_, value)| value.trim());
        let pairs = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("[", "]"), ("{", "}")];
        let is_open = |&(opener, closer): &(&str, &str)| {
            value.strip_prefix(opener).is_some_and(|rest| !rest.contains(closer))
        };
        openings.extend(pairs.into_iter().find(is_open).map(|(_, closer)| (start, closer)));
        start += line.len();
    }
    // All that comes before the one at fault is sound, and it does not close in what follows.
    let is_sound = |part: &str| part.parse::<toml::Table>().is_ok();
    let mut latest = openings.into_iter().rev().take(MOST_OPENINGS);
    let (start, closer) = latest.find(|&(start, _)| is_sound(&text[..start]))?;
    is_sound(&format!("{}\n{closer}", &text[start..])).then_some((start, closer))
}

fn hint(line: &str) -> &'static str {
    let is_comma_in_number =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    if line.contains('%') && !line.contains("%\"") {
        "; a percentage needs quotes, as in \"2%\""
    } else if line.contains(['\u{a0}', '\u{202f}']) {
        "; it holds a no-break space, so type its spaces again"
    } else if line.contains(['“', '”', '‘', '’']) {
        "; use straight quotes, as in \"hard\""
    } else if line.as_bytes().windows(3).any(is_comma_in_number) {
        "; write a number without commas, as in 16000 or 0.02"
    } else {
        ""
    }
}
