//! The Yard: the house's robots for sale.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::robots::Robot;
use crate::domain::robots::yard::next_arrival;
use crate::session::bids::{TypicalBid, typical_bids};
use crate::session::forms;
use crate::session::problem::Problem;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::gallery;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::robot_card;
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, number, words};

#[derive(Default)]
pub struct Yard {
    pub list: List,
}

fn stock(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |robot: &Robot| {
        let (price, resale) = (robot.price(view.rules()), robot.resale(view.rules()));
        let seller = robot.sold_by.last().map(|&seller| text.player(view, seller)).unwrap_or_default();
        let cells = vec![
            cell(text.name(&robot.name)),
            cell(robot.maker.as_str()).styled(theme.faint),
            cell(text.power(robot.power)).by(robot.power.0),
            cell(text.condition(robot.condition()))
                .by(robot.condition().0)
                .styled(condition_style(robot.condition(), theme)),
            cell(text.money_whole(price)).by(price.0).styled(theme.gold),
            cell(text.money_whole(resale)).by(resale.0),
            cell(seller).styled(theme.faint),
        ];
        Row { id: robot.id.0, cells }
    };
    let columns = const {
        &[
            words("robot"),
            words("maker"),
            number("power"),
            number("condition"),
            number("price"),
            number("resale"),
            words("sold-by").optional(),
        ]
    };
    Table { columns, rows: view.yard().iter().map(row).collect() }
}

/// What some typical bids would come to.
fn draw_bids(canvas: &mut Canvas, area: Rect, robot: &Robot, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let row = |bid: TypicalBid| {
        let cells = vec![
            cell(text.percent(bid.share)).styled(theme.faint),
            cell(text.money_whole(bid.amount)),
            cell(text.chance(bid.chance)),
            cell(text.gain_whole(bid.gain)).styled(theme.by_gain(bid.gain)),
            cell(text.gain_whole(-bid.penalty)).styled(theme.faint),
        ];
        Row { id: 0, cells }
    };
    let columns =
        const { &[number("blank"), number("bid"), number("chance"), number("if-won"), number("if-not")] };
    let inside = canvas.panel(area, &say!(text, "title-bids")).padded(1);
    Table { columns, rows: typical_bids(robot, view.rules()).map(row).into() }.draw(canvas, inside);
}

impl Yard {
    fn robot<'a>(&self, scene: &Scene<'a>) -> Option<&'a Robot> {
        let chosen = self.list.current(scene.view.yard().iter().map(|robot| robot.id.0))?;
        scene.view.yard().iter().find(|robot| robot.id.0 == chosen)
    }
}

impl Pane for Yard {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let (rules, is_tall) = (view.rules(), area.height >= 28);
        let below = if view.yard().is_empty() {
            0
        } else if is_tall {
            14
        } else {
            9
        };
        let top = area.cut_top(area.height.saturating_sub(below).max(8));
        let mut inside = canvas.panel(top, &say!(text, "title-for-sale"));
        let arrival = next_arrival(rules, view.tick())
            .map(|tick| text.duration(rules.clock.time_of(tick) - view.now()))
            .map(|wait| say!(text, "yard-next", wait = wait));
        canvas.caption(
            top,
            &arrival.into_iter().chain([say!(text, "yard-oldest")]).collect::<Vec<_>>(),
            theme.faint,
        );
        let Some(robot) = self.robot(scene) else {
            canvas.put_middle(inside, Line::styled(say!(text, "yard-empty"), theme.faint));
            return;
        };
        gallery::draw(canvas, &mut inside, view.yard().len() + 1, view.yard(), Some(robot), rules);
        self.list.draw(canvas, inside, &stock(scene), true);

        let card = area.cut_left(if is_tall && area.width >= 96 { 47 } else { 36 });
        robot_card::draw_panel(canvas, card, robot, rules, text.money(robot.price(rules)));
        draw_bids(canvas, area, robot, scene);
        match view.quote(&Command::Bid { robot: robot.id, amount: rules.yard.min_bid }) {
            Ok(quote) if matches!(quote.terms, Terms::Bid(_)) => {
                let time = text.duration(quote.seconds);
                canvas.caption(area, &[say!(text, "bid-takes", time = time)], theme.faint)
            }
            _ => canvas.caption(area, &[say!(text, "bid-barred")], theme.bad),
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        [Action::Confirm.called("bid"), Action::Buy.silent()].into_iter().chain(List::shortcuts()).collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        if self.list.handle(input, &stock(scene)) != Handled::Chosen && input != Input::Act(Action::Buy) {
            return Intent::Stay;
        }
        match self.robot(scene) {
            Some(robot) => forms::bid(robot, &scene.view, scene.text).into(),
            None => Intent::Refuse(Problem::EmptyYard),
        }
    }
}
