//! An exhibition: one match between two stables, with no money and no days.
//!
//! Two sides that bring no stable get equal robots, and draft their gadgets from the same packs.

use serde::{Deserialize, Serialize};

use super::build::Build;
use super::division::{Division, Stage};
use super::draft::DraftCard;
use super::finds::{as_found, draw_gadgets};
use super::newcomers::{Growth, Newcomers};
use super::roster::{RosterEntry, seat};
use super::shared_stable::SharedStable;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, Name, PlayerId, RobotId, Tier};
use crate::domain::market::listing;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::robots::{RobotFactory, is_default};
use crate::domain::rules::{CareerRules, Clause, Counter, Effect, Gadget, Rules, Style, TEAM, When};
use crate::domain::units::{Money, Rate};
use crate::domain::world::World;

/// The power of a drafted team, as a share of the cap.
const DRAFTED_POWER: Rate = Rate::percent(50);
/// The most form that a side can be given.
pub const MOST_HANDICAP: Rate = Rate::whole(9);
pub(super) const SEATS: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];

/// One of the two who meet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub name: Name,
    /// Without one it borrows a stable as strong as the other side's, or drafts if that has none either.
    pub stable: Option<SharedStable>,
    /// The computer makes its picks, and leaves its build as it is.
    pub is_scripted: bool,
    /// Form, for the weaker of two stables.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicap: Rate,
    /// In the matches of which this is a rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
}

