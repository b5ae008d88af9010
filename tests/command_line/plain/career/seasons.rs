//! A whole Career in plain mode: its choices, its seasons and its end.

use super::*;

fn play_the_season(player: &mut Player) {
    while !player.hears("The season is over") {
        if player.hears("Your chance this round") {
            player.leave_it_to_the_crew();
        } else if player.hears("The draft.") {
            player.choose("instead");
            player.answer("y");
        } else {
            player.move_on();
        }
    }
}

#[test]
fn a_career_goes_from_season_to_season_through_a_quit_and_ends_with_a_result() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", include_str!("../../../fixtures/short-career.toml"));
    let mut player = Player::open(&sandbox, CAREER, "C.UTF-8");
    assert_says(&player.latest, &["Lightweight, season 1 of 5.", "5 seasons to climb to Heavyweight"]);
    play_the_season(&mut player);
    assert_says(
        &player.latest,
        &["You go up to Middleweight for season 2 of 5.", "(champion)", "The winter. "],
    );
    player.quit();

    let mut player = Player::open(&sandbox, "load game.json --plain", "C.UTF-8");
    assert_says(&player.latest, &["You go up to Middleweight"]);
    let opening = player.choose("next season");
    assert_says(opening, &["Middleweight, season 2 of 5.", "twist: ", "capped at 120", "Build for night 1"]);
    play_the_season(&mut player);
    while player.hears("Start the next season") {
        player.choose("next season");
        play_the_season(&mut player);
    }
    let result = player.choose("to paste");
    assert_says(
        result,
        &["Robot Arena Career, level 1", "Heavyweight: ", "career --seed 7 --level 1 --stable "],
    );
    player.quit();
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn a_chosen_stable_is_the_one_that_was_read_out() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "--plain", "C.UTF-8");
    assert_says(player.choose("New Career"), &["The Rocket Club: ", "Spare Tank: "]);
    assert_says(player.choose("The Rocket Club"), &["to open level 2"]);
    assert_says(player.answer("Bea _"), &["In your locker: Afterburner, Spare Tank"]);
    player.quit();
}

#[test]
fn the_daily_challenge_offers_a_careers_one_season() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "--plain", "C.UTF-8");
    player.choose("Daily");
    assert_says(player.choose("Career"), &["twist: ", "There is only this season"]);
    player.quit();
}
