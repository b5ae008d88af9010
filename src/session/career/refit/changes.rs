//! The smaller choices of the night: the team, a spare to sell, and the robot for an exhibition's card.

use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::shop::{ensure_room_for, resale_of};
use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::options::teams_of;
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, TEAM};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::session::career::aids::Aids;
use crate::session::career::aids::advice::{best_spare, is_a_gain};
use crate::session::player_move::PlayerMove;
use crate::text::{Text, say};

/// A question. Its first answer spends nothing, so that nothing is lost by playing on.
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
    /// Of the next match afterwards, where the aids tell that.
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

/// What the aids ask of a player who would leave a useful spare out of an empty slot. The second answer fits it.
pub fn before_ready(view: &View, aids: Aids, text: &Text) -> Option<Changes> {
    let (spare, gain) = best_spare(view, aids).filter(|(_, gain)| gain.place.replacing.is_none())?;
    let going = |label, chance| Change {
        chance: Some(chance),
        ..Change::by(Command::Ready {}, label, Money::ZERO, view)
    };
    let label = say!(text, "change-fit-and-go", place = gain.place.describe(view, text));
    let fit = Change {
        player_move: Some(PlayerMove::Commands(vec![gain.place.command, Command::Ready {}])),
        ..going(label, gain.after)
    };
    Some(Changes {
        title: say!(text, "change-ready-title"),
        note: say!(text, "refit-idle-spare", gadget = text.owned_gadget(spare.gadget(view)?, view.career()?)),
        answers: vec![
            Change::nothing(say!(text, "change-not-yet"), Some(gain.before)),
            fit,
            going(say!(text, "change-go-anyway"), gain.before),
        ],
    })
}

pub fn has_a_reserve(view: &View) -> bool {
    view.me().robots.len() > TEAM
}

/// Who sits the match out; `None` if every robot is needed.
pub fn line_ups(view: &View, aids: Aids, text: &Text) -> Option<Changes> {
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
    let mut answers = vec![Change::nothing(label(&named), aids.now(view))];
    let all: Vec<RobotId> = me.robots.iter().map(|robot| robot.id).collect();
    for robots in teams_of(&all, TEAM) {
        if robots.iter().any(|robot| !named.contains(robot)) {
            let (label, command) = (label(&robots), Command::LineUp { robots });
            let chance = aids.after(&command, view);
            answers.push(Change { chance, ..Change::by(command, label, Money::ZERO, view) });
        }
    }
    Some(Changes { title: say!(text, "change-team-title"), note: say!(text, "change-team-note"), answers })
}

/// Of two copies a sale takes the plainer, so only that one is listed.
pub fn spares_for_sale(view: &View) -> Vec<OwnedGadget> {
    let locker = &view.me().stable.locker;
    let would_go = |&place: &usize| {
        let copies = (0..locker.len()).filter(|&other| locker[other].id == locker[place].id);
        copies.min_by_key(|&other| locker[other].is_tuned) == Some(place)
    };
    (0..locker.len()).filter(would_go).map(|place| locker[place]).collect()
}

/// A sale of each spare, followed by `then`.
fn sales_before(then: &[Command], view: &View, text: &Text) -> Option<Vec<Change>> {
    let career = view.career()?;
    let mut answers = vec![Change::nothing(say!(text, "change-keep-spares"), None)];
    let mut spares = spares_for_sale(view);
    spares.arrange_by_key(|spare| spare.is_tuned);
    for spare in spares {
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
    /// Which spare to sell, if the locker is full; or which robot is to have it.
    AfterAsking(Changes),
}

pub fn getting(gadget: GadgetId, commands: Vec<Command>, view: &View, text: &Text) -> Getting {
    let full = view.career().filter(|career| ensure_room_for(gadget, view.me(), career).is_err());
    let Some((career, answers)) = full.zip(sales_before(&commands, view, text)) else {
        return Getting::Now(PlayerMove::Commands(commands));
    };
    Getting::AfterAsking(Changes {
        title: say!(text, "change-full-title"),
        note: say!(text, "change-full-note", gadget = text.gadget_name(gadget, career)),
        answers,
    })
}

/// An exhibition's card goes straight onto a robot. With only one that can take it, nothing is asked.
pub fn drafting_onto(gadget: OwnedGadget, view: &View, text: &Text) -> Option<Getting> {
    let career = view.career()?;
    let onto = |robot: &Robot| {
        let label = say!(text, "place-on", robot = robot.name);
        let command = Command::DraftOnto { gadget: gadget.id, robot: robot.id };
        let weapon = robot.build.weapon.map(|weapon| pairing(weapon, career, text));
        let fitted = robot.build.gadgets.iter().map(|&fitted| text.owned_gadget(fitted, career));
        let facts =
            say!(text, "refit-facts", power = robot.power, condition = text.condition(robot.condition()));
        let detail: Vec<String> = [facts].into_iter().chain(weapon).chain(fitted).collect();
        Change { detail: Some(detail.join(" · ")), ..Change::by(command, label, Money::ZERO, view) }
    };
    let (mut answers, mut refused): (Vec<Change>, Vec<Change>) =
        view.me().robots.iter().map(onto).partition(|answer| answer.obstacle.is_none());
    if answers.len() < 2 {
        return answers.pop().or_else(|| refused.pop())?.player_move.map(Getting::Now);
    }
    Some(Getting::AfterAsking(Changes {
        title: say!(text, "change-onto-title", gadget = text.owned_gadget(gadget, career)),
        note: text.gadget_line(gadget, career) + ".",
        answers,
    }))
}
