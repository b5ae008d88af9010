//! The winter's choices: money buys perks, the truck takes only so many gadgets, and a veteran leaves an heir.

use serde::{Deserialize, Serialize};

use super::build::OwnedGadget;
use super::progress::Sequel;
use crate::domain::command::HouseTask;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, Income, Purchase, Reason};
use crate::domain::ids::{GadgetId, PerkId, PlayerId, RobotId};
use crate::domain::market::Exchange;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose, sample};
use crate::domain::robots::Robot;
use crate::domain::rules::{Benefit, Rules, WinterRules};
use crate::domain::sorting::Arrange;
use crate::domain::turn::Turn;
use crate::domain::units::Money;
use crate::domain::world::World;

/// One stable's winter as it stands. Being ready takes it as it is.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Winter {
    pub perks_on_offer: Vec<PerkId>,
    pub perks_bought: u32,
    /// One entry for each copy.
    pub packed: Vec<GadgetId>,
    /// Each robot that has fought, and the trait that its heir would have.
    pub heirs: Vec<Heir>,
    pub retiring: Option<RobotId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heir {
    pub veteran: RobotId,
    pub heritage: GadgetId,
}

impl Player {
    /// Every copy that it owns and the robot that has it: the team's, the other robots', and then the locker's.
    pub fn gadgets(&self) -> Vec<(OwnedGadget, Option<&Robot>)> {
        let team = self.team_with_wrecks();
        let others = self.robots.iter().filter(|robot| !team.contains(robot));
        let robots = team.iter().copied().chain(others);
        let fitted =
            robots.flat_map(|robot| robot.build.gadgets.iter().map(move |&owned| (owned, Some(robot))));
        fitted.chain(self.stable.locker.iter().map(|&owned| (owned, None))).collect()
    }

    /// For each of [`Self::gadgets`], whether it is on the truck. Of two copies, the first is.
    pub fn what_is_packed(&self) -> Vec<bool> {
        let mut packed = self.stable.winter.as_ref().map(|winter| winter.packed.clone()).unwrap_or_default();
        let mut take =
            |id| packed.iter().position(|&one| one == id).map(|at| packed.swap_remove(at)).is_some();
        self.gadgets().into_iter().map(|(owned, _)| take(owned.id)).collect()
    }

    /// How many gadgets its truck takes.
    pub fn truck_holds(&self, rules: &Rules) -> u32 {
        let usual =
            rules.career.as_ref().zip(rules.town()).map(|(career, town)| town.winter.truck * career.slots);
        usual.unwrap_or(0) + self.perks(rules).count(Benefit::Truck)
    }
}

impl World {
    /// Who moves once a season is over, before the host is asked.
    pub(in crate::domain) fn winter_turn(&self, rules: &Rules) -> Option<Turn> {
        if rules.town().is_none() || !self.is_between_seasons() {
            return None;
        }
        if self.players.iter().all(|player| player.stable.winter.is_none()) {
            return Some(Turn::House(HouseTask::OpenWinter));
        }
        self.division.as_ref()?.waiting.first().copied().map(Turn::Player)
    }
}

/// Sells every wallet, and lays out the choices of the stables that will share the next season.
pub fn open(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) -> Result<(), Refusal> {
    let (town, division) = rules.town().zip(world.division.as_deref()).ok_or(Refusal::CareerOnly)?;
    let (exchange, promoted) = (Exchange::new(world, rules), division.promoted(world.players.len() as u32));
    let goes_up = world.sequel() == Some(Sequel::Promoted);
    let staying =
        Vec::from_iter(world.players.iter().filter(|player| promoted.contains(&player.id) == goes_up));

    let rivals = staying.iter().map(|player| player.id).filter(|&player| Some(player) != world.host());
    out.push(Event::WinterOpened { players: rivals.collect() });
    for player in staying {
        for held in &player.wallet {
            out.extend(exchange.remove_coins(player, held.coin, held.units, Reason::Winter));
        }
        let amount = exchange.wallet_value(player);
        out.extend(amount.is_positive().then_some(Event::Earned {
            player: player.id,
            amount,
            from: Income::Coins,
        }));
        out.push(Event::WinterChanged {
            player: player.id,
            winter: first_choices(player, rules, &town.winter, dice),
        });
    }
    Ok(())
}

