//! Several screens at one table, in one process.

#[cfg(feature = "serve")]
mod hosted;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use super::monkey::fiddle;
use super::*;
use crate::domain::ids::PlayerId;
use crate::domain::seats::{Decision, Seat};
use crate::session::table::SharedTable;
use crate::store::{self, Autosave};

const SEED: &str = "xyzzyplugh";

struct Room {
    table: SharedTable,
    screens: Vec<Driver>,
    folder: TempDir,
}

impl Room {
    /// Every second person reads Spanish, on a large screen.
    fn new(people: u32, seed: &str, rules: Rules) -> Self {
        let seats =
            (0..people).map(|seat| Seat::person(PlayerId(seat), format!("Guest {seat}").parse().unwrap()));
        Self::around(
            Game::with_seats(seed.parse().unwrap(), seats, rules).unwrap(),
            (0..people).map(PlayerId),
        )
    }

    fn around(game: Game, seats: impl IntoIterator<Item = PlayerId>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let autosave = Autosave::create(&folder.path().join("table.json"), &game).unwrap();
        let table = SharedTable::new(game, autosave, Clock::stopped());
        let sit = |(place, seat): (usize, PlayerId)| {
            let (language, (width, height)) =
                [(Language::English, (80, 24)), (Language::Spanish, (140, 40))][place % 2];
            let settings = Settings { language: Some(language), hints: false, ..settings() };
            let mut screen = Driver::at_table(settings, &table, seat);
            screen.resize(width, height);
            screen
        };
        Self { screens: seats.into_iter().enumerate().map(sit).collect(), table, folder }
    }

    fn game(&self) -> Game {
        self.table.lock().whole_game()
    }

    fn is_over(&self) -> bool {
        self.table.lock().game.is_over()
    }

    fn look(&mut self) {
        self.screens.iter_mut().for_each(|screen| _ = screen.look());
    }

    /// As a host would, from outside every screen.
    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        let mut table = self.table.lock();
        change(&mut table.game);
        table.publish(None);
    }

    #[track_caller]
    fn assert_no_secret_shows(&self, seat: usize) {
        let (table, screen) = (self.table.lock(), &self.screens[seat]);
        let (Some(session), false) = (screen.app.session(), table.game.is_over()) else { return };
        let (me, shown) = (session.view().me().id, screen.screen());
        assert!(!shown.contains(SEED), "{shown}");
        let others = table.game.world().players.iter().filter(|player| player.id != me);
        let cash =
            others.flat_map(|player| player.standing_offers().map(|(_, offer)| offer).chain([player.cash]));
        // A round sum, a small one or one's own could be there by chance.
        for secret in cash.filter(|sum| sum.0 % 100 != 0 && sum.0 > 100_000 && *sum != screen.me().cash) {
            assert!(!shown.contains(&screen.text().money(secret)), "{secret} is on\n{shown}");
        }
        for step in session.journal().iter().rev().take(200) {
            let is_hearsay =
                |event: &Event| matches!(event, Event::Attempted { attempt, .. } if attempt.bet.0 == 1);
            assert!(step.events.iter().all(|event| event.is_visible_to(me) || is_hearsay(event)), "{step:?}");
            let is_open = step.is_by(me) || matches!(step.command, Command::DraftOnto { .. });
            assert!(is_open || step.command == Command::UNSEEN, "{step:?}");
        }
    }

    /// Everyone leaves, and the last to go closes the save.
    fn saved_game(self) -> Game {
        let Self { table, screens, folder } = self;
        drop(table);
        screens.into_iter().for_each(|screen| _ = exit_words(screen.app));
        store::load(folder.path().join("table.json")).unwrap()
    }
}

/// One move by the keys that a player would use, from whatever the screen shows.
fn take_a_turn(screen: &mut Driver) {
    screen.read_on();
    let keys = match screen.view().decision() {
        _ if !screen.view().may_act() => return,
        Decision::Action if screen.view().career().is_none() && screen.view().tick().0 == 0 => "1 enter w",
        Decision::Action if screen.view().town().is_some() => "enter esc",
        Decision::Action => "W",
        Decision::Refit => "g",
        Decision::Draft => "m",
        Decision::Match | Decision::NextSeason => "enter",
    };
    let asks_for_a_yes =
        screen.keys(keys).app.shortcuts().iter().any(|shortcut| shortcut.action == Action::Yes);
    if asks_for_a_yes {
        screen.keys(if screen.text().language() == Language::Spanish { "s" } else { "y" });
    } else if !screen.has_shortcut("menu") {
        // Some other question is open, and its first answer goes on.
        screen.keys("enter");
    }
}

