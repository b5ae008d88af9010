//! What a session stores: its rank, its rescue, its archives.

use super::*;

#[test]
fn only_a_fresh_game_or_a_first_daily_under_the_usual_rules_is_ranked() {
    let folder = tempfile::tempdir().unwrap();
    let (surroundings, quick) =
        (Surroundings::at(folder.path()), Rules::layered([Preset::Quick.layer()]).unwrap());
    for (place, (origin, rules, why)) in [
        (Origin::Fresh, Rules::default(), None),
        (Origin::Daily(Clock::stopped().today()), Rules::default(), None),
        (Origin::Daily(Clock::stopped().today()), Rules::default(), Some(Unranked::RepeatedDaily)),
        (Origin::Chosen(7.into()), Rules::default(), Some(Unranked::ChosenSeed)),
        (Origin::Fresh, quick, Some(Unranked::Modded)),
    ]
    .into_iter()
    .enumerate()
    {
        let game = new_game(origin, format!("Ada {place}").parse().unwrap(), rules);
        let mut session = Session::begin(&surroundings, None, game).unwrap();
        let ending =
            session.carry_out(Command::Wait { ticks: 1000 }.into(), &mut Settings::default()).unwrap();
        assert!(matches!(ending.moments[..], [Moment::SeasonEnd]));
        // A screen has the verdict found on a thread, and plain mode does not.
        if place % 2 == 0 {
            session.think_ahead();
        }
        session.enter_hall_of_fame().unwrap();
        assert_eq!(session.labels().unranked, why.into_iter().collect());
        assert_eq!(
            Fame::load(&surroundings.home).unwrap().entries[place].unranked,
            why.into_iter().collect()
        );
    }
}

#[test]
fn a_game_that_cannot_be_saved_is_rescued_on_closing() {
    let Table { session, folder, .. } = table("");
    let (surroundings, game) = (Surroundings::at(folder.path()), session.game());
    std::fs::create_dir_all(surroundings.home.saves_dir().join(".blocked.json.tmp")).unwrap();
    let blocked =
        Session::begin(&surroundings, Some(&surroundings.home.slot_path("blocked").unwrap()), game).unwrap();
    let ExitMessage::NotSaved(told) = blocked.close(&mut Settings::default(), &Text::english()) else {
        panic!("it was saved")
    };
    let name = &told[told.find("robot-arena-rescue-").unwrap()..];
    let rescue = surroundings.rescue_folder.join(&name[..name.find(".json").unwrap() + 5]);
    assert!(store::load(&rescue).unwrap().world() == session.game().world());
}

#[test]
fn settings_that_cannot_be_stored_are_told_of_once() {
    let mut table = table("");
    std::fs::write(table.folder.path().join("settings.toml"), "[[").unwrap();
    let mut settings = Settings::default();
    settings.play_time.minutes = 30;
    let told = [(); 2].map(|()| table.session.check_play_time(&mut settings, Instant::now()).len());
    assert_eq!(told, [1, 0]);
}

#[test]
fn a_reloaded_long_game_has_its_whole_history_and_so_has_a_copy_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let surroundings = Surroundings::at(folder.path());
    let [long, copy] = ["long", "copy"].map(|name| surroundings.home.slot_path(name).unwrap());
    let mut game = Game::new(1.into(), "Ada".parse().unwrap(), "season.days = 0".parse().unwrap());
    game.play(&Command::BuyCoin {
        coin: "BAY".parse().unwrap(),
        units: None,
        amount: Some(Money::whole(500)),
    })
    .unwrap();
    game.play(&Command::Wait { ticks: 60 * 24 }).unwrap();
    store::save(&long, &game).unwrap();
    assert!(store::read_recent(&long).unwrap().game.origin().steps > 0, "nothing was archived");

    let (mut session, _) = Session::resume(&surroundings, &long).unwrap();
    let ledger = session.history().accounts.ledger;
    assert!(ledger.other.is_zero() && ledger.fees < Money::ZERO, "{ledger:?}");
    let replay = Replay::new(session.game()).unwrap();
    assert_eq!(replay.view().day(), Day(1));
    assert_eq!(replay.race("Bo".parse().unwrap()).labels.ghost.unwrap().worths.len(), 60 * 24 + 1);
    assert_eq!(verify(&replay.branch(2.into()).unwrap()), Ok(()));

    session.carry_out(Command::WAIT_A_TICK.into(), &mut Settings::default());
    session.save_as(&copy).unwrap();
    drop(session);
    assert_eq!(verify(&store::load(&copy).unwrap()), Ok(()));
    assert!(std::fs::read(long).unwrap() == std::fs::read(copy).unwrap());
}

