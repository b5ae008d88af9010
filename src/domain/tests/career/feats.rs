//! Feats: each word of their tests, their errors, and the promises of the built-in ones.

use strum::VariantArray;

use super::town::*;
use crate::domain::ids::GadgetId;
use crate::domain::market::Holding;
use crate::domain::rules::{CareerRules, Effect, Family, Feat, Measure, Rarity};

const WORDS: &str = "name.en = 'A', asks.en = 'B'";

fn feat(keys: &str) -> Feat {
    let table: toml::Table = v(&format!("feat = {{ id = 'own', {WORDS}, {keys} }}"));
    table["feat"].clone().try_into().unwrap()
}

fn counting(measure: Measure) -> Feat {
    Feat { count: Some(measure), ..feat("least = 100") }
}

fn in_town() -> Scene {
    let legend = "career.recipes = [{ id = 'tape', from = ['double', 'grudge'] }]";
    let mut rules = town_rules(&["workshop"], legend);
    career_mut(&mut rules).gadgets.iter_mut().find(|one| one.id == v("tape")).unwrap().rarity =
        Rarity::Legend;
    Scene::in_town_under(rules)
}

fn built_in() -> &'static CareerRules {
    career_of(Rules::built_in_career())
}

#[test]
fn each_measure_counts_its_own_thing() {
    let mut scene = in_town();
    let [first, second, third] = [0, 1, 2].map(|place| scene.own(place));
    let arming = [
        (first, Weapon::Wedge, "Acme"),
        (second, Weapon::Wedge, "Verne"),
        (third, Weapon::Spinner, "Kobold"),
    ];
    for (robot, weapon, maker) in arming {
        (scene.edit(robot).build.weapon, scene.edit(robot).maker) = (Some(weapon), v(maker));
    }
    scene.equip(first, &["rattle", "tape"]);
    scene.equip(second, &["scars", "jam"]);
    scene.edit(second).build.gadgets[1].is_tuned = true;
    (scene.edit(first).wear, scene.edit(second).wear) = (v("50.01"), v("50"));
    (scene.edit(first).history.scars, scene.edit(third).history.scars) = (2, 3);
    (scene.edit(first).fame, scene.edit(third).fame) = (4, 2);
    scene.edit(third).heritage = Some(v("any"));
    let me = &mut scene.world.players[ME.index()];
    let counts = &mut me.stable.counts;
    (counts.gadgets_sold, counts.contracts, counts.answers) = (6, 7, 8);
    (me.today.wins, me.stable.hands) = (9, 2);

    for &measure in Measure::VARIANTS {
        let expected = match measure {
            Measure::MatchesLost | Measure::BoostsSpent | Measure::Coins => 0,
            Measure::Tuned | Measure::Legends | Measure::OneMaker | Measure::Battered => 1,
            Measure::Heirs | Measure::Fused => 1,
            Measure::Families | Measure::OneWeapon | Measure::Hands => 2,
            Measure::Family => 3,
            Measure::Fame => 4,
            Measure::Scars => 5,
            Measure::GadgetsSold => 6,
            Measure::Contracts => 7,
            Measure::Answers => 8,
            Measure::WinsToday => 9,
        };
        assert_eq!(scene.view().progress_with(&counting(measure)), expected, "{measure:?}");
    }
    assert_eq!(scene.view().progress_with(&feat("count = 'family', family = 'counter', least = 3")), 1);
    assert_eq!(scene.view().progress_with(&feat("count = 'scars', least = 2")), 2);
}

#[test]
fn coins_are_counted_by_kind() {
    let mut scene = in_town();
    let held = |coin| Holding { coin, units: v("1"), cost: Money::ZERO };
    scene.world.players[ME.index()].wallet = ["OMN", "VLT"].map(v).map(held).into();
    assert_eq!(scene.view().progress_with(&counting(Measure::Coins)), 2);
}

#[test]
fn a_feat_of_a_match_needs_the_win_and_every_term() {
    let mut scene = in_town();
    let progress = |scene: &Scene, keys| scene.view().progress_with(&feat(keys));
    let boosts = "terms = ['win'], count = 'boosts-spent', least = 2";
    scene.win_round(boosted(0), plain(0));
    scene.win_round(plain(0), plain(1));
    assert_eq!([boosts, "terms = ['first-blood']"].map(|keys| progress(&scene, keys)), [0, 0]);
    scene.win_round(plain(0), plain(2));
    scene.go_to(Decision::Draft);
    let all = [
        boosts,
        "terms = ['sweep', 'boost-first']",
        "terms = ['sweep', 'no-boost']",
        "occasion = ['playoff']",
    ];
    assert_eq!(all.map(|keys| progress(&scene, keys)), [1, 1, 0, 0]);

    scene.next_morning();
    scene.end_match(false);
    assert_eq!(progress(&scene, "terms = ['no-boost']"), 0);
    assert_eq!(scene.view().progress_with(&counting(Measure::MatchesLost)), 1);
}

#[test]
fn a_match_is_judged_by_the_team_that_began_it() {
    let mut scene = in_town();
    scene.equip(scene.own(0), &["rattle"]);
    scene.end_match(true);
    scene.go_to(Decision::Draft);
    scene.equip(scene.own(1), &["scars", "tape"]);
    assert_eq!(scene.view().progress_with(&feat("terms = ['win'], count = 'family', least = 3")), 1);
}

