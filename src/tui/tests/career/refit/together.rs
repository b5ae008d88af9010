//! What gadgets come to together: on a card, at the refit, and in town. Sizes and names are taken from the rules.

use strum::VariantArray;

use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::division::Stage;
use crate::domain::career::hindsight::Hindsight;
use crate::domain::career::town::Stock;
use crate::domain::ids::Tier;
use crate::domain::rules::{CareerRules, Family, Rarity, StopKind};
use crate::domain::time::Day;
use crate::session::career::builds::Ability;
use crate::session::career::house;
use crate::session::career::ring::missed;
use crate::session::career::town::{Counter, Phrase, StopCard};
use crate::text::Text;
use crate::tui::tests::career::town::before;

const BARE: &str = "rivals.count = 1\nstart.cash = 9000\ncareer.finds = { at_the_start = 0, tuned = 0 }";
/// All of the Order family. The first two are a recipe's.
const THREE: [&str; 3] = ["baton", "megaphone", "last-word"];

fn rules(more: &str) -> Rules {
    Rules::layered([CAREER, BARE, more].map(|layer| layer.parse().unwrap())).unwrap()
}

fn bare(more: &str) -> Game {
    Game::new(7.into(), "Ada".parse().unwrap(), rules(more))
}

/// One on each robot in turn.
fn wearing(game: Game, gadgets: &[&str]) -> Game {
    let mut game = given(game, gadgets);
    for (place, gadget) in gadgets.iter().enumerate() {
        let robot = game.host_view().me().robots[place % 3].id;
        game.play(&Command::FitGadget { robot, gadget: id(gadget), from: None, replacing: None }).unwrap();
    }
    game
}

fn career_of(driver: &Driver) -> &CareerRules {
    driver.view().career().unwrap()
}

fn first_set(driver: &Driver) -> Ability {
    let career = career_of(driver);
    let set = career.sets.iter().find(|set| (set.family, set.needs) == (Family::Order, 3)).unwrap();
    Ability::of_set(set, career, driver.text())
}

fn line_of(gadget: &str, is_tuned: bool, driver: &Driver) -> String {
    driver.text().gadget_line(OwnedGadget { id: id(gadget), is_tuned }, career_of(driver))
}

/// A draft whose only card is this gadget.
fn dealt(gadget: &str, fitted: &[&str], spares: &[&str]) -> Driver {
    let mut rules = rules("");
    let career = rules.career.as_mut().unwrap();
    career.ladder.cast.iter_mut().for_each(|rival| rival.signature.clear());
    for other in career.gadgets.iter_mut().filter(|other| other.id != id(gadget)) {
        other.rarity = Rarity::Legend;
    }
    let game = given(wearing(Game::new(7.into(), "Ada".parse().unwrap(), rules), fitted), spares);
    let driver = without_hints(moved_on(game, Decision::Draft));
    assert_eq!(driver.me().stable.draft[0].gadget.id, id(gadget));
    driver
}

#[test]
fn a_card_tells_the_set_that_it_would_bring_and_names_only_a_partner_that_the_stable_has() {
    let mut driver = dealt("baton", &["megaphone", "last-word"], &[]);
    let set = first_set(&driver);
    driver.shows("Order 2→3").shows(&format!("Set: {}", set.name)).shows("Fuses with your Megaphone");
    driver.keys("i").shows(&set.line).says("recipe-where");

    let driver = dealt("baton", &["last-word"], &[]);
    driver.shows("Order 1→2").shows("Fuses with ◄");
    assert!(!driver.has("Megaphone") && !driver.has("Set:"), "{}", driver.screen());
}

#[test]
fn a_second_copy_shows_the_tuned_line_and_is_taken_with_a_full_locker() {
    let others = ["snowball", "grudge", "vulture", "magpie", "decaf", "siphon", "parrot", "heckler"];
    let full = &others[..rules("").career.unwrap().locker as usize];
    let mut driver = dealt("last-word", &["last-word"], full);
    driver.says("copy-tunes").shows(&line_of("last-word", true, &driver)).shows("Order 1/3");
    driver.keys("enter");
    assert!(driver.me().robots[0].build.gadgets[0].is_tuned, "{}", driver.screen());
    assert_eq!(driver.me().stable.locker.len(), full.len());
}

