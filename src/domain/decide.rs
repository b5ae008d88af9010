//! The one way from a command to its events.
//!
//! [`quote`] checks a command and works out its terms without a draw; [`decide`] carries out that
//! very quote. What a player is shown beforehand is therefore what happens.

pub mod work;

use super::career::copies;
use super::career::draft::{self, RedraftTerms};
use super::career::exhibition;
use super::career::history;
use super::career::night::{self, PickTerms};
use super::career::refit::{self, Fitting};
use super::career::town::deals::{self, AnswerTerms};
use super::career::town::pit::{self, PitTerms};
use super::career::town::{self, contracts, dealer, forge, walk};
use super::career::winter::{self, PerkTerms};
use super::career::{crew, phases, power, rehearsal, shop};
use super::command::{Command, Owner};
use super::event::{CoinMove, Event, Reason};
use super::ids::{PlayerId, RobotId};
use super::market::Exchange;
use super::market::news::{self, TipTerms};
use super::market::orders::{self, OrderTerms, Side, Size};
use super::player::Player;
use super::refusal::{Refusal, ensure};
use super::rng::Dice;
use super::robots::dealing::{self, BidTerms, OfferTerms};
use super::robots::fight::{self, Challenge, FightTerms};
use super::robots::workshop::{self, WorkTerms};
use super::robots::{Robot, yard};
use super::rules::Rules;
use super::time::Seconds;
use super::tournament::entry;
use super::units::Money;
use super::world::World;
use super::{limits, season};

/// The most ticks in one `wait`.
pub const MAX_WAIT: u32 = 10_000;

/// The player whose command is being decided, and all around them.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub world: &'a World,
    pub rules: &'a Rules,
    pub me: &'a Player,
    pub now: Seconds,
}

impl<'a> Situation<'a> {
    #[inline(always)]
    pub fn new(world: &'a World, rules: &'a Rules, player: PlayerId) -> Result<Self, Refusal> {
        let now = world.free_at.get(player.index()).copied().unwrap_or_default();
        Ok(Self { world, rules, me: world.player(player)?, now })
    }

    pub fn exchange(&self) -> Exchange<'a> {
        Exchange::new(self.world, self.rules).as_met_by(self.me)
    }

    /// Anyone's. In town and at a blind refit, another stable's is the one [on show](Player::robots_on_show), or a
    /// refusal could tell what was done there.
    pub fn robot(&self, id: RobotId) -> Result<&'a Robot, Refusal> {
        if self.world.open_town().is_none() && !self.world.is_at_a_blind_refit() {
            return self.world.robot(id);
        }
        let mut on_show = self.world.robots_seen_by(Some(self.me.id)).map(|(robot, _)| robot);
        on_show.find(|robot| robot.id == id).ok_or(Refusal::UnknownRobot { robot: id })
    }

    pub fn my_robot(&self, id: RobotId) -> Result<&'a Robot, Refusal> {
        match self.me.robot(id) {
            Some(robot) => Ok(robot),
            None => Err(Refusal::NotYourRobot { name: self.robot(id)?.name.clone() }),
        }
    }

    /// A robot of mine with no offer standing on it.
    #[inline]
    pub fn my_idle_robot(&self, id: RobotId) -> Result<&'a Robot, Refusal> {
        let robot = self.my_robot(id)?;
        robot.offer.map_or(Ok(robot), |offer| Err(Refusal::OfferPending { name: robot.name.clone(), offer }))
    }
}

/// What a command would cost, and on what terms.
#[derive(Debug, Clone)]
pub struct Quote<'a> {
    pub seconds: Seconds,
    /// The cash that leaves at once, or would if a bid were accepted.
    pub cost: Money,
    pub terms: Terms<'a>,
}

