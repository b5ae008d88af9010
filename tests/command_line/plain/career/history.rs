//! A Career's history, its rivals' voices and its robots' pasts, in plain mode.

use super::*;

/// The opponent of the first match, and whether the player won it.
fn play_the_first_match(player: &mut Player) -> (String, bool) {
    player.reach_the_match();
    let speaker = player.latest.lines().find_map(|line| line.split_once(": \"")).expect("a greeting");
    let rival = speaker.0.to_owned();
    player.leave_it_to_the_crew();
    assert_says(&player.latest, &[&format!("{rival}: \"")]);
    let is_won = player.hears(&format!("You beat {rival}"));
    player.choose("instead");
    player.answer("y");
    (rival, is_won)
}

#[test]
fn history_tells_the_seasons_the_rivals_the_robots_and_the_collection() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    let (rival, is_won) = play_the_first_match(&mut player);
    let [won, lost] = [is_won, !is_won].map(u32::from);

    player.answer("_");
    assert_says(player.choose("History"), &[&format!("{won} to {lost} in all.")]);
    assert_says(player.choose("Seasons"), &[&format!("Lightweight: under way, won {won}, lost {lost}")]);
    assert_says(player.choose("Season 1"), &["The title is still to be won."]);
    assert_says(player.choose("Table"), &[&format!("Ada, won {won}, lost {lost}"), "4th: "]);
    assert_says(player.choose("Your matches"), &["Night 1: You ", &rival]);
    assert_says(player.choose("Replay"), &["Replay."]);

    player.answer("b b b _");
    assert_says(player.choose("Rivals"), &[&format!("1. {rival}: you won {won} and lost {lost}")]);
    assert_says(player.answer("1"), &["Favourite gadgets: ", "Season 1, Night 1: You "]);
    player.answer("b _");
    assert_eq!(player.choose("Robots").matches("With you since season 1. In the ring: rounds ").count(), 3);
    assert_says(player.choose("Collection"), &["Collection, ", "1. Order, "]);
    assert_says(player.answer("1"), &["by night", "Still to meet: ", "Closed until the feat "]);
    player.answer("_");
    assert_says(player.choose("Recipes"), &["Still to find: "]);
    player.answer("_");
    assert_says(player.choose("still to earn"), &["It Fits: Fuse a legend at the forge. It opens 1 gadget"]);
    player.quit();
}

#[test]
fn a_robot_is_renamed_in_the_garage() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.move_on();
    assert_says(player.answer("7 1"), &["In the ring: rounds 0 to 0."]);
    player.choose("Rename");
    assert_says(player.answer("Supercalifragilistic"), &["at most 14 characters"]);
    assert_says(player.answer("Mabel y"), &["It answers to Mabel now."]);
    player.quit();
    assert_says(&sandbox.view("game.json").to_string(), &["\"Mabel\""]);
}
