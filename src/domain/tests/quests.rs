//! Quests, bonus credit and tickets.

use super::scene::*;
use crate::domain::tournament::Points;

fn with_quest(quest: &str) -> Scene {
    Scene::new(&format!("fight.max_wear = 0\nquests = {{ per_day = 1, list = [{{ {quest} }}] }}"))
}

fn is_done(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::QuestDone { .. }))
}

#[test]
fn each_goal_is_met_by_its_last_fight_and_not_before() {
    // A fight is my robot's wear, the opponent's power and maker, and its draws. My power is 40.
    let plain = |draws| ("0", "40", "A", draws);
    for (quest, fights) in [
        (
            "'upset', target = 2",
            vec![("0", "79.99", "A", WIN), ("0", "80", "A", LOSE), ("50", "40", "A", WIN)],
        ),
        ("'wins', target = 2", vec![plain(WIN), plain(LOSE), plain(WIN)]),
        ("'streak', target = 2", vec![plain(WIN), plain(LOSE), plain(WIN), plain(WIN)]),
        ("'makers', target = 2", vec![plain(WIN), plain(WIN), ("0", "40", "B", LOSE), ("0", "40", "B", WIN)]),
        (
            "'worn', target = 50",
            vec![("49.99", "40", "A", WIN), ("50", "40", "A", LOSE), ("50", "40", "A", WIN)],
        ),
    ] {
        let mut scene = with_quest(&format!("goal = {quest}, credit = 80, tickets = 2"));
        for (count, &(wear, power, maker, draws)) in (1..).zip(&fights) {
            let (robot, opponent) = (scene.mine("40", wear), scene.add(Place::Yard, power, "0", maker));
            assert_eq!(
                is_done(&scene.roll(fight(robot, opponent, "10"), &draws)),
                count == fights.len(),
                "{quest}"
            );
        }
        assert_eq!((scene.me().credit, scene.me().tickets), (v("100"), 2));
    }
}

#[test]
fn only_tournament_fights_are_attempts() {
    let mut scene = with_quest("goal = 'attempts', target = 2");
    scene.play(enter("cup"));
    assert!(!is_done(&scene.compete(ME, "cup", 0, 3, false)));
    assert!(!is_done(&scene.play(fight(scene.me().robots[0].id, scene.card("cup", 0), "10"))));
    assert!(is_done(&scene.compete(ME, "cup", 0, 3, false)));
}

#[test]
fn a_quest_pays_once_a_day_and_more_with_the_perk() {
    let mut scene = with_quest("goal = 'wins', target = 1, credit = 100");
    let (plain, opponent) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    let favoured = scene.add(Place::Player(ME), "40", "0", "Quester");
    scene.roll(fight(plain, opponent, "10"), &WIN);
    scene.roll(fight(favoured, opponent, "10"), &WIN);
    assert_eq!(scene.me().credit, v("120"));
    scene.wait_for_day(2);
    assert_eq!((scene.me().credit, scene.player(RIVAL).credit), (v("140"), v("40")), "$20 for turning up");
    scene.roll(fight(favoured, opponent, "10"), &WIN);
    assert_eq!(scene.me().credit, v("290"));
}

#[test]
fn each_day_draws_different_quests_from_the_list() {
    let list: Vec<_> = (1..=9).map(|target| format!("{{ goal = 'wins', target = {target} }}")).collect();
    let mut scene = Scene::new(&format!("quests = {{ per_day = 3, list = [{}] }}", list.join(", ")));
    scene.wait_for_day(7);
    let days = all!(scene.log, Event::DayOpened { quests, .. } => quests);
    assert!(days.iter().all(|day| matches!(day[..], [a, b, c] if a != b && b != c && a != c)));
    assert!(days.iter().any(|day| *day != days[0]));
}

#[test]
fn credit_and_tickets_are_spent_win_or_lose_and_pay_only_the_gain() {
    for (funds, bet, draws, cash, credit, tickets) in [
        (Funds::Bonus, "15", WIN, "10030", "5", 1),
        (Funds::Bonus, "15", LOSE, "10000", "5", 1),
        (Funds::Ticket, "100", WIN, "10200", "20", 0),
        (Funds::Ticket, "10", LOSE, "10000", "20", 0),
    ] {
        let mut scene = Scene::new("");
        scene.world.players[0].tickets = 1;
        let (robot, opponent) = (scene.mine("24", "0"), scene.in_yard("48", "0"));
        scene.roll(fight_with(robot, opponent, bet, funds), &draws);
        assert_eq!((scene.me().cash, scene.me().credit, scene.me().tickets), (v(cash), v(credit), tickets));
    }
}

#[test]
fn a_stake_never_mixes_funds() {
    let mut scene = Scene::new("");
    let (robot, opponent) = (scene.mine("24", "0"), scene.in_yard("48", "0"));
    let stake = |bet, funds| fight_with(robot, opponent, bet, funds);
    assert_eq!(
        scene.refusal(stake("20.01", Funds::Bonus)),
        Refusal::NotEnoughCredit { needs: v("20.01"), has: v("20") }
    );
    assert_eq!(scene.refusal(stake("10", Funds::Ticket)), Refusal::NoTicket);
    scene.world.players[0].tickets = 2;
    assert_eq!(scene.refusal(stake("100.01", Funds::Ticket)), Refusal::OverTicket { most: v("100") });
}

#[test]
fn credit_scores_three_tenths_in_the_cup_and_nothing_in_the_league() {
    let mut scene = Scene::new("");
    for (id, expected) in [("cup", (true, Points(90))), ("league", (false, Points(0)))] {
        scene.play(enter(id));
        let robot = scene.mine("5", "0");
        let events = scene.roll(fight_in(id, robot, scene.card(id, 0), Funds::Bonus), &WIN);
        assert_eq!(
            find!(events, Event::Attempted { attempt, .. } => (attempt.counted, attempt.points)),
            expected
        );
        scene.play(wait(24));
    }
}

#[test]
fn a_quest_scores_once_in_the_gauntlet_wherever_it_was_finished() {
    let mut scene = with_quest("goal = 'wins', target = 1");
    scene.wait_for_day(5);
    let (robot, opponent) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    scene.roll(fight(robot, opponent, "10"), &WIN);
    scene.play(enter("gauntlet"));
    let totals = [false, true]
        .map(|won| find!(scene.compete(ME, "gauntlet", 0, 3, won), Event::Attempted { attempt, .. } => attempt.total.0));
    assert_eq!(totals, [100 + 50, 100 + 50 + 200]);
}
