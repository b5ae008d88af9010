//! The menu of everything that can be done here.

use ratatui::layout::Rect;

use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Keymap, Prominence, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, words};

pub struct Menu {
    items: Vec<Shortcut>,
    table: Table,
    list: List,
}

impl Menu {
    pub fn new(shortcuts: &[Shortcut], keys: &Keymap, scene: &Scene) -> Self {
        let is_item = |shortcut: &&Shortcut| {
            shortcut.prominence <= Prominence::Listed
                && !matches!(shortcut.action, Action::Back | Action::Confirm)
        };
        let items: Vec<Shortcut> = shortcuts.iter().filter(is_item).copied().collect();
        let key = |item: &Shortcut| keys.names_among(item.action, shortcuts, scene.text).into_iter().next();
        let row = |(id, shortcut): (u32, &Shortcut)| Row {
            id,
            cells: vec![
                cell(shortcut.describe(scene.text)),
                cell(key(shortcut).unwrap_or_default()).styled(scene.theme.accent),
            ],
        };
        let table = Table {
            columns: const { &[words("action"), words("key")] },
            rows: (0..).zip(&items).map(row).collect(),
        };
        Self { items, table, list: List::default() }
    }
}

impl Pane for Menu {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let inside = canvas.dialog(
            area,
            (38, self.items.len() as u16 + 1),
            &say!(scene.text, "title-menu"),
            &self.shortcuts(scene),
        );
        self.list.draw(canvas, inside, &self.table, true);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let own = [Action::Confirm.called("choose"), Action::Back.called("back")];
        own.into_iter()
            .chain(List::moves())
            .chain(self.items.iter().map(|item| item.action.silent()))
            .collect()
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        let item = |place: Option<u32>| {
            place
                .and_then(|place| self.items.get(place as usize))
                .map_or(Intent::Close, |item| Intent::Act(item.action))
        };
        match (input, self.list.handle(input, &self.table)) {
            (Input::Pick(_, place), _) => item(Some(place)),
            // They are for the list under the menu.
            (Input::Act(action @ (Action::Sort | Action::Reverse)), _) => Intent::Act(action),
            (_, Handled::Chosen) => item(self.list.current(0..self.items.len() as u32)),
            (Input::Act(Action::Back), _) => Intent::Close,
            (Input::Act(action), Handled::No) => Intent::Act(action),
            _ => Intent::Stay,
        }
    }
}
