//! While prices stand, no run of refits, orders and sales leaves a stable better off.

use proptest::prelude::*;

use super::setup::*;
use crate::domain::career::power;
use crate::domain::career::shop::resale_of;
use crate::domain::robots::Robot;
use crate::domain::tests::random_play::Picker;

/// Cash, robots and coins as they could be cashed out, and every gadget at what the shop pays.
fn all_that_could_be_sold(scene: &Scene) -> Money {
    let fitted = scene.me().robots.iter().flat_map(|robot| &robot.build.gadgets);
    let gadgets = scene.me().stable.locker.iter().chain(fitted);
    scene.view().net_worth() + gadgets.map(|owned| resale_of(owned.id, career_of(&scene.rules))).sum()
}

/// The second night's refit, with gadgets in hand, and with coins that have crashed if `has_crashed`.
fn refit_with_gadgets(layer: &str, has_crashed: bool, seed: u64) -> Scene {
    let mut scene = Scene::seeded(seed, career_rules(layer));
    scene.go_to(Decision::Action);
    for terms in scene.rules.coins.clone().into_iter().filter(|_| has_crashed) {
        scene.play(Command::SetPrice { coin: terms.symbol, price: terms.floor });
    }
    scene.go_to(Decision::Refit);
    scene.equip(scene.own(0), &["double", "arm"]);
    scene.stock_locker(&["grudge"]);
    scene
}

/// The commands of one move: any option, or the exact coins for a gadget and then that gadget.
fn any_move(scene: &Scene, pick: &mut Picker) -> Vec<Command> {
    if pick.one_in(4) {
        let item = pick.of(&scene.division().shop);
        let coins = Command::BuyCoin { coin: item.coin, units: Some(item.units), amount: None };
        return vec![
            coins,
            Command::BuyGadget { gadget: item.gadget },
            Command::SellGadget { gadget: item.gadget },
        ];
    }
    // What plainly only costs money would hide a gain elsewhere.
    let could_pay = |option: &Command| {
        use Command::*;
        !matches!(option, Ready {} | HireCrew {} | SetWeapon { .. } | TuneGadget { .. } | LineUp { .. })
    };
    pick.among(scene.view().options().into_iter().filter(could_pay)).into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(40) })]

    #[test]
    fn no_run_of_a_refits_commands_gains_anything(seed: u64, has_crashed: bool, is_generous: bool) {
        // The most that any rules may pay for a spare, and no fee to cover it.
        let layer = if is_generous { "career.shop.resale = '50%'\nmarket.fee = 0" } else { "" };
        let mut scene = refit_with_gadgets(layer, has_crashed, seed);
        let mut pick = Picker::new(seed);
        let at_the_start = all_that_could_be_sold(&scene);
        let mut accepted = 0;
        for _ in 0..30 {
            for command in any_move(&scene, &mut pick) {
                accepted += u32::from(scene.step(Some(ME), &command).is_ok());
                prop_assert!(all_that_could_be_sold(&scene) <= at_the_start, "after {command:?}");
            }
        }
        prop_assert!(accepted >= 15);
    }
}

#[test]
fn a_tuned_gadget_and_a_new_weapon_sell_for_no_more() {
    let mut scene = refit_with_gadgets("", false, 7);
    let (robot, gadget, before) = (scene.own(0), v("double"), all_that_could_be_sold(&scene));
    scene.edit(robot).build.weapon = None;
    scene.play(Command::TuneGadget { robot, gadget });
    scene.play(Command::SetWeapon { robot, weapon: Weapon::Wedge });
    scene.play(Command::RemoveGadget { robot, gadget });
    scene.play(Command::SellGadget { gadget });
    assert_eq!(all_that_could_be_sold(&scene), before - v("900"));
}

#[test]
fn under_the_built_in_rules_no_point_of_power_costs_less_than_the_best_offer_for_it() {
    let rules = Rules::career();
    let career = career_of(&rules);
    let robot = |power| Robot::new(RobotId(1), v("Plain"), Power::whole(power), Wear::ZERO);
    for power in 0..career.power_cap.0 / Power::ONE.0 {
        let added = robot(power + 1).price(&rules) - robot(power).price(&rules);
        let offered = added.times_up(rules.sale.discount.min.complement());
        assert!(power::cost(&robot(power), Power::ONE, career) >= offered, "at power {power}");
    }
}

#[test]
fn a_sold_robot_cannot_be_bought_back() {
    let mut scene = Scene::at_dawn("");
    let robot = scene.own(0);
    scene.sell_robot(robot);
    assert_eq!(scene.refusal(bid(robot, "100")), Refusal::SoldBefore { name: scene.name(robot) });
}
