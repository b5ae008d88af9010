//! A Career's day in plain mode: the map, and each kind of stop.

use super::*;

/// On the first morning of a town whose only place is this one. It stands on the left of each row.
fn in_a_town_of(site: &str, sandbox: &Sandbox, more_rules: &str, locale: &str) -> Player {
    let ids =
        include_str!("../../../../town/stops.toml").lines().filter_map(|line| line.strip_prefix("id = "));
    let site_rules = |id: &str| {
        let first_day = if id.trim_matches('"') == site { 1 } else { 99 };
        let choices = if id.contains("dealer") { "choices = 2\n" } else { "" };
        format!("[[career.town.stops]]\nid = {id}\nweights = [1, 1, 1]\nfirst_day = {first_day}\n{choices}")
    };
    let sites = String::from_iter(ids.map(site_rules));
    sandbox.write("rules.toml", format!("{SHORT_SEASON}{more_rules}\n{sites}"));
    let mut player = Player::open(sandbox, CAREER, locale);
    player.move_on();
    player
}

fn at(site: &str, sandbox: &Sandbox) -> Player {
    let mut player = in_a_town_of(site, sandbox, "", "C.UTF-8");
    player.answer("1");
    player
}

/// Holds Enter down, which must change nothing, and checks the game.
fn finish(mut player: Player, sandbox: &Sandbox) {
    let before = player.heard.len();
    player.answer("_ _ _");
    assert!(!player.heard[before..].contains("Cash $"), "{}", player.heard);
    player.quit();
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn the_map_is_read_looked_at_walked_and_replayed() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.move_on();
    assert_says(
        &player.latest,
        &["Day 1 of 3, row 1 of 3.", "Tonight you meet ", "Row 3: left, ", "2. High street, "],
    );
    assert_eq!(player.latest.matches("Hint: ").count(), 1);
    player.answer("4");
    assert_eq!(player.menu.len(), 9);
    assert_says(player.answer("9"), &["Today's stops"]);
    assert_says(player.answer("b 8"), &["Go ahead?"]);
    assert_says(player.answer("n 9"), &["row 1 of 3"]);
    player.answer("7");
    player.choose("Sell a spare");
    assert_says(player.answer("1"), &["You sold "]);
    player.answer("m");

    player.answer("1");
    assert_says(player.choose("Walk on"), &[" went to ", "Row 2 of 3.", "): out of reach."]);
    assert_says(player.answer("3"), &["That stop is out of reach."]);
    assert_says(player.answer("5"), &["Row 1.\nLeft, ", "visited by you", "Row 3."]);
    assert!(!player.heard.contains("to beat") && !player.heard.contains("expected"), "{}", player.heard);
    finish(player, &sandbox);

    let replayed = english(&sandbox, "replay game.json --plain", &format!("{} 6 8 3", "1 ".repeat(8)));
    assert_says(&replayed, &["Row 1: left, ", "Your stop: left, ", "visited by you"]);
}

#[test]
fn a_bet_is_a_bout_and_a_stake_and_then_the_walk_goes_on_unasked() {
    let sandbox = Sandbox::new();
    let mut player = at("bookmaker", &sandbox);
    assert_says(
        &player.latest,
        &["Sid Evens: \"", "Hint: The book", "new to the book", "9. ", "% to win, pays "],
    );
    assert_says(player.answer("1"), &["1. Stake $", "4. Another sum"]);
    assert_says(player.answer("b 2 1"), &[" at ", "Cash $", "Row 2 of 3."]);
    assert!(!player.answer("1").contains("Hint: "));
    assert_says(player.answer("1 4 99999"), &["but you have"]);
    assert_says(player.answer("20"), &["Cost: $20.00", "A win: +$", "Go ahead?"]);
    assert_says(player.answer("y"), &["Row 3 of 3."]);
    finish(player, &sandbox);
}

#[test]
fn a_gadget_from_the_pit_is_fitted_on_the_spot() {
    let sandbox = Sandbox::new();
    let grades = "career.town.grades = [{ power = 0.05, rarity = 'common' }]\ncareer.town.defeat_wear = 30";
    let mut player = in_a_town_of("pit", &sandbox, grades, "C.UTF-8");
    assert_says(player.answer("1"), &["There is no bet.", "% to win; wins "]);
    while player.answer("2").contains(" lost to ") {
        assert_says(&player.latest, &[": -30 condition."]);
        player.answer("1");
    }
    assert_says(&player.latest, &[" beat ", "You won ", "Where does ", "Keep it in the locker"]);
    assert_says(player.answer("1"), &[" now carries ", " went to "]);
    finish(player, &sandbox);
}

#[test]
fn at_the_yard_a_robot_is_sold_and_a_sealed_bid_is_tried_on_leaving() {
    let sandbox = Sandbox::new();
    let mut player = at("yard", &sandbox);
    player.choose("Sell a robot");
    assert_says(player.answer("1"), &["The house offers ", "1. accept\n2. reject"]);
    assert!(!player.hears("action"));
    assert_says(player.answer("1 y"), &["You sold "]);
    assert_says(player.answer("1 max"), &["Chance: 100%"]);
    assert_says(player.answer("y"), &["is sealed.", "Row 2 of 3."]);
    assert!(player.hears("You bought ") != player.hears("comes back."), "{}", player.latest);
    finish(player, &sandbox);
}

