//! The code of one of the player's stables. It has no frame, which would be copied with it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{STABLE_ROWS, WIDTH, draw_stable};
use crate::domain::career::shared_stable::SharedStable;
use crate::session::ExitMessage;
use crate::session::friends::{Pastime, careers, explain_stable, share};
use crate::store::{Slot, stable_file};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::screens::{Flow, Screen};
use crate::tui::ui::Ui;
use crate::tui::widgets::turn;

pub struct Share {
    careers: Vec<(String, Slot)>,
    chosen: usize,
    /// The error is in words.
    shared: Result<Shared, String>,
}

struct Shared {
    stable: SharedStable,
    code: String,
    note: String,
}

impl Shared {
    fn of(slot: &Slot, ui: &mut Ui) -> Result<Self, String> {
        let stable = stable_file::of_save(&slot.path).map_err(|error| explain_stable(&error, &ui.text))?;
        let (code, note) = share(&stable, &ui.surroundings.home, &ui.text);
        // It is easier to copy from the shell, where the mouse is the terminal's own.
        ui.set_exit_message(ExitMessage::Saved(code.clone()));
        Ok(Self { stable, code, note })
    }
}

impl Share {
    pub fn open(ui: &mut Ui) -> Flow {
        let careers = careers(&ui.surroundings.home, &ui.text);
        let Some((_, latest)) = careers.first() else {
            return Flow::refuse(say!(ui.text, "stable-none"), ui);
        };
        let shared = Shared::of(latest, ui);
        Flow::open(Self { careers, chosen: 0, shared })
    }
}

impl Screen for Share {
    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let mut area = area.middle(WIDTH, 23);
        let title = format!("{} · {}", text.say_of("pastime", Pastime::Share), self.careers[self.chosen].0);
        canvas.put(area.cut_top(2), Line::styled(title, theme.strong));
        let Shared { stable, code, note } = match &self.shared {
            Ok(shared) => shared,
            Err(words) => return canvas.paragraph(&mut area, words, theme.bad),
        };
        let letters: Vec<char> = code.chars().collect();
        for line in letters.chunks(area.width.max(1).into()) {
            canvas.put(area.cut_top(1), Line::styled(String::from_iter(line), theme.accent.bold()));
        }
        area.cut_top(1);
        canvas.paragraph(&mut area, &format!("{} {note}", say!(text, "stable-to-copy")), theme.faint);
        area.cut_top(1);
        draw_stable(canvas, area.cut_top(STABLE_ROWS), stable);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        let others = [Action::Right.called("other-career"), Action::Left.silent()];
        others.into_iter().filter(|_| self.careers.len() > 1).chain([Action::Back.shown()]).collect()
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(way @ (Action::Left | Action::Right)) => {
                self.chosen = turn(self.chosen, self.careers.len(), way == Action::Right);
                self.shared = Shared::of(&self.careers[self.chosen].1, ui);
                Flow::Stay
            }
            Input::Act(Action::Back) => Flow::Close,
            _ => Flow::Stay,
        }
    }
}
