//! The points of one attempt, a player's score in each format, and the guards.

use proptest::prelude::*;

use super::scene::*;
use crate::domain::ids::AttemptId;
use crate::domain::rules::{Combine, TournamentRules};
use crate::domain::tournament::scoring::Barred;
use crate::domain::tournament::scoring::{admit, best_of, day_score, mark, points};
use crate::domain::tournament::{Attempt, Points};

pub fn format(id: &str) -> TournamentRules {
    thread_local!(static FIXTURE: Rules = rules(""));
    FIXTURE.with(|rules| rules.tournament(v(id)).expect("a built-in tournament").clone())
}

/// An attempt on day 1, worth a whole number of hundreds of points: a win of ×(2^n − 1).
pub fn worth(points: i64) -> Attempt {
    let win = Money::whole((1 << (points / 100)) - 1);
    Attempt { day: Day(1), bet: Money::ONE, win, maker: v("A"), ..Attempt::default() }
}

pub fn at(second: i64, attempt: Attempt) -> Attempt {
    Attempt { second: Seconds(second), ..attempt }
}

pub fn on_day(day: u32, attempt: Attempt) -> Attempt {
    Attempt { day: Day(day), ..attempt }
}

pub fn against(maker: &str, attempt: Attempt) -> Attempt {
    Attempt { maker: v(maker), ..attempt }
}

pub fn on_credit(attempt: Attempt) -> Attempt {
    Attempt { funds: Funds::Bonus, ..attempt }
}

pub fn marked(rules: &TournamentRules, attempts: impl IntoIterator<Item = Attempt>) -> Vec<Attempt> {
    let mut all = Vec::new();
    for attempt in attempts {
        all.push(mark(rules, &all, Attempt { id: AttemptId(all.len() as u64), ..attempt }));
    }
    all
}

fn score(rules: &TournamentRules, attempts: impl IntoIterator<Item = Attempt>) -> i64 {
    marked(rules, attempts).last().map_or(0, |last| last.total.0)
}

#[test]
fn points_are_the_logarithm_then_the_cap_then_the_coefficient() {
    let cup = format("cup");
    for (bet, win, funds, expected) in [
        ("2", "40", Funds::Cash, 439),
        ("100", "300", Funds::Cash, 200),
        ("100", "0", Funds::Cash, 0),
        ("100", "200", Funds::Cash, 158),
        ("100", "125", Funds::Cash, 117),
        ("1", "127", Funds::Cash, 700),
        ("0.01", "92233720368547758.07", Funds::Cash, 700),
        ("1", "7", Funds::Bonus, 90),
        ("1", "1000", Funds::Bonus, 210),
        // 100 × log2(2.07) is 104.96, and 105 × 0.3 is 31.5.
        ("100", "107", Funds::Bonus, 32),
    ] {
        assert_eq!(points(&cup, v(bet), v(win), funds), Points(expected), "{bet} for {win}");
    }
}

#[test]
fn the_scale_the_cap_and_each_coefficient_are_settings() {
    let mut rules = TournamentRules { scale: Points(1000), attempt_cap: Points::ZERO, ..format("cup") };
    (rules.coefficients.bonus, rules.coefficients.ticket) = (v("0.5"), v("0.1"));
    let scored =
        [Funds::Cash, Funds::Bonus, Funds::Ticket].map(|funds| points(&rules, v("2"), v("40"), funds).0);
    assert_eq!(scored, [4392, 2196, 439]);
}

#[test]
fn the_best_three_sum_to_1006_with_median_305() {
    let ten = [120, 260, 0, 58, 441, 90, 305, 60, 14, 77];
    for (marks, best, sum, mean, median) in [
        (&ten[..], 3, 1006, 335, 305),
        (&ten[..], 4, 1126, 282, 283),
        (&[100, 301], 3, 401, 134, 100),
        (&[301], 3, 301, 100, 0),
        (&[301], 2, 301, 151, 151),
        (&[], 1, 0, 0, 0),
    ] {
        let combined = [Combine::Sum, Combine::Mean, Combine::Median].map(|combine| {
            best_of(&mut marks.iter().copied().map(Points).collect::<Vec<_>>(), best, combine).0
        });
        assert_eq!(combined, [sum, mean, median], "{best} of {marks:?}");
    }
}

#[test]
fn the_cup_sums_the_best_three() {
    let attempts = [100, 400, 0, 200, 300].map(worth);
    assert_eq!(score(&format("cup"), attempts.into_iter().chain([against("B", worth(100))])), 900);
}

#[test]
fn the_league_adds_up_each_days_best_twenty_and_variety() {
    let first_day = (0..25).map(|count| worth(if count < 22 { 100 } else { 200 }));
    let next_day = ["A", "B", "B", "C", "D"].map(|maker| on_day(3, against(maker, worth(0))));
    assert_eq!(score(&format("league"), first_day.clone()), 600 + 1700 + 50);
    assert_eq!(score(&format("league"), first_day.chain(next_day)), 2350 + 150);
}

#[test]
fn at_coefficient_0_an_attempt_is_used_up_but_not_counted() {
    let league = format("league");
    let attempts = marked(&league, [on_credit(worth(300)); 25]);
    assert!(attempts.iter().all(|one| !one.counted && one.total == Points::ZERO));
    assert_eq!(admit(&league, &attempts, None, Seconds(0)), Err(Barred::Allowance { allowed: 25 }));
}

#[test]
fn the_sprint_takes_the_median_of_its_best_three_segments() {
    for (attempts, expected) in [
        (&[(0, 100), (299, 200), (300, 700), (600, 100), (900, 200), (1199, 200)][..], 400),
        (&[(0, 700), (299, 700)], 0),
        (&[(299, 700), (300, 200)], 200),
    ] {
        let attempts = attempts.iter().map(|&(second, points)| at(second, worth(points)));
        assert_eq!(score(&format("sprint"), attempts), expected);
    }
}

