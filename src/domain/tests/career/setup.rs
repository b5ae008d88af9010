//! What a [`Scene`] needs to play a Career: its rules, its phases, and matches with chosen winners.

use std::collections::BTreeMap;
use std::sync::Mutex;

pub use crate::domain::career::build::{OwnedGadget, Weapon};
pub use crate::domain::career::division::{Division, Stage};
use crate::domain::career::duel::Duel;
pub use crate::domain::career::ring::{Corner, Match, Pick, Round, Slot};
use crate::domain::decide::Terms;
use crate::domain::ids::{GadgetId, Name};
use crate::domain::robots::fight::FightTerms;
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::{CAREER, CareerRules};
pub use crate::domain::seats::Decision;
pub(super) use crate::domain::tests::scene::*;
pub use crate::domain::turn::Turn;
use crate::domain::view::View;

/// A layer in which every gadget of the shop is priced in Omen, at $4 whatever is bought.
pub const ONE_COIN: &str =
    "coins = [{ symbol = 'OMN', opens_at = 4, floor = 0.2, ceiling = 60, drift = 0, depth = 0 }]";

/// The least draw, and the greatest.
const LOW: &str = "0.000000001";
const HIGH: &str = "1";

/// The built-in Career with these layers over it. Each is kept, since reading it takes longer than most tests do.
#[track_caller]
pub fn career_under(layers: &[&str]) -> Rules {
    static KNOWN: Mutex<BTreeMap<String, Rules>> = Mutex::new(BTreeMap::new());
    let key = layers.join("\0");
    if let Some(rules) = KNOWN.lock().unwrap().get(&key) {
        return rules.clone();
    }
    let tables = [CAREER].into_iter().chain(layers.iter().copied()).map(v);
    let rules = Rules::layered(tables).expect("a test's rules are valid");
    KNOWN.lock().unwrap().insert(key, rules.clone());
    rules
}

/// The fixture, with some TOML laid over it, and no town. Any robot can then be fought at any time, and the tests
/// hold the day of release 2 too, by which its journals are verified.
#[track_caller]
pub fn career_rules(layer: &str) -> Rules {
    let mut rules = career_under(&[include_str!("fixture.toml"), layer]);
    career_mut(&mut rules).town = None;
    rules
}

pub fn career_of(rules: &Rules) -> &CareerRules {
    rules.career.as_deref().expect("the rules are a Career's")
}

pub fn career_mut(rules: &mut Rules) -> &mut CareerRules {
    rules.career.as_deref_mut().expect("the rules are a Career's")
}

pub const fn plain(slot: u8) -> Pick {
    Pick { slot: Slot(slot), boost: false }
}

pub const fn boosted(slot: u8) -> Pick {
    Pick { slot: Slot(slot), boost: true }
}

pub fn owned(gadgets: &[&str]) -> Vec<OwnedGadget> {
    gadgets.iter().map(|id| OwnedGadget::new(v(id))).collect()
}

pub fn tuned(gadget: &str) -> OwnedGadget {
    OwnedGadget { id: v(gadget), is_tuned: true }
}

pub fn fit(robot: RobotId, gadget: &str) -> Command {
    Command::FitGadget { robot, gadget: v(gadget), from: None, replacing: None }
}

pub fn send_in(robot: RobotId, boost: bool) -> Command {
    Command::SendIn { robot, boost }
}

impl Scene {
    /// The person's first refit. No robot has a weapon until a test gives it one.
    pub fn at_refit_under(rules: Rules) -> Self {
        let mut scene = Self::under(rules);
        let robots = scene.world.players.iter_mut().flat_map(|player| &mut player.robots);
        robots.for_each(|robot| robot.build.weapon = None);
        scene.go_to(Decision::Refit);
        scene
    }

    #[track_caller]
    pub fn at_refit(layer: &str) -> Self {
        Self::at_refit_under(career_rules(layer))
    }

    /// The first morning. Each stable's robots are named for the night in the order of their ids.
    #[track_caller]
    pub fn at_dawn(layer: &str) -> Self {
        let mut scene = Self::at_refit(layer);
        scene.go_to(Decision::Action);
        scene
    }

