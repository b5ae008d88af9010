use super::*;

fn bars(gains: impl IntoIterator<Item = i64>) -> Vec<Bar> {
    let mut buckets = Buckets::default();
    gains.into_iter().for_each(|gain| buckets.add(gain, 0.0));
    histogram(&buckets)
}

#[test]
fn bars_have_a_round_width_and_hold_every_season() {
    let even = bars(-5000..10_000);
    assert_eq!(even.len(), 15);
    assert_eq!(even[0], Bar { from: Some(-5000), to: Some(-4000), seasons: 1000 });
    assert!(even.iter().all(|bar| bar.seasons == 1000));
}

#[test]
fn an_outlier_joins_an_open_ended_bar() {
    let last = *bars((0..1000).chain([9_000_000])).last().unwrap();
    assert_eq!(last, Bar { from: Some(900), to: None, seasons: 101 });
}
