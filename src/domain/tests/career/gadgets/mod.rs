//! Each built-in gadget, firing and not firing.
//!
//! A case's probe sets up a situation on the first morning, and reads one figure from it. It is run with the
//! gadget on the person's first robot and without, and the two figures are compared. Sizes come from the rules.

mod by_day;
mod in_a_fight;
mod in_a_match;

use super::setup::*;
use crate::domain::rules::Gadget;

type Probe = fn(&mut Scene, &Gadget) -> Rate;

/// What a gadget that fires does to the figure.
#[derive(Clone, Copy)]
enum Change {
    TimesItsSize,
    /// Multiplies it, having counted so many.
    Counts(i64),
    PlusItsSize,
    /// For an effect without a size of its own.
    To(&'static str),
}

struct Case {
    id: &'static str,
    change: Change,
    fires: Probe,
    idles: Probe,
}

impl Change {
    fn of(self, figure: Rate, gadget: &Gadget) -> Rate {
        let size = || gadget.clauses[0].size.expect("the gadget has a size");
        match self {
            Self::TimesItsSize => figure.times_down(size()),
            Self::Counts(count) => {
                let factor = Rate::ONE + Rate((size() - Rate::ONE).0 * count);
                figure.times_down(factor.min(gadget.clauses[0].most.expect("a counter has a bound")))
            }
            Self::PlusItsSize => figure + size(),
            Self::To(figure) => v(figure),
        }
    }
}

fn all_cases() -> impl Iterator<Item = &'static Case> {
    [by_day::CASES, in_a_fight::CASES, in_a_match::CASES].into_iter().flatten()
}

/// An amount of any unit, as a figure that a probe can give.
fn figure(amount: impl ToString) -> Rate {
    v(&amount.to_string())
}

/// Leaves a robot this far above the condition that the gadget compares with.
fn set_condition(scene: &mut Scene, robot: RobotId, gadget: &Gadget, above: &str) {
    scene.edit(robot).wear = Wear::MAX - gadget.clauses[0].at.expect("the gadget has an `at`") - v(above);
}

#[test]
fn every_gadget_has_one_case() {
    let rules = Rules::career();
    let mut gadgets: Vec<_> = career_of(&rules).gadgets.iter().map(|gadget| gadget.id.as_str()).collect();
    let mut cases: Vec<_> = all_cases().map(|case| case.id).collect();
    gadgets.sort_unstable();
    cases.sort_unstable();
    assert_eq!(cases, gadgets, "the cases on the left must be the gadgets of career.toml on the right");
}

#[test]
fn each_gadget_fires_when_it_should_and_not_otherwise() {
    // One boost a side, so that a gadget's extra ones are not lost to the limit.
    let mut morning = Scene::at_dawn("career.ring.boosts = 1");
    let gadgets = career_of(&Rules::career()).gadgets.clone();
    career_mut(&mut morning.rules).gadgets = gadgets.clone();

    for case in all_cases() {
        let Some(gadget) = gadgets.iter().find(|gadget| gadget.id.as_str() == case.id) else { continue };
        let read = |probe: Probe, fitted: &[&str]| {
            let mut scene = morning.clone();
            scene.equip(scene.own(0), fitted);
            probe(&mut scene, gadget)
        };
        let without = read(case.fires, &[]);
        let expected = case.change.of(without, gadget);
        assert_ne!(expected, without, "the case of {} shows nothing", case.id);
        assert_near(read(case.fires, &[case.id]).0, expected.0, 100, &format!("{} firing", case.id));
        assert_eq!(read(case.idles, &[case.id]), read(case.idles, &[]), "{} fires out of turn", case.id);
    }
}
