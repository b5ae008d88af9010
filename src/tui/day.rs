//! What fills the screen by day: Classic's tabs, or a Career's town. The game and the replay share it.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::chrome::{Header, Mode};
use super::pane::{Pane, Scene};
use super::ui::Ui;
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::aftermath::Aftermath;
use crate::session::news::News;

/// What a player is to be told beside the day.
pub struct Told<'a> {
    pub warning: Option<String>,
    /// For whom they are waiting.
    pub awaited: Option<String>,
    /// Of their last command.
    pub outcome: Option<&'a News>,
    /// The steps that followed from it.
    pub fresh: &'a [Step],
}

pub trait Day: Pane {
    /// Draws the header and what goes with it, and cuts them off `area`.
    fn draw_top(&self, canvas: &mut Canvas, area: &mut Rect, header: &dyn Header, mode: Option<Mode>);

    /// Draws it with its messages and hints, which a replay has none of.
    fn draw_in_play(&self, canvas: &mut Canvas, area: Rect, told: &Told, scene: &Scene, ui: &Ui);

    fn take_in(&mut self, aftermath: &Aftermath, steps: &[Step], view: &View);

    /// The command that follows the player's own unasked, since it is all that is left to do.
    fn sequel(&self, _scene: &Scene) -> Option<Command> {
        None
    }

    fn show_standings(&mut self);

    /// Turns to a page that needs no stable of one's own.
    fn show_to_a_watcher(&mut self) {}

    /// Turns to a tournament's opponents.
    fn show_card(&mut self, _tournament: TournamentId) {}

    /// Turns to where a command is given, for a replay.
    fn follow(&mut self, command: &Command, scene: &Scene);

    /// Whether the outcome of a move gives up its rows at the next key.
    fn is_short_of_rows(&self) -> bool {
        false
    }

    /// Whether the key that takes one choice also takes the next, which a mashed key would never let be seen.
    fn chains_choices(&self) -> bool {
        false
    }
}
