//! The fight scene and the portraits.

use super::*;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::units::Power;
use crate::store::settings::ThemeName;
use crate::tui::theme::Theme;
use crate::tui::widgets::portrait::portrait;

fn in_motion(seed: u64) -> Driver {
    let game = Game::new(seed.into(), "Ada".parse().unwrap(), Rules::default());
    Driver::with(Settings { motion: true, ..settings() }, Some(game))
}

#[test]
fn the_scene_stages_a_result_that_is_already_drawn_and_hides_it_until_the_end() {
    let mut results = [0, 0];
    for seed in 0..12 {
        let mut driver = in_motion(seed);
        let (fight, steps) = (driver.keys("enter").fights().remove(0), driver.game().journal().len());
        let verdict = |won: bool| say!(driver.text(), "scene-verdict", won = won);
        let (right, wrong) = (verdict(fight.won), verdict(!fight.won));
        let (started, mut frames) = (driver.app.wake_at().unwrap(), Vec::new());
        while driver.has_shortcut("skip-scene") {
            frames.push((driver.app.wake_at().unwrap() - started, driver.screen()));
            driver.next_frame();
        }
        let (length, last) = frames.last().unwrap();
        assert!((1900..=2000).contains(&length.as_millis()) && last.contains(&right));
        assert!(frames.iter().all(|(_, frame)| frame.contains("$10,000.00") && !frame.contains(&wrong)));
        assert!(frames[..frames.len() / 2].iter().all(|(_, frame)| !frame.contains(&right)));
        assert_eq!((driver.game().journal().len(), driver.app.wake_at()), (steps, None));
        driver.shows_money(driver.me().cash);
        results[usize::from(fight.won)] += 1;
    }
    assert!(!results.contains(&0));
}

#[test]
fn any_key_or_click_skips_it_and_does_nothing_else() {
    let mut still = Driver::playing(new_game());
    assert_eq!(still.keys("enter").app.wake_at(), None);
    for key in ["enter", "esc", "w", "3", "z", "↓"] {
        assert_eq!(in_motion(7).keys("enter").keys(key).screen(), still.screen(), "{key}");
    }
    assert_eq!(in_motion(7).keys("enter").click(Input::Act(Action::Yard)).screen(), still.screen());
}

#[test]
fn a_prize_arrives_with_a_flourish_that_a_key_ends() {
    let mut driver = in_motion(7);
    assert!(driver.keys("5 enter enter a enter").end_the_day().app.wake_at().is_some());
    assert_eq!(driver.keys("z").app.wake_at(), None);
    driver.shows(&say!(driver.text(), "title-prize-giving", tournament = "Cup"));
}

fn robot(id: u32, maker: &str) -> Robot {
    Robot::new(RobotId(id), maker.parse().unwrap(), Power::ONE, Wear::ZERO)
}

fn changed(mut robot: Robot, change: impl FnOnce(&mut Robot)) -> Robot {
    change(&mut robot);
    robot
}

fn distinct(theme: ThemeName, robots: impl Iterator<Item = Robot>) -> usize {
    let (rules, theme) = (Rules::default(), Theme::new(theme, false));
    let pictures = robots.map(|robot| format!("{:?}", portrait(&robot, &rules, &theme)));
    pictures.collect::<std::collections::BTreeSet<_>>().len()
}

#[test]
fn portraits_differ_by_id_maker_wear_and_upgrades_even_without_colour() {
    for theme in [ThemeName::Dark, ThemeName::None] {
        assert!(distinct(theme, (0..40).map(|id| robot(id, "Acme"))) >= 36);
        let makers = ["Acme", "Kobold", "Verne", "Halden", "Mistral"];
        assert_eq!(distinct(theme, makers.into_iter().map(|maker| robot(1, maker))), 5);
        let worn = |wear| changed(robot(1, "Acme"), |robot| robot.wear = Wear::whole(wear));
        assert_eq!(distinct(theme, [0, 30, 60, 100].into_iter().map(worn)), 4);
    }
    assert_eq!(
        distinct(
            ThemeName::Dark,
            (0..5).map(|upgrades| changed(robot(1, "Acme"), |robot| robot.upgrades = upgrades))
        ),
        5
    );
}

#[test]
fn a_portrait_does_not_change_with_a_robots_record() {
    let veteran = changed(robot(3, "Unheard of"), |robot| (robot.fights, robot.wins) = (9, 4));
    assert_eq!(distinct(ThemeName::Dark, [robot(3, "Unheard of"), veteran].into_iter()), 1);
}

#[test]
fn robots_of_one_maker_that_were_made_together_share_neither_a_silhouette_nor_a_paint() {
    let (rules, theme) = (Rules::default(), Theme::new(ThemeName::Dark, false));
    let trims = [theme.paints[0].0, theme.faint.fg.unwrap()];
    for first in 0..120 {
        let team = [0, 1, 2].map(|place| portrait(&robot(first + place, "Acme"), &rules, &theme));
        let outlines = team.clone().map(|picture| picture.in_one_colour(theme.eye).rows);
        // The maker's trim is itself one of the paints, so a robot is told by its shade too.
        let colours = team.map(|picture| {
            let pixels = picture.rows.into_iter().flatten().flatten();
            Vec::from_iter(pixels.filter(|colour| *colour != theme.eye && !trims.contains(colour)))
        });
        for (one, other) in [(0, 1), (0, 2), (1, 2)] {
            assert!(
                outlines[one][1..5] != outlines[other][1..5] && outlines[one][5..] != outlines[other][5..]
            );
            assert!(colours[one].iter().all(|colour| !colours[other].contains(colour)), "{first}");
        }
    }
}

#[test]
fn a_name_gives_a_robot_its_markings() {
    let names = Rules::default().robots.names;
    let named = |name| changed(robot(0, "Kobold"), |robot| robot.name = name);
    assert_eq!(distinct(ThemeName::Dark, names.into_iter().map(named)), 5);
}
