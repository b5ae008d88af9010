use super::*;

fn assert_near(found: &[f64], expected: &[f64]) {
    let agree = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3);
    assert!(agree && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

fn moments(values: &[f64]) -> Moments {
    let mut moments = Moments::default();
    values.iter().for_each(|&value| moments.add(value));
    moments
}

#[test]
fn a_mean_comes_with_its_spread_and_interval() {
    // The squared deviations sum to 32, so the spread is √(32/7) and the error √(4/7). Tables give t = 2.3646.
    let sample = moments(&[2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
    assert_near(&[sample.mean().value, sample.spread()], &[5.0, 2.138]);
    assert_near(&sample.mean().interval.unwrap(), &[3.2125, 6.7875]);
    assert_eq!(moments(&[3.0]).mean().interval, None);
}

#[test]
fn a_small_sample_has_students_interval() {
    // Tables give t = 12.7062 for one degree of freedom, and 4.3027 for two.
    assert_near(&moments(&[-1.0, 1.0]).mean().interval.unwrap(), &[-12.7062, 12.7062]);
    let reach = 4.3027 / 3_f64.sqrt();
    assert_near(&moments(&[-1.0, 0.0, 1.0]).mean().interval.unwrap(), &[-reach, reach]);
    let many = Moments { count: 10_000_000, mean: 0.0, squares: 1e14 };
    assert_near(&many.mean().interval.unwrap(), &[-1.96, 1.96]);
}

#[test]
fn a_smaller_difference_takes_more_seasons_to_detect() {
    // Mean 1 and variance 200: 2.8016² × 200 + 1.92.
    assert_eq!(moments(&[-9.0, 11.0]).count_to_detect(), Some(1572));
    assert_eq!(moments(&[-10.0, 10.0]).count_to_detect(), None);
    assert_eq!(moments(&[0.0, 0.0]).count_to_detect(), None);
}

#[test]
fn a_share_has_wilsons_interval() {
    let of_100 = |hits| Frequency { hits, count: 100 }.share().interval.unwrap();
    assert_near(&of_100(50), &[0.404, 0.596]);
    assert_near(&of_100(0), &[0.0, 0.037]);
}

#[test]
fn groups_that_go_all_one_way_count_as_one_try_each() {
    let of_100_groups = |hits: fn(usize) -> usize| {
        let mut frequency = GroupedFrequency::default();
        (0..100).for_each(|group| frequency.add(hits(group), 4));
        frequency.share().interval.unwrap()
    };
    // Wilson's intervals for 50 of 100, and for 200 of 400.
    assert_near(&of_100_groups(|group| 4 * (group % 2)), &[0.404, 0.596]);
    assert_near(&of_100_groups(|_| 2), &[0.451, 0.549]);
}

#[test]
fn correlation_needs_both_sides_to_vary() {
    let of = |pairs: &[(f64, f64)]| {
        let mut sums = Correlation::default();
        pairs.iter().for_each(|&(x, y)| sums.add(x, y));
        sums.value()
    };
    assert_near(&[of(&[(1.0, 1.0), (2.0, 3.0), (3.0, 2.0)]).unwrap()], &[0.5]);
    assert_near(&[of(&[(1.0, 9.0), (2.0, 7.0)]).unwrap()], &[-1.0]);
    assert_eq!(of(&[(0.1, 1.0), (0.1, 3.0), (0.1, 2.0)]), None);
}

#[test]
fn quintiles_share_a_bucket_that_lies_on_a_border() {
    let mut buckets = Buckets::default();
    buckets.add(1, 10.0);
    buckets.add(2, 30.0);
    assert_near(&buckets.means_by_quintile().unwrap(), &[10.0, 10.0, 20.0, 30.0, 30.0]);
}

#[test]
fn buckets_do_not_grow_with_the_count() {
    let mut buckets = Buckets::default();
    (0..100_000).for_each(|key| buckets.add(key, 0.0));
    assert_eq!(buckets.iter().count(), 1000 + 2 * 900);
    assert_eq!(buckets.quantile(0.5), Some(49_900));
}
