//! A player of a Career who takes whatever the cursor starts on.

use crate::domain::command::Command;
use crate::domain::seats::Decision;
use crate::domain::view::View;

/// The first option that takes something on, and never one that gives up or rearranges anything.
pub fn choose(view: &View) -> Command {
    let options = view.options();
    let is_taken = |option: &&Command| match option {
        Command::FitGadget { from, replacing, .. } => from.is_none() && replacing.is_none(),
        Command::SellGadget { .. } => {
            let is_full =
                view.career().is_some_and(|career| view.me().stable.locker.len() >= career.locker as usize);
            is_full && view.decision() == Decision::Draft
        }
        Command::Redraft {} | Command::RemoveGadget { .. } | Command::LineUp { .. } | Command::Undo {} => {
            false
        }
        Command::AskOffer { .. }
        | Command::Pack { .. }
        | Command::Unpack { .. }
        | Command::RetireRobot { .. } => false,
        _ => true,
    };
    options.iter().find(is_taken).cloned().unwrap_or_else(|| view.move_on())
}
