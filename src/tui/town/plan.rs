//! Where the map's buildings, signs and streets go. Each row of stops stands on a street, and one more lies above.

use ratatui::layout::{Position, Rect};

use super::building::Size;
use crate::domain::career::town::COLUMNS;
use crate::domain::ids::{StopId, TownRow};
use crate::tui::canvas::Cut;
use crate::tui::pane::Scene;

/// A stop's name, and three lines of its stock.
const SIGN: (u16, u16) = (16, 4);
const ROWS_FOR_MESSAGES: u16 = 3;
const ROWS_FOR_DETAILS: u16 = 2;
const WIDEST_ALLEY: u16 = 8;

pub struct Plan {
    pub area: Rect,
    pub size: Size,
    /// The rows of a street: the pavement and the road, or one for both.
    street: u16,
    /// Between a street and the roofs below it.
    sky: u16,
}

fn plot_width(size: Size) -> u16 {
    size.width() + 1 + SIGN.0
}

impl Plan {
    pub fn least_width(size: Size) -> u16 {
        COLUMNS as u16 * (plot_width(size) + 1) - 1
    }

    /// The roomiest that fits at the top of `area`, and leaves some rows for words.
    pub fn for_the_map(area: Rect, has_a_side_panel: bool, scene: &Scene) -> Self {
        use Size::*;
        let rows = scene.view.last_row().0 as u16;
        let plan = |(size, street, sky): (Size, u16, u16)| {
            let height = street + rows * (sky + size.height() + street);
            // Where even the smallest is too wide, the canvas clips it.
            let width = area.width.max(Self::least_width(Small));
            Self { area: Rect { width, height, ..area }, size, street, sky }
        };
        let words = ROWS_FOR_MESSAGES + if has_a_side_panel { 0 } else { ROWS_FOR_DETAILS };
        let fits = |plan: &Self| {
            plan.area.height + words <= area.height && Self::least_width(plan.size) <= area.width
        };
        let roomy = [
            (Large, 2, 3),
            (Large, 2, 2),
            (Large, 2, 1),
            (Large, 2, 0),
            (Large, 1, 0),
            (Small, 2, 1),
            (Small, 2, 0),
        ];
        roomy.map(plan).into_iter().find(fits).unwrap_or_else(|| plan((Small, 1, 0)))
    }

    /// The one that a row stands on. Row 0's is the edge of town.
    pub fn street(&self, row: TownRow) -> Rect {
        let y = self.area.y + row.0 as u16 * (self.street + self.sky + self.size.height());
        Rect { y, height: self.street, ..self.area }
    }

    pub fn road(&self, row: TownRow) -> Rect {
        self.street(row).cut_bottom(1)
    }

    /// Above a row's roofs.
    pub fn sky(&self, row: TownRow) -> Rect {
        Rect { y: self.street(TownRow(row.0 - 1)).bottom(), height: self.sky, ..self.area }
    }

    /// A building with its sign.
    pub fn plot(&self, stop: StopId) -> Rect {
        let (width, gaps) = (plot_width(self.size), COLUMNS as u16 - 1);
        let pitch = (self.area.width.saturating_sub(width) / gaps).min(width + WIDEST_ALLEY);
        let left = self.area.middle(gaps * pitch + width, 1).x;
        let x = left + (stop.column() as u16 - 1) * pitch;
        Rect::new(x, self.sky(stop.row()).bottom(), width, self.size.height())
    }

    pub fn building(&self, stop: StopId) -> Rect {
        self.plot(stop).cut_left(self.size.width())
    }

    pub fn sign(&self, stop: StopId) -> Rect {
        self.plot(stop).cut_right(SIGN.0).middle(SIGN.0, SIGN.1)
    }

    /// How far across the lane to a stop's door is.
    pub fn door(&self, stop: StopId) -> u16 {
        self.building(stop).x + self.size.width() / 2
    }

    /// Where the stables stand that were last at a stop, or that have been to none.
    pub fn kerb(&self, stop: Option<StopId>) -> Position {
        let row = stop.map_or(TownRow(0), StopId::row);
        Position::new(self.door(stop.unwrap_or(StopId(1))) + 3, self.street(row).y)
    }
}
