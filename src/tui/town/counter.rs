//! Inside a stop: its building, its keeper, and the question that is being asked.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::building::{Size, building};
use super::surround::{self, Messages};
use super::{details, grid, prose};
use crate::domain::career::town::Stop;
use crate::domain::command::Command;
use crate::domain::rules::StopKind;
use crate::domain::view::View;
use crate::session::career::town::{Choice, Counter, Menu, StopCard, Taken};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Prominence, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};

/// From this height the building is drawn twice the size.
const TALL: u16 = 34;
/// Longer labels are not lined up.
const WIDEST_LABEL: usize = 26;
const MARKER_WIDTH: u16 = 2;
const DECIDING_NOTES: usize = 2;

#[derive(Default)]
pub struct CounterPage {
    /// The choices that have led to the question on show.
    path: Vec<usize>,
    /// Until it is moved, it is on the first choice that can be taken.
    cursor: Option<usize>,
}

impl CounterPage {
    /// Only a tournament asks the same question again.
    pub fn follow_a_move(&mut self, view: &View) {
        if !self.path.is_empty() || view.call().is_none_or(|(_, stop)| stop.kind != StopKind::Tournament) {
            *self = Self::default();
        }
    }

    /// Puts the cursor on the choice that leads to this command.
    pub fn follow(&mut self, command: &Command, scene: &Scene) {
        let counter = Counter::of(&scene.view, scene.text);
        *self = Self { path: Vec::new(), cursor: counter.and_then(|counter| counter.menu.place_of(command)) };
    }

    fn menu<'a>(&self, counter: &'a Counter) -> &'a Menu {
        counter.menu.at(&self.path).unwrap_or(&counter.menu)
    }

    fn cursor(&self, menu: &Menu) -> usize {
        let first_open = || menu.choices.iter().position(|choice| choice.obstacle.is_none());
        self.cursor.or_else(first_open).unwrap_or(0).min(menu.choices.len().saturating_sub(1))
    }

    fn take(&mut self, menu: &Menu, scene: &Scene) -> Intent {
        let place = self.cursor(menu);
        match menu.choices.get(place).map(|choice| choice.take(&scene.view, scene.text)) {
            None => Intent::Stay,
            Some(Err(problem)) => Intent::Refuse(problem),
            Some(Ok(Taken::Next(next))) => Intent::Go(next),
            Some(Ok(Taken::Menu(_))) => {
                self.path.push(place);
                self.cursor = None;
                Intent::Stay
            }
        }
    }

    pub fn draw_with(&self, canvas: &mut Canvas, mut area: Rect, messages: &Messages, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some((counter, (_, stop))) = Counter::of(view, text).zip(view.call()) else { return };
        let (menu, scale) = (self.menu(&counter), if area.height >= TALL { 2 } else { 1 });
        if let Some(side) = surround::draw(canvas, &mut area, scene) {
            details::draw_panel(canvas, side, stop, scene);
        }
        messages.draw(canvas, &mut area);
        let mut front = draw_front(canvas, &mut area, stop, &counter.card, scale, scene);
        // A keeper gives way to what decides a fight, such as a tournament's table and attempts.
        let deciding = if menu.grid.is_some() { menu.notes.len().min(DECIDING_NOTES) } else { 0 };
        let speech = prose::speech(&counter.card, front.width, scene);
        let needed = prose::notes(&menu.notes[..deciding], front.width, theme.faint).len();
        if needed == 0 || speech.len() + needed <= front.height.into() {
            canvas.lines(&mut front, speech);
            front.cut_top(scale - 1);
        }

        // Notes stand beside the building if all of them fit there, and else take what the choices leave.
        let beside = prose::notes(&menu.notes, front.width, theme.faint);
        let mut inside = canvas.panel(area, &menu.title).padded(1);
        let cursor = self.cursor(menu);
        match &menu.grid {
            Some(fights) => grid::draw(canvas, &mut inside, menu, fights, cursor, scene),
            None => draw_list(canvas, &mut inside, &menu.choices, 0, cursor, scene),
        }
        inside.cut_top(1);
        let below = prose::notes(&menu.notes, inside.width, theme.faint);
        if beside.len() > front.height.into() && below.len() <= inside.height.into() {
            return canvas.lines(&mut inside, below);
        }
        if beside.len() > front.height.into() {
            details::offer_more(canvas, Rect { y: front.bottom(), height: 1, ..front });
        }
        let fitting = prose::notes_within(&menu.notes, front.width, front.height.into(), theme.faint);
        canvas.lines(&mut front, fitting);
    }
}

