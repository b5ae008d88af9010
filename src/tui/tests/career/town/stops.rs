//! Each kind of stop, from the door to the map again.

use strum::VariantArray;

use super::*;
use crate::domain::career::town::Stock;
use crate::domain::units::Power;

fn inside(kind: StopKind) -> Driver {
    inside_under(kind, "")
}

fn inside_under(kind: StopKind, rules: &str) -> Driver {
    let mut driver = Driver::playing(before(kind, &short_career(&[rules])));
    driver.keys("enter");
    driver
}

fn last_move(driver: &Driver) -> Command {
    driver.moves().pop().unwrap()
}

/// With no key for it.
#[track_caller]
fn assert_has_left(driver: &Driver) {
    assert!(last_move(driver) == Command::Leave {} && driver.has("High Street"), "{}", driver.screen());
}

#[test]
fn every_stop_has_its_keeper_and_is_left_by_esc() {
    for &kind in StopKind::VARIANTS {
        let mut driver = inside(kind);
        let card = driver.card(driver.stop().id.0);
        driver
            .shows(&format!("{} {} {} {}", card.name, card.keeper.name, card.keeper.face, card.keeper.line));
        assert_has_left(driver.keys("esc"));
        assert_eq!(driver.me().cash, Money::whole(4000));
    }
}

#[test]
fn a_bet_is_picked_from_the_grid_and_staged_and_its_outcome_is_on_the_map() {
    let mut driver = inside(StopKind::Bookmaker);
    driver.app.ui.settings.motion = true;
    let (own, theirs) = (driver.me().robots[1].clone(), driver.stop().robots[2].clone());
    let bout = format!("{} against {}", own.name, theirs.name);
    driver.keys("↓ → → →").shows(&bout);
    driver.keys("enter").says("stop-ask-stake");
    driver.keys("esc").says("stop-ask-fight").shows(&bout);
    assert!(driver.keys("enter enter").has_shortcut("skip-scene") && !driver.has("High Street"));
    let fight = driver.fights().remove(0);
    assert_eq!((fight.robot, &fight.opponent_name), (own.id, &theirs.name));
    assert_has_left(driver.keys("x"));
    driver.shows(&format!("High Street {} {}", own.name, theirs.name)).shows_money(fight.net().abs());
    let net = driver.text().money(fight.net().abs());
    assert!(!driver.keys("↓").has(&net), "the details have their rows back");
}

#[test]
fn a_click_picks_a_cell_and_another_takes_it() {
    let mut driver = inside(StopKind::Bookmaker);
    let [cell, stake] = [7, 1].map(|place| Input::Pick(Zone::Entry, place));
    let (own, theirs) = (driver.me().robots[2].id, driver.stop().robots[1].name.clone());
    assert_eq!(driver.click(cell).click(cell).click(stake).fights(), []);
    let fight = driver.click(stake).fights().remove(0);
    assert_eq!((fight.robot, fight.opponent_name), (own, theirs));
}

#[test]
fn a_gadget_won_in_the_pit_is_fitted_on_the_spot() {
    let mut driver =
        inside_under(StopKind::Pit, "career.town.grades = [{ power = 0.05, rarity = 'common' }]");
    while !driver.keys("enter").fights().last().unwrap().won {
        assert_has_left(&driver);
        driver.keys("enter");
    }
    let prize = driver.stop().robots[0].build.gadgets[0];
    assert_has_left(driver.keys("↓ enter"));
    assert_eq!(driver.me().robots[1].build.gadgets, [prize]);
}

#[test]
fn a_sealed_bid_is_typed_and_its_fate_is_told_on_the_map() {
    let mut driver = inside(StopKind::Yard);
    let lot = driver.view().yard()[1].clone();
    driver.keys("↓ enter 500 enter");
    assert!(driver.moves().contains(&Command::Bid { robot: lot.id, amount: Money::whole(500) }));
    // A robot could still be sold, so the visit goes on.
    assert_has_left(driver.keys("esc"));
    driver.shows(&format!("High Street {}", lot.name));
}

#[test]
fn a_workshop_does_its_jobs_and_then_shows_the_player_out() {
    let mut driver = inside(StopKind::Workshop);
    let jobs = driver.view().choices_left() as usize;
    for _ in 0..jobs {
        assert!(driver.has_shortcut("leave"));
        // The cursor passes over a robot that is at the cap.
        driver.keys("enter");
    }
    assert_has_left(&driver);
    // The first day's cap is 60% of 60.
    let powers = Vec::from_iter(driver.me().robots.iter().map(|robot| robot.power));
    assert_eq!(powers, [0, 1, 2].map(|place| Power::whole(if place < jobs { 36 } else { 30 })));
}

#[test]
fn a_workshop_builds_by_less_on_request() {
    let mut driver = inside(StopKind::Workshop);
    driver.shows("costs $ +6 power, to 36, the cap");
    driver.keys("↓ ↓ ↓ enter ↓ enter 2 enter");
    assert_eq!(driver.me().robots[1].power, Power::whole(32));
}

