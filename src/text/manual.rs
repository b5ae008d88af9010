//! The manual, written with the numbers of the game that is being played.

use super::{Text, say};
use crate::domain::robots::resale_share;
use crate::domain::rules::{MakerRules, Rules, Scoring, TournamentRules};
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::Points;
use crate::domain::units::Rate;

/// A page's title and its paragraphs.
pub type Page = (String, Vec<String>);

impl Text {
    /// For where no game is open: the name of each mode, and its manual under the built-in rules.
    pub fn manuals(&self) -> [(String, Vec<Page>); 2] {
        [(say!(self, "item-career"), Rules::career()), (say!(self, "item-classic"), Rules::default())]
            .map(|(mode, rules)| (mode, self.manual(&rules)))
    }

    pub fn manual(&self, rules: &Rules) -> Vec<Page> {
        if let Some(career) = &rules.career {
            return self.career_manual(rules, career);
        }
        let Rules { clock, fight, sale, yard, workshop, market, news, quests, .. } = rules;
        let season = say!(
            self,
            "manual-season",
            days = rules.season.days,
            rivals = rules.rivals.count,
            cash = rules.start.cash,
            ticks = clock.ticks_per_day,
            tick = clock.tick_seconds,
            fight = fight.seconds,
            repair = workshop.repair_seconds,
            offer = sale.seconds,
            upgrade = workshop.upgrade_seconds,
            bid = yard.seconds,
            resale = resale_share(rules)
        );
        let fights = say!(
            self,
            "manual-fights",
            least = fight.min_bet,
            wear = fight.max_wear,
            bouts = rules.sponsor.bouts,
            credit = quests.daily_credit,
            ticket = quests.ticket
        );
        let robots = say!(
            self,
            "manual-robots",
            price = rules.robots.price_per_point,
            repair = workshop.repair_per_point,
            least = sale.discount.min,
            most = sale.discount.max,
            rejection = sale.rejection_wear,
            acceptance = yard.acceptance,
            penalty = yard.penalty,
            shelf = yard.shelf,
            arrivals = yard.arrivals,
            coin = rules.night_shop.coin
        );
        let perks = rules.robots.makers.iter().map(|maker| format!("{}: {}.", maker.name, self.perk(maker)));
        let coins = say!(
            self,
            "manual-coins",
            fee = market.fee,
            least = market.order.min,
            most = market.order.max,
            chance = market.shock_chance,
            shock = market.shock_size,
            small = news.size.min,
            large = news.size.max,
            tip = news.tip_price,
            wallet = <&str>::from(market.wallet)
        );
        let lines = |page: String| page.lines().map(str::to_owned).collect::<Vec<_>>();
        vec![
            (say!(self, "page-season"), lines(season)),
            (say!(self, "page-fights"), lines(fights)),
            (say!(self, "page-robots"), lines(robots).into_iter().chain(perks).collect()),
            (say!(self, "page-coins"), lines(coins)),
            (
                say!(self, "page-tournaments"),
                lines(say!(self, "manual-tournaments")).into_iter().chain(self.formats(rules)).collect(),
            ),
        ]
    }

    pub fn perk(&self, maker: &MakerRules) -> String {
        say!(self, &format!("perk-{}", <&str>::from(maker.perk)), size = maker.size)
    }

    /// Each tournament of the season by name, with its format.
    pub(super) fn formats(&self, rules: &Rules) -> Vec<String> {
        let held = rules.tournaments.iter().filter(|one| rules.has_a_day_for(one));
        held.map(|one| format!("{}: {}", self.named(one.name.as_str()), self.format(one))).collect()
    }

