//! The night's match: its picks, the crew, and the report.

mod celebrations;
mod contracts;
mod count;
mod figures;
mod looks;
mod scenes;

use super::*;
use crate::domain::career::division::Stage;
use crate::domain::career::ring::{Corner, Match, Pick, Slot};
use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::robots::Robot;
use crate::domain::rules::CAREER;
use crate::domain::units::Rate;

/// Nobody has a gadget or a trait on the first night, so a chance follows from power, weapon, boost and fatigue.
const BARE: &str = "
    start.robots = [30, 30, 30]
    career.weapon = 2
    career.ring = { boosts = 2, boost = 2, fatigue = 0.95 }
    career.one_of_each = false
    career.makers = []
    career.sets = []
    career.recipes = []
    career.feats = []
    career.finds = { at_the_start = 0, on_a_yard_robot = 0 }
    career.town.stops = [{ id = 'x', kind = 'exchange', name.en = 'X', keeper = 'K', face = 'k', lines = [{ en = 'l' }], weights = [1, 1, 1], choices = 1 }]
";

/// Makes each round's draws go as a script says, and leaves all other luck to a seed.
struct Rigged {
    script: &'static str,
    corner: Corner,
    /// What is left of the present round's script.
    draws: std::str::Chars<'static>,
    others: SeededDice,
}

impl Dice for Rigged {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        let round = self.script.split(' ').nth((count & 0xff) as usize).unwrap_or("WW");
        self.draws = if purpose == Purpose::Round { round } else { "" }.chars();
        self.others.select(purpose, subject, count);
    }

    fn unit(&mut self) -> Rate {
        match self.draws.next() {
            Some(draw) if (draw == 'W') == (self.corner == Corner::Red) => Rate(1),
            Some(_) => Rate::ONE,
            None => self.others.unit(),
        }
    }
}

/// The first night. `script` has a word for each round, with W for a draw that the player takes and L for one lost.
fn first_night(script: &'static str) -> Game {
    first_night_under("", &[], script)
}

/// With more rules, and these gadgets on each of the player's robots. Rules with contracts have one signed.
fn first_night_under(rules: &str, gadgets: &[&str], script: &'static str) -> Game {
    let begun = |corner| {
        let dice = Rigged { script, corner, draws: "".chars(), others: SeededDice::new(&7.into()) };
        let game = Game::with_dice(7.into(), "Ada".parse().unwrap(), bare_under(rules), dice);
        let game = to_the_ring(game, gadgets, rules.contains("contracts"));
        (game.current_view().my_match()?.1 == corner).then_some(game)
    };
    Corner::BOTH.into_iter().find_map(begun).unwrap()
}

fn bare_under(rules: &str) -> Rules {
    Rules::layered([CAREER, BARE, rules].map(|layer| layer.parse().unwrap())).unwrap()
}

fn to_the_ring(mut game: Game, gadgets: &[&str], signs: bool) -> Game {
    for robot in game.current_view().me().robots.clone() {
        for gadget in gadgets.iter().map(|id| id.parse().unwrap()) {
            game.referee(&Command::GiveGadget { gadget }).unwrap();
            game.play(&Command::FitGadget { robot: robot.id, gadget, from: None, replacing: None }).unwrap();
        }
    }
    while game.current_view().decision() != Decision::Match {
        let options = game.current_view().options();
        let signing =
            options.iter().find(|option| matches!(option, Command::Visit { .. } | Command::Sign { .. }));
        let command = signing.filter(|_| signs).or(options.last()).unwrap().clone();
        game.play(&command).unwrap();
    }
    game
}

fn in_the_ring(script: &'static str) -> Driver {
    Driver::playing(first_night(script))
}

impl Driver {
    fn played(&self) -> (&Match, Corner) {
        self.view().my_match().unwrap()
    }

    /// The player's robots, then the opponent's.
    fn benches(&self) -> [&[Robot]; 2] {
        let (played, corner) = self.played();
        [corner, corner.other()].map(|corner| &played.bench(corner).robots[..])
    }

    fn rival(&self) -> String {
        self.text().player(&self.view(), self.view().opponent().unwrap())
    }

    /// The robot and the boost of each of the player's picks.
    fn sent_in(&self) -> Vec<(Slot, bool)> {
        let (played, corner) = self.played();
        let pick = |player_move| match player_move {
            Command::SendIn { robot, boost } => Some((played.bench(corner).slot_of(robot)?, boost)),
            _ => None,
        };
        self.moves().into_iter().filter_map(pick).collect()
    }

    /// The row of a bench on which one of the player's robots is named.
    fn bench_row(&self, robot: &Robot) -> String {
        let left = self.screen().lines().map(|row| row.chars().take(40).collect()).collect::<Vec<String>>();
        left.into_iter().find(|row| row.starts_with('│') && row.contains(robot.name.as_str())).unwrap()
    }
}

