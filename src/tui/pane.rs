//! What tabs and dialogs have in common. They see a scene, and answer input with an intent.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::keys::{Action, Input, Shortcut};
use super::theme::Theme;
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::game::labels::Ghost;
use crate::game::ledger::Ledger;
use crate::game::replay::Sample;
use crate::session::career::aids::Aids;
use crate::session::player_move::{Next, PlayerMove};
use crate::session::problem::Problem;
use crate::text::Text;

/// The player's accounts up to a moment. They may be made only when they are asked for.
pub trait Past {
    fn samples(&self) -> &[Sample];
    fn ledger(&self) -> &Ledger;
}

/// A game at one moment, live or in a replay.
pub struct Scene<'a> {
    pub view: View<'a>,
    /// The journal up to this moment.
    pub steps: &'a [Step],
    pub past: &'a dyn Past,
    pub ghost: Option<&'a Ghost>,
    pub text: &'a Text,
    pub theme: &'a Theme,
    pub aids: Aids<'a>,
}

impl Scene<'_> {
    /// The command, or why it cannot be given.
    pub fn give(&self, command: Command) -> Intent {
        self.view.quote(&command).map_or_else(|refusal| Intent::Refuse(refusal.into()), |_| command.into())
    }

    /// Why a command cannot be given now, if it cannot.
    pub fn obstacle(&self, command: &Command) -> Option<String> {
        self.view
            .quote(command)
            .err()
            .map(|refusal| self.text.refusal_in(&refusal, self.view.rules().career.as_deref()))
    }
}

/// Any intent of a dialog, other than `Stay`, closes it.
pub enum Intent {
    Stay,
    Close,
    Open(Box<dyn Pane>),
    /// Whatever the session says comes next.
    Go(Next),
    Act(Action),
    /// Goes to a tournament's card, first entering it if `enter`.
    Compete {
        tournament: TournamentId,
        enter: bool,
    },
    SaveAs(PathBuf),
    Refuse(Problem),
}

impl Intent {
    pub fn open(dialog: impl Pane + 'static) -> Self {
        Self::Open(Box::new(dialog))
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Go(command.into())
    }
}

impl From<PlayerMove> for Intent {
    fn from(player_move: PlayerMove) -> Self {
        Self::Go(Next::Do(player_move))
    }
}

impl From<Result<Next, Problem>> for Intent {
    fn from(next: Result<Next, Problem>) -> Self {
        next.map_or_else(Self::Refuse, Self::Go)
    }
}

pub trait Pane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut>;

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent;

    /// Whether characters go to a field, and not to the key table.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether its spotlight is on something new, such as cards just dealt. It says so only once.
    fn take_flourish(&mut self, _view: &View) -> bool {
        false
    }
}
