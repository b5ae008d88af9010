use std::sync::Arc;

use super::*;
use crate::domain::career::casting::{CareerOptions, Cast, first_season, next_season};
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::career::roster::RosterEntry;
use crate::domain::event::Reason;
use crate::domain::ids::PerkId;
use crate::domain::rules::{Benefit, Rarity};

/// One day between two stables, which both go up.
fn career() -> Arc<Rules> {
    Arc::new(town_rules(&["pit"], "season.days = 1\nstart.cash = 1000\ncareer.ladder.twists = []"))
}

impl Scene {
    fn of_cast(Cast { rules, roster, .. }: Cast) -> Self {
        Self::started(7, rules, HouseTask::StartSeason { roster: Arc::new(roster) })
    }

    /// `prepare` is called just before the season ends.
    pub fn in_winter(prepare: impl FnOnce(&mut Self)) -> Self {
        let mut scene =
            Self::of_cast(first_season(&[], 7.into(), v("Ada"), career(), CareerOptions::default()).unwrap());
        scene.end_match(true);
        scene.go_to(Decision::Refit);
        scene.go_to(Decision::Match);
        scene.move_on_until(|scene| scene.turn() == Turn::House(HouseTask::OpenRefit));
        prepare(&mut scene);
        scene.move_on_until(|scene| scene.turn() == Turn::Over);
        scene
    }

    pub fn spring(&self) -> Self {
        Self::of_cast(next_season(&self.world, &7.into(), career()).expect("the Career goes on"))
    }

    fn carried(&self) -> RosterEntry {
        next_season(&self.world, &7.into(), career()).unwrap().roster.stables.remove(0)
    }

    fn on_offer(&self) -> Vec<PerkId> {
        self.view().winter().unwrap().perks_on_offer.clone()
    }
}

#[test]
fn a_million_dollars_do_not_cross_the_winter() {
    let mut scene = Scene::in_winter(|scene| scene.set_cash("1000000"));
    while let Some(perk) = scene.on_offer().pop() {
        scene.play(Command::BuyPerk { perk });
    }
    let spring = scene.spring();
    // The second division's sums are twice the first's.
    let from_perks = spring.me().perks(&spring.rules).dollars(Benefit::StartingCash);
    assert_eq!((spring.me().cash - from_perks, spring.me().wallet.len()), (v("2000"), 0));
    assert!(spring.me().cash < v("10000"));
}

#[test]
fn coins_are_sold_as_the_winter_opens_so_that_they_buy_perks_too() {
    let scene = Scene::in_winter(|scene| {
        let gift = scene.view().exchange().add_coins(scene.me(), v("OMN"), v("10"), Reason::Referee);
        scene.world.apply(&gift.unwrap()).unwrap();
    });
    // Ten at $4, less what selling them moves the price.
    assert_near(earned(&scene.log, Income::Coins).0, 4000, 10, "what the coins fetched");
    assert!(scene.me().wallet.is_empty());
}

#[test]
fn perks_come_three_at_a_time_each_twice_as_dear_and_last_the_career() {
    let mut scene = Scene::in_winter(|scene| scene.set_cash("9000"));
    let all = Vec::from_iter(scene.rules.town().unwrap().winter.perks.iter().map(|perk| perk.id));
    let other = *all.iter().find(|perk| !scene.on_offer().contains(perk)).unwrap();
    assert_eq!(scene.refusal(Command::BuyPerk { perk: other }), Refusal::PerkNotOnOffer);

    let mut bought = Vec::new();
    for price in ["500", "1000", "2000"] {
        let offered = scene.on_offer();
        assert!(offered.len() == 3 && offered.iter().all(|perk| !bought.contains(perk)));
        assert_eq!(
            find!(scene.play(Command::BuyPerk { perk: offered[0] }), Event::Purchased { cost, .. } => cost),
            v(price)
        );
        bought.push(offered[0]);
    }
    assert_eq!((scene.on_offer(), &scene.spring().me().stable.perks), (Vec::new(), &bought));
}

