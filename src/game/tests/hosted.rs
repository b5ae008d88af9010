//! The games of a server's tables.

use std::sync::Arc;

use crate::domain::career::exhibition::Side;
use crate::domain::career::roster::Roster;
use crate::domain::command::{Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Symbol};
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::domain::seats::{Controller, Decision};
use crate::domain::units::{Money, Units};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::replay::Replay;
use crate::game::verify::{Difference, verify};

pub const ADA: PlayerId = PlayerId(0);
pub const BO: PlayerId = PlayerId(1);

pub fn names(count: usize) -> Vec<Name> {
    let all = ["Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gil", "Hal", "Ivy"];
    all[..count].iter().map(|name| name.parse().unwrap()).collect()
}

/// Of two days, so that it is soon played.
pub fn season(people: usize, rules: &str) -> Game {
    let rules = format!("season.days = 2\n{rules}\n[career]").parse();
    Game::career_among(7.into(), &names(people), rules.unwrap()).unwrap()
}

pub fn week(people: usize, rules: &str) -> Game {
    Game::classic_among(7.into(), &names(people), rules.parse().unwrap()).unwrap()
}

pub fn exhibition() -> Game {
    let sides = names(2).into_iter().map(|name| Side::new(name, None, false));
    Game::exhibition(7.into(), Vec::from_iter(sides).try_into().unwrap(), &Rules::career()).unwrap()
}

pub fn town(people: usize) -> Game {
    let mut game = Game::standing_town(7.into(), Rules::default()).unwrap();
    names(people).into_iter().for_each(|name| _ = game.move_in(name).unwrap());
    game
}

pub fn crews_play_until(game: &mut Game, decision: Decision) {
    while game.world().decision() != decision {
        game.crew_plays(game.movers()[0]).unwrap();
    }
}

pub fn coin() -> Symbol {
    "BAY".parse().unwrap()
}

pub fn buy(amount: i64) -> Command {
    Command::BuyCoin { coin: coin(), units: None, amount: Some(Money::whole(amount)) }
}

fn held_by(player: PlayerId, game: &Game) -> Units {
    game.world().players[player.index()].holding(coin()).units
}

#[test]
fn people_start_a_season_alike_and_the_champion_is_the_last_rival_to_lose_a_seat() {
    for people in 2..=8 {
        let game = Game::career_among((people as u64).into(), &names(people), Rules::career()).unwrap();
        let (seated, rivals) = game.world().players.split_at(people);
        let start = |seat: usize| {
            let robots = seated[seat].robots.iter().map(|robot| (robot.power, robot.build.clone()));
            (
                seated[seat].controller(),
                seated[seat].cash,
                seated[seat].stable.locker.clone(),
                Vec::from_iter(robots),
            )
        };
        assert!((0..people).all(|seat| start(seat) == start(0) && seated[seat].name == names(people)[seat]));
        assert!(start(0).0 == Controller::Person && rivals.iter().all(|rival| rival.is_scripted()));
        let view = game.host_view();
        let has_its_champion = rivals.iter().any(|rival| view.rival_in(rival.id) == view.champion());
        assert_eq!(has_its_champion, people < 8);
        assert!(game.labels.unranked.contains(&Unranked::OtherSeats) && verify(&game).is_ok());
    }
    for people in [0, 9] {
        assert!(Game::career_among(7.into(), &names(people), Rules::career()).is_err());
        assert!(Game::classic_among(7.into(), &names(people), Rules::default()).is_err());
    }
}

#[test]
fn a_season_that_gave_one_person_more_does_not_verify() {
    let mut game = season(2, "");
    let mut roster = Roster::clone(game.roster().unwrap());
    roster.stables[1].cash += Money::ONE;
    game.journal[0].command = Command::House { task: HouseTask::StartSeason { roster: Arc::new(roster) } };
    assert_eq!(verify(&game), Err(Difference::Roster));
}

