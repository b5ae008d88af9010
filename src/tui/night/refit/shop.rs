//! The night shop: its window under the locker, and its page, where the crew is hired too.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::picker::{self, centred_buttons, compared};
use super::stable::slot_line;
use crate::domain::view::View;
use crate::session::career::draft::Worth;
use crate::session::career::refit::shop::{Ware, wares};
use crate::session::career::refit::{Forecasts, changes, playoff_note};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::night::draft::card::{self, Choice, Face};
use crate::tui::pane::{Intent, Scene};

pub struct Shop {
    choice: Choice,
}

impl Shop {
    pub fn at(place: usize) -> Self {
        Self { choice: Choice::at(place) }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, forecasts: &Forecasts, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let wares = wares(view, forecasts);
        let mut faces = Vec::new();
        for ware in &wares {
            let mark = match ware.obstacle(view) {
                _ if ware.is_bought => (say!(text, "shop-bought"), theme.faint),
                Some(_) => (say!(text, "shop-too-dear", price = text.money_whole(ware.cost)), theme.bad),
                None => (text.money_whole(ware.cost), theme.gold.bold()),
            };
            faces.push(Face { card: &ware.card, mark: Some(mark), is_gone: ware.is_bought });
        }
        let note = playoff_note(view, text).unwrap_or_else(|| say!(text, "shop-note"));
        let heading = format!("{} {note}", say!(text, "shop-heading"));
        let chosen = self.choice.among(wares.len());
        let mut rows = card::draw_spread(canvas, area, &heading, (&faces, chosen), 2, scene);

        let mut buttons = Vec::new();
        if let Some(ware) = wares.get(chosen) {
            let coin = Span::styled(format!("{}. ", ware.coin_note(text)), theme.by_sign(ware.cheapness()));
            let payment = Span::styled(ware.payment(view, text), theme.faint);
            canvas.put_centre(rows.cut_top(1), Line::from(vec![coin, payment]));
            let buy = say!(text, "shop-buy", price = text.money_whole(ware.cost));
            buttons.extend((!ware.is_bought).then_some((Action::Confirm, buy)));
        }
        let hand = changes::price_of_a_hand(view);
        buttons.extend(hand.map(|price| (Action::Hire, say!(text, "shop-hire", price = price))));
        centred_buttons(canvas, rows, &buttons);
    }

    pub fn shortcuts(view: &View) -> Vec<Shortcut> {
        let mut shortcuts =
            vec![Action::Confirm.called("buy"), Action::Next.called("to-stable"), Action::Back.silent()];
        shortcuts.extend(changes::price_of_a_hand(view).map(|_| Action::Hire.quiet().called("hire-crew")));
        shortcuts.extend((!view.me().stable.locker.is_empty()).then(|| Action::Sell.shown()));
        shortcuts
    }

    pub fn handle(&mut self, input: Input, forecasts: &Forecasts, scene: &Scene) -> Intent {
        let wares = wares(&scene.view, forecasts);
        let wanted = self.choice.handle(input, wares.len()).and_then(|place| wares.get(place));
        match wanted.map(|ware| ware.buy(&scene.view, scene.text)) {
            Some(Ok(getting)) => picker::follow(getting),
            Some(Err(refusal)) => Intent::Refuse(refusal.into()),
            None => Intent::Stay,
        }
    }
}

/// How much a label in the window says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Whole,
    WithoutPrice,
    WithoutName,
}

impl Label {
    fn of(self, ware: &Ware, scene: &Scene) -> Line<'static> {
        let Scene { view, text, theme, .. } = scene;
        let mut line = slot_line(Some(ware.card.gadget), scene);
        if self == Self::WithoutName {
            line.spans.pop();
        } else {
            line.push_span(" ");
        }
        if ware.is_bought {
            line.push_span(Span::styled(say!(text, "shop-bought"), theme.faint));
            return line;
        }
        if self != Self::WithoutPrice {
            let style = if ware.obstacle(view).is_some() { theme.bad } else { theme.gold };
            line.push_span(Span::styled(text.money_whole(ware.cost) + " ", style));
        }
        if let Worth::Chance { before, after } = ware.card.worth {
            line.push_span(compared(after, Some(before), scene));
        }
        line
    }
}

/// Every ware in one row, with its price and the chance that it would give. A click opens the shop at it.
pub fn draw_window(canvas: &mut Canvas, mut row: Rect, forecasts: &Forecasts, scene: &Scene) {
    let wares = wares(&scene.view, forecasts);
    let count = wares.len().max(1) as u16;
    let labels = |label: Label| -> Vec<Line> { wares.iter().map(|ware| label.of(ware, scene)).collect() };
    let width = |lines: &[Line]| lines.iter().map(width_of).sum::<u16>();
    let mut named = [Label::Whole, Label::WithoutPrice].into_iter().map(labels);
    let lines =
        named.find(|lines| width(lines) + count <= row.width).unwrap_or_else(|| labels(Label::WithoutName));
    let gap = row.width.saturating_sub(width(&lines)) / count;
    for (place, line) in lines.into_iter().enumerate() {
        let used = canvas.append(&mut row, line);
        canvas.hit(used, Input::Pick(Zone::SecondList, place as u32));
        row.cut_left(gap);
    }
}
