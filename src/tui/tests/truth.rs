//! The figures and words on the screen, against the game.

use std::time::{Duration, Instant};

use super::*;
use crate::domain::rules::{Preset, Span};
use crate::domain::time::Tick;
use crate::domain::tournament::Attempt;
use crate::domain::tournament::table::Contender;
use crate::domain::units::{Power, Rate};
use crate::domain::view::{Tip, View};
use crate::text::Text;

/// Enters the tournament under the calendar's cursor, and turns to its card.
const ENTER: &str = "5 enter enter";

/// One tournament on day 1, with no rivals. `base` is the power of its weakest opponent.
fn alone_in(id: &str, base: &str, more: &str) -> Driver {
    let mut driver = Driver::playing(game_under(&format!(
        "rivals.count = 0\nfight.max_wear = 0\ntournaments = [{{ id = '{id}', days = [1], opens_at_tick = 0, \
         card = {{ base = {base}, per_day = 0, spread = 0 }}, {more} }}]"
    )));
    driver.keys(ENTER);
    driver
}

fn attempts(driver: &Driver) -> Vec<Attempt> {
    let events = news::events_of(driver.me().id, driver.game().journal());
    events
        .filter_map(|event| if let Event::Attempted { attempt, .. } = event { Some(*attempt) } else { None })
        .collect()
}

fn sum(attempts: &[Attempt]) -> i64 {
    attempts.iter().map(|attempt| attempt.points.0).sum()
}

#[track_caller]
fn assert_has(driver: &Driver, phrase: &str) {
    assert!(driver.has(phrase), "no {phrase:?} on:\n{}", driver.screen());
}

#[track_caller]
fn assert_lacks(driver: &Driver, phrase: &str) {
    assert!(!driver.has(phrase), "{phrase:?} on:\n{}", driver.screen());
}

#[test]
fn a_runs_points_and_variety_add_up_to_the_new_score() {
    let mut driver = alone_in("league", "10", "fee = 0");
    // One maker, and then two more: 50 points for each.
    let made = attempts(driver.keys("enter a 4 enter"));
    assert_eq!(made.len(), 5);
    let (all, total) = (sum(&made), sum(&made) + 150);
    assert_has(&driver, &format!("+{} points, +100 variety.", sum(&made[1..])));
    assert_has(&driver, &format!("{total} = {all} in fights + 150 variety"));
    driver.keys("5").shows(&format!("{total} = {all} in fights + 150 variety"));
}

#[test]
fn points_that_do_not_count_are_not_said_to_be_added() {
    let mut driver = alone_in("cup", "1", "best = 1");
    let made = attempts(driver.keys("a 5 enter"));
    let best = made.iter().map(|attempt| attempt.points.0).max().unwrap();
    assert!(sum(&made) > best);
    assert_has(&driver, &format!("+{best} points ({} scored).", sum(&made)));
}

#[test]
fn quests_are_itemised_even_by_the_attempt_that_closes_the_tournament() {
    let mut driver = Driver::playing(game_under(
        "rivals.count = 0\nquests = { per_day = 1, list = [{ goal = 'attempts', target = 2, credit = 5 }] }\n\
         tournaments = [{ id = 'gauntlet', days = [1], minutes = 5, variety = { makers = 1 } }]",
    ));
    let made = attempts(driver.keys(ENTER).keys("enter enter").read_on());
    assert!(made.len() == 2 && !driver.view().editions()[0].is_open());
    assert_has(&driver, &format!("+{} points, +100 for quests.", made[1].points));
}

#[test]
fn a_sprint_shows_its_segments_and_its_countdown_in_the_arena() {
    let mut driver = alone_in("sprint", "1", "fee = 0");
    // Five fights of 1:15 are one segment of 5:00, and a quarter of the next.
    let made = attempts(driver.keys("a 5 enter"));
    let segments = format!("segments {} / {}, this one ends in 3:45", sum(&made[..4]), sum(&made[4..]));
    assert_has(&driver, &format!("closes in 13:45 · {segments}"));
}

#[test]
fn a_score_of_0_wins_no_prize_and_is_told_so() {
    let mut driver = alone_in("cup", "100000", "min_attempts = 1");
    assert_eq!(sum(&attempts(driver.keys("enter"))), 0);
    assert_has(&driver, "a prize needs a score above 0");
    let cash = driver.me().cash;
    assert_has(driver.end_the_day(), "You finished 1st. A score of 0 wins no prize.");
    assert_eq!(driver.me().cash, cash);
}

#[test]
fn a_leader_is_told_of_the_attempts_that_a_prize_still_needs() {
    let mut driver = alone_in("cup", "1", "fee = 0");
    driver.keys("a 3 enter").shows("1st 7 left; a prize needs 2 more attempts.");
    assert_has(driver.keys("enter 5"), "a prize needs 1 more attempt ");
    assert_lacks(driver.keys("1 enter"), "a prize needs");
}

