//! Rules that are valid but lead nowhere: names that point at nothing, and prizes that cannot be won.

use super::warning::Warning;
use crate::domain::ids::{Level, Symbol, Tier};
use crate::domain::rules::{CareerRules, Goal, Rarity, Rules, TournamentRules};
use crate::store::spelling::{Meant, meant, suggestion};

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    // A short season leaves out some of the built-in calendar, which is what its author asked for.
    let built_in = if rules.career.is_some() { Rules::career() } else { Rules::default() };
    let mut warnings = Vec::new();
    let mut warn = |key: String, message: String| warnings.push(Warning::dead_end(key, message));

    if !rules.night_shop.parts.is_empty()
        && let Some(problem) = missing_coin(rules, rules.night_shop.coin, "no part can be bought")
    {
        warn("night_shop.coin".into(), problem);
    }
    for (at, upgrade) in rules.upgrades.iter().enumerate() {
        let is_built_in = built_in.upgrades.iter().any(|one| (one.id, one.day) == (upgrade.id, upgrade.day));
        if !rules.reaches(upgrade.day) && !is_built_in {
            let problem =
                format!("`{}` is published after the season's end. Give it an earlier day.", upgrade.id);
            warn(format!("upgrades[{at}].day"), problem);
        }
    }
    for (at, quest) in rules.quests.list.iter().enumerate() {
        let makers = rules.robots.makers.len();
        if quest.goal == Goal::Makers && quest.target as usize > makers && rules.quests.per_day > 0 {
            let problem =
                format!("it asks for {} makers, and the rules have {makers}. Lower it.", quest.target);
            warn(format!("quests.list[{at}].target"), problem);
        }
    }
    for (at, tournament) in rules.tournaments.iter().enumerate() {
        for (key, problem) in tournament_problems(rules, tournament, &built_in) {
            warn(format!("tournaments[{at}].{key}"), format!("in `{}`, {problem}", tournament.id));
        }
    }
    if let Some(career) = &rules.career {
        career_problems(rules, career).into_iter().for_each(|(key, problem)| warn(key.into(), problem));
        unmade_legends(career, &built_in).for_each(|(key, problem)| warn(key, problem));
    } else if let Some((key, problem)) = no_robots(rules) {
        warn(key.into(), problem);
    }
    warnings
}

/// A Career gives a robot to a stable that has none. Classic does not.
fn no_robots(rules: &Rules) -> Option<Problem> {
    let Rules { start, yard, .. } = rules;
    let problem = if !start.robots.is_empty() {
        return None;
    } else if yard.opening_stock == 0 && yard.arrivals == 0 {
        "nobody starts with a robot and the yard never has one, so nobody can ever fight. List a robot, or raise `yard.arrivals`."
    } else if start.cash < yard.min_bid {
        "nobody starts with a robot, or with the cash for the least bid. List a robot, or raise `start.cash`."
    } else {
        return None;
    };
    Some(("start.robots", problem.to_owned()))
}

/// Of an odd number of stables, each in turn has a night off, and the table counts wins.
fn unequal_matches(rules: &Rules, career: &CareerRules) -> Option<Problem> {
    let stables = rules.seats();
    if stables.is_multiple_of(2) {
        return None;
    }
    // A level or a twist may change the season's length.
    let twists = || [None].into_iter().chain(career.ladder.twists.iter().map(|twist| Some(twist.id)));
    let seasons = (1..=career.ladder.top_level().0).flat_map(|level| {
        twists().filter_map(move |twist| rules.for_season(Level(level), Tier(1), twist).ok())
    });
    let days = seasons.map(|season| season.season.days).find(|days| !days.is_multiple_of(stables))?;
    let most = days - days / stables;
    let problem = format!(
        "of {stables} stables, one has each night off. In a season of {days} days some play {} matches and others {most}, \
         and the table goes by wins. Make the count odd, or `season.days` a multiple of {stables}.",
        most - 1
    );
    Some(("rivals.count", problem))
}

fn career_problems(rules: &Rules, career: &CareerRules) -> Vec<Problem> {
    let mut problems = Vec::from_iter(unequal_matches(rules, career));
    if career.book.cap < rules.fight.min_bet {
        let problem = "it is below `fight.min_bet`, so the book takes no bet. Raise it.";
        problems.push(("career.book.cap", problem.to_owned()));
    }
    let drawn = career.gadgets.iter().filter(|gadget| career.weight_of(gadget) > 0).count();
    let cards = career.draft.cards.max(career.draft.cards_after_defeat);
    if drawn < cards as usize {
        let problem = format!(
            "a draft has up to {cards} cards, and the gadgets that can turn up number {drawn}. Raise a weight, or add gadgets."
        );
        problems.push(("career.draft.weights", problem));
    }
    if career.slots == 0 && drawn > 0 {
        problems.push(("career.slots", "no gadget can be fitted. Give robots a slot.".to_owned()));
    }
    if !rules.upgrades.is_empty() {
        problems.push(("upgrades", "a Career sells none of these. Set [career.power] instead.".to_owned()));
    }
    if !rules.night_shop.parts.is_empty() {
        problems.push((
            "night_shop.parts",
            "a Career sells none of these. Set [career.shop] instead.".to_owned(),
        ));
    }
    problems
}

