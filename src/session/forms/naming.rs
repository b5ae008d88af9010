//! Giving a Career's robot a new name.

use super::{Facts, Form};
use crate::domain::command::Command;
use crate::domain::ids::{Name, NameError};
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::player_move::{Next, PlayerMove};
use crate::session::problem::Problem;
use crate::session::questions::Questions;
use crate::text::{Text, say};

/// A longer name would be cut short on a bench of the smallest screen.
const MOST_CHARS: usize = 14;

pub fn rename(robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
    view.quote(&Command::RenameRobot { robot: robot.id, name: robot.name.clone() })?;
    let mut questions = Questions::default();
    let name = questions.typing(say!(text, "entry-name"), text.name(&robot.name), &[]);
    let title = say!(text, "title-rename", name = robot.name);
    let robot = robot.clone();
    let form =
        Form::new(title, questions, 1, move |answers, facts| weigh(&robot, answers.typed(name), facts));
    Ok(form.submitted_by("rename"))
}

fn weigh(robot: &Robot, typed: &str, facts: &mut Facts) -> Result<PlayerMove, Problem> {
    let Facts { view, text, .. } = *facts;
    let typed = typed.trim();
    // As it was shown, which may be a translation, the old name means itself.
    let name = if typed == text.name(&robot.name) { robot.name.clone() } else { read(typed)? };
    let mut others = view.me().robots.iter().filter(|other| other.id != robot.id);
    if others.any(|other| text.name(&other.name).to_lowercase() == text.name(&name).to_lowercase()) {
        return Err(Problem::NameTaken(name));
    }
    let command = Command::RenameRobot { robot: robot.id, name };
    view.quote(&command)?;
    Ok(command.into())
}

fn read(typed: &str) -> Result<Name, Problem> {
    if typed.chars().count() > MOST_CHARS {
        return Err(Problem::BadName(NameError::TooLong(MOST_CHARS)));
    }
    typed.parse().map_err(Problem::BadName)
}
