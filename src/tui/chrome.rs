//! What surrounds a day: the header, the goal, the ticker and the news.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Cut, width_of, wrap};
use super::keys::{Action, Input};
use super::pane::Scene;
use crate::session::news::{self, News};
use crate::text::say;

/// The header's figures. A fight's scene keeps the old ones until it is over.
pub trait Header {
    fn draw(&self, canvas: &mut Canvas, row: Rect);

    /// What the game is played for, from the fullest way to say it to the briefest.
    fn goals(&self) -> &[String] {
        &[]
    }
}

/// How time passes, such as a replay's speed, and what a click on it does.
pub type Mode = (String, Action);

/// At the right of a row, the mode, and the goal if there is room.
pub fn draw_goal(canvas: &mut Canvas, mut row: Rect, header: &dyn Header, mode: Option<Mode>) {
    row.cut_right(1);
    if let Some((mode, action)) = mode {
        let used = canvas.put_right(row, Line::styled(mode, canvas.theme.accent.bold()));
        canvas.hit(used, Input::Act(action));
        row.cut_right(used.width + 2);
    }
    if let Some(goal) = header
        .goals()
        .iter()
        .map(|goal| Line::styled(goal, canvas.theme.gold))
        .find(|goal| width_of(goal) <= row.width)
    {
        canvas.put_right(row, goal);
    }
}

/// Cuts its row off the top of `area`.
pub fn draw_ticker(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    let mut row = area.cut_top(1);
    let (text, theme) = (scene.text, scene.theme);
    canvas.hit(row, Input::Act(Action::Market));
    let has_prices = row.width >= 130;
    for coin in scene.view.exchange().coins() {
        let price = if has_prices { format!("{} ", text.money(coin.price)) } else { String::new() };
        let name = Span::styled(format!("{} {price}", coin.symbol), theme.faint);
        let line =
            Line::from(vec![name, Span::styled(text.change(coin.change, 1), theme.by_sign(coin.change.0))]);
        if width_of(&line) <= row.width {
            canvas.append(&mut row, line);
            row.cut_left(2);
        }
    }
}

/// One piece of news with its time, wrapped.
pub fn news_lines(news: &News, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    const INDENT: &str = "      ";
    let time = news.stamp(&scene.view, scene.text) + " ";
    if width < 30 {
        return wrap(&(time + &news.line), width, scene.theme.by_tone(news.tone));
    }
    let lines = wrap(&news.line, width.saturating_sub(INDENT.len() as u16), scene.theme.by_tone(news.tone));
    let with_margin = |(place, line): (usize, Line<'static>)| {
        let margin =
            Span::styled(if place == 0 { time.clone() } else { INDENT.to_owned() }, scene.theme.faint);
        Line::from([margin].into_iter().chain(line.spans).collect::<Vec<_>>()).style(line.style)
    };
    lines.into_iter().enumerate().map(with_margin).collect()
}

/// On a wide terminal, cuts a column off `area` and fills it with the news.
pub fn draw_side_news(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    if area.width >= 124 {
        let panel = area.cut_right(40);
        canvas.hit(panel, Input::Act(Action::News));
        let mut inside = canvas.panel(panel, &say!(scene.text, "title-news")).padded(1);
        let width = inside.width;
        canvas.lines(
            &mut inside,
            news::feed(scene.steps, &scene.view, scene.text).flat_map(|news| news_lines(&news, width, scene)),
        );
    }
}
