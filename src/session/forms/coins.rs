//! Orders, sending coins, and the informant. Whatever a caller already knows is not asked.

use super::{Facts, Form, Stress};
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::limits::Limit;
use crate::domain::market::news::tip_units;
use crate::domain::market::orders::Side;
use crate::domain::units::{Money, Units};
use crate::domain::view::View;
use crate::session::player_move::{Next, PlayerMove};
use crate::session::problem::Problem;
use crate::session::questions::Questions;
use crate::text::{Text, Typed, say};

/// What a plain number in an order counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OrderUnit {
    Dollars,
    Coins,
}

fn ensure_held(coin: Symbol, view: &View) -> Result<(), Problem> {
    if view.me().holding(coin).units.is_zero() { Err(Problem::HoldsNone(coin)) } else { Ok(()) }
}

fn amount_prompt(coin: Symbol, unit: OrderUnit, view: &View, text: &Text) -> String {
    let units = view.me().holding(coin).units;
    say!(
        text,
        "plain-order",
        coins = unit == OrderUnit::Coins,
        cash = view.me().cash,
        units = units,
        coin = coin
    )
}

fn read_units(coin: Symbol, typed: &str, facts: &Facts) -> Result<Units, Problem> {
    let held = facts.view.me().holding(coin).units;
    Ok(facts.text.read_amount(typed)?.meaning(|share| held.times_down(share), held))
}

pub fn order(
    coin: Symbol,
    side: Side,
    unit: Option<OrderUnit>,
    view: &View,
    text: &Text,
) -> Result<Next, Problem> {
    view.quote(&view.move_on())?;
    let (suggested, presets): (&str, &[&str]) = match side {
        Side::Buy if unit == Some(OrderUnit::Coins) => ("", &[]),
        Side::Buy if view.career().is_some() => ("25%", &["10%", "25%", "50%", "max"]),
        Side::Buy => ("500", &["100", "500", "1k", "2k", "25%", "max"]),
        Side::Sell => {
            ensure_held(coin, view)?;
            ("max", &["25%", "50%", "max"])
        }
    };
    let mut questions = Questions::default();
    let amount = questions.typing(say!(text, "entry-amount"), suggested, presets);
    questions.prompt(amount.place(), amount_prompt(coin, unit.unwrap_or(OrderUnit::Dollars), view, text));
    let units = [(say!(text, "in-dollars"), OrderUnit::Dollars), (coin.to_string(), OrderUnit::Coins)];
    let asked = unit.is_none().then(|| questions.choice(say!(text, "entry-in"), units, None));

    let title = say!(text, "title-order", buy = side == Side::Buy, coin = coin);
    let form = Form::new(title, questions, 7, move |answers, facts| {
        let unit = unit.or_else(|| answers.chosen(asked.as_ref()?)).unwrap_or(OrderUnit::Dollars);
        weigh_order(coin, side, answers.typed(amount), unit, facts)
    });
    Ok(if side == Side::Buy { form.submitted_by("buy") } else { form.submitted_by("sell") })
}

/// A share, or `max`, is one of the cash when buying and of the holding when selling.
fn weigh_order(
    coin: Symbol,
    side: Side,
    typed: &str,
    unit: OrderUnit,
    facts: &mut Facts,
) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let me = view.me();
    let is_buy = side == Side::Buy;
    let held = me.holding(coin).units;
    facts.add("have", say!(text, "order-have", cash = text.money(me.cash), units = held, coin = coin));

    let most = me.cash.min(me.left_under(Limit::DailyCoins)).min(view.rules().market.order.max);
    let (units, amount) = match text.read_amount::<Money>(typed) {
        Ok(Typed::Share(share)) if is_buy => (None, Some(me.cash.times_down(share))),
        Ok(Typed::Max) if is_buy => (None, Some(most)),
        Ok(Typed::Exact(amount)) if unit == OrderUnit::Dollars => (None, Some(amount)),
        Err(problem) if unit == OrderUnit::Dollars => return Err(problem.into()),
        _ => (Some(read_units(coin, typed, facts)?), None),
    };
    let command = match side {
        Side::Buy => Command::BuyCoin { coin, units, amount },
        Side::Sell => Command::SellCoin { coin, units, amount },
    };
    if let Terms::Order(terms) = view.quote(&command)?.terms {
        let trade = &terms.trade;
        facts.add("units", format!("{} {coin}", text.units(trade.units.abs())));
        facts.add("average-price", text.money(terms.average_price.quoted()));
        let price = text.money(trade.price.quoted());
        facts.add("impact", format!("{} → {price}", text.change(terms.impact, 2)));
        facts.add("fee", text.money(trade.fee));
        if is_buy {
            facts.stress("you-pay", text.money(trade.total), Stress::Total);
        } else {
            let gain = trade.total + trade.cost;
            facts.stress("you-get", text.money(trade.total), Stress::Total);
            facts.stress("gain", text.gain(gain), Stress::Gain(gain));
        }
    }
    Ok(command.into())
}

