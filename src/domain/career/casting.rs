//! Drawing up a season's roster: its twist, who carries over, and who fills the other seats.

use std::sync::Arc;

use super::division::{Stage, pairs_on};
use super::guests::{self, MOST_GUESTS};
use super::legacy::Legacy;
use super::newcomers::{Growth, Newcomers};
use super::progress::{Progress, SeasonRecord, Sequel};
use super::roster::{Roster, RosterEntry};
use super::shared_stable::SharedStable;
use crate::domain::ids::{
    AbilityId, Level, Name, PlayerId, RivalId, SeasonNumber, Seed, StableId, Tier, TwistId,
};
use crate::domain::market::Coin;
use crate::domain::math::digest;
use crate::domain::rng::{Dice, Purpose, SeededDice, sample};
use crate::domain::rules::{CareerRules, Content, Ladder, Rival, Rules, RulesError};
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::domain::world::World;

/// How a Career starts. The default is a whole one, at level 1, with the first stable of the rules and everything open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CareerOptions {
    pub level: Option<Level>,
    pub stable: Option<StableId>,
    /// Makes it one season, in this division, with a twist. Above the first, the player's stable is a newcomer's.
    pub only_division: Option<Tier>,
    /// The first season's, in place of the one that the seed would give. The Career is then unranked.
    pub twist: Option<TwistId>,
    /// Closes all that feats open, as in a new player's Career.
    pub first_career: bool,
}

/// Why a Career cannot start.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CareerError {
    #[error("these are Classic's rules; start a Career with `Rules::career()`")]
    ClassicRules,
    #[error("there is no level {level}; the levels are 1 to {top}")]
    #[non_exhaustive]
    UnknownLevel { level: Level, top: Level },
    #[error("there is no division {tier}; the divisions are 1 to {top}")]
    #[non_exhaustive]
    UnknownDivision { tier: Tier, top: Tier },
    #[error("there is no stable `{stable}`; use one of: {known}")]
    #[non_exhaustive]
    UnknownStable {
        stable: StableId,
        #[doc(hidden)]
        known: String,
    },
    #[error("there is no twist `{twist}`; {mend}")]
    #[non_exhaustive]
    UnknownTwist {
        twist: TwistId,
        #[doc(hidden)]
        mend: String,
    },
    #[error("a Career has room for {most} guests; invite fewer")]
    #[non_exhaustive]
    TooManyGuests { most: usize },
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// A season that is ready to start.
#[derive(Debug, Clone)]
pub struct Cast {
    pub seed: Seed,
    /// The season's.
    pub rules: Rules,
    pub roster: Roster,
}

impl CareerOptions {
    fn first_progress(&self, ladder: &Ladder) -> Result<Progress, CareerError> {
        let level = self.level.unwrap_or(Level(1));
        if !(Level(1)..=ladder.top_level()).contains(&level) {
            return Err(CareerError::UnknownLevel { level, top: ladder.top_level() });
        }
        let tier = self.only_division.unwrap_or(Tier(1));
        ladder.division(tier).ok_or(CareerError::UnknownDivision { tier, top: ladder.top_tier() })?;
        let stable = self.stable.unwrap_or(ladder.stables[0].id);
        if ladder.stable(stable).is_none() {
            let known: Vec<&str> = ladder.stables.iter().map(|stable| stable.id.as_str()).collect();
            return Err(CareerError::UnknownStable { stable, known: known.join(", ") });
        }
        if let Some(twist) = self.twist.filter(|&twist| ladder.twist(twist).is_none()) {
            let known: Vec<&str> = ladder.twists.iter().map(|twist| twist.id.as_str()).collect();
            let mend = match known.is_empty() {
                true => "these rules have none".to_owned(),
                false => format!("use one of: {}", known.join(", ")),
            };
            return Err(CareerError::UnknownTwist { twist, mend });
        }
        Ok(Progress {
            level,
            stable,
            goal: self.only_division.unwrap_or(ladder.top_tier()),
            last_season: SeasonNumber(if self.only_division.is_some() {
                1
            } else {
                ladder.seasons_at(level)
            }),
            tier,
            twist: self.twist,
            chosen_twist: self.twist,
            house_rules: Vec::new(),
            rivals: Vec::new(),
            guests: Vec::new(),
            closed: Content::default(),
            last_winner: None,
            past: Vec::new(),
            scenes_seen: Vec::new(),
        })
    }
}

/// A mod is tried in every season that it could come to, so that none stops a new Career halfway.
pub fn playable(rules: Rules) -> Result<Arc<Rules>, CareerError> {
    if rules.career.is_some() && rules.is_modded() {
        rules.check_seasons()?;
    }
    Ok(Arc::new(rules))
}

