//! The winter's three choices, by keys and by mouse.

use super::*;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::winter::Winter;
use crate::domain::rules::{Benefit, WinterRules};
use crate::domain::units::{Power, Rate};
use crate::game::tests::ladder::finish_season;
use crate::session::career::seasons::winter::NextSeason;

const FIRST_GADGETS: [&str; 3] = ["starting-pistol", "last-word", "snowball"];

/// Both of two stables go up. The player has three gadgets, and a truck for two.
fn wintering(cash: i64, change: impl FnOnce(&mut WinterRules)) -> Game {
    let rules = format!(
        "season.days = 1\nrivals.count = 1\nclock.ticks_per_day = 1\ntournaments = []\nworkshop.repair_per_point = 0
        [career]\nladder.seasons = 5\nhardship = 0\ndraft.cash = 0\ntown.purse = {{ won = 0, lost = 0 }}
        town.winter = {{ truck = 1, perk_price = 500, most_perks = 3, perks_on_offer = 3, heir_power = 0.9 }}
        [[career.ladder.stables]]\nid = 'old-firm'\ncash = {cash}\ngadgets = {FIRST_GADGETS:?}"
    );
    let mut rules: Rules = rules.parse().unwrap();
    change(&mut rules.career.as_mut().unwrap().town.as_mut().unwrap().winter);
    let mut game = Game::career(7.into(), "Ada".parse().unwrap(), rules, CareerOptions::default()).unwrap();
    finish_season(&mut game);
    game
}

fn without(benefit: Benefit) -> impl FnOnce(&mut WinterRules) {
    move |winter| winter.perks.retain(|perk| perk.benefit != benefit)
}

/// Past the season's story.
fn in_winter(game: Game) -> Driver {
    let mut driver = Driver::playing(game);
    driver.keys("enter");
    driver
}

fn winter(driver: &Driver) -> &Winter {
    driver.view().winter().unwrap()
}

fn packed(driver: &Driver) -> Vec<bool> {
    driver.me().what_is_packed()
}

#[test]
fn each_perk_costs_double_the_last_and_lasts_into_the_next_season() {
    let mut driver = in_winter(wintering(1600, without(Benefit::Truck)));
    driver
        .shows("The winter. You go up to Middleweight")
        .shows("$1,600 is lost double")
        .shows("$500 $500 $500");
    let first = winter(&driver).perks_on_offer[1];
    driver.keys("→ enter").shows("$1,100").shows("$1,000 $1,000 $1,000");
    let second = winter(&driver).perks_on_offer[0];
    driver.keys("enter enter").shows("$2,000");
    assert_eq!((&driver.me().stable.perks[..], driver.me().cash), (&[first, second][..], Money::whole(100)));

    let name = driver.text().words(&driver.view().rules().town().unwrap().winter.perk(first).unwrap().name);
    driver.keys("g").shows("Middleweight, season 2 of 5").shows(&name);
    driver.keys("enter H → → →").shows("Perks Benefit").shows(&name);
}

#[test]
fn an_enter_that_is_mashed_through_the_story_buys_no_perk() {
    let mut mashing = Driver::playing(wintering(9000, |_| {}));
    for _ in 0..3 {
        mashing.after(200, vec![Sent::Key(KeyCode::Enter.into())]);
    }
    assert!(mashing.pause(1000).has_shortcut("buy-perk") && mashing.me().stable.perks.is_empty());
}

#[test]
fn a_perk_is_told_at_the_next_seasons_scale_and_pays_that() {
    let only_a_wage = |winter: &mut WinterRules| {
        winter.perks.retain(|perk| perk.benefit == Benefit::Wage);
        winter.perks.truncate(1);
        winter.perks[0].size = Rate::whole(130);
    };
    let mut driver = in_winter(wintering(500, only_a_wage));
    driver.shows("Pays $260 each morning");
    driver.keys("enter").shows("No more perks");
    let mut game = driver.keys("g").game().clone();
    let cash = game.cash();
    game.play(&Command::Ready {}).unwrap();
    assert_eq!(game.cash(), cash + Money::whole(260));
}

#[test]
fn a_swap_on_the_truck_takes_two_presses_in_either_order_and_only_the_load_arrives() {
    let mut driver = in_winter(wintering(0, |_| {}));
    driver.keys("tab").shows("full: 2 of 2 packed Starting Pistol packed Last Word left Snowball");
    assert_eq!(packed(driver.keys("enter")), [false, true, false]);
    driver.shows("room for 1 more");
    assert_eq!(packed(driver.keys("↑ enter")), [false, true, true]);

    driver.keys("↓ enter").shows("Which comes off for Starting Pistol?");
    assert!(!driver.keys("esc").has("Which comes off"));
    assert_eq!(packed(driver.keys("enter ↓ enter")), [true, false, true]);
    let locker = Vec::from_iter(driver.keys("g").me().stable.locker.iter().map(|owned| owned.id.to_string()));
    assert_eq!(locker, [FIRST_GADGETS[0], FIRST_GADGETS[2]]);
}

