//! Fusing two gadgets: into a legend if a recipe names them, and else into the one that the forge has the mould of.
//! Tuning is in [`refit`](crate::domain::career::refit).

use super::Stock;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::copies::changes;
use crate::domain::career::shop::ensure_room_for;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, GadgetSource, Purchase};
use crate::domain::ids::GadgetId;
use crate::domain::player::Player;
use crate::domain::refusal::Refusal;

/// Where a gadget was: its robot's place in the garage, and its slot.
type Fitted = Option<(usize, usize)>;

/// Takes a copy out of the locker if there is one, else off a robot; the plain one of two.
fn give_up(me: &mut Player, gadget: GadgetId) -> Result<(OwnedGadget, Fitted), Refusal> {
    let fitted = me.robots.iter_mut().enumerate().map(|(robot, own)| (Some(robot), &mut own.build.gadgets));
    let mut copies = Vec::new();
    for (robot, list) in [(None, &mut me.stable.locker)].into_iter().chain(fitted) {
        let plainest =
            (0..list.len()).filter(|&at| list[at].id == gadget).min_by_key(|&at| list[at].is_tuned);
        copies.extend(plainest.map(|at| ((robot.is_some(), list[at].is_tuned), robot, list, at)));
    }
    let (_, robot, list, at) =
        copies.into_iter().min_by_key(|copy| copy.0).ok_or(Refusal::GadgetNotOwned { gadget })?;
    Ok((list.remove(at), robot.map(|robot| (robot, at))))
}

/// A legend is tuned if either of its two was, and takes the slot of one that was fitted: the earlier, of one robot's.
pub fn quote_fusing(situation: Situation, gadgets: [GadgetId; 2]) -> Result<Quote, Refusal> {
    let (career, me, (_, stop)) = (situation.career()?, situation.me, situation.call()?);
    let recipe = career.recipe_for(gadgets);
    let mould = if let Stock::Mould(made) = stop.stock { Some(made) } else { None };
    let mut made = recipe.map(|recipe| OwnedGadget::new(recipe.id)).or(mould).ok_or(Refusal::NoMould)?;
    let mut after = me.clone();
    let [(one, first), (other, second)] =
        [give_up(&mut after, gadgets[0])?, give_up(&mut after, gadgets[1])?];
    made.is_tuned |= recipe.is_some() && (one.is_tuned || other.is_tuned);
    let freed = match (first, second) {
        (Some((robot, _)), Some((other, _))) if robot == other => first.min(second),
        _ => first.or(second),
    };
    let place = freed.filter(|_| recipe.is_some() && !after.owns(made.id));
    match place {
        Some((robot, slot)) => after.robots[robot].build.gadgets.insert(slot, made),
        None => ensure_room_for(made.id, &after, career)?,
    }
    let cost = situation.price_here(situation.town_rules()?.fusing_price);
    me.afford(cost)?;

    let player = me.id;
    let mut events = vec![Event::Purchased { player, what: Purchase::Fusing, cost }];
    events.extend(changes(me, &after));
    events.extend(place.is_none().then_some(Event::GadgetGained {
        player,
        gadget: made,
        source: GadgetSource::Forge,
    }));
    events.extend(recipe.map(|recipe| Event::Fused { player, from: recipe.from, legend: made }));
    Ok(Quote::instant(cost, events))
}
