//! A morning in which a test makes up gadgets, and reads what they do at any moment of that night's match.

use std::sync::LazyLock;

use strum::VariantArray;

use super::*;
use crate::domain::career::division::MatchResult;
use crate::domain::career::duel::Duel;
use crate::domain::career::night::MatchEffect;
use crate::domain::career::ring::{Bench, Holder, Ring, Squad};
use crate::domain::ids::{AbilityId, GadgetId};
use crate::domain::rules::{CareerRules, Counter, Family, Gadget, When};

/// Does nothing at night, and nothing that shows by day.
const INERT: &str = "effect = 'crew', size = 0, works = 'day'";

/// How the match stands, from the person's side.
#[derive(Debug, Clone, Copy)]
pub struct Moment {
    /// The person's second robot fights, in place of the first.
    pub mate_fights: bool,
    /// The first robot is the last that has gone out.
    pub first_fell: bool,
    /// Each pair is the person's, then the rival's. A side has lost at least the robots that the other's holder beat.
    pub streak: [u8; 2],
    pub fallen: [u8; 2],
    pub boosts: [bool; 2],
    /// The person's, before this round; left out, two are held.
    pub held: Option<u8>,
    pub spent: u8,
}

/// The first round, between the first robots.
pub const START: Moment = Moment {
    mate_fights: false,
    first_fell: false,
    streak: [0; 2],
    fallen: [0; 2],
    boosts: [false; 2],
    held: None,
    spent: 0,
};

impl Moment {
    fn picks(self) -> [Pick; 2] {
        [
            Pick { slot: Slot(self.mate_fights.into()), boost: self.boosts[0] },
            Pick { slot: Slot(0), boost: self.boosts[1] },
        ]
    }

    fn ring(self) -> Ring {
        let squad = |slots: &[u8]| slots.iter().fold(Squad::default(), |squad, &slot| squad.with(Slot(slot)));
        // The latest to fall comes first.
        let order = [if self.first_fell { [0, 2] } else { [2, u8::from(!self.mate_fights)] }, [2, 1]];
        let mut out = [0, 1].map(|side| usize::from(self.fallen[side].max(self.streak[1 - side])));
        out[0] = out[0].max(self.first_fell.into());
        let holds = (0..2).find(|&side| self.streak[side] > 0).or((0..2).find(|&side| out[1 - side] > 0));
        let holder = holds.map(|side| Holder {
            corner: Corner::BOTH[side],
            slot: self.picks()[side].slot,
            beaten: squad(&order[1 - side][..self.streak[side].max(1).into()]),
            last_beaten: Slot(order[1 - side][0]),
        });
        let standing = |side: usize| {
            order[side][..out[side]].iter().fold(Squad::first(3), |left, &slot| left.without(Slot(slot)))
        };
        Ring {
            standing: [0, 1].map(standing),
            boosts: [self.held.unwrap_or(2), 2],
            boosts_spent: [self.spent, 0],
            holder,
            declared: None,
        }
    }
}

/// All six robots have power 40, and no wear, weapon or gadget.
#[derive(Clone)]
pub struct Trial {
    pub scene: Scene,
    pub moment: Moment,
    pub house_rule: Option<AbilityId>,
    /// Of a fight by day.
    pub in_tournament: bool,
}

impl Trial {
    pub fn new() -> Self {
        static MORNING: LazyLock<Scene> =
            LazyLock::new(|| town_with("workshop", "career.town.slowest_book = 0"));
        Self { scene: MORNING.clone(), moment: START, house_rule: None, in_tournament: false }
    }

    /// The first robots of the person and of the rival have these gadgets.
    pub fn of(own: &[&str], theirs: &[&str]) -> Self {
        let mut trial = Self::new();
        own.iter().for_each(|keys| trial.give(trial.scene.own(0), keys));
        theirs.iter().for_each(|keys| trial.give(trial.scene.theirs(0), keys));
        trial
    }

    pub fn at(self, moment: Moment) -> Self {
        Self { moment, ..self }
    }

    pub fn career(&mut self) -> &mut CareerRules {
        career_mut(&mut self.scene.rules)
    }

    /// A new gadget with these keys. It is a common one of Hustle, for day and night, unless they say otherwise.
    pub fn define(&mut self, keys: &str) -> GadgetId {
        let id = format!("made-{}", self.career().gadgets.len());
        let mut table: toml::Table = v(&format!(
            "id = '{id}'\nname = 'G'\nicon = 'g'\nfamily = 'hustle'\nrarity = 'common'\nworks = 'both'"
        ));
        table.extend(v::<toml::Table>(&format!("keys = {{ {keys} }}"))["keys"].as_table().unwrap().clone());
        let gadget: Gadget = table.try_into().expect("the keys are a gadget's");
        self.career().gadgets.push(gadget);
        self.career().gadgets.last().unwrap().id
    }

