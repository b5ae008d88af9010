//! Reads what was typed for a deed, and lists what it would come to.

use super::routine::{Fights, MOST_REPEATS, Routine};
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::limits::Limit;
use crate::domain::market::news::tip_units;
use crate::domain::market::orders::Side;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::certain_bid;
use crate::domain::robots::workshop::{affordable_repair, repair_cost};
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Units, Wear};
use crate::domain::view::View;
use crate::text::{Text, Typed, say};

/// Why a fact stands out.
#[derive(Debug, Clone, Copy)]
pub enum Stress {
    None,
    Cost,
    Total,
    Chance,
    Gain(Money),
}

/// Each deed notes its facts, as far as it gets, and gives what to do or why that cannot be done.
pub struct Facts<'a> {
    view: View<'a>,
    text: &'a Text,
    /// A label and a value each.
    pub lines: Vec<(String, String, Stress)>,
}

impl<'a> Facts<'a> {
    pub fn new(view: View<'a>, text: &'a Text) -> Self {
        Self { view, text, lines: Vec::new() }
    }

    /// The label is the message `fact-<name>`.
    fn add(&mut self, name: &'static str, value: String) {
        self.stress(name, value, Stress::None);
    }

    fn stress(&mut self, name: &'static str, value: String, stress: Stress) {
        self.lines.push((self.text.say_of("fact", name), value, stress));
    }

