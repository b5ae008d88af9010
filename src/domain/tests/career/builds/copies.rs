//! A stable holds one of each gadget, however a second comes to it. The only gadget that turns up here is the rare Tape.

use super::*;
use crate::domain::career::draft::DraftCard;

const ONLY_TAPE: &str = "career.gadgets = [
    { id = 'tape', name = 'Tape', icon = 't', family = 'scrap', rarity = 'rare', works = 'both', effect = 'jam' },
    { id = 'junk', name = 'Junk', icon = 'j', family = 'order', rarity = 'legend', works = 'both', effect = 'jam' },
]\n";

/// Takes a stable that has a Tape, plain and then tuned, and a full locker, by this route to a second.
#[track_caller]
fn check(scene: &Scene, gain: impl Fn(&mut Scene)) {
    for (own, refund) in [(OwnedGadget::new(v("tape")), "0"), (tuned("tape"), "200")] {
        let mut scene = scene.clone();
        scene.edit(scene.own(1)).build.gadgets = vec![own];
        scene.stock_locker(&["junk"; 4]);
        gain(&mut scene);
        let merged = all!(scene.log, Event::CopiesMerged { player: ME, gadget, refund } => (gadget, refund));
        assert_eq!(merged, [(v("tape"), v(refund))]);
        let tapes = scene.me().owned_gadgets().filter(|owned| owned.id == own.id).count();
        assert_eq!((scene.gadgets_on(scene.own(1)), tapes), (vec![tuned("tape")], 1));
        assert_eq!(scene.me().stable.counts.gadgets_sold, 0);
    }
}

#[test]
fn by_the_draft() {
    let mut scene = town_with("workshop", ONLY_TAPE);
    scene.go_to(Decision::Draft);
    scene.world.players[ME.index()].stable.draft =
        vec![DraftCard { gadget: owned(&["tape"])[0], is_salvage: false }];
    check(&scene, |scene| {
        let (cash, was_tuned) = (scene.me().cash, scene.gadgets_on(scene.own(1))[0].is_tuned);
        scene.step(Some(ME), &Command::Draft { gadget: Some(v("tape")) }).unwrap();
        assert_eq!(scene.me().cash - cash, v(if was_tuned { "200" } else { "0" }));
    });
}

#[test]
fn by_the_pit() {
    let scene = at_a("pit", ONLY_TAPE);
    let (robot, opponent) = (scene.own(0), scene.stop(1).robots[0].id);
    check(&scene, |scene| drop(scene.roll(Command::Challenge { robot, opponent }, &WIN)));
}

#[test]
fn by_a_dealer() {
    check(&at_a("dealer", ONLY_TAPE), |scene| drop(scene.play(Command::BuyGadget { gadget: v("tape") })));
}

#[test]
fn by_a_deal() {
    let scenes = "career.town.scenes = [{ id = 's', title.en = 't', story.en = 'u', answers = [{ say.en = 'a', then.en = 'b', deal.gadget = 'rare' }] }]";
    check(&at_a("scene", &format!("{ONLY_TAPE}{scenes}")), |scene| {
        drop(scene.play(Command::Answer { answer: 1 }))
    });
}

#[test]
fn by_a_prize() {
    let mut scene = town_with("tournament", ONLY_TAPE);
    let gate = scene.gates()[0];
    if gate > 3 {
        scene.play(wait(1));
    }
    scene.play(visit(gate));
    scene.play(enter("open"));
    scene.roll(fight_in("open", scene.own(0), scene.card("open", 0), Funds::Cash), &WIN);
    check(&scene, |scene| scene.go_to(Decision::Refit));
}

#[test]
fn by_a_robot_from_the_yard() {
    let mut scene = at_a("yard", ONLY_TAPE);
    scene.world.yard[0].build.gadgets = owned(&["tape"]);
    check(&scene, |scene| {
        scene.play(bid(scene.world.yard[0].id, "3000"));
        scene.go_to(Decision::Refit);
        assert_eq!(scene.me().robots.len(), 4);
    });
}

