//! Saves under crashes, damage, full disks and second processes.

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant, SystemTime};

use robot_arena::{Command, Game, Rules};
use serde_json::{Value, json};

use crate::common::mutate::Mutator;
use crate::common::{Sandbox, assert_says, lines, list, other_encodings};

const CONTINUE: &str = "--load game.json --save game.json";

fn wait(ticks: u32) -> Value {
    json!({"do": "wait", "ticks": ticks})
}

fn saved_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1 --name Año --save game.json", &[wait(1), wait(1), wait(1)]);
    sandbox
}

/// The player's steps in `game.json`.
fn steps_saved(sandbox: &Sandbox) -> usize {
    sandbox.run("replay game.json --json").succeeds().matches(r#""actor":0,"#).count()
}

/// Kills 200 games in mid-play, and gives the longest stretch of play that any of them lost.
fn kill_games(longest_life_ms: usize, is_career: bool) -> Duration {
    let kill_repeatedly = |seed: u64| {
        let (sandbox, mut dice) = (Sandbox::new(), Mutator::new(seed));
        // A season that is too long for any of these games to end.
        sandbox.write("rules.toml", "rivals.count = 3\nseason.days = 100");
        let mode = if is_career { "--career " } else { "" };
        sandbox.play(&format!("{mode}--seed {seed} --rules rules.toml --save game.json"), &[]);
        let mut saved = steps_saved(&sandbox);
        let kill_once = |_| {
            let mut bot = sandbox.bot(&format!("{CONTINUE} --referee"));
            let (death, mut played_at) =
                (Instant::now() + Duration::from_millis(dice.below(longest_life_ms) as u64), Vec::new());
            while Instant::now() < death {
                // A referee can give cash in any phase.
                if dice.below(8) == 0 {
                    bot.move_on();
                } else {
                    bot.does(json!({"do": "give_cash", "amount": 1}));
                }
                played_at.push(Instant::now());
                std::thread::sleep(Duration::from_micros(dice.below(longest_life_ms * 20) as u64));
            }
            let killed_at = Instant::now();
            drop(bot);
            // A damaged save fails this, even with a sound backup.
            sandbox.run("verify game.json").succeeds();
            let before = std::mem::replace(&mut saved, steps_saved(&sandbox));
            let kept = saved.checked_sub(before).expect("nothing that was saved is lost");
            played_at.get(kept).map_or(Duration::ZERO, |&first_lost| killed_at - first_lost)
        };
        let worst = (0..25).map(kill_once).max().unwrap();
        assert!(saved > 0, "nothing was ever autosaved");
        worst
    };
    std::thread::scope(|scope| {
        let games: Vec<_> = (0..8).map(|seed| scope.spawn(move || kill_repeatedly(seed))).collect();
        games.into_iter().map(|game| game.join().unwrap()).max().unwrap()
    })
}

#[test]
fn two_hundred_kills_all_leave_a_save_that_opens_and_verifies() {
    kill_games(300, false);
}

#[test]
fn two_hundred_kills_of_a_career_all_leave_a_save_that_opens_and_verifies() {
    kill_games(300, true);
}

#[test]
#[ignore = "takes two minutes, and needs an idle machine"]
fn a_kill_loses_at_most_a_second_of_play() {
    for (mode, is_career) in [("Classic", false), ("Career", true)] {
        let worst = kill_games(2000, is_career);
        println!("{mode}: the most play lost in 200 kills: {worst:?}");
        assert!(worst <= Duration::from_secs(1));
    }
}

#[test]
fn a_cut_save_recovers_from_its_backup_says_so_and_is_kept_aside() {
    let sandbox = saved_game();
    let whole = fs::read(sandbox.path("game.json")).unwrap();
    let view = sandbox.feed("run --load game.json", r#"{"do":"view"}"#).succeeds();
    let lengths = [0, 1, whole.len() - 5].into_iter().chain((2..whole.len() - 5).step_by(whole.len() / 20));
    for (number, length) in (1..).zip(lengths) {
        sandbox.write("game.json", &whole[..length]);
        sandbox.run("verify game.json").fails_saying(&["damaged", "backup verifies"]);
        let ran = sandbox.feed(&format!("run {CONTINUE}"), r#"{"do":"view"}"#);
        let kept_as = format!("game.json.damaged-{number}");
        assert_says(&ran.err, &["damaged", "backup", &kept_as]);
        assert_eq!(ran.succeeds(), view);
        assert_eq!(fs::read(sandbox.path(&kept_as)).unwrap(), &whole[..length]);
        assert_eq!(fs::read(sandbox.path("game.json")).unwrap(), whole);
    }
}

#[test]
fn a_save_that_breaks_an_invariant_or_a_limit_is_refused_untouched() {
    type Change = fn(&mut Value);
    let changes: [(Change, &str); 5] = [
        (|save| save["world"]["players"][0]["cash"] = json!("99999.00"), "money does not add up"),
        (|save| save["world"]["players"][0]["robots"][0]["wear"] = json!(101), "wear"),
        (|save| save["rules"]["clock"]["ticks_per_day"] = json!(0), "clock.ticks_per_day: is 0"),
        (|save| save["archives"] = json!(["../../elsewhere"]), "archive"),
        (|save| save["world"]["players"][0]["name"] = json!("x".repeat(41)), "too long"),
    ];
    for (change, phrase) in changes {
        let sandbox = saved_game();
        fs::remove_file(sandbox.path("game.json.bak")).unwrap();
        sandbox.edit("game.json", change);
        let before = sandbox.read("game.json");
        sandbox.run(&format!("run {CONTINUE}")).fails_saying(&["game.json is damaged", phrase]);
        assert_eq!(sandbox.read("game.json"), before);
    }
    let sandbox = Sandbox::new();
    sandbox.write("deep.json", format!("{{\"journal\":[{{\"command\":{{\"a\":{}", "[".repeat(100_000)));
    sandbox.run("verify deep.json").fails_saying(&["recursion limit"]);
    fs::File::create(sandbox.path("huge.json")).unwrap().set_len((256 << 20) + 1).unwrap();
    sandbox.run("verify huge.json").fails_saying(&["limit of 256 MiB"]);
}

#[test]
fn a_newer_format_is_refused_untouched_though_its_backup_would_open() {
    let sandbox = saved_game();
    sandbox.write("game.json", r#"{"world":"of another shape","format":99}"#);
    let before = [sandbox.read("game.json"), sandbox.read("game.json.bak")];
    for command in [&format!("run {CONTINUE}"), "verify game.json", "replay game.json --text"] {
        sandbox.run(command).fails_saying(&["newer format (99)", "Update"]);
    }
    assert_eq!([sandbox.read("game.json"), sandbox.read("game.json.bak")], before);
}

#[test]
fn a_save_is_replaced_only_by_its_own_game() {
    let sandbox = saved_game();
    sandbox.play("--load game.json --save copy.json", &[wait(1)]);
    sandbox.write("notes.txt", "not a save");
    for (options, file) in
        [("--seed 1", "game.json"), ("--load copy.json", "game.json"), ("--seed 1", "notes.txt")]
    {
        let before = sandbox.read(file);
        sandbox.run(&format!("run {options} --save {file}")).fails_saying(&["already exists"]);
        assert_eq!(sandbox.read(file), before);
    }
    sandbox.play("--load game.json --save ./game.json", &[wait(1)]);
    assert_eq!(sandbox.read("game.json"), sandbox.read("copy.json"));
    sandbox.write("empty.json", "");
    sandbox.play("--seed 1 --save empty.json", &[]);
}

#[test]
fn a_second_process_is_refused_and_a_dead_ones_lock_is_not() {
    let sandbox = saved_game();
    let mut first = sandbox.bot(CONTINUE);
    first.does(wait(1));
    sandbox.run(&format!("run {CONTINUE}")).fails_saying(&["open in another"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("game.json", sandbox.path("link.json")).unwrap();
        sandbox.run("run --load link.json --save link.json").fails_saying(&["open in another"]);
    }
    sandbox.run("verify game.json").succeeds();
    drop(first);
    sandbox.play(CONTINUE, &[wait(1)]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_keeps_the_old_save_and_its_backup() {
    let sandbox = saved_game();
    let before = sandbox.read("game.json");
    // A limit on file size makes a write fail halfway, as a full disk does.
    let shell = sandbox.shell(&format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" run {CONTINUE}"));
    let ran = crate::common::Ran::of(shell, lines(&[wait(1), wait(1)]));
    assert_eq!((ran.code, ran.out.lines().count()), (1, 2), "the game goes on, and the exit code tells");
    assert_says(&ran.err, &["game.json cannot be written"]);
    assert!(sandbox.read("game.json") == before && sandbox.read("game.json.bak") == before);
    assert!(!sandbox.path(".game.json.tmp").exists());
}

#[test]
fn a_save_reads_the_same_in_any_encoding_and_key_order() {
    let sandbox = saved_game();
    let requests = [wait(1), json!({"do": "view"})];
    let expected = sandbox.play("--load game.json", &requests);
    let reordered = format!("{:#}", sandbox.json("game.json")).into_bytes();
    for bytes in other_encodings(&sandbox.read("game.json")).into_iter().chain([reordered]) {
        let sandbox = Sandbox::new();
        sandbox.write("game.json", bytes);
        assert_eq!(sandbox.play(CONTINUE, &requests), expected);
        sandbox.run("verify game.json").succeeds();
    }
}

#[test]
fn an_endless_game_archives_its_past_and_its_replay_stays_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("endless.toml", "season.days = 0");
    sandbox.write("cheaper.toml", "season.days = 0\nmarket.fee = 0.01");
    sandbox.play("--seed 1 --rules endless.toml --save game.json", &[wait(700)]);
    sandbox.play("--load game.json --save whole.json --rules cheaper.toml", &[wait(700), wait(700)]);
    sandbox.play(&format!("{CONTINUE} --rules cheaper.toml"), &[wait(700)]);
    sandbox.play(CONTINUE, &[wait(700)]);
    assert!(
        sandbox.read("game.json") == sandbox.read("whole.json"),
        "where the cuts fall depends on the steps alone"
    );

    let save = sandbox.json("game.json");
    let (archives, recent) = (list(&save["archives"]).len(), list(&save["journal"]).len());
    assert!(archives >= 2 && recent < 4096 + 1024, "{archives} archives and {recent} steps");
    let steps = archives * 4096 + recent;
    assert_says(&sandbox.run("verify game.json").succeeds(), &[&format!("all {steps} steps")]);
    assert_eq!(sandbox.run("replay game.json --json").succeeds().lines().count(), steps + 2);
}

#[test]
fn a_save_that_is_deleted_while_open_is_written_again() {
    for requests in [0, 1] {
        let sandbox = saved_game();
        let mut bot = sandbox.bot(CONTINUE);
        (0..requests).for_each(|_| drop(bot.does(wait(1))));
        let view = bot.view();
        fs::remove_file(sandbox.path("game.json")).unwrap();
        bot.finish();
        assert_eq!(sandbox.bot("--load game.json").view(), view);
    }
}

#[test]
fn a_file_put_in_the_place_of_an_open_save_is_kept_aside_but_a_touched_one_is_not() {
    let sandbox = saved_game();
    let mut bot = sandbox.bot(CONTINUE);
    bot.view();
    set_time(&sandbox, "game.json");
    bot.does(wait(1));
    bot.finish();
    assert!(!sandbox.path("game.json.replaced-1").exists());

    for (number, requests) in [(1, 0), (2, 1)] {
        let mut bot = sandbox.bot(CONTINUE);
        bot.view();
        sandbox.write("game.json", "from another machine");
        (0..requests).for_each(|_| drop(bot.does(wait(1))));
        bot.finish();
        assert_eq!(sandbox.read(&format!("game.json.replaced-{number}")), "from another machine");
        sandbox.run("verify game.json").succeeds();
        assert!(sandbox.read("game.json") == sandbox.read("game.json.bak"));
    }
}

#[test]
fn a_new_save_is_on_the_disk_by_the_first_reply() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1 --save game.json");
    bot.view();
    drop(bot);
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn a_new_game_keeps_the_backup_of_a_deleted_save_of_its_name() {
    let sandbox = saved_game();
    let backup = sandbox.read("game.json.bak");
    fs::remove_file(sandbox.path("game.json")).unwrap();
    let ran = sandbox.run("run --seed 2 --save game.json");
    assert_says(&ran.err, &["warning: Another file", "game.json.bak.replaced-1"]);
    ran.succeeds();
    assert!(sandbox.read("game.json.bak.replaced-1") == backup);
}

#[cfg(unix)]
#[test]
fn a_save_keeps_its_mode_and_a_read_only_one_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = saved_game();
    let set_mode = |mode| fs::set_permissions(sandbox.path("game.json"), PermissionsExt::from_mode(mode));
    set_mode(0o600).unwrap();
    sandbox.play(CONTINUE, &[wait(1)]);
    for file in ["game.json", "game.json.bak"] {
        assert_eq!(fs::metadata(sandbox.path(file)).unwrap().permissions().mode() & 0o777, 0o600);
    }
    set_mode(0o444).unwrap();
    let before = sandbox.read("game.json");
    let ran = sandbox.feed(&format!("run {CONTINUE}"), lines(&[wait(1)]));
    assert_eq!(ran.code, 1);
    assert_says(&ran.err, &["game.json is read-only"]);
    assert!(sandbox.read("game.json") == before);
}

#[test]
fn a_name_too_long_for_a_slot_is_refused_and_any_other_that_no_slot_can_have_is_a_file() {
    let sandbox = Sandbox::new();
    let name = "x".repeat(41);
    for command in ["run", "new --plain"] {
        sandbox.run(&format!("{command} --save {name}")).fails_saying(&[&name, "up to 40"]);
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
    let longest = "x".repeat(40);
    sandbox.play(&format!("--save {longest}"), &[]);
    assert!(sandbox.path(&format!("home/saves/{longest}.json")).exists());
    sandbox.play(&format!("--save ./{longest}x"), &[]);
    sandbox.play("--save seed=7", &[]);
    sandbox.run("verify ./seed=7").succeeds();
}

#[test]
fn a_rules_file_may_have_a_windows_1252_comment() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", b"# a\xf1o corto\nseason.days = 2\n");
    sandbox.play("--rules mine.toml --save game.json", &[]);
    assert_eq!(sandbox.json("game.json")["rules"]["season"]["days"], 2);
}

#[test]
fn plain_mode_renames_deletes_and_brings_back_a_save() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1 --save first", &[]);
    sandbox.write("home/settings.toml", "language = 'en'");
    let save = sandbox.read("home/saves/first.json");
    let said = sandbox.feed("--plain", "6\n2\n1\n../up\nsecond\n3\n1\n").succeeds();
    assert_says(
        &said,
        &["up to 40", "now called second", "Deleted second", "1. Undo the deletion of second"],
    );
    assert_says(&sandbox.run("saves").succeeds(), &["none yet"]);
    assert_says(&sandbox.feed("--plain", "6\n1\n").succeeds(), &["back, as second"]);
    assert!(sandbox.read("home/saves/second.json") == save);
}

/// Saves of the same time are listed by name.
fn set_time(sandbox: &Sandbox, file: &str) {
    let file = fs::File::options().append(true).open(sandbox.path(file)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
}

#[test]
fn two_processes_changing_settings_and_the_hall_of_fame_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("home/settings.toml", "language = 'en' # mine\n");
    let rules: Rules =
        "season.days = 1\nrivals.count = 0\nclock.ticks_per_day = 1\ntournaments = []".parse().unwrap();
    for round in 1..=200_u64 {
        let _ = fs::remove_dir_all(sandbox.path("home/saves"));
        for window in 0..2 {
            let mut game = Game::new((2 * round + window).into(), "Ada".parse().unwrap(), rules.clone());
            game.play(&Command::Wait { ticks: 9 }).unwrap();
            let save = format!("home/saves/{window}.json");
            robot_arena::save(sandbox.path(&save), &game).unwrap();
            set_time(&sandbox, &save);
        }
        let start =
            || sandbox.command("--plain").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut windows = [start(), start()];
        // Once a window has spoken it has read the settings, so each holds a copy that will go stale.
        for window in &mut windows {
            window.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        }
        // Each sets a limit of its own, and opens a finished game.
        for (number, window) in (1..).zip(&mut windows) {
            let answers = format!("9\n{}\n{round}\ny\n6\n{number}\n", 2 + number);
            window.stdin.take().unwrap().write_all(answers.as_bytes()).unwrap();
        }
        windows.into_iter().for_each(|window| assert!(window.wait_with_output().unwrap().status.success()));

        let limits = [format!("stake = \"{round}.00\""), format!("daily_loss = \"{round}.00\"")];
        assert_says(&sandbox.read("home/settings.toml"), &[&limits[0], &limits[1], "# mine"]);
        assert_eq!(list(&sandbox.json("home/hall-of-fame.json")["entries"]).len() as u64, 2 * round);
    }
}
