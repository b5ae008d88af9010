//! History, the collection, rivals as people, and robots' pasts.

use super::super::tour::Tour;
use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::history::Nickname;
use crate::domain::ids::{Name, PlayerId, RobotId};
use crate::domain::robots::Robot;
use crate::game::tests::ladder::{arranged_career, finish_season};
use crate::session::career::rivalry::Rivalry;
use crate::store::settings::ThemeName;
use crate::text::Cue;
use crate::tui::theme::Theme;
use crate::tui::widgets::portrait::portrait;

fn after_seasons(count: u32, mut game: Game) -> Game {
    for _ in 0..count {
        finish_season(&mut game);
        game.play(&Command::Ready {}).unwrap();
    }
    game
}

fn on_to(decision: Decision, mut game: Game) -> Game {
    while game.current_view().decision() != decision {
        game.play(&game.current_view().move_on()).unwrap();
    }
    game
}

fn playing(game: Game) -> Driver {
    let mut driver = Driver::with(Settings { hints: false, ..settings() }, Some(game));
    driver.read_on();
    driver
}

fn won_career() -> Game {
    let mut game = after_seasons(2, arranged_career(true));
    finish_season(&mut game);
    game
}

impl Tour<'_> {
    /// Its game must be a Career that the player wins in three seasons.
    pub fn go_through_a_history(mut self) {
        let mut game = self.game.clone();
        finish_season(&mut game);
        let driver = &mut self.open(game);
        self.walk(
            driver,
            &[
                ("winter-perks", "enter", "buy-perk"),
                ("winter-truck", "enter tab", "unpack"),
                ("winter-leaving", "enter g", "cancel"),
                ("winter-heir", "esc tab", "next-page"),
                ("winter-spring", "tab", "next-season"),
                ("history-perks", "H ← ← ← ←", "next-page"),
            ],
        );

        let mut game = after_seasons(2, self.game.clone());
        finish_season(&mut game);
        let driver = &mut self.open(game);
        self.walk(
            driver.read_on(),
            &[
                ("history-seasons", "enter H ↑", "replay-season"),
                ("history-rivals", "→", "next-page"),
                ("history-robots", "→", "next-page"),
                ("history-collection", "→", "next-page"),
                ("history-recipes", "→", "next-page"),
                ("history-feats", "→", "next-page"),
                ("fame-careers", "esc T ▸fame enter", "next-page"),
                ("fame-collection", "→ end", "next-page"),
            ],
        );
    }
}

#[test]
fn history_lists_every_season_and_replays_the_chosen_one() {
    let mut driver = playing(after_seasons(2, arranged_career(true)));
    driver.keys("H").shows("1 Low 1st 5–0 Ada ★ 2 Mid 1st 5–0 Ada ★ 3 Top 0–0 under way Season 3, Top");
    driver.keys("↑ ↑").shows("Season 1, Low 1 Ada 5–0").shows("Ada takes the title. Promoted: Ada,");
    let first_rival = driver.view().progress().unwrap().past[0].placings[3].name.to_string();
    assert!(driver.keys("enter").has_shortcut("branch"));
    driver.keys("end").shows(&first_rival);
    assert!(driver.keys("esc").has_shortcut("replay-season") && driver.keys("esc").has_shortcut("ready"));
}

#[test]
fn a_season_that_is_gone_says_so_and_the_history_stays_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ada.json");
    crate::store::save(&path, &after_seasons(1, arranged_career(true))).unwrap();
    let text = std::fs::read_to_string(&path).unwrap();
    let others = text.split_inclusive('\n').filter(|line| !line.starts_with("\"seasons\":"));
    std::fs::write(&path, others.collect::<String>()).unwrap();
    let mut driver = playing(crate::store::load(&path).unwrap());
    driver.keys("H ↑ enter").shows("Season 1 is missing from the save");
    assert!(driver.keys("↓ enter").has_shortcut("branch"));
}

