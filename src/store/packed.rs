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
mod tests {
    use super::*;

    #[test]
    fn packed_text_comes_back_unless_it_is_changed_cut_or_too_long() {
        let text = "Ñandú wins. ".repeat(100);
        let (packed, length) = (pack(&text), text.len() as u64);
        assert_eq!(unpack(&packed, length).as_ref(), Ok(&text));
        assert!(unpack(&packed, length - 1).unwrap_err().contains("longer"));
        assert!(unpack(&packed[..packed.len() - 4], length).unwrap_err().contains("garbled"));
        let other = if &packed[24..25] == "A" { "B" } else { "A" };
        assert!(unpack(&[&packed[..24], other, &packed[25..]].concat(), 9 * length).is_err());
    }
}
