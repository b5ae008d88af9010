//! Integer arithmetic that gives the same answer on every machine.

fn saturate(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

/// `a × b / c`, rounded down and saturating; zero unless `c` is positive.
#[inline]
pub fn mul_div_down(a: i64, b: i64, c: i64) -> i64 {
    if c <= 0 {
        return 0;
    }
    match a.checked_mul(b) {
        Some(product) => product.div_euclid(c),
        None => in_two_parts(a, b, c)
            .unwrap_or_else(|| saturate((i128::from(a) * i128::from(b)).div_euclid(c.into()))),
    }
}

/// The same, from the quotient and the remainder of `a / c`. Dividing 128 bits is slow, and this mostly avoids it.
#[inline]
fn in_two_parts(a: i64, b: i64, c: i64) -> Option<i64> {
    let of_the_rest = a.rem_euclid(c).checked_mul(b)?.div_euclid(c);
    a.div_euclid(c).checked_mul(b)?.checked_add(of_the_rest)
}

/// `a × b / c`, rounded up and saturating; zero unless `c` is positive.
#[inline]
pub fn mul_div_up(a: i64, b: i64, c: i64) -> i64 {
    mul_div_down(a.saturating_neg(), b, c).saturating_neg()
}

/// `a × b / c` to the nearest whole number, halves up.
#[inline]
pub fn mul_div_nearest(a: i64, b: i64, c: i64) -> i64 {
    mul_div_down(a.saturating_mul(2), b, c).saturating_add(1) >> 1
}

/// Logarithms are fixed-point numbers with this many bits below the point.
pub const LOG_BITS: u32 = 60;
pub const LOG_ONE: i128 = 1 << LOG_BITS;
pub const LN_2: i128 = 799_144_290_325_165_979;

/// A loop that is written out, so that it divides by constants. A build for size would keep the loop.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => {$({
        let $name = $value;
        $body
    })*};
}

const fn fixed_product(a: i64, b: i64) -> i64 {
    ((a as i128 * b as i128) >> LOG_BITS) as i64
}

/// The natural logarithm of a whole number; that of 1 for anything smaller.
pub const fn ln(number: i128) -> i128 {
    const ONE: i64 = LOG_ONE as i64;
    const SQRT_2: i64 = 1_630_477_228_166_597_777;
    let number = if number < 1 { 1 } else { number };
    let twos = number.ilog2();
    let mantissa = if twos > LOG_BITS {
        (number >> (twos - LOG_BITS)) as i64
    } else {
        (number as i64) << (LOG_BITS - twos)
    };
    // Measuring from the nearer power of two keeps the series short.
    let (twos, nearest) = if mantissa > SQRT_2 { (twos + 1, 2 * ONE) } else { (twos, ONE) };
    let size =
        (((mantissa.abs_diff(nearest) as u128) << LOG_BITS) / (mantissa + nearest) as u64 as u128) as i64;
    let z = if mantissa < nearest { -size } else { size };
    let z_squared = fixed_product(z, z);
    let mut series = 0;
    // The series of atanh, long enough for the last bit.
    unrolled!(odd in [23, 21, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1] {
        series = ONE / odd + fixed_product(series, z_squared);
    });
    twos as i128 * LN_2 + 2 * fixed_product(series, z) as i128
}

/// `amount × e^power`, for a fixed-point `power`; saturating.
pub fn times_exp(amount: i64, power: i128) -> i64 {
    let twos = if (0..LN_2).contains(&power) { 0 } else { power.div_euclid(LN_2) };
    let rest = power.wrapping_sub(twos.wrapping_mul(LN_2)) as u64;
    let one = LOG_ONE as u64;
    let mut series = one;
    unrolled!(n in [18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1] {
        series = one + ((u128::from(series) * u128::from(rest)) >> LOG_BITS) as u64 / n;
    });
    let (product, shift) = (i128::from(amount) * i128::from(series), twos - i128::from(LOG_BITS));
    saturate(if shift > 0 {
        product.saturating_mul(1 << shift.min(64))
    } else {
        product >> (-shift).min(126)
    })
}

/// A fixed 64-bit digest (FNV-1a, then a mix), for word seeds, tie-breaks and rule set ids.
pub fn digest(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let hash = bytes
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    let hash = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ (hash >> 29)
}

/// The largest number up to `most` that fits, given that 0 does and that fitting stops only once.
pub fn largest_fitting(most: i64, fits: impl Fn(i64) -> bool) -> i64 {
    let (mut low, mut high) = (0, most.max(0));
    while low < high {
        let middle = high - (high - low) / 2;
        if fits(middle) { low = middle } else { high = middle - 1 }
    }
    low
}