/// The rivals have had a day at this tournament, but for its last tick.
fn late_in(tournament: &str) -> Driver {
    let mut game = game_under(&format!("tournaments = [{{ days = [1], {tournament} }}]"));
    game.play(&Command::Wait { ticks: 23 }).unwrap();
    Driver::playing(game)
}

#[test]
fn the_tags_of_a_tie_are_explained() {
    // Every win scores the cap, so all who won once are tied.
    let mut driver = late_in("id = 'cup', best = 1, attempt_cap = 50");
    assert_has(driver.keys("5"), "(time) 50");
    assert_has(&driver, "(time) first to the score wins a tie");
}

#[test]
fn the_showcase_shows_the_points_to_beat() {
    let mut driver = late_in("id = 'showcase', prizes = [6000]");
    let Contender::Player(leader) = driver.view().table(&driver.view().editions()[0])[0].who else {
        panic!()
    };
    let points = news::events_of(leader, driver.game().journal()).filter_map(|event| match event {
        Event::Attempted { attempt, .. } => Some(attempt.points),
        _ => None,
    });
    let best = points.max().unwrap();
    assert!(best.0 > 100, "it must differ from any percentile");
    assert_has(driver.keys(ENTER), &format!("beat {best} points for 1st"));
}

#[test]
fn the_standings_can_count_pending_prizes() {
    let mut driver = alone_in("cup", "1", "prizes = [7000]");
    assert_lacks(driver.keys("a 4 enter 6 tab tab").says("if-ended-note"), "+$7,000.00");
    let worth = driver.keys("1 enter 6").view().net_worth();
    let text = driver.text();
    driver.shows(&format!("Ada {} +$7,000.00 {}", text.money(worth), text.money(worth + Money::whole(7000))));
}

#[test]
fn the_closing_bell_belongs_to_the_day_that_it_ends() {
    let rules = Rules::default();
    let tip = |tick| {
        Text::english().tip(Tip { coin: "OMN".parse().unwrap(), rises: true, tick: Tick(tick) }, &rules.clock)
    };
    assert_eq!(tip(7 * 24), "Informant: OMN will jump on day 7 at 22:00.");
    assert_eq!(tip(6 * 24 + 1), "Informant: OMN will jump on day 7 at 20:05.");

    let mut driver = alone_in("cup", "1", "fee = 0");
    driver.keys("enter").end_the_day().read_on().keys("n");
    assert_has(&driver, "22:00 Cup: Ada on top");
    assert_has(&driver, "20:00 Day 2 begins.");
}

fn quick_game(more: &str) -> Game {
    let rules = Rules::layered([Preset::Quick.layer(), more.parse().unwrap()]).unwrap();
    Game::new(7.into(), "Ada".parse().unwrap(), rules)
}

#[test]
fn the_result_line_names_all_that_starts_the_same_game() {
    for (rules, options) in [
        ("", "--preset quick"),
        ("rivals.difficulty = 'easy'", "--preset quick --difficulty easy"),
        ("rivals.count = 0", "--preset quick --rules FILE"),
    ] {
        let mut game = quick_game(rules);
        game.play(&Command::Wait { ticks: 3 * 24 }).unwrap();
        let shared = exit_words(Driver::playing(game).app);
        assert_eq!(shared.lines().last(), Some(&*format!("robot-arena new --seed 7 {options}")));
    }
}

#[test]
fn a_quick_game_promises_nothing_after_its_third_day() {
    let mut driver = Driver::playing(quick_game("rivals.count = 0"));
    assert_has(driver.keys("5"), "1 2 3 ");
    assert_lacks(&driver, "3 4");
    assert_lacks(&driver, "Gauntlet");
    assert_has(driver.keys("i"), "Day 1, 20:00");
    driver.keys("esc").end_the_day().end_the_day().read_on();
    assert_lacks(driver.keys("2").says("title-your-robots"), "new on day 4");
}

#[test]
fn the_clock_never_runs_backwards() {
    let mut driver = Driver::playing(new_game());
    // Seven seconds at ×30 are 3:30 of a tick that has not been spent.
    driver.keys("p").app.wake(Instant::now() + Duration::from_secs(7));
    assert_has(driver.draw(), "×30 ▄");
    assert_has(driver.keys("p"), "Day 1 of 7  20:00");
    assert_has(driver.keys("enter"), "Day 1 of 7  20:02");
}

#[test]
fn a_barred_opponent_is_marked_and_a_run_moves_on_from_it() {
    for (guards, mark) in [("per_opponent = 2", "× used"), ("run = 2", "× 2:30")] {
        let mut driver = alone_in("cup", "10", &format!("guards = {{ {guards} }}"));
        assert_lacks(driver.keys("enter"), mark);
        let barred = driver.keys("enter").fights()[0].clone();
        let screen = driver.screen();
        let marked: Vec<&str> = screen.lines().filter(|row| row.contains(mark)).collect();
        assert!(marked.len() == 1 && marked[0].contains(barred.opponent_name.as_str()), "{screen}");
        assert_has(&driver, "opponent");
        assert_ne!(driver.keys("a 1 enter").fights()[2].opponent, barred.opponent);
    }
}

