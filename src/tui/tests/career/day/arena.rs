//! The book and the tournaments.

use ratatui::layout::Position;

use super::*;
use crate::session::career::bets;
use crate::session::opponents::Source;

fn weapon_of(robot: &Robot) -> Weapon {
    robot.build.weapon.unwrap()
}

/// 30 ×2 against 30 wins two times in three and is paid ×2, so the cap of $1,200 allows $600.
#[test]
fn the_arena_opens_on_the_best_bet_and_enter_places_it() {
    let mut driver = morning();
    driver.shows("pays ×2.0").shows("Bet $600 suggested a win pays $1,200 expected +$200");
    driver.shows("×2 67% ×2.0 +$200").shows("○○○○○○ the book has learnt 0 of 6 · cap $1,200");
    assert!(row_with(&driver, "= 60").contains("30 ×2 "));

    let before = driver.game().clone();
    let Some(Command::Fight { robot, opponent, bet, .. }) = driver.keys("enter").moves().pop() else {
        panic!("no fight on:\n{}", driver.screen());
    };
    let [robot, opponent] = [robot, opponent].map(|id| weapon_of(before.current_view().robot(id).unwrap()));
    assert_eq!((robot.beats(), bet), (opponent, Money::whole(600)));
}

/// 30 against 30 ×2 wins one time in three, and is paid ×2 all the same.
#[test]
fn a_bad_bet_is_shown_as_plainly_as_a_good_one() {
    let mut driver = morning();
    driver.keys("end").shows("×0.5 33% ×2.0 -33%");
    driver.keys("b 300 enter").shows("Bet $300 your choice expected -$100");
}

#[test]
fn the_reasons_name_the_gadgets_at_work_and_dim_the_idle() {
    let mut driver = morning_of(even_career(""), &["anvil", "bell"]);
    let reasons = row_with(&driver, "= 90");
    assert!(reasons.contains("×1.5 Lucky Anvil Bell (idle) = 90"), "{reasons}");

    let y = driver.screen().lines().position(|row| row == reasons).unwrap() as u16;
    let ink_of = |word: &str| {
        let x = reasons[..reasons.find(word).unwrap()].chars().count() as u16;
        Some(driver.buffer[Position::new(x, y)].fg)
    };
    let theme = &driver.app.ui.theme;
    assert_eq!([ink_of("Lucky"), ink_of("Bell")], [theme.gold.fg, theme.faint.fg]);
    driver.shows("×3 75%");
    driver.keys("i").shows("Lucky Anvil (day and night) ×1.5").shows("Bell (by night) ×3");
}

#[test]
fn each_win_teaches_the_book_and_an_opponent_takes_one_bet_a_day() {
    let mut driver = morning();
    for _ in 0..3 {
        let wins = driver.keys("b 10 enter enter").fights().iter().filter(|fight| fight.won).count();
        driver.shows(&format!("the book has learnt {wins} of 6"));
    }
    assert_eq!(driver.fights().len(), 3, "the cursor goes to an open bet after each fight");
    driver.keys("end").shows("used").shows("The book takes one bet a day");
    assert_eq!(driver.keys("enter").fights().len(), 3);
}

#[test]
fn a_stake_past_the_cap_is_refused_with_the_most_that_it_takes() {
    let mut driver = morning();
    driver.keys("b 601 enter").shows("The book pays out $1,200 at most. Bet $600 or less.");
    assert!(driver.has_shortcut("set-bet") && driver.fights().is_empty());
}

#[test]
fn a_click_or_an_arrow_picks_another_robot_with_its_own_best_bet() {
    for place in 0..3 {
        let mut driver = morning();
        let robot = driver.me().robots[place].clone();
        driver.keys("end").click(Input::Pick(Zone::SecondList, robot.id.0));
        driver.shows(&format!("Your robot {} of 3", place + 1)).shows("expected +$200");
        driver.keys("end → ←").shows("expected +$200");
        assert!(
            matches!(driver.keys("enter").moves().pop(), Some(Command::Fight { robot: id, .. }) if id == robot.id)
        );
    }
}

#[test]
fn opponents_that_could_not_raise_the_score_come_after_those_that_could() {
    let mut game = on_the_morning_of(2, even_career("start.cash = 20000"));
    let open = "open".parse().unwrap();
    let listed = |game: &Game| {
        let view = game.current_view();
        let prospects = bets::prospects(&view, Source::Card(open), &view.me().robots[0]);
        let told = |one: &bets::Prospect| (one.matchup.opponent.id, one.points.unwrap(), one.can_count);
        prospects.iter().filter(|one| one.is_open).map(told).collect::<Vec<_>>()
    };
    game.play(&Command::Enter { tournament: open }).unwrap();
    assert!(listed(&game).iter().all(|&(.., can_count)| can_count));

    // Only the best attempt counts in this one.
    let best = |game: &Game| {
        let view = game.current_view();
        view.my_entry(view.edition(open).unwrap()).unwrap().total()
    };
    let robot = game.current_view().me().robots[0].id;
    while best(&game).0 == 0 {
        let (opponent, ..) = listed(&game).into_iter().min_by_key(|&(_, points, _)| points).unwrap();
        let (bet, funds) = (Money::whole(100), Default::default());
        game.play(&Command::Fight { robot, opponent, bet, tournament: Some(open), funds }).unwrap();
    }
    let after = listed(&game);
    assert!(after.iter().all(|&(_, points, can_count)| can_count == (points > best(&game))));
    assert!(after.is_sorted_by_key(|&(.., can_count)| !can_count) && !after[after.len() - 1].2);
}

#[test]
fn a_tournament_is_fought_on_its_card_and_pays_a_gadget() {
    let mut driver = Driver::playing(on_the_morning_of(2, even_career("start.cash = 20000")));
    driver.keys("5").shows("The top 4 also win a gadget each.");
    driver.keys("enter").shows("Entry $100").shows("it takes 1 action");
    driver.keys("enter").shows("Points").shows("6 of 6 left").shows("Longer odds score more.");
    for _ in 0..6 {
        assert!(driver.has("Points"));
        driver.keys("r y b 10 enter enter");
    }
    assert!(!driver.has("Points"), "a spent card gives way to the book:\n{}", driver.screen());
    driver.keys("r y W enter").shows("Prize-giving: Open You also win").shows("◆ comes with a gadget");
}
