//! Every command that a player could give now, with one sensible amount wherever one is needed.

use super::command::{Command, Funds};
use super::event::Place;
use super::ids::{GadgetId, RobotId, TournamentId};
use super::robots::fight::{self, least_bet, most_bet};
use super::robots::workshop::affordable_repair;
use super::robots::{Matchup, Robot};
use super::rules::TEAM;
use super::seats::Decision;
use super::units::{Money, Rate};
use super::view::View;

impl View<'_> {
    /// The last one always moves the game on. The referee's commands, renaming, dry runs and a player's own limits are left out.
    pub fn options(&self) -> Vec<Command> {
        let mut options = Vec::new();
        match self.decision() {
            Decision::Action if self.town_rules().is_some() => self.add_town(&mut options),
            Decision::Action => {
                self.add_fights(&mut options);
                self.add_dealing(&mut options);
                self.add_orders(&mut options);
                options.extend([Command::Retire {}, Command::WAIT_A_TICK]);
            }
            Decision::Match => self.add_picks(&mut options),
            Decision::NextSeason => {
                self.add_winter(&mut options);
                options.push(Command::Ready {});
            }
            Decision::Draft => {
                self.add_sales(&mut options);
                options.push(Command::Redraft {});
                for card in &self.me().stable.draft {
                    let onto = |robot: &Robot| Command::DraftOnto { gadget: card.gadget.id, robot: robot.id };
                    options.extend(self.me().robots.iter().map(onto));
                }
                options.extend(
                    self.me().stable.draft.iter().map(|card| Command::Draft { gadget: Some(card.gadget.id) }),
                );
                options.push(Command::Draft { gadget: None });
            }
            Decision::Refit => {
                self.add_refitting(&mut options);
                self.add_sales(&mut options);
                options.extend([Command::Undo {}, Command::Ready {}]);
            }
        }
        options.retain(|command| self.quote(command).is_ok());
        options
    }

    /// The command that moves the game on at no cost, whatever the phase.
    pub fn move_on(&self) -> Command {
        match self.decision() {
            Decision::Action if self.call().is_some() => Command::Leave {},
            Decision::Action => Command::WAIT_A_TICK,
            Decision::Draft => Command::Draft { gadget: None },
            Decision::Refit | Decision::NextSeason => Command::Ready {},
            Decision::Match => self.options().into_iter().next().unwrap_or(Command::WAIT_A_TICK),
        }
    }

    /// With an edge, Kelly's share of the cash, which grows it fastest, up to half of it and what the book
    /// allows. Without one, the least.
    pub fn sensible_bet(&self, robot: &Robot, opponent: &Robot, funds: Funds) -> Money {
        self.sensible_bet_on(self.matchup(robot, opponent), funds)
    }

    fn sensible_bet_on(&self, matchup: Matchup, funds: Funds) -> Money {
        let (me, rules) = (self.me(), self.rules());
        let least = least_bet(me, rules, funds);
        let most = most_bet(me, rules, funds).min(matchup.most_bet_under_cap());
        if !funds.is_cash() {
            return most;
        }
        if !matchup.expected_gain(most).is_positive() {
            return least;
        }
        let share = matchup.kelly_share().min(Rate::percent(50));
        Money::whole(most.min(me.cash.times_down(share)).0 / Money::ONE.0).max(least)
    }

    fn add_fights(&self, options: &mut Vec<Command>) {
        let me = self.me();
        options.extend(self.editions().iter().map(|edition| Command::Enter { tournament: edition.rules.id }));
        let has_any = |funds: &Funds| me.funds(*funds, self.rules()).is_positive();
        for funds in [Funds::Cash, Funds::Bonus, Funds::Ticket].into_iter().filter(has_any) {
            for (opponent, place) in self.robots().filter(|(_, place)| *place != Place::Player(me.id)) {
                for robot in &me.robots {
                    // A gadget may fire only in a tournament, and the book's odds differ with it.
                    let fight = |tournament: Option<TournamentId>| {
                        let matchup = fight::matchup(self.situation, robot, opponent, tournament.is_some());
                        let bet = self.sensible_bet_on(matchup, funds);
                        Command::Fight { robot: robot.id, opponent: opponent.id, bet, tournament, funds }
                    };
                    options.push(fight(None));
                    if let Place::Card(tournament) = place {
                        options.push(fight(Some(tournament)));
                    }
                }
            }
        }
    }

    fn add_dealing(&self, options: &mut Vec<Command>) {
        let (me, rules) = (self.me(), self.rules());
        self.add_bids(options);
        for own in &me.robots {
            let robot = own.id;
            options.extend([self.fullest_repair(own), Command::BuyPart { robot }]);
            options
                .extend(rules.upgrades.iter().map(|upgrade| Command::Upgrade { robot, upgrade: upgrade.id }));
            add_offers(robot, options);
        }
    }

    pub(super) fn add_bids(&self, options: &mut Vec<Command>) {
        let (me, rules) = (self.me(), self.rules());
        for lot in self.yard() {
            let amount = lot.price(rules).times_down(Rate::percent(70)).min(me.cash).max(rules.yard.min_bid);
            options.push(Command::Bid { robot: lot.id, amount });
        }
    }

    fn fullest_repair(&self, robot: &Robot) -> Command {
        let affordable = affordable_repair(robot, self.me().cash, self.rules());
        let points = affordable.min(self.crew_points_left().unwrap_or(robot.wear));
        Command::Repair { robot: robot.id, points: Some(points) }
    }

    pub(super) fn add_repairs(&self, options: &mut Vec<Command>) {
        options.push(Command::MendTeam {});
        options.extend(self.me().robots.iter().map(|robot| self.fullest_repair(robot)));
    }

    pub(super) fn add_orders(&self, options: &mut Vec<Command>) {
        let me = self.me();
        let amount = me.cash.times_down(Rate::percent(10)).max(self.rules().market.order.min + Money::ONE);
        for coin in self.exchange().coins().map(|coin| coin.symbol) {
            let units = me.holding(coin).units;
            options.push(Command::BuyCoin { coin, units: None, amount: Some(amount) });
            options.push(Command::SellCoin { coin, units: Some(units), amount: None });
            options.push(Command::BuyTip { coin });
            options.extend(self.others().map(|other| Command::SendCoin { to: other.id, coin, units }));
        }
    }

    fn add_picks(&self, options: &mut Vec<Command>) {
        let Some((played, corner)) = self.my_match() else { return };
        for robot in &played.bench(corner).robots {
            options.extend([false, true].map(|boost| Command::SendIn { robot: robot.id, boost }));
        }
    }

    pub(super) fn add_sales(&self, options: &mut Vec<Command>) {
        for spare in &self.me().stable.locker {
            add_once(options, Command::SellGadget { gadget: spare.id });
        }
    }

    /// Into each robot's free slot, and in place of each of its gadgets.
    pub(super) fn add_fittings(&self, gadget: GadgetId, from: Option<RobotId>, options: &mut Vec<Command>) {
        for own in &self.me().robots {
            for replacing in [None].into_iter().chain(own.build.gadgets.iter().map(|owned| Some(owned.id))) {
                add_once(options, Command::FitGadget { robot: own.id, gadget, from, replacing });
            }
        }
    }

    pub(super) fn add_refitting(&self, options: &mut Vec<Command>) {
        let me = self.me();
        for spare in &me.stable.locker {
            self.add_fittings(spare.id, None, options);
        }
        for own in &me.robots {
            for gadget in own.build.gadgets.iter().map(|owned| owned.id) {
                self.add_fittings(gadget, Some(own.id), options);
                options.push(Command::RemoveGadget { robot: own.id, gadget });
            }
        }
        let ids: Vec<RobotId> = me.robots.iter().map(|robot| robot.id).collect();
        options
            .extend(teams_of(&ids, TEAM.min(ids.len())).into_iter().map(|robots| Command::LineUp { robots }));
    }

    fn add_winter(&self, options: &mut Vec<Command>) {
        let Some(winter) = self.winter() else { return };
        options.extend(winter.perks_on_offer.iter().map(|&perk| Command::BuyPerk { perk }));
        for (owned, _) in self.me().gadgets() {
            add_once(options, Command::Pack { gadget: owned.id });
            add_once(options, Command::Unpack { gadget: owned.id });
        }
        options.extend(winter.heirs.iter().map(|heir| Command::RetireRobot { robot: heir.veteran }));
    }
}

pub(super) fn add_offers(robot: RobotId, options: &mut Vec<Command>) {
    options.extend([
        Command::AskOffer { robot },
        Command::AcceptOffer { robot },
        Command::RejectOffer { robot },
    ]);
}

/// Two copies of a gadget in the locker give the same commands.
pub(super) fn add_once(options: &mut Vec<Command>, command: Command) {
    if !options.contains(&command) {
        options.push(command);
    }
}

/// Every way to choose `size` of these robots. The order within a team changes nothing.
pub fn teams_of(robots: &[RobotId], size: usize) -> Vec<Vec<RobotId>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut teams = Vec::new();
    for (place, &last) in robots.iter().enumerate() {
        for mut team in teams_of(&robots[..place], size - 1) {
            team.push(last);
            teams.push(team);
        }
    }
    teams
}
