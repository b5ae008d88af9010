//! Entering tournaments, making time for them, and picking each attempt.

use arrayvec::ArrayVec;

use super::estimate::{Chance, Dollars, Rough, money};
use super::odds::suited_to;
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::command::{Command, Funds};
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Matchup, Robot, Strength};
use crate::domain::rules::TournamentRules;
use crate::domain::time::Seconds;
use crate::domain::tournament::{Attempt, Edition, scoring};
use crate::domain::units::Wear;

/// The most robots that the rules allow on a card.
const MOST_CARD: usize = 20;
/// Stakes score nothing, so they stay within this multiple of the least bet.
const STAKE_RANGE: f64 = 6.0;
/// The condition to which a worn-out robot is patched up for more attempts.
const PATCH: Wear = Wear::whole(30);

/// What is left of today's tournaments.
pub struct Agenda<'a> {
    /// The open edition that closes soonest.
    next: Option<Fixture<'a>>,
    /// The time that can go to other things without losing an attempt.
    pub spare: Seconds,
}

struct Fixture<'a> {
    edition: &'a Edition,
    today: &'a [Attempt],
    aim: Chance,
    opens: Seconds,
    closes: Seconds,
}

/// A robot as it would fight, after the repair that it may need to be let in.
struct Form {
    strength: Strength,
    /// The cost of a hopeless fight's wear.
    wear: Dollars,
    /// The cost of the time that the repair takes.
    delay: Dollars,
}

fn prize_pool(rules: &TournamentRules) -> Dollars {
    rules.prizes.iter().map(|prize| prize.rough()).sum()
}

/// Of each entrant, if one more enters.
pub fn mean_prize(edition: &Edition) -> Dollars {
    let field = edition.entrant_count() + 1;
    edition.rules.prizes.iter().take(field).map(|prize| prize.rough()).sum::<Dollars>() / field as f64
}

impl<'a> Planner<'a> {
    /// The editions with a card today.
    fn on_today(&self) -> impl Iterator<Item = &'a Edition> + use<'a> {
        self.view.editions().iter().filter(|edition| !edition.card.is_empty())
    }

    pub fn enter(&self, wants: impl Fn(&Edition) -> bool) -> Option<Command> {
        let fancies = |edition: &&Edition| {
            self.rolls.today(Topic::Entry, edition.rules.id.digest()) < self.habits.contests
        };
        let opens_today = |edition: &&Edition| edition.days.first() == Some(&self.view.day());
        (self.on_today().filter(opens_today).filter(|edition| !self.view.has_entered(edition)))
            .filter(fancies)
            .find(|edition| self.is_worth_entering(edition) && wants(edition))
            .map(|edition| Command::Enter { tournament: edition.rules.id })
    }

    fn is_worth_entering(&self, edition: &Edition) -> bool {
        let (rules, day) = (&edition.rules, self.view.day());
        let Some((opens, closes)) = edition.hours(self.rules, day) else { return false };
        let Some(champion) = self.champion() else { return false };
        let least = f64::from(rules.min_attempts.max(1));
        let has_time = (closes - opens.max(self.now)).rough() >= 2.0 * least * rules.fight_seconds.rough();
        let wear = self.wear_cost(champion, suited_to(rules));
        let is_a_farming_expert = self.as_expert().is_some_and(|expert| expert.farms(rules));
        let fights =
            if is_a_farming_expert { least } else { f64::from(rules.attempts) } * edition.days.len() as f64;
        has_time
            && (self.farms(rules) || self.fits_in_the_day(rules))
            && self.cash() >= rules.fee.rough() + least * self.rules.fight.min_bet.rough()
            && mean_prize(edition) > rules.fee.rough() + 0.6 * fights * wear
    }

