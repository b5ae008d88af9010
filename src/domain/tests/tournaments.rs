//! The calendar, cards, entries and attempts of a running game.

use proptest::prelude::*;

use super::scene::*;
use crate::domain::tournament::{Edition, Points};

fn openings(events: &[Event]) -> Vec<String> {
    let describe = |edition: &Edition| {
        format!("{} {:?}", edition.rules.id, edition.days.iter().map(|day| day.0).collect::<Vec<_>>())
    };
    all!(events, Event::TournamentOpened { edition } => describe(&edition))
}

fn card(scene: &Scene, id: &str) -> Vec<Power> {
    scene.world.edition(v(id)).unwrap().card.iter().map(|robot| robot.power).collect()
}

fn try_in(scene: &mut Scene, id: &str, opponent: RobotId) -> Refusal {
    scene.refusal(fight_in(id, scene.me().robots[0].id, opponent, Funds::Cash))
}

#[test]
fn the_calendar_repeats_each_week() {
    let mut scene = Scene::new("season.days = 0");
    scene.wait_for_day(9);
    assert_eq!(
        openings(&scene.log).join(", "),
        "cup [1], league [2, 4, 6], teams [2, 4, 6], sprint [3], showcase [3], gauntlet [5], cup [7], sprint [7], \
         cup [8], league [9, 11, 13], teams [9, 11, 13]"
    );
}

#[test]
fn a_tournament_of_ones_own_runs_on_any_days_that_the_season_has() {
    let mut scene =
        Scene::new("season.days = 20\ntournaments = [{ id = 'own', days = [3, 10], days_add_up = true }]");
    scene.wait_for_day(21);
    assert_eq!(openings(&scene.log), ["own [3, 10]", "own [17]"]);
    assert_eq!(all!(scene.log, Event::TournamentClosed { .. } => ()).len(), 2);
}

#[test]
fn a_card_grows_with_the_day_and_is_dealt_only_on_its_days() {
    let mut scene = Scene::new("");
    assert_eq!(card(&scene, "cup"), [30, 45, 60, 120].map(Power::whole));
    let dealt = &scene.world.edition(v("cup")).unwrap().card;
    assert_eq!(dealt.iter().map(|robot| robot.maker).collect::<std::collections::BTreeSet<_>>().len(), 4);
    scene.wait_for_day(3);
    assert_eq!((card(&scene, "cup"), card(&scene, "league")), (vec![], vec![]));
    scene.wait_for_day(4);
    assert_eq!(card(&scene, "league"), ["45", "67.5", "90", "180"].map(v));
}

#[test]
fn a_robot_of_the_card_gives_way_to_another_of_its_class() {
    let mut rules = rules("");
    let terms = &mut tournament_in(&mut rules, "cup").card;
    (terms.spread, terms.replace_every_ticks) = (v("10%"), 8);
    let mut scene = Scene::under(rules);
    let events = scene.wait_until(23);
    assert_eq!(all!(events, Event::RobotArrived { place: Place::Card(_), .. } => ()).len(), 2);
    assert_eq!(card(&scene, "cup").len(), 4);
    for (power, centre) in card(&scene, "cup").into_iter().zip([3000, 4500, 6000, 12_000]) {
        assert_near(power.0, centre, centre / 10, "a card's power");
    }
}

#[test]
fn a_bad_entry_is_refused_before_money_moves() {
    let mut scene = Scene::new("start.cash = 599.99");
    assert_eq!(scene.refusal(enter("derby")), Refusal::UnknownTournament { tournament: v("derby") });
    assert_eq!(
        scene.refusal(enter("league")),
        Refusal::NotOpen { tournament: v("league"), next: Some(Day(2)) }
    );
    scene.play(enter("cup"));
    assert_eq!(scene.refusal(enter("cup")), Refusal::AlreadyEntered { tournament: v("cup") });
    scene.wait_for_day(2);
    assert_eq!(scene.refusal(enter("cup")), Refusal::NotOpen { tournament: v("cup"), next: Some(Day(7)) });
    assert_eq!(scene.refusal(enter("league")), Refusal::NotEnoughCash { needs: v("300"), has: v("299.99") });
    assert_eq!(
        scene.refusal(enter("teams")),
        Refusal::EnteredWith { tournament: v("teams"), other: v("league") }
    );
    scene.wait_for_day(7);
    assert_eq!(scene.refusal(enter("league")), Refusal::NotOpen { tournament: v("league"), next: None });
}

#[test]
fn a_bad_attempt_is_refused_before_money_moves() {
    let mut scene = Scene::new("");
    let (opponent, outsider, tournament) = (scene.card("cup", 0), scene.in_yard("30", "0"), v("cup"));
    assert_eq!(try_in(&mut scene, "cup", opponent), Refusal::NotEntered { tournament });
    scene.play(enter("cup"));
    assert_eq!(try_in(&mut scene, "cup", outsider), Refusal::NotOnCard { name: v("Extra"), tournament });
    let (broken, just_fit) = (scene.mine("40", "80.01"), scene.mine("40", "80"));
    let refusal = scene.refusal(fight_in("cup", broken, opponent, Funds::Cash));
    assert_eq!(refusal, Refusal::TooWorn { name: v("Extra"), least: v("20") });
    scene.play(fight_in("cup", just_fit, opponent, Funds::Cash));
    for _ in 1..10 {
        scene.compete(ME, "cup", 0, 3, false);
    }
    assert_eq!(try_in(&mut scene, "cup", opponent), Refusal::NoAttemptsLeft { allowed: 10 });
}

