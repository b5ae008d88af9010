//! The refit: moving gadgets, and its smaller choices.

mod aids;
mod cards;
mod facts;
mod looks;
mod together;

use super::*;
use crate::domain::career::build::OwnedGadget;
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::rules::CAREER;
use crate::domain::seats::Seat;
use crate::domain::units::Rate;

/// Gadgets whose use is plain whatever the opponent has, and prices that balancing does not move.
const RULES: &str = r#"
    start = { cash = 2000, robots = [30, 30, 30] }
    workshop.repair_per_point = 0
    [career]
    one_of_each = false
    recipes = []
    sets = []
    makers = []
    slots = 2
    garage = 4
    locker = 4
    finds = { at_the_start = 0 }
    ring = { boosts = 2, boost = 2 }
    town.dry_runs = 3
    town.stops = [{ id = "x", kind = "exchange", name.en = "X", keeper = "K", face = "k", lines = [{ en = "l" }], weights = [1, 1, 1], choices = 1 }]
    draft = { cards = 3, cards_after_defeat = 4, cash = 150, fresh_price = 200 }
    gadgets = [
        { id = "anvil", name = "Anvil", icon = "A", family = "order", rarity = "common", works = "both", effect = "times", size = 3 },
        { id = "brick", name = "Brick", icon = "B", family = "scrap", rarity = "common", works = "both", effect = "times", size = 1.5 },
        { id = "crust", name = "Crust", icon = "C", family = "scrap", rarity = "common", works = "both", effect = "times", size = 2, when = "worn", at = 10 },
        { id = "dime", name = "Dime", icon = "D", family = "hustle", rarity = "common", works = "night", effect = "bounty", size = 10 },
        { id = "elbow", name = "Elbow", icon = "E", family = "upkeep", rarity = "common", works = "day", effect = "crew", size = 10 },
        { id = "flag", name = "Flag", icon = "F", family = "hustle", rarity = "common", works = "day", effect = "times", size = 2 },
        { id = "gag", name = "Gag", icon = "G", family = "hustle", rarity = "common", works = "day", effect = "slow-book", size = 0.5 },
        { id = "hat", name = "Hat", icon = "H", family = "hustle", rarity = "common", works = "day", effect = "raise-cap", size = 2 },
        { id = "ink", name = "Ink", icon = "I", family = "boost", rarity = "common", works = "night", effect = "times", size = 2, when = "boosted" },
        { id = "jar", name = "Jar", icon = "J", family = "boost", rarity = "common", works = "night", effect = "extra-boosts", size = 1 },
    ]
    [career.shop]
    gadgets = 3
    prices = { common = 400, uncommon = 650, rare = 1000 }
    resale = "20%"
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

/// Passes everything until this is asked again.
fn moved_on(mut game: Game, decision: Decision) -> Game {
    loop {
        let command = game.current_view().move_on();
        game.play(&command).unwrap();
        if game.current_view().decision() == decision {
            return game;
        }
    }
}

