//! The night's matches: beginning them, a pick in one, and what they leave behind.

use serde::{Deserialize, Serialize};

use super::division::{Division, MatchResult, Stage};
use super::duel::Duel;
use super::fighter::Fighter;
use super::history::{Appearance, History};
use super::ring::{Bench, Corner, Match, Pick, Ring, Slot};
use super::{draft, purses};
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{CareerRules, Counter, Effect, Rules};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Money, Power, Wear};
use crate::domain::world::World;

impl World {
    /// The bench that a player would field now.
    pub fn bench_of(&self, rules: &Rules, player: &Player) -> Bench {
        let robots: Vec<_> = player.team().into_iter().map(|robot| robot.without_secrets()).collect();
        let mut record = self.record_of(rules, Some(player));
        // Of a wallet it shows no more than its gadgets count.
        if let Some(career) = rules.career.as_deref().filter(|_| record.counts.coins.is_positive()) {
            let is_counted = Fighter::team(&robots, &record, career)
                .iter()
                .any(|fighter| fighter.counts(Counter::Coins, career));
            let lots = if is_counted { record.counts.lots_of_coins(career) } else { 0 };
            record.counts.coins = Money(career.coin_lot.0.saturating_mul(lots.into()));
        }
        Bench { player: player.id, robots, record }
    }
}

/// An offer was made for a robot as it stood, so it outlasts neither a row of the town nor the night's wear.
pub fn lapse_offers(world: &World, out: &mut Vec<Event>) {
    for player in &world.players {
        let offers = player.standing_offers();
        out.extend(offers.map(|(robot, _)| Event::OfferLapsed { player: player.id, robot: robot.id }));
    }
}

pub fn begin(
    world: &World,
    rules: &Rules,
    career: &CareerRules,
    division: &Division,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    lapse_offers(world, out);
    let mut matches = Vec::new();
    for &[red, blue] in &division.fixtures {
        let benches = [world.bench_of(rules, world.player(red)?), world.bench_of(rules, world.player(blue)?)];
        let ring = Duel::new(&benches, rules, career).opening();
        matches.push(Match { benches, ring, rounds: Vec::new() });
    }
    // Matches between rivals come first, so that their results are in when a person's ends.
    matches.arrange_by_key(|played| !played.players().into_iter().all(|player| world.is_scripted(player)));
    out.push(Event::MatchesBegan { stage: division.stage, matches });
    Ok(())
}

#[derive(Debug, Clone)]
pub struct PickTerms<'a> {
    pub played: &'a Match,
    pub pick: Pick,
    career: &'a CareerRules,
    stage: Stage,
}

pub fn quote_send_in(situation: Situation, robot: RobotId, boost: bool) -> Result<Quote, Refusal> {
    let (career, division) = (situation.career()?, situation.division()?);
    let me = situation.me.id;
    let played = division.match_of(me).ok_or(Refusal::NotYourTurn)?;
    let corner = played.corner_of(me).ok_or(Refusal::NotYourTurn)?;
    let (bench, ring) = (played.bench(corner), &played.ring);
    let name = || situation.my_robot(robot).map(|robot| robot.name.clone());

    let Some(slot) = bench.slot_of(robot) else { return Err(Refusal::NotInTeam { name: name()? }) };
    if !ring.standing[corner.index()].has(slot) {
        return Err(Refusal::RobotIsOut { name: name()? });
    }
    if let Some(holder) = ring.holder.filter(|holder| holder.corner == corner && holder.slot != slot) {
        return Err(Refusal::WinnerStaysOn { name: bench.robots[holder.slot.index()].name.clone() });
    }
    ensure(!boost || ring.boosts[corner.index()] > 0, || Refusal::NoBoost)?;
    let terms = PickTerms { played, pick: Pick { slot, boost }, career, stage: division.stage };
    Ok(Quote::at_once(Money::ZERO, Terms::Pick(terms)))
}

impl PickTerms<'_> {
    pub fn resolve(&self, situation: Situation, dice: &mut dyn Dice) -> Event {
        let Self { played, pick, career, stage } = *self;
        let players = played.players();
        let Some(picks) = played.ring.picks_with(pick) else {
            let robot = &played.bench(played.ring.declarer()).robots[pick.slot.index()];
            let ring = Ring { declared: Some(pick), ..played.ring };
            return Event::Declared { player: situation.me.id, robot: robot.id, boost: pick.boost, ring };
        };
        // Keyed by the round and not by the picks, so no choice and no reload changes the draws.
        dice.select(Purpose::Round, players[0].0.into(), stage.number() << 8 | played.rounds.len() as u64);
        let duel = Duel::new(&played.benches, situation.rules, career);
        let round = duel.fight(&played.ring, picks, dice);
        let ring = duel.after_round(&played.ring, picks, round.winner);
        let robots =
            Corner::BOTH.map(|corner| played.bench(corner).robots[picks[corner.index()].slot.index()].id);
        Event::RoundFought { players, robots, round, ring }
    }
}

