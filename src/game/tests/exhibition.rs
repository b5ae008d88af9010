//! Exhibitions, and guests in a Career.

use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::casting::{CareerError, CareerOptions, first_season};
use crate::domain::career::exhibition::Side;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::command::Command;
use crate::domain::ids::{Level, PlayerId, RobotId, Tier};
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::tests::ladder::{arranged, finish_season};
use crate::game::verify::verify;

/// Wedges of these powers, each with `gadgets` different ones, of which the last is tuned.
pub fn stable(owner: &str, tier: u32, powers: [i64; 3], gadgets: usize) -> SharedStable {
    let rules = Rules::built_in_career();
    let known = &rules.career.as_ref().unwrap().gadgets;
    let robot = |(place, power): (usize, i64)| {
        let mut robot =
            Robot::new(RobotId::default(), rules.robots.makers[place].name, Power::whole(power), Wear::ZERO);
        robot.name = ["Ash", "Birch", "Cedar"][place].parse().unwrap();
        robot.build.weapon = Some(Weapon::Wedge);
        let own = known.iter().skip(place * gadgets).take(gadgets).enumerate();
        robot.build.gadgets =
            own.map(|(slot, one)| OwnedGadget { id: one.id, is_tuned: slot + 1 == gadgets }).collect();
        robot
    };
    let robots = powers.into_iter().enumerate().map(robot).collect();
    SharedStable { owner: owner.parse().unwrap(), tier: Tier(tier), robots }
}

fn side(name: &str, stable: Option<SharedStable>, is_scripted: bool) -> Side {
    Side::new(name.parse().unwrap(), stable, is_scripted)
}

pub fn drafted(seed: u64) -> Game {
    let sides = [side("Ada", None, false), side("Bo", None, false)];
    Game::exhibition(seed.into(), sides, Rules::built_in_career()).unwrap()
}

fn against(own: Option<SharedStable>, friend: SharedStable) -> Game {
    let sides = [side("Ada", own, false), side("Bo", Some(friend), true)];
    Game::exhibition(3.into(), sides, Rules::built_in_career()).unwrap()
}

fn powers(game: &Game, seat: usize) -> Vec<Power> {
    game.world().players[seat].robots.iter().map(|robot| robot.power).collect()
}

fn gadgets(game: &Game, seat: usize) -> Vec<OwnedGadget> {
    game.world().players[seat].robots.iter().flat_map(|robot| robot.build.gadgets.clone()).collect()
}

/// The card and the robot that give the best chance of the match.
fn best_pick(game: &Game) -> Command {
    let view = game.current_view();
    let picks = view.options().into_iter().filter(|command| matches!(command, Command::DraftOnto { .. }));
    picks.max_by_key(|pick| view.forecast_for(&view.me_after(pick).unwrap())).unwrap()
}

