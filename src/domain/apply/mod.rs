//! Folds events into the world. There is no formula here, so old journals outlive changes to the
//! rules' code. Events may come from any file: what does not fit is an error, never a panic.

mod career;
mod market;
mod robots;
mod seats;
mod tournaments;
mod town;

use super::career::town::SealedBid;
use super::event::Event;
use super::ids::PlayerId;
use super::player::{Player, Today};
use super::refusal::Refusal;
use super::units::Money;
use super::world::World;

/// An event or a world that cannot be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsound(pub &'static str);

pub type Applied = Result<(), Unsound>;

pub fn require(holds: bool, problem: &'static str) -> Applied {
    if holds { Ok(()) } else { Err(Unsound(problem)) }
}

fn count(counter: &mut u32) {
    *counter = counter.saturating_add(1);
}

impl World {
    pub fn apply(&mut self, event: &Event) -> Applied {
        match event {
            Event::TeamsDrawn { teams } => self.teams.clone_from(teams),
            Event::Joined { player, name, style, is_program, team, cash } => {
                self.seat(Player {
                    id: *player,
                    name: name.clone(),
                    style: *style,
                    is_program: *is_program,
                    team: *team,
                    ..Player::default()
                })?;
                self.pay_out(*player, *cash)?;
            }
            Event::Busy { player, until } => *self.free_at.get_mut(player.index()).ok_or(NO_PLAYER)? = *until,
            Event::Retired { player } => self.player_mut(*player)?.retired = true,
            Event::TownFounded => {
                self.is_standing_town = true;
                self.vacate(PlayerId::PERSON)?
            }
            Event::MovedIn { player, credit, worth, .. } => self.settle_in(*player, *credit, *worth)?,
            Event::MovedOut { player, .. } => self.vacate(*player)?,
            Event::LimitSet { player, limit, today, tomorrow } => {
                let player = self.player_mut(*player)?;
                *player.caps.slot(*limit) = *today;
                *player.caps_tomorrow.slot(*limit) = *tomorrow;
            }
            Event::CashGiven { player, amount } | Event::HardshipPaid { player, amount } => {
                self.pay_out(*player, *amount)?
            }

            Event::RobotArrived { robot, place } => self.admit_robot(robot, *place)?,
            Event::RobotLeft { robot } => self.dismiss_robot(*robot)?,
            Event::ArrivalSkipped => self.sold_back = self.sold_back.saturating_sub(1),
            Event::Fought(fight) => self.record_fight(fight)?,
            Event::BoutsOffered { player, bouts } => self.player_mut(*player)?.bouts.clone_from(bouts),
            Event::BoutFought { player, target, purse, luck } => {
                self.pay_out(*player, *purse)?;
                let player = self.player_mut(*player)?;
                player.bouts.retain(|bout| bout.target != *target);
                player.luck += *luck;
                player.today.fight_net += *purse;
            }
            Event::QuestDone { player, index, quest } => {
                let player = self.player_mut(*player)?;
                player.today.quests_done.push(*index);
                player.credit += quest.credit;
                player.tickets = player.tickets.saturating_add(quest.tickets);
            }
            Event::OfferMade { player, robot, offer, .. } => {
                self.robot_mut(*player, *robot)?.offer = Some(*offer);
                count(&mut self.player_mut(*player)?.draws.offers);
            }
            Event::OfferRejected { player, robot, wear, .. } => {
                self.wear_robot(*player, *robot, *wear)?.offer = None
            }
            Event::RobotSold { player, robot, price, .. } => self.sell_robot(*player, *robot, *price)?,
            Event::RobotBought { player, robot, price, luck, .. } => {
                self.record_bid(*player, *price, *luck)?;
                self.take_from_yard(*player, *robot, *price)?;
            }
            Event::BidRejected { player, penalty, luck, .. } => self.record_bid(*player, *penalty, *luck)?,
            Event::Repaired { player, robot, points, cost, .. } => {
                self.collect(*player, *cost)?;
                self.wear_robot(*player, *robot, -*points)?.cost += *cost;
                if self.division.is_some() {
                    self.player_mut(*player)?.stable.mended_today += *points;
                }
            }
            Event::Upgraded { player, robot, points, cost, .. } => {
                self.upgrade_robot(*player, *robot, *points, *cost)?
            }

            Event::CoinListed { coin } => self.list_coin(coin)?,
            Event::CoinDelisted { coin } => self.coin_mut(*coin)?.listed = false,
            Event::Ticked { tick, prices, anchors } => self.record_tick(*tick, prices, anchors)?,
            Event::PriceSet { coin, price } => self.coin_mut(*coin)?.set_price(*price)?,
            Event::StoryPlanned { story } => {
                self.market.story = *story;
                self.players.iter_mut().for_each(|player| player.tipped = false);
            }
            Event::Tipped { player, .. } => self.player_mut(*player)?.tipped = true,
            Event::Traded(trade) => self.record_trade(trade)?,
            Event::CoinsMoved(moved) => self.move_coins(moved)?,
            Event::RanOutOfTime { .. }
            | Event::CrewStoodIn { .. }
            | Event::Shock { .. }
            | Event::StoryBroke { .. }
            | Event::PhoneStolen { .. } => {}

            Event::TournamentOpened { edition } => self.open_edition(edition)?,
            Event::Entered { player, tournament, fee } => self.enter(*player, *tournament, *fee)?,
            Event::Attempted { player, tournament, attempt } => {
                self.record_attempt(*player, *tournament, attempt)?
            }
            Event::TournamentClosed { tournament, table } => self.close_edition(*tournament, table)?,
            Event::PrizePaid { player, cash, .. } => self.pay_out(*player, *cash)?,

            Event::DayOpened { day, credit, quests, part } => {
                require(*day == self.day.next(), "a day opens out of turn")?;
                (self.day, self.sold_back) = (*day, 0);
                self.open_career_day();
                self.quests.clone_from(quests);
                self.part.clone_from(part);
                self.editions.iter_mut().for_each(|edition| edition.card.clear());
                for player in &mut self.players {
                    player.credit += *credit;
                    (player.today, player.caps) = (Today::default(), player.caps_tomorrow);
                }
            }
            Event::DayClosed { day, worths } => {
                require(*day == self.day && worths.len() == self.players.len(), "a day closes out of turn")?;
                self.last_closed_day = *day;
                for (player, &worth) in self.players.iter_mut().zip(worths) {
                    player.worth_last_night = worth;
                    if day.0 == 0 {
                        player.opening_worth = worth;
                    }
                }
            }
            Event::SeasonEnded { standings } => self.result = Some(standings.clone()),
            Event::Branched { seed } => self.branch_seed = Some(seed.clone()),

            Event::DivisionFormed => self.division = Some(Box::default()),
            Event::ExhibitionOpened { exhibition } => self.open_exhibition(*exhibition)?,
            Event::SeasonOpened { progress } => self.open_season(progress)?,
            Event::CarriedOver { player, locker, wallet } => self.carry_over(*player, locker, wallet)?,
            Event::RefitOpened { stage, players, fixtures, shop } => {
                self.open_refit(*stage, players, fixtures, shop)?
            }
            Event::StableMended { player, spared } => self.mend_stable(*player, spared)?,
            Event::Rebuilt { player, robot, build } => self.rebuild(*player, *robot, build)?,
            Event::LockerChanged { player, locker } => {
                self.player_mut(*player)?.stable.locker.clone_from(locker)
            }
            Event::GadgetGained { player, gadget, source } => self.gain_gadget(*player, *gadget, *source)?,
            Event::GadgetSold { player, gadget, price } => self.sell_gadget(*player, *gadget, *price)?,
            Event::Purchased { player, what, cost } => self.record_purchase(*player, *what, *cost)?,
            Event::RobotRenamed { player, robot, name } => {
                self.robot_mut(*player, *robot)?.name.clone_from(name)
            }
            Event::LinedUp { player, robots } => self.player_mut(*player)?.stable.line_up.clone_from(robots),
            Event::Readied { player } => self.finish_waiting(*player)?,
            Event::OfferLapsed { player, robot } => self.robot_mut(*player, *robot)?.offer = None,
            Event::MatchesBegan { matches, .. } => self.begin_matches(matches)?,
            Event::Declared { player, ring, .. } => self.move_ring(*player, None, *ring)?,
            Event::RoundFought { players, round, ring, .. } => {
                self.move_ring(players[0], Some(round), *ring)?
            }
            Event::MatchEnded { result, tolls } => self.end_match(*result, tolls)?,
            Event::DraftDealt { player, cards } => self.player_mut(*player)?.stable.draft.clone_from(cards),
            Event::TakenFromPack { .. } => {}
            Event::DraftOpened { players } => self.open_draft(players)?,
            Event::Drafted { player, cash } => self.close_draft(*player, *cash)?,

            Event::StageOpened { stage, fixtures } => self.open_refit(*stage, &[], fixtures, &[])?,
            Event::TownOpened { stops, row } => self.lay_out_town(stops, *row)?,
            Event::Visited { player, stop } => self.arrive_at(*player, *stop)?,
            Event::ChoiceMade { player } => count(&mut self.call_mut(*player)?.choices_made),
            Event::RowClosed { visits } => self.close_row(visits)?,
            Event::BookLearnt { player, robot, fame } => self.robot_mut(*player, *robot)?.fame = *fame,
            Event::RobotAltered { player, robot, power, wear } => {
                self.alter_robot(*player, *robot, *power, *wear)?
            }
            Event::Earned { player, amount, .. } => self.pay_out(*player, *amount)?,
            &Event::BidSealed { player, robot, amount } => {
                self.seal_bid(player, SealedBid { robot, amount })?
            }
            Event::BidReturned { player, amount, .. } => self.pay_out(*player, *amount)?,
            Event::Answered { player, .. } => count(&mut self.player_mut(*player)?.stable.counts.answers),
            Event::ContractEnded { player, is_kept: true, .. } => {
                count(&mut self.player_mut(*player)?.stable.counts.contracts)
            }
            Event::Signed { .. } | Event::ContractEnded { .. } | Event::Fused { .. } => {}
            Event::CopiesMerged { player, gadget, refund } => {
                self.player_mut(*player)?.stable.call.iter_mut().for_each(|call| call.merged.push(*gadget));
                self.pay_out(*player, *refund)?;
            }
            Event::TonightChanged { player, tonight } => self.player_mut(*player)?.stable.tonight = *tonight,
            Event::DryRunMade { player, chance } => self.player_mut(*player)?.stable.dry_runs.push(*chance),
            Event::ChangeNoted { player, takings } => self.note_change(*player, *takings)?,
            Event::ChangeUndone { player, repaid } => {
                let stable = &mut self.player_mut(*player)?.stable;
                stable.undo.pop();
                stable.counts.gadgets_sold =
                    stable.counts.gadgets_sold.saturating_sub(repaid.is_positive().into());
                self.collect(*player, *repaid)?;
            }
            Event::WinterOpened { players } => self.division_mut()?.waiting.clone_from(players),
            Event::WinterChanged { player, winter } => {
                self.player_mut(*player)?.stable.winter = Some(Box::new(winter.clone()))
            }
            Event::PerkGained { player, perk } => self.player_mut(*player)?.stable.perks.push(*perk),
        }
        Ok(())
    }