/// What a match did to one robot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchEffect {
    pub player: PlayerId,
    pub robot: RobotId,
    /// Less what a team-mate mended, so it may be negative.
    pub wear: Wear,
    pub rounds_won: u32,
    pub bounty: Money,
    /// With this match in it.
    pub history: History,
}

pub(in crate::domain) fn tolls(
    played: &Match,
    stage: Stage,
    duel: &Duel,
    corner: Corner,
    rules: &Rules,
) -> Vec<MatchEffect> {
    let team = duel.team(corner);
    let mut nicknames: Vec<_> = team.iter().filter_map(|fighter| fighter.robot.history.nickname).collect();
    let toll = |(slot, fighter): (usize, &Fighter)| {
        let robot = fighter.robot;
        let appearance = Appearance { played, stage, corner, slot: Slot(slot as u8) };
        let worn =
            appearance.rounds().map(|round| round.wear[corner.index()]).sum::<Wear>().min(robot.condition());
        let mates = team.iter().filter(|mate| mate.robot.id != robot.id);
        let mended: Wear = mates.map(|mate| Wear::ONE.times_down(mate.sum_of(Effect::Mend))).sum();
        let rounds_won = appearance.wins().count() as u32;
        let history = appearance.added_to(robot.history, &nicknames, rules);
        nicknames.extend(history.nickname);
        MatchEffect {
            player: played.bench(corner).player,
            robot: robot.id,
            // Team-mates who wear it never wreck it.
            wear: (worn - mended).min(worn.max(robot.condition() - Wear::ONE)).max(-robot.wear),
            rounds_won,
            bounty: Money::whole(rounds_won.into()).times_down(fighter.sum_of(Effect::Bounty))
                + Money::whole(played.ring.boosts[corner.index()].into())
                    .times_down(fighter.sum_of(Effect::CashIn)),
            history,
        }
    };
    team.iter().enumerate().map(toll).collect()
}

/// The power that a robot gains by the rounds that it has won. It may pass the day's cap, but not the division's.
fn training(fighter: &Fighter, toll: &MatchEffect, career: &CareerRules) -> Option<Event> {
    let gain = Power::whole(toll.rounds_won.into()).times_down(fighter.sum_of(Effect::Train));
    let power = gain.min(career.power_cap - fighter.robot.power);
    power.is_positive().then_some(Event::RobotAltered {
        player: toll.player,
        robot: toll.robot,
        power,
        wear: Wear::ZERO,
    })
}

/// Deals out the wear, and then the drafts of those who play on.
pub fn end(
    world: &World,
    rules: &Rules,
    career: &CareerRules,
    division: &Division,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let first_event = out.len();
    let mut after = Division { matches: Vec::new(), town: None, ..division.clone() };
    for played in &division.matches {
        let winner = played.ring.winner().ok_or(Refusal::Unsound)?;
        // Otherwise a walkover would count for less in the table than the narrowest win.
        let is_a_walkover = played.rounds.is_empty();
        let won =
            if is_a_walkover { played.bench(winner).robots.len() as u32 } else { played.rounds_won(winner) };
        let result = MatchResult {
            stage: division.stage,
            winner: played.bench(winner).player,
            loser: played.bench(winner.other()).player,
            rounds: [won, played.rounds_won(winner.other())],
        };
        let duel = Duel::new(&played.benches, rules, career);
        let tolls: Vec<MatchEffect> = Corner::BOTH
            .into_iter()
            .flat_map(|corner| tolls(played, division.stage, &duel, corner, rules))
            .collect();
        let fighters = Corner::BOTH.into_iter().flat_map(|corner| duel.team(corner));
        let trained = Vec::from_iter(
            fighters.zip(&tolls).filter_map(|(fighter, toll)| training(fighter, toll, career)),
        );
        out.push(Event::MatchEnded { result, tolls });
        out.extend(trained);
        after.results.push(result);
    }

    if rules.town().is_some() {
        purses::pay(world.after(&out[first_event..])?, rules, dice, out)?;
    }
    let stables = world.players.len() as u32;
    let drafting = match after.next_stage(rules.last_day().unwrap_or_default(), stables) {
        Some(Stage::Night(_)) => after.placings(stables),
        Some(playoff) => after.fixtures_for(playoff, stables).concat(),
        None => Vec::new(),
    };
    for &player in &drafting {
        out.push(draft::deal(world.player(player)?, rules, career, division, 0, dice));
    }
    out.push(Event::DraftOpened { players: rivals_first(world, drafting) });
    Ok(())
}

/// Whoever refits later sees what the others have done.
pub fn refitting_order(world: &World, rules: &Rules, players: Vec<PlayerId>) -> Vec<PlayerId> {
    let mut players = rivals_first(world, players);
    if rules.career.as_ref().is_some_and(|career| career.rivals.refit_last) {
        players.arrange_by_key(|&player| world.is_scripted(player));
    }
    players
}

/// Keeps the order otherwise, so among rivals the leader commits first.
fn rivals_first(world: &World, mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    players.arrange_by_key(|&player| !world.is_scripted(player));
    players
}
