//! A game whose rival's bot is thinking.

use robot_arena::PlayerId;

use super::plain::{MAIN_MENU, answer};
use super::terminal::{LEFT, click};
use super::*;

const THINKING: &str = "The bot slow is thinking";
/// Thinks until there is a file `go`, and from then on takes the last of its options.
const SLOW: &str = r#"
echo $$ > pid
until [ -e go ] || [ ! -e pid ]; do sleep 0.05; done
while echo '{"do":"options"}'; read -r reply && [ "${reply##*'"options":'}" != '[]}' ]; do
    last=${reply##*'{"do"'}; echo "{\"do\"${last%']}'}"; read -r reply
done"#;

fn home_with_a_bot() -> Home {
    let home = Home::new();
    fs::write(home.path("slow.sh"), SLOW).unwrap();
    home
}

fn against_the_bot(home: &Home, arguments: &str) -> Pty {
    let mut command = home.command(arguments);
    command.args(["--bot", "sh slow.sh", "--bot-seconds", "3600"]);
    Pty::start(command)
}

fn let_the_bot_play(home: &Home) {
    fs::write(home.path("go"), "").unwrap();
}

fn pid_of_the_bot(home: &Home) -> String {
    eventually("the bot", || fs::read_to_string(home.path("pid")).ok().filter(|pid| pid.ends_with('\n')))
}

fn awaited_in_the_save(home: &Home) -> Option<PlayerId> {
    Some(home.saved()?.awaited()?.player)
}

#[track_caller]
fn assert_left_on_the_bots_turn(home: &Home, game: &mut Pty, end: impl FnOnce(&mut Pty)) {
    let pid = pid_of_the_bot(home);
    end(game.expect(THINKING));
    game.expect("robot-arena load game-1 --bot");
    assert_exits(game);
    assert_restored(game);
    let found = Command::new("/bin/sh").args(["-c", &format!("kill -0 {pid}")]).output().unwrap();
    assert!(!found.status.success(), "the bot is still running");
    assert!(awaited_in_the_save(home).is_some_and(|seat| seat != PlayerId(0)));
    home.assert_verifies();
}

/// Keys to type, or else the name of a signal.
fn end_by(ending: &str) -> impl FnOnce(&mut Pty) {
    move |game| match ending.strip_prefix("SIG") {
        Some(name) => signal(game, name),
        None => _ = game.send(ending),
    }
}

#[test]
fn the_screen_saves_and_ends_while_a_bot_thinks() {
    for ending in ["q", "\x03", "SIGTERM", "SIGHUP"] {
        let home = home_with_a_bot();
        let mut game = against_the_bot(&home, NEW);
        assert_left_on_the_bots_turn(&home, game.expect(FOOTER).send("w"), end_by(ending));
    }
}

#[test]
fn plain_mode_saves_and_ends_while_a_bot_thinks() {
    for ending in ["q\r", "\x03", "SIGTERM", "SIGHUP"] {
        let home = home_with_a_bot();
        let mut game = against_the_bot(&home, &format!("{NEW} --plain"));
        answer(&mut game, &[(MAIN_MENU, "7\r")]);
        assert_left_on_the_bots_turn(&home, &mut game, end_by(ending));
    }
}

#[test]
fn plain_mode_keeps_an_answer_that_is_typed_while_a_bot_thinks() {
    let home = home_with_a_bot();
    let mut game = against_the_bot(&home, &format!("{NEW} --plain"));
    answer(&mut game, &[(MAIN_MENU, "7\r")]);
    eventually("the wait, saved", || awaited_in_the_save(&home).filter(|&seat| seat == PlayerId(1)));
    game.send("4\r").expect(THINKING);
    let_the_bot_play(&home);
    game.expect("1. SNT");
}

#[test]
fn a_game_that_was_left_on_the_bots_turn_plays_on_with_the_bot_or_without() {
    for (start, key) in [(NEW, "w"), ("career --seed 7 --name Ada", "")] {
        for has_its_bot in [true, false] {
            let home = home_with_a_bot();
            let mut game = against_the_bot(&home, start);
            assert_left_on_the_bots_turn(&home, game.expect(FOOTER).send(key), end_by("q"));

            let load = "load game-1";
            let mut game =
                if has_its_bot { against_the_bot(&home, load) } else { Pty::start(home.command(load)) };
            if has_its_bot {
                // All that there is to show yet is the bot's own view.
                assert!(!game.expect(THINKING).expect(FOOTER).text().contains('$'));
                let_the_bot_play(&home);
            }
            assert_exits(game.expect("$").send("q"));
            assert_eq!(awaited_in_the_save(&home), Some(PlayerId(0)));
            home.assert_verifies();
        }
    }
}

#[test]
fn while_a_bot_thinks_the_screen_resizes_gives_help_and_spends_nothing() {
    let home = home_with_a_bot();
    let mut game = against_the_bot(&home, NEW);
    game.expect(FOOTER).send("\r").expect(THINKING);
    eventually("the fight, saved", || awaited_in_the_save(&home).filter(|&seat| seat == PlayerId(1)));
    click(game.send("w"), LEFT, "? help");
    game.expect("Keys").send("\x1b").wait_until("no help", |screen| !screen.contents().contains("Keys"));
    game.resize(60, 15).expect("60×15");
    game.resize(140, 40).expect("News").expect(OPENING_CASH).expect(THINKING);
    let_the_bot_play(&home);
    game.wait_until("the fight's result", |screen| cash(screen).is_some_and(|cash| cash != OPENING_CASH));
    assert_exits(game.send("q"));

    assert_eq!(Vec::from_iter(home.moves().iter().map(|command| &command["do"])), ["fight"]);
}

#[test]
fn the_screen_tells_at_once_of_a_bot_that_dies_and_leaves_a_worker() {
    let home = Home::new();
    fs::write(home.path("slow.sh"), "echo Hello; sleep 600 & exit 3").unwrap();
    let mut game = against_the_bot(&home, NEW);
    game.expect(FOOTER).send("w").expect("The bot slow exited with status 3").expect("Hello");
}

#[test]
fn the_time_for_which_the_game_is_stopped_is_not_the_bots() {
    let options = "--rules short.toml --bot 'sh slow.sh' --bot-seconds 2";
    let stop = "echo at the prompt; sleep 3; (sleep 0.2; : > go) & fg %1";
    for is_on_screen in [false, true] {
        let home = home_with_a_bot();
        fs::write(home.path("short.toml"), "season.days = 1\nclock.ticks_per_day = 4\ntournaments = []")
            .unwrap();
        let words = if is_on_screen { NEW } else { "simulate --seasons 1" };
        let mut shell = Pty::start(home.script(&format!("set -m; \"$0\" {words} {options}; {stop}")));
        pid_of_the_bot(&home);
        if is_on_screen {
            shell.expect(FOOTER).send("w").expect(THINKING);
        }
        shell.send("\x1a").expect("at the prompt");
        if is_on_screen {
            // Only a bot that is still in its seat is named in the exit message.
            shell.expect("w wait").send("q").expect("load game-1 --bot");
        }
        assert_exits(&mut shell);
    }
}
