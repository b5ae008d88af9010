//! The loop of a season, and commands that come at the wrong time.

use super::setup::*;
use crate::domain::command::Verb;

#[test]
fn a_season_goes_refit_day_match_draft_and_the_playoffs_have_no_day() {
    let mut scene = Scene::at_refit("season.days = 2\nrivals.count = 1");
    let mut asked = vec![scene.world.decision()];
    while !scene.world.is_over() {
        let now = scene.world.decision();
        scene.move_on_until(|scene| scene.world.is_over() || scene.world.decision() != now);
        asked.extend((!scene.world.is_over()).then(|| scene.world.decision()));
    }
    use Decision::*;
    let day = [Refit, Action, Match, Draft];
    // The draft after the final has nobody in it.
    assert_eq!(asked, [&day[..], &day, &[Refit, Match, Draft]].concat());
}

#[test]
fn fights_bids_and_offers_take_an_action_and_orders_and_entries_none() {
    let mut scene = Scene::at_dawn("");
    let listed = scene.in_yard("40", "0");
    for (command, left) in [
        (buy("OMN", "10"), 10),
        (enter("open"), 10),
        (fight(scene.own(0), listed, "10"), 9),
        (bid(listed, "1"), 8),
        (Command::AskOffer { robot: scene.own(1) }, 7),
        (Command::RejectOffer { robot: scene.own(1) }, 7),
        (wait(6), 1),
    ] {
        scene.play(command.clone());
        assert_eq!(scene.view().actions_left(), left, "after {command:?}");
    }
    scene.play(fight(scene.own(0), scene.theirs(0), "10"));
    assert_eq!(scene.world.decision(), Decision::Match);
}

#[test]
fn a_wait_stops_at_nightfall_and_a_longer_move_is_refused() {
    let mut scene = Scene::at_dawn("yard.seconds = 1440");
    let listed = scene.in_yard("40", "0");
    scene.play(wait(9));
    assert_eq!(scene.refusal(bid(listed, "100")), Refusal::OutlastsDay);
    scene.play(wait(500));
    assert_eq!((scene.world.tick, scene.world.decision()), (Tick(10), Decision::Match));
}

/// Each of a Career's commands, with the phases that it belongs to.
fn commands(robot: RobotId, opponent: RobotId) -> Vec<(Command, &'static [Decision])> {
    use Decision::*;
    let gadget = v("double");
    vec![
        (fight(robot, opponent, "10"), &[Action]),
        (bid(opponent, "10"), &[Action]),
        (enter("open"), &[Action]),
        (wait(1), &[Action]),
        (Command::AskOffer { robot }, &[Action]),
        (Command::AcceptOffer { robot }, &[Action]),
        (Command::RejectOffer { robot }, &[Action]),
        (Command::Repair { robot, points: None }, &[Action]),
        (Command::MendTeam {}, &[Action]),
        (Command::BuildUp { robot, points: v("1") }, &[Action]),
        (buy("OMN", "10"), &[Action, Refit]),
        (sell("OMN", "10"), &[Action, Refit]),
        (Command::RenameRobot { robot, name: v("Kettle") }, &[Action, Refit]),
        (send_in(robot, false), &[Match]),
        (Command::Draft { gadget: None }, &[Draft]),
        (Command::Redraft {}, &[Draft]),
        (Command::SellGadget { gadget }, &[Refit, Draft]),
        (fit(robot, "double"), &[Refit]),
        (Command::RemoveGadget { robot, gadget }, &[Refit]),
        (Command::TuneGadget { robot, gadget }, &[Refit]),
        (Command::BuyGadget { gadget }, &[Refit]),
        (Command::SetWeapon { robot, weapon: Weapon::Wedge }, &[Refit]),
        (Command::LineUp { robots: vec![robot] }, &[Refit]),
        (Command::HireCrew {}, &[Refit]),
        (Command::Ready {}, &[Refit]),
    ]
}

#[test]
fn a_command_in_the_wrong_phase_is_refused_with_the_phase_that_it_belongs_to() {
    let mut scene = Scene::at_refit("");
    for now in [Decision::Refit, Decision::Action, Decision::Match, Decision::Draft] {
        scene.go_to(now);
        for (command, phases) in commands(scene.own(0), scene.theirs(0)) {
            if phases.contains(&now) {
                let quoted = scene.view().quote(&command);
                assert!(!matches!(quoted, Err(Refusal::WrongPhase { .. })), "{command:?} in {now:?}");
            } else {
                assert_eq!(scene.refusal(command), Refusal::WrongPhase { now, belongs: phases[0] });
            }
        }
    }
}

#[test]
fn rivals_refit_and_draft_before_the_person_who_must_wait_for_them() {
    let mut scene = Scene::under(career_rules("rivals.count = 2"));
    assert_eq!(scene.division().waiting, [THIRD, RIVAL, ME]);
    assert_eq!(scene.refusal(Command::Ready {}), Refusal::NotYourTurn);
    assert_eq!(scene.view().options(), []);

    scene.play_matches(|[red, blue]| red.min(blue));
    assert_eq!(scene.division().waiting.last(), Some(&ME));
    assert_eq!(scene.refusal(Command::Draft { gadget: None }), Refusal::NotYourTurn);
}

#[test]
fn rivals_who_refit_last_keep_their_order_and_still_draft_first() {
    let mut scene = Scene::under(career_rules("rivals.count = 2\ncareer.rivals.refit_last = true"));
    assert_eq!(scene.division().waiting, [ME, THIRD, RIVAL]);
    scene.play_matches(|[red, blue]| red.min(blue));
    assert_eq!(scene.division().waiting.last(), Some(&ME));
}

#[test]
fn each_way_to_play_refuses_the_others_commands() {
    let mut career = Scene::at_dawn("");
    let (robot, coin) = (career.own(0), v("OMN"));
    for command in [
        Command::Upgrade { robot, upgrade: v("servos") },
        Command::BuyPart { robot },
        Command::BuyTip { coin },
        Command::SendCoin { to: RIVAL, coin, units: v("1") },
        Command::Retire {},
    ] {
        assert!(!Verb::from(&command).is_offered_by(&career.rules), "{command:?}");
        assert_eq!(career.refusal(command), Refusal::ClassicOnly);
    }

    let mut classic = Scene::new("");
    let robot = classic.own(0);
    let at_night = commands(robot, robot).into_iter().filter(|(_, phases)| phases[0] != Decision::Action);
    let by_day = [Command::MendTeam {}, Command::BuildUp { robot, points: v("1") }];
    for command in at_night.map(|(command, _)| command).chain(by_day) {
        assert!(!Verb::from(&command).is_offered_by(&classic.rules), "{command:?}");
        assert_eq!(classic.refusal(command), Refusal::CareerOnly);
    }
}

#[test]
fn new_rules_cannot_move_the_fixtures_or_the_places_of_gadgets() {
    let mut scene = Scene::at_dawn("");
    for key in ["season.days", "career.slots", "career.locker"] {
        let mut changed = Rules::clone(&scene.rules);
        match key {
            "season.days" => changed.season.days += 1,
            "career.slots" => career_mut(&mut changed).slots += 1,
            _ => career_mut(&mut changed).locker += 1,
        }
        assert_eq!(scene.adopt(changed), Err(Refusal::FixedRule { key }));
    }
}