    /// A copy with these events in it, for a step whose later events depend on its earlier ones.
    pub(in crate::domain) fn after(&self, events: &[Event]) -> Result<Self, Refusal> {
        let mut world = self.clone();
        world.apply_all(events).map(|()| world)
    }

    pub(in crate::domain) fn apply_all(&mut self, events: &[Event]) -> Result<(), Refusal> {
        events.iter().try_for_each(|event| self.apply(event)).map_err(|_| Refusal::Unsound)
    }

    fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player, Unsound> {
        self.players.get_mut(id.index()).ok_or(NO_PLAYER)
    }

    fn pay_out(&mut self, to: PlayerId, amount: Money) -> Applied {
        require(amount >= Money::ZERO, "a payment is negative")?;
        self.transfer(to, amount)
    }

    fn collect(&mut self, from: PlayerId, amount: Money) -> Applied {
        require(amount >= Money::ZERO, "a payment is negative")?;
        self.transfer(from, -amount)
    }

    /// The only way that cash moves: from the house to a player, or back.
    fn transfer(&mut self, player: PlayerId, amount: Money) -> Applied {
        let house = self.house_cash.0.checked_sub(amount.0);
        let cash = &mut self.player_mut(player)?.cash;
        let (Some(house), Some(own @ 0..)) = (house, cash.0.checked_add(amount.0)) else {
            return Err(Unsound("a player pays more than they have"));
        };
        *cash = Money(own);
        self.house_cash = Money(house);
        Ok(())
    }
}

const NO_PLAYER: Unsound = Unsound("an event names an unknown player");
