//! Each veteran as a card, over the heir that it would leave.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cards::{Card, Spread};
use super::{WinterPane, draw_terms};
use crate::domain::career::build::OwnedGadget;
use crate::session::career::seasons::winter::heirs::{self, Veteran};
use crate::text::say;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

/// As many to a row as fit, and none of them broken.
fn in_rows(facts: &[String], width: u16) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for fact in facts {
        match rows.last_mut().map(|row| (format!("{row} · {fact}"), row)) {
            Some((longer, row)) if longer.chars().count() <= width.into() => *row = longer,
            _ => rows.push(fact.clone()),
        }
    }
    rows
}

impl WinterPane {
    fn veterans<'a>(&self, scene: &Scene<'a>) -> Vec<Veteran<'a>> {
        heirs::veterans(&scene.view, &self.next, scene.text)
    }

    fn card_of(&self, veteran: &Veteran, width: u16, scene: &Scene) -> Card {
        let (Scene { text, theme, .. }, career) = (scene, self.next.career());
        let style = if veteran.is_retiring { theme.gold.bold() } else { theme.strong };
        let power = say!(text, "heir-power", power = veteran.heirs_power);
        let heir = [
            (text.name(&veteran.heir), style),
            (power, theme.base),
            (text.gadget_name(veteran.heirs_trait, career), theme.accent),
            (text.gadget_line(OwnedGadget::new(veteran.heirs_trait), career), theme.base),
        ];
        Card {
            name: text.name(&veteran.robot.name),
            parts: [
                in_rows(&veteran.record, width)
                    .into_iter()
                    .map(|row| Line::styled(row, theme.faint))
                    .collect(),
                heir.into_iter().flat_map(|(words, style)| wrap(&words, width, style)).collect(),
            ],
            link: " ▼ ",
            mark: veteran
                .is_retiring
                .then(|| Line::styled(format!("★ {}", say!(text, "heir-retires")), style)),
        }
    }

    pub(super) fn draw_heirs(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        draw_terms(canvas, &mut area, &heirs::terms(&scene.view, scene.text));
        let veterans = self.veterans(scene);
        let spread = Spread::of(veterans.len(), area);
        let cards =
            veterans.iter().map(|veteran| self.card_of(veteran, spread.text_width(), scene)).collect();
        let size = (ARMED_WIDTH, portrait::HEIGHT);
        spread.draw(canvas, (cards, &self.cursor), size, |canvas, place, frame, scale| {
            armed(veterans[place].robot, Pose::Rest, scene.view.rules(), scene.theme)
                .draw(canvas, frame, scale);
        });
    }

    pub(super) fn heirs_shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        match self.veterans(scene).len() {
            0 | 1 => Vec::new(),
            _ => vec![Action::Confirm.called("retire-robot"), Action::Right.called("next-card")],
        }
    }

    pub(super) fn handle_heirs(&mut self, input: Input, scene: &Scene) -> Intent {
        let veterans = self.veterans(scene);
        let chosen = self.cursor.handle(input, &veterans).filter(|veteran| !veteran.is_retiring);
        chosen.map_or(Intent::Stay, |veteran| scene.give(veteran.retire()))
    }
}
