//! The refit: its lessons, moving gadgets, and its smaller choices.

mod cards;
mod looks;

use super::*;
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::rules::CAREER;
use crate::domain::seats::Seat;
use crate::domain::units::Rate;

/// Gadgets whose use is plain whatever the opponent has, and prices that balancing does not move.
const RULES: &str = r#"
    start = { cash = 2000, robots = [30, 30, 30] }
    [career]
    slots = 2
    garage = 4
    locker = 4
    finds = { at_the_start = 0 }
    draft = { cards = 3, cards_after_defeat = 4, cash = 150, fresh_price = 200 }
    crew = { hand_price = 300 }
    gadgets = [
        { id = "anvil", name = "Anvil", icon = "A", family = "order", rarity = "common", works = "both", effect = "times", size = 3 },
        { id = "brick", name = "Brick", icon = "B", family = "scrap", rarity = "common", works = "both", effect = "times", size = 1.5 },
        { id = "crust", name = "Crust", icon = "C", family = "scrap", rarity = "common", works = "both", effect = "times", size = 2, when = "worn", at = 10 },
        { id = "dime", name = "Dime", icon = "D", family = "hustle", rarity = "common", works = "night", effect = "bounty", size = 10 },
        { id = "elbow", name = "Elbow", icon = "E", family = "upkeep", rarity = "common", works = "day", effect = "crew", size = 10 },
        { id = "flag", name = "Flag", icon = "F", family = "hustle", rarity = "common", works = "day", effect = "times", size = 2 },
        { id = "gag", name = "Gag", icon = "G", family = "hustle", rarity = "common", works = "day", effect = "slow-book", size = 0.5 },
        { id = "hat", name = "Hat", icon = "H", family = "hustle", rarity = "common", works = "day", effect = "raise-cap", size = 2 },
    ]
    [career.shop]
    gadgets = 3
    prices = { common = 400, uncommon = 650, rare = 1000 }
    resale = "20%"
    weapon_price = 200
    tuning_price = 700
    tuning = 1.5
"#;

fn rules_with(more: &str) -> Rules {
    Rules::layered([CAREER, RULES, more].map(|layer| layer.parse().unwrap())).unwrap()
}

fn id(gadget: &str) -> GadgetId {
    gadget.parse().unwrap()
}

fn given(mut game: Game, spares: &[&str]) -> Game {
    for spare in spares {
        game.referee(&Command::GiveGadget { gadget: id(spare) }).unwrap();
    }
    game
}

fn first_refit(more_rules: &str, spares: &[&str]) -> Game {
    given(Game::new(7.into(), "Ada".parse().unwrap(), rules_with(more_rules)), spares)
}

fn without_hints(game: Game) -> Driver {
    arriving(Settings { hints: false, ..settings() }, game)
}

/// Past the report of the match, with which a draft opens.
fn arriving(settings: Settings, game: Game) -> Driver {
    let mut driver = Driver::with(settings, Some(game));
    driver.read_on();
    driver
}

#[test]
fn after_one_move_the_cursor_goes_to_a_spare_that_would_beat_a_fitted_gadget() {
    let mut game = first_refit("career.slots = 1", &["crust"; 3]);
    for robot in game.current_view().me().robots.clone() {
        game.play(&Command::FitGadget { robot: robot.id, gadget: id("crust"), from: None, replacing: None })
            .unwrap();
    }
    let mut driver = without_hints(given(game, &["brick", "anvil"]));
    driver.keys("enter enter enter enter");
    let has = |gadget| driver.me().robots.iter().any(|robot| robot.build.has(id(gadget)));
    assert!(has("anvil") && has("brick"), "{}", driver.screen());
}

/// How many commands the player has given, the referee's gifts aside.
fn moves(driver: &Driver) -> usize {
    driver.moves().iter().filter(|player_move| !matches!(player_move, Command::GiveGadget { .. })).count()
}

fn refitting(spares: &[&str]) -> Driver {
    without_hints(first_refit("", spares))
}

