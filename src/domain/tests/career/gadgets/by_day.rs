//! Gadgets that work only by day.

use super::Change::*;
use super::{Case, figure};
use crate::domain::robots::Matchup;
use crate::domain::tests::career::setup::*;

fn bet_with(scene: &Scene, place: usize) -> Matchup<'_> {
    scene.terms(&fight(scene.own(place), scene.theirs(0), "10")).matchup
}

/// The share of a robot's edge of 2 that the book has learnt after three wins.
fn learnt_of(scene: &mut Scene, place: usize) -> Rate {
    scene.edit(scene.own(place)).build.weapon = Some(Weapon::Wedge);
    scene.edit(scene.theirs(0)).build.weapon = Some(Weapon::Spinner);
    scene.win_bets(3);
    // Between equals, the multiple is 1 + 1 / (1 + learnt).
    Rate::ONE.share_of(bet_with(scene, place).multiple() - Rate::ONE) - Rate::ONE
}

fn cap_for(scene: &Scene, place: usize) -> Rate {
    figure(bet_with(scene, place).payout_cap().unwrap())
}

fn edge_against_the_card(scene: &mut Scene, tournament: Option<&str>) -> Rate {
    scene.play(enter("open"));
    let (robot, opponent) = (scene.own(0), scene.card("open", 0));
    let attack =
        Command::Fight { robot, opponent, bet: v("10"), tournament: tournament.map(v), funds: Funds::Cash };
    scene.terms(&attack).matchup.edges()[0]
}

fn crew_points(scene: &Scene) -> Rate {
    figure(scene.view().crew_points_left().unwrap())
}

pub const CASES: &[Case] = &[
    Case {
        id: "day-job",
        change: TimesItsSize,
        fires: |scene, _| scene.day_matchup().edges()[0],
        idles: |scene, _| scene.night_matchup(plain(0), plain(0)).edges()[0],
    },
    Case {
        id: "show-off",
        change: TimesItsSize,
        fires: |scene, _| edge_against_the_card(scene, Some("open")),
        idles: |scene, _| edge_against_the_card(scene, None),
    },
    Case {
        id: "poker-face",
        change: TimesItsSize,
        fires: |scene, _| learnt_of(scene, 0),
        idles: |scene, _| learnt_of(scene, 1),
    },
    Case {
        id: "fake-moustache",
        change: TimesItsSize,
        fires: |scene, _| learnt_of(scene, 0),
        idles: |scene, _| learnt_of(scene, 1),
    },
    Case {
        id: "inside-man",
        change: TimesItsSize,
        fires: |scene, _| cap_for(scene, 0),
        idles: |scene, _| cap_for(scene, 1),
    },
    Case {
        id: "apprentice",
        change: PlusItsSize,
        fires: |scene, _| crew_points(scene),
        idles: |scene, _| {
            let spares = std::mem::take(&mut scene.edit(scene.own(0)).build.gadgets);
            scene.world.players[ME.index()].stable.locker = spares;
            crew_points(scene)
        },
    },
];
