//! The night's match: choosing a pick, the scene of each round, and the report.

mod benches;
mod board;
pub mod celebration;
mod clash;
mod draws;
mod fighters;
mod gadgets;
mod ledger;
mod moves;
mod picture;
mod report;
mod scene;
mod scoreboard;
mod sum;
mod timing;

use ratatui::layout::Rect;
use ratatui::style::Style;

pub use draws::mark;
pub use ledger::Ledger;
pub use report::{Report, playoffs};
pub use scene::RoundsScene;

use crate::domain::career::ring::{Pick, Slot};
use crate::domain::command::Command;
use crate::domain::sorting::Arrange;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::ring::{Choice, Clash, Entrant, Ringside, leave_it_to_the_crew};
use crate::text::Text;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::theme::Theme;
use crate::tui::widgets::turn;

const MOST_WIDTH: u16 = 150;

#[derive(Default)]
pub struct RingPane {
    /// `None` until the player moves it, in each round.
    cursor: Option<Pick>,
    /// The opponent's answer that is being looked at, if not the worst.
    answer: Option<Pick>,
}

/// What the cursor rests on.
#[derive(Clone, Copy)]
struct Selection<'a> {
    choice: &'a Choice,
    clash: &'a Clash,
}

/// A pick as a click gives it.
fn pick_id(pick: Pick) -> u32 {
    u32::from(pick.slot.0) * 2 + u32::from(pick.boost)
}

fn pick_of(id: u32) -> Pick {
    Pick { slot: Slot((id / 2) as u8), boost: id % 2 == 1 }
}

/// The player's side is 0, and the opponent's 1.
fn colour_of(side: usize, theme: &Theme) -> Style {
    [theme.accent, theme.bad][side]
}

/// Good or bad only if the whole range is.
pub(super) fn chance_style(least: Rate, most: Rate, theme: &Theme) -> Style {
    match (least >= Rate::percent(60), most <= Rate::percent(40)) {
        (true, _) => theme.good,
        (_, true) => theme.bad,
        _ => theme.gold,
    }
}

fn contract_style(is_kept: Option<bool>, theme: &Theme) -> Style {
    is_kept.map_or(theme.gold, |is_kept| if is_kept { theme.good } else { theme.bad })
}

/// `Rivet`, or `Rivet ▲` with a boost.
fn named(entrant: &Entrant, text: &Text) -> String {
    let name = text.name(&entrant.robot.name);
    if entrant.pick.boost { format!("{name} {}", scoreboard::BOOST) } else { name }
}

/// Anyone's match as it stands, with nothing to choose.
pub fn draw_watched(canvas: &mut Canvas, area: Rect, ringside: &Ringside, scene: &Scene) {
    board::draw(canvas, area, ringside, None, scene);
}

impl RingPane {
    /// For a replay, with its cursor on the pick that was made. `None` if the viewer has no match.
    pub fn watched(chosen: Option<&Command>, view: &View) -> Option<Self> {
        let made = Ringside::of(view)?.choices.into_iter().find(|choice| Some(&choice.command) == chosen);
        Some(Self { cursor: made.map(|choice| choice.pick), answer: None })
    }

    fn selection<'a>(&self, ringside: &'a Ringside, scene: &Scene) -> Option<Selection<'a>> {
        let choice = self
            .cursor
            .and_then(|pick| ringside.choice(pick))
            .or_else(|| ringside.starting_choice(scene.aids))?;
        let looked_at = choice.clashes.iter().find(|clash| Some(clash.entrants[1].pick) == self.answer);
        Some(Selection { choice, clash: looked_at.unwrap_or(choice.worst()) })
    }

    fn move_to(&mut self, pick: Pick, ringside: &Ringside) {
        if ringside.choice(pick).is_some() {
            *self = Self { cursor: Some(pick), answer: None };
        }
    }

    fn send(&mut self, command: Command) -> Intent {
        *self = Self::default();
        command.into()
    }
}

/// The pick after or before this one, among some that include it.
fn neighbour(picks: impl Iterator<Item = Pick>, pick: Pick, forward: bool) -> Pick {
    let mut picks: Vec<Pick> = picks.collect();
    picks.arrange();
    let place = picks.iter().position(|&other| other == pick).unwrap_or(0);
    picks.get(turn(place, picks.len(), forward)).copied().unwrap_or(pick)
}

impl Pane for RingPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        if let Some(ringside) = Ringside::of(&scene.view) {
            board::draw(canvas, area, &ringside, self.selection(&ringside, scene), scene);
        }
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let Some(ringside) = Ringside::of(&scene.view) else { return Vec::new() };
        let Some(Selection { choice, .. }) = self.selection(&ringside, scene) else { return Vec::new() };
        let can_boost = ringside.choices.iter().any(|choice| choice.pick.boost);
        let mut shortcuts = vec![Action::Confirm.called("fight")];
        shortcuts.extend(can_boost.then(|| Action::Boost.called("fight-boosted")));
        shortcuts.extend([Action::Rules.called("read-gadgets"), Action::Crew.called("crew-plays")]);
        shortcuts.extend([Action::Up.quiet(), Action::Down.quiet()]);
        if can_boost {
            shortcuts.extend([
                Action::Left.quiet().called("see-unboosted"),
                Action::Right.quiet().called("see-boosted"),
            ]);
        }
        if choice.clashes.len() > 1 {
            shortcuts.extend([Action::Next.called("other-answer"), Action::Previous.silent()]);
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let Some(ringside) = Ringside::of(&scene.view) else { return Intent::Stay };
        let Some(Selection { choice, clash }) = self.selection(&ringside, scene) else { return Intent::Stay };
        let pick = choice.pick;
        match input {
            Input::Act(Action::Confirm) => return self.send(choice.command.clone()),
            Input::Pick(Zone::List, id) if pick_of(id) == pick => return self.send(choice.command.clone()),
            Input::Act(Action::Boost) => {
                if let Some(boosted) = ringside.choice(Pick { boost: true, ..pick }) {
                    return self.send(boosted.command.clone());
                }
            }
            Input::Act(Action::Crew) => return Intent::Go(leave_it_to_the_crew(scene.text)),
            Input::Act(Action::Rules) => return gadgets::guide(scene),
            Input::Act(way @ (Action::Up | Action::Down)) => {
                let column =
                    ringside.choices.iter().map(|other| other.pick).filter(|other| other.boost == pick.boost);
                self.move_to(neighbour(column, pick, way == Action::Down), &ringside);
            }
            Input::Act(way @ (Action::Left | Action::Right)) => {
                self.move_to(Pick { boost: way == Action::Right, ..pick }, &ringside);
            }
            Input::Act(way @ (Action::Next | Action::Previous)) => {
                let answers = choice.clashes.iter().map(|clash| clash.entrants[1].pick);
                self.answer = Some(neighbour(answers, clash.entrants[1].pick, way == Action::Next));
            }
            Input::Pick(Zone::List, id) => self.move_to(pick_of(id), &ringside),
            Input::Pick(Zone::SecondList, id) => self.answer = Some(pick_of(id)),
            _ => {}
        }
        Intent::Stay
    }
}
