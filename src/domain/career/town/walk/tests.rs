use super::*;
use crate::domain::career::division::{Division, Phase};
use crate::domain::ids::{PlayerId, SiteId};
use crate::domain::player::Player;
use crate::domain::rules::Rules;
use crate::domain::world::World;

#[test]
fn an_unknown_stop_is_refused_with_the_last_of_a_map_that_has_gaps() {
    let pit = |id| Stop {
        id: StopId(id),
        site: SiteId::default(),
        kind: StopKind::Pit,
        robots: Vec::new(),
        stock: Stock::Nothing,
    };
    let town = Town { stops: [1, 4, 7].map(pit).into(), ..Town::default() };
    let division = Division { phase: Phase::Day, town: Some(town), ..Division::default() };
    let world =
        World { players: vec![Player::default()], division: Some(Box::new(division)), ..World::default() };
    let situation = Situation::new(&world, Rules::built_in_career(), PlayerId::PERSON).unwrap();

    let refusal = quote_visit(situation, StopId(10)).unwrap_err();
    assert_eq!(refusal, Refusal::UnknownStop { stop: StopId(10), last: StopId(7) });
}
