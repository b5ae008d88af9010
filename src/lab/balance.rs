//! What balanced means: every strategy on the same seeds, and the targets that they must meet.

use std::sync::Arc;

use serde::Serialize;
use strum::VariantArray;

use super::report::Report;
use super::{Lab, LabError};
use crate::domain::rules::{Difficulty, Rules};
use crate::rivals::Strategy;

const SPECIALISTS: [Strategy; 3] = [Strategy::Tournaments, Strategy::Dealing, Strategy::Market];
const EXPLOITS: [Strategy; 8] = [
    Strategy::LowBall,
    Strategy::RepairFlip,
    Strategy::UpgradeFlip,
    Strategy::PumpDump,
    Strategy::BuyFloor,
    Strategy::WreckLongShots,
    Strategy::LaunderCredit,
    Strategy::PrizeFarm,
];

#[derive(Debug, Clone, Serialize)]
pub struct Balance {
    pub runs: Vec<Report>,
    /// Empty if the runs were interrupted.
    pub targets: Vec<Target>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Target {
    pub target: String,
    pub found: String,
    pub holds: bool,
}

/// Every strategy against normal rivals, then the all-rounder and the experts against the others.
pub fn runs() -> impl Iterator<Item = (Strategy, Difficulty)> {
    let others = [
        (Strategy::AllRounder, Difficulty::Easy),
        (Strategy::AllRounder, Difficulty::Hard),
        (Strategy::AllRounder, Difficulty::Expert),
        (Strategy::Expert, Difficulty::Hard),
        (Strategy::Expert, Difficulty::Expert),
        (Strategy::ExpertBet, Difficulty::Hard),
        (Strategy::ExpertBet, Difficulty::Expert),
    ];
    Strategy::VARIANTS
        .iter()
        .filter(|strategy| strategy.is_for_classic())
        .map(|&strategy| (strategy, Difficulty::Normal))
        .chain(others)
}

impl Lab<'_> {
    pub fn balance(&self, rules: &Rules) -> Result<Balance, LabError> {
        let mut balance = Balance { runs: Vec::new(), targets: Vec::new() };
        for (strategy, difficulty) in runs() {
            let mut rules = rules.clone();
            rules.rivals.difficulty = difficulty;
            let report = self.simulate(&Arc::new(rules), strategy)?;
            let interrupted = report.interrupted;
            balance.runs.extend((report.seasons > 0).then_some(report));
            if interrupted {
                return Ok(balance);
            }
        }
        balance.targets = balance.judge().unwrap_or_default();
        Ok(balance)
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn highest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().reduce(f64::max).unwrap_or(0.0)
}

impl Balance {
    fn run(&self, strategy: Strategy, difficulty: Difficulty) -> Option<&Report> {
        self.runs.iter().find(|run| run.strategy == strategy && run.difficulty == difficulty)
    }

    fn judge(&self) -> Option<Vec<Target>> {
        let normal = |strategy| self.run(strategy, Difficulty::Normal);
        let mut targets = Vec::new();
        let mut judge =
            |target: &str, found, holds| targets.push(Target { target: target.into(), found, holds });

        let (idle, random) = (normal(Strategy::Idle)?.first_share, normal(Strategy::Random)?.mean_gain);
        judge("idle is first in under 1%", percent(idle), idle < 0.01);
        judge("random loses money", format!("{random:+.0}"), random < 0.0);

        let all_rounder = normal(Strategy::AllRounder)?;
        let gains: Vec<f64> = SPECIALISTS.iter().filter_map(|&one| Some(normal(one)?.mean_gain)).collect();
        let (least, most) = (-highest(gains.iter().map(|gain| -gain)), highest(gains));
        judge("each specialist gains", format!("{least:+.0}"), least > 0.0);
        judge("the best gains at most twice the least", format!("×{:.2}", most / least), most <= 2.0 * least);
        let lead = all_rounder.mean_gain - most;
        judge("all-rounder gains more than any of them", format!("{lead:+.0}"), lead > 0.0);

        let first = all_rounder.first_share;
        let first_on = |difficulty| Some(self.run(Strategy::AllRounder, difficulty)?.first_share);
        let (easy, hard) = (first_on(Difficulty::Easy)?, first_on(Difficulty::Hard)?);
        judge("all-rounder is first in 50-70%", percent(first), (0.5..=0.7).contains(&first));
        judge("and more often on easy", percent(easy), easy > first);
        judge("and in 20-35% on hard", percent(hard), (0.2..=0.35).contains(&hard));
        let (on_hard, on_expert) =
            (self.run(Strategy::Expert, Difficulty::Hard)?, self.run(Strategy::Expert, Difficulty::Expert)?);
        judge(
            "expert is first in 60% or more on hard",
            percent(on_hard.first_share),
            on_hard.first_share >= 0.6,
        );
        judge("and in 30% or less on expert", percent(on_expert.first_share), on_expert.first_share <= 0.3);
        let all_in = normal(Strategy::AllIn)?.first_share;
        judge("all-in is first under half as often", percent(all_in), all_in < first / 2.0);

        let skill = all_rounder.player.skill_gain.value;
        let added_by =
            |strategy| Some((normal(strategy)?.player.skill_gain.value - skill) / skill.abs().max(1.0));
        let closing = added_by(Strategy::ClosingBet)?;
        judge("closing-bet adds no skill gain", format!("{:+.1}%", 100.0 * closing), closing <= 0.0);
        for exploit in EXPLOITS {
            let added = added_by(exploit)?;
            judge(&format!("{exploit} adds under 10% to it"), format!("{:+.1}%", 100.0 * added), added < 0.1);
        }

        let city = normal(Strategy::Rival)?;
        let top =
            highest(city.rivals.iter().map(|rival| rival.results.first.value).chain([city.first_share]));
        judge("no rival is first in over 35%", percent(top), top <= 0.35);
        let links = all_rounder.tournaments.iter().filter_map(|one| one.stake_points_correlation);
        let link = highest(links.map(f64::abs));
        judge("stake and points correlate within 0.05", format!("{link:.3}"), link <= 0.05);
        Some(targets)
    }
}