#[test]
fn the_aids_weigh_a_second_copy_as_a_tuning_where_the_first_is() {
    let game = dealt("red-carpet", &["red-carpet"], &[]).game().clone();
    let driver = arriving(Settings { aids: true, hints: false, ..settings() }, game);
    let mut tuned = driver.me().clone();
    tuned.robots[0].build.gadgets[0].is_tuned = true;
    let [before, after] =
        [driver.me(), &tuned].map(|me| driver.text().chance(driver.view().forecast_for(me).unwrap()));
    driver.shows(&format!("{before} → {after} on {}", driver.text().name(&tuned.robots[0].name)));
}

#[test]
fn a_gadget_that_counts_says_what_it_would_be_and_what_it_is() {
    let mut driver = dealt("club-tie", &["baton", "megaphone"], &[]);
    let step = career_of(&driver).gadget(id("club-tie")).unwrap().clauses[0].size.unwrap();
    let (three, one) = (driver.text().bonus(step + step + step), driver.text().bonus(step));
    driver.shows(&format!("Now {three}"));

    driver = without_hints(wearing(bare(""), &["club-tie"]));
    assert!(chosen_row(driver.keys("↓")).contains(&one), "{}", driver.screen());
    driver.shows(&format!("Now {one}"));
}

#[test]
fn a_set_follows_the_held_gadget_and_is_an_event_once() {
    let game = given(wearing(bare(""), &THREE[..2]), &THREE[2..]);
    let mut driver = arriving(Settings { motion: true, hints: false, ..settings() }, game);
    let set = first_set(&driver);
    assert!(!driver.shows("Order 2/3").has("★Order"));
    driver.keys("enter").shows(&format!("★Order 2→3 {}", set.name));
    driver.keys("enter").says("set-banner");
    while !driver.has(&set.name.to_uppercase()) {
        driver.next_frame();
    }
    driver.shows("Relay Baton").shows(&set.line);

    assert_eq!(driver.keys("g").view().decision(), Decision::Refit, "the key only ends the scene");
    driver.shows("★Order 3/5").shows(&format!("Set complete! {}", set.name));
    driver.keys("u").shows("Order 2/3");
    assert!(!driver.keys("enter enter").shows("★Order 3/5").has("Set complete"));
}

#[test]
fn a_set_that_was_there_on_arrival_is_no_event_and_a_page_says_what_it_does() {
    let mut driver = without_hints(wearing(bare(""), &THREE));
    assert!(!driver.shows("★Order 3/5").has("Set complete"));
    let maker = Ability::of_maker(&driver.me().robots[0], career_of(&driver), driver.text()).unwrap();
    driver.shows(&maker.name).shows(&maker.line);
    let set = first_set(&driver);
    driver.keys("i").shows(&set.name).shows(&set.line);
}

#[test]
fn four_robots_of_four_slots_stay_in_sight_over_their_sets() {
    let crowded = "start.robots = [30, 30, 30, 30]\ncareer.slots = 4";
    let mut driver = without_hints(wearing(bare(crowded), &["brass-band", "baton", "megaphone"]));
    let names = Vec::from_iter(driver.me().robots.iter().map(|robot| driver.text().name(&robot.name)));
    for keys in ["", "↑"] {
        driver.keys(keys).shows("★Order 3/5");
        assert!(names.iter().all(|name| driver.has(name)) && !driver.has("↓"), "{}", driver.screen());
    }
}

#[test]
fn two_slots_of_one_robot_change_places() {
    let mut driver = without_hints(wearing(bare(""), &["baton", "grudge", "snowball", "day-job"]));
    let (robot, from) = (driver.me().robots[0].id, Some(driver.me().robots[0].id));
    let swap = Command::FitGadget { robot, gadget: id("baton"), from, replacing: Some(id("day-job")) };
    assert!(driver.view().options().contains(&swap));
    let (view, even) = (driver.view(), Rate::percent(50));
    let missed = Hindsight { opening: even, tried: 1, better: Some((swap, Rate::ONE)) };
    let told =
        missed::describe(&missed, &view.bench_of(view.me().id).unwrap(), &view, driver.text()).unwrap();
    assert!(told.starts_with("Swapping the slots of Relay Baton and Day Job on "), "{told}");
    driver.click(slot(0, 0)).keys("↓ enter");
    assert_eq!(builds(&driver)[0], "day-job baton");
    driver.keys("↑").says("perk-from-the-reserve");
}

