//! Who is paid when a tournament closes, and in what.

use super::scene::*;
use crate::domain::ids::TeamId;
use crate::domain::tournament::Points;
use crate::domain::tournament::table::Contender;

/// Enters, and makes `attempts` of which the first `wins` win 200 points each.
fn take_part(scene: &mut Scene, player: PlayerId, id: &str, attempts: u32, wins: u32) {
    scene.play_as(player, enter(id), &[]);
    for made in 0..attempts {
        scene.compete(player, id, 0, 3, made < wins);
    }
}

fn paid(events: &[Event], id: &str) -> Vec<(PlayerId, u32, Money)> {
    let all = all!(events, Event::PrizePaid { player, tournament, place, cash, .. } => (tournament, (player, place, cash)));
    all.into_iter().filter(|(tournament, _)| tournament.as_str() == id).map(|(_, prize)| prize).collect()
}

#[test]
fn prizes_follow_the_table_and_are_paid_once() {
    let mut scene = Scene::new("");
    for (player, wins) in [(ME, 1), (RIVAL, 3), (THIRD, 2)] {
        take_part(&mut scene, player, "cup", 5, wins);
    }
    scene.wait_for_day(2);
    assert_eq!(scene.task(HouseTask::Settle), Ok(vec![]));
    scene.wait_for_day(8);
    assert_eq!(paid(&scene.log, "cup"), [(RIVAL, 1, v("6000")), (THIRD, 2, v("4000"))]);
    // Less the fee and five stakes of $10, plus $30 for each win.
    assert_eq!([ME, RIVAL, THIRD].map(|player| scene.player(player).cash), ["9680", "15740", "13710"].map(v));
}

#[test]
fn a_prize_passes_over_whoever_has_under_five_counted_attempts() {
    let mut scene = Scene::new("");
    take_part(&mut scene, ME, "cup", 4, 4);
    take_part(&mut scene, RIVAL, "cup", 5, 1);
    let events = scene.wait_for_day(2);
    assert_eq!(find!(events, Event::TournamentClosed { table, .. } => table[0].who), Contender::Player(ME));
    assert_eq!(paid(&events, "cup"), [(RIVAL, 1, v("6000"))]);
}

#[test]
fn part_of_a_prize_comes_in_coins_unless_the_coin_is_delisted() {
    let still = "market = { volatility = 0, pull = 0, shock_chance = 0 }";
    for (later, cash, coins) in [("", "4800", "6.666666"), ("coins = []", "6000", "0")] {
        let mut first = rules(still);
        tournament_in(&mut first, "cup").prize_coin_share = v("20%");
        let mut scene = Scene::under(first);
        take_part(&mut scene, ME, "cup", 5, 1);
        scene.adopt(rules(&format!("{still}\n{later}"))).unwrap();
        assert_eq!(paid(&scene.wait_for_day(2), "cup"), [(ME, 1, v(cash))]);
        assert_eq!(scene.held(ME, "BAY"), v(coins));
    }
}

#[test]
fn a_teams_prize_is_shared_by_the_members_who_qualified() {
    let mut rules = rules("rivals.count = 4");
    tournament_in(&mut rules, "teams").prizes = vec![v("1000")];
    let mut scene = Scene::under(rules);
    for player in &mut scene.world.players {
        player.team = TeamId((player.id.0 == 4).into());
    }
    scene.wait_for_day(2);
    for (seat, attempts, wins) in [(0, 5, 1), (1, 5, 1), (2, 5, 0), (3, 4, 4), (4, 5, 2)] {
        take_part(&mut scene, PlayerId(seat), "league", attempts, wins);
    }
    assert_eq!(paid(&scene.wait_until(143), "teams"), []);
    let events = scene.wait_for_day(7);
    assert_eq!(paid(&events, "teams"), [ME, RIVAL, THIRD].map(|player| (player, 1, v("333.33"))));
    assert_eq!(paid(&events, "league"), [(PlayerId(4), 1, v("6000")), (ME, 2, v("4000"))]);
}

#[test]
fn the_last_days_prizes_count_toward_the_title() {
    let mut scene = Scene::new("");
    scene.wait_for_day(7);
    scene.play_as(RIVAL, give_cash("9000"), &[]);
    take_part(&mut scene, ME, "cup", 5, 1);
    let before = scene.view().net_worth();
    scene.wait_for_day(8);
    assert_eq!(
        scene.world.result.map(|standings| (standings[0].player, standings[0].worth)),
        Some((ME, before + v("6000")))
    );
}

#[test]
fn a_score_of_0_wins_no_prize_except_under_the_rules_of_release_1() {
    for (min_score, prizes) in [(None, vec![RIVAL]), (Some(0), vec![RIVAL, ME]), (Some(201), vec![])] {
        let mut rules = rules("");
        let cup = tournament_in(&mut rules, "cup");
        let id = cup.rule_set_id();
        cup.min_score = min_score.map_or(cup.min_score, Points);
        assert_eq!(cup.rule_set_id(), id);
        let mut scene = Scene::under(rules);
        take_part(&mut scene, ME, "cup", 5, 0);
        take_part(&mut scene, RIVAL, "cup", 5, 1);
        let winners = paid(&scene.wait_for_day(2), "cup").into_iter().map(|(player, ..)| player);
        assert_eq!(Vec::from_iter(winners), prizes, "{min_score:?}");
    }
}

#[test]
fn pending_prizes_are_those_that_the_close_pays() {
    let mut scene = Scene::new("");
    take_part(&mut scene, ME, "cup", 5, 1);
    take_part(&mut scene, RIVAL, "cup", 4, 4);
    take_part(&mut scene, THIRD, "cup", 5, 2);
    let pending = scene.view().pending_prizes().into_iter().map(|one| (one.player, one.place, one.prize));
    let expected = [(THIRD, 1, v("6000")), (ME, 2, v("4000"))];
    assert_eq!(Vec::from_iter(pending), expected);
    assert_eq!(paid(&scene.wait_for_day(2), "cup"), expected);
    assert!(scene.view().pending_prizes().is_empty());
}
