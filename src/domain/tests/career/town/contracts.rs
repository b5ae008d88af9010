use strum::VariantArray;

use super::*;
use crate::domain::rules::{Contract, Deal, Term};

/// Signs this contract. The robots have power 38, 40 and 39, and the rival's are alike.
fn signed(contract: &Contract) -> Scene {
    let mut rules = town_rules(&["sponsor"], "start.robots = [38, 40, 39]\nfight.max_wear = 0");
    // One that pays in a coin which these rules lack would not be offered.
    let reward = Deal { coin: contract.reward.coin.map(|_| v("OMN")), ..contract.reward.clone() };
    career_mut(&mut rules).town.as_mut().unwrap().contracts = vec![Contract { reward, ..contract.clone() }];
    let mut scene = Scene::in_town_under(rules);
    scene.play(visit(1));
    scene.play(Command::Sign { contract: contract.id });
    // In the ring they are named from the strongest down.
    for (place, weapon) in [(1, Weapon::Spinner), (2, Weapon::Flipper), (0, Weapon::Wedge)] {
        scene.edit(scene.own(place)).build.weapon = Some(weapon);
        scene.edit(scene.theirs(place)).build.weapon = Some(Weapon::Wedge);
        scene.equip(scene.own(place), &["wrap"]);
    }
    scene
}

/// Each round is a slot, `w` or `l`, and a `+` for a boost. Gives the events of the match's end.
fn play(scene: &mut Scene, rounds: &str) -> Vec<Event> {
    let (first_event, mut beaten) = (scene.log.len(), 0);
    for round in rounds.split(' ') {
        let own = Pick { slot: Slot(v(&round[..1])), boost: round.ends_with('+') };
        if round.contains('w') {
            scene.win_round(own, plain(beaten));
            beaten += 1;
        } else {
            scene.lose_round(own, plain(beaten));
        }
    }
    scene.log[first_event..].to_vec()
}

const SWEEP: &str = "0w 0w 0w";
const ROUT: &str = "0l 1l 2l";

/// A match that meets a term, and one that does not. Both are won, but for the one that fails to win. Slot 0 has the
/// strongest robot and loses the pairing, slot 1 wins it, and slot 2 has the weakest.
fn matches_for(term: Term) -> [&'static str; 2] {
    match term {
        Term::Win => [SWEEP, ROUT],
        Term::NoBoost => [SWEEP, "0w 0w 0w+"],
        Term::EveryBoost => ["0w+ 0w+ 0w", "0w+ 0w 0w"],
        Term::BoostFirst => ["0w+ 0w 0w", "0w 0w+ 0w+"],
        Term::BoostLast => ["0w 0w 0w+", "0w+ 0w+ 0w"],
        Term::LeadWeakest => ["2l 0w 0w 0w", "1l 2w 2w 2w"],
        Term::LeadStrongest => ["0l 1w 1w 1w", "1l 0w 0w 0w"],
        Term::TwoRobots => ["0l 1w 1w 1w", "0l 1l 2w 2w 2w"],
        Term::Sweep => [SWEEP, "0w 0w 0l 1w"],
        Term::FullDistance => ["0l 1l 2w 2w 2w", "0l 1w 1w 1w"],
        Term::Comeback => ["0l 1w 1w 1w", "0w 0l 1w 1w"],
        Term::FirstBlood => ["0w 0l 1w 1w", "0l 1w 1w 1w"],
        Term::TwoWinners => ["0w 0l 1w 1w", "0l 1w 1w 1w"],
        Term::WeakestWins => ["0w 0w 0l 2w", "2l 0w 0w 0w"],
        Term::Upset | Term::AgainstThePairing => [SWEEP, "0l 1w 1w 1w"],
        Term::BareRobot | Term::WornRobot | Term::TwinWeapons => [SWEEP, SWEEP],
    }
}

/// Some terms ask something of the team, and nothing of the rounds.
fn prepare(scene: &mut Scene, term: Term, meets_it: bool) {
    let robot = scene.edit(scene.own(0));
    match term {
        Term::BareRobot if meets_it => robot.build.gadgets.clear(),
        Term::WornRobot => robot.wear = v(if meets_it { "40.01" } else { "40" }),
        Term::TwinWeapons if meets_it => robot.build.weapon = Some(Weapon::Spinner),
        _ => {}
    }
}

fn built_in() -> Vec<Contract> {
    Rules::career().town().unwrap().contracts.clone()
}

#[test]
fn each_built_in_contract_pays_its_reward_if_its_term_is_met_and_takes_its_forfeit_if_not() {
    for contract in built_in() {
        for (rounds, meets_it) in matches_for(contract.term).into_iter().zip([true, false]) {
            let mut scene = signed(&contract);
            prepare(&mut scene, contract.term, meets_it);
            let events = play(&mut scene, rounds);
            let what = format!("{} after {rounds}", contract.id);
            assert_eq!(find!(events, Event::ContractEnded { is_kept, .. } => is_kept), meets_it, "{what}");

            let deal = if meets_it { &contract.reward } else { &contract.forfeit };
            assert_eq!(
                scene.me().cash - earned(&events, Income::Purse),
                v::<Money>("10000") + deal.cash,
                "{what}"
            );
            assert_eq!(scene.locker().len(), usize::from(deal.gadget.is_some()), "{what}");
        }
    }
}

#[test]
fn a_contract_needs_a_win_too_unless_it_says_otherwise() {
    let first_blood = built_in().into_iter().find(|contract| contract.term == Term::FirstBlood).unwrap();
    for win_or_lose in [true, false] {
        let events = play(&mut signed(&Contract { win_or_lose, ..first_blood.clone() }), "0w 0l 1l 2l");
        assert_eq!(find!(events, Event::ContractEnded { is_kept, .. } => is_kept), win_or_lose);
    }
}

#[test]
fn every_term_is_settled_by_a_walkover_and_a_forfeit_takes_no_more_than_there_is() {
    let mut contract = built_in().remove(0);
    contract.forfeit.cash = v("-5000");
    for &term in Term::VARIANTS {
        let mut scene = signed(&Contract { term, win_or_lose: false, ..contract.clone() });
        scene.set_cash("0");
        scene.world.players[ME.index()].robots.clear();
        scene.go_to(Decision::Draft);
        assert_eq!(all!(scene.log, Event::ContractEnded { is_kept, .. } => is_kept), [false], "{term:?}");
        assert_eq!(scene.me().cash, Money::ZERO);
    }
}

#[test]
fn only_a_contract_on_offer_can_be_signed_and_it_is_over_with_the_night() {
    let contracts = built_in();
    let mut scene = Scene::at("sponsor", "");
    let Stock::Contracts(offers) = scene.stop(1).stock.clone() else { panic!("the sponsor offers nothing") };
    let other = contracts.iter().find(|one| one.id != offers[0].contract).unwrap();
    assert_eq!(scene.refusal(Command::Sign { contract: other.id }), Refusal::ContractNotOnOffer);
    scene.play(Command::Sign { contract: offers[0].contract });
    scene.end_match(false);
    assert_eq!(scene.me().stable.tonight.contract, None);
}
