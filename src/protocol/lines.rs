//! Cuts the input into lines, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use super::request::Rejection;

const MOST_LINE_BYTES: usize = 64 * 1024;

pub struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    /// The last line was refused before its end, so that its sender need not finish it first.
    is_mid_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input: BufReader::new(input), line: Vec::new(), is_mid_line: false }
    }

    pub fn has_one_ready(&self) -> bool {
        !self.is_mid_line && self.input.buffer().contains(&b'\n')
    }

    /// The next line, trimmed; `None` once the input has ended.
    pub fn read(&mut self) -> io::Result<Option<Result<&str, Rejection>>> {
        if std::mem::take(&mut self.is_mid_line) {
            self.input.skip_until(b'\n')?;
        }
        self.line.clear();
        if self.input.by_ref().take(MOST_LINE_BYTES as u64 + 1).read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        if self.line.len() > MOST_LINE_BYTES && !self.line.ends_with(b"\n") {
            self.is_mid_line = true;
            let message = format!("The line is over {MOST_LINE_BYTES} bytes. Send one request a line.");
            return Ok(Some(Err(Rejection::new("line_too_long", message))));
        }
        // Zero bytes are what UTF-16 looks like from here.
        let text = std::str::from_utf8(&self.line).ok().filter(|text| !text.contains('\0'));
        let text = text.map(|text| text.trim_start_matches('\u{feff}').trim());
        Ok(Some(
            text.ok_or_else(|| Rejection::new("bad_json", "The line is not UTF-8 text. Send it as UTF-8.")),
        ))
    }
}
