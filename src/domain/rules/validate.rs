//! The ranges inside which every formula is sound.

use std::fmt::Display;

use super::{CoinRules, Rules, Scoring, Span, TournamentRules};
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Power, Rate, Units, Wear};

/// What is wrong with a set of rules, and under which key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {problem}")]
pub struct RulesError {
    /// A path such as `coins[2].floor`.
    pub(crate) key: String,
    pub(crate) problem: String,
}

impl RulesError {
    pub(crate) fn new(key: impl Display, problem: impl Display) -> Self {
        Self { key: key.to_string(), problem: problem.to_string() }
    }

    /// The same, of a key inside this table.
    pub(super) fn under(self, table: &str) -> Self {
        Self { key: format!("{table}.{}", self.key), ..self }
    }
}

pub(super) type Checked = Result<(), RulesError>;

pub(super) const MOST_MONEY: Money = Money::whole(1_000_000_000);
pub(super) const MOST_POWER: Power = Power::whole(1_000_000);
const MOST_DAYS: u32 = 100_000;
const MOST_TICKS: u32 = 1000;
const MOST_POINTS: i64 = 1_000_000_000;

pub(super) fn within<T: PartialOrd + Display>(key: &str, value: T, min: T, max: T) -> Checked {
    if value < min || value > max {
        return Err(RulesError::new(key, format_args!("is {value}, but must be from {min} to {max}")));
    }
    Ok(())
}

pub(super) fn money(key: &str, value: Money) -> Checked {
    within(key, value, Money::ZERO, MOST_MONEY)
}

pub(super) fn share(key: &str, value: Rate) -> Checked {
    within(key, value, Rate::ZERO, Rate::ONE)
}

fn duration(key: &str, value: Seconds) -> Checked {
    within(key, value.0, 0, 86_400)
}

pub(super) fn span<T: PartialOrd + Display + Copy>(key: &str, span: Span<T>, min: T, max: T) -> Checked {
    within(key, span.min, min, max).map_err(|error| RulesError::new(format!("{key}.min"), error.problem))?;
    within(key, span.max, span.min, max).map_err(|error| RulesError::new(format!("{key}.max"), error.problem))
}

pub(super) fn require(key: &str, holds: bool, problem: &str) -> Checked {
    if holds { Ok(()) } else { Err(RulesError::new(key, problem)) }
}

/// Checks a list's length and then each entry, putting the entry's place before the key.
pub(super) fn each<T>(
    key: &str,
    list: &[T],
    lengths: (usize, usize),
    check: impl Fn(&T) -> Checked,
) -> Checked {
    let (min, max) = lengths;
    if !(min..=max).contains(&list.len()) {
        return Err(RulesError::new(
            key,
            format!("has {} entries, but needs from {min} to {max}", list.len()),
        ));
    }
    list.iter().enumerate().try_for_each(|(index, entry)| {
        check(entry).map_err(|error| {
            let dot = if error.key.is_empty() { "" } else { "." };
            RulesError::new(format!("{key}[{index}]{dot}{}", error.key), error.problem)
        })
    })
}

pub(super) fn distinct<T, K: PartialEq + Display>(
    key: &str,
    list: &[T],
    field: &str,
    id: impl Fn(&T) -> K,
) -> Checked {
    let repeats = |index: &usize| list[..*index].iter().any(|earlier| id(earlier) == id(&list[*index]));
    (0..list.len()).find(repeats).map_or(Ok(()), |index| {
        let problem = format!("{} is listed twice; remove or rename one", id(&list[index]));
        Err(RulesError::new(format!("{key}[{index}]{field}"), problem))
    })
}

pub(super) fn naming(name: impl Display, checked: Checked) -> Checked {
    checked.map_err(|error| RulesError::new(error.key, format!("{} (in {name})", error.problem)))
}

impl Rules {
    pub(crate) fn validate(&self) -> Checked {
        self.validate_season()?;
        self.validate_robots()?;
        self.validate_dealing()?;
        self.validate_market()?;
        self.validate_quests()?;
        self.career.iter().try_for_each(|career| career.validate(self))?;
        each("tournaments", &self.tournaments, (0, 50), |one| naming(one.id, self.validate_tournament(one)))?;
        distinct("tournaments", &self.tournaments, ".id", |tournament| tournament.id)
    }

