//! A dialog for one of the refit's smaller choices, with each answer's price and chance.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::units::Rate;
use crate::session::career::refit::changes::{Change, Changes, Getting};
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::turn;

const WIDTH: u16 = 66;
const CHANCE_WIDTH: u16 = 7;

struct Picker {
    changes: Changes,
    chosen: usize,
}

pub fn ask(changes: Option<Changes>) -> Intent {
    changes.map_or(Intent::Stay, |changes| suggest(changes, 0))
}

/// Opens on the answer at this place.
pub fn suggest(changes: Changes, chosen: usize) -> Intent {
    Intent::open(Picker { chosen: chosen.min(changes.answers.len() - 1), changes })
}

pub fn follow(getting: Getting) -> Intent {
    match getting {
        Getting::Now(player_move) => player_move.into(),
        Getting::AfterAsking(changes) => ask(Some(changes)),
    }
}

/// A chance, marked as better or worse than the present one if it reads differently.
pub fn compared(chance: Rate, now: Option<Rate>, scene: &Scene) -> Span<'static> {
    let Scene { text, theme, .. } = scene;
    let shown = text.chance(chance);
    match now.filter(|&now| text.chance(now) != shown) {
        Some(now) if chance > now => Span::styled(format!("↑{shown}"), theme.good.bold()),
        Some(_) => Span::styled(format!("↓{shown}"), theme.bad),
        None => Span::styled(shown, theme.faint),
    }
}

/// Like a footer's button, but with words of its own, such as a price.
pub fn button(canvas: &Canvas, action: Action, words: &str) -> Line<'static> {
    let key =
        Span::styled(format!(" {} ", canvas.keys.name(action, canvas.text)), canvas.theme.accent.bold());
    Line::from(vec![key, Span::styled(format!("{words} "), canvas.theme.base)])
}

pub fn centred_buttons(canvas: &mut Canvas, row: Rect, buttons: &[(Action, String)]) {
    const GAP: u16 = 2;
    let lines: Vec<Line> = buttons.iter().map(|(action, words)| button(canvas, *action, words)).collect();
    let width: u16 = lines.iter().map(|line| width_of(line) + GAP).sum();
    let mut row = row.middle(width.saturating_sub(GAP), 1);
    for (line, &(action, _)) in lines.into_iter().zip(buttons) {
        let used = canvas.append(&mut row, line);
        canvas.hit(used, Input::Act(action));
        row.cut_left(GAP);
    }
}

impl Picker {
    fn draw_answer(&self, canvas: &mut Canvas, mut row: Rect, answer: &Change, scene: &Scene) {
        let Scene { text, theme, .. } = scene;
        if let Some(chance) = answer.chance {
            let now = self.changes.answers[0].chance;
            canvas.put_right(row.cut_right(CHANCE_WIDTH + 2), compared(chance, now, scene));
        }
        if !answer.cash.is_zero() {
            let style = if answer.obstacle.is_some() { theme.bad } else { theme.gold };
            let used = canvas.put_right(row, Line::styled(text.gain_whole(answer.cash), style));
            row.cut_right(used.width + 1);
        }
        canvas.put(row, answer.label.as_str());
    }

    /// Why an answer cannot be given, or else more about it.
    fn remark(answer: &Change, scene: &Scene) -> Vec<Line<'static>> {
        let Scene { view, text, theme, .. } = scene;
        match (&answer.obstacle, &answer.detail) {
            (Some(refusal), _) => wrap(&text.refusal_in(refusal, view.career()), WIDTH, theme.bad),
            (None, Some(detail)) => wrap(detail, WIDTH, theme.accent),
            (None, None) => Vec::new(),
        }
    }

    fn take(&mut self) -> Intent {
        let answer = &mut self.changes.answers[self.chosen];
        if answer.obstacle.is_some() {
            return Intent::Stay;
        }
        answer.player_move.take().map_or(Intent::Close, Intent::from)
    }
}

impl Pane for Picker {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let theme = scene.theme;
        let Changes { title, note, answers } = &self.changes;
        let note = wrap(note, WIDTH, theme.faint);
        let foot_rows =
            1 + answers.iter().map(|answer| Self::remark(answer, scene).len() as u16).max().unwrap_or(0);
        let height = (note.len() + 1 + answers.len()) as u16 + foot_rows;
        let mut inside = canvas.dialog(area, (WIDTH, height), title, &self.shortcuts(scene));
        canvas.lines(&mut inside, note);
        inside.cut_top(1);
        let mut foot = inside.cut_bottom(foot_rows).cut_bottom(foot_rows - 1);

        let first = (self.chosen + 1).saturating_sub(inside.height.into());
        for (row, (place, answer)) in inside.rows().zip(answers.iter().enumerate().skip(first)) {
            let mut rest = row;
            rest.cut_left(2);
            self.draw_answer(canvas, rest, answer, scene);
            canvas.hit(row, Input::Pick(Zone::List, place as u32));
            if place == self.chosen {
                canvas.select(row);
            }
        }
        canvas.lines(&mut foot, Self::remark(&answers[self.chosen], scene));
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![
            Action::Confirm.called("choose"),
            Action::Back.called("back"),
            Action::Up.quiet(),
            Action::Down.quiet(),
        ]
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        let count = self.changes.answers.len();
        match input {
            Input::Act(Action::Back) => return Intent::Close,
            Input::Act(Action::Confirm) => return self.take(),
            Input::Pick(_, place) if place as usize == self.chosen => return self.take(),
            Input::Pick(_, place) => self.chosen = (place as usize).min(count - 1),
            Input::Act(Action::Up) => self.chosen = turn(self.chosen, count, false),
            Input::Act(Action::Down) => self.chosen = turn(self.chosen, count, true),
            _ => {}
        }
        Intent::Stay
    }
}
