use super::*;

#[test]
fn windows_1252_is_read_however_few_its_accents() {
    for text in [
        "sí",
        "Sí",
        "año",
        "Begoña",
        "Íñigo",
        "José",
        "Ángel",
        "Zoë",
        "Müller",
        "João",
        "Françoise",
        "Søren",
        "¿qué?",
        "5 €",
        "£5",
        "“a” – b",
        "x ×2",
        "1º",
        "1\u{a0}000",
    ] {
        for text in
            [text.to_owned(), format!("a = 1\nname = \"{text}\"\n"), format!("1;{text};1\n").repeat(900)]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(&text).0).as_ref(), Ok(&text));
            assert_eq!(decode(text.as_bytes()), Ok(text));
        }
    }
}

#[test]
fn utf16_is_read_in_either_order_and_its_faults_are_placed() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let whole: Vec<u8> = "\u{feff}a\n🤖".encode_utf16().flat_map(order).collect();
        assert_eq!(decode(&whole).unwrap(), "a\n🤖");
        for cut in [1, 2] {
            assert_eq!(decode(&whole[..whole.len() - cut]), Err((2, NotText::Malformed)));
        }
        let unmarked: Vec<u8> = "año\n".encode_utf16().flat_map(order).collect();
        assert_eq!(decode(&unmarked), Err((1, NotText::ZeroByte)));
    }
}

#[test]
fn two_encodings_in_one_text_are_refused_however_far_apart() {
    for gap in [1, 3 * SAMPLE_BYTES] {
        let apart = |first: &[u8], last: &[u8]| [first, &b"\n".repeat(gap), last].concat();
        assert_eq!(decode(&apart("año".as_bytes(), b"a\xf1o")), Err((gap + 1, NotText::Malformed)));
        assert_eq!(decode(&apart(b"a\xf1o", "año".as_bytes())), Err((1, NotText::Malformed)));
    }
}

#[test]
fn another_alphabet_is_refused() {
    let russian = encoding_rs::WINDOWS_1251.encode("a = 1\n# правила для долгого сезона без турниров\n").0;
    assert_eq!(decode(&russian), Err((2, NotText::Unknown)));
}
