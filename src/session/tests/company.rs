//! Sittings at a server's table.

use super::*;
use crate::domain::event::Event;
use crate::domain::seats::Decision;
use crate::game::tests::hosted::{ADA, BO, buy, coin, crews_play_until, names, season, town, week};
use crate::session::table::{Pace, SharedTable};
use crate::store::Autosave;

struct Room {
    table: SharedTable,
    folder: TempDir,
}

impl Room {
    fn new(game: Game) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("tables")).unwrap();
        let autosave = Autosave::create(&folder.path().join("tables/1.json"), &game).unwrap();
        Self { table: SharedTable::new(game, autosave, Clock::stopped()), folder }
    }

    fn sit(&self, seat: PlayerId) -> Session {
        Session::at(&Surroundings::at(self.folder.path()), self.table.clone(), Some(seat))
    }

    fn change<T>(&self, change: impl FnOnce(&mut Game) -> T) -> T {
        let mut table = self.table.lock();
        let outcome = change(&mut table.game);
        table.publish(None);
        outcome
    }

    fn steps(&self) -> usize {
        self.table.lock().game.steps_played()
    }
}

impl Session {
    fn give(&mut self, player_move: impl Into<PlayerMove>) -> Aftermath {
        self.carry_out(player_move.into(), &mut Settings::default()).unwrap()
    }

    fn catch_up(&mut self) -> Aftermath {
        self.look(&mut Settings::default())
    }

    fn hear(&mut self) -> String {
        self.catch_up().outcome(self, &Text::english()).map(|news| news.line).unwrap_or_default()
    }
}

#[test]
fn a_move_for_a_turn_that_the_crew_has_played_is_not_spent_on_the_next() {
    let room = Room::new(season(2, "rivals.count = 1"));
    room.change(|game| crews_play_until(game, Decision::Action));
    let mut ada = room.sit(ADA);
    room.change(|game| [ADA, BO].map(|seat| game.crew_plays(seat).unwrap()));
    let before = room.steps();
    let aftermath = ada.give(Command::WAIT_A_TICK);
    assert_eq!((&aftermath.stop, room.steps()), (&Stop::TooLate, before));
    let told = aftermath.outcome(&ada, &Text::english()).unwrap().line;
    assert!(aftermath.turns_lost(&ada) == 1 && told.starts_with("The crew played your turn."), "{told}");
    assert_eq!(ada.give(Command::WAIT_A_TICK).stop, Stop::Done);
}

#[test]
fn in_classic_only_a_wait_comes_too_late_and_nothing_is_done_in_a_spent_tick() {
    let room = Room::new(week(2, ""));
    let mut ada = room.sit(ADA);
    room.change(Game::end_tick).unwrap();
    assert_eq!(ada.give(Command::WAIT_A_TICK).stop, Stop::TooLate);
    room.change(Game::end_tick).unwrap();
    assert_eq!(
        [buy(100), Command::WAIT_A_TICK, buy(100)].map(|command| ada.give(command).stop),
        [Stop::Done, Stop::Done, Stop::TickSpent]
    );
}

#[test]
fn an_offer_is_put_only_once_it_can_be_answered() {
    let room = Room::new(week(
        2,
        "sale.seconds = 300\nrobots.makers = [{ name = 'Acme', perk = 'purse', size = '20%' }]",
    ));
    let mut ada = room.sit(ADA);
    let robot = ada.view().me().robots[0].id;
    assert!(ada.give(Command::AskOffer { robot }).moments.is_empty());
    room.change(Game::end_tick).unwrap();
    assert!(matches!(ada.catch_up().moments[..], [Moment::Offer(offered)] if offered == robot));
    assert_eq!(ada.give(Command::AcceptOffer { robot }).stop, Stop::Done);
}

#[test]
fn a_gift_of_coins_is_told_to_whoever_gets_it_and_to_nobody_else() {
    let room = Room::new(week(3, ""));
    let [mut ada, mut bo, mut cy] = [ADA, BO, PlayerId(2)].map(|seat| room.sit(seat));
    ada.give(buy(900));
    ada.give(Command::SendCoin { to: BO, coin: coin(), units: "1".parse().unwrap() });
    assert_eq!([bo.hear(), cy.hear()], ["Ada sent 1 BAY to Bo.", ""]);
}

#[test]
fn a_match_that_is_left_to_the_crew_stays_so_against_a_person() {
    let room = Room::new(season(2, "rivals.count = 1"));
    room.change(|game| crews_play_until(game, Decision::Match));
    if room.change(|game| game.movers() == [BO]) {
        room.change(|game| game.crew_plays(BO)).unwrap();
    }
    let mut ada = room.sit(ADA);
    ada.give(PlayerMove::Routine(Routine::Crew));
    while ada.view().decision() == Decision::Match {
        assert_eq!(ada.awaited(&Text::english()).unwrap(), "Waiting for Bo…");
        room.change(|game| game.crew_plays(BO)).unwrap();
        ada.catch_up();
    }
    assert!(ada.view().may_act(), "the draft is her own");
}

#[test]
fn those_who_are_awaited_are_named_or_counted_with_the_time_that_is_left() {
    let (room, text, now) = (Room::new(week(5, "")), Text::english(), Instant::now());
    let mut ada = room.sit(ADA);
    assert!(ada.awaited(&text).is_none() && ada.time_left(now).is_none());
    let after = |milliseconds| now + Duration::from_millis(milliseconds);
    let deadlines = [(ADA, after(9_500)), (BO, after(200_000))].into();
    room.table.lock().post(Pace { deadlines, away: [BO].into(), ..Pace::default() });
    let left = ada.time_left(now).unwrap();
    assert_eq!(
        (left.in_brief(&text), left.is_pressing(), left.changes_at()),
        ("10s".into(), true, Some(after(500)))
    );

    ada.give(Command::WAIT_A_TICK);
    assert_eq!(ada.awaited(&text).unwrap(), "Waiting for Bo (away), Cy, 2 more…");
    let left = ada.time_left(now).unwrap();
    assert_eq!(
        (left.in_brief(&text), left.is_pressing(), left.changes_at()),
        ("4m".into(), false, Some(after(20_000)))
    );
    assert_eq!(
        ada.time_left(after(300_000)).unwrap().changes_at(),
        None,
        "nothing wakes a screen once it is up"
    );
}

