//! Reading text as any editor saves it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::encoding::{Encoding, decode};

pub use super::error::shown;
use super::{StoreError, StoreErrorKind};

pub const MIB: u64 = 1 << 20;

/// Reads at most `limit` bytes of a file that a person may have written: UTF-8 or UTF-16, with or
/// without a BOM, or Windows-1252. Every line ends in `\n`.
pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    TextReader::open(path, limit)?.or_windows_1252().read_all()
}

/// For a save, in which a byte that is not Unicode is damage.
pub fn read_unicode(path: &Path, limit: u64) -> Result<String, StoreError> {
    TextReader::open(path, limit)?.read_all()
}

/// Reads as [`read_unicode`] does, but a piece at a time, for files too long to be worth holding whole.
pub struct TextReader<'a> {
    path: &'a Path,
    input: BufReader<Box<dyn Read>>,
    likely_size: u64,
    limit: u64,
    bytes_read: u64,
    lines_read: usize,
    takes_windows_1252: bool,
}

impl<'a> TextReader<'a> {
    pub fn open(path: &'a Path, limit: u64) -> Result<Self, StoreError> {
        let file = File::open(path).map_err(|error| StoreError::reading(path, &error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        check_size(path, size, limit)?;
        Ok(Self::of(path, file, size, limit))
    }

    pub fn standard_input(limit: u64) -> Self {
        Self::of(Path::new("standard input"), io::stdin(), 0, limit)
    }

    fn of(path: &'a Path, input: impl Read + 'static, likely_size: u64, limit: u64) -> Self {
        let input = BufReader::new(Box::new(input.take(limit.saturating_add(1))) as Box<dyn Read>);
        Self { path, input, likely_size, limit, bytes_read: 0, lines_read: 0, takes_windows_1252: false }
    }

    /// Reads the bytes that are not UTF-8 as older editors and spreadsheets on Windows mean them.
    pub fn or_windows_1252(self) -> Self {
        Self { takes_windows_1252: true, ..self }
    }

    fn read_all(mut self) -> Result<String, StoreError> {
        Ok(self.read_lines(u64::MAX)?.map(|(_, text)| text).unwrap_or_default())
    }

    /// The next whole lines, of about `size` bytes, and the number of the first. `None` is the end.
    pub fn read_lines(&mut self, size: u64) -> Result<Option<(usize, String)>, StoreError> {
        let bytes = self.read_bytes(size).map_err(|error| StoreError::reading(self.path, &error))?;
        self.bytes_read += bytes.len() as u64;
        check_size(self.path, self.bytes_read, self.limit)?;
        let (first, is_last) = (self.lines_read + 1, (bytes.len() as u64) < size);
        let text = decode(bytes, self.takes_windows_1252).map_err(|line| {
            let line = self.lines_read + line;
            StoreError::damaged_at(
                self.path,
                line,
                format_args!("line {line} is not UTF-8 or UTF-16 text; save it as UTF-8"),
            )
        })?;
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
        if !is_last {
            self.lines_read += text.matches('\n').count();
        }
        Ok((!text.is_empty()).then_some((first, text)))
    }

    fn read_bytes(&mut self, size: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(size.min(self.likely_size) as usize);
        self.input.by_ref().take(size).read_to_end(&mut bytes)?;
        // Only in UTF-8 is a newline's byte always a newline, so UTF-16 comes in one piece.
        if Encoding::of(&bytes).0 != Encoding::Utf8 {
            self.input.read_to_end(&mut bytes)?;
        } else if bytes.len() as u64 == size {
            self.input.read_until(b'\n', &mut bytes)?;
        }
        Ok(bytes)
    }
}

pub(super) fn check_size(path: &Path, size: u64, limit: u64) -> Result<(), StoreError> {
    if size <= limit {
        return Ok(());
    }
    let limit = if limit >= MIB { format!("{} MiB", limit / MIB) } else { format!("{limit} bytes") };
    Err(StoreError::because(StoreErrorKind::TooLarge, path, limit))
}

/// The line, counted from 1, that holds this byte.
pub fn line_at(text: &str, place: usize) -> usize {
    text.bytes().take(place).filter(|&byte| byte == b'\n').count() + 1
}
