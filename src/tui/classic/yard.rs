//! Classic's Yard: what each robot would sell for, and what a bid stands to get.

use ratatui::layout::Rect;

use crate::domain::robots::Robot;
use crate::session::bids::{TypicalBid, typical_bids};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::tabs::yard::YardLayout;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::table::{Row, Table, cell, number, words};

pub const LAYOUT: YardLayout = YardLayout {
    stock,
    note: |robot, scene| scene.view.rules().maker(robot.maker).map(|maker| scene.text.perk(maker)),
    draw_details: draw_bids,
};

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