fn names(gadgets: &[OwnedGadget]) -> String {
    gadgets.iter().map(|gadget| gadget.id.to_string()).collect::<Vec<_>>().join(" ")
}

/// What is on each robot.
fn builds(driver: &Driver) -> Vec<String> {
    driver.me().robots.iter().map(|robot| names(&robot.build.gadgets)).collect()
}

fn locker(driver: &Driver) -> String {
    names(&driver.me().stable.locker)
}

fn chance(driver: &Driver) -> Rate {
    driver.view().forecast().unwrap()
}

fn chance_after(command: &Command, driver: &Driver) -> Rate {
    let view = driver.view();
    view.forecast_for(&view.me_after(command).unwrap()).unwrap()
}

fn fitting(gadget: &str, place: usize, driver: &Driver) -> Command {
    Command::FitGadget {
        robot: driver.me().robots[place].id,
        gadget: id(gadget),
        from: None,
        replacing: None,
    }
}

fn best_chance_with(gadget: &str, driver: &Driver) -> Rate {
    (0..3).map(|place| chance_after(&fitting(gadget, place, driver), driver)).max().unwrap()
}

/// The row that the cursor is on.
fn chosen_row(driver: &Driver) -> String {
    driver.screen().lines().nth(driver.cursor.y.into()).unwrap().to_owned()
}

/// With three robots of two slots, the board's places are each robot and its slots in turn, and then the locker.
fn slot(robot: u32, slot: u32) -> Input {
    Input::Pick(Zone::List, 3 * robot + 1 + slot)
}

fn spare(place: u32) -> Input {
    Input::Pick(Zone::List, 9 + place)
}

#[test]
fn the_first_refit_teaches_one_idea_at_a_time_and_enter_alone_gets_through_it() {
    let mut driver = Driver::playing(first_refit("", &["anvil", "brick"]));
    driver.shows("1/4").shows("fit the 2 in your locker");
    assert!(!driver.has("beats") && !driver.has("Night shop"));
    driver.keys("enter").says("idea-places");
    driver.keys("enter").shows("fit the one in your locker");
    driver.keys("enter enter").shows("2/4").shows("spinner flipper wedge spinner");
    assert_eq!(locker(&driver), "");
    assert!(!driver.has("Night shop"));
    driver.keys("enter").shows("3/4");
    driver.keys("enter").shows("4/4").shows("Night shop");
    driver.keys("g");
    assert_eq!(driver.view().decision(), Decision::Action);
    assert_eq!(driver.me().cash, Money::whole(2000));
}

#[test]
fn there_are_no_lessons_without_hints_or_after_the_first_night() {
    for driver in [refitting(&["anvil"]), Driver::playing(career_at(Decision::Refit, 2))] {
        driver.shows("Build for night");
        assert!(!driver.has("/4"));
    }
}

#[test]
fn two_keys_put_the_best_spare_in_its_best_place() {
    let mut driver = refitting(&["anvil", "crust"]);
    let (before, best) = (chance(&driver), best_chance_with("anvil", &driver));
    let [before_shown, best_shown] = [before, best].map(|chance| driver.text().chance(chance));
    driver.shows(&format!("Anvil {before_shown} → {best_shown} on"));
    driver.keys("enter enter");
    assert_eq!((chance(&driver), locker(&driver).as_str()), (best, "crust"));
    assert!(driver.has(&format!("{before_shown} → ↑{best_shown}")));
}

#[test]
fn each_slot_shows_the_chance_that_the_held_gadget_gives_there() {
    for place in 0..3 {
        let mut driver = refitting(&["anvil"]);
        let expected = chance_after(&fitting("anvil", place, &driver), &driver);
        driver.keys("enter");
        let row = driver.place_of(slot(place as u32, 0)).unwrap().y;
        let shown = driver.screen().lines().nth(row.into()).unwrap().to_owned();
        assert!(shown.contains(&format!("↑{} │", driver.text().chance(expected))), "{shown}");
        driver.click(slot(place as u32, 0));
        assert_eq!((builds(&driver)[place].as_str(), chance(&driver)), ("anvil", expected));
    }
}

