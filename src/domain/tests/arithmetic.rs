//! The integer arithmetic, against constants worked out to 70 digits.

use proptest::prelude::*;

use super::scene::*;
use crate::domain::math::*;

#[test]
fn logarithms_are_right_to_the_last_few_bits() {
    for (number, expected) in [
        (1, 0),
        (2, 799_144_290_325_165_979),
        (3, 1_266_613_732_830_808_727),
        (10, 2_654_699_869_899_991_814),
        (1_000_003, 15_928_202_678_159_276_567),
        (1_000_000_000, 23_892_298_829_099_926_324),
        // Either side of the square root of two, where the series is longest.
        (1_630_477_228_166_597_777, 48_348_229_564_672_541_714),
        (1_630_477_228_166_597_778, 48_348_229_564_672_541_715),
        ((1 << 61) - 1, 48_747_801_709_835_124_702),
        (10_i128.pow(25), 66_367_496_747_499_795_343),
        (i128::MAX, 101_491_324_871_296_079_300),
    ] {
        assert_near(ln(number), expected, 40, "a logarithm");
    }
    assert_eq!([ln(0), ln(i128::MIN)], [0, 0]);
}

#[test]
fn exponentials_are_right_to_seventeen_digits() {
    let big = 10_i64.pow(17);
    for (amount, power, expected) in [
        (big, 0, big),
        (big, 1, 271_828_182_845_904_523),
        (big, -1, 36_787_944_117_144_232),
        (100_000_000, 20, 48_516_519_540_979_027),
        (big, -20, 206_115_362),
        (3, 42, 5_217_824_824_561_503_142),
        (1, 43, 4_727_839_468_229_346_561),
    ] {
        assert_near(times_exp(amount, power * LOG_ONE), expected, 1 + expected / (big / 2), "an exponential");
    }
}

#[test]
fn exponentials_saturate() {
    let at = |amount, power: i128| times_exp(amount, power * LOG_ONE);
    assert_eq!([at(1, 44), at(1, 1 << 40), at(i64::MAX, 1), at(i64::MAX, 1 << 40)], [i64::MAX; 4]);
    assert_eq!([at(i64::MAX, -50), at(i64::MAX, -(1 << 40)), at(0, 1 << 40)], [0; 3]);
}

#[test]
fn each_division_rounds_its_own_way() {
    let three_ways = |a, b, c| [mul_div_down(a, b, c), mul_div_nearest(a, b, c), mul_div_up(a, b, c)];
    assert_eq!(three_ways(7, 1, 3), [2, 2, 3]);
    assert_eq!(three_ways(5, 1, 2), [2, 3, 3]);
    assert_eq!(three_ways(-5, 1, 2), [-3, -2, -2]);
    assert_eq!(three_ways(6, 1, 0), [0; 3]);
    assert_eq!(three_ways(1 << 60, 1 << 60, 1 << 61), [1 << 59; 3]);
    assert_eq!(mul_div_down(i64::MAX, 3, 2), i64::MAX);
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_logarithm_of_a_product_is_a_sum(a in 1..i64::MAX, b in 1..i64::MAX, shift in 0..62) {
        let (a, b) = (i128::from(a), i128::from(b >> shift).max(1));
        prop_assert!((ln(a * b) - ln(a) - ln(b)).abs() <= 32);
    }

    #[test]
    fn the_exponential_undoes_the_logarithm(number in 1..10_i64.pow(16)) {
        prop_assert!((times_exp(1, ln(number.into())) - number).abs() <= 1);
    }

    #[test]
    fn the_search_finds_the_last_that_fits(most in 0..=i64::MAX, edge in 0..=i64::MAX) {
        prop_assert_eq!(largest_fitting(most, |number| number <= edge), most.min(edge));
    }
}
