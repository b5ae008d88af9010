//! Playing with friends: finding a stable, sharing one's own, and setting up an exhibition.

use std::path::Path;

use super::explain;
use super::start::describe_in_a_line;
use crate::domain::career::division::Stage;
use crate::domain::career::exhibition::{MOST_HANDICAP, Side};
use crate::domain::career::ring::Corner;
use crate::domain::career::shared_stable::{Illegal, SharedStable};
use crate::domain::ids::{Name, PlayerId};
use crate::domain::math::largest_fitting;
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::domain::units::Rate;
use crate::game::Game;
use crate::store::stable_code::{self, CodeError};
use crate::store::stable_file::{self, StableError};
use crate::store::{Home, Slot, Summary};
use crate::text::{Text, say};

/// What there is to do with a friend.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pastime {
    Draft,
    Challenge,
    Invite,
    Share,
}

/// `typed` is a code or, on the player's own machine, a file that holds one or a Career's save.
/// `rules` are a whole Career's.
pub fn find_stable(typed: &str, home: &Home, rules: &Rules) -> Result<SharedStable, StableError> {
    if home.is_hosted() {
        return stable_code::read(typed, rules).map_err(StableError::Code);
    }
    // A file that is dragged into a terminal comes in quotes.
    let path = home.resolve(Path::new(typed.trim().trim_matches(['\'', '"'])));
    let is_a_files_name = typed.contains(['.', '/', '\\']) && !stable_code::is_in(typed);
    // Never a pipe, whose reader would wait for ever.
    if path.is_file() || (is_a_files_name && !path.exists()) {
        return stable_file::read(&path, rules);
    }
    stable_code::read(typed, rules).map_err(StableError::Code)
}

fn saved_careers(home: &Home) -> impl Iterator<Item = (Slot, Summary)> {
    let is_a_career =
        |summary: &Summary| summary.career.is_some_and(|career| career.stage != Stage::Exhibition);
    home.slots()
        .into_iter()
        .filter_map(move |slot| slot.summary().ok().filter(is_a_career).map(|summary| (slot, summary)))
}

pub fn latest_career(home: &Home) -> Option<Slot> {
    saved_careers(home).next().map(|(slot, _)| slot)
}

/// The player's Careers, the latest first, each with a line that tells it from the others.
pub fn careers(home: &Home, text: &Text) -> Vec<(String, Slot)> {
    saved_careers(home)
        .map(|(slot, summary)| (format!("{}: {}", slot.name, describe_in_a_line(&summary, text)), slot))
        .collect()
}

/// A stable's code, and where it has been left as a file or why it could not be.
pub fn share(stable: &SharedStable, home: &Home, text: &Text) -> (String, String) {
    let (code, path) = (stable_code::write(stable), home.stable_file());
    let note = match stable_file::write(&path, &code) {
        Ok(()) => say!(text, "stable-written", path = path.as_path()),
        Err(error) => explain(&error, text),
    };
    (code, note)
}

/// For a friend who gives none.
pub fn second_name(text: &Text) -> Name {
    say!(text, "friend-unnamed").parse().unwrap_or_default()
}

/// Two people who bring nothing, and so draft.
pub fn drafters(names: [Name; 2]) -> [Side; 2] {
    names.map(|name| Side::new(name, None, false))
}

/// Without a stable of their own, the player borrows one and goes by their usual name.
pub fn challenge(
    usual_name: Name,
    own: Option<SharedStable>,
    friend: SharedStable,
    is_friend_here: bool,
) -> [Side; 2] {
    let name = own.as_ref().map_or(usual_name, |own| own.owner.clone());
    [Side::new(name, own, false), Side::new(friend.owner.clone(), Some(friend), !is_friend_here)]
}

pub fn evened_if(is_wanted: bool, sides: [Side; 2], rules: &Rules) -> [Side; 2] {
    is_wanted.then(|| with_a_handicap(&sides, rules)).flatten().unwrap_or(sides)
}

