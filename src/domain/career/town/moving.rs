//! The house's step by which a Career of release 2 comes to the town, in whatever phase it was left.

use crate::domain::career::division::Phase;
use crate::domain::career::night;
use crate::domain::event::Event;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Rules;
use crate::domain::season::check_fixed_rules;
use crate::domain::world::World;

impl World {
    /// Whether this is a Career or a lone season that is still being played, under rules without a town.
    pub fn has_yet_to_move(&self, rules: &Rules) -> bool {
        let goes_on = !self.is_over() || self.is_between_seasons();
        goes_on && self.division.is_some() && self.exhibition().is_none() && rules.town().is_none()
    }
}

/// What the old day held open ends here. The map and the winter are due by themselves under the new rules.
pub fn move_in(
    world: &World,
    old: &Rules,
    [career, season]: [&Rules; 2],
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let is_a_move = world.has_yet_to_move(old) && career.town().is_some() && season.town().is_some();
    ensure(is_a_move, || Refusal::FixedRule { key: "career.town" })?;
    ensure(old.coins == season.coins, || Refusal::FixedRule { key: "coins" })?;
    check_fixed_rules(world, old, season)?;

    night::lapse_offers(world, out);
    let at_the_night_shop = world.division.as_deref().filter(|division| division.phase == Phase::Refit);
    out.extend(at_the_night_shop.map(|division| Event::RefitOpened {
        stage: division.stage,
        players: division.waiting.clone(),
        fixtures: division.fixtures.clone(),
        shop: Vec::new(),
    }));
    Ok(())
}
