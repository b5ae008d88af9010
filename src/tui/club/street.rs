//! The street outside the lobby: everyone as a robot, between the town's buildings.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::club::lobby::{Deed, Entry, Page, Spot};
use crate::domain::ids::{Maker, Name, RobotId};
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::units::{Power, Wear};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{Theme, ink};
use crate::tui::town::building::{Size, scenery};
use crate::tui::widgets::bitmap::Bitmap;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait;

/// A robot, and a gap.
const STAND: u16 = portrait::WIDTH + 1;
/// With fewer rows than this, the page needs those of the sign.
const TALL: u16 = 32;
/// They fill whatever the people leave.
const NEIGHBOURS: [&str; 6] = ["yard", "forge", "pit", "bookmaker", "workshop", "sponsor"];

/// The door that an entry leads through.
fn building_for(deed: Option<&Deed>) -> &'static str {
    match deed {
        Some(Deed::JoinTown) => "exchange",
        Some(Deed::Watch(_) | Deed::Replay(_) | Deed::Go(Spot::Watching | Spot::Finished)) => "scout",
        Some(Deed::Daily(_) | Deed::Go(Spot::Daily)) => "sponsor",
        Some(Deed::OwnGames | Deed::Bring(..) | Deed::BringCode(_)) => "workshop",
        Some(Deed::Mute(_) | Deed::Speak(_) | Deed::Go(Spot::People)) => "scene",
        Some(Deed::Settings | Deed::AddKey | Deed::Go(Spot::Account)) => "forge",
        None | Some(Deed::Go(Spot::Boards | Spot::DailyBoard(_) | Spot::Rivalries)) => "bookmaker",
        Some(_) => "tournament",
    }
}

/// A name always has the same robot.
fn robot_of(name: &str, theme: &Theme) -> Bitmap {
    let genes = digest(name.bytes());
    let robot = Robot::new(RobotId(genes as u32), Maker::default(), Power::ONE, Wear::ZERO);
    portrait::body(&robot, usize::from((genes >> 32) as u8), theme)
}

/// Cuts its rows off the top of `area`.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, page: &Page, chosen: Option<&Entry>, me: &Name) {
    let (theme, large) = (canvas.theme, Size::Large);
    if area.height >= TALL {
        draw_sign(canvas, area.cut_top(8));
    }
    let (mut fronts, mut road) = (area.cut_top(large.height()).padded(1), area.cut_top(1));
    canvas.tint(road, theme.road);
    let door = building_for(chosen.and_then(|entry| entry.deed.as_ref()));
    scenery(&format!("{door}-large"), theme).draw(canvas, fronts.cut_left(large.width() + 2), 1);
    road.cut_left(fronts.x - road.x);

    let stands = usize::from(fronts.width / STAND);
    for place in 0..stands.min(page.crowd.len() + page.free_seats) {
        let name = page.crowd.get(place);
        let robot = match name {
            Some(name) => robot_of(name.as_str(), theme),
            None => robot_of(&place.to_string(), theme).in_one_colour(ink(theme.border)),
        };
        robot.draw(canvas, fronts.cut_left(STAND).cut_bottom(portrait::HEIGHT), 1);
        let style = if name == Some(me) { theme.gold.bold() } else { theme.strong };
        let label = name.map_or("?".to_owned(), |name| canvas.text.person(name));
        canvas.put_centre(road.cut_left(STAND).cut_left(portrait::WIDTH), Line::styled(label, style));
    }
    if page.crowd.len() > stands {
        canvas.put_right(
            road.padded(1),
            Line::styled(format!("+{}", page.crowd.len() - stands), theme.accent.bold()),
        );
    }
    for neighbour in NEIGHBOURS.into_iter().filter(|&neighbour| neighbour != door) {
        let size = if fronts.width >= large.width() { large } else { Size::Small };
        if fronts.width >= size.width() {
            let plot = fronts.cut_right(size.width()).cut_bottom(size.height());
            scenery(&format!("{neighbour}-{}", <&str>::from(size)), theme).draw(canvas, plot, 1);
            fronts.cut_right(2);
        }
    }
}

fn draw_sign(canvas: &mut Canvas, mut area: Rect) {
    let (theme, mut eaves) = (canvas.theme, area.cut_top(2).cut_top(1));
    let bunting = scenery("bunting", theme);
    while !eaves.is_empty() {
        bunting.draw(canvas, eaves.cut_left(bunting.size(1).0), 1);
    }
    let mut sign = area.middle(88, 5);
    draw_large(canvas, sign.cut_left(sign.width / 2), "ROBOT", theme.gold, 2);
    draw_large(canvas, sign, "ARENA", theme.accent, 2);
}