    /// Fits a new gadget in the robot's next slot. A `+` before its keys tunes it.
    pub fn give(&mut self, robot: RobotId, keys: &str) {
        let owned =
            OwnedGadget { id: self.define(keys.trim_start_matches('+')), is_tuned: keys.starts_with('+') };
        self.scene.edit(robot).build.gadgets.push(owned);
    }

    /// Gives the person's second and third robots so many gadgets that do nothing.
    pub fn fill_with(&mut self, family: Family, count: u32) {
        for made in 0..count as usize {
            self.give(self.scene.own(1 + made % 2), &format!("family = '{}', {INERT}", <&str>::from(family)));
        }
    }

    /// The person's team gets a set that does this.
    pub fn with_set(mut self, does: &str) -> Self {
        let set = format!("id = 'made'\nname.en = 'S'\nfamily = 'upkeep'\nneeds = 1\ndoes = [{{ {does} }}]");
        self.career().sets.push(toml::from_str(&set).unwrap());
        self.fill_with(Family::Upkeep, 1);
        self
    }

    pub fn with_house_rule(mut self, does: &str) -> Self {
        let rule = format!("id = 'house'\nname.en = 'H'\ndoes = [{{ {does} }}]");
        self.career().house_rules.push(toml::from_str(&rule).unwrap());
        Self { house_rule: Some(v("house")), ..self }
    }

    /// Changes each robot of the person's team, or of the rival's.
    pub fn each_of(&mut self, player: PlayerId, change: impl FnMut(&mut crate::domain::robots::Robot)) {
        self.scene.world.players[player.index()].robots.iter_mut().for_each(change);
    }

    /// The person's robots get wedges, and the rival's this.
    pub fn wedges_against(&mut self, weapon: Weapon) {
        self.each_of(ME, |robot| robot.build.weapon = Some(Weapon::Wedge));
        self.each_of(RIVAL, |robot| robot.build.weapon = Some(weapon));
    }

    /// Makes a condition hold, or only just fail. The coin is Omen.
    pub fn arrange(&mut self, when: When, at: Option<Wear>, holds: bool) {
        let wear_for = |is_below: bool| Wear::MAX - at.unwrap_or_default() + Wear(is_below.into());
        let one_if = |is_so: bool| u8::from(is_so);
        let moment = &mut self.moment;
        match when {
            When::Always => {}
            When::Worn | When::Fresh => {
                self.each_of(ME, |robot| robot.wear = wear_for(holds == (when == When::Worn)))
            }
            When::OpponentWorn => self.each_of(RIVAL, |robot| robot.wear = wear_for(holds)),
            When::CoinUp | When::CoinDown => {
                let price = v(if holds == (when == When::CoinUp) { "4.01" } else { "4" });
                self.scene.play(Command::SetPrice { coin: v("OMN"), price });
            }
            When::Underdog => self.each_of(RIVAL, |robot| robot.power += Power(holds.into())),
            When::Favourite => self.each_of(RIVAL, |robot| robot.power -= Power(holds.into())),
            When::PairingWon => self.wedges_against(if holds { Weapon::Spinner } else { Weapon::Wedge }),
            When::PairingLost => self.wedges_against(if holds { Weapon::Flipper } else { Weapon::Spinner }),
            When::SameWeapon => self.wedges_against(if holds { Weapon::Wedge } else { Weapon::Flipper }),
            When::InTournament => self.in_tournament = holds,
            When::FirstRound => moment.streak[1] = one_if(!holds),
            When::Entering => moment.streak[0] = one_if(!holds),
            When::Holding | When::Ahead => moment.streak[0] = one_if(holds),
            When::Behind => moment.streak[1] = one_if(holds),
            When::LastStanding => moment.fallen[0] = 1 + one_if(holds),
            When::Decider => moment.fallen = [2, 1 + one_if(holds)],
            When::Boosted => moment.boosts[0] = holds,
            When::Unboosted => moment.boosts[0] = !holds,
            When::OpponentBoosts => moment.boosts[1] = holds,
            When::NoBoosts => moment.held = Some(one_if(!holds)),
        }
    }

    fn add_results(&mut self, winner: PlayerId, loser: PlayerId, count: u32) {
        let result = MatchResult { stage: Stage::default(), winner, loser, rounds: [3, 0] };
        self.scene.world.division.as_mut().unwrap().results.extend(vec![result; count as usize]);
    }