#[test]
fn the_workshop_takes_two_jobs() {
    let sandbox = Sandbox::new();
    let mut player = at("workshop", &sandbox);
    assert_says(&player.latest, &[": costs $", ", the cap", "Build up by less"]);
    assert_says(player.answer("1"), &["You built ", "You have 1 job here.", "is at today's cap"]);
    player.answer("_");
    assert_says(player.choose("Change a weapon"), &["Tonight ", "; beats "]);
    assert_says(player.answer("1"), &["You changed a weapon for $", "Row 2 of 3."]);
    finish(player, &sandbox);
}

#[test]
fn the_forge_fuses_two_gadgets_and_tunes_what_it_made() {
    let sandbox = Sandbox::new();
    let mut player = at("forge", &sandbox);
    player.choose("Fuse two");
    assert_says(player.answer("1 1"), &["The forge made ", "Where does "]);
    player.answer("1 1");
    assert_says(player.choose("Tune "), &["You tuned a gadget", "Row 3 of 3."]);
    finish(player, &sandbox);
}

#[test]
fn a_dealer_takes_cash_and_a_full_locker_is_no_dead_end() {
    let sandbox = Sandbox::new();
    let mut player = in_a_town_of("dealer-momentum", &sandbox, "career.locker = 2", "C.UTF-8");
    assert_says(player.answer("1"), &["Prices are in VNW.", "Not now: The locker is full"]);
    player.choose("Sell a spare");
    assert_says(player.answer("1"), &["You sold "]);
    for place in ["On ", "Keep it"] {
        assert_says(player.answer("1"), &["You paid $", "You bought "]);
        player.choose(place);
    }
    assert_says(&player.latest, &["Row 2 of 3."]);
    finish(player, &sandbox);
}

#[test]
fn the_exchange_tells_a_story_and_trades_both_ways() {
    let sandbox = Sandbox::new();
    let mut player = at("exchange", &sandbox);
    assert_says(&player.latest, &["You have 4 orders", ", at its usual price"]);
    assert_eq!(player.latest.matches("Word is that ").count(), 1);
    assert_says(player.answer("3 200 y"), &["You bought ", "3. Buy or sell BAY"]);
    assert_says(player.answer("3 2 _ y"), &["You sold ", "You have 2 orders"]);
    finish(player, &sandbox);
}

#[test]
fn a_tournament_is_entered_by_its_first_attempt_and_pays_at_nightfall() {
    let sandbox = Sandbox::new();
    let today = "tournaments = [{ id = 'open', days = [1] }]";
    let mut player = in_a_town_of("tournament", &sandbox, today, "C.UTF-8");
    player.answer("8 y 8 y");
    assert_says(player.choose("(tournament)"), &["First place also wins ", "Entry $100", ", scores "]);
    assert_says(player.answer("1"), &["You entered the Open", "Attempts left: 2", "So far: "]);
    assert_says(player.answer("5 9"), &["Prize-giving: Open", "Night 1, against "]);
    finish(player, &sandbox);
}

#[test]
fn a_contract_is_signed_by_day_and_settled_after_the_match() {
    let sandbox = Sandbox::new();
    let mut player = at("sponsor", &sandbox);
    assert_says(&player.latest, &["Which do you sign?", "; if kept: "]);
    assert_says(player.answer("1"), &["You signed with ", "Row 2 of 3."]);
    player.move_on();
    player.move_on();
    player.leave_it_to_the_crew();
    assert_says(&player.latest.to_lowercase(), &["contract", "purse"]);
    finish(player, &sandbox);
}

#[test]
fn the_scouts_offer_says_what_it_does_and_what_came_of_it() {
    let sandbox = Sandbox::new();
    let mut player = at("scout", &sandbox);
    assert_says(&player.latest, &["costs $150; team power times 1.15 tonight"]);
    assert_says(player.choose("weak spot"), &["It is a small hatch", "You paid $150.", "Cash $4,850."]);
    finish(player, &sandbox);
}

#[test]
fn a_scene_is_played_in_spanish_and_is_there_again_after_a_quit() {
    let sandbox = Sandbox::new();
    let mut player = in_a_town_of("corner", &sandbox, "", "es_ES.UTF-8");
    assert_says(player.answer("1"), &["(escena).", "Pista: ", "¿Qué haces?", "Seguir tu camino"]);
    let answers = player.menu.clone();
    player.quit();

    let mut player = Player::open(&sandbox, "load game.json --plain", "es_ES.UTF-8");
    assert_eq!(player.menu, answers);
    player.choose("Echar un vistazo");
    assert_says(player.choose("El mapa"), &["estás aquí"]);
    let open = answers.iter().position(|answer| !answer.contains("Ahora no")).unwrap();
    assert!(!player.answer(&format!("v {}", open + 1)).contains("Qué haces"));
    player.quit();
    assert_says(&sandbox.read("game.json"), &["answered"]);
}
