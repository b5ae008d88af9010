//! Visitors in plain lines, each on a thread of their own.

use std::io::{self, BufRead, BufReader};
use std::sync::mpsc;
use std::thread;

use super::*;
use crate::club::tests::TestClub;
use crate::club::{Kind, Pace};

struct Listener {
    typed: SyncSender<Heard>,
    said: Receiver<String>,
    so_far: Vec<String>,
}

impl Listener {
    fn arrive(club: &TestClub, name: &str) -> Self {
        let (member, (typed, heard), (pipe, out)) =
            (club.enter(name), mpsc::sync_channel(8), io::pipe().unwrap());
        let (waker, (teller, said)) = (typed.clone(), mpsc::channel());
        thread::spawn(move || visit(member, Locale::read(|_| None), Box::new(out), (waker, heard), false));
        let lines = BufReader::new(pipe).lines();
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| teller.send(line)));
        Self { typed, said, so_far: Vec::new() }
    }

    fn types(&mut self, line: &str) -> &mut Self {
        self.typed.send(Heard::Line(line.into())).unwrap();
        self
    }

    #[track_caller]
    fn hears(&mut self, phrase: &str) -> &mut Self {
        loop {
            let Ok(line) = self.said.recv_timeout(std::time::Duration::from_secs(60)) else {
                panic!("never heard {phrase:?} after:\n{}", self.so_far.join("\n"));
            };
            self.so_far.push(line);
            if self.so_far.last().is_some_and(|line| line.contains(phrase)) {
                return self;
            }
        }
    }

    /// The next choice that is read out with these words.
    #[track_caller]
    fn takes(&mut self, words: &str) -> &mut Self {
        let line = self.hears(&format!(". {words}")).so_far.last().unwrap().clone();
        self.types(line.split('.').next().unwrap())
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.typed.send(Heard::End);
    }
}

#[test]
fn a_listener_is_told_of_a_new_table_and_seated_when_it_starts() {
    let club = TestClub::new();
    let mut bo = Listener::arrive(&club, "Bo");
    bo.hears("Nobody else is here").hears("1. Open a table").hears("Choose");
    let (id, [ada]) = club.gather(Kind::Week, Pace::Off, ["Ada"]);
    // The numbers that were heard keep their meaning, so the new table comes last.
    bo.hears("9. Join Ada").types("9").hears("when Ada starts it").hears("Choose");
    let cy = club.enter("Cy");
    cy.join(id).unwrap();
    bo.hears("At the table: Ada, Bo");
    ada.start(id).unwrap();
    bo.hears("Main menu").takes("More").takes("lobby").hears("1. Your table");
}

#[test]
fn chat_is_heard_and_typed_at_any_prompt_and_answers_none() {
    let club = TestClub::new();
    let (mut bo, ada) = (Listener::arrive(&club, "Bo"), club.enter("Ada"));
    bo.takes("Your own games").takes("Classic").hears("Name");
    ada.say("hello \u{1b}[2J").unwrap();
    bo.hears("Ada says: hello").hears("Name").types("/hi there").hears("Sent.").hears("Name");
    assert_eq!(ada.chat().last().unwrap().words, "hi there");
    bo.types("/mute Ada").hears("Ada is muted.");
    ada.say("unheard").unwrap();
    bo.types("b").types("b").hears("Lobby").types("q").hears("Until next time");
    assert!(bo.so_far.iter().all(|line| !line.contains("unheard") && !line.contains('\u{1b}')));
}

#[test]
fn a_second_login_ends_the_first_at_its_prompt() {
    let club = TestClub::new();
    let mut first = Listener::arrive(&club, "Bo");
    first.hears("Choose");
    let _second = club.enter("Bo");
    first.hears(&crate::club::Dismissal::Replaced.describe(&crate::text::Text::english()));
}
