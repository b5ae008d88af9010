use super::*;

#[test]
fn after_a_kill_everyone_is_back_in_their_place_at_the_same_step() {
    let before = TestClub::new();
    let (week, [ada, _bea]) = before.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let (gathering, [cy, _dot]) = before.gather(Kind::Draft, Pace::Brisk, ["Cy", "Dot"]);
    cy.go_to_lobby();
    give(&mut sit(&ada, week), Command::WAIT_A_TICK);
    before.wait_until_saved(week);

    let club = before.after_a_kill(Clock::stopped());
    let [ada, cy, dot] = ["Ada", "Cy", "Dot"].map(|name| club.enter(name));
    assert_eq!(
        [&ada, &cy, &dot].map(Member::place),
        [Place::Table(week), Place::Lobby, Place::Table(gathering)]
    );
    assert_eq!(club.game(week).journal(), before.game(week).journal());
    let card = dot.table(gathering).unwrap();
    assert_eq!((card.stage, card.pace, card.players.len()), (Stage::Gathering, Pace::Brisk, 2));
}

#[test]
fn closing_dismisses_everyone_and_saves_the_last_move() {
    let before = TestClub::new();
    let (id, [ada, bea]) = before.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    give(&mut sit(&ada, id), Command::WAIT_A_TICK);
    drop(ada);
    let club = before.after_a_stop(Clock::stopped());
    assert_eq!([bea.dismissal(), before.enter("Cy").dismissal()], [Some(Dismissal::Closing); 2]);
    assert_eq!(club.game(id).movers(), [PlayerId(1)]);
}

#[test]
fn a_result_is_recorded_once_whether_the_kill_came_before_or_after() {
    let before = TestClub::with(None, impatient());
    let (id, [ada, bea]) = before.start(Kind::Draft, Pace::Off, ["Ada", "Bea"]);
    drop(bea);
    ada.go_to_lobby();
    let unrecorded = before.after_a_kill(Clock::stopped());
    play_out(id, &[&ada]);
    before.wait_until_saved(id);
    copy(&before.folder.path().join("tables"), &unrecorded.folder.path().join("tables"));
    for killed in [&unrecorded, &before] {
        let club = killed.after_a_kill(Clock::stopped());
        let again = club.enter("Ada");
        eventually(|| stage(&again, id) == Stage::Over && !again.rivalries().is_empty());
        assert_eq!((again.rivalries(), again.finished()), (ada.rivalries(), ada.finished()));
    }
}

#[test]
fn a_damaged_save_costs_only_its_table_and_is_left_for_the_host() {
    let before = TestClub::new();
    let [damaged, sound] = [(); 2].map(|()| before.start(Kind::Week, Pace::Off, ["Ada", "Bea"]).0);
    before.club.close();
    let save = before.club.save_of(damaged);
    [save.with_extension("json.bak"), save].iter().for_each(|file| fs::write(file, "{ torn").unwrap());

    let club = before.after_a_kill(Clock::stopped());
    let ada = club.enter("Ada");
    assert_eq!(
        (stage(&ada, damaged), ada.sit(damaged, &surroundings(&ada)).err()),
        (Stage::Paused, Some(Denied::Storage))
    );
    assert!(club.reports()[0].contains("game.json is damaged"));
    assert_eq!(fs::read_to_string(club.club.save_of(damaged)).unwrap(), "{ torn");
    assert!(sit(&ada, sound).view().may_act());
}

#[test]
fn a_table_of_removed_accounts_goes_at_the_next_start() {
    let before = TestClub::new();
    let (id, members) = before.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    members.into_iter().for_each(|member| before.club.records().remove(member.account().id).unwrap());
    let club = before.after_a_stop(Clock::stopped());
    assert!(club.enter("Ada").table(id).is_none() && !club.club.save_of(id).exists());
}