#[test]
fn the_truck_takes_only_what_is_packed_and_tuning_wears_off() {
    let mut scene = Scene::in_winter(|scene| {
        scene.edit(scene.own(0)).build.gadgets = vec![tuned("double"), OwnedGadget::new(v("jam"))];
        scene.stock_locker(&["kit", "double"]);
    });
    let (pack, unpack) = (|id| Command::Pack { gadget: v(id) }, |id| Command::Unpack { gadget: v(id) });
    assert_eq!(scene.refusal(pack("kit")), Refusal::TruckFull { holds: 2 });
    assert_eq!(scene.refusal(pack("jam")), Refusal::AlreadyPacked { gadget: v("jam") });
    assert_eq!(scene.refusal(pack("tape")), Refusal::GadgetNotOwned { gadget: v("tape") });
    assert_eq!(scene.refusal(unpack("kit")), Refusal::NotPacked { gadget: v("kit") });
    scene.play(unpack("jam"));
    scene.play(pack("kit"));
    let carried = scene.carried();
    assert_eq!((&carried.robots[0].build.gadgets, carried.locker), (&owned(&["double"]), owned(&["kit"])));
}

#[test]
fn a_legend_is_on_the_truck_before_the_teams_other_gadgets() {
    let scene = Scene::in_winter(|scene| {
        let gadgets = &mut scene.rules.career.as_mut().unwrap().gadgets;
        gadgets.iter_mut().find(|gadget| gadget.id == v("kit")).unwrap().rarity = Rarity::Legend;
        scene.equip(scene.own(0), &["double", "jam"]);
        scene.stock_locker(&["tape", "kit"]);
    });
    assert_eq!(scene.view().winter().unwrap().packed, [v("kit"), v("double")]);
}

#[test]
fn the_chosen_veteran_leaves_an_heir_with_its_build_most_of_its_power_and_a_trait() {
    let mut scene = Scene::in_winter(|scene| {
        let robot = scene.edit(scene.own(1));
        (robot.name, robot.power, robot.fame, robot.history.rounds_lost) = (v("Bolt II"), v("50"), 3, 1);
        scene.equip(scene.own(1), &["jam"]);
        scene.edit(scene.own(0)).history.rounds_won = 99;
        scene.edit(scene.own(0)).fame = 3;
        scene.world.players[ME.index()].robots.push(Default::default());
    });
    let (veteran, rookie) = (scene.own(1), scene.own(3));
    assert_eq!(scene.view().winter().unwrap().retiring, Some(scene.own(0)), "the one with most rounds");
    assert!(matches!(scene.refusal(Command::RetireRobot { robot: rookie }), Refusal::NoVeteran { .. }));
    scene.play(Command::RetireRobot { robot: veteran });

    let offered =
        scene.view().winter().unwrap().heirs.iter().find(|heir| heir.veteran == veteran).unwrap().heritage;
    let carried = scene.carried();
    let [stays, heir, ..] = &carried.robots[..] else { panic!("robots were lost") };
    assert_eq!((heir.name.as_str(), heir.power, heir.heritage), ("Bolt III", v("45"), Some(offered)));
    assert_eq!((&heir.build, heir.history), (&scene.robot(veteran).build, Default::default()));
    assert_eq!((stays.heritage, stays.fame, stays.history.rounds_won > 98), (None, 0, true));
}

#[test]
fn a_trait_acts_without_a_slot_and_no_jam_silences_it() {
    let born = "career.town.winter.traits = [
        { id = 'born', name = 'B', icon = 'b', family = 'order', rarity = 'common', works = 'both', effect = 'times', size = 1.5 }]";
    let mut scene = Scene::in_town(&["pit"], born);
    let (own, theirs) = (scene.own(0), scene.theirs(0));
    scene.edit(own).heritage = Some(v("born"));
    scene.equip(own, &["wrap", "kit"]);
    scene.equip(theirs, &["jam"]);
    let [factors, _] = scene.view().day_fight(scene.robot(own), scene.robot(theirs)).unwrap().factors();
    assert_eq!(
        factors.last(),
        Some(&Factor { source: Source::Trait(v("born")), outcome: Outcome::Times(v("1.5")) })
    );
    assert_eq!(scene.night_matchup(plain(0), plain(0)).edges(), [v("1.5"), Rate::ONE]);
}

#[test]
fn the_winter_takes_only_its_own_commands_and_they_have_no_place_in_a_season() {
    let mut scene = Scene::in_winter(|_| {});
    assert_eq!(scene.refusal(visit(1)), Refusal::SeasonOver);
    assert_eq!(scene.view().options().pop(), Some(Command::Ready {}));
    let refusal = Scene::in_town(&["pit"], "").refusal(Command::Pack { gadget: v("kit") });
    assert_eq!(refusal, Refusal::WrongPhase { now: Decision::Action, belongs: Decision::NextSeason });
}
