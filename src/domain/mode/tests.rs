use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::exhibition::Side;
use crate::domain::rules::Rules;
use crate::game::Game;

#[test]
fn each_mode_offers_its_own_commands() {
    let name = || "Ada".parse().unwrap();
    let sides = [(); 2].map(|()| Side::new(name(), None, false));
    let classic = Game::new(1.into(), name(), Rules::default());
    let career = Game::career(1.into(), name(), Rules::career(), CareerOptions::default()).unwrap();
    let exhibition = Game::exhibition(1.into(), sides, Rules::built_in_career()).unwrap();

    let verbs = [Verb::Retire, Verb::Fight, Verb::Redraft, Verb::FitGadget];
    for (game, mode, offered) in [
        (classic, Mode::Classic, [true, true, false, false]),
        (career, Mode::Career, [false, true, true, true]),
        (exhibition, Mode::Exhibition, [false, false, false, true]),
    ] {
        let view = game.current_view();
        assert_eq!((view.mode(), verbs.map(|verb| view.offers(verb))), (mode, offered));
    }
}
