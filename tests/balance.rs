//! The balance table of docs/balance.md, on fewer seasons.
//!
//! The seeds are fixed, so this cannot flake. But a change to the rivals or the rules draws a new
//! sample: if a row fails narrowly, judge it by the full table before tuning.

use std::process::Command;

use serde_json::Value;

const EXPLOITS: [&str; 8] = [
    "low-ball",
    "repair-flip",
    "upgrade-flip",
    "pump-dump",
    "buy-floor",
    "wreck-long-shots",
    "launder-credit",
    "prize-farm",
];

#[test]
fn the_default_rules_are_balanced() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_robot-arena"));
    let output = command.args(["simulate", "--balance", "--json", "--seasons", "250"]).output().unwrap();
    let balance: Value = serde_json::from_slice(&output.stdout).unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let number = |value: &Value| value.as_f64().unwrap();
    let runs = list(&balance["runs"]);
    let run = |strategy: &str, difficulty: &str| {
        runs.iter().find(|run| run["strategy"] == strategy && run["difficulty"] == difficulty).unwrap()
    };
    let gain = |strategy| number(&run(strategy, "normal")["mean_gain"]);
    let skill = |strategy| number(&run(strategy, "normal")["player"]["skill_gain"]["value"]);
    let first = |strategy, difficulty| number(&run(strategy, difficulty)["first_share"]);

    let missed: Vec<_> = list(&balance["targets"]).into_iter().filter(|one| one["holds"] != true).collect();
    assert!(missed.is_empty(), "{missed:#?}");

    // The same targets from the figures, so that a fault in the program's own verdicts hides nothing.
    assert!(first("idle", "normal") < 0.01);
    assert!(gain("random") < 0.0);
    let specialists = ["tournaments", "dealing", "market"].map(gain);
    for one in specialists {
        assert!(one > 0.0 && one < gain("all-rounder"));
        assert!(specialists.iter().all(|other| one <= 2.0 * other));
    }
    let titles = first("all-rounder", "normal");
    assert!((0.5..=0.7).contains(&titles));
    assert!(first("all-rounder", "easy") > titles);
    assert!((0.2..=0.35).contains(&first("all-rounder", "hard")));
    assert!(first("expert", "hard") >= 0.6 && first("expert", "expert") <= 0.3);
    assert!(first("all-in", "normal") < titles / 2.0);
    assert!(skill("closing-bet") <= skill("all-rounder"));
    for exploit in EXPLOITS {
        assert!(skill(exploit) < 1.1 * skill("all-rounder"), "{exploit}");
    }
    for city in ["rival", "idle"] {
        let rivals = list(&run(city, "normal")["rivals"]);
        assert!(rivals.iter().all(|rival| number(&rival["first"]["value"]) <= 0.35));
    }
    let tournaments = list(&run("all-rounder", "normal")["tournaments"]);
    assert_eq!(tournaments.len(), 5);
    assert!(tournaments.iter().all(|one| number(&one["stake_points_correlation"]).abs() <= 0.05));
}