/// These sides with the form that brings the weaker nearest to an even chance, in steps of 5%. `None` if they
/// are about even already, or if either has brought no stable.
pub fn with_a_handicap(sides: &[Side; 2], rules: &Rules) -> Option<[Side; 2]> {
    const STEP: Rate = Rate::percent(5);
    sides.iter().try_for_each(|side| side.stable.as_ref().map(drop))?;
    let game = Game::exhibition(0.into(), sides.clone(), rules).ok()?;
    let view = game.host_view();
    let benches = [view.bench_of(PlayerId(0))?, view.bench_of(PlayerId(1))?];
    // A coin decides who declares first, so both corners count.
    let lead = |seat: usize, steps: i64| {
        let (mut own, other) = (benches[seat].clone(), benches[1 - seat].clone());
        own.record.form = Rate(STEP.0 * steps);
        let as_red = view.opening_chance(&[own.clone(), other.clone()], Corner::Red).unwrap_or_default();
        as_red + view.opening_chance(&[other, own], Corner::Blue).unwrap_or_default() - Rate::ONE
    };
    let weaker = usize::from(lead(0, 0).is_positive());
    let most = MOST_HANDICAP.0 / STEP.0;
    let below = largest_fitting(most, |steps| !lead(weaker, steps).is_positive());
    let steps = [below, (below + 1).min(most)].into_iter().min_by_key(|&steps| lead(weaker, steps).abs())?;
    let mut sides = sides.clone();
    sides[weaker].handicap = Rate(STEP.0 * steps);
    (steps > 0).then_some(sides)
}

/// Whose it is, and then a line for each robot.
pub fn describe(stable: &SharedStable, rules: &Rules, text: &Text) -> Vec<String> {
    let Some(career) = rules.career.as_deref() else { return Vec::new() };
    let line = |robot: &Robot| {
        let weapon = robot.build.weapon.map(|weapon| text.weapon(weapon)).unwrap_or_default();
        let mut parts = vec![say!(text, "setup-robot", weapon = weapon, power = robot.power)];
        parts.extend(robot.build.gadgets.iter().map(|&gadget| text.owned_gadget(gadget, career)));
        format!("{}: {}", text.with_nickname(robot), parts.join(", "))
    };
    let division = text.division_name(&career.ladder, stable.tier);
    let title = say!(text, "stable-of", owner = text.person(&stable.owner), division = division);
    [title].into_iter().chain(stable.robots.iter().map(line)).collect()
}

pub fn explain_stable(error: &StableError, text: &Text) -> String {
    match error {
        StableError::File(error) => explain(error, text),
        StableError::NoFile(path) => say!(text, "code-no-file", path = path.as_path()),
        StableError::NotACareer => say!(text, "code-not-a-career"),
        StableError::Code(CodeError::NotACode) => say!(text, "code-not-one"),
        StableError::Code(CodeError::Newer) => say!(text, "code-newer"),
        StableError::Code(CodeError::TooLong) => say!(text, "code-too-long"),
        StableError::Code(CodeError::Several) => say!(text, "code-several"),
        StableError::Code(CodeError::Ambiguous([one, other])) => {
            say!(text, "code-ambiguous", one = one.to_string(), other = other.to_string())
        }
        StableError::Code(CodeError::Cut) => say!(text, "code-cut"),
        StableError::Code(CodeError::Edited) => say!(text, "code-edited"),
        StableError::Code(CodeError::Illegal(illegal)) => {
            say!(text, "code-illegal", cause = cause_of(illegal, text))
        }
    }
}

fn cause_of(illegal: &Illegal, text: &Text) -> String {
    match illegal.clone() {
        Illegal::Division { tier } => say!(text, "illegal-division", tier = tier.0),
        Illegal::TeamSize { robots } => say!(text, "illegal-team", robots = robots),
        Illegal::Power { robot, power, cap } => {
            say!(text, "illegal-power", robot = robot, power = power, cap = cap)
        }
        Illegal::Wear { robot } => say!(text, "illegal-wear", robot = robot),
        Illegal::Slots { robot, gadgets, slots } => {
            say!(text, "illegal-slots", robot = robot, gadgets = gadgets, slots = slots)
        }
        Illegal::UnknownGadget { robot } => say!(text, "illegal-gadget", robot = robot),
        Illegal::GadgetTwice { robot } => say!(text, "illegal-twice", robot = robot),
    }
}
