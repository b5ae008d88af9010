//! Each clause of each built-in gadget, legend, set, trait and house rule, where it acts and where it does not.
//!
//! A case reads one figure with the clause and without it, and works the first out from the second by the written size.

use std::collections::BTreeSet;

use super::*;
use crate::domain::rules::{
    Clause, Counter, Effect, Family, Gadget, HouseRule, MakersTrait, Set, Silenced, Target, When, Works,
};

const PLUS_ONE: &str = "effect = 'bonus', size = 1";

#[derive(Clone, Copy)]
enum Entry<'a> {
    Gadget(&'a Gadget),
    Trait(&'a Gadget),
    Set(&'a Set),
    Maker(&'a MakersTrait),
    House(&'a HouseRule),
}

/// What keeps a clause from acting.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Lack {
    Nothing,
    /// A gadget is in the locker, a set is one short, and the others are not this robot's or this night's.
    Presence,
    Condition(When),
    /// There is nothing to count.
    Count,
}

fn real(amount: impl ToString) -> f64 {
    v(&amount.to_string())
}

impl<'a> Entry<'a> {
    fn all() -> Vec<Entry<'static>> {
        let career = career_of(Rules::built_in_career());
        let traits = &career.town.as_ref().unwrap().winter.traits;
        let gadgets = career.gadgets.iter().map(Entry::Gadget).chain(traits.iter().map(Entry::Trait));
        let abilities = career.sets.iter().map(Entry::Set).chain(career.makers.iter().map(Entry::Maker));
        gadgets.chain(abilities).chain(career.house_rules.iter().map(Entry::House)).collect()
    }

    fn id_and_clauses(self) -> (&'a str, &'a [Clause]) {
        match self {
            Self::Gadget(one) | Self::Trait(one) => (one.id.as_str(), &one.clauses),
            Self::Set(set) => (set.id.as_str(), &set.does),
            Self::Maker(one) => (one.id.as_str(), &one.does),
            Self::House(rule) => (rule.id.as_str(), &rule.does),
        }
    }

    fn works(self) -> Works {
        match self {
            Self::Gadget(one) | Self::Trait(one) => one.works,
            Self::Set(_) => Works::Both,
            Self::Maker(_) | Self::House(_) => Works::Night,
        }
    }

    fn family(self) -> Family {
        match self {
            Self::Gadget(one) | Self::Trait(one) => one.family,
            Self::Set(set) => set.family,
            Self::Maker(_) | Self::House(_) => Family::Hustle,
        }
    }

    /// Puts it into the rules with this clause alone, and within the reach of the person's first robot or just out of it.
    fn mount(self, clause: &Clause, is_present: bool, trial: &mut Trial) {
        let (first, does) =
            (trial.scene.own(0), vec![Clause { coin: clause.coin.map(|_| v("OMN")), ..clause.clone() }]);
        match self {
            Self::Gadget(one) => {
                trial.career().gadgets.retain(|known| known.id != one.id);
                trial.career().gadgets.push(Gadget { clauses: does, ..one.clone() });
                let me = &mut trial.scene.world.players[ME.index()];
                let place = if is_present { &mut me.robots[0].build.gadgets } else { &mut me.stable.locker };
                place.push(OwnedGadget::new(one.id));
            }
            Self::Trait(one) => {
                trial.career().town.as_mut().unwrap().winter.traits =
                    vec![Gadget { clauses: does, ..one.clone() }];
                trial.scene.edit(first).heritage = is_present.then_some(one.id);
            }
            Self::Set(set) => {
                trial.career().sets.push(Set { does, ..set.clone() });
                let fitted = trial.scene.gadgets_on(first);
                let has = fitted
                    .iter()
                    .filter(|owned| trial.career().gadget(owned.id).unwrap().family == set.family)
                    .count();
                trial.fill_with(set.family, set.needs - has as u32 - u32::from(!is_present));
            }
            Self::Maker(one) => {
                trial.career().makers.push(MakersTrait { does, ..one.clone() });
                let other = trial
                    .scene
                    .rules
                    .robots
                    .makers
                    .iter()
                    .find(|maker| maker.name != one.maker)
                    .unwrap()
                    .name;
                [ME, RIVAL].into_iter().for_each(|player| trial.each_of(player, |robot| robot.maker = other));
                trial.scene.edit(first).maker = if is_present { one.maker } else { other };
            }
            Self::House(rule) => {
                trial.career().house_rules.push(HouseRule { does, ..rule.clone() });
                trial.house_rule = is_present.then_some(rule.id);
            }
        }
    }

    /// What a counter finds when the trial has supplied so many.
    fn counts(self, counter: Counter, supplied: u32) -> u32 {
        match (counter, self) {
            (Counter::Family | Counter::Families, Self::Gadget(_)) | (Counter::Families, Self::Set(_)) => {
                supplied + 1
            }
            (Counter::Family, Self::Set(set)) => supplied + set.needs,
            _ => supplied,
        }
    }

    /// How many of the team have it, beside one robot.
    fn mates_with_it(self) -> f64 {
        if matches!(self, Self::Set(_) | Self::House(_)) { 2.0 } else { 1.0 }
    }
}

/// Gives a side one thing of this kind, which doubles its edge.
fn give_something_to_silence(what: Silenced, player: PlayerId, trial: &mut Trial) {
    let robots = Vec::from_iter(trial.scene.player(player).robots.iter().map(|robot| robot.id));
    match what {
        Silenced::Largest => trial.give(robots[0], PLUS_ONE),
        Silenced::Multipliers => trial.give(robots[0], "effect = 'times', size = 2"),
        Silenced::Lent => trial.give(robots[2], &format!("{PLUS_ONE}, to = 'mates'")),
        Silenced::Rare => trial.give(robots[0], &format!("{PLUS_ONE}, rarity = 'rare'")),
        // Tuned, it adds 300%.
        Silenced::Tuning => trial.give(robots[0], &format!("+{PLUS_ONE}")),
        Silenced::Sets => {
            *trial = trial.clone().with_set(PLUS_ONE);
            trial.give(robots[0], "family = 'upkeep', effect = 'crew', size = 0");
        }
        Silenced::Weapon => {
            trial.wedges_against(if player == ME { Weapon::Spinner } else { Weapon::Flipper })
        }
        Silenced::Boost => trial.moment.boosts[player.index()] = true,
    }
}

/// Sets up what an effect works on.
fn prepare(clause: &Clause, trial: &mut Trial) {
    let ((effect, to), first) = (clause.action(), trial.scene.own(0));
    trial.moment.mate_fights = matches!(to, Target::Next | Target::Mates | Target::Victor);
    trial.moment.first_fell = matches!(to, Target::Next | Target::Victor);
    match effect {
        Effect::IgnoreWear => trial.scene.edit(first).wear = v("50"),
        Effect::Outclass => trial.wedges_against(Weapon::Wedge),
        Effect::Jam => trial.give(trial.scene.theirs(0), PLUS_ONE),
        Effect::Silence => {
            give_something_to_silence(clause.what.unwrap(), if to.is_a_foe() { RIVAL } else { ME }, trial)
        }
        Effect::Copy | Effect::Amplify | Effect::Echo => trial.give(first, PLUS_ONE),
        Effect::Wake => trial.give(first, &format!("{PLUS_ONE}, when = 'decider'")),
        Effect::Mend => trial.scene.edit(trial.scene.own(1)).wear = v("50"),
        Effect::SlowBook => {
            trial.wedges_against(Weapon::Spinner);
            trial.scene.edit(first).fame = 2;
        }
        _ => {}
    }
}

fn figure(clause: &Clause, is_night: bool, trial: &Trial) -> f64 {
    let ((effect, to), scene) = (clause.action(), &trial.scene);
    let side = usize::from(to.is_a_foe() || effect == Effect::Jam);
    match effect {
        Effect::ExtraBoosts => trial.opening_boosts()[side].into(),
        Effect::Recharge => trial.boosts_afterwards().into(),
        Effect::Bounty | Effect::CashIn => real(trial.bounties()),
        Effect::Train => real(trial.sweep().0.robot(scene.own(0)).power),
        Effect::Mend => real(trial.sweep().0.robot(scene.own(1)).wear),
        Effect::SoftenWear if is_night => real(trial.most_wear()) / 10.0,
        Effect::SoftenWear => real(trial.by_day().wear(Rate::ONE)) / 10.0,
        // Between equals, a bet is paid 1 + 1 / (1 + what the book has learnt of the edge).
        Effect::SlowBook => 1.0 / (real(trial.by_day().multiple()) - 1.0) - 1.0,
        Effect::RaiseCap => real(trial.by_day().payout_cap().unwrap()),
        Effect::Crew => real(scene.view().crew_capacity().unwrap()),
        Effect::Perk => {
            let (perks, benefit) = (scene.me().perks(&scene.rules), clause.benefit.unwrap());
            real(clause.stop.map_or_else(|| perks.sum(benefit), |stop| perks.sum_at(benefit, stop)))
        }
        _ if is_night => real(trial.edges()[side]),
        _ => real(trial.by_day().edges()[side]),
    }
}

/// The figure with the clause at work, from that without it.
fn by_the_rule(entry: Entry, clause: &Clause, count: u32, without: f64) -> f64 {
    let ((effect, to), size, most) = (clause.action(), clause.size.map_or(0.0, real), clause.most.map(real));
    let (count, givers) = (f64::from(count), if to == Target::Mates { entry.mates_with_it() } else { 1.0 });
    match effect {
        Effect::Bonus => {
            without * (1.0 + givers * most.map_or(size, |most| (size * count).clamp(-most, most))).max(0.25)
        }
        Effect::Times | Effect::Relay | Effect::Rally | Effect::Curse => {
            without * most.map_or(size, |most| most.min(1.0 + (size - 1.0) * count)).powf(givers)
        }
        Effect::IgnoreWear => without * size.min(2.0),
        Effect::Outclass => without * 2.0,
        Effect::Jam | Effect::Silence => without / 2.0,
        // Its neighbour adds 100%, or would.
        Effect::Copy => without + 1.0,
        Effect::Amplify => without + size - 1.0,
        Effect::Wake | Effect::Echo | Effect::Crew | Effect::Perk => without + size,
        Effect::ExtraBoosts => (without + size).clamp(0.0, 4.0),
        Effect::Recharge => without + 1.0,
        // It wins three rounds, and keeps two boosts.
        Effect::Bounty => 3.0 * size,
        Effect::CashIn => 2.0 * size,
        Effect::Train => (without + 3.0 * size).min(60.0),
        Effect::Mend => (without - entry.mates_with_it() * size).clamp(0.0, 99.0),
        Effect::SoftenWear | Effect::SlowBook | Effect::RaiseCap => without * size,
    }
}

/// Says whether the clause changed its figure.
fn check(entry: Entry, clause: &Clause, is_night: bool, lack: Lack) -> bool {
    let supplied = if lack == Lack::Count { 0 } else { 2 };
    let read = |is_mounted: bool| {
        let mut trial = Trial::new();
        prepare(clause, &mut trial);
        for when in clause.conditions() {
            trial.arrange(when, clause.at, lack != Lack::Condition(when));
        }
        if is_mounted {
            entry.mount(clause, lack != Lack::Presence, &mut trial);
        }
        if let Some(counter) =
            clause.per.filter(|_| lack != Lack::Presence || !matches!(entry, Entry::Set(_)))
        {
            trial.supply(counter, entry.family(), supplied);
        }
        figure(clause, is_night, &trial)
    };
    let (without, with) = (read(false), read(true));
    let is_awake = |works: Works| if is_night { works.by_night() } else { works.by_day() };
    let is_its_hour =
        clause.effect == Effect::Perk || is_awake(entry.works()) && clause.only().is_none_or(is_awake);
    let count = clause.per.map_or(0, |counter| entry.counts(counter, supplied));
    let acts = is_its_hour && matches!(lack, Lack::Nothing | Lack::Count);
    let expected = if acts { by_the_rule(entry, clause, count, without) } else { without };
    let id = entry.id_and_clauses().0;
    assert!(
        (with - expected).abs() < 0.002,
        "{id}, lacking {lack:?}, at night: {is_night}: {with} is not {expected}; {clause:?}"
    );
    (with - without).abs() > 0.002
}

/// Whether its figure can be read by day, and at night.
fn hours_of(clause: &Clause) -> &'static [bool] {
    let needs_the_night = clause.action().1.is_elsewhere()
        || matches!(clause.effect, Effect::Wake)
        || matches!(clause.what, Some(Silenced::Lent | Silenced::Boost));
    match clause.effect.only() {
        Some(Works::Day) => &[false],
        Some(_) => &[true],
        None if needs_the_night => &[true],
        None => &[false, true],
    }
}

#[test]
fn every_clause_of_every_built_in_entry_acts_when_it_should_and_not_otherwise() {
    let (mut acted, mut idled) = (BTreeSet::new(), BTreeSet::new());
    let entries = Entry::all();
    let clauses = || {
        entries
            .iter()
            .flat_map(|&entry| entry.id_and_clauses().1.iter().enumerate().map(move |one| (entry, one)))
    };
    for (entry, (place, clause)) in clauses() {
        let lacks = clause.conditions().map(Lack::Condition).chain(clause.per.map(|_| Lack::Count));
        for lack in lacks.chain([Lack::Nothing, Lack::Presence]) {
            for &is_night in hours_of(clause) {
                let cases = if check(entry, clause, is_night, lack) { &mut acted } else { &mut idled };
                cases.insert((entry.id_and_clauses().0, place));
            }
        }
    }
    for (entry, (place, _)) in clauses() {
        let clause = (entry.id_and_clauses().0, place);
        assert!(acted.contains(&clause), "{clause:?} has no case in which it acts");
        assert!(idled.contains(&clause), "{clause:?} has no case in which it does not");
    }
    assert_eq!(acted.len(), clauses().count(), "two entries share an id");
}

#[test]
fn every_built_in_recipe_makes_its_legend_of_its_own_two_and_of_no_others() {
    let built_in = career_of(Rules::built_in_career());
    let mut forge = at_a("forge", "");
    let career = career_mut(&mut forge.rules);
    (career.gadgets, career.recipes) = (built_in.gadgets.clone(), built_in.recipes.clone());
    forge.edit_stop(1).stock = Stock::Nothing;

    for recipe in &built_in.recipes {
        let [gadget, with] = recipe.from;
        let is_a_stranger = |&id: &_| id != gadget && built_in.recipe_for([gadget, id]).is_none();
        let stranger = built_in.gadgets.iter().map(|one| one.id).find(is_a_stranger).unwrap();
        let mut scene = forge.clone();
        scene.stock_locker(&[gadget.as_str(), stranger.as_str(), with.as_str()]);
        assert_eq!(scene.refusal(Command::Fuse { gadget, with: stranger }), Refusal::NoMould);
        scene.play(Command::Fuse { gadget, with });
        assert_eq!(scene.locker(), [stranger, recipe.id].map(OwnedGadget::new));
    }
    let legends =
        built_in.gadgets.iter().filter(|gadget| built_in.weight_of(gadget) == 0).map(|gadget| gadget.id);
    assert_eq!(BTreeSet::from_iter(legends), built_in.recipes.iter().map(|recipe| recipe.id).collect());
}
