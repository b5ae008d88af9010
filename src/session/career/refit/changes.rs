//! The refit's smaller choices: a weapon, a tuning, the team, a hand for the crew, and a spare to sell.

use std::cmp::Reverse;

use strum::VariantArray;

use super::Forecasts;
use super::places::{Spot, is_a_gain, me_with};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::shop::{ensure_room, resale_of};
use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::options::teams_of;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, TEAM};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::session::player_move::PlayerMove;
use crate::text::{Text, say};

/// A question. Its first answer changes nothing, so that nothing is spent by playing on.
pub struct Changes {
    pub title: String,
    pub note: String,
    pub answers: Vec<Change>,
}

impl Changes {
    /// The best chance that can be had, if that is better than changing nothing.
    pub fn better_chance(&self) -> Option<Rate> {
        let open = self.answers.iter().filter(|answer| answer.obstacle.is_none());
        let best = open.filter_map(|answer| answer.chance).max();
        best.filter(|_| is_a_gain(self.answers.first().and_then(|kept| kept.chance), best))
    }
}

pub struct Change {
    pub label: String,
    /// More about it, for whoever is considering it.
    pub detail: Option<String>,
    /// What it does to the cash: negative for a price.
    pub cash: Money,
    /// Of the next match afterwards, where the choice bears on that.
    pub chance: Option<Rate>,
    /// `None` leaves things as they are.
    pub player_move: Option<PlayerMove>,
    pub obstacle: Option<Refusal>,
}

impl Change {
    fn nothing(label: String, chance: Option<Rate>) -> Self {
        Self { label, detail: None, cash: Money::ZERO, chance, player_move: None, obstacle: None }
    }

    fn by(command: Command, label: String, cash: Money, view: &View) -> Self {
        let obstacle = view.quote(&command).err();
        Self { label, detail: None, cash, chance: None, player_move: Some(command.into()), obstacle }
    }
}

/// `spinner beats flipper`
pub fn pairing(weapon: Weapon, career: &CareerRules, text: &Text) -> String {
    say!(text, "refit-beats", weapon = text.weapon(weapon), beaten = text.weapon(career.prey_of(weapon)))
}

fn other_weapons(robot: &Robot, view: &View, forecasts: &Forecasts, text: &Text) -> Vec<Change> {
    let Some(career) = view.career() else { return Vec::new() };
    let change = |&weapon: &Weapon| {
        let me = me_with(view, robot.id, |robot| robot.build.weapon = Some(weapon));
        let command = Command::SetWeapon { robot: robot.id, weapon };
        let label = say!(text, "change-weapon", weapon = text.weapon(weapon), robot = robot.name);
        Change {
            detail: Some(pairing(weapon, career, text)),
            chance: forecasts.of(&me, view),
            ..Change::by(command, label, -career.shop.weapon_price, view)
        }
    };
    Weapon::VARIANTS.iter().filter(|&&weapon| robot.build.weapon != Some(weapon)).map(change).collect()
}

/// After the answer that changes nothing; `None` if there is no other.
fn best_first(
    mut changes: Vec<Change>,
    view: &View,
    forecasts: &Forecasts,
    text: &Text,
) -> Option<Vec<Change>> {
    changes.arrange_by_key(|change| Reverse(change.chance));
    changes.insert(0, Change::nothing(say!(text, "change-nothing"), forecasts.now(view)));
    (changes.len() > 1).then_some(changes)
}

pub fn weapons(robot: &Robot, view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    Some(Changes {
        title: say!(text, "change-weapon-title", robot = robot.name),
        note: say!(text, "change-weapon-note"),
        answers: best_first(other_weapons(robot, view, forecasts, text), view, forecasts, text)?,
    })
}

/// Every swap in the stable, so that they can be compared at a glance.
pub fn all_weapons(view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    let swaps = view.me().robots.iter().flat_map(|robot| other_weapons(robot, view, forecasts, text));
    Some(Changes {
        title: say!(text, "change-weapons-title"),
        note: say!(text, "change-weapon-note"),
        answers: best_first(swaps.collect(), view, forecasts, text)?,
    })
}

/// The slots of this player's that hold a gadget that is not tuned yet.
pub fn tunable(view: &View) -> Vec<Spot> {
    let mut spots = Vec::new();
    for robot in &view.me().robots {
        let slots = robot.build.gadgets.iter().enumerate().filter(|(_, owned)| !owned.is_tuned);
        spots.extend(slots.map(|(slot, _)| Spot::Slot(robot.id, slot)));
    }
    spots
}

fn tuned(spot: Spot, view: &View, forecasts: &Forecasts, text: &Text) -> Option<Change> {
    let Spot::Slot(robot, slot) = spot else { return None };
    let (career, gadget, name) = (view.career()?, spot.gadget(view)?, &view.me().robot(robot)?.name);
    let tuned = OwnedGadget { is_tuned: true, ..gadget };
    let me = me_with(view, robot, |robot| robot.build.gadgets[slot] = tuned);
    let label = say!(text, "change-tune-on", gadget = text.owned_gadget(gadget, career), robot = *name);
    let [now, then] = [gadget, tuned].map(|gadget| text.gadget_line(gadget, career));
    Some(Change {
        detail: Some(say!(text, "change-tune-detail", now = now, tuned = then)),
        chance: forecasts.of(&me, view),
        ..Change::by(Command::TuneGadget { robot, gadget: gadget.id }, label, -career.shop.tuning_price, view)
    })
}

fn tunings_of(spots: &[Spot], view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    let tunings = spots.iter().filter_map(|&spot| tuned(spot, view, forecasts, text));
    Some(Changes {
        title: say!(text, "change-tune-title"),
        note: say!(text, "change-tune-note"),
        answers: best_first(tunings.collect(), view, forecasts, text)?,
    })
}