/// Cuts the building and its street off the top of `area`, and gives the room beside it, under its name.
fn draw_front(
    canvas: &mut Canvas,
    area: &mut Rect,
    stop: &Stop,
    card: &StopCard,
    scale: u16,
    scene: &Scene,
) -> Rect {
    let Scene { view, theme, .. } = scene;
    let mut front = area.cut_top(Size::Large.height() * scale).padded(1);
    let street = area.cut_top(1);
    canvas.tint(street, if stop.id.is_on_the_high_street() { theme.high_street } else { theme.road });
    canvas.put(street.padded(1), details::summary(card, scene));
    building(stop, Size::Large, true, view, theme).draw(
        canvas,
        front.cut_left(Size::Large.width() * scale),
        scale,
    );
    front.cut_left(2);
    front.cut_top(2 * (scale - 1));
    let title = vec![
        Span::styled(card.name.clone(), theme.accent.bold()),
        Span::styled(format!(" · {}", card.keeper.name), theme.faint),
    ];
    canvas.put(front.cut_top(scale), title);
    front
}

/// Why the choice under the cursor is barred, if it is.
pub fn obstacle(choice: &Choice, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let why = choice.why_not(&scene.view, scene.text);
    why.map(|why| wrap(&format!("× {why}"), width, scene.theme.bad)).unwrap_or_default()
}

/// The choices from `first` on, scrolled to keep the cursor in sight. Cuts off the rows that it used.
pub fn draw_list(
    canvas: &mut Canvas,
    area: &mut Rect,
    choices: &[Choice],
    first: usize,
    cursor: usize,
    scene: &Scene,
) {
    let (theme, width) = (scene.theme, area.width.saturating_sub(MARKER_WIDTH));
    let widest = choices[first..].iter().map(|choice| choice.label.width()).max().unwrap_or(0);
    let column = if widest <= WIDEST_LABEL { widest + 2 } else { 0 };
    let mut rows = Vec::new();
    for (place, choice) in choices.iter().enumerate().skip(first) {
        let gap = " ".repeat(column.saturating_sub(choice.label.width()).max(2));
        let label = Span::styled(format!("{}{gap}", choice.label), theme.strong);
        let mut lines = prose::flow(label.into(), &choice.facts, width, column.max(2) as u16, theme);
        let own = lines.len();
        if place == cursor {
            lines.extend(obstacle(choice, width, scene));
        }
        rows.extend(lines.into_iter().enumerate().map(|(row, line)| (place, row, row < own, line)));
    }
    let (height, total) = (usize::from(area.height), rows.len());
    let end = rows.iter().rposition(|&(place, ..)| place == cursor).map_or(0, |last| (last + 2).min(total));
    let top = end.saturating_sub(height);
    for (at, (place, row, is_own, line)) in rows.into_iter().enumerate().skip(top).take(height) {
        let (whole, is_barred) = (area.cut_top(1), choices[place].obstacle.is_some());
        let mut words = whole;
        let margin = words.cut_left(MARKER_WIDTH);
        canvas.put(words, line);
        canvas.hit(whole, Input::Pick(Zone::Entry, place as u32));
        if is_barred && is_own {
            canvas.tint(whole, theme.faint.not_bold());
        }
        let marker = match () {
            _ if place == cursor && row == 0 => "▸",
            _ if at == top && top > 0 => "↑",
            _ if at + 1 == top + height && at + 1 < total => "↓",
            _ if is_barred && row == 0 => "×",
            _ => "",
        };
        canvas.put(margin, Line::styled(marker, if place == cursor { theme.accent } else { theme.faint }));
        if place == cursor && is_own {
            canvas.tint(whole, theme.selected);
            canvas.cursor.get_or_insert(whole.as_position());
        }
    }
}

impl Pane for CounterPage {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.draw_with(canvas, area, &Messages::default(), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let back = Back.shortcut(Prominence::Pinned);
        let back = if self.path.is_empty() { back.called("leave") } else { back.called("back") };
        let moves = [Up.quiet(), Down.quiet(), Left.quiet(), Right.quiet(), First.silent(), Last.silent()];
        [Confirm.called("choose"), back, Rules.called("look-closer")].into_iter().chain(moves).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let view = &scene.view;
        let Some((counter, (_, stop))) = Counter::of(view, scene.text).zip(view.call()) else {
            return Intent::Stay;
        };
        let menu = self.menu(&counter);
        match input {
            Input::Act(Action::Confirm) => return self.take(menu, scene),
            Input::Pick(Zone::Entry, place) if place as usize == self.cursor(menu) => {
                return self.take(menu, scene);
            }
            Input::Pick(Zone::Entry, place) => self.cursor = Some(place as usize),
            Input::Act(Action::Rules) => return details::guide_to(stop, scene),
            Input::Act(Action::Back) => match self.path.pop() {
                Some(place) => self.cursor = Some(place),
                None => return Command::Leave {}.into(),
            },
            Input::Act(action) => self.cursor = Some(grid::step(menu, self.cursor(menu), action)),
            _ => {}
        }
        Intent::Stay
    }
}