#[test]
fn a_whole_division_fits_every_page_in_either_language() {
    let career = Game::career(7.into(), "Ada".parse().unwrap(), Rules::career(), CareerOptions::default());
    let game = after_seasons(1, career.unwrap());
    for language in [Language::English, Language::Spanish] {
        let mut driver =
            Driver::with(Settings { language: Some(language), ..settings() }, Some(game.clone()));
        driver.read_on().keys("H ↑");
        for placing in &game.world().progress().unwrap().past[0].placings {
            driver.shows(&driver.text().name(&placing.name));
        }
        for keys in ["", "→", "end", "→", "→", "end"] {
            assert!(!driver.keys(keys).has("…"), "{}", driver.screen());
        }
    }
}

#[test]
fn a_finished_career_has_its_history_and_a_line_in_the_hall_of_fame() {
    let mut driver = playing(won_career());
    driver.keys("enter H").shows("15–0 in all");
    driver.resize(140, 40).shows("Trophies champion champion champion Low Mid Top");
    driver.keys("esc T ▸fame enter").shows("Ada 1 won 3 15–0").says("unranked-modded");
}

#[test]
fn the_rival_who_went_up_is_marked_and_remembers_the_score() {
    let mut game = on_to(Decision::Action, after_seasons(1, arranged_career(true)));
    let is_companion = |game: &Game, seat: PlayerId| {
        Rivalry::with(seat, &game.host_view()).is_some_and(|rivalry| rivalry.went_up_together.is_some())
    };
    while !is_companion(&game, game.host_view().opponent().unwrap()) {
        game = on_to(Decision::Action, on_to(Decision::Refit, game));
    }
    let rival = game.host_view().rival_in(game.host_view().opponent().unwrap()).unwrap().clone();
    let mut driver = playing(game.clone());
    driver
        .keys("6")
        .shows(&format!("{} {} ◆", rival.face, rival.name))
        .shows("◆ went up with you · you are 2–0");

    let driver = playing(on_to(Decision::Match, game));
    let memory = format!("memory-{}", <&str>::from(rival.style));
    driver.shows(&say!(driver.text(), &memory, standing = "behind", won = 0_u32, lost = 2_u32));
}

#[test]
fn a_rival_greets_and_then_gloats_or_sulks() {
    for (player_wins, cue) in [(true, Cue::Sulk), (false, Cue::Gloat)] {
        let game = arranged_career(player_wins);
        let rival = game.host_view().rival_in(game.host_view().opponent().unwrap()).unwrap().clone();
        playing(game.clone()).shows(&format!("{} {}", rival.face, rival.name));
        let mut driver = playing(on_to(Decision::Match, game));
        driver.shows(&driver.text().voice(&rival, Cue::Greeting).unwrap());
        while !driver.has_shortcut("continue") {
            driver.keys("enter");
        }
        driver.shows(&driver.text().voice(&rival, cue).unwrap());
    }
}

#[test]
fn a_nickname_is_told_once_and_then_stands_in_the_history() {
    let mut driver = playing(on_to(Decision::Match, arranged_career(true)));
    while !driver.has_shortcut("continue") {
        driver.keys("enter");
    }
    let has_swept = |robot: &Robot| robot.history.nickname == Some(Nickname::Broom);
    let place = driver.me().robots.iter().position(has_swept).unwrap();
    let nicknamed = format!("{} \"the Broom\"", driver.me().robots[place].name);
    driver.shows(&format!("A nickname! {nicknamed}"));

    let mut driver = playing(on_to(Decision::Action, driver.game().clone()));
    driver.keys("H → →").shows(&nicknamed).shows("rounds 3–0");
    let mut driver = playing(on_to(Decision::Match, driver.game().clone()));
    while !driver.has_shortcut("continue") {
        driver.keys("enter");
    }
    assert!(!driver.has(&nicknamed), "{}", driver.screen());
}