    fn validate_season(&self) -> Checked {
        let Self { clock, rivals, start, .. } = self;
        within("season.days", self.season.days, 0, MOST_DAYS)?;
        within("clock.tick_seconds", clock.tick_seconds.0, 1, 3600)?;
        within("clock.ticks_per_day", clock.ticks_per_day, 1, MOST_TICKS)?;
        within("clock.catch_up_days", clock.catch_up_days, 0, 7)?;
        money("start.cash", start.cash)?;
        each("start.robots", &start.robots, (0, 20), |&power| within("", power, Power::ZERO, MOST_POWER))?;
        within("rivals.count", rivals.count, 0, 200)?;
        within("rivals.instant_commands", rivals.instant_commands, 1, 50)?;
        each("rivals.cast", &rivals.cast, (1, 200), |one| {
            naming(&one.name, one.habits.iter().try_for_each(|own| own.validate()))
        })?;
        each("rivals.teams", &rivals.teams, (1, 20), |_| Ok(()))?;
        distinct("rivals.teams", &rivals.teams, "", Clone::clone)
    }

    fn validate_robots(&self) -> Checked {
        let Self { robots, fight, sponsor, workshop, .. } = self;
        within("robots.price_per_point", robots.price_per_point, Money::ZERO, Money::whole(100_000))?;
        each("robots.makers", &robots.makers, (1, 50), |maker| share("size", maker.size))?;
        distinct("robots.makers", &robots.makers, ".name", |maker| maker.name)?;
        each("robots.names", &robots.names, (1, 10_000), |_| Ok(()))?;
        duration("fight.seconds", fight.seconds)?;
        within("fight.min_bet", fight.min_bet, Money::CENT, MOST_MONEY)?;
        within("fight.max_wear", fight.max_wear, Wear::ZERO, Wear::MAX)?;
        within("sponsor.bouts", sponsor.bouts, 0, 20)?;
        share("sponsor.band", sponsor.band)?;
        span("sponsor.odds", sponsor.odds, Rate::ZERO, Rate::ONE)?;
        span("sponsor.stake", sponsor.stake, Money::ZERO, MOST_MONEY)?;
        span("sponsor.purse", sponsor.purse, Rate::ZERO, Rate::whole(10))?;
        duration("workshop.repair_seconds", workshop.repair_seconds)?;
        duration("workshop.upgrade_seconds", workshop.upgrade_seconds)?;
        money("workshop.repair_per_point", workshop.repair_per_point)?;
        each("upgrades", &self.upgrades, (0, 200), |upgrade| {
            money("price", upgrade.price)?;
            match (upgrade.points, upgrade.percent) {
                (Some(points), None) => within("points", points, Power(1), MOST_POWER),
                (None, Some(percent)) => within("percent", percent, Rate(1), Rate::whole(10)),
                _ => require("id", false, "needs either `points` or `percent`, and not both"),
            }
        })?;
        distinct("upgrades", &self.upgrades, ".id", |upgrade| upgrade.id)?;
        each("night_shop.parts", &self.night_shop.parts, (0, 200), |part| {
            within("points", part.points, Power(1), MOST_POWER)?;
            within("units", part.units, Units(1), Units::MAX)
        })
    }

    fn validate_dealing(&self) -> Checked {
        let Self { sale, yard, .. } = self;
        duration("sale.seconds", sale.seconds)?;
        span("sale.discount", sale.discount, Rate::ZERO, Rate::ONE)?;
        within("sale.rejection_wear", sale.rejection_wear, Wear::ZERO, Wear::MAX)?;
        duration("yard.seconds", yard.seconds)?;
        within("yard.min_bid", yard.min_bid, Money::CENT, MOST_MONEY)?;
        within("yard.acceptance", yard.acceptance, Rate::ZERO, Rate::whole(100))?;
        share("yard.penalty", yard.penalty)?;
        within("yard.shelf", yard.shelf, 1, 100)?;
        within("yard.opening_stock", yard.opening_stock, 0, 100)?;
        within("yard.arrivals", yard.arrivals, 0, 100)?;
        span("yard.power", yard.power, Power::ZERO, MOST_POWER)?;
        span("yard.condition", yard.condition, Wear::ZERO, Wear::MAX)
    }

    fn validate_market(&self) -> Checked {
        let Self { market, news, .. } = self;
        within("market.volatility", market.volatility, Rate::ZERO, Rate::whole(100))?;
        share("market.pull", market.pull)?;
        within("market.history", market.history, 1, 1000)?;
        share("market.shock_chance", market.shock_chance)?;
        share("market.shock_size", market.shock_size)?;
        within("market.fee", market.fee, Rate::ZERO, Rate::percent(99))?;
        span("market.order", market.order, Money::ZERO, Money::MAX)?;
        share("market.theft_chance", market.theft_chance)?;
        span("news.gap_ticks", news.gap_ticks, 1, 1_000_000_000)?;
        span("news.size", news.size, Rate::ZERO, Rate::ONE)?;
        money("news.tip_price", news.tip_price)?;
        each("coins", &self.coins, (0, 100), |coin| naming(coin.symbol, validate_coin(coin)))?;
        distinct("coins", &self.coins, ".symbol", |coin| coin.symbol)
    }

