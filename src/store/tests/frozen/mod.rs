//! Checks the files in `saves/`. They stand for what players have stored, so nothing here makes them anew.

mod seeds;

use std::fs;
use std::path::Path;

use crate::domain::ids::{Level, SeasonNumber, Tier};
use crate::domain::rules::releases::CAREER_2;
use crate::domain::rules::{Difficulty, Rules};
use crate::domain::seats::Decision;
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking::{reasons_against, shown_by_journal};
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::rivals::Strategy;
use crate::store::fame::Fame;
use crate::store::finds::Finds;
use crate::store::settings::{KeyNames, Settings};
use crate::store::{
    Home, check_earlier_seasons, load, match_file, read, read_recent, read_season, save, stable_code,
};

const CAREER: &str = "saves/format-2-career.json";
const CAREER_IN_TOWN: &str = "saves/format-3-career.json";
const SAVES: [&str; 9] = [
    "saves/format-1-mid-season.json",
    "saves/format-1-finished.json",
    "saves/format-2-classic.json",
    CAREER,
    "saves/format-2-guests.json",
    "saves/format-2-exhibition.json",
    CAREER_IN_TOWN,
    "saves/format-3-endless.json",
    "saves/format-3-server/tables/3/game.json",
];

/// With that format's settings and hall of fame.
fn home_of_format(format: u32) -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::copy(format!("saves/format-{format}-settings.toml"), home.settings_file()).unwrap();
    fs::copy(format!("saves/format-{format}-hall-of-fame.json"), home.fame_file()).unwrap();
    (folder, home)
}

fn play_some_turns(game: &mut Game) {
    for _ in 0..40 {
        if !game.is_over() {
            game.play_turn(Strategy::Random).unwrap();
        }
    }
}

#[test]
fn each_save_verifies_replays_to_its_snapshot_branches_and_plays_on() {
    for path in SAVES {
        let mut game = load(path).unwrap();
        assert_eq!(verify(&game), Ok(()), "{path}");

        let mut replay = Replay::new(game.clone()).unwrap();
        let mut branch = replay.branch(1.into()).unwrap();
        play_some_turns(&mut branch);
        assert_eq!(verify(&branch), Ok(()), "{path}");

        replay.seek(usize::MAX);
        let (replayed, stored) = (replay.view(), game.host_view());
        assert_eq!((replayed.me(), replayed.standings()), (stored.me(), stored.standings()), "{path}");

        play_some_turns(&mut game);
        let folder = tempfile::tempdir().unwrap();
        save(folder.path().join("today.json"), &game).unwrap();
        let game = load(folder.path().join("today.json")).unwrap();
        assert_eq!((verify(&game), check_earlier_seasons(&game)), (Ok(()), vec![]), "{path}");
    }
}

#[test]
fn each_unfinished_career_is_played_to_its_end_in_town_and_keeps_its_rank() {
    for path in [CAREER, "saves/format-2-guests.json"] {
        let (stored, mut game) = (read(Path::new(path)).unwrap().game, load(path).unwrap());
        assert!(game.has_steps_of(&stored) && **game.career_rules() == Rules::career(), "{path}");
        while !game.is_over() {
            game.play(&game.current_view().move_on()).unwrap();
        }
        let folder = tempfile::tempdir().unwrap();
        save(folder.path().join("today.json"), &game).unwrap();
        let game = load(folder.path().join("today.json")).unwrap();
        assert_eq!((verify(&game), check_earlier_seasons(&game)), (Ok(()), vec![]), "{path}");
        assert!(game.world().town().is_some() && game.past_seasons().starts_with(stored.past_seasons()));
        assert_eq!(game.labels.unranked, stored.labels.unranked, "{path}");
    }
}

#[test]
fn a_whole_week_of_release_1_is_played_the_same_today() {
    let (frozen, played) = (load(Path::new("saves/demo.json")).unwrap(), crate::session::start::demo());
    assert_eq!(verify(&frozen), Ok(()));
    assert!(played.is_over() && played.current_view().my_rank() == 1);
    assert_eq!(played.current_view().standings(), frozen.current_view().standings());
}

/// The tail and the season's file each go by a digest of a world's JSON, so this fails if that has changed.
#[test]
fn the_career_that_was_killed_in_a_match_has_its_tail_and_its_first_season() {
    let game = load(CAREER).unwrap();
    let view = game.current_view();
    assert_eq!((game.season(), view.decision()), (SeasonNumber(2), Decision::Match));
    assert_eq!((view.my_match().unwrap().0.rounds.len(), game.cash()), (1, "332.98".parse().unwrap()));
    assert!(view.me().robots.iter().any(|robot| robot.name.as_str() == "Ñandú"));
    assert_eq!(Vec::from_iter(shown_by_journal(&game)), []);

    assert!(check_earlier_seasons(&game).is_empty());
    assert!(Replay::new(read_season(&game, SeasonNumber(1)).unwrap()).is_ok());
}

