//! Outside programs in a seat. The bots are shell scripts, so these tests need Unix.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::common::{Ran, Sandbox, comes_true, list, signal};

const SHORT: &str = "season.days = 1\nclock.ticks_per_day = 4\nrivals.count = 3\ntournaments = []";

/// `ask REQUEST` leaves the reply in `$reply`, and `has TEXT` looks in it.
const PRELUDE: &str = r#"
ask() { echo "$1"; read -r reply || exit; }
has() { case $reply in *"$1"*) true;; *) false;; esac; }
is_over() { ask '{"do":"view","parts":[]}'; has '"over":true'; }
wait_it_out() { until is_over; do ask '{"do":"wait"}'; done; }
move_on() { ask '{"do":"options"}'; last=${reply##*'{"do"'}; ask "{\"do\"${last%']}'}"; }
"#;
const WAITER: &str = r#"while wait_it_out; ask '{"do":"next_game"}'; has '"ok":true'; do :; done"#;
const DRIFTER: &str = "until is_over; do move_on; done";

struct Bench(Sandbox);

impl Bench {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("short.toml", SHORT);
        sandbox.write("career.toml", crate::career::SHORT);
        Self(sandbox)
    }

    /// Empty until a bot has written it.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path(name)).unwrap_or_default()
    }

    /// Gives the command that starts it.
    fn bot(&self, name: &str, script: &str) -> String {
        self.0.write(&format!("{name}.sh"), format!("{PRELUDE}{script}\n"));
        format!("sh {name}.sh")
    }

    fn command(&self, words: &str, bots: &[&str]) -> Command {
        let mut command = self.0.command(words);
        command.args(bots.iter().flat_map(|bot| ["--bot", bot])).stdin(Stdio::null());
        command
    }

    fn run(&self, words: &str, bots: &[&str]) -> Ran {
        Ran::of(self.command(words, bots), "")
    }

    fn report(&self, words: &str, bots: &[&str]) -> Value {
        serde_json::from_str(&self.run(&format!("simulate --json {words}"), bots).succeeds()).unwrap()
    }

    fn failure(&self, words: &str, bots: &[&str]) -> String {
        let ran = self.run(words, bots);
        assert!(ran.code != 0 && ran.out.is_empty(), "{}", ran.out);
        ran.err
    }

    /// Plays in plain mode, and gives what it printed.
    fn play(&self, words: &str, bots: &[&str], typed: &str) -> String {
        Ran::of(self.command(&format!("--plain {words}"), bots), typed).succeeds()
    }

    /// The commands of `game.json` that this seat gave.
    fn commands_of(&self, seat: u64) -> Vec<String> {
        let save = self.0.json("game.json");
        assert!(list(&save["labels"]["unranked"]).contains(&"other-seats".into()));
        let steps = list(&save["journal"]).iter().filter(|step| step["actor"] == seat);
        steps.map(|step| step["command"]["do"].as_str().unwrap().to_owned()).collect()
    }

    fn has_left_a_process(&self) -> bool {
        let is_alive = |pid: &str| {
            let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            !state.is_empty() && !state.trim_ascii().starts_with(b"Z")
        };
        assert!(!self.read("pids").is_empty());
        !comes_true(|| !self.read("pids").split_whitespace().any(is_alive))
    }
}

#[test]
fn a_bot_that_only_waits_has_the_report_of_the_idle_strategy() {
    let bench = Bench::new();
    let options = "--rules short.toml --seasons 5";
    let idle = bench.report(&format!("{options} --strategy idle"), &[]);
    // The second exits after each game, and is started again.
    for script in [WAITER, "wait_it_out"] {
        let report = bench.report(options, &[&bench.bot("waiter", script)]);
        assert_eq!((&report["strategy"], &report["seasons"]), (&"bot".into(), &5.into()));
        assert_eq!((&report["player"], &report["rivals"]), (&idle["player"], &idle["rivals"]));
    }
}