#[test]
fn crews_play_one_turn_each_to_an_end_that_verifies_and_replays_from_every_seat() {
    for (mut game, people) in [(season(8, ""), 8), (week(8, "season.days = 1"), 8), (exhibition(), 2)] {
        while let Some(&last) = game.movers().last() {
            let (turn, before) = (game.turn_of(last), game.steps_played());
            game.crew_plays(last).unwrap();
            assert_eq!(game.journal()[before].events, [Event::CrewStoodIn { player: last }]);
            assert!(turn.is_some() && game.turn_of(last) != turn);
            assert!(game.steps_from(before).iter().all(|step| step.actor.is_none_or(|actor| actor == last)));
        }
        assert!(game.is_over());
        assert_eq!((verify(&game), game.crew_plays(ADA)), (Ok(()), Err(Refusal::SeasonOver)));

        let mut replay = Replay::new(game.clone()).unwrap();
        replay.seek(usize::MAX);
        for seat in (1..=people).map(|seat| PlayerId(seat % people)) {
            replay.change_seats();
            assert_eq!(replay.view().me(), game.seat_view(seat).unwrap().me());
        }
    }
}

#[test]
fn the_crew_takes_a_card_of_each_pack() {
    let mut game = exhibition();
    crews_play_until(&mut game, Decision::Refit);
    let packs = game.world().exhibition().unwrap().packs as usize;
    assert!(packs > 0 && game.world().players.iter().all(|side| side.owned_gadgets().count() == packs));
}

#[test]
fn a_turn_lasts_through_ones_own_choices_and_others_moves() {
    let mut game = season(2, "");
    let turn = game.turn_of(ADA);
    game.play_as(ADA, &game.seat_view(ADA).unwrap().options()[0]).unwrap();
    game.play_as(BO, &Command::Ready {}).unwrap();
    assert_eq!([ADA, BO].map(|seat| game.turn_of(seat)), [turn, None]);
}

#[test]
fn a_refit_among_people_shows_only_once_the_matches_begin() {
    let mut game = season(2, "rivals.count = 1");
    crews_play_until(&mut game, Decision::Action);
    crews_play_until(&mut game, Decision::Refit);
    let known_to_bo = |game: &Game| {
        let view = game.seat_view(BO).unwrap();
        let robots = view.player(ADA).unwrap().robots.to_vec();
        let by_id = Vec::from_iter(robots.iter().map(|robot| view.robot(robot.id).cloned()));
        (robots, by_id, view.bench_of(ADA), view.forecast())
    };
    let before = known_to_bo(&game);
    let is_a_removal = |option: &Command| matches!(option, Command::RemoveGadget { .. });
    game.play_as(ADA, &game.seat_view(ADA).unwrap().options().into_iter().find(is_a_removal).unwrap())
        .unwrap();
    game.play_as(ADA, &Command::Ready {}).unwrap();
    assert_eq!(known_to_bo(&game), before);

    game.play_as(BO, &Command::Ready {}).unwrap();
    let fitted = |robots: &[Robot]| robots.iter().flat_map(|robot| &robot.build.gadgets).count();
    assert_eq!((fitted(&known_to_bo(&game).0), verify(&game)), (fitted(&before.0) - 1, Ok(())));
}

#[test]
fn the_live_clock_ends_one_tick_for_all_and_cuts_no_longer_wait_short() {
    let mut game = week(3, "");
    game.play_as(BO, &Command::Wait { ticks: 2 }).unwrap();
    game.end_tick().unwrap();
    assert_eq!((game.world().tick.0, game.movers()), (1, vec![ADA, PlayerId(2)]));
    game.end_tick().unwrap();
    assert_eq!((game.world().tick.0, game.movers().len(), verify(&game)), (2, 3, Ok(())));
    assert_eq!(season(2, "").end_tick(), Err(Refusal::ClassicOnly));
}

#[test]
fn the_second_of_two_orders_in_a_tick_meets_the_price_that_the_first_left() {
    let mut game = week(2, "rivals.count = 1");
    [ADA, BO].into_iter().for_each(|seat| game.play_as(seat, &buy(5000)).unwrap());
    assert!(held_by(BO, &game) < held_by(ADA, &game));

    // Coins that were sent can be sold by whoever has them, and only once.
    let units = held_by(ADA, &game);
    let sell = Command::SellCoin { coin: coin(), units: Some(units), amount: None };
    game.play_as(ADA, &Command::SendCoin { to: BO, coin: coin(), units }).unwrap();
    assert!(matches!(game.play_as(ADA, &sell), Err(Refusal::NotEnoughCoins { .. })));
    game.play_as(BO, &sell).unwrap();
    assert!(matches!(game.play_as(BO, &sell), Err(Refusal::NotEnoughCoins { .. })));
    assert_eq!((game.world().tick.0, game.world().check(game.rules())), (0, Ok(())));
}

