//! A whole season, from the title screen to the hall of fame, with one kind of input only.

use std::collections::BTreeSet;

use super::*;
use crate::store::fame::Fame;
use crate::tui::keys::Shortcut;
use Action::*;

struct Player {
    driver: Driver,
    has_only_a_mouse: bool,
}

impl Player {
    /// With a mouse: its button, or else its row of the menu.
    fn act(&mut self, action: Action) -> &mut Self {
        let driver = &mut self.driver;
        if !self.has_only_a_mouse {
            let key = driver.app.ui.keys.name(action, driver.text());
            driver.keys(&key);
        } else if driver.place_of(Input::Act(action)).is_some() {
            driver.click(Input::Act(action));
        } else {
            let label = driver.app.shortcuts().iter().find(|offer| offer.action == action).copied();
            let label = format!("  {}  ", label.unwrap().describe(driver.text()));
            let menu = driver.click(Input::Act(Back)).screen().replace('▸', " ");
            let row = menu.lines().position(|row| row.contains(&label)).expect("it is in the menu");
            driver.click(driver.app.under((40, row as u16).into()).unwrap());
        }
        self
    }

    fn acts(&mut self, actions: &[Action]) -> &mut Self {
        for &action in actions {
            self.act(action);
            // The day may end at any action, and its notices come before the next.
            let goes_on = |shortcut: &Shortcut| ["continue", "end-day"].contains(&shortcut.label);
            while let Some(shortcut) = self.driver.app.shortcuts().into_iter().find(goes_on) {
                self.act(shortcut.action);
            }
        }
        self
    }

    /// A click on something, or the keys that get there.
    fn pick(&mut self, zone: Zone, id: u32, keys: &str) -> &mut Self {
        match self.has_only_a_mouse {
            true => self.driver.click(Input::Pick(zone, id)),
            false => self.driver.keys(keys),
        };
        self
    }

    fn amount(&mut self, amount: &str) -> &mut Self {
        assert!(amount.chars().all(|typed| typed.is_ascii_digit() || typed == '%'));
        self.driver.keys(amount);
        self
    }

    fn try_everything(&mut self) {
        self.acts(&[Confirm, Next, Next, Bet]).amount("50").acts(&[Confirm, Confirm, Repair, Confirm]);
        self.acts(&[Funds, Confirm, Market]).pick(Zone::List, 5, "end");
        self.act(Buy).amount("3000").acts(&[Confirm, Tip, Confirm, Send]).amount("1").acts(&[Confirm]);
        self.acts(&[Garage, Upgrade, Confirm]).pick(Zone::SecondList, 4, "end").acts(&[Confirm]);
        self.acts(&[Market, Sell, Confirm, Yard, Confirm]).amount("25%").acts(&[Confirm]);
        let last = self.driver.me().robots[2].id.0;
        self.act(Garage).pick(Zone::List, last, "esc ↓ ↓").acts(&[Sell, Confirm, AskAgain, Confirm, Wait]);
        self.act(Settings).pick(Zone::Option(8), 3, "↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ ←").act(Back);
    }

    fn play_a_day(&mut self) {
        let day = self.driver.view().day();
        if self.act(Tournaments).driver.has_shortcut("enter") {
            self.acts(&[Confirm, Confirm]);
            if self.driver.has_shortcut("wait-for-opening") {
                self.acts(&[Confirm]);
            }
            if self.act(Run).driver.has_shortcut("cancel") {
                self.pick(Zone::Option(0), 1, "5").acts(&[Confirm]);
            }
        }
        while self.driver.view().day() == day && !self.driver.game().is_over() {
            self.acts(&[Skip]);
        }
    }
}

fn play_a_season(has_only_a_mouse: bool) {
    let mut player = Player { driver: Driver::playing(new_game()), has_only_a_mouse };
    player.act(Title).pick(Zone::List, 0, "enter").try_everything();
    while !player.driver.game().is_over() {
        player.play_a_day();
    }
    let driver = &player.driver;
    assert_eq!((driver.view().day().0, verify(driver.game())), (7, Ok(())));
    let kinds: BTreeSet<&str> = driver.moves().iter().map(Into::into).collect();
    let all = "accept_offer ask_offer bid buy_coin buy_part buy_tip enter fight reject_offer repair sell_coin \
               send_coin set_limit upgrade wait";
    assert_eq!(kinds, all.split(' ').collect());
    assert_eq!(Fame::load(driver.home()).unwrap().entries[0].worth, driver.game().net_worth());
    assert!(player.act(Title).act(Quit).driver.app.is_done());
}

#[test]
fn a_whole_season_by_keyboard() {
    play_a_season(false);
}

#[test]
fn a_whole_season_by_mouse_with_only_amounts_typed() {
    play_a_season(true);
}
