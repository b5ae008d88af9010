//! Gadgets that work in any fight, by day and by night alike.

use super::Change::*;
use super::{Case, figure, set_condition};
use crate::domain::career::division::MatchResult;
use crate::domain::rules::Gadget;
use crate::domain::tests::career::setup::Weapon::*;
use crate::domain::tests::career::setup::*;

/// The first robot's edge against the rival's first, which must be the same at both hours.
fn edge(scene: &mut Scene) -> Rate {
    let by_day = scene.day_matchup().edges()[0];
    let gadgets = scene.gadgets_on(scene.own(0));
    assert_eq!(scene.night_matchup(plain(0), plain(0)).edges()[0], by_day, "with {gadgets:?}");
    by_day
}

fn as_it_stands(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene)
}

fn just_below(scene: &mut Scene, gadget: &Gadget) -> Rate {
    set_condition(scene, scene.own(0), gadget, "-0.01");
    edge(scene)
}

fn just_at(scene: &mut Scene, gadget: &Gadget) -> Rate {
    set_condition(scene, scene.own(0), gadget, "0");
    edge(scene)
}

fn with_wear(scene: &mut Scene, wear: &str) -> Rate {
    scene.edit(scene.own(0)).wear = v(wear);
    edge(scene)
}

fn against_condition(scene: &mut Scene, gadget: &Gadget, above: &str) -> Rate {
    set_condition(scene, scene.theirs(0), gadget, above);
    edge(scene)
}

fn against_power(scene: &mut Scene, power: &str) -> Rate {
    scene.edit(scene.theirs(0)).power = v(power);
    edge(scene)
}

fn wedge_against(scene: &mut Scene, weapon: Weapon) -> Rate {
    scene.arm(Wedge, weapon);
    edge(scene)
}

fn with_mates(scene: &mut Scene, weapons: [Weapon; 2]) -> Rate {
    for (place, weapon) in (1..).zip(weapons) {
        scene.edit(scene.own(place)).build.weapon = Some(weapon);
    }
    wedge_against(scene, Wedge)
}

fn with_rounds_won(scene: &mut Scene, place: usize) -> Rate {
    scene.edit(scene.own(place)).rounds_won = 3;
    edge(scene)
}

fn after_two_matches(scene: &mut Scene, winner: PlayerId, loser: PlayerId) -> Rate {
    let result = MatchResult { stage: Stage::default(), winner, loser, rounds: [3, 0] };
    scene.world.division.as_mut().unwrap().results = vec![result; 2];
    edge(scene)
}

fn set_coin(scene: &mut Scene, gadget: &Gadget, is_up: bool) -> Rate {
    let terms = scene.rules.coin(gadget.clauses[0].coin.unwrap()).unwrap();
    scene.play(Command::SetPrice {
        coin: terms.symbol,
        price: if is_up { terms.ceiling } else { terms.floor },
    });
    edge(scene)
}

fn coin_up(scene: &mut Scene, gadget: &Gadget) -> Rate {
    set_coin(scene, gadget, true)
}

fn coin_down(scene: &mut Scene, gadget: &Gadget) -> Rate {
    set_coin(scene, gadget, false)
}

/// The rival's edge against one of the person's robots, with a multiplier that fires at any wear.
fn their_edge_against(scene: &mut Scene, slot: u8) -> Rate {
    scene.equip(scene.theirs(0), &["duct-tape"]);
    scene.edit(scene.theirs(0)).wear = v("20");
    let by_day = scene.terms(&fight(scene.own(slot.into()), scene.theirs(0), "10")).matchup.edges()[1];
    assert_eq!(scene.night_matchup(plain(slot), plain(0)).edges()[1], by_day);
    by_day
}

/// The most wear that one of the person's robots takes from an even fight, and then from an even round.
fn wear_taken(scene: &mut Scene, slot: u8) -> Rate {
    let attack = fight(scene.own(slot.into()), scene.theirs(0), "10");
    let by_day = fought(&scene.clone().roll(attack, &["1", "1"])).wear;
    assert_eq!(scene.win_round(plain(slot), plain(0)).wear[Corner::Blue.index()], by_day);
    figure(by_day)
}