#[test]
fn two_people_draft_from_the_same_packs_and_the_first_pick_changes_sides() {
    let mut game = drafted(1);
    let build = |game: &Game, seat: usize| -> Vec<_> {
        game.world().players[seat].robots.iter().map(|robot| (robot.power, robot.build.clone())).collect()
    };
    assert_eq!(build(&game, 0), build(&game, 1));

    let mut openers = Vec::new();
    while game.current_view().decision() == Decision::Draft {
        let opener = game.current_view().me().clone();
        let pick = best_pick(&game);
        let Command::DraftOnto { gadget, .. } = pick else { unreachable!() };
        game.play(&pick).unwrap();
        let left: Vec<_> =
            opener.stable.draft.iter().filter(|card| card.gadget.id != gadget).copied().collect();
        assert_eq!((opener.stable.draft.len(), &game.current_view().me().stable.draft), (4, &left));
        assert_ne!(game.current_view().me().id, opener.id);
        game.play(&best_pick(&game)).unwrap();
        openers.push(opener.id);
    }
    assert_eq!(openers.len(), 6);
    assert!(openers.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!([0, 1].map(|seat| gadgets(&game, seat).len()), [6, 6]);

    finish_season(&mut game);
    let division = game.world().division.as_ref().unwrap();
    assert_eq!((division.results.len(), division.results[0].rounds[0]), (1, 3));
    assert_eq!(game.current_view().standings()[0].player, division.results[0].winner);
    assert!(game.is_over());
    assert_eq!(verify(&game), Ok(()));
}

#[test]
fn the_toss_decides_little() {
    const TOSSES: u64 = 60;
    let chance_of_the_first = |seed| {
        let mut game = drafted(seed);
        while game.current_view().decision() == Decision::Draft {
            game.play(&best_pick(&game)).unwrap();
        }
        let first = game.world().exhibition().unwrap().first;
        game.seat_view(first).unwrap().forecast().unwrap().0
    };
    let mean = Rate((0..TOSSES).map(chance_of_the_first).sum::<i64>() / TOSSES as i64);

    assert!((Rate::percent(42)..Rate::percent(58)).contains(&mean), "{mean}");
}

#[test]
fn an_exhibition_has_no_money_and_a_career_no_packs() {
    let mut game = drafted(1);
    let (view, before) = (game.current_view(), game.world().clone());
    let (gadget, robot) = (view.me().stable.draft[0].gadget.id, view.me().robots[0].id);
    for command in [Command::Redraft {}, Command::Draft { gadget: Some(gadget) }, Command::WAIT_A_TICK] {
        assert_eq!(game.play(&command).unwrap_err().code(), "not_in_an_exhibition");
    }
    assert_eq!(game.world(), &before);
    assert!(before.players.iter().all(|player| player.cash == Money::ZERO));

    let mut career =
        Game::career(1.into(), "Ada".parse().unwrap(), Rules::career(), CareerOptions::default()).unwrap();
    while career.current_view().decision() != Decision::Draft {
        career.play(&career.current_view().move_on()).unwrap();
    }
    assert_eq!(career.play(&Command::DraftOnto { gadget, robot }).unwrap_err().code(), "exhibition_only");
}

#[test]
fn stables_meet_in_the_lower_division_at_their_share_of_its_cap() {
    let game = against(Some(stable("Ada", 3, [240, 120, 100], 4)), stable("Bo", 1, [60, 45, 20], 2));
    assert_eq!(powers(&game, 0), [60, 30, 25].map(Power::whole));
    assert_eq!(powers(&game, 1), [60, 45, 20].map(Power::whole));
    // Two slots each, with the tuned gadget kept; the locker holds four of the six others.
    let fitted = gadgets(&game, 0);
    assert_eq!((fitted.len(), fitted.iter().filter(|owned| owned.is_tuned).count()), (6, 3));
    assert_eq!(game.world().players[0].stable.locker.len(), 4);
}

#[test]
fn the_computer_plays_a_friends_build_as_it_was_sent_and_a_borrowed_stable_is_its_match() {
    let friend = stable("Bo", 2, [120, 90, 60], 3);
    let mut game = against(None, friend.clone());
    assert_eq!(powers(&game, 0), [99, 90, 81].map(Power::whole));
    assert_eq!(gadgets(&game, 0).iter().filter(|owned| owned.is_tuned).count(), 3);
    assert_eq!(gadgets(&game, 0).len(), 9);

    finish_season(&mut game);
    let sent: Vec<_> = friend.robots.iter().flat_map(|robot| robot.build.gadgets.clone()).collect();
    assert_eq!(gadgets(&game, 1), sent);
    assert_eq!(verify(&game), Ok(()));
    let again = game.rematch(4.into()).unwrap();
    assert_eq!((gadgets(&again, 1), again.is_over()), (sent, false));
}

#[test]
fn a_stable_can_play_its_own_copy() {
    let own = stable("Ada", 1, [60, 45, 20], 2);
    let sides = [side("Ada", Some(own.clone()), false), side("Ada", Some(own), true)];
    let game = Game::exhibition(3.into(), sides, Rules::built_in_career()).unwrap();
    assert_eq!(game.world().players[1].name.as_str(), "Ada 2");
}

fn inviting(guests: &[SharedStable], rules: Rules, level: u32) -> Result<Game, CareerError> {
    let options = CareerOptions { level: Some(Level(level)), ..CareerOptions::default() };
    first_season(guests, 5.into(), "Ada".parse().unwrap(), rules.into(), options).map(Game::of_first_season)
}

fn seat_named(game: &Game, name: &str) -> usize {
    game.world().players.iter().position(|player| player.name.as_str() == name).unwrap()
}

#[test]
fn a_guest_enters_as_strong_as_the_other_rivals_with_robots_of_its_own() {
    let mut rules = Rules::career();
    rules.career.as_mut().unwrap().ladder.divisions[0].gadgets = 2;
    let game = inviting(&[stable("Bo", 3, [240, 160, 80], 4)], rules, 1).unwrap();
    let seat = seat_named(&game, "Bo");
    let entry = &game.roster().unwrap().stables[seat];
    // Its robots keep their proportions, and it has two gadgets that are not tuned.
    let career = game.current_view().career().unwrap();
    let usual = career.power_cap.times_down(career.rivals.power);
    assert_eq!(
        entry.robots.iter().map(|robot| robot.power).collect::<Vec<_>>(),
        [3, 2, 1].map(|halves| Power(usual.0 * halves / 2))
    );
    assert_eq!(entry.robots[0].name.as_str(), "Ash");
    let fitted: Vec<_> = entry.robots.iter().flat_map(|robot| &robot.build.gadgets).collect();
    assert_eq!((fitted.len(), fitted.iter().any(|owned| owned.is_tuned)), (2, false));
    assert_eq!(game.world().players.len(), 8);
    assert!(game.current_view().rival_in(PlayerId(seat as u32)).is_some());
    assert!(game.labels.unranked.contains(&Unranked::Guests));
    assert_eq!(verify(&game), Ok(()));
}

#[test]
fn guests_have_a_seat_in_every_season_whoever_goes_up() {
    for player_wins in [true, false] {
        let guests = ["Bo", "Ada", "Cy"].map(|owner| stable(owner, 1, [60, 45, 20], 0));
        let mut game = inviting(&guests, arranged(player_wins), 1).unwrap();
        while !game.is_over() {
            let mut names: Vec<_> =
                game.world().players.iter().map(|player| player.name.to_string()).collect();
            names.sort();
            assert_eq!(names, ["Ada", "Ada 2", "Bo", "Cy"]);
            finish_season(&mut game);
            assert_eq!(verify(&game), Ok(()));
            if !game.is_over() {
                game.play(&Command::Ready {}).unwrap();
            }
        }
        assert_eq!(game.season().0, 3);
    }
    let crowd = vec![stable("Bo", 1, [60, 45, 20], 0); 4];
    assert_eq!(inviting(&crowd, Rules::career(), 1).unwrap_err(), CareerError::TooManyGuests { most: 3 });
}

#[test]
fn an_heir_keeps_its_trait_in_an_exhibition_as_a_guest_and_in_its_own_code() {
    let mut friend = stable("Bo", 1, [40, 30, 20], 1);
    let heritage = Some(Rules::built_in_career().town().unwrap().winter.traits[0].id);
    friend.robots[0].heritage = heritage;
    assert_eq!(against(None, friend.clone()).world().players[1].robots[0].heritage, heritage);

    let (name, rules) = ("Ada".parse().unwrap(), Rules::career().into());
    let game = Game::of_first_season(
        first_season(&[friend], 3.into(), name, rules, CareerOptions::default()).unwrap(),
    );
    let guest = game.world().players.iter().find(|player| player.name.as_str() == "Bo").unwrap();
    let shared = SharedStable::of(&game.seat_view(guest.id).unwrap()).unwrap();
    assert_eq!(shared.robots.iter().find(|robot| robot.name.as_str() == "Ash").unwrap().heritage, heritage);
}

#[test]
fn rematches_keep_a_running_score() {
    let (mut game, mut wins) = (against(None, stable("Bo", 1, [30; 3], 1)), [0, 0]);
    for seed in 0..4 {
        assert_eq!(game.world().exhibition().unwrap().wins, wins);
        finish_season(&mut game);
        wins[game.current_view().division().unwrap().champion().unwrap().index()] += 1;
        assert_eq!(verify(&game), Ok(()));
        game = game.rematch(seed.into()).unwrap();
    }
}