#[test]
fn by_a_forges_mould() {
    check(&at_a("forge", ONLY_TAPE), |scene| {
        drop(scene.play(Command::Fuse { gadget: v("junk"), with: v("junk") }))
    });
}

#[test]
fn by_the_referee() {
    check(&town_with("workshop", ONLY_TAPE), |scene| {
        drop(scene.play(Command::GiveGadget { gadget: v("tape") }))
    });
}

#[test]
fn a_first_copy_needs_room_and_a_spare_is_tuned_where_it_lies() {
    let mut scene = at_a("dealer", "");
    scene.stock_locker(&["double", "scars", "kit", "jam"]);
    assert_eq!(scene.refusal(Command::BuyGadget { gadget: v("tape") }), Refusal::LockerFull { holds: 4 });
    scene.play(Command::BuyGadget { gadget: v("scars") });
    assert_eq!((scene.locker()[1], scene.locker().len()), (tuned("scars"), 4));
}

/// The share of 3,000 one-card drafts that are each of these gadgets. All are common.
fn shares_of_drafts<const N: usize>(layer: &str, held: Vec<OwnedGadget>, ids: [&str; N]) -> [f64; N] {
    let gadget = |(id, family, rarity)| {
        format!(
            "{{ id = '{id}', name = 'G', icon = 'g', family = '{family}', rarity = '{rarity}', works = 'both', effect = 'jam' }}"
        )
    };
    let gadgets = [
        ("a", "order", "common"),
        ("b", "order", "common"),
        ("c", "scrap", "common"),
        ("d", "boost", "common"),
        ("z", "boost", "legend"),
    ];
    let rules = format!(
        "career.gadgets = [{}]\ncareer.recipes = [{{ id = 'z', from = ['a', 'd'] }}]\ncareer.draft = {{ cards = 1, {layer} }}",
        gadgets.map(gadget).join(", ")
    );
    let mut scene = town_with("workshop", &rules);
    scene.world.players[ME.index()].stable.locker = held;
    let mut dice = SeededDice::new(&1.into());
    let deal = |count| {
        let dealt = crate::domain::career::draft::deal(
            scene.me(),
            &scene.rules,
            career_of(&scene.rules),
            scene.division(),
            count,
            &mut dice,
        );
        find!([dealt], Event::DraftDealt { cards, .. } => cards[0].gadget.id)
    };
    let cards = Vec::from_iter((0..3000).map(deal));
    ids.map(|id| cards.iter().filter(|card| card.as_str() == id).count() as f64 / 3000.0)
}

#[test]
fn drafts_lean_to_a_stables_families_and_recipes_and_offer_no_legend_nor_a_gadget_that_it_has_tuned() {
    for (layer, held, weights) in [
        ("lean = 1, lean_to_recipes = 4", vec![], [1, 1, 1, 1, 0]),
        ("lean = 1, lean_to_recipes = 0", owned(&["a"]), [2, 2, 1, 1, 0]),
        ("lean = 1, lean_to_recipes = 4", owned(&["a"]), [2, 2, 1, 5, 0]),
        ("lean = 1, lean_to_recipes = 4", owned(&["a", "b", "d"]), [3, 3, 1, 2, 0]),
        ("lean = 0, lean_to_recipes = 0", vec![tuned("c")], [1, 1, 0, 1, 0]),
    ] {
        let shares = shares_of_drafts(layer, held.clone(), ["a", "b", "c", "d", "z"]);
        for (share, weight) in shares.into_iter().zip(weights) {
            let expected = f64::from(weight) / f64::from(weights.iter().sum::<u32>());
            // Four standard errors.
            let margin = 4.0 * (expected * (1.0 - expected) / 3000.0).sqrt();
            assert!((share - expected).abs() <= margin, "{layer}, {held:?}: {shares:?}");
        }
    }
}