#[test]
fn a_table_that_cannot_be_saved_takes_no_move() {
    let room = Room::new(week(2, ""));
    let (mut ada, tables) = (room.sit(ADA), room.folder.path().join("tables"));
    std::fs::rename(&tables, room.folder.path().join("elsewhere")).unwrap();
    std::fs::write(&tables, "").unwrap();
    for _ in 0..500 {
        let before = room.steps();
        if ada.give(buy(20)).stop == Stop::Paused {
            return assert_eq!(room.steps(), before);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("the table never paused");
}

#[test]
fn a_watcher_hears_only_what_every_seat_does_and_moves_nothing() {
    for game in [season(3, "rivals.count = 3"), week(3, "season.days = 1")] {
        let room = Room::new(game);
        let mut watcher = Session::watching(&Surroundings::at(room.folder.path()), room.table.clone());
        while let Some(mover) = room.change(|game| game.movers().pop()) {
            assert!(watcher.whole_game().is_none());
            let before = room.steps();
            assert!(watcher.give(watcher.view().move_on()).stop != Stop::Done && room.steps() == before);
            room.change(|game| game.crew_plays(mover)).unwrap();
            assert!(watcher.catch_up().moments.is_empty());
        }
        for step in watcher.journal() {
            let is_public = |event: &Event| match event {
                Event::Attempted { attempt, .. } => attempt.is_a_long_shot(),
                event => (0..8).all(|seat| event.is_visible_to(PlayerId(seat))),
            };
            assert!(step.command == Command::UNSEEN && step.events.iter().all(is_public), "{step:?}");
        }
        assert!(watcher.whole_game().is_some());
    }
}

#[test]
fn a_blind_refit_is_in_no_other_journal_until_it_is_over() {
    let room = Room::new(season(2, "rivals.count = 1"));
    let mut bo = room.sit(BO);
    let rebuilds = |session: &Session| {
        news::events_of(ADA, session.journal()).filter(|event| matches!(event, Event::Rebuilt { .. })).count()
    };
    room.change(|game| game.crew_plays(ADA)).unwrap();
    bo.catch_up();
    assert!(rebuilds(&bo) == 0 && bo.blind_refit(&Text::english()).is_some());
    bo.give(Command::Ready {});
    assert!(rebuilds(&bo) > 0);
}

#[test]
fn neither_of_two_who_had_one_seat_learns_the_others_affairs() {
    let room = Room::new(town(1));
    let mut ada = room.sit(ADA);
    ada.give(buy(900));
    room.change(|game| {
        game.end_tick().and_then(|()| game.move_out(ADA)).unwrap();
        assert_eq!(game.move_in(names(2).remove(1)), Ok(ADA));
    });
    let mut bo = room.sit(ADA);
    let trades = |session: &Session| {
        session
            .journal()
            .iter()
            .flat_map(|step| &step.events)
            .filter(|event| matches!(event, Event::Traded(_)))
            .count()
    };
    assert_eq!((trades(&bo), bo.history().accounts.ledger.gain()), (0, Money::ZERO));
    bo.give(buy(500));

    let before = room.steps();
    ada.give(buy(100));
    assert_eq!((ada.is_watching(), trades(&ada), trades(&bo), room.steps()), (true, 0, 1, before));
}

#[test]
fn the_result_of_a_game_among_people_has_no_command_since_none_would_start_it() {
    for game in [week(2, "season.days = 1"), season(2, "rivals.count = 1")] {
        let room = Room::new(game);
        while room
            .change(|game| game.movers().first().map(|&mover| game.crew_plays(mover).unwrap()))
            .is_some()
        {}
        let shared = room.sit(ADA).result_to_share(&Text::english());
        assert!(shared.starts_with("Robot Arena") && !shared.contains("robot-arena"), "{shared}");
    }
}

#[test]
fn a_sealed_game_names_no_seed_even_at_its_end() {
    let (seed, name) = ("xyzzyplugh".parse::<crate::Seed>().unwrap(), names(1));
    let classic = Game::classic_among(seed.clone(), &name, "season.days = 1".parse().unwrap()).unwrap();
    let career =
        Game::career_among(seed, &name, "season.days = 1\nrivals.count = 1\n[career]".parse().unwrap());
    for game in [classic, career.unwrap()] {
        let room = Room::new(game);
        while room.change(|game| game.crew_plays(ADA)).is_ok() {}
        for is_sealed in [false, true] {
            room.table.lock().is_sealed = is_sealed;
            let ada = room.sit(ADA);
            let names_it = ada.result_to_share(&Text::english()).contains("xyzzyplugh");
            assert_eq!([names_it, ada.whole_game().is_some()], [!is_sealed; 2]);
        }
    }
}

#[test]
fn the_setting_that_keeps_the_aids_on_does_nothing_among_others() {
    let room = Room::new(season(2, ""));
    let (mut ada, settings) =
        (room.sit(ADA), &mut Settings { aids: true, hints: false, ..Settings::default() });
    ada.arrive(settings);
    assert!(!ada.aids(settings).are_on() && !ada.labels().unranked.contains(&Unranked::Aided));
}