fn play_to_the_end(room: &mut Room) {
    for _ in 0..600 {
        // The second seat goes first, which one mover at a time would not allow.
        for seat in [1, 0] {
            take_a_turn(&mut room.screens[seat]);
            room.look();
        }
        if room.is_over() {
            return;
        }
    }
    panic!("the game stands still:\n{}\n{}", room.screens[0].screen(), room.screens[1].screen());
}

#[test]
fn two_screens_of_different_languages_and_sizes_play_a_classic_week() {
    let mut room = Room::new(2, SEED, Rules::default());
    room.screens[1].keys("w").shows("Esperando a Guest 0");
    assert!(!room.screens[0].look().has("Waiting"));
    room.screens[0].keys("w");
    assert!(!room.screens[1].look().has("Esperando") && room.screens[1].view().tick().0 == 1);

    // Another's moves are no way to the whole game, which holds the seed.
    assert!(!room.screens[0].has_shortcut("replay") && !room.screens[0].has_shortcut("save-as"));
    assert!(room.screens[0].app.session().unwrap().whole_game().is_none());

    play_to_the_end(&mut room);
    for (seat, screen) in (0..).zip(&mut room.screens) {
        assert_eq!(screen.me().id, PlayerId(seat));
        screen.read_on().says("title-summary");
    }
    let (played, saved) = (room.game(), room.saved_game());
    assert_eq!((saved.journal(), verify(&saved)), (played.journal(), Ok(())));
}

#[test]
fn two_screens_of_different_languages_and_sizes_play_a_career_season() {
    let mut room = Room::new(2, SEED, Rules::career());
    take_a_turn(&mut room.screens[1]);
    room.screens[1].shows("Esperando a Guest 0");
    play_to_the_end(&mut room);

    let saved = room.saved_game();
    assert_eq!(verify(&saved), Ok(()));
    for seat in [PlayerId(0), PlayerId(1)] {
        let own =
            || saved.journal().iter().filter(|step| step.is_by(seat)).map(|step| <&str>::from(&step.command));
        assert!(
            ["ready", "visit", "leave", "send_in", "draft"]
                .iter()
                .all(|kind| own().any(|given| given == *kind))
        );
    }
}

#[test]
fn eight_people_at_once_make_a_game_that_verifies_and_see_no_secret_of_another() {
    let mut out_of_order = 0;
    for case in 0..6 {
        let rules = ["season.days = 1", "season.days = 2\nclock.ticks_per_day = 2\n[career]"][case % 2];
        let mut room = Room::new(8, &format!("{SEED}{case}"), rules.parse().unwrap());
        let mut dice = ChaCha8Rng::seed_from_u64(case as u64);
        while !room.is_over() {
            let movers = room.table.lock().game.movers();
            let mover = *movers.choose(&mut dice).expect("someone may act until the game is over");
            let seat = dice.random_range(0..8);
            match dice.random_range(0..10) {
                0 => room.change(|game| game.time_up(mover).unwrap()),
                1..4 => room.change(|game| {
                    out_of_order += usize::from(game.awaited().unwrap().player != mover);
                    let options = game.seat_view(mover).unwrap().options();
                    game.play_as(mover, options.choose(&mut dice).unwrap()).unwrap();
                }),
                // A screen may act before it has seen the others' moves.
                _ if room.screens[seat].app.session().is_some() => fiddle(&mut room.screens[seat], &mut dice),
                _ => {}
            }
            let seat = dice.random_range(0..8);
            room.screens[seat].look();
            room.assert_no_secret_shows(seat);
        }
        room.look();
        assert_eq!(verify(&room.game()), Ok(()), "case {case}");
    }
    assert!(out_of_order > 100, "{out_of_order}");
}
