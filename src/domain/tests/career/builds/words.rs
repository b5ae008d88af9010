//! Each word of the vocabulary by itself.

use strum::VariantArray;

use super::trial::START;
use super::*;
use crate::domain::rules::{Benefit, Counter, Effect, Family, Silenced, Target, When, Works};

/// What a gadget multiplies the first robot's edge by: by day if it works only then.
fn worth(keys: &str, is_day: bool, prepare: impl Fn(&mut Trial)) -> Rate {
    let [with, without] = [&[keys][..], &[]].map(|gadgets| {
        let mut trial = Trial::of(gadgets, &[]);
        prepare(&mut trial);
        if is_day { trial.by_day().edges()[0] } else { trial.edge() }
    });
    with.share_of(without)
}

#[test]
fn the_modding_guide_explains_every_word() {
    fn words<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
        T::VARIANTS.iter().map(|&word| word.into()).collect()
    }
    let guide = include_str!("../../../../../docs/modding.md");
    let all =
        [words::<When>(), words::<Effect>(), words::<Counter>(), words::<Target>(), words::<Silenced>()]
            .concat();
    assert_eq!(Vec::from_iter(all.into_iter().filter(|word| !guide.contains(&format!("`{word}`")))), [""; 0]);
}

#[test]
fn each_condition_lets_a_bonus_through_only_while_it_holds() {
    for &when in When::VARIANTS.iter().filter(|&&when| when != When::Always) {
        let keys =
            format!("when = '{}', at = 70, coin = 'OMN', effect = 'bonus', size = 2", <&str>::from(when));
        let read = |holds| {
            worth(&keys, when.only() == Some(Works::Day), |trial| trial.arrange(when, Some(v("70")), holds))
        };
        assert_eq!([read(true), read(false)], ["3", "1"].map(v), "{when:?}");
    }
}

#[test]
fn all_the_conditions_of_a_clause_must_hold() {
    let all = [When::Holding, When::Boosted, When::Underdog];
    for failing in [None, Some(0), Some(1), Some(2)] {
        let arrange =
            |trial: &mut Trial| (0..3).for_each(|at| trial.arrange(all[at], None, Some(at) != failing));
        let keys = "when = 'holding', and = ['boosted', 'underdog'], effect = 'times', size = 5";
        assert_eq!(worth(keys, false, arrange), v(if failing.is_none() { "5" } else { "1" }), "{failing:?}");
    }
}

#[test]
fn each_counter_counts_for_a_bonus_and_a_multiplier_up_to_their_most() {
    for &counter in Counter::VARIANTS {
        // These two count the gadget itself too.
        let own = u32::from(matches!(counter, Counter::Family | Counter::Families));
        for (clause, by_count) in [
            ("effect = 'bonus', size = 1, most = 10", ["1", "2", "3"]),
            ("effect = 'bonus', size = 1, most = 1.5", ["1", "2", "2.5"]),
            ("effect = 'bonus', size = -0.25, most = 0.4", ["1", "0.75", "0.6"]),
            ("effect = 'times', size = 3, most = 4", ["1", "3", "4"]),
        ] {
            let keys = format!("{clause}, per = '{}'", <&str>::from(counter));
            for count in own..3 {
                let found = worth(&keys, false, |trial| trial.supply(counter, Family::Hustle, count - own));
                assert_eq!(found, v(by_count[count as usize]), "{keys}, with {count}");
            }
        }
    }
}

#[test]
fn a_boost_is_paid_for_before_boosts_are_counted() {
    let boosting = Moment { boosts: [true, false], held: Some(1), ..START };
    for (keys, edge) in [
        ("per = 'boosts-held', most = 9", "2"),
        ("per = 'boosts-spent', most = 9", "4"),
        ("when = 'no-boosts'", "2"),
    ] {
        assert_eq!(
            Trial::of(&[&format!("effect = 'bonus', size = 1, {keys}")], &[]).at(boosting).edge(),
            v(edge),
            "{keys}"
        );
    }
}

