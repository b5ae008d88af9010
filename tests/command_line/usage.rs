//! Help, exit codes, pipes, completions and the list of saves.

use std::process::Stdio;

use crate::common::{Sandbox, assert_says};

#[test]
fn each_subcommand_has_help_with_examples() {
    let sandbox = Sandbox::new();
    let commands =
        "new career exhibition stable load replay verify run score simulate rules saves completions";
    for arguments in commands.split(' ').map(|command| format!("{command} --help")).chain(["--help".into()]) {
        assert_says(&sandbox.run(&arguments).succeeds(), &["Usage:", "Examples:"]);
    }
}

#[test]
fn wrong_usage_exits_with_2_and_a_failure_with_1() {
    let sandbox = Sandbox::new();
    let long_name = format!("run --name {}", "x".repeat(41));
    for wrong in [
        "dance",
        "verify",
        "score log",
        "replay x --text --csv",
        "run --\u{1b}[2J",
        "completions \u{1b}[2J",
        &long_name,
    ] {
        let ran = sandbox.run(wrong);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{wrong}");
    }
    for missing in
        ["verify \u{1b}[2J", "run --load nothing", "run --rules no.toml", "score no --tournament cup"]
    {
        sandbox.run(missing).fails_saying(&["does not exist"]);
    }
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::new();
    sandbox.write("demo.json", include_str!("../../saves/format-1-finished.json"));
    sandbox.write("requests", "{\"do\":\"wait\"}\n{\"do\":\"view\"}\n");
    let printers = ["--text", "--json", "--csv", "--attempts"].map(|form| format!("replay demo.json {form}"));
    let others = [
        "rules print",
        "completions bash",
        "saves",
        "--help",
        "simulate --seasons 2",
        "run --save piped.json",
    ];
    for arguments in printers.iter().map(String::as_str).chain(others) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let input = std::fs::File::open(sandbox.path("requests")).unwrap();
        let output =
            sandbox.command(arguments).stdin(input).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
    assert_eq!(sandbox.json("piped.json")["world"]["tick"], 1);
}

#[test]
fn completions_know_the_subcommands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().command(&format!("completions {shell}")).output().unwrap().stdout;
        assert_says(&String::from_utf8(script).unwrap(), &["verify", "referee", "tournament"]);
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_a_subcommands_flags_and_their_values() {
    let sandbox = Sandbox::new();
    sandbox.write("script", sandbox.run("completions bash").succeeds());
    let complete = r#"source ./script; COMP_WORDS=(robot-arena "$@"); COMP_CWORD=$#
        function=$(complete -p robot-arena); function=${function#*-F }
        ${function%% *} robot-arena "${COMP_WORDS[$#]}" "${COMP_WORDS[$#-1]}"; echo "${COMPREPLY[@]}""#;
    let cases = [
        ("ver", "verify"),
        ("new --diff", "--difficulty"),
        ("new --difficulty h", "hard"),
        ("rules pr", "print"),
    ];
    for (typed, completed) in cases {
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", complete, "bash"]).args(typed.split(' ')).current_dir(sandbox.path(""));
        assert_eq!(String::from_utf8(bash.output().unwrap().stdout).unwrap().trim(), completed, "{typed}");
    }
}

#[test]
fn saves_lists_each_slot_and_a_damaged_one_blocks_none() {
    let sandbox = Sandbox::new();
    assert_says(&sandbox.run("saves").succeeds(), &["home", "none yet"]);
    sandbox.play("--seed 1 --name Ada --save monday", &[]);
    sandbox.write("home/saves/broken.json", "{\"format\":1,");
    sandbox.write("home/saves/reordered.json", sandbox.json("home/saves/monday.json").to_string());
    let listed = sandbox.run("saves").succeeds();
    let row = |slot| listed.lines().find(|line| line.starts_with(slot)).unwrap();
    assert_says(row("monday"), &["Ada", "1 of 7", "$14230.00"]);
    assert_says(row("reordered"), &["Ada", "1 of 7", "$14230.00"]);
    assert_says(row("broken"), &["damaged"]);
    sandbox.run("verify monday").succeeds();
}

#[test]
fn the_readme_gives_the_best_of_the_measured_scripts() {
    let (readme, measured) = (include_str!("../../README.md"), include_str!("../../docs/balance.md"));
    let best = |difficulty: &str| {
        let rows = measured.lines().map(|row| row.split('|').map(str::trim).collect::<Vec<_>>());
        let rows = rows.filter(|cells| cells.len() == 9 && cells[1].ends_with(difficulty));
        rows.filter_map(|cells| cells[7].strip_suffix('%')?.parse::<f64>().ok()).fold(0.0, f64::max).round()
    };
    let [normal, hard, expert] = ["`", ", hard", ", expert"].map(best);
    assert_says(
        readme,
        &[&format!("{normal}% of seasons on normal, {hard}% on hard and {expert}% on expert")],
    );
}

#[test]
fn the_help_tells_the_two_modes_apart() {
    let help = Sandbox::new().run("--help").succeeds().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(
        &help,
        &["In Career, build robots", "Classic is the original game, exactly", "new Start a Classic game"],
    );
}
