//! The encodings in which editors and spreadsheets save text.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16LowFirst,
    Utf16HighFirst,
}

/// What Windows-1252 has from 0x80 on, where it differs from Latin-1.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

impl Encoding {
    /// That of text which starts with these bytes, and the length of its BOM.
    pub fn of(start: &[u8]) -> (Self, usize) {
        match start {
            [0xef, 0xbb, 0xbf, ..] => (Self::Utf8, 3),
            [0xff, 0xfe, ..] => (Self::Utf16LowFirst, 2),
            [0xfe, 0xff, ..] => (Self::Utf16HighFirst, 2),
            // All our formats start with an ASCII character, half of which is zero in UTF-16.
            [1..=127, 0, ..] => (Self::Utf16LowFirst, 0),
            [0, 1..=127, ..] => (Self::Utf16HighFirst, 0),
            _ => (Self::Utf8, 0),
        }
    }
}

/// The text, or the number of the first line that is none.
pub fn decode(mut bytes: Vec<u8>, takes_windows_1252: bool) -> Result<String, usize> {
    let (encoding, bom) = Encoding::of(&bytes);
    bytes.drain(..bom);
    match encoding {
        Encoding::Utf16LowFirst => from_utf16(&bytes, u16::from_le_bytes),
        Encoding::Utf16HighFirst => from_utf16(&bytes, u16::from_be_bytes),
        Encoding::Utf8 => String::from_utf8(bytes).or_else(|error| match error.as_bytes() {
            // No text has a zero byte, and nearly every other file does.
            bytes if takes_windows_1252 && !bytes.contains(&0) => Ok(with_windows_1252(bytes)),
            bytes => Err(line_after(&bytes[..error.utf8_error().valid_up_to()])),
        }),
    }
}

/// Whether the first sign of a text in any of these encodings is a brace.
pub fn starts_as_json(start: &[u8]) -> bool {
    let mut signs =
        start[Encoding::of(start).1..].iter().filter(|byte| **byte != 0 && !byte.is_ascii_whitespace());
    signs.next() == Some(&b'{')
}

fn line_after(sound: &[u8]) -> usize {
    sound.iter().filter(|&&byte| byte == b'\n').count() + 1
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, usize> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(character.map_err(|_| line_after(text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(line_after(text.as_bytes())) }
}

/// Piece by piece, since two editors may have left both encodings in one file.
pub fn with_windows_1252(bytes: &[u8]) -> String {
    let sign = |&byte: &u8| {
        let own = byte.checked_sub(0x80).and_then(|place| WINDOWS_SIGNS.chars().nth(place.into()));
        own.unwrap_or(char::from(byte))
    };
    let mut text = String::new();
    for piece in bytes.utf8_chunks() {
        text += piece.valid();
        text.extend(piece.invalid().iter().map(sign));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_signs_and_latin_letters_stand_beside_utf8() {
        assert_eq!(with_windows_1252(b"\x80 \x93a\x94 \x9f \xa0\xf1 \xc3\xb1"), "€ “a” Ÿ \u{a0}ñ ñ");
    }

    #[test]
    fn utf16_is_read_in_either_order_and_its_faults_are_placed() {
        let units = || "a\n🤖".encode_utf16();
        assert_eq!(decode(units().flat_map(u16::to_le_bytes).collect(), false).unwrap(), "a\n🤖");
        let whole: Vec<u8> = [0xfeff].into_iter().chain(units()).flat_map(u16::to_be_bytes).collect();
        assert_eq!(decode(whole.clone(), false).unwrap(), "a\n🤖");
        for cut in [1, 2] {
            assert_eq!(decode(whole[..whole.len() - cut].to_vec(), true), Err(2));
        }
    }
}
