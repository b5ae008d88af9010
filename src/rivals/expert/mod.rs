//! Classic's strongest player. It treats cash as capital for the market, and all else as a way to get more.

mod market;
mod tournaments;

use super::estimate::{Dollars, Rough};
use super::planner::Planner;
use crate::domain::command::Command;
use crate::domain::time::Seconds;
use crate::domain::tournament::Edition;
use crate::domain::units::Wear;

/// The cash that stays out of the market for bids and bouts, as a share of the starting cash.
const RESERVE: f64 = 0.22;
/// It keeps so many robots in at least this condition, for tournaments and bouts.
const ROBOTS_KEPT: usize = 2;
const FIT: Wear = Wear::whole(20);
/// With fewer days left than this, the cash from a sale would earn too little.
const DAYS_TO_EARN: f64 = 2.0;
/// A robot must be worth this many times the time that selling it takes.
const WORTH_SELLING: f64 = 18.0;

/// The habits that only an expert has.
#[derive(Debug, Clone, Copy)]
pub struct Expertise {
    /// How many ticks before a story it acts on the tip. Other players wait until two.
    pub tip_lead: u32,
    /// The share of what others have pushed a coin above its anchor that it expects to lose when they sell on the story.
    pub wariness: f64,
    /// It enters a tournament of several days only while that has fewer entrants than this share of its prizes.
    pub thin_field: f64,
    /// It enters wherever a prize would otherwise go for nothing, and there does little more than qualify.
    pub fills_places: bool,
}

impl Expertise {
    /// Among lesser players, who follow it into a coin and never leave first.
    pub const ALONE: Self = Self { tip_lead: 3, wariness: 0.0, thin_field: 0.0, fills_places: false };
    /// Among its like, whoever buys first gains what the others lose, so it acts on a tip at once.
    pub const IN_A_CROWD: Self = Self { tip_lead: 1000, wariness: 1.0, thin_field: 0.0, fills_places: true };
}

pub struct Expert<'p, 'a> {
    planner: &'p Planner<'a>,
    expertise: Expertise,
}

impl<'p, 'a> Expert<'p, 'a> {
    pub fn new(planner: &'p Planner<'a>, expertise: Expertise) -> Self {
        Self { planner, expertise }
    }

    pub fn choose(&self) -> Command {
        let planner = self.planner;
        if let Some(command) =
            planner.answer_offer().or_else(|| planner.closing_bet()).or_else(|| self.enter())
        {
            return command;
        }
        let agenda = planner.agenda();
        let spare = agenda.spare.min(self.until_the_story());
        self.trade()
            .or_else(|| planner.bid(spare))
            .or_else(|| planner.upgrade(spare))
            .or_else(|| planner.mend(spare))
            .or_else(|| self.sell_robot(spare))
            .or_else(|| self.compete(&agenda))
            .or_else(|| planner.sponsored_bout(spare))
            .or_else(|| planner.free_bet(spare))
            .or_else(|| planner.side_bet(spare))
            .unwrap_or(Command::WAIT_A_TICK)
    }

    fn reserve(&self) -> Dollars {
        self.planner.of_start(RESERVE)
    }

    /// The time that it can be busy for, and still be free to act on its tip and on the story.
    fn until_the_story(&self) -> Seconds {
        let Planner { view, rules, now, .. } = self.planner;
        let Some(tip) = view.tip() else { return Seconds(i64::MAX) };
        let breaks = rules.clock.time_of(tip.tick);
        let acts = breaks - Seconds(rules.clock.tick_seconds.0 * i64::from(self.expertise.tip_lead));
        if *now < acts { acts - *now } else { breaks - *now }
    }

    /// Asks an offer for the dearest robot, but keeps the cheapest few to fight with.
    fn sell_robot(&self, spare: Seconds) -> Option<Command> {
        let planner = self.planner;
        let Planner { me, rules, view, .. } = planner;
        let is_early = planner.left_in_season().rough() > DAYS_TO_EARN * rules.clock.day_length().rough();
        let fit = me.robots.iter().filter(|robot| robot.condition() >= FIT).count();
        if !is_early || spare < rules.sale.seconds || fit <= ROBOTS_KEPT {
            return None;
        }
        let is_long_and_entered = |edition: &Edition| {
            edition.days.len() > 1 && view.has_entered(edition) && !self.farms(&edition.rules)
        };
        let needed = planner.champion().filter(|_| view.editions().iter().any(is_long_and_entered));
        let stock = me.robots.iter().filter(|robot| needed.is_none_or(|champion| champion.id != robot.id));
        let robot = stock.max_by_key(|robot| robot.strength())?;
        let is_worth_it = robot.price(rules).rough() > WORTH_SELLING * planner.worth_of(rules.sale.seconds);
        is_worth_it.then_some(Command::AskOffer { robot: robot.id })
    }
}