    pub fn agenda(&self) -> Agenda<'a> {
        let (day, left_today) = (self.view.day(), self.view.left_today());
        let mut agenda = Agenda { next: None, spare: self.left_in_season() };
        let mut booked = Seconds::ZERO;
        for edition in self.on_today() {
            let Some(entrant) = self.view.my_entry(edition) else { continue };
            let today = entrant.today(day);
            let left = edition.rules.attempts.saturating_sub(today.len() as u32);
            if left == 0 {
                continue;
            }
            let Some((opens, closes)) = edition.hours(self.rules, day).filter(|hours| self.now < hours.1)
            else {
                continue;
            };
            let Some(aim) = self.aim(edition, entrant, left) else { continue };
            // A fifth more, for repairs on the way.
            let needs = Seconds(edition.rules.fight_seconds.0 * i64::from(left) * 6 / 5);
            booked = booked + needs;
            let latest_start = (closes - needs).max(opens);
            agenda.spare = agenda.spare.min(latest_start - self.now).min(left_today - booked);
            if self.now >= opens && agenda.next.as_ref().is_none_or(|next| closes < next.closes) {
                agenda.next = Some(Fixture { edition, today, aim, opens, closes });
            }
        }
        agenda.spare = agenda.spare.max(Seconds::ZERO);
        agenda
    }

    pub fn compete(&self, agenda: &Agenda) -> Option<Command> {
        let fixture = agenda.next.as_ref()?;
        let rules = &fixture.edition.rules;
        // Each starts at an hour of its own, so that the table moves all day.
        let starts_with = self.rules.clock.day_length().rough() * (0.2 + self.rolls.today(Topic::Start, 0));
        if fixture.today.is_empty() && agenda.spare.rough() > starts_with {
            return None;
        }
        let (robot, opponent) = self.pick_attempt(fixture)?;
        if robot.condition() < rules.min_condition.max(Wear(1)) {
            let points = rules.min_condition + PATCH - robot.condition();
            return self.repair(robot, if self.gains_by_repair(robot) { robot.wear } else { points });
        }
        let has_time = rules.minutes == 0 || agenda.spare >= self.rules.workshop.repair_seconds;
        if has_time && let Some(repair) = self.tune_up(robot) {
            return Some(repair);
        }
        let (least, most) =
            (least_bet(self.me, self.rules, Funds::Cash), most_bet(self.me, self.rules, Funds::Cash));
        let bet =
            money(least.rough() * (1.0 + (STAKE_RANGE - 1.0) * self.rolls.now(Topic::Stake))).max(least);
        let fits = least.is_positive() && least <= most && rules.fight_seconds <= self.left_in_season();
        fits.then(|| Command::Fight {
            robot: robot.id,
            opponent: opponent.id,
            bet: if bet <= most { bet } else { least },
            tournament: Some(rules.id),
            funds: Funds::Cash,
        })
    }

    /// The pair that best trades the odds it wants against wear, among those that the guards allow.
    fn pick_attempt(&self, fixture: &Fixture<'a>) -> Option<(&'a Robot, &'a Robot)> {
        let &Fixture { edition, today, aim, opens, .. } = fixture;
        let rules = &edition.rules;
        let at_stake = (1.5 * prize_pool(rules) / f64::from(rules.attempts)).max(1.0);
        let miss_cost = at_stake / (aim * (1.0 - aim));
        let seeks_variety =
            rules.weights.variety.is_positive() && today.len() < rules.variety.makers as usize;
        let mut card = ArrayVec::<_, MOST_CARD>::new();
        for opponent in edition.card.iter().take(MOST_CARD).filter(|opponent| !opponent.is_wreck()) {
            let is_stale = seeks_variety && today.iter().any(|attempt| attempt.maker == opponent.maker);
            card.push((
                opponent,
                opponent.strength(),
                if is_stale { at_stake * self.habits.skill } else { 0.0 },
            ));
        }
        loop {
            let (mut pick, mut lowest) = (None, f64::INFINITY);
            for robot in self.me.robots.iter().filter(|robot| robot.power.is_positive()) {
                let form = self.form(robot, rules);
                for (place, &(_, strength, staleness)) in card.iter().enumerate() {
                    let (wins, out_of) = Matchup::exact_chance_between(form.strength, strength);
                    let chance = wins as f64 / out_of as f64;
                    let wear = form.wear * (1.0 - chance) + form.delay;
                    let cost = miss_cost * (chance - aim) * (chance - aim) + wear + staleness;
                    if cost < lowest {
                        (pick, lowest) = (Some((robot, place)), cost);
                    }
                }
            }
            // The guards seldom object, so only the favourite is put to them.
            let (robot, place) = pick?;
            let (opponent, ..) = card.swap_remove(place);
            if scoring::admit(rules, today, Some(opponent.id), self.now - opens).is_ok() {
                return Some((robot, opponent));
            }
        }
    }

    fn form(&self, robot: &Robot, rules: &TournamentRules) -> Form {
        if robot.condition() >= rules.min_condition && !robot.is_wreck() {
            return Form { strength: robot.strength(), wear: self.wear_cost(robot, 0.0), delay: 0.0 };
        }
        let workshop = &self.rules.workshop;
        Form {
            strength: Strength::of(robot.power, (rules.min_condition + PATCH).min(Wear::MAX)),
            wear: self.rules.fight.max_wear.rough() / 2.0 * workshop.repair_per_point.rough(),
            delay: 2.0 * self.worth_of(workshop.repair_seconds),
        }
    }

    fn fits_in_the_day(&self, rules: &TournamentRules) -> bool {
        let length = |rules: &TournamentRules| rules.fight_seconds.0 * i64::from(rules.attempts);
        let entered = self.on_today().filter(|edition| self.view.has_entered(edition));
        let booked: i64 = entered.map(|edition| length(&edition.rules)).sum();
        booked == 0 || booked + length(rules) <= self.rules.clock.day_length().0
    }
}
