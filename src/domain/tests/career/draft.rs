//! The draft after a match.

use super::setup::*;
use crate::domain::event::GadgetSource;

/// The person's first draft, after a match against a stable with these gadgets.
fn after_a_match(winner: PlayerId, gadgets: &[&str]) -> Scene {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.theirs(2), gadgets);
    scene.play_matches(|_| winner);
    scene.go_to(Decision::Draft);
    scene
}

fn salvage(scene: &Scene) -> Vec<&str> {
    scene
        .me()
        .stable
        .draft
        .iter()
        .filter(|card| card.is_salvage)
        .map(|card| card.gadget.id.as_str())
        .collect()
}

#[test]
fn a_win_deals_three_cards_with_one_of_salvage_and_a_defeat_four() {
    for (winner, gadgets, cards, salvaged) in
        [(ME, &["arm"][..], 3, &["arm"][..]), (ME, &[], 3, &[]), (RIVAL, &["arm"], 4, &[])]
    {
        let scene = after_a_match(winner, gadgets);
        let different: std::collections::BTreeSet<_> = scene.cards().into_iter().collect();
        assert_eq!((scene.cards().len(), different.len()), (cards, cards));
        assert_eq!(salvage(&scene), salvaged);
    }
}

#[test]
fn salvage_does_not_copy_tuning_and_the_loser_keeps_its_own() {
    let mut scene = Scene::at_dawn("");
    scene.edit(scene.theirs(0)).build.gadgets = vec![tuned("double")];
    scene.play_matches(|_| ME);
    scene.go_to(Decision::Draft);
    let events = scene.play(Command::Draft { gadget: Some(v("double")) });
    assert_eq!(find!(events, Event::GadgetGained { source, .. } => source), GadgetSource::Salvage);
    assert_eq!(
        (scene.locker(), scene.gadgets_on(scene.theirs(0))),
        (owned(&["double"]), vec![tuned("double")])
    );
}

#[test]
fn a_card_that_comes_tuned_is_taken_tuned() {
    let mut scene = Scene::at_dawn("career.finds.tuned = '100%'");
    scene.go_to(Decision::Draft);
    assert!(scene.me().stable.draft.iter().all(|card| card.gadget.is_tuned));
    let id = scene.cards()[0];
    scene.play(Command::Draft { gadget: Some(id) });
    assert_eq!(scene.locker(), [OwnedGadget { id, is_tuned: true }]);
}

#[test]
fn the_draft_gives_one_gadget_or_the_cash_and_is_then_over() {
    let scene = after_a_match(RIVAL, &[]);
    let card = scene.cards()[1];
    for (gadget, locker, cash) in
        [(Some(card), vec![OwnedGadget::new(card)], "10000"), (None, vec![], "10150")]
    {
        let mut scene = scene.clone();
        scene.play(Command::Draft { gadget });
        assert_eq!((scene.locker(), scene.me().cash), (locker, v(cash)));
        assert_eq!((scene.cards(), scene.world.decision()), (vec![], Decision::Refit));
    }
}

#[test]
fn a_gadget_that_was_not_dealt_is_refused() {
    let mut scene = after_a_match(ME, &[]);
    let mut ids = career_of(&scene.rules).gadgets.iter().map(|gadget| gadget.id);
    let undealt = ids.find(|id| !scene.cards().contains(id)).unwrap();
    for gadget in [undealt, v("nonsense")] {
        assert_eq!(scene.refusal(Command::Draft { gadget: Some(gadget) }), Refusal::NotOnOffer { gadget });
    }
}

#[test]
fn a_full_locker_bars_a_card_until_a_spare_is_sold() {
    let mut scene = after_a_match(ME, &[]);
    scene.stock_locker(&["wrap"; 4]);
    let take = Command::Draft { gadget: Some(scene.cards()[0]) };
    assert_eq!(scene.refusal(take.clone()), Refusal::LockerFull { holds: 4 });
    scene.play(Command::SellGadget { gadget: v("wrap") });
    scene.play(take);
    assert_eq!(scene.locker().len(), 4);
}

#[test]
fn the_cash_is_never_refused_so_the_draft_can_always_end() {
    let mut scene = after_a_match(ME, &[]);
    scene.set_cash(&Money::MAX.to_string());
    scene.play(Command::Draft { gadget: None });
    assert_eq!(scene.world.decision(), Decision::Refit);
}

#[test]
fn a_fresh_draft_costs_cash_and_repeats_no_card() {
    let mut scene = after_a_match(ME, &["arm", "jam"]);
    scene.set_cash("599.99");
    for cash in ["399.99", "199.99"] {
        let old = scene.cards();
        scene.play(Command::Redraft {});
        assert_eq!((scene.me().cash, scene.cards().len(), salvage(&scene).len()), (v(cash), 3, 1));
        assert!(scene.cards().iter().all(|card| !old.contains(card)));
    }
    assert_eq!(
        scene.refusal(Command::Redraft {}),
        Refusal::NotEnoughCash { needs: v("200"), has: v("199.99") }
    );
}

#[test]
fn a_stables_cards_are_its_own_secret() {
    let scene = after_a_match(ME, &[]);
    let seen = |event: &&Event| event.is_visible_to(ME);
    let events: Vec<Event> = scene.log.iter().filter(seen).cloned().collect();
    assert_eq!(all!(events, Event::DraftDealt { player, .. } => player), [ME]);
}

#[test]
fn with_no_gadgets_in_the_rules_there_is_only_the_cash() {
    let mut scene = Scene::at_dawn("career.gadgets = []");
    scene.go_to(Decision::Draft);
    assert_eq!(scene.view().options(), [Command::Draft { gadget: None }]);
}

#[test]
fn a_fresh_draft_is_refused_when_every_gadget_is_in_the_hand() {
    let mut scene = Scene::at_dawn("");
    career_mut(&mut scene.rules).gadgets.truncate(3);
    scene.go_to(Decision::Draft);
    assert_eq!(scene.refusal(Command::Redraft {}), Refusal::NoFreshCards);
}
