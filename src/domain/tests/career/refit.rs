//! The refit: moving gadgets, tuning, weapons, naming the team, and the forecast.

use super::setup::*;

fn swap(robot: RobotId, gadget: &str, from: Option<RobotId>, replacing: &str) -> Command {
    Command::FitGadget { robot, gadget: v(gadget), from, replacing: Some(v(replacing)) }
}

fn remove(robot: RobotId, gadget: &str) -> Command {
    Command::RemoveGadget { robot, gadget: v(gadget) }
}

fn tune(robot: RobotId, gadget: &str) -> Command {
    Command::TuneGadget { robot, gadget: v(gadget) }
}

/// The first robot is full, the second has a jam, and there are two spares.
fn built() -> (Scene, [RobotId; 3]) {
    let mut scene = Scene::at_refit("");
    let robots = [0, 1, 2].map(|place| scene.own(place));
    scene.equip(robots[0], &["double", "grudge"]);
    scene.equip(robots[1], &["jam"]);
    scene.stock_locker(&["double", "wrap"]);
    (scene, robots)
}

#[test]
fn a_gadget_comes_from_the_locker_first_and_else_off_another_robot() {
    let (mut scene, [first, _, third]) = built();
    scene.play(fit(third, "double"));
    assert_eq!((scene.locker(), scene.gadgets_on(first)), (owned(&["wrap"]), owned(&["double", "grudge"])));
    scene.play(fit(third, "grudge"));
    assert_eq!(scene.gadgets_on(first), owned(&["double"]));
    assert_eq!((scene.gadgets_on(third), scene.me().cash), (owned(&["double", "grudge"]), v("10000")));
}

#[test]
fn a_replaced_gadget_goes_where_the_new_one_came_from_even_with_a_full_locker() {
    let (mut scene, [first, second, _]) = built();
    scene.stock_locker(&["arm", "wrap", "kit", "tape"]);
    scene.play(swap(first, "wrap", None, "double"));
    assert_eq!(scene.locker(), owned(&["arm", "double", "kit", "tape"]));
    scene.play(swap(first, "jam", Some(second), "grudge"));
    assert_eq!(
        (scene.gadgets_on(first), scene.gadgets_on(second)),
        (owned(&["wrap", "jam"]), owned(&["grudge"]))
    );
}

#[test]
fn a_gadget_that_cannot_be_fitted_is_refused_with_its_cause() {
    let (mut scene, [first, second, third]) = built();
    let theirs = scene.theirs(0);
    scene.equip(theirs, &["arm"]);
    scene.equip(third, &["grudge", "kit"]);
    let already = |gadget| Refusal::AlreadyFitted { name: scene.name(first), gadget: v(gadget) };
    let not_on_second = |gadget| Refusal::NotFitted { name: scene.name(second), gadget: v(gadget) };
    let not_mine = Refusal::NotYourRobot { name: scene.name(theirs) };
    for (command, refusal) in [
        (fit(second, "arm"), Refusal::GadgetNotOwned { gadget: v("arm") }),
        (fit(second, "nonsense"), Refusal::UnknownGadget { gadget: v("nonsense") }),
        (fit(first, "wrap"), Refusal::SlotsFull { name: scene.name(first), slots: 2 }),
        (fit(first, "double"), already("double")),
        (swap(third, "double", Some(first), "grudge"), already("grudge")),
        (swap(second, "wrap", None, "grudge"), not_on_second("grudge")),
        (swap(first, "wrap", Some(second), "double"), not_on_second("wrap")),
        (remove(second, "wrap"), not_on_second("wrap")),
        (fit(theirs, "wrap"), not_mine.clone()),
        (swap(second, "arm", Some(theirs), "jam"), not_mine.clone()),
        (remove(theirs, "arm"), not_mine),
    ] {
        assert_eq!(scene.refusal(command.clone()), refusal, "{command:?}");
    }
}

#[test]
fn a_removed_gadget_goes_to_the_locker_while_there_is_room() {
    let (mut scene, [first, second, _]) = built();
    scene.play(remove(first, "double"));
    scene.play(remove(second, "jam"));
    assert_eq!(scene.locker(), owned(&["double", "wrap", "double", "jam"]));
    assert_eq!(scene.refusal(remove(first, "grudge")), Refusal::LockerFull { holds: 4 });
}

#[test]
fn tuning_is_paid_for_once_and_stays_with_the_gadget() {
    let (mut scene, [first, _, third]) = built();
    scene.play(tune(first, "double"));
    assert_eq!(scene.refusal(tune(first, "double")), Refusal::CannotTune { gadget: v("double") });

    // Of the two copies in the locker, the tuned one is fitted.
    scene.play(remove(first, "double"));
    scene.play(fit(third, "double"));
    assert_eq!(scene.me().cash, v("9300"));
    assert_eq!(scene.night_matchup(plain(2), plain(0)).edges()[0], v("2.5"));
}

#[test]
fn tuning_gives_a_multiplier_to_a_gadget_that_has_none() {
    let (mut scene, [_, second, _]) = built();
    scene.play(tune(second, "jam"));
    scene.equip(scene.theirs(0), &["double"]);
    assert_eq!(scene.night_matchup(plain(1), plain(0)).edges(), [v("1.5"), v("1")]);
}

