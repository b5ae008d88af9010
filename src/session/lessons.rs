//! The first game's hints: which are still to be given.

use strum::VariantArray;

use super::career::{exhibition, seasons};
use super::position::on_today;
use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::{Level, PlayerId};
use crate::domain::robots::Robot;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::store::settings::{Lesson, Settings};

/// The lessons that the player's own moves in these steps have taught.
pub fn learned_in(player: PlayerId, steps: &[Step]) -> impl Iterator<Item = Lesson> {
    let taught = |step: &Step| match step.command {
        Command::Fight { tournament, .. } => [Some(Lesson::Fight), tournament.map(|_| Lesson::Tournament)],
        Command::Repair { .. } => [Some(Lesson::Repair), None],
        Command::Bid { .. } => [Some(Lesson::Bid), None],
        Command::BuyCoin { .. } | Command::SellCoin { .. } => [Some(Lesson::Trade), None],
        _ => [None, None],
    };
    let ends_the_tutorial = move |event: &Event| {
        matches!(event, Event::MatchEnded { result, .. }
            if result.is_of(player)
                && !matches!(result.stage, Stage::Night(Day(1)) | Stage::Exhibition))
    };
    let career = steps.iter().flat_map(|step| &step.events).any(ends_the_tutorial).then_some(Lesson::Career);
    let is_a_final =
        |event: &Event| matches!(event, Event::MatchEnded { result, .. } if result.stage == Stage::Final);
    let town = steps.iter().flat_map(|step| &step.events).any(is_a_final).then_some(Lesson::Town);
    steps.iter().filter(move |step| step.is_by(player)).flat_map(taught).flatten().chain(career).chain(town)
}

/// Whether a Career's basics are to be taught. Only a win opens a higher level, and one of two people at a
/// keyboard may always be new.
pub fn is_new_to_career(settings: &Settings, view: &View) -> bool {
    let has_won_one = view.progress().is_some_and(|progress| progress.level > Level(1));
    let knows_them =
        settings.learned.contains(&Lesson::Career) || has_won_one || !seasons::is_the_first(view);
    settings.hints && (!knows_them || exhibition::is_for_two(view))
}

/// The lessons not yet learned that could be followed now, in teaching order.
pub fn due(settings: &Settings, view: &View) -> impl Iterator<Item = Lesson> {
    let is_possible = |lesson: &Lesson| match lesson {
        Lesson::Fight => !view.me().robots.is_empty(),
        // Repairs are not always wise, so this one is not pressed beyond the first day.
        Lesson::Repair => {
            let can_mend =
                |robot: &Robot| view.quote(&Command::Repair { robot: robot.id, points: None }).is_ok();
            view.day() == Day(1) && view.me().robots.iter().any(can_mend)
        }
        Lesson::Bid => !view.yard().is_empty(),
        Lesson::Trade => !view.rules().coins.is_empty(),
        Lesson::Tournament => on_today(view).next().is_some(),
        Lesson::Career | Lesson::Town => false,
    };
    // A Career has hints of its own.
    let is_taught = settings.hints && !view.is_over() && view.career().is_none();
    let is_wanted = move |lesson: &Lesson| is_taught && !settings.learned.contains(lesson);
    Lesson::VARIANTS.iter().copied().filter(is_wanted).filter(is_possible)
}