#[test]
fn bonuses_add_and_then_multiply_with_the_weapon_the_multipliers_fatigue_and_the_boost() {
    let gadgets = [
        "effect = 'bonus', size = 1",
        "effect = 'bonus', size = 0.5",
        "effect = 'times', size = 3",
        "effect = 'times', size = 0.5",
    ];
    let mut trial = Trial::of(&gadgets, &[]).at(Moment { boosts: [true, false], streak: [1, 0], ..START });
    trial.wedges_against(Weapon::Spinner);
    // 2 x 2.5 x 3 x 0.5 x 0.95 x 2
    assert_eq!(trial.edges(), ["14.25", "1"].map(v));
    assert_eq!(Trial::of(&["effect = 'bonus', size = -5"], &[]).edge(), v("0.25"));
}

#[test]
fn each_target_gets_a_bonus_at_its_own_moment_and_nobody_else_does() {
    let waiting = Moment { mate_fights: true, ..START };
    let just_out = Moment { first_fell: true, ..waiting };
    // The rival's holder has then won one round, and fights at 0.95.
    for (to, edges) in [
        ("itself", [["2", "1"], ["1", "1"], ["1", "0.95"]]),
        ("opponent", [["1", "2"], ["1", "1"], ["1", "0.95"]]),
        ("mates", [["1", "1"], ["2", "1"], ["1", "0.95"]]),
        ("next", [["1", "1"], ["1", "1"], ["2", "0.95"]]),
        ("victor", [["1", "1"], ["1", "1"], ["1", "1.9"]]),
    ] {
        let trial = Trial::of(&[&format!("effect = 'bonus', size = 1, to = '{to}'")], &[]);
        let found = [START, waiting, just_out].map(|moment| trial.clone().at(moment).edges());
        assert_eq!(found, edges.map(|pair| pair.map(v)), "{to}");
    }
    for (short, moment, edges) in [
        ("rally', size = 3", waiting, ["3", "1"]),
        ("relay', size = 3", just_out, ["3", "0.95"]),
        ("curse', size = 0.2", just_out, ["1", "0.19"]),
    ] {
        assert_eq!(Trial::of(&[&format!("effect = '{short}")], &[]).at(moment).edges(), edges.map(v));
    }
}

#[test]
fn what_is_lent_asks_of_the_mates_fight_and_what_is_done_to_an_opponent_of_its_own() {
    let lent = Trial::of(&["when = 'boosted', effect = 'bonus', size = 1, to = 'mates'"], &[]);
    let edge = |boosts| lent.clone().at(Moment { mate_fights: true, boosts, ..START }).edge();
    assert_eq!([edge([true, false]), edge([false, true])], ["4", "1"].map(v));

    let done = Trial::of(&["when = 'boosted', effect = 'bonus', size = -0.5, to = 'opponent'"], &[]);
    let edge = |boosts| done.clone().at(Moment { boosts, ..START }).edges()[1];
    assert_eq!([edge([true, false]), edge([false, true])], ["0.5", "2"].map(v));
}

