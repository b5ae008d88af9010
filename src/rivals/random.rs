//! A player who gives any legal command, with no thought at all.

use crate::domain::command::{Command, Funds};
use crate::domain::rng::Dice;
use crate::domain::units::{Money, Wear};
use crate::domain::view::View;

/// How many commands it makes up before it gives in and waits.
const TRIES: usize = 12;

pub fn choose(view: &View, dice: &mut dyn Dice) -> Command {
    if view.career().is_some() {
        return pick(&view.options(), dice).cloned().unwrap_or_else(|| view.move_on());
    }
    let legal = |_| invent(view, dice).filter(|command| view.quote(command).is_ok());
    (0..TRIES).find_map(legal).unwrap_or(Command::WAIT_A_TICK)
}

fn pick<'a, T>(list: &'a [T], dice: &mut dyn Dice) -> Option<&'a T> {
    list.get(dice.below(list.len()))
}

/// Up to all of `most`, with small amounts the likelier.
fn some_of(most: Money, dice: &mut dyn Dice) -> Money {
    most.times_down(dice.unit()).times_down(dice.unit()).times_down(dice.unit())
}

fn invent(view: &View, dice: &mut dyn Dice) -> Option<Command> {
    let (me, rules) = (view.me(), view.rules());
    let robot = pick(&me.robots, dice).map(|robot| robot.id);
    Some(match dice.below(16) {
        kind @ 0..=3 => {
            let funds = *pick(&[Funds::Cash, Funds::Cash, Funds::Bonus, Funds::Ticket], dice)?;
            let (opponent, tournament) = if kind < 2 {
                (view.robots().nth(dice.below(view.robots().count()))?.0.id, None)
            } else {
                let edition = pick(view.editions(), dice)?;
                (pick(&edition.card, dice)?.id, Some(edition.rules.id))
            };
            let bet = some_of(me.funds(funds, rules), dice);
            Command::Fight { robot: robot?, opponent, bet, tournament, funds }
        }
        4 => Command::AskOffer { robot: robot? },
        5 => Command::AcceptOffer { robot: robot? },
        6 => Command::RejectOffer { robot: robot? },
        7 => Command::Bid { robot: pick(view.yard(), dice)?.id, amount: some_of(me.cash, dice) },
        8 => Command::Repair { robot: robot?, points: Some(Wear::MAX.times_up(dice.unit())) },
        9 if dice.below(4) == 0 => Command::BuyPart { robot: robot? },
        9 => Command::Upgrade { robot: robot?, upgrade: pick(&rules.upgrades, dice)?.id },
        10 => {
            let coin = pick(&rules.coins, dice)?.symbol;
            Command::BuyCoin { coin, units: None, amount: Some(some_of(me.cash, dice)) }
        }
        11 => {
            let held = pick(&me.wallet, dice)?;
            Command::SellCoin { coin: held.coin, units: Some(held.units.times_up(dice.unit())), amount: None }
        }
        12 if dice.below(4) == 0 => {
            let (held, to) =
                (pick(&me.wallet, dice)?, view.players().nth(dice.below(view.players().len()))?.id);
            Command::SendCoin { to, coin: held.coin, units: held.units.times_up(dice.unit()) }
        }
        12 => Command::BuyTip { coin: pick(&me.wallet, dice)?.coin },
        13 => Command::Enter { tournament: pick(view.editions(), dice)?.rules.id },
        _ => Command::WAIT_A_TICK,
    })
}
