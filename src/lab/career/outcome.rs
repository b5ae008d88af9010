//! One Career of the real engine, boiled down to what the report needs.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::domain::career::casting::{Cast, next_season};
use crate::domain::career::division::Division;
use crate::domain::career::duel::Duel;
use crate::domain::career::fighter::Makeup;
use crate::domain::career::progress::Sequel;
use crate::domain::career::ring::{Corner, Match};
use crate::domain::career::solver::Solver;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::command::HouseTask;
use crate::domain::event::{Event, GadgetSource, Income, Place};
use crate::domain::ids::{AbilityId, GadgetId, PlayerId, StopId, Tier};
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::{Rules, StopKind, TEAM};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::game::Game;
use crate::game::engine::{Engine, Taken};
use crate::rivals::Approach;
use crate::rivals::estimate::Rough;

/// A match is close if each side begins it with at least this chance.
const CLOSE: Rate = Rate::percent(25);
/// Where the strategy under test sits.
const SEAT: PlayerId = PlayerId::PERSON;

pub struct Outcome {
    pub seasons: Vec<Season>,
    pub is_won: bool,
}

#[derive(Default)]
pub struct Season {
    pub tier: Tier,
    pub matches: Vec<PlayedMatch>,
    /// It ended in promotion, or with the Career won.
    pub is_passed: bool,
    /// The team's at the end, as a share of the cap.
    pub power: f64,
    /// Each card of each of the strategy's drafts.
    pub offered: Vec<GadgetId>,
    pub drafted: Vec<GadgetId>,
    /// Each kind of stop that was within the strategy's reach in a row, and each that it took.
    pub in_reach: Vec<StopKind>,
    pub visited: Vec<StopKind>,
    /// In its drafts, on the maps, and on both benches of its matches.
    pub met: BTreeSet<GadgetId>,
    pub has_the_title: bool,
    /// Its cash and coins after its last refit, in purses.
    pub unspent: f64,
    /// What it has gained since that refit.
    since_the_refit: Money,
    /// Today's, and the latest stop of them that it took.
    map: Vec<(StopId, StopKind)>,
    last_stop: Option<StopId>,
}

pub struct PlayedMatch {
    /// One for each slot of the strategy's team that is filled.
    pub gadgets: Vec<GadgetId>,
    pub sets: Vec<AbilityId>,
    pub is_close: bool,
    pub is_won: bool,
}

impl PlayedMatch {
    /// `None` unless the strategy is in it.
    fn new(played: &Match, rules: &Rules) -> Option<Self> {
        let (team, career) = (&played.bench(played.corner_of(SEAT)?).robots, rules.career.as_deref()?);
        let fitted = team.iter().flat_map(|robot| &robot.build.gadgets);
        let sets = Makeup::of(team, career).sets(career).map(|set| set.id).collect();
        let mut solver = Solver::new(Duel::new(&played.benches, rules, career));
        let is_close = (CLOSE..=CLOSE.complement()).contains(&solver.chance(&played.ring, Corner::Red));
        Some(Self { gadgets: fitted.map(|owned| owned.id).collect(), sets, is_close, is_won: false })
    }
}

impl Season {
    fn note(&mut self, event: &Event, rules: &Rules) {
        self.note_money(event);
        self.note_gadgets(event);
        match event {
            Event::DraftDealt { player: SEAT, cards } => {
                self.offered.extend(cards.iter().map(|card| card.gadget.id))
            }
            Event::GadgetGained {
                player: SEAT,
                gadget,
                source: GadgetSource::Draft | GadgetSource::Salvage,
            } => {
                self.drafted.push(gadget.id);
            }
            Event::MatchesBegan { matches, .. } => {
                self.matches.extend(matches.iter().find_map(|played| PlayedMatch::new(played, rules)));
            }
            Event::TownOpened { stops, .. } => {
                (self.map, self.last_stop) = (stops.iter().map(|stop| (stop.id, stop.kind)).collect(), None);
            }
            &Event::Visited { player: SEAT, stop } => self.note_visit(stop),
            Event::MatchEnded { result, .. } if result.winner == SEAT => {
                if let Some(played) = self.matches.last_mut() {
                    played.is_won = true;
                }
            }
            _ => {}
        }
    }

    fn note_money(&mut self, event: &Event) {
        match *event {
            Event::MatchesBegan { ref matches, .. } if matches.iter().any(|played| played.is_of(SEAT)) => {
                self.since_the_refit = Money::ZERO;
            }
            Event::MatchEnded { ref tolls, .. } => {
                self.since_the_refit +=
                    tolls.iter().filter(|toll| toll.player == SEAT).map(|toll| toll.bounty).sum();
            }
            Event::Earned { player: SEAT, amount, from } if from != Income::Coins => {
                self.since_the_refit += amount
            }
            Event::Purchased { player: SEAT, cost, .. } => self.since_the_refit -= cost,
            _ => {}
        }
    }