    pub fn view_of(&self, player: PlayerId) -> View<'_> {
        View::new(&self.world, &self.rules, player).expect("the player is seated")
    }

    pub fn turn(&self) -> Turn {
        self.world.turn(&self.rules).0
    }

    /// Everyone does the least that moves the game on, until this holds.
    #[track_caller]
    pub fn move_on_until(&mut self, has_come: impl Fn(&Self) -> bool) {
        while !has_come(self) {
            match self.turn() {
                Turn::House(task) => self.task(task),
                Turn::Player(player) => self.step(Some(player), &self.view_of(player).move_on()),
                Turn::Over => panic!("the season ended first"),
            }
            .expect("moving on is never refused");
        }
    }

    /// To the person's next turn in this phase; for the matches, to their start.
    #[track_caller]
    pub fn go_to(&mut self, decision: Decision) {
        let is_there = |scene: &Self| decision == Decision::Match || scene.turn() == Turn::Player(ME);
        self.move_on_until(|scene| scene.world.decision() == decision && is_there(scene));
    }

    pub fn division(&self) -> &Division {
        self.world.division.as_deref().expect("the game is a Career")
    }

    pub fn own(&self, place: usize) -> RobotId {
        self.me().robots[place].id
    }

    pub fn theirs(&self, place: usize) -> RobotId {
        self.player(RIVAL).robots[place].id
    }

    pub fn name(&self, robot: RobotId) -> Name {
        self.robot(robot).name.clone()
    }

    /// A stable's robot, to be changed outside the rules.
    pub fn edit(&mut self, id: RobotId) -> &mut Robot {
        let mut robots = self.world.players.iter_mut().flat_map(|player| &mut player.robots);
        robots.find(|robot| robot.id == id).expect("the robot is in a stable")
    }

    pub fn equip(&mut self, robot: RobotId, gadgets: &[&str]) {
        self.edit(robot).build.gadgets = owned(gadgets);
    }

    /// Arms the first robot of the person and that of the rival.
    pub fn arm(&mut self, own: Weapon, theirs: Weapon) {
        self.edit(self.own(0)).build.weapon = Some(own);
        self.edit(self.theirs(0)).build.weapon = Some(theirs);
    }

    pub fn stock_locker(&mut self, gadgets: &[&str]) {
        self.world.players[ME.index()].stable.locker = owned(gadgets);
    }

    pub fn set_cash(&mut self, cash: &str) {
        let earlier = std::mem::replace(&mut self.world.players[ME.index()].cash, v(cash));
        self.world.house_cash += earlier - v(cash);
    }

    pub fn gadgets_on(&self, robot: RobotId) -> Vec<OwnedGadget> {
        self.robot(robot).build.gadgets.clone()
    }

    pub fn locker(&self) -> Vec<OwnedGadget> {
        self.me().stable.locker.clone()
    }

    pub fn cards(&self) -> Vec<GadgetId> {
        self.me().stable.draft.iter().map(|card| card.gadget.id).collect()
    }

    pub fn wear_of_own(&self) -> Vec<Wear> {
        self.me().robots.iter().map(|robot| robot.wear).collect()
    }

    #[track_caller]
    pub fn terms(&self, fight: &Command) -> FightTerms<'_> {
        match self.view().quote(fight).expect("the fight is allowed").terms {
            Terms::Fight(terms) => terms,
            other => panic!("{other:?} are not a fight's terms"),
        }
    }

    /// The first robots of the person and of the rival, as the book quotes them.
    #[track_caller]
    pub fn day_matchup(&self) -> Matchup<'_> {
        self.terms(&fight(self.own(0), self.theirs(0), "10")).matchup
    }

    /// The person's third robot wins so many small bets.
    pub fn win_bets(&mut self, count: u32) {
        for _ in 0..count {
            let opponent = self.in_yard("40", "0");
            self.roll(fight(self.own(2), opponent, "10"), &WIN);
        }
    }

    pub fn my_match(&self) -> (&Match, Corner) {
        self.view().my_match().expect("the person has a match")
    }

    /// The red corner's pick and the blue's.
    fn by_corner(&self, own: Pick, theirs: Pick) -> [Pick; 2] {
        if self.my_match().1 == Corner::Red { [own, theirs] } else { [theirs, own] }
    }

    /// One draw of the next round with these picks, from the person's side. It goes on to the night if need be.
    pub fn night_matchup(&mut self, own: Pick, theirs: Pick) -> Matchup<'_> {
        self.go_to(Decision::Match);
        let (played, corner) = self.my_match();
        let duel = Duel::new(&played.benches, &self.rules, career_of(&self.rules));
        duel.matchup(&played.ring, self.by_corner(own, theirs), corner)
    }

    /// Plays a round of the person's match, with these draws: the round's own, then each corner's wear.
    #[track_caller]
    pub fn roll_round(&mut self, own: Pick, theirs: Pick, draws: &[&str]) -> Round {
        self.go_to(Decision::Match);
        let picks = self.by_corner(own, theirs);
        let played = self.my_match().0.clone();
        let mut send = |corner: Corner, draws| {
            let (bench, pick) = (played.bench(corner), picks[corner.index()]);
            self.play_as(bench.player, send_in(bench.robots[pick.slot.index()].id, pick.boost), draws)
        };
        let declarer = played.ring.declarer();
        if played.ring.declared.is_none() {
            send(declarer, &[]);
        }
        let round = find!(send(declarer.other(), draws), Event::RoundFought { round, .. } => round);
        assert_eq!(round.picks, picks);
        round
    }

    /// A round that the person wins or loses in two draws, and that wears both robots all it can.
    #[track_caller]
    fn decide_round(&mut self, own: Pick, theirs: Pick, is_won: bool) -> Round {
        self.go_to(Decision::Match);
        let draw = if is_won == (self.my_match().1 == Corner::Red) { LOW } else { HIGH };
        self.roll_round(own, theirs, &[draw, draw, HIGH, HIGH])
    }

    #[track_caller]
    pub fn win_round(&mut self, own: Pick, theirs: Pick) -> Round {
        self.decide_round(own, theirs, true)
    }

    #[track_caller]
    pub fn lose_round(&mut self, own: Pick, theirs: Pick) -> Round {
        self.decide_round(own, theirs, false)
    }

    /// Plays the next stage's matches. In each, `winner` picks the stable that takes every round.
    pub fn play_matches(&mut self, winner: impl Fn([PlayerId; 2]) -> PlayerId) {
        self.go_to(Decision::Match);
        while let (Decision::Match, Turn::Player(player)) = (self.world.decision(), self.turn()) {
            let played = self.division().match_of(player).expect("whoever is to move has a match");
            let draw = if winner(played.players()) == played.players()[0] { LOW } else { HIGH };
            let draws = if played.ring.declared.is_some() { vec![draw, draw, LOW, LOW] } else { Vec::new() };
            self.play_as(player, self.view_of(player).move_on(), &draws);
        }
    }
}
