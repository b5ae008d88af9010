//! The numbers that define the game. Balancing may change any other in `rules.toml`.

use super::scene::*;
use crate::domain::rules::{Combine, Scoring, Span, WalletMode};
use crate::domain::tournament::Points;

#[test]
fn the_defining_numbers_are_kept() {
    let mut rules = Rules::default();
    let Rules { clock, robots, fight, sale, yard, workshop, market, coins, .. } = &rules;
    assert_eq!(clock.tick_seconds, Seconds(300));
    assert_eq!((robots.price_per_point, fight.max_wear), (v("50"), v("20")));
    assert_eq!((sale.discount, sale.rejection_wear), (Span { min: v("2%"), max: v("10%") }, v("1")));
    assert_eq!((yard.acceptance, yard.penalty), (v("0.9"), v("2%")));
    assert_eq!(workshop.repair_per_point, v("25"));

    assert_eq!((market.volatility, market.history, market.fee), (v("1"), 48, v("2%")));
    assert_eq!((market.shock_chance, market.shock_size), (v("2%"), v("22%")));
    assert_eq!(
        (market.order, market.wallet),
        (Span { min: v("10"), max: v("250000") }, WalletMode::Character)
    );
    let listed: Vec<_> = coins.iter().map(|coin| (coin.symbol, coin.opens_at, coin.swing)).collect();
    let expected = [
        ("SNT", "42000", "3%"),
        ("VNW", "3200", "8%"),
        ("BAY", "180", "2%"),
        ("DST", "12", "15%"),
        ("VLT", "640", "9%"),
        ("OMN", "4", "22%"),
    ];
    assert_eq!(listed, expected.map(|(symbol, price, swing)| (v(symbol), v(price), v(swing))));

    for (id, scoring, attempts, best, combine, bonus) in [
        ("league", Scoring::Best, 25, 20, Combine::Sum, "0"),
        ("cup", Scoring::Best, 10, 3, Combine::Sum, "0.3"),
        ("sprint", Scoring::Segments, 15, 3, Combine::Median, "0.3"),
    ] {
        let one = tournament_in(&mut rules, id);
        assert_eq!((one.scoring, one.attempts, one.best, one.combine), (scoring, attempts, best, combine));
        assert_eq!((one.coefficients.bonus, one.weights.points), (v(bonus), v("1")), "{id}");
        assert_eq!((one.weights.quests, one.weights.variety), (v("0"), Rate::whole((id == "league").into())));
    }
    assert!(tournament_in(&mut rules, "league").days_add_up);
    let sprint = tournament_in(&mut rules, "sprint");
    assert_eq!((sprint.minutes, sprint.segment_seconds), (20, Seconds(300)));
    let teams = tournament_in(&mut rules, "teams");
    assert_eq!(
        (teams.scoring, teams.follows, teams.combine),
        (Scoring::Team, Some(v("league")), Combine::Sum)
    );
    assert_eq!((teams.best, teams.min_attempts, teams.coefficients.bonus), (10, 5, v("0")));
    assert_eq!(tournament_in(&mut rules, "showcase").scoring, Scoring::Percentile);
    let weights = &tournament_in(&mut rules, "gauntlet").weights;
    assert!([weights.points, weights.quests, weights.variety].into_iter().all(Rate::is_positive));
    for one in &rules.tournaments {
        assert_eq!((one.scale, one.attempt_cap), (Points(100), Points(700)), "{}", one.id);
        assert_eq!((one.variety.points, one.variety.makers), (Points(50), 3), "{}", one.id);
    }
}

#[test]
fn no_upgrade_costs_less_than_the_price_it_adds() {
    let rules = Rules::default();
    for upgrade in &rules.upgrades {
        let points = upgrade.points.unwrap_or(Power::ONE);
        assert!(
            upgrade.price.0 * Power::ONE.0 >= rules.robots.price_per_point.0 * points.0,
            "{}",
            upgrade.id
        );
    }
}

#[test]
fn the_hours_and_guards_leave_room_for_a_full_day_of_attempts() {
    let rules = Rules::default();
    for one in rules.tournaments.iter().filter(|one| one.follows.is_none()) {
        let quota = one.guards.per_opponent * one.card.steps.len() as u32;
        assert!(quota == 0 || quota >= one.attempts, "{}", one.id);
        assert!(one.fight_seconds.0 * i64::from(one.attempts) <= one.length(&rules.clock).0, "{}", one.id);
        assert!(one.min_attempts <= one.attempts, "{}", one.id);
    }
}
