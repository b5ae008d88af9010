//! Classic's six tabs, which the game and the replay share.

mod arena;
mod garage;
mod hints;
pub mod luck;
mod market;
mod messages;
pub mod standings;
pub mod tournaments;
mod yard;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::{Canvas, Cut};
use super::chrome::{self, Header, Mode};
use super::day::{Day, Told};
use super::keys::{Action, Input, Shortcut};
use super::pane::{Intent, Pane, Scene};
use super::ui::Ui;
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::view::View;
use crate::game::journal::Step;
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

#[derive(Default)]
pub struct Tabs {
    current: Tab,
    /// Those before it are the player's own, which a watcher lacks.
    first: Tab,
    arena: arena::Arena,
    garage: garage::Garage,
    yard: yard::Yard,
    market: market::Market,
    tournaments: tournaments::Tournaments,
    standings: standings::Standings,
}

macro_rules! current_pane {
    ($tabs:ident, $($borrow:tt)+) => {
        match $tabs.current {
            Tab::Arena => $($borrow)+ $tabs.arena,
            Tab::Garage => $($borrow)+ $tabs.garage,
            Tab::Yard => $($borrow)+ $tabs.yard,
            Tab::Market => $($borrow)+ $tabs.market,
            Tab::Tournaments => $($borrow)+ $tabs.tournaments,
            Tab::Standings => $($borrow)+ $tabs.standings,
        }
    };
}

impl Tabs {
    fn pane(&self) -> &dyn Pane {
        current_pane!(self, &)
    }

    fn pane_mut(&mut self) -> &mut dyn Pane {
        current_pane!(self, &mut)
    }

    /// Whether Enter would make a tournament attempt.
    fn is_on_a_card(&self, view: &View) -> bool {
        self.current == Tab::Arena && self.arena.is_on_a_card(view)
    }
}

impl Day for Tabs {
    fn draw_top(&self, canvas: &mut Canvas, area: &mut Rect, header: &dyn Header, mode: Option<Mode>) {
        header.draw(canvas, area.cut_top(1));
        let mut row = area.cut_top(1);
        for &tab in &Tab::VARIANTS[self.first as usize..] {
            let name = tab.action().quiet().describe(canvas.text);
            let title = format!("{} {name}", canvas.keys.name(tab.action(), canvas.text));
            let used = canvas.append(&mut row, canvas.tab(&title, tab == self.current));
            canvas.hit(used, Input::Act(tab.action()));
        }
        chrome::draw_goal(canvas, row, header, mode);
    }

    fn draw_in_play(&self, canvas: &mut Canvas, mut area: Rect, told: &Told, scene: &Scene, ui: &Ui) {
        messages::draw(self, canvas, area.cut_bottom(3).padded(1), told, scene, ui);
        chrome::draw_side_news(canvas, &mut area, scene);
        self.draw(canvas, area, scene);
    }

    fn take_in(&mut self, aftermath: &Aftermath, _: &[Step], view: &View) {
        self.arena.take_in(aftermath, view);
        if aftermath.starts_afresh() {
            self.tournaments = tournaments::Tournaments::default();
        }
    }

    fn show_standings(&mut self) {
        self.current = Tab::Standings;
    }

    fn show_to_a_watcher(&mut self) {
        self.first = Tab::Yard;
        if self.current < self.first {
            self.show_standings();
        }
    }

    fn show_card(&mut self, tournament: TournamentId) {
        self.current = Tab::Arena;
        self.arena.show_card(tournament);
    }

    fn follow(&mut self, command: &Command, scene: &Scene) {
        self.current = match *command {
            Command::Fight { .. } => {
                self.arena.follow(command, &scene.view);
                Tab::Arena
            }
            Command::Repair { robot, .. }
            | Command::Upgrade { robot, .. }
            | Command::BuyPart { robot }
            | Command::AskOffer { robot } => {
                self.garage.robots.select(robot.0);
                Tab::Garage
            }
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
        shortcuts.extend(Tab::VARIANTS.iter().map(|tab| tab.action().quiet()));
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
