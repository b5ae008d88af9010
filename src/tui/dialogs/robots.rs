//! Repairing, selling and bidding.

use super::ask::{Ask, presets, quote, read_money};
use super::notice::Notice;
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::{certain_bid, offer_time};
use crate::domain::robots::workshop::affordable_repair;
use crate::domain::units::{Money, Wear};
use crate::session::routine::{MOST_REPEATS, Routine};
use crate::text::{Typed, say};
use crate::tui::keys::Action;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::Entry;

pub fn repair(robot: Option<&Robot>, scene: &Scene) -> Intent {
    let text = scene.text;
    let Some(robot) = robot.cloned() else { return Intent::Refuse(say!(text, "no-robot")) };
    if let Some(obstacle) = scene.obstacle(&Command::Repair { robot: robot.id, points: Some(Wear(1)) }) {
        return Intent::Refuse(obstacle);
    }
    let entries =
        vec![Entry::field(say!(text, "entry-points"), "max", presets(["max", "5", "10", "25", "50%"]))];
    Ask::open(
        (say!(text, "title-repair", name = robot.name), "repair"),
        entries,
        5,
        move |form, scene, facts| {
            let Scene { view, text, theme, .. } = scene;
            let most = affordable_repair(&robot, view.me().cash, view.rules());
            facts.add("afford", say!(text, "repair-afford", points = most, wear = robot.wear));
            let points = match text.read_amount(form.text(0))? {
                Typed::Exact(points) => points,
                Typed::Share(share) => robot.wear.times_down(share),
                Typed::Max => most,
            };
            let command = Command::Repair { robot: robot.id, points: Some(points) };
            let quote = quote(&command, scene)?;
            if let Terms::Work(work) = &quote.terms {
                facts.add(
                    "condition",
                    format!("{}% → {}%", text.wear(robot.condition()), text.wear(work.condition)),
                );
                facts.stress("cost", text.money(quote.cost), theme.gold);
                let net = work.adds - quote.cost;
                facts.stress(
                    "adds",
                    say!(text, "repair-adds", adds = text.money(work.adds), net = text.gain(net)),
                    theme.by_gain(net),
                );
                facts.add("takes", text.duration(quote.seconds));
            }
            Ok(command.into())
        },
    )
}

/// The house's standing offer for a robot.
pub fn offer(robot: &Robot, scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let (rules, id, offer) = (view.rules(), robot.id, robot.offer.unwrap_or_default());
    let (price, reject) = (robot.price(rules), Command::RejectOffer { robot: id });
    let terms = say!(
        text,
        "offer-terms",
        offer = text.money(offer),
        price = text.money(price),
        under = text.percent((price - offer).share_of(price)),
        least = rules.sale.discount.min,
        most = rules.sale.discount.max
    );
    let spent = robot
        .cost
        .is_positive()
        .then(|| say!(text, "offer-spent", spent = robot.cost, gain = text.gain(offer - robot.cost)));
    let notice = Notice::new(say!(text, "title-offer", name = robot.name), 66)
        .headed(text.money_whole(offer), theme.gold)
        .saying([terms].into_iter().chain(spent), theme.base)
        .saying(
            [say!(
                text,
                "offer-rejection",
                wear = rules.sale.rejection_wear,
                time = offer_time(robot, rules)
            )],
            theme.faint,
        )
        .choice(Action::Confirm.called("accept"), Command::AcceptOffer { robot: id }.into())
        .choice(Action::AskAgain.shown(), Intent::Do(vec![reject.clone(), Command::AskOffer { robot: id }]))
        .choice(Action::Reject.shown(), reject.into());
    Intent::open(notice.or_back("later"))
}

pub fn bid(robot: &Robot, scene: &Scene) -> Intent {
    let (text, rules, robot) = (scene.text, scene.view.rules(), robot.clone());
    if let Some(obstacle) = scene.obstacle(&Command::Bid { robot: robot.id, amount: rules.yard.min_bid }) {
        return Intent::Refuse(obstacle);
    }
    let entries = vec![
        Entry::field(say!(text, "entry-bid"), "55%", presets(["25%", "40%", "55%", "70%", "85%", "max"])),
        Entry::choice(
            say!(text, "entry-tries"),
            vec![say!(text, "tries-once"), say!(text, "tries-until")],
            0,
        ),
        Entry::field(say!(text, "entry-budget"), "100", presets(["50", "100", "250"])),
    ];
    Ask::open((say!(text, "title-bid", name = robot.name), "bid"), entries, 8, move |form, scene, facts| {
        let Scene { view, text, theme, .. } = scene;
        let (rules, cash) = (view.rules(), view.me().cash);
        let price = robot.price(rules);
        facts.add("price", say!(text, "bid-price", price = text.money(price), cash = text.money(cash)));
        let amount = read_money(text, form.text(0), price, certain_bid(price, rules).min(cash))?;
        let amount = if price.is_zero() { amount.max(rules.yard.min_bid) } else { amount };
        facts.stress("bid", text.money(amount), theme.gold);
        let command = Command::Bid { robot: robot.id, amount };
        let quote = quote(&command, scene)?;
        let Terms::Bid(terms) = &quote.terms else { return Ok(Intent::Close) };
        let gain = robot.resale(rules) - amount;
        facts.stress("chance", text.chance(terms.chance), theme.accent.bold());
        facts.stress("if-accepted", say!(text, "bid-gain", gain = text.gain(gain)), theme.by_gain(gain));
        facts.add("if-rejected", say!(text, "bid-penalty", penalty = text.money(terms.penalty)));
        facts.add("takes", text.duration(quote.seconds));
        if form.chosen(1) == 0 {
            return Ok(command.into());
        }
        let budget = read_money(text, form.text(2), cash, cash)?;
        let bids = u32::try_from(budget.0 / terms.penalty.max(Money::CENT).0).unwrap_or(u32::MAX);
        facts.add("budget", say!(text, "bid-budget", budget = text.money(budget), bids = bids));
        Ok(Intent::Repeat(Routine::Bids { robot: robot.id, amount, budget, left: MOST_REPEATS }))
    })
}
