//! A Career in plain mode, played by reading each menu and choosing by its words.

mod seasons;

use std::process::{Child, ChildStdout};

use super::*;

mod builds;
mod history;
mod night;
mod town;

const CAREER: &str = "career --plain --seed 7 --name Ada --save game.json --rules rules.toml";

/// Four stables, so that everyone reaches the playoffs.
const SHORT_SEASON: &str = "season.days = 3\nrivals.count = 3\nstart.cash = 5000\n";

struct Player {
    game: Child,
    output: BufReader<ChildStdout>,
    /// All that has been said.
    heard: String,
    /// What was said after the last answer.
    latest: String,
    /// The last list that was read out.
    menu: Vec<String>,
}

impl Player {
    fn start(sandbox: &Sandbox, locale: &str) -> Self {
        sandbox.write("rules.toml", SHORT_SEASON);
        Self::open(sandbox, CAREER, locale)
    }

    fn open(sandbox: &Sandbox, arguments: &str, locale: &str) -> Self {
        let mut command = speaking(sandbox, arguments, locale);
        let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(game.stdout.take().unwrap());
        let mut player = Self { game, output, heard: String::new(), latest: String::new(), menu: Vec::new() };
        player.listen();
        player
    }

    /// Reads up to the next prompt. Only a prompt ends in a colon.
    fn listen(&mut self) {
        self.latest.clear();
        while !self.latest.ends_with(":\n") {
            assert!(self.output.read_line(&mut self.latest).unwrap() > 0, "{}{}", self.heard, self.latest);
        }
        assert!(!self.latest.contains(|mark| "×–·★→".contains(mark)), "{}", self.latest);
        assert!(!self.latest.contains("Type a number from"), "{}{}", self.heard, self.latest);
        // Only a whole list is followed by a prompt that begins so; else single lines have been read anew.
        let is_whole = self
            .latest
            .lines()
            .last()
            .is_some_and(|last| last.starts_with("Choose") || last.starts_with("Elige"));
        for (number, words) in self.latest.lines().filter_map(|line| line.split_once(". ")) {
            if let Ok(number) = number.parse::<usize>() {
                self.menu.resize(if is_whole { number } else { number.max(self.menu.len()) }, String::new());
                self.menu[number - 1] = words.to_owned();
            }
        }
        self.heard += &self.latest;
    }

    /// Gives answers that are split at spaces, and returns what followed the last. `_` is Enter alone.
    fn answer(&mut self, answers: &str) -> &str {
        for answer in answers.split(' ') {
            writeln!(self.game.stdin.as_mut().unwrap(), "{}", answer.replace('_', "")).unwrap();
            self.listen();
        }
        &self.latest
    }

    #[track_caller]
    fn choose(&mut self, words: &str) -> &str {
        let place = self.menu.iter().position(|choice| choice.contains(words));
        let place = place.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.menu));
        self.answer(&(place + 1).to_string())
    }

    fn hears(&self, words: &str) -> bool {
        self.latest.contains(words)
    }

    /// Ends a refit, or passes the rest of a day, and agrees to whatever is asked about that.
    fn move_on(&mut self) {
        self.answer("m 8");
        if self.hears("go without it") {
            self.choose("go without it");
        } else if self.hears("seguir sin") {
            self.choose("seguir sin");
        }
        while self.hears("no stop in this row") {
            if self.answer("y").contains("Town, 1 to") && !self.hears("row 1 of") {
                self.answer("8");
            }
        }
    }

    /// From a season's start: its first refit, the day, and the night's refit.
    fn reach_the_match(&mut self) {
        (0..3).for_each(|_| self.move_on());
    }

    fn leave_it_to_the_crew(&mut self) {
        self.choose("more: ");
        self.choose("let the crew");
        self.answer("y");
    }

    fn quit(mut self) {
        self.game.stdin = None;
        std::io::copy(&mut self.output, &mut std::io::sink()).unwrap();
        assert!(self.game.wait().unwrap().success());
    }
}

/// The first percentage in some words, such as `62%`.
fn chance_in(words: &str) -> &str {
    let end = words.find('%').unwrap();
    words[..=end].rsplit(' ').next().unwrap()
}

#[test]
fn a_whole_season_is_played_to_its_story_and_replayed() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    while !player.hears("The season is over") {
        if player.hears("Your chance this round") {
            player.answer("1");
        } else if player.hears("The draft.") {
            player.choose("instead");
            player.answer("y");
        } else if player.hears("row 1 of 3") {
            player.answer("1");
            player.choose("Walk on");
        } else {
            player.move_on();
        }
    }
    assert_says(&player.heard, &["Night 1: your match", "Night 3: your match", "Semi-final: your match"]);
    assert_says(&player.heard, &["Coach: ", "Elsewhere: ", "in place of a gadget", "Your best robot. "]);
    assert!(!player.heard.contains("hall of fame") && !player.heard.contains("minutes"), "{}", player.heard);
    let table = player.choose("Division");
    assert_says(table, &["Ada (you), won ", "4th: ", "Final: ", "takes the title."]);

    let first_round = player.heard.lines().find(|line| line.starts_with("Round 1: ")).unwrap().to_owned();
    player.quit();
    sandbox.run("verify game.json").succeeds();
    let replayed = english(&sandbox, "replay game.json --plain", "3 8 1 6");
    assert_says(&replayed, &[&first_round, "The match went from ", "Your team.", "Ada (you), won 0"]);
}