    fn validate_quests(&self) -> Checked {
        within("quests.per_day", self.quests.per_day, 0, 20)?;
        money("quests.daily_credit", self.quests.daily_credit)?;
        within("quests.ticket", self.quests.ticket, Money::CENT, MOST_MONEY)?;
        each("quests.list", &self.quests.list, (0, 200), |quest| {
            within("target", quest.target, 1, 1000)?;
            within("tickets", quest.tickets, 0, 100)?;
            money("credit", quest.credit)
        })
    }

    fn validate_tournament(&self, rules: &TournamentRules) -> Checked {
        rules.validate()?;
        // A Career's day once had more ticks than the town's has, and files that were written for it must load.
        let ticks = if self.town().is_some() { MOST_TICKS } else { self.clock.ticks_per_day };
        within("opens_at_tick", rules.opens_at_tick, 0, ticks - 1)?;
        let followed = rules.follows.and_then(|id| self.tournament(id));
        match rules.scoring {
            Scoring::Team => require(
                "follows",
                followed
                    .is_some_and(|followed| matches!(followed.scoring, Scoring::Best | Scoring::Segments)),
                "must name a listed tournament whose scoring is `best` or `segments`",
            ),
            _ => require("follows", rules.follows.is_none(), "goes only with scoring = \"team\""),
        }
    }
}

fn validate_coin(coin: &CoinRules) -> Checked {
    within("ceiling", coin.ceiling, Money::CENT, MOST_MONEY)?;
    let (floor, ceiling) = (coin.floor, coin.ceiling);
    require("floor", floor <= ceiling, &format!("is {floor}, above the ceiling of {ceiling}; lower it"))?;
    within("floor", floor, Money::CENT, ceiling)?;
    within("opens_at", coin.opens_at, floor, ceiling)?;
    share("swing", coin.swing)?;
    within("drift", coin.drift, Rate::percent(-90), Rate::ONE)?;
    money("depth", coin.depth)?;
    within("news", coin.news, 0, 1000)
}

impl TournamentRules {
    pub(crate) fn validate(&self) -> Checked {
        let Self { weights, guards, card, .. } = self;
        each("days", &self.days, (0, 1000), |day| within("", day.0, 1, MOST_DAYS))?;
        require("days", self.days.is_sorted_by(|a, b| a < b), "must rise, with no day twice")?;
        within("attempts", self.attempts, 1, 1000)?;
        duration("fight_seconds", self.fight_seconds)?;
        within("min_condition", self.min_condition, Wear::ZERO, Wear::MAX)?;
        within("best", self.best, 1, 1000)?;
        within("segment_seconds", self.segment_seconds.0, 1, 86_400)?;
        within("scale", self.scale.0, 1, 1_000_000)?;
        within("attempt_cap", self.attempt_cap.0, 0, MOST_POINTS)?;
        within("min_score", self.min_score.0, 0, MOST_POINTS)?;
        money("fee", self.fee)?;
        each("prizes", &self.prizes, (0, 201), |&prize| money("", prize))?;
        share("prize_coin_share", self.prize_coin_share)?;
        within("weights.points", weights.points, Rate::ZERO, Rate::MAX)?;
        within("weights.quests", weights.quests, Rate::ZERO, Rate::MAX)?;
        within("weights.variety", weights.variety, Rate::ZERO, Rate::MAX)?;
        within("variety.points", self.variety.points.0, 0, MOST_POINTS)?;
        within("coefficients.bonus", self.coefficients.bonus, Rate::ZERO, Rate::percent(50))?;
        within("coefficients.ticket", self.coefficients.ticket, Rate::ZERO, Rate::percent(50))?;
        within("guards.daily_cap", guards.daily_cap.0, 0, MOST_POINTS)?;
        duration("guards.cooldown_seconds", guards.cooldown_seconds)?;
        within("card.base", card.base, Power::ONE, MOST_POWER)?;
        within("card.per_day", card.per_day, Power::ZERO, MOST_POWER)?;
        within("card.spread", card.spread, Rate::ZERO, Rate::percent(90))?;
        each("card.steps", &card.steps, (1, 20), |&step| {
            within("", step, Rate::percent(10), Rate::whole(1000))
        })
    }
}
