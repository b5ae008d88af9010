//! The history of short Careers whose winner is arranged: four stables, three nights and the playoffs.

use std::fs;

use super::robots::services;
use super::*;
use crate::domain::command::Command;
use crate::domain::ids::{RobotId, StopId};
use crate::domain::rules::StopKind;
use crate::domain::seats::Decision;
use crate::game::tests::ladder::{arranged, arranged_career, finish_season, with_only};
use crate::session::career::rivalry::{HeadToHead, Rivalry};

fn after_seasons(count: u32, player_wins: bool) -> Game {
    let mut game = arranged_career(player_wins);
    for _ in 0..count {
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
    }
    game
}

#[test]
fn a_season_has_its_place_and_honours_only_once_it_is_over() {
    let mut game = after_seasons(2, true);
    let summary = |game: &Game| -> Vec<_> {
        let line =
            |season: &Season| (season.place(), season.matches_of(season.me), season.honours_of(season.me));
        seasons(&game.host_view()).iter().map(line).collect()
    };
    let swept = (Some(1), [5, 0], Honour::VARIANTS.to_vec());
    assert_eq!(summary(&game), [swept.clone(), swept.clone(), (None, [0, 0], Vec::new())]);

    // Nobody goes up from the top division.
    finish_season(&mut game);
    let last = (Some(1), [5, 0], vec![Honour::Title, Honour::TopOfTheTable, Honour::Unbeaten]);
    assert_eq!(summary(&game), [swept.clone(), swept, last]);
}

#[test]
fn a_season_is_told_the_same_before_and_after_the_next_begins() {
    let mut game = arranged_career(false);
    let first = |game: &Game| {
        let season = seasons(&game.host_view()).remove(0);
        assert_eq!((season.place(), season.honours_of(season.me)), (Some(4), Vec::new()));
        (season.placings.clone(), season.played(), season.outcome(&Text::english()))
    };
    finish_season(&mut game);
    let fresh = first(&game);
    game.play(&Command::Ready {}).unwrap();
    assert_eq!(first(&game), fresh);
    assert_eq!(fresh.0.iter().filter(|placing| placing.is_promoted).count(), 2);
}

#[test]
fn a_record_follows_a_rival_from_seat_to_seat_and_counts_the_season_under_way() {
    let mut game = after_seasons(1, true);
    let view = game.host_view();
    let all = Rivalry::all(&view);
    // The other finalist went up too, and was met on a night and in the final.
    let [companion] = all.iter().filter(|one| one.went_up_together.is_some()).collect::<Vec<_>>()[..] else {
        panic!("one rival goes up with the player")
    };
    assert_eq!(
        (companion.record(), companion.went_up_together),
        (HeadToHead { won: 2, lost: 0 }, Some(SeasonNumber(1)))
    );
    let seat = companion.seat.unwrap();
    let records: Vec<_> = all.iter().map(|one| (one.record().won, one.seat.is_some())).collect();
    assert_eq!(records, [(2, true), (2, false), (1, false), (0, true), (0, true)]);

    finish_season(&mut game);
    let view = game.host_view();
    let meetings = view.division().unwrap().results.iter().filter(|result| result.loser == seat);
    let beaten_again = meetings.filter(|result| result.winner == view.me().id).count() as u32;
    assert!(beaten_again > 0);
    assert_eq!(Rivalry::with(seat, &view).unwrap().record(), HeadToHead { won: 2 + beaten_again, lost: 0 });
    assert_eq!(Rivalry::all(&view).iter().map(|one| one.record().won).sum::<u32>(), 10);
}

#[test]
fn a_rival_greets_a_stranger_and_tells_anyone_else_the_score_from_their_own_side() {
    let (game, text) = (after_seasons(1, false), Text::english());
    let view = game.host_view();
    let all = Rivalry::all(&view);
    assert_eq!(all.iter().filter(|one| one.record().is_empty()).count(), 2);
    for rivalry in &all {
        let HeadToHead { won, lost } = rivalry.record();
        let memory = format!("memory-{}", <&str>::from(rivalry.rival.style));
        let expected = match lost {
            0 => text.voice(rivalry.rival, crate::text::Cue::Greeting).unwrap(),
            _ => say!(text, &memory, standing = "ahead", won = lost, lost = 0_u32),
        };
        assert_eq!((won, rivalry.went_up_together, rivalry.greeting(&text)), (0, None, Some(expected)));
    }
}

#[test]
fn a_robot_is_the_same_one_under_a_new_name_and_keeps_its_record_once_it_is_sold() {
    let rules = with_only(StopKind::Yard, arranged(true));
    let mut game = Game::career(5.into(), "Ada".parse().unwrap(), rules, Default::default()).unwrap();
    finish_season(&mut game);
    game.play(&Command::Ready {}).unwrap();
    let veterans = game.host_view().me().robots.iter().filter(|robot| robot.heritage.is_none());
    let ids: Vec<RobotId> = veterans.map(|robot| robot.id).collect();
    game.play(&Command::RenameRobot { robot: ids[0], name: "Mabel".parse().unwrap() }).unwrap();
    game.play(&Command::Ready {}).unwrap();
    assert_eq!(game.host_view().decision(), Decision::Action);
    let mut sold = game.clone();

    finish_season(&mut game);
    let view = game.host_view();
    let all = services(&view);
    let mut careers: Vec<_> =
        all.iter().map(|one| (one.debut.season.0, one.last_season.0, one.robot.history.titles)).collect();
    careers.sort_unstable();
    // The veteran who retired, the two who stayed, and the heir.
    assert_eq!(careers, [(1, 1, 1), (1, 2, 2), (1, 2, 2), (2, 2, 1)]);
    assert!(all.iter().any(|one| one.robot.name.as_str() == "Mabel"));
    // Ten matches, of three rounds won in each.
    assert_eq!(all.iter().map(|one| one.robot.history.rounds_won).sum::<u32>(), 30);

    sold.play(&Command::Visit { stop: StopId(1) }).unwrap();
    sold.play(&Command::AskOffer { robot: ids[1] }).unwrap();
    sold.play(&Command::AcceptOffer { robot: ids[1] }).unwrap();
    let view = sold.host_view();
    let gone: Vec<_> = services(&view).into_iter().filter(|one| one.has_left).collect();
    assert_eq!(
        gone.iter().map(|one| (one.last_season.0, one.robot.history.titles)).collect::<Vec<_>>(),
        [(1, 1); 2]
    );
    assert_eq!(gone.iter().filter(|one| one.tenure(&Text::english()).contains("retired")).count(), 1);
}

#[test]
fn a_damaged_season_file_costs_that_replay_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ada.json");
    let game = after_seasons(2, true);
    let opened = |game: &Game| -> Vec<_> {
        let open = |season: &Season| season.open(game, &Text::english()).ok().map(|one| one.season().0);
        seasons(&game.host_view()).iter().map(open).collect()
    };
    // Nothing has been written yet.
    assert_eq!(opened(&game), [Some(1), Some(2), Some(3)]);

    store::save(&path, &game).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(r#"{"1":"H4sI"#, r#"{"1":"AAAA"#)).unwrap();
    assert_eq!(opened(&store::load(&path).unwrap()), [None, Some(2), Some(3)]);
}
