//! A Career's match.

use robot_arena::{Command, Rules};

use super::*;

const SKIP: &str = "any key: skip";

/// A home in which `game-1` is about to begin its first match, and scenes are played.
fn on_the_first_night() -> Home {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "language = 'en'").unwrap();
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), Rules::career());
    for command in [Command::Ready {}, Command::Wait { ticks: 3 }, Command::Ready {}] {
        game.play(&command).unwrap();
    }
    home.save(&game);
    home
}

/// The line under the benches that tells of the first round: its draws, its robots and its chance.
fn first_round(game: &mut Pty) -> String {
    game.expect("Round 1:").expect("You had").expect("crew plays").expect(FOOTER);
    game.text().lines().find(|line| line.contains("Round 1:")).unwrap().trim().to_owned()
}

#[test]
fn a_round_plays_by_itself_or_is_skipped_and_a_killed_match_goes_on_with_the_same_draws() {
    let watched = on_the_first_night();
    let mut game = watched.start("load game-1");
    game.expect("Night 1 · round 1").send("b").expect(SKIP).expect("×2 boost").expect("is out!");
    let round = first_round(&mut game);

    let skipped = on_the_first_night();
    let save = || String::from_utf8(skipped.run_without_a_terminal("replay game-1 --json").stdout).unwrap();
    let picks = || save().matches("send_in").count();
    let before = picks();
    let mut game = skipped.start("load game-1");
    game.expect("Night 1 · round 1").send("b").expect(SKIP).send("z");
    assert_eq!(first_round(&mut game), round);
    eventually("the round in the save", || (picks() > before).then_some(()));
    kill(&mut game);

    let mut game = skipped.start("load game-1");
    assert_eq!(first_round(&mut game), round);
    game.send("c").expect("Let the crew play?").send("y").expect(SKIP).send("z").expect("Coach:");
    assert_exits(game.send("q"));
    skipped.assert_verifies();
}