/// `guests` are friends' stables, which sit among the rivals.
pub fn first_season(
    guests: &[SharedStable],
    seed: Seed,
    name: Name,
    rules: Arc<Rules>,
    options: CareerOptions,
) -> Result<Cast, CareerError> {
    let closed = if options.first_career { career_of(&rules)?.closed_at_first() } else { Content::default() };
    first_season_after(&Legacy { closed, last_winner: None }, guests, seed, name, rules, options)
}

/// The same for a player with a past, which takes the place of `options.first_career`.
pub fn first_season_after(
    legacy: &Legacy,
    guests: &[SharedStable],
    seed: Seed,
    name: Name,
    rules: Arc<Rules>,
    options: CareerOptions,
) -> Result<Cast, CareerError> {
    let ladder = &career_of(&rules)?.ladder;
    let mut progress = options.first_progress(ladder)?;
    let most = MOST_GUESTS.min(rules.rivals.count as usize);
    if guests.len() > most {
        return Err(CareerError::TooManyGuests { most });
    }
    progress.guests = guests::invite(guests, &name, career_of(&rules)?);
    legacy.pass_to(&mut progress, &name, career_of(&rules)?);
    let mut dice = SeededDice::new(&seed);
    let may_be_a_players_first = progress.level == Level(1) && options.only_division.is_none();
    if !may_be_a_players_first && options.twist.is_none() {
        progress.twist = draw_twist(ladder, &[], &mut dice);
    }
    let season_rules = rules.for_progress(&progress)?;
    let career = career_of(&season_rules)?;

    dice.select(Purpose::Roster, 1, 0);
    let mut newcomers = Newcomers { rules: &season_rules, career, dice: &mut dice, names_taken: Vec::new() };
    let player = match ladder.stable(progress.stable).filter(|_| progress.tier == Tier(1)) {
        Some(stable) => newcomers.starting(name, stable),
        None => {
            // A level's gifts to the rivals are not the player's.
            let plain = rules.for_season(Level(1), progress.tier, None)?;
            newcomers.grown(name, None, entering(career_of(&plain)?, progress.tier))
        }
    };
    let stables = fill_seats(player, Vec::new(), &mut progress, &mut newcomers);
    Ok(Cast {
        seed,
        rules: season_rules,
        roster: Roster { rules, progress, stables, prices: Vec::new(), program: None },
    })
}

/// One season of the first division, with these people in the first seats. All start with the same stable.
pub fn shared_season(seed: Seed, names: &[Name], rules: Arc<Rules>) -> Result<Cast, CareerError> {
    let seats = rules.seats() as usize;
    let Some(first) = names.first().filter(|_| names.len() <= seats) else {
        let problem = format!("gives seats to 1 to {seats} people, and not to {}", names.len());
        return Err(RulesError::new("rivals.count", problem).into());
    };
    let options = CareerOptions { only_division: Some(Tier(1)), ..CareerOptions::default() };
    let Cast { seed, rules, mut roster } = first_season(&[], seed, first.clone(), rules, options)?;
    let (career, Roster { progress, stables, .. }) = (career_of(&rules)?, &mut roster);

    // The champion is the last rival to give up a seat.
    let champion = progress.champion(&career.ladder).map(|champion| champion.id);
    let champions_seat = champion.and_then(|_| progress.rivals.iter().position(|&rival| rival == champion));
    if let Some(seat) = champions_seat.filter(|&seat| seat < names.len()) {
        let last = stables.len() - 1;
        progress.rivals.swap(seat, last);
        stables.swap(seat, last);
    }
    let mut dice = SeededDice::new(&seed);
    dice.select(Purpose::Roster, 3, 0);
    let names_taken =
        stables.iter().flat_map(|entry| &entry.robots).map(|robot| robot.name.clone()).collect();
    let mut newcomers = Newcomers { rules: &rules, career, dice: &mut dice, names_taken };
    for ((name, entry), rival) in names.iter().zip(stables).zip(&mut progress.rivals).skip(1) {
        (*entry, *rival) = (newcomers.starting(name.clone(), &career.ladder.stables[0]), None);
    }
    Ok(Cast { seed, rules, roster })
}