#[test]
fn a_gadget_changes_places_with_its_twin_only_if_one_of_them_is_tuned() {
    let (mut scene, [first, ..]) = built();
    let for_its_twin = swap(first, "double", None, "double");
    let already = Refusal::AlreadyFitted { name: scene.name(first), gadget: v("double") };
    assert_eq!(scene.refusal(for_its_twin.clone()), already);

    scene.play(tune(first, "double"));
    assert_eq!(scene.refusal(swap(first, "double", Some(first), "double")), already);
    scene.play(for_its_twin.clone());
    assert_eq!(scene.gadgets_on(first), owned(&["double", "grudge"]));
    scene.play(for_its_twin);
    assert_eq!((scene.gadgets_on(first)[0].is_tuned, scene.locker()), (true, owned(&["double", "wrap"])));
}

#[test]
fn a_new_weapon_costs_cash() {
    let (mut scene, [robot, ..]) = built();
    let set = |weapon| Command::SetWeapon { robot, weapon };
    scene.set_cash("399");
    scene.play(set(Weapon::Wedge));
    assert_eq!(scene.robot(robot).build.weapon, Some(Weapon::Wedge));
    assert_eq!(scene.gadgets_on(robot), owned(&["double", "grudge"]));
    assert_eq!(scene.refusal(set(Weapon::Wedge)), Refusal::SameWeapon { name: scene.name(robot) });
    assert_eq!(
        scene.refusal(set(Weapon::Flipper)),
        Refusal::NotEnoughCash { needs: v("200"), has: v("199") }
    );
}

fn bench(scene: &mut Scene) -> Vec<RobotId> {
    scene.go_to(Decision::Match);
    let (played, corner) = scene.my_match();
    played.bench(corner).robots.iter().map(|robot| robot.id).collect()
}

#[test]
fn the_three_that_are_named_fight_and_else_the_strongest() {
    let (mut scene, [first, second, third]) = built();
    let strongest = scene.mine("60", "0");
    assert_eq!(bench(&mut scene.clone()), [strongest, first, second]);
    scene.play(Command::LineUp { robots: vec![third, first, second] });
    assert_eq!(bench(&mut scene), [third, first, second]);
    scene.go_to(Decision::Refit);
    assert_eq!(bench(&mut scene), [third, first, second], "a line-up stands until it is changed");
}

#[test]
fn a_line_up_is_three_different_robots_of_ones_own() {
    let (mut scene, [first, second, third]) = built();
    let (fourth, theirs) = (scene.mine("60", "0"), scene.theirs(0));
    for robots in
        [vec![], vec![first, second], vec![first, second, first], vec![first, second, third, fourth]]
    {
        assert_eq!(scene.refusal(Command::LineUp { robots }), Refusal::BadLineUp { count: 3 });
    }
    let refusal = Refusal::NotYourRobot { name: scene.name(theirs) };
    assert_eq!(scene.refusal(Command::LineUp { robots: vec![first, second, theirs] }), refusal);
}

#[test]
fn the_forecast_for_a_change_is_the_chance_that_the_match_then_opens_with() {
    let mut scene = Scene::at_refit("start.robots = [40]\ncareer.ring.boosts = 0");
    scene.stock_locker(&["double"]);
    let change = fit(scene.own(0), "double");
    assert_eq!(scene.view().forecast(), Some(v("50%")));
    let forecast = scene.view().forecast_for(&scene.view().me_after(&change).unwrap()).unwrap();
    // Two draws of three at two thirds each: 20 in 27.
    assert_near(forecast.0, 740_740_741, 5, "the forecast");

    scene.play(change);
    assert_eq!(scene.view().forecast(), Some(forecast));
    scene.go_to(Decision::Match);
    assert_eq!(scene.view().coach().unwrap().opening, forecast);
}

#[test]
fn the_forecast_at_night_leaves_out_the_wins_of_a_day_that_is_over() {
    let hot_hand = "{ id = 'hot', name = 'Hot', icon = 'h', family = 'momentum', rarity = 'common', \
        works = 'both', effect = 'times', size = 2, per = 'wins-today', most = 9 }";
    let layer = format!("fight.max_wear = 0\ncareer.gadgets = [{hot_hand}]\nseason.days = 2");
    let mut scene = Scene::at_dawn(&layer);
    scene.equip(scene.own(0), &["hot"]);
    // The second time, the next match is the final, which has no day before it.
    for _ in 0..2 {
        scene.go_to(Decision::Action);
        scene.win_bets(2);
        scene.go_to(Decision::Draft);
        let at_the_draft = scene.view().forecast();
        scene.go_to(Decision::Refit);
        let at_the_refit = scene.view().forecast();

        let mut tonight = scene.clone();
        tonight.go_to(Decision::Match);
        let opening = tonight.view().coach().map(|verdict| verdict.opening);
        assert_eq!((at_the_draft, at_the_refit), (opening, opening));
    }
}