/// The chance of a round, from two fighting powers before their weapons.
fn round_chance([own, other]: [&Robot; 2], multipliers: [f64; 2]) -> f64 {
    let power = |robot: &Robot, opponent: &Robot, multiplier: f64| {
        let wins_the_pairing = robot.build.weapon.map(|weapon| weapon.beats()) == opponent.build.weapon;
        robot.effective().0 as f64 * multiplier * if wins_the_pairing { 2.0 } else { 1.0 }
    };
    let (a, b) = (power(own, other, multipliers[0]), power(other, own, multipliers[1]));
    let draw = a / (a + b);
    draw * draw * (3.0 - 2.0 * draw)
}

fn percent(driver: &Driver, chance: f64) -> String {
    driver.text().chance(Rate((chance * Rate::ONE.0 as f64) as i64))
}

fn cell(slot: u8, boost: bool) -> Input {
    Input::Pick(Zone::List, u32::from(slot) * 2 + u32::from(boost))
}

#[test]
fn each_answer_shows_its_chance_for_the_round_with_a_boost_and_without() {
    let mut driver = in_the_ring("LL");
    driver.keys("enter");
    let ([own, other], (played, corner)) = (driver.benches(), driver.played());
    let Pick { slot, boost } = played.ring.declared.unwrap();
    let theirs = if boost { 0.95 * 2.0 } else { 0.95 };
    let standing = played.ring.standing[corner.index()];
    assert_eq!(standing.count(), 2);
    for robot in standing.of(own) {
        let chance = |mine| percent(&driver, round_chance([robot, &other[slot.index()]], [mine, theirs]));
        let row = driver.bench_row(robot);
        let shown: Vec<&str> = row.split_whitespace().filter(|word| word.ends_with('%')).collect();
        assert_eq!(shown, [chance(1.0), chance(2.0)], "{row}");
    }
    assert!(driver.bench_row(&own[driver.sent_in()[0].0.index()]).contains("out"));
}