/// A built-in one that has lost its recipe to a mod is no slip.
fn unmade_legends<'a>(
    career: &'a CareerRules,
    built_in: &'a Rules,
) -> impl Iterator<Item = (String, String)> + 'a {
    let was_one =
        |id| built_in.career.iter().flat_map(|career| &career.recipes).any(|recipe| recipe.id == id);
    let is_given = |id| {
        career.recipes.iter().any(|recipe| recipe.id == id)
            || career.ladder.stables.iter().any(|stable| stable.gadgets.contains(&id))
            || career.ladder.cast.iter().any(|rival| rival.signature.contains(&id))
    };
    let legends = career.gadgets.iter().filter(|gadget| gadget.rarity == Rarity::Legend);
    legends.filter(move |gadget| !was_one(gadget.id) && !is_given(gadget.id)).map(|gadget| {
        let problem = "a legend is never drawn, and no recipe makes this one. Add one to [[career.recipes]].";
        (format!("career.gadgets[{}].rarity", gadget.id), problem.to_owned())
    })
}

fn missing_coin(rules: &Rules, symbol: Symbol, outcome: &str) -> Option<String> {
    if rules.coin(symbol).is_some() {
        return None;
    }
    let known = rules.coins.iter().map(|coin| (coin.symbol.as_str(), coin.name.as_str()));
    let mend = match meant(symbol.as_str(), known.clone()) {
        Meant::One(symbol) => format!("did you mean `{symbol}`?"),
        _ if rules.coins.is_empty() => "list it in [[coins]].".to_owned(),
        _ => suggestion(symbol.as_str(), &Vec::from_iter(known.map(|(symbol, _)| symbol))),
    };
    Some(format!("no coin has the symbol `{symbol}`, so {outcome}; {mend}"))
}

/// A key, and what is wrong with it.
type Problem = (&'static str, String);

fn tournament_problems(rules: &Rules, tournament: &TournamentRules, built_in: &Rules) -> Vec<Problem> {
    // A tournament of teams has the days and the attempts of the one that it follows.
    let played = tournament.follows.and_then(|id| rules.tournament(id)).unwrap_or(tournament);
    let days = played.days.iter().filter(|&&day| rules.reaches(day)).count();
    if days == 0 {
        let is_built_in = built_in.tournament(played.id).is_some_and(|one| one.days == played.days);
        let problem = ("days", "no day falls in the season, so it is never held. List its days.".to_owned());
        return Vec::from_iter((!is_built_in && tournament.follows.is_none()).then_some(problem));
    }
    if !tournament.prizes.iter().any(|prize| prize.is_positive()) {
        return Vec::new();
    }
    let coin = missing_coin(rules, tournament.prize_coin, "prizes are paid all in cash");
    let problems = [
        coin.filter(|_| tournament.prize_coin_share.is_positive()).map(|problem| ("prize_coin", problem)),
        too_few_attempts(rules, tournament, played, if played.days_add_up { days } else { 1 }),
        no_points(played).filter(|_| tournament.follows.is_none()),
        rising_prizes(tournament).or_else(|| spare_prizes(rules, tournament)),
    ];
    problems.into_iter().flatten().collect()
}

fn too_few_attempts(
    rules: &Rules,
    tournament: &TournamentRules,
    played: &TournamentRules,
    days: usize,
) -> Option<Problem> {
    let mut limits = vec![("attempts", u64::from(played.attempts))];
    if rules.town().is_some() {
        // No time passes at a stop, so a cooldown lasts until the tournament's other gate.
        let cools_down = played.guards.run > 0 && played.guards.cooldown_seconds.0 > 0;
        limits.extend(cools_down.then_some(("guards.run", 2 * u64::from(played.guards.run))));
    } else if played.fight_seconds.0 > 0 {
        let open_for = played.length(&rules.clock).0.unsigned_abs();
        limits.push(("fight_seconds", open_for.div_ceil(played.fight_seconds.0.unsigned_abs())));
    }
    if played.guards.per_opponent > 0 && played.card.replace_every_ticks == 0 {
        let opponents = played.card.steps.len() as u64;
        limits.push(("guards.per_opponent", u64::from(played.guards.per_opponent) * opponents));
    }
    let (key, a_day) = limits.into_iter().min_by_key(|&(_, most)| most)?;
    let (most, needed) = (a_day * days as u64, tournament.min_attempts);
    let problem = format!(
        "no prize can be won: one takes {needed} attempts, and `{key}` allows {most}. Lower `min_attempts` to {most}."
    );
    (most < needed.into())
        .then_some((if tournament.follows.is_none() { key } else { "min_attempts" }, problem))
}

fn no_points(tournament: &TournamentRules) -> Option<Problem> {
    let weights = &tournament.weights;
    let is_scoreless =
        [weights.points, weights.quests, weights.variety].iter().all(|weight| weight.is_zero());
    is_scoreless.then(|| ("weights", "every score is 0, which wins no prize. Raise a weight.".to_owned()))
}

/// `[16,500, 12,500]` is four prizes, of which the second is larger than the first.
fn rising_prizes(tournament: &TournamentRules) -> Option<Problem> {
    let prizes = &tournament.prizes;
    let at = prizes.windows(2).position(|pair| pair[1] > pair[0])?;
    let problem = format!(
        "place {} pays ${} and place {} pays ${}. List the largest first; a comma starts a new prize, so write \
         16500 and not 16,500.",
        at + 1,
        prizes[at],
        at + 2,
        prizes[at + 1],
    );
    Some(("prizes", problem))
}

fn spare_prizes(rules: &Rules, tournament: &TournamentRules) -> Option<Problem> {
    let players = rules.seats() as usize;
    let field = if tournament.follows.is_some() { players.min(rules.rivals.teams.len()) } else { players };
    let count = tournament.prizes.len();
    let problem =
        format!("there are {count} prizes for a field of {field}, so the last cannot be won. List fewer.");
    (count > field).then_some(("prizes", problem))
}