#[derive(Debug, Clone)]
pub enum Terms<'a> {
    Fight(FightTerms<'a>),
    Offer(OfferTerms<'a>),
    Bid(BidTerms<'a>),
    Work(WorkTerms),
    Order(OrderTerms),
    Tip(TipTerms),
    Pick(PickTerms<'a>),
    Redraft(RedraftTerms<'a>),
    Pit(Box<PitTerms<'a>>),
    Answer(AnswerTerms<'a>),
    DryRun,
    Perk(PerkTerms),
    /// Nothing to weigh and nothing to draw: just these events.
    Certain(Vec<Event>),
}

impl<'a> Quote<'a> {
    /// For a command that takes no time.
    pub fn at_once(cost: Money, terms: Terms<'a>) -> Self {
        Self { seconds: Seconds::ZERO, cost, terms }
    }

    /// The same, with nothing left to chance.
    pub fn instant(cost: Money, events: Vec<Event>) -> Self {
        Self::at_once(cost, Terms::Certain(events))
    }

    /// The coins that would leave a wallet, outside the market.
    pub fn coins_paid(&self) -> Option<&CoinMove> {
        let events = match &self.terms {
            Terms::Work(work) => work.events.as_slice(),
            Terms::Tip(tip) => std::slice::from_ref(&tip.payment),
            Terms::Certain(events) => events,
            Terms::Fight(_)
            | Terms::Offer(_)
            | Terms::Bid(_)
            | Terms::Order(_)
            | Terms::Pick(_)
            | Terms::Pit(_)
            | Terms::Answer(_)
            | Terms::DryRun
            | Terms::Perk(_)
            | Terms::Redraft(_) => &[],
        };
        events.iter().find_map(|event| match event {
            Event::CoinsMoved(moved) if moved.from.is_some() => Some(moved),
            _ => None,
        })
    }
}

/// The terms of a command that is asked for now. Those who play from outside are held to the limit on [`work`].
pub fn quote<'a>(situation: Situation<'a>, command: &Command) -> Result<Quote<'a>, Refusal> {
    let quote = quote_by_the_rules(situation, command)?;
    check_work(situation, command, &quote)?;
    Ok(quote)
}

fn check_work(situation: Situation, command: &Command, quote: &Quote) -> Result<(), Refusal> {
    // The rest of the season then passes only as the others play it.
    let leaves_it_to_others =
        matches!(command, Command::Retire {}) && season::others_play_on(situation.world, situation.me);
    if !situation.me.is_scripted() && !leaves_it_to_others {
        work::check(situation.rules, quote.seconds)?;
    }
    Ok(())
}

fn quote_by_the_rules<'a>(situation: Situation<'a>, command: &Command) -> Result<Quote<'a>, Refusal> {
    let world = situation.world;
    if world.is_over() {
        ensure(world.is_between_seasons() && phases::is_for_the_winter(command), || Refusal::SeasonOver)?;
    }
    phases::check(situation, command)?;
    let mut quoted = quote_alone(situation, command);
    if let Ok(quote) = &mut quoted {
        // In town only walking on takes time.
        if situation.rules.town().is_some() && !matches!(command, Command::Wait { .. } | Command::Leave {}) {
            quote.seconds = Seconds::ZERO;
        }
        check_time(situation, quote.seconds)?;
    }
    quoted
}

/// Without regard to the phase or to the time that is left.
fn quote_alone<'a>(situation: Situation<'a>, command: &Command) -> Result<Quote<'a>, Refusal> {
    let Situation { world, rules, me, .. } = situation;
    let free = |event| Ok(Quote::instant(Money::ZERO, vec![event]));
    match *command {
        Command::Fight { robot, opponent, bet, tournament, funds } => {
            fight::quote(situation, Challenge { robot, opponent, bet, tournament, funds })
        }
        Command::AskOffer { robot } => dealing::quote_offer(situation, robot),
        Command::AcceptOffer { robot } => dealing::accept_offer(situation, robot),
        Command::RejectOffer { robot } => free(dealing::reject_offer(situation, robot)?),
        Command::Bid { robot, amount } => dealing::quote_bid(situation, robot, amount),
        Command::Repair { robot, points } => workshop::quote_repair(situation, robot, points),
        Command::Upgrade { robot, upgrade } => workshop::quote_upgrade(situation, robot, upgrade),
        Command::BuyPart { robot } => workshop::quote_part(situation, robot),
        Command::BuyCoin { coin, units, amount } => {
            orders::quote(situation, coin, Side::Buy, Size::of(units, amount)?)
        }
        Command::SellCoin { coin, units, amount } => {
            orders::quote(situation, coin, Side::Sell, Size::of(units, amount)?)
        }
        Command::SendCoin { to, coin, units } => free(situation.exchange().send_coins(me, to, coin, units)?),
        Command::BuyTip { coin } => news::quote_tip(situation, coin),
        Command::Enter { tournament } => entry::quote(situation, tournament),
        Command::SetLimit { limit, amount } => free(limits::set(me, limit, amount)?),
        Command::Wait { ticks } => quote_wait(situation, ticks),
        Command::Retire {} => season::quote_retirement(situation),
        Command::MendTeam {} => crew::quote_team_repair(situation),
        Command::BuildUp { robot, points } => power::quote(situation, robot, points),
        Command::SendIn { robot, boost } => night::quote_send_in(situation, robot, boost),
        Command::Draft { gadget } => draft::quote(situation, gadget),
        Command::DraftOnto { gadget, robot } => exhibition::quote_pick(situation, gadget, robot),
        Command::Redraft {} => draft::quote_redraft(situation),
        Command::FitGadget { robot, gadget, from, replacing } => {
            refit::quote_fitting(situation, Fitting { robot, gadget, from, replacing })
        }
        Command::RemoveGadget { robot, gadget } => refit::quote_removal(situation, robot, gadget),
        Command::TuneGadget { robot, gadget } => refit::quote_tuning(situation, robot, gadget),
        Command::BuyGadget { gadget } if rules.town().is_some() => dealer::quote_purchase(situation, gadget),
        Command::BuyGadget { gadget } => shop::quote_purchase(situation, gadget),
        Command::SellGadget { gadget } => shop::quote_sale(situation, gadget),
        Command::SetWeapon { robot, weapon } => refit::quote_weapon(situation, robot, weapon),
        Command::LineUp { ref robots } => refit::quote_line_up(situation, robots),
        Command::RenameRobot { robot, ref name } => history::quote_renaming(situation, robot, name),
        Command::HireCrew {} => crew::quote_hire(situation),
        Command::Visit { stop } => walk::quote_visit(situation, stop),
        Command::Leave {} => walk::quote_leaving(situation),
        Command::Challenge { robot, opponent } => pit::quote(situation, robot, opponent),
        Command::Overhaul {} => town::workshop::quote_overhaul(situation),
        Command::Fuse { gadget, with } => forge::quote_fusing(situation, [gadget, with]),
        Command::Sign { contract } => contracts::quote_signing(situation, contract),
        Command::Answer { answer } => deals::quote_answer(situation, answer),
        Command::DryRun {} => rehearsal::quote_dry_run(situation),
        Command::Undo {} => rehearsal::quote_undoing(situation),
        Command::BuyPerk { perk } => winter::quote_perk(situation, perk),
        Command::Pack { gadget } => winter::quote_packing(situation, gadget),
        Command::Unpack { gadget } => winter::quote_unpacking(situation, gadget),
        Command::RetireRobot { robot } => winter::quote_retiring(situation, robot),
        Command::Ready {} => refit::quote_ready(situation),

        Command::GiveGadget { gadget } => shop::quote_gift(situation, gadget),
        Command::GiveCash { amount } => {
            ensure(amount.is_positive(), || Refusal::NotPositive)?;
            me.make_room_for(amount)?;
            free(Event::CashGiven { player: me.id, amount })
        }
        Command::AddRobot { ref name, power, wear, owner, maker } => {
            let owner = (owner == Owner::Me).then_some(me.id);
            free(yard::stage(world, rules, owner, name, maker, power, wear)?)
        }
        Command::AddCoin { coin, units } => {
            free(situation.exchange().add_coins(me, coin, units, Reason::Referee)?)
        }
        Command::RemoveCoin { coin, units } => {
            free(situation.exchange().remove_coins(me, coin, units, Reason::Referee)?)
        }
        Command::SetPrice { coin, price } => free(situation.exchange().set_price(coin, price.into())?),
        Command::MoveCoins { from, to, coin, units } => {
            free(situation.exchange().move_coins(from, to, coin, units)?)
        }
        Command::House { .. } => Err(Refusal::HouseOnly),
    }
}