#[test]
fn the_holder_sees_the_range_of_its_chance_and_can_look_at_each_answer() {
    let mut driver = in_the_ring("WW");
    driver.keys("enter").shows("holds the ring. Boost or not?").shows("at worst");
    let ([own, other], (played, corner)) = (driver.benches(), driver.played());
    let holder = &own[driver.sent_in()[0].0.index()];
    let answers = played.ring.standing[corner.other().index()].of(other);
    let mut chances: Vec<f64> = answers
        .flat_map(|robot| [1.0, 2.0].map(|boost| round_chance([holder, robot], [0.95, boost])))
        .collect();
    chances.sort_by(f64::total_cmp);
    let shown: Vec<String> = chances.iter().map(|&chance| percent(&driver, chance)).collect();
    assert!(driver.bench_row(holder).contains(&format!("{}–{}", shown[0].trim_end_matches('%'), shown[3])));
    shown.iter().for_each(|chance| _ = driver.shows(chance));

    let screens: Vec<String> = (0..5).map(|_| driver.keys("tab").screen()).collect();
    assert_eq!(screens[..4].iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
    assert_eq!((&screens[4], driver.sent_in().len()), (&screens[0], 1));
}

#[test]
fn the_arrows_choose_a_robot_and_a_boost_and_enter_sends_it_in() {
    let (game, mut sent) = (first_night("WW"), Vec::new());
    for keys in ["enter", "↓ enter", "↑ enter", "→ enter", "→ ← enter", "↓ b"] {
        sent.extend(Driver::playing(game.clone()).keys(keys).sent_in());
    }
    let first = sent[0].0.0;
    let after = |steps: u8, boost| (Slot((first + steps) % 3), boost);
    let plain = after(0, false);
    assert_eq!(sent, [plain, after(1, false), after(2, false), after(0, true), plain, after(1, true)]);
}

#[test]
fn a_click_chooses_and_a_second_sends_it_in() {
    let mut driver = in_the_ring("WW");
    assert_eq!(driver.click(cell(2, true)).click(cell(1, true)).sent_in(), []);
    assert_eq!(driver.click(cell(1, true)).sent_in(), [(Slot(1), true)]);
    assert_eq!(driver.place_of(cell(2, false)), None, "the winner stays on");
    assert_eq!(driver.click(Input::Act(Action::Confirm)).sent_in()[1], (Slot(1), false));
}

#[test]
fn a_boost_is_not_offered_once_both_are_spent() {
    let mut driver = in_the_ring("WW LL WW");
    assert!(!driver.keys("b b").has_shortcut("fight-boosted"));
    assert_eq!(driver.keys("b → b").sent_in().len(), 2);
    assert!(!driver.keys("enter").sent_in()[2].1);
}

#[test]
fn the_last_robot_goes_in_unasked_once_no_boost_is_left() {
    let mut driver = in_the_ring("LL LL LL");
    assert!(!driver.keys("b").has("match point"));
    assert_eq!(driver.keys("enter").shows("match point").sent_in().len(), 2);
    assert_eq!(in_the_ring("LL LL LL").keys("b b").sent_in().len(), 3);
}

#[test]
fn a_held_or_pasted_key_fights_no_more_than_one_press() {
    let game = first_night("WW LL WW");
    for key in [KeyCode::Enter, KeyCode::Char('b')] {
        let mut driver = Driver::playing(game.clone());
        driver.after(2000, vec![Sent::Key(key.into())]).keep_holding(key.into(), 500, 30, 40);
        assert_eq!(driver.sent_in().len(), 1);
    }
    let mut driver = Driver::playing(game);
    driver.at_leisure(vec![Sent::Paste("cab\r".into())]);
    driver.at_leisure("black cab".chars().map(|letter| Sent::Key(KeyCode::Char(letter).into())).collect());
    assert_eq!(driver.sent_in(), []);
}

#[test]
fn the_crew_plays_the_match_out() {
    let mut driver = in_the_ring("WW LL WLW LWL WW");
    let rival = driver.rival();
    driver.keys("c y").shows(&format!("You beat {rival} 3–2."));
    driver.shows("1 ✓✓ 2 ×× 3 ✓×✓ 4 ×✓× 5 ✓✓").shows("playoffs");
    assert_eq!(driver.keys("enter").view().decision(), Decision::Draft);
    assert!(!driver.has("You beat"));
}

#[test]
fn the_coach_names_the_round_whose_pick_cost_most() {
    let mut driver = in_the_ring("WW WW LL LL LL");
    let rival = driver.rival();
    // The last robot goes out with both boosts unspent, which cannot be best.
    driver.keys("enter enter enter enter enter").shows(&format!("You lost to {rival} 2–3."));
    let worst = driver.view().coach().unwrap().worst.unwrap();
    let [best, taken] = [worst.best, worst.taken].map(|pick| driver.text().chance(pick.match_chance));
    let robot = &driver.benches()[0][worst.best.pick.slot.index()].name;
    driver.shows(&format!("Coach: In round {}, {robot} was {best} your corner took {taken}", worst.round));
}

#[test]
fn the_coach_finds_no_fault_with_best_play() {
    let mut driver = in_the_ring("LL WW LL LL");
    while driver.view().decision() == Decision::Match {
        let played = driver.played().0;
        let best = driver.view().solver(&played.benches).unwrap().best(&played.ring).unwrap().pick;
        let picks = driver.sent_in().len();
        while driver.sent_in().len() == picks {
            let input = cell(best.slot.0, best.boost);
            driver.click(driver.place_of(input).map_or(Input::Act(Action::Confirm), |_| input));
        }
    }
    driver.shows("Not one slip. It was not your picks that lost it.").shows("Slips: you 0,");
}

#[test]
fn without_the_aids_the_cursor_starts_on_the_first_robot() {
    let game = first_night("WW");
    let mut driver = Driver::with(Settings { hints: false, ..settings() }, Some(game));
    assert_eq!(driver.keys("enter").sent_in(), [(Slot(0), false)]);
}

#[test]
fn the_coach_names_the_best_change_that_the_refit_missed_even_after_a_reload() {
    let mut game = career_at(Decision::Refit, 2);
    game.referee(&Command::GiveGadget { gadget: "starting-pistol".parse().unwrap() }).unwrap();
    game.play(&Command::Ready {}).unwrap();
    let hindsight = game.current_view().hindsight().unwrap();
    let mut driver = Driver::playing(game);
    let [opening, better] =
        [hindsight.opening, hindsight.better.unwrap().1].map(|chance| driver.text().chance(chance));
    let words = format!("would have begun at {better}, not {opening}.");
    driver.keys("c y").shows(&words);
    Driver::playing(driver.game().clone()).shows(&words);
}

#[test]
fn a_semi_final_leads_to_the_final_or_to_the_news_of_who_took_the_title() {
    let rules =
        Rules::layered([CAREER, "season.days = 1\nrivals.count = 3"].map(|layer| layer.parse().unwrap()));
    let (rules, mut has_seen) = (rules.unwrap(), [false; 2]);
    let is_ready = |game: &Game| {
        let view = game.current_view();
        view.decision() == Decision::Match && view.division().unwrap().stage == Stage::SemiFinals
    };
    for seed in 0..40 {
        let mut game = Game::new(seed.into(), "Ada".parse().unwrap(), rules.clone());
        while !is_ready(&game) {
            game.play_turn(Strategy::Rival).unwrap();
        }
        let mut driver = Driver::playing(game);
        driver.shows("Semi-final · round 1");
        let is_won = !driver.keys("c y").game().is_over();
        if is_won {
            driver.shows("You are in the final!");
        } else {
            let champion = driver.view().division().unwrap().champion().unwrap();
            let news = format!("{} takes the title.", driver.text().player(&driver.view(), champion));
            assert!(!driver.shows("Your season ends").has(&news));
            driver.keys("enter").shows(&news);
        }
        has_seen[usize::from(is_won)] = true;
        if has_seen == [true; 2] {
            break;
        }
    }
    assert_eq!(has_seen, [true; 2]);
}

#[test]
fn the_first_night_teaches_one_idea_with_each_pick_unless_hints_are_off() {
    let lesson = |driver: &Driver| Some(driver.screen().lines().nth(22)?.strip_prefix(" → ")?.to_owned());
    for (script, taught) in [
        ("WW LL", ["Spinner beats flipper", "A boost is ×2", "The winner stays on"]),
        ("LL WW", ["Spinner beats flipper", "The winner stays on", "A boost is ×2"]),
    ] {
        let mut driver = in_the_ring(script);
        for start in taught {
            assert!(lesson(&driver).unwrap().starts_with(start), "{}", driver.screen());
            driver.keys("enter");
        }
    }
    let quiet = Driver::with(Settings { hints: false, ..settings() }, Some(first_night("WW")));
    assert_eq!(lesson(&quiet), None);
    let on_night = |night| lesson(&Driver::playing(career_at(Decision::Match, night)));
    assert!(
        on_night(2).is_some_and(|lesson| lesson.contains("plan who goes in next")),
        "{}",
        Driver::playing(career_at(Decision::Match, 2)).screen()
    );
    assert_eq!(on_night(3), None);
}

#[test]
fn a_reversed_triangle_is_told_the_right_way_round() {
    let rules = Rules::layered([CAREER, "career.reversed = true"].map(|layer| layer.parse().unwrap()));
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), rules.unwrap());
    while game.current_view().decision() != Decision::Match {
        game.play_turn(Strategy::Rival).unwrap();
    }
    let mut driver = Driver::playing(game);
    assert!(driver.has("Spinner beats wedge"));
    assert!(driver.keys("i").has("Spinner beats wedge, wedge beats flipper"));
}

