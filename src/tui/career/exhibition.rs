//! An exhibition: a Career's night, with no money and no days.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::career::division::Stage;
use crate::domain::ids::PlayerId;
use crate::domain::view::View;
use crate::session::Session;
use crate::session::career::{division, exhibition};
use crate::session::clock::LiveClock;
use crate::text::Text;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::chrome::Header;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::layout::Layout;
use crate::tui::night::ring::Report;
use crate::tui::pane::{Intent, Pane, Scene};

pub const LAYOUT: Layout =
    Layout { header: |view, _, text| Box::new(Status::of(view, text)), shortcuts, ..super::LAYOUT };

fn shortcuts(session: &Session, _: &LiveClock) -> Vec<Shortcut> {
    use Action::*;
    let replay = session.may_see_all().then(|| Replay.listed());
    // The ending has these among its own.
    let leaving = replay.into_iter().chain([Title.listed()]).filter(|_| !session.is_over());
    leaving.chain(session.may_save_as().then(|| SaveAs.listed())).chain([Settings.listed()]).collect()
}

struct Status {
    title: String,
    /// Whose turn it is among two people, in words too.
    turn: Option<(PlayerId, String)>,
}

impl Status {
    fn of(view: &View, text: &Text) -> Self {
        let turn = exhibition::mover(view).zip(exhibition::turn(view, text));
        let score = exhibition::running_score(view).map(|wins| format!(" · {}", text.score(wins)));
        Self { title: division::stage_name(Stage::Exhibition, text) + &score.unwrap_or_default(), turn }
    }
}

impl Header for Status {
    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme;
        canvas.tint(row, theme.bar);
        let mut row = row.padded(1);
        let Some((player, words)) = &self.turn else {
            canvas.put(row, Line::styled(&*self.title, theme.strong));
            return;
        };
        // Each has a colour and an end of the row, so that a change of turn is seen.
        let is_first = *player == PlayerId::PERSON;
        let style = if is_first { theme.gold } else { theme.good }.bold().reversed();
        let (left, right) = (row.cut_left(row.width / 2), row);
        let (own, other) = if is_first { (left, right) } else { (right, left) };
        canvas.tint(own, style);
        canvas.put_centre(own, Line::styled(format!("▸ {words}"), style));
        canvas.put_centre(other, Line::styled(&*self.title, theme.faint));
    }
}

/// Its report, which stays.
pub struct ExhibitionEnding {
    report: Report,
    /// Among others, a rematch is another table.
    has_a_rematch: bool,
}

impl ExhibitionEnding {
    pub fn of(scene: &Scene, session: &Session) -> Option<Self> {
        exhibition::report(scene.steps, &scene.view, Some(session))
            .map(|report| Self { report: Report(Box::new(report)), has_a_rematch: session.is_alone() })
    }
}

impl Pane for ExhibitionEnding {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.report.draw_with(canvas, area, &self.shortcuts(scene), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let rematch = self.has_a_rematch.then(|| Action::Rematch.shown());
        rematch.into_iter().chain([Action::Replay.shown(), Action::Title.shown()]).collect()
    }

    fn handle(&mut self, _: Input, _: &Scene) -> Intent {
        Intent::Stay
    }
}
