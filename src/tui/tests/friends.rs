//! Friends: the code on the screen, pasting one, and an exhibition for two.

use super::tour::Tour;
use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::seats::Decision;
use crate::game::tests::exhibition::{drafted, stable};
use crate::store::stable_code;

impl Tour<'_> {
    /// Its game must be a drafted exhibition.
    pub fn go_among_friends(mut self) {
        self.swapping_stables();
        self.exhibition();
    }

    fn swapping_stables(&mut self) {
        let career =
            Game::career(1.into(), "Ada".parse().unwrap(), Rules::career(), CareerOptions::default());
        let driver = &mut self.open(career.unwrap());
        self.walk(
            driver,
            &[
                ("friends", "T ▸friends enter", "choose"),
                ("friends-draft", "enter", "start"),
                ("friends-share", "esc ↑ enter", "back"),
                ("friends-code", "esc ↓ ↓ enter", "start"),
                ("friends-code-refused", "x enter", "start"),
            ],
        );
        let code = stable_code::write(&stable("Bo", 3, [240, 160, 80], 4));
        driver.keys("esc enter").at_leisure(vec![Sent::Paste(code)]);
        self.walk(driver, &[("friends-challenge", "", "start")]);
    }

    fn exhibition(&mut self) {
        let driver = &mut self.open(self.game.clone());
        for (name, decision, key) in
            [("exhibition-draft", Decision::Draft, "enter"), ("exhibition-refit", Decision::Refit, "g")]
        {
            assert_eq!(driver.view().decision(), decision);
            (self.visit)(name, driver);
            while driver.view().decision() == decision {
                driver.keys(key);
            }
        }
        while !driver.view().is_over() {
            (self.visit)("exhibition-match", driver);
            driver.keys("enter");
        }
        self.walk(driver, &[("exhibition-result", "", "rematch")]);
    }
}

#[test]
fn the_code_on_the_screen_is_pasted_in_its_lines_and_played_in_another_home() {
    let career = Game::career(1.into(), "Bo".parse().unwrap(), Rules::career(), CareerOptions::default());
    let mut sender = Driver::playing(career.unwrap());
    sender.keys("T ▸friends enter ↑ enter").shows("Bo's stable");
    let screen = sender.screen();
    let lines: Vec<&str> = screen
        .lines()
        .skip_while(|line| !line.contains("ra2-"))
        .take_while(|line| !line.trim().is_empty())
        .collect();
    let in_the_file = std::fs::read_to_string(sender.home().stable_file()).unwrap();
    assert_eq!(lines.concat().replace(' ', ""), in_the_file.trim());

    let mut friend = Driver::title();
    friend.keys("▸friends enter ↓ enter");
    friend.at_leisure(vec![Sent::Paste(lines[0].into())]).shows("cut short");
    friend.keys("enter").shows("cut short");
    friend.at_leisure(vec![Sent::Paste(lines.join("\r\n"))]).shows("Bo's stable, Lightweight");
    friend.keys("enter").shows("Against Bo");
    assert_eq!(friend.view().decision(), Decision::Refit);
}

#[test]
fn a_whole_mail_is_pasted_for_its_code() {
    let mut driver = Driver::title();
    let code = stable_code::write(&stable("Bo", 3, [240, 160, 80], 4)).replace('-', "\u{2011}");
    let chatter = "I beat Sara 3-0.\r\n".repeat(100);
    driver
        .keys("▸friends enter ↓ enter")
        .at_leisure(vec![Sent::Paste(format!("{chatter}{code}\r\n{chatter}"))]);
    driver.shows("Bo's stable, Heavyweight");
    driver.keys("enter").shows("Against Bo");
}

#[test]
fn a_pasted_stable_is_invited_into_a_career() {
    let mut driver = Driver::title();
    let code = stable_code::write(&stable("Bo", 3, [240, 160, 80], 4));
    driver.keys("▸friends enter ↓ ↓ enter").at_leisure(vec![Sent::Paste(code)]);
    driver.keys("enter").shows("with Bo");
    driver.keys("enter");
    assert_eq!(driver.view().progress().unwrap().guests[0].rival.name.as_str(), "Bo");
}

#[test]
fn an_exhibitions_card_goes_onto_the_robot_that_is_chosen() {
    let mut driver = Driver::playing(drafted(2));
    let (me, card) = (driver.me().id, driver.me().stable.draft[0].gadget);
    assert!(!driver.has("% →"));
    driver.keys("enter").shows("Who gets");
    driver.keys("↓ ↓ enter");
    assert_eq!(driver.view().player(me).unwrap().robots[2].build.gadgets, [card]);
}

#[test]
fn two_people_play_an_exhibition_through_and_then_watch_it_or_play_again() {
    for (width, height) in [(80, 24), (140, 40)] {
        let mut driver = Driver::playing(drafted(2));
        driver.resize(width, height);
        while !driver.view().is_over() {
            let name = driver.me().name.to_string();
            let (turn, key) = match driver.view().decision() {
                Decision::Draft => ("takes a card", "enter"),
                Decision::Refit => ("refits", "g"),
                _ => ("picks", "enter"),
            };
            driver.shows(&format!("▸ {name} {turn}"));
            assert!(!driver.has("$"), "{}", driver.screen());
            driver.keys(key);
        }
        driver.shows("Coach, to Ada").shows("Coach, to Bo");
        assert!(driver.has("begun") || driver.has("single"), "{}", driver.screen());
        driver.keys("v").shows("Pack 1 of 6");
        for _ in 0..40 {
            driver.keys("→");
        }
        driver.shows("Coach, to Ada");
        driver.keys("esc r").shows("Pack 1 of 6");
        assert_ne!(driver.game().seed().as_str(), "2");
    }
}
