//! One Career of the real engine, boiled down to what the report needs.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::domain::career::casting::{Cast, next_season};
use crate::domain::career::progress::Sequel;
use crate::domain::command::HouseTask;
use crate::domain::event::{Event, GadgetSource};
use crate::domain::ids::{GadgetId, PlayerId, Tier};
use crate::domain::refusal::Refusal;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::engine::{Engine, Taken};
use crate::rivals::Approach;
use crate::rivals::estimate::Rough;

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
}

pub struct PlayedMatch {
    /// Those on the strategy's team, each named once.
    pub gadgets: Vec<GadgetId>,
    pub is_won: bool,
}

impl Season {
    fn note(&mut self, event: &Event) {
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
                let mut benches = matches.iter().flat_map(|played| &played.benches);
                let Some(bench) = benches.find(|bench| bench.player == SEAT) else { return };
                let fitted = bench.robots.iter().flat_map(|robot| &robot.build.gadgets);
                let mut gadgets: Vec<GadgetId> = fitted.map(|owned| owned.id).collect();
                gadgets.arrange();
                gadgets.dedup();
                self.matches.push(PlayedMatch { gadgets, is_won: false });
            }
            Event::MatchEnded { result, .. } if result.winner == SEAT => {
                if let Some(played) = self.matches.last_mut() {
                    played.is_won = true;
                }
            }
            _ => {}
        }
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
            let careers_rules = Arc::clone(&roster.rules);
            let mut season = Season { tier: roster.progress.tier, ..Season::default() };
            let mut observer = |taken: Taken| taken.events.iter().for_each(|event| season.note(event));
            let start = HouseTask::StartSeason { roster: Arc::new(roster) };
            let mut engine = Engine::start(&seed, Arc::new(rules), start, None, &mut observer)?;
            while !engine.world().is_over() {
                if stop.load(Ordering::Relaxed) {
                    return Ok(None);
                }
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
            game.journal().iter().flat_map(|step| &step.events).for_each(|event| season.note(event));
            outcome.add(season, &game.host_view());
        }
        outcome
    }

    fn add(&mut self, season: Season, at_its_end: &View) {
        let sequel = at_its_end.sequel();
        self.is_won = sequel == Some(Sequel::CareerWon);
        let is_passed = self.is_won || sequel == Some(Sequel::Promoted);
        self.seasons.push(Season { is_passed, power: share_of_the_cap(at_its_end), ..season });
    }
}

fn share_of_the_cap(view: &View) -> f64 {
    let power: f64 = view.me().team_with_wrecks().iter().map(|robot| robot.power.rough()).sum();
    view.career().map_or(0.0, |career| power / (TEAM as f64 * career.power_cap.rough()))
}