#[test]
fn the_pit_tells_the_triangle_and_every_prize_however_long_its_name() {
    let mut rules = Rules::clone(short_career(&[]).rules());
    for gadget in &mut rules.career.as_mut().unwrap().gadgets {
        gadget.name = "Quite Endless Duct Tape".parse().unwrap();
    }
    let mut driver =
        Driver::playing(before(StopKind::Pit, &Game::new(7.into(), "Ada".parse().unwrap(), rules)));
    let screen = driver.keys("enter").shows("Spinner beats flipper").screen();
    assert!(screen.lines().any(|line| line.matches("Quite Endless").count() == 3), "{screen}");
}

#[test]
fn a_barred_choice_says_why_and_does_nothing() {
    let mut driver = inside(StopKind::Workshop);
    let why = driver.text().refusal(&crate::domain::refusal::Refusal::TeamIsMended);
    driver.keys("↓ ↓ ↓ ↓ ↓").shows(&format!("▸ Overhaul × {why}"));
    assert_eq!(driver.keys("enter").walked().len(), 1);
}

#[test]
fn the_forge_fuses_two_spares_into_its_mould() {
    let mut driver = inside(StopKind::Forge);
    let Stock::Mould(made) = driver.stop().stock else { panic!("no mould") };
    driver.keys("enter enter enter enter");
    assert_eq!(
        (&driver.me().robots[0].build.gadgets[..], &driver.me().stable.locker[..]),
        (&[made][..], &[][..])
    );
}

#[test]
fn a_dealer_sells_the_gadget_under_the_cursor() {
    let mut driver = inside(StopKind::Dealer);
    let Stock::Wares(wares) = driver.stop().stock else { panic!("no wares") };
    driver.keys("↓ enter end enter");
    assert_eq!(driver.me().stable.locker.last().map(|spare| spare.id), Some(wares[1].gadget));
}

#[test]
fn a_full_locker_is_no_dead_end() {
    let mut driver = inside_under(StopKind::Dealer, "career.locker = 2");
    assert_eq!(driver.keys("home enter").walked().len(), 1);
    assert_eq!(driver.keys("end enter enter").me().stable.locker.len(), 1);
    assert!(matches!(last_move(driver.keys("enter")), Command::BuyGadget { .. }));
}

#[test]
fn the_exchange_takes_an_order_and_the_stable_shows_the_coins() {
    let mut driver = inside(StopKind::Exchange);
    let coin = driver.view().exchange().coins().nth(1).unwrap().symbol;
    assert!(driver.keys("↓ enter 200 enter").me().holding(coin).units.is_positive());
    driver.keys("t").shows(&format!("Coins {coin} $"));
}

#[test]
fn a_tournament_is_entered_by_the_first_attempt_and_left_after_the_last() {
    let mut driver = inside_under(
        StopKind::Tournament,
        "tournaments = [{ id = 'open', name = 'Open', days = [1], attempts = 2, best = 1 }]",
    );
    let second = driver.me().robots[1].id;
    assert!(driver.keys("↓ enter").has_shortcut("leave"));
    driver.shows("So far: you Attempts left: 1 each. Who fights whom?");
    assert_has_left(driver.keys("→ enter"));
    assert_eq!(Vec::from_iter(driver.fights().iter().map(|fight| fight.robot)), [second; 2]);
}

#[test]
fn a_contract_is_signed_by_a_click_and_shows_with_the_stable() {
    let mut driver = inside(StopKind::Sponsor);
    let Stock::Contracts(offers) = driver.stop().stock else { panic!("no contracts") };
    let second = Input::Pick(Zone::Entry, 1);
    assert_has_left(driver.click(second).click(second));
    assert_eq!(driver.me().stable.tonight.contract, Some(offers[1]));
    let held = crate::session::career::town::tonight_lines(&driver.view(), driver.text()).remove(0);
    driver.keys("t").shows(&held.words);
}

#[test]
fn the_scout_and_a_scene_take_one_answer_and_tell_what_came_of_it() {
    for kind in [StopKind::Scout, StopKind::Scene] {
        let mut driver = inside(kind);
        let (stop, rules) = (driver.stop(), driver.view().town_rules().unwrap().clone());
        let (answer, _) = stop.answers(&rules).nth(1).unwrap();
        let say = driver.text().words(&answer.say);
        driver.keys("↓").shows(&format!("▸ {say}"));
        assert!(driver.keys("enter").moves().contains(&Command::Answer { answer: 2 }));
        let first_words = |words| driver.text().words(words).chars().take(40).collect::<String>();
        assert!(
            [&answer.then].into_iter().chain(&answer.or_else).any(|words| driver.has(&first_words(words)))
        );
        assert!(driver.view().call().is_none_or(|(call, _)| !call.gained.is_empty()), "{}", driver.screen());
    }
}