    fn quote(&self, command: &Command) -> Result<Quote<'a>, String> {
        self.view.quote(command).map_err(|refusal| self.text.refusal(&refusal))
    }

    pub fn repair(&mut self, robot: &Robot, typed: &str) -> Result<Command, String> {
        let Self { view, text, .. } = *self;
        let most = affordable_repair(robot, view.me().cash, view.rules());
        self.add("afford", say!(text, "repair-afford", points = most, wear = robot.wear));
        let points = text.read_amount(typed)?.meaning(|share| robot.wear.times_down(share), most);
        let command = Command::Repair { robot: robot.id, points: Some(points) };
        let quote = self.quote(&command)?;
        if let Terms::Work(work) = &quote.terms {
            let (before, after) = (text.wear(robot.condition()), text.wear(work.condition));
            self.add("condition", format!("{before}% → {after}%"));
            self.stress("cost", text.money(quote.cost), Stress::Cost);
            let net = work.adds - quote.cost;
            let adds = say!(text, "repair-adds", adds = text.money(work.adds), net = text.gain(net));
            self.stress("adds", adds, Stress::Gain(net));
            self.add("takes", text.duration(quote.seconds));
        }
        Ok(command)
    }

    pub fn bid(&mut self, robot: &Robot, typed: &str) -> Result<Command, String> {
        let Self { view, text, .. } = *self;
        let (rules, cash) = (view.rules(), view.me().cash);
        let price = robot.price(rules);
        self.add("price", say!(text, "bid-price", price = text.money(price), cash = text.money(cash)));
        let amount = text.read_money(typed, price, certain_bid(price, rules).min(cash))?;
        let amount = if price.is_zero() { amount.max(rules.yard.min_bid) } else { amount };
        self.stress("bid", text.money(amount), Stress::Cost);
        let command = Command::Bid { robot: robot.id, amount };
        let quote = self.quote(&command)?;
        if let Terms::Bid(terms) = &quote.terms {
            let gain = robot.resale(rules) - amount;
            self.stress("chance", text.chance(terms.chance), Stress::Chance);
            self.stress("if-accepted", say!(text, "bid-gain", gain = text.gain(gain)), Stress::Gain(gain));
            self.add("if-rejected", say!(text, "bid-penalty", penalty = text.money(terms.penalty)));
            self.add("takes", text.duration(quote.seconds));
        }
        Ok(command)
    }

    /// The same bid until it is accepted, within a budget for rejections.
    pub fn bids(&mut self, bid: &Command, budget: &str) -> Result<Routine, String> {
        let (text, cash) = (self.text, self.view.me().cash);
        let (&Command::Bid { robot, amount }, Terms::Bid(terms)) = (bid, self.quote(bid)?.terms) else {
            return Err(say!(text, "stop-gone"));
        };
        let budget = text.read_money(budget, cash, cash)?;
        let bids = u32::try_from(budget.0 / terms.penalty.max(Money::CENT).0).unwrap_or(u32::MAX);
        self.add("budget", say!(text, "bid-budget", budget = text.money(budget), bids = bids));
        Ok(Routine::Bids { robot, amount, budget, left: MOST_REPEATS })
    }

    /// A run of fights like this one.
    pub fn run(
        &mut self,
        fight: &Command,
        count: &str,
        floor: &str,
        repairs: bool,
    ) -> Result<Routine, String> {
        let Self { view, text, .. } = *self;
        let Quote { terms, seconds, .. } = self.quote(fight)?;
        let (&Command::Fight { robot, opponent, bet, tournament, funds }, Terms::Fight(terms)) =
            (fight, terms)
        else {
            return Err(say!(text, "no-opponent"));
        };
        let (odds, name) = (terms.chance, &terms.matchup.opponent.name);
        let card = tournament.and_then(|id| view.edition(id));
        let aim = match card.map(|card| card.rules.makers_rewarded()) {
            None => "no",
            Some(0) => "yes",
            Some(_) => "variety",
        };
        let against = say!(text, "run-against", card = aim, odds = text.chance(odds), name = *name);
        self.add("against", against);

        let in_time = (view.left_today().0 / seconds.0.max(1)).clamp(1, MOST_REPEATS.into());
        let most = Units(card.map_or(in_time, |card| view.attempts_left(card).into()) * Units::ONE.0);
        let count = text.read_amount(count)?.meaning(|share| most.times_down(share), most);
        let count = count.min(most).0 / Units::ONE.0;
        let left = u32::try_from(count).ok().filter(|&left| left > 0);
        let left = left.ok_or_else(|| say!(text, "refused-not_positive"))?;
        let floor = text.read_amount(floor)?.meaning(|share| Wear::MAX.times_down(share), Wear::MAX);

        let total = Money(bet.0.saturating_mul(count));
        self.stress("stakes", say!(text, "run-stakes", count = left, bet = bet, total = total), Stress::Cost);
        let wear = Wear(terms.matchup.average_wear().0 * count);
        let repair = text.money_whole(repair_cost(wear, view.rules()));
        self.add("wear", say!(text, "run-wear", wear = wear, repair = repair));
        self.add(
            "takes",
            say!(text, "run-time", time = Seconds(seconds.0 * count), left = view.left_today()),
        );
        let (floor, day) = (floor.min(Wear::MAX), view.day());
        Ok(Routine::Fights(Fights {
            robot,
            opponent,
            tournament,
            odds,
            bet,
            funds,
            left,
            floor,
            repairs,
            day,
        }))
    }

    fn read_units(&self, coin: Symbol, typed: &str) -> Result<Units, String> {
        let held = self.view.me().holding(coin).units;
        Ok(self.text.read_amount(typed)?.meaning(|share| held.times_down(share), held))
    }

    /// A share, or `max`, is one of the cash when buying and of the holding when selling.
    pub fn order(
        &mut self,
        coin: Symbol,
        side: Side,
        typed: &str,
        in_coins: bool,
    ) -> Result<Command, String> {
        let Self { view, text, .. } = *self;
        let (me, is_buy) = (view.me(), side == Side::Buy);
        let held = me.holding(coin).units;
        self.add("have", say!(text, "order-have", cash = text.money(me.cash), units = held, coin = coin));
        let most = me.cash.min(me.left_under(Limit::DailyCoins)).min(view.rules().market.order.max);
        let (units, amount) = match text.read_amount::<Money>(typed) {
            Ok(Typed::Share(share)) if is_buy => (None, Some(me.cash.times_down(share))),
            Ok(Typed::Max) if is_buy => (None, Some(most)),
            Ok(Typed::Exact(amount)) if !in_coins => (None, Some(amount)),
            Err(problem) if !in_coins => return Err(problem),
            _ => (Some(self.read_units(coin, typed)?), None),
        };
        let command = match side {
            Side::Buy => Command::BuyCoin { coin, units, amount },
            Side::Sell => Command::SellCoin { coin, units, amount },
        };
        if let Terms::Order(terms) = self.quote(&command)?.terms {
            let trade = &terms.trade;
            self.add("units", format!("{} {coin}", text.units(trade.units.abs())));
            self.add("average-price", text.money(terms.average_price.quoted()));
            let price = text.money(trade.price.quoted());
            self.add("impact", format!("{} → {price}", text.change(terms.impact, 2)));
            self.add("fee", text.money(trade.fee));
            self.stress(if is_buy { "you-pay" } else { "you-get" }, text.money(trade.total), Stress::Total);
            if !is_buy {
                let gain = trade.total + trade.cost;
                self.stress("gain", text.gain(gain), Stress::Gain(gain));
            }
        }
        Ok(command)
    }

    pub fn gift(&mut self, coin: Symbol, to: Option<PlayerId>, typed: &str) -> Result<Command, String> {
        let Self { view, text, .. } = *self;
        self.add("have", format!("{} {coin}", text.units(view.me().holding(coin).units)));
        let to = to.ok_or_else(|| say!(text, "nobody-to-send-to"))?;
        let units = self.read_units(coin, typed)?;
        let command = Command::SendCoin { to, coin, units };
        self.quote(&command)?;
        let worth = text.money(view.exchange().cash_out(coin, units));
        self.stress("gift", say!(text, "send-gift", units = units, coin = coin, worth = worth), Stress::Cost);
        Ok(command)
    }

    pub fn tip(&mut self, coin: Symbol) -> Result<Command, String> {
        let Self { view, text, .. } = *self;
        let news = &view.rules().news;
        let units =
            view.exchange().price(coin).map(|price| tip_units(view.rules(), price)).unwrap_or_default();
        self.add("you-learn", say!(text, "tip-learn"));
        self.add("story", say!(text, "tip-size", least = news.size.min, most = news.size.max));
        let cost = say!(text, "tip-cost", units = units, coin = coin, price = news.tip_price);
        self.stress("cost", cost, Stress::Cost);
        self.quote(&Command::BuyTip { coin }).map(|_| Command::BuyTip { coin })
    }
}
