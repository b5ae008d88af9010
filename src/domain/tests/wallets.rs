//! Transfers, stories, the informant and the stolen phone.

use super::scene::*;
use crate::domain::market::Story;

const STILL_MARKET: &str = "market = { volatility = 0, pull = 0, shock_chance = 0 }
    news = { gap_ticks = { min = 12, max = 36 }, size = { min = '15%', max = '40%' } }";

fn send(to: PlayerId, coin: &str, units: &str) -> Command {
    Command::SendCoin { to, coin: v(coin), units: v(units) }
}

fn tip() -> Command {
    Command::BuyTip { coin: v("OMN") }
}

#[test]
fn coins_are_sent_free_and_at_once() {
    let mut scene = Scene::new("");
    scene.play(add_coin("OMN", "10"));
    scene.play(send(RIVAL, "OMN", "2.000001"));
    assert_eq!((scene.held(ME, "OMN"), scene.held(RIVAL, "OMN")), (v("7.999999"), v("2.000001")));
    assert_eq!((scene.me().cash, scene.now(ME), scene.price("OMN")), (v("10000"), Seconds(0), v("4")));
}

#[test]
fn a_bad_move_of_coins_is_refused_with_its_cause() {
    let mut scene = Scene::new("");
    scene.play(add_coin("OMN", "10"));
    scene.play_as(THIRD, add_coin("OMN", "10000000000"), &[]);
    let coin = v("OMN");
    let short = Refusal::NotEnoughCoins { coin, needs: v("10.000001"), has: v("10") };
    let out_of_bounds = Refusal::PriceOutOfBounds { coin, floor: v("0.20"), ceiling: v("60") };
    for (command, refusal) in [
        (send(ME, "OMN", "1"), Refusal::SendToSelf),
        (send(PlayerId(3), "OMN", "1"), Refusal::UnknownPlayer { player: PlayerId(3) }),
        (send(RIVAL, "XYZ", "1"), Refusal::UnknownCoin { coin: v("XYZ") }),
        (send(RIVAL, "OMN", "0"), Refusal::NotPositive),
        (send(RIVAL, "OMN", "-1"), Refusal::NotPositive),
        (send(RIVAL, "OMN", "10.000001"), short.clone()),
        (send(THIRD, "OMN", "1"), Refusal::TooLarge),
        (Command::RemoveCoin { coin, units: v("10.000001") }, short),
        (add_coin("OMN", "-1"), Refusal::NotPositive),
        (add_coin("OMN", "9223372036854"), Refusal::TooLarge),
        (Command::SetPrice { coin, price: v("0.19") }, out_of_bounds.clone()),
        (Command::SetPrice { coin, price: v("60.01") }, out_of_bounds.clone()),
        (Command::SetPrice { coin, price: Money(i64::MAX) }, out_of_bounds),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}

#[test]
fn a_story_moves_its_coin_on_its_tick_within_the_bounds() {
    for (price, change, expected) in [("4", "25%", "5"), ("4", "-40%", "2.40"), ("50", "40%", "60")] {
        let mut scene = Scene::new(STILL_MARKET);
        scene.play(Command::SetPrice { coin: v("OMN"), price: v(price) });
        scene.world.market.story = Some(Story { coin: v("OMN"), tick: Tick(5), change: v(change) });
        scene.wait_until(4);
        assert_eq!(scene.price("OMN"), v(price));
        assert!(scene.wait_until(5).contains(&Event::StoryBroke { coin: v("OMN"), change: v(change) }));
        assert_eq!((scene.price("OMN"), scene.price("BAY")), (v(expected), v("180")));
    }
}

#[test]
fn stories_come_about_once_a_day_and_thefts_once_a_season() {
    let mut rules = rules(&format!("season.days = 0\nrivals.count = 0\ntournaments = []\n{STILL_MARKET}"));
    (rules.market.theft_chance, coin_in(&mut rules, "BAY").news) = (v("0.6%"), 0);
    let events = Scene::under(rules).wait_until(9600);
    let stories = all!(events, Event::StoryBroke { coin, change } => (coin, change));
    assert_near(stories.len() as i64, 400, 25, "stories in 400 days");
    assert_near(stories.iter().filter(|story| story.1.is_positive()).count() as i64, 200, 42, "good news");
    assert!(
        stories
            .iter()
            .all(|&(coin, change)| coin != v("BAY") && (v("15%")..=v("40%")).contains(&change.abs()))
    );
    assert_near(all!(events, Event::PhoneStolen { .. } => ()).len() as i64, 58, 30, "thefts in 57 seasons");
}

#[test]
fn a_tip_is_paid_in_coins_and_comes_true() {
    let mut scene = Scene::new(STILL_MARKET);
    assert_eq!(
        scene.refusal(tip()),
        Refusal::NotEnoughCoins { coin: v("OMN"), needs: v("62.5"), has: v("0") }
    );
    scene.play(add_coin("OMN", "500"));
    assert!(scene.view().tip().is_none());
    scene.play(tip());
    assert_eq!((scene.held(ME, "OMN"), scene.player(RIVAL).tipped), (v("437.5"), false));
    assert_eq!(scene.refusal(tip()), Refusal::AlreadyTipped);

    let told = scene.view().tip().unwrap();
    let before = scene.price(told.coin.as_str());
    scene.wait_until(told.tick.0 - 1);
    assert_eq!(scene.price(told.coin.as_str()), before);
    scene.wait_until(told.tick.0);
    assert_eq!(scene.price(told.coin.as_str()).cmp(&before), told.rises.cmp(&!told.rises));
    assert!(scene.view().tip().is_none() && scene.view().quote(&tip()).is_ok());
}

#[test]
fn the_informant_sells_no_story_from_after_the_season() {
    let mut scene = Scene::new("news.gap_ticks = { min = 169, max = 169 }");
    scene.play(add_coin("OMN", "500"));
    assert_eq!(scene.refusal(tip()), Refusal::NoStory);
}

#[test]
fn a_stolen_phone_takes_the_coins_only_from_a_device_wallet() {
    for (wallet, emptied, left) in [("character", false, ["3", "5"]), ("device", true, ["0", "0"])] {
        let mut scene = Scene::new(&format!("market = {{ theft_chance = 1, wallet = '{wallet}' }}"));
        for player in [ME, RIVAL, THIRD] {
            scene.play_as(player, add_coin("OMN", "3"), &[]);
            scene.play_as(player, add_coin("BAY", "5"), &[]);
        }
        let theft = find!(scene.wait_until(1), Event::PhoneStolen { player, emptied } => (player, emptied));
        assert_eq!(theft.1, emptied);
        for player in [ME, RIVAL, THIRD] {
            let expected = if player == theft.0 { left } else { ["3", "5"] };
            assert_eq!(["OMN", "BAY"].map(|coin| scene.held(player, coin)), expected.map(v));
            assert_eq!(scene.player(player).cash, v("10000"));
        }
    }
}
