//! Luck and skill: results against what the odds promised, and the gain in its parts.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::standings::worth_line;
use crate::domain::time::{Day, Tick};
use crate::domain::units::Money;
use crate::session::wording;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::pane::Scene;
use crate::tui::theme::ink;
use crate::tui::widgets::plot::{Plot, Series};

/// An empty chart from the first sample to the end of today, labelled by day.
pub fn season_plot(scene: &Scene) -> Plot {
    let (view, clock) = (&scene.view, &scene.view.rules().clock);
    let first = (view.tick().0 as usize + 1).saturating_sub(scene.past.samples().len());
    let start_of = |day: u32| (day as usize - 1) * clock.ticks_per_day as usize;
    let days = clock.day_at(clock.time_of(Tick(first as u32))).0..=view.day().0;
    let label =
        |day: u32| (start_of(day).saturating_sub(first), say!(scene.text, "chart-day", day = Day(day)));
    Plot {
        ticks: start_of(view.day().0 + 1).saturating_sub(first),
        labels: days.map(label).collect(),
        ..Plot::default()
    }
}

/// As many entries as fit, on the bottom row of `area`.
pub fn draw_legend(canvas: &mut Canvas, mut area: Rect, entries: impl IntoIterator<Item = (String, Style)>) {
    let mut row = area.cut_bottom(1).padded(1);
    for line in entries.into_iter().map(|(entry, style)| Line::styled(format!(" {entry} "), style)) {
        if width_of(&line) <= row.width {
            canvas.append(&mut row, line);
        }
    }
}

/// How the race against a friend's game stands.
pub fn ghost_gap(scene: &Scene) -> Option<String> {
    wording::ghost_gap(scene.ghost?, &scene.view, scene.text)
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let (Scene { view, text, theme, .. }, ledger) = (scene, scene.past.ledger());
    // The whole note goes under everything if the figures leave room; else a short one under the chart.
    let note = wrap(&say!(text, "luck-note-full"), area.width, theme.faint);
    let has_room = ledger.parts().count() + 3 + note.len() <= area.height.into();
    if has_room {
        canvas.lines(&mut area.cut_bottom(note.len() as u16), note);
    }

    let mut figures = area.cut_left(26).cut_left(23);
    let mut line = |canvas: &mut Canvas, label: String, amount: Money, style: Style| {
        let row = figures.cut_top(1);
        canvas.put(row, Line::styled(label, style));
        canvas.put_right(
            row,
            Line::styled(text.gain(amount), theme.by_gain(amount).add_modifier(style.add_modifier)),
        );
    };
    ledger.parts().for_each(|(part, amount)| line(canvas, text.say_of("part", part), amount, theme.faint));
    line(canvas, say!(text, "ledger-gain"), ledger.gain(), theme.strong);
    line(canvas, say!(text, "ledger-skill"), view.skill_gain(), theme.faint);
    line(canvas, say!(text, "ledger-luck"), view.me().luck, theme.faint);
    if !has_room {
        let note = wrap(&say!(text, "luck-note"), area.width, theme.faint);
        canvas.lines(&mut area.cut_bottom(note.len() as u16), note);
    }

    let mut plot = season_plot(scene);
    let expected = scene.past.samples().iter().map(|sample| sample.expected).collect();
    plot.series.push(Series { values: expected, colour: ink(theme.gold), is_dotted: true });
    plot.series.push(Series {
        values: worth_line(scene.past.samples(), view.me().id),
        colour: ink(theme.accent),
        is_dotted: false,
    });
    draw_legend(
        canvas,
        area.cut_top(1),
        [(say!(text, "legend-actual"), theme.accent), (say!(text, "legend-expected"), theme.gold)],
    );
    plot.draw(canvas, area);
}