fn check_time(situation: Situation, needs: Seconds) -> Result<(), Refusal> {
    let Situation { world, rules, now, .. } = situation;
    if rules.career.is_some() && now + needs > rules.clock.end_of(world.day) {
        return Err(Refusal::OutlastsDay);
    }
    match rules.season_end() {
        Some(end) if now + needs > end => Err(Refusal::OutlastsSeason { needs, left: end - now }),
        _ => Ok(()),
    }
}

/// A wait past the season's end stops there; in a Career, past the day's. In town it counts rows.
fn quote_wait(situation: Situation, ticks: u32) -> Result<Quote, Refusal> {
    ensure((1..=MAX_WAIT).contains(&ticks), || Refusal::BadWait { most: MAX_WAIT })?;
    if situation.rules.town().is_some() {
        return walk::quote_passing(situation, ticks);
    }
    let until = situation.rules.clock.time_of(situation.world.tick.plus(ticks));
    let Situation { world, rules, .. } = situation;
    let end = if rules.career.is_some() { Some(rules.clock.end_of(world.day)) } else { rules.season_end() };
    let until = end.map_or(until, |end| end.min(until));
    Ok(Quote { seconds: until - situation.now, ..Quote::instant(Money::ZERO, Vec::new()) })
}

/// Appends the events of a command to `out`. A refusal appends nothing and draws nothing.
pub fn decide(
    world: &World,
    rules: &Rules,
    actor: Option<PlayerId>,
    command: &Command,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let Some(player) = actor else { return decide_recorded(world, rules, None, command, dice, out) };
    let situation = Situation::new(world, rules, player)?;
    // A quote is large, so it is read where it stands.
    match quote_by_the_rules(situation, command) {
        Ok(ref mut quote) => {
            check_work(situation, command, quote).map(|()| carry_out(situation, command, quote, dice, out))
        }
        Err(refusal) => Err(refusal),
    }
}

