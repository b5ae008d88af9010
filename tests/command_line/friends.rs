//! Stable codes, exhibitions and guests, from one home folder to another.

use crate::common::{Ran, Sandbox, assert_says};

/// A home with a Career in it, and that Career's code.
fn code_of(name: &str) -> (Sandbox, String) {
    let home = Sandbox::new();
    home.feed(&format!("career --plain --seed {name} --name {name} --stable hustlers"), "").succeeds();
    let code = home.run("stable").succeeds().trim().to_owned();
    (home, code)
}

/// Always the first choice, but for being ready, until the game asks about a rematch.
fn play_out(home: &Sandbox, arguments: &str, before_the_match: &str) -> String {
    let answers = format!("{before_the_match} {}", "1 ".repeat(12)).replace(' ', "\n");
    let said = home.feed(arguments, answers).succeeds();
    said[..said.find("1. Rematch").expect(&said)].to_owned()
}

#[test]
fn a_code_from_one_home_is_played_in_another_and_the_match_verifies_and_replays() {
    let (_, code) = code_of("Bo");
    let (home, _) = code_of("Ada");
    assert!(code.starts_with("ra2-") && code.len() < 180, "{code}");

    let said = play_out(&home, &format!("exhibition {code} --plain --seed 1 --save match.json"), "5 5");
    assert_says(&said, &["Against Bo", "Round 3:", "Coach:"]);
    home.run("verify match.json").succeeds();
    assert_says(&home.run("replay match.json --text").succeeds(), &["Bo"]);
    assert_eq!(home.json("match.json")["world"]["players"][0]["name"], "Ada");
    assert!(
        !home.path("home/hall-of-fame.json").exists()
            || home.json("home/hall-of-fame.json")["careers"][0].is_null()
    );
}

#[test]
fn two_people_draft_and_fight_in_plain_lines() {
    let home = Sandbox::new();
    let arguments = "exhibition --plain --name Ada --friend Bo --seed 2 --save match.json";
    let said = play_out(&home, arguments, &format!("{}5 5", "1 ".repeat(20)));
    assert_says(
        &said,
        &["Ada takes a card", "Bo takes a card", "Pack 6 of 6", "Coach, to Ada", "Coach, to Bo"],
    );
    assert_eq!(said.matches(" took ").count() - said.matches("corner took").count(), 12);
    assert!(!said.contains('$'), "{said}");
    home.run("verify match.json").succeeds();
}

