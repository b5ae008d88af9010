//! The refit, the draft and the coach in plain mode.

use super::*;

/// At the first evening's refit, with the starting gadgets still in the locker.
fn at_the_evening(sandbox: &Sandbox, settings: &str, locale: &str) -> Player {
    sandbox.write("home/settings.toml", settings);
    let mut player = Player::start(sandbox, locale);
    if player.answer("8").contains("go without it") {
        player.choose("go without it");
    }
    // Each row that is passed asks first.
    player.answer("8 y 8 y 8 y");
    player
}

fn grid_in(said: &str) -> Vec<&str> {
    said.lines().filter(|line| line.matches("% against ").count() == 3).collect()
}

#[test]
fn a_place_is_read_with_the_row_of_the_grid_that_it_then_gives_and_can_be_undone() {
    let sandbox = Sandbox::new();
    let mut player = at_the_evening(&sandbox, "hints = false", "C.UTF-8");
    assert_says(&player.latest, &["Your chances in round 1, with no boosts.", "and a slot is empty"]);
    let before = grid_in(&player.latest).join("\n");
    assert_eq!(before.lines().count(), 3);

    player.answer("1");
    player.choose("Starting Pistol");
    let promised = player.menu[0].strip_prefix("on ").unwrap().to_owned() + ".";
    assert_eq!(grid_in(player.answer("1")), [&promised]);
    assert_says(player.answer("2"), &[&promised, "Starting Pistol on ", ": live.", "Dry runs left: 3."]);
    assert_says(player.answer("4"), &["The last change is undone."]);
    assert_eq!(grid_in(player.answer("2")).join("\n"), before);
    assert_says(player.answer("4"), &["Nothing has changed in this refit"]);
    assert!(!player.heard.contains("chance of the match is"), "{}", player.heard);
    player.quit();
}

#[test]
fn a_dry_run_gives_the_chance_that_the_match_begins_at_and_the_coach_names_what_was_left_out() {
    let sandbox = Sandbox::new();
    let mut player = at_the_evening(&sandbox, "hints = false", "C.UTF-8");
    let chance = chance_in(player.answer("3")).trim_end_matches('.').to_owned();
    assert_says(player.answer("3"), &["none is spent", &format!("Dry runs so far: {chance}. 2 left.")]);
    player.answer("8");
    player.leave_it_to_the_crew();
    assert_says(&player.latest, &[" would have begun at ", &format!(", not {chance}."), "Your purse: $"]);
    assert!(player.menu.iter().all(|card| !card.contains("Your chance")), "{:?}", player.menu);
    player.quit();
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn a_newcomer_is_told_that_the_aids_will_go_and_the_setting_keeps_them_in_an_unranked_game() {
    for (settings, is_kept) in [("", false), ("aids = true", true)] {
        let sandbox = Sandbox::new();
        let player = at_the_evening(&sandbox, settings, "C.UTF-8");
        assert!(player.hears("Your chance of the match is "));
        assert_eq!(player.hears("an aid, which goes after night 2"), !is_kept);
        player.quit();
        assert_eq!(sandbox.json("game.json")["labels"].to_string().contains("aided"), is_kept);
    }
}

#[test]
fn the_grid_and_a_dry_run_are_read_in_spanish() {
    let sandbox = Sandbox::new();
    let mut player = at_the_evening(&sandbox, "hints = false", "es_ES.UTF-8");
    assert_says(player.answer("2"), &["Tus probabilidades en el asalto 1", "% contra "]);
    assert_says(player.answer("3"), &["Ensayos hasta ahora: ", "Por hacer: 2."]);
    player.quit();
}
