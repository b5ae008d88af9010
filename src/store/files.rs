//! Reading text as any editor saves it, and writing so that a crash leaves the old file or the new.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub use super::error::shown;
use super::{StoreError, StoreErrorKind};

pub const MIB: u64 = 1 << 20;

/// Reads at most `limit` bytes of UTF-8 or UTF-16, with or without a BOM. Every line ends in `\n`.
pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    let piece = TextReader::open(path, limit)?.read_lines(u64::MAX)?;
    Ok(piece.map(|(_, text)| text).unwrap_or_default())
}

/// Reads as [`read_text`] does, but a piece at a time, for files too long to be worth holding whole.
pub struct TextReader<'a> {
    path: &'a Path,
    input: BufReader<Box<dyn Read>>,
    likely_size: u64,
    limit: u64,
    bytes_read: u64,
    lines_read: usize,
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
        Self { path, input, likely_size, limit, bytes_read: 0, lines_read: 0 }
    }

    /// The next whole lines, of about `size` bytes, and the number of the first. `None` is the end.
    pub fn read_lines(&mut self, size: u64) -> Result<Option<(usize, String)>, StoreError> {
        let bytes = self.read_bytes(size).map_err(|error| StoreError::reading(self.path, &error))?;
        self.bytes_read += bytes.len() as u64;
        check_size(self.path, self.bytes_read, self.limit)?;
        let (first, is_last) = (self.lines_read + 1, (bytes.len() as u64) < size);
        let text = decode(bytes).map_err(|line| {
            let line = self.lines_read + line;
            StoreError::damaged(
                self.path,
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
        if encoding_of(&bytes).0 != UTF_8 {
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

/// The encoding of text that starts with these bytes, and the length of its BOM.
pub fn encoding_of(start: &[u8]) -> (&'static Encoding, usize) {
    // All our formats start with an ASCII character, half of which is zero in UTF-16.
    Encoding::for_bom(start).unwrap_or(match start {
        [1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    })
}

/// The text, or the number of the first line that is none.
fn decode(mut bytes: Vec<u8>) -> Result<String, usize> {
    let (encoding, bom) = encoding_of(&bytes);
    bytes.drain(..bom);
    let first_bad_line = |bytes: &[u8]| {
        let lossy = encoding.decode_without_bom_handling(bytes).0;
        lossy.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1
    };
    if encoding == UTF_8 {
        return String::from_utf8(bytes).map_err(|error| first_bad_line(error.as_bytes()));
    }
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes);
    text.map(String::from).ok_or_else(|| first_bad_line(&bytes))
}

/// Replaces a file in one move, once its bytes are on the disk. Makes its folder if need be.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    // A link stays a link: it is its target that is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        let folder = folder_of(&target);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        sync_folder(folder);
        Ok(())
    };
    write().map_err(|error| StoreError::writing(path, &error))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a rename last through a power cut, on the systems that allow it.
pub(super) fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