#[test]
fn an_attempt_that_a_guard_would_void_is_refused_beforehand() {
    let mut rules = rules("");
    let guards = &mut tournament_in(&mut rules, "cup").guards;
    (guards.daily_cap, guards.per_opponent, guards.run, guards.cooldown_seconds) =
        (Points(200), 2, 1, Seconds(300));
    let mut scene = Scene::under(rules);
    let [first, second] = [0, 1].map(|place| scene.card("cup", place));
    scene.play(enter("cup"));
    scene.compete(ME, "cup", 0, 3, false);
    assert_eq!(try_in(&mut scene, "cup", first), Refusal::Cooldown { run: 1, wait: Seconds(150) });
    scene.play(wait(1));
    scene.compete(ME, "cup", 0, 3, true);
    assert_eq!(try_in(&mut scene, "cup", second), Refusal::DailyCap { cap: 200 });
    scene.play_as(RIVAL, enter("cup"), &[]);
    for place in [0, 1, 0, 1] {
        scene.compete(RIVAL, "cup", place, 3, false);
    }
    let again = fight_in("cup", scene.player(RIVAL).robots[0].id, first, Funds::Cash);
    assert_eq!(scene.attempt(RIVAL, &again), Err(Refusal::OpponentQuota { quota: 2 }));
}

#[test]
fn the_sprint_is_open_for_twenty_minutes_from_tick_12() {
    let mut scene = Scene::new("");
    let tournament = v("sprint");
    scene.wait_until(48 + 11);
    scene.play(enter("sprint"));
    let opponent = scene.card("sprint", 0);
    assert_eq!(
        try_in(&mut scene, "sprint", opponent),
        Refusal::NotOpenYet { tournament, wait: Seconds(300) }
    );
    scene.play(wait(1));
    for _ in 0..15 {
        scene.compete(ME, "sprint", 0, 3, true);
    }
    assert!(
        all!(scene.log, Event::Attempted { attempt, .. } => attempt.second.0)
            .into_iter()
            .eq((0..15).map(|n| n * 75))
    );
    assert_eq!(
        find!(scene.wait_until(48 + 16), Event::TournamentClosed { table, .. } => table[0].score),
        Points(800)
    );
    assert_eq!(scene.refusal(enter("sprint")), Refusal::NotOpen { tournament, next: Some(Day(7)) });
}

#[test]
fn one_league_entry_lasts_its_three_days_with_a_fresh_allowance_on_each() {
    let mut scene = Scene::new("");
    scene.wait_for_day(2);
    scene.play(enter("league"));
    for _ in 0..25 {
        scene.compete(ME, "league", 0, 3, true);
    }
    let (outsider, on_card) = (scene.in_yard("30", "0"), scene.card("league", 0));
    assert_eq!(try_in(&mut scene, "league", on_card), Refusal::NoAttemptsLeft { allowed: 25 });
    scene.wait_for_day(3);
    assert_eq!(
        try_in(&mut scene, "league", outsider),
        Refusal::NotOpen { tournament: v("league"), next: Some(Day(4)) }
    );
    scene.wait_for_day(4);
    let total =
        find!(scene.compete(ME, "league", 0, 3, true), Event::Attempted { attempt, .. } => attempt.total);
    assert_eq!(total, Points(4050 + 250));
}

#[test]
fn an_open_tournament_keeps_its_rules_and_the_next_takes_the_new() {
    let mut harsher = rules("");
    let cup = tournament_in(&mut harsher, "cup");
    (cup.scale, cup.attempts, cup.fee, cup.prizes) = (Points(1), 1, v("9999"), vec![]);
    let finish = |new_rules: Rules| {
        let mut scene = Scene::new("");
        scene.play(enter("cup"));
        scene.compete(ME, "cup", 0, 3, true);
        scene.adopt(new_rules).unwrap();
        for _ in 0..4 {
            scene.compete(ME, "cup", 0, 3, true);
        }
        scene.wait_for_day(2);
        scene
    };
    let (unchanged, mut changed, removed) =
        (finish(rules("")), finish(harsher), finish(rules("tournaments = []")));
    let outcome = |scene: &Scene| (scene.world.edition(v("cup")).cloned().unwrap(), scene.me().cash);
    assert_eq!(outcome(&unchanged).1, v("15800"));
    assert_eq!([outcome(&changed), outcome(&removed)], [outcome(&unchanged), outcome(&unchanged)]);
    changed.wait_for_day(7);
    assert_eq!(outcome(&changed).0.rules.attempts, 1);
    assert_ne!(outcome(&changed).0.rule_set_id, outcome(&unchanged).0.rule_set_id);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_fight_draws_the_same_in_a_tournament_as_outside(
        seed: u64,
        fights in prop::collection::vec((0..3_usize, 0..4_usize, 1000..50_000_i64), 1..8),
    ) {
        thread_local!(static FIXTURE: Rules = rules(""));
        let mut inside = Scene::seeded(seed, FIXTURE.with(Rules::clone));
        let mut outside = inside.clone();
        inside.play(enter("cup"));
        for (mine, place, cents) in fights {
            let (robot, opponent) = (inside.me().robots[mine].id, inside.card("cup", place));
            let fight = |tournament| Command::Fight { robot, opponent, bet: Money(cents), tournament, funds: Funds::Cash };
            prop_assert_eq!(fought(&inside.play(fight(Some(v("cup"))))), fought(&outside.play(fight(None))));
        }
    }
}
