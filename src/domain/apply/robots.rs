//! Events that move, wear and improve robots.

use super::{Applied, Unsound, count, require};
use crate::domain::command::Funds;
use crate::domain::event::{Fight, Place};
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::robots::Robot;
use crate::domain::units::{Money, Power, Wear};
use crate::domain::world::World;

const NO_ROBOT: Unsound = Unsound("an event names a robot that is not there");

fn take(robots: &mut Vec<Robot>, id: RobotId) -> Option<Robot> {
    robots.iter().position(|robot| robot.id == id).map(|place| robots.remove(place))
}

impl World {
    pub(super) fn robot_mut(&mut self, owner: PlayerId, id: RobotId) -> Result<&mut Robot, Unsound> {
        self.player_mut(owner)?.robots.iter_mut().find(|robot| robot.id == id).ok_or(NO_ROBOT)
    }

    pub(super) fn admit_robot(&mut self, robot: &Robot, place: Place) -> Applied {
        require(robot.id > self.last_robot, "a robot's id is used twice")?;
        robot.check()?;
        self.last_robot = robot.id;
        match place {
            Place::Player(owner) => self.player_mut(owner)?.robots.push(robot.clone()),
            Place::Yard => self.yard.push(robot.clone()),
            Place::Stop(stop) => self.stop_mut(stop)?.robots.push(robot.clone()),
            Place::Card(tournament) => {
                let card = &mut self.edition_mut(tournament)?.card;
                card.insert(card.partition_point(|weaker| weaker.power <= robot.power), robot.clone());
            }
        }
        Ok(())
    }

    pub(super) fn dismiss_robot(&mut self, id: RobotId) -> Applied {
        let cards = self.editions.iter_mut().map(|edition| &mut edition.card);
        cards.chain([&mut self.yard]).find_map(|robots| take(robots, id)).map(drop).ok_or(NO_ROBOT)
    }

    pub(super) fn wear_robot(
        &mut self,
        owner: PlayerId,
        id: RobotId,
        wear: Wear,
    ) -> Result<&mut Robot, Unsound> {
        let robot = self.robot_mut(owner, id)?;
        robot.wear += wear;
        robot.check()?;
        Ok(robot)
    }

    pub(super) fn upgrade_robot(
        &mut self,
        owner: PlayerId,
        id: RobotId,
        points: Power,
        cost: Money,
    ) -> Applied {
        self.collect(owner, cost)?;
        let robot = self.robot_mut(owner, id)?;
        robot.power += points;
        robot.cost += cost;
        count(&mut robot.upgrades);
        robot.check()
    }

    pub(super) fn record_fight(&mut self, fight: &Fight) -> Applied {
        self.collect(fight.player, fight.cash_staked())?;
        self.pay_out(fight.player, fight.paid)?;
        if self.division.is_some() {
            self.player_mut(fight.player)?.stable.bet_on_today.push(fight.opponent);
        }
        let robot = self.wear_robot(fight.player, fight.robot, fight.wear)?;
        count(&mut robot.fights);
        robot.wins = robot.wins.saturating_add(fight.won.into());

        let player = self.player_mut(fight.player)?;
        match fight.funds {
            Funds::Cash => {}
            Funds::Bonus => player.credit -= fight.bet,
            Funds::Ticket => {
                player.tickets = player.tickets.checked_sub(1).ok_or(Unsound("a ticket is spent twice"))?
            }
        }
        count(&mut player.draws.fights);
        player.luck += fight.luck;
        let today = &mut player.today;
        today.fight_net += fight.net();
        if fight.won {
            count(&mut today.wins);
            count(&mut today.streak);
            if !today.makers_beaten.contains(&fight.maker) {
                today.makers_beaten.push(fight.maker);
            }
        } else {
            today.streak = 0;
        }
        Ok(())
    }

    pub(super) fn sell_robot(&mut self, seller: PlayerId, id: RobotId, price: Money) -> Applied {
        self.pay_out(seller, price)?;
        let mut robot = take(&mut self.player_mut(seller)?.robots, id).ok_or(NO_ROBOT)?;
        if !robot.sold_by.contains(&seller) {
            robot.sold_by.push(seller);
        }
        self.yard.push(Robot { offer: None, cost: Money::ZERO, ..robot });
        count(&mut self.sold_back);
        Ok(())
    }

    pub(super) fn record_bid(&mut self, bidder: PlayerId, paid: Money, luck: Money) -> Applied {
        self.collect(bidder, paid)?;
        let bidder = self.player_mut(bidder)?;
        count(&mut bidder.draws.bids);
        bidder.luck += luck;
        Ok(())
    }

    pub(super) fn take_from_yard(&mut self, buyer: PlayerId, id: RobotId, cost: Money) -> Applied {
        let robot = take(&mut self.yard, id).ok_or(NO_ROBOT)?;
        self.player_mut(buyer)?.robots.push(Robot { cost, staged: false, ..robot });
        Ok(())
    }
}
