use super::*;

fn heard(member: &Member) -> Vec<String> {
    member.chat().iter().map(|line| format!("{}: {}", line.name, line.words)).collect()
}

#[test]
fn a_line_stays_in_its_room_which_watchers_share() {
    let club = TestClub::new();
    let (id, [ada, bea]) = club.start(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    let cy = club.enter("Cy");
    ada.say(" good luck ").unwrap();
    cy.say("anyone?").unwrap();
    cy.say("  ").unwrap();
    assert_eq!([heard(&bea), heard(&cy)], [["Ada: good luck"], ["Cy: anyone?"]]);
    cy.watch(id, &surroundings(&cy)).unwrap();
    assert_eq!(heard(&cy), ["Ada: good luck"]);
}

#[test]
fn a_line_stays_text_and_has_a_length() {
    let club = TestClub::new();
    let ada = club.enter("Ada");
    ada.say("a\x1b[2J\nb\u{202e}c").unwrap();
    assert_eq!(heard(&ada), ["Ada: a\u{fffd}[2J\u{fffd}b\u{fffd}c"]);
    let said = [200, 201].map(|count| ada.say(&"ñ".repeat(count)));
    assert_eq!(said, [Ok(()), Err(Denied::ChatTooLong { most: 200 })]);
}

#[test]
fn the_rate_is_the_accounts_whatever_its_login_or_room() {
    let club = TestClub::with(None, Limits { chat_period: Duration::from_secs(3600), ..Limits::default() });
    let ada = club.enter("Ada");
    (0..5).for_each(|_| ada.say("hi").unwrap());
    drop(ada);
    let (_, [ada, bea]) = club.gather(Kind::Week, Pace::Off, ["Ada", "Bea"]);
    assert_eq!([ada.say("hi"), bea.say("hi")], [Err(Denied::ChatTooFast), Ok(())]);
}

#[test]
fn a_room_keeps_its_latest_hundred_lines() {
    let club = TestClub::with(None, Limits { chat_period: Duration::ZERO, ..Limits::default() });
    let ada = club.enter("Ada");
    (0..130).for_each(|number| ada.say(&number.to_string()).unwrap());
    assert_eq!((heard(&ada).len(), heard(&ada)[0].as_str()), (100, "Ada: 30"));
}

#[test]
fn a_mute_is_one_persons_and_outlasts_the_login() {
    let club = TestClub::new();
    let [ada, bea, cy] = ["Ada", "Bea", "Cy"].map(|name| club.enter(name));
    bea.say("boo").unwrap();
    ada.mute(bea.account().id, true).unwrap();
    drop(ada);
    let ada = club.enter("Ada");
    assert_eq!((heard(&ada).len(), heard(&cy).len()), (0, 1));
    assert_eq!(ada.muted(), [(bea.account().id, bea.account().name.clone())]);
    ada.mute(bea.account().id, false).unwrap();
    assert_eq!(heard(&ada), ["Bea: boo"]);
}
