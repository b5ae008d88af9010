//! What a view tells of builds: sets, counts, house rules, the champion, and a gadget's ties to those that one owns.

use robot_arena::{CareerOptions, Command, Decision, Event, Game, QuoteTerms, RobotId, Rules, StopId};
use serde_json::{Value, json};

use crate::scene::{move_on_to, of};
use crate::town::town_of;

const ROBOT: RobotId = RobotId(1);

/// A Career whose only stop is of this kind, and whose gadgets are `a`, `b`, `c` and the legend `ab`. Each adds 50%.
fn career_with(kind: &str, keys: &str) -> Game {
    let mut text = town_of(kind, keys);
    let built_in = json!(Rules::career())["career"].take();
    for list in ["gadgets", "sets", "makers", "house_rules"] {
        for entry in built_in[list].as_array().unwrap() {
            text += &format!("[[career.{list}]]\nid = {}\nremoved = true\n", entry["id"]);
        }
    }
    for (id, rarity) in [("a", "common"), ("b", "common"), ("c", "common"), ("ab", "legend")] {
        text += &format!(
            "[[career.gadgets]]\nid = '{id}'\nname = 'Gadget {id}'\nicon = 'g'\nfamily = 'scrap'\nrarity = '{rarity}'
            works = 'both'\neffect = 'bonus'\nsize = 0.5\n"
        );
    }
    text += "[[career.recipes]]\nid = 'ab'\nfrom = ['a', 'b']
        [[career.sets]]\nid = 'pair'\nname.en = 'Pair'\nfamily = 'scrap'\nneeds = 2\ndoes = [{ effect = 'bonus', size = 1 }]
        [[career.house_rules]]\nid = 'loud'\nname.en = 'Loud'\ndoes = [{ effect = 'times', size = 3 }]
        [career.ladder]\nhouse_night = 2\n";
    let mut game = Game::career(7.into(), of("Ada"), of(&text), CareerOptions::default()).unwrap();
    for gadget in ["a", "b"].map(of) {
        game.referee(&Command::GiveGadget { gadget }).unwrap();
        game.play(&Command::FitGadget { robot: ROBOT, gadget, from: None, replacing: None }).unwrap();
    }
    game
}

fn view(game: &Game) -> Value {
    json!(game.view())
}

fn at_a(kind: &str, keys: &str) -> Game {
    let mut game = career_with(kind, keys);
    move_on_to(&mut game, Decision::Action);
    game.play(&Command::Visit { stop: StopId(1) }).unwrap();
    game
}

#[test]
fn a_forge_lists_the_fusions_that_can_be_made_and_makes_them() {
    let mut game = at_a("forge", "");
    assert_eq!(
        view(&game)["town"][0]["holds"]["fusions"],
        json!([{"makes": "ab", "gadget": "a", "with": "b"}])
    );
    let fuse = Command::Fuse { gadget: of("a"), with: of("b") };
    assert!(game.options().contains(&fuse));
    game.play(&fuse).unwrap();
    let fused =
        json!({"event": "fused", "player": 0, "from": ["a", "b"], "legend": {"id": "ab", "tuned": false}});
    assert!(game.last_events().iter().any(|event| json!(event) == fused));
    assert_eq!(
        (&view(&game)["town"][0]["holds"]["fusions"], &view(&game)["sets"]),
        (&Value::Null, &json!([]))
    );
}

