//! Line charts of money over ticks.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Points};

use crate::domain::math::mul_div_nearest;
use crate::domain::units::Money;
use crate::tui::canvas::{Canvas, Cut};

pub struct Series {
    /// One a tick, from the chart's left edge.
    pub values: Vec<Money>,
    pub colour: Color,
    pub is_dotted: bool,
}

impl Series {
    fn paint(&self, context: &mut canvas::Context, ticks_per_dot: f64) {
        let point = |tick: usize| (tick as f64, self.values[tick].0 as f64);
        let Some(last) = self.values.len().checked_sub(1) else { return };
        if self.is_dotted {
            let between = |x: f64| {
                let (before, after) = (point(x as usize).1, point((x as usize + 1).min(last)).1);
                (x, before + (after - before) * x.fract())
            };
            let places = (0..).map(|dot| f64::from(dot) * 3.0 * ticks_per_dot.max(0.01));
            let coords: Vec<_> = places.take_while(|&x| x <= last as f64).map(between).collect();
            return context.draw(&Points { coords: &coords, color: self.colour });
        }
        // No more than one point for each column of dots, however long the game.
        let points: Vec<_> =
            (0..=last).step_by((ticks_per_dot as usize).max(1)).chain([last]).map(point).collect();
        for pair in points.windows(2) {
            context.draw(&canvas::Line::new(pair[0].0, pair[0].1, pair[1].0, pair[1].1, self.colour));
        }
    }
}

#[derive(Default)]
pub struct Plot {
    /// Later ones lie on top.
    pub series: Vec<Series>,
    /// Single characters at a tick and a value.
    pub marks: Vec<(usize, Money, Span<'static>)>,
    /// The ticks from the left edge to the right.
    pub ticks: usize,
    /// Labels along the bottom, each at its tick.
    pub labels: Vec<(usize, String)>,
}

impl Plot {
    fn range(&self) -> (Money, Money) {
        let values = || {
            self.series
                .iter()
                .flat_map(|series| &series.values)
                .chain(self.marks.iter().map(|(_, value, _)| value))
                .copied()
        };
        let (low, high) = (values().min().unwrap_or_default(), values().max().unwrap_or_default());
        let margin = if low == high { Money(low.0 / 20).max(Money::CENT) } else { Money::ZERO };
        (low - margin, high + margin)
    }

    pub fn column(&self, area: Rect, tick: usize) -> u16 {
        area.x
            + mul_div_nearest(
                tick.min(self.ticks) as i64,
                area.width.saturating_sub(1).into(),
                self.ticks as i64,
            ) as u16
    }

    /// With a scale at the left and labels below.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (text, theme, (low, high)) = (canvas.text, canvas.theme, self.range());
        let bottom = area.cut_bottom(1);
        let steps = (area.height.saturating_sub(1) / 3).clamp(1, 4);
        let label = |step: u16| {
            let row = (step * area.height.saturating_sub(1)).div_ceil(steps);
            let value = high
                - Money(mul_div_nearest((high - low).0, row.into(), area.height.saturating_sub(1).into()));
            (row, if high - low < Money::whole(50) { text.money(value) } else { text.money_whole(value) })
        };
        let scale: Vec<(u16, String)> = (0..=steps).map(label).collect();
        let mut axis =
            area.cut_left(scale.iter().map(|(_, label)| label.chars().count() as u16).max().unwrap_or(0) + 1);
        let rule = axis.cut_right(1);
        for (row, place) in (0..).zip(rule.rows()) {
            let label = scale.iter().find(|&&(labelled, _)| labelled == row);
            canvas.put(place, Line::styled(if label.is_some() { "┤" } else { "│" }, theme.border));
            canvas.put_right(
                Rect { y: place.y, ..axis },
                Line::styled(label.map_or("", |(_, label)| label), theme.faint),
            );
        }
        let widest = self.labels.iter().map(|(_, label)| label.chars().count() + 2).max().unwrap_or(0);
        let every = (widest * self.labels.len()).div_ceil(usize::from(area.width.max(1))).max(1);
        for (tick, label) in self.labels.iter().step_by(every) {
            let width = label.chars().count() as u16;
            let x = self.column(area, *tick).min(bottom.right().saturating_sub(width));
            canvas.put(Rect { x, width, ..bottom }, Line::styled(label, theme.faint));
        }
        self.draw_bare(canvas, area);
    }

    /// Only the lines and the marks.
    pub fn draw_bare(&self, canvas: &mut Canvas, area: Rect) {
        let area = area.intersection(canvas.buffer.area);
        if area.is_empty() {
            return;
        }
        let (low, high) = self.range();
        let dots = 2 * usize::from(area.width);
        let paint = |context: &mut canvas::Context| {
            for series in &self.series {
                series.paint(context, self.ticks as f64 / dots as f64);
                // A cell has one colour, so each series keeps its cells to itself.
                context.layer();
            }
        };
        let chart = canvas::Canvas::default()
            .marker(Marker::Braille)
            .background_color(canvas.theme.base.bg.unwrap_or(Color::Reset));
        chart
            .x_bounds([0.0, self.ticks.max(1) as f64])
            .y_bounds([low.0 as f64, high.0 as f64])
            .paint(paint)
            .render(area, canvas.buffer);
        for (tick, value, mark) in &self.marks {
            let down = mul_div_nearest((high - *value).0, (area.height - 1).into(), (high - low).0) as u16;
            canvas.put(Rect::new(self.column(area, *tick), area.y + down, 1, 1), mark.clone());
        }
    }

    /// An upright line at a tick, behind the curves.
    pub fn draw_cursor(&self, canvas: &mut Canvas, area: Rect, tick: usize, style: Style) {
        for row in area.rows() {
            canvas.put(Rect { x: self.column(area, tick), width: 1, ..row }, Line::styled("┃", style));
        }
    }
}
