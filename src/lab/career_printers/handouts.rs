//! What the house simply gives: purses, wages, prizes, bounties, and the deals of scenes and contracts.

use super::{Allowance, Economy, highest, key_of, printer};
use crate::domain::rules::{
    Answer, Benefit, Contract, Deal, Effect, MOST_BOOSTS, StopKind, TEAM, Term, Whom,
};
use crate::lab::warning::Warning;
use crate::rivals::estimate::{Dollars, Rough, point_value};

const LOWER_IT: &str = "Lower it";

impl Economy<'_> {
    pub(super) fn handouts(&self) -> Vec<Warning> {
        let mut warnings = Vec::from_iter([self.purses(), self.pit()].into_iter().flatten());
        warnings.extend(self.daily_sums());
        warnings.extend(self.generous_perks());
        warnings.extend(self.bounties());
        warnings.extend(self.dear_gadgets());
        warnings.extend(self.prizes());
        warnings.extend(self.answers());
        warnings.extend(self.town.contracts.iter().filter_map(|contract| self.contract(contract)));
        warnings
    }

    /// All else is measured in purses, so a purse is measured by what it buys.
    fn purses(&self) -> Option<Warning> {
        let (purse, power) = (&self.town.purse, &self.career.power);
        let ((key, _), paid) = highest([("won", purse.won), ("lost", purse.lost)], |(_, sum)| sum.rough())?;
        let average_point = power.price.rough() + (power.price_at_cap - power.price).rough() / 4.0;
        let team = TEAM as f64 * self.career.power_cap.rough() * average_point;
        let message = format!(
            "one match pays ${paid:.0}, and a whole team is built from nothing to the cap for ${team:.0}, so money \
             decides nothing. Lower it, or raise the prices of `career.power`."
        );
        (paid > team).then(|| printer(format!("career.town.purse.{key}"), message))
    }

    fn daily_sums(&self) -> impl Iterator<Item = Warning> {
        let Self { rules, career, .. } = self;
        let scrap =
            rules.yard.power.min.rough() * rules.yard.condition.min.rough() / 100.0 * point_value(rules);
        let sums = [
            (
                "career.hardship",
                "a stable that spends everything is each morning given",
                career.hardship.rough(),
            ),
            ("career.draft.cash", "passing each night's draft pays", career.draft.cash.rough()),
            ("quests.daily_credit", "each morning brings a stake of", rules.quests.daily_credit.rough()),
            ("yard.power.min", "a stable that sells its last robot is given another, which sells for", scrap),
        ];
        sums.into_iter().filter_map(|(key, how, sum)| self.over(Allowance::Sure, key, how, sum, LOWER_IT))
    }

    /// The pit's gadgets cost nothing but wear, so only their price limits what selling them pays.
    fn pit(&self) -> Option<Warning> {
        let (grade, each) = highest(&self.town.grades, |grade| self.gadget_fetches(grade.rarity))?;
        let fights = self.choices_at(StopKind::Pit).min(self.town.grades.len() as f64);
        let all: Dollars = self.town.grades.iter().map(|grade| self.gadget_fetches(grade.rarity)).sum();
        let rarity: &str = grade.rarity.into();
        let how = "the gadgets that one visit to the pit can win sell for";
        let mend = "Lower this, or `career.shop.resale` and `career.town.gadget_share`";
        self.over(
            Allowance::Earned,
            &format!("career.shop.prices.{rarity}"),
            how,
            all.min(each * fights),
            mend,
        )
    }

    fn generous_perks(&self) -> impl Iterator<Item = Warning> {
        let richest =
            self.town.contracts.iter().map(|contract| contract.reward.cash.rough()).fold(0.0, f64::max);
        let benefits = [
            (Benefit::Wage, Allowance::Sure, 1.0, "each morning perks pay"),
            (Benefit::Purse, Allowance::Sure, self.town.purse.won.rough(), "to each purse perks add"),
            (Benefit::StartingCash, Allowance::Windfall, 1.0, "as each season starts perks pay"),
            (Benefit::ContractCash, Allowance::Earned, richest, "to the richest contract perks add"),
            (
                Benefit::BookCap,
                Allowance::Windfall,
                self.career.book.cap.rough(),
                "to what a bet can win perks add",
            ),
        ];
        benefits.into_iter().filter_map(|(benefit, allowance, dollars, how)| {
            let ((key, _), _) = highest(self.perks(benefit, None), |&(_, size)| size)?;
            self.over(allowance, &key, how, dollars * self.sum_of_perks(benefit, None), LOWER_IT)
        })
    }

    fn bounties(&self) -> impl Iterator<Item = Warning> {
        self.clauses.iter().filter_map(|(key, clause, robots)| {
            let (times, how) = match clause.effect {
                Effect::Bounty => (TEAM, "in one match this bounty can pay"),
                Effect::CashIn => {
                    (robots * usize::from(MOST_BOOSTS), "after one match the boosts that are left can pay")
                }
                _ => return None,
            };
            self.over(Allowance::Earned, key, how, times as f64 * clause.size?.rough(), LOWER_IT)
        })
    }

    fn dear_gadgets(&self) -> impl Iterator<Item = Warning> {
        let drawn = self.career.gadgets.iter().filter(|gadget| self.career.weight_of(gadget) > 0);
        drawn.filter(|gadget| gadget.price.is_some()).filter_map(|gadget| {
            let (key, how) = (
                format!("{}.price", key_of(gadget, self.career)),
                "a draft can give this gadget, which sells for",
            );
            self.over(Allowance::Earned, &key, how, self.this_fetches(gadget.id), LOWER_IT)
        })
    }

    fn prizes(&self) -> impl Iterator<Item = Warning> {
        let has_a_gate = self.sites(StopKind::Tournament).next().is_some();
        let held =
            self.rules.tournaments.iter().filter(move |one| has_a_gate && self.rules.has_a_day_for(one));
        held.filter_map(|tournament| {
            let (key, prizes) = (format!("tournaments[{}].prizes", tournament.id), &tournament.prizes);
            let (fee, mend) = (tournament.fee.rough(), "Lower them, or raise the `fee`");
            let best = prizes.iter().max()?.rough() - fee;
            self.over(Allowance::Windfall, &key, "one visit can win", best, mend).or_else(|| {
                let least = prizes.get(..=self.rules.rivals.count as usize)?.iter().min()?.rough() - fee;
                self.over(
                    Allowance::Trade,
                    &key,
                    "every stable takes a prize, so turning up gains",
                    least,
                    mend,
                )
            })
        })
    }

    /// In cash, if all that it brings is sold.
    fn worth_of(&self, deal: &Deal) -> Dollars {
        let (cap, robots) =
            (self.career.power_cap.rough(), if deal.on == Whom::Team { TEAM as f64 } else { 1.0 });
        let points = deal.robot.rough() * cap + robots * deal.power.rough().clamp(-cap, cap);
        let gadget = deal.gadget.map_or(0.0, |rarity| self.gadget_fetches(rarity));
        (deal.cash + deal.coins + deal.win_bonus).rough() + gadget + points * point_value(self.rules)
    }

    /// A scout offers the same every day, and a scene is one of many.
    fn answers(&self) -> Vec<Warning> {
        let scouts = self
            .sites(StopKind::Scout)
            .map(|site| ("stops", site.id.as_str(), &site.answers, Allowance::Sure));
        let scenes = self
            .town
            .scenes
            .iter()
            .map(|scene| ("scenes", scene.id.as_str(), &scene.answers, Allowance::Earned));
        let mut warnings = Vec::new();
        for (list, id, answers, allowance) in scouts.chain(scenes) {
            for (at, Answer { deal, chance, otherwise, .. }) in answers.iter().enumerate() {
                let chance = chance.map_or(1.0, Rough::rough);
                let worth = chance * self.worth_of(deal) + (1.0 - chance) * self.worth_of(otherwise);
                let key = format!("career.town.{list}[{id}].answers[{at}]");
                let mend = "Make its deal smaller, or give it a price";
                warnings.extend(self.over(allowance, &key, "this answer brings on average", worth, mend));
            }
        }
        warnings
    }

    fn contract(&self, contract: &Contract) -> Option<Warning> {
        let key = |deal: &str| format!("career.town.contracts[{}].{deal}", contract.id);
        let forfeit = self.worth_of(&contract.forfeit);
        if (contract.forfeit.cash + contract.forfeit.coins).is_positive() && forfeit > 0.0 {
            let message = format!(
                "breaking this contract pays ${forfeit:.0}, so signing it is free money. Write a price below zero, as \
                 in cash = -100."
            );
            return Some(printer(key("forfeit"), message));
        }
        let (allowance, how) = match contract.win_or_lose && can_always_be_met(contract.term) {
            true => (Allowance::Earned, "a stable can always keep this contract, which brings"),
            false => (Allowance::Windfall, "this contract brings"),
        };
        self.over(allowance, &key("reward"), how, self.worth_of(&contract.reward), "Make it smaller")
    }
}

/// Whether it asks only for picks or a build, and for no luck.
fn can_always_be_met(term: Term) -> bool {
    use Term::*;
    match term {
        NoBoost | EveryBoost | BoostFirst | LeadWeakest | LeadStrongest | BareRobot | WornRobot
        | TwinWeapons => true,
        Win | BoostLast | TwoRobots | Sweep | FullDistance | Comeback | FirstBlood | TwoWinners
        | WeakestWins | Upset | AgainstThePairing => false,
    }
}