#[test]
fn the_gauntlet_weighs_points_quests_and_variety() {
    let mut gauntlet = format("gauntlet");
    let attempts = || {
        [100, 200, 300, 400, 500]
            .map(worth)
            .into_iter()
            .chain([Attempt { quests: 2, ..against("B", worth(600)) }])
    };
    assert_eq!(score(&gauntlet, attempts()), 2000 + 200 + 100);
    (gauntlet.weights.points, gauntlet.weights.quests, gauntlet.weights.variety) = (v("0.5"), v("7"), v("3"));
    assert_eq!(score(&gauntlet, attempts()), 1000 + 14 + 300);
}

#[test]
fn the_daily_cap_trims_the_attempt_that_reaches_it_and_bars_the_next() {
    let mut cup = format("cup");
    cup.guards.daily_cap = Points(450);
    let attempts = marked(&cup, [worth(300), worth(300), on_day(2, worth(300))]);
    assert_eq!(attempts.iter().map(|attempt| attempt.points.0).collect::<Vec<_>>(), [300, 150, 300]);
    assert_eq!(admit(&cup, &attempts[..1], None, Seconds(0)), Ok(()));
    assert_eq!(admit(&cup, &attempts[..2], None, Seconds(0)), Err(Barred::DailyCap { cap: Points(450) }));
}

#[test]
fn the_quota_and_the_cooldown_bar_only_their_opponent() {
    let mut cup = format("cup");
    (cup.guards.per_opponent, cup.guards.run, cup.guards.cooldown_seconds) = (3, 2, Seconds(300));
    // Each of the earlier attempts was made at second 100.
    for (earlier, opponent, second, expected) in [
        (&[1][..], 1, 100, Ok(())),
        (&[1, 1], 1, 399, Err(Refusal::Cooldown { run: 2, wait: Seconds(1) })),
        (&[1, 1], 1, 400, Ok(())),
        (&[1, 1], 2, 100, Ok(())),
        (&[1, 1, 2], 1, 100, Ok(())),
        (&[1, 2, 1, 2, 1], 1, 900, Err(Refusal::OpponentQuota { quota: 3 })),
        (&[1, 2, 1, 2, 1], 2, 900, Ok(())),
    ] {
        let today: Vec<_> =
            earlier.iter().map(|&id| Attempt { opponent: Some(RobotId(id)), ..at(100, worth(0)) }).collect();
        assert_eq!(
            admit(&cup, &today, Some(RobotId(opponent)), Seconds(second)).map_err(Refusal::from),
            expected,
            "{earlier:?}"
        );
    }
}

#[test]
fn the_rule_set_id_follows_scoring_and_nothing_else() {
    let cup = format("cup");
    let changes: [fn(&mut TournamentRules); 8] = [
        |rules| rules.best += 1,
        |rules| rules.attempts += 1,
        |rules| rules.scale = Points(99),
        |rules| rules.combine = Combine::Mean,
        |rules| rules.weights.quests = Rate::ONE,
        |rules| rules.variety.makers = 1,
        |rules| rules.coefficients.ticket = Rate(1),
        |rules| rules.guards.run = 5,
    ];
    for change in changes {
        let mut changed = cup.clone();
        change(&mut changed);
        assert_ne!(changed.rule_set_id(), cup.rule_set_id());
    }
    assert_eq!(
        TournamentRules { fee: v("1"), name: v("Pot"), ..cup.clone() }.rule_set_id(),
        cup.rule_set_id()
    );
}

proptest! {
    #![proptest_config(cases(5000))]

    #[test]
    fn scaling_bet_and_win_alike_changes_no_points(
        bet in 1..1_000_000_i64,
        win in 0..100_000_000_i64,
        factor in 1..10_000_000_000_i64,
        scale in 1..=1_000_000_i64,
    ) {
        let rules = TournamentRules { scale: Points(scale), attempt_cap: Points::ZERO, ..format("cup") };
        let scored = |factor| points(&rules, Money(bet * factor), Money(win * factor), Funds::Cash);
        prop_assert_eq!(scored(factor), scored(1));
    }

    #[test]
    fn the_running_total_is_the_days_score_worked_out_afresh(
        id in prop::sample::select(vec!["league", "cup", "sprint", "gauntlet"]),
        day in prop::collection::vec((0..3_i64, 0..4_usize, 0..5_u32, 0..4_u32), 1..15),
    ) {
        let rules = format(id);
        let attempts = (0..).zip(day).map(|(place, (win, maker, quests, funds))| {
            let win = Money::whole(2 * win);
            let attempt = Attempt { win, quests: quests / 4, ..at(100 * place, worth(100)) };
            against(["A", "B", "C", "D"][maker], if funds == 0 { on_credit(attempt) } else { attempt })
        });
        let attempts = marked(&rules, attempts);
        for (place, attempt) in attempts.iter().enumerate() {
            prop_assert_eq!(attempt.total, day_score(&rules, attempts[..=place].iter()).total());
        }
    }

    /// With a scale of 1, n points means 2^(2n − 1) ≤ (win / bet + 1)² < 2^(2n + 1).
    #[test]
    fn points_round_to_the_nearest(bet in 1..100_000_i64, win in 1..10_000_000_i64) {
        let rules = TournamentRules { scale: Points(1), ..format("cup") };
        let scored = points(&rules, Money(bet), Money(win), Funds::Cash).0;
        let (low, square) = (i128::from(bet).pow(2) << (2 * scored), 2 * i128::from(win + bet).pow(2));
        prop_assert!((low..4 * low).contains(&square));
    }
}