/// `None` if what is there cannot be tuned.
pub fn tuning(spot: Spot, view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    tunable(view).contains(&spot).then(|| tunings_of(&[spot], view, forecasts, text))?
}

pub fn all_tunings(view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    tunings_of(&tunable(view), view, forecasts, text)
}

/// What to ask of a player who would leave a useful spare out of an empty slot. The second answer fits it.
pub fn before_ready(view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    let (_, gap) = super::idle_spare(view, forecasts)?;
    let going = |label, chance| Change { chance, ..Change::by(Command::Ready {}, label, Money::ZERO, view) };
    let label = say!(text, "change-fit-and-go", place = gap.describe(view, text));
    let fit = Change {
        player_move: Some(PlayerMove::Commands(vec![gap.command, Command::Ready {}])),
        ..going(label, gap.chance)
    };
    let now = forecasts.now(view);
    Some(Changes {
        title: say!(text, "change-ready-title"),
        note: super::warning(view, forecasts, text)?,
        answers: vec![
            Change::nothing(say!(text, "change-not-yet"), now),
            fit,
            going(say!(text, "change-go-anyway"), now),
        ],
    })
}

pub fn has_a_reserve(view: &View) -> bool {
    view.me().robots.len() > TEAM
}

/// Who sits the match out; `None` if every robot is needed.
pub fn line_ups(view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    if !has_a_reserve(view) {
        return None;
    }
    let me = view.me();
    let label = |team: &[RobotId]| {
        let reserves = me.robots.iter().filter(|robot| !team.contains(&robot.id));
        let names: Vec<String> = reserves.map(|robot| text.name(&robot.name)).collect();
        say!(text, "change-sits-out", robots = names.join(", "))
    };
    let named: Vec<RobotId> = me.team().iter().map(|robot| robot.id).collect();
    let mut answers = vec![Change::nothing(label(&named), forecasts.now(view))];
    let all: Vec<RobotId> = me.robots.iter().map(|robot| robot.id).collect();
    for robots in teams_of(&all, TEAM) {
        if robots.iter().any(|robot| !named.contains(robot)) {
            let (label, command) = (label(&robots), Command::LineUp { robots });
            let chance = forecasts.after(&command, view);
            answers.push(Change { chance, ..Change::by(command, label, Money::ZERO, view) });
        }
    }
    Some(Changes { title: say!(text, "change-team-title"), note: say!(text, "change-team-note"), answers })
}

/// What one more hand costs; `None` if the crew is full, or has no day left to work in.
pub fn price_of_a_hand(view: &View) -> Option<Money> {
    let price = match view.quote(&Command::HireCrew {}) {
        Ok(quote) => quote.cost,
        Err(Refusal::NotEnoughCash { needs, .. }) => needs,
        Err(_) => return None,
    };
    super::is_a_day_ahead(view).then_some(price)
}

pub fn hiring(view: &View, text: &Text) -> Option<Changes> {
    let label = say!(text, "change-hire", points = view.career()?.crew.hand_points);
    let hire = Change::by(Command::HireCrew {}, label, -price_of_a_hand(view)?, view);
    Some(Changes {
        title: say!(text, "change-crew-title"),
        note: say!(text, "change-crew-note", points = view.crew_capacity()?),
        answers: vec![Change::nothing(say!(text, "change-nothing"), None), hire],
    })
}

/// A sale of each spare, followed by `then`.
fn sales_before(then: &[Command], view: &View, text: &Text) -> Option<Vec<Change>> {
    let (career, locker) = (view.career()?, &view.me().stable.locker);
    let mut answers = vec![Change::nothing(say!(text, "change-keep-spares"), None)];
    let mut spares = locker.clone();
    // Of two copies, a sale takes the one that is not tuned.
    spares.arrange_by_key(|spare| spare.is_tuned);
    let mut listed: Vec<GadgetId> = Vec::new();
    for spare in spares {
        if listed.contains(&spare.id) {
            continue;
        }
        listed.push(spare.id);
        let sale = Command::SellGadget { gadget: spare.id };
        let label = say!(text, "change-sell", gadget = text.owned_gadget(spare, career));
        answers.push(Change {
            detail: Some(text.gadget_line(spare, career)),
            player_move: Some(PlayerMove::Commands([std::slice::from_ref(&sale), then].concat())),
            ..Change::by(sale, label, resale_of(spare.id, career), view)
        });
    }
    Some(answers)
}

/// `None` if the locker is empty.
pub fn sales(view: &View, text: &Text) -> Option<Changes> {
    let answers = sales_before(&[], view, text).filter(|answers| answers.len() > 1)?;
    Some(Changes { title: say!(text, "change-sell-title"), note: say!(text, "change-sell-note"), answers })
}

/// What follows from wanting a gadget.
pub enum Getting {
    Now(PlayerMove),
    /// The locker is full. Each answer but the first sells a spare and then gets the gadget.
    AfterASale(Changes),
}

pub fn getting(gadget: GadgetId, commands: Vec<Command>, view: &View, text: &Text) -> Getting {
    let full = view.career().filter(|career| ensure_room(view.me(), career).is_err());
    let Some((career, answers)) = full.zip(sales_before(&commands, view, text)) else {
        return Getting::Now(PlayerMove::Commands(commands));
    };
    Getting::AfterASale(Changes {
        title: say!(text, "change-full-title"),
        note: say!(text, "change-full-note", gadget = text.gadget_name(gadget, career)),
        answers,
    })
}
