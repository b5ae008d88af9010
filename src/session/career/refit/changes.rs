//! The refit's smaller choices: a weapon, a tuning, the team, a hand for the crew, and a spare to sell.

use strum::VariantArray;

use super::Forecasts;
use super::places::{Spot, me_with};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::shop::{ensure_room, resale_of};
use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::options::teams_of;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::session::deed::Deed;
use crate::text::{Text, say};

/// A question. Its first answer changes nothing, so that nothing is spent by playing on.
pub struct Changes {
    pub title: String,
    pub note: String,
    pub answers: Vec<Change>,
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
    pub deed: Option<Deed>,
    pub obstacle: Option<Refusal>,
}

impl Change {
    fn nothing(label: String, chance: Option<Rate>) -> Self {
        Self { label, detail: None, cash: Money::ZERO, chance, deed: None, obstacle: None }
    }

    fn by(command: Command, label: String, cash: Money, view: &View) -> Self {
        let obstacle = view.quote(&command).err();
        Self { label, detail: None, cash, chance: None, deed: Some(command.into()), obstacle }
    }
}

/// `spinner beats flipper`
pub fn pairing(weapon: Weapon, text: &Text) -> String {
    say!(text, "refit-beats", weapon = text.weapon(weapon), beaten = text.weapon(weapon.beats()))
}

pub fn weapons(robot: &Robot, view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    let price = view.career()?.shop.weapon_price;
    let kept = match robot.build.weapon {
        Some(weapon) => say!(text, "change-keep-weapon", weapon = text.weapon(weapon)),
        None => say!(text, "change-nothing"),
    };
    let mut answers = vec![Change::nothing(kept, forecasts.now(view))];
    for &weapon in Weapon::VARIANTS.iter().filter(|&&weapon| robot.build.weapon != Some(weapon)) {
        let me = me_with(view, robot.id, |robot| robot.build.weapon = Some(weapon));
        let command = Command::SetWeapon { robot: robot.id, weapon };
        let change = Change::by(command, pairing(weapon, text), -price, view);
        answers.push(Change { chance: forecasts.of(&me, view), ..change });
    }
    let title = say!(text, "change-weapon-title", robot = robot.name);
    Some(Changes { title, note: say!(text, "change-weapon-note"), answers })
}

/// The command that tunes what is in this slot, if it is one of this player's that tuning can raise.
pub fn tuning_of(spot: Spot, view: &View) -> Option<Command> {
    let (robot, gadget) = (view.me().robot(spot.robot()?)?, spot.gadget(view)?);
    let can_be_tuned = view.career()?.gadget(gadget.id)?.effect.can_be_tuned() && !gadget.is_tuned;
    can_be_tuned.then_some(Command::TuneGadget { robot: robot.id, gadget: gadget.id })
}

pub fn tuning(spot: Spot, view: &View, forecasts: &Forecasts, text: &Text) -> Option<Changes> {
    let (career, command, gadget) = (view.career()?, tuning_of(spot, view)?, spot.gadget(view)?);
    let Spot::Slot(robot, slot) = spot else { return None };
    let tuned = OwnedGadget { is_tuned: true, ..gadget };
    let me = me_with(view, robot, |robot| robot.build.gadgets[slot] = tuned);
    let keep = Change::nothing(say!(text, "change-nothing"), forecasts.now(view));
    let tune = Change {
        chance: forecasts.of(&me, view),
        ..Change::by(command, say!(text, "change-tune"), -career.shop.tuning_price, view)
    };
    Some(Changes {
        title: text.owned_gadget(gadget, career),
        note: say!(
            text,
            "change-tune-note",
            now = text.gadget_line(gadget, career),
            tuned = text.gadget_line(tuned, career)
        ),
        answers: vec![keep, tune],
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
        let names: Vec<String> = reserves.map(|robot| say!(text, "refit-name", name = robot.name)).collect();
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
    spares.sort_by_key(|spare| spare.is_tuned);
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
            deed: Some(Deed::Commands([std::slice::from_ref(&sale), then].concat())),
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
    Now(Deed),
    /// The locker is full. Each answer but the first sells a spare and then gets the gadget.
    AfterASale(Changes),
}

pub fn getting(gadget: GadgetId, commands: Vec<Command>, view: &View, text: &Text) -> Getting {
    let full = view.career().filter(|career| ensure_room(view.me(), career).is_err());
    let Some((career, answers)) = full.zip(sales_before(&commands, view, text)) else {
        return Getting::Now(Deed::Commands(commands));
    };
    Getting::AfterASale(Changes {
        title: say!(text, "change-full-title"),
        note: say!(text, "change-full-note", gadget = text.gadget_name(gadget, career)),
        answers,
    })
}