    /// Gives a counter so many to count, from 0 to 2. `family` and `families` also count what is fitted already.
    pub fn supply(&mut self, counter: Counter, family: Family, count: u32) {
        let (first, me) = (self.scene.own(0), &mut self.scene.world.players[ME.index()]);
        match counter {
            Counter::Wear => self.scene.edit(first).wear = Wear::whole(10 * i64::from(count) + 9),
            Counter::Scars => self.scene.edit(first).history.scars = count,
            Counter::Fame => self.scene.edit(first).fame = count,
            Counter::SeasonRounds => self.scene.edit(first).rounds_won = count,
            Counter::EmptySlots => self.career().slots = self.scene.gadgets_on(first).len() as u32 + count,
            Counter::Kin => me
                .robots
                .iter_mut()
                .take(1 + count as usize)
                .for_each(|robot| robot.build.weapon = Some(Weapon::Wedge)),
            Counter::Family => self.fill_with(family, count),
            Counter::Families => {
                let others = Family::VARIANTS.iter().filter(|&&other| other != family);
                others.take(count as usize).for_each(|&other| self.fill_with(other, 1));
            }
            Counter::Tuned => (0..count).for_each(|_| self.give(self.scene.own(2), &format!("+{INERT}"))),
            Counter::WinsToday => me.today.wins = count,
            Counter::MatchesWon => self.add_results(ME, RIVAL, count),
            Counter::MatchesLost => self.add_results(RIVAL, ME, count),
            Counter::MatchesPlayed => {
                self.add_results(ME, RIVAL, count / 2);
                self.add_results(RIVAL, ME, count - count / 2);
            }
            Counter::GadgetsSold => me.stable.counts.gadgets_sold = count,
            Counter::Contracts => me.stable.counts.contracts = count,
            Counter::Answers => me.stable.counts.answers = count,
            Counter::Hands => me.stable.hands = count,
            // A lot is $100, and Omen stands at $4.
            Counter::Coins => drop(self.scene.play(add_coin("OMN", &(25 * count + 24).to_string()))),
            Counter::OpponentGadgets => (0..count).for_each(|_| self.give(self.scene.theirs(0), INERT)),
            Counter::RoundsTonight => self.moment.streak[0] = count as u8,
            Counter::OpponentRounds => self.moment.streak[1] = count as u8,
            Counter::Fallen => self.moment.fallen[0] = count as u8,
            Counter::BoostsHeld => self.moment.held = Some(count as u8),
            Counter::BoostsSpent => self.moment.spent = count as u8,
        }
    }

    /// The person is in the red corner.
    pub fn benches(&self) -> [Bench; 2] {
        [ME, RIVAL].map(|player| {
            let mut bench = self.scene.world.bench_of(&self.scene.rules, self.scene.player(player));
            bench.record.house_rule = self.house_rule;
            bench
        })
    }

    pub fn in_the_ring<T>(&self, read: impl FnOnce(&Duel, &Ring, [Pick; 2]) -> T) -> T {
        let (benches, rules) = (self.benches(), &self.scene.rules);
        read(&Duel::new(&benches, rules, career_of(rules)), &self.moment.ring(), self.moment.picks())
    }

    /// The person's, then the rival's.
    pub fn edges(&self) -> [Rate; 2] {
        self.in_the_ring(|duel, ring, picks| duel.matchup(ring, picks, Corner::Red).edges())
    }

    pub fn edge(&self) -> Rate {
        self.edges()[0]
    }

    pub fn opening_boosts(&self) -> [u8; 2] {
        self.in_the_ring(|duel, _, _| duel.opening().boosts)
    }

    /// The person's, after winning this round.
    pub fn boosts_afterwards(&self) -> u8 {
        self.in_the_ring(|duel, ring, picks| duel.after_round(ring, picks, Corner::Red).boosts[0])
    }

    /// The most that this round can wear the person's robot.
    pub fn most_wear(&self) -> Wear {
        self.in_the_ring(|duel, ring, picks| {
            duel.fight(ring, picks, &mut Scripted::new(0, &["1"; 4])).wear[0]
        })
    }

    /// Of the first robots.
    pub fn by_day(&self) -> crate::domain::robots::Matchup<'_> {
        let scene = &self.scene;
        let [own, other] = [scene.own(0), scene.theirs(0)].map(|id| scene.robot(id));
        scene.view().day_fight_in(own, other, self.in_tournament).unwrap().matchup()
    }

    /// The person's first robot wins all three rounds without a boost. Gives the scene, and that side's tolls.
    pub fn sweep(&self) -> (Scene, Vec<MatchEffect>) {
        let mut scene = self.scene.clone();
        scene.go_to(Decision::Match);
        let benches = &mut scene.world.division.as_mut().unwrap().matches[0].benches;
        benches.iter_mut().for_each(|bench| bench.record.house_rule = self.house_rule);
        (0..3).for_each(|slot| drop(scene.win_round(plain(0), plain(slot))));
        let tolls = find!(scene.log, Event::MatchEnded { tolls, .. } => tolls);
        (scene, tolls.into_iter().filter(|toll| toll.player == ME).collect())
    }

    pub fn bounties(&self) -> Money {
        self.sweep().1.iter().map(|toll| toll.bounty).sum()
    }
}
