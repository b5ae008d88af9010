//! Scenes, and each thing that a deal can do.

use super::*;
use crate::domain::rules::{Answer, Deal};

const FIRST: Command = Command::Answer { answer: 1 };

/// At a scene whose one answer has these keys. The robots have power 38, 40 and 39, and the third is the most worn.
fn facing(answer: &str) -> Scene {
    let answers = format!("answers = [{{ say.en = 'a', then.en = 'b', {answer} }}]");
    let scenes = format!("career.town.scenes = [{{ id = 's', title.en = 't', story.en = 'u', {answers} }}]");
    let mut scene = Scene::at("scene", &format!("start.robots = [38, 40, 39]\n{scenes}"));
    scene.edit(scene.own(2)).wear = v("20");
    scene
}

fn after(deal: &str) -> Scene {
    let mut scene = facing(&format!("deal = {{ {deal} }}"));
    scene.play(FIRST);
    scene
}

fn powers(scene: &Scene) -> Vec<Power> {
    scene.me().robots.iter().map(|robot| robot.power).collect()
}

#[test]
fn a_deal_pays_and_charges_cash_and_pays_coins_at_their_anchor() {
    assert_eq!(after("cash = 250").me().cash, v("10250"));
    let scene = after("cash = -250, coins = 100, coin = 'OMN'");
    assert_eq!((scene.me().cash, scene.held(ME, "OMN")), (v("9750"), v("25")));
}

#[test]
fn a_deal_acts_on_the_robots_that_it_names_within_the_days_cap() {
    assert_eq!(powers(&after("power = 1")), ["38", "41", "39"].map(v));
    assert_eq!(powers(&after("power = -5, on = 'weakest'")), ["33", "40", "39"].map(v));
    assert_eq!(powers(&after("power = 3, on = 'team'")), ["41", "42", "42"].map(v));
    assert_eq!(powers(&after("power = -100")), ["38", "1", "39"].map(v));
    assert_eq!(after("wear = -25, on = 'most-worn'").wear_of_own(), ["0", "0", "0"].map(v));
    assert_eq!(after("wear = 90, on = 'team'").wear_of_own(), ["90", "90", "99"].map(v));
    assert_eq!(after("weapon = 'wedge'").me().robots[1].build.weapon, Some(Weapon::Wedge));
}

#[test]
fn a_deal_tunes_the_first_plain_gadget_and_changes_what_the_book_knows() {
    let mut scene = facing("deal = { tune = true, fame = -2 }");
    // The strongest has no gadget, so it is the next strongest.
    let robot = scene.own(2);
    scene.equip(robot, &["double", "grudge"]);
    scene.edit(robot).fame = 3;
    scene.play(FIRST);
    assert_eq!(Vec::from_iter(scene.gadgets_on(robot).iter().map(|owned| owned.is_tuned)), [true, false]);
    assert_eq!(scene.robot(robot).fame, 1);
}

#[test]
fn a_deal_brings_the_gadget_that_was_shown_and_takes_the_oldest_spare() {
    let mut scene = facing("deal = { spare = true, gadget = 'rare', family = 'boost', tuned = true }");
    let tank = tuned("tank");
    assert!(matches!(&scene.stop(1).stock, Stock::Answers { gadgets, .. } if *gadgets == [Some(tank)]));
    assert_eq!(scene.refusal(FIRST), Refusal::NoSpare);
    scene.stock_locker(&["kit", "jam", "jam", "jam"]);
    scene.play(FIRST);
    assert_eq!(scene.locker(), [owned(&["jam"; 3]), vec![tank]].concat());
}

#[test]
fn a_deal_brings_a_robot_a_hand_a_tip_or_a_shortcut() {
    assert_eq!(powers(&after("robot = 0.5")), ["38", "40", "39", "21"].map(v));
    assert_eq!(after("hand = true").view().crew_capacity(), Some(v("15")));
    let is_told = |deal: &str, tick: u32| {
        let mut scene = facing(&format!("deal = {{ {deal} }}"));
        scene.world.market.story.as_mut().unwrap().tick.0 = tick;
        scene.play(FIRST);
        scene.view().tip().is_some()
    };
    // The second story would break after the season.
    assert_eq!(
        [is_told("tip = true", 2), is_told("tip = true", 1000), is_told("cash = 1", 2)],
        [true, false, false]
    );
    let crosses = |scene: Scene| [6, 9].map(|far| scene.view().leads_to(Some(StopId(far - 5)), StopId(far)));
    assert_eq!(
        (crosses(after("shortcut = true")), crosses(after("cash = 1"))),
        ([true, false], [false, false])
    );
}

