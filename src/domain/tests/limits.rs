//! The caps that players set on themselves.

use super::scene::*;
use crate::domain::limits::Limit;
use crate::domain::robots::fight::most_bet;

fn cap(limit: Limit, amount: Option<&str>) -> Command {
    Command::SetLimit { limit, amount: amount.map(v) }
}

fn over(limit: Limit, cap: &str, left: &str) -> Refusal {
    Refusal::OverLimit { limit, cap: v(cap), left: v(left) }
}

fn capped(limit: Limit, amount: &str) -> (Scene, RobotId, RobotId) {
    let mut scene =
        Scene::new("fight.max_wear = 0\ncoins = [{ symbol = 'BAY', depth = 0, floor = 180, ceiling = 180 }]");
    let (robot, opponent) = (scene.mine("40", "0"), scene.in_yard("40", "0"));
    scene.play(cap(limit, Some(amount)));
    (scene, robot, opponent)
}

#[test]
fn a_cap_on_stakes_binds_all_funds_and_tournaments() {
    let (mut scene, robot, opponent) = capped(Limit::Stake, "15");
    for funds in [Funds::Cash, Funds::Bonus] {
        assert_eq!(
            scene.refusal(fight_with(robot, opponent, "15.01", funds)),
            over(Limit::Stake, "15", "15")
        );
        scene.play(fight_with(robot, opponent, "15", funds));
    }
    scene.play(enter("cup"));
    scene.play(cap(Limit::Stake, Some("0")));
    assert_eq!(
        scene.refusal(fight_in("cup", robot, scene.card("cup", 0), Funds::Cash)),
        over(Limit::Stake, "0", "0")
    );
}

#[test]
fn no_stake_may_risk_more_than_the_days_loss_allows() {
    let (mut scene, robot, opponent) = capped(Limit::DailyLoss, "100");
    scene.roll(fight(robot, opponent, "70"), &LOSE);
    assert_eq!(scene.refusal(fight(robot, opponent, "30.01")), over(Limit::DailyLoss, "100", "30"));
    scene.roll(fight(robot, opponent, "30"), &WIN);
    assert_eq!(most_bet(scene.me(), &scene.rules, Funds::Cash), v("60"));
    scene.roll(fight(robot, opponent, "60"), &LOSE);
    scene.roll(fight_with(robot, opponent, "20", Funds::Bonus), &LOSE);
    assert_eq!(scene.refusal(fight(robot, opponent, "10")), over(Limit::DailyLoss, "100", "0"));
    scene.wait_for_day(2);
    assert_eq!(most_bet(scene.me(), &scene.rules, Funds::Cash), v("100"));
}

#[test]
fn coin_purchases_count_with_their_fees_and_sales_give_nothing_back() {
    let (mut scene, ..) = capped(Limit::DailyCoins, "367.23");
    scene.play(buy("BAY", "1"));
    scene.play(sell("BAY", "1"));
    assert_eq!(scene.refusal(buy("BAY", "1")), over(Limit::DailyCoins, "367.23", "183.61"));
    scene.wait_for_day(2);
    assert_eq!(traded(&scene.play(buy("BAY", "2"))).total, v("367.22"));
}

#[test]
fn lowering_a_cap_holds_at_once_and_raising_it_from_the_next_day() {
    for limit in [Limit::Stake, Limit::DailyLoss, Limit::DailyCoins] {
        for (changes, today, tomorrow) in [
            (&[Some("50")][..], "50", Some("50")),
            (&[Some("500")], "100", Some("500")),
            (&[None], "100", None),
            (&[None, Some("300")], "100", Some("300")),
            (&[Some("50"), Some("100")], "50", Some("100")),
        ] {
            let (mut scene, ..) = capped(limit, "100");
            for &amount in changes {
                scene.play(cap(limit, amount));
            }
            scene.wait_until(23);
            assert_eq!(scene.me().caps.get(limit), Some(v(today)));
            scene.wait_for_day(2);
            assert_eq!(scene.me().caps.get(limit), tomorrow.map(v));
        }
    }
}

#[test]
fn a_cap_out_of_range_is_refused() {
    let mut scene = Scene::new("");
    assert_eq!(scene.refusal(cap(Limit::Stake, Some("-0.01"))), Refusal::NotPositive);
    assert_eq!(scene.refusal(cap(Limit::Stake, Some("100000000000000.01"))), Refusal::TooLarge);
}
