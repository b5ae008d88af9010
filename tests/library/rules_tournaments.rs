//! The worked examples of `docs/rules.md` on tournaments. Every expected value is from that page.

use robot_arena::{Command, Event, Funds, Owner, Points, Purpose};

use crate::scene::{Scene, of};

const WIN: &str = "0.000000001";
const LOSS: &str = "1";

/// The Cup, entered, with one opponent of power 5,700. A robot of power `a` is paid ×(1 + 5700 / a).
fn cup(settings: &str) -> Scene {
    let mut scene = Scene::new(&format!(
        "fight.min_bet = 1
        [[tournaments]]
        id = 'cup'
        card = {{ base = 5700, per_day = 0, steps = [1], spread = 0 }}
        {settings}"
    ));
    scene.play(&Command::Enter { tournament: of("cup") });
    scene
}

/// The payout and the points of one attempt by a fresh robot of this power.
fn attempt(scene: &mut Scene, power: &str, bet: &str, funds: Funds, draw: &str) -> (String, i64) {
    let robot = scene.add_robot(Owner::Me, power, "0");
    let opponent = scene.game.view().tournament(of("cup")).unwrap().card[0];
    let fight = Command::Fight { robot, opponent, bet: of(bet), tournament: Some(of("cup")), funds };
    for event in scene.roll(&fight, Purpose::Fight, &[draw]) {
        if let Event::Attempted { attempt, .. } = event {
            return (attempt.win.to_string(), attempt.points.0);
        }
    }
    panic!("the fight was no attempt");
}

fn score(scene: &Scene) -> Points {
    scene.game.view().tournament(of("cup")).unwrap().table[0].score
}

#[test]
fn a_bet_of_2_that_wins_40_scores_439() {
    assert_eq!(attempt(&mut cup(""), "300", "2", Funds::Cash, WIN), ("40.00".into(), 439));
}

#[test]
fn any_win_of_three_times_the_bet_scores_200() {
    let mut scene = cup("");
    assert_eq!(attempt(&mut scene, "2850", "1", Funds::Cash, WIN), ("3.00".into(), 200));
    assert_eq!(attempt(&mut scene, "2850", "5000", Funds::Cash, WIN), ("15000.00".into(), 200));
}

#[test]
fn points_are_capped_at_700_before_the_coefficient() {
    let mut scene = cup("");
    assert_eq!(attempt(&mut scene, "10", "1", Funds::Cash, WIN), ("571.00".into(), 700));
    assert_eq!(attempt(&mut scene, "10", "1", Funds::Bonus, WIN), ("571.00".into(), 210));
}

#[test]
fn three_hundred_points_staked_with_credit_are_90() {
    let mut scene = cup("");
    assert_eq!(attempt(&mut scene, "950", "10", Funds::Cash, WIN), ("70.00".into(), 300));
    assert_eq!(attempt(&mut scene, "950", "10", Funds::Bonus, WIN), ("70.00".into(), 90));
}

#[test]
fn variety_is_50_points_for_a_maker_even_in_a_loss() {
    let mut scene = cup("weights = { variety = 1 }");
    assert_eq!(attempt(&mut scene, "950", "10", Funds::Cash, LOSS), ("0.00".into(), 0));
    assert_eq!(score(&scene), Points(50));
}

/// The example's attempts of under 100 points are left to the tests of `score`: no win at fair odds is so small.
#[test]
fn the_best_three_sum_to_1006_with_median_305() {
    let attempts =
        [("19166", WIN, 120), ("1403", WIN, 260), ("950", LOSS, 0), ("296", WIN, 441), ("907", WIN, 305)];
    for (combine, expected) in [("sum", 1006), ("median", 305)] {
        let mut scene = cup(&format!("combine = '{combine}'"));
        for (power, draw, points) in attempts {
            assert_eq!(attempt(&mut scene, power, "100", Funds::Cash, draw).1, points);
        }
        assert_eq!(score(&scene), Points(expected));
    }
}