#[test]
fn a_mistake_in_a_feat_is_told_by_its_key() {
    let mistakes = [
        ("opens.gadgets = ['grudge']", "id", "has no test"),
        ("count = 'tuned'", "count", "needs `least`"),
        ("terms = ['win'], least = 2", "least", "needs a `count`"),
        ("count = 'tuned', least = 0", "least", "from 1 to 100"),
        ("count = 'tuned', least = 1, family = 'scrap'", "family", "goes only with"),
        ("count = 'boosts-spent', least = 1", "count", "is of a match"),
        ("terms = ['win'], count = 'coins', least = 1", "count", "is of no match"),
        ("terms = ['win'], opens.gadgets = ['nonesuch']", "opens.gadgets", "no gadget has the id nonesuch"),
        ("terms = ['win'], opens.gadgets = ['racket']", "opens.gadgets", "its recipe's two"),
        ("terms = ['win'], opens.stables = ['nonesuch']", "opens.stables", "no stable"),
        ("terms = ['win'], opens.scenes = ['nonesuch']", "opens.scenes", "no scene"),
    ];
    for (keys, key, problem) in mistakes {
        let error =
            format!("career.feats = [{{ id = 'own', {WORDS}, {keys} }}]").parse::<Rules>().unwrap_err();
        assert_eq!(error.key, format!("career.feats[0].{key}"), "{keys}");
        assert!(error.problem.contains(problem), "{error}");
    }
    assert_eq!("career.closed.gadgets = ['grudge']".parse::<Rules>().unwrap_err().key, "career.closed");
}

#[test]
fn a_mod_changes_adds_and_removes_feats_by_id() {
    let rules: Rules = v(&format!(
        "career.feats = [
            {{ id = 'full-tank', removed = true }},
            {{ id = 'order-set', count = 'tuned', least = 2, opens.stables = ['old-firm', 'rocket-club'] }},
            {{ id = 'own', {WORDS}, terms = ['win'], opens.gadgets = ['grudge'] }},
        ]"
    ));
    let career = career_of(&rules);
    assert_eq!(career.feats.len(), built_in().feats.len());
    let closed = career.closed_at_first();
    assert_eq!(
        ["grudge", "piggy-bank", "guard-of-honour"].map(|id| closed.gadgets.contains(&v(id))),
        [true, false, false]
    );
    assert_eq!(["old-firm", "rocket-club"].map(|id| closed.stables.contains(&v(id))), [false, true]);
    assert_eq!(career.closed_parts(v("racket"), &closed), [v("grudge")]);
}

#[test]
fn about_two_fifths_are_closed_at_first_and_all_of_it_exists() {
    let (career, closed) = (built_in(), built_in().closed_at_first());
    let town = career.town.as_ref().unwrap();
    let gadgets = career.gadgets.iter().filter(|one| !career.closed_parts(one.id, &closed).is_empty());
    let shares = [
        (gadgets.count(), career.gadgets.len()),
        (closed.stables.len(), career.ladder.stables.len()),
        (closed.scenes.len(), town.scenes.len()),
    ];
    assert!(shares.iter().all(|(closed, all)| (30..=50).contains(&(100 * closed / all))), "{shares:?}");
    assert!(
        closed.gadgets.iter().all(|&id| career.gadget(id).is_some_and(|one| one.rarity != Rarity::Legend))
    );
    assert!(closed.stables.iter().all(|&id| career.ladder.stable(id).is_some()));
    assert!(closed.scenes.iter().all(|&id| town.scene(id).is_some()));
    assert!(career.feats.len() >= 30);
    for feat in &career.feats {
        assert!(
            feat.opens != Default::default() && feat.name.es.is_some() && feat.asks.es.is_some(),
            "{}",
            feat.id
        );
    }
}

#[test]
fn a_first_career_has_whole_builds_and_under_half_of_the_gadgets() {
    let (career, closed) = (built_in(), built_in().closed_at_first());
    let is_open = |id: GadgetId| career.closed_parts(id, &closed).is_empty();
    let drawn =
        Vec::from_iter(career.gadgets.iter().filter(|one| one.rarity != Rarity::Legend && is_open(one.id)));
    for &family in Family::VARIANTS {
        let own = Vec::from_iter(drawn.iter().filter(|one| one.family == family));
        let mut sets = career.sets.iter().filter(|set| set.family == family);
        assert!(sets.all(|set| own.len() >= set.needs as usize), "{family:?}");
        assert!(own.iter().any(|one| one.rarity == Rarity::Common), "{family:?}");
        assert!(own.iter().any(|one| one.has(Effect::Times) || one.rarity == Rarity::Rare), "{family:?}");
        assert!(
            career
                .recipes
                .iter()
                .any(|one| is_open(one.id) && career.gadget(one.id).unwrap().family == family)
        );
    }
    let stables = career.ladder.stables.iter().filter(|stable| !closed.stables.contains(&stable.id));
    assert!(stables.flat_map(|stable| &stable.gadgets).all(|&id| is_open(id)));

    let mut to_meet = std::collections::BTreeSet::from_iter(drawn.iter().map(|one| one.id));
    to_meet.extend(career.ladder.cast.iter().flat_map(|rival| &rival.signature));
    assert!(2 * to_meet.len() < career.gadgets.len());
}
