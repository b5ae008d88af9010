//! Gadgets that work only in a match. Each side has one boost.

use super::Change::*;
use super::{Case, figure, set_condition};
use crate::domain::rules::Gadget;
use crate::domain::tests::career::setup::*;

/// A round that has been played: the person's pick, then the rival's.
#[derive(Clone, Copy)]
enum Played {
    Won(Pick, Pick),
    Lost(Pick, Pick),
}
use Played::*;

/// The robot with the gadget, its team-mates, and the rival's three.
const IT: Pick = plain(0);
const MATE: Pick = plain(1);
const LAST_MATE: Pick = plain(2);
const FOE: [Pick; 3] = [plain(0), plain(1), plain(2)];
const BOOSTED: Pick = boosted(0);

fn play(scene: &mut Scene, rounds: &[Played]) {
    scene.go_to(Decision::Match);
    for &round in rounds {
        match round {
            Won(own, theirs) => scene.win_round(own, theirs),
            Lost(own, theirs) => scene.lose_round(own, theirs),
        };
    }
}

/// The person's edge in the round that follows these.
fn edge(scene: &mut Scene, rounds: &[Played], own: Pick, theirs: Pick) -> Rate {
    play(scene, rounds);
    scene.night_matchup(own, theirs).edges()[0]
}

fn opening(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[], IT, FOE[0])
}

fn opening_boosted(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[], BOOSTED, FOE[0])
}

fn opening_against_a_boost(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[], IT, BOOSTED)
}

fn after_a_win(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Won(IT, FOE[0])], IT, FOE[1])
}

fn after_a_boosted_win(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Won(BOOSTED, FOE[0])], IT, FOE[1])
}

fn after_one_mate(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Lost(MATE, FOE[0])], IT, FOE[0])
}

fn after_both_mates(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Lost(MATE, FOE[0]), Lost(LAST_MATE, FOE[0])], IT, FOE[0])
}

/// It steps in at two robots all, after its mate has won a round and lost one.
fn level_again(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Won(MATE, FOE[0]), Lost(MATE, FOE[1])], IT, FOE[1])
}

fn mate_follows(scene: &mut Scene, _: &Gadget) -> Rate {
    edge(scene, &[Lost(IT, FOE[0])], MATE, FOE[0])
}

fn mate_follows_at(scene: &mut Scene, gadget: &Gadget, above: &str) -> Rate {
    set_condition(scene, scene.own(0), gadget, above);
    mate_follows(scene, gadget)
}

fn their_edge(scene: &mut Scene, rounds: &[Played], own: Pick, theirs: Pick) -> Rate {
    play(scene, rounds);
    scene.night_matchup(own, theirs).edges()[1]
}

fn boosts_after(scene: &mut Scene, rounds: &[Played]) -> Rate {
    play(scene, rounds);
    let (played, corner) = scene.my_match();
    figure(played.ring.boosts[corner.index()])
}

fn boosts_at_the_start(scene: &mut Scene, _: &Gadget) -> Rate {
    boosts_after(scene, &[])
}

fn boosts_when_left_out(scene: &mut Scene, _: &Gadget) -> Rate {
    let robots = vec![scene.own(1), scene.own(2), scene.mine("40", "0")];
    scene.world.players[ME.index()].stable.line_up = robots;
    boosts_after(scene, &[])
}

fn cash_after(scene: &mut Scene, rounds: &[Played]) -> Rate {
    play(scene, rounds);
    assert_eq!(scene.world.decision(), Decision::Draft);
    figure(scene.me().cash)
}

/// A worn robot's condition after a match that the last of the team wins alone.
fn condition_after_a_match(scene: &mut Scene, place: usize) -> Rate {
    let robot = scene.own(place);
    scene.edit(robot).wear = v("90");
    play(scene, &FOE.map(|foe| Won(LAST_MATE, foe)));
    figure(scene.robot(robot).condition())
}