#[test]
fn boosts_form_and_a_win_bonus_last_for_tonights_match_only() {
    let mut scene = after("boosts = -1, form = '25%', win_bonus = 300");
    assert_eq!(
        scene.view().matchup(&scene.me().robots[1], &scene.player(RIVAL).robots[1]).edges(),
        [Rate::ONE; 2]
    );
    assert_eq!(scene.night_matchup(plain(0), plain(0)).edges(), [v("1.25"), Rate::ONE]);
    let boosts = |scene: &Scene| scene.my_match().0.ring.boosts[scene.my_match().1.index()];
    assert_eq!(boosts(&scene), 1);
    assert_eq!(earned(&scene.clone().end_match(false), Income::Purse), v("400"));
    assert_eq!(earned(&scene.end_match(true), Income::Purse), v("900"));

    scene.next_morning();
    assert_eq!(scene.night_matchup(plain(0), plain(0)).edges(), [Rate::ONE; 2]);
    assert_eq!(boosts(&scene), 2);
}

#[test]
fn a_gamble_goes_by_its_chance_and_needs_the_means_for_the_worse_outcome() {
    let gamble = "chance = '30%', deal.cash = 500, otherwise.cash = -200, or_else.en = 'c'";
    for (draw, cash) in [("0.3", "10500"), ("0.300000001", "9800")] {
        let mut scene = facing(gamble);
        scene.roll(FIRST, &[draw]);
        assert_eq!(scene.me().cash, v(cash));
    }
    let mut scene = facing(gamble);
    scene.set_cash("199");
    assert_eq!(scene.refusal(FIRST), Refusal::NotEnoughCash { needs: v("200"), has: v("199") });
}

#[test]
fn an_answer_that_is_not_offered_or_has_no_room_is_refused() {
    let mut scene = facing("deal = { gadget = 'common', robot = 1 }");
    for answer in [0, 2, u32::MAX] {
        assert_eq!(scene.refusal(Command::Answer { answer }), Refusal::UnknownAnswer { last: 1 });
    }
    scene.mine("10", "0");
    assert_eq!(scene.refusal(FIRST), Refusal::GarageFull { holds: 4 });
    scene.stock_locker(&["jam"; 4]);
    assert_eq!(scene.refusal(FIRST), Refusal::LockerFull { holds: 4 });
}

fn assert_as_stated(before: &Scene, after: &Scene, deal: &Deal, what: &str) {
    let spares = 1 + usize::from(deal.gadget.is_some()) - usize::from(deal.spare);
    assert_eq!((after.me().cash - before.me().cash, after.locker().len()), (deal.cash, spares), "{what}");
    let tonight = after.me().stable.tonight;
    assert_eq!(
        (tonight.boosts, tonight.form, tonight.win_bonus),
        (deal.boosts, deal.form, deal.win_bonus),
        "{what}"
    );
    assert_eq!(
        deal.coin.is_some_and(|coin| after.me().holding(coin).units.is_positive()),
        deal.coin.is_some(),
        "{what}"
    );
}

#[test]
fn every_built_in_answer_costs_and_brings_what_it_states_and_each_scene_has_one_for_the_broke() {
    let rules = career_under(&[&only(&["scene"]), "rivals.count = 1\nstart.cash = 5000"]);
    for story in &rules.town().unwrap().scenes {
        let mut rules = rules.clone();
        career_mut(&mut rules).town.as_mut().unwrap().scenes = vec![story.clone()];
        let mut before = Scene::in_town_under(rules);
        before.play(visit(1));
        before.stock_locker(&["grudge"]);
        for (answer, terms) in (1..).zip(&story.answers) {
            let outcomes = [(&terms.deal, "0.000000001")]
                .into_iter()
                .chain(terms.chance.map(|_| (&terms.otherwise, "1")));
            for (deal, draw) in outcomes {
                let mut after = before.clone();
                after.roll(Command::Answer { answer }, terms.chance.map(|_| draw).as_slice());
                assert_as_stated(&before, &after, deal, story.id.as_str());
            }
        }
        let is_free = |answer: &Answer| {
            [&answer.deal, &answer.otherwise].iter().all(|deal| deal.cash >= Money::ZERO && !deal.spare)
        };
        assert!(story.answers.iter().any(is_free), "{}", story.id);
    }
}
