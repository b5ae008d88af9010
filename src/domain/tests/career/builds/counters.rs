//! What a stable's play adds to the counts that gadgets read, and who may see them.

use super::*;
use crate::domain::career::record::Counts;

fn counts(scene: &Scene, seen_by: PlayerId) -> Counts {
    scene.view_of(seen_by).bench_of(ME).unwrap().record.counts
}

const SCENE: &str = "career.town.scenes = [{ id = 's', title.en = 't', story.en = 'u', answers = [{ say.en = 'a', then.en = 'b', deal = { hand = true, coins = 500, coin = 'OMN' } }] }]";

#[test]
fn a_sale_counts_unless_it_is_undone_or_fetches_nothing() {
    for (resale, sold) in [("0.2", 1), ("0", 0)] {
        let mut scene = town_with("workshop", &format!("career.shop.resale = {resale}"));
        scene.stock_locker(&["kit", "jam"]);
        scene.play(Command::SellGadget { gadget: v("jam") });
        scene.go_to(Decision::Refit);
        for _ in 0..3 {
            scene.play(Command::SellGadget { gadget: v("kit") });
            assert_eq!(counts(&scene, ME).gadgets_sold, 2 * sold);
            scene.play(Command::Undo {});
        }
        scene.play(fit(scene.own(0), "kit"));
        scene.play(Command::Undo {});
        assert_eq!(counts(&scene, ME).gadgets_sold, sold);
    }
}

#[test]
fn what_is_done_at_a_stop_counts_at_once_but_shows_to_others_only_when_the_row_has_closed() {
    let mut trial = Trial { scene: town_with("scene", SCENE), ..Trial::new() };
    trial.give(trial.scene.own(0), "effect = 'bonus', size = 1, per = 'coins', most = 10");
    let scene = &mut trial.scene;
    scene.stock_locker(&["kit"]);
    scene.play(visit(1));
    scene.play(Command::Answer { answer: 1 });
    scene.play(Command::SellGadget { gadget: v("kit") });
    let done = Counts { answers: 1, hands: 1, gadgets_sold: 1, coins: v("500"), ..Counts::default() };
    assert_eq!((counts(scene, ME), counts(scene, RIVAL)), (done, Counts::default()));
    scene.go_to(Decision::Refit);
    assert_eq!(counts(scene, RIVAL), done);
}

#[test]
fn a_wallet_shows_only_in_whole_lots_and_only_while_a_gadget_counts_it() {
    let mut trial = Trial::new();
    trial.scene.play(add_coin("OMN", "70"));
    let counting = trial.define("effect = 'bonus', size = 1, per = 'coins', most = 10");
    for (original, shown) in [(v("double"), "0"), (counting, "200")] {
        trial.give(trial.scene.own(2), &format!("effect = 'copy', of = '{original}'"));
        assert_eq!(counts(&trial.scene, RIVAL).coins, v(shown));
        assert_eq!(trial.scene.view().my_record().counts.coins, v("280"));
    }
}

#[test]
fn only_a_contract_that_is_kept_and_a_match_that_is_won_count_as_such() {
    let contracts = "career.town.contracts = [{ id = 'c', name.en = 'n', pitch.en = 'p', term = 'win', reward.cash = 1 }]";
    for is_won in [true, false] {
        let mut scene = at_a("sponsor", contracts);
        scene.play(Command::Sign { contract: v("c") });
        scene.end_match(is_won);
        let record = scene.view().my_record();
        assert_eq!(
            [record.counts.contracts, record.counts.matches_won, record.matches_lost],
            [is_won, is_won, !is_won].map(u32::from)
        );
    }
}
