//! Repairing a robot, building it up, and bidding for one.

use super::{Facts, Form, Stress};
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::{bid_penalty, certain_bid};
use crate::domain::robots::workshop::affordable_repair;
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::domain::view::View;
use crate::session::career::team;
use crate::session::player_move::{Next, PlayerMove};
use crate::session::problem::Problem;
use crate::session::questions::Questions;
use crate::session::routine::{MOST_REPEATS, Routine};
use crate::text::{Text, say};

pub fn repair(robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
    view.quote(&Command::Repair { robot: robot.id, points: Some(Wear(1)) })?;
    let mut questions = Questions::default();
    let points = questions.typing(say!(text, "entry-points"), "max", &["max", "5", "10", "25", "50%"]);
    questions.prompt(points.place(), say!(text, "plain-repair", wear = robot.wear));

    let title = say!(text, "title-repair", name = robot.name);
    let robot = robot.clone();
    let form = Form::new(title, questions, 5, move |answers, facts| {
        weigh_repair(&robot, answers.typed(points), facts)
    });
    Ok(form.submitted_by("repair"))
}

fn weigh_repair(robot: &Robot, typed: &str, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let most = affordable_repair(robot, view.me().cash, view.rules());
    facts.add("afford", say!(text, "repair-afford", points = most, wear = robot.wear));

    let points = text.read_amount(typed)?.meaning(|share| robot.wear.times_down(share), most);
    let command = Command::Repair { robot: robot.id, points: Some(points) };
    let quote = view.quote(&command)?;
    if let Terms::Work(work) = &quote.terms {
        facts.add("condition", format!("{}% → {}%", text.wear(robot.condition()), text.wear(work.condition)));
        facts.stress("cost", text.money(quote.cost), Stress::Cost);
        let net = work.adds - quote.cost;
        let adds = say!(text, "repair-adds", adds = text.money(work.adds), net = text.gain(net));
        facts.stress("adds", adds, Stress::Gain(net));
        facts.add("takes", text.duration(quote.seconds));
    }
    Ok(command.into())
}

/// A Career's upgrade, of any size. It suggests what half of the cash buys.
pub fn build_up(robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
    let prices = view.power_prices().ok_or(Refusal::CareerOnly)?;
    let least = Power::ONE.min(prices.room(robot)).max(Power(1));
    view.quote(&Command::BuildUp { robot: robot.id, points: least })?;
    let for_half = prices.affordable(robot, view.me().cash.times_down(Rate::percent(50)));
    let suggested = match for_half.0 / Power::ONE.0 {
        _ if for_half.max(least) == prices.room(robot) => "max".to_owned(),
        whole => whole.max(1).to_string(),
    };
    let mut questions = Questions::default();
    let points = questions.typing(say!(text, "entry-power"), suggested, &["1", "2", "5", "10", "max"]);

    let title = say!(text, "title-build-up", name = robot.name);
    let robot = robot.clone();
    let form = Form::new(title, questions, 3, move |answers, facts| {
        weigh_build_up(&robot, answers.typed(points), facts)
    });
    Ok(form.submitted_by("build-up"))
}

fn weigh_build_up(robot: &Robot, typed: &str, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let (prices, cash) = (view.power_prices().ok_or(Refusal::CareerOnly)?, view.me().cash);
    let (most, room) = (prices.affordable(robot, cash), prices.room(robot));
    facts.add("afford", say!(text, "build-up-afford", most = most, room = room, cap = prices.cap));

    let points = text.read_amount(typed)?.meaning(|share| room.times_down(share), most);
    let command = Command::BuildUp { robot: robot.id, points };
    let quote = view.quote(&command)?;
    if let Terms::Work(work) = &quote.terms {
        facts.add("power", say!(text, "build-up-power", before = robot.power, after = work.power));
        facts.stress(
            "cost",
            say!(text, "build-up-cost", cost = quote.cost, left = cash - quote.cost),
            Stress::Cost,
        );
    }
    Ok(command.into())
}

#[derive(Clone, Copy, PartialEq)]
enum Tries {
    Once,
    UntilAccepted,
}