pub fn gift(coin: Symbol, view: &View, text: &Text) -> Result<Next, Problem> {
    ensure_held(coin, view)?;
    let mut questions = Questions::default();
    let units = questions.typing(coin.to_string(), "", &["10%", "50%", "max"]);
    questions.prompt(units.place(), amount_prompt(coin, OrderUnit::Coins, view, text));
    let others = view.others().map(|player| (text.player(view, player.id), player.id));
    let to = questions.choice(say!(text, "entry-to"), others, None);

    let form = Form::new(say!(text, "title-send", coin = coin), questions, 3, move |answers, facts| {
        weigh_gift(coin, answers.chosen(&to), answers.typed(units), facts)
    });
    Ok(form.submitted_by("send"))
}

fn weigh_gift(
    coin: Symbol,
    to: Option<PlayerId>,
    typed: &str,
    facts: &mut Facts,
) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    facts.add("have", format!("{} {coin}", text.units(view.me().holding(coin).units)));
    let to = to.ok_or(Problem::NobodyToSendTo)?;
    let units = read_units(coin, typed, facts)?;
    let command = Command::SendCoin { to, coin, units };
    view.quote(&command)?;
    let worth = text.money(view.exchange().cash_out(coin, units));
    facts.stress("gift", say!(text, "send-gift", units = units, coin = coin, worth = worth), Stress::Cost);
    Ok(command.into())
}

/// Suggests paying in `selected`, or else in a coin that there is enough of.
pub fn tip(selected: Symbol, asks_for_the_coin: bool, view: &View, text: &Text) -> Result<Next, Problem> {
    if let Some(tip) = view.tip() {
        return Err(Problem::AlreadyTold(tip, view.rules().clock.clone()));
    }
    let coins: Vec<Symbol> = view.exchange().coins().map(|coin| coin.symbol).collect();
    let can_pay = |coin: Symbol| view.quote(&Command::BuyTip { coin }).is_ok();
    let best = coins.iter().copied().max_by_key(|&coin| (can_pay(coin), coin == selected));
    let mut questions = Questions::default();
    let options = coins.iter().map(|&coin| (coin.to_string(), coin));
    let asked = asks_for_the_coin.then(|| questions.choice(say!(text, "entry-pay-with"), options, best));

    let form = Form::new(say!(text, "title-tip"), questions, 4, move |answers, facts| {
        let coin = asked.as_ref().and_then(|asked| answers.chosen(asked)).unwrap_or(selected);
        weigh_tip(coin, facts)
    });
    Ok(form.submitted_by("pay"))
}

fn weigh_tip(coin: Symbol, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let news = &view.rules().news;
    let units = view.exchange().price(coin).map(|price| tip_units(view.rules(), price)).unwrap_or_default();
    facts.add("you-learn", say!(text, "tip-learn"));
    facts.add("story", say!(text, "tip-size", least = news.size.min, most = news.size.max));
    facts.stress(
        "cost",
        say!(text, "tip-cost", units = units, coin = coin, price = news.tip_price),
        Stress::Cost,
    );
    let command = Command::BuyTip { coin };
    view.quote(&command)?;
    Ok(command.into())
}
