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
    assert_says(
        &player.latest,
        &["Lightweight, season 1 of 5.", "5 seasons to climb to Heavyweight", "the champion go up"],
    );
    play_the_season(&mut player);
    assert_says(
        &player.latest,
        &["You go up to Middleweight for season 2 of 5.", "(champion)", "The winter. "],
    );
    player.quit();

    let mut player = Player::open(&sandbox, "load game.json --plain", "C.UTF-8");
    assert_says(&player.latest, &["You go up to Middleweight"]);
    assert_says(player.choose("next season"), &["will be lost"]);
    assert_says(player.answer("y"), &["Middleweight, season 2 of 5.", "twist: ", " to 120. "]);
    play_the_season(&mut player);
    while player.hears("Start the next season") {
        player.choose("next season");
        player.answer("y");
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
fn the_winters_three_choices_are_read_out_made_and_replayed() {
    let sandbox = Sandbox::new();
    let winter = "career.town.winter = { truck = 1, perk_price = 10, most_perks = 1 }
        career.ladder.stables = [{ id = 'old-firm', gadgets = ['starting-pistol', 'last-word', 'snowball'] }]";
    sandbox.write("rules.toml", [include_str!("../../../fixtures/short-career.toml"), winter].concat());
    let mut player = Player::open(&sandbox, CAREER, "C.UTF-8");
    play_the_season(&mut player);
    assert_says(&player.latest, &["what you do not spend is lost", "It is full: 2 of 2.", " retires, and "]);

    assert_says(player.choose("Pack the truck"), &["Last Word, packed, from the locker: ", "Snowball, left"]);
    assert_says(player.answer("3"), &["Which comes off for Snowball?"]);
    assert_says(player.answer("2"), &["Last Word stays behind.", "Snowball goes on the truck."]);
    assert_says(player.answer("b 3"), &["who is to retire", "Its heir ", "Born with "]);
    assert_says(player.answer("2"), &[" II takes its place."]);
    assert_says(player.answer("1"), &["second costs double", ", $10. "]);
    assert_says(player.answer("1"), &[" is yours. "]);
    assert_says(player.answer("4"), &["the 2 gadgets on the truck", "Your perks: "]);
    player.quit();

    let mut player = Player::open(&sandbox, "replay game.json --plain", "C.UTF-8");
    assert_says(player.choose("the end"), &[" is yours. "]);
    player.quit();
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
