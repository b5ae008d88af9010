//! What the player's robots have lived through.

use std::cmp::Reverse;

use super::seasons;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::history::Debut;
use crate::domain::ids::{GadgetId, SeasonNumber};
use crate::domain::robots::Robot;
use crate::domain::rules::CareerRules;
use crate::domain::sorting::Arrange;
use crate::domain::view::View;
use crate::text::{Text, say};

/// A robot that is in the stable now, or that ended a season there.
pub struct Service<'a> {
    /// As it was last seen.
    pub robot: &'a Robot,
    pub debut: Debut,
    pub last_season: SeasonNumber,
    pub has_left: bool,
    has_retired: bool,
}

/// Those that won most rounds come first.
pub fn services<'a>(view: &View<'a>) -> Vec<Service<'a>> {
    let mut all: Vec<Service> = Vec::new();
    for (age, season) in seasons(view).iter().rev().enumerate() {
        for robot in season.robots {
            let debut = robot.debut_or_in(season.number);
            if all.iter().all(|known| known.debut != debut) {
                all.push(Service {
                    robot,
                    debut,
                    last_season: season.number,
                    has_left: age > 0,
                    has_retired: season.retired == Some(robot.id),
                });
            }
        }
    }
    all.arrange_by_key(|service| Reverse(service.robot.history.rounds_won));
    all
}

impl Service<'_> {
    /// Its time in the stable, its trait if it is an heir, and its past.
    pub fn story(&self, view: &View, text: &Text) -> Vec<String> {
        let heritage = self.robot.heritage.zip(view.career()).map(|(id, career)| trait_of(id, career, text));
        [self.tenure(text)].into_iter().chain(heritage).chain(past(self.robot, text)).collect()
    }

    pub fn tenure(&self, text: &Text) -> String {
        let first = self.debut.season.0;
        if self.has_retired {
            let heir = self.robot.name.of_an_heir();
            say!(text, "robot-retired", first = first, last = self.last_season.0, heir = heir)
        } else if self.has_left {
            say!(text, "robot-left", first = first, last = self.last_season.0)
        } else {
            say!(text, "robot-joined", first = first)
        }
    }
}

/// An heir's trait and what it does, in a sentence.
pub fn trait_of(id: GadgetId, career: &CareerRules, text: &Text) -> String {
    say!(
        text,
        "robot-trait",
        name = text.gadget_name(id, career),
        line = text.gadget_line(OwnedGadget::new(id), career)
    )
}

/// `rounds 12–4`.
pub fn rounds(robot: &Robot, text: &Text) -> String {
    say!(text, "robot-rounds", record = text.score([robot.history.rounds_won, robot.history.rounds_lost]))
}

/// Its titles and its scars, as far as it has any.
pub fn marks(robot: &Robot, text: &Text) -> Vec<String> {
    let history = robot.history;
    let titles = (history.titles > 0).then(|| say!(text, "robot-titles", count = history.titles));
    let scars = (history.scars > 0).then(|| say!(text, "robot-scars", count = history.scars));
    titles.into_iter().chain(scars).collect()
}

/// How it came by its nickname.
pub fn legend(robot: &Robot, text: &Text) -> Option<String> {
    let deed = text.say_of("earned", robot.history.nickname?);
    Some(say!(text, "robot-legend", robot = text.with_nickname(robot), deed = deed))
}

/// Its whole past, in sentences.
pub fn past(robot: &Robot, text: &Text) -> Vec<String> {
    let record = [vec![rounds(robot, text)], marks(robot, text)].concat().join(", ");
    [say!(text, "robot-in-the-ring", record = record)].into_iter().chain(legend(robot, text)).collect()
}
