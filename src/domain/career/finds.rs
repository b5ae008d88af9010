//! Where weapons and gadgets come from, other than a player's choice.

use strum::VariantArray;

use super::build::{Build, OwnedGadget, Weapon};
use super::shop::resale_of;
use crate::domain::event::{Event, GadgetSource};
use crate::domain::ids::{GadgetId, Name, PlayerId};
use crate::domain::math::digest;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::robots::{Robot, Role};
use crate::domain::rules::{CareerRules, Gadget, Rarity, Rules, Target};
use crate::domain::time::Tick;
use crate::domain::world::World;

/// Up to `count` different gadgets among those that are wanted, the rarer ones less often.
pub fn draw_gadgets(
    career: &CareerRules,
    count: usize,
    is_wanted: impl Fn(&Gadget) -> bool,
    dice: &mut dyn Dice,
) -> Vec<GadgetId> {
    draw_favouring(career, count, |gadget| usize::from(is_wanted(gadget)), dice)
}

/// The same, with each gadget's weight multiplied by its `favour`.
pub fn draw_favouring(
    career: &CareerRules,
    count: usize,
    favour: impl Fn(&Gadget) -> usize,
    dice: &mut dyn Dice,
) -> Vec<GadgetId> {
    let weighed =
        career.gadgets.iter().map(|gadget| (gadget, career.weight_of(gadget) as usize * favour(gadget)));
    let mut pool: Vec<(&Gadget, usize)> = weighed.filter(|&(_, weight)| weight > 0).collect();
    let mut drawn = Vec::new();
    while drawn.len() < count && !pool.is_empty() {
        let place = dice.weighted(pool.iter().map(|&(_, weight)| weight));
        drawn.push(pool.remove(place.unwrap_or(0)).0.id);
    }
    drawn
}

/// A card of a draft, or a gadget at the yard, may be tuned already.
pub fn as_found(id: GadgetId, career: &CareerRules, dice: &mut dyn Dice) -> OwnedGadget {
    OwnedGadget { id, is_tuned: dice.chance(career.finds.tuned) }
}

pub fn draw_weapon(dice: &mut dyn Dice) -> Weapon {
    Weapon::VARIANTS[dice.below(Weapon::VARIANTS.len())]
}

/// How many gadgets a robot of the yard comes with.
pub fn draw_slots_filled(career: &CareerRules, dice: &mut dyn Dice) -> usize {
    (0..career.slots).filter(|_| dice.chance(career.finds.on_a_yard_robot)).count()
}

/// Gives a robot for the yard a weapon, and perhaps gadgets.
///
/// Nothing here goes by its id, which depends on how many arrivals the players' sales have cancelled.
pub fn draw_build(robot: &Robot, tick: Tick, career: &CareerRules, dice: &mut dyn Dice) -> Build {
    let looks = robot.name.as_str().bytes().chain(robot.power.0.to_le_bytes());
    dice.select(Purpose::Build, digest(looks), tick.0.into());
    let weapon = Some(draw_weapon(dice));
    let drawn = draw_gadgets(career, draw_slots_filled(career, dice), |_| true, dice);
    Build { weapon, gadgets: drawn.into_iter().map(|id| as_found(id, career, dice)).collect() }
}

/// Robots outlive a season, so one for the yard may have drawn a name that is taken. It has the next that is free.
pub fn free_name<'a>(drawn: &'a Name, taken: &[Name], rules: &'a Rules) -> &'a Name {
    let names = Role::Yard.names_of(&rules.robots.names);
    let after_its_own = names.iter().skip_while(|&name| name != drawn).chain(names);
    [drawn].into_iter().chain(after_its_own).find(|name| !taken.contains(name)).unwrap_or(drawn)
}

/// A stable's first gadgets are common ones that simply strengthen their robot at night, so the first match shows them.
pub fn first_gadgets(player: PlayerId, career: &CareerRules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    dice.select(Purpose::Build, u64::from(player.0) + 1, 0);
    let is_simple = |gadget: &Gadget| {
        let is_one_size =
            matches!(&gadget.clauses[..], [one] if one.effect.is_sized_power() && one.to == Target::Itself);
        gadget.rarity == Rarity::Common && is_one_size && gadget.works.by_night()
    };
    for gadget in draw_gadgets(career, career.finds.at_the_start as usize, is_simple, dice) {
        out.push(Event::GadgetGained {
            player,
            gadget: OwnedGadget::new(gadget),
            source: GadgetSource::Start,
        });
    }
}

/// A gadget for each of the top prizes among these events. One that the locker cannot hold is sold.
pub fn prize_gadgets(
    world: &World,
    career: &CareerRules,
    dice: &mut dyn Dice,
    events: &[Event],
) -> Vec<Event> {
    let top_prize = |event: &Event| match *event {
        Event::PrizePaid { player, tournament, place, .. } if place <= career.finds.prize_places => {
            Some((player, tournament, place))
        }
        _ => None,
    };
    let prizes: Vec<_> = events.iter().filter_map(top_prize).collect();
    let mut out = Vec::new();
    for (given, &(player, tournament, place)) in prizes.iter().enumerate() {
        dice.select(Purpose::Prize, tournament.digest(), u64::from(world.tick.0) << 8 | u64::from(place));
        let are_all_common =
            career.gadgets.iter().all(|gadget| matches!(gadget.rarity, Rarity::Common | Rarity::Legend));
        let is_worthy = |gadget: &Gadget| place > 1 || are_all_common || gadget.rarity != Rarity::Common;
        let shown = world.town().and_then(|town| town.prize_of(tournament)).filter(|_| place == 1);
        let drawn = || draw_gadgets(career, 1, is_worthy, dice).pop().map(OwnedGadget::new);
        let (Some(gadget), Ok(winner)) = (shown.or_else(drawn), world.player(player)) else {
            continue;
        };
        out.push(Event::GadgetGained { player, gadget, source: GadgetSource::Prize });
        let just_won = prizes[..given].iter().filter(|earlier| earlier.0 == player).count();
        if winner.stable.locker.len() + just_won >= career.locker as usize
            && !winner.would_merge(gadget.id, career)
        {
            out.push(Event::GadgetSold { player, gadget, price: resale_of(gadget.id, career) });
        }
    }
    out
}