/// The refit before the first match.
fn evening(more_rules: &str, spares: &[&str]) -> Game {
    given(moved_on(first_refit(more_rules, &[]), Decision::Refit), spares)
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

/// How many commands of a refit the player has given.
fn moves(driver: &Driver) -> usize {
    use Command::{GiveGadget, Ready, Wait};
    driver
        .moves()
        .iter()
        .filter(|command| !matches!(command, GiveGadget { .. } | Ready {} | Wait { .. }))
        .count()
}

fn refitting(spares: &[&str]) -> Driver {
    without_hints(evening("", spares))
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
fn the_first_three_refits_teach_one_idea_each() {
    let game = first_refit("", &["anvil", "brick"]);
    let mut driver = Driver::playing(game.clone());
    driver.shows("1/3").shows("fit the 2 in your locker");
    assert!(!driver.has("round 1") && !driver.has("dry run"));
    driver.keys("enter").says("idea-places");
    driver.keys("enter").shows("fit the one in your locker");
    driver.keys("enter enter").shows("Now a day in town");
    assert_eq!(driver.keys("g").view().decision(), Decision::Action);

    let game = moved_on(game, Decision::Refit);
    let driver = Driver::playing(game.clone());
    assert!(!driver.shows("Night 1 of 7 2/3 The grid").says("grid-title").has("dry run"));
    let driver = arriving(settings(), moved_on(game, Decision::Refit));
    driver.shows("3/3 The large figure is an aid, and goes after tonight").shows("dry run: 3 left");
}

#[test]
fn there_are_no_lessons_without_hints_or_after_the_second_night() {
    for driver in [refitting(&["anvil"]), Driver::playing(career_at(Decision::Refit, 4))] {
        assert!(!driver.shows("Night against").screen().lines().nth(1).unwrap().contains("/3"));
    }
}

#[test]
fn an_opening_refit_with_nothing_to_fit_takes_one_key() {
    for settings in [settings(), Settings { hints: false, ..settings() }] {
        let mut driver = arriving(settings, first_refit("", &[]));
        assert_eq!(driver.keys("g").view().decision(), Decision::Action);
    }
}

#[test]
fn enter_alone_fits_the_spares_in_order_into_the_first_empty_slots() {
    let mut driver = refitting(&["crust", "brick", "anvil"]);
    driver.keys("enter enter enter enter enter enter");
    assert_eq!(builds(&driver), ["crust brick", "anvil", ""]);
}

#[test]
fn left_and_right_take_a_held_gadget_from_robot_to_robot() {
    let mut driver = refitting(&["anvil", "brick", "crust"]);
    driver.keys("enter → enter enter → enter enter ← ← enter");
    assert_eq!(builds(&driver), ["", "anvil brick", "crust"]);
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
    for (reversed, pairing) in [(false, "✶ > ⌐ > ◢ > ✶"), (true, "✶ > ◢ > ⌐ > ✶")] {
        let driver = without_hints(first_refit(&format!("career.reversed = {reversed}"), &[]));
        assert!(driver.has(pairing), "{}", driver.screen());
    }
}

#[test]
fn one_key_undoes_each_change_in_turn_a_sale_among_them() {
    let mut driver = refitting(&["anvil", "brick"]);
    let cash = driver.me().cash;
    assert!(!driver.has_shortcut("undo"));
    driver.keys("enter enter s ↓").shows("sell Brick +$80");
    assert_eq!(driver.keys("enter").me().cash, cash + Money::whole(80));
    driver.keys("u");
    assert_eq!((locker(&driver).as_str(), driver.me().cash), ("brick", cash));
    driver.click(Input::Act(Action::Undo));
    assert_eq!((locker(&driver).as_str(), builds(&driver).concat().as_str()), ("anvil brick", ""));
    assert!(!driver.has_shortcut("undo"));
}

#[test]
fn a_spare_beside_an_empty_slot_is_mentioned_and_nothing_is_asked() {
    let mut driver = refitting(&["anvil"]);
    driver.shows("Anvil is in the locker, and a slot is empty.");
    assert_eq!(driver.keys("g").view().decision(), Decision::Match);
    assert!(!refitting(&["anvil"]).keys("enter enter").has("is in the locker"));
}

#[test]
fn enter_after_any_key_that_opens_a_question_changes_nothing() {
    let mut driver = without_hints(evening("start.robots = [30, 30, 30, 5]", &["anvil"]));
    driver.keys("s enter b enter");
    assert_eq!(moves(&driver), 0);
}

#[test]
fn a_held_enter_picks_up_and_does_no_more() {
    let mut driver = refitting(&["anvil", "brick"]);
    let enter = KeyCode::Enter.into();
    driver.after(2000, vec![Sent::Key(enter)]).keep_holding(enter, 400, 30, 20);
    assert!(moves(&driver) == 0 && driver.has_shortcut("put-here"));
}
