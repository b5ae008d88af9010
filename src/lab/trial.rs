//! Rules that print money, found by playing a few short seasons with and without each thing that they change.

use std::sync::Arc;

use rayon::prelude::*;

use super::season;
use super::warning::{Kind, Warning};
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::rules::Rules;
use crate::domain::time::WEEK;
use crate::domain::units::Money;
use crate::game::engine::Taken;
use crate::rivals::Strategy;
use crate::rivals::estimate::{Dollars, Rough};

const SEASONS: u32 = 4;
const MOST_RIVALS: u32 = 7;
/// About five times a built-in season. One that has more is judged as it stands.
const MOST_STEPS: u32 = 10_000;
/// A change prints money if it multiplies the gain by this, and adds this many starting fortunes too.
const PRINTS: f64 = 1.5;

/// Something that the rules change, and the same rules without that change.
struct Suspect {
    key: &'static str,
    strategy: Strategy,
    without: Rules,
}

/// The change that prints the most, if any does.
pub fn warning(rules: &Rules) -> Option<Warning> {
    let rules = shortened(rules);
    let suspects = suspects(&rules);
    let gain_of = |strategy| {
        suspects.iter().any(|suspect| suspect.strategy == strategy).then(|| mean_gain(&rules, strategy))?
    };
    let (trader, all_rounder) = (gain_of(Strategy::Market), gain_of(Strategy::AllRounder));
    // Little starting cash does not make an ordinary income a printer.
    let fortune = starting_fortune(&rules).max(starting_fortune(&Rules::default()));

    let mut printers = Vec::new();
    for suspect in &suspects {
        let gain = if suspect.strategy == Strategy::Market { trader } else { all_rounder };
        let Some(gain) = gain.filter(|&gain| gain > PRINTS * fortune) else { continue };
        let Some(without) = mean_gain(&suspect.without, suspect.strategy) else { continue };
        if gain > PRINTS * without && gain - without > PRINTS * fortune {
            printers.push((suspect, gain, without));
        }
    }
    let (suspect, gain, without) = printers.into_iter().max_by(|a, b| (a.1 - a.2).total_cmp(&(b.1 - b.2)))?;
    Some(Warning {
        key: suspect.key.to_owned(),
        message: format!(
            "this prints money. In {SEASONS} trial seasons a player gained ${gain:.0} a season besides prizes, \
             against ${without:.0} with the built-in `{}`. Make it less generous.",
            suspect.key
        ),
        kind: Kind::MoneyPrinter(Some(suspect.strategy)),
    })
}

fn shortened(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    rules.season.days = rules.last_day().map_or(WEEK, |last| last.0.min(WEEK));
    rules.rivals.count = rules.rivals.count.min(MOST_RIVALS);
    rules
}

fn starting_fortune(rules: &Rules) -> Dollars {
    let power: f64 = rules.start.robots.iter().map(|power| power.rough()).sum();
    rules.start.cash.rough() + power * rules.robots.price_per_point.rough()
}

/// Copies one table from the second set of rules to the first.
type Restore = fn(&mut Rules, &Rules);

const TABLES: [(&str, Strategy, Restore); 10] = [
    ("night_shop.parts", Strategy::AllRounder, |rules, from| {
        rules.night_shop.parts.clone_from(&from.night_shop.parts)
    }),
    ("upgrades", Strategy::AllRounder, |rules, from| rules.upgrades.clone_from(&from.upgrades)),
    ("sponsor", Strategy::AllRounder, |rules, from| rules.sponsor.clone_from(&from.sponsor)),
    ("quests", Strategy::AllRounder, |rules, from| rules.quests.clone_from(&from.quests)),
    ("yard", Strategy::AllRounder, |rules, from| rules.yard.clone_from(&from.yard)),
    ("workshop", Strategy::AllRounder, |rules, from| rules.workshop.clone_from(&from.workshop)),
    ("robots", Strategy::AllRounder, |rules, from| rules.robots.clone_from(&from.robots)),
    ("news", Strategy::Market, |rules, from| rules.news.clone_from(&from.news)),
    ("market", Strategy::Market, |rules, from| rules.market.clone_from(&from.market)),
    ("coins", Strategy::Market, |rules, from| rules.coins.clone_from(&from.coins)),
];

fn suspects(rules: &Rules) -> Vec<Suspect> {
    let (built_in, mut suspects) = (Rules::default(), Vec::new());
    for (key, strategy, restore) in TABLES {
        let mut without = rules.clone();
        restore(&mut without, &built_in);
        if without != *rules {
            suspects.push(Suspect { key, strategy, without });
        }
    }
    suspects
}

fn mean_gain(rules: &Rules, strategy: Strategy) -> Option<Dollars> {
    let rules = Arc::new(rules.clone());
    let gains: Option<Vec<_>> =
        (1..=SEASONS).into_par_iter().map(|seed| gain(&rules, strategy, seed)).collect();
    Some(gains?.into_iter().sum::<Dollars>() / f64::from(SEASONS))
}

/// What the strategy gained in one season, less its luck and its prizes. `None` if the game could not go on.
fn gain(rules: &Arc<Rules>, strategy: Strategy, seed: u32) -> Option<Dollars> {
    let mut engine = season::start(&u64::from(seed).into(), rules, &mut |_: Taken| ()).ok()?;
    let (mut steps, mut prizes) = (0, Money::ZERO);
    while !engine.world().is_over() && steps < MOST_STEPS {
        let mut observer = |taken: Taken| {
            steps += 1;
            for event in taken.events {
                if let Event::PrizePaid { player: PlayerId::PERSON, prize, .. } = event {
                    prizes += *prize;
                }
            }
        };
        engine.play_turn(strategy, &mut observer).ok()?;
    }
    let view = engine.current_view();
    Some((view.net_worth() - view.me().opening_worth - view.me().luck - prizes).rough())
}
