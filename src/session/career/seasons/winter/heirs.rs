//! The veterans, of whom one retires, and the heir that each would leave.

use super::NextSeason;
use crate::domain::career::carrying::{power_after_winter, power_of_an_heir};
use crate::domain::career::winter::Heir;
use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, Name};
use crate::domain::robots::Robot;
use crate::domain::units::Power;
use crate::domain::view::View;
use crate::session::career::history::robots::rounds;
use crate::text::{Text, say};

pub struct Veteran<'a> {
    pub robot: &'a Robot,
    pub is_retiring: bool,
    /// Its rounds and titles, and the power and any trait that it would keep by staying.
    pub record: Vec<String>,
    pub heir: Name,
    pub heirs_power: Power,
    pub heirs_trait: GadgetId,
}

impl Veteran<'_> {
    pub fn retire(&self) -> Command {
        Command::RetireRobot { robot: self.robot.id }
    }
}

pub fn veterans<'a>(view: &View<'a>, next: &NextSeason, text: &Text) -> Vec<Veteran<'a>> {
    let (Some(winter), career) = (view.winter(), next.career()) else { return Vec::new() };
    let veteran = |heir: &Heir| {
        let robot = view.me().robot(heir.veteran)?;
        let (mut record, titles) = (vec![rounds(robot, text)], robot.history.titles);
        record.extend((titles > 0).then(|| say!(text, "robot-titles", count = titles)));
        record.push(say!(text, "heir-power", power = power_after_winter(robot, career)));
        record.extend(robot.heritage.map(|own| text.gadget_name(own, career)));
        Some(Veteran {
            robot,
            is_retiring: winter.retiring == Some(robot.id),
            record,
            heir: robot.name.of_an_heir(),
            heirs_power: power_of_an_heir(robot, career),
            heirs_trait: heir.heritage,
        })
    };
    winter.heirs.iter().filter_map(veteran).collect()
}

pub fn terms(view: &View, text: &Text) -> String {
    let has_veterans = view.winter().is_some_and(|winter| !winter.heirs.is_empty());
    say!(text, if has_veterans { "heir-terms" } else { "heir-nobody" })
}

/// Who retires as things stand, and for whom.
pub fn chosen(view: &View, text: &Text) -> Option<String> {
    let name = &view.me().robot(view.winter()?.retiring?)?.name;
    Some(say!(text, "heir-chosen", veteran = *name, heir = name.of_an_heir()))
}
