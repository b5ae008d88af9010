//! Fusing two gadgets into the one that a forge has the mould of. Tuning is in [`refit`](crate::domain::career::refit).

use super::Stock;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, GadgetSource, Purchase};
use crate::domain::ids::GadgetId;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};

/// Takes a copy out of the locker if there is one, else off a robot; the plain one of two.
fn give_up(me: &mut Player, gadget: GadgetId) -> Result<(), Refusal> {
    let fitted = me.robots.iter_mut().map(|robot| &mut robot.build.gadgets);
    let mut copies = Vec::new();
    for (is_fitted, list) in
        [(false, &mut me.stable.locker)].into_iter().chain(fitted.map(|list| (true, list)))
    {
        let plainest =
            (0..list.len()).filter(|&at| list[at].id == gadget).min_by_key(|&at| list[at].is_tuned);
        copies.extend(plainest.map(|at| ((is_fitted, list[at].is_tuned), list, at)));
    }
    let (_, list, at) =
        copies.into_iter().min_by_key(|copy| copy.0).ok_or(Refusal::GadgetNotOwned { gadget })?;
    list.remove(at);
    Ok(())
}

pub fn quote_fusing(situation: Situation, gadgets: [GadgetId; 2]) -> Result<Quote, Refusal> {
    let (career, me, (_, stop)) = (situation.career()?, situation.me, situation.call()?);
    let Stock::Mould(made) = stop.stock else { return Err(Refusal::NoMould) };
    let mut after = me.clone();
    gadgets.into_iter().try_for_each(|gadget| give_up(&mut after, gadget))?;
    ensure(after.stable.locker.len() < career.locker as usize, || Refusal::LockerFull {
        holds: career.locker,
    })?;
    let cost = situation.price_here(situation.town_rules()?.fusing_price);
    me.afford(cost)?;

    let player = me.id;
    let mut events = vec![Event::Purchased { player, what: Purchase::Fusing, cost }];
    for (robot, before) in after.robots.iter().zip(&me.robots) {
        if robot.build != before.build {
            events.push(Event::Rebuilt { player, robot: robot.id, build: robot.build.clone() });
        }
    }
    events.push(Event::LockerChanged { player, locker: after.stable.locker });
    events.push(Event::GadgetGained { player, gadget: made, source: GadgetSource::Forge });
    Ok(Quote::instant(cost, events))
}
