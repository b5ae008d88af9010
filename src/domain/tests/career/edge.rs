//! Fighting power: weapons, how gadgets combine, and Classic's fight when there are neither.

use std::sync::LazyLock;

use proptest::prelude::*;
use strum::VariantArray;

use super::setup::*;
use crate::domain::career::duel::Duel;
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::career::record::Record;
use crate::domain::career::ring::Bench;
use crate::domain::robots::{Matchup, Robot};

fn reasons(scene: &Scene) -> [Vec<(Source, Outcome)>; 2] {
    let (robot, opponent) = (scene.robot(scene.own(0)), scene.robot(scene.theirs(0)));
    let factors = scene.view().day_fight(robot, opponent).unwrap().factors();
    factors.map(|side| side.into_iter().map(|Factor { source, outcome }| (source, outcome)).collect())
}

fn gadget(id: &str) -> Source {
    Source::Gadget(v(id))
}

fn times(factor: &str) -> Outcome {
    Outcome::Times(v(factor))
}

#[test]
fn forty_with_a_won_pairing_and_a_grudge_fights_at_128() {
    let mut scene = Scene::at_dawn("");
    scene.arm(Weapon::Wedge, Weapon::Spinner);
    scene.equip(scene.own(0), &["grudge", "rattle"]);
    scene.edit(scene.theirs(0)).power = v("72");

    let own = vec![
        (Source::Weapon(Weapon::Wedge), times("2")),
        (gadget("rattle"), Outcome::Idle),
        (gadget("grudge"), times("1.6")),
    ];
    assert_eq!(reasons(&scene), [own, vec![(Source::Weapon(Weapon::Spinner), Outcome::Idle)]]);
    let matchup = scene.day_matchup();
    assert_eq!(matchup.fighting_powers(), [v("128"), v("72")]);
    assert_eq!((matchup.chance(), matchup.most_wear()), (v("64%"), v("7.20")));
    assert_eq!(scene.night_matchup(plain(0), plain(0)).fighting_powers(), [v("128"), v("72")]);
    assert_eq!(scene.night_matchup(boosted(0), plain(0)).fighting_powers(), [v("256"), v("72")]);
}

#[test]
fn spinner_beats_flipper_beats_wedge_beats_spinner() {
    use Weapon::*;
    let mut scene = Scene::at_dawn("");
    let wins = [(Spinner, Flipper), (Flipper, Wedge), (Wedge, Spinner)];
    let edge = |pairing| Rate::whole(if wins.contains(&pairing) { 2 } else { 1 });
    for &own in Weapon::VARIANTS {
        for &theirs in Weapon::VARIANTS {
            scene.arm(own, theirs);
            assert_eq!(scene.day_matchup().edges(), [edge((own, theirs)), edge((theirs, own))]);
        }
        scene.edit(scene.theirs(0)).build.weapon = None;
        assert_eq!(scene.day_matchup().edges(), [Rate::ONE; 2], "there is no pairing without two weapons");
    }
}

#[test]
fn a_reversed_triangle_gives_each_pairing_to_the_other() {
    use Weapon::*;
    let mut scene = Scene::at_dawn("career.reversed = true");
    for (winner, loser) in [(Flipper, Spinner), (Wedge, Flipper), (Spinner, Wedge)] {
        scene.arm(winner, loser);
        assert_eq!(scene.day_matchup().edges(), [v("2"), v("1")]);
    }
}

#[test]
fn price_repairs_offers_and_bids_ignore_edge() {
    let mut scene = Scene::at_dawn("");
    let (robot, listed) = (scene.own(0), scene.in_yard("40", "0"));
    scene.edit(robot).wear = v("10");
    let dealings = |mut scene: Scene| {
        let worth = scene.view().net_worth();
        let mut events = scene.play(Command::Repair { robot, points: None });
        events.extend(scene.play(Command::AskOffer { robot }));
        events.extend(scene.play(bid(listed, "750")));
        (worth, events)
    };
    let bare = dealings(scene.clone());
    scene.arm(Weapon::Wedge, Weapon::Spinner);
    scene.equip(robot, &["double"]);
    scene.world.yard.last_mut().unwrap().build.gadgets = owned(&["double"]);
    assert_eq!(dealings(scene), bare);
}

#[test]
fn conditions_read_effective_power_and_never_edge() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["double", "grudge"]);
    scene.equip(scene.theirs(0), &["grudge"]);
    assert_eq!(scene.day_matchup().edges(), [v("2"), v("1")]);
    scene.edit(scene.own(0)).wear = v("0.01");
    assert_eq!(scene.day_matchup().edges(), [v("3.2"), v("1")]);
}

