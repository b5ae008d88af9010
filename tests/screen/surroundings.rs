//! Job control, limits, odd terminals and locales.

use super::*;

fn start_with(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> Pty {
    let mut command = home.command(arguments);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Pty::start(command)
}

/// The game as a job of a shell, which prompts when it stops and continues it after a line.
fn as_a_job(home: &Home, job: &str) -> Pty {
    fs::write(home.path("game.sh"), format!("echo $$ > pid; exec \"$1\" {NEW} $2")).unwrap();
    fs::write(home.path("wrapper.sh"), "/bin/sh game.sh \"$1\"; echo wrapped up").unwrap();
    Pty::start(home.script(&format!("set -m; /bin/sh {job}; echo at the prompt; read line; fg")))
}

fn signal_the_job(home: &Home, name: &str) {
    let mut kill = Command::new("/bin/sh");
    kill.arg("-c").arg(format!("kill -{name} $(cat pid)")).current_dir(home.path(""));
    assert!(kill.status().unwrap().success());
}

fn assert_plays_on(shell: &mut Pty) {
    shell.send("\n").wait_until("the game", |screen| screen.alternate_screen());
    shell.expect(FOOTER).send("4").expect("Santocoin");
    assert_exits(shell.send("q"));
}

#[test]
fn a_stop_signal_restores_the_terminal_and_fg_draws_again() {
    let home = Home::new();
    let mut shell = as_a_job(&home, "game.sh \"$0\"");
    shell.expect(FOOTER);
    signal_the_job(&home, "TSTP");
    assert_restored(shell.expect("at the prompt"));
    assert_plays_on(&mut shell);
}

#[test]
fn after_a_stop_that_cannot_be_caught_the_screen_is_taken_again() {
    let home = Home::new();
    let job =
        "set -m; /bin/sh game.sh \"$0\"; /bin/stty sane; printf '\\033[?1049lat the prompt'; read line; fg";
    fs::write(home.path("game.sh"), format!("echo $$ > pid; exec \"$1\" {NEW}")).unwrap();
    let mut shell = Pty::start(home.script(job));
    shell.expect(FOOTER);
    signal_the_job(&home, "STOP");
    assert_plays_on(shell.expect("at the prompt"));
}

#[test]
fn ctrl_z_under_a_wrapper_script_stops_the_script_too() {
    let home = Home::new();
    let mut shell = as_a_job(&home, "wrapper.sh \"$0\"");
    assert_restored(shell.expect(FOOTER).send("\x1a").expect("at the prompt"));
    assert_plays_on(&mut shell);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_leaves_the_game_running() {
    Home::new().start(NEW).send("\x1a").send("4").expect("Santocoin");
}

#[test]
fn plain_mode_stops_and_continues() {
    let home = Home::new();
    let mut shell = as_a_job(&home, "game.sh \"$0\" --plain");
    shell.expect("Choose").send("\x1a").expect("at the prompt").send("\nq\n").expect("load game-1");
}

#[test]
fn the_time_between_ctrl_z_and_fg_is_not_play_time() {
    for (flag, ready, quit) in [("", FOOTER, "q"), ("--plain", "Choose", "q\n")] {
        let home = Home::new();
        fs::write(home.path("settings.toml"), "language = 'en'\n[play_time]\nminutes = 30").unwrap();
        let started = Instant::now();
        let mut shell = as_a_job(&home, &format!("game.sh \"$0\" {flag}"));
        shell.expect(ready);
        std::thread::sleep(Duration::from_millis(1500));
        shell.send("\x1a").expect("at the prompt");
        let stop = Duration::from_secs(3);
        std::thread::sleep(stop);
        shell.send("\n").expect(ready);
        assert_exits(shell.send(quit));

        // These bounds hold however slow the machine is.
        let running = (started.elapsed() - stop).as_secs() as i64;
        let settings: toml::Table = fs::read_to_string(home.path("settings.toml")).unwrap().parse().unwrap();
        let played = settings["play_time"]["seconds_played"].as_integer().unwrap();
        assert!((1..=running).contains(&played), "{flag}: {played} s of {running}");
    }
}

#[test]
fn a_limit_on_file_size_is_a_warning_like_a_full_disk() {
    let home = Home::new();
    assert_exits(home.start(NEW).send("q"));
    let mut game = Pty::start(home.script("ulimit -f 1; exec \"$0\" load game-1"));
    game.expect(FOOTER).send("w").expect("20:05").expect("NOT SAVED");
    game.send("q").wait_until("the shell's screen", |screen| !screen.alternate_screen());
    assert_eq!(exit_of(&mut game.child).exit_code(), 1);
    home.assert_saved(OPENING_CASH);
}

#[test]
fn a_terminal_or_locale_without_the_glyphs_gets_ascii() {
    for variable in [("LANG", "es_ES.ISO-8859-1"), ("LC_ALL", "C"), ("TERM", "linux"), ("TERM", "vt220")] {
        let home = Home::new();
        let text = start_with(&home, NEW, &[variable]).expect(FOOTER).text();
        assert!(text.is_ascii() && text.contains("+--"), "{variable:?}: {text}");
    }
}

#[test]
fn a_dumb_terminal_gets_plain_mode_which_obeys_ascii_and_the_locale() {
    let cases =
        [("", "es_ES.UTF-8", "Día 1"), ("", "es_ES", "Dia 1"), ("ascii = true", "es_ES.UTF-8", "Dia 1")];
    for (settings, locale, day) in cases {
        let home = Home::new();
        fs::write(home.path("settings.toml"), settings).unwrap();
        let mut game = start_with(&home, NEW, &[("TERM", "dumb"), ("LANG", locale)]);
        game.expect(day).expect("Elige");
        assert!(!game.terminal.screen().alternate_screen());
        assert_eq!(game.text().is_ascii(), day.is_ascii());
    }
}

#[test]
fn a_terminal_of_no_size_is_taken_for_80_by_24() {
    let home = Home::new();
    let script = format!("/bin/stty rows 0 cols 0; exec \"$0\" {NEW}");
    Pty::start(home.script(&script)).expect(OPENING_CASH).expect(FOOTER);
}

#[test]
fn the_language_is_the_first_that_we_have_and_the_separators_are_the_regions() {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "").unwrap();
    start_with(&home, "", &[("LANGUAGE", "ca:es")]).expect("Clásico");
    let mut game = start_with(&home, NEW, &[("LANG", "es_MX.UTF-8")]);
    game.expect("q salir").expect("$10,000.00").send("b1,500").expect("$1,500.00");
}