impl Side {
    pub fn new(name: Name, stable: Option<SharedStable>, is_scripted: bool) -> Self {
        Self { name, stable, is_scripted, handicap: Rate::ZERO, wins: 0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exhibition {
    pub tier: Tier,
    /// By the toss of a coin. It picks first from the first pack, refits first, and answers in the first round.
    pub first: PlayerId,
    /// Zero unless the stables are drafted.
    pub packs: u32,
    pub packs_opened: u32,
    /// This and the wins are each [`Side`]'s.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicaps: [Rate; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: [u32; 2],
}

impl Exhibition {
    fn second(&self) -> PlayerId {
        SEATS[usize::from(self.first == SEATS[0])]
    }

    pub fn refitting_order(&self) -> [PlayerId; 2] {
        [self.first, self.second()]
    }

    /// Whoever has refitted last, and so against a finished build, must show a robot first.
    pub fn corners(&self) -> [PlayerId; 2] {
        [self.second(), self.first]
    }

    pub fn has_a_pack_left(&self) -> bool {
        self.packs_opened < self.packs
    }
}

impl Division {
    /// The matches that each side of an exhibition has won, with this one once it is over.
    pub fn running_score(&self) -> Option<[u32; 2]> {
        let mut wins = self.exhibition?.wins;
        if let Some(won) = self.champion().and_then(|winner| wins.get_mut(winner.index())) {
            *won = won.saturating_add(1);
        }
        Some(wins)
    }
}

/// The lower of the stables' divisions, whose slots both can fill.
pub fn tier_of(sides: &[Side; 2]) -> Tier {
    sides.iter().filter_map(|side| Some(side.stable.as_ref()?.tier)).min().unwrap_or(Tier(1))
}

/// What every game of two seats begins with, before anyone is seated.
pub(super) fn begin_for_two<'a>(
    world: &World,
    rules: &'a Rules,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<&'a CareerRules, Refusal> {
    let career = rules.career.as_deref().ok_or(Refusal::CareerOnly)?;
    ensure(rules.rivals.count == 1, || Refusal::BadSeats { last: SEATS[1] })?;
    out.push(Event::TeamsDrawn { teams: rules.rivals.teams.clone() });
    listing::follow_rules(world, rules, dice, out);
    Ok(career)
}

pub fn start(
    sides: &[Side; 2],
    world: &World,
    rules: &Rules,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let career = begin_for_two(world, rules, dice, out)?;
    ensure(!sides[0].is_scripted, || Refusal::BadSeats { last: SEATS[1] })?;

    dice.select(Purpose::Roster, 2, 0);
    let first = SEATS[dice.below(SEATS.len())];
    let mut factory = RobotFactory::new(world, rules);
    for (player, entry) in SEATS.into_iter().zip(entries(sides, rules, career, dice)) {
        seat(player, &entry, false, rules, &mut factory, out);
    }
    let is_drafted = sides.iter().all(|side| side.stable.is_none());
    let packs = if is_drafted { TEAM.min(career.garage as usize) as u32 * career.slots } else { 0 };
    out.push(Event::DivisionFormed);
    out.push(Event::ExhibitionOpened {
        exhibition: Exhibition {
            tier: tier_of(sides),
            first,
            packs,
            packs_opened: 0,
            handicaps: sides.each_ref().map(|side| side.handicap),
            wins: sides.each_ref().map(|side| side.wins),
        },
    });
    Ok(())
}

fn entries(sides: &[Side; 2], rules: &Rules, career: &CareerRules, dice: &mut dyn Dice) -> [RosterEntry; 2] {
    let own = |side: &Side| {
        let (robots, locker) = side.stable.as_ref()?.moved_to(tier_of(sides), rules, career);
        Some(RosterEntry::new(side.name.clone(), Money::ZERO, robots, locker))
    };
    let brought = sides.each_ref().map(own);
    let growth = match brought.iter().flatten().next() {
        Some(other) => Growth::like(other),
        None => Growth { power: career.power_cap.times_down(DRAFTED_POWER), ..Growth::default() },
    };
    let names_taken =
        brought.iter().flatten().flat_map(|entry| &entry.robots).map(|robot| robot.name.clone()).collect();
    let mut newcomers = Newcomers { rules, career, dice, names_taken };
    let is_drafted = brought.iter().all(Option::is_none);
    let [first, second] = brought;
    let mut entries = [(&sides[0], first), (&sides[1], second)].map(|(side, own)| {
        let entry = own.unwrap_or_else(|| newcomers.grown(side.name.clone(), None, growth));
        RosterEntry { style: side.is_scripted.then_some(Style::AllRounder), cash: Money::ZERO, ..entry }
    });
    let [one, other] = &mut entries;
    other.name = other.name.unlike(std::slice::from_ref(&one.name));
    if is_drafted {
        // Equal powers are an even start only if the same weapons go with them.
        for (robot, like) in other.robots.iter_mut().zip(&one.robots) {
            robot.build.weapon = like.build.weapon;
        }
    }
    entries
}

/// Whether it can act in a first match, between robots that are new.
fn suits_a_single_match(gadget: &Gadget) -> bool {
    use Effect::*;
    let acts = |clause: &Clause| {
        let awaited = [When::Worn, When::OpponentWorn, When::CoinUp, When::CoinDown, When::InTournament];
        let of_the_build = [Counter::EmptySlots, Counter::Family, Counter::Families, Counter::Tuned];
        let counts_the_past =
            clause.per.is_some_and(|counter| counter.needs_no_fight() && !of_the_build.contains(&counter));
        let tells_in_it = matches!(
            clause.action().0,
            Times | Bonus | Outclass | Jam | Silence | Copy | Amplify | Wake | Echo | ExtraBoosts | Recharge
        );
        tells_in_it && !counts_the_past && !awaited.into_iter().any(|when| clause.asks(when))
    };
    gadget.works.by_night() && gadget.clauses.iter().all(acts)
}

/// Both see the same cards and take one each. The first pick changes sides with each pack.
pub fn open_pack(
    world: &World,
    career: &CareerRules,
    division: &Division,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let exhibition = division.exhibition.ok_or(Refusal::Unsound)?;
    dice.select(Purpose::Draft, u64::MAX, exhibition.packs_opened.into());
    let is_new = |gadget: &Gadget| world.robots().all(|(robot, _)| !robot.build.has(gadget.id));
    let count = career.draft.cards_after_defeat as usize;
    let drawn = draw_gadgets(career, count, |gadget| suits_a_single_match(gadget) && is_new(gadget), dice);
    let card = |id| DraftCard { gadget: as_found(id, career, dice), is_salvage: false };
    let cards: Vec<DraftCard> = drawn.into_iter().map(card).collect();

    let mut players = exhibition.refitting_order().to_vec();
    players.rotate_left(exhibition.packs_opened as usize % 2);
    // Rules with few gadgets can run out of them.
    if cards.len() < players.len() {
        players.clear();
    }
    out.extend(players.iter().map(|&player| Event::DraftDealt { player, cards: cards.clone() }));
    out.push(Event::DraftOpened { players });
    Ok(())
}

/// Takes a card of the pack straight onto a robot, and leaves the other cards to whoever picks next.
pub fn quote_pick(situation: Situation, gadget: GadgetId, robot: RobotId) -> Result<Quote, Refusal> {
    let (career, division, me) = (situation.career()?, situation.division()?, situation.me);
    ensure(division.exhibition.is_some(), || Refusal::ExhibitionOnly)?;
    let robot = situation.my_robot(robot)?;
    let (taken, left): (Vec<DraftCard>, _) =
        me.stable.draft.iter().partition(|card| card.gadget.id == gadget);
    let card = taken.first().ok_or(Refusal::NotOnOffer { gadget })?;
    let has_a_slot = robot.build.gadgets.len() < career.slots as usize;
    ensure(has_a_slot, || Refusal::SlotsFull { name: robot.name.clone(), slots: career.slots })?;

    let gadgets = robot.build.gadgets.iter().copied().chain([card.gadget]).collect();
    let mut events = vec![
        Event::TakenFromPack { player: me.id, gadget: card.gadget },
        Event::Rebuilt { player: me.id, robot: robot.id, build: Build { gadgets, ..robot.build } },
        Event::Drafted { player: me.id, cash: Money::ZERO },
    ];
    events.extend(division.waiting.get(1).map(|&next| Event::DraftDealt { player: next, cards: left }));
    Ok(Quote::instant(Money::ZERO, events))
}

/// The build that a friend sent is the one to beat, so only people refit.
pub fn open_refit(world: &World, exhibition: &Exhibition) -> Event {
    let is_a_person = |&player: &PlayerId| world.player(player).is_ok_and(|player| !player.is_scripted());
    Event::RefitOpened {
        stage: Stage::Exhibition,
        players: exhibition.refitting_order().into_iter().filter(is_a_person).collect(),
        fixtures: vec![exhibition.corners()],
        shop: Vec::new(),
    }
}