/// `None` unless the world is between two seasons. `rules` are the Career's own.
pub fn next_season(world: &World, seed: &Seed, rules: Arc<Rules>) -> Option<Cast> {
    let is_promoted = world.sequel().filter(|_| world.is_between_seasons())? == Sequel::Promoted;
    let record = world.season_record(seed)?;

    let seed = seed_after(world.branch_seed.as_ref().unwrap_or(seed));
    let mut dice = SeededDice::new(&seed);
    let mut progress = world.progress()?.clone();
    let finished = progress.season();
    progress.past.push(record.clone());
    progress.scenes_seen = world.scenes_seen();
    progress.tier.0 += u32::from(is_promoted);
    progress.twist = draw_twist(&rules.career.as_ref()?.ladder, &progress.past, &mut dice);
    let season_rules = rules.for_progress(&progress).ok()?;
    let career = season_rules.career.as_deref()?;

    let mut staying = Vec::new();
    for placing in record.placings.iter().filter(|placing| placing.is_promoted == is_promoted) {
        let entry =
            RosterEntry::carried_by(world.player(placing.player).ok()?, finished, &season_rules, career);
        staying.extend(placing.rival.map(|rival| (rival, entry)));
    }
    let player = RosterEntry::carried_by(world.player(world.host()?).ok()?, finished, &season_rules, career);

    dice.select(Purpose::Roster, 1, 0);
    let robots = staying.iter().flat_map(|(_, entry)| &entry.robots).chain(&player.robots);
    let names_taken = robots.map(|robot| robot.name.clone()).collect();
    let mut newcomers = Newcomers { rules: &season_rules, career, dice: &mut dice, names_taken };
    let stables = fill_seats(player, staying, &mut progress, &mut newcomers);
    // Otherwise a price pumped in this division's thin market could be sold into the next one's deep one.
    let fallen_back = |coin: &Coin| {
        let new_anchor = season_rules.coin(coin.symbol).map_or(coin.anchor, |terms| terms.opens_at.into());
        (coin.symbol, coin.price.min(coin.anchor).min(new_anchor))
    };
    let prices = world.market.listed().map(fallen_back).collect();
    let program = world.players.iter().find(|player| player.is_program);
    let program = program.map(|program| {
        seat_of_a_program(world.progress().and_then(|last| last.rival_in(program.id)), &progress)
    });
    Some(Cast { seed, rules: season_rules, roster: Roster { rules, progress, stables, prices, program } })
}

/// It keeps its rival for as long as that one shares the player's division, and then takes over another.
pub fn seat_of_a_program(played: Option<RivalId>, progress: &Progress) -> PlayerId {
    let kept = played.and_then(|_| progress.rivals.iter().position(|&rival| rival == played));
    PlayerId(kept.unwrap_or(1) as u32)
}

fn career_of(rules: &Rules) -> Result<&CareerRules, CareerError> {
    rules.career.as_deref().ok_or(CareerError::ClassicRules)
}

/// As short as a fresh seed.
fn seed_after(seed: &Seed) -> Seed {
    Seed::from(digest(seed.key().to_le_bytes()) % Seed::FRESH_ONES)
}

/// None comes twice in a Career.
fn draw_twist(ladder: &Ladder, past: &[SeasonRecord], dice: &mut dyn Dice) -> Option<TwistId> {
    dice.select(Purpose::Roster, 0, 0);
    let is_new = |&id: &TwistId| past.iter().all(|season| season.twist != Some(id));
    let twists: Vec<TwistId> = ladder.twists.iter().map(|twist| twist.id).filter(is_new).collect();
    twists.get(dice.below(twists.len())).copied()
}

fn entering(career: &CareerRules, tier: Tier) -> Growth {
    let (division, extra) = (career.ladder.division(tier), career.rivals.extra_gadgets);
    let gadgets = division.map_or(0, |division| division.gadgets + extra * division.scale);
    Growth {
        power: career.power_cap.times_down(career.rivals.power),
        gadgets: gadgets as usize,
        legends: (career.rivals.legends * tier.0.saturating_sub(1)) as usize,
        perks: division.map_or(0, |division| division.perks as usize),
    }
}

fn of_a_champion(career: &CareerRules, tier: Tier, growth: Growth) -> Growth {
    let scale = career.ladder.division(tier).map_or(1, |division| division.scale);
    Growth {
        gadgets: growth.gadgets + career.rivals.champion_gadgets as usize,
        perks: growth.perks + (career.rivals.champion_perks * scale) as usize,
        ..growth
    }
}

/// Whom the player meets that night, among so many rivals.
fn seat_met_on(day: Day, rivals: usize) -> Option<PlayerId> {
    let pair = pairs_on(day, rivals as u32 + 1).into_iter().find(|pair| pair.contains(&PlayerId::PERSON))?;
    pair.into_iter().find(|&seat| seat != PlayerId::PERSON)
}

fn draw_house_rules(rules: &Rules, career: &CareerRules, dice: &mut dyn Dice) -> Vec<(Stage, AbilityId)> {
    let night = Some(career.ladder.house_night).filter(|night| (1..=rules.season.days).contains(night));
    let stages = night.map(|night| Stage::Night(Day(night))).into_iter().chain([Stage::Final]);
    dice.select(Purpose::Roster, 2, 0);
    let drawn = sample(dice, career.house_rules.len(), 2);
    stages.zip(drawn.into_iter().map(|at| career.house_rules[at].id)).collect()
}

