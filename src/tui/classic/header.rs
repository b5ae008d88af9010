//! Classic's header: the money, the rank and the clock.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::math::mul_div_down;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::chrome::Header;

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
    goals: [String; 2],
}

impl Status {
    pub fn of(view: &View, now: Seconds, text: &Text) -> Self {
        let clock = &view.rules().clock;
        Self {
            name: text.person(&view.me().name),
            cash: view.me().cash,
            worth: view.net_worth(),
            rank: view.my_rank(),
            players: view.residents().count(),
            day: view.day(),
            days: view.rules().season.days,
            time: text.clock(clock, view.day(), now),
            left: clock.end_of(view.day()) - now,
            day_length: clock.day_length(),
            is_over: view.is_over(),
            goals: [say!(text, "goal-long", days = view.rules().season.days), say!(text, "goal-short")],
        }
    }
}

impl Header for Status {
    fn goals(&self) -> &[String] {
        &self.goals
    }

    fn draw(&self, canvas: &mut Canvas, row: Rect) {
        let (text, theme) = (canvas.text, canvas.theme);
        canvas.tint(row, theme.bar);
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
