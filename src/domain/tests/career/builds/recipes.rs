//! At a forge, Double and Grudge make the Arm.

use super::*;

fn fused(first: Vec<OwnedGadget>, second: &[&str], locker: &[&str], [gadget, with]: [&str; 2]) -> Scene {
    let mut scene = at_a("forge", "career.recipes = [{ id = 'arm', from = ['double', 'grudge'] }]");
    scene.edit(scene.own(0)).build.gadgets = first;
    scene.equip(scene.own(1), second);
    scene.stock_locker(locker);
    scene.play(Command::Fuse { gadget: v(gadget), with: v(with) });
    scene
}

#[test]
fn a_legend_takes_the_earlier_slot_of_its_two_whichever_is_named_first() {
    for named in [["double", "grudge"], ["grudge", "double"]] {
        for (before, after) in [
            (["double", "grudge", "kit"], ["arm", "kit"]),
            (["grudge", "kit", "double"], ["arm", "kit"]),
            (["kit", "grudge", "double"], ["kit", "arm"]),
        ] {
            let scene = fused(owned(&before), &[], &[], named);
            assert_eq!(
                (scene.gadgets_on(scene.own(0)), scene.me().cash),
                (owned(&after), v("9900")),
                "{named:?}"
            );
        }
    }
}

#[test]
fn a_legend_is_tuned_if_either_was_and_needs_no_room_in_the_locker() {
    let full = ["kit", "jam", "wrap", "tape"];
    let scene = fused(vec![tuned("grudge")], &["double"], &full, ["double", "grudge"]);
    assert_eq!([0, 1].map(|place| scene.gadgets_on(scene.own(place))), [vec![], vec![tuned("arm")]]);
    let fusion = find!(scene.log, Event::Fused { from, legend, .. } => (from, legend));
    assert_eq!(fusion, (["double", "grudge"].map(v), tuned("arm")));

    let scene =
        fused(owned(&["grudge", "show"]), &[], &["kit", "jam", "wrap", "double"], ["double", "grudge"]);
    assert_eq!((scene.gadgets_on(scene.own(0)), scene.locker().len()), (owned(&["arm", "show"]), 3));
}

#[test]
fn a_second_legend_tunes_the_first_and_other_pairs_go_into_the_mould() {
    let scene = fused(owned(&["double", "grudge"]), &["arm"], &[], ["double", "grudge"]);
    assert_eq!(Vec::from_iter(scene.me().owned_gadgets()), [tuned("arm")]);

    let scene = fused(owned(&["double", "kit"]), &[], &[], ["double", "kit"]);
    let Stock::Mould(made) = scene.stop(1).stock else { panic!("the forge shows nothing") };
    assert_eq!(
        (scene.locker(), all!(scene.log, Event::Fused { legend, .. } => legend)),
        (vec![made], vec![])
    );
}

#[test]
fn a_recipe_needs_both_of_its_gadgets() {
    let mut scene = at_a("forge", "career.recipes = [{ id = 'arm', from = ['double', 'grudge'] }]");
    scene.stock_locker(&["double"]);
    let refusal = scene.refusal(Command::Fuse { gadget: v("double"), with: v("grudge") });
    assert_eq!(refusal, Refusal::GadgetNotOwned { gadget: v("grudge") });
}