#[test]
fn the_aids_read_a_gadgets_place_with_the_chance_that_a_dry_run_then_gives() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.move_on();
    player.move_on();
    assert_says(&player.latest, &["Night 1, against ", "Your team.", "In your locker: ", "'s team."]);
    player.answer("1 1");
    let promised = chance_in(player.menu[0].rsplit("our chance").next().unwrap()).to_owned();
    assert_says(player.answer("1"), &[" is now on "]);
    assert_says(player.answer("m 3"), &[&promised]);
    player.quit();
}

#[test]
fn a_broke_stable_hears_where_its_stake_came_from() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "start.cash = 50\ncareer.hardship = 200");
    let mut player = Player::open(&sandbox, CAREER, "C.UTF-8");
    player.move_on();
    assert_says(&player.latest, &["The hardship fund gives you $150", "Cash $200"]);
    player.quit();
}

#[test]
fn a_held_enter_does_nothing_in_any_phase() {
    let sandbox = Sandbox::new();
    let steps: [fn(&mut Player); 4] =
        [Player::move_on, Player::move_on, Player::move_on, Player::leave_it_to_the_crew];
    // The refit's gadgets and spares; the day's stops, garage and passing; the refit again; and a pick.
    let places: [&[&str]; 4] = [&["1 1", "7"], &["", "4 1", "7 1", "8"], &[""], &[""]];
    Player::start(&sandbox, "C.UTF-8").quit();
    let hold_enter = |place: &str| {
        let before = sandbox.view("game.json");
        english(&sandbox, "load game.json --plain", &format!("{place} {}", "_ ".repeat(8)));
        assert_eq!(sandbox.view("game.json"), before, "{place}");
    };
    for (step, places) in steps.into_iter().zip(places) {
        places.iter().copied().for_each(hold_enter);
        let mut player = Player::open(&sandbox, "load game.json --plain", "C.UTF-8");
        step(&mut player);
        player.quit();
    }
    // The draft.
    hold_enter("");
}

#[test]
fn a_match_that_is_left_goes_on_with_the_same_picks() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.reach_the_match();
    player.answer("1");
    let picks = player.menu.clone();
    player.quit();

    let mut player = Player::open(&sandbox, "load game.json --plain", "C.UTF-8");
    assert_says(&player.latest, &["Night 1: your match", "Round 2. Robots "]);
    assert_eq!(player.menu, picks);
    player.choose("more: ");
    assert_says(player.choose("reasons"), &[" against ", " fights at "]);
    player.answer("b");
    player.leave_it_to_the_crew();
    assert_says(&player.latest, &["Round 2: ", "Round 3: ", "Coach: ", "The draft."]);
    let gadget = player.menu[0].split(" (").next().unwrap().to_owned();
    assert_says(player.answer("1"), &[&format!(" {gadget}."), "Day 2 of 3"]);
    player.quit();
}

#[test]
fn the_title_starts_a_career_whose_help_has_the_gadgets() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "--plain", "C.UTF-8");
    assert_says(player.choose("Career"), &["play off for the title", "Refit."]);
    player.choose("Help");
    assert_says(player.choose("Gadgets: Order"), &["Starting Pistol (", "in the first round"]);
    player.quit();
}

#[test]
fn a_day_and_its_night_are_played_in_spanish() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "es_ES.UTF-8");
    assert_says(player.answer("1 1 1 1 1 1 8"), &["Día 1 de 3, fila 1 de 3"]);
    for _ in 0..3 {
        player.answer("2");
        player.choose("Seguir tu camino");
    }
    assert_says(player.answer("8"), &["Noche 1: tu combate"]);
    while !player.hears("La elección.") {
        player.answer("1");
    }
    assert_says(&player.latest, &["Entrenador: ", "Otros resultados: "]);
    assert_says(player.answer("1"), &["Día 2 de 3"]);
    player.quit();
}

#[test]
fn answers_at_random_leave_a_career_that_verifies() {
    let answers =
        ["1", "1", "1", "2", "2", "3", "4", "5", "6", "7", "8", "8", "y", "y", "b", "m", "_", "max"];
    for (seed, locale) in [(1_u64, "C"), (2, "es")] {
        let sandbox = Sandbox::new();
        sandbox.write("rules.toml", SHORT_SEASON);
        talk(&sandbox, CAREER, locale, &at_random(&answers, seed, 600));
        assert_ne!(cash(&sandbox), "5000.00");
        sandbox.run("verify game.json").succeeds();
    }
}

#[test]
fn a_boost_is_explained_before_the_first_pick() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.reach_the_match();
    assert_says(&player.latest, &["Round 1.", "A boost is times 2 for one round."]);
    player.quit();
}

#[test]
fn a_match_and_a_draft_are_given_up_only_after_a_yes() {
    let sandbox = Sandbox::new();
    let mut player = Player::start(&sandbox, "C.UTF-8");
    player.reach_the_match();
    player.leave_it_to_the_crew();
    assert_says(player.choose("instead"), &["none of these cards", "Go ahead?"]);
    assert_says(player.answer("_ n"), &["The draft."]);
    player.quit();
}

#[test]
fn the_title_says_what_classic_is_and_its_help_asks_which_mode_is_meant() {
    let sandbox = Sandbox::new();
    let mut player = Player::open(&sandbox, "--plain", "C.UTF-8");
    assert_says(&player.latest, &["The original game, exactly: fights, the yard, six coins and tournaments"]);
    assert_says(player.choose("Help"), &["1. Career", "2. Classic"]);
    assert_says(player.answer("1"), &["Edge", "Match"]);
    assert_says(player.answer("b 10 2"), &["Fights", "Coins"]);
    player.quit();
}