/// The player has the first seat. The others are shuffled, since the seats decide the fixtures.
fn fill_seats(
    player: RosterEntry,
    mut rivals: Vec<(RivalId, RosterEntry)>,
    progress: &mut Progress,
    newcomers: &mut Newcomers,
) -> Vec<RosterEntry> {
    let (career, seats) = (newcomers.career, newcomers.rules.rivals.count as usize);
    let have_played_here = progress.past.last().is_some_and(|season| season.tier == progress.tier);
    let veterans: Vec<RosterEntry> =
        rivals.iter().filter(|_| have_played_here).map(|(_, entry)| entry.clone()).collect();
    let growth = entering(career, progress.tier).among(&veterans);
    if career.rivals.keep_up {
        for (id, stable) in &mut rivals {
            let rival = progress.cast(&career.ladder).find(|rival| rival.id == *id);
            newcomers.equip(stable, rival, growth);
        }
    }

    // A champion is always at their best, whatever the last season left them.
    let champion = progress.champion(&career.ladder);
    if let Some(champion) = champion {
        let growth = of_a_champion(career, progress.tier, growth);
        let stayed = rivals.iter().find(|(id, _)| *id == champion.id).filter(|_| career.rivals.keep_up);
        let veteran = stayed.map(|(_, stable)| stable.clone());
        let entry = match (progress.last_winner_here(), veteran) {
            (Some(winner), _) => newcomers.last_winner(winner, progress.tier, growth),
            (None, Some(mut veteran)) => {
                newcomers.equip(&mut veteran, Some(champion), growth);
                veteran
            }
            (None, None) => newcomers.rival(champion, champion.name.clone(), growth),
        };
        rivals.retain(|(id, _)| *id != champion.id);
        rivals.insert(0, (champion.id, entry));
    }
    for guest in &progress.guests {
        if rivals.iter().all(|(id, _)| *id != guest.rival.id) {
            rivals.insert(0, (guest.rival.id, newcomers.guest(guest, progress.tier, growth)));
        }
    }
    rivals.truncate(seats);

    let mut cast = in_order_of_casting(&career.ladder, progress, newcomers.dice);
    cast.arrange_by_key(|rival| rivals.iter().any(|(id, _)| *id == rival.id));
    for rival in cast.into_iter().cycle().take(seats.saturating_sub(rivals.len())) {
        // Past the end of the cast, its names come round again with a number.
        let namesakes = rivals.iter().filter(|(id, _)| *id == rival.id).count();
        let name = if namesakes == 0 { rival.name.clone() } else { rival.name.numbered(namesakes + 1) };
        rivals.push((rival.id, newcomers.rival(rival, name, growth)));
    }

    let mut order = sample(newcomers.dice, rivals.len(), seats);
    let champions_place = order.iter().position(|&at| Some(rivals[at].0) == champion.map(|rival| rival.id));
    if let Some((from, seat)) = champions_place.zip(seat_met_on(Day(career.ladder.house_night), seats)) {
        order.swap(from, seat.index() - 1);
    }
    progress.house_rules = draw_house_rules(newcomers.rules, career, newcomers.dice);
    progress.rivals = [None].into_iter().chain(order.iter().map(|&at| Some(rivals[at].0))).collect();
    [player].into_iter().chain(order.iter().map(|&at| rivals[at].1.clone())).collect()
}

/// First those who went up to this division before the player did, then its own, then the nearest strangers.
fn in_order_of_casting<'a>(ladder: &'a Ladder, progress: &Progress, dice: &mut dyn Dice) -> Vec<&'a Rival> {
    let reached = |rival: &Rival| {
        let mut latest_first = progress.past.iter().rev();
        latest_first.find_map(|season| {
            Some(season.tier.0 + u32::from(season.placing_of(Some(rival.id))?.is_promoted))
        })
    };
    let lots = sample(dice, ladder.cast.len(), ladder.cast.len());
    let mut cast: Vec<&Rival> = lots.into_iter().map(|at| &ladder.cast[at]).collect();
    cast.arrange_by_key(|rival| match reached(rival) {
        Some(tier) if tier == progress.tier.0 => 0,
        // Another division's champion stays there.
        None if ladder.divisions.iter().any(|division| division.champion == Some(rival.id)) => u32::MAX - 1,
        None => 1 + rival.division.0.abs_diff(progress.tier.0),
        Some(_) => u32::MAX,
    });
    cast
}
