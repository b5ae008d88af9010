//! Reading and writing amounts and names.

use super::scene::*;
use crate::domain::ids::{Name, NameError, Symbol};
use crate::domain::units::AmountError;

#[test]
fn money_is_read_exactly_or_not_at_all() {
    use AmountError::{NotANumber, TooLarge, TooManyDecimals};
    let long_zeros = format!("1.5{}", "0".repeat(60));
    for (text, cents) in [
        ("1500.50", Ok(150_050)),
        (" 7 ", Ok(700)),
        (".5", Ok(50)),
        ("5.", Ok(500)),
        ("+5", Ok(500)),
        ("-0.01", Ok(-1)),
        (&long_zeros, Ok(150)),
        ("92233720368547758.07", Ok(i64::MAX)),
        ("92233720368547758.08", Err(TooLarge)),
        (&"9".repeat(400), Err(TooLarge)),
        ("0.001", Err(TooManyDecimals(2))),
        ("", Err(NotANumber)),
        ("-.", Err(NotANumber)),
        ("1e3", Err(NotANumber)),
        ("1_000", Err(NotANumber)),
        ("--1", Err(NotANumber)),
        ("1.2.3", Err(NotANumber)),
        ("٣", Err(NotANumber)),
    ] {
        assert_eq!(text.parse(), cents.map(Money), "{text:?}");
    }
}

#[test]
fn each_unit_has_its_own_step() {
    assert_eq!((v("0.000001"), v("0.01"), v("0.01")), (Units(1), Power(1), Wear(1)));
    assert_eq!("0.0000001".parse::<Units>(), Err(AmountError::TooManyDecimals(6)));
    assert_eq!((v("2%"), v("0.02")), (Rate(20_000_000), Rate(20_000_000)));
    assert_eq!(format!("{} {} {}", Money(5), Units::whole(12), Rate::percent(2)), "0.05 12.000000 0.02");
}

#[test]
fn json_numbers_are_read_as_they_were_written() {
    let read = |json| serde_json::from_str::<Money>(json).ok();
    assert_eq!(
        ["0.29", "1101.12", "100", "\"100\""].map(read),
        [29, 110_112, 10_000, 10_000].map(Money).map(Some)
    );
    assert_eq!(["0.295", "1e300", "null"].map(read), [None; 3]);
}

#[test]
fn sums_saturate() {
    let (most, least) = (Money(i64::MAX), Money(i64::MIN));
    assert_eq!([most + most, -least, most.times_up(Rate::whole(2)), Money::whole(i64::MAX)], [most; 4]);
    assert_eq!(least - most, least);
}

#[test]
fn names_are_short_and_safe_to_print() {
    assert_eq!(v::<Name>(" a\u{1b}[2J\u{202e}b ").as_str(), "a\u{fffd}[2J\u{fffd}b");
    assert_eq!("  ".parse::<Name>(), Err(NameError::Empty));
    assert_eq!("é".repeat(41).parse::<Name>(), Err(NameError::TooLong(40)));
    assert_eq!(v::<Name>(&"é".repeat(40)).numbered(200).as_str().chars().count(), 40);
}

#[test]
fn codes_keep_their_text_and_its_order() {
    let texts = ["A", "AB", "AB C", "B", "a", "twenty-four-bytes-of-ids", "añil", "ñ", "🤖🤖🤖🤖🤖🤖"];
    for (one, other) in texts.into_iter().flat_map(|one| texts.map(|other| (one, other))) {
        let [code, other_code]: [Symbol; 2] = [v(one), v(other)];
        assert_eq!((code.as_str(), code.cmp(&other_code)), (one, one.cmp(other)));
    }
    assert_eq!(v::<Symbol>("a\0b").as_str(), "a\u{fffd}b");
    assert!(matches!("🤖🤖🤖🤖🤖🤖a".parse::<Symbol>(), Err(NameError::TooLong(_))));
}
