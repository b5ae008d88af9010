//! A walk through a short Career: the town and each kind of stop, a night, the ending and the replay.

use strum::VariantArray;

use super::super::tour::Tour;
use super::town::{before, morning};
use super::*;
use crate::domain::rules::{CAREER, StopKind};
use crate::game::tests::ladder::{arranged_career, finish_season};
use crate::store;

/// Four stables and three days, with a tournament on the second. The gadgets are the built-in ones.
const SHORT_SEASON: &str = r#"
    season.days = 3
    rivals.count = 3
    start = { cash = 4000, robots = [30, 30, 30] }
    yard.opening_stock = 3
    tournaments = [{ id = "open", name = "Open", days = [2], fee = 100 }]
    career = { power_cap = 60, finds = { at_the_start = 2, on_a_yard_robot = "100%" } }
"#;

/// Each of `rules` is laid over a short season's in turn.
pub fn short_career(rules: &[&str]) -> Game {
    let layers = [CAREER, SHORT_SEASON].into_iter().chain(rules.iter().copied());
    let layers = layers.map(|layer| layer.parse().unwrap());
    Game::new(7.into(), "Ada".parse().unwrap(), Rules::layered(layers).unwrap())
}

/// A rival's planner plays until a day opens, or the season ends.
pub fn on_the_morning_of(day: u32, mut game: Game) -> Game {
    let has_dawned = |game: &Game| {
        let view = game.current_view();
        view.day().0 == day && view.decision() == Decision::Action
    };
    while !game.is_over() && !has_dawned(&game) {
        game.play_turn(Strategy::Rival).unwrap();
    }
    game
}

impl Tour<'_> {
    /// Its game must be a [`short_career`].
    pub fn go_through_a_career(mut self) {
        self.first_day();
        self.stops();
        self.tournament_day();
        self.ending();
        self.ladder();
    }

    fn first_day(&mut self) {
        self.walk(&mut self.open(self.game.clone()), &[("career-refit", "", "ready")]);
        let driver = &mut self.open(morning(self.game.clone()));
        self.walk(
            driver,
            &[
                ("career-map", "", "go-in"),
                ("career-last-row", "↓ ↓ →", "look-closer"),
                ("career-details", "i", "back"),
                ("career-menu", "esc esc", "choose"),
                ("career-help", "esc ? →", "next-page"),
                ("career-stable", "esc t", "rename-robot"),
                ("career-gadgets", "i", "back"),
                ("career-division", "esc d", "see-fixtures"),
                ("career-fixtures", "tab", "see-table"),
                ("career-news", "n", "back"),
                ("career-high-street", "esc esc 2", "leave"),
                ("career-second-row", "esc", "go-in"),
                ("career-pass", "w", "cancel"),
            ],
        );
        driver.keys("esc 1").app.ui.settings.motion = true;
        driver.keys("esc");
        (0..10).for_each(|_| _ = driver.next_frame());
        driver.app.ui.settings.motion = false;
        self.walk(
            driver,
            &[
                ("career-walk", "", "skip-scene"),
                ("career-evening", "x 1 esc", "ready"),
                ("career-not-ready", "g", "choose"),
                ("career-match", "enter", "crew-plays"),
                ("career-crew", "c", "leave-to-crew"),
            ],
        );
    }

    /// Each from the map, and through its first choices.
    fn stops(&mut self) {
        for &kind in StopKind::VARIANTS {
            let driver = &mut self.open(before(kind, &self.game));
            (self.visit)(&format!("career-before-{}", <&str>::from(kind)), driver);
            for depth in 0..3 {
                driver.keys("enter");
                (self.visit)(&format!("career-{}-{depth}", <&str>::from(kind)), driver);
                if driver.view().call().is_none() {
                    break;
                }
            }
        }
    }

    fn tournament_day(&mut self) {
        let driver = &mut self.open(before(StopKind::Tournament, &self.game));
        driver.keys("enter enter esc");
        while driver.view().decision() == Decision::Action {
            driver.keys("w y");
        }
        self.walk(driver, &[("career-prize-giving", "", "continue")]);
    }

    fn ladder(&mut self) {
        let mut game = arranged_career(true);
        finish_season(&mut game);
        let driver = &mut self.open(game.clone());
        self.walk(
            driver,
            &[
                ("career-story", "", "to-the-winter"),
                ("career-opening", "enter g y", "continue"),
                ("career-choices", "enter T ▸career enter", "start"),
                ("career-dailies", "esc ▸daily enter", "start"),
            ],
        );
        while game.play(&Command::Ready {}).is_ok() {
            finish_season(&mut game);
        }
        self.walk(&mut self.open(game), &[("career-won", "enter", "new-career")]);
    }

    fn ending(&mut self) {
        let finished = on_the_morning_of(u32::MAX, self.game.clone());
        let driver = &mut self.open(finished.clone());
        self.walk(
            driver,
            &[
                ("career-ending", "", "look-around"),
                ("career-last-table", "esc", "summary"),
                ("career-last-bracket", "tab", "see-table"),
                ("career-replay", "v", "branch"),
                ("career-replay-fight", "f", "branch"),
                ("career-replay-round", "d F F", "branch"),
                ("career-replay-end", "end", "branch"),
            ],
        );
        let driver = &mut Driver::with(self.settings.clone(), None);
        store::save(driver.home().slot_path("season").unwrap(), &finished).unwrap();
        self.walk(driver, &[("career-load", "▸load enter", "rename")]);
    }
}