#[test]
fn each_silence_takes_its_own_kind_and_no_other() {
    let build = || {
        let own = [
            "effect = 'bonus', size = 8",
            "+effect = 'bonus', size = 0.5",
            "effect = 'times', size = 3",
            "effect = 'bonus', size = 2, rarity = 'rare'",
        ];
        let mut trial = Trial::of(&own, &[]).with_set("effect = 'bonus', size = 0.5");
        trial.give(trial.scene.own(2), "effect = 'bonus', size = 3, to = 'mates'");
        trial.wedges_against(Weapon::Spinner);
        trial.at(Moment { boosts: [true, false], ..START })
    };
    // 2 x (1 + 8 + 1.5 + 2 + 0.5 + 3) x 3 x 2
    assert_eq!(build().edge(), v("192"));
    for (what, edge) in [
        ("largest", "96"),
        ("multipliers", "64"),
        ("lent", "156"),
        ("sets", "186"),
        ("rare", "168"),
        ("tuning", "180"),
        ("weapon", "96"),
        ("boost", "96"),
    ] {
        let silence = format!("effect = 'silence', what = '{what}'");
        assert_eq!(build().with_house_rule(&silence).edge(), v(edge), "{what}");
        for (to, edge) in [("opponent", edge), ("itself", "192")].into_iter().filter(|_| what != "tuning") {
            let mut trial = build();
            trial.give(trial.scene.theirs(0), &format!("{silence}, to = '{to}'"));
            assert_eq!(trial.edge(), v(edge), "{what} to {to}");
        }
    }
}

#[test]
fn a_silenced_boost_is_spent_but_meets_no_condition() {
    let own = [
        "effect = 'silence', what = 'boost'",
        "when = 'boosted', effect = 'bonus', size = 4",
        "when = 'unboosted', effect = 'bonus', size = 1",
    ];
    let trial = Trial::of(&own, &["when = 'opponent-boosts', effect = 'bonus', size = 1"])
        .at(Moment { boosts: [true, false], ..START });
    assert_eq!((trial.edges(), trial.boosts_afterwards()), (["2", "1"].map(v), 1));
}

#[test]
fn two_gadgets_that_ignore_wear_give_full_power_together_and_no_more() {
    for (wear, edge) in [("0", "1"), ("20", "1.25"), ("75", "4"), ("90", "6")] {
        let mut trial =
            Trial::of(&["effect = 'ignore-wear', size = 3", "effect = 'ignore-wear', size = 2"], &[]);
        trial.each_of(ME, |robot| robot.wear = v(wear));
        assert_eq!(trial.edge(), v(edge));
    }
}

#[test]
fn ignoring_wear_and_outclassing_go_only_so_far() {
    for (wear, edge) in [("0", "1"), ("50", "2"), ("80", "3")] {
        let mut trial = Trial::of(&["effect = 'ignore-wear', size = 3"], &[]);
        trial.each_of(ME, |robot| robot.wear = v(wear));
        assert_eq!(trial.edge(), v(edge));
    }
    for (weapon, edges) in
        [(Weapon::Wedge, ["2", "1"]), (Weapon::Flipper, ["1", "1"]), (Weapon::Spinner, ["2", "1"])]
    {
        let mut trial = Trial::of(&["effect = 'outclass'"], &[]);
        trial.wedges_against(weapon);
        assert_eq!(trial.edges(), edges.map(v));
    }
}

#[test]
fn a_side_has_from_no_boosts_to_four_and_a_set_or_a_house_rule_gives_them_once() {
    let extra = |size: i32| format!("effect = 'extra-boosts', size = {size}");
    assert_eq!(Trial::of(&[&extra(2), &extra(1)], &[&extra(-4)]).opening_boosts(), [4, 0]);
    assert_eq!(Trial::of(&[&(extra(-1) + ", to = 'opponent'")], &[]).opening_boosts(), [2, 1]);
    assert_eq!(Trial::new().with_set(&extra(1)).opening_boosts(), [3, 2]);
    assert_eq!(Trial::new().with_house_rule(&extra(-1)).opening_boosts(), [1, 1]);
    for (held, after) in [(0, 1), (4, 4)] {
        assert_eq!(
            Trial::of(&["effect = 'recharge'"], &[])
                .at(Moment { held: Some(held), ..START })
                .boosts_afterwards(),
            after
        );
    }
}