pub fn bid(robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
    view.quote(&Command::Bid { robot: robot.id, amount: view.rules().yard.min_bid })?;
    let mut questions = Questions::default();
    // A Career's visit has one bid, which must also beat the other stables'.
    let can_pay_it = robot.price(view.rules()) <= view.me().cash;
    let (suggested, presets) = match view.career() {
        Some(_) => (if can_pay_it { "100%" } else { "max" }, ["70%", "85%", "100%", "110%", "125%", "max"]),
        None => ("55%", ["25%", "40%", "55%", "70%", "85%", "max"]),
    };
    let amount = questions.typing(say!(text, "entry-bid"), suggested, &presets);
    questions.prompt(amount.place(), say!(text, "plain-bid", cash = view.me().cash));
    let title = say!(text, "title-bid", name = robot.name);
    let robot = robot.clone();
    if view.career().is_some() {
        let form = Form::new(title, questions, 8, move |answers, facts| {
            Ok(Command::Bid { robot: robot.id, amount: weigh_bid(&robot, answers.typed(amount), facts)? }
                .into())
        });
        return Ok(form.submitted_by("bid"));
    }
    let ways = [(say!(text, "tries-once"), Tries::Once), (say!(text, "tries-until"), Tries::UntilAccepted)];
    let tries = questions.choice(say!(text, "entry-tries"), ways, None);
    questions.after_the_facts(tries.place());
    let budget = questions.typing(say!(text, "entry-budget"), "100", &["50", "100", "250"]);
    questions.prompt(budget.place(), say!(text, "plain-budget"));
    questions.only_if(budget.place(), &tries, &Tries::UntilAccepted);

    let form = Form::new(title, questions, 8, move |answers, facts| {
        let amount = weigh_bid(&robot, answers.typed(amount), facts)?;
        match answers.chosen(&tries) {
            Some(Tries::UntilAccepted) => weigh_budget(&robot, amount, answers.typed(budget), facts),
            _ => Ok(Command::Bid { robot: robot.id, amount }.into()),
        }
    });
    Ok(form.submitted_by("bid"))
}

/// Gives the amount of the bid.
fn weigh_bid(robot: &Robot, typed: &str, facts: &mut Facts) -> Result<Money, Problem> {
    let Facts { view, text, .. } = *facts;
    let rules = view.rules();
    let cash = view.me().cash;
    let price = robot.price(rules);
    facts.add("price", say!(text, "bid-price", price = text.money(price), cash = text.money(cash)));

    let amount = text.read_money(typed, price, certain_bid(price, rules).min(cash))?;
    let amount = if price.is_zero() { amount.max(rules.yard.min_bid) } else { amount };
    facts.stress("bid", text.money(amount), Stress::Cost);
    let quote = view.quote(&Command::Bid { robot: robot.id, amount })?;
    if let Terms::Bid(terms) = &quote.terms {
        let gain = robot.resale(rules) - amount;
        facts.stress("chance", text.chance(terms.chance), Stress::Chance);
        if view.career().is_none() {
            facts.stress("if-accepted", say!(text, "bid-gain", gain = text.gain(gain)), Stress::Gain(gain));
        } else if let Some(change) = team::on_buying(robot, &view, text) {
            facts.stress("team", change, Stress::Cost);
        }
        facts.add("if-rejected", say!(text, "bid-penalty", penalty = text.money(terms.penalty)));
        if view.career().is_none() {
            facts.add("takes", text.duration(quote.seconds));
        }
    }
    Ok(amount)
}

/// The same bid until it is accepted, within a budget for rejections.
fn weigh_budget(robot: &Robot, amount: Money, typed: &str, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let cash = view.me().cash;
    let budget = text.read_money(typed, cash, cash)?;
    let penalty = bid_penalty(amount, view.rules()).max(Money::CENT);
    let bids = u32::try_from(budget.0 / penalty.0).unwrap_or(u32::MAX);
    facts.add("budget", say!(text, "bid-budget", budget = text.money(budget), bids = bids));
    Ok(PlayerMove::Routine(Routine::Bids {
        robot: robot.id,
        day: view.day(),
        amount,
        budget,
        left: MOST_REPEATS,
    }))
}