#[test]
fn a_bot_is_answered_as_run_would_answer_it() {
    let bench = Bench::new();
    let requests = r#"{"do":"view","parts":["coins"],"id":1}
{"do":"buy_coin","coin":"BAY","amount":100,"id":"x"}
{"do":"next_game"}
{"do":"give_cash","amount":5}
nonsense
{"do":"wait","ticks":9,"id":2}
{"do":"next_game","id":3}
{"do":"view","parts":["coins"]}
{"do":"wait","ticks":9}
"#;
    bench.0.write("requests", requests);
    let script =
        r#"while read -r request <&3; do ask "$request"; printf '%s\n' "$reply" >> heard; done 3< requests"#;
    bench.report("--rules short.toml --seasons 2 --seed 7", &[&bench.bot("reader", script)]);

    let mut run = bench.command("run --rules short.toml --seed 7", &[]);
    run.args(["--name", "Bot 1"]);
    assert_eq!(bench.read("heard"), Ran::of(run, requests).succeeds());
    assert_eq!(bench.read("heard").lines().count(), 9);
}

#[test]
fn several_bots_take_each_seat_in_turn_hear_only_their_own_and_give_the_same_report_twice() {
    let bench = Bench::new();
    let script = |amount| {
        format!(
            r#"while ask '{{"do":"view","parts":["me"]}}'; seat=${{reply#*'"id":'}}; printf %s "${{seat%%,*}}" >> seats-{amount}
                ask '{{"do":"buy_coin","coin":"BAY","amount":{amount}}}'
                ask '{{"do":"wait","ticks":9}}'; printf '%s\n' "$reply" >> heard-{amount}
                ask '{{"do":"next_game"}}'; has '"ok":true'; do :; done"#
        )
    };
    let bots = [100, 200, 300].map(|amount| bench.bot(&format!("b{amount}"), &script(amount)));
    let bots = bots.each_ref().map(String::as_str);
    let report = bench.report("--rules short.toml --seasons 4", &bots);
    assert_eq!(
        ["100", "200", "300"].map(|bot| bench.read(&format!("seats-{bot}"))),
        ["0120", "1201", "2012"]
    );
    // The others trade while it waits.
    assert!(bench.read("heard-100").contains("season_ended") && !bench.read("heard-100").contains("traded"));

    assert_eq!(report, bench.report("--rules short.toml --seasons 4", &bots));
    let firsts =
        report["bots"].as_array().unwrap().iter().map(|bot| &bot["first"]).chain([&report["rivals_first"]]);
    assert_eq!(firsts.map(|first| first["value"].as_f64().unwrap()).sum::<f64>(), 1.0);
    let table = bench.run("simulate --rules short.toml --seasons 2", &bots).succeeds();
    assert!(table.contains("2 seasons of 3 bots") && table.contains("sh b200.sh"), "{table}");
}

#[test]
fn bots_play_a_career_alone_or_its_seasons_against_each_other() {
    let bench = Bench::new();
    let bot = bench.bot("drifter", DRIFTER);
    let alone = bench.report("--career --rules career.toml --careers 2", &[&bot]);
    assert!(
        alone["careers"] == 2
            && alone["match_share"]["value"].is_f64()
            && alone["won_share"]["value"].is_f64()
    );
    let league = bench.report("--career --rules career.toml --seasons 2", &[&bot, &bot]);
    assert!(league["seasons"] == 2 && league["bots"][1]["match_share"]["value"].is_f64());
    assert!(bench.failure("simulate --career", &[&bot, &bot]).contains("give --seasons"));
}