pub const CASES: &[Case] = &[
    Case { id: "starting-pistol", change: TimesItsSize, fires: opening, idles: after_one_mate },
    Case { id: "last-word", change: TimesItsSize, fires: after_both_mates, idles: after_one_mate },
    Case { id: "red-carpet", change: TimesItsSize, fires: after_one_mate, idles: after_a_win },
    Case { id: "comeback-tour", change: TimesItsSize, fires: after_one_mate, idles: level_again },
    Case { id: "black-armband", change: Counts(2), fires: after_both_mates, idles: after_a_win },
    Case {
        id: "baton",
        change: TimesItsSize,
        fires: mate_follows,
        idles: |scene, _| edge(scene, &[Lost(IT, FOE[0]), Won(MATE, FOE[0])], MATE, FOE[1]),
    },
    Case {
        id: "last-will",
        change: TimesItsSize,
        fires: |scene, gadget| mate_follows_at(scene, gadget, "-0.01"),
        idles: |scene, gadget| mate_follows_at(scene, gadget, "0"),
    },
    Case {
        id: "megaphone",
        change: TimesItsSize,
        fires: |scene, _| edge(scene, &[], MATE, FOE[0]),
        idles: mate_follows,
    },
    Case {
        id: "snowball",
        change: Counts(2),
        fires: |scene, _| edge(scene, &[Won(IT, FOE[0]), Won(IT, FOE[1])], IT, FOE[2]),
        idles: level_again,
    },
    Case { id: "squatters-rights", change: TimesItsSize, fires: after_a_win, idles: level_again },
    Case { id: "victory-lap", change: TimesItsSize, fires: after_a_win, idles: level_again },
    Case { id: "party-pooper", change: Counts(2), fires: after_both_mates, idles: after_a_win },
    Case {
        id: "perpetual-motion",
        change: To("2"),
        fires: |scene, _| boosts_after(scene, &[Lost(IT, FOE[0])]),
        idles: |scene, _| boosts_after(scene, &[Won(MATE, FOE[0])]),
    },
    Case {
        id: "banana-skin",
        change: TimesItsSize,
        fires: |scene, _| their_edge(scene, &[Lost(IT, FOE[0]), Lost(MATE, FOE[0])], LAST_MATE, FOE[0]),
        idles: |scene, _| their_edge(scene, &[Lost(IT, FOE[0]), Won(MATE, FOE[0])], MATE, FOE[1]),
    },
    Case { id: "afterburner", change: TimesItsSize, fires: opening_boosted, idles: opening_against_a_boost },
    Case {
        id: "lightning-rod",
        change: TimesItsSize,
        fires: opening_against_a_boost,
        idles: opening_boosted,
    },
    Case { id: "piggy-bank", change: Counts(1), fires: opening, idles: opening_boosted },
    Case { id: "fumes", change: TimesItsSize, fires: after_a_boosted_win, idles: opening_boosted },
    Case { id: "sugar-rush", change: Counts(1), fires: after_a_boosted_win, idles: opening_against_a_boost },
    Case { id: "spare-tank", change: PlusItsSize, fires: boosts_at_the_start, idles: boosts_when_left_out },
    Case { id: "fuel-lorry", change: PlusItsSize, fires: boosts_at_the_start, idles: boosts_when_left_out },
    Case {
        id: "tip-jar",
        change: PlusItsSize,
        fires: |scene, _| {
            cash_after(scene, &[Won(IT, FOE[0]), Lost(IT, FOE[1]), Won(MATE, FOE[1]), Won(MATE, FOE[2])])
        },
        idles: |scene, _| {
            cash_after(scene, &[Lost(IT, FOE[0]), Won(MATE, FOE[0]), Won(MATE, FOE[1]), Won(MATE, FOE[2])])
        },
    },
    Case {
        id: "first-aid-kit",
        change: PlusItsSize,
        fires: |scene, _| condition_after_a_match(scene, 1),
        idles: |scene, _| condition_after_a_match(scene, 0),
    },
];