    fn note_gadgets(&mut self, event: &Event) {
        let on = |robot: &Robot| Vec::from_iter(robot.build.gadgets.iter().map(|owned| owned.id));
        let shown = |stop: &Stop| match &stop.stock {
            Stock::Mould(made) | Stock::Tournament { prize: Some(made), .. } => vec![made.id],
            Stock::Wares(wares) => wares.iter().map(|item| item.gadget).collect(),
            Stock::Contracts(offers) => offers.iter().filter_map(|offer| Some(offer.gadget?.id)).collect(),
            Stock::Answers { gadgets, .. } => gadgets.iter().flatten().map(|owned| owned.id).collect(),
            _ => Vec::new(),
        };
        match event {
            Event::DraftDealt { player: SEAT, cards } => {
                self.met.extend(cards.iter().map(|card| card.gadget.id))
            }
            Event::TownOpened { stops, .. } => self.met.extend(stops.iter().flat_map(shown)),
            Event::RobotArrived { robot, place: Place::Yard | Place::Stop(_) } => self.met.extend(on(robot)),
            Event::MatchesBegan { matches, .. } => {
                let own = matches.iter().filter(|played| played.is_of(SEAT));
                self.met.extend(
                    own.flat_map(|played| &played.benches).flat_map(|bench| &bench.robots).flat_map(on),
                );
            }
            _ => {}
        }
    }

    /// Perks and shortcuts are left out of its reach, but for the stop that it took.
    fn note_visit(&mut self, taken: StopId) {
        let is_near =
            |stop: StopId| self.last_stop.is_none_or(|last| last.column().abs_diff(stop.column()) <= 1);
        for &(stop, kind) in self.map.iter().filter(|(stop, _)| stop.row() == taken.row()) {
            self.in_reach.extend((stop == taken || is_near(stop)).then_some(kind));
            self.visited.extend((stop == taken).then_some(kind));
        }
        self.last_stop = Some(taken);
    }

    pub fn matches_won(&self) -> usize {
        self.matches.iter().filter(|played| played.is_won).count()
    }
}

impl Outcome {
    /// `None` if it was stopped before the end.
    pub fn play(first: Cast, approach: Approach, stop: &AtomicBool) -> Result<Option<Self>, Refusal> {
        let mut outcome = Self { seasons: Vec::new(), is_won: false };
        let mut next = Some(first);
        while let Some(Cast { seed, rules, roster }) = next {
            let (careers_rules, rules) = (Arc::clone(&roster.rules), Arc::new(rules));
            let mut season = Season { tier: roster.progress.tier, ..Season::default() };
            let mut observer =
                |taken: Taken| taken.events.iter().for_each(|event| season.note(event, &rules));
            let start = HouseTask::StartSeason { roster: Arc::new(roster) };
            let mut engine = Engine::start(&seed, Arc::clone(&rules), start, None, &mut observer)?;
            while !engine.world().is_over() {
                if stop.load(Ordering::Relaxed) {
                    return Ok(None);
                }
                engine.play_turn(approach, &mut observer)?;
            }
            if engine.world().is_between_seasons() {
                engine.play_turn(approach, &mut observer)?;
            }
            outcome.add(season, &engine.current_view());
            next = next_season(engine.world(), &seed, careers_rules);
        }
        Ok(Some(outcome))
    }

    /// Of a Career that has been played from its start to its end.
    pub fn of(game: &Game) -> Self {
        let mut outcome = Self { seasons: Vec::new(), is_won: false };
        for game in game.seasons_at_hand() {
            let tier = game.world().progress().map(|progress| progress.tier).unwrap_or_default();
            let mut season = Season { tier, ..Season::default() };
            game.journal()
                .iter()
                .flat_map(|step| &step.events)
                .for_each(|event| season.note(event, game.rules()));
            outcome.add(season, &game.host_view());
        }
        outcome
    }

    fn add(&mut self, season: Season, at_its_end: &View) {
        let sequel = at_its_end.sequel();
        self.is_won = sequel == Some(Sequel::CareerWon);
        let is_passed = self.is_won || sequel == Some(Sequel::Promoted);
        let has_the_title = at_its_end.division().and_then(Division::champion) == Some(SEAT);
        let money = at_its_end.me().cash + at_its_end.exchange().wallet_value(at_its_end.me())
            - season.since_the_refit;
        let unspent = at_its_end.town_rules().map_or(0.0, |town| money.share_of(town.purse.won).rough());
        self.seasons.push(Season {
            is_passed,
            has_the_title,
            unspent,
            power: share_of_the_cap(at_its_end),
            ..season
        });
    }
}

fn share_of_the_cap(view: &View) -> f64 {
    let power: f64 = view.me().team_with_wrecks().iter().map(|robot| robot.power.rough()).sum();
    view.career().map_or(0.0, |career| power / (TEAM as f64 * career.power_cap.rough()))
}
