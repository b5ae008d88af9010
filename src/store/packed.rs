//! Text that is seldom read, compressed to lie in a save as one string: gzip, in Base64.

use std::io::{Read, Write};
use std::sync::Arc;

use data_encoding::BASE64;
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;

pub fn pack(text: &str) -> Arc<str> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    let bytes = gzip.write_all(text.as_bytes()).and_then(|()| gzip.finish());
    BASE64.encode(&bytes.expect("memory takes every write")).into()
}

/// The error says what is wrong with it.
pub fn unpack(packed: &str, most_bytes: u64) -> Result<String, &'static str> {
    const GARBLED: &str = "its packed text is garbled";
    let bytes = BASE64.decode(packed.as_bytes()).map_err(|_| GARBLED)?;
    let mut text = Vec::new();
    GzDecoder::new(&bytes[..]).take(most_bytes + 1).read_to_end(&mut text).map_err(|_| GARBLED)?;
    if text.len() as u64 > most_bytes {
        return Err("its packed text is longer than a save may be");
    }
    String::from_utf8(text).map_err(|_| GARBLED)
}

#[cfg(test)]
mod tests;
