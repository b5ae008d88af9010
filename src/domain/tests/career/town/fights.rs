//! The bookmaker, the pit and the tournament.

use super::*;

fn challenge(robot: RobotId, opponent: RobotId) -> Command {
    Command::Challenge { robot, opponent }
}

#[test]
fn the_bookmaker_takes_one_bet_on_one_of_its_own_bouts_under_that_bouts_cap() {
    let mut scene = Scene::at("bookmaker", "");
    let (own, small, elsewhere) = (scene.own(0), scene.house(1, 0, "40"), scene.house(4, 0, "40"));
    assert_eq!(
        scene.refusal(fight(own, elsewhere, "10")),
        Refusal::NotAtThisStop { name: scene.name(elsewhere) }
    );
    assert!(matches!(scene.refusal(fight(own, scene.theirs(0), "10")), Refusal::NotAtThisStop { .. }));
    assert_eq!(
        scene.refusal(fight(own, small, "301")),
        Refusal::OverBookCap { cap: v("600"), most: v("300") }
    );
    assert_eq!(fought(&scene.roll(fight(own, small, "300"), &WIN)).payout, v("600"));
    let other = scene.house(1, 1, "40");
    assert_eq!(scene.refusal(fight(own, other, "10")), Refusal::NoChoicesLeft { allowed: 1 });
}

#[test]
fn the_book_remembers_each_robots_wins_overnight_and_knows_nothing_of_the_others() {
    let mut scene = Scene::at("bookmaker", "fight.max_wear = 0");
    let (known, unknown) = (scene.own(0), scene.own(1));
    scene.equip(known, &["double"]);
    scene.equip(unknown, &["double"]);
    for (stop, draws) in [(1, WIN), (4, LOSE), (7, WIN)] {
        let opponent = scene.house(stop, 1, "40");
        scene.roll(fight(known, opponent, "10"), &draws);
        if stop < 7 {
            scene.walk_on();
        }
    }
    scene.next_morning();
    scene.play(visit(1));
    let opponent = scene.house(1, 1, "40");
    // Two wins of four: the book takes an edge of 2 for 1.5, so 60 against 40.
    let payouts = [known, unknown].map(|robot| scene.terms(&fight(robot, opponent, "300")).payout);
    assert_eq!(payouts, [v("500"), v("600")]);
}

#[test]
fn no_gadget_stops_the_book_from_learning() {
    let mask = "career.gadgets = [
        { id = 'double', name = 'D', icon = '2', family = 'hustle', rarity = 'common', works = 'both', effect = 'times', size = 2 },
        { id = 'mask', name = 'M', icon = 'm', family = 'hustle', rarity = 'common', works = 'day', effect = 'slow-book', size = 0 }]";
    let mut scene = Scene::at("bookmaker", mask);
    let (own, opponent) = (scene.own(0), scene.house(1, 1, "40"));
    scene.equip(own, &["double", "mask"]);
    scene.edit(own).fame = 16;
    // At a quarter of its speed it has seen four wins, and pays the fair 80 against 40.
    assert_eq!(scene.terms(&fight(own, opponent, "300")).payout, v("450"));
}

#[test]
fn a_win_in_the_pit_takes_the_gadget_that_the_loser_wore_and_the_book_never_hears() {
    let mut scene = Scene::at("pit", "");
    scene.set_cash("0");
    let (own, opponent) = (scene.own(0), scene.house(1, 1, "80"));
    let prize = scene.gadgets_on(opponent)[0];
    assert!(prize.is_tuned && ["tape", "arm", "tank"].contains(&prize.id.as_str()));
    scene.roll(challenge(own, opponent), &WIN);
    assert_eq!((scene.locker(), scene.robot(own).fame, scene.me().cash), (vec![prize], 0, Money::ZERO));
    assert!(scene.robot(own).wear < v("1"));
}

#[test]
fn a_defeat_in_the_pit_wears_hard_but_never_past_a_wreck() {
    for (before, after) in [("0", "30"), ("85", "100")] {
        let mut scene = Scene::at("pit", "fight.max_wear = 0");
        let (own, opponent) = (scene.own(0), scene.house(1, 0, "40"));
        scene.edit(own).wear = v(before);
        scene.roll(challenge(own, opponent), &LOSE);
        assert_eq!((scene.robot(own).wear, scene.locker()), (v(after), Vec::new()));
    }
}

#[test]
fn a_full_locker_bars_the_pit_until_a_spare_is_sold() {
    let mut scene = Scene::at("pit", "");
    scene.stock_locker(&["double"; 4]);
    let fighting = challenge(scene.own(0), scene.house(1, 0, "40"));
    assert_eq!(scene.refusal(fighting.clone()), Refusal::LockerFull { holds: 4 });
    scene.play(Command::SellGadget { gadget: v("double") });
    scene.roll(fighting, &WIN);
}

#[test]
fn only_a_gadget_gained_at_this_stop_can_be_fitted_by_day() {
    let mut scene = Scene::at("pit", "");
    scene.stock_locker(&["kit"]);
    let (own, opponent) = (scene.own(0), scene.house(1, 0, "40"));
    let prize = scene.gadgets_on(opponent)[0].id;
    scene.roll(challenge(own, opponent), &WIN);
    assert_eq!(scene.refusal(fit(own, "kit")), Refusal::NotGainedHere { gadget: v("kit") });

    let mut later = scene.clone();
    later.walk_on();
    assert_eq!(later.refusal(fit(own, prize.as_str())), Refusal::NotGainedHere { gadget: prize });
    scene.play(fit(own, prize.as_str()));
    assert_eq!(scene.refusal(fit(scene.own(1), prize.as_str())), Refusal::NotGainedHere { gadget: prize });
}

impl Scene {
    pub fn gates(&self) -> Vec<u32> {
        self.world.town().unwrap().stops.iter().map(|stop| stop.id.0).collect()
    }

    /// Passes rows until the earlier gate's.
    pub fn before_the_tournament() -> Self {
        let mut scene = Self::in_town(&["tournament"], "fight.max_wear = 0");
        if scene.gates()[0] > 3 {
            scene.play(wait(1));
        }
        scene
    }
}

#[test]
fn a_tournament_takes_all_the_attempts_in_one_visit_and_its_winner_has_the_prize_that_was_shown() {
    let mut scene = Scene::before_the_tournament();
    let gate = scene.gates()[0];
    assert_eq!(scene.refusal(enter("open")), Refusal::WrongStop { belongs: StopKind::Tournament });
    scene.play(visit(gate));
    scene.play(enter("open"));
    let (own, opponents) = (scene.own(0), [scene.card("open", 0), scene.card("open", 1)]);
    let bold = Command::Fight {
        robot: own,
        opponent: opponents[0],
        bet: v("11"),
        tournament: Some(v("open")),
        funds: Funds::Cash,
    };
    assert_eq!(scene.refusal(bold), Refusal::StakeIsFixed { stake: v("10") });
    for opponent in [opponents, opponents].concat() {
        scene.roll(fight_in("open", own, opponent, Funds::Cash), &WIN);
    }
    assert_eq!(
        scene.refusal(fight_in("open", own, opponents[0], Funds::Cash)),
        Refusal::NoAttemptsLeft { allowed: 4 }
    );

    let Stock::Tournament { prize: Some(prize), .. } = scene.stop(gate).stock else {
        panic!("no prize is shown")
    };
    scene.go_to(Decision::Refit);
    assert_eq!(find!(scene.log, Event::PrizePaid { player, prize, .. } => (player, prize)), (ME, v("900")));
    assert_eq!((scene.locker(), prize.is_tuned), (vec![prize], true));
}