#[test]
fn a_code_in_a_file_is_read_as_windows_saves_it_and_its_owner_joins_the_career() {
    let (_, code) = code_of("Bo");
    let home = Sandbox::new();
    let utf16: Vec<u8> = format!("\u{feff}{code}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    home.write("bo.txt", utf16);
    home.feed("career --plain --invite bo.txt --save with-bo.json", "").succeeds();
    let players = home.json("with-bo.json")["world"]["players"].as_array().unwrap().clone();
    assert_eq!(players.iter().filter(|player| player["name"] == "Bo").count(), 1);
    home.run("verify with-bo.json").succeeds();
}

#[test]
fn a_bad_code_is_refused_with_its_cause_and_leaves_no_game() {
    let (_, code) = code_of("Bo");
    let home = Sandbox::new();
    home.write("huge.txt", code.repeat(100_000));
    home.play("--save classic.json", &[]);
    let edited = format!("{}{}{}", &code[..40], if &code[40..41] == "a" { "b" } else { "a" }, &code[41..]);
    let faults = [
        (&code[..code.len() - 5], "cut short"),
        (&edited, "has been changed"),
        ("huge.txt", "too long to search"),
        ("nowhere.txt", "no file at nowhere.txt"),
        ("hello", "neither a stable's code nor a file"),
        ("classic.json", "not a Career's"),
    ];
    for (stable, cause) in faults {
        home.run(&format!("exhibition --plain {stable}")).fails_saying(&[cause]);
        home.run(&format!("career --plain --invite {stable}")).fails_saying(&[cause]);
    }
    home.write("strong.toml", "career.power_cap = 900\nstart.robots = [900, 900, 900]");
    home.feed("career --plain --rules strong.toml --save strong.json", "").succeeds();
    let strong = home.run("stable strong.json").succeeds();
    home.run(&format!("exhibition --plain {}", strong.trim())).fails_saying(&["has power 900", "up to 60"]);
    home.run("stable").fails_saying(&["no Career yet"]);
}

#[test]
fn a_career_is_found_however_many_games_came_after_it() {
    let (_, friend) = code_of("Bo");
    let (home, code) = code_of("Ada");
    let mut later = robot_arena::Game::new(
        1.into(),
        "Ada".parse().unwrap(),
        "season.days = 1\nrivals.count = 0".parse().unwrap(),
    );
    later.play(&robot_arena::Command::Wait { ticks: 100 }).unwrap();
    home.run("exhibition --plain --save match.json").succeeds();
    robot_arena::save(home.path("finished.json"), &later).unwrap();
    let copy_45_times = |name: &str| {
        for number in 0..45 {
            home.write(&format!("home/saves/{name}-{number}.json"), home.read(&format!("{name}.json")));
        }
    };
    copy_45_times("finished");
    assert_says(&home.run("--plain").succeeds(), &["1. Continue: game-1, Ada, Season 1, Lightweight"]);
    copy_45_times("match");
    assert_eq!(home.run("stable").succeeds().trim(), code);
    assert!(!home.run(&format!("exhibition --plain {friend}")).succeeds().contains("borrowed"));
}

#[test]
fn a_stable_that_is_lent_unasked_is_told_of() {
    let (_, code) = code_of("Bo");
    let is_told = |options: &str| {
        let said = Sandbox::new().run(&format!("exhibition --plain {options}")).succeeds();
        said.contains("You have no Career, so you play with a borrowed stable.")
    };
    assert_eq!([&code, &format!("{code} --borrow"), "--name Ada"].map(is_told), [true, false, false]);
}

#[test]
fn a_code_is_found_in_a_mail_given_as_an_argument_as_a_file_or_in_plain_mode() {
    let (_, code) = code_of("Bo");
    let home = Sandbox::new();
    let mail = format!(
        "I beat Sara 3-0 with this: {}. {}",
        code.replace('-', "\u{2060}\u{2010}"),
        "Do not print this mail. ".repeat(300)
    );
    home.write("mail.txt", &mail);
    for stable in [&mail, "mail.txt"] {
        let mut command = home.command("exhibition --plain");
        command.arg(stable);
        assert_says(&Ran::of(command, "").succeeds(), &["Against Bo"]);
    }
    for typed in [mail, format!("{}\n{}", &code[..60], &code[60..])] {
        assert_says(
            &home.feed("--plain", format!("5\n2\n{typed}\n")).succeeds(),
            &["Bo's stable, Lightweight"],
        );
    }
}

#[test]
fn a_handicap_brings_unequal_stables_to_an_even_chance() {
    let home = Sandbox::new();
    let stable_of = |name: &str, power: u32| {
        let robots = ["spinner", "flipper", "wedge"]
            .map(|weapon| format!("{{ power = {power}, weapon = '{weapon}' }}"));
        home.write(
            "rules.toml",
            format!("[[career.ladder.stables]]\nid = 'old-firm'\nrobots = [{}]", robots.join(", ")),
        );
        home.feed(
            &format!("career --plain --seed 1 --name {name} --rules rules.toml --save {name}.json"),
            "",
        )
        .succeeds();
    };
    stable_of("Ada", 20);
    stable_of("Bo", 40);
    let handicaps = |arguments: &str, save: &str| {
        home.feed(&format!("exhibition {arguments} --plain --save {save}"), "").succeeds();
        home.json(save)["world"]["division"]["exhibition"]["handicaps"].clone()
    };
    // Twice the power is ×2, and the makers' traits are worth little either way.
    let form: f64 =
        handicaps("Bo.json --mine Ada.json --handicap", "a.json")[0].as_str().unwrap().parse().unwrap();
    assert!((0.75..=1.25).contains(&form), "{form}");
    assert_eq!(handicaps("Ada.json --mine Bo.json --handicap", "b.json")[0], "0");
    assert!(handicaps("Ada.json --mine Ada.json --handicap", "c.json").is_null());
    assert!(handicaps("Bo.json --mine Ada.json", "d.json").is_null());
    home.run("verify a.json").succeeds();
}
