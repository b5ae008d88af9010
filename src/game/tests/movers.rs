use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::seats::{Decision, Seat};
use crate::game::Game;
use crate::game::verify::{Difference, Fault, verify};

const ADA: PlayerId = PlayerId(0);
const BO: PlayerId = PlayerId(1);

fn seated(rules: Rules) -> Game {
    let seats = [Seat::person(ADA, "Ada".parse().unwrap()), Seat::person(BO, "Bo".parse().unwrap())];
    Game::with_seats(7.into(), seats, rules).unwrap()
}

fn decision(game: &Game) -> Decision {
    game.awaited().unwrap().decision
}

#[test]
fn the_tick_waits_for_everyone_and_nobody_acts_past_it() {
    let mut game = seated(Rules::default());
    assert_eq!(game.movers(), [ADA, BO]);
    game.play_as(BO, &Command::WAIT_A_TICK).unwrap();
    let before = game.journal().len();
    for seat in [BO, PlayerId(2)] {
        assert_eq!(game.play_as(seat, &Command::WAIT_A_TICK), Err(Refusal::NotYourTurn));
        assert_eq!(game.time_up(seat), Err(Refusal::NotYourTurn));
    }
    assert_eq!((game.world().tick.0, game.journal().len()), (0, before));
    game.play_as(ADA, &Command::WAIT_A_TICK).unwrap();
    assert_eq!((game.world().tick.0, game.movers(), verify(&game)), (1, vec![ADA, BO], Ok(())));
}

#[test]
fn people_refit_and_draft_in_any_order_and_their_matches_run_side_by_side() {
    let mut game = seated(Rules::career());
    for phase in [Decision::Refit, Decision::Action, Decision::Refit, Decision::Match, Decision::Draft] {
        assert_eq!((decision(&game), game.movers()), (phase, vec![ADA, BO]));
        // Bo finishes the whole phase, rival's answers and all, before Ada has made a move.
        while game.movers().contains(&BO) {
            game.play_as(BO, &game.seat_view(BO).unwrap().move_on()).unwrap();
        }
        assert_eq!((decision(&game), game.movers()), (phase, vec![ADA]));
        if let Some(played) = game.world().division.as_ref().and_then(|division| division.match_of(BO)) {
            assert!(played.ring.winner().is_some());
        }
        while decision(&game) == phase {
            game.time_up(game.movers()[0]).unwrap();
        }
    }
    assert_eq!(verify(&game), Ok(()));
}

#[test]
fn running_out_of_time_is_a_public_step_which_verify_holds_to_the_rules() {
    let mut game = seated(Rules::default());
    let at = game.journal().len();
    game.time_up(BO).unwrap();
    let [marker, moved] = &game.journal()[at..] else { panic!("{:?}", &game.journal()[at..]) };
    assert_eq!((marker.actor, &marker.events[..]), (None, &[Event::RanOutOfTime { player: BO }][..]));
    assert_eq!((moved.actor, &moved.command), (Some(BO), &Command::WAIT_A_TICK));
    assert!(marker.events[0].is_visible_to(ADA) && verify(&game).is_ok());

    for again in [at, at + 1] {
        let mut forged = game.clone();
        forged.journal.push(forged.journal[again].clone());
        assert!(matches!(verify(&forged), Err(Difference::Step { fault: Fault::OutOfTurn(_), .. })));
    }
}
