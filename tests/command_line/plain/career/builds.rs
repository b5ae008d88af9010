//! Sets, recipes, house rules and the champion in plain mode.

use super::*;

/// Three gadgets of one family, two of them a recipe's, and a forge on the first morning.
const RULES: &str = r#"
    season.days = 3
    rivals.count = 3
    start.cash = 5000
    [career]
    finds.at_the_start = 0
    ladder.house_night = 1
    ladder.stables = [{ id = "old-firm", gadgets = ["baton", "megaphone", "last-word"] }]
    town.stops = [{ id = "forge", weights = [1000, 1000, 1000], first_day = 1 }]
"#;

fn with_three_spares(sandbox: &Sandbox) -> Player {
    sandbox.write("home/settings.toml", "hints = false");
    sandbox.write("rules.toml", RULES);
    Player::open(sandbox, CAREER, "C.UTF-8")
}

#[test]
fn a_set_is_foretold_and_announced_and_a_recipe_is_fused_first_at_the_forge() {
    let sandbox = Sandbox::new();
    let mut player = with_three_spares(&sandbox);
    assert_says(player.answer("1"), &["Order from 0 to 1.", "Fuses with your Megaphone."]);
    assert_says(player.answer("1 1 1 1 1"), &["You are one gadget short of Running Order (Order 2 of 3)."]);
    assert_says(player.answer("1 1"), &["Order from 2 to 3: Running Order"]);
    assert_says(player.answer("1"), &["Set complete! Running Order"]);

    assert_says(player.answer("8"), &["your Relay Baton and Megaphone make Brass Band"]);
    player.choose("The Forge");
    assert_says(&player.menu[0], &["Fuse Relay Baton and Megaphone into Brass Band", "loses Running Order"]);
    assert_says(player.answer("1"), &["Brass Band"]);
    player.quit();
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn the_house_rules_and_the_champion_are_told_before_their_night() {
    let sandbox = Sandbox::new();
    let mut player = with_three_spares(&sandbox);
    let told =
        ["(night 1)", "(the final)", "Marla Voss is the reigning champion. Signature: ", "House rule: "];
    assert_says(&player.latest, &told);
    player.choose("Division");
    assert_says(
        &player.latest,
        &["Reigning champion: Marla Voss. You meet on night 1.", "House rule for the final: "],
    );
    player.quit();
}
