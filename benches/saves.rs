//! A save's size, and the time to open it, to seek in it and to ask for an autosave.

use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use robot_arena::{Command, Limit, load, probe, save};

fn saves(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let size_of = |seed: u64, days| {
        let path = folder.path().join(format!("{days}-{seed}.json"));
        save(&path, &probe::season(seed.into(), days, None)).unwrap();
        (path.metadata().unwrap().len(), path)
    };
    println!("largest of 50 seasons: {} bytes", (1..=50).map(|seed| size_of(seed, 7).0).max().unwrap());

    for days in [7, 70] {
        let (size, path) = size_of(1, days);
        let (steps, mut seek) = probe::seeker(load(&path).unwrap());
        println!("{days} days: {steps} steps, {size} bytes");
        let mut group = criterion.benchmark_group(format!("{days} days"));
        group.sample_size(20).warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(4));
        group.bench_function("open", |bencher| bencher.iter_with_large_drop(|| load(&path).unwrap()));

        // A stride this long starts every seek afresh from a mark.
        let mut position = 0;
        group.bench_function("seek", |bencher| {
            bencher.iter(|| {
                position = (position + 1009) % steps;
                seek(position);
            });
        });
        group.finish();
        println!("{days} days: slowest seek to any step {:?}", slowest_seek(steps, &mut seek));
        let path = folder.path().join(format!("{days}-live.json"));
        println!("{days} days: median autosave request {:?}", median_request(days, &path));
    }
}

/// A Career's save holds its earlier seasons packed, and opening it leaves them so.
fn careers(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("career");
    group.sample_size(20).warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(4));
    for season in [1, 5] {
        let path = folder.path().join(format!("career-{season}.json"));
        save(&path, &probe::career_late_in(season)).unwrap();
        println!("season {season}: {} bytes", path.metadata().unwrap().len());
        group.bench_function(format!("open in season {season}"), |bencher| {
            bencher.iter_with_large_drop(|| load(&path).unwrap());
        });
    }
    group.finish();
}

/// Each step gets the best of three tries, which leaves out the scheduler's pauses.
fn slowest_seek(steps: usize, seek: &mut impl FnMut(usize)) -> Duration {
    let mut time = |position| {
        seek(if position == steps { 1 } else { steps });
        let start = Instant::now();
        seek(position);
        start.elapsed()
    };
    (1..=steps).filter_map(|position| (0..3).map(|_| time(position)).min()).max().unwrap()
}

fn median_request(days: u32, path: &std::path::Path) -> Duration {
    let mut game = probe::season(1.into(), days, Some(days));
    let mut request = probe::autosaver(path, &game);
    let time = |_| {
        game.play(&Command::SetLimit { limit: Limit::Stake, amount: None }).unwrap();
        std::thread::sleep(Duration::from_millis(5));
        let start = Instant::now();
        request(&game);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..200).map(time).collect();
    times.sort_unstable();
    times[times.len() / 2]
}

criterion_group!(benches, saves, careers);
criterion_main!(benches);