#[test]
fn the_stable_code_reads_as_the_stable_that_it_brought_to_a_career() {
    let code = fs::read_to_string("saves/format-2-stable.txt").unwrap();
    let game = load("saves/format-2-guests.json").unwrap();
    let guest = &game.world().progress().unwrap().guests[0].stable;
    for rules in [CAREER_2.rules(), Rules::built_in_career()] {
        assert_eq!(*guest, stable_code::read(&code, rules).unwrap());
    }
    assert_eq!((guest.owner.as_str(), guest.robots.len()), ("Bo", 3));
}

#[test]
fn the_settings_and_the_hall_of_fame_of_format_2_open_whole() {
    let (_folder, home) = home_of_format(2);

    let (settings, mistakes) = Settings::open(&home).unwrap();
    assert!(mistakes.is_empty());
    assert_eq!((settings.difficulty, settings.keys.len()), (Difficulty::Expert, 3));
    assert_eq!(settings.keys["boost"], KeyNames::One("B".into()));

    let fame = Fame::load(&home).unwrap();
    let [career] = &fame.careers[..] else { panic!("it holds one Career") };
    assert_eq!((career.name.as_str(), career.level, career.tier), ("Bo", Level(1), Tier(1)));
    assert_eq!((career.seasons, career.matches_won, career.matches_lost), (3, 11, 12));
    assert_eq!((&career.unranked, fame.gadgets_met.len()), (&[Unranked::Program].into(), 18));
    assert_eq!(Fame::start_daily(&home, &Rules::career(), career.date.clone()), Ok(false));
}

/// Once the built-in rules are tuned, this fails until `releases.rs` has those of this save.
#[test]
fn the_career_that_was_left_at_a_stop_has_its_first_season_and_its_rank() {
    let game = load(CAREER_IN_TOWN).unwrap();
    let view = game.current_view();
    assert_eq!((game.season(), view.day().0, view.me().name.as_str()), (SeasonNumber(2), 3, "Ñandú"));
    assert!(view.call().is_some() && !view.me().stable.perks.is_empty());
    assert_eq!((Vec::from_iter(reasons_against(&game)), check_earlier_seasons(&game)), (vec![], vec![]));
    assert!(Replay::new(read_season(&game, SeasonNumber(1)).unwrap()).is_ok());
}

#[test]
fn the_endless_game_has_its_packed_steps_and_those_after() {
    let path = Path::new("saves/format-3-endless.json");
    let (whole, recent) = (read(path).unwrap().game, read_recent(path).unwrap().game);
    assert_eq!((whole.journal().len(), recent.steps_played(), recent.origin().steps), (5354, 5354, 4096));
}

#[test]
fn the_match_file_and_the_stable_code_of_format_3_open() {
    let played = match_file::read(Path::new("saves/format-3-match.match")).unwrap();
    let view = played.host_view();
    let result = view.division().unwrap().results[0];
    assert_eq!((result.winner, result.rounds), (view.me().id, [3, 0]));

    let code = fs::read_to_string("saves/format-3-stable.txt").unwrap();
    let stable = stable_code::read(&code, Rules::built_in_career()).unwrap();
    assert_eq!((stable.owner.as_str(), stable.robots.len()), ("Ñandú", 3));
}

#[test]
fn the_settings_the_hall_of_fame_and_the_collection_of_format_3_open_whole() {
    let (_folder, home) = home_of_format(3);
    fs::copy("saves/format-3-collection.jsonl", &home.finds_files()[0]).unwrap();

    let (settings, mistakes) = Settings::open(&home).unwrap();
    assert!(mistakes.is_empty());
    assert_eq!((settings.learned.len(), &settings.keys["chat"]), (4, &KeyNames::One("ctrl-t".into())));

    let fame = Fame::load(&home).unwrap();
    let [career] = &fame.careers[..] else { panic!("it holds one Career") };
    assert_eq!((career.seasons, career.matches_won, career.matches_lost), (5, 9, 26));

    let finds = Finds::load(&home).unwrap();
    assert!(finds.has_earned_in("it-fits".parse().unwrap(), &"19169535445".parse().unwrap()));
    assert!(finds.has_fused("avalanche".parse().unwrap()) && finds.has_met("last-word".parse().unwrap()));
}
