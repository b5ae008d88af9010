//! What Classic's workshop can do for a robot.

use super::forms;
use super::player_move::{self, Next};
use super::problem::Problem;
use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::Upgrade;
use crate::domain::units::Power;
use crate::domain::view::View;
use crate::text::{Text, say};

/// One line of the workshop's price list.
pub struct Job {
    pub name: String,
    pub gives: String,
    pub cost: String,
    pub command: Command,
}

impl Job {
    pub fn begin(&self, robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
        match self.command {
            Command::Repair { .. } => forms::repair(robot, view, text),
            Command::AskOffer { .. } | Command::AcceptOffer { .. } => player_move::sell(robot, view, text),
            _ => Ok(self.command.clone().into()),
        }
    }
}

pub fn jobs(robot: &Robot, view: &View, text: &Text) -> Vec<Job> {
    let (rules, id) = (view.rules(), robot.id);
    let more_power = |points: Power| say!(text, "job-power", points = points);
    let repair = Job {
        name: say!(text, "job-repair"),
        gives: say!(text, "job-condition", points = robot.wear),
        cost: text.money(repair_cost(robot.wear, rules)),
        command: Command::Repair { robot: id, points: None },
    };
    let (gives, command) = match (view.me().offer_for(id), view.quote(&Command::AskOffer { robot: id })) {
        (Some(offer), _) => (say!(text, "job-offered", offer = offer), Command::AcceptOffer { robot: id }),
        (None, Ok(Quote { terms: Terms::Offer(range), .. })) => (
            format!("{}–{}", text.money_whole(range.lowest), text.money_whole(range.highest)),
            Command::AskOffer { robot: id },
        ),
        (None, _) => (String::new(), Command::AskOffer { robot: id }),
    };
    let sale = Job { name: say!(text, "job-sell"), gives, cost: String::new(), command };
    let upgrade = |upgrade: &Upgrade| {
        let (points, cost) = upgrade.terms_for(robot);
        let share =
            upgrade.percent.map(|percent| format!(" ({})", text.percent(percent))).unwrap_or_default();
        let command = Command::Upgrade { robot: id, upgrade: upgrade.id };
        Job {
            name: text.named(upgrade.name.as_str()),
            gives: more_power(points) + &share,
            cost: text.money(cost),
            command,
        }
    };
    let part = view.part().map(|part| Job {
        name: say!(text, "job-part", part = text.named(part.name.as_str())),
        gives: more_power(part.points),
        cost: format!("{} {}", text.units(part.units), rules.night_shop.coin),
        command: Command::BuyPart { robot: id },
    });
    let published = rules.upgrades.iter().filter(|upgrade| upgrade.day <= view.day());
    [repair, sale].into_iter().chain(published.map(upgrade)).chain(part).collect()
}

/// The next upgrade that the season will publish.
pub fn coming_upgrade(view: &View, text: &Text) -> Option<String> {
    let rules = view.rules();
    let is_to_come = |upgrade: &&Upgrade| upgrade.day > view.day() && rules.reaches(upgrade.day);
    let next = rules.upgrades.iter().filter(is_to_come).min_by_key(|upgrade| upgrade.day)?;
    Some(say!(text, "upgrade-coming", name = text.named(next.name.as_str()), day = next.day))
}
