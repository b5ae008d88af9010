//! What surrounds every tab: the header, the row of tabs, the ticker and the news.

mod career;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use career::CareerStatus;

use super::canvas::{Canvas, Cut, width_of, wrap};
use super::keys::{Action, Input};
use super::pane::Scene;
use super::tabs::Tab;
use crate::domain::math::mul_div_down;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::news::{self, News};
use crate::text::{Text, say};

/// The header's figures. A fight's scene keeps the old ones until it is over.
#[derive(Debug, Clone)]
pub struct Status {
    name: String,
    cash: Money,
    worth: Money,
    rank: u32,
    players: usize,
    day: Day,
    days: u32,
    time: String,
    left: Seconds,
    day_length: Seconds,
    is_over: bool,
    /// A Career shows this instead.
    career: Option<CareerStatus>,
}

impl Status {
    pub fn of(view: &View, now: Seconds, text: &Text) -> Self {
        let clock = &view.rules().clock;
        Self {
            name: text.person(&view.me().name),
            cash: view.me().cash,
            worth: view.net_worth(),
            rank: view.my_rank(),
            players: view.players().len(),
            day: view.day(),
            days: view.rules().season.days,
            time: text.clock(clock, view.day(), now),
            left: clock.end_of(view.day()) - now,
            day_length: clock.day_length(),
            is_over: view.is_over(),
            career: CareerStatus::of(view, text),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let (text, theme) = (canvas.text, canvas.theme);
        canvas.tint(row, theme.bar);
        if let Some(career) = &self.career {
            return career.draw(canvas, row.padded(1));
        }
        let cash = if self.cash < Money::whole(10_000_000) {
            text.money(self.cash)
        } else {
            text.money_whole(self.cash)
        };
        let standing = say!(
            text,
            "header-worth",
            worth = text.money_whole(self.worth),
            place = text.ordinal(self.rank),
            players = self.players
        );
        let money =
            Line::from(vec![Span::styled(cash, theme.gold.bold()), Span::raw(format!("  {standing}"))]);

        let day = Span::styled(say!(text, "header-day", day = self.day, days = self.days), theme.strong);
        let left = say!(text, "header-left", over = self.is_over, minutes = (self.left.0.max(0) / 60) as u32);
        let time = |gauge: u16| {
            let gone = mul_div_down((self.day_length - self.left).0, gauge.into(), self.day_length.0)
                .clamp(0, gauge.into()) as usize;
            let bar = [
                Span::styled("▰".repeat(gone), theme.accent),
                Span::styled("▱".repeat(usize::from(gauge) - gone), theme.faint),
            ];
            let start = [day.clone(), Span::raw(format!("  {} ", self.time))];
            let end = Span::styled(format!("{}{left}", if gauge > 0 { " " } else { "" }), theme.faint);
            start.into_iter().chain(bar).chain([end]).collect::<Line>()
        };
        // The gauge gives way first, and then the name.
        let mut row = row.padded(1);
        let name = Line::styled(self.name.as_str(), theme.strong);
        let spare = row.width.saturating_sub(width_of(&money) + width_of(&time(0)) + 2);
        let name_width = if spare >= 5 { width_of(&name).min(spare - 2) } else { 0 };
        let gauge = spare.saturating_sub(name_width + 3).min(24);
        canvas.put_right(row, time(if gauge >= 4 { gauge } else { 0 }));
        if name_width > 0 {
            canvas.put(row.cut_left(name_width + 2).cut_left(name_width), name);
        }
        canvas.put(row, money);
    }
}

/// Draws the header and the row of tabs, and cuts them off `area`. `mode` takes the goal's place.
pub fn draw_top(
    canvas: &mut Canvas,
    area: &mut Rect,
    status: &Status,
    current: Tab,
    mode: Option<(String, Action)>,
) {
    status.draw(canvas, area.cut_top(1));
    let mut row = area.cut_top(1);
    for &tab in Tab::VARIANTS {
        let name = tab.shortcut(status.career.is_some()).describe(canvas.text);
        let title = format!("{} {name}", canvas.keys.name(tab.action(), canvas.text));
        let used = canvas.append(&mut row, canvas.tab(&title, tab == current));
        canvas.hit(used, Input::Act(tab.action()));
    }
    row.cut_right(1);
    if let Some((mode, action)) = mode {
        let used = canvas.put_right(row, Line::styled(mode, canvas.theme.accent.bold()));
        canvas.hit(used, Input::Act(action));
        row.cut_right(used.width + 2);
    }
    let goals = match &status.career {
        Some(career) => career.goals.clone(),
        None => [say!(canvas.text, "goal-long", days = status.days), say!(canvas.text, "goal-short")],
    };
    if let Some(goal) = goals
        .into_iter()
        .map(|goal| Line::styled(goal, canvas.theme.gold))
        .find(|goal| width_of(goal) <= row.width)
    {
        canvas.put_right(row, goal);
    }
}

pub fn draw_ticker(canvas: &mut Canvas, mut row: Rect, scene: &Scene) {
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

/// One piece of news with its time, or in a Career its day, wrapped.
pub fn news_lines(news: &News, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    const INDENT: &str = "      ";
    let clock = &scene.view.rules().clock;
    let time = match scene.view.career() {
        Some(_) => say!(scene.text, "chart-day", day = news.day.max(Day(1))) + " ",
        None => scene.text.clock(clock, news.day, news.at) + " ",
    };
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
