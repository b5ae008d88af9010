//! Hints, the ends of days and tournaments, and the end of the season.

use super::*;
use crate::store::fame::Fame;
use crate::store::settings::Lesson;

fn hint(driver: &Driver) -> Option<String> {
    driver.screen().lines().find(|row| row.starts_with(" → ")).map(str::to_owned)
}

#[test]
fn hints_lead_through_five_lessons_and_are_not_given_twice() {
    let mut driver = Driver::playing(game_under("market.shock_chance = 0"));
    let lessons = [
        (Lesson::Fight, "1", "tab tab enter"),
        (Lesson::Repair, "2", "r enter"),
        (Lesson::Bid, "3", "enter enter"),
        (Lesson::Trade, "4", "b enter"),
        (Lesson::Tournament, "5", "enter enter enter"),
    ];
    for (lesson, tab, keys) in lessons {
        assert!(hint(driver.keys("6")).is_some_and(|hint| hint.contains(tab)), "{}", driver.screen());
        assert!(hint(driver.keys(tab)).is_some() && !driver.app.ui.settings.learned.contains(&lesson));
        assert!(driver.keys(keys).app.ui.settings.learned.contains(&lesson));
    }
    assert_eq!(hint(driver.keys("T n enter")), None);
    assert_eq!(Settings::load(driver.home()).unwrap().learned.len(), 5);
}

#[test]
fn hints_can_be_turned_off_and_start_over_when_turned_on() {
    let mut driver = Driver::with(
        Settings { hints: false, learned: [Lesson::Fight].into(), ..settings() },
        Some(new_game()),
    );
    assert_eq!(hint(&driver), None);
    assert!(hint(driver.keys(", ↓ ↓ ↓ ↓ ↓ ↓ → esc")).is_some());
    assert!(driver.app.ui.settings.learned.is_empty());
}

#[test]
fn skipping_asks_before_it_leaves_things_undone() {
    let mut driver = Driver::playing(new_game());
    assert_eq!(driver.keys("W").says("title-end-day").shows("Cup 3").view().tick().0, 0);
    assert_eq!(driver.keys("enter").view().day().0, 2);
}

#[test]
fn the_recap_gives_that_days_gain_alone() {
    let mut driver = Driver::playing(new_game());
    for day in 1..=2_u32 {
        let before = driver.read_on().game().net_worth();
        driver.keys("1 enter").end_the_day();
        let fight = driver.fights().pop().unwrap();
        let text = driver.text();
        driver.shows(&say!(text, "title-recap", day = day)).shows(&text.ordinal(driver.view().my_rank()));
        let screen = driver.screen();
        let row = |part| {
            screen.lines().find_map(|row| row.split_once(&format!("│ {}  ", text.say_of("part", part))))
        };
        let amount =
            |(_, rest): (_, &str)| rest.split_whitespace().next()?.replace(['$', ',', '+'], "").parse().ok();
        let parts = ["fights", "prizes", "dealing", "market", "wear", "fees", "other"];
        let amounts: Vec<Money> = parts.into_iter().filter_map(row).filter_map(amount).collect();
        assert!(fight.won || amounts[0] == -fight.bet, "{screen}");
        assert_eq!(amounts.into_iter().sum::<Money>(), driver.game().net_worth() - before);
    }
}

const LONE_CUP: &str =
    "rivals.count = 0\ntournaments = [{ id = 'cup', prizes = [7000], prize_coin_share = 0 }]";

#[test]
fn the_prize_giving_shows_the_prize_that_was_paid() {
    let mut driver = Driver::playing(game_under(LONE_CUP));
    let cash = driver.keys("5 enter enter a enter").me().cash;
    driver.end_the_day();
    driver.shows(&say!(driver.text(), "prize-won", place = "1st", first = true, prize = Money::whole(7000)));
    assert_eq!(driver.me().cash, cash + Money::whole(7000));
}

#[test]
fn too_few_attempts_win_no_prize_and_the_giving_says_so() {
    let mut driver = Driver::playing(game_under(LONE_CUP));
    let cash = driver.keys("5 enter enter enter").me().cash;
    driver.end_the_day();
    driver.shows(&say!(driver.text(), "prize-none", place = "1st", qualified = false, least = 5_u32));
    assert_eq!(driver.me().cash, cash);
}

#[test]
fn the_summary_gives_the_result_and_quitting_prints_it_to_share() {
    let mut driver = Driver::playing(game_under("season.days = 1\nrivals.count = 0"));
    // Doing nothing keeps $10,000, and 94% of 90 points of power at $50.
    driver.end_the_day().says("title-summary").shows("$14,230.00").shows("robot-arena new --seed 7");
    assert!(driver.keys("esc 1 enter").fights().is_empty());
    driver.keys("E").says("title-summary");
    let shared = exit_words(driver.app);
    assert_eq!(shared.lines().count(), 3);
    assert!(
        ["1st of 1", "unranked", "$14,230", "--seed 7"].iter().all(|part| shared.contains(part)),
        "{shared}"
    );
}

#[test]
fn a_finished_game_enters_the_hall_of_fame_once() {
    let mut driver = Driver::playing(played_to(8, new_game()));
    driver.keys("T ▸load enter enter").says("title-summary");
    assert_eq!(Fame::load(driver.home()).unwrap().entries.len(), 1);
}

#[test]
fn only_a_stranded_player_can_retire() {
    assert!(!Driver::playing(new_game()).keys("R enter").game().is_over());
    let mut driver = Driver::playing(game_under("start = { cash = 0, robots = [] }"));
    driver.shows(&say!(driver.text(), "stranded-hint", key = "R"));
    assert!(!driver.keys("R enter").says("title-retire").game().is_over());
    assert!(driver.keys("y").says("title-summary").game().is_over());
}

#[test]
fn waiting_out_the_seasons_last_tick_takes_a_yes() {
    let mut game = game_under("season.days = 1\nrivals.count = 0");
    game.play(&Command::Wait { ticks: 22 }).unwrap();
    let mut driver = Driver::playing(game);
    assert_eq!(driver.keys("w").view().tick().0, 23);
    assert!(!driver.keys("w enter").says("title-end-season").game().is_over());
    assert!(!driver.keys("n").game().is_over());
    assert!(driver.keys("w y").game().is_over());
}