#[test]
fn a_ware_and_a_card_say_what_they_would_tune_and_complete() {
    let mut game = at_a("dealer", "coin = 'OMN'\nfamily = 'scrap'");
    let ties = |offers: &Value, id: &str| {
        let offer = offers.as_array().into_iter().flatten().find(|offer| offer["gadget"] == id);
        let offer = offer.unwrap_or_else(|| panic!("no {id} in {offers}"));
        json!([offer["merges"], offer["tunes"], offer["recipes"]])
    };
    let wares = |game: &Game| view(game)["town"][0]["holds"]["wares"].take();
    let with = |other: &str| json!([{"makes": "ab", "with": other, "owned": true}]);
    assert_eq!(ties(&wares(&game), "a"), json!([true, true, with("b")]));
    assert_eq!(ties(&wares(&game), "c"), json!([false, false, []]));

    game.play(&Command::BuyGadget { gadget: of("a") }).unwrap();
    assert!(game.last_events().iter().any(|event| matches!(event, Event::CopiesMerged { .. })));
    move_on_to(&mut game, Decision::Draft);
    assert_eq!(ties(&view(&game)["draft"], "b"), json!([true, true, with("a")]));
    // Tomorrow's dealer has a third copy, which has nothing left to tune.
    move_on_to(&mut game, Decision::Action);
    assert_eq!(ties(&wares(&game), "a"), json!([true, false, with("b")]));
}

#[test]
fn the_house_rule_and_the_champion_are_told_on_the_first_day_and_met_on_their_night() {
    let mut game = career_with("exchange", "");
    let first = view(&game);
    assert_eq!(
        (&first["house_rules"], &first["house_rule"]),
        (&json!([{"stage": {"night": 2}, "id": "loud"}]), &Value::Null)
    );
    assert_eq!(
        (&first["sets"], &first["families"]["scrap"], &first["families"]["order"]),
        (&json!(["pair"]), &json!(2), &json!(0))
    );

    move_on_to(&mut game, Decision::Draft);
    let (eve, rival) = (view(&game), view(&game)["next_opponent"].take());
    assert_eq!(
        (&eve["house_rule"], &rival["player"]),
        (&json!("loud"), &first["division_champion"]["player"])
    );
    let played =
        |counts: &Value| counts["matches_won"].as_u64().unwrap() + counts["matches_lost"].as_u64().unwrap();
    assert_eq!([played(&eve["counts"]), played(&rival["counts"])], [1, 1]);

    move_on_to(&mut game, Decision::Match);
    assert_eq!(view(&game)["match"]["mine"]["sets"], json!(["pair"]));
    let QuoteTerms::Round { edges, .. } =
        game.quote(&Command::SendIn { robot: ROBOT, boost: false }).unwrap().terms
    else {
        panic!("not a pick")
    };
    let reasons = Vec::from_iter(
        edges.edge.iter().map(|reason| json!(reason)).filter(|reason| reason["source"] != "weapon"),
    );
    assert_eq!(
        json!(reasons),
        json!([
            {"source": "gadget", "gadget": "a", "factor": "1.5", "bonus": "0.5"},
            {"source": "gadget", "gadget": "b", "factor": "1.333333333", "bonus": "0.5"},
            {"source": "set", "id": "pair", "factor": "1.5", "bonus": "1"},
            {"source": "house_rule", "id": "loud", "factor": "3"},
        ])
    );
}

#[test]
fn the_rules_hold_every_list_that_a_view_names() {
    let game = Game::career(7.into(), of("Ada"), Rules::career(), CareerOptions::default()).unwrap();
    let (view, rules) = (view(&game), json!(Rules::career())["career"].take());
    let entry = |list: &str, id: &Value| {
        rules[list].as_array().unwrap().iter().find(|entry| entry["id"] == *id).cloned().unwrap()
    };
    for robot in view["robots"].as_array().unwrap() {
        assert_eq!(
            (&entry("makers", &robot["maker_trait"])["maker"], &robot["scars"]),
            (&robot["maker"], &json!(0))
        );
    }
    assert!(entry("house_rules", &view["house_rules"][1]["id"])["does"][0]["effect"].is_string());
    assert!(entry("gadgets", &view["division_champion"]["signature"][0])["effect"].is_string());
    assert!(
        entry("gadgets", &rules["recipes"][0]["from"][1]).is_object()
            && rules["sets"][0]["needs"].is_number()
    );
}
