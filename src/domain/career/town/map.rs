//! The morning: the day's map, the crews' first repairs, and wages.

use super::stock::Stocker;
use super::{COLUMNS, rows};
use crate::domain::career::crew;
use crate::domain::decide::Situation;
use crate::domain::event::{Event, Income};
use crate::domain::ids::{StopId, TournamentId, TownRow};
use crate::domain::refusal::Refusal;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Benefit, Rules, Site, StopKind, TownRules};
use crate::domain::sorting::Arrange;
use crate::domain::tournament::Edition;
use crate::domain::world::World;

/// A kind of stop comes this often on one map, unless there is nothing else to put there.
const MOST_OF_A_KIND: usize = 2;

pub fn open(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) -> Result<(), Refusal> {
    let (career, town) = rules.career.as_deref().zip(rules.town()).ok_or(Refusal::CareerOnly)?;
    dice.select(Purpose::Town, 0, world.day.0.into());
    let sites = draw_sites(world, rules, town, dice);
    let mut stocker = Stocker::new(world, rules, career, town, dice);
    let stops = sites.into_iter().map(|(id, site)| stocker.stop(id, site)).collect();

    let unsold = world.yard.iter().filter(|robot| !robot.staged);
    out.extend(unsold.map(|robot| Event::RobotLeft { robot: robot.id }));
    out.push(Event::TownOpened { stops, row: rows::row_now(world, rules) });
    out.append(&mut stocker.arrivals);
    for player in &world.players {
        out.extend(crew::unasked_repairs(Situation::new(world, rules, player.id)?));
        let amount = player.perks(rules).dollars(Benefit::Wage);
        out.extend(amount.is_positive().then_some(Event::Earned {
            player: player.id,
            amount,
            from: Income::Wage,
        }));
    }
    Ok(())
}

/// No row has a kind twice, and no stop has its own kind straight ahead. An exchange has a dealer there, so that its coins
/// have a use today. A place with nothing to put there stays empty.
fn draw_sites<'a>(
    world: &World,
    rules: &Rules,
    town: &'a TownRules,
    dice: &mut dyn Dice,
) -> Vec<(StopId, &'a Site)> {
    let is_a_first_season = world.progress().is_some_and(|progress| progress.past.is_empty());
    let is_open =
        |site: &&Site| town.has_stock_for(site, rules) && (!is_a_first_season || site.first_day <= world.day);
    let open: Vec<&Site> = town.stops.iter().filter(is_open).collect();
    let places = rows::last_row(rules).0 * COLUMNS;
    let mut sites = gates(world, rules, &open, dice);
    for id in (1..=places).map(StopId) {
        if sites.iter().any(|&(taken, _)| taken == id) {
            continue;
        }
        let count = |kind, near: &dyn Fn(StopId) -> bool| {
            sites.iter().filter(|(other, site)| site.kind == kind && near(*other)).count()
        };
        let fits = |site: &Site| {
            // There is one shelf of robots, one contract a night, and one rival to scout.
            let is_single = !matches!(site.kind, StopKind::Yard | StopKind::Sponsor | StopKind::Scout)
                || count(site.kind, &|_| true) == 0;
            is_single
                && site.kind != StopKind::Tournament
                && count(site.kind, &|other| other.row() == id.row()) == 0
        };
        let is_behind = |other: StopId| other.0 + COLUMNS == id.0;
        let is_varied = |site: &Site| {
            fits(site) && count(site.kind, &|_| true) < MOST_OF_A_KIND && count(site.kind, &is_behind) == 0
        };
        let takes_its_coins = |site: &Site| site.kind == StopKind::Dealer && fits(site);
        let drawn = (count(StopKind::Exchange, &is_behind) > 0)
            .then(|| draw_site(&open, id.row(), takes_its_coins, dice))
            .flatten()
            .or_else(|| draw_site(&open, id.row(), is_varied, dice))
            .or_else(|| draw_site(&open, id.row(), fits, dice));
        sites.extend(drawn.map(|site| (id, site)));
    }
    sites.arrange_by_key(|&(id, _)| id);
    sites
}

/// Today's tournament has a gate in the last row and one in an earlier, so that late comers see a table.
fn gates<'a>(
    world: &World,
    rules: &Rules,
    open: &[&'a Site],
    dice: &mut dyn Dice,
) -> Vec<(StopId, &'a Site)> {
    let grounds = Vec::from_iter(open.iter().copied().filter(|site| site.kind == StopKind::Tournament));
    if grounds.is_empty() || world.tournament_today(rules).is_none() {
        return Vec::new();
    }
    let (site, last) = (grounds[dice.below(grounds.len())], rows::last_row(rules).0);
    let earlier = (last > 1).then(|| 1 + dice.below(last as usize - 1) as u32);
    let mut gate = |row| (StopId::at(TownRow(row), 1 + dice.below(COLUMNS as usize) as u32), site);
    earlier.into_iter().chain([last]).map(&mut gate).collect()
}

impl World {
    /// Of several, only the first has a place on the map.
    pub(super) fn tournament_today(&self, rules: &Rules) -> Option<TournamentId> {
        let is_on =
            |edition: &&Edition| edition.rules.follows.is_none() && edition.hours(rules, self.day).is_some();
        self.editions.iter().find(is_on).map(|edition| edition.rules.id)
    }
}

fn draw_site<'a>(
    sites: &[&'a Site],
    row: TownRow,
    is_wanted: impl Fn(&Site) -> bool,
    dice: &mut dyn Dice,
) -> Option<&'a Site> {
    let weight = |site: &Site| if is_wanted(site) { site.weights[row.0 as usize - 1] as usize } else { 0 };
    dice.weighted(sites.iter().map(|site| weight(site))).map(|place| sites[place])
}
