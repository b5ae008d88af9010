//! Running statistics, in memory that does not grow with the count. Intervals are at 95%.

use distrs::StudentsT;
use serde::Serialize;

/// The normal quantile of a two-sided 95% interval.
const Z_95: f64 = 1.959_964;
/// The normal quantile of an 80% chance of detection.
const Z_POWER: f64 = 0.841_621;

/// A figure, and the interval in which the true one probably lies.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    /// `None` with too few seasons to say.
    pub interval: Option<[f64; 2]>,
}

/// A running mean and spread, by Welford's method.
#[derive(Debug, Clone, Copy, Default)]
pub struct Moments {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Moments {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let step = value - self.mean;
        self.mean += step / self.count as f64;
        self.squares += step * (value - self.mean);
    }

    /// The sample's standard deviation.
    pub fn spread(&self) -> f64 {
        (self.squares / self.count.saturating_sub(1).max(1) as f64).sqrt()
    }

    /// With Student's interval, since the spread is itself only estimated.
    pub fn mean(&self) -> Estimate {
        let quantile = || StudentsT::ppf(0.975, (self.count - 1) as f64);
        let reach = || quantile() * self.spread() / (self.count as f64).sqrt();
        Estimate {
            value: self.mean,
            interval: (self.count > 1).then(|| [self.mean - reach(), self.mean + reach()]),
        }
    }

    /// The sample that would tell a mean like this from zero four times in five; `None` if it is zero.
    pub fn count_to_detect(&self) -> Option<u64> {
        let ratio = (Z_95 + Z_POWER) * self.spread() / self.mean;
        // Guenther's term allows for Student's interval being wider than the normal one.
        let count = ratio * ratio + Z_95 * Z_95 / 2.0;
        (self.count > 1 && count.is_finite()).then(|| count.ceil() as u64)
    }
}

/// How often something happened.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frequency {
    hits: u64,
    count: u64,
}

impl Frequency {
    pub fn add(&mut self, hit: bool) {
        self.hits += u64::from(hit);
        self.count += 1;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn share(&self) -> Estimate {
        let (hits, count) = (self.hits as f64, self.count.max(1) as f64);
        Estimate { value: hits / count, interval: (self.count > 0).then(|| wilson(hits, count)) }
    }
}

/// Wilson's interval, which stays honest near 0 and 1.
fn wilson(hits: f64, count: f64) -> [f64; 2] {
    let (value, z2) = (hits / count, Z_95 * Z_95);
    let centre = (hits + z2 / 2.0) / (count + z2);
    let reach = Z_95 * (count * value * (1.0 - value) + z2 / 4.0).sqrt() / (count + z2);
    [(centre - reach).clamp(0.0, value), (centre + reach).clamp(value, 1.0)]
}

/// How often something happened, where the tries come in groups that tend to go alike, as a stable's matches do.
#[derive(Debug, Clone, Copy, Default)]
pub struct GroupedFrequency {
    all: Frequency,
    /// Over the groups: hits squared, hits times tries, and tries squared.
    products: [f64; 3],
}

impl GroupedFrequency {
    pub fn add(&mut self, hits: usize, tries: usize) {
        self.all.hits += hits as u64;
        self.all.count += tries as u64;
        let products = [hits * hits, hits * tries, tries * tries];
        self.products.iter_mut().zip(products).for_each(|(sum, more)| *sum += more as f64);
    }

    pub fn count(&self) -> u64 {
        self.all.count
    }

    /// The interval is that of as many independent tries as would vary this much, and never of more.
    pub fn share(&self) -> Estimate {
        let Estimate { value, interval } = self.all.share();
        let (count, [hits_squared, mixed, tries_squared]) = (self.all.count as f64, self.products);
        let variation = hits_squared - 2.0 * value * mixed + value * value * tries_squared;
        let if_independent = count * value * (1.0 - value);
        let worth = if variation > if_independent { count * if_independent / variation } else { count };
        Estimate { value, interval: interval.map(|_| wilson(value * worth, worth)) }
    }
}

/// The sums behind Pearson's correlation.
#[derive(Debug, Clone, Copy, Default)]
pub struct Correlation([f64; 6]);

impl Correlation {
    pub fn add(&mut self, x: f64, y: f64) {
        self.merge(&Self([1.0, x, y, x * x, y * y, x * y]));
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, more)| *sum += more);
    }

    /// `None` unless both sides vary.
    pub fn value(&self) -> Option<f64> {
        let [count, x, y, xx, yy, xy] = self.0;
        // A constant leaves rounding noise behind, which is no variation.
        let varying =
            |squares: f64, sum: f64| Some(count * squares - sum * sum).filter(|&v| v > 1e-9 * sum * sum);
        Some((count * xy - x * y) / (varying(xx, x)? * varying(yy, y)?).sqrt())
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Bucket {
    pub count: u64,
    pub sum: f64,
}

/// A distribution, with its keys rounded down to three significant digits.
#[derive(Debug, Clone, Default)]
pub struct Buckets(Vec<(i64, Bucket)>);

impl Buckets {
    pub fn add(&mut self, key: i64, value: f64) {
        let step = 10_i64.pow(key.unsigned_abs().max(100).ilog10() - 2);
        self.grow(key.div_euclid(step).saturating_mul(step), Bucket { count: 1, sum: value });
    }

    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(key, bucket)| self.grow(key, bucket));
    }

    fn grow(&mut self, key: i64, more: Bucket) {
        let place = self.0.binary_search_by_key(&key, |&(key, _)| key).unwrap_or_else(|place| {
            self.0.insert(place, (key, Bucket::default()));
            place
        });
        let bucket = &mut self.0[place].1;
        bucket.count += more.count;
        bucket.sum += more.sum;
    }

    /// From the lowest key up.
    pub fn iter(&self) -> impl Iterator<Item = (i64, Bucket)> {
        self.0.iter().copied()
    }

    pub fn count(&self) -> u64 {
        self.iter().map(|(_, bucket)| bucket.count).sum()
    }

    /// The key below which this share of the count lies.
    pub fn quantile(&self, share: f64) -> Option<i64> {
        let (mark, mut seen) = (share * self.count() as f64, 0);
        self.iter().find_map(|(key, bucket)| {
            seen += bucket.count;
            (seen as f64 >= mark).then_some(key)
        })
    }

    /// The mean value in each fifth of the keys. A bucket on a border is shared between its sides.
    pub fn means_by_quintile(&self) -> Option<[f64; 5]> {
        let fifth = Some(self.count() as f64 / 5.0).filter(|&fifth| fifth > 0.0)?;
        let (mut means, mut start) = ([0.0; 5], 0.0);
        for (_, Bucket { count, sum }) in self.iter() {
            let end = start + count as f64;
            for (place, mean) in (0..).map(f64::from).zip(&mut means) {
                let overlap = end.min((place + 1.0) * fifth) - f64::max(start, place * fifth);
                *mean += overlap.max(0.0) / fifth * sum / count as f64;
            }
            start = end;
        }
        Some(means)
    }
}

#[cfg(test)]
mod tests;
