//! Numbers as they are written, and amounts as they are typed.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::both;
use crate::domain::time::Seconds;
use crate::domain::units::AmountError;
use crate::domain::units::{Money, Rate, Units, Wear};
use crate::text::BadAmount;
use crate::text::{Text, Typed, say};

#[track_caller]
fn writes(write: impl Fn(&Text) -> String, expected: [&str; 2]) {
    assert_eq!(both().map(|text| write(&text)), expected);
}

fn rate(words: &str) -> Rate {
    words.parse().unwrap()
}

#[test]
fn each_language_has_its_own_marks() {
    writes(|text| text.money(Money(150_050)), ["$1,500.50", "$1.500,50"]);
    writes(|text| text.money(Money(-123_456_789)), ["-$1,234,567.89", "-$1.234.567,89"]);
    writes(|text| text.money_brief(Money(150_000)), ["$1,500", "$1.500"]);
    writes(|text| text.money_whole(Money(99_999)), ["$999", "$999"]);
    writes(|text| text.money_whole(Money(-50)), ["$0", "$0"]);
    writes(|text| text.money_whole(Money::whole(12_390_000)), ["$12.3M", "$12,3M"]);
    writes(|text| text.gain(Money(5)), ["+$0.05", "+$0,05"]);
    writes(|text| text.gain(Money::ZERO), ["$0.00", "$0,00"]);
    writes(|text| text.units(Units(1_234_500_000)), ["1,234.5", "1.234,5"]);
    writes(|text| text.wear(Wear(1_225)), ["12.3", "12,3"]);
    writes(|text| text.multiple(rate("3.06")), ["×3.1", "×3,1"]);
    writes(|text| text.change(rate("-0.0125"), 1), ["-1.3%", "-1,3%"]);
    writes(|text| text.duration(Seconds(150)), ["2:30", "2:30"]);
}

#[test]
fn nothing_uncertain_reads_as_certain() {
    writes(|text| text.chance(rate("0.9999")), ["99.9%", "99,9%"]);
    writes(|text| text.chance(rate("0.0005")), ["<0.1%", "<0,1%"]);
    writes(|text| text.chance(rate("0.335")), ["34%", "34%"]);
    writes(|text| text.chance(Rate::ONE), ["100%", "100%"]);
    writes(|text| text.condition(Wear(9_999)), ["99%", "99%"]);
}

#[test]
fn ordinals_have_their_endings() {
    let ordinals = |text: &Text| [1, 2, 3, 4, 11, 13, 21, 112].map(|rank| text.ordinal(rank)).join(" ");
    writes(ordinals, ["1st 2nd 3rd 4th 11th 13th 21st 112th", "1º 2º 3º 4º 11º 13º 21º 112º"]);
}

/// The cents read in English and in Spanish, out of $2,000 of which $700 is the most.
fn cents(typed: &str) -> [Option<i64>; 2] {
    both().map(|text| text.read_money(typed, Money::whole(2_000), Money::whole(700)).ok().map(|sum| sum.0))
}

#[test]
fn an_amount_with_one_meaning_reads_the_same_in_both_languages() {
    let amounts = [
        (["1500", " $ 1 500 ", "1.5k", "1,5K"], 150_000),
        (["$1,500.50", "$1.500,50", "1500.5", "1500,50"], 150_050),
        (["1,000,000", "1.000.000", "1m", "1000k"], 100_000_000),
        ([".5", ",50", "0.500", "0,500"], 50),
        (["12.5%", "12,5 %", "250.", "0250"], 25_000),
        (["max", "MÁX", "all", "todo"], 70_000),
    ];
    for (spellings, expected) in amounts {
        spellings.iter().for_each(|typed| assert_eq!(cents(typed), [Some(expected); 2], "{typed}"));
    }
}

#[test]
fn an_ambiguous_amount_follows_the_language() {
    assert_eq!(cents("1,500"), [Some(150_000), Some(150)]);
    assert_eq!(cents("1.500"), [Some(150), Some(150_000)]);
    assert_eq!(cents("1.234"), [None, Some(123_400)]);
    assert_eq!(cents("1,250k"), [Some(125_000_000), Some(125_000)]);
    let units = both().map(|text| text.read_amount("1.234"));
    assert_eq!(units, [Ok(Typed::Exact(Units(1_234_000))), Ok(Typed::Exact(Units(1_234_000_000)))]);
}

#[test]
fn a_bad_amount_is_told_what_is_wrong() {
    for text in both() {
        let problem = |typed: &str| text.bad_amount(&text.read_amount::<Money>(typed).unwrap_err());
        assert_eq!(problem(" $"), text.bad_amount(&BadAmount::Empty));
        assert_eq!(problem("-5"), say!(text, "amount-negative"));
        assert_eq!(problem("0.0001"), say!(text, "amount-decimals", most = 2_u32));
        assert_eq!(problem(&"9".repeat(40)), say!(text, "amount-too-large"));
        for typed in ["ten", "1e3", "k", "%", ".", "1,2,3", "1.5.0", "12,34.5", "5k%", "١٢", "1\u{1b}"] {
            assert_eq!(
                problem(typed),
                text.bad_amount(&BadAmount::Unreadable(AmountError::NotANumber)),
                "{typed}"
            );
        }
    }
}

#[test]
fn what_is_written_reads_back() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for text in both() {
        for digits in (1..=13).cycle().take(2_000) {
            let sum = Money((dice.next_u64() % 10_u64.pow(digits)) as i64);
            for written in [text.money(sum), text.money_brief(sum)] {
                assert_eq!(text.read_amount(&written), Ok(Typed::Exact(sum)), "{written}");
            }
        }
    }
}

#[test]
fn a_mutated_amount_is_refused_or_read_as_no_less_than_zero() {
    let pieces =
        ["0", "9", ".", ",", "k", "m", "%", "-", "$", " ", "İ", "€", "\0", "999999999999", "000000000000"];
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    let mut pick = |count: usize| dice.next_u64() as usize % count;
    for text in both() {
        let mut read = 0;
        for start in ["1500", "$1,500.50", "1.500,50", "1.5k", "25%", "max"].iter().cycle().take(20_000) {
            let mut typed: Vec<String> = start.chars().map(String::from).collect();
            for _ in 0..=pick(4) {
                let (at, piece) = (pick(typed.len()), pieces[pick(pieces.len())]);
                typed[at] = if pick(2) == 0 { piece.to_owned() } else { typed[at].clone() + piece };
            }
            if let Ok(sum) = text.read_money(&typed.concat(), Money::MAX, Money::MAX) {
                assert!(sum >= Money::ZERO, "{typed:?}");
                read += 1;
            }
        }
        assert!((1_000..19_000).contains(&read), "{read} is too few of one kind to tell");
    }
}
