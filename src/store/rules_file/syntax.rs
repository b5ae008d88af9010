//! Places and words an error in a file's TOML itself.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// The offset in `text` of the fault, and what is wrong there.
pub fn explain(text: &str, error: &toml::de::Error) -> (Option<usize>, String) {
    let message = error.message().trim();
    let Some(offset) = error.span().map(|span| text.floor_char_boundary(span.start)) else {
        return (None, format!("it is not valid TOML: {message}"));
    };
    // What is never closed is noticed only on a later line, or at the end.
    let is_noticed_late = |&(start, _): &(usize, &str)| {
        text.get(start..offset)
            .is_some_and(|between| between.contains('\n') || text[offset..].trim().is_empty())
    };
    if let Some((start, closer)) = unclosed(text).filter(is_noticed_late) {
        let (line, opener) = (line_around(text, start), &text[start..start + closer.len()]);
        let cause = format!("its {opener} is never closed; end it with {closer}");
        return (Some(start), format!("{} is not valid TOML: {cause}", quoted(line)));
    }
    let offset = offset.min(text.trim_end().len());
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

/// Where a text, list or table opens that the file never closes, and what would close it.
fn unclosed(text: &str) -> Option<(usize, &'static str)> {
    let mut open = Vec::new();
    for token in Source::new(text).lex() {
        let start = token.span().start();
        let written = &text[start..token.span().end()];
        let lacks = |quotes: &str| !written[quotes.len()..].ends_with(quotes);
        match token.kind() {
            TokenKind::LeftSquareBracket => open.push((start, "]")),
            TokenKind::LeftCurlyBracket => open.push((start, "}")),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                let innermost = open.pop()?;
                if innermost.1 != written {
                    return Some(innermost);
                }
            }
            TokenKind::MlBasicString if lacks("\"\"\"") => return Some((start, "\"\"\"")),
            TokenKind::MlLiteralString if lacks("'''") => return Some((start, "'''")),
            TokenKind::BasicString if lacks("\"") => return Some((start, "\"")),
            TokenKind::LiteralString if lacks("'") => return Some((start, "'")),
            _ => {}
        }
    }
    open.pop()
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
