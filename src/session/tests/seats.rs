//! Games with more than one seat that is played from outside.

use super::*;

fn seated(seats: [Seat; 2]) -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let game = Game::with_seats(7.into(), seats, "season.days = 2".parse().unwrap()).unwrap();
    (Session::begin(&Home::at(folder.path()), None, game).unwrap(), folder)
}

#[test]
fn two_people_take_turns_and_each_is_told_of_their_own_day() {
    let (ada, bea) = (PlayerId(2), PlayerId(5));
    let (mut session, _folder) =
        seated([Seat::person(ada, "Ada".parse().unwrap()), Seat::person(bea, "Bea".parse().unwrap())]);
    let settings = &mut Settings::default();
    let bid = Routine::Bids {
        day: Day(1),
        robot: session.view().yard()[0].id,
        amount: Money::whole(1),
        budget: Money::whole(50),
        left: 9,
    };
    let bidding = session.carry_out(Deed::Routine(bid), settings).unwrap();
    assert_eq!((bidding.actor, bidding.stop), (ada, Stop::TurnPassed));
    assert!(matches!(bidding.moments[..], [Moment::Handover(player)] if player == bea));

    let mut recaps = Vec::new();
    while session.view().tick().0 < 25 {
        for moment in session.carry_out(Command::WAIT_A_TICK.into(), settings).unwrap().moments {
            if let Moment::Recap(recap) = moment {
                recaps.push((session.view().me().id, recap.gain()));
            }
        }
    }
    // A rejected bid of $1 costs 2%.
    assert_eq!(recaps, [(ada, Money(-2)), (bea, Money::ZERO)]);
}

#[test]
fn a_rival_plays_a_programs_seat() {
    let (bot, ada) = (PlayerId(0), PlayerId(1));
    let (mut session, _folder) =
        seated([Seat::program(bot, "Bot".parse().unwrap()), Seat::person(ada, "Ada".parse().unwrap())]);
    let settings = &mut Settings::default();
    session.arrive(settings, 0);
    while !session.is_over() {
        assert_eq!(session.view().me().id, ada);
        session.carry_out(Command::WAIT_A_TICK.into(), settings);
    }
    assert!(news::fights_of(bot, session.game().journal()).count() > 0);
    assert_eq!(verify(&session.game()), Ok(()));
}