#[test]
fn each_scar_shows_on_a_portrait_and_a_new_season_changes_nothing_else() {
    let game = arranged_career(true);
    for theme in [ThemeName::Dark, ThemeName::None].map(|name| Theme::new(name, false)) {
        for id in 0..30 {
            let mut robot = game.host_view().me().robots[id as usize % 3].clone();
            (robot.id, robot.build.weapon) = (RobotId(id), None);
            let mut before = portrait(&robot, game.rules(), &theme);
            for scars in 1..=2 {
                robot.history.scars = scars;
                let after = portrait(&robot, game.rules(), &theme);
                assert_ne!(after, before, "robot {id}, scar {scars}");
                before = after;
            }
            robot.debut = Some(robot.debut_or_in(game.season()));
            robot.id = RobotId(99);
            assert_eq!(portrait(&robot, game.rules(), &theme), before);
        }
    }
}

#[test]
fn a_robot_is_renamed_for_nothing_unless_the_name_is_empty_too_long_or_taken() {
    let mut driver = playing(on_to(Decision::Action, arranged_career(true)));
    let (before, other) = (driver.moves(), driver.me().robots[1].name.as_str().to_uppercase());
    driver.keys("t N").press(KeyCode::Backspace.into()).keys("enter").says("name-empty");
    driver.keys("esc N Supercalifragilistic enter").shows("at most 14 characters");
    driver.keys("esc N");
    for letter in other.chars() {
        driver.press(KeyCode::Char(letter).into());
    }
    driver.keys("enter").shows("Another of your robots");
    assert_eq!(driver.moves(), before);

    let purse = (driver.me().cash, driver.view().actions_left());
    driver.keys("esc N Mabel enter").shows("It answers to Mabel now.");
    assert_eq!(driver.me().robots[0].name.as_str(), "Mabel");
    assert_eq!((driver.me().cash, driver.view().actions_left()), purse);
    assert_eq!(verify(driver.game()), Ok(()));
}

#[test]
fn only_ones_own_robot_can_be_renamed_and_only_in_a_careers_day_or_refit() {
    let name: Name = "Mabel".parse().unwrap();
    let refusal = |mut game: Game, owner: u32| {
        let robot = game.host_view().player(PlayerId(owner)).unwrap().robots[0].id;
        game.play(&Command::RenameRobot { robot, name: name.clone() })
            .err()
            .map(|refusal| refusal.code().to_owned())
    };
    let at = |decision| on_to(decision, arranged_career(true));
    assert_eq!([Decision::Refit, Decision::Action].map(|decision| refusal(at(decision), 0)), [None, None]);
    assert_eq!(refusal(new_game(), 0).unwrap(), "career_only");
    assert_eq!(refusal(at(Decision::Refit), 1).unwrap(), "not_your_robot");
    for decision in [Decision::Match, Decision::Draft] {
        assert_eq!(refusal(at(decision), 0).unwrap(), "wrong_phase");
    }
}

#[test]
fn a_champions_story_gives_their_place_as_the_tables_and_not_the_seasons() {
    let short = [crate::domain::rules::CAREER, "season.days = 1\nrivals.count = 3"];
    let rules = Rules::layered(short.map(|layer| layer.parse().unwrap())).unwrap();
    let from_below = (0..40).find_map(|seed| {
        let mut game = Game::new(seed.into(), "Ada".parse().unwrap(), rules.clone());
        while !game.is_over() {
            game.play_turn(Strategy::Rival).unwrap();
        }
        let view = game.current_view();
        let place = view.division_table().iter().position(|row| row.player == view.me().id)?;
        (view.my_rank() == 1 && place > 0).then_some((game, ["1st", "2nd", "3rd", "4th"][place]))
    });
    let (game, place) = from_below.unwrap();
    Driver::playing(game).read_on().shows(&format!("You were {place} in the table, and then won the final"));
}