/// Like [`decide`], for a step of a journal. Its work is already done, so no limit on that applies.
pub fn decide_recorded(
    world: &World,
    rules: &Rules,
    actor: Option<PlayerId>,
    command: &Command,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let situation = match (actor, command) {
        (Some(player), _) => Situation::new(world, rules, player)?,
        (None, Command::House { task }) => return season::do_task(world, rules, task, dice, out),
        (None, _) => return Err(Refusal::HouseOnly),
    };
    carry_out(situation, command, &mut quote_by_the_rules(situation, command)?, dice, out);
    Ok(())
}

fn carry_out<'a>(
    situation: Situation<'a>,
    command: &Command,
    quote: &mut Quote<'a>,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) {
    let (first, seconds, is_in_town) = (out.len(), quote.seconds, situation.rules.town().is_some());
    if is_in_town {
        out.extend(rehearsal::note(situation, command, quote));
    }
    match &mut quote.terms {
        Terms::Fight(terms) => drop(terms.resolve(situation, dice, out)),
        Terms::Pit(terms) => terms.resolve(situation, dice, out),
        Terms::Offer(terms) => out.push(terms.resolve(situation, dice)),
        Terms::Bid(terms) if is_in_town => out.push(terms.seal(situation)),
        Terms::Bid(terms) => out.push(terms.resolve(situation, dice)),
        Terms::Work(terms) => out.append(&mut terms.events),
        Terms::Order(terms) => out.push(Event::Traded(terms.trade.clone())),
        Terms::Tip(terms) => terms.resolve(situation, out),
        Terms::Pick(terms) => out.push(terms.resolve(situation, dice)),
        Terms::Redraft(terms) => terms.resolve(situation, dice, out),
        Terms::Answer(terms) => terms.resolve(situation, dice, out),
        Terms::DryRun => out.extend(rehearsal::dry_run(situation)),
        Terms::Perk(terms) => terms.resolve(situation, dice, out),
        Terms::Certain(events) => out.append(events),
    }
    if is_in_town {
        copies::merge(situation.world, situation.rules, first, out);
        out.extend(walk::sequel(situation, command));
    }
    if seconds > Seconds::ZERO {
        out.push(Event::Busy { player: situation.me.id, until: situation.now + seconds });
    }
}
