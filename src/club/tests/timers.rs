use std::collections::BTreeMap;

use super::super::timers::Presence::{Away, Gone, Here};
use super::super::timers::{Asked, Presence, Timers};
use super::*;

/// Turns of 60 s, with the usual grace of 20 s and patience of 120 s.
struct Bench {
    timers: Timers<u32>,
    start: Instant,
    time: Option<Duration>,
    is_a_match: bool,
}

impl Bench {
    fn new() -> Self {
        let (timers, time) = (Timers::new(&Limits::default()), Some(Duration::from_secs(60)));
        Self { timers, start: Instant::now(), time, is_a_match: false }
    }

    /// Each seat's presence and its turn, where 0 is none. Gives each seat's deadline, in seconds.
    fn at<const N: usize>(&mut self, second: u64, seats: [(Presence, u32); N]) -> [Option<u64>; N] {
        let presence: BTreeMap<_, _> = (0..).map(PlayerId).zip(seats.map(|seat| seat.0)).collect();
        let (time, holds_up_another) = (self.time, self.is_a_match);
        self.timers.follow(self.start + Duration::from_secs(second), &presence, |seat| {
            Some(Asked { turn: seats[seat.index()].1, time, holds_up_another }).filter(|asked| asked.turn > 0)
        });
        let deadlines = self.timers.deadlines();
        std::array::from_fn(|seat| Some((deadlines.get(&PlayerId(seat as u32))?.at - self.start).as_secs()))
    }

    fn miss_twice(&mut self, seat: u32) {
        (0..2).for_each(|_| self.timers.note_miss(PlayerId(seat)));
    }
}

#[test]
fn each_turn_has_its_whole_time_from_when_it_was_asked() {
    let mut bench = Bench::new();
    assert_eq!(bench.at(0, [(Here, 1), (Here, 0)]), [Some(60), None]);
    assert_eq!(bench.at(10, [(Here, 1), (Here, 1)]), [Some(60), Some(70)]);
    assert_eq!(bench.at(25, [(Here, 2), (Here, 1)]), [Some(85), Some(70)]);
}

#[test]
fn a_dropped_link_has_its_grace_once_and_a_return_has_the_rest_of_its_turn() {
    let mut bench = Bench::new();
    bench.at(0, [(Here, 1), (Here, 1)]);
    assert_eq!(bench.at(5, [(Here, 1), (Away, 1)]), [Some(60), Some(25)]);
    assert_eq!(bench.at(15, [(Here, 1), (Here, 1)]), [Some(60), Some(60)]);
    assert_eq!(bench.at(50, [(Here, 1), (Away, 1)]), [Some(60), Some(60)]);
    assert_eq!(bench.at(90, [(Here, 2), (Away, 2)]), [Some(150), Some(70)]);
}

#[test]
fn without_a_timer_only_absence_ends_a_turn() {
    let mut bench = Bench { time: None, ..Bench::new() };
    assert_eq!(bench.at(7, [(Here, 1), (Away, 1), (Gone, 1)]), [None, Some(27), Some(7)]);
}

#[test]
fn a_table_with_nobody_present_waits_and_then_starts_every_timer_afresh() {
    let mut bench = Bench::new();
    bench.at(0, [(Here, 1), (Here, 1), (Gone, 1)]);
    assert_eq!(bench.at(30, [(Away, 1), (Away, 1), (Gone, 1)]), [None; 3]);
    assert_eq!(bench.at(900, [(Here, 1), (Away, 1), (Gone, 1)]), [Some(960), Some(920), Some(900)]);
}

#[test]
fn someone_who_has_stopped_answering_holds_nobody_up_until_they_move_again() {
    let mut bench = Bench::new();
    bench.at(0, [(Here, 1), (Here, 1)]);
    bench.timers.note_miss(PlayerId(1));
    assert_eq!(bench.at(60, [(Here, 0), (Here, 2)]), [None, Some(120)]);
    bench.timers.note_miss(PlayerId(1));
    assert_eq!(bench.at(120, [(Here, 3), (Here, 3)]), [Some(180), Some(180)]);
    assert_eq!(bench.at(121, [(Here, 0), (Here, 3)]), [None, Some(123)]);
    bench.timers.note_move(PlayerId(1));
    assert_eq!(bench.at(122, [(Here, 0), (Here, 3)]), [None, Some(180)]);
}

#[test]
fn in_a_match_they_do_not_hold_up_their_opponent_while_a_third_thinks() {
    let mut bench = Bench { is_a_match: true, ..Bench::new() };
    bench.at(0, [(Here, 0), (Here, 1), (Here, 1)]);
    bench.miss_twice(1);
    assert_eq!(bench.at(1, [(Here, 0), (Here, 1), (Here, 1)]), [None, Some(3), Some(60)]);
}

#[test]
fn a_table_where_all_have_stopped_answering_waits_at_a_point_where_any_can_wake_it() {
    let mut bench = Bench::new();
    bench.at(0, [(Here, 1), (Here, 1)]);
    bench.miss_twice(0);
    bench.miss_twice(1);
    assert_eq!(bench.at(120, [(Here, 0), (Here, 2)]), [None, Some(123)]);
    assert_eq!(bench.at(123, [(Here, 3), (Here, 3)]), [None, None]);
    bench.timers.note_move(PlayerId(0));
    assert_eq!(bench.at(900, [(Here, 3), (Here, 3)]), [Some(960), Some(960)]);
}
