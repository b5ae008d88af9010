//! One match apart from its game: its benches, picks and draws, which the engine plays again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Game;
use super::dice::OwnDice;
use super::engine::Engine;
use super::journal::recorder;
use crate::domain::career::division::Stage;
use crate::domain::career::ring::Pick;
use crate::domain::career::staged::StagedMatch;
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::{PlayerId, Seed};
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::units::Rate;
use crate::domain::world::World;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordedMatch {
    pub staged: StagedMatch,
    pub rounds: Vec<RecordedRound>,
    pub rules: Arc<Rules>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordedRound {
    /// The red corner's, then the blue's.
    pub picks: [Pick; 2],
    pub draws: Vec<Rate>,
}

impl RecordedMatch {
    /// A player's match of a stage, or else their latest, if it is over.
    pub fn of(game: &Game, player: PlayerId, stage: Option<Stage>) -> Option<Self> {
        let mut results = game.journal().iter().map(|step| step.result_for(player));
        let last = results
            .rposition(|result| result.is_some_and(|one| stage.is_none_or(|stage| one.stage == stage)))?;
        let mut state = game.origin().clone();
        game.journal()[..=last].iter().try_for_each(|step| state.fold(step)).ok()?;
        let view = state.view(player)?;
        let (played, corner) = view.my_match()?;
        let [red, blue] = played.players().map(|player| view.player(player).map(|one| one.name.clone()));
        let rounds =
            played.rounds.iter().map(|one| RecordedRound { picks: one.picks, draws: one.draws.clone() });
        Some(Self {
            staged: StagedMatch { names: [red?, blue?], benches: played.benches.clone(), corner },
            rounds: rounds.collect(),
            rules: Arc::new(state.rules.for_one_match(&played.benches)),
        })
    }

    /// A finished exhibition. `None` unless the rounds are those of a whole match between these benches.
    pub fn play(&self) -> Option<Game> {
        let (seed, mut journal) = (Seed::from(0), Vec::new());
        let mut engine = Engine::resume(&seed, Arc::clone(&self.rules), World::default());
        let task = HouseTask::StartMatch { staged: Arc::new(self.staged.clone()) };
        engine.step(Seconds::ZERO, None, &Command::House { task }, &mut recorder(&mut journal)).ok()?;
        engine.world().check(&self.rules).ok()?;
        while let Some((player, command, round)) = self.next_pick(engine.world())? {
            engine.own_dice = Some(OwnDice::recorded(&round.draws));
            engine.step(Seconds::ZERO, Some(player), &command, &mut recorder(&mut journal)).ok()?;
        }
        engine.own_dice = None;
        engine.advance(&mut recorder(&mut journal)).ok()?;
        Some(Game::of_new_journal(seed, Arc::clone(&self.rules), journal, engine))
    }

    /// The inner `None` is the end of the match, and the outer a record that does not fit it.
    fn next_pick(&self, world: &World) -> Option<Option<(PlayerId, Command, &RecordedRound)>> {
        let played = world.division.as_ref()?.matches.first()?;
        let Some(corner) = played.ring.to_move() else {
            return (played.rounds.len() == self.rounds.len()).then_some(None);
        };
        let (round, bench) = (self.rounds.get(played.rounds.len())?, played.bench(corner));
        let Pick { slot, boost } = round.picks[corner.index()];
        Some(Some((
            bench.player,
            Command::SendIn { robot: bench.robots.get(slot.index())?.id, boost },
            round,
        )))
    }
}
