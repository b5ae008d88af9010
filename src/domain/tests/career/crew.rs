//! The crew: its points a day, the one command that mends the team, and more hands.

use super::setup::*;

fn worn(layer: &str, wears: [&str; 3]) -> Scene {
    let mut scene = Scene::at_dawn(layer);
    for (place, wear) in wears.into_iter().enumerate() {
        scene.edit(scene.own(place)).wear = v(wear);
    }
    scene
}

fn repair(robot: RobotId, points: &str) -> Command {
    Command::Repair { robot, points: Some(v(points)) }
}

#[test]
fn the_crew_mends_so_many_points_a_day_and_takes_no_action() {
    let mut scene = worn("", ["50", "50", "0"]);
    let (first, second) = (scene.own(0), scene.own(1));
    scene.play(repair(first, "20"));
    assert_eq!(scene.refusal(repair(second, "10.01")), Refusal::CrewIsSpent { left: v("10") });
    scene.play(Command::Repair { robot: second, points: None });
    assert_eq!(scene.wear_of_own(), ["30", "40", "0"].map(v));
    assert_eq!((scene.me().cash, scene.view().actions_left()), (v("9940"), 10));

    for command in [Command::Repair { robot: first, points: None }, Command::MendTeam {}] {
        assert_eq!(scene.refusal(command), Refusal::CrewIsSpent { left: Wear::ZERO });
    }
}

#[test]
fn each_morning_brings_a_days_points_and_none_are_saved_up() {
    let mut scene = worn("", ["50", "0", "0"]);
    scene.play(repair(scene.own(0), "20"));
    scene.go_to(Decision::Refit);
    scene.go_to(Decision::Action);
    assert_eq!(scene.view().crew_points_left(), Some(v("30")));
}

#[test]
fn mending_the_team_levels_the_most_worn_and_leaves_the_fourth_robot() {
    let mut scene = worn("", ["40", "20", "5"]);
    scene.mine("60", "70");
    scene.play(Command::MendTeam {});
    assert_eq!((scene.wear_of_own(), scene.me().cash), (["15", "15", "5", "70"].map(v).to_vec(), v("9940")));
}

#[test]
fn mending_the_team_uses_the_last_hundredth() {
    let mut scene = worn("career.crew.points = 10", ["20", "20", "20"]);
    scene.play(Command::MendTeam {});
    assert_eq!(scene.wear_of_own(), ["16.66", "16.67", "16.67"].map(v));
}

#[test]
fn mending_the_team_stops_where_the_cash_does() {
    let mut scene = worn("", ["40", "0", "0"]);
    scene.set_cash("11");
    scene.play(Command::MendTeam {});
    assert_eq!((scene.wear_of_own()[0], scene.me().cash), (v("34.5"), Money::ZERO));
    assert_eq!(
        scene.refusal(Command::MendTeam {}),
        Refusal::NotEnoughCash { needs: v("2"), has: Money::ZERO }
    );
}

#[test]
fn mending_the_team_spares_the_wear_that_a_gadget_wants() {
    let mut scene = worn("career.crew.points = 300", ["90", "90", "90"]);
    for (place, gadget) in ["rattle", "scars", "tape"].into_iter().enumerate() {
        scene.equip(scene.own(place), &[gadget]);
    }
    scene.play(Command::MendTeam {});
    // Below condition 50; where 70 × 1.9 beats 80 × 1.6 and 60 × 2.2; and where ×4 just makes up for it.
    assert_eq!(scene.wear_of_own(), ["51", "30", "75"].map(v));
    assert_eq!(scene.refusal(Command::MendTeam {}), Refusal::TeamIsMended);
}

#[test]
fn mending_the_team_brings_back_a_wreck_and_passes_over_a_robot_with_an_offer() {
    let mut scene = worn("", ["100", "90", "0"]);
    scene.play(Command::AskOffer { robot: scene.own(1) });
    scene.play(Command::MendTeam {});
    assert_eq!(scene.wear_of_own(), ["70", "90", "0"].map(v));
}

#[test]
fn each_hand_costs_more_and_mends_more_until_the_crew_is_full() {
    let mut scene = Scene::at_refit("");
    for (cash, points) in [("9700", "45"), ("9100", "60")] {
        scene.play(Command::HireCrew {});
        assert_eq!((scene.me().cash, scene.view().crew_capacity()), (v(cash), Some(v(points))));
    }
    assert_eq!(scene.refusal(Command::HireCrew {}), Refusal::CrewIsFull);
}
