//! What the refit tells without the aids: the grid, the gadgets' states, dry runs, and tonight's extras.

use super::*;
use crate::domain::robots::Robot;

/// The chance of a round for a robot with this multiplier, against one with no gadget.
fn round_chance(own: &Robot, times: f64, other: &Robot) -> f64 {
    let power = |robot: &Robot, opponent: &Robot| {
        let wins_the_pairing = robot.build.weapon.map(|weapon| weapon.beats()) == opponent.build.weapon;
        robot.effective().0 as f64 * if wins_the_pairing { 2.0 } else { 1.0 }
    };
    let draw = times * power(own, other) / (times * power(own, other) + power(other, own));
    draw * draw * (3.0 - 2.0 * draw)
}

/// The percentages between the two stables, row by row.
fn middle(driver: &Driver) -> Vec<String> {
    let rows =
        driver.screen().lines().map(|row| row.chars().skip(29).take(22).collect()).collect::<Vec<String>>();
    let words = rows.iter().flat_map(|row| row.split([' ', '↑', '↓']));
    words.filter(|word| word.ends_with('%')).map(str::to_owned).collect()
}

fn expected_grid(driver: &Driver, multipliers: [f64; 3]) -> Vec<String> {
    let view = driver.view();
    let theirs = view.bench_of(view.opponent().unwrap()).unwrap().robots;
    assert!(theirs.iter().all(|robot| robot.build.gadgets.is_empty()));
    let cell = |chance: f64| driver.text().chance_whole(Rate((chance * Rate::ONE.0 as f64) as i64));
    let rows = driver.me().robots.iter().zip(multipliers);
    rows.flat_map(|(own, times)| theirs.iter().map(move |other| cell(round_chance(own, times, other))))
        .collect()
}

#[test]
fn the_grid_gives_each_pairs_round_and_previews_a_held_gadget_and_no_other_chance_shows() {
    let mut driver = without_hints(first_refit("career.weapon = 2", &["anvil"]));
    assert_eq!(middle(&driver), expected_grid(&driver, [1.0, 1.0, 1.0]));
    driver.keys("enter →");
    assert_eq!((middle(&driver), moves(&driver)), (expected_grid(&driver, [1.0, 3.0, 1.0]), 0));
    driver.keys("→ enter");
    assert_eq!(middle(&driver), expected_grid(&driver, [1.0, 1.0, 3.0]));
    assert!(!driver.has("↑") && !driver.has("without it"), "{}", driver.screen());
}

#[test]
fn a_fitted_gadget_is_marked_as_live_waiting_or_idle() {
    for (gadget, words) in [
        ("anvil", "● live"),
        ("ink", "○ waits for its moment"),
        ("crust", "× idle tonight"),
        ("flag", "× idle tonight"),
    ] {
        let mut driver = refitting(&[gadget]);
        assert!(driver.keys("enter enter").has(words), "{}", driver.screen());
        assert!(chosen_row(&driver).contains(&format!("{} │", &words[..words.find(' ').unwrap()])));
    }
}

#[test]
fn three_dry_runs_each_give_the_exact_chance_none_is_spent_on_a_repeat_and_a_fourth_is_refused() {
    let mut driver = refitting(&["anvil", "brick"]);
    let mut results = Vec::new();
    for (keys, left) in
        [("d d", "2 left"), ("enter enter d", "1 left"), ("enter enter d", "no dry runs left")]
    {
        driver.keys(keys).shows(left);
        results.push(driver.text().chance(chance(&driver)));
        assert!(driver.has(&results.join(" → ")), "{}", driver.screen());
    }
    driver.keys("u d").shows("You have used this refit's dry runs");
}

#[test]
fn a_dry_runs_figure_stands_only_while_the_stable_is_as_it_was_tried() {
    let mut driver = refitting(&["anvil", "brick"]);
    assert!(driver.has("not tried"));
    driver.keys("enter enter").click(Input::Act(Action::DryRun));
    for (keys, stands) in
        [("", true), ("enter", false), ("enter", false), ("u", true), ("u", false), ("enter enter", false)]
    {
        assert_eq!(!driver.keys(keys).has("not tried"), stands, "{keys}\n{}", driver.screen());
    }
}