#[test]
fn the_heir_that_is_shown_is_the_one_that_comes_and_its_veteran_stays_in_the_history() {
    let mut driver = in_winter(wintering(0, |_| {}));
    let Winter { heirs, retiring, .. } = winter(&driver).clone();
    let place = heirs.iter().position(|heir| Some(heir.veteran) != retiring).unwrap();
    let veteran = driver.me().robot(heirs[place].veteran).unwrap().name.to_string();
    let heritage = driver.text().gadget_name(heirs[place].heritage, driver.view().career().unwrap());
    driver
        .click(Input::Pick(Zone::Page, 2))
        .shows("Retiring is a reward")
        .shows("unless you pick another")
        .shows(&format!("{veteran} II"))
        .shows("power 27")
        .shows(&heritage);
    driver.click(Input::Pick(Zone::List, place as u32));
    assert_eq!(winter(&driver).retiring, retiring);
    driver.click(Input::Pick(Zone::List, place as u32)).keys("tab").shows(&format!("{veteran} retires"));

    let robots = &driver.keys("enter").me().robots;
    let heir = robots.iter().find(|robot| robot.name.as_str() == format!("{veteran} II")).unwrap();
    assert_eq!((heir.power, heir.heritage), (Power::whole(27), Some(heirs[place].heritage)));
    driver.keys("enter H → →");
    let pages = String::from_iter((0..4).map(|_| {
        let page = driver.screen();
        driver.keys("↓");
        page
    }));
    assert!(pages.contains("retired after") && pages.contains(&format!("Born with {heritage}")), "{pages}");
}

#[test]
fn starting_the_next_season_warns_only_of_a_perk_within_reach_or_room_on_the_truck() {
    assert_eq!(in_winter(wintering(499, |_| {})).keys("g").game().season().0, 2);
    let roomy = |winter: &mut WinterRules| winter.truck = 5;
    assert_eq!(in_winter(wintering(0, roomy)).keys("g").game().season().0, 2);

    let mut driver = in_winter(wintering(500, |_| {}));
    driver.keys("g").shows("$500 will be lost");
    assert!(!driver.has("room for"));
    driver.keys("enter esc tab enter g").shows("will be lost room for 1 more");
    assert_eq!((driver.game().season().0, driver.keys("y").game().season().0), (1, 2));
}

#[test]
fn a_winter_that_is_left_goes_on_as_it_stood_and_its_replay_shows_each_choice() {
    let mut driver = in_winter(wintering(500, without(Benefit::Truck)));
    let before = winter(driver.keys("enter tab enter")).clone();
    assert_eq!(*winter(driver.keys("T enter enter")), before);
    driver.keys("v end").shows("Truck left Starting Pistol");
    driver.keys("←").shows("Starting Pistol stays behind");
    driver.keys("←").shows("is yours");
}

#[test]
fn every_perk_and_trait_fits_its_page_in_either_language() {
    let all = Rules::career().town().unwrap().winter.clone();
    for (turn, perks) in all.perks.chunks(3).enumerate() {
        let traits = Vec::from_iter(all.traits.iter().cycle().skip(3 * turn).take(3).cloned());
        let game = wintering(9000, |winter| (winter.perks, winter.traits) = (perks.to_vec(), traits));
        for language in [Language::English, Language::Spanish] {
            let mut driver =
                Driver::with(Settings { language: Some(language), ..settings() }, Some(game.clone()));
            driver.keys("enter");
            let next = NextSeason::after(&game).unwrap();
            for perk in &next.rules.town().unwrap().winter.perks {
                driver.shows(&driver.text().benefit(perk)).shows(&driver.text().words(&perk.line));
            }
            for page in 1..=4 {
                assert!(!driver.has("…"), "{}", driver.screen());
                driver.keys("tab");
                for heir in winter(&driver).heirs.iter().filter(|_| page == 2) {
                    // A row may end at a hyphen.
                    let line = driver.text().gadget_line(OwnedGadget::new(heir.heritage), next.career());
                    driver.shows(&line.replace('-', "- "));
                }
            }
        }
    }
}

#[test]
fn a_winter_with_nothing_to_choose_says_so_and_takes_any_key() {
    let bare = |winter: &mut WinterRules| (winter.perks, winter.traits, winter.truck) = (vec![], vec![], 0);
    let mut driver = in_winter(wintering(500, bare));
    driver.keys("→ enter").shows("No more perks");
    driver.keys("tab enter").shows("it takes 0");
    driver.keys("tab ← enter").says("heir-nobody");
    assert_eq!(driver.keys("tab enter").game().season().0, 2);
}
