//! Random commands, legal or not, under the built-in rules and under the oddest valid ones.
//!
//! At every step the scene checks that each event applies, that the world is sound (money and coins
//! conserved, wear from 0 to 100, prices in bounds) and that a refusal leaves no event and no draw.

pub mod commands;
mod odd_rules;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::scene::*;
use crate::domain::turn::Turn;
use crate::domain::world::World;

/// Choices that are a pure function of a case's seed.
pub struct Picker(SeededDice);

impl Picker {
    pub fn new(seed: u64) -> Self {
        Self(SeededDice::new(&seed.into()))
    }

    pub fn below(&mut self, count: usize) -> usize {
        <dyn Dice>::below(&mut self.0, count)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn among<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<_> = options.into_iter().collect();
        (!options.is_empty()).then(|| options.swap_remove(self.below(options.len())))
    }

    pub fn of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

/// Plays one command, and checks that it did what its quote said and touched nobody else.
pub fn play(scene: &mut Scene, player: PlayerId, command: &Command) -> &'static str {
    let before = scene.world.clone();
    let view = crate::domain::view::View::new(&before, &scene.rules, player).unwrap();
    let quoted = view.quote(command).map(|quote| quote.seconds);
    let outcome = scene.step(Some(player), command);
    let took = scene.now(player) - before.free_at[player.index()];
    assert_eq!(outcome.as_ref().map(|_| &took), quoted.as_ref(), "{command:?}");
    assert!(took >= Seconds::ZERO);
    if let Err(refusal) = outcome {
        assert!(refusal != Refusal::Unsound && scene.world == before, "{command:?}");
        return refusal.code();
    }
    let receiver = if let Command::SendCoin { to, .. } = command { *to } else { player };
    for other in before.players.iter().filter(|other| other.id != player && other.id != receiver) {
        assert_eq!(scene.player(other.id), other, "{command:?}");
    }
    if let Command::Fight { opponent, .. } = *command {
        assert_eq!(scene.world.robot(opponent), before.robot(opponent));
    }
    command.into()
}

/// Plays every seat at random, and gives the names of the commands, refusals and events that it met.
fn run(
    seed: u64,
    rules: Rules,
    steps: usize,
    mut adopt: impl FnMut(&mut Picker) -> Option<Rules>,
) -> BTreeSet<&'static str> {
    let (mut scene, mut pick, mut met) = (Scene::seeded(seed, rules), Picker::new(seed), BTreeSet::new());
    let (mut clock, mut chores_in_a_row) = (Seconds::ZERO, 0);
    for _ in 0..steps {
        let (turn, at) = scene.world.turn(&scene.rules);
        if turn == Turn::Over {
            break;
        }
        assert!(at >= clock, "time ran backward");
        chores_in_a_row = if at == clock && matches!(turn, Turn::House(_)) { chores_in_a_row + 1 } else { 0 };
        assert!(chores_in_a_row <= 4, "the house is stuck on {turn:?}");
        clock = at;
        match (turn, adopt(&mut pick)) {
            (Turn::House(task), _) => drop(scene.task(task).unwrap()),
            (_, Some(rules)) => met.extend(scene.adopt(rules).err().map(|refusal| refusal.code())),
            (Turn::Player(player), None) => {
                let command = commands::any(&scene, player, &mut pick);
                met.insert(play(&mut scene, player, &command));
            }
            (Turn::Over, None) => {}
        }
    }
    let mut folded = World::default();
    scene.log.iter().try_for_each(|event| folded.apply(event)).unwrap();
    assert!(folded == scene.world && stored(&scene.world) == scene.world);
    assert_eq!(scene.view().standings().len(), scene.world.players.len());
    met.extend(scene.log.iter().map(<&str>::from));
    met
}

#[test]
fn random_seasons_stay_sound_and_reach_the_commands_that_they_are_meant_to() {
    let rules = Rules::layered([v("rivals.count = 2")]).unwrap();
    let met: BTreeSet<_> = (0..12).flat_map(|seed| run(seed, rules.clone(), 20_000, |_| None)).collect();
    let expected = "fight ask_offer accept_offer reject_offer bid repair upgrade buy_part buy_coin sell_coin \
        send_coin buy_tip enter set_limit wait give_cash add_robot add_coin remove_coin set_price \
        attempted prize_paid quest_done robot_bought season_ended cannot_retire house_only too_large";
    let missed: Vec<_> = expected.split_whitespace().filter(|name| !met.contains(name)).collect();
    assert!(missed.is_empty(), "never met {missed:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(150) })]

    #[test]
    fn random_commands_stay_sound_under_odd_rules(seed: u64) {
        let rules = odd_rules::any(&mut Picker::new(!seed));
        prop_assert!(run(seed, rules, 800, |_| None).contains("day_opened"));
    }

    #[test]
    fn random_commands_stay_sound_while_the_rules_change(seed: u64) {
        let first = odd_rules::any(&mut Picker::new(!seed));
        let clock = first.clock.clone();
        let adopt = |pick: &mut Picker| {
            let mut next = pick.one_in(150).then(|| odd_rules::any(pick))?;
            next.clock = clock.clone();
            next.tournaments.iter_mut().for_each(|one| one.opens_at_tick %= clock.ticks_per_day);
            Some(next)
        };
        prop_assert!(run(seed, first, 600, adopt).contains("day_opened"));
    }
}
