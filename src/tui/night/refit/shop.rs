//! The night shop's page of the refit, where the crew is hired too.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::picker::{self, centred_buttons};
use crate::domain::view::View;
use crate::session::career::refit::shop::wares;
use crate::session::career::refit::{Forecasts, changes, playoff_note};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::night::draft::card::{self, Face};
use crate::tui::pane::{Intent, Scene};

#[derive(Default)]
pub struct Shop {
    chosen: usize,
}

impl Shop {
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
        let mut rows = card::draw_spread(canvas, area, &heading, (&faces, self.chosen), 2, scene);

        let mut buttons = Vec::new();
        if let Some(ware) = wares.get(self.chosen) {
            let coin = Span::styled(format!("{}. ", ware.coin_note(text)), theme.by_sign(ware.cheapness()));
            let payment = Span::styled(ware.payment(view, text), theme.faint);
            canvas.put_centre(rows.cut_top(1), Line::from(vec![coin, payment]));
            let buy = say!(text, "shop-buy", price = text.money_whole(ware.cost));
            buttons.extend((!ware.is_bought).then_some((Action::Buy, buy)));
        }
        let hand = changes::price_of_a_hand(view);
        buttons.extend(hand.map(|price| (Action::Hire, say!(text, "shop-hire", price = price))));
        centred_buttons(canvas, rows, &buttons);
    }

    /// Enter is not among them: only a key of its own spends.
    pub fn shortcuts(view: &View) -> Vec<Shortcut> {
        let mut shortcuts =
            vec![Action::Buy.shown(), Action::Next.called("to-stable"), Action::Back.silent()];
        shortcuts.extend(changes::price_of_a_hand(view).map(|_| Action::Hire.quiet().called("hire-crew")));
        shortcuts.extend((!view.me().stable.locker.is_empty()).then(|| Action::Sell.shown()));
        shortcuts
    }

    pub fn select(&mut self, input: Input, view: &View) {
        let count = view.division().map_or(0, |division| division.shop.len());
        self.chosen = card::moved(self.chosen, count, input).unwrap_or(self.chosen);
    }

    pub fn buy(&self, forecasts: &Forecasts, scene: &Scene) -> Intent {
        let wares = wares(&scene.view, forecasts);
        match wares.get(self.chosen).map(|ware| ware.buy(&scene.view, scene.text)) {
            Some(Ok(getting)) => picker::follow(getting),
            Some(Err(refusal)) => Intent::Refuse(refusal.into()),
            None => Intent::Stay,
        }
    }
}
