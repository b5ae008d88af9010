//! A Career's header: the cash, the day with its cap on power, and tonight's rival.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::career::division::Stage;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::session::career::{division, seasons};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::chrome::Header;
use crate::tui::keys::{Action, Input};
use crate::tui::widgets::rival;

const GAP: u16 = 2;

pub struct Status {
    cash: String,
    /// The day, or what the night is for.
    when: String,
    /// `None` at night.
    today: Option<Today>,
    place: Option<String>,
    /// The division, the season and the twist, from the fullest way to say it to the briefest.
    settings: Vec<String>,
}

struct Today {
    /// The most power that a robot can be built up to.
    cap: Option<String>,
    tonight: String,
}

/// The season's number gives way first, and then the division.
fn settings(view: &View, text: &Text) -> Vec<String> {
    let parts = seasons::setting(view, text);
    let (Some(division), Some(last)) = (parts.first(), parts.last()) else { return Vec::new() };
    match seasons::twist(view) {
        Some(_) => vec![parts.join(" · "), format!("{division} · {last}"), last.clone()],
        None => vec![parts.join(" · "), division.clone()],
    }
}

impl Status {
    pub fn of(view: &View, text: &Text) -> Self {
        let days = view.rules().season.days;
        let when = match (view.decision(), view.division().map(|division| division.stage)) {
            _ if view.is_over() => say!(text, "title-summary"),
            (Decision::Action, _) | (_, None) => say!(text, "header-day", day = view.day(), days = days),
            (Decision::Refit, Some(Stage::Night(day))) if view.is_a_day_ahead() => {
                say!(text, "header-before-day", day = day, days = days)
            }
            (_, Some(Stage::Night(day))) => say!(text, "header-night", day = day, days = days),
            (_, Some(stage)) => division::stage_name(stage, text),
        };
        let today = (view.decision() == Decision::Action && !view.is_over()).then(|| Today {
            cap: view.town_rules().map(|_| say!(text, "header-cap", cap = view.power_cap_on(view.day()))),
            tonight: match view.opponent() {
                Some(seat) => say!(text, "title-tonight", name = rival::label(seat, view, text)),
                None => say!(text, "tonight-off"),
            },
        });
        Self {
            cash: text.money_whole(view.me().cash),
            when,
            today,
            place: division::place(view.me().id, view, text),
            settings: settings(view, text),
        }
    }

    fn draw_setting(&self, canvas: &mut Canvas, row: Rect) {
        let style = canvas.theme.faint;
        let mut lines = self.settings.iter().map(|setting| Line::styled(setting.as_str(), style));
        if let Some(line) = lines.find(|line| width_of(line) <= row.width) {
            canvas.put_centre(row, line);
        }
    }
}

impl Header for Status {
    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme;
        canvas.tint(row, theme.bar);
        let mut row = row.padded(1);
        for part in [Line::styled(&*self.cash, theme.gold.bold()), Line::styled(&*self.when, theme.strong)] {
            canvas.append(&mut row, part);
            row.cut_left(GAP);
        }
        let Some(today) = &self.today else {
            let used = canvas.put_right(row, self.place.clone().unwrap_or_default());
            row.cut_right(used.width + GAP);
            return self.draw_setting(canvas, row);
        };
        canvas.append(&mut row, today.cap.clone().unwrap_or_default());
        row.cut_left(1);
        let used = canvas.put_right(row, Line::styled(&*today.tonight, theme.accent.bold()));
        canvas.hit(used, Input::Act(Action::Stable));
        row.cut_right(used.width);
        self.draw_setting(canvas, row.padded(GAP));
    }
}