#[test]
fn jams_resolve_together_and_cannot_be_jammed() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["jam", "double"]);
    scene.equip(scene.theirs(0), &["jam", "double"]);
    let each = vec![(gadget("jam"), Outcome::Acts), (gadget("double"), Outcome::Jammed)];
    assert_eq!(reasons(&scene), [each.clone(), each]);
}

#[test]
fn a_jam_hits_the_first_gadget_of_the_fight_even_an_idle_one() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["jam"]);
    for (gadgets, edge) in
        [(["double", "rattle"], "1"), (["rattle", "double"], "2"), (["wrap", "double"], "1")]
    {
        scene.equip(scene.theirs(0), &gadgets);
        assert_eq!(scene.day_matchup().edges()[1], v(edge), "{gadgets:?}");
    }
}

#[test]
fn outclassing_saves_a_lost_pairing_unless_it_is_jammed() {
    use Weapon::*;
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["arm"]);
    for (weapon, gadgets, edges) in [
        (Flipper, &[][..], ["1", "1"]),
        (Flipper, &["jam"], ["1", "2"]),
        (Wedge, &["jam"], ["1", "1"]),
        (Wedge, &["arm"], ["1", "1"]),
        (Spinner, &["arm"], ["1", "1"]),
    ] {
        scene.arm(Wedge, weapon);
        scene.equip(scene.theirs(0), gadgets);
        assert_eq!(scene.day_matchup().edges(), edges.map(v), "against {weapon:?} with {gadgets:?}");
    }
}

#[test]
fn a_counter_stops_at_its_most_and_tuning_raises_both_step_and_most() {
    let mut scene = Scene::at_dawn("");
    let robot = scene.own(0);
    scene.equip(robot, &["scars"]);
    for (wear, untuned, tuned) in
        [("9.99", "1", "1"), ("10", "1.3", "1.45"), ("60", "2.8", "3.7"), ("90", "2.8", "3.7")]
    {
        scene.edit(robot).wear = v(wear);
        for (is_tuned, edge) in [(false, untuned), (true, tuned)] {
            scene.edit(robot).build.gadgets[0].is_tuned = is_tuned;
            assert_eq!(scene.day_matchup().edges()[0], v(edge), "at wear {wear}");
        }
    }
}

#[test]
fn ignoring_wear_gives_back_full_power_up_to_its_size() {
    let mut scene = Scene::at_dawn("");
    scene.equip(scene.own(0), &["tape"]);
    for (wear, power) in [("50", "40"), ("75", "40"), ("90", "16")] {
        scene.edit(scene.own(0)).wear = v(wear);
        assert_eq!(scene.day_matchup().fighting_powers()[0], v(power));
    }
}

fn bare(id: u32, power: i64, wear: i64) -> Robot {
    Robot::new(RobotId(id), v("Plain"), Power(power), Wear(wear))
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn any_bare_pair_has_classics_chance_payout_and_wear(
        powers in prop::array::uniform2(prop_oneof![1..100_i64, 1..30_000_i64, 1..=Power::MAX.0]),
        wears in prop::array::uniform2(0..Wear::MAX.0),
        bet in 1..100_000_000_i64,
        draw in 1..=Rate::ONE.0,
        wins_today in 0..10_u32,
        in_tournament: bool,
    ) {
        let (robot, opponent) = (bare(1, powers[0], wears[0]), bare(2, powers[1], wears[1]));
        let figures = |matchup: Matchup| (matchup.chance(), matchup.payout(Money(bet)), matchup.wear(Rate(draw)));
        let classic = figures(Matchup::new(Rules::built_in(), &robot, &opponent));

        let rules = Rules::built_in_career();
        let record = Record { wins_today, ..Record::default() };
        static SCENE: LazyLock<Scene> = LazyLock::new(|| Scene::at_refit(""));
        let by_day = SCENE.view().day_fight_in(&robot, &opponent, in_tournament).unwrap().matchup();
        prop_assert_eq!(figures(by_day), classic);

        let benches =
            [&robot, &opponent].map(|one| Bench { player: ME, robots: vec![one.clone()], record: record.clone() });
        let duel = Duel::new(&benches, rules, career_of(rules));
        prop_assert_eq!(figures(duel.matchup(&duel.opening(), [plain(0); 2], Corner::Red)), classic);
    }
}

#[test]
fn a_bare_fight_is_played_out_as_in_classic() {
    let play = |mut scene: Scene| {
        let robot = scene.mine("32", "25");
        let fights = ["48", "24", "6", "60", "11.11", "33.33"].map(|power| {
            let opponent = scene.in_yard(power, "7");
            fought(&scene.play(fight(robot, opponent, "99.99")))
        });
        fights.map(|fight| (fight.chance, fight.won, fight.payout, fight.wear, fight.luck))
    };
    assert_eq!(play(Scene::at_dawn("")), play(Scene::new("")));
}
