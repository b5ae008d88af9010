//! The six tabs, which the game and the replay share.

pub mod arena;
pub mod garage;
pub mod luck;
mod market;
pub mod standings;
pub mod tournaments;
pub mod yard;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::Canvas;
use super::keys::{Action, Input, Shortcut};
use super::pane::{Intent, Pane, Scene};
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::view::View;
use crate::session::aftermath::Aftermath;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Tab {
    #[default]
    Arena,
    Garage,
    Yard,
    Market,
    Tournaments,
    Standings,
}

impl Tab {
    pub fn action(self) -> Action {
        use Action::*;
        [Arena, Garage, Yard, Market, Tournaments, Standings][self as usize]
    }
}

/// What a mode puts in the tabs.
pub struct TabsLayout {
    pub arena: arena::ArenaLayout,
    pub garage: garage::GarageLayout,
    pub yard: yard::YardLayout,
    pub market_notes: fn(&Scene) -> Vec<String>,
    pub standings: fn() -> Box<dyn Pane>,
    pub standings_label: &'static str,
}

pub struct Tabs {
    layout: &'static TabsLayout,
    pub current: Tab,
    arena: arena::Arena,
    garage: garage::Garage,
    yard: yard::Yard,
    market: market::Market,
    tournaments: tournaments::Tournaments,
    standings: Box<dyn Pane>,
}

macro_rules! current_pane {
    ($tabs:ident, $($borrow:tt)+) => {
        match $tabs.current {
            Tab::Arena => $($borrow)+ $tabs.arena,
            Tab::Garage => $($borrow)+ $tabs.garage,
            Tab::Yard => $($borrow)+ $tabs.yard,
            Tab::Market => $($borrow)+ $tabs.market,
            Tab::Tournaments => $($borrow)+ $tabs.tournaments,
            Tab::Standings => $($borrow)+ *$tabs.standings,
        }
    };
}

impl Tabs {
    pub fn new(layout: &'static TabsLayout) -> Self {
        Self {
            layout,
            current: Tab::default(),
            arena: arena::Arena::new(&layout.arena),
            garage: garage::Garage::new(&layout.garage),
            yard: yard::Yard::new(&layout.yard),
            market: market::Market::new(layout.market_notes),
            tournaments: tournaments::Tournaments::default(),
            standings: (layout.standings)(),
        }
    }

    pub fn shortcut(&self, tab: Tab) -> Shortcut {
        let shortcut = tab.action().quiet();
        if tab == Tab::Standings { shortcut.called(self.layout.standings_label) } else { shortcut }
    }

    fn pane(&self) -> &dyn Pane {
        current_pane!(self, &)
    }

    fn pane_mut(&mut self) -> &mut dyn Pane {
        current_pane!(self, &mut)
    }

    pub fn take_in(&mut self, aftermath: &Aftermath, view: &View) {
        self.arena.take_in(aftermath, view);
        if aftermath.starts_afresh() {
            self.tournaments = tournaments::Tournaments::default();
            self.standings.start_afresh();
        }
    }

    /// Whether Enter would make a tournament attempt.
    pub fn is_on_a_card(&self, view: &View) -> bool {
        self.current == Tab::Arena && self.arena.is_on_a_card(view)
    }

    pub fn show_card(&mut self, tournament: TournamentId) {
        self.current = Tab::Arena;
        self.arena.show_card(tournament);
    }

    /// Turns to where a command was given, for a replay.
    pub fn follow(&mut self, command: &Command, scene: &Scene) {
        self.current = match *command {
            Command::Fight { .. } => {
                self.arena.follow(command, &scene.view);
                Tab::Arena
            }
            Command::Repair { robot, .. }
            | Command::Upgrade { robot, .. }
            | Command::BuyPart { robot }
            | Command::BuildUp { robot, .. }
            | Command::FitGadget { robot, .. }
            | Command::RemoveGadget { robot, .. }
            | Command::SetWeapon { robot, .. }
            | Command::AskOffer { robot } => {
                self.garage.robots.select(robot.0);
                Tab::Garage
            }
            Command::MendTeam {} | Command::LineUp { .. } | Command::Draft { .. } => Tab::Garage,
            Command::Bid { robot, .. } => {
                self.yard.list.select(robot.0);
                Tab::Yard
            }
            Command::BuyCoin { coin, .. } | Command::SellCoin { coin, .. } => {
                self.market.select(coin, &scene.view);
                Tab::Market
            }
            _ => self.current,
        };
    }
}

impl Pane for Tabs {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.pane().draw(canvas, area, scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let mut shortcuts = self.pane().shortcuts(scene);
        shortcuts.extend(Tab::VARIANTS.iter().map(|&tab| self.shortcut(tab)));
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match Tab::VARIANTS.iter().find(|tab| input == Input::Act(tab.action())) {
            Some(&tab) => {
                self.current = tab;
                Intent::Stay
            }
            None => self.pane_mut().handle(input, scene),
        }
    }

    fn is_typing(&self) -> bool {
        self.current == Tab::Arena && self.arena.is_typing()
    }
}
