//! When the aids are on, and what they do to a game's rank.

use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::seats::Decision;
use crate::game::ranking::reasons_against;
use crate::game::tests::exhibition::drafted;
use crate::store::settings::Lesson;

pub(super) fn career(rules: &str) -> Game {
    let rules = Rules::layered([crate::domain::rules::CAREER, rules].map(|layer| layer.parse().unwrap()));
    Game::career(7.into(), "Ada".parse().unwrap(), rules.unwrap(), CareerOptions::default()).unwrap()
}

pub(super) fn sit(game: Game, settings: &mut Settings) -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::begin(&Surroundings::at(folder.path()), None, game).unwrap();
    session.arrive(settings).unwrap();
    (session, folder)
}

#[test]
fn a_first_career_has_them_until_its_second_match_is_over_and_stays_ranked() {
    let mut settings = Settings::default();
    let (mut session, _folder) = sit(career(""), &mut settings);
    while (session.view().day(), session.view().decision()) != (Day(2), Decision::Draft) {
        let aids = session.aids(&settings);
        assert!(aids.are_on() && aids.are_passing);
        session.carry_out(session.view().move_on().into(), &mut settings).unwrap();
    }
    assert!(!session.aids(&settings).are_on() && session.labels().unranked.is_empty());

    // Switching the hints off and on forgets what was learned.
    session.carry_out(session.view().move_on().into(), &mut settings).unwrap();
    assert!(!session.aids(&Settings::default()).are_on());
}

#[test]
fn they_teach_nobody_who_knows_the_basics_or_wants_no_hints_but_the_rules_can_keep_them_on() {
    let veteran = Settings { learned: [Lesson::Career].into(), ..Settings::default() };
    for mut settings in [veteran, Settings { hints: false, ..Settings::default() }] {
        for (rules, are_on) in [("", false), ("career.forecast = true", true)] {
            let (session, _folder) = sit(career(rules), &mut settings);
            let aids = session.aids(&settings);
            assert_eq!((aids.now(&session.view()).is_some(), aids.are_passing), (are_on, false));
        }
    }
}

#[test]
fn the_setting_shows_nothing_before_it_has_marked_the_career_and_the_mark_stays() {
    let mut settings = Settings { hints: false, ..Settings::default() };
    let (mut session, _folder) = sit(career(""), &mut settings);
    settings.aids = true;
    assert!(!session.aids(&settings).are_on());
    session.look(&mut settings);
    assert!(session.aids(&settings).are_on());

    settings.aids = false;
    session.look(&mut settings);
    assert!(!session.aids(&settings).are_on());
    assert_eq!(reasons_against(&session.game()), [Unranked::Aided].into());
    assert!(verify(&session.game()).is_ok());
}

#[test]
fn the_setting_marks_neither_classic_nor_an_exhibition() {
    let classic = Game::new(7.into(), "Ada".parse().unwrap(), Rules::default());
    for game in [classic, drafted(2)] {
        let (session, _folder) = sit(game, &mut Settings { aids: true, ..Settings::default() });
        assert!(!session.labels().unranked.contains(&Unranked::Aided));
    }
}
