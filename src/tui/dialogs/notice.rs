//! Something to read, and a few ways to go on.

use ratatui::layout::Rect;
use ratatui::style::Style;
use strum::VariantArray;

use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Prominence, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::tabs::Tab;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::table::Table;

pub struct Notice {
    title: String,
    width: u16,
    large: Option<(String, Style)>,
    paragraphs: Vec<(String, Style)>,
    table: Option<Table>,
    choices: Vec<(Shortcut, Intent)>,
}

impl Notice {
    pub fn new(title: String, width: u16) -> Self {
        Self { title, width, large: None, paragraphs: Vec::new(), table: None, choices: Vec::new() }
    }

    /// A figure in large digits, above the rest.
    pub fn headed(self, figure: String, style: Style) -> Self {
        Self { large: Some((figure, style)), ..self }
    }

    pub fn saying(mut self, paragraphs: impl IntoIterator<Item = String>, style: Style) -> Self {
        self.paragraphs.extend(paragraphs.into_iter().map(|paragraph| (paragraph, style)));
        self
    }

    pub fn with_table(self, table: Table) -> Self {
        Self { table: Some(table), ..self }
    }

    pub fn choice(mut self, shortcut: Shortcut, intent: Intent) -> Self {
        self.choices.push((shortcut, intent));
        self
    }

    pub fn or_back(self, label: &'static str) -> Self {
        self.choice(Action::Back.called(label), Intent::Close)
    }

    /// Whether Enter and Esc are its only answers, so that yes and no should do as well.
    fn is_yes_or_no(&self) -> bool {
        let shown = self.choices.iter().map(|(shortcut, _)| (shortcut.action, shortcut.prominence));
        shown.eq([Action::Confirm, Action::Back].map(|action| (action, Prominence::Footer)))
    }

    /// For news that needs no answer: the keys that play on also close it.
    pub fn in_passing(self) -> Self {
        let closing = [Action::Back, Action::Wait, Action::Skip, Action::Clock]
            .map(|action| (action.silent(), Intent::Close));
        let tabs = Tab::VARIANTS.iter().map(|tab| (tab.action().silent(), Intent::Act(tab.action())));
        let mut notice = self.choice(Action::Confirm.called("continue"), Intent::Close);
        notice.choices.extend(closing.into_iter().chain(tabs));
        notice
    }
}

impl Pane for Notice {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let lines: Vec<_> = self
            .paragraphs
            .iter()
            .flat_map(|(paragraph, style)| wrap(paragraph, self.width, *style))
            .collect();
        let large = if self.large.is_some() { 4 } else { 0 };
        let table = self.table.as_ref().map_or(0, |table| table.rows.len() as u16 + 2);
        let height = large + lines.len() as u16 + table;
        let margins = if height + 5 <= area.height { 2 } else { 0 };
        let inside = canvas.dialog(area, (self.width, height + margins), &self.title, &self.shortcuts(scene));
        let mut inside = inside.middle(inside.width, height);
        if let Some((figure, style)) = &self.large {
            draw_large(canvas, inside.cut_top(large).cut_top(3), figure, *style, 1);
        }
        canvas.lines(&mut inside, lines);
        if let Some(table) = &self.table {
            inside.cut_top(1);
            table.draw(canvas, inside);
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let yes = self.is_yes_or_no().then(|| Action::Yes.silent());
        self.choices.iter().map(|&(shortcut, _)| shortcut).chain(yes).collect()
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        let is_a_yes = input == Input::Act(Action::Yes) && self.is_yes_or_no();
        let input = if is_a_yes { Input::Act(Action::Confirm) } else { input };
        let chosen = self.choices.iter().position(|(shortcut, _)| input == Input::Act(shortcut.action));
        chosen.map_or(Intent::Stay, |place| self.choices.remove(place).1)
    }
}