#[test]
fn a_match_pays_for_rounds_and_boosts_and_trains_up_to_the_divisions_cap() {
    let paying = Trial::of(&["effect = 'bounty', size = 100", "effect = 'cash-in', size = 7"], &[]);
    assert_eq!(paying.bounties(), v("314"));
    assert_eq!(paying.sweep().0.me().cash - Trial::new().sweep().0.me().cash, v("314"));
    assert_eq!(Trial::new().with_set("effect = 'cash-in', size = 7").bounties(), v("14"));
    for (size, power) in [(2, "46"), (9, "60")] {
        let (scene, _) = Trial::of(&[&format!("effect = 'train', size = {size}")], &[]).sweep();
        assert_eq!([0, 1].map(|place| scene.me().robots[place].power), [power, "40"].map(v));
    }
}

#[test]
fn mending_reaches_only_team_mates_and_its_opposite_never_wrecks_one() {
    // The first robot wins three rounds, and takes no wear in them.
    for (size, wear) in [(30, ["5", "20", "0"]), (-70, ["5", "99", "70"])] {
        let mut trial =
            Trial::of(&[&format!("effect = 'mend', size = {size}"), "effect = 'soften-wear', size = 0"], &[]);
        trial.scene.edit(trial.scene.own(0)).wear = v("5");
        trial.scene.edit(trial.scene.own(1)).wear = v("50");
        assert_eq!(trial.sweep().0.wear_of_own(), wear.map(v));
    }
    let wear = |size| Trial::of(&[&format!("effect = 'soften-wear', size = {size}")], &[]).most_wear();
    assert_eq!([wear("0.5"), wear("1"), wear("3")], ["5", "10", "30"].map(v));
}

#[test]
fn the_days_effects_move_the_book_and_the_crew() {
    let mut trial = Trial::of(
        &["effect = 'slow-book', size = 0.5", "effect = 'raise-cap', size = 2", "effect = 'crew', size = 15"],
        &[],
    );
    trial.wedges_against(Weapon::Spinner);
    trial.scene.edit(trial.scene.own(0)).fame = 2;
    // The book has learnt one win of four, so takes 40 x 1.25 against 40.
    assert_eq!((trial.by_day().multiple(), trial.by_day().payout_cap()), (v("1.8"), Some(v("2400"))));
    assert_eq!(trial.scene.view().crew_capacity(), Some(v("15")));
}

#[test]
fn a_gadget_gives_its_perk_from_the_reserve_too_and_a_set_gives_its_own_once() {
    let mut trial = Trial::new().with_set("effect = 'perk', benefit = 'purse', size = 0.5");
    let reserve = trial.scene.mine("10", "0");
    trial.give(reserve, "effect = 'perk', benefit = 'purse', size = 0.25");
    trial.give(reserve, "effect = 'perk', benefit = 'cards', size = 1");
    assert_eq!(trial.scene.me().perks(&trial.scene.rules).sum(Benefit::Purse), v("0.75"));
    let (scene, _) = trial.sweep();
    assert_eq!((earned(&scene.log, Income::Purse), scene.cards().len()), (v("1050"), 4));
}

#[test]
fn a_set_counts_different_gadgets_of_the_team_and_none_of_the_reserve_or_the_locker() {
    let mut trial = Trial::new().with_set("effect = 'bonus', size = 1");
    trial.career().sets[0].needs = 2;
    let (twin, reserve) = (trial.scene.gadgets_on(trial.scene.own(1)), trial.scene.mine("10", "0"));
    trial.scene.edit(trial.scene.own(2)).build.gadgets = twin;
    trial.scene.stock_locker(&["kit"]);
    trial.scene.equip(reserve, &["wrap"]);
    assert_eq!(trial.edge(), v("1"));

    trial.fill_with(Family::Upkeep, 1);
    assert_eq!((trial.edges(), trial.by_day().edges()), (["2", "1"].map(v), ["2", "1"].map(v)));
    let scene = &trial.scene;
    let by_day =
        scene.view().day_fight_in(scene.robot(reserve), scene.robot(scene.theirs(0)), false).unwrap();
    assert_eq!(by_day.matchup().edges()[0], v("1"));
}