#[test]
fn every_gadget_on_the_benches_is_explained_by_a_key_and_on_a_large_screen_without_one() {
    let mut driver = Driver::playing(career_at(Decision::Match, 2));
    let (text, career) = (driver.text(), driver.view().career().unwrap());
    let fitted = driver.benches().into_iter().flatten().flat_map(|robot| &robot.build.gadgets);
    let names = Vec::from_iter(fitted.clone().map(|&gadget| text.owned_gadget(gadget, career)));
    let explained: Vec<String> = fitted
        .map(|&gadget| format!("{} {}", text.owned_gadget(gadget, career), text.gadget_line(gadget, career)))
        .collect();
    assert!(!explained.is_empty());
    let before = driver.screen();
    driver.keys("i").resize(80, 40);
    explained.iter().for_each(|words| _ = driver.shows(words));
    assert_eq!(driver.keys("esc").resize(80, 24).screen(), before);
    driver.resize(140, 40);
    // The benches say of a jammed gadget only that it is jammed.
    let is_jammed = |name: &str| driver.has(&format!("{name} (jammed)"));
    let working = names.iter().zip(&explained).filter(|(name, _)| !is_jammed(name));
    let working = Vec::from_iter(working.map(|(_, words)| words));
    assert!(!working.is_empty());
    working.iter().for_each(|words| _ = driver.shows(words));
}

#[test]
fn the_basics_are_not_taught_again_in_a_second_career() {
    let mut first = Driver::playing(career_at(Decision::Match, 1));
    let after_one_night = first.keys("c y").app.ui.settings.clone();
    let mut first = Driver::playing(career_at(Decision::Match, 2));
    let after_two_nights = first.keys("c y").app.ui.settings.clone();
    for (decision, lesson) in [(Decision::Refit, "1/3"), (Decision::Match, "→ Spinner beats")] {
        let is_taught = |settings: &Settings| {
            let screen = Driver::with(settings.clone(), Some(career_at(decision, 1))).screen();
            screen.lines().any(|line| line.trim_start().starts_with(lesson))
        };
        assert_eq!([&after_one_night, &after_two_nights].map(is_taught), [true, false], "{lesson}");
    }
}
