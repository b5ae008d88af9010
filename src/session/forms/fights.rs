//! A stake at the bookmaker's, and a run of fights.

use super::{Facts, Form, Stress};
use crate::domain::command::{Command, Funds};
use crate::domain::decide::Terms;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::fight::most_bet;
use crate::domain::robots::workshop::{repair_cost, repairs_pay};
use crate::domain::robots::{Matchup, Robot, Strength};
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Units, Wear};
use crate::domain::view::View;
use crate::session::player_move::{Next, PlayerMove};
use crate::session::position::guard_on;
use crate::session::problem::Problem;
use crate::session::questions::Questions;
use crate::session::routine::{Fights, MOST_REPEATS, Routine};
use crate::text::{Text, say};

/// A share, or `max`, is one of the most that the book's cap and the cash allow.
pub fn stake(robot: &Robot, opponent: &Robot, text: &Text) -> Next {
    let mut questions = Questions::default();
    let bet = questions.typing(say!(text, "entry-stake"), "25%", &["10%", "25%", "50%", "75%", "max"]);
    let title = say!(text, "title-stake", robot = robot.name, opponent = opponent.name);
    let (robot, opponent) = (robot.clone(), opponent.clone());
    let form = Form::new(title, questions, 4, move |answers, facts| {
        weigh_stake(facts.view.matchup(&robot, &opponent), answers.typed(bet), facts)
    });
    form.submitted_by("stake")
}

fn weigh_stake(matchup: Matchup, typed: &str, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let most = most_bet(view.me(), view.rules(), Funds::Cash).min(matchup.most_bet_under_cap());
    facts.add("afford", text.money(most));
    facts.stress("chance", text.chance(matchup.chance()), Stress::Chance);

    let (robot, opponent, bet) = (matchup.robot.id, matchup.opponent.id, text.read_money(typed, most, most)?);
    let fight = Command::Fight { robot, opponent, bet, tournament: None, funds: Funds::Cash };
    view.quote(&fight)?;
    let gain = matchup.payout(bet) - bet;
    facts.stress("cost", text.money(bet), Stress::Cost);
    facts.stress("a-win", text.gain(gain), Stress::Gain(gain));
    Ok(fight.into())
}

/// A run of fights like this one.
pub fn run_of_fights(fight: Command, view: &View, text: &Text) -> Result<Next, Problem> {
    let fight = past_any_guard(fight, view);
    let Terms::Fight(terms) = view.quote(&fight)?.terms else { return Err(Problem::NoOpponent) };
    let robot = terms.matchup.robot;
    // A weak robot is cheaper worn out than mended, so its run stops rather than repairs.
    let is_worth_repairs = repairs_pay(robot, view.rules());

    let mut questions = Questions::default();
    let suggested_count = if terms.attempt.is_some() { "max" } else { "3" };
    let count = questions.typing(say!(text, "entry-fights"), suggested_count, &["3", "5", "10", "max"]);
    let suggested_floor = if is_worth_repairs { "60" } else { "20" };
    let floor = questions.typing(say!(text, "entry-floor"), suggested_floor, &["20", "40", "60", "80"]);
    questions.prompt(floor.place(), say!(text, "plain-floor"));
    let ways = [(say!(text, "then-repair"), true), (say!(text, "then-stop"), false)];
    let repairs = questions.choice(say!(text, "entry-then"), ways, Some(is_worth_repairs));

    let form = Form::new(say!(text, "title-run", name = robot.name), questions, 5, move |answers, facts| {
        let repairs = answers.chosen(&repairs) == Some(true);
        weigh_run(&fight, answers.typed(count), answers.typed(floor), repairs, facts)
    });
    Ok(form.submitted_by("run"))
}

