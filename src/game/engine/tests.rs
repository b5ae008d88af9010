use super::*;
use crate::domain::ids::Name;
use crate::domain::seats::Seat;

#[test]
fn a_step_past_the_limit_on_work_is_refused_when_new_and_taken_when_recorded() {
    let rules = Arc::new("season.days = 0\nrivals.count = 200".parse().unwrap());
    let seats = vec![Seat::person(PlayerId::PERSON, Name::default())];
    let mut engine =
        Engine::start(&1.into(), rules, HouseTask::start(seats), None, &mut |_: Taken| ()).unwrap();
    let (wait, before) = (Command::Wait { ticks: 10_000 }, engine.world().clone());

    let refusal =
        engine.play_as(PlayerId::PERSON, &wait, &mut |_: Taken| panic!("a step was taken")).unwrap_err();
    assert_eq!((refusal.code(), engine.world()), ("too_much_work", &before));

    engine.step(Seconds::ZERO, Some(PlayerId::PERSON), &wait, &mut |_: Taken| ()).unwrap();
    assert_eq!(engine.world().free_at[0], Seconds(10_000 * 300));
}