    /// How a tournament is scored, in one sentence.
    pub fn format(&self, rules: &TournamentRules) -> String {
        let do_all_count =
            rules.scoring == Scoring::Best && rules.attempts > 1 && rules.best >= rules.attempts;
        let by_scoring = format!("format-{}", <&str>::from(rules.scoring));
        let (weights, key) = (&rules.weights, if do_all_count { "format-all" } else { &by_scoring });
        let core = say!(
            self,
            key,
            combine = self.say_of("combine", rules.combine),
            best = rules.best,
            attempts = rules.attempts,
            segment = rules.segment_seconds,
            least = rules.min_attempts,
            other = rules.follows.unwrap_or_default()
        );
        if matches!(rules.scoring, Scoring::Team | Scoring::Percentile) {
            return format!("{core}.");
        }
        let weighted = (weights.points != Rate::ONE).then(|| format!(" × {}", self.factor(weights.points)));
        let quests = weights
            .quests
            .is_positive()
            .then(|| say!(self, "format-quests", points = Points(1).times(weights.quests)));
        let variety = (weights.variety.is_positive() && rules.variety.makers > 0).then(|| {
            say!(
                self,
                "format-variety",
                points = rules.variety.points.times(weights.variety),
                makers = rules.variety.makers
            )
        });
        let days = rules.days_add_up.then(|| say!(self, "format-days"));
        [Some(core), weighted, quests, variety, days].into_iter().flatten().chain([".".to_owned()]).collect()
    }

    /// All of a tournament's rules, from its settings.
    pub fn tournament_rules(&self, tournament: &TournamentRules, rules: &Rules) -> Vec<String> {
        let prizes =
            tournament.prizes.iter().map(|&prize| self.money_brief(prize)).collect::<Vec<_>>().join(" / ");
        let mut lines = vec![self.format(tournament)];
        if tournament.follows.is_some() {
            lines.push(say!(self, "rules-team-prizes", prizes = prizes));
        } else {
            let in_coins = (tournament.prize_coin_share.is_positive()).then(|| {
                say!(self, "rules-coins", share = tournament.prize_coin_share, coin = tournament.prize_coin)
            });
            let coins = in_coins.unwrap_or_default();
            lines.push(say!(
                self,
                "rules-prizes",
                fee = tournament.fee,
                prizes = prizes,
                coins = coins,
                least = tournament.min_attempts
            ));
            lines.extend(self.attempt_rules(tournament, rules));
        }
        if tournament.min_score > Points::ZERO {
            lines[1] += &format!(" {}", self.least_score(tournament.min_score));
        }
        lines.push(say!(self, "rules-ties"));
        if tournament.follows.is_none() {
            let most_count =
                tournament.scoring == Scoring::Segments || 2 * tournament.best > tournament.attempts;
            lines.push(say!(self, "rules-advice", most = most_count));
        }
        lines
    }

    pub fn least_score(&self, least: Points) -> String {
        say!(self, "rules-least-score", any = least == Points(1), least = least)
    }

    fn attempt_rules(&self, tournament: &TournamentRules, rules: &Rules) -> Vec<String> {
        let TournamentRules { guards, coefficients, attempts, .. } = tournament;
        let (clock, day) = (&rules.clock, Day(1));
        let opens = tournament.opens_after(clock);
        let time = |moment: Seconds| self.clock(clock, day, moment);
        let in_season = |day: &&Day| rules.reaches(**day);
        let days: Vec<String> = tournament.days.iter().filter(in_season).map(ToString::to_string).collect();
        let cap = (tournament.attempt_cap > Points::ZERO)
            .then(|| say!(self, "rules-cap", cap = tournament.attempt_cap));
        let guards = [
            (guards.daily_cap > Points::ZERO).then(|| say!(self, "rules-daily-cap", cap = guards.daily_cap)),
            (1..*attempts)
                .contains(&guards.per_opponent)
                .then(|| say!(self, "rules-quota", quota = guards.per_opponent)),
            (1..*attempts)
                .contains(&guards.run)
                .then(|| say!(self, "rules-cooldown", run = guards.run, wait = guards.cooldown_seconds)),
        ];
        let guards: Vec<String> = guards.into_iter().flatten().collect();
        let lines = [
            say!(
                self,
                "rules-hours",
                days = self.list(&days),
                count = days.len(),
                opens = time(opens),
                closes = time(opens + tournament.length(clock)),
                fight = tournament.fight_seconds,
                condition = tournament.min_condition
            ),
            say!(self, "rules-points", scale = tournament.scale, cap = cap.unwrap_or_default()),
            say!(
                self,
                "rules-funds",
                counted = (coefficients.bonus + coefficients.ticket).is_positive(),
                bonus = self.factor(coefficients.bonus),
                ticket = self.factor(coefficients.ticket)
            ),
        ];
        lines.into_iter().chain((!guards.is_empty()).then(|| guards.join(" "))).collect()
    }
}
