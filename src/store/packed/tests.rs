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