#[test]
fn the_arrows_take_a_held_gadget_to_every_place_and_esc_puts_it_back() {
    let mut driver = refitting(&["anvil"]);
    driver.keys("enter");
    let mut rows: Vec<u16> = (0..4).map(|_| driver.keys("↓").cursor.y).collect();
    rows.sort_unstable();
    let places = [slot(0, 0), slot(1, 0), slot(2, 0), spare(0)];
    assert_eq!(rows, places.map(|place| driver.place_of(place).unwrap().y));
    driver.keys("esc");
    assert!(moves(&driver) == 0 && driver.has_shortcut("pick-up"));
}

#[test]
fn gadgets_change_places_and_come_off_by_mouse_and_key() {
    let mut driver = refitting(&["anvil", "brick"]);
    driver.click(spare(0)).click(slot(0, 0)).click(spare(0)).click(slot(1, 0));
    assert_eq!(builds(&driver), ["anvil", "brick", ""]);
    driver.click(slot(0, 0)).click(slot(1, 0));
    assert_eq!(builds(&driver), ["brick", "anvil", ""]);
    driver.click(slot(0, 0)).click(spare(0));
    assert_eq!(locker(&driver), "brick");
    driver.click(slot(1, 0)).keys("esc x");
    assert_eq!(locker(&driver), "brick anvil");
}

#[test]
fn a_gadget_in_its_best_place_says_what_it_adds_and_enter_leaves_it_there() {
    let mut driver = refitting(&["anvil"]);
    let without = driver.text().chance(chance(&driver));
    driver.keys("enter enter").shows(&format!("Your chance without it: {without}"));
    driver.keys("enter enter");
    assert_eq!(moves(&driver), 1);
}

#[test]
fn taking_a_gadget_off_into_a_full_locker_is_refused_with_the_cause() {
    let mut game = first_refit("", &["anvil"]);
    let robot = game.current_view().me().robots[0].id;
    game.play(&Command::FitGadget { robot, gadget: id("anvil"), from: None, replacing: None }).unwrap();
    let mut driver = without_hints(given(game, &["crust", "dime", "elbow", "flag"]));
    driver.click(slot(0, 0)).keys("esc x").shows("The locker is full");
    assert_eq!(builds(&driver)[0], "anvil");
}

#[test]
fn the_rivals_robots_can_be_read_but_not_changed() {
    let mut driver = refitting(&[]);
    let view = driver.view();
    let name = driver.text().name(&view.bench_of(view.opponent().unwrap()).unwrap().robots[0].name);
    driver.keys("→").shows(&format!("Locker {name} power"));
    driver.keys("enter x ↓ enter x");
    assert_eq!(moves(&driver), 0);
}

#[test]
fn the_pairings_follow_a_reversed_triangle() {
    for (reversed, pairing) in [(false, "spinner beats ⌐"), (true, "spinner beats ◢")] {
        let driver = without_hints(first_refit(&format!("career.reversed = {reversed}"), &[]));
        assert!(driver.has(pairing), "{}", driver.screen());
    }
}

#[test]
fn the_weapons_list_has_every_swap_with_the_best_first() {
    let mut driver = refitting(&[]);
    let mut swaps = Vec::new();
    for robot in &driver.me().robots {
        let others = [Weapon::Spinner, Weapon::Flipper, Weapon::Wedge].into_iter();
        let others = others.filter(|&weapon| robot.build.weapon != Some(weapon));
        swaps.extend(others.map(|weapon| Command::SetWeapon { robot: robot.id, weapon }));
    }
    let best = swaps.iter().map(|swap| chance_after(swap, &driver)).max().unwrap();
    assert_eq!(driver.keys("w").screen().matches("-$200").count(), swaps.len());
    driver.keys("↓");
    assert!(chosen_row(&driver).contains(&driver.text().chance(best)));
    driver.keys("enter");
    assert_eq!((chance(&driver), driver.me().cash), (best, Money::whole(1800)));
}