#[test]
fn people_are_in_the_teams_and_share_their_prizes() {
    let mut game = week(8, "");
    while let Some(&mover) = game.movers().first() {
        game.crew_plays(mover).unwrap();
    }
    let players = &game.world().players;
    assert_eq!(players.iter().filter(|player| player.team == players[0].team).count(), 4);
    let is_for_teams = |id| game.rules().tournament(id).unwrap().follows.is_some();
    let is_a_share =
        |event: &&Event| matches!(**event, Event::PrizePaid { tournament, .. } if is_for_teams(tournament));
    assert!(game.journal().iter().flat_map(|step| &step.events).filter(is_a_share).count() > 1);
}

#[test]
fn only_its_clock_moves_the_standing_town_with_or_without_people() {
    let mut game = town(0);
    let prices = |game: &Game| Vec::from_iter(game.world().market.listed().map(|coin| coin.price));
    let before = prices(&game);
    (0..30).for_each(|_| game.end_tick().unwrap());
    assert!(game.world().tick.0 == 30 && prices(&game) != before && game.movers().is_empty());
    assert_eq!(game.play(&Command::WAIT_A_TICK), Err(Refusal::NotYourTurn));

    let ada = game.move_in(names(1).remove(0)).unwrap();
    assert_eq!(game.play_as(ada, &Command::Retire {}), Err(Refusal::CannotRetire));
    game.play_as(ada, &Command::Wait { ticks: 2000 }).unwrap();
    assert_eq!((game.world().tick.0, game.is_over(), verify(&game)), (30, false, Ok(())));

    // It is saved as it waits.
    let folder = tempfile::tempdir().unwrap();
    crate::store::save(folder.path().join("town.json"), &game).unwrap();
    let mut loaded = crate::store::load(folder.path().join("town.json")).unwrap();
    loaded.end_tick().unwrap();
    assert_eq!((loaded.world().tick.0, verify(&loaded)), (31, Ok(())));
}

#[test]
fn a_newcomer_starts_afresh_in_the_seat_of_whoever_moved_out() {
    let (mut game, rules) = (town(2), Rules::default());
    let bo = PlayerId(rules.rivals.count + 1);
    let tournament = game.world().editions[0].rules.id;
    [buy(900), Command::Enter { tournament }].iter().for_each(|command| game.play_as(bo, command).unwrap());
    game.play_as(ADA, &buy(900)).unwrap();
    game.end_tick().unwrap();
    game.move_out(bo).unwrap();

    let gift = Command::SendCoin { to: bo, coin: coin(), units: Units(1) };
    assert_eq!(game.play_as(ADA, &gift), Err(Refusal::UnknownPlayer { player: bo }));
    assert!(game.move_out(bo).is_err() && game.move_out(BO).is_err(), "a vacant seat, and a rival's");
    assert!(game.host_view().standings().iter().all(|standing| standing.player != bo));
    (0..30).for_each(|_| game.end_tick().unwrap());

    assert_eq!(game.move_in("Cy".parse().unwrap()), Ok(bo));
    let view = game.seat_view(bo).unwrap();
    let me = view.me();
    assert_eq!((me.name.as_str(), me.cash, me.credit), ("Cy", rules.start.cash, rules.quests.daily_credit));
    assert_eq!(Vec::from_iter(me.robots.iter().map(|robot| robot.power)), rules.start.robots);
    assert!(me.wallet.is_empty() && !me.bouts.is_empty() && view.may_act());
    assert!(view.editions().iter().all(|edition| !view.has_entered(edition)));
    assert_eq!(
        (view.skill_gain(), game.world().check(game.rules()), verify(&game)),
        (Money::ZERO, Ok(()), Ok(()))
    );
    assert!(week(2, "").move_in("Cy".parse().unwrap()).is_err() && week(2, "").move_out(BO).is_err());
}

#[test]
fn fifty_people_fill_the_standing_towns_teams_evenly() {
    let mut game = town(0);
    (1..=50).for_each(|number| _ = game.move_in(names(1)[0].numbered(number)).unwrap());
    (0..26).for_each(|_| game.end_tick().unwrap());
    let in_the_first = game.world().players.iter().filter(|player| player.team.0 == 0).count();
    assert!((28..=29).contains(&in_the_first), "{in_the_first} of 57");
    assert_eq!((game.movers().len(), game.world().check(game.rules()), verify(&game)), (50, Ok(()), Ok(())));
}