/// If a guard bars the chosen opponent, the run starts on the open one that is nearest in strength.
fn past_any_guard(fight: Command, view: &View) -> Command {
    let Command::Fight { robot, opponent, bet, tournament, funds } = fight else { return fight };
    let edition = tournament.and_then(|id| view.edition(id));
    let (Some(edition), Some(chosen)) = (edition, view.robot(opponent)) else { return fight };
    if guard_on(chosen, view, edition).is_none() {
        return fight;
    }
    let open = edition.card.iter().filter(|other| guard_on(other, view, edition).is_none());
    let nearest = open.min_by_key(|other| other.strength().0.abs_diff(chosen.strength().0));
    Command::Fight { robot, opponent: nearest.map_or(opponent, |other| other.id), bet, tournament, funds }
}

/// Wear is priced as repairs only if the run would make some; otherwise by what the robot loses.
fn wear_of_run(
    matchup: Matchup,
    fights: i64,
    floor: Wear,
    repairs: bool,
    view: &View,
    text: &Text,
) -> String {
    let (robot, rules) = (matchup.robot, view.rules());
    let wear = Wear(matchup.average_wear().0 * fights);
    let above_floor = robot.condition() - floor;
    if repairs && wear > above_floor {
        return say!(text, "run-wear", wear = wear, repair = text.money_whole(repair_cost(wear, rules)));
    }
    // The run stops after the fight that takes it below the floor.
    let most = if above_floor < Wear::ZERO { Wear::ZERO } else { above_floor + matchup.average_wear() };
    let wear = wear.min(most).min(robot.condition());
    let loss = Strength::of(robot.power, wear).price(rules);
    say!(text, "run-wear-unrepaired", wear = wear, loss = text.money_whole(loss))
}

fn weigh_run(
    fight: &Command,
    count: &str,
    floor: &str,
    repairs: bool,
    facts: &mut Facts,
) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let quote = view.quote(fight)?;
    let (&Command::Fight { robot, opponent, bet, tournament, funds }, Terms::Fight(terms)) =
        (fight, quote.terms)
    else {
        return Err(Problem::NoOpponent);
    };
    let edition = tournament.and_then(|id| view.edition(id));
    let card = match edition.map(|edition| edition.rules.makers_rewarded()) {
        None => "no",
        Some(0) => "yes",
        Some(_) => "variety",
    };
    let odds = terms.chance;
    let name = &terms.matchup.opponent.name;
    facts.add("against", say!(text, "run-against", card = card, odds = text.chance(odds), name = *name));

    let in_time = (view.left_today().0 / quote.seconds.0.max(1)).clamp(1, MOST_REPEATS.into()) as u32;
    let most = edition.map_or(in_time, |edition| view.attempts_left(edition));
    let left = read_count(count, most, text)?;
    let floor =
        text.read_amount(floor)?.meaning(|share| Wear::MAX.times_down(share), Wear::MAX).min(Wear::MAX);

    let times = i64::from(left);
    let total = Money(bet.0.saturating_mul(times));
    facts.stress("stakes", say!(text, "run-stakes", count = left, bet = bet, total = total), Stress::Cost);
    facts.add("wear", wear_of_run(terms.matchup, times, floor, repairs, &view, text));
    facts.add(
        "takes",
        say!(text, "run-time", time = Seconds(quote.seconds.0 * times), left = view.left_today()),
    );

    let day = view.day();
    let fights = Fights { robot, opponent, tournament, odds, bet, funds, left, floor, repairs, day };
    Ok(PlayerMove::Routine(Routine::Fights(fights)))
}

/// A whole number from 1 to `most`; a larger one means `most`.
fn read_count(typed: &str, most: u32, text: &Text) -> Result<u32, Problem> {
    let most = Units::whole(most.into());
    let count = text.read_amount(typed)?.meaning(|share| most.times_down(share), most).min(most);
    let whole = u32::try_from(count.0 / Units::ONE.0).unwrap_or(0);
    ensure(whole > 0, || Refusal::NotPositive)?;
    Ok(whole)
}
