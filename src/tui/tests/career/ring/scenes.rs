//! A round in motion.

use super::*;
use crate::domain::career::build::Weapon;
use crate::store::settings::ThemeName;
use crate::tui::theme::Theme;
use crate::tui::widgets::portrait::armed;
use crate::tui::widgets::weapon::Pose;

pub fn in_motion(game: Game) -> Driver {
    Driver::with(Settings { motion: true, ..settings() }, Some(game))
}

/// Every frame of the scene that is playing.
pub fn frames(driver: &mut Driver) -> Vec<String> {
    let mut frames = Vec::new();
    while driver.has_shortcut("skip-scene") {
        frames.push(driver.screen());
        driver.next_frame();
    }
    frames
}

/// W or L for each needle that has stopped on the three tracks, which are in the middle, above the lesson.
fn marked(frame: &str) -> String {
    let tracks = frame.lines().skip(19).take(3).flat_map(|row| row.chars().skip(27).take(26));
    tracks.filter(|cell| "✓×".contains(*cell)).map(|cell| if cell == '✓' { 'W' } else { 'L' }).collect()
}

#[test]
fn the_scene_shows_the_very_draws_in_order_and_only_then_the_result() {
    for script in ["WW", "LWW", "WLL"] {
        let mut driver = in_motion(first_night(script));
        let steps = driver.keys("enter").game().journal().len();
        let frames = frames(&mut driver);
        let mut seen: Vec<String> = frames.iter().map(|frame| marked(frame)).collect();
        seen.dedup();
        assert_eq!(seen, (0..=script.len()).map(|draws| &script[..draws]).collect::<Vec<_>>());

        let (played, corner) = driver.played();
        let loser = if script.ends_with('W') { corner.other() } else { corner };
        let robot = &played.bench(loser).robots[played.rounds[0].picks[loser.index()].slot.index()];
        assert!(frames.last().unwrap().contains(&format!("{} is out!", robot.name)));
        for frame in frames.iter().filter(|frame| marked(frame) != script) {
            assert!(!frame.contains("is out!") && !frame.contains('○'), "{frame}");
        }
        assert_eq!(frames.iter().any(|frame| frame.contains("The decider")), script.len() == 3);
        assert_eq!((driver.game().journal().len(), driver.app.wake_at()), (steps, None));
    }
}

#[test]
fn nothing_tells_who_will_take_a_draw_before_its_needle_runs() {
    let [won, lost] = ["WW", "LL"].map(|script| frames(in_motion(first_night(script)).keys("enter")));
    let still = won.iter().position(|frame| frame.contains('◆')).unwrap();
    assert!(still > 0);
    assert_eq!(won[..still], lost[..still]);
}

#[test]
fn the_reasons_light_up_one_at_a_time_and_the_chance_follows_them() {
    let mut driver = in_motion(first_night("WW"));
    let frames = frames(driver.keys("b"));
    let ([own, other], (played, corner)) = (driver.benches(), driver.played());
    let picks = [corner, corner.other()].map(|corner| played.rounds[0].picks[corner.index()]);
    let robots = [&own[picks[0].slot.index()], &other[picks[1].slot.index()]];
    let has_a_won_pairing = robots[0].build.weapon != robots[1].build.weapon;

    let below_the_floor = |frame: &String| frame.split_once("each draw").unwrap().1.matches("×2 ").count();
    let mut lit: Vec<usize> = frames.iter().map(below_the_floor).collect();
    lit.dedup();
    // The weapon, and then both boosts together.
    let weapon = usize::from(has_a_won_pairing);
    let mut expected = vec![0, weapon, weapon + 1 + usize::from(picks[1].boost)];
    expected.dedup();
    assert_eq!(lit, expected);

    let [a, b] = robots.map(|robot| robot.effective().0 as f64);
    assert!(frames[0].contains(&format!("{} each draw", percent(&driver, a / (a + b)))));
    let fought_at = driver.text().chance(corner.share(played.rounds[0].chance));
    assert!(frames.last().unwrap().contains(&format!("{fought_at} each draw")));
}

fn bar_figure(frame: &str) -> String {
    frame.lines().nth(2).unwrap().split_whitespace().nth(1).unwrap().to_owned()
}

#[test]
fn the_bar_moves_for_the_picks_first_so_that_only_the_luck_is_left_for_the_result() {
    let [won, lost] = ["WW", "LL"].map(|script| {
        let mut driver = in_motion(first_night(script));
        let frames = frames(driver.keys("↓ b"));
        let needle_runs = frames.iter().find(|frame| frame.contains('◆')).unwrap();
        let (played, corner) = driver.played();
        let draw = corner.share(played.rounds[0].chance).0 as f64 / Rate::ONE.0 as f64;
        let number = |frame: &str| bar_figure(frame).trim_end_matches('%').parse::<f64>().unwrap();
        (draw * draw * (3.0 - 2.0 * draw), number(needle_runs), number(frames.last().unwrap()))
    });
    let ((round, once_picked, if_won), (_, _, if_lost)) = (won, lost);
    assert!(if_lost < once_picked && once_picked < if_won);
    // Each figure is rounded to a whole percent.
    assert!((round * if_won + (1.0 - round) * if_lost - once_picked).abs() <= 1.0);
}

#[test]
fn the_bar_swings_by_degrees_to_the_end_of_the_match() {
    for (script, end, verdict) in
        [("WW WW WW", "100%", "You win the match!"), ("LL LL LL", "0%", "wins the match")]
    {
        let mut driver = in_motion(first_night(script));
        let frames = frames(driver.keys("enter z enter z enter"));

        let mut figures: Vec<String> = frames.iter().map(|frame| bar_figure(frame)).collect();
        figures.dedup();
        assert!(figures.len() > 3 && figures.last().unwrap() == end, "{figures:?}");
        assert!(frames.last().unwrap().contains(verdict));
        driver.shows("Coach:");
    }
}

#[test]
fn any_key_or_click_skips_it_and_does_nothing_else() {
    let game = first_night("WLW");
    let mut still = Driver::playing(game.clone());
    assert_eq!(still.keys("enter").app.wake_at(), None);
    for key in ["enter", "esc", "b", "c", "i", "z", "↓"] {
        assert_eq!(in_motion(game.clone()).keys("enter").keys(key).screen(), still.screen(), "{key}");
    }
    assert_eq!(in_motion(game).keys("enter").click(Input::Act(Action::Confirm)).screen(), still.screen());
}

#[test]
fn the_first_scene_says_how_to_read_it_unless_hints_are_off() {
    let game = first_night("WW");
    in_motion(game.clone()).keys("enter").says("ring-lesson-draws");
    let mut quiet = Driver::with(Settings { motion: true, hints: false, ..settings() }, Some(game));
    assert!(!quiet.keys("enter").has("needle"));
}

#[test]
fn each_weapon_has_a_look_of_its_own_and_moves_even_without_colour() {
    let (rules, theme) = (Rules::career(), Theme::new(ThemeName::None, false));
    let mut robot = first_night("WW").current_view().me().robots[0].clone();
    let mut pictures = Vec::new();
    for weapon in [Weapon::Spinner, Weapon::Flipper, Weapon::Wedge] {
        robot.build.weapon = Some(weapon);
        let at_rest = armed(&robot, Pose::Rest, &rules, &theme);
        assert!(!pictures.contains(&at_rest));
        // A wedge has no moving part: the whole robot shoves.
        assert_eq!(armed(&robot, Pose::Strike(1), &rules, &theme) != at_rest, weapon != Weapon::Wedge);
        pictures.push(at_rest);
    }
}
