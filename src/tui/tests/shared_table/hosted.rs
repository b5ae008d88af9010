//! The same at a server's tables, with their timers, crews and watchers.

use std::time::{Duration, Instant};

use super::*;
use crate::game::tests::hosted::{ADA, BO, crews_play_until, exhibition, names, season, town, week};
use crate::session::table::Pace;
use crate::text::Text;

const WATCHER: PlayerId = PlayerId::WATCHER;

#[test]
fn a_season_among_people_is_played_by_keys_and_each_is_told_their_own_ending() {
    let mut room = Room::around(season(2, "rivals.count = 1"), [ADA, BO]);
    room.screens[0].read_on().shows("Bo refits now too");
    play_to_the_end(&mut room);
    let champion = room.game().world().division.as_ref().unwrap().champion().unwrap();
    for screen in &room.screens {
        let shared = screen.app.session().unwrap().result_to_share(&Text::english());
        assert_eq!(shared.contains("champion"), screen.me().id == champion, "{shared}");
    }
    room.screens[0].keys("enter enter enter enter v e").shows("As Bo saw it.");
    assert_eq!(verify(&room.saved_game()), Ok(()));
}

#[test]
fn whoever_has_finished_their_match_watches_the_others() {
    let mut room = Room::around(season(8, ""), [ADA]);
    room.change(|game| {
        crews_play_until(game, Decision::Match);
        while let Some(mover) = game.seat_view(ADA).unwrap().my_match().unwrap().0.to_move() {
            game.crew_plays(mover).unwrap();
        }
    });
    let screen = room.screens[0].look().read_on();
    let others = screen.view().division().unwrap().fixtures.clone();
    let mut others = Vec::from_iter(others.into_iter().filter(|pair| !pair.contains(&ADA)));
    for _ in 0..3 {
        let row = screen.shows("Waiting for").screen().lines().nth(1).unwrap().to_owned();
        others.retain(|pair| !pair.iter().all(|seat| row.contains(names(8)[seat.index()].as_str())));
        screen.keys("tab");
    }
    assert!(others.is_empty(), "{others:?}");
    screen.keys("d").says("page-fixtures");
}

#[test]
fn the_time_that_is_left_counts_down_beside_the_header() {
    let mut room = Room::around(week(2, ""), [ADA]);
    assert_eq!(room.screens[0].app.wake_at(), None);
    let tick_ends = Instant::now() + Duration::from_secs(590);
    room.table.lock().post(Pace { tick_ends: Some(tick_ends), ..Pace::default() });
    let header = room.screens[0].draw().screen().lines().next().unwrap().to_owned();
    assert!(header.contains("$10,000.00") && header.ends_with(" 10m"), "{header}");
    assert_eq!(room.screens[0].app.wake_at(), Some(tick_ends - Duration::from_secs(540)));
}

#[test]
fn a_question_goes_when_the_crew_has_played_its_turn() {
    let mut room = Room::around(season(2, "rivals.count = 1"), [ADA]);
    room.change(|game| crews_play_until(game, Decision::Action));
    assert!(room.screens[0].look().read_on().keys("w").has_shortcut("cancel"));
    room.change(|game| [ADA, BO].into_iter().for_each(|seat| game.crew_plays(seat).unwrap()));
    assert!(!room.screens[0].look().shows("The crew played your turn.").has_shortcut("cancel"));

    // The two rows that are left, and the refit.
    room.change(|game| crews_play_until(game, Decision::Match));
    room.screens[0].look().shows("The crew played 3 turns for you.");
}

#[test]
fn what_the_crew_did_stays_on_show_when_the_row_closes_later() {
    let mut room = Room::around(season(2, "rivals.count = 1"), [ADA]);
    room.change(|game| crews_play_until(game, Decision::Action));
    room.screens[0].look().read_on();
    for seat in [ADA, BO] {
        room.change(|game| game.crew_plays(seat).unwrap());
        room.screens[0].look().shows("The crew played your turn.");
    }
}

#[test]
fn monkeys_in_seats_and_watching_break_nothing_and_see_no_secret() {
    for (case, game) in
        (0..).zip([season(3, "rivals.count = 3"), week(2, "season.days = 1"), exhibition(), town(2)])
    {
        let second = if game.world().is_standing_town { game.movers()[1] } else { BO };
        let mut room = Room::around(game, [ADA, WATCHER, WATCHER, second]);
        let mut dice = ChaCha8Rng::seed_from_u64(case);
        let mut after_the_end = 0;
        for round in 0..200 {
            for place in (0..4).cycle().take(12) {
                if room.screens[place].look().app.session().is_some() {
                    fiddle(&mut room.screens[place], &mut dice);
                    room.assert_no_secret_shows(place);
                }
            }
            room.change(|game| match (game.world().is_standing_town, game.movers().choose(&mut dice)) {
                (true, _) if round % 50 == 20 => game.move_out(second).unwrap(),
                (true, _) if round % 50 == 30 => _ = game.move_in(names(3)[2].numbered(round)).unwrap(),
                (true, _) => game.end_tick().unwrap(),
                (false, Some(&mover)) => game.crew_plays(mover).unwrap(),
                (false, None) => after_the_end += 1,
            });
            if after_the_end == 15 {
                break;
            }
        }
        assert_eq!((verify(&room.game()), room.is_over()), (Ok(()), case != 3), "case {case}");
    }
}

#[test]
fn a_watcher_is_offered_only_the_public_tabs() {
    let mut room = Room::around(week(2, ""), [WATCHER]);
    let watcher = &mut room.screens[0];
    assert!(
        watcher.shows("Watching · Day 1 of 7").shows("Ada").shows("Bo").has("Market")
            && !watcher.has("Garage")
    );
    let before = watcher.screen();
    assert_eq!(watcher.keys("1 2 w W enter").screen(), before);
    watcher.keys("4 b s").shows("BAY");
    assert!(!watcher.has_shortcut("buy") && watcher.has_shortcut("menu"));
}
