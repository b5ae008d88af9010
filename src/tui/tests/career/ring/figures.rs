//! A match's figures and marks mean what they seem to.

use strum::VariantArray;

use super::*;
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::units::Power;
use crate::session::career::ring::adds_up;
use crate::text::Text;

/// Every pairing is a draw, so the player's total is 30 times these gadgets.
const GADGETS: &str = r#"
    career.weapon = 1
    career.slots = 4
    career.gadgets = [
        { id = "six", name = "Six", icon = "6", family = "order", rarity = "common", works = "night", effect = "times", size = 6 },
        { id = "seven", name = "Seven", icon = "7", family = "order", rarity = "common", works = "night", effect = "times", size = 7 },
        { id = "eight", name = "Eight", icon = "8", family = "order", rarity = "common", works = "night", effect = "times", size = 8 },
        { id = "late", name = "Late", icon = "L", family = "order", rarity = "common", works = "night", when = "last-standing", effect = "times", size = 2 },
        { id = "jam", name = "Jam", icon = "J", family = "counter", rarity = "common", works = "night", effect = "jam" },
    ]
    career.ladder.stables = [{ id = "plain", name = "Plain", description = "Nothing.", gadgets = [] }]
"#;

fn with_gadgets(gadgets: &[&str]) -> Driver {
    Driver::playing(first_night_under(GADGETS, gadgets, "WW"))
}

#[test]
fn a_total_in_the_thousands_keeps_its_large_digits() {
    for (gadgets, total, top_row) in [
        (&["six", "seven"][..], "= 1,260", "▄█    ▀▀█ █ █"),
        (&["six", "seven", "eight"], "= 10,080", "▄█  █▀█ █ █"),
    ] {
        let driver = with_gadgets(gadgets);
        driver.shows(total);
        assert!(driver.has(top_row), "{}", driver.screen());
    }
}

#[test]
fn a_count_is_shortened_without_being_overstated() {
    let spellings = |count| Text::english().spellings(count).join(" ");
    assert_eq!(
        [758, 1_000, 1_999, 53_341, 999_999, 12_500_000].map(spellings),
        ["758", "1,000 1K", "1,999 1.9K", "53,341 53K", "999,999 999K 0.9M", "12,500,000 12,500K 12M"]
    );
}

#[test]
fn long_odds_are_not_clipped() {
    // 1,260 against about 30 to 100 is over 98% of a round, and 10,080 over 99.9%.
    for gadgets in [&["six", "seven"][..], &["six", "seven", "eight"]] {
        let mut driver = with_gadgets(gadgets);
        driver.keys("enter").shows("Boost or not?");
        for (width, height) in [(140, 40), (80, 24)] {
            let screen = driver.resize(width, height).screen();
            assert!(!screen.contains('…'), "{screen}");
        }
    }
    with_gadgets(&["six", "seven"]).keys("enter").shows(">99%");
}

#[test]
fn a_sum_shows_its_base_unrounded_and_says_when_it_is_not_exact() {
    let mut driver =
        Driver::playing(first_night_under("start.robots = [37.5, 37.5, 37.5]\ncareer.weapon = 1", &[], "WW"));
    driver.keys("→").shows("37.5 ×2 boost = 75");

    let mut robot = driver.me().robots[0].clone();
    let hundredfold = [Factor { source: Source::Boost, outcome: Outcome::Times(Rate::whole(100)) }];
    assert!(adds_up(&robot, &hundredfold, Power::whole(3750)));
    robot.power = "37.54".parse().unwrap();
    assert!(!adds_up(&robot, &hundredfold, Power::whole(3754)));
}

#[test]
fn what_is_idle_says_so() {
    with_gadgets(&["late"]).shows("30 Late (idle) = 30");
}

#[test]
fn a_jam_is_told_in_words_in_the_sum_and_on_the_bench() {
    let rules = format!("{GADGETS}\ncareer.finds.at_the_start = 3");
    let game = first_night_under(&rules, &["jam"], "WW");
    for &language in Language::VARIANTS {
        let mut driver =
            Driver::with(Settings { language: Some(language), ..settings() }, Some(game.clone()));
        // The worst answer to the holder is the robot with most gadgets.
        driver.keys("enter");
        let jammed = say!(driver.text(), "ring-jammed", gadget = "");
        for (width, height) in [(140, 40), (80, 24)] {
            let screen = driver.resize(width, height).screen();
            assert_eq!(screen.matches(jammed.trim()).count(), 2, "{screen}");
        }
    }
}

#[test]
fn the_report_gives_luck_in_rounds_and_counts_the_slips() {
    let mut driver = in_the_ring("WW WW LL LL LL");
    driver.keys("enter enter enter enter enter");
    let (played, corner) = driver.played();
    let draws = played.rounds.iter().map(|round| corner.share(round.chance).0 as f64 / Rate::ONE.0 as f64);
    let expected: f64 = draws.map(|draw| draw * draw * (3.0 - 2.0 * draw)).sum();
    driver.shows(&format!("Luck: 2 rounds won, {} expected.", (expected * 10.0).round() / 10.0));
    // The last robot went out with both boosts unspent.
    assert!(!driver.shows("Slips: you").has("you 0") && !driver.has("Not one slip"));
}
