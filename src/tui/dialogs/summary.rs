//! The season's summary.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::tabs::{luck, standings};
use crate::tui::widgets::digits::draw_large;

pub struct SeasonSummary {
    /// The result to paste to a friend.
    pub share: String,
}

impl Pane for SeasonSummary {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let size = (area.width.saturating_sub(4).min(96), area.height.saturating_sub(2).min(30));
        let mut inside = canvas.dialog(area, size, &say!(text, "title-summary"), &self.shortcuts(scene));
        let (rank, mut top) = (view.my_rank(), inside.cut_top(9));
        let style = if rank == 1 { theme.gold } else { theme.accent };

        let mut mine = top.cut_left(26).cut_left(23);
        draw_large(canvas, mine.cut_top(6), &rank.to_string(), style, 2);
        let verdict = say!(
            text,
            "summary-place",
            first = rank == 1,
            place = text.ordinal(rank),
            players = view.players().len()
        );
        canvas.put_centre(mine.cut_top(1), Line::styled(verdict, style.bold()));
        canvas.put_centre(mine.cut_top(1), Line::styled(text.money(view.net_worth()), theme.strong));

        let mut table = standings::table(scene);
        if let Some(place) =
            table.rows.iter().position(|row| row.id == view.me().id.0).filter(|&place| place >= 8)
        {
            table.rows.swap(7, place);
        }
        table.rows.iter_mut().for_each(|row| row.cells.truncate(4));
        table.columns = &table.columns[..4];
        table.draw(canvas, top);

        let mut share = inside.cut_bottom(3);
        canvas.put_right(share, Line::styled(say!(text, "summary-share"), theme.faint));
        canvas.lines(&mut share, self.share.lines().map(|line| Line::styled(line, theme.accent)));
        luck::draw(canvas, inside.middle(inside.width, inside.height.saturating_sub(2).max(9)), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Title.shown(), Action::Replay.shown(), Action::Back.called("look-around")]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        match input {
            Input::Act(Action::Back) => Intent::Close,
            Input::Act(action @ (Action::Title | Action::Replay)) => Intent::Act(action),
            _ => Intent::Stay,
        }
    }
}
