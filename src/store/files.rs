//! Reading text as any editor saves it. This is where bytes become text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{StoreError, StoreErrorKind};
use crate::domain::ids::printable;

pub const MIB: u64 = 1 << 20;

/// The detector sees this much from the first byte that is not ASCII. With more it is slow, and takes a sign such as
/// `£` on every line of a sheet for Japanese.
const SAMPLE_BYTES: usize = 256;
/// The game's languages are those of western Europe, and the detector takes such a hint as a country's domain.
const WESTERN: &[u8] = b"es";

/// Why some bytes were not taken for text. Each follows the words `line 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("has a zero byte, as UTF-16 without a BOM does")]
    ZeroByte,
    #[error("is not in the encoding of the rest")]
    Malformed,
    #[error("is not UTF-8, and cannot be told to be Windows-1252")]
    Unknown,
}

/// The text, or the number of the first line that is none.
type Decoded = Result<String, (usize, NotText)>;

/// What a person wrote or typed: UTF-8, UTF-16 with a BOM, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Decoded {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    decode_as(detector.guess(Some(WESTERN), Utf8Detection::Allow), bytes)
}

fn decode_unicode(bytes: &[u8]) -> Decoded {
    decode_as(UTF_8, bytes)
}

/// A BOM overrules `likely`. Whatever could be a misreading is refused.
fn decode_as(likely: &'static Encoding, bytes: &[u8]) -> Decoded {
    let (text, used, is_malformed) = likely.decode(bytes);
    let fault = |place, why| Err((line_at(&text, place), why));
    if let Some(place) = text.find('\0') {
        return fault(place, NotText::ZeroByte);
    }
    if is_malformed {
        return fault(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0), NotText::Malformed);
    }
    if used.output_encoding() != UTF_8 {
        let lines = || (1..).zip(bytes.split(|&byte| byte == b'\n'));
        let line = lines().find(|(_, line)| str::from_utf8(line).is_err()).map_or(1, |(number, _)| number);
        // Two editors may have left both encodings in one file, and its UTF-8 would be garbled.
        if bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii()) {
            return Err((line, NotText::Malformed));
        }
        // A few accents are too little to go by, so a guess of another alphabet is not trusted.
        if used != WINDOWS_1252 {
            return Err((line, NotText::Unknown));
        }
    }
    Ok(text.into_owned())
}

pub fn holds_json(path: &Path) -> bool {
    starts_with(path, "{")
}

/// After any blanks. A pipe is not looked into, since that would take its text away.
pub fn starts_with(path: &Path, words: &str) -> bool {
    let mut start = Vec::new();
    let is_read =
        path.is_file() && File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok();
    is_read && UTF_8.decode(&start).0.trim_start().starts_with(words)
}

/// Reads at most `limit` bytes of a file that a person may have written, as [`decode`] does. Every line ends in `\n`.
pub fn read_text(path: &Path, limit: u64) -> Result<String, StoreError> {
    TextReader::open(path, limit)?.read_all()
}

/// For a save, in which a byte that is not Unicode is damage.
pub fn read_unicode(path: &Path, limit: u64) -> Result<String, StoreError> {
    TextReader { decode: decode_unicode, ..TextReader::open(path, limit)? }.read_all()
}

/// Reads as [`read_text`] does, but a piece at a time, for files too long to be worth holding whole.
pub struct TextReader<'a> {
    path: &'a Path,
    input: BufReader<Box<dyn Read>>,
    likely_size: u64,
    limit: u64,
    bytes_read: u64,
    lines_read: usize,
    decode: fn(&[u8]) -> Decoded,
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
        Self { path, input, likely_size, limit, bytes_read: 0, lines_read: 0, decode }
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
        let text = (self.decode)(&bytes)
            .map_err(|(line, why)| StoreError::not_text(self.path, self.lines_read + line, why))?;
        let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
        if !is_last {
            self.lines_read += text.matches('\n').count();
        }
        Ok((!text.is_empty()).then_some((first, text)))
    }

    fn read_bytes(&mut self, size: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(size.min(self.likely_size) as usize);
        self.input.by_ref().take(size).read_to_end(&mut bytes)?;
        // In UTF-16 a newline's byte is not always a newline, so it comes in one piece.
        if Encoding::for_bom(&bytes).is_some_and(|(encoding, _)| encoding != UTF_8) {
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

/// A path as text that is safe to print.
pub fn shown(path: &Path) -> String {
    path.to_string_lossy().chars().map(printable).collect()
}

/// The line, counted from 1, that holds this byte.
pub fn line_at(text: &str, place: usize) -> usize {
    text.bytes().take(place).filter(|&byte| byte == b'\n').count() + 1
}

#[cfg(test)]
mod tests;