#[test]
fn a_bot_that_misbehaves_is_stopped_named_and_leaves_no_process() {
    let cases = [
        ("60", r#"ask '{"do":"wait"}'"#, "exited with status 0"),
        ("3600", "sleep 600 & echo $! >> pids; exit 3", "exited with status 3"),
        ("3600", "sleep 600 & echo $! >> pids; kill -9 $$", "was ended by signal 9"),
        ("3600", "exec >&-; sleep 600", "closed its output"),
        ("0.3", "sleep 600", "took more than 0.3 s"),
        ("0.3", r#"yes '{"do":"view"}'"#, "took more than 0.3 s"),
        ("0.3", "yes | tr -d '\\n'", "took more than 0.3 s"),
        ("600", "yes ''", "over 10000 requests"),
        ("60", "while ask 'hello'; do :; done", "20 lines in one turn that are no request"),
    ];
    for (seconds, script, cause) in cases {
        let bench = Bench::new();
        let good = bench.bot("good", &format!("echo $$ >> pids\n{WAITER}"));
        let bad = bench.bot("bad", &format!("sleep 600 >/dev/null 2>&1 & echo $$ $! >> pids\n{script}"));
        let said =
            bench.failure(&format!("simulate --rules short.toml --bot-seconds {seconds}"), &[&bad, &good]);
        assert!(said.contains("seed 1, bot 1 (`sh bad.sh`)") && said.contains(cause), "{script}: {said}");
        assert!(!bench.has_left_a_process(), "{script}");
    }
}

#[test]
fn a_stray_line_is_named_with_whatever_it_led_to() {
    let bench = Bench::new();
    for (seconds, sequel, cause) in
        [("60", "exit 1", "exited with status 1"), ("1", "sleep 600", "took more")]
    {
        // It takes the reply to its greeting for the reply to its request.
        let script = format!(r#"echo 'Hello, arena!'; ask '{{"do":"view"}}'; has '"ok":true' || {sequel}"#);
        let bot = bench.bot("greeter", &script);
        let said = bench.failure(&format!("simulate --rules short.toml --bot-seconds {seconds}"), &[&bot]);
        assert!(said.contains(cause) && said.contains("printed `Hello, arena!`"), "{said}");
        let said = bench.play(&format!("new --rules short.toml --bot-seconds {seconds}"), &[&bot], "7\n");
        assert!(said.contains("Hello, arena!") && said.contains("logs belong on stderr"), "{said}");
    }
}

#[test]
fn a_stray_line_is_quoted_short_and_as_text() {
    let bench = Bench::new();
    let said = bench.failure("simulate", &[&bench.bot("noisy", r"printf '\033[2J%0900d\n' 0")]);
    assert!(said.contains("000…`") && said.len() < 600 && !said.contains('\x1b'), "{said}");
}

#[test]
fn after_the_last_game_a_bot_sees_the_end_of_its_input_and_has_time_to_finish() {
    for play in [WAITER, "wait_it_out"] {
        for (words, typed) in [("simulate --seasons 1", None), ("new", Some("7\n7\n7\n7\ny\n"))] {
            let bench = Bench::new();
            let script = format!(
                "echo $$ >> pids\n{play}\ncat > /dev/null; echo bye; sleep 0.2; echo done > notes; sleep 600"
            );
            let (words, bot) = (format!("{words} --rules short.toml"), bench.bot("learner", &script));
            match typed {
                Some(typed) => drop(bench.play(&words, &[&bot], typed)),
                None => drop(bench.run(&words, &[&bot]).succeeds()),
            }
            assert_eq!(bench.read("notes"), "done\n", "{words}: {play}");
            assert!(!bench.has_left_a_process());
        }
    }
}

#[test]
fn a_signal_ends_a_scripted_plain_game_while_its_bot_thinks() {
    let bench = Bench::new();
    bench.0.write("typed", "7\n7\n7\n");
    let bot = bench.bot("slow", "echo $$ > pids; sleep 600");
    let mut command =
        bench.command("--plain new --rules short.toml --save ./game.json --bot-seconds 3600", &[&bot]);
    command.stdin(fs::File::open(bench.0.path("typed")).unwrap());
    let mut game = command.stdout(fs::File::create(bench.0.path("said")).unwrap()).spawn().unwrap();
    assert!(comes_true(|| bench.read("said").contains("The bot slow is thinking")));
    signal(&game, "TERM");
    assert!(!bench.has_left_a_process());
    assert!(game.wait().unwrap().success());
    assert_eq!(bench.commands_of(0), ["wait"]);
}

#[test]
fn an_interruption_reports_the_games_so_far_and_leaves_no_process() {
    for name in ["INT", "TERM"] {
        let bench = Bench::new();
        let script = r#"wait_it_out; ask '{"do":"next_game"}'; sleep 600 & echo $$ $! > pids; wait"#;
        let mut command = bench
            .command("simulate --json --rules short.toml --bot-seconds 600", &[&bench.bot("slow", script)]);
        let lab = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(comes_true(|| bench.read("pids").ends_with('\n')));
        signal(&lab, name);
        let report: Value = serde_json::from_slice(&lab.wait_with_output().unwrap().stdout).unwrap();
        assert!(report["seasons"] == 1 && !bench.has_left_a_process());
    }
}

#[test]
fn no_shell_reads_the_command_and_bad_options_are_named() {
    let bench = Bench::new();
    assert!(bench.failure("simulate", &["true; touch ran"]).contains("could not be started"));
    assert!(bench.failure("simulate", &["true $(touch ran) > ran"]).contains("exited"));
    assert!(!bench.0.path("ran").exists());
    assert!(bench.failure("simulate", &["sh 'open"]).contains("close its quote"));
    assert!(bench.failure("simulate", &[" "]).contains("name a program"));
    assert!(bench.failure("simulate --bot-seconds 0", &["true"]).contains("from 0.1 to 3600"));
    assert!(
        bench
            .failure("simulate --rules short.toml", &["cat"; 5])
            .contains("4 seats, which is too few for 5 bots")
    );
}

#[test]
fn a_bot_plays_a_persons_rival_and_a_save_never_starts_it() {
    let bench = Bench::new();
    let bot = bench.bot("drifter", &format!("echo started >> starts\n{DRIFTER}"));
    bench.play("career --rules career.toml --save ./game.json", &[&bot], "");
    assert_eq!(bench.commands_of(1), ["ready"]);
    bench.run("verify game.json", &[]).succeeds();

    bench.play("load game.json", &[], "");
    assert_eq!(bench.read("starts").lines().count(), 1);
    assert!(!bench.read("game.json").contains("drifter"));

    bench.play("new --rules short.toml --save ./alone.json", &[], "");
    assert!(bench.failure("--plain load alone.json", &[&bot]).contains("no seat for one"));
}

#[test]
fn a_bot_plays_a_classic_rival_and_again_when_the_game_is_continued_with_it() {
    let bench = Bench::new();
    let script =
        r#"until is_over; do ask '{"do":"buy_coin","coin":"BAY","amount":20}'; ask '{"do":"wait"}'; done"#;
    let bot = bench.bot("buyer", script);
    let said = bench.play("new --rules short.toml --save ./game.json", &[&bot], "7\n");
    assert!(said.contains("load ./game.json --bot"), "{said}");
    let before = bench.commands_of(1);
    assert_eq!(before[..2], ["buy_coin", "wait"]);

    bench.play("load game.json", &[&bot], "7\n7\n");
    let after = bench.commands_of(1).split_off(before.len());
    assert!(!after.is_empty() && after.chunks(2).all(|turn| turn == ["buy_coin", "wait"]), "{after:?}");
}

#[test]
fn a_built_in_rival_takes_the_seat_of_a_bot_that_fails() {
    let bench = Bench::new();
    let said =
        bench.play("career --rules career.toml --save ./game.json", &[&bench.bot("quitter", "exit")], "");
    assert!(
        said.contains("The bot quitter exited with status 0. A built-in rival takes its seat."),
        "{said}"
    );
    assert_eq!(bench.commands_of(1).last().unwrap(), "ready");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_python_example_plays_a_career_both_ways() {
    let (bench, example) = (Bench::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/examples/career_bot.py"));
    let report = bench.report("--career --careers 2 --seed 7", &[&format!("python3 '{example}'")]);
    assert!(report["careers"] == 2 && report["match_share"]["value"].as_f64() > Some(0.2), "{report}");

    let first = bench.report("--career --careers 1 --seed 7", &[&format!("python3 '{example}'")]);
    let verdict = if first["won_share"]["value"] == 1.0 { "won" } else { "lost" };
    let alone = bench.0.shell(&format!("python3 '{example}' \"$0\" run --career --seed 7"));
    assert_eq!(Ran::of(alone, "").succeeds(), format!("{verdict} in season {}\n", first["seasons"]));
}