pub const CASES: &[Case] = &[
    Case {
        id: "scrapbook",
        change: Counts(3),
        fires: |scene, _| with_rounds_won(scene, 0),
        idles: |scene, _| with_rounds_won(scene, 1),
    },
    Case {
        id: "hot-hand",
        change: Counts(2),
        fires: |scene, _| {
            scene.win_bets(2);
            edge(scene)
        },
        idles: as_it_stands,
    },
    Case {
        id: "sore-loser",
        change: Counts(2),
        fires: |scene, _| after_two_matches(scene, RIVAL, ME),
        idles: |scene, _| after_two_matches(scene, ME, RIVAL),
    },
    Case { id: "death-rattle", change: TimesItsSize, fires: just_below, idles: just_at },
    Case { id: "loose-wire", change: TimesItsSize, fires: just_below, idles: just_at },
    Case { id: "showroom-wax", change: TimesItsSize, fires: just_at, idles: just_below },
    Case {
        id: "vulture",
        change: TimesItsSize,
        fires: |scene, gadget| against_condition(scene, gadget, "-0.01"),
        idles: |scene, gadget| against_condition(scene, gadget, "0"),
    },
    Case {
        id: "battle-scars",
        change: Counts(2),
        fires: |scene, _| with_wear(scene, "29.99"),
        idles: |scene, _| with_wear(scene, "9.99"),
    },
    Case {
        id: "duct-tape",
        change: To("1.25"),
        fires: |scene, _| with_wear(scene, "20"),
        idles: as_it_stands,
    },
    Case {
        id: "rubbing-it-in",
        change: TimesItsSize,
        fires: |scene, _| wedge_against(scene, Spinner),
        idles: |scene, _| wedge_against(scene, Wedge),
    },
    Case {
        id: "hand-mirror",
        change: TimesItsSize,
        fires: |scene, _| wedge_against(scene, Wedge),
        idles: |scene, _| wedge_against(scene, Spinner),
    },
    Case {
        id: "judo-manual",
        change: TimesItsSize,
        fires: |scene, _| wedge_against(scene, Flipper),
        idles: |scene, _| wedge_against(scene, Wedge),
    },
    Case {
        id: "swiss-army-arm",
        change: To("2"),
        fires: |scene, _| wedge_against(scene, Wedge),
        idles: |scene, _| wedge_against(scene, Spinner),
    },
    Case {
        id: "magpie",
        change: Counts(2),
        fires: |scene, _| {
            scene.equip(scene.theirs(0), &["tip-jar", "apprentice"]);
            edge(scene)
        },
        idles: as_it_stands,
    },
    Case {
        id: "bagpipes",
        change: To("1"),
        fires: |scene, _| their_edge_against(scene, 0),
        idles: |scene, _| their_edge_against(scene, 1),
    },
    Case {
        id: "matching-jackets",
        change: Counts(1),
        fires: |scene, _| with_mates(scene, [Flipper, Wedge]),
        idles: |scene, _| with_mates(scene, [Flipper, Flipper]),
    },
    Case {
        id: "grudge",
        change: TimesItsSize,
        fires: |scene, _| against_power(scene, "40.01"),
        idles: as_it_stands,
    },
    Case {
        id: "lunch-money",
        change: TimesItsSize,
        fires: |scene, _| against_power(scene, "39.99"),
        idles: as_it_stands,
    },
    Case { id: "mains-lead", change: TimesItsSize, fires: coin_up, idles: coin_down },
    Case { id: "bad-omen", change: TimesItsSize, fires: coin_down, idles: coin_up },
    Case {
        id: "bubble-wrap",
        change: TimesItsSize,
        fires: |scene, _| wear_taken(scene, 0),
        idles: |scene, _| wear_taken(scene, 1),
    },
    Case {
        id: "cling-film",
        change: TimesItsSize,
        fires: |scene, _| wear_taken(scene, 0),
        idles: |scene, _| wear_taken(scene, 1),
    },
];