#[test]
fn a_file_that_is_kept_aside_is_told_of_after_a_move_or_on_closing() {
    let Table { session, folder, .. } = table("");
    let (surroundings, path) = (Surroundings::at(folder.path()), session.save_path());
    let settings = &mut Settings::default();
    session.close(settings, &Text::english());

    let (session, _) = Session::resume(&surroundings, &path).unwrap();
    std::fs::write(&path, "another").unwrap();
    let ExitMessage::Saved(told) = session.close(settings, &Text::english()) else {
        panic!("it was not saved")
    };
    assert!(told.contains("game-1.json.replaced-1\nSaved."), "{told}");

    let (mut session, _) = Session::resume(&surroundings, &path).unwrap();
    std::fs::write(&path, "a third").unwrap();
    let mut moments = session.carry_out(Command::WAIT_A_TICK.into(), settings).unwrap().moments;
    let deadline = Instant::now() + Duration::from_secs(60);
    while moments.is_empty() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
        moments = session.look(settings).moments;
    }
    let [Moment::KeptAside(kept_as)] = &moments[..] else { panic!("{moments:?}") };
    assert_eq!(std::fs::read_to_string(kept_as).unwrap(), "a third");
}

#[test]
fn an_endless_game_lets_go_of_archived_steps_and_keeps_its_accounts_and_its_replay() {
    let folder = tempfile::tempdir().unwrap();
    let (surroundings, mut settings) = (Surroundings::at(folder.path()), Settings::default());
    let rules: Rules = "season.days = 0\nrivals.count = 3".parse().unwrap();
    let mut whole = Game::new(1.into(), "Ada".parse().unwrap(), rules);
    let mut session = Session::begin(&surroundings, None, whole.clone()).unwrap();
    let buy = Command::BuyCoin { coin: "BAY".parse().unwrap(), units: None, amount: Some(Money::whole(900)) };
    let mut command = buy;
    while session.table.lock().game.origin().steps == 0 {
        assert!(whole.steps_played() < 60_000, "nothing was ever let go of");
        whole.play(&command).unwrap();
        let aftermath = session.carry_out(command.into(), &mut settings).unwrap();
        assert!(session.steps(&aftermath)[0].is_by(PlayerId::PERSON));
        std::thread::sleep(std::time::Duration::from_millis(20));
        command = Command::Wait { ticks: 24 };
    }
    assert_eq!(session.game().journal(), whole.journal());
    let ledger = session.history().accounts.ledger;
    assert_ne!(ledger, Default::default());

    let path = session.save_path();
    session.close(&mut settings, &Text::english());
    let (session, _) = Session::resume(&surroundings, &path).unwrap();
    assert!(session.journal().len() < 4096 + 1024);
    assert_eq!(session.history().accounts.ledger, ledger);
    assert_eq!(session.game().journal(), whole.journal());
}

#[test]
fn a_hosted_result_has_no_command_and_so_no_rules_file() {
    let folder = tempfile::tempdir().unwrap();
    let [at_home, hosted] = [Home::at(folder.path()), Home::at(folder.path()).hosted()].map(|home| {
        let game = new_game(Origin::Fresh, "Ada".parse().unwrap(), "season.days = 1".parse().unwrap());
        let mut session =
            Session::begin(&Surroundings { home, ..Surroundings::at(folder.path()) }, None, game).unwrap();
        while !session.is_over() {
            session.carry_out(Command::Wait { ticks: 24 }.into(), &mut Settings::default());
        }
        session.result_to_share(&Text::english())
    });
    assert!(at_home.contains("robot-arena new") && at_home.contains("--rules"), "{at_home}");
    assert!(hosted.starts_with("Robot Arena: ") && !hosted.contains("--"), "{hosted}");
}

#[test]
fn a_hosted_game_is_not_saved_under_a_name_whatever_a_menu_offers() {
    let folder = tempfile::tempdir().unwrap();
    let hosted = Surroundings { home: Home::at(folder.path()).hosted(), ..Surroundings::at(folder.path()) };
    let game = new_game(Origin::Fresh, "Ada".parse().unwrap(), Rules::default());
    let (mut session, path) = (Session::begin(&hosted, None, game).unwrap(), folder.path().join("mine.json"));
    assert!(session.save_as(&path).is_err() && !path.exists());
}
