//! A walk that reaches every screen, tab and dialog.

use std::time::{Duration, Instant};

use super::*;
use crate::store;
use crate::store::fame::{Entry, Fame};

pub struct Tour<'a> {
    pub settings: Settings,
    /// The game that every leg starts from.
    pub game: Game,
    /// Must leave the driver at 80×24.
    pub visit: &'a mut dyn FnMut(&str, &mut Driver),
}

/// A stop's name, the keys that lead there, and the label of an action that proves the arrival.
pub(super) type Stop = (&'static str, &'static str, &'static str);

impl Tour<'_> {
    pub fn go(mut self) {
        self.first_morning();
        self.mid_season();
        self.turning_points();
        self.menus();
    }

    pub(super) fn open(&self, game: Game) -> Driver {
        Driver::with(self.settings.clone(), Some(game))
    }

    pub(super) fn walk(&mut self, driver: &mut Driver, stops: &[Stop]) {
        for &(name, keys, label) in stops {
            assert!(driver.keys(keys).has_shortcut(label), "{name} was not reached:\n{}", driver.screen());
            (self.visit)(name, driver);
        }
    }

    fn first_morning(&mut self) {
        let driver = &mut self.open(self.game.clone());
        self.walk(
            driver,
            &[
                ("arena-first", "", "fight"),
                ("menu", "esc", "choose"),
                ("help-keys", "esc ?", "next-page"),
                ("help-season", "→", "next-page"),
                ("help-fights", "→", "next-page"),
                ("help-robots", "→", "next-page"),
                ("help-coins", "→", "next-page"),
                ("help-tournaments", "→", "next-page"),
                ("market-first", "esc 4", "buy"),
                ("tournaments-first", "5", "enter"),
                ("standings-first", "6", "luck"),
                ("bet-typed", "1 b 90%", "set-bet"),
                ("large-bet", "enter enter", "cancel"),
                ("end-day", "esc b 100 enter W", "end-day"),
                ("save-as", "esc S mine", "save"),
            ],
        );
        driver.keys("esc").app.ui.settings.motion = true;
        driver.keys("enter");
        for (name, frames) in [("fight-blow", 15), ("fight-verdict", 30)] {
            (0..frames).for_each(|_| _ = driver.next_frame());
            self.walk(driver, &[(name, "", "skip-scene")]);
        }
        driver.app.ui.settings.motion = false;
        self.walk(
            driver,
            &[
                ("live-clock", "x p [ [", "pause"),
                ("arena-card-closed", "p tab", "enter"),
                ("tournament-entry", "enter", "pay-and-enter"),
                ("run", "enter a", "cancel"),
                ("arena-card", "5 enter", "fight"),
                ("arena-rivals", "tab", "fight"),
                ("arena-yard", "tab", "fight"),
                ("repair", "r", "cancel"),
                ("garage", "esc 2", "workshop"),
                ("ask-offer", "s", "ask-offer"),
                ("offer", "enter", "accept"),
                ("workshop", "esc u", "do-job"),
                ("yard", "3", "bid"),
                ("bid", "enter ↓ →", "cancel"),
                ("tournaments", "esc 5", "go-fight"),
            ],
        );
        driver.keys("2 s x").end_the_day();
        self.walk(driver, &[("prize-giving", "", "continue"), ("recap", "enter", "continue")]);
    }

    fn mid_season(&mut self) {
        self.walk(&mut self.open(with_coins(self.game.clone(), "OMN", 500)), &[("tip", "4 t", "pay")]);
        let mut game = with_coins(with_coins(played_to(3, self.game.clone()), "SNT", 1), "OMN", 500);
        game.referee(&Command::GiveCash { amount: Money::whole(5000) }).unwrap();
        self.walk(
            &mut self.open(game),
            &[
                ("order-buy", "4 b", "cancel"),
                ("market", "enter", "tip"),
                ("order-sell", "s", "cancel"),
                ("send", "esc g 50%", "cancel"),
                ("tournament-league", "esc 5 home", "rules"),
                ("tournament-teams", "↓", "rules"),
                ("tournament-rules", "end i", "back"),
                ("standings", "esc 6 ↓", "luck"),
                ("luck", "tab", "if-ended"),
                ("if-it-ended", "tab", "standings"),
                ("news", "n", "back"),
                ("arena-showcase", "esc 5 end ↑ enter enter a enter", "fight"),
                ("tournament-showcase", "5", "go-fight"),
                ("arena-sprint", "↑ enter enter", "wait-for-opening"),
                ("arena-sprint-open", "enter enter enter enter", "fight"),
            ],
        );
    }

    fn turning_points(&mut self) {
        let mut reminded = self.open(self.game.clone());
        reminded.app.ui.settings.play_time.break_every_minutes = 45;
        reminded.app.wake(Instant::now() + Duration::from_secs(45 * 60));
        self.walk(reminded.draw(), &[("break", "", "continue")]);
        reminded.keys("enter").app.ui.settings.play_time.set_cap(20, today().as_str());
        reminded.app.wake(Instant::now() + Duration::from_secs(90 * 60));
        self.walk(reminded.draw(), &[("time-up", "", "title")]);

        self.walk(
            &mut self.open(game_under("start = { cash = 0, robots = [] }")),
            &[("stranded", "", "retire"), ("garage-empty", "2", "workshop"), ("retire", "R", "cancel")],
        );
        self.walk(&mut self.open(played_to(7, self.game.clone())), &[("last-day", "6", "luck")]);
        self.walk(
            &mut self.open(played_to(8, self.game.clone())),
            &[
                ("summary", "", "look-around"),
                ("season-over", "esc", "summary"),
                ("replay-start", "v", "branch"),
                ("replay-fight", "d f f", "branch"),
                ("replay-swing", "s", "branch"),
                ("replay-end", "end", "branch"),
                ("ghost", "g w w 6", "luck"),
            ],
        );
    }

    fn menus(&mut self) {
        let driver = &mut Driver::with(self.settings.clone(), None);
        self.walk(
            driver,
            &[
                ("title-first", "", "choose"),
                ("new-game", "▸classic enter", "start"),
                ("load-empty", "esc ▸load enter", "continue"),
                ("fame-empty", "esc ↓ ↓ enter", "by-skill"),
            ],
        );
        let finished = played_to(8, self.game.clone());
        Fame::record(driver.home(), Entry::of(&finished, today())).unwrap();
        store::save(driver.home().slot_path("finished").unwrap(), &finished).unwrap();
        self.walk(
            driver,
            &[
                ("fame", "esc enter", "by-skill"),
                ("replays", "esc ↑ enter", "watch"),
                ("settings", "esc ↓ ↓ enter", "change"),
                ("settings-limit", "↑ ↑ ↑ enter 1.5k", "done"),
            ],
        );
        let driver = &mut self.open(self.game.clone());
        self.walk(driver, &[("title", "T", "choose"), ("load", "▸load enter", "continue")]);
    }
}
