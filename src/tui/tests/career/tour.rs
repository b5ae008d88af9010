//! A walk through a short Career: each tab and dialog of the day, a night, the ending and the replay.

use super::super::tour::Tour;
use super::*;
use crate::domain::rules::CAREER;
use crate::game::tests::ladder::{arranged_career, finish_season};
use crate::store;

/// Four stables and three days, with a tournament on the second. The gadgets are the built-in ones.
const SHORT_SEASON: &str = r#"
    season.days = 3
    rivals.count = 3
    clock.ticks_per_day = 10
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
        self.tournament_day();
        self.ending();
        self.ladder();
    }

    fn first_day(&mut self) {
        self.walk(&mut self.open(self.game.clone()), &[("career-refit", "", "ready")]);
        // With its gadgets left in the locker, no robot wants to stay worn.
        let mut game = self.game.clone();
        game.play(&Command::Ready {}).unwrap();
        let driver = &mut self.open(game);
        self.walk(
            driver,
            &[
                ("career-arena", "", "fight"),
                ("career-gadgets", "i", "back"),
                ("career-menu", "esc esc", "choose"),
                ("career-help", "esc ? →", "next-page"),
                ("career-yard", "esc 3", "bid"),
                ("career-bid", "enter", "cancel"),
                ("career-bet-typed", "esc 1 b 50", "set-bet"),
                ("career-first-fight", "enter enter", "fight"),
                ("career-other-robot", "→ ↓", "fight"),
                ("career-garage", "2", "workshop"),
                ("career-build-up", "u 1", "cancel"),
                ("career-workshop", "enter enter", "do-job"),
                ("career-ask-offer", "s", "ask-offer"),
                ("career-offer", "enter", "accept"),
                ("career-market", "x 4", "buy"),
                ("career-tournaments", "5", "rules"),
                ("career-division", "6", "see-fixtures"),
                ("career-fixtures", "tab", "see-table"),
                ("career-news", "n", "back"),
                ("career-mend-first", "esc W", "mend-first"),
                ("career-nightfall", "enter", "continue"),
                ("career-match", "enter", "crew-plays"),
                ("career-crew", "c", "leave-to-crew"),
            ],
        );
    }

    fn tournament_day(&mut self) {
        let mut game = on_the_morning_of(2, self.game.clone());
        game.referee(&Command::GiveCash { amount: Money::whole(1000) }).unwrap();
        let driver = &mut self.open(game);
        self.walk(
            driver,
            &[
                ("career-second-day", "", "fight"),
                ("career-table", "6", "see-fixtures"),
                ("career-rivals-gadgets", "i", "back"),
                ("career-bracket", "esc tab", "see-table"),
                ("career-card-closed", "1 tab", "enter"),
                ("career-entry", "enter", "pay-and-enter"),
                ("career-card", "enter b 10 enter enter", "fight"),
                ("career-tournament", "5", "go-fight"),
                ("career-prize-giving", "r y W enter", "continue"),
            ],
        );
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