/// The truck takes legends and then the rest in the order of [`Player::gadgets`]. The robot with most rounds is to retire.
fn first_choices(player: &Player, rules: &Rules, winter: &WinterRules, dice: &mut dyn Dice) -> Winter {
    let veterans = Vec::from_iter(player.robots.iter().filter(|robot| robot.history.rounds_fought() > 0));
    dice.select(Purpose::Winter, player.id.0.into(), u64::MAX);
    let mut traits = sample(dice, winter.traits.len(), winter.traits.len());
    let mut heirs = Vec::new();
    for veteran in &veterans {
        let new = traits.iter().position(|&at| Some(winter.traits[at].id) != veteran.heritage);
        heirs.extend(
            new.map(|at| Heir { veteran: veteran.id, heritage: winter.traits[traits.remove(at)].id }),
        );
    }
    let with_heirs = veterans.into_iter().filter(|robot| heirs.iter().any(|heir| heir.veteran == robot.id));

    let mut packed = Vec::from_iter(player.gadgets().iter().map(|(owned, _)| owned.id));
    packed.arrange_by_key(|&id| !rules.career.as_ref().is_some_and(|career| career.is_a_legend(id)));
    packed.truncate(player.truck_holds(rules) as usize);

    Winter {
        perks_on_offer: draw_perks(player.id, &player.stable.perks, 0, winter, dice),
        perks_bought: 0,
        packed,
        retiring: with_heirs.rev().max_by_key(|robot| robot.history.rounds_fought()).map(|robot| robot.id),
        heirs,
    }
}

fn draw_perks(
    player: PlayerId,
    held: &[PerkId],
    bought: u32,
    winter: &WinterRules,
    dice: &mut dyn Dice,
) -> Vec<PerkId> {
    let left = Vec::from_iter(winter.perks.iter().map(|perk| perk.id).filter(|perk| !held.contains(perk)));
    let count = if bought < winter.most_perks { winter.perks_on_offer } else { 0 };
    dice.select(Purpose::Winter, player.0.into(), bought.into());
    sample(dice, left.len(), count as usize).into_iter().map(|at| left[at]).collect()
}

impl<'a> Situation<'a> {
    pub fn winter(&self) -> Result<&'a Winter, Refusal> {
        self.me.stable.winter.as_deref().ok_or(Refusal::SeasonOver)
    }

    /// Of the next perk: each costs twice the last.
    pub fn perk_price(&self) -> Result<Money, Refusal> {
        Ok(self.town_rules()?.winter.perk_price.doubled(self.winter()?.perks_bought))
    }
}

/// Holds nothing of the next offer, since anyone may ask for a quote without paying.
#[derive(Debug, Clone, Copy)]
pub struct PerkTerms {
    perk: PerkId,
    cost: Money,
}

pub fn quote_perk(situation: Situation, perk: PerkId) -> Result<Quote, Refusal> {
    ensure(situation.winter()?.perks_on_offer.contains(&perk), || Refusal::PerkNotOnOffer)?;
    let cost = situation.perk_price()?;
    situation.me.afford(cost)?;
    Ok(Quote::at_once(cost, Terms::Perk(PerkTerms { perk, cost })))
}

impl PerkTerms {
    pub(in crate::domain) fn resolve(&self, situation: Situation, dice: &mut dyn Dice, out: &mut Vec<Event>) {
        let (Ok(town), Ok(winter)) = (situation.town_rules(), situation.winter()) else { return };
        let (player, perks_bought) = (situation.me.id, winter.perks_bought + 1);
        let held = [&situation.me.stable.perks[..], &[self.perk]].concat();
        let perks_on_offer = draw_perks(player, &held, perks_bought, &town.winter, dice);
        out.push(Event::Purchased { player, what: Purchase::Perk, cost: self.cost });
        out.push(Event::PerkGained { player, perk: self.perk });
        out.push(Event::WinterChanged {
            player,
            winter: Winter { perks_on_offer, perks_bought, ..winter.clone() },
        });
    }
}

fn changed(situation: Situation<'_>, winter: Winter) -> Result<Quote<'_>, Refusal> {
    Ok(Quote::instant(Money::ZERO, vec![Event::WinterChanged { player: situation.me.id, winter }]))
}

pub fn quote_packing(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (mut winter, me) = (situation.winter()?.clone(), situation.me);
    let owned = me.gadgets().iter().filter(|(owned, _)| owned.id == gadget).count();
    ensure(owned > 0, || Refusal::GadgetNotOwned { gadget })?;
    ensure(winter.packed.iter().filter(|&&id| id == gadget).count() < owned, || Refusal::AlreadyPacked {
        gadget,
    })?;
    let holds = me.truck_holds(situation.rules);
    ensure(winter.packed.len() < holds as usize, || Refusal::TruckFull { holds })?;
    winter.packed.push(gadget);
    changed(situation, winter)
}

pub fn quote_unpacking(situation: Situation, gadget: GadgetId) -> Result<Quote, Refusal> {
    let mut winter = situation.winter()?.clone();
    let place = winter.packed.iter().position(|&id| id == gadget).ok_or(Refusal::NotPacked { gadget })?;
    winter.packed.remove(place);
    changed(situation, winter)
}

pub fn quote_retiring(situation: Situation, robot: RobotId) -> Result<Quote, Refusal> {
    let (winter, name) = (situation.winter()?, situation.my_robot(robot)?.name.clone());
    ensure(winter.heirs.iter().any(|heir| heir.veteran == robot), || Refusal::NoVeteran {
        name: name.clone(),
    })?;
    ensure(winter.retiring != Some(robot), || Refusal::AlreadyRetiring { name })?;
    changed(situation, Winter { retiring: Some(robot), ..winter.clone() })
}