#[test]
fn tuning_shows_both_multipliers_and_is_offered_once() {
    let mut driver = refitting(&["anvil"]);
    assert!(!driver.has_shortcut("tune"));
    driver.keys("enter enter u ↓").shows("Now: ×3 Tuned: ×4");
    driver.keys("enter").shows("Anvil+");
    assert_eq!(driver.me().cash, Money::whole(1300));
    assert!(!driver.has_shortcut("tune"));
}

#[test]
fn a_change_that_is_too_dear_says_so_and_stays_open() {
    let mut driver = without_hints(first_refit("start.cash = 150", &[]));
    driver.keys("w ↓ enter").shows("Swap a weapon").shows("$200 but you have $150");
    assert_eq!(moves(&driver), 0);
}

#[test]
fn a_spare_is_sold_and_a_hand_is_hired_at_the_prices_shown() {
    let mut driver = refitting(&["anvil", "brick"]);
    driver.keys("s ↓ ↓").shows("sell Brick +$80");
    driver.keys("enter c").shows("hire a hand -$300");
    driver.keys("↓ enter");
    assert_eq!((locker(&driver).as_str(), driver.me().cash), ("anvil", Money::whole(2000 + 80 - 300)));
}

#[test]
fn a_better_line_up_is_pointed_out_and_can_be_named() {
    let mut game = first_refit("start.robots = [30, 30, 30, 5]", &[]);
    let all: Vec<_> = game.current_view().me().robots.iter().map(|robot| robot.id).collect();
    game.play(&Command::LineUp { robots: all[1..].to_vec() }).unwrap();
    let mut driver = without_hints(game);
    let best = chance_after(&Command::LineUp { robots: all[..3].to_vec() }, &driver);
    driver.shows(&format!("who rests ↑{}", driver.text().chance(best)));
    driver.keys("b ↓ enter");
    assert_eq!(driver.me().team().iter().map(|robot| robot.id).collect::<Vec<_>>(), all[..3]);
    assert!(!driver.has("who rests ↑"));
}

#[test]
fn being_ready_with_a_spare_and_an_empty_slot_asks_first() {
    for (answer, decision, left) in [
        ("enter", Decision::Action, ""),
        ("↓ enter", Decision::Action, "anvil"),
        ("↑ enter", Decision::Refit, "anvil"),
        ("esc", Decision::Refit, "anvil"),
    ] {
        let mut driver = refitting(&["anvil"]);
        driver.keys("g").shows("Anvil is in the locker");
        driver.keys(answer);
        assert_eq!((driver.view().decision(), locker(&driver).as_str()), (decision, left), "{answer}");
    }
}

#[test]
fn enter_after_any_key_that_opens_a_question_spends_nothing() {
    let mut driver = refitting(&["anvil", "brick"]);
    driver.keys("enter enter w enter u enter s enter c enter");
    assert_eq!((moves(&driver), driver.me().cash), (1, Money::whole(2000)));
}

#[test]
fn a_held_enter_picks_up_and_does_no_more() {
    let mut driver = refitting(&["anvil", "brick"]);
    let enter = KeyCode::Enter.into();
    driver.after(2000, vec![Sent::Key(enter)]).keep_holding(enter, 400, 30, 20);
    assert!(moves(&driver) == 0 && driver.has_shortcut("put-here"));
}

#[test]
fn the_next_person_does_not_inherit_the_last_ones_chance() {
    let seats = [0, 1].map(|seat| Seat::person(PlayerId(seat), format!("P{seat}").parse().unwrap()));
    let game = Game::with_seats(7.into(), seats, rules_with("career.finds.at_the_start = 2")).unwrap();
    let mut driver = without_hints(game);
    let first = driver.read_on().me().id;
    driver.keys("enter enter enter enter g");
    driver.keys("enter");
    assert!(driver.me().id != first && driver.has_shortcut("ready"), "{}", driver.screen());
    assert_eq!(driver.view().decision(), Decision::Refit);
    assert!(!driver.has("→ ↑") && !driver.has("→ ↓"), "{}", driver.screen());
}
