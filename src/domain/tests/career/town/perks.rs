//! Each built-in perk, by what it changes for a stable that has it.

use super::*;
use crate::domain::rules::{Benefit, WinterPerk};

/// At a stop of this kind, without the perk and with it.
fn pair(kind: &str, layer: &str, perk: &WinterPerk) -> [Scene; 2] {
    let without = Scene::at(kind, layer);
    let mut with = without.clone();
    with.give_perk(perk.id.as_str());
    [without, with]
}

fn cost(scene: &Scene, command: &Command) -> Money {
    scene.view().quote(command).unwrap().cost
}

/// A purchase at each kind of stop that has prices.
fn purchase(scene: &mut Scene, kind: StopKind) -> Command {
    let robot = scene.own(0);
    scene.equip(robot, &["double"]);
    match kind {
        StopKind::Workshop => Command::SetWeapon { robot, weapon: Weapon::Wedge },
        StopKind::Forge => Command::TuneGadget { robot, gadget: v("double") },
        _ => Command::BuyGadget { gadget: v("tape") },
    }
}

fn check_in_town(perk: &WinterPerk) {
    let (size, count) = (perk.size, (perk.size.0 / Rate::ONE.0) as u32);
    let (more, less) = (Rate::ONE + size, size.complement());
    let kind: &str = perk.stop.map_or("bookmaker", Into::into);
    let [mut without, mut with] = pair(kind, "", perk);
    let own = with.own(0);
    match perk.benefit {
        Benefit::Wage => {
            with.next_morning();
            assert_eq!(earned(&with.log, Income::Wage), Money::whole(count.into()));
        }
        Benefit::BookCap => {
            let bet = fight(own, with.house(1, 1, "40"), "10");
            assert_eq!(with.terms(&bet).matchup.payout_cap(), Some(v::<Money>("1200").times_down(more)));
        }
        Benefit::SlowBook => {
            let bet = fight(own, with.house(1, 1, "40"), "100");
            with.equip(own, &["double"]);
            with.edit(own).fame = 4;
            // It takes the robot for 40 and the rest of its edge, against 40.
            let booked = Rate::ONE + less;
            assert_eq!(
                with.terms(&bet).payout,
                v::<Money>("100").times_down((booked + Rate::ONE).share_of(booked))
            );
        }
        Benefit::ExtraChoice => assert_eq!(with.view().choices_left(), without.view().choices_left() + count),
        Benefit::Discount => {
            let (usual, own) =
                (purchase(&mut without, perk.stop.unwrap()), purchase(&mut with, perk.stop.unwrap()));
            assert_eq!(cost(&with, &own), cost(&without, &usual).times_up(less));
        }
        Benefit::Stride => assert_eq!(
            [&without, &with].map(|one| one.view().leads_to(Some(StopId(1)), StopId(6))),
            [false, true]
        ),
        Benefit::CapAhead => {
            let caps = [1, 7].map(|day| with.view().power_cap_on(Day(day)));
            assert_eq!(caps, [v::<Power>("42") + v::<Power>("60").times_down(size), v("60")]);
        }
        Benefit::Crew => assert_eq!(with.view().crew_capacity(), Some(Wear::whole(count.into()))),
        Benefit::SoftPit => {
            let [_, mut with] = pair("pit", "fight.max_wear = 0", perk);
            let opponent = with.house(1, 0, "40");
            with.roll(Command::Challenge { robot: own, opponent }, &LOSE);
            assert_eq!(with.robot(own).wear, v::<Wear>("30").times_up(less));
        }
        other => panic!("{other:?} does not act in town"),
    }
}

fn check_at_night(perk: &WinterPerk) {
    let (size, count) = (perk.size, (perk.size.0 / Rate::ONE.0) as u32);
    let win = "career.town.contracts = [{ id = 'c', name.en = 'a', pitch.en = 'b', term = 'win', reward.cash = 1000 }]";
    let [_, mut with] =
        pair("sponsor", &format!("{win}\ncareer.finds.tuned = '{}'", size.min(Rate::ONE).complement()), perk);
    with.play(Command::Sign { contract: v("c") });
    let raised = |amount| v::<Money>(amount).times_down(Rate::ONE + size);
    match perk.benefit {
        Benefit::Purse => assert_eq!(earned(&with.end_match(false), Income::Purse), raised("400")),
        Benefit::ContractCash => assert_eq!(earned(&with.end_match(true), Income::Deal), raised("1000")),
        Benefit::DryRuns => assert_eq!(with.view().dry_runs_left(), 3 + count),
        Benefit::Form => {
            assert_eq!(with.night_matchup(plain(0), plain(0)).edges(), [Rate::ONE + size, Rate::ONE])
        }
        Benefit::Boosts => {
            with.go_to(Decision::Match);
            assert_eq!(u32::from(with.my_match().0.ring.boosts[with.my_match().1.index()]), 2 + count);
        }
        Benefit::CheapRedraft => {
            with.go_to(Decision::Draft);
            assert_eq!(cost(&with, &Command::Redraft {}), v::<Money>("200").times_up(size.complement()));
        }
        // With the rules' own chance it makes a certainty.
        Benefit::TunedCards => {
            for _ in 0..5 {
                with.go_to(Decision::Draft);
                assert!(with.me().stable.draft.iter().all(|card| card.gadget.is_tuned));
                with.next_morning();
            }
        }
        other => panic!("{other:?} does not act at night"),
    }
}

fn check_in_winter(perk: &WinterPerk) {
    let count = (perk.size.0 / Rate::ONE.0) as usize;
    let winter = Scene::in_winter(|scene| {
        scene.give_perk(perk.id.as_str());
        for place in 0..3 {
            scene.edit(scene.own(place)).build.gadgets = vec![tuned("double"), tuned("jam")];
        }
    });
    let spring = winter.spring();
    let kept = spring.me().gadgets();
    match perk.benefit {
        // The second division's sums are twice the first's.
        Benefit::StartingCash => assert_eq!(spring.me().cash, Money::whole(2 * (1000 + count as i64))),
        Benefit::Truck => assert_eq!(kept.len(), 2 + count),
        Benefit::KeepTuning => {
            assert_eq!(kept.iter().filter(|(owned, _)| owned.is_tuned).count(), count.min(2))
        }
        other => panic!("{other:?} does not act in winter"),
    }
}

#[test]
fn each_built_in_perk_does_what_its_benefit_and_its_size_say() {
    use Benefit::*;
    for perk in &Rules::career().town().unwrap().winter.perks {
        println!("{}", perk.id);
        match perk.benefit {
            Wage | BookCap | SlowBook | ExtraChoice | Discount | Stride | CapAhead | Crew | SoftPit => {
                check_in_town(perk)
            }
            Purse | ContractCash | DryRuns | Form | Boosts | Cards | CheapRedraft | TunedCards => {
                check_at_night(perk)
            }
            StartingCash | Truck | KeepTuning => check_in_winter(perk),
        }
    }
}
