//! What earlier Careers leave to a new one: closed things, and a last winner.

use std::sync::Arc;

use super::ladder::{arranged, finish_season};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::casting::{CareerOptions, first_season_after};
use crate::domain::career::legacy::Legacy;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, RobotId, Tier};
use crate::domain::json;
use crate::domain::robots::Robot;
use crate::domain::rules::{Content, Occasion, Rules};
use crate::domain::units::{Power, Wear};
use crate::game::Game;
use crate::game::ranking::shown_by_journal;
use crate::game::verify::verify;

/// Three wedges, of which the first has a tuned gadget and one that is closed at first.
pub fn a_winner() -> SharedStable {
    let robot = |name: &str| {
        let maker = Rules::built_in_career().robots.makers[0].name;
        let mut robot = Robot::new(RobotId::default(), maker, Power::whole(40), Wear::ZERO);
        (robot.name, robot.build.weapon) = (name.parse().unwrap(), Some(Weapon::Wedge));
        robot
    };
    let mut robots = ["Huey", "Dewey", "Louie"].map(robot);
    let tuned = OwnedGadget { id: "grudge".parse().unwrap(), is_tuned: true };
    robots[0].build.gadgets = vec![tuned, OwnedGadget::new("diesel".parse().unwrap())];
    SharedStable { owner: "Ada".parse().unwrap(), tier: Tier(3), robots: robots.into() }
}

fn after(legacy: &Legacy, rules: Rules, options: CareerOptions) -> Game {
    let cast = first_season_after(legacy, &[], 5.into(), "Ada".parse().unwrap(), Arc::new(rules), options);
    Game::of_first_season(cast.unwrap())
}

#[test]
fn nothing_closed_turns_up_for_anyone_and_the_season_verifies() {
    let rules: Rules = "season.days = 3\ncareer.rivals.skill = 0".parse().unwrap();
    let career = rules.career.as_deref().unwrap();
    let mut closed = career.closed_at_first();
    closed.gadgets.retain(|id| career.ladder.cast.iter().all(|rival| !rival.signature.contains(id)));
    let ids = closed.gadgets.iter().map(json::text).chain(closed.scenes.iter().map(json::text));
    let ids = Vec::from_iter(ids);
    for first_career in [true, false] {
        let options = CareerOptions { first_career, ..CareerOptions::default() };
        let mut game = Game::career(5.into(), "Ada".parse().unwrap(), rules.clone(), options).unwrap();
        finish_season(&mut game);
        assert_eq!(verify(&game), Ok(()));
        game.play(&Command::Ready {}).unwrap();
        // The first step lists what is closed.
        let steps = game.seasons_at_hand().flat_map(|season| &season.journal()[1..]);
        let all = String::from_iter(steps.map(|step| json::text(&step.events)))
            + &json::text(&game.world().players);
        assert_eq!(ids.iter().all(|id| !all.contains(id)), first_career);
        assert_eq!(game.rules().career.as_ref().unwrap().closed != Content::default(), first_career);
    }
}

#[test]
fn a_past_costs_no_rank_and_closes_only_what_a_feat_opens() {
    let closed =
        Content { gadgets: ["diesel", "grudge"].map(|id| id.parse().unwrap()).into(), ..Content::default() };
    let game =
        after(&Legacy { closed, last_winner: Some(a_winner()) }, Rules::career(), CareerOptions::default());
    assert_eq!(game.world().progress().unwrap().closed.gadgets, ["diesel".parse().unwrap()].into());
    assert_eq!((verify(&game), shown_by_journal(&game).count()), (Ok(()), 0));
    let ladder = &game.rules().career.as_ref().unwrap().ladder;
    assert_eq!(game.host_view().champion(), ladder.champion(Tier(1)));
}

#[test]
fn the_last_winner_is_the_top_divisions_champion_with_its_own_robots_and_build() {
    let legacy = Legacy { last_winner: Some(a_winner()), ..Legacy::default() };
    let mut game = after(&legacy, arranged(true), CareerOptions::default());
    for _ in 0..2 {
        assert!(game.host_view().champion().is_none());
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
    }
    let champion = game.host_view().champion().unwrap().id;
    let seat = game.world().progress().unwrap().rivals.iter().position(|&rival| rival == Some(champion));
    let seat = PlayerId(seat.unwrap() as u32);
    let own = |robot: &Robot| (robot.name.clone(), robot.build.clone());
    let seated = &game.roster().unwrap().stables[seat.index()].robots;
    assert!(seated.iter().map(own).eq(a_winner().robots.iter().map(own)));

    let feats = game.rules().career.as_ref().unwrap().feats.clone();
    let on =
        |occasion| feats.iter().find(|feat| feat.occasion == [occasion] && feat.terms.is_empty()).unwrap();
    while !game.is_over() {
        game.play(&game.current_view().move_on()).unwrap();
        let view = game.host_view();
        let beaten = view.my_match().filter(|(played, corner)| played.ring.winner() == Some(*corner));
        let has_beaten_it =
            beaten.is_some_and(|(played, corner)| played.bench(corner.other()).player == seat);
        for occasion in [Occasion::Champion, Occasion::LastWinner] {
            assert_eq!(view.progress_with(on(occasion)), u32::from(has_beaten_it));
        }
        assert_eq!(view.progress_with(on(Occasion::Final)), u32::from(game.is_over()));
    }
    assert!(
        game.world()
            .division
            .as_ref()
            .unwrap()
            .results
            .iter()
            .any(|one| (one.winner, one.loser) == (game.host(), seat))
    );
    assert_eq!(verify(&game), Ok(()));
}

#[test]
fn a_last_winner_that_the_rules_do_not_allow_leaves_their_own_champion() {
    let options = CareerOptions { only_division: Some(Tier(3)), ..CareerOptions::default() };
    let mut stable = a_winner();
    let is_the_last_winner = |stable: &SharedStable| {
        let game = after(
            &Legacy { last_winner: Some(stable.clone()), ..Legacy::default() },
            Rules::career(),
            options,
        );
        game.host_view().champion().unwrap().id.is_the_last_winners()
    };
    assert!(is_the_last_winner(&stable));
    stable.robots[1].build.gadgets.push(OwnedGadget::new("of-a-mod".parse().unwrap()));
    assert!(!is_the_last_winner(&stable));
}