#[test]
fn a_replay_shows_the_refit_with_its_dry_runs_and_then_the_cards_without_their_buttons() {
    let mut driver = refitting(&["anvil"]);
    driver.keys("enter enter d");
    let tried = driver.text().chance(chance(&driver));
    driver.keys("g c y enter v end");
    assert!(driver.has("common") && !driver.has("instead"), "{}", driver.screen());
    (0..200).find(|_| driver.keys("←").has("round 1, no boosts")).unwrap();
    assert!(driver.has("Anvil") && driver.has(&tried) && !driver.has("dry run"), "{}", driver.screen());
}

/// Two people's first evening, after the second has taken this deal at a scout's.
fn after_the_seconds_deal(deal: &str) -> Game {
    let town = format!(
        "rivals.count = 1\ncareer.town.stops = [{{ id = 's', kind = 'scout', name.en = 'S', keeper = 'K', face = 'k', \
        lines = [{{ en = 'l' }}], weights = [1, 1, 1], choices = 1, answers = [{{ say.en = 'a', then.en = 'b', deal = {deal} }}] }}]"
    );
    let seats = [0, 1].map(|seat| Seat::person(PlayerId(seat), format!("P{seat}").parse().unwrap()));
    let mut game = moved_on(Game::with_seats(7.into(), seats, rules_with(&town)).unwrap(), Decision::Action);
    game.play_as(PlayerId(1), &Command::Visit { stop: crate::domain::ids::StopId(1) }).unwrap();
    game.play_as(PlayerId(1), &Command::Answer { answer: 1 }).unwrap();
    moved_on(game, Decision::Refit)
}

fn seen_by(player: PlayerId, mut game: Game) -> Game {
    if game.current_view().me().id != player {
        game.play(&Command::Ready {}).unwrap();
    }
    game
}

#[test]
fn a_pin_is_explained_and_leaves_only_the_empty_slots() {
    let game = after_the_seconds_deal("{ pin = true }");
    without_hints(seen_by(PlayerId(1), game.clone())).shows("You scouted P0");
    let mut driver = without_hints(given(seen_by(PlayerId(0), game), &["anvil"]));
    driver.shows("P1 scouted you: you may only fill empty slots");
    driver.keys("enter enter enter").shows("your build stays as it is");
    assert!(builds(&driver)[0] == "anvil" && !driver.has_shortcut("put-here"));
}

#[test]
fn both_sides_are_told_of_form_and_boosts() {
    let game = after_the_seconds_deal("{ form = '20%', boosts = 1, win_bonus = 90 }");
    without_hints(seen_by(PlayerId(1), game.clone()))
        .shows("Your form: ×1.2. Boosts: you 3, they 2. A win pays $90");
    without_hints(seen_by(PlayerId(0), game)).shows("Their form: ×1.2. Boosts: you 2, they 3.");
}

#[test]
fn a_robot_that_has_the_held_gadget_already_is_named() {
    let mut driver = without_hints(evening("", &["anvil", "anvil"]));
    assert!(!driver.keys("enter").has("already has"));
    let name = driver.me().robots[0].name.clone();
    driver.keys("enter enter").shows(&format!("{name} already has one"));
}

#[test]
fn a_robot_that_the_crew_could_not_finish_is_named() {
    let mut game = first_refit("career.crew.points = 1", &[]);
    let (name, power) = ("Titan".parse().unwrap(), crate::domain::units::Power::whole(90));
    let wear = crate::domain::units::Wear::whole(20);
    game.referee(&Command::AddRobot { name, power, wear, owner: Default::default(), maker: None }).unwrap();
    without_hints(moved_on(game, Decision::Refit)).shows("Still worn: Titan.");
    assert!(!without_hints(evening("", &[])).has("Still worn"));
}

#[test]
fn a_dry_run_from_before_a_change_is_labelled() {
    let mut driver = without_hints(evening("", &["anvil"]));
    assert!(!driver.click(Input::Act(Action::DryRun)).has("before:"));
    driver.keys("enter enter").shows("before:");
}

#[test]
fn the_draft_says_where_its_card_goes() {
    let mut driver = without_hints(moved_on(evening("", &[]), Decision::Draft));
    driver.shows("It goes to your locker");
    driver.keys("enter").shows("in your locker until you fit it");
}

#[test]
fn the_last_nights_report_has_room_for_the_purse() {
    let mut driver = Driver::playing(career_at(Decision::Match, 7));
    driver.keys("c y").shows("in the table").shows("Your purse:");
}
