//! Nothing private reaches another player, in JSON or in `Debug` output.

use std::collections::BTreeSet;
use std::fmt::Debug;

use robot_arena::{Command, Event, Game, Limit, PlaceView, PlayerId, Purpose, RobotId, ScriptedDice};
use serde::Serialize;
use serde_json::json;

use crate::active_player::choose;
use crate::scene::{ADA, BEN, Scene, WAIT, awaited, fight, of, two_people};

fn both_forms(value: &(impl Debug + Serialize)) -> [String; 2] {
    [format!("{value:?}"), json!(value).to_string()]
}

fn all_known_to(game: &Game, player: PlayerId) -> [String; 2] {
    both_forms(&(game.view_of(player).unwrap(), game.events_since_move(player).unwrap()))
}

/// A game in which these draws plan the next story, and Ada can pay the informant.
fn scene_with_story(draws: [&str; 4]) -> Scene {
    let dice = ScriptedDice::new(&7.into());
    dice.queue(Purpose::News, draws.map(of));
    let mut game = Game::with_dice(7.into(), of("Ada"), of("rivals.count = 0"), dice.clone());
    game.add_coins(of("BAY"), of("10")).unwrap();
    Scene { game, dice }
}

#[test]
fn nothing_tells_one_story_from_another_until_the_tip_is_paid() {
    let tip = Command::BuyTip { coin: of("BAY") };
    let mut one = scene_with_story(["0.1"; 4]);
    let mut other = scene_with_story(["0.9"; 4]);
    assert_eq!(both_forms(&one.game.quote(&tip).unwrap()), both_forms(&other.game.quote(&tip).unwrap()));
    assert_eq!(all_known_to(&one.game, ADA), all_known_to(&other.game, ADA));

    one.play(&tip);
    other.play(&tip);
    let one = one.game.view().tip.unwrap();
    let other = other.game.view().tip.unwrap();
    assert!(one.coin != other.coin && one.rises != other.rises && one.tick != other.tick);
}

#[test]
fn anothers_cash_wallet_offer_cost_limit_and_tip_are_never_shown() {
    let mut game = two_people("rivals.count = 1");
    let robot = RobotId(1);
    game.referee(&Command::GiveCash { amount: of("31415.92") }).unwrap();
    game.add_coins(of("OMN"), of("27.182818")).unwrap();
    game.add_coins(of("BAY"), of("10")).unwrap();
    game.play(&Command::BuyTip { coin: of("BAY") }).unwrap();
    game.play(&Command::SetLimit { limit: Limit::Stake, amount: Some(of("1618.03")) }).unwrap();
    game.play(&Command::AskOffer { robot }).unwrap();
    assert_eq!(awaited(&game), BEN);

    let adas = game.view_of(ADA).unwrap();
    let PlaceView::Mine { offer: Some(offer), cost, .. } = adas.robot(robot).unwrap().place else {
        panic!("no offer stands");
    };
    for secret in ["41415.92", "27.182818", "1618.03", &offer.to_string(), "rises"] {
        for form in all_known_to(&game, ADA) {
            assert!(form.contains(secret), "Ada does not know {secret}");
        }
        for form in all_known_to(&game, BEN) {
            assert!(!form.contains(secret), "Ben knows {secret}");
        }
    }

    // Ben's first robot cost the same as Ada's, so only her robot is searched for its cost.
    for form in both_forms(game.view().robot(robot).unwrap()) {
        assert!(!form.contains(&cost.to_string()) && !form.contains("cost"), "{form}");
    }
    let challenge = fight(RobotId(4), robot, "10");
    for form in both_forms(&game.quote(&challenge).unwrap()) {
        assert!(!form.contains(&offer.to_string()) && !form.contains(&cost.to_string()), "{form}");
    }
}

#[test]
fn a_relisted_coin_does_not_tell_how_much_of_it_is_held() {
    let mut game = two_people("rivals.count = 1");
    game.add_coins_to(BEN, of("OMN"), of("27.182818")).unwrap();
    game.play(&WAIT).unwrap();
    let dearer = "rivals.count = 1\ntournaments = []\ncoins = [{ symbol = 'OMN', opens_at = 9, floor = 9 }]";
    game.adopt_rules(of(dearer)).unwrap();

    let events = game.events_since_move(ADA).unwrap();
    assert!(events.iter().any(|event| matches!(event, Event::CoinListed { .. })));
    for form in both_forms(&events) {
        assert!(!form.contains("27.182818"), "{form}");
    }
}

#[test]
fn in_a_whole_season_only_public_events_name_another_player() {
    let mut game = two_people("");
    let mut about_others = BTreeSet::new();
    let mut kinds = BTreeSet::new();
    while !game.is_over() {
        let me = awaited(&game);
        let mut events = game.events_since_move(me).unwrap();
        game.play(&choose(&game)).unwrap();
        events.extend(game.last_events());
        for event in events.iter().map(|event| json!(event)) {
            let kind = event["event"].as_str().unwrap().to_owned();
            let named = ["player", "from", "to"].map(|key| event[key].as_u64());
            if named.iter().any(Option::is_some) && !named.contains(&Some(me.0.into())) {
                about_others.insert(kind.clone());
            }
            kinds.insert(kind);
        }
    }

    let public =
        ["entered", "joined", "phone_stolen", "prize_paid", "robot_bought", "robot_sold", "upgraded"];
    for kind in &about_others {
        assert!(public.contains(&kind.as_str()), "{kind} of another player was heard");
    }
    assert!(about_others.len() >= 5, "{about_others:?}");
    for private in ["fought", "traded", "attempted", "offer_made", "repaired", "bouts_offered"] {
        assert!(kinds.contains(private), "no {private} happened");
    }
    assert!(kinds.contains("story_broke") && !kinds.contains("story_planned"));
}