#[test]
fn a_power_is_rounded_one_way() {
    let mut driver = Driver::playing(game_under("start.robots = [23.25]"));
    assert_eq!(driver.me().robots[0].power, Power(2325));
    assert_has(driver.keys("2"), "power 23.3");
    assert_lacks(&driver, "23.2");
}

#[test]
fn a_chance_is_never_rounded_across_the_edge_of_a_band() {
    let rate = |text: &str| text.parse::<Rate>().unwrap();
    let beside = |chance, min, max| {
        Text::english().chance_beside(rate(chance), Span { min: rate(min), max: rate(max) })
    };
    let chances = ["0.8501", "0.854", "0.85", "0.846", "0.856", "0.6499", "0.65", "0.7"];
    let shown = ["85.1%", "85.4%", "85%", "85%", "86%", "64.9%", "65%", "70%"];
    assert_eq!(chances.map(|chance| beside(chance, "0.65", "0.85")), shown);
    assert_eq!(beside("0.725", "0.575", "0.725"), "72.5%");
}

#[test]
fn the_garage_shows_a_robots_price_and_only_what_was_paid_for_it() {
    let mut driver = Driver::playing(new_game());
    let row = |driver: &Driver| {
        let screen = driver.screen();
        let row = screen.lines().find(|row| row.starts_with("│▸")).unwrap().split("││").next().unwrap();
        row.split_whitespace().skip(2).map(str::to_owned).collect::<Vec<_>>().join(" ")
    };
    assert!(row(driver.keys("2")).starts_with("40.0 100% $2,000 –"), "{}", driver.screen());
    assert_lacks(driver.keys("s enter"), "has cost you");
    driver.keys("x u enter");
    // 60 points at condition 99, for the $1,200 of the servos.
    assert!(row(&driver).starts_with("60.0 99% $2,970 $1,200"), "{}", driver.screen());
    driver.keys("3 enter max enter");
    let (view, bought) = (driver.view(), &driver.me().robots[3]);
    assert!(view.paid_for(bought).is_positive() && view.paid_for(bought) == view.me().spent_on(bought.id));

    let mut rivals = view.others().map(|rival| driver.game().seat_view(rival.id).unwrap());
    let is_free = |view: View| view.me().robots.iter().any(|robot| view.paid_for(robot).is_zero());
    assert!(rivals.all(is_free));
}

#[test]
fn a_run_prices_wear_at_no_more_than_the_robot_loses() {
    let mut driver = Driver::playing(game_under(
        "start.robots = [10]\ntournaments = [{ id = 'cup', card = { base = 10, per_day = 0, spread = 0 } }]",
    ));
    // Even odds wear 5 points a fight, and each point is $5 of a price of $500.
    assert_has(driver.keys(ENTER).keys("a"), "about 50 points, $250 off its price");
    assert_has(driver.keys("↓ 80"), "about 25 points, $125 off its price");
    assert_has(driver.keys("↓ ←"), "about 50 points, $1,250 to repair");
}

#[test]
fn the_final_standings_stay_hidden_until_the_prizes_are_given() {
    let mut driver = Driver::playing(game_under("season.days = 1"));
    driver.keys(ENTER).keys("a enter").end_the_day();
    assert!(driver.game().is_over());
    assert_has(&driver, "Prize-giving");
    for telling in ["Net worth", "champion", " of 8)"] {
        assert_lacks(&driver, telling);
    }
    driver.read_on().says("title-summary");
    assert_has(driver.keys("esc esc"), " of 8)");
}

#[test]
fn a_biggest_swing_gives_its_cause() {
    let mut driver = alone_in("cup", "1", "prizes = [7000], prize_coin_share = 0, fee = 900");
    driver.keys("a 5 enter").end_the_day().read_on();
    assert_has(driver.keys("v s"), "no. 1: +$7,000.00, a prize (Cup)");
    assert_has(driver.keys("s"), "no. 2: -$900.00, an entry fee (Cup)");
}

#[test]
fn a_coin_shows_its_character_and_its_bounds() {
    let mut driver = Driver::playing(new_game());
    assert_has(driver.keys("4"), "The oldest coin");
    assert_has(&driver, "floor $16,800 · ceiling $105,000 · drift +1% a day");
    assert_has(driver.keys("↓"), "floor $640 · ceiling $16,000 · no drift");
    assert_has(driver.keys("end"), "floor $0.20 · ceiling $60 · drift -2% a day");
}

#[test]
fn the_last_message_follows_a_change_of_language() {
    let mut driver = Driver::playing(new_game());
    assert_has(driver.keys(ENTER), "You entered the Cup");
    assert_has(driver.keys(", → esc"), "Te inscribiste");
    assert_lacks(&driver, "You entered");
}

#[test]
fn wherever_skill_is_shown_it_says_what_luck_it_keeps() {
    let mut driver = Driver::playing(game_under("season.days = 1\nrivals.count = 0"));
    driver.keys("6 tab").says("luck-note-full").shows("prizes,");
    driver.end_the_day().says("title-summary").says("luck-note");
}
