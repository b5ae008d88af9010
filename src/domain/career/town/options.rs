//! Every command of a day in town. The caller keeps those that would not be refused.

use strum::VariantArray;

use super::{Stock, Stop};
use crate::domain::career::build::Weapon;
use crate::domain::command::{Command, Funds};
use crate::domain::ids::TournamentId;
use crate::domain::options::{add_offers, add_once};
use crate::domain::robots::fight::least_bet;
use crate::domain::rules::StopKind;
use crate::domain::units::{Power, Rate};
use crate::domain::view::View;

impl View<'_> {
    pub(in crate::domain) fn add_town(&self, options: &mut Vec<Command>) {
        let Ok(town) = self.situation.town() else { return };
        let Some((call, stop)) = self.call() else {
            options.extend(town.stops_in(town.row).map(|stop| Command::Visit { stop: stop.id }));
            self.add_sales(options);
            self.add_repairs(options);
            options.push(Command::WAIT_A_TICK);
            return;
        };
        self.add_choices(stop, options);
        for &gadget in &call.gained {
            self.add_fittings(gadget, None, options);
        }
        self.add_sales(options);
        self.add_repairs(options);
        options.push(Command::Leave {});
    }

    fn add_choices(&self, stop: &Stop, options: &mut Vec<Command>) {
        let pairs = || {
            stop.robots.iter().flat_map(|opponent| self.me().robots.iter().map(move |own| (own, opponent)))
        };
        match stop.kind {
            StopKind::Bookmaker => options.extend(pairs().map(|(own, opponent)| Command::Fight {
                robot: own.id,
                opponent: opponent.id,
                bet: self.sensible_bet(own, opponent, Funds::Cash),
                tournament: None,
                funds: Funds::Cash,
            })),
            StopKind::Pit => {
                options.extend(
                    pairs()
                        .map(|(own, opponent)| Command::Challenge { robot: own.id, opponent: opponent.id }),
                );
            }
            StopKind::Workshop => self.add_jobs(options),
            StopKind::Yard => {
                self.add_bids(options);
                self.me().robots.iter().for_each(|robot| add_offers(robot.id, options));
            }
            StopKind::Forge => self.add_forging(options),
            StopKind::Exchange => self.add_orders(options),
            StopKind::Dealer
            | StopKind::Tournament
            | StopKind::Sponsor
            | StopKind::Scout
            | StopKind::Scene => {
                self.add_stock(&stop.stock, options);
            }
        }
    }

    fn add_stock(&self, stock: &Stock, options: &mut Vec<Command>) {
        match stock {
            Stock::Wares(wares) => {
                options.extend(wares.iter().map(|item| Command::BuyGadget { gadget: item.gadget }))
            }
            Stock::Contracts(offers) => {
                options.extend(offers.iter().map(|offer| Command::Sign { contract: offer.contract }));
            }
            Stock::Answers { gadgets, .. } => {
                options.extend((1..=gadgets.len() as u32).map(|answer| Command::Answer { answer }));
            }
            &Stock::Tournament { tournament, .. } => self.add_attempts(tournament, options),
            Stock::Nothing | Stock::Caps(_) | Stock::Mould(_) => {}
        }
    }

    fn add_attempts(&self, tournament: TournamentId, options: &mut Vec<Command>) {
        options.push(Command::Enter { tournament });
        let bet = least_bet(self.me(), self.rules(), Funds::Cash);
        for opponent in self.edition(tournament).into_iter().flat_map(|edition| &edition.card) {
            options.extend(self.me().robots.iter().map(|own| Command::Fight {
                robot: own.id,
                opponent: opponent.id,
                bet,
                tournament: Some(tournament),
                funds: Funds::Cash,
            }));
        }
    }

    fn add_forging(&self, options: &mut Vec<Command>) {
        let all = self.me().gadgets();
        for &(owned, robot) in &all {
            options.extend(robot.map(|robot| Command::TuneGadget { robot: robot.id, gadget: owned.id }));
        }
        for (place, (one, _)) in all.iter().enumerate() {
            for (other, _) in &all[place + 1..] {
                add_once(options, Command::Fuse { gadget: one.id.min(other.id), with: one.id.max(other.id) });
            }
        }
    }

    fn add_jobs(&self, options: &mut Vec<Command>) {
        self.add_building(options);
        options.push(Command::Overhaul {});
        for robot in self.me().robots.iter().map(|robot| robot.id) {
            options.extend(Weapon::VARIANTS.iter().map(|&weapon| Command::SetWeapon { robot, weapon }));
        }
        options.push(Command::HireCrew {});
    }

    /// As many points as half of the cash buys.
    fn add_building(&self, options: &mut Vec<Command>) {
        let Some(prices) = self.power_prices() else { return };
        let half_of_cash = self.me().cash.times_down(Rate::percent(50));
        for robot in &self.me().robots {
            let points = prices.affordable(robot, half_of_cash).max(Power::ONE).min(prices.room(robot));
            options.push(Command::BuildUp { robot: robot.id, points });
        }
    }
}