/// On a morning with only this kind of stop, whatever day that usually opens.
fn outside(kind: StopKind, spares: &[&str]) -> Game {
    let mut rules = rules("");
    let town = rules.career.as_mut().unwrap().town.as_mut().unwrap();
    town.stops.iter_mut().for_each(|site| site.first_day = Day(1));
    given(before(kind, &Game::new(7.into(), "Ada".parse().unwrap(), rules)), spares)
}

fn go_in(game: &mut Game) {
    let town = game.host_view().town().unwrap();
    let stop = town.stops_in(town.row).next().unwrap().id;
    game.play(&Command::Visit { stop }).unwrap();
}

#[test]
fn a_recipe_is_on_the_forges_sign_comes_first_there_and_is_no_pair_for_the_mould() {
    let mut game = outside(StopKind::Forge, &THREE);
    Driver::playing(game.clone()).shows("★ Brass Band");
    go_in(&mut game);
    let mut driver = Driver::with(Settings { motion: true, ..settings() }, Some(game));
    let menu = Counter::of(&driver.view(), driver.text()).unwrap().menu;
    assert_eq!(menu.choices[0].label, "Fuse Relay Baton and Megaphone into Brass Band");
    let seconds = &menu.at(&[1, 0]).unwrap().choices;
    assert!(seconds.len() == 1 && seconds[0].label.contains("Last Word"), "{seconds:?}");

    let line = line_of("brass-band", false, &driver);
    driver.shows(&line);
    driver.keys("enter").says("fusion-banner").shows("Relay Baton Megaphone");
    while !driver.has("BRASS BAND") {
        driver.next_frame();
    }
    driver.shows(&line);
    assert!(driver.me().owns(id("brass-band")));
}

#[test]
fn a_dealers_second_copy_says_that_it_tunes_and_asks_for_no_place() {
    let mut game = outside(StopKind::Dealer, &[]);
    go_in(&mut game);
    let (view, text) = (game.host_view(), Text::english());
    let Stock::Wares(wares) = &view.call().unwrap().1.stock else { panic!() };
    let gadget = wares[0].gadget;
    let facts = |game: &Game| {
        let view = game.host_view();
        Phrase::join(&StopCard::of(view.call().unwrap().1, &view, &text).details[0].facts)
    };
    assert!(facts(&game).contains(" 0→1"));
    game = outside(StopKind::Dealer, &[&gadget.to_string()]);
    go_in(&mut game);
    assert!(facts(&game).contains("Tunes yours"), "{}", facts(&game));
    game.play(&Command::BuyGadget { gadget }).unwrap();
    let menu = Counter::of(&game.host_view(), &text).unwrap().menu;
    assert_eq!(menu.title, say!(text, "stop-ask-ware"));
}

#[test]
fn house_rules_and_the_champion_are_told_on_day_one_and_on_their_night() {
    let rules = Rules::layered([CAREER, "career.ladder.house_night = 2"].map(|layer| layer.parse().unwrap()));
    let first =
        Game::career(7.into(), "Ada".parse().unwrap(), rules.unwrap(), CareerOptions::default()).unwrap();
    let night = (0..3).fold(first.clone(), |game, _| {
        let view = game.host_view();
        let is_due = view.next_stage() == Some(Stage::Night(Day(2)));
        if is_due { game } else { moved_on(game, Decision::Refit) }
    });
    for &language in Language::VARIANTS {
        let settings = Settings { language: Some(language), hints: false, ..settings() };
        let mut driver = Driver::with(settings.clone(), Some(first.clone()));
        let rule = |stage| house::rule_at(stage, &driver.view(), driver.text()).unwrap();
        let [early, last] = [Stage::Night(Day(2)), Stage::Final].map(rule);
        let champion = driver.text().name(&career_of(&driver).ladder.champion(Tier(1)).unwrap().name);
        driver.shows(&early.name).shows(&last.name);
        driver.keys("E").shows(&champion).shows(&early.line).shows(&last.line);

        driver.keys("enter g");
        driver.keys("d").shows(&format!("{champion} ♛")).shows(&early.name).shows(&last.name);
        driver.keys("tab ↓").shows(&early.line).shows(&last.name);

        let mut driver = arriving(settings, night.clone());
        driver.says("house-badge").shows(&early.name).shows(&early.line).shows(&format!("{champion} ♛"));
        assert!(!driver.resize(80, 24).has("…"), "{}", driver.screen());
    }
}
